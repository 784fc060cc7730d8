#include "decisions/support.hpp"
#include "icm/bet.hpp"
#include "icm/call.hpp"

using namespace icm;

namespace {

HandSpot randomSpot(Random& random) {
  HandSpot spot{randomStacks(random), {}};
  const auto players = static_cast<std::uint32_t>(spot.stacks.size());
  spot.payouts = randomLadder(random, players);
  spot.hero = random.below(players);
  spot.villain = (spot.hero + 1 + random.below(players - 1)) % players;
  for (std::size_t seat = 0; seat < players; ++seat) {
    spot.bets.push_back(random.below(3) * 0.7);
    spot.deadMoney.push_back(random.below(4) * 0.1);
  }
  return spot;
}

}  // namespace

TEST_CASE("A short hero wins only their share of a folded player's bigger bet") {
  const auto call = callDecision({.stacks = {3, 50, 40, 30},
                                  .payouts = {50, 30, 20},
                                  .bets = {1, 0, 5, 0},
                                  .deadMoney = {0, 0, 0, 0.5}});
  CHECK(call.fold.stacks == Amounts{2, 56.5, 35, 29.5});
  // 3 from each of the three who bet, and the dead 0.5.
  CHECK(call.showdown.win.stacks == Amounts{9.5, 49, 35, 29.5});
  CHECK(call.showdown.tie.stacks == Amounts{4.75, 53.75, 35, 29.5});
  CHECK(call.showdown.lose.stacks == Amounts{0, 58.5, 35, 29.5});
  CHECK_THAT(call.price.chipRequiredEquity, near(2 / 9.5));
}

TEST_CASE("An all-in under the blinds leaves nothing to call, and the side pot to the hero") {
  const auto call = callDecision({.stacks = {20, 0.5, 10}, .payouts = {65, 35}, .bets = {2, 0, 1}});
  // The main pot is 0.5 from each, and the hero takes the other 0.5 of the small blind anyway.
  CHECK(call.showdown.win.stacks == Amounts{21.5, 0, 9});
  CHECK(call.showdown.lose.stacks == Amounts{20, 1.5, 9});
  CHECK(call.fold.stacks == Amounts{20, 1.5, 9});
  CHECK(call.price.requiredEquity == 0);
  CHECK_FALSE(call.price.bubbleFactor);
  CHECK_FALSE(call.price.breakEvenRatio);
  CHECK(has(call.notices, Code::nothing_to_call));
}

TEST_CASE("A player all-in for part of an ante wins that part from each seat") {
  const auto call = callDecision({.stacks = {1000, 30, 1000},
                                  .payouts = {65, 35},
                                  .bets = {100, 0, 0},
                                  .deadMoney = {50, 30, 50}});
  // The main pot is 3 × 30, and the hero takes the 40 left of the two full antes.
  CHECK(call.showdown.lose.stacks == Amounts{990, 90, 950});
  CHECK(call.showdown.win.stacks == Amounts{1080, 0, 950});
}

TEST_CASE("A short stack wins the whole of a big-blind ante") {
  const auto call = callDecision({.stacks = {400, 9000, 9000},
                                  .payouts = {65, 35},
                                  .bets = {0, 1000, 0},
                                  .deadMoney = {0, 1000, 0}});
  // 400 from each of the two, and the ante of 1,000.
  CHECK(call.showdown.win.stacks == Amounts{1800, 7600, 9000});
}

TEST_CASE("A folded bet that neither player can match goes back") {
  const auto call = callDecision({.stacks = {3, 4, 40}, .payouts = {65, 35}, .bets = {0, 0, 6}});
  // The hero wins 3 from each. The villain's fourth chip wins one more, and 2 go back.
  CHECK(call.showdown.win.stacks == Amounts{9, 2, 36});
}

TEST_CASE("Fractional stacks that match leave the loser exactly nothing") {
  for (int tenths = 1; tenths < 60; ++tenths) {
    const double stack = tenths / 10.0;
    const auto call = callDecision({.stacks = {(tenths + 1) / 10.0, (tenths + 3) / 10.0, stack},
                                    .payouts = {50, 30, 20},
                                    .deadMoney = {0.1, 0.3, 0}});
    CHECK(call.showdown.lose.stacks[0] == 0);
    CHECK(call.showdown.win.stacks[1] == 0);
  }
}

