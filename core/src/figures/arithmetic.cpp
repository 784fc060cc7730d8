// With a and b known to within da and db:
//
//   a + b and a - b   are within   da + db
//   a * b                          |a| db + |b| da + da db
//   a / b                          (da + |a / b| db) / (|b| - db)
//
// Each of a and b is also a rounded number, which adds to its own bound.
#include "icm/arithmetic.hpp"

#include <cmath>

#include "icm/limits.hpp"
#include "numbers.hpp"
#include "require.hpp"

namespace icm {
namespace {

bool isAmount(Unit unit) {
  return unit == Unit::prize || unit == Unit::chips;
}

bool isPlain(Unit unit) {
  return unit == Unit::ratio || unit == Unit::count;
}

Unit unitAfter(Unit left, Operation operation, Unit right) {
  if (operation == Operation::divide) {
    const bool keepsUnit =
        isAmount(left) ? !isAmount(right) : left == Unit::chance && isPlain(right);
    return keepsUnit ? left : Unit::ratio;
  }
  if (operation == Operation::multiply && (isAmount(left) || isAmount(right))) {
    if (isAmount(left) && isAmount(right)) return Unit::ratio;
    return isAmount(left) ? left : right;
  }
  if (isPlain(left) && isPlain(right)) return Unit::ratio;
  if (isPlain(left)) return right;
  return isPlain(right) || left == right ? left : Unit::ratio;
}

double boundOf(const Figure& figure) {
  requireAmount(figure.errorBound, "errorBound");
  return figure.errorBound + roundingNoise * std::abs(*figure.value);
}

}  // namespace

Figure combineFigures(const Figure& left, Operation operation, const Figure& right) {
  Figure result;
  result.unit = unitAfter(left.unit, operation, right.unit);
  if (!left.value || !right.value) return result;
  const double a = *left.value;
  const double b = *right.value;
  const double da = boundOf(left);
  const double db = boundOf(right);
  if (operation == Operation::multiply) {
    result.value = a * b;
    result.errorBound = std::abs(a) * db + std::abs(b) * da + da * db;
  } else if (operation != Operation::divide) {
    result.errorBound = da + db;
    result.value = withoutNoise(operation == Operation::add ? a + b : a - b, result.errorBound);
  } else if (b != 0 && canDivideBy(b, db)) {
    result.value = a / b;
    result.errorBound = (da + std::abs(a / b) * db) / (std::abs(b) - db);
  } else {
    notify(result.notices, Code::no_divisor, "right");
    return result;
  }
  if (!(std::abs(*result.value) <= limits::amount)) fail(Code::result_too_large, "operator");
  return result;
}

}  // namespace icm
