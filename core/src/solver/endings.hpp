// The ways that a hand can end. Many cases of a line end alike, and each ending is valued once.
#pragma once

#include <cstddef>
#include <vector>

#include "solver/payoffs.hpp"

namespace icm::solver {

struct Ending {
  HandResult hand;
  std::size_t line = 0;
  /// Roughly, how often the line's showdown ends so.
  double shareOfLine = 0;
  /// For each seat.
  std::vector<Worth> worths{};
};

class Endings {
 public:
  /// Settles the first line that is not here yet, and leaves its endings to be valued.
  std::span<Ending> addLine(const Betting& betting, const Tree& tree);
  [[nodiscard]] std::size_t lines() const { return ofLine_.size(); }

  using ValueOf = double (*)(const Ending& ending, std::size_t seat);
  [[nodiscard]] OutcomeValues values(ValueOf valueOf) const;

  std::vector<Ending> all;

 private:
  /// The ending of each case of each line.
  std::vector<std::vector<std::size_t>> ofLine_;
};

double totalIn(const Ending& ending, std::size_t seat);
double bountiesIn(const Ending& ending, std::size_t seat);
double chipsIn(const Ending& ending, std::size_t seat);

bool hasBounties(const Ending& ending);

}  // namespace icm::solver
