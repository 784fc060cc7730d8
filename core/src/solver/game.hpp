// A table made ready for sweeps: its tree, and its outcomes valued by the model and in chips.
#pragma once

#include <memory>
#include <optional>

#include "icm/push_fold.hpp"
#include "solver/endings.hpp"

namespace icm::solver {

/// Values the hands of one tournament. It must not be moved after the first of them.
class Valuation {
 public:
  /// Checks the tournament.
  Valuation(const Model& model, const Tournament& tournament, Notices& notices);

  /// The worth of each of `seats`, in that order.
  std::vector<Worth> worthOf(const HandResult& hand, std::span<const std::size_t> seats);
  [[nodiscard]] Payoffs payoffsOf(const Tree& tree, const Endings& endings) const;

  [[nodiscard]] const Tournament& tournament() const { return tournament_; }
  /// Values that differ by no more than this are the same.
  [[nodiscard]] double noise() const { return noise_; }
  [[nodiscard]] double magnitude() const { return magnitude_; }

 private:
  const Model& model_;
  Tournament tournament_;
  double noise_ = 0;
  double magnitude_ = 0;
  std::unique_ptr<HandValuer> valuer_;
};

class Game {
 public:
  /// Checks the table. The caller then grows `tree`.
  Game(const Model& model, const PushFoldTable& table);

  /// Values the outcomes of one more line, and tells whether all are valued. The game must not be
  /// moved after the first call.
  bool valueOutcomes();
  [[nodiscard]] double progress() const;

  Betting betting;
  Notices notices;
  Valuation valuation;
  Tree tree;
  Endings endings;
  /// The model's values, and chips. Empty until all is valued.
  Payoffs prizes;
  Payoffs chips;
};

/// The numbers from 0 up to `count`.
std::vector<std::size_t> seatsUpTo(std::size_t count);

/// The part of each ending's values that comes from heads. Empty where there are none.
std::optional<Payoffs> bountyPayoffs(const Tree& tree, const Endings& endings);

/// Each seat's worth when all play `strategy`, given its `equities` from a sweep of `prizes`.
std::vector<Worth> worthsOf(const Tree& tree, const Endings& endings, const Payoffs& prizes,
                            const Strategy& strategy, std::span<const double> equities);

}  // namespace icm::solver
