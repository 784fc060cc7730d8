// Hero's all-ins over a raise, against given calls or in equilibrium with the opener's.
#include <algorithm>

#include "icm/push_fold.hpp"
#include "solver/raised_hand.hpp"
#include "solver/ranges.hpp"
#include "solver/rows.hpp"
#include "solver/search.hpp"

namespace icm {
namespace solver {
namespace {

/// Regret matching comes near the equilibrium, and nudges then finish the hands that are left.
constexpr std::size_t roundsOfRegrets = 160;
constexpr std::size_t mostRounds = 4000;
constexpr std::size_t roundsPerStep = 8;
/// Two decisions are quick to solve, so for a while they aim well inside the tolerance.
constexpr std::size_t roundsOfAimingHigh = 1000;
constexpr double highAim = 0.1;

class Reshover final : public Job<ReshoveResult> {
 public:
  Reshover(const Model& model, const PushFoldTable& table, const Reshove& reshove)
      : hand_(model, table, reshove), given_(reshove), regrets_(tree_, strategy_) {
    if (reshove.callRange) strategy_[calls] = rowOf(*reshove.callRange, "callRange");
    if (hand_.mustCall()) strategy_[calls].fill(1);
  }

  bool step() override {
    if (isDone_) return true;
    if (!isValued_) {
      isValued_ = hand_.valueOutcomes();
      isDone_ = isValued_ && !isSolving();
      return isDone_;
    }
    for (std::size_t round = 0; round < roundsPerStep && !isDone_; ++round) {
      playRound();
    }
    return isDone_;
  }

  [[nodiscard]] double progress() const override {
    return isDone_ ? 1 : static_cast<double>(rounds_) / static_cast<double>(rounds_ + 100);
  }

  [[nodiscard]] ReshoveResult result() const override {
    ReshoveResult result{
        .reply = {}, .openRange = playedRange(hand_.openRange()), .openerCalls = {}};
    BestReply& reply = result.reply;
    reply.notices = hand_.notices();
    if (!isDone_) return result;
    reply.gains = gainsIn(totalIn);
    reply.chipGains = gainsIn(chipsIn);
    if (hand_.hasBounties()) reply.bountyGains = gainsIn(bountiesIn);
    reply.range = isSolving() ? playedRange(strategy_[shoves]) : handsThatGain(reply.gains);
    reply.chipRange = handsThatGain(reply.chipGains);
    result.openerCalls = openerCalls();
    result.foldRate = 1 - result.openerCalls.combos / result.openRange.combos;
    result.solved = !given_.callRange;
    noteIfOver(worstLoss_, tolerance(), Code::decision_not_settled, reply.notices);
    return result;
  }

 private:
  /// The two decisions, as lines of `tree_`.
  enum Decision : std::uint8_t { shoves, calls, decisions };

  [[nodiscard]] bool isSolving() const { return !given_.callRange && !hand_.mustCall(); }
  [[nodiscard]] double tolerance() const { return handTolerance * hand_.atStake(); }

  void playRound() {
    const double aim = (rounds_ < roundsOfAimingHigh ? highAim : 1) * tolerance();
    worstLoss_ = 0;
    bool hasMoved = false;
    for (const Decision decision : {calls, shoves}) {
      const Measure measure =
          hand_.measureOf(decision == calls ? given_.opener : given_.hero, totalIn);
      const Row gains = decision == calls ? hand_.callGains(measure, strategy_[shoves])
                                          : hand_.shoveGains(measure, strategy_[calls]);
      Row& frequencies = strategy_[decision];
      worstLoss_ = std::max(worstLoss_, measure.unit * worstLossOf(frequencies, gains));
      if (rounds_ < roundsOfRegrets) {
        regrets_.learn(decision, gains);
      } else if (rounds_ < mostRounds) {
        const auto allowed = static_cast<float>(aim / 2 / measure.unit);
        hasMoved |= nudges_[decision].apply(frequencies, gains, allowed);
      }
    }
    ++rounds_;
    const bool isSettled = rounds_ > roundsOfRegrets && !hasMoved && worstLoss_ <= aim;
    isDone_ = isSettled || rounds_ > mostRounds;
  }

  [[nodiscard]] PerHand gainsIn(Endings::ValueOf valueOf) const {
    const Measure measure = hand_.measureOf(given_.hero, valueOf);
    const Row row = hand_.shoveGains(measure, strategy_[calls]);
    PerHand gains{};
    for (std::size_t hand = 0; hand < hands; ++hand) {
      gains[hand] = measure.unit * row[hand];
    }
    return gains;
  }

  [[nodiscard]] PlayedRange openerCalls() const {
    // As it was given: a float would turn 0.3 into 0.30000001.
    const bool isGiven = given_.callRange && !hand_.mustCall();
    PerHand frequencies = isGiven ? *given_.callRange : playedRange(strategy_[calls]).frequencies;
    PerHand called = hand_.openRange();
    for (std::size_t hand = 0; hand < hands; ++hand) {
      if (called[hand] == 0) frequencies[hand] = 0;
      called[hand] *= frequencies[hand];
    }
    PlayedRange range = playedRange(called);
    range.frequencies = frequencies;
    return range;
  }

  RaisedHand hand_;
  Reshove given_;
  Tree tree_ = Tree(decisions);
  Strategy strategy_ = Strategy(decisions);
  Regrets regrets_;
  std::array<Nudges, decisions> nudges_;
  std::size_t rounds_ = 0;
  double worstLoss_ = 0;
  bool isValued_ = false;
  bool isDone_ = false;
};

}  // namespace
}  // namespace solver

std::unique_ptr<Job<ReshoveResult>> reshoveRange(const Model& model, const PushFoldTable& table,
                                                 const Reshove& reshove) {
  return std::make_unique<solver::Reshover>(model, table, reshove);
}

}  // namespace icm
