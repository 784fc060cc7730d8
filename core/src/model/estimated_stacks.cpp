// The stacks follow a Weibull distribution of shape 1.5, whose standard deviation is 0.68 of its
// mean. The k-th smallest of n exponential draws is expected at
//
//   t(k) = 1/n + 1/(n - 1) + ... + 1/(n - k + 1)
//
// and the k-th stack is in proportion to t(k)^(2/3). No logarithm adds its tables to the download.
#include <cmath>

#include "icm/big_field.hpp"
#include "icm/limits.hpp"
#include "lists.hpp"
#include "require.hpp"

namespace icm {

std::vector<double> estimateOthers(std::span<const double> stacks, std::size_t playersLeft,
                                   double averageStack) {
  for (const double stack : stacks) {
    requireAmount(stack, "stacks");
  }
  const std::size_t known = playersWithChips(stacks);
  const auto players = static_cast<double>(playersLeft);
  requireBetween(players, 0, limits::players, "playersLeft");
  if (playersLeft < known) fail(Code::too_few_players_left, "playersLeft", {{"players", known}});
  requireAmount(averageStack, "averageStack");
  const double chips = players * averageStack - sumOf(stacks);
  std::vector<double> others(playersLeft - known);
  if (chips <= 0 && !others.empty()) fail(Code::average_too_low, "averageStack");
  auto above = static_cast<double>(others.size());
  double draw = 0;
  for (double& stack : others) {
    draw += 1 / above--;
    stack = std::cbrt(draw * draw);
  }
  return sharesOf(others, sumOf(others) / chips);
}

}  // namespace icm
