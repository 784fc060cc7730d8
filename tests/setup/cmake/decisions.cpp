#include <array>
#include <icm/bet.hpp>
#include <icm/blinds.hpp>
#include <icm/bubble.hpp>
#include <icm/call.hpp>
#include <icm/chips.hpp>
#include <icm/compare.hpp>
#include <icm/hand_spot.hpp>
#include <memory>
#include <vector>

#include "check.hpp"

namespace {

using Amounts = std::vector<double>;

// Three equal stacks and two equal prizes: 20 each, then 30 after doubling up and 0 after busting.
icm::HandSpot satellite() {
  return {.stacks = {100, 100, 100}, .payouts = {30, 30}};
}

void checkSatellitePrice(const icm::CallPrice& price) {
  CHECK(price.chipsLost == 100 && price.chipsGained == 100);
  CHECK(near(price.prizeLost, 20) && near(price.prizeGained, 10));
  CHECK(near(price.chipRequiredEquity, 0.5) && near(*price.requiredEquity, 2.0 / 3));
  CHECK(near(*price.riskPremium, 1.0 / 6) && near(*price.bubbleFactor, 2));
  CHECK(near(*price.breakEvenRatio, 4.0 / 3));
  CHECK(price.errorBound < 1e-6 && price.requiredEquityErrorBound < 1e-6);
  CHECK(price.bubbleFactorErrorBound < 1e-6);
}

void useCalls() {
  const icm::CallDecision call = icm::callDecision(satellite(), icm::Chances{0.6, 0});
  CHECK(call.amount == 100 && call.finalPot == 200 && near(call.equities.at(2), 20));
  const icm::Showdown& showdown = call.showdown;
  const icm::HandOutcome& win = showdown.win;
  CHECK(win.stacks == Amounts{200, 0, 100} && near(win.equities.at(2), 30));
  CHECK(win.chips == 200 && near(win.equity, 30));
  CHECK(call.fold.chips == 100 && showdown.tie.chips == 100 && showdown.lose.chips == 0);
  checkSatellitePrice(call.price);
  const icm::CallValue& value = *call.value;
  const icm::Expectation& prizes = value.prizes;
  CHECK(value.chances.win == 0.6 && value.chances.tie == 0 && near(value.loseChance, 0.4));
  CHECK(near(prizes.holding, 18) && near(prizes.ev, -2) && prizes.verdict == icm::Verdict::fold);
  CHECK(value.chips.verdict == icm::Verdict::act && call.notices.empty());

  CHECK(!icm::callDecision(satellite()).value && !icm::callDecision(satellite(), {}).value);
  CHECK(icm::callDecision(satellite(), {{.win = 0.5}}).value->chips.verdict == icm::Verdict::even);
  CHECK(icm::callDecision({{100, 100, 100}, {30, 30}}).finalPot == 200);
  CHECK(icm::callDecision({.stacks = {9, 5}, .payouts = {1}, .hero = 1, .villain = 0}).amount == 9);
  CHECK(refuses(icm::Code::no_players, [] { icm::callDecision({}); }));
}

void useBets() {
  const icm::HandSpot inOrder{{100, 100, 100}, {30, 30}, 1, 2, {0, 5, 10}, {1, 1, 1}, 40};
  const icm::HandSpot named{.stacks = inOrder.stacks,
                            .payouts = inOrder.payouts,
                            .hero = inOrder.hero,
                            .villain = inOrder.villain,
                            .bets = inOrder.bets,
                            .deadMoney = inOrder.deadMoney,
                            .amount = inOrder.amount};
  const icm::BetDecision bet = icm::betDecision(named, {0.25, 0}, 0.5);
  // The pot is 40 twice and three antes. The hero gives up 6, or wins two antes and 10 or 40.
  CHECK(bet.amount == 40 && bet.finalPot == 83 && near(bet.loseChance, 0.75));
  CHECK(bet.giveUp.chips == 94 && bet.villainFolds.chips == 112 && bet.showdown.win.chips == 142);
  const icm::BetValue& chips = bet.chips;
  // Called, the hero averages 79.75, so half of that and half of 112 is 1.875 over the 94.
  CHECK(near(chips.called, 79.75) && chips.foldsNeeded == icm::FoldsNeeded::some);
  CHECK(near(*chips.breakEvenFoldRate, 14.25 / 32.25) && chips.foldRateErrorBound < 1e-6);
  CHECK(near(chips.expectation->ev, 1.875) && bet.errorBound < 1e-6 && bet.notices.empty());
  CHECK(bet.prizes.foldsNeeded != icm::FoldsNeeded::unreachable);
  CHECK(bet.villainPrice.chipsLost == 30);
  CHECK(icm::betDecision(inOrder, {.win = 1}).chips.foldsNeeded == icm::FoldsNeeded::none);
  CHECK(!icm::betDecision({{9, 5}, {1}}, {}).chips.expectation);

  const icm::Blinds blinds{5, 10, 1, 2};
  CHECK(blinds.smallBlind == 5 && blinds.bigBlind == 10);
  CHECK(blinds.ante == 1 && blinds.bigBlindAnte == 2);
  const icm::Posted posted = icm::postBlinds(inOrder.stacks, blinds);
  CHECK(posted.bets == Amounts{0, 5, 10} && posted.deadMoney == Amounts{1, 1, 3});
  CHECK(icm::postBlinds(std::array{9.0, 9.0}, {.bigBlind = 2, .ante = 1}).bets == Amounts{0, 2});
  CHECK(icm::postBlinds(std::array{9.0, 9.0}, {}).bets == Amounts{0, 0});
}

void useBubbleFactors() {
  const icm::HandSpot spot = satellite();
  const std::unique_ptr<icm::Job<icm::BubbleFactors>> job =
      icm::bubbleFactors(spot.stacks, spot.payouts);
  while (!job->step())
    CHECK(job->progress() <= 1);
  const icm::BubbleFactors matrix = job->result();
  CHECK(matrix.players == 3 && matrix.heroes.size() == 3 && matrix.cells.size() == 9);
  CHECK(near(*matrix.averages.at(0), 2) && matrix.notices.empty());
  checkSatellitePrice(matrix.at(0, 1));
  CHECK(icm::bubbleFactors(spot.stacks, std::array{30.0}, 2)->finish().heroes.at(0) == 2);
  CHECK(icm::bubbleFactors(spot.stacks, spot.payouts, {})->finish().heroes.size() == 3);
  CHECK(refuses(icm::Code::no_payouts, [&] { icm::bubbleFactors(spot.stacks, {}); }));
  CHECK(refuses(icm::Code::no_players, [&] { icm::bubbleFactors({}, spot.payouts); }));

  CHECK(icm::bandOf(1) == icm::BubbleBand::low && icm::bandOf(1.5) == icm::BubbleBand::middle);
  CHECK(icm::bandOf(2) == icm::BubbleBand::high);
  const icm::RequiredEquity needed = icm::requiredEquityFromFactor(1.5, 0.4);
  // 1.5 × 0.4 / (1.5 × 0.4 + 0.6)
  CHECK(near(needed.requiredEquity, 0.5) && near(needed.riskPremium, 0.1));
  CHECK(near(needed.breakEvenRatio, 1.25) && needed.notices.empty());
  CHECK(near(*icm::requiredEquityFromRatio(1.25, 0.4).bubbleFactor, 1.5));
}

void useComparisons() {
  const icm::Scenario baseline{satellite(), true, icm::Chances{0.6, 0}};
  icm::Scenario winnerTakesAll{.spot = baseline.spot, .hasCall = true, .chances = baseline.chances};
  winnerTakesAll.spot.payouts = {60};
  const icm::Comparison both = icm::compare(baseline, winnerTakesAll);
  const icm::ScenarioResult& before = both.baseline;
  CHECK(before.equity.prizePool == 60 && both.scenario.call && both.prizePoolDifference == 0);
  CHECK(both.stackDifferences.at(0) == 0 && both.chipShareDifferences.at(0) == 0);
  CHECK(near(*both.equityDifferences.at(0), 0));
  const icm::CallDifferences& change = *both.callDifferences;
  CHECK(near(*change.fold, 0) && near(*change.win, 10));
  CHECK(near(*change.tie, 0) && near(*change.lose, 0));
  CHECK(near(*change.requiredEquity, -1.0 / 6) && near(*change.chipRequiredEquity, 0));
  CHECK(near(*change.riskPremium, -1.0 / 6) && near(*change.bubbleFactor, -1));
  CHECK(near(*change.breakEvenRatio, -1.0 / 3));
  CHECK(near(*change.chipEv, 0) && near(*change.prizeEv, 6));
  CHECK(!icm::compare({satellite()}, {{{2, 1}, {5}}}).callDifferences);
}

void useChips() {
  const std::array<icm::WeightedValue, 2> die{{{7, 0.25}, {.value = -1, .probability = 0.75}}};
  const icm::ExpectedValue expected = icm::expectedValue(die);
  CHECK(near(expected.ev, 1) && near(expected.terms.at(0), 1.75));

  const icm::PotOdds odds = icm::potOdds(150, 50, 0.3);
  CHECK(near(odds.requiredEquity, 0.25) && odds.finalPot == 200 && odds.notices.empty());
  const icm::EvPoint sureWin = odds.line.at(3);
  CHECK(sureWin.equity == 1 && sureWin.ev == 150);
  const icm::CallTree& tree = *odds.tree;
  CHECK(tree.win.value == 150 && near(tree.lose.probability, 0.7));
  CHECK(near(tree.expected.ev, 10) && tree.verdict == icm::Verdict::act);
  CHECK(!icm::potOdds(150, 50).tree);

  const icm::OutsProbability draw = icm::outsProbability(9, 1);
  CHECK(near(draw.probability, 9.0 / 46) && near(draw.estimate, 0.18) && draw.unseen == 46);
  CHECK(near(icm::outsProbability(9, 1, 45).probability, 0.2));
}

}  // namespace

void useDecisions() {
  useCalls();
  useBets();
  useBubbleFactors();
  useComparisons();
  useChips();
}
