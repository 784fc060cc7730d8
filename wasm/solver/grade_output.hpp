#pragma once

#include <initializer_list>

#include "icm/grade.hpp"
#include "support/output.hpp"

namespace icm::wasm {

/// `names` are in the order of the enum.
template <class Enum>
Output named(Enum value, std::initializer_list<const char*> names) {
  return names.begin()[static_cast<std::size_t>(value)];
}

template <class Value, class Convert>
Output orNull(const std::optional<Value>& value, Convert convert) {
  return value ? convert(*value) : Output::null();
}

inline Output playOutput(Play play) {
  return named(play, {"all-in", "fold", "other"});
}

inline Output kindOutput(PlayMistakeKind kind) {
  return named(kind, {"missed-shove", "loose-shove", "missed-call", "loose-call"});
}

inline Output gradeOutput(Grade grade) {
  return named(grade, {"fine", "slight", "mistake", "blunder"});
}

}  // namespace icm::wasm
