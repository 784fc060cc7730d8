// Hero's cards change the chances of every other hand, and so do the opener's of hero's. A caller's
// chance allows for hero's cards only, as in a shove range.
#include "solver/raised_hand.hpp"

#include <algorithm>
#include <cmath>

#include "icm/range.hpp"
#include "numbers.hpp"
#include "require.hpp"
#include "solver/ranges.hpp"
#include "solver/rows.hpp"

namespace icm::solver {
namespace {

/// Small raises at 15 to 30 big blinds, by the number of seats still to act, from one up.
constexpr const char* usualOpens[] = {
    "22+,A2+,K2s+,K7o+,Q4s+,Q8o+,J6s+,J8o+,T6s+,T8o+,96s+,98o,86s+,75s+,65s,54s",
    "22+,A2+,K4s+,K9o+,Q6s+,Q9o+,J7s+,J9o+,T7s+,T9o,97s+,86s+,76s,65s",
    "22+,A2s+,A7o+,K6s+,KTo+,Q8s+,QTo+,J8s+,JTo,T8s+,97s+,87s,76s",
    "33+,A2s+,A9o+,K8s+,KTo+,Q9s+,QTo+,J9s+,JTo,T8s+,98s,87s",
    "44+,A3s+,ATo+,K9s+,KJo+,Q9s+,QJo,J9s+,T9s,98s",
    "55+,A4s+,ATo+,K9s+,KJo+,Q9s+,J9s+,T9s",
    "66+,A5s+,ATo+,K9s+,KQo,QTs+,JTs,T9s",
    "66+,A7s+,A5s,AJo+,KTs+,KQo,QTs+,JTs"};

PerHand usualOpen(std::size_t seatsBehind, Notices& notices) {
  const char* text = usualOpens[std::min(seatsBehind, std::size(usualOpens)) - 1];
  const PerHand range = frequenciesOf(parseRange(text).range);
  notify(notices, Code::open_range_assumed, "openRange",
         {{"value", std::round(100 * playedRange(range).share)}});
  return range;
}

/// For each hand, the chance that another seat is dealt a hand of `range`.
Row chancesOfMeeting(const Row& range) {
  return meetingsWith(times(matchups().dealt, range));
}

Row everyHand() {
  Row row{};
  std::fill_n(row.begin(), hands, 1.0F);
  return row;
}

}  // namespace

RaisedHand::RaisedHand(const Model& model, const PushFoldTable& table, const Reshove& reshove)
    : game_(model, table),
      hero_(reshove.hero),
      opener_(reshove.opener),
      posted_(game_.betting.allInByPosting()),
      ranges_(game_.betting.seats(), everyHand()) {
  const std::size_t seats = game_.betting.seats();
  requirePositive(table.blinds.bigBlind, "bigBlind");
  requireSeat(hero_, seats, "hero");
  requireSeat(opener_, seats, "opener");
  if (opener_ >= hero_) fail(Code::opener_not_before_hero, "opener");
  if (game_.betting.isAllInByPosting(hero_)) fail(Code::hero_all_in_by_posting, "hero");
  raise(reshove.raiseTo, table.blinds.bigBlind);

  openRange_ =
      reshove.openRange ? *reshove.openRange : usualOpen(seats - 1 - opener_, game_.notices);
  ranges_[opener_] = rowOf(openRange_, "openRange");
  if (playedRange(openRange_).combos < 1e-12) fail(Code::open_range_empty, "openRange");

  mustCall_ = hasNothingToCall(std::array{hero_});
  addWay({opener_});
  addWay(mustCall_ ? std::vector{hero_, opener_} : std::vector{hero_});
  addWay({hero_, opener_});
  seatCallers(reshove.callers);
  std::vector<std::size_t> committed = posted_;
  if (mustCall_) committed.push_back(opener_);
  for (const std::size_t seat : committed) {
    notify(game_.notices, Code::seat_cannot_fold, "stacks", {{"seat", seat}});
  }
}

void RaisedHand::raise(double amount, double bigBlind) {
  requireAmount(amount, "raiseTo");
  if (amount <= bigBlind) {
    fail(Code::raise_too_small, "raiseTo", {{"value", amount}, {"bigBlind", bigBlind}});
  }
  const double most = game_.betting.wholeBet(opener_);
  if (amount > most * (1 + dust)) {
    fail(Code::raise_over_stack, "raiseTo",
         {{"value", amount}, {"limit", nearestDecimal(most, most)}});
  }
  const bool isAllIn = amount >= most * (1 - dust);
  if (amount < 2 * bigBlind && !isAllIn) {
    notify(game_.notices, Code::raise_under_minimum, "raiseTo",
           {{"value", amount}, {"limit", 2 * bigBlind}});
  }
  game_.betting.raise(opener_, isAllIn ? most : amount);
}

/// Whether the raise is all that the opener has, or all that the seats `allIn` have.
bool RaisedHand::hasNothingToCall(std::span<const std::size_t> allIn) const {
  const Betting& betting = game_.betting;
  const auto isMatched = [&](std::size_t seat) {
    return betting.wholeBet(seat) <= betting.betOf(opener_) * (1 + dust);
  };
  return isMatched(opener_) || std::ranges::all_of(allIn, isMatched);
}

void RaisedHand::seatCallers(std::span<const Caller> callers) {
  std::vector<bool> isCaller(ranges_.size());
  for (const Caller& caller : callers) {
    requireSeat(caller.seat, ranges_.size(), "callers");
    if (caller.seat <= hero_) fail(Code::caller_not_behind, "callers");
    if (isCaller[caller.seat]) fail(Code::seat_named_twice, "callers", {{"value", caller.seat}});
    isCaller[caller.seat] = true;
    const Row range = rowOf(caller.range, "callers");
    if (!game_.betting.isAllInByPosting(caller.seat)) ranges_[caller.seat] = range;
  }
  uncalled_ = everyHand();
  for (std::size_t seat = hero_ + 1; seat < ranges_.size(); ++seat) {
    if (!isCaller[seat] || game_.betting.isAllInByPosting(seat)) continue;
    calledBy_.push_back(times(uncalled_, chancesOfMeeting(ranges_[seat])));
    for (std::size_t hand = 0; hand < hands; ++hand) {
      uncalled_[hand] = std::max(uncalled_[hand] - calledBy_.back()[hand], 0.0F);
    }
    std::vector<std::size_t> seats{hero_, seat};
    if (hasNothingToCall(seats)) seats.push_back(opener_);
    addWay(seats);
  }
}

void RaisedHand::addWay(std::vector<std::size_t> seats) {
  seats.insert(seats.end(), posted_.begin(), posted_.end());
  if (seats.size() > mostAllIn) fail(Code::too_many_all_in, "stacks", {{"value", seats.size()}});
  ways_.push_back(std::move(seats));
}

bool RaisedHand::valueOutcomes() {
  showdowns_.emplace_back(game_, ways_[showdowns_.size()]);
  if (showdowns_.size() < ways_.size()) return false;
  if (swingOf(hero_, totalIn) <= game_.valuation.noise()) {
    notify(game_.notices, Code::every_play_is_equal, "payouts");
  }
  return true;
}

/// The seat's best result less its worst.
double RaisedHand::swingOf(std::size_t seat, Endings::ValueOf valueOf) const {
  double least = valueOf(showdowns_[heroFolds].endings()[0], seat);
  double most = least;
  for (const Showdown& showdown : showdowns_) {
    for (const Ending& ending : showdown.endings()) {
      least = std::min(least, valueOf(ending, seat));
      most = std::max(most, valueOf(ending, seat));
    }
  }
  return most - least;
}

double RaisedHand::atStake() const {
  double swings = 0;
  for (std::size_t seat = 0; seat < ranges_.size(); ++seat) {
    swings += swingOf(seat, totalIn);
  }
  return std::min(game_.valuation.magnitude(), swings / 2);
}

bool RaisedHand::hasBounties() const {
  return solver::hasBounties(showdowns_[heroFolds].endings()[0]);
}

Measure RaisedHand::measureOf(std::size_t seat, Endings::ValueOf valueOf) const {
  const double swing = swingOf(seat, valueOf);
  const Way fold = seat == hero_ ? heroFolds : openerFolds;
  return {seat, valueOf, valueOf(showdowns_[fold].endings()[0], seat), swing > 0 ? swing : 1,
          valueOf == chipsIn ? 0 : game_.valuation.noise()};
}

Row RaisedHand::shoveGains(const Measure& hero, const Row& calls) const {
  std::vector<Row> ranges = ranges_;
  Row gains{};
  addScaled(gains, -1, showdowns_[heroFolds].expected(hero, ranges));
  for (std::size_t turn = 0; turn < calledBy_.size(); ++turn) {
    const Row values = showdowns_[firstCaller + turn].expected(hero, ranges);
    addScaled(gains, 1, times(calledBy_[turn], values));
  }
  const Row stolen = showdowns_[openerFolds].expected(hero, ranges);
  const Row opens = chancesOfMeeting(ranges[opener_]);
  ranges[opener_] = times(ranges[opener_], calls);
  const Row opensAndCalls = chancesOfMeeting(ranges[opener_]);
  const Row called = showdowns_[openerCalls].expected(hero, ranges);
  for (std::size_t hand = 0; hand < hands; ++hand) {
    const float callRate = opensAndCalls[hand] / opens[hand];
    gains[hand] += uncalled_[hand] * (callRate * called[hand] + (1 - callRate) * stolen[hand]);
  }
  return gains;
}

Row RaisedHand::callGains(const Measure& opener, const Row& shoves) const {
  std::vector<Row> ranges = ranges_;
  ranges[hero_] = times(shoves, uncalled_);
  Row gains = showdowns_[openerCalls].expected(opener, ranges);
  addScaled(gains, -1, showdowns_[openerFolds].expected(opener, ranges));
  return gains;
}

}  // namespace icm::solver
