#include <cmath>

#include "icm/tournament.hpp"
#include "solver/betting.hpp"
#include "solver/support.hpp"

namespace icm::testing {

// A separate count of every board, solved by fictitious play, gives 0.056201, -0.045371 and
// -0.127227, and at 10 big blinds ranges of 58.28% and 37.38%.
TEST_CASE("heads-up values and ranges are the known ones") {
  for (const auto& [stack, value] : {std::pair{5.0, 0.0562}, {10, -0.0454}, {15, -0.1272}}) {
    const PushFoldResult result = solve(spotOf({stack, stack}));
    CHECK_THAT(result.equities[0] - stack, WithinAbs(value, 6e-5));
    CHECK(result.exploitability <= 1e-5 * 2 * stack);
  }
  const PushFoldResult ten = solve(spotOf({10, 10}));
  CHECK_THAT(decisionOf(ten, 0).range.share, WithinAbs(0.583, 0.002));
  CHECK_THAT(decisionOf(ten, 1, {0}).range.share, WithinAbs(0.374, 0.002));
}

// This is heads-up with 7.75 each and 1 of dead money, where that solver gives 76.47% and 62.29%.
TEST_CASE("blind against blind at a table of four with antes has the known ranges") {
  const PushFoldResult result = solve(spotOf({8, 8, 8, 8}, {1}, 0.25));
  CHECK_THAT(decisionOf(result, 2).range.share, WithinAbs(0.765, 0.002));
  CHECK_THAT(decisionOf(result, 3, {2}).range.share, WithinAbs(0.623, 0.002));
  // Three seats can be first in, and there are C(4, 2) calls and C(4, 3) overcalls.
  CHECK(result.decisions.size() == 3 + 6 + 4);
}

TEST_CASE("exploitability is what a seat really gains by switching to its best reply") {
  for (const PushFoldSpot& spot :
       {spotOf({4, 9, 3, 6, 5}, {50, 30, 20}, 0.1), spotOf({4, 9, 3, 6, 0.8}, {50, 30, 20})}) {
    const PushFoldResult rough = solvePushFold(spot, {}, PushFoldMethod::toTarget)->finish();
    double most = 0;
    for (std::size_t seat = 0; seat < spot.stacks.size(); ++seat) {
      std::vector<PushFoldLock> locks;
      for (const PushFoldDecision& decision : rough.decisions) {
        locks.push_back({decision.seat, decision.against, decision.range.frequencies});
        if (decision.seat != seat) continue;
        std::ranges::transform(decision.gains, locks.back().frequencies.begin(),
                               [](double gain) { return gain > 0 ? 1 : 0; });
      }
      most = std::max(most, solve(spot, locks).equities[seat] - rough.equities[seat]);
    }
    CHECK(rough.exploitability > 1e-4);
    CHECK_THAT(rough.exploitability, WithinAbs(most, 3e-6));
  }
}

TEST_CASE("every kind of table converges and pays out exactly its prizes") {
  const std::vector<PushFoldSpot> spots{spotOf({12, 3, 7, 20}, {10, 4, -2, -12}, 0, 1),
                                        spotOf({10, 20, 5, 14}, {1, 1, 1}, 0.1),
                                        spotOf({0.3, 0.7, 0.4, 9}, {50, 30, 20}),
                                        spotOf({6, 0.05, 0.2, 0.9}, {5, 3}, 0.1),
                                        spotOf({7, 7, 7}, {10, 20, 70}),
                                        spotOf({0.2, 0.3}, {2, 1}),
                                        spotOf({9, 4, 1.5}, {65, 35}, 0, 1)};
  for (const PushFoldSpot& spot : spots) {
    const PushFoldResult result = solve(spot);
    CHECK(result.converged);
    CHECK_THAT(sumOf(result.equities), WithinAbs(sumOf(spot.payouts), 1e-6));
  }
}

TEST_CASE("a safe stack on a satellite's bubble folds aces to the leader") {
  const PushFoldResult result = solve(spotOf({1.5, 1.5, 30, 25}, {1, 1, 1}));
  CHECK(decisionOf(result, 2).range.share == 1);
  CHECK(decisionOf(result, 3, {2}).range.share == 0);
  CHECK(decisionOf(result, 3, {2}).gains[indexOf("AA")] < 0);
  CHECK(decisionOf(result, 3, {2}).chipGains[indexOf("AA")] > 0);
}

TEST_CASE("flat prizes leave nothing to play for") {
  const PushFoldResult result = solve(spotOf({5, 8, 13}, {7, 7, 7}));
  CHECK(result.converged);
  CHECK(result.exploitability == 0);
  CHECK(hasNotice(result.notices, Code::every_play_is_equal));
  CHECK(decisionOf(result, 0).gains == PerHand{});
  CHECK_THAT(result.equities[0], WithinAbs(7, 1e-9));
}

TEST_CASE("players at other tables count in the equities") {
  PushFoldSpot spot = spotOf({10, 10}, {50, 30, 20});
  spot.otherStacks = {2, 30};
  const PushFoldResult folded = solve(spot, {{0, {}, {}}});
  const EquityResult expected = equity(std::vector{9.5, 10.5, 2.0, 30.0}, spot.payouts);
  CHECK_THAT(folded.equities[0], WithinAbs(expected.equities[0], 1e-9));
  CHECK(decisionOf(solve(spot), 1, {0}).range.share < 0.2);
}

TEST_CASE("the others reply to a locked range") {
  const PushFoldResult result = solve(spotOf({10, 10}), {{1, {0}, only({"AA"})}});
  CHECK(decisionOf(result, 1, {0}).locked);
  CHECK(decisionOf(result, 1, {0}).range.combos == 6);
  CHECK(decisionOf(result, 0).range.share == 1);
  CHECK(result.exploitability == 0);
}

TEST_CASE("a seat with nothing to call never folds, and one all-in by posting has no decision") {
  const PushFoldResult result = solve(spotOf({0.8, 0.4, 10}));
  CHECK(result.decisions.size() == 3);
  CHECK(decisionOf(result, 2, {0, 1}).forced);
  CHECK(decisionOf(result, 2, {1}).range.share == 1);
  CHECK_FALSE(decisionOf(result, 0, {1}).forced);
}

TEST_CASE("chips go to the pots that each seat is in") {
  const auto settle = [](const PushFoldSpot& spot, const Seats& allIn, std::vector<int> places) {
    const Blinds blinds{spot.smallBlind, spot.bigBlind, spot.ante, spot.bigBlindAnte};
    return solver::Betting(spot.stacks, blinds).play(allIn, places).after;
  };
  using Stacks = std::vector<double>;
  // The main pot is 3 × 3 and the big blind, and the side pot is 2 × 3.
  CHECK(settle(spotOf({3, 10, 6, 20}), {0, 1, 2}, {0, 2, 1}) == Stacks{10, 4, 6, 19});
  CHECK(settle(spotOf({3, 10, 6, 20}), {0, 1, 2}, {0, 0, 1}) == Stacks{5, 15, 0, 19});
  // The big-blind ante is dead money for the main pot, and a short big blind pays its blind first.
  CHECK(settle(spotOf({2, 10, 10}, {}, 0, 1), {0, 2}, {0, 1}) == Stacks{5.5, 9.5, 7});
  CHECK(settle(spotOf({9, 9, 1.5}, {}, 0, 1), {0, 2}, {1, 0}) == Stacks{8, 8.5, 3});
  // Part of an ante wins that part from each seat.
  CHECK(settle(spotOf({0.125, 9, 9}, {}, 0.25), {0, 2}, {0, 1}) == Stacks{0.375, 8.25, 9.5});
  // 1.1 - 0.1 - 1 is not 0 in floating point.
  CHECK(settle(spotOf({5, 1.1}, {}, 0.1), {0, 1}, {0, 1})[1] == 0);
}

}  // namespace icm::testing
