// The committed tables against the exact engine, through best replies whose value is plain.
#include "icm/hand_equity.hpp"
#include "solver/support.hpp"

namespace icm::testing {
namespace {

PushFoldSpot withoutBlinds(std::vector<double> stacks, std::vector<double> payouts = {}) {
  PushFoldSpot spot = spotOf(std::move(stacks), std::move(payouts));
  spot.smallBlind = 0;
  spot.bigBlind = 0;
  return spot;
}

}  // namespace

TEST_CASE("a call is valued by the exact chances of a win, a tie and a loss") {
  const BestReply reply =
      callRange(withoutBlinds({25, 25, 25, 25}, {50, 30, 20}), 0, 3, only({"QQ", "AKo"}))->finish();
  for (const std::string hand : {"AA", "AKs", "76s"}) {
    const PlayerEquity exact = handEquity({{hand, "QQ,AKo"}, "", ""})->finish().players[0];
    // Winning is worth 38 1/3, and a tie or a fold 25.
    CHECK_THAT(reply.gains[indexOf(hand)],
               WithinAbs(exact.win * 115 / 3 + exact.tie * 25 - 25, 5e-4));
    CHECK_THAT(reply.chipGains[indexOf(hand)], WithinAbs(50 * exact.equity - 25, 5e-4));
  }
}

TEST_CASE("a shove is called less often by the hands that it blocks") {
  const std::vector<Caller> callers{{1, only({"AA"})}, {2, only({"KK"})}};
  const BestReply reply = shoveRange(spotOf({10, 10, 10}), 0, callers)->finish();
  // Of the C(50, 2) = 1,225 hands, the hero's ace leaves three of aces. A pot has 10 from each of
  // two seats, and the blind of the third.
  const double meetsAces = 3.0 / 1225;
  const double meetsKings = (1 - meetsAces) * 6 / 1225;
  const double againstAces = handEquity({{"A5s", "AA"}, "", ""})->finish().players[0].equity;
  const double againstKings = handEquity({{"A5s", "KK"}, "", ""})->finish().players[0].equity;
  const double expected = meetsAces * (21 * againstAces - 10) +
                          meetsKings * (20.5 * againstKings - 10) +
                          (1 - meetsAces - meetsKings) * 1.5;
  CHECK_THAT(reply.gains[indexOf("A5s")], WithinAbs(expected, 1e-5));
}

TEST_CASE("three-way shares of single strong hands are near the exact ones") {
  // The compressed table is at its weakest when three hands hold all of one rank.
  const std::vector<std::pair<std::vector<std::string>, double>> matchups{
      {{"AA", "KK", "QQ"}, 0.01},
      {{"AKs", "JJ", "AQs"}, 0.01},
      {{"TT", "AKs", "87s"}, 0.01},
      {{"KK", "AKs", "AKs"}, 0.02}};
  for (const auto& [hands, tolerance] : matchups) {
    const PushFoldResult result =
        solve(spotOf({100, 100, 100}), {{0, {}, only({hands[0]})}, {1, {0}, only({hands[1]})}});
    const double gain = decisionOf(result, 2, {0, 1}).gains[indexOf(hands[2])];
    CAPTURE(hands);
    // Folding leaves the big blind 99, and the pot is 300.
    CHECK_THAT((gain + 99) / 300,
               WithinAbs(handEquity({hands, "", ""})->finish().players[2].equity, tolerance));
  }
}

}  // namespace icm::testing
