#include <cmath>

#include "decisions/support.hpp"
#include "icm/bubble.hpp"
#include "icm/deal.hpp"

using namespace icm;

TEST_CASE("Each cell of the matrix, and of a single row, is that pair's call decision") {
  const Amounts stacks{20, 35, 20, 8, 35, 20};
  const Amounts payouts{50, 30, 20};
  const BubbleFactors matrix = bubbleFactors(stacks, payouts)->finish();
  for (std::size_t hero = 0; hero < stacks.size(); ++hero) {
    const BubbleFactors row = bubbleFactors(stacks, payouts, hero)->finish();
    CHECK_FALSE(matrix.at(hero, hero).bubbleFactor);
    for (std::size_t villain = 0; villain < stacks.size(); ++villain) {
      if (villain == hero) continue;
      const auto factor = callDecision({stacks, payouts, hero, villain}).price.bubbleFactor;
      CHECK_THAT(valueOf(matrix.at(hero, villain).bubbleFactor), near(factor.value_or(-1)));
      CHECK_THAT(valueOf(row.at(0, villain).bubbleFactor), near(factor.value_or(-1)));
    }
  }
}

TEST_CASE("No factor is under 1 when prizes never rise, and all are 1 when the winner takes all") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    const Amounts stacks = randomStacks(random);
    const auto ladder = bubbleFactors(stacks, randomLadder(random, stacks.size()))->finish();
    const auto single = bubbleFactors(stacks, Amounts{100})->finish();
    for (std::size_t cell = 0; cell < ladder.cells.size(); ++cell) {
      if (cell % (stacks.size() + 1) == 0) continue;
      CHECK(valueOf(ladder.cells[cell].bubbleFactor) >= 1);
      CHECK(single.cells[cell].bubbleFactor == 1);
    }
  }
}

TEST_CASE("The progress of a matrix only rises, and ends at 1") {
  const auto job = bubbleFactors(Amounts{4, 3, 2, 1}, Amounts{50, 30, 20});
  double last = job->progress();
  while (!job->step()) {
    CHECK(job->progress() > last);
    last = job->progress();
  }
  CHECK(job->progress() == 1);
}

TEST_CASE("The edges 1.2 and 1.8 belong to the middle band") {
  CHECK(bandOf(1.199) == BubbleBand::low);
  CHECK(bandOf(1.2 - 1e-15) == BubbleBand::middle);
  CHECK(bandOf(1.8 + 1e-15) == BubbleBand::middle);
  CHECK(bandOf(1.801) == BubbleBand::high);
}

TEST_CASE("Every split adds up to the cent, in clean amounts within a unit of the exact ones") {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    const Amounts stacks = randomStacks(random);
    Amounts payouts = randomLadder(random, stacks.size());
    if (round % 4 == 0) payouts.back() = payouts.size() > 1 ? -2000.25 : 7;
    const double unit = Amounts{0.01, 0.05, 1, 25, 1000}[random.below(5)];
    const double left = random.below(2) * 0.5;
    const Deal result = deal(stacks, payouts, {unit, left});
    for (const DealSplit* split : {&result.icm, &result.chipChop, &result.even}) {
      double cents = 0;
      for (std::size_t seat = 0; seat < stacks.size(); ++seat) {
        const double amount = split->amounts[seat];
        cents += std::round(amount * 100);
        CHECK(amount == std::round(amount * 100) / 100);
        CHECK(std::abs(amount - split->unrounded[seat]) < unit + result.oddSum);
      }
      CHECK(cents == std::round((sumOf(payouts) - left) * 100));
    }
  }
}

TEST_CASE("The odd unit of an even split goes to the bigger stack, then to the earlier seat") {
  const Amounts payouts{50, 30, 20};
  CHECK(deal(Amounts{10, 30, 20}, payouts, {1}).even.amounts == Amounts{33, 34, 33});
  CHECK(deal(Amounts{10, 30, 30}, payouts, {1}).even.amounts == Amounts{33, 34, 33});
}

TEST_CASE("A busted player does not count in an average bubble factor") {
  // Two players are left, and heads-up every factor is 1.
  const BubbleFactors row = bubbleFactors(Amounts{30, 10, 0}, Amounts{60, 40}, 0)->finish();
  CHECK_THAT(valueOf(row.averages[0]), near(1));
}
