#include <algorithm>
#include <cmath>

#include "solver/algebra.hpp"
#include "solver/mending.hpp"
#include "solver/ranges.hpp"
#include "solver/regrets.hpp"

namespace icm::solver {
namespace {

constexpr float growing = 1.25F;
constexpr float shrinking = 0.5F;
constexpr float leastStep = 1e-5F;
/// Ranges that are still moving after this many rounds are chasing each other in circles. Answering
/// the gains as they are about to be ends that, but would overshoot in the first, long steps.
constexpr std::size_t roundsBeforePredicting = 24;
constexpr float predictedRounds = 1.5F;
/// Circles that outlast even that are cut short: now and then, play goes on from their middle with
/// shorter steps.
constexpr std::size_t roundsBeforeAveraging = 150;
constexpr std::size_t roundsPerAverage = 50;
constexpr float cooling = 0.7F;
constexpr float leastLongestStep = 0.002F;

float lossOfHand(float frequency, float gain) {
  return gain > 0 ? (1 - frequency) * gain : -frequency * gain;
}

}  // namespace

float worstLossOf(const Row& frequencies, const Row& gains) {
  float worst = 0;
  for (std::size_t hand = 0; hand < hands; ++hand) {
    worst = std::max(worst, lossOfHand(frequencies[hand], gains[hand]));
  }
  return worst;
}

bool Nudges::apply(Row& frequencies, const Row& gains, float allowed) {
  const float ahead = ++rounds_ > roundsBeforePredicting ? predictedRounds : 0;
  bool hasMoved = false;
  for (std::size_t hand = 0; hand < hands; ++hand) {
    const float gain = gains[hand] + ahead * (gains[hand] - gains_[hand]);
    float& frequency = frequencies[hand];
    if (lossOfHand(frequency, gain) <= allowed) continue;
    float& step = steps_[hand];
    const float factor = (step > 0) == (gain > 0) ? growing : shrinking;
    const float size =
        step == 0 ? longestStep_ : std::clamp(factor * std::abs(step), leastStep, longestStep_);
    step = std::copysign(size, gain);
    frequency = std::clamp(frequency + step, 0.0F, 1.0F);
    hasMoved = true;
  }
  gains_ = gains;
  if (rounds_ <= roundsBeforeAveraging) return hasMoved;
  addScaled(sum_, 1, frequencies);
  if (rounds_ % roundsPerAverage != 0) return hasMoved;
  for (std::size_t hand = 0; hand < hands; ++hand) {
    frequencies[hand] = sum_[hand] / roundsPerAverage;
  }
  sum_ = {};
  longestStep_ = std::max(cooling * longestStep_, leastLongestStep);
  return true;
}

Mender::Mender(const Tree& tree, Strategy& strategy)
    : tree_(tree),
      strategy_(strategy),
      nudges_(tree.size()),
      likelihoods_(tree.size()),
      candidates_(tree.size()),
      advantages_(tree.size()) {}

void Mender::prepare(const Values& values, float allowed) {
  allowed_ = allowed;
  for (std::size_t line = 1; line < tree_.size(); ++line) {
    likelihoods_[line] = values.lines[line].likelihood;
    advantages_[line] = values.lines[line].advantage;
    candidates_[line] = candidatesOf(strategy_[line], advantages_[line]);
  }
}

const Row& Mender::candidates(std::size_t line) const {
  return candidates_[line];
}

void Mender::learn(std::size_t line, const Row& advantage) {
  if (tree_[line].choice != Choice::free) return;
  for (std::size_t hand = 0; hand < hands; ++hand) {
    if (candidates_[line][hand] != 0) advantages_[line][hand] = advantage[hand];
  }
  nudges_[line].apply(strategy_[line], givenTheHand(advantages_[line], likelihoods_[line]),
                      allowed_);
}

}  // namespace icm::solver
