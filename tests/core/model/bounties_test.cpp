#include <fstream>
#include <nlohmann/json.hpp>

#include "decisions/support.hpp"
#include "icm/call.hpp"
#include "icm/estimates.hpp"
#include "icm/settle.hpp"

using namespace icm;

namespace {

Tournament randomKnockout(Random& random) {
  Tournament tournament{randomStacks(random)};
  if (random.below(4) > 0) tournament.payouts = randomLadder(random, tournament.stacks.size());
  tournament.bountyShare = random.below(5) / 4.0;
  for (std::size_t seat = 0; seat < tournament.stacks.size(); ++seat) {
    tournament.bounties.push_back(1 + random.below(300));
    tournament.skills.push_back(0.5 + random.fraction());
  }
  return tournament;
}

}  // namespace

TEST_CASE("side pots and split pots pay the heads as the reference cases do") {
  const auto cases = nlohmann::json::parse(std::ifstream(ICM_TEST_DATA "/models.json"))["cases"];
  int checked = 0;
  for (const auto& row : cases) {
    if (row["kind"] != "showdown") continue;
    const auto& input = row["input"];
    const Tournament tournament{.stacks = input["stacks"].get<Amounts>(),
                                .payouts = input["payouts"].get<Amounts>(),
                                .bounties = input["bounties"].get<Amounts>(),
                                .bountyShare = input["bountyShare"].get<double>()};
    std::vector<Stake> stakes;
    for (const auto& entry : input["places"].items()) {
      const std::size_t seat = std::stoul(entry.key());
      stakes.push_back({seat, tournament.stacks[seat], 0, 0, entry.value().get<int>()});
    }
    const HandResult hand = settle(tournament.stacks, stakes);
    const std::vector<Worth> worths = icmModel().valuesAfter(tournament, hand);
    INFO(row["name"].get<std::string>());
    CHECK(hand.after == row["expected"]["stacks"].get<Amounts>());
    for (std::size_t seat = 0; seat < worths.size(); ++seat) {
      CHECK_THAT(worths[seat].cash, near(row["expected"]["cash"][seat].get<double>()));
      CHECK_THAT(worths[seat].total(), near(row["expected"]["values"][seat].get<double>(), 1e-8));
    }
    ++checked;
  }
  CHECK(checked == 4);
}

TEST_CASE("values add up to the prizes and the heads, before and after any showdown") {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Tournament tournament = randomKnockout(random);
    std::vector<Stake> stakes;
    stakes.reserve(tournament.stacks.size());
    for (std::size_t seat = 0; seat < tournament.stacks.size(); ++seat) {
      stakes.push_back({seat, tournament.stacks[seat], 0, 0, static_cast<int>(random.below(3))});
    }
    double after = 0;
    for (const Worth& worth :
         icmModel().valuesAfter(tournament, settle(tournament.stacks, stakes))) {
      after += worth.total();
    }
    const double pool = sumOf(tournament.payouts) + sumOf(tournament.bounties);
    CAPTURE(seed);
    CHECK_THAT(sumOf(equity(icmModel(), tournament).equities), near(pool, 1e-8));
    CHECK_THAT(after, near(pool, 1e-8));
  }
}

// With a progressive head, the winner of the last hand takes their own as well.
TEST_CASE("heads-up, the required equity is the pot odds whatever the heads") {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Tournament tournament = randomKnockout(random);
    tournament.stacks.resize(2);
    tournament.bounties.resize(2);
    tournament.skills.clear();
    const Spot spot = spotOf(tournament, {.hero = 1, .villain = 0, .bets = {0.5, 1}});
    const double shove = std::min(spot.stacks[0], spot.stacks[1]);
    CAPTURE(seed);
    CHECK_THAT(valueOf(callDecision(icmModel(), spot).price.requiredEquity),
               near((shove - 1) / (2 * shove)));
  }
}

TEST_CASE("a table keeps its players' values when the rest become other tables") {
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    Random random(seed);
    const Tournament whole = randomKnockout(random);
    const Tournament table = tableOf(icmModel(), whole, std::array<std::size_t, 2>{2, 0});
    const Amounts expected = equity(icmModel(), whole).equities;
    const Amounts seated = equity(icmModel(), table).equities;
    CAPTURE(seed);
    CHECK_THAT(icmModel().values(table).equities[0], near(expected[2], 1e-8));
    CHECK_THAT(seated[1], near(expected[0], 1e-8));
    CHECK(seated.size() == expected.size());
  }
}

TEST_CASE("a skill from a return gives that return") {
  const Amounts payouts{50, 30, 20};
  for (const double roi : {-0.5, -0.05, 0.3, 2.0}) {
    Tournament tournament{.stacks = Amounts(20, 1), .payouts = payouts, .bounties = Amounts(20, 5)};
    tournament.skills.assign(20, 1);
    tournament.skills[0] = skillFromReturn(payouts, 20, roi, 100);
    // The buy-in is a twentieth of 100 in prizes and 100 in heads.
    CHECK_THAT(equity(icmModel(), tournament).equities[0], near(10 * (1 + roi), 1e-8));
  }
}
