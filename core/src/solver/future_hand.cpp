// An error in a hand counts in the result by the hand's reach. The effort is spread by the root of
// the reach, which gives the least error for the work. The constants were fitted to the errors
// against solves without shortcuts.
#include "solver/future_hand.hpp"

#include <algorithm>
#include <cmath>

#include "solver/search.hpp"

namespace icm::solver {
namespace {

/// Before the overcalls are chosen, and between two measurements.
constexpr std::size_t firstSweeps = 4;
constexpr std::size_t firstRoughSweeps = 3;
constexpr std::size_t roughSweepsPerMeasurement = 2;
constexpr std::size_t mostMeasurements = 14;
/// For a hand that is sure to be played: the exploitability that is good enough, in targets.
constexpr double goodEnough = 0.3;
/// A hand that is rarer still prices a deviation.
constexpr double leastReach = 1e-3;

}  // namespace

bool FutureHand::canBePlayed(const Position& position, const Blinds& blinds) {
  return position.seats().size() > 1 &&
         Betting(position.stacks(), blinds).allInByPosting().size() <= mostAllIn;
}

FutureHand::FutureHand(Valuation& valuation, const Position& position, const Blinds& blinds,
                       std::optional<Effort> effort)
    : valuation_(valuation),
      position_(position),
      betting_(position.stacks(), blinds),
      effort_(effort) {
  if (effort) effort_->reach = std::max(effort->reach, leastReach);
  const bool choosesOvercalls = effort && betting_.allInByPosting().empty();
  tree = growTree(betting_, seatsUpTo(betting_.seats()), choosesOvercalls ? 2 : mostAllIn);
  valueNewLines();
  if (!choosesOvercalls) {
    if (effort) effort_->roughSweeps = 0;
    solveAgain();
    return;
  }
  payoffs_ = valuation_.payoffsOf(tree, endings);
  Regrets regrets(tree, strategy_);
  sweep(regrets, effort_->roughSweeps > 0 ? firstRoughSweeps : firstSweeps);
  regrets.narrowCandidates();
  overcallsLeftOut_ =
      addOvercalls(tree, betting_, strategy_, effort_->leastOvercall / std::sqrt(effort_->reach));
  if (tree.size() > endings.lines()) {
    valueNewLines();
    payoffs_ = valuation_.payoffsOf(tree, endings);
    regrets.grow();
  }
  finish(regrets);
}

std::vector<Worth> FutureHand::worthsAfter(const HandResult& hand) const {
  return valuation_.worthOf(position_.sinceTheStart(hand), position_.seats());
}

void FutureHand::valueNewLines() {
  const Strategy folding = foldingStrategy(tree);
  while (endings.lines() < tree.size()) {
    strategy_.push_back(folding[endings.lines()]);
    for (Ending& ending : endings.addLine(betting_, tree)) {
      ending.worths = worthsAfter(ending.hand);
    }
  }
}

void FutureHand::solveAgain() {
  payoffs_ = valuation_.payoffsOf(tree, endings);
  if (effort_) {
    Regrets regrets(tree, strategy_);
    sweep(regrets, firstSweeps);
    finish(regrets);
    return;
  }
  Search search(tree, payoffs_, foldingStrategy(tree), PushFoldMethod::settled);
  while (!search.step()) {
  }
  strategy_ = search.best().strategy;
  equities_ = evaluate(tree, payoffs_, strategy_).equities;
}

void FutureHand::sweep(Regrets& regrets, std::size_t times) {
  for (std::size_t time = 0; time < times; ++time) {
    if (effort_->roughSweeps > 0) {
      equities_ = trainRoughly(tree, payoffs_, strategy_, regrets);
    } else {
      train(tree, payoffs_, strategy_, regrets);
    }
  }
}

void FutureHand::finish(Regrets& regrets) {
  if (effort_->roughSweeps > 0) {
    sweep(regrets, effort_->roughSweeps);
    return;
  }
  const double allowed = goodEnough * targetOf(payoffs_) / std::sqrt(effort_->reach);
  for (std::size_t measurement = 0; measurement < mostMeasurements; ++measurement) {
    sweep(regrets, roughSweepsPerMeasurement);
    const Values values = evaluate(tree, payoffs_, strategy_);
    equities_ = values.equities;
    if (measure(tree, payoffs_, strategy_, values).exploitability <= allowed) return;
    regrets.chooseCandidates(values);
  }
}

Shift FutureHand::shift() const {
  Shift shift = worthsOf(tree, endings, payoffs_, strategy_, equities_);
  const std::vector<double> stacks = position_.stacks();
  const std::vector<Worth> before = worthsAfter({stacks, stacks});
  for (std::size_t turn = 0; turn < shift.size(); ++turn) {
    shift[turn].prizes -= before[turn].prizes;
    shift[turn].bounties -= before[turn].bounties;
  }
  return shift;
}

}  // namespace icm::solver
