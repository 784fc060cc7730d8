#include "icm/review.hpp"

#include <algorithm>
#include <utility>

#include "history/review/faced.hpp"
#include "history/review/fields.hpp"
#include "history/review/judge.hpp"
#include "history/review/luck.hpp"
#include "icm/limits.hpp"
#include "lists.hpp"
#include "require.hpp"

namespace icm {
namespace review {
namespace {

/// The work of a hand that is not judged, where a judged one has 1.
constexpr double unjudgedWork = 0.01;

void requireFewEnough(const std::vector<PlayedHand>& hands) {
  if (hands.size() <= limits::playedHands) return;
  fail(Code::list_too_long, "hands", {{"value", hands.size()}, {"limit", limits::playedHands}});
}

void tally(std::vector<PlayMistakeTally>& tallies, PlayMistakeKind kind, double loss) {
  auto own = std::ranges::find(tallies, kind, &PlayMistakeTally::kind);
  if (own == tallies.end()) own = tallies.insert(own, {kind});
  ++own->count;
  own->loss += loss;
  const auto weight = [](auto tally) { return std::pair(tally->count, tally->loss); };
  for (; own != tallies.begin() && weight(own) > weight(own - 1); --own) {
    std::iter_swap(own, own - 1);
  }
}

class Reviewer final : public Job<Review> {
 public:
  /// Replays every hand first, so that bad input is refused before any solving.
  Reviewer(const Model& model, ReviewInput input) : model_(model), input_(std::move(input)) {
    const std::size_t count = input_.hands.size();
    requireFewEnough(input_.hands);
    requirePositive(input_.maxBigBlinds, "maxBigBlinds");
    requireAmount(input_.bounty.value_or(0), "bounty");
    review_.bountyShare = bountyShareOf(input_);
    requireProbability(review_.bountyShare, "bountyShare");
    for (std::size_t index = input_.from; index < count; ++index) {
      const PlayedHand& hand = input_.hands[index];
      const Turns turns = replayTurns(hand, index + 1);
      endOf(hand, turns, index + 1);
      work_ += whyUnjudged(hand, turns, input_.maxBigBlinds) ? unjudgedWork : 1;
    }
    fields_ = fieldsOf(input_, review_.notices);
    for (; index_ < input_.from; ++index_) {
      review_.skipped.push_back({index_, UnjudgedHand::Reason::beforeStart});
    }
  }

  bool step() override {
    if (judge_) {
      if (judge_->step()) finishDecision();
    } else if (index_ < input_.hands.size()) {
      startHand();
    }
    return index_ == input_.hands.size();
  }

  [[nodiscard]] double progress() const override {
    if (index_ == input_.hands.size()) return 1;
    return (done_ + (judge_ ? judge_->progress() : 0)) / work_;
  }

  [[nodiscard]] Review result() const override { return review_; }

 private:
  void startHand() {
    const PlayedHand& hand = input_.hands[index_];
    turns_ = replayTurns(hand, index_ + 1);
    end_ = endOf(hand, turns_, index_ + 1);
    Notices notices;
    const Tournament tournament =
        tournamentOf(input_, hand, fieldAt(fields_, index_), review_.bountyShare, notices);
    const EquityResult before = model_.values(tournament);
    noteOnce(notices);
    noteOnce(before.notices);
    if (hand.hero) extendTimeline(hand, tournament, before);
    if (const auto reason = whyUnjudged(hand, turns_, input_.maxBigBlinds)) {
      review_.skipped.push_back({index_++, *reason, openSpotOf(turns_)});
      done_ += unjudgedWork;
    } else {
      judge_.emplace(model_, tournament, hand, turns_.ofHero[0]);
    }
  }

  void extendTimeline(const PlayedHand& hand, const Tournament& tournament,
                      const EquityResult& before) {
    const std::size_t hero = *hand.hero;
    TimelinePoint point{index_, hand.stacks[hero] / hand.bigBlind, cash_ + before.equities[hero]};
    if (end_) {
      const Worth after = model_.valuesAfter(tournament, *end_)[hero];
      point.after = cash_ + after.total();
      cash_ += after.cash;
    }
    review_.timeline.push_back(point);
  }

  void finishDecision() {
    ReviewedDecision decision = judge_->decision();
    decision.hand = index_;
    if (end_) {
      const double value = decision.played == Play::fold ? decision.foldValue : decision.allInValue;
      decision.result = resultOf(input_.hands[index_], turns_, *end_, value, judge_->valuation());
      review_.totalLuck += decision.result->luck;
    }
    review_.totalLoss += decision.loss;
    if (decision.kind) tally(review_.mistakes, *decision.kind, decision.loss);
    review_.decisions.push_back(std::move(decision));
    noteOnce(judge_->notices());
    judge_.reset();
    ++index_;
    ++done_;
  }

  /// That the lower prizes have been paid is the usual course of a tournament, and no news.
  void noteOnce(const Notices& notices) {
    for (const Problem& notice : notices) {
      const bool isKnown = std::ranges::count(review_.notices, notice.code, &Problem::code) > 0;
      if (!isKnown && notice.code != Code::prizes_past_field) review_.notices.push_back(notice);
    }
  }

  const Model& model_;
  ReviewInput input_;
  std::vector<FieldChange> fields_;
  Review review_;
  double work_ = 0;
  double done_ = 0;
  /// What the hero's knockouts have paid so far.
  double cash_ = 0;

  /// The hand in progress.
  std::size_t index_ = 0;
  Turns turns_;
  std::optional<HandResult> end_;
  std::optional<Judge> judge_;
};

}  // namespace
}  // namespace review

std::unique_ptr<Job<Review>> reviewHands(const Model& model, ReviewInput input) {
  return std::make_unique<review::Reviewer>(model, std::move(input));
}

std::vector<ReplayedHand> replayHands(const ReviewInput& input) {
  review::requireFewEnough(input.hands);
  Notices notices;
  const std::vector<FieldChange> fields = review::fieldsOf(input, notices);
  std::vector<ReplayedHand> replayed;
  for (const PlayedHand& hand : input.hands) {
    const std::size_t index = replayed.size();
    const OtherTables& field = review::fieldAt(fields, index);
    const auto& listed = field.otherStacks;
    replayed.push_back({.others = listed ? listed->size() : field.others.value_or(0),
                        .otherChips = listed ? sumOf(*listed) : field.otherChips.value_or(0),
                        .otherBounties = field.otherBounties.value_or(0),
                        .faced = review::facedIn(hand, review::replayTurns(hand, index + 1))});
  }
  return replayed;
}

}  // namespace icm
