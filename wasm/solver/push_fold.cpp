// Numbers for each hand cross as arrays in the order of `handNames`, which is far quicker than
// setting 169 fields. Ranges come in as `{ hands, frequencies }`.
#include "icm/push_fold.hpp"

#include "icm/range.hpp"
#include "solver/table_input.hpp"
#include "support/method.hpp"
#include "support/spot.hpp"

namespace icm::wasm {
namespace {

PushFoldLock readLock(const Input& input) {
  PushFoldLock lock{input.whole("seat"), {}, readRange(input, "frequencies")};
  if (input.has("against")) lock.against = input.wholes("against");
  return lock;
}

std::unique_ptr<Job<PushFoldResult>> startSolving(const Input& input) {
  PushFoldTable table = readTableWithBlinds(input);
  table.futureHands = input.optionalWhole("futureHands").value_or(0);
  std::vector<PushFoldLock> locks;
  if (input.has("locks")) {
    for (const Input& lock : input.objects("locks")) {
      locks.push_back(readLock(lock));
    }
  }
  const std::size_t method =
      input.option("benchMethod", {"settled", "to-target", "fictitious", "no-shortcuts"});
  return solvePushFold(readModel(input), table, locks, static_cast<PushFoldMethod>(method));
}

std::unique_ptr<Job<BestReply>> startCallRange(const Input& input) {
  const PushFoldTable table = readTable(input);
  const std::size_t hero = input.whole("hero");
  const std::size_t villain = input.whole("villain");
  return callRange(readModel(input), table, hero, villain, readRange(input, "range"));
}

std::vector<Caller> readCallers(const Input& input) {
  std::vector<Caller> callers;
  for (const Input& caller : input.objects("callers")) {
    callers.push_back({caller.whole("seat"), readRange(caller, "range")});
  }
  return callers;
}

std::unique_ptr<Job<BestReply>> startShoveRange(const Input& input) {
  const PushFoldTable table = readTable(input);
  const std::vector<Caller> callers = readCallers(input);
  return shoveRange(readModel(input), table, input.whole("hero"), callers);
}

std::unique_ptr<Job<ReshoveResult>> startReshoveRange(const Input& input) {
  const PushFoldTable table = readTableWithBlinds(input);
  Reshove reshove{input.whole("hero"), input.whole("opener"), input.number("raiseTo")};
  if (input.has("openRange")) reshove.openRange = readRange(input, "openRange");
  if (input.has("callRange")) reshove.callRange = readRange(input, "callRange");
  if (input.has("callers")) reshove.callers = readCallers(input);
  return reshoveRange(readModel(input), table, reshove);
}

Output rangeOutput(const PlayedRange& range) {
  return Output()
      .set("frequencies", std::span<const double>(range.frequencies))
      .set("share", range.share)
      .set("combos", range.combos);
}

/// For a decision or a best reply.
template <class Choices>
Output choicesOutput(const Choices& choices) {
  const auto& bountyGains = choices.bountyGains;
  return rangeOutput(choices.range)
      .set("gains", std::span<const double>(choices.gains))
      .set("chipGains", std::span<const double>(choices.chipGains))
      .set("bountyGains",
           bountyGains ? Output(std::span<const double>(*bountyGains)) : Output::null());
}

Output decisionOutput(const PushFoldDecision& decision) {
  return choicesOutput(decision)
      .set("seat", decision.seat)
      .set("against", decision.against)
      .set("reach", decision.reach)
      .set("locked", decision.locked)
      .set("forced", decision.forced);
}

Output solutionOutput(const PushFoldResult& result) {
  const Output earlier = Output::array();
  for (std::size_t depth = 0; depth < result.earlier.size(); ++depth) {
    const auto& [equities, shares] = result.earlier[depth];
    earlier.push(
        Output().set("futureHands", depth).set("equities", equities).set("shares", shares));
  }
  return equitiesOutput(result)
      .set("futureHands", result.earlier.size())
      .set("earlier", earlier)
      .set("decisions", Output::array(result.decisions, decisionOutput))
      .set("exploitability", result.exploitability)
      .set("target", result.target)
      .set("converged", result.converged)
      .set("tolerance", result.tolerance)
      .set("iterations", result.iterations)
      .set("notices", result.notices);
}

Output replyOutput(const BestReply& reply) {
  return choicesOutput(reply)
      .set("chipFrequencies", std::span<const double>(reply.chipRange.frequencies))
      .set("chipShare", reply.chipRange.share)
      .set("chipCombos", reply.chipRange.combos)
      .set("notices", reply.notices);
}

Output reshoveOutput(const ReshoveResult& result) {
  return replyOutput(result.reply)
      .set("openRange", rangeOutput(result.openRange))
      .set("openerCalls", rangeOutput(result.openerCalls))
      .set("foldRate", result.foldRate)
      .set("solved", result.solved);
}

Output handNames(const Input& /*input*/) {
  Output names = Output::array();
  for (int hand = 0; hand < classCount; ++hand) {
    names.push(className(hand));
  }
  return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pushFold) {
  defineJob<startSolving, solutionOutput>("solvePushFold");
  defineJob<startCallRange, replyOutput>("callRange");
  defineJob<startShoveRange, replyOutput>("shoveRange");
  defineJob<startReshoveRange, reshoveOutput>("reshoveRange");
  defineMethod<handNames>("handNames");
}

}  // namespace icm::wasm
