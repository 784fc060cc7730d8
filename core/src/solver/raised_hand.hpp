// A hand that has been raised, and in which hero goes all-in or folds.
#pragma once

#include <vector>

#include "solver/showdown.hpp"

namespace icm::solver {

class RaisedHand {
 public:
  /// Checks all that it is given.
  RaisedHand(const Model& model, const PushFoldTable& table, const Reshove& reshove);

  /// Values one more way for the hand to go, and tells whether all are valued.
  bool valueOutcomes();

  [[nodiscard]] Measure measureOf(std::size_t seat, Endings::ValueOf valueOf) const;
  /// Going all-in less folding, when each opened hand calls as often as `calls` says.
  [[nodiscard]] Row shoveGains(const Measure& hero, const Row& calls) const;
  /// Calling less folding, once the all-in has come round to the opener.
  [[nodiscard]] Row callGains(const Measure& opener, const Row& shoves) const;

  /// What the seats can win and lose, as for a push/fold hand.
  [[nodiscard]] double atStake() const;
  [[nodiscard]] bool hasBounties() const;
  [[nodiscard]] bool mustCall() const { return mustCall_; }
  [[nodiscard]] const PerHand& openRange() const { return openRange_; }
  [[nodiscard]] const Notices& notices() const { return game_.notices; }

 private:
  /// The ways for the hand to go. One for each caller follows these.
  enum Way : std::uint8_t { heroFolds, openerFolds, openerCalls, firstCaller };

  void raise(double amount, double bigBlind);
  void seatCallers(std::span<const Caller> callers);
  void addWay(std::vector<std::size_t> seats);
  [[nodiscard]] bool hasNothingToCall(std::span<const std::size_t> allIn) const;
  [[nodiscard]] double swingOf(std::size_t seat, Endings::ValueOf valueOf) const;

  Game game_;
  std::size_t hero_;
  std::size_t opener_;
  /// Those that posting put all-in, who are in every showdown.
  std::vector<std::size_t> posted_;
  PerHand openRange_{};
  bool mustCall_ = false;
  /// The frequencies of each seat, as far as they are given.
  std::vector<Row> ranges_;
  /// For each of hero's hands, the chance that each caller calls, and that none does.
  std::vector<Row> calledBy_;
  Row uncalled_{};
  std::vector<std::vector<std::size_t>> ways_;
  std::vector<Showdown> showdowns_;
};

}  // namespace icm::solver
