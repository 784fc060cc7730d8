#include "icm/hand_equity.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <numeric>

#include "cards/hand_ranking.hpp"
#include "cards/sampler.hpp"
#include "icm/evaluator.hpp"
#include "icm/range.hpp"
#include "random.hpp"

using namespace icm;
using Catch::Matchers::WithinAbs;

namespace {

/// The definition of equity: every deal, every board, one showdown at a time.
class BruteForce {
 public:
  explicit BruteForce(const Matchup& matchup) : players(matchup.hands.size()) {
    for (const std::string& hand : matchup.hands) {
      ranges_.push_back(parseRange(hand).range);
    }
    CardSet board = 0;
    for (const Card card : parseCards(matchup.board)) {
      board |= setOf(card);
    }
    CardSet taken = board;
    for (const Card card : parseCards(matchup.deadCards)) {
      taken |= setOf(card);
    }
    dealHands(board, taken, 1);
  }

  /// Not yet divided by `total`.
  std::vector<PlayerEquity> players;
  double total = 0;

 private:
  void dealHands(CardSet board, CardSet taken, double weight) {
    if (hands_.size() == ranges_.size()) {
      dealBoard(Hand::of(board), 5 - std::popcount(board), fullDeck & ~taken, weight);
      return;
    }
    const Range& range = ranges_[hands_.size()];
    for (const Combo combo : allCombos()) {
      const double own = range.weights[comboIndex(combo)];
      if (own == 0 || (setOf(combo) & taken) != 0) continue;
      hands_.emplace_back(combo);
      dealHands(board, taken | setOf(combo), weight * own);
      hands_.pop_back();
    }
  }

  void dealBoard(Hand board, int toCome, CardSet deck, double weight) {
    if (toCome == 0) showDown(board, weight);
    for (; toCome > 0 && deck != 0; deck &= deck - 1) {
      dealBoard(board + Hand(lowestOf(deck)), toCome - 1, deck & (deck - 1), weight);
    }
  }

  void showDown(Hand board, double weight) {
    std::array<Strength, 10> strengths{};
    for (std::size_t player = 0; player < hands_.size(); ++player) {
      strengths[player] = Evaluator::shared().strength(board + hands_[player]);
    }
    const Strength best = std::ranges::max(strengths);
    const auto winners = static_cast<double>(std::ranges::count(strengths, best));
    for (std::size_t player = 0; player < hands_.size(); ++player) {
      if (strengths[player] != best) continue;
      (winners == 1 ? players[player].win : players[player].tie) += weight;
      players[player].equity += weight / winners;
    }
    total += weight;
  }

