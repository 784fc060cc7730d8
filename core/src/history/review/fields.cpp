#include "history/review/fields.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "icm/amounts.hpp"
#include "icm/estimates.hpp"
#include "icm/limits.hpp"
#include "lists.hpp"
#include "require.hpp"

namespace icm::review {
namespace {

/// The hands from `first` to before `end`, which one field is given for.
struct Stage {
  std::size_t first = 0;
  std::size_t end = 0;
};

bool isGiven(const OtherTables& field) {
  return field.others || field.otherStacks || field.playersLeft;
}

std::vector<double> stacksOf(const OtherTables& field) {
  if (field.otherStacks) return *field.otherStacks;
  if (field.otherChips > 0) need(field.others, "others");
  if (field.others > 0U) need(field.otherChips, "otherChips");
  return fillField({}, field.others.value_or(0), field.otherChips.value_or(0));
}

std::size_t seatedAt(const PlayedHand& hand) {
  return hand.stacks.size() + hand.waiting.size();
}

double chipsAt(const PlayedHand& hand) {
  double chips = sumOf(hand.stacks);
  for (const WaitingPlayer& player : hand.waiting) {
    chips += player.stack;
  }
  return chips;
}

bool areSameChips(double one, double other) {
  return std::abs(one - other) <= 1e-9 * one;
}

/// The lowest place that a hand prints, which is how many were left as it began; 0 for none.
std::size_t lowestPlaceIn(const PlayedHand& hand) {
  std::size_t lowest = 0;
  for (const std::optional<std::size_t>& place : hand.places) {
    lowest = std::max(lowest, place.value_or(0));
  }
  return lowest;
}

/// The number of the first hand whose table has other chips than the one before, or 0.
std::size_t firstChangeOfChips(const ReviewInput& input, Stage stage) {
  for (std::size_t index = stage.first + 1; index < stage.end; ++index) {
    if (!areSameChips(chipsAt(input.hands[index - 1]), chipsAt(input.hands[index]))) {
      return index + 1;
    }
  }
  return 0;
}

void requireOneTable(const ReviewInput& input, Stage stage, const char* field) {
  if (const std::size_t number = firstChangeOfChips(input, stage)) {
    fail(Code::table_chips_change, field, {{"number", number}});
  }
  for (std::size_t index = stage.first; index < stage.end; ++index) {
    const std::size_t place = lowestPlaceIn(input.hands[index]);
    if (place <= seatedAt(input.hands[index])) continue;
    fail(Code::place_beyond_table, field, {{"number", index + 1}, {"place", place}});
  }
}

void requireSeatForEachPrize(const ReviewInput& input, Stage stage) {
  std::size_t seats = 0;
  for (std::size_t index = stage.first; index < stage.end; ++index) {
    seats = std::max({seats, input.hands[index].tableSize, seatedAt(input.hands[index])});
  }
  std::size_t paid = input.payouts.size();
  while (paid > 0 && input.payouts[paid - 1] == 0) {
    --paid;
  }
  if (paid > seats)
    fail(Code::more_places_than_seats, "others", {{"value", paid}, {"seats", seats}});
}

void checkField(const ReviewInput& input, const OtherTables& field, Stage stage, Notices& notices) {
  const bool isEmpty = stacksOf(field).empty();
  stage.first = std::max(stage.first, input.from);
  if (stage.first >= stage.end || !isEmpty) return;
  if (!isGiven(field)) {
    requireOneTable(input, stage, "others");
    requireSeatForEachPrize(input, stage);
  } else if (const std::size_t number = firstChangeOfChips(input, stage)) {
    // Rebuys and add-ons bring chips to a table that is the whole field.
    notify(notices, Code::rebuy_assumed, "others", {{"number", number}});
  }
}

/// The other tables have the chips that this one has not, and its mean head.
OtherTables othersBeside(const PlayedHand& hand, std::size_t number, std::size_t left,
                         double chipsInPlay) {
  const double chips = chipsInPlay - chipsAt(hand);
  if (chips <= 0) fail(Code::no_chips_for_others, "startingStack", {{"number", number}});
  if (left <= seatedAt(hand))
    fail(Code::no_players_for_others, "playersLeft", {{"number", number}});
  const std::size_t others = left - seatedAt(hand);
  OtherTables field{.others = others, .otherChips = chips};
  if (!hand.bounties.empty()) field.otherBounties = meanBounty(hand.bounties, others).total;
  return field;
}

/// The count falls as players bust at this table, and follows any finishing place that is printed.
void addCountedFields(const ReviewInput& input, Stage stage, std::size_t left,
                      std::vector<FieldChange>& fields) {
  if (stage.first >= stage.end) return;
  requireBetween(static_cast<double>(left), 0, limits::players, "playersLeft");
  const std::size_t seated = seatedAt(input.hands[stage.first]);
  if (left < seated) {
    fail(Code::fewer_left_than_seated, "playersLeft",
         {{"number", stage.first + 1}, {"seats", seated}});
  }
  if (left == seated) {
    requireOneTable(input, stage, "playersLeft");
    fields.push_back({stage.first, {.others = 0}});
    return;
  }
  const auto entrants = static_cast<double>(need(input.entrants, "entrants"));
  const double startingStack = need(input.startingStack, "startingStack");
  requirePositive(startingStack, "startingStack");
  const double chipsInPlay = entrants * startingStack;
  for (std::size_t index = stage.first; index < stage.end; ++index) {
    const PlayedHand& hand = input.hands[index];
    const bool isLater = index > stage.first;
    if (isLater && lowestPlaceIn(hand) > 0) left = lowestPlaceIn(hand);
    const bool isFinalTable = isLater && areSameChips(chipsInPlay, chipsAt(hand));
    fields.push_back({index, isFinalTable ? OtherTables{.others = 0}
                                          : othersBeside(hand, index + 1, left, chipsInPlay)});
    left -= std::min(left, hand.knockouts.size());
  }
}

}  // namespace

std::vector<FieldChange> fieldsOf(const ReviewInput& input, Notices& notices) {
  const std::vector<PlayedHand>& hands = input.hands;
  for (const PlayedHand& hand : hands) {
    if (hand.site == hands[0].site && hand.tournament == hands[0].tournament) continue;
    fail(Code::several_tournaments, "hands");
  }
  const double last = std::max(static_cast<double>(hands.size()) - 1, 0.0);
  requireBetween(static_cast<double>(input.from), 0, last, "from");

  // The hands before a first count are not reviewed, and have no field.
  std::vector<FieldChange> fields(1);
  const auto add = [&](const OtherTables& field, Stage stage) {
    if (!field.playersLeft) {
      checkField(input, field, stage, notices);
      fields.push_back({stage.first, field});
      return;
    }
    if (field.others || field.otherChips || field.otherStacks || field.otherBounties) {
      fail(Code::field_given_twice, "playersLeft");
    }
    if (&field == &input.field) stage.first = input.from;
    addCountedFields(input, stage, *field.playersLeft, fields);
  };
  const OtherTables* field = &input.field;
  std::size_t first = 0;
  for (const FieldChange& change : input.changes) {
    requireBetween(static_cast<double>(change.from), static_cast<double>(first), last, "from");
    if (!isGiven(change.field)) fail(Code::missing_input, "others");
    add(*field, {first, change.from});
    field = &change.field;
    first = change.from;
  }
  add(*field, {first, hands.size()});
  return fields;
}

const OtherTables& fieldAt(std::span<const FieldChange> fields, std::size_t index) {
  return std::prev(std::ranges::upper_bound(fields, index, {}, &FieldChange::from))->field;
}

double bountyShareOf(const ReviewInput& input) {
  Tournament tournament{.bountyShare = input.bountyShare};
  for (const PlayedHand& hand : input.hands) {
    if (!tournament.bountyShare) tournament.bountyShare = hand.bountyShare;
  }
  return icm::bountyShareOf(tournament);
}

Tournament tournamentOf(const ReviewInput& input, const PlayedHand& hand, const OtherTables& field,
                        double bountyShare, Notices& notices) {
  Tournament tournament = hand.inputs;
  tournament.stacks = hand.stacks;
  tournament.payouts = input.payouts;
  tournament.otherStacks = stacksOf(field);
  tournament.bounties = hand.bounties;
  tournament.bountyShare = bountyShare;
  const std::optional<double> head = hand.bounties.empty() ? input.bounty : std::nullopt;
  if (head) tournament.bounties.assign(hand.stacks.size(), *head);
  const auto others = static_cast<double>(tournament.otherStacks.size());
  if (others > 0 && !field.otherBounties && !input.bounty && sumOf(hand.bounties) > 0) {
    notify(notices, Code::other_heads_left_out, "otherBounties");
  }
  double heads = field.otherBounties.value_or(input.bounty.value_or(0) * others);
  for (const WaitingPlayer& player : hand.waiting) {
    tournament.otherStacks.push_back(player.stack);
    heads += head.value_or(player.bounty);
  }
  tournament.otherBounties = heads;
  return tournament;
}

}  // namespace icm::review
