#include "icm/push_fold.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "require.hpp"
#include "solver/future.hpp"
#include "solver/game.hpp"
#include "solver/ranges.hpp"
#include "solver/search.hpp"

namespace icm {
namespace solver {
namespace {

[[noreturn]] void refuseLock(Code code, const PushFoldLock& lock) {
  std::string against;
  for (const std::size_t seat : lock.against) {
    if (!against.empty()) against += ", ";
    against += static_cast<char>('0' + seat);
  }
  fail(code, "locks", {{"seat", lock.seat}, {"against", against}});
}

/// Each depth takes about this many times as long as the one before.
constexpr double growth = 3;

class Solver final : public Job<PushFoldResult> {
 public:
  Solver(const Model& model, const PushFoldTable& table, std::span<const PushFoldLock> locks,
         PushFoldMethod method)
      : game_(model, table),
        blinds_(table.blinds),
        deepest_(table.futureHands),
        locks_(locks.begin(), locks.end()),
        method_(method) {
    requirePositive(table.blinds.bigBlind, "bigBlind");
    checkFutureHands(table);
    const std::vector<std::size_t> seats = seatsUpTo(game_.betting.seats());
    game_.tree = growTree(game_.betting, seats, mostAllIn);
    start_ = foldingStrategy(game_.tree);
    for (const PushFoldLock& lock : locks) {
      applyLock(lock);
    }
    const std::size_t posted = game_.betting.allInByPosting().size();
    if (posted > 1 && seats.size() > mostAllIn) {
      notify(game_.notices, Code::no_room_to_call, "stacks", {{"value", posted}});
    }
  }

  bool step() override {
    if (hasFinishedStage()) {
      beginNextDepth();
    } else if (search_) {
      if (search_->step()) shown_ = describe(search_->best());
    } else if (game_.valueOutcomes() && (!future_ || future_->step())) {
      search_.emplace(game_.tree, game_.prizes, start_, method_);
      if (future_) search_->startNear(future_->sweepsWorthSettling());
    }
    return search_ && search_->isDone() && earlier_.size() == deepest_;
  }

  [[nodiscard]] bool hasFinishedStage() const override {
    return search_ && search_->isDone() && earlier_.size() < deepest_;
  }

  [[nodiscard]] double progress() const override {
    const double searched = search_ ? search_->progress() : 0;
    const double part = future_ ? 0.75 * (search_ ? 1 : future_->progress()) + 0.25 * searched
                                : 0.3 * game_.progress() + 0.7 * searched;
    const double before = std::pow(growth, earlier_.size());
    return (before * (1 + part * (growth - 1)) - 1) / (std::pow(growth, deepest_ + 1) - 1);
  }

  /// Describing ranges costs several iterations, so while the first search runs it is done less and
  /// less often.
  [[nodiscard]] PushFoldResult result() const override {
    if (search_ && !future_ && search_->best().iterations > 2 * shown_.iterations) {
      shown_ = describe(search_->best());
    }
    return shown_;
  }

 private:
  void beginNextDepth() {
    if (earlier_.empty()) plainEndings_ = game_.endings;
    game_.endings = plainEndings_;
    EarlierDepth& outline = earlier_.emplace_back(EarlierDepth{shown_.equities, {}});
    for (const PushFoldDecision& decision : shown_.decisions) {
      outline.shares.push_back(decision.range.share);
    }
    start_ = search_->best().strategy;
    search_.reset();
    future_.emplace(game_, blinds_, earlier_.size(), start_, method_);
  }

  void applyLock(const PushFoldLock& lock) {
    requireSeat(lock.seat, game_.betting.seats(), "seat");
    for (const std::size_t seat : lock.against) {
      requireSeat(seat, game_.betting.seats(), "against");
    }
    const std::size_t line = findLine(game_.tree, game_.betting, lock.seat, lock.against);
    Choice& choice = game_.tree[line].choice;
    if (choice == Choice::locked) refuseLock(Code::locked_twice, lock);
    if (line == 0 || choice != Choice::free) refuseLock(Code::no_such_decision, lock);
    choice = Choice::locked;
    start_[line] = rowOf(lock.frequencies, "frequencies");
    lockedLines_.push_back(line);
  }

