#include "icm/grade.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "require.hpp"

namespace icm {
namespace {

/// Where each grade but the last ends, as shares of what is at stake.
constexpr std::array gradeLimits{2e-4, 1e-3, 5e-3};

double shareOf(double loss, const Stakes& stakes) {
  if (loss == 0) return 0;
  requirePositive(stakes.atStake, "atStake");
  return loss / stakes.atStake;
}

Grade gradeOf(double lossShare) {
  return static_cast<Grade>(std::ranges::upper_bound(gradeLimits, lossShare) - gradeLimits.begin());
}

std::optional<PlayMistakeKind> kindOf(Grade grade, Play played, bool isCall) {
  using enum PlayMistakeKind;
  if (grade == Grade::fine) return std::nullopt;
  if (played == Play::fold) return isCall ? missedCall : missedShove;
  return isCall ? looseCall : looseShove;
}

}  // namespace

double lossOf(double gain, Play played) {
  return std::max(0.0, played == Play::fold ? gain : -gain);
}

GradedPlay gradePlay(double gain, Play played, const Stakes& stakes) {
  requireNumber(gain, "gain");
  GradedPlay graded;
  graded.best = gain > 0 ? Play::allIn : Play::fold;
  if (gain == 0) graded.best = played;
  graded.loss = lossOf(gain, played);
  graded.lossShare = shareOf(graded.loss, stakes);
  graded.grade = gradeOf(graded.lossShare);
  graded.kind = kindOf(graded.grade, played, stakes.isCall);
  graded.isClose = gradeOf(shareOf(std::abs(gain), stakes)) == Grade::fine;
  return graded;
}

GradedRange gradeRange(const PerHand& gains, const PerHand& frequencies, const Stakes& stakes) {
  GradedRange graded;
  for (int hand = 0; hand < classCount; ++hand) {
    requireNumber(gains[hand], "gains");
    requireProbability(frequencies[hand], "range");
    const double dealt = static_cast<double>(classSize(hand)) / comboCount;
    const double loose = frequencies[hand] * lossOf(gains[hand], Play::allIn);
    const double missed = (1 - frequencies[hand]) * lossOf(gains[hand], Play::fold);
    graded.losses[hand] = loose + missed;
    graded.looseLoss += dealt * loose;
    graded.missedLoss += dealt * missed;
    graded.share += classSize(hand) * frequencies[hand];
  }
  graded.share /= comboCount;
  graded.loss = graded.looseLoss + graded.missedLoss;
  graded.lossShare = shareOf(graded.loss, stakes);
  graded.grade = gradeOf(dealsOfGradedRange * graded.lossShare);
  const Play costlier = graded.looseLoss > graded.missedLoss ? Play::allIn : Play::fold;
  graded.kind = kindOf(graded.grade, costlier, stakes.isCall);
  return graded;
}

}  // namespace icm
