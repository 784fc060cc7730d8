// Grades a player's all-ins and folds against the push/fold equilibrium. docs/histories.md has the
// rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "icm/grade.hpp"
#include "icm/history.hpp"
#include "icm/job.hpp"
#include "icm/model.hpp"

namespace icm {

/// The players at other tables. With neither a number nor stacks, nothing is known of them.
struct OtherTables {
  std::optional<std::size_t> others{};
  /// The sum of their chips, which they share equally.
  std::optional<double> otherChips{};
  /// In place of those two.
  std::optional<std::vector<double>> otherStacks{};
  std::optional<double> otherBounties{};
  /// In place of all the rest: how many were left in the whole tournament at the field's first
  /// hand.
  std::optional<std::size_t> playersLeft{};
};

struct FieldChange {
  /// The first hand that has this field.
  std::size_t from = 0;
  OtherTables field;
};

struct ReviewInput {
  /// Of one tournament, oldest first. In a hand that is typed in, a seat that the action passes has
  /// folded, a call or an all-in needs no amount, and the result may be left out.
  std::vector<PlayedHand> hands;
  std::vector<double> payouts;
  OtherTables field{};
  /// In rising order.
  std::vector<FieldChange> changes{};
  /// The first hand to review.
  std::size_t from = 0;
  /// By default what a knockout in the hands shows, or else a half.
  std::optional<double> bountyShare{};
  /// Every player's head, in the hands that show none.
  std::optional<double> bounty{};
  /// The deepest effective stack that is judged.
  double maxBigBlinds = 20;
  /// Their product is the chips in play, which a count of `playersLeft` needs for other tables.
  std::optional<std::size_t> entrants{};
  std::optional<double> startingStack{};
};

/// The bets that the hero had to answer at their first turn, or at their last if they were then
/// left against one all-in. A bet that covers everyone left in counts as all-in.
struct FacedBets {
  /// Why the all-ins and one raise do not describe the hand.
  enum class Gap : std::uint8_t { noHero, noDecision, otherAction, otherBets };

  /// In the order in which they bet.
  std::vector<std::size_t> allIn{};
  /// A raise that was not all-in. It is the hero's own if someone went all-in over it.
  std::optional<std::size_t> opener{};
  std::optional<double> raiseTo{};
  /// With `otherBets`: the last call or raise of each seat that was not all-in, or else 0.
  std::vector<double> bets{};
  std::optional<Gap> gap{};
};

/// What a hand needs, besides its own table, to be set up as a spot.
struct ReplayedHand {
  /// The players at other tables, their chips and their heads.
  std::size_t others = 0;
  double otherChips = 0;
  double otherBounties = 0;
  FacedBets faced;
};

/// The hero's prospects once the cards of those all-in were face up.
struct ReviewedShowdown {
  /// The chance of the whole main pot, of a split, and the expected share of it.
  double win = 0;
  double tie = 0;
  double equity = 0;
  /// The hero's value, averaged over every board.
  double expected = 0;
  /// `expected` less the value of the play, and the value afterwards less `expected`.
  double matchupLuck = 0;
  double boardLuck = 0;
};

/// What came of a decision. None of it bears on the grade.
struct ReviewedResult {
  /// `split` is any part of what the hero could have won, such as a side pot alone.
  enum class Outcome : std::uint8_t { folded, uncalled, won, split, lost };

  Outcome outcome = Outcome::folded;
  /// The others who stayed in to the end. Empty when the hero folded.
  std::vector<std::size_t> opponents{};
  /// The hero's stack and value afterwards.
  double stack = 0;
  double value = 0;
  /// `value` less the value of the play.
  double luck = 0;
  /// For two or three players who showed their cards, with no betting after the flop.
  std::optional<ReviewedShowdown> showdown{};
};

struct ReviewedDecision {
  std::size_t hand = 0;
  Play played = Play::fold;
  Play best = Play::fold;
  /// Going all-in less folding: in all, from bounties, and in chips.
  double gain = 0;
  double bountyGain = 0;
  double chipGain = 0;
  double allInValue = 0;
  double foldValue = 0;
  /// What the play gave up, and the same as a share of what is at stake.
  double loss = 0;
  double lossShare = 0;
  Grade grade = Grade::fine;
  /// Empty when the grade is `fine`.
  std::optional<PlayMistakeKind> kind{};
  /// The two plays are so near in value that either would be graded `fine`.
  bool isClose = false;
  /// Going all-in calls another's all-in, and is not the first bet.
  bool isCall = false;
  /// The class of the hero's cards.
  int startingHand = 0;
  double bigBlinds = 0;
  double effectiveBigBlinds = 0;
  /// The seats already all-in, in rising order, with those that posting put all-in.
  std::vector<std::size_t> against{};
  /// The fraction of all combos that the hero goes all-in with, and that each of `against` does.
  double share = 0;
  std::vector<double> againstShares{};
  /// Empty where the hand does not tell how it ended.
  std::optional<ReviewedResult> result{};
};

/// A decision that can be worked out once the opponents' ranges are given.
struct UnjudgedSpot {
  enum class Kind : std::uint8_t { reshove, call, shove };

  Kind kind = Kind::shove;
  Play played = Play::fold;
  /// The opener of a reshove, or else the seats that went all-in.
  std::vector<std::size_t> against;
  /// What each seat had in front, with its blind.
  std::vector<double> bets;
  double effectiveBigBlinds = 0;
};

struct UnjudgedHand {
  enum class Reason : std::uint8_t {
    beforeStart,
    notDealtIn,
    noDecision,
    tooDeep,
    facingRaise,
    facingCall,
    notAllIn,
    tooManyIn,
    cardsUnknown,
  };

  std::size_t hand = 0;
  Reason reason = Reason::noDecision;
  std::optional<UnjudgedSpot> spot{};
};

/// The hero's equity around one hand, with the bounties that they have won in the review so far.
struct TimelinePoint {
  std::size_t hand = 0;
  double bigBlinds = 0;
  double before = 0;
  std::optional<double> after{};
};

struct PlayMistakeTally {
  PlayMistakeKind kind = PlayMistakeKind::missedShove;
  std::size_t count = 0;
  double loss = 0;
};

struct Review {
  /// In the order of the hands, each of which is in one of these two.
  std::vector<ReviewedDecision> decisions;
  std::vector<UnjudgedHand> skipped;
  double totalLoss = 0;
  double totalLuck = 0;
  /// The commonest kind first; of two as common, the costlier.
  std::vector<PlayMistakeTally> mistakes;
  std::vector<TimelinePoint> timeline;
  /// The one that was used.
  double bountyShare = 0;
  Notices notices;
};

/// After any step, the job's result is the review of the hands so far. It throws an Error on the
/// field "others" if the hands show that there are other tables, and nothing is given of them.
std::unique_ptr<Job<Review>> reviewHands(const Model& model, ReviewInput input);

/// One for each hand. It checks the hands and their field as a review does, and solves nothing.
std::vector<ReplayedHand> replayHands(const ReviewInput& input);

}  // namespace icm