TEST_CASE("A player who busts places above one who had already busted") {
  const auto call = callDecision({.stacks = {100, 200, 0, 300}, .payouts = {50, 30, 15, 5}});
  CHECK(call.showdown.lose.equity == 15);
  CHECK(call.showdown.lose.equities[2] == 5);
}

TEST_CASE("Every outcome of a hand keeps the chips and the prizes") {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const HandSpot spot = randomSpot(random);
    const auto call = callDecision(spot);
    const auto bet = betDecision(spot, {0.4, 0.1});
    for (const auto& outcome :
         {call.fold, call.showdown.win, call.showdown.tie, call.showdown.lose, bet.giveUp,
          bet.villainFolds, bet.showdown.win, bet.showdown.lose}) {
      CHECK_THAT(sumOf(outcome.stacks), near(sumOf(spot.stacks)));
      CHECK_THAT(sumOf(outcome.equities), near(sumOf(spot.payouts), 1e-6));
      const double shortest = std::ranges::min(outcome.stacks);
      CHECK((shortest == 0 || shortest > 0.04));
    }
    CHECK_THAT(call.price.chipsLost, near(call.fold.chips - call.showdown.lose.chips));
    CHECK_THAT(call.price.chipsGained, near(call.showdown.win.chips - call.fold.chips));
  }
}

TEST_CASE("At the required equity a call is even, and at the break-even fold rate a bet is") {
  Random random(2);
  int bluffs = 0;
  for (int round = 0; round < 100; ++round) {
    const HandSpot spot = randomSpot(random);
    const double required = valueOf(callDecision(spot).price.requiredEquity);
    const auto value = callDecision(spot, Chances{required, 0}).value;
    CHECK((value && value->prizes.verdict == Verdict::even));

    const BetValue prizes = betDecision(spot, {0.2, 0}).prizes;
    if (prizes.foldsNeeded != FoldsNeeded::some) continue;
    ++bluffs;
    const auto even = betDecision(spot, {0.2, 0}, 1 - valueOf(prizes.breakEvenFoldRate));
    CHECK((even.prizes.expectation && even.prizes.expectation->verdict == Verdict::even));
  }
  CHECK(bluffs > 50);
}

TEST_CASE("A bet asks of the villain what the villain's own call decision says") {
  Random random(3);
  for (int round = 0; round < 50; ++round) {
    HandSpot spot = randomSpot(random);
    const CallPrice asked = betDecision(spot, {0.5, 0}).villainPrice;
    std::swap(spot.hero, spot.villain);
    const CallPrice faced = callDecision(spot).price;
    CHECK_THAT(asked.chipRequiredEquity, near(faced.chipRequiredEquity));
    CHECK_THAT(valueOf(asked.requiredEquity), near(faced.requiredEquity.value_or(-1)));
  }
}

TEST_CASE("When the winner takes all, prizes ask what chips ask, dead money or not") {
  Random random(4);
  for (int round = 0; round < 50; ++round) {
    HandSpot spot = randomSpot(random);
    spot.payouts = {100};
    const CallPrice price = callDecision(spot).price;
    CHECK(price.bubbleFactor == 1);
    CHECK(price.riskPremium == 0);
  }
}

TEST_CASE("Prizes that differ by under 100 error bounds give no required equity") {
  // An equity of 50 has an error bound of 5e-8.
  const CallDecision blurred = callDecision({{10, 10}, {50 + 2e-6, 50}});
  CHECK_FALSE(blurred.price.requiredEquity);
  CHECK(has(blurred.notices, Code::no_prize_at_stake));
  CHECK_THAT(valueOf(callDecision({{10, 10}, {50 + 2e-5, 50}}).price.requiredEquity), near(0.5));
}

TEST_CASE("A big blind who gives up to the small blind loses the whole blind") {
  const BetDecision bet = betDecision({{1000, 1000}, {100}, 0, 1, {100, 50}}, {0.5, 0});
  CHECK(bet.giveUp.stacks == Amounts{900, 1100});
}

TEST_CASE("However small a stack is beside the antes, it plays for them") {
  const CallDecision call = callDecision({{1e-20, 100, 100}, {100}, 0, 1, {}, {0, 10, 10}});
  CHECK_THAT(call.finalPot, near(20));
  CHECK_THAT(call.price.chipRequiredEquity, near(0));
}
