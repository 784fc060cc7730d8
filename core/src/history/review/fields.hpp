// The tournament around each hand: its table, and what the caller says of the other tables.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "icm/review.hpp"

namespace icm::review {

/// The field from each hand on at which it changes, with every count of `playersLeft` worked out.
/// It throws unless the hands are of one tournament, and every hand from `from` on has a field.
std::vector<FieldChange> fieldsOf(const ReviewInput& input, Notices& notices);

const OtherTables& fieldAt(std::span<const FieldChange> fields, std::size_t index);

double bountyShareOf(const ReviewInput& input);

/// Those who have a seat but were not dealt in count among the other players.
Tournament tournamentOf(const ReviewInput& input, const PlayedHand& hand, const OtherTables& field,
                        double bountyShare, Notices& notices);

}  // namespace icm::review
