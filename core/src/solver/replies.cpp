// Best replies to given ranges: one sweep over a tree of only the seats that take part.
#include <algorithm>
#include <utility>

#include "icm/push_fold.hpp"
#include "require.hpp"
#include "solver/game.hpp"
#include "solver/ranges.hpp"

namespace icm {
namespace solver {
namespace {

class Reply final : public Job<BestReply> {
 public:
  Reply(Game game, Strategy strategy, std::size_t line)
      : game_(std::move(game)), strategy_(std::move(strategy)), line_(line) {}

  bool step() override {
    isValued_ = game_.valueOutcomes();
    return isValued_;
  }

  [[nodiscard]] double progress() const override { return game_.progress(); }

  [[nodiscard]] BestReply result() const override {
    BestReply reply;
    reply.notices = game_.notices;
    if (!isValued_) return reply;
    reply.gains = gainsIn(game_.prizes);
    reply.chipGains = gainsIn(game_.chips);
    if (const auto bounties = bountyPayoffs(game_.tree, game_.endings)) {
      reply.bountyGains = gainsIn(*bounties);
    }
    const bool isForced = game_.tree[line_].choice == Choice::nothingToCall;
    reply.range = handsThatGain(reply.gains, isForced);
    reply.chipRange = handsThatGain(reply.chipGains, isForced);
    return reply;
  }

 private:
  [[nodiscard]] PerHand gainsIn(const Payoffs& payoffs) const {
    return gainsOf(report(game_.tree, payoffs, strategy_).lines[line_], payoffs);
  }

  Game game_;
  Strategy strategy_;
  std::size_t line_;
  bool isValued_ = false;
};

bool contains(std::span<const std::size_t> seats, std::size_t seat) {
  return std::ranges::find(seats, seat) != seats.end();
}

void checkHero(const Betting& betting, std::size_t hero) {
  requireSeat(hero, betting.seats(), "hero");
  if (betting.isAllInByPosting(hero)) fail(Code::hero_all_in_by_posting, "hero");
}

/// The seat that closes the action always takes part, since it stays in if it has nothing to call.
void growFor(Game& game, std::vector<std::size_t> actors, std::size_t most) {
  if (!contains(actors, game.betting.lastToAct())) actors.push_back(game.betting.lastToAct());
  game.tree = growTree(game.betting, actors, most);
}

/// Tells of the seats that are in the showdown of `line` whatever they hold.
void noteWhoCannotFold(Game& game, std::size_t line) {
  std::vector<std::size_t> seats = game.betting.allInByPosting();
  std::vector<std::size_t> lines = game.tree[line].next;
  lines.push_back(line);
  for (const std::size_t each : lines) {
    if (game.tree[each].choice == Choice::nothingToCall) seats.push_back(game.tree[each].seat());
  }
  for (const std::size_t seat : seats) {
    notify(game.notices, Code::seat_cannot_fold, "stacks", {{"seat", seat}});
  }
}

}  // namespace
}  // namespace solver

std::unique_ptr<Job<BestReply>> callRange(const Model& model, const PushFoldTable& table,
                                          std::size_t hero, std::size_t villain,
                                          const PerHand& range) {
  using namespace solver;
  Game game(model, table);
  checkHero(game.betting, hero);
  requireSeat(villain, game.betting.seats(), "villain");
  if (hero == villain) fail(Code::hero_is_villain, "villain", {{"seat", hero}});
  const Row shoved = rowOf(range, "range");
  if (playedRange(shoved).combos < 1e-12) fail(Code::shove_range_empty, "range");

  growFor(game, {villain, hero}, mostAllIn);
  const std::size_t line = findLine(game.tree, game.betting, hero, std::array{villain});
  if (line == 0) {
    const std::size_t others =
        game.betting.allInByPosting().size() - game.betting.isAllInByPosting(villain);
    fail(Code::too_many_all_in, "stacks", {{"value", others + 2}});
  }
  Strategy strategy = foldingStrategy(game.tree);
  for (std::size_t before = line; before != 0; before = game.tree[before].parent) {
    if (game.tree[before].seat() == villain) strategy[before] = shoved;
  }
  noteWhoCannotFold(game, line);
  const bool hasBlinds = table.blinds.bigBlind > 0;
  if (hasBlinds && villain > hero && !game.betting.isAllInByPosting(villain)) {
    notify(game.notices, Code::villain_acts_later, "villain");
  }
  return std::make_unique<Reply>(std::move(game), std::move(strategy), line);
}

std::unique_ptr<Job<BestReply>> shoveRange(const Model& model, const PushFoldTable& table,
                                           std::size_t hero, std::span<const Caller> callers) {
  using namespace solver;
  Game game(model, table);
  const std::size_t seats = game.betting.seats();
  checkHero(game.betting, hero);
  const Blinds& blinds = table.blinds;
  const bool hasPot = blinds.bigBlind + blinds.ante + blinds.bigBlindAnte > 0;
  if (hero == game.betting.bigBlindSeat() && (hasPot || callers.empty())) {
    fail(Code::big_blind_cannot_open, "hero");
  }
  std::vector<std::size_t> named{hero};
  std::vector<Row> ranges(seats);
  for (const Caller& caller : callers) {
    requireSeat(caller.seat, seats, "callers");
    if (contains(named, caller.seat)) {
      fail(Code::seat_named_twice, "callers", {{"value", caller.seat}});
    }
    named.push_back(caller.seat);
    ranges[caller.seat] = rowOf(caller.range, "callers");
  }

  std::vector<std::size_t> actors;
  for (std::size_t turn = 0; turn < seats; ++turn) {
    const std::size_t seat = (hero + turn) % seats;
    if (contains(named, seat) && !game.betting.isAllInByPosting(seat)) actors.push_back(seat);
  }
  const std::size_t most = game.betting.allInByPosting().size() + (actors.size() > 1 ? 2 : 1);
  if (most > mostAllIn) fail(Code::too_many_all_in, "stacks", {{"value", most}});
  growFor(game, actors, mostAllIn);
  const std::size_t line = findLine(game.tree, game.betting, hero, {});
  Strategy strategy = foldingStrategy(game.tree);
  for (const std::size_t call : game.tree[line].next) {
    if (game.tree[call].choice == Choice::free) strategy[call] = ranges[game.tree[call].seat()];
  }
  noteWhoCannotFold(game, line);
  return std::make_unique<Reply>(std::move(game), std::move(strategy), line);
}

}  // namespace icm
