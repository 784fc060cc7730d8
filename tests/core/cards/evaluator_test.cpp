#include "icm/evaluator.hpp"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <vector>

#include "random.hpp"

using namespace icm;

namespace {

using Counts = std::vector<std::int64_t>;

/// Counts by strength every way to add `Left` cards under `end` to `hand`.
template <int Left>
[[gnu::no_sanitize("address", "undefined")]] void countHands(const Evaluator& evaluator,
                                                             const Hand* deck, int end, Hand hand,
                                                             std::int64_t* counts) {
  for (int card = Left - 1; card < end; ++card) {
    if constexpr (Left == 1) {
      ++counts[evaluator.strength(hand + deck[card])];
    } else {
      countHands<Left - 1>(evaluator, deck, card, hand + deck[card], counts);
    }
  }
}

template <int Size>
void checkEveryHand(const Counts& handsByCategory, const Counts& strengthsByCategory) {
  std::array<Hand, cardCount> deck;
  for (Card card = 0; card < cardCount; ++card) {
    deck[card] = Hand(card);
  }
  Counts counts(1 << 16);
  countHands<Size>(Evaluator::shared(), deck.data(), cardCount, Hand(), counts.data());
  Counts hands(9);
  Counts strengths(9);
  for (std::size_t strength = 0; strength < counts.size(); ++strength) {
    if (counts[strength] == 0) continue;
    const auto category = static_cast<std::size_t>(categoryOf(static_cast<Strength>(strength)));
    hands.at(category) += counts[strength];
    ++strengths.at(category);
  }
  CHECK(hands == handsByCategory);
  CHECK(strengths == strengthsByCategory);
}

/// Five cards by the rule book: the category, then the ranks by how often they appear.
std::vector<int> byTheRules(const std::vector<Card>& five) {
  std::array<int, rankCount> copies{};
  bool flush = true;
  for (const Card card : five) {
    ++copies[rankOf(card)];
    flush = flush && suitOf(card) == suitOf(five[0]);
  }
  std::vector<int> ranks;
  for (int count = 4; count > 0; --count) {
    for (int rank = rankCount - 1; rank >= 0; --rank) {
      if (copies[rank] == count) ranks.push_back(rank);
    }
  }
  if (ranks == std::vector{12, 3, 2, 1, 0}) ranks = {3, 2, 1, 0, -1};
  const bool straight = ranks.size() == 5 && ranks[0] - ranks[4] == 4;
  const int most = copies[ranks[0]];
  Category category = Category::highCard;
  if (ranks.size() == 4) category = Category::pair;
  if (ranks.size() == 3) category = most == 3 ? Category::trips : Category::twoPair;
  if (ranks.size() == 2) category = most == 4 ? Category::quads : Category::fullHouse;
  if (straight) category = Category::straight;
  if (flush) category = straight ? Category::straightFlush : Category::flush;
  ranks.insert(ranks.begin(), static_cast<int>(category));
  return ranks;
}

}  // namespace

// The usual counts of poker hands and of their distinct strengths, from high card up. A separate
// evaluator gives the same for seven cards and for five.
TEST_CASE("all 133,784,560 hands of seven cards fall into the known categories") {
  checkEveryHand<7>({23'294'460, 58'627'800, 31'433'400, 6'461'620, 6'180'020, 4'047'644, 3'473'184,
                     224'848, 41'584},
                    {407, 1470, 763, 575, 10, 1277, 156, 156, 10});
}

TEST_CASE("all 2,598,960 hands of five cards fall into the known categories") {
  checkEveryHand<5>({1'302'540, 1'098'240, 123'552, 54'912, 10'200, 5108, 3744, 624, 40},
                    {1277, 2860, 858, 858, 10, 1277, 156, 156, 10});
}

TEST_CASE("five-card hands stand in the order of the rule book") {
  std::map<std::vector<int>, Strength> strengths;
  for (int digits = 0; digits < 13 * 13 * 13 * 13 * 13; ++digits) {
    const std::array ranks{digits % 13, digits / 13 % 13, digits / 169 % 13, digits / 2197 % 13,
                           digits / 28561};
    if (!std::ranges::is_sorted(ranks) || ranks[0] == ranks[4]) continue;
    for (const int suitStep : {0, 1}) {
      std::vector<Card> five;
      CardSet cards = 0;
      for (int index = 0; index < 5; ++index) {
        five.push_back(cardOf(ranks[index], index * suitStep % suitCount));
        cards |= setOf(five.back());
      }
      if (std::popcount(cards) < 5) continue;
      strengths[byTheRules(five)] = Evaluator::shared().strength(Hand::of(cards));
    }
  }
  // From straight flush to high card: 10 + 156 + 156 + 1277 + 10 + 858 + 858 + 2860 + 1277.
  REQUIRE(strengths.size() == 7462);
  const auto outOfOrder = [](const auto& weaker, const auto& stronger) {
    return weaker.second >= stronger.second;
  };
  CHECK(std::ranges::adjacent_find(strengths, outOfOrder) == strengths.end());
}

TEST_CASE("six or seven cards are as strong as their best five") {
  const Evaluator& evaluator = Evaluator::shared();
  Random random(1);
  int wrong = 0;
  for (int trial = 0; trial < 100'000; ++trial) {
    // A short deck makes the rare categories common.
    const std::uint32_t deckSize = 12 + random.below(41);
    CardSet cards = 0;
    while (std::popcount(cards) < 6 + trial % 2) {
      cards |= setOf(static_cast<Card>((48 + random.below(deckSize)) % cardCount));
    }
    Strength best = 0;
    for (CardSet five = cards; five != 0; five = (five - 1) & cards) {
      if (std::popcount(five) == 5) best = std::max(best, evaluator.strength(Hand::of(five)));
    }
    wrong += evaluator.strength(Hand::of(cards)) != best;
  }
  CHECK(wrong == 0);
}

TEST_CASE("the 169 classes share out the 1,326 combos, in the order of the grid") {
  CHECK(className(0) == "AA");
  CHECK(className(1) == "AKs");
  CHECK(className(13) == "AKo");
  CHECK(className(168) == "22");
  std::vector<int> seen(comboCount);
  for (int handClass = 0; handClass < classCount; ++handClass) {
    const std::vector<Combo> combos = combosOfClass(handClass);
    CHECK(std::ssize(combos) == classSize(handClass));
    for (const Combo combo : combos) {
      ++seen.at(comboIndex(combo));
    }
  }
  CHECK(seen == std::vector(comboCount, 1));
  CHECK(comboName(combosOfClass(1).back()) == "AsKs");
}
