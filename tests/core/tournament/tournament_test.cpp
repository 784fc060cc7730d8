#include "icm/tournament.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "fields.hpp"
#include "icm/busts.hpp"
#include "reference.hpp"
#include "tournament/methods.hpp"

namespace {

using reference::Numbers;
using reference::shareOfBound;

/// Of the places and of every shape of ladder, as a share of the error bound.
double worstError(const Numbers& stacks, const std::vector<std::size_t>& seats,
                  const reference::Table& expected, icm::Random& random) {
  double worst = 0;
  const auto table = icm::placeProbabilities(stacks);
  CHECK(*std::ranges::min_element(table.cells) >= 0);
  for (std::size_t row = 0; row < seats.size(); ++row) {
    for (std::size_t place = 0; place < stacks.size(); ++place) {
      const auto chance = static_cast<double>(expected[row][place]);
      worst = std::max(worst, shareOfBound(table.at(seats[row], place), chance, {1}));
    }
  }
  for (int shape = 0; shape < fields::ladderShapes; ++shape) {
    const Numbers payouts = fields::ladder(shape, stacks.size(), random);
    const Numbers equities = icm::equity(stacks, payouts).equities;
    for (std::size_t row = 0; row < seats.size(); ++row) {
      const double equity = reference::equityOf(expected[row], payouts);
      worst = std::max(worst, shareOfBound(equities[seats[row]], equity, payouts));
    }
  }
  return worst;
}

}  // namespace

TEST_CASE("Small fields match a walk over every finishing order, busted players included") {
  icm::Random random(1);
  for (int trial = 0; trial < 63; ++trial) {
    Numbers stacks = fields::stacks(trial % fields::stackShapes, 1 + trial % 7, random);
    for (std::size_t seat = 1; seat < stacks.size(); ++seat) {
      if (random.below(4) == 0) stacks[seat] = 0;
    }
    std::vector<std::size_t> seats(stacks.size());
    std::iota(seats.begin(), seats.end(), 0);
    CAPTURE(stacks);
    CHECK(worstError(stacks, seats, reference::byOrders(stacks), random) < 1);
  }
}

TEST_CASE("Hard fields and ladders stay within the error bound") {
  icm::Random random(2);
  for (const std::size_t players : {17, 60, 200}) {
    for (int shape = 0; shape < fields::stackShapes; ++shape) {
      Numbers stacks = fields::stacks(shape, players, random);
      std::ranges::sort(stacks);
      const std::vector<std::size_t> seats{0, players / 2, players - 1};
      CAPTURE(players, shape);
      CHECK(worstError(stacks, seats, reference::byPolynomials(stacks, seats), random) < 1);
    }
  }
}

TEST_CASE("Subsets and clocks agree") {
  icm::Random random(3);
  for (int shape = 0; shape < fields::stackShapes; ++shape) {
    Numbers stacks = fields::stacks(shape, 12, random);
    std::ranges::sort(stacks, std::greater());
    const Numbers subsets = icm::tournament::bySubsets(stacks, {12, {}});
    const Numbers clocks = icm::tournament::byClocks(stacks, {12, {}});
    for (std::size_t cell = 0; cell < subsets.size(); ++cell) {
      CHECK(shareOfBound(clocks[cell], subsets[cell], {1}) < 1);
    }
  }
}

TEST_CASE("With a point for each player outlasted, equity is the sum of the duels") {
  icm::Random random(4);
  for (int shape = 0; shape < fields::stackShapes; ++shape) {
    const Numbers stacks = fields::stacks(shape, 4000, random);
    Numbers payouts(stacks.size());
    std::iota(payouts.rbegin(), payouts.rend(), 1);
    const Numbers equities = icm::equity(stacks, payouts).equities;
    for (std::size_t hero = 0; hero < stacks.size(); hero += 1 + hero) {
      // Last place pays 1: this half, and the half of the hero's duel with themselves below.
      double duels = 0.5;
      for (const double stack : stacks) {
        duels += stacks[hero] / (stacks[hero] + stack);
      }
      CAPTURE(shape, hero);
      CHECK(shareOfBound(equities[hero], duels, {}) < 1);
    }
  }
}

TEST_CASE("Neither the order of seats nor the unit of chips matters") {
  icm::Random random(5);
  for (const std::size_t players : {9, 300}) {
    const Numbers stacks = fields::stacks(5, players, random);
    const Numbers payouts = fields::ladder(0, players, random);
    const Numbers equities = icm::equity(stacks, payouts).equities;
    const Numbers reversed = icm::equity(Numbers(stacks.rbegin(), stacks.rend()), payouts).equities;
    CHECK(Numbers(reversed.rbegin(), reversed.rend()) == equities);
    for (const double unit : {5e-324, 0.37, 1e96}) {
      Numbers scaled = stacks;
      for (double& stack : scaled) {
        stack *= unit;
      }
      const Numbers rescaled = icm::equity(scaled, payouts).equities;
      for (std::size_t seat = 0; seat < players; ++seat) {
        CHECK(shareOfBound(rescaled[seat], equities[seat], payouts) < 1);
      }
    }
  }
}

TEST_CASE("Stacks that are worlds apart finish in their order") {
  Numbers stacks;
  Numbers payouts;
  for (int place = 0; place < 22; ++place) {
    stacks.push_back(std::pow(10.0, 99 - 20 * place));
    payouts.push_back(22 - place);
  }
  const Numbers equities = icm::equity(stacks, payouts).equities;
  for (std::size_t seat = 0; seat < stacks.size(); ++seat) {
    CHECK(shareOfBound(equities[seat], payouts[seat], payouts) < 1);
  }
}

TEST_CASE("Of those busted in one hand, bigger stacks place higher and equal ones share") {
  const Numbers before{10, 50, 20, 10, 0};
  const Numbers after{0, 90, 0, 0, 0};
  const Numbers payouts{50, 30, 12, 6, 2};
  CHECK(icm::equitiesAfterHand(before, after, payouts) == Numbers{9, 50, 30, 9, 2});
  CHECK_THROWS_AS(icm::equitiesAfterHand(Numbers{1}, after, payouts), icm::Error);
}

TEST_CASE("One hand can bust a whole field") {
  Numbers before(100'000);
  std::iota(before.rbegin(), before.rend(), 1);
  Numbers after(before.size());
  after[0] = 1;
  const bool isInOrder = icm::equitiesAfterHand(before, after, before) == before;
  CHECK(isInOrder);
}

TEST_CASE("An unpaid place below negative points is a rising prize") {
  const Numbers payouts{10, -5};
  CHECK(icm::equity(Numbers{2, 1}, payouts).notices.empty());
  const icm::Notices notices = icm::equity(Numbers{3, 2, 1}, payouts).notices;
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].code == icm::Code::rising_prizes);
}
