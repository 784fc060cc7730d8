// A hand for one decision of a push/fold game. It is dealt without the solver, so that a seed keeps
// its question whatever becomes of the solver.
#include <algorithm>

#include "drills/dealer.hpp"

namespace icm::drills {
namespace {

/// In big blinds. Any deeper, and a small raise is a real choice.
constexpr int deepestToShove = 15;
/// Of the prize pool: four times what the solver may leave a seat to gain.
constexpr double negligibleLoss = 2e-4;

}  // namespace

bool drawPushFold(Dealer& dealer, Drill& drill) {
  const int level = dealer.level();
  const int players = level == 1 ? 2 : dealer.between(2 * level - 1, 3 * level - 2);
  PushFoldQuestion question;
  question.bigBlind = dealer.table(drill, players, level == 1 ? 20 : deepestToShove);
  question.bigBlindAnte = level == 3 ? question.bigBlind : 0;
  question.folded = dealer.between(0, players - 2);
  const int seats = players - static_cast<int>(question.folded);
  if (dealer.side()) question.seat = dealer.between(1, seats - 1);
  for (const double prize : drill.spot.payouts) {
    question.tolerance += prize * negligibleLoss;
  }

  // Each decision gets the hands among which its line usually falls.
  Hands hands = seats == 2 ? Hands::any : Hands::playable;
  if (question.seat > 0 && level > 1) hands = seats == 2 ? Hands::playable : Hands::calling;
  CardSet gone = 0;
  question.hand = dealer.combo(hands, gone);
  drill.pushFold = question;
  return std::min(drill.spot.stacks[0], drill.spot.stacks[1]) <= deepestToShove * question.bigBlind;
}

}  // namespace icm::drills
