#include "solver/review_input.hpp"

#include "icm/range.hpp"
#include "support/spot.hpp"

namespace icm::wasm {
namespace {

std::vector<Card> cardsOf(const std::string& text, const char* field) {
  return text.empty() ? std::vector<Card>() : parseCards(text, field);
}

std::vector<Action> readActions(const Input& hand) {
  const std::vector<std::size_t> rows = hand.wholes("actions");
  const std::vector<double> totals = hand.numbers("to");
  std::vector<Action> actions;
  for (std::size_t at = 0; at < totals.size(); ++at) {
    const std::size_t* row = &rows[4 * at];
    actions.push_back({row[0], static_cast<Street>(row[1]), static_cast<ActionKind>(row[2]), 0,
                       totals[at], row[3] == 1});
  }
  return actions;
}

void readResult(const Input& input, PlayedHand& hand) {
  for (const std::string& cards : input.texts("shown")) {
    hand.shown.push_back(cardsOf(cards, "shown"));
  }
  hand.board = cardsOf(input.text("board"), "board");
  hand.winners = input.wholes("winners");
  hand.stacksAfter = input.numbers("stacksAfter");
  for (const Input& knockout : input.objects("knockouts")) {
    hand.knockouts.push_back({knockout.whole("seat"), knockout.wholes("by")});
  }
  for (const std::size_t place : input.wholes("places")) {
    hand.places.emplace_back(place);
  }
}

PlayedHand readPlayedHand(const Input& input) {
  PlayedHand hand;
  hand.site = input.text("site");
  hand.tournament = input.text("tournament");
  hand.tableSize = input.whole("tableSize");
  hand.stacks = input.numbers("stacks");
  hand.bounties = input.numbers("bounties");
  if (input.flag("hasInputs")) hand.inputs = readAnyTournament(input);
  for (const Input& player : input.objects("waiting")) {
    hand.waiting.push_back(
        {{}, player.number("stack"), player.optionalNumber("bounty").value_or(0)});
  }
  hand.smallBlind = input.number("smallBlind");
  hand.bigBlind = input.number("bigBlind");
  hand.ante = input.optionalNumber("ante").value_or(0);
  hand.bigBlindAnte = input.optionalNumber("bigBlindAnte").value_or(0);
  if (input.flag("hasBountyShare")) hand.bountyShare = input.number("bountyShare");
  if (input.flag("hasHero")) hand.hero = input.whole("hero");
  hand.cards = cardsOf(input.text("cards"), "cards");
  hand.actions = readActions(input);
  readResult(input, hand);
  return hand;
}

OtherTables readField(const Input& input) {
  OtherTables field{input.optionalWhole("others"), input.optionalNumber("otherChips")};
  if (input.has("otherStacks")) field.otherStacks = input.numbers("otherStacks");
  field.otherBounties = input.optionalNumber("otherBounties");
  field.playersLeft = input.optionalWhole("playersLeft");
  return field;
}

}  // namespace

ReviewInput readReviewInput(const Input& input) {
  ReviewInput review;
  for (const Input& hand : input.objects("hands")) {
    review.hands.push_back(readPlayedHand(hand));
  }
  review.payouts = input.optionalNumbers("payouts");
  review.field = readField(input);
  if (input.has("changes")) {
    for (const Input& change : input.objects("changes")) {
      review.changes.push_back({change.whole("from"), readField(change)});
    }
  }
  review.from = input.optionalWhole("from").value_or(0);
  review.bountyShare = input.optionalNumber("bountyShare");
  review.bounty = input.optionalNumber("bounty");
  review.maxBigBlinds = input.optionalNumber("maxBigBlinds").value_or(review.maxBigBlinds);
  review.entrants = input.optionalWhole("entrants");
  review.startingStack = input.optionalNumber("startingStack");
  return review;
}

}  // namespace icm::wasm