  std::vector<Range> ranges_;
  std::vector<Hand> hands_;
};

void checkAgainstBruteForce(const Matchup& matchup) {
  CAPTURE(matchup.hands, matchup.board, matchup.deadCards);
  const BruteForce expected(matchup);
  if (expected.total == 0) {
    CHECK_THROWS_AS(handEquity(matchup)->finish(), Error);
    return;
  }
  const HandEquity result = handEquity(matchup)->finish();
  REQUIRE(result.exact);
  for (std::size_t player = 0; player < result.players.size(); ++player) {
    const PlayerEquity& sums = expected.players[player];
    CHECK_THAT(result.players[player].win, WithinAbs(sums.win / expected.total, 1e-11));
    CHECK_THAT(result.players[player].tie, WithinAbs(sums.tie / expected.total, 1e-11));
    CHECK_THAT(result.players[player].equity, WithinAbs(sums.equity / expected.total, 1e-11));
  }
}

/// Most of the deck is dead, which keeps brute force quick and makes ranges block each other.
/// The live cards lean to one suit, or to a run of ranks, for flushes, straights and quads.
Matchup randomMatchup(Random& random) {
  const std::uint32_t players = 2 + random.below(random.below(2) == 0 ? 2 : 9);
  const std::uint32_t boardCards = random.below(6);
  const std::uint32_t lean = random.below(3);
  std::vector<std::pair<double, Card>> deck;
  for (Card card = 0; card < cardCount; ++card) {
    const bool isFavoured = lean == 0 ? suitOf(card) == 1 : lean == 1 && rankOf(card) < 6;
    deck.emplace_back(random.fraction() * (isFavoured ? 0.2 : 1), card);
  }
  std::ranges::sort(deck);
  const std::uint32_t live = 2 * players + 5 + random.below(9);
  Matchup matchup;
  for (std::uint32_t index = 0; index < cardCount; ++index) {
    if (index >= live) matchup.deadCards += cardName(deck[index].second);
    if (index < live) std::swap(deck[index], deck[random.below(index + 1)]);
  }
  for (std::uint32_t index = 0; index < boardCards; ++index) {
    matchup.board += cardName(deck[live - 1 - index].second);
  }
  for (std::size_t player = 0; player < players; ++player) {
    std::string hand = cardName(deck[2 * player].second) + cardName(deck[2 * player + 1].second);
    for (std::uint32_t more = random.below(players < 4 ? 8 : 3); more > 0; --more) {
      const std::uint32_t first = random.below(live);
      const std::uint32_t second = (first + 1 + random.below(live - 1)) % live;
      hand += "," + cardName(deck[first].second) + cardName(deck[second].second) + "@" +
              std::to_string(1 + random.below(100));
    }
    matchup.hands.push_back(hand);
  }
  return matchup;
}

HandEquity sampleBriefly(const Matchup& matchup) {
  const cards::Lineup lineup = cards::lineupOf(matchup);
  cards::Sampler sampler(lineup);
  for (int slice = 0; slice < 40; ++slice) {
    sampler.step();
  }
  return sampler.result();
}

void checkSampling(const Matchup& matchup, const std::vector<double>& equities) {
  CAPTURE(matchup.hands);
  const HandEquity sampled = sampleBriefly(matchup);
  for (std::size_t player = 0; player < equities.size(); ++player) {
    const PlayerEquity& estimate = sampled.players[player];
    CHECK(estimate.standardError < 0.01);
    CHECK_THAT(estimate.equity, WithinAbs(equities[player], 4 * estimate.standardError));
  }
}

}  // namespace

TEST_CASE("equity is what playing out every deal and board gives") {
  Random random(7);
  for (int trial = 0; trial < 300; ++trial) {
    checkAgainstBruteForce(randomMatchup(random));
  }
}

TEST_CASE("two wide ranges, with a weight for each combo, give what brute force gives") {
  Random random(8);
  for (int trial = 0; trial < 40;) {
    Matchup matchup = randomMatchup(random);
    const std::size_t live = cardCount - parseCards(matchup.deadCards).size();
    if (live < 12 || live > 15) continue;
    ++trial;
    matchup.hands.clear();
    for (int player = 0; player < 2; ++player) {
      Range range;
      for (double& weight : range.weights) {
        weight = random.below(8) / 7.0;
      }
      matchup.hands.push_back(formatRange(range));
    }
    checkAgainstBruteForce(matchup);
  }
}

TEST_CASE("whole classes share their work and still give what brute force gives") {
  checkAgainstBruteForce({{"AA:0.3,AKs,76s", "KK,AK:0.5,87s"}, "6h5h4c", ""});
  checkAgainstBruteForce({{"top 10%", "Kx:0.25,22+"}, "Kh7h7d2h", "As"});
  checkAgainstBruteForce({{"AK,QQ", "AQs,JJ", "KQs,AA:0.1"}, "QdJd3s4s", ""});
  checkAgainstBruteForce({{"AKs", "AQs", "KQs", "JTs", "J9s", "T9s", "AJs"}, "8h7h2c2d", ""});
  checkAgainstBruteForce({{"AsKs", "QQ"}, "2s3h", ""});
}

TEST_CASE("a hand that is drawing dead has no equity at all, whatever the weights") {
  const HandEquity result =
      handEquity({{"AsKs", "22+:0.3,Ax:0.7,98s:0.11"}, "QsJsTs", ""})->finish();
  CHECK(result.players[0].win == 1);
  CHECK(result.players[1].equity == 0);
}

