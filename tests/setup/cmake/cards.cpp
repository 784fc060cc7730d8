#include <icm/cards.hpp>
#include <icm/evaluator.hpp>
#include <icm/hand_equity.hpp>
#include <icm/range.hpp>
#include <vector>

#include "check.hpp"

namespace {

constexpr icm::Card aceOfSpades = icm::cardOf(12, 3);
constexpr icm::Combo aceKing{aceOfSpades, icm::cardOf(11, 3)};

static_assert(icm::rankCount * icm::suitCount == icm::cardCount && icm::cardCount == 52);
static_assert(icm::comboCount == 1326 && icm::classCount == 169);
static_assert(icm::rankLetters[icm::rankOf(aceKing.low)] == 'K');
static_assert(icm::suitLetters[icm::suitOf(aceKing.high)] == 's');
// A card is 4 × rank + suit, and the last of the C(52, 2) combos is that of the two highest cards.
static_assert(icm::lowestOf(icm::setOf(aceKing)) == 47 && icm::lowestOf(icm::fullDeck) == 0);
static_assert(icm::setOf(aceOfSpades) == icm::CardSet{1} << 51);
static_assert(icm::comboIndex(50, 51) == 1325 && icm::comboIndex({.high = 1, .low = 0}) == 0);
static_assert(icm::classOf(aceKing) == 1 && icm::classOf(12, 11, false) == 13);
static_assert(icm::classSize(0) == 6);

void useNames() {
  CHECK(icm::cardName(aceOfSpades) == "As" && icm::comboName(icm::allCombos()[0]) == "2d2c");
  CHECK(icm::className(1) == "AKs" && icm::classNamed("AKo", "hand") == 13);
  CHECK(icm::combosOfClass(13).size() == 12);
  CHECK(icm::parseCards("As Ks") == std::vector{aceKing.high, aceKing.low});
  CHECK(refuses(icm::Code::not_a_card, [] { icm::parseCards("Ax", "board"); }));
}

void useRanges() {
  const icm::ParsedRange parsed = icm::parseRange("QQ+,AKs:0.5");
  const icm::Range& range = parsed.range;
  CHECK(parsed.notices.empty() && range.weights.at(icm::comboIndex(aceKing)) == 0.5);
  CHECK(icm::combosIn(range) == 20 && icm::formatRange(range) == "QQ+,AKs:0.5");
  const icm::PerHand frequencies = icm::frequenciesOf(range);
  CHECK(frequencies[1] == 0.5 && icm::rangeOf(frequencies) == range);
  CHECK(icm::onlyComboOf(icm::parseRange("KsAs", "hand").range)->high == aceOfSpades);
  CHECK(!icm::onlyComboOf({}));
}

void useEvaluator() {
  const icm::Evaluator& evaluator = icm::Evaluator::shared();
  icm::CardSet cards = 0;
  for (const icm::Card card : icm::parseCards("Qs Js 2d"))
    cards |= icm::setOf(card);
  icm::Hand hand = icm::Hand() + icm::Hand::of(cards) + icm::Hand(aceKing);
  CHECK(icm::categoryOf(evaluator.strength(hand)) == icm::Category::highCard);
  hand += icm::Hand(icm::cardOf(8, 3));
  const icm::Strength royal = evaluator.strength(hand);
  CHECK(icm::categoryOf(royal) == icm::Category::straightFlush);
  CHECK(hand.flushRanks() == hand.ranksIn(3) && evaluator.flushStrength(0x1f00) == royal);
  const icm::RankKey key = hand.rankKey();
  CHECK(icm::categoryOf(evaluator.rankStrength(key)) == icm::Category::straight);
  static_assert(icm::rankKeys[7] == 1 << icm::lowKeyBits);
}

void useShowdowns() {
  // Of the 44 rivers, the nine hearts win.
  const icm::Matchup draw{{"9h8h", "KsJd"}, "Kh7h2c3d", ""};
  const icm::HandEquity result = icm::handEquity(draw)->finish();
  const icm::PlayerEquity& drawing = result.players.at(0);
  CHECK(near(drawing.win, 9.0 / 44) && drawing.tie == 0 && near(drawing.equity, 9.0 / 44));
  CHECK(result.exact && result.boards == 44 && result.notices.empty());
  CHECK(result.samples == 0 && drawing.standardError == 0);
  // C(48, 5)
  CHECK(icm::handEquity({{"AA", "KK"}})->finish().boards == 1712304);

  const icm::Outs outs = icm::outs({.hands = draw.hands, .board = draw.board, .deadCards = "Ah"});
  const icm::PlayerOuts& behind = outs.players.at(0);
  CHECK(outs.unseen == 43 && !behind.ahead && !behind.tied && draw.deadCards.empty());
  // The dead ace is one of the nine hearts. Three nines and three eights pair the hand, and lose.
  CHECK(behind.outs.size() == 8 && behind.ties.empty() && behind.falseOuts.size() == 6);
}

}  // namespace

void useCards() {
  useNames();
  useRanges();
  useEvaluator();
  useShowdowns();
}
