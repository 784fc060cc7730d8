// Preflop play in which every seat either goes all-in or folds.
//
// The model: at most three seats are all-in, and those behind the third fold. The cards of the
// seats that are all-in remove each other, while folded cards go back in the deck. Two-way chances
// are exact to 16 bits, and three-way chances come from a compressed table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "icm/blinds.hpp"
#include "icm/cards.hpp"
#include "icm/job.hpp"
#include "icm/model.hpp"
#include "icm/problem.hpp"

namespace icm {

struct PushFoldTable {
  /// Its stacks are in order of action: the last two are the small and the big blind.
  Tournament tournament;
  Blinds blinds;
  /// How many hands after this one `solvePushFold` plays out.
  std::size_t futureHands = 0;
};

/// A table without bounties or skills, and the choice of ICM or chips as its model.
struct PushFoldSpot {
  /// From before the hand, in order of action: the last two are the small and the big blind.
  std::vector<double> stacks;
  std::vector<double> payouts;
  double smallBlind = 0;
  double bigBlind = 0;
  /// From each seat. A short stack pays it before its blind.
  double ante = 0;
  /// A short stack pays it after its blind.
  double bigBlindAnte = 0;
  /// Players still in the tournament but not in this hand.
  std::vector<double> otherStacks;
  /// Values everything in chips, and ignores the payouts.
  bool chipEv = false;
  /// How many hands after this one `solvePushFold` plays out.
  std::size_t futureHands = 0;
};

/// How often each hand is played.
struct PlayedRange {
  PerHand frequencies{};
  double combos = 0;
  /// The fraction of the 1,326 combos.
  double share = 0;
};

struct PushFoldDecision {
  std::size_t seat = 0;
  /// The seats already all-in, in rising order, with those that posting put all-in.
  std::vector<std::size_t> against;
  PlayedRange range;
  /// Going all-in less folding, in prizes and in chips.
  PerHand gains{};
  PerHand chipGains{};
  /// The chance that a hand comes to this decision.
  double reach = 0;
  bool locked = false;
  /// The seat has nothing to call, so it plays every hand.
  bool forced = false;
  /// The part of `gains` that comes from bounties, where there are any.
  std::optional<PerHand> bountyGains{};
};

/// The outline of a solve that looked fewer hands ahead.
struct EarlierDepth {
  std::vector<double> equities;
  /// The `share` of each decision. The decisions are the same at every depth.
  std::vector<double> shares;
};

struct PushFoldResult {
  /// Empty until the first iteration.
  std::vector<PushFoldDecision> decisions;
  std::vector<double> equities;
  /// The most that any one seat gains by its best reply in the decisions that are not locked.
  double exploitability = 0;
  double target = 0;
  bool converged = false;
  std::size_t iterations = 0;
  Notices notices;
  /// The parts of `equities`.
  std::vector<double> prizeEquities{};
  std::vector<double> bountyEquities{};
  /// No hand of an unlocked decision loses more than this against its better choice, however
  /// seldom the decision is reached. A result that misses it has a notice.
  double tolerance = 0;
  /// Every smaller depth, from 0. There are as many as this result has future hands.
  std::vector<EarlierDepth> earlier{};
};

struct PushFoldLock {
  std::size_t seat = 0;
  std::vector<std::size_t> against;
  PerHand frequencies{};
};

enum class PushFoldMethod : std::uint8_t {
  /// Goes on past the target until the decisions that are seldom reached have settled too.
  settled,
  /// The same steps, but stops at the target.
  toTarget,
  /// Plain fictitious play to the target, as a yardstick.
  fictitiousPlay,
  /// As `settled`, and solves every outcome of every future hand in full, as a yardstick.
  withoutShortcuts,
};

/// Throws an Error if the table asks for more future hands than its number of seats allows.
void checkFutureHands(const PushFoldTable& table);

/// Finds an equilibrium around the locks. The job's result can be read after any step. Each depth
/// of future hands, from 0, is a stage of it.
std::unique_ptr<Job<PushFoldResult>> solvePushFold(const Model& model, const PushFoldTable& table,
                                                   std::span<const PushFoldLock> locks = {},
                                                   PushFoldMethod method = PushFoldMethod::settled);
std::unique_ptr<Job<PushFoldResult>> solvePushFold(const PushFoldSpot& spot,
                                                   std::span<const PushFoldLock> locks = {},
                                                   PushFoldMethod method = PushFoldMethod::settled);

/// The best reply to given ranges.
struct BestReply {
  /// Going all-in less folding, in prizes and in chips.
  PerHand gains{};
  PerHand chipGains{};
  /// The hands that gain in prizes, and those that gain in chips.
  PlayedRange range;
  PlayedRange chipRange;
  Notices notices;
  /// The part of `gains` that comes from bounties, where there are any.
  std::optional<PerHand> bountyGains{};
};

/// Hero calls villain's shove from `range`, and everyone else folds. Blinds may be 0.
std::unique_ptr<Job<BestReply>> callRange(const Model& model, const PushFoldTable& table,
                                          std::size_t hero, std::size_t villain,
                                          const PerHand& range);
std::unique_ptr<Job<BestReply>> callRange(const PushFoldSpot& spot, std::size_t hero,
                                          std::size_t villain, const PerHand& range);

struct Caller {
  std::size_t seat = 0;
  PerHand range{};
};

/// Hero shoves first in. The callers act in turn and nobody overcalls; if hero folds, so does
/// everyone else up to the big blind. Blinds may be 0.
std::unique_ptr<Job<BestReply>> shoveRange(const Model& model, const PushFoldTable& table,
                                           std::size_t hero, std::span<const Caller> callers);
std::unique_ptr<Job<BestReply>> shoveRange(const PushFoldSpot& spot, std::size_t hero,
                                           std::span<const Caller> callers);

/// The opener has raised, the seats between have folded, and hero goes all-in or folds.
struct Reshove {
  std::size_t hero = 0;
  std::size_t opener = 0;
  /// The opener's whole bet, including a blind.
  double raiseTo = 0;
  /// By default a usual range for the seat, with a notice.
  std::optional<PerHand> openRange{};
  /// How often each opened hand calls. By default, it is solved together with hero's range.
  std::optional<PerHand> callRange{};
  /// Seats behind hero. They act in turn before the opener, and once one calls the rest fold.
  std::vector<Caller> callers{};
};

struct ReshoveResult {
  /// At an equilibrium, its `range` may mix the hands that gain nothing.
  BestReply reply;
  PlayedRange openRange;
  /// How often each opened hand calls. The combos and the share are of those opened and called.
  PlayedRange openerCalls;
  /// The part of the opening range that folds to the all-in.
  double foldRate = 0;
  /// The opener's calls are those of the equilibrium.
  bool solved = false;
};

/// If hero folds, so does everyone, and the opener takes the pot. Nobody just calls the raise.
std::unique_ptr<Job<ReshoveResult>> reshoveRange(const Model& model, const PushFoldTable& table,
                                                 const Reshove& reshove);

}  // namespace icm
