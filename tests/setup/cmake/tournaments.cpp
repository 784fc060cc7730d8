#include <array>
#include <icm/amounts.hpp>
#include <icm/busts.hpp>
#include <icm/deal.hpp>
#include <icm/equity_table.hpp>
#include <icm/limits.hpp>
#include <icm/stack_curve.hpp>
#include <icm/tournament.hpp>
#include <string>
#include <vector>

#include "check.hpp"

namespace {

using Amounts = std::vector<double>;

// Heads-up, a player has second prize and their chip share of the 40 between the prizes.
constexpr std::array headsUp{3000.0, 1000.0};
constexpr std::array prizes{70.0, 30.0};

void useEquities() {
  const icm::EquityResult result = icm::equity(headsUp, prizes);
  CHECK(near(result.equities.at(0), 60) && near(result.chipShares.at(1), 0.25));
  CHECK(result.prizePool == 100 && result.notices.empty());
  CHECK(near(icm::equity(Amounts{1, 1}, std::span(prizes).first(1)).equities.at(0), 35));
  CHECK(near(icm::equity({{3.0, 1.0}}, {{70.0, 30.0}}).equities.at(1), 40));
  CHECK(near(icm::equity({headsUp.data(), 2}, {prizes.begin(), prizes.end()}).equities[1], 40));
  CHECK(refuses(icm::Code::no_payouts, [] { icm::equity(headsUp, {}); }));
  CHECK(refuses(icm::Code::no_players, [] { icm::equity({}, prizes); }));
  CHECK(near(icm::equityErrorBound(60, prizes), 60e-9 + 100e-12, 1e-15));

  const icm::PlaceProbabilities places = icm::placeProbabilities(headsUp);
  CHECK(places.places == 2 && places.cells.size() == 4 && near(places.at(0, 1), 0.25));
  CHECK(icm::placeProbabilities(headsUp, 1).places == 1);
  CHECK(icm::placeProbabilities({{3.0, 1.0}}, {}).places == 2);
  CHECK(refuses(icm::Code::no_players, [] { icm::placeProbabilities({}); }));

  const Amounts after = icm::equitiesAfterHand(Amounts{5, 3, 2}, Amounts{10, 0, 0}, prizes);
  CHECK(near(after.at(0), 70) && near(after.at(1), 30) && near(after.at(2), 0));
  CHECK(refuses(icm::Code::players_changed, [] { icm::equitiesAfterHand({}, headsUp, prizes); }));
}

void useTablesAndCurves() {
  const icm::EquityTable table = icm::equityTable(headsUp, prizes, 2);
  CHECK(near(table.equity.equities.at(0), 60) && near(table.equityShares.at(0), 0.6));
  CHECK(near(table.places.at(1, 0), 0.25));
  CHECK(near(table.playerTotals.at(0), 1) && near(table.placeTotals.at(1), 1));
  CHECK(table.totalChips == 4000 && near(table.totalChipShare, 1));
  CHECK(near(table.totalEquity, 100) && near(table.totalEquityShare, 1));

  const icm::StackCurve curve = icm::stackCurve(headsUp, prizes, 0, std::array{2000.0}, 100);
  const icm::CurvePoint point = curve.points.at(0);
  CHECK(point.stack == 2000 && near(point.equity, 50) && near(point.chipValue, 2.5));
  CHECK(curve.per == 100 && curve.current->stack == 3000 && curve.notices.empty());
  CHECK(icm::stackCurve(headsUp, prizes, 1).per == 1000);
  CHECK(icm::stackCurve(headsUp, prizes, 0, {}).points.size() > 2);
  CHECK(icm::stackCurve(headsUp, prizes, 0, {}, 10).per == 10);
}

void useDeals() {
  const icm::Deal deal = icm::deal(headsUp, prizes, {.unit = 1, .leftToPlayFor = 10});
  // The prizes become 60 and 30, so the leader has 30 + 0.75 × 30, against an even 45.
  CHECK(deal.icm.amounts == Amounts{53, 37} && near(deal.icm.unrounded.at(0), 52.5));
  CHECK(near(deal.chipChop.unrounded.at(1), 37.5) && deal.even.differences.at(0) == -8);
  CHECK(deal.total == 90 && deal.guaranteed == 30 && deal.sharedByChips == 30);
  CHECK(deal.oddSum == 0 && deal.notices.empty());
  const icm::DealSplit even = icm::deal(headsUp, prizes).even;
  CHECK(near(even.amounts.at(1), 50));
  CHECK(icm::deal(headsUp, prizes, {}).total == 100);
  const icm::DealTerms terms{std::nullopt, 20};
  CHECK(!terms.unit && icm::deal(headsUp, prizes, terms).total == 100 - terms.leftToPlayFor);
}

void useAmounts() {
  CHECK(icm::fillField(headsUp, 2, 500) == Amounts{3000, 1000, 250, 250});
  CHECK(icm::toBigBlinds(headsUp, 200) == Amounts{15, 5});
  CHECK(icm::toChips(std::array{1.5}, 200) == Amounts{300});
  CHECK(icm::toChips({}, 200).empty());
  const icm::PoolPayouts pool = icm::payoutsFromPercentages(prizes, 200);
  CHECK(pool.payouts == Amounts{140, 60} && pool.totalPercent == 100 && pool.notices.empty());

  namespace limits = icm::limits;
  static_assert(limits::players >= 100'000 && limits::placeCells >= 4'000'000);
  static_assert(limits::matrixPlayers >= 100 && limits::matrixRowPlayers >= 1'000);
  static_assert(limits::hands >= 10 && limits::textBytes >= 10'000'000 && limits::amount >= 1e100);
}

void useProblems() {
  const icm::Fact fact{"line", 3};
  CHECK(std::string(fact.name) == "line" && fact.number == 3 && !fact.isText && fact.text.empty());
  const icm::Detail detail = icm::detailsOf({fact, {"text", "abc"}}).at(1);
  CHECK(std::string(detail.name) == "text" && detail.isText && detail.text == "abc");
  CHECK(detail.number == 0);

  icm::Notices notices;
  icm::notify(notices, icm::Code::rising_prizes, "payouts");
  icm::notify(notices, icm::Code::line_skipped, "text", {{"line", 3}});
  const icm::Problem problem = notices.at(1);
  CHECK(icm::nameOf(problem.code) == "line-skipped" && problem.field == "text");
  CHECK(problem.details.at(0).number == 3);

  const icm::Error error({icm::Code::no_chips, "stacks", {{"seat", 1, "", false}}});
  const std::exception& plain = error;
  CHECK(error.problem().field == "stacks" && std::string(plain.what()) == "no-chips: stacks");
  CHECK(refuses(icm::Code::no_chips, [] { icm::fail(icm::Code::no_chips, "stacks"); }));
  CHECK(refuses(icm::Code::not_text, [] { icm::fail(icm::Code::not_text, "a", {{"b", 1.5}}); }));
}

}  // namespace

void useTournaments() {
  useEquities();
  useTablesAndCurves();
  useDeals();
  useAmounts();
  useProblems();
}
