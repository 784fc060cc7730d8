#include "history/review/faced.hpp"

namespace icm::review {
namespace {

using enum FacedBets::Gap;

/// The bets before a turn, parted into the all-ins and the rest.
struct PartedBets {
  std::vector<std::size_t> allIn;
  std::vector<Bet> lesser;
};

PartedBets partedBets(const Turn& turn) {
  PartedBets parted;
  for (const Bet& bet : turn.earlier) {
    if (bet.kind == Bet::Kind::allIn) {
      parted.allIn.push_back(bet.seat);
    } else {
      parted.lesser.push_back(bet);
    }
  }
  return parted;
}

FacedBets atFirstTurn(const Turn& turn) {
  const auto [allIn, lesser] = partedBets(turn);
  FacedBets faced{.allIn = allIn};
  for (const Bet& bet : lesser) {
    if (bet.kind != Bet::Kind::raise || !allIn.empty()) continue;
    faced.opener = bet.seat;
    faced.raiseTo = bet.to;
  }
  if (lesser.size() > (faced.opener ? 1U : 0U)) faced.gap = otherAction;
  return faced;
}

FacedBets againstOneAllIn(const Turn& turn) {
  const auto [allIn, lesser] = partedBets(turn);
  if (lesser.size() == 1 && lesser[0].kind == Bet::Kind::raise) {
    return {.allIn = allIn, .opener = lesser[0].seat, .raiseTo = lesser[0].to};
  }
  std::vector<double> bets(turn.bets.size());
  for (const Bet& bet : lesser) {
    bets[bet.seat] = bet.to;
  }
  return {.allIn = allIn, .bets = bets, .gap = otherBets};
}

}  // namespace

FacedBets facedIn(const PlayedHand& hand, const Turns& turns) {
  if (!hand.hero) return {.gap = noHero};
  if (turns.ofHero.empty()) return {.gap = noDecision};
  const Turn& last = turns.ofHero.back();
  const bool isAgainstOne = last.allIn.size() == 1 && last.raisers.empty() && last.callers.empty();
  if (turns.ofHero.size() > 1 && isAgainstOne) return againstOneAllIn(last);
  return atFirstTurn(turns.ofHero[0]);
}

}  // namespace icm::review
