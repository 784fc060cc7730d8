// What a choice between going all-in and folding gave up, and the grade for that.
#pragma once

#include <cstdint>
#include <optional>

#include "icm/cards.hpp"

namespace icm {

/// `other` is a check, a call or a raise that does not count as all-in.
enum class Play : std::uint8_t { allIn, fold, other };

enum class Grade : std::uint8_t { fine, slight, mistake, blunder };

/// A missed shove or call is a fold that should have been all-in, and a loose one the reverse.
enum class PlayMistakeKind : std::uint8_t { missedShove, looseShove, missedCall, looseCall };

/// What a decision is graded by.
struct Stakes {
  /// Losses are graded as shares of this.
  double atStake = 0;
  /// Going all-in calls another's all-in, and is not the first bet.
  bool isCall = false;
};

struct GradedPlay {
  Play best = Play::fold;
  /// What the play gave up, and the same as a share of what is at stake.
  double loss = 0;
  double lossShare = 0;
  Grade grade = Grade::fine;
  /// Empty when the grade is `fine`.
  std::optional<PlayMistakeKind> kind{};
  /// The two plays are so near in value that either would be graded `fine`.
  bool isClose = false;
};

/// `gain` is going all-in less folding.
double lossOf(double gain, Play played);
GradedPlay gradePlay(double gain, Play played, const Stakes& stakes);

/// A range is graded by what it loses in this many deals. Most hands are easy, so the loss of one
/// deal would call almost any range fine.
inline constexpr int dealsOfGradedRange = 10;

struct GradedRange {
  /// What the range gives up in one deal on average, and the same as a share of what is at stake.
  double loss = 0;
  double lossShare = 0;
  /// The parts of `loss` from the hands that should have folded, and from those left out.
  double looseLoss = 0;
  double missedLoss = 0;
  Grade grade = Grade::fine;
  /// That of the greater part. Empty when the grade is `fine`.
  std::optional<PlayMistakeKind> kind{};
  /// The fraction of all combos that the range plays.
  double share = 0;
  /// What each hand gives up when it is dealt.
  PerHand losses{};
};

/// `frequencies` say how often each hand goes all-in. Every combo counts as equally likely.
GradedRange gradeRange(const PerHand& gains, const PerHand& frequencies, const Stakes& stakes);

}  // namespace icm