TEST_CASE("sampling agrees with enumeration where ranges block each other") {
  const std::vector<Matchup> matchups{
      {{"AA,72o", "AA,AK", "AK,KK:0.2"}, "", ""},
      {{"AA,22:0.000001", "AA,33:0.000002", "AA,44:0.000004"}, "", ""},
      {{"AK", "AK", "AQ", "Axs,5h4h", "KK,QQ"}, "Th9h2c", "Qd"},
  };
  for (const Matchup& matchup : matchups) {
    const HandEquity exact = handEquity(matchup)->finish();
    REQUIRE(exact.exact);
    std::vector<double> equities;
    equities.reserve(exact.players.size());
    for (const PlayerEquity& player : exact.players) {
      equities.push_back(player.equity);
    }
    checkSampling(matchup, equities);
  }
}

TEST_CASE("ten equal ranges get equal shares, even if they need every card that they name") {
  for (const char* range : {"TT+", "99+,AK,AQs:0.5", "random"}) {
    checkSampling({std::vector<std::string>(10, range), "", ""}, std::vector(10, 0.1));
  }
}

TEST_CASE("four hands that need an ace leave none for six others") {
  std::vector<std::string> hands(4, "Ax");
  hands.resize(10, "AT+,55-22");
  const HandEquity sampled = sampleBriefly({hands, "", ""});
  std::fill(hands.begin() + 4, hands.end(), "55-22");
  const HandEquity withoutAces = sampleBriefly({hands, "", ""});
  const double error =
      std::hypot(sampled.players[0].standardError, withoutAces.players[0].standardError);
  CHECK(error < 0.005);
  CHECK_THAT(sampled.players[0].equity, WithinAbs(withoutAces.players[0].equity, 4 * error));
}

TEST_CASE("the standard error of unweighted samples is the binomial one") {
  // No split is possible: the set wins unless one of seven hearts comes.
  const HandEquity sampled = sampleBriefly({{"AhKh", "QsQd"}, "2h7hQc3s", ""});
  const double expected = std::sqrt(7.0 / 44 * 37 / 44 / static_cast<double>(sampled.samples));
  CHECK_THAT(sampled.players[0].standardError, WithinAbs(expected, expected / 50));
}

TEST_CASE("ranges that overlap heavily are counted exactly, though their sizes multiply to much") {
  const HandEquity result =
      handEquity({std::vector<std::string>(6, "QQ+"), "2c7d9h", ""})->finish();
  CHECK(result.exact);
  CHECK_THAT(result.players[5].equity, WithinAbs(1.0 / 6, 1e-12));
}

TEST_CASE("progress rises to 1 in many slices") {
  const auto job = handEquity({{"top 10%", "top 10%"}, "", ""});
  std::vector<double> progress;
  while (!job->step()) {
    progress.push_back(job->progress());
  }
  REQUIRE(progress.size() > 10);
  CHECK(std::ranges::is_sorted(progress));
  CHECK_THAT(progress[progress.size() / 2], WithinAbs(0.5, 0.2));
  CHECK(job->progress() == 1);
}

TEST_CASE("the ranking orders the classes by their equity against a random hand") {
  std::vector<int> classes(classCount);
  std::iota(classes.begin(), classes.end(), 0);
  CHECK(std::ranges::is_permutation(cards::handRanking, classes));
  double above = 1;
  for (const int place : {0, 7, 8, 9, 35, 36, 100, 101, 168}) {
    const std::string name = className(cards::handRanking[place]);
    const double equity = handEquity({{name, "random"}, "", ""})->finish().players[0].equity;
    CHECK(equity < above);
    above = equity;
  }
}

TEST_CASE("a dead card is neither an out nor unseen") {
  // Nine hearts, three aces and three kings, less the two that are dead.
  const Outs result = outs({{"AhKh", "QsQd"}, "Jh7h2c3d", "As9h"});
  CHECK(result.players[0].outs.size() == 13);
  // 52, less four in the hands, four on the board and two dead.
  CHECK(result.unseen == 42);
}
