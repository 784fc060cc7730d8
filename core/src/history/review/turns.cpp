#include "history/review/turns.hpp"

#include <algorithm>

#include "require.hpp"
#include "solver/betting.hpp"

namespace icm::review {
namespace {

/// Amounts typed in big blinds differ by rounding alone.
bool reaches(double amount, double target) {
  return amount >= target * (1 - 1e-12);
}

class Replay {
 public:
  Replay(const PlayedHand& hand, std::size_t number)
      : hand_(hand), number_(number), betting_(hand.stacks, blindsOf(hand)) {
    requirePositive(hand.bigBlind, "bigBlind");
    const std::vector<Posting> postings = post(hand.stacks, blindsOf(hand));
    for (std::size_t seat = 0; seat < postings.size(); ++seat) {
      const auto [ante, blind, tableAnte, behind] = postings[seat];
      turns_.stakes.push_back({seat, blind, ante + tableAnte, tableAnte, 0});
    }
    last_.resize(postings.size());
  }

  Turns run() {
    for (const Action& action : hand_.actions) {
      requireSeat(action.player, seats(), "player");
      if (action.kind >= ActionKind::fold) act(action);
    }
    turns_.isClosed = std::ranges::none_of(turns_.stakes, [&](const Stake& stake) {
      return canAct(stake.seat) && !reaches(stake.bet, highestBet());
    });
    require(
        std::ranges::any_of(turns_.stakes, [&](const Stake& stake) { return isIn(stake.seat); }));
    return std::move(turns_);
  }

 private:
  void require(bool holds) const {
    if (!holds) fail(Code::hand_does_not_fit, "hands", {{"number", number_}});
  }

  [[nodiscard]] std::size_t seats() const { return betting_.seats(); }
  [[nodiscard]] bool isIn(std::size_t seat) const { return turns_.stakes[seat].rank.has_value(); }
  [[nodiscard]] bool canAct(std::size_t seat) const {
    return isIn(seat) && turns_.stakes[seat].bet < betting_.wholeBet(seat);
  }

  [[nodiscard]] double highestBet() const {
    return std::ranges::max(turns_.stakes, {}, &Stake::bet).bet;
  }

  /// The largest `amountOf` among the seats still in, but for `player`.
  template <class AmountOf>
  [[nodiscard]] double mostOfOthers(std::size_t player, AmountOf amountOf) const {
    double most = 0;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      if (seat != player && isIn(seat)) most = std::max(most, amountOf(seat));
    }
    return most;
  }

  void act(const Action& action) {
    const std::size_t player = action.player;
    const bool folds = action.kind == ActionKind::fold;
    // A player who sits out is folded even when a blind has put them all-in.
    if (action.street != Street::preflop || (folds && isIn(player) && !canAct(player))) {
      if (folds) turns_.stakes[player].rank.reset();
      if (!folds && action.kind != ActionKind::check) turns_.hasLaterBets = true;
      return;
    }
    require(canAct(player));
    for (; next_ != player; next_ = (next_ + 1) % seats()) {
      if (canAct(next_)) fold(next_);
    }
    next_ = (player + 1) % seats();
    if (folds) return fold(player);
    bet(player, totalOf(action));
  }

  [[nodiscard]] double totalOf(const Action& action) const {
    const double whole = betting_.wholeBet(action.player);
    const double before = turns_.stakes[action.player].bet;
    requireAmount(action.to, "to");
    require(reaches(whole, action.to) || action.allIn);
    if (action.allIn || reaches(action.to, whole)) return whole;
    if (action.kind == ActionKind::check) return before;
    if (action.to > 0) {
      require(reaches(action.to, highestBet()));
      return action.to;
    }
    if (action.kind != ActionKind::call) fail(Code::missing_input, "to");
    return std::min(whole, std::max(highestBet(), hand_.bigBlind));
  }

  void fold(std::size_t player) {
    if (player == hand_.hero) noteTurn(Play::fold);
    turns_.stakes[player].rank.reset();
  }

  void bet(std::size_t player, double total) {
    const auto wholeBet = [&](std::size_t seat) { return betting_.wholeBet(seat); };
    const bool isAllIn = reaches(total, std::min(wholeBet(player), mostOfOthers(player, wholeBet)));
    const bool isRaise = !reaches(std::max(highestBet(), hand_.bigBlind), total);
    if (player == hand_.hero) noteTurn(isAllIn ? Play::allIn : Play::other);
    Bet::Kind kind = isRaise ? Bet::Kind::raise : Bet::Kind::call;
    if (isAllIn) kind = Bet::Kind::allIn;
    last_[player] = kind;
    if (total > turns_.stakes[player].bet) bets_.push_back({player, kind, total});
    turns_.stakes[player].bet = total;
  }