  /// As it was given, where the line is locked: a float would turn 0.3 into 0.30000001.
  [[nodiscard]] PlayedRange rangeAt(std::size_t line, const Strategy& strategy) const {
    const auto lock = std::ranges::find(lockedLines_, line);
    if (lock == lockedLines_.end()) return playedRange(strategy[line]);
    return playedRange(locks_[lock - lockedLines_.begin()].frequencies);
  }

  [[nodiscard]] PushFoldResult describe(const Measured& best) const {
    const Tree& tree = game_.tree;
    const Values prizes = best.values ? *best.values : report(tree, game_.prizes, best.strategy);
    const Values chips = report(tree, game_.chips, best.strategy);
    const std::optional<Payoffs> bounties = bountyPayoffs(tree, game_.endings);
    const Values heads = bounties ? report(tree, *bounties, best.strategy) : Values();
    PushFoldResult result;
    for (std::size_t allIn = 1; allIn <= mostAllIn; ++allIn) {
      for (std::size_t line = 1; line < tree.size(); ++line) {
        const Choice choice = tree[line].choice;
        if (tree[line].allIn.size() != allIn || choice == Choice::allInByPosting) continue;
        std::vector<std::size_t> against = tree[tree[line].parent].allIn;
        if (against.size() == 2 && against[0] > against[1]) std::swap(against[0], against[1]);
        result.decisions.push_back(
            {tree[line].seat(), against, rangeAt(line, best.strategy),
             gainsOf(prizes.lines[line], game_.prizes), gainsOf(chips.lines[line], game_.chips),
             prizes.lines[line].reach, choice == Choice::locked, choice == Choice::nothingToCall});
        if (bounties) result.decisions.back().bountyGains = gainsOf(heads.lines[line], *bounties);
      }
    }
    for (const Worth& worth :
         worthsOf(tree, game_.endings, game_.prizes, best.strategy, prizes.equities)) {
      result.equities.push_back(worth.total());
      result.prizeEquities.push_back(worth.prizes);
      result.bountyEquities.push_back(worth.bounties);
    }
    result.exploitability = best.exploitability;
    result.target = targetOf(game_.prizes);
    result.tolerance = toleranceOf(game_.prizes);
    result.converged = result.exploitability <= result.target;
    result.iterations = search_->isDone() ? search_->iterations() : best.iterations;
    result.notices = game_.notices;
    result.earlier = earlier_;
    if (!search_->isDone()) return result;
    noteIfOver(result.exploitability, result.target, Code::target_not_reached, result.notices);
    noteIfOver(best.worstHandLoss, result.tolerance, Code::decision_not_settled, result.notices);
    return result;
  }

  Game game_;
  Blinds blinds_;
  std::size_t deepest_;
  /// Those that are finished. The depth under way is the next.
  std::vector<EarlierDepth> earlier_;
  /// With the model's worths, which each depth shifts afresh.
  Endings plainEndings_;
  std::vector<PushFoldLock> locks_;
  std::vector<std::size_t> lockedLines_;
  PushFoldMethod method_;
  /// The locks, in the equilibrium of the depth before if there was one.
  Strategy start_;
  std::optional<Future> future_;
  std::optional<Search> search_;
  mutable PushFoldResult shown_;
};

}  // namespace
}  // namespace solver

std::unique_ptr<Job<PushFoldResult>> solvePushFold(const Model& model, const PushFoldTable& table,
                                                   std::span<const PushFoldLock> locks,
                                                   PushFoldMethod method) {
  return std::make_unique<solver::Solver>(model, table, locks, method);
}

}  // namespace icm
