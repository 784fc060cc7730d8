#include "solver/game.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solver/sweep.hpp"

namespace icm::solver {

Valuation::Valuation(const Model& model, const Tournament& tournament, Notices& notices)
    : model_(model), tournament_(tournament) {
  const EquityResult before = model.values(tournament);
  append(notices, before.notices);
  const ErrorBound bound = model.errorBound(tournament);
  magnitude_ = bound.magnitude;
  for (const double value : before.equities) {
    noise_ = std::max(noise_, bound.of(value));
  }
}

std::vector<Worth> Valuation::worthOf(const HandResult& hand, std::span<const std::size_t> seats) {
  if (!valuer_) valuer_ = model_.handValuer(tournament_);
  return valuer_->worthOf(hand, seats);
}

Payoffs Valuation::payoffsOf(const Tree& tree, const Endings& endings) const {
  return {tree, endings.values(totalIn), noise_, magnitude_};
}

Game::Game(const Model& model, const PushFoldTable& table)
    : betting(table.tournament.stacks, table.blinds), valuation(model, table.tournament, notices) {}

bool Game::valueOutcomes() {
  if (endings.lines() == tree.size()) return true;
  const std::vector<std::size_t> seats = seatsUpTo(betting.seats());
  for (Ending& ending : endings.addLine(betting, tree)) {
    ending.worths = valuation.worthOf(ending.hand, seats);
  }
  if (endings.lines() < tree.size()) return false;
  prizes = valuation.payoffsOf(tree, endings);
  chips = Payoffs(tree, endings.values(chipsIn), 0,
                  chipModel().errorBound(valuation.tournament()).magnitude);
  if (prizes.scale() == 0 && chips.scale() > 0) {
    notify(notices, Code::every_play_is_equal, "payouts");
  }
  return true;
}

double Game::progress() const {
  return static_cast<double>(endings.lines()) / static_cast<double>(tree.size());
}

std::vector<std::size_t> seatsUpTo(std::size_t count) {
  std::vector<std::size_t> seats(count);
  std::iota(seats.begin(), seats.end(), 0);
  return seats;
}

std::optional<Payoffs> bountyPayoffs(const Tree& tree, const Endings& endings) {
  if (std::ranges::none_of(endings.all, hasBounties)) return std::nullopt;
  return Payoffs(tree, endings.values(bountiesIn), 0, 0);
}

std::vector<Worth> worthsOf(const Tree& tree, const Endings& endings, const Payoffs& prizes,
                            const Strategy& strategy, std::span<const double> equities) {
  std::vector<Worth> worths(prizes.seats());
  if (const std::optional<Payoffs> bounties = bountyPayoffs(tree, endings)) {
    const Values values = evaluate(tree, *bounties, strategy);
    for (std::size_t seat = 0; seat < worths.size(); ++seat) {
      worths[seat].bounties = bounties->walk(seat) + bounties->scale() * values.equities[seat];
    }
  }
  for (std::size_t seat = 0; seat < worths.size(); ++seat) {
    const double total = prizes.walk(seat) + prizes.scale() * equities[seat];
    worths[seat].prizes = total - worths[seat].bounties;
  }
  return worths;
}

}  // namespace icm::solver
