#include "solver/endings.hpp"

#include <algorithm>

namespace icm::solver {
namespace {

double usualChanceOf(const Line& line, std::size_t index) {
  if (line.allIn.size() < 2) return 1;
  if (line.allIn.size() == 2) return index == firstTies ? 0.04 : 0.48;
  return index < seatings.size() ? 0.15 : 0.1 / (threeWayCases - seatings.size());
}

}  // namespace

std::span<Ending> Endings::addLine(const Betting& betting, const Tree& tree) {
  const Line& line = tree[lines()];
  const std::vector<std::size_t> unopposed{betting.bigBlindSeat()};
  const std::size_t first = all.size();
  std::vector<std::size_t> cases;
  for (std::size_t index = 0; index < casesOf(line); ++index) {
    HandResult hand =
        betting.play(line.allIn.empty() ? unopposed : line.allIn, placesOf(line, index));
    std::size_t known = first;
    while (known < all.size() && all[known].hand != hand) {
      ++known;
    }
    if (known == all.size()) all.push_back({std::move(hand), lines()});
    all[known].shareOfLine += usualChanceOf(line, index);
    cases.push_back(known);
  }
  ofLine_.push_back(std::move(cases));
  return std::span(all).subspan(first);
}

OutcomeValues Endings::values(ValueOf valueOf) const {
  const std::size_t seats = all[0].worths.size();
  OutcomeValues values(lines());
  for (std::size_t line = 0; line < lines(); ++line) {
    values[line].reserve(ofLine_[line].size() * seats);
    for (const std::size_t ending : ofLine_[line]) {
      for (std::size_t seat = 0; seat < seats; ++seat) {
        values[line].push_back(valueOf(all[ending], seat));
      }
    }
  }
  return values;
}

double totalIn(const Ending& ending, std::size_t seat) {
  return ending.worths[seat].total();
}

double bountiesIn(const Ending& ending, std::size_t seat) {
  return ending.worths[seat].bounties;
}

bool hasBounties(const Ending& ending) {
  return std::ranges::any_of(ending.worths, [](const Worth& one) { return one.bounties != 0; });
}

double chipsIn(const Ending& ending, std::size_t seat) {
  return ending.hand.after[seat];
}

}  // namespace icm::solver
