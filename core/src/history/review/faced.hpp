// The hero's decision in a played hand, in the terms that a spot has for it.
#pragma once

#include "history/review/turns.hpp"

namespace icm::review {

FacedBets facedIn(const PlayedHand& hand, const Turns& turns);

}  // namespace icm::review