  void noteTurn(Play played) {
    const std::size_t hero = *hand_.hero;
    Turn turn{.played = played, .posted = betting_.allInByPosting(), .earlier = bets_};
    bool isAnyToAct = false;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      turn.bets.push_back(turns_.stakes[seat].bet);
      if (seat == hero || !isIn(seat)) continue;
      if (last_[seat] == Bet::Kind::allIn) turn.allIn.push_back(seat);
      if (last_[seat] == Bet::Kind::raise) turn.raisers.push_back(seat);
      if (last_[seat] == Bet::Kind::call) turn.callers.push_back(seat);
      if (last_[seat] != Bet::Kind::allIn && canAct(seat)) isAnyToAct = true;
    }
    const double deepest = mostOfOthers(hero, [&](std::size_t seat) { return hand_.stacks[seat]; });
    turn.effectiveBigBlinds = std::min(hand_.stacks[hero], deepest) / hand_.bigBlind;
    turn.isCall = !turn.allIn.empty() || !isAnyToAct;
    turn.hasNothingToCall = !isAnyToAct && reaches(turn.bets[hero], highestBet());
    turns_.ofHero.push_back(std::move(turn));
  }

  const PlayedHand& hand_;
  std::size_t number_;
  solver::Betting betting_;
  Turns turns_;
  std::vector<Bet> bets_;
  std::vector<std::optional<Bet::Kind>> last_;
  /// Whose turn it is.
  std::size_t next_ = 0;
};

/// No card is out twice, and each list has an entry for each player.
void checkCardsAndLists(const PlayedHand& hand, std::size_t number) {
  const std::size_t seats = hand.stacks.size();
  if (hand.hero) requireSeat(*hand.hero, seats, "hero");
  for (const std::size_t seat : hand.winners) {
    requireSeat(seat, seats, "winners");
  }
  requireOnePerSeat(hand.stacksAfter, seats, "stacksAfter");
  bool fits = hand.board.size() <= 5 && (hand.shown.empty() || hand.shown.size() == seats);
  CardSet seen = 0;
  const auto deal = [&](const std::vector<Card>& cards, const char* field) {
    for (const Card card : cards) {
      requireBetween(card, 0, cardCount - 1, field);
      if (seen & setOf(card)) fail(Code::duplicate_card, field, {{"value", cardName(card)}});
      seen |= setOf(card);
    }
    if (&cards != &hand.board && !cards.empty() && cards.size() != 2) fits = false;
  };
  deal(hand.cards, "cards");
  deal(hand.board, "board");
  for (std::size_t seat = 0; seat < hand.shown.size(); ++seat) {
    if (seat != hand.hero) deal(hand.shown[seat], "shown");
  }
  if (!fits) fail(Code::hand_does_not_fit, "hands", {{"number", number}});
}

}  // namespace

Blinds blindsOf(const PlayedHand& hand) {
  return {hand.smallBlind, hand.bigBlind, hand.ante, hand.bigBlindAnte};
}

Turns replayTurns(const PlayedHand& hand, std::size_t number) {
  Replay replay(hand, number);
  checkCardsAndLists(hand, number);
  return replay.run();
}

std::optional<UnjudgedHand::Reason> whyUnjudged(const PlayedHand& hand, const Turns& turns,
                                                double maxBigBlinds) {
  using enum UnjudgedHand::Reason;
  if (!hand.hero) return notDealtIn;
  if (turns.ofHero.empty() || turns.ofHero[0].hasNothingToCall) return noDecision;
  const Turn& turn = turns.ofHero[0];
  if (!reaches(maxBigBlinds, turn.effectiveBigBlinds)) return tooDeep;
  if (!turn.raisers.empty()) return facingRaise;
  if (!turn.callers.empty()) return facingCall;
  if (turn.played == Play::other) return notAllIn;
  if (turn.allIn.size() + turn.posted.size() >= solver::mostAllIn) return tooManyIn;
  if (hand.cards.empty()) return cardsUnknown;
  return std::nullopt;
}

std::optional<UnjudgedSpot> openSpotOf(const Turns& turns) {
  if (turns.ofHero.empty()) return std::nullopt;
  const Turn& turn = turns.ofHero.back();
  const bool isFirst = turns.ofHero.size() == 1;
  const auto spot = [&](UnjudgedSpot::Kind kind, const std::vector<std::size_t>& against) {
    return UnjudgedSpot{kind, turn.played, against, turn.bets, turn.effectiveBigBlinds};
  };
  const std::size_t inPot = turn.allIn.size() + turn.raisers.size() + turn.posted.size();
  if (turn.hasNothingToCall || !turn.callers.empty() || inPot >= solver::mostAllIn) return {};
  if (!turn.raisers.empty()) {
    if (isFirst && inPot == 1) return spot(UnjudgedSpot::Kind::reshove, turn.raisers);
  } else if (!turn.allIn.empty()) {
    if (isFirst || inPot == 1) return spot(UnjudgedSpot::Kind::call, turn.allIn);
  } else if (isFirst && turn.played == Play::allIn) {
    return spot(UnjudgedSpot::Kind::shove, {});
  }
  return std::nullopt;
}

}  // namespace icm::review
