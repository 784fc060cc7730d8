#include "icm/compare.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>

#include "decisions/support.hpp"

using namespace icm;

namespace {

/// A 60% call for everything among three equal stacks.
Scenario callFor(const Amounts& payouts) {
  return {{.stacks = {100, 100, 100}, .payouts = payouts}, true, Chances{0.6, 0}};
}

}  // namespace

TEST_CASE(
    "a satellite asks more of a call than winner takes all, by the scenario less the baseline") {
  // Folding is worth 20 in both. A win is worth 40 of the single prize, and one seat of 30.
  const CallDifferences change = compare(callFor({60}), callFor({30, 30})).callDifferences.value();
  CHECK(change.fold == 0);
  CHECK(change.tie == 0);
  CHECK(change.lose == 0);
  CHECK(change.chipRequiredEquity == 0);
  CHECK(change.chipEv == 0);
  CHECK_THAT(valueOf(change.win), near(-10));
  CHECK_THAT(valueOf(change.prizeEv), near(-6));
  CHECK_THAT(valueOf(change.requiredEquity), near(2.0 / 3 - 0.5));
  CHECK_THAT(valueOf(change.riskPremium), near(2.0 / 3 - 0.5));
  CHECK_THAT(valueOf(change.bubbleFactor), near(1));
  CHECK_THAT(valueOf(change.breakEvenRatio), near(1.0 / 3));
}

TEST_CASE("a figure that one side lacks has no difference") {
  const CallDifferences flat = compare(callFor({60}), callFor({5, 5, 5})).callDifferences.value();
  CHECK_THAT(valueOf(flat.fold), near(-15));
  CHECK_FALSE(flat.requiredEquity);
  CHECK_FALSE(flat.bubbleFactor);

  Scenario other = callFor({60});
  other.chances.reset();
  CHECK_FALSE(compare(callFor({60}), other).callDifferences.value().prizeEv);
  other.hasCall = false;
  CHECK_FALSE(compare(other, callFor({60})).callDifferences);
}

TEST_CASE("tables of different sizes are compared in the seats that both have") {
  const Scenario three = callFor({30, 30});
  const Scenario two{{.stacks = {300, 100}, .payouts = {70, 30}}};
  for (const double sign : {1, -1}) {
    const Comparison both = sign > 0 ? compare(three, two) : compare(two, three);
    CHECK(both.stackDifferences == std::vector<std::optional<double>>{sign * 200, 0, {}});
    CHECK(both.prizePoolDifference == sign * 40);
    // Seat 0 has 30 and three quarters of the 40 more, against a third of 60.
    CHECK_THAT(valueOf(both.equityDifferences.at(0)), near(sign * (60 - 20)));
    CHECK_THAT(valueOf(both.chipShareDifferences.at(1)), near(sign * (0.25 - 1.0 / 3)));
    CHECK_FALSE(both.equityDifferences.at(2));
  }
}

TEST_CASE("counting chips in another unit moves no equity, not even by rounding") {
  Random random(5);
  for (int trial = 0; trial < 100; ++trial) {
    const Amounts stacks = randomStacks(random);
    const Scenario baseline{{.stacks = stacks, .payouts = randomLadder(random, stacks.size())}};
    Scenario scaled = baseline;
    for (double& stack : scaled.spot.stacks) {
      stack *= 7;
    }
    const std::vector<std::optional<double>> unmoved(stacks.size(), 0);
    REQUIRE(compare(baseline, scaled).equityDifferences == unmoved);
  }
}

TEST_CASE("bad input on either side of a comparison is refused") {
  CHECK_THROWS_WITH(compare(callFor({}), callFor({60})), "no-payouts: payouts");
  CHECK_THROWS_WITH(compare(callFor({60}), callFor({})), "no-payouts: payouts");
}
