#include "history/review/judge.hpp"

#include <algorithm>

#include "solver/algebra.hpp"
#include "solver/ranges.hpp"

namespace icm::review {

using namespace solver;

namespace {

/// The exploitability at which a first all-in's gain has settled, as a share of the target.
constexpr double nearEnough = 0.02;
/// How many times the solver's tolerance a play must gain to be right beyond doubt.
constexpr double clearMargin = 3;

/// A sweep of a small tree takes less time than it does to ask for one from a script.
constexpr std::size_t linesPerSlice = 40;

}  // namespace

Judge::Judge(const Model& model, const Tournament& tournament, const PlayedHand& hand,
             const Turn& turn)
    : hero_(*hand.hero),
      game_(model, {tournament, blindsOf(hand)}),
      mayStopEarly_(turn.allIn.empty()) {
  const std::size_t first = turn.allIn.empty() ? hero_ : turn.allIn[0];
  const std::vector<std::size_t> seats = seatsUpTo(hand.stacks.size());
  game_.tree = growTree(game_.betting, std::span(seats).subspan(first), mostAllIn);
  line_ = findLine(game_.tree, game_.betting, hero_, turn.allIn);
  isWholeGame_ = first == 0;
  decision_.played = turn.played;
  decision_.isCall = turn.isCall;
  decision_.startingHand =
      classOf(Combo{std::ranges::max(hand.cards), std::ranges::min(hand.cards)});
  decision_.bigBlinds = hand.stacks[hero_] / hand.bigBlind;
  decision_.effectiveBigBlinds = turn.effectiveBigBlinds;
}

bool Judge::step() {
  for (std::size_t lines = 0; lines < linesPerSlice; lines += game_.tree.size()) {
    if (advance()) return true;
  }
  return false;
}

bool Judge::advance() {
  if (!search_) {
    if (!game_.valueOutcomes()) return false;
    search_.emplace(game_.tree, game_.prizes, foldingStrategy(game_.tree), PushFoldMethod::settled);
  }
  if (!isSolved_) {
    isSolved_ = search_->step() || isClearlyRight();
    if (!isSolved_) return false;
    describeRanges();
    weighPlays();
  }
  const std::optional<double> atStake = findStake();
  if (atStake) grade(*atStake);
  return atStake.has_value();
}

/// Most of a settled search goes on decisions that are seldom reached. They shape the range that a
/// caller faces, but weigh next to nothing in the gain of the first seat all-in. Wherever the grade
/// could depend on them, the search still runs to its end.
bool Judge::isClearlyRight() {
  const Measured& best = search_->best();
  if (!mayStopEarly_ || best.iterations == 0) return false;
  if (best.exploitability > nearEnough * targetOf(game_.prizes)) return false;
  mayStopEarly_ = false;
  const double gain = gainIn(game_.prizes);
  return (decision_.played == Play::fold ? -gain : gain) > clearMargin * toleranceOf(game_.prizes);
}

double Judge::progress() const {
  return search_ ? 0.3 + 0.6 * search_->progress() : 0.3 * game_.progress();
}

double Judge::gainIn(const Payoffs& payoffs) const {
  const Values values = report(game_.tree, payoffs, search_->best().strategy);
  return gainsOf(values.lines[line_], payoffs)[decision_.startingHand];
}

/// A sweep gives only the difference between the two plays. If every all-in of the hero's were
/// worth a constant, that difference would be the constant less the value of folding.
double Judge::foldValue() const {
  const Tree& tree = game_.tree;
  const double constant = game_.prizes.walk(hero_);
  OutcomeValues outcomes = game_.endings.values(totalIn);
  for (std::size_t line = 1; line < tree.size(); ++line) {
    if (std::ranges::count(tree[line].allIn, hero_) == 0) continue;
    for (std::size_t at = hero_; at < outcomes[line].size(); at += game_.betting.seats()) {
      outcomes[line][at] = constant;
    }
  }
  const Payoffs payoffs(tree, outcomes, 0, 0);
  const LineValues values = report(tree, payoffs, search_->best().strategy).lines[line_];
  const double gain = gainsOf(values, payoffs)[decision_.startingHand];
  if (gain != 0) return constant - gain;
  // A hand that the ranges leave no cards for has the value of an average one.
  const Row& dealt = matchups().dealt;
  return constant - payoffs.scale() * dot(dealt, values.advantage) / dot(dealt, values.likelihood);
}

void Judge::describeRanges() {
  const Tree& tree = game_.tree;
  const Measured& best = search_->best();
  decision_.share = playedRange(best.strategy[line_]).share;
  for (std::size_t seat = 0; seat < game_.betting.seats(); ++seat) {
    for (std::size_t line = tree[line_].parent; line != 0; line = tree[line].parent) {
      if (tree[line].seat() != seat) continue;
      decision_.against.push_back(seat);
      decision_.againstShares.push_back(playedRange(best.strategy[line]).share);
    }
  }
  noteIfOver(best.exploitability, targetOf(game_.prizes), Code::target_not_reached, notices_);
}

void Judge::weighPlays() {
  ReviewedDecision& decision = decision_;
  decision.gain = gainIn(game_.prizes);
  decision.chipGain = gainIn(game_.chips);
  if (const auto bounties = bountyPayoffs(game_.tree, game_.endings)) {
    decision.bountyGain = gainIn(*bounties);
  }
  decision.foldValue = foldValue();
  decision.allInValue = decision.foldValue + decision.gain;
  decision.loss = lossOf(decision.gain, decision.played);
}

/// A part of the game has no more at stake than the whole, which matters only to a loss.
std::optional<double> Judge::findStake() {
  const double ofPart = game_.prizes.atStake();
  if (decision_.loss == 0 || isWholeGame_ || ofPart == game_.valuation.magnitude()) return ofPart;
  const std::vector<std::size_t> seats = seatsUpTo(game_.betting.seats());
  if (wholeTree_.empty()) wholeTree_ = growTree(game_.betting, seats, mostAllIn);
  for (Ending& ending : wholeEndings_.addLine(game_.betting, wholeTree_)) {
    ending.worths = game_.valuation.worthOf(ending.hand, seats);
  }
  if (wholeEndings_.lines() < wholeTree_.size()) return std::nullopt;
  return game_.valuation.payoffsOf(wholeTree_, wholeEndings_).atStake();
}

void Judge::grade(double atStake) {
  const GradedPlay graded =
      gradePlay(decision_.gain, decision_.played, {atStake, decision_.isCall});
  decision_.best = graded.best;
  decision_.lossShare = graded.lossShare;
  decision_.grade = graded.grade;
  decision_.kind = graded.kind;
  decision_.isClose = graded.isClose;
}

}  // namespace icm::review
