#include <array>
#include <icm/push_fold.hpp>
#include <vector>

#include "check.hpp"

namespace {

constexpr int aces = icm::classOf(12, 12, false);
constexpr int sevenTwo = icm::classOf(5, 0, false);

icm::PerHand anyTwo() {
  icm::PerHand range{};
  range.fill(1);
  return range;
}

void useEquilibria(const icm::PushFoldSpot& headsUp) {
  const icm::PushFoldResult result = icm::solvePushFold(headsUp)->finish();
  CHECK(result.converged && result.exploitability <= result.target && result.iterations > 0);
  CHECK(near(result.equities.at(0) + result.equities.at(1), 20, 1e-4) && result.notices.empty());
  // At 10 big blinds, `headsUp` in tests/data/models.json shoves 58% and calls 37%.
  const icm::PushFoldDecision& call = result.decisions.at(1);
  const icm::PlayedRange& range = call.range;
  CHECK(call.seat == 1 && call.against == std::vector<std::size_t>{0});
  CHECK(near(call.reach, 0.58, 0.01) && !call.locked && !call.forced);
  CHECK(near(range.share, 0.37, 0.01) && near(range.combos, 1326 * range.share, 1e-3));
  CHECK(range.frequencies[aces] == 1 && call.gains[aces] > 0 && call.chipGains[sevenTwo] < 0);

  const std::array<icm::PushFoldLock, 2> locks{
      {{0, {}, anyTwo()}, {.seat = 1, .against = {0}, .frequencies = {}}}};
  CHECK(locks[1].seat == 1 && locks[1].against.size() == 1 && locks[0].frequencies[aces] == 1);
  CHECK(near(icm::solvePushFold(headsUp, locks)->finish().equities.at(0), 11, 1e-4));
  CHECK(icm::solvePushFold(headsUp, {})->finish().converged);
  for (const auto method : {icm::PushFoldMethod::settled, icm::PushFoldMethod::toTarget,
                            icm::PushFoldMethod::fictitiousPlay}) {
    CHECK(icm::solvePushFold({{2, 2}, {1}, 0.5, 1}, {}, method)->finish().converged);
  }
}

void useReplies(const icm::PushFoldSpot& headsUp) {
  // Aces have 85.2% against any two cards (tests/data/hand-equity.json), and folding leaves 9.
  const icm::BestReply call = icm::callRange(headsUp, 1, 0, anyTwo())->finish();
  CHECK(near(call.chipGains[aces], 0.852 * 20 - 9, 0.01) && call.gains[sevenTwo] < 0);
  CHECK(call.range.combos == call.chipRange.combos && call.notices.empty());
  CHECK(refuses(icm::Code::shove_range_empty, [&] { icm::callRange(headsUp, 1, 0, {}); }));

  const std::vector<icm::Caller> callers{{1, anyTwo()}};
  CHECK(callers[0].seat == 1 && callers[0].range[aces] == 1);
  const icm::BestReply shove = icm::shoveRange(headsUp, 0, callers)->finish();
  CHECK(near(shove.chipGains[aces], 0.852 * 20 - 9.5, 0.01));
  const std::array nobody{icm::Caller{.seat = 1, .range = {}}};
  CHECK(near(icm::shoveRange(headsUp, 0, nobody)->finish().chipGains[sevenTwo], 1.5, 1e-4));
  CHECK(near(icm::shoveRange(headsUp, 0, {})->finish().range.share, 1));
}

}  // namespace

void useSolver() {
  const icm::PushFoldSpot inOrder{{9, 8}, {7}, 1, 2, 3, 4, {5}, true};
  const icm::PushFoldSpot named{.stacks = {9, 8},
                                .payouts = {7},
                                .smallBlind = 1,
                                .bigBlind = 2,
                                .ante = 3,
                                .bigBlindAnte = 4,
                                .otherStacks = {5},
                                .chipEv = true};
  for (const icm::PushFoldSpot& spot : {inOrder, named}) {
    CHECK(spot.stacks.at(1) == 8 && spot.payouts.at(0) == 7 && spot.otherStacks.at(0) == 5);
    CHECK(spot.smallBlind == 1 && spot.bigBlind == 2 && spot.ante == 3 && spot.bigBlindAnte == 4);
    CHECK(spot.chipEv);
  }

  const icm::PushFoldSpot headsUp{
      .stacks = {10, 10}, .smallBlind = 0.5, .bigBlind = 1, .chipEv = true};
  useEquilibria(headsUp);
  useReplies(headsUp);
}
