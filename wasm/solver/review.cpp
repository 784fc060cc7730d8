#include "icm/review.hpp"

#include "solver/grade_output.hpp"
#include "solver/review_input.hpp"
#include "support/method.hpp"

namespace icm::wasm {
namespace {

Output showdownOutput(const ReviewedShowdown& showdown) {
  return Output()
      .set("win", showdown.win)
      .set("tie", showdown.tie)
      .set("equity", showdown.equity)
      .set("expected", showdown.expected)
      .set("matchupLuck", showdown.matchupLuck)
      .set("boardLuck", showdown.boardLuck);
}

Output resultOutput(const ReviewedResult& result) {
  return Output()
      .set("outcome", named(result.outcome, {"folded", "uncalled", "won", "split", "lost"}))
      .set("opponents", result.opponents)
      .set("stack", result.stack)
      .set("value", result.value)
      .set("luck", result.luck)
      .set("showdown", orNull(result.showdown, showdownOutput));
}

Output decisionOutput(const ReviewedDecision& decision) {
  return Output()
      .set("hand", decision.hand)
      .set("played", playOutput(decision.played))
      .set("best", playOutput(decision.best))
      .set("gain", decision.gain)
      .set("loss", decision.loss)
      .set("lossShare", decision.lossShare)
      .set("grade", gradeOutput(decision.grade))
      .set("kind", orNull(decision.kind, kindOutput))
      .set("isClose", decision.isClose)
      .set("isCall", decision.isCall)
      .set("allInValue", decision.allInValue)
      .set("foldValue", decision.foldValue)
      .set("bountyGain", decision.bountyGain)
      .set("chipGain", decision.chipGain)
      .set("startingHand", className(decision.startingHand))
      .set("bigBlinds", decision.bigBlinds)
      .set("effectiveBigBlinds", decision.effectiveBigBlinds)
      .set("against", decision.against)
      .set("share", decision.share)
      .set("againstShares", decision.againstShares)
      .set("result", orNull(decision.result, resultOutput));
}

Output openSpotOutput(const UnjudgedSpot& spot) {
  return Output()
      .set("kind", named(spot.kind, {"reshove", "call", "shove"}))
      .set("played", playOutput(spot.played))
      .set("against", spot.against)
      .set("bets", spot.bets)
      .set("effectiveBigBlinds", spot.effectiveBigBlinds);
}

Output unjudgedOutput(const UnjudgedHand& hand) {
  const Output code =
      named(hand.reason, {"before-start", "not-dealt-in", "no-decision", "too-deep", "facing-raise",
                          "facing-call", "not-all-in", "too-many-in", "cards-unknown"});
  return Output()
      .set("hand", hand.hand)
      .set("code", code)
      .set("spot", orNull(hand.spot, openSpotOutput));
}

Output tallyOutput(const PlayMistakeTally& tally) {
  return Output()
      .set("kind", kindOutput(tally.kind))
      .set("count", tally.count)
      .set("loss", tally.loss);
}

Output pointOutput(const TimelinePoint& point) {
  return Output()
      .set("hand", point.hand)
      .set("bigBlinds", point.bigBlinds)
      .set("before", point.before)
      .set("after", point.after);
}

Output reviewOutput(const Review& review) {
  return Output()
      .set("decisions", Output::array(review.decisions, decisionOutput))
      .set("skipped", Output::array(review.skipped, unjudgedOutput))
      .set("totalLoss", review.totalLoss)
      .set("totalLuck", review.totalLuck)
      .set("mistakes", Output::array(review.mistakes, tallyOutput))
      .set("timeline", Output::array(review.timeline, pointOutput))
      .set("bountyShare", review.bountyShare)
      .set("notices", review.notices);
}

std::unique_ptr<Job<Review>> startReview(const Input& input) {
  ReviewInput review = readReviewInput(input);
  input.require("payouts");
  return reviewHands(icmModel(), std::move(review));
}

Output gapOutput(FacedBets::Gap gap) {
  return named(gap, {"no-hero", "no-decision", "other-action", "other-bets"});
}

Output facedOutput(const FacedBets& faced) {
  return Output()
      .set("allIn", faced.allIn)
      .set("opener", faced.opener ? Output(*faced.opener) : Output::null())
      .set("raiseTo", faced.raiseTo)
      .set("bets", faced.bets)
      .set("gap", orNull(faced.gap, gapOutput));
}

Output replayedOutput(const ReplayedHand& hand) {
  return Output()
      .set("others", hand.others)
      .set("otherChips", hand.otherChips)
      .set("otherBounties", hand.otherBounties)
      .set("faced", facedOutput(hand.faced));
}

Output replayHandsMethod(const Input& input) {
  return Output().set("hands", Output::array(replayHands(readReviewInput(input)), replayedOutput));
}

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
  defineJob<startReview, reviewOutput>("reviewHands");
  defineMethod<replayHandsMethod>("replayHands");
}

}  // namespace icm::wasm
