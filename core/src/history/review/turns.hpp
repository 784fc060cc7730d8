// A hand's betting as the hero met it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "icm/blinds.hpp"
#include "icm/review.hpp"
#include "icm/settle.hpp"

namespace icm::review {

/// A call or a raise before the flop.
struct Bet {
  enum class Kind : std::uint8_t { call, raise, allIn };

  std::size_t seat = 0;
  Kind kind = Kind::call;
  double to = 0;
};

/// One turn of the hero's before the flop. A bet that covers everyone left in counts as all-in.
struct Turn {
  Play played = Play::fold;
  /// The others who are still in, by their last action, in rising order.
  std::vector<std::size_t> allIn{};
  std::vector<std::size_t> raisers{};
  std::vector<std::size_t> callers{};
  /// Those whom posting put all-in, who never act.
  std::vector<std::size_t> posted{};
  /// Every bet so far, in order, with the hero's own and those of players who have since folded.
  std::vector<Bet> earlier{};
  /// What each seat has in front.
  std::vector<double> bets{};
  double effectiveBigBlinds = 0;
  /// Going all-in would call a bet, or nobody else is left to act.
  bool isCall = false;
  /// The hero closes the action, and has already matched it.
  bool hasNothingToCall = false;
};

struct Turns {
  std::vector<Turn> ofHero;
  /// What each seat put in before the flop. Those who stayed in to the end have rank 0.
  std::vector<Stake> stakes;
  /// Nobody has a bet left to answer before the flop.
  bool isClosed = false;
  bool hasLaterBets = false;
};

Blinds blindsOf(const PlayedHand& hand);

/// Checks the hand, which errors call by `number`.
Turns replayTurns(const PlayedHand& hand, std::size_t number);

/// Empty if the hero's first turn can be judged.
std::optional<UnjudgedHand::Reason> whyUnjudged(const PlayedHand& hand, const Turns& turns,
                                                double maxBigBlinds);

/// The hero's last turn, if ranges are all that it lacks.
std::optional<UnjudgedSpot> openSpotOf(const Turns& turns);

}  // namespace icm::review
