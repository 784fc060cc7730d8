// Arithmetic on figures, for an author's own formulas.
#pragma once

#include <cstdint>

#include "icm/figure.hpp"

namespace icm {

enum class Operation : std::uint8_t { add, subtract, multiply, divide };

/// Reads each figure's value, unit and error bound, and gives the same three of the result. That is
/// undefined if either figure is, or if the divisor cannot be told from zero. A plain number is a
/// count, and a result that has none of the figures' units is a ratio.
Figure combineFigures(const Figure& left, Operation operation, const Figure& right);

}  // namespace icm
