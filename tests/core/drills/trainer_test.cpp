#include "icm/trainer.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <vector>

#include "icm/grade.hpp"

using namespace icm;
using Catch::Matchers::WithinAbs;

namespace {

constexpr int aces = 0;

/// The first 60 classes gain, by less and less, and the rest lose more and more.
PerHand slopingGains() {
  PerHand gains{};
  for (int hand = 0; hand < classCount; ++hand) {
    gains[hand] = 59.5 - hand;
  }
  return gains;
}

}  // namespace

TEST_CASE("grades change at 0.02%, 0.1% and 0.5% of what is at stake") {
  const auto gradeOfFolding = [](double gain) {
    return gradePlay(gain, Play::fold, {.atStake = 1000}).grade;
  };
  CHECK(gradeOfFolding(-50) == Grade::fine);
  CHECK(gradeOfFolding(0.19) == Grade::fine);
  CHECK(gradeOfFolding(0.21) == Grade::slight);
  CHECK(gradeOfFolding(0.99) == Grade::slight);
  CHECK(gradeOfFolding(1.01) == Grade::mistake);
  CHECK(gradeOfFolding(4.99) == Grade::mistake);
  CHECK(gradeOfFolding(5.01) == Grade::blunder);
}

TEST_CASE("a mistake is named by the play and by whether it faced an all-in") {
  CHECK(gradePlay(3, Play::fold, {100, false}).kind == PlayMistakeKind::missedShove);
  CHECK(gradePlay(-3, Play::allIn, {100, false}).kind == PlayMistakeKind::looseShove);
  CHECK(gradePlay(3, Play::fold, {100, true}).kind == PlayMistakeKind::missedCall);
  CHECK(gradePlay(-3, Play::allIn, {100, true}).kind == PlayMistakeKind::looseCall);
  CHECK_FALSE(gradePlay(3, Play::allIn, {100, true}).kind);
}

TEST_CASE("a range that leaves out aces loses their gain in 6 deals of 1,326") {
  const PerHand gains = slopingGains();
  PerHand played{};
  std::fill_n(played.begin(), 60, 1.0);
  CHECK(gradeRange(gains, played, {100}).loss == 0);

  played[aces] = 0;
  const GradedRange graded = gradeRange(gains, played, {100});
  CHECK_THAT(graded.missedLoss, WithinAbs(59.5 * 6 / 1326, 1e-12));
  CHECK(graded.looseLoss == 0);
  CHECK(graded.kind == PlayMistakeKind::missedShove);
}

TEST_CASE("most hands are dealt from the 14 on either side of the edge") {
  const PerHand gains = slopingGains();
  int near = 0;
  int played = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const int hand = classOf(edgeHand(gains, 100, {}, seed).value());
    near += hand >= 46 && hand < 74 ? 1 : 0;
    played += hand < 60 ? 1 : 0;
  }
  CHECK(near > 150);
  CHECK(played > 70);
  CHECK(played < 130);
  CHECK_FALSE(edgeHand(PerHand{}, 100, {}, 1));
}

TEST_CASE("a table is dealt as wished, for every format and number of seats") {
  for (const SpotFormat format : {SpotFormat::bubble, SpotFormat::finalTable, SpotFormat::satellite,
                                  SpotFormat::points, SpotFormat::bounties}) {
    const std::size_t most = format == SpotFormat::points ? 6 : 9;
    for (std::uint32_t seats = 2; seats <= most; ++seats) {
      const RandomSpot spot = randomSpot(
          {.format = format, .kind = SpotKind::call, .seats = seats, .depth = SpotDepth::medium},
          seats);
      const Tournament& tournament = spot.table.tournament;
      REQUIRE(tournament.stacks.size() == seats);
      REQUIRE(spot.villain < spot.hero);
      const double effective =
          std::min(tournament.stacks[spot.hero], tournament.stacks[*spot.villain]);
      CHECK(effective >= 8 * spot.table.blinds.bigBlind);
      CHECK(effective < 13 * spot.table.blinds.bigBlind);
      CHECK(tournament.bounties.size() == (format == SpotFormat::bounties ? seats : 0));
      if (format == SpotFormat::bubble) CHECK(tournament.payouts.size() == seats - 1);
    }
  }
  CHECK_THROWS_AS(randomSpot({.kind = SpotKind::shove, .position = SpotPosition::bigBlind}, 1),
                  Error);
}

TEST_CASE("varied stacks keep who covers whom, and leave the shortest alone") {
  const std::vector<double> stacks{5000, 100, 5200, 5000, 900};
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const std::vector<double> varied = variedStacks(stacks, 200, seed);
    CHECK(varied != stacks);
    CHECK(varied[1] == 100);
    CHECK(varied[0] == varied[3]);
    CHECK(varied[2] >= varied[0]);
    CHECK_THAT(varied[4], WithinAbs(900, 181));
  }
}
