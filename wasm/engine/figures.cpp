#include <cmath>

#include "engine/figure_values.hpp"
#include "engine/slices.hpp"
#include "engine/values.hpp"
#include "icm/arithmetic.hpp"
#include "icm/equity_table.hpp"
#include "icm/quiz.hpp"
#include "icm/rounding.hpp"
#include "icm/stack_curve.hpp"

namespace icm::wasm {
namespace {

Figure readFigure(const Stepwise& model, const Input& input, const char* field, bool explain) {
  const FigureName name = figureNamed(input.text(field), field);
  return figure(model, name, readSpot(input), explain);
}

int readDigits(const Input& input, int usual) {
  const double digits = input.optionalNumber("digits").value_or(usual);
  if (digits != std::floor(digits) || std::abs(digits) > 20) {
    fail(Code::out_of_range, "digits", {{"value", digits}, {"least", -20}, {"most", 20}});
  }
  return static_cast<int>(digits);
}

Output figureMethod(const Stepwise& model, const Input& input) {
  return figureOutput(readFigure(model, input, "of", input.flag("explain", true)));
}

Output figuresMethod(const Input& /*unused*/) {
  return Output().set("figures", Output::array(allFigures(), [](FigureName name) {
                        return Output().set("name", nameOf(name)).set("unit", nameOf(unitOf(name)));
                      }));
}

Output roundMethod(const Input& input) {
  const double value = input.number("value");
  const int digits = readDigits(input, 0);
  const Rounded rounded = roundTo(value, digits, input.optionalNumber("errorBound"));
  return Output().set("value", rounded.value).set("other", rounded.other);
}

Figure readOperand(const Input& input) {
  Figure operand;
  operand.value = input.optionalNumber("value");
  operand.errorBound = input.optionalNumber("errorBound").value_or(0);
  if (input.has("unit")) {
    operand.unit =
        static_cast<Unit>(input.option("unit", {"prize", "chips", "chance", "ratio", "count"}));
  }
  return operand;
}

Output combineFiguresMethod(const Input& input) {
  const Figure left = readOperand(input.object("left"));
  const Figure right = readOperand(input.object("right"));
  input.require("operator");
  const auto operation = static_cast<Operation>(input.option("operator", {"+", "-", "*", "/"}));
  const Figure result = combineFigures(left, operation, right);
  return Output()
      .set("value", result.value)
      .set("unit", nameOf(result.unit))
      .set("errorBound", result.errorBound)
      .set("notices", result.notices);
}

Output quizMethod(const Stepwise& model, const Input& input) {
  const Figure asked = readFigure(model, input, "ask", true);
  const int digits = readDigits(input, usualDigits(asked.unit));
  const auto seed = input.optionalWhole("seed").value_or(seedOf(asked));
  const std::size_t count = input.optionalWhole("choices").value_or(4);
  return figureOutput(asked)
      .set("digits", digits)
      .set("choices", quizChoices(asked, digits, seed, count, input.flag("varied")));
}

Output checkAnswerMethod(const Stepwise& model, const Input& input) {
  const Figure asked = readFigure(model, input, "ask", true);
  const double given =
      input.has("text") ? readAnswer(input.text("text"), asked.unit) : input.number("given");
  const int digits = readDigits(input, usualDigits(asked.unit));
  const double tolerance = input.optionalNumber("tolerance").value_or(0);
  const Marking marking = checkAnswer(asked, given, digits, tolerance);
  return Output()
      .set("correct", marking.correct)
      .set("given", given)
      .set("expected", asked.value)
      .set("mistake", marking.mistake ? mistakeOutput(*marking.mistake) : Output::null());
}

Output writtenQuizMethod(const Input& input) {
  const auto right = input.wholes("right");
  const std::size_t count = input.whole("choices");
  const WrittenQuiz quiz = writtenQuiz(count, right, input.optionalWhole("seed").value_or(0));
  Output result;
  result.set("order", quiz.order);
  result.set("expected", quiz.right);
  if (input.has("given")) result.set("correct", quiz.isRight(input.whole("given")));
  return result;
}

Output equityTableMethod(const Input& input) {
  const Tournament tournament = readTournament(input);
  const EquityTable table =
      equityTable(icmModel(), tournament, input.optionalWhole("places").value_or(0));
  const bool withShares = !table.equityShares.empty();
  Output byPlace = Output::array();
  std::vector<double> column(table.playerTotals.size());
  for (std::size_t place = 0; place < table.places.places; ++place) {
    for (std::size_t player = 0; player < column.size(); ++player) {
      column[player] = table.places.at(player, place);
    }
    byPlace.push(column);
  }
  return equityOutput(table.equity)
      .set("equityShares", withShares ? table.equityShares : Output::null())
      .set("byPlace", byPlace)
      .set("playerTotals", table.playerTotals)
      .set("placeTotals", table.placeTotals)
      .set("totalChips", table.totalChips)
      .set("totalChipShare", table.totalChipShare)
      .set("totalEquity", table.totalEquity)
      .set("totalPrizeEquity", table.totalPrizeEquity)
      .set("totalBountyEquity", table.totalBountyEquity)
      .set("totalEquityShare", withShares ? table.totalEquityShare : Output::null());
}

Output pointOutput(const CurvePoint& point) {
  return Output()
      .set("stack", point.stack)
      .set("equity", point.equity)
      .set("prizeEquity", point.prizeEquity)
      .set("bountyEquity", point.bountyEquity)
      .set("chipValue", point.chipValue);
}

std::unique_ptr<Job<StackCurve>> startStackCurve(const Input& input) {
  const Spot spot = readSpot(input);
  return stackCurve(icmModel(), tournamentOf(spot), spot.player.value_or(0),
                    input.optionalNumbers("at"), spot.per);
}

Output stackCurveOutput(const StackCurve& curve) {
  return Output()
      .set("per", curve.per)
      .set("points", Output::array(curve.points, pointOutput))
      .set("current", curve.current ? pointOutput(*curve.current) : Output::null())
      .set("notices", curve.notices);
}

}  // namespace

EMSCRIPTEN_BINDINGS(figures) {
  defineSliced<figureMethod>("figure");
  defineMethod<figuresMethod>("figures");
  defineMethod<roundMethod>("round");
  defineMethod<combineFiguresMethod>("combineFigures");
  defineSliced<quizMethod>("quiz");
  defineSliced<checkAnswerMethod>("checkAnswer");
  defineMethod<writtenQuizMethod>("writtenQuiz");
  defineMethod<equityTableMethod>("equityTable");
  defineJob<startStackCurve, stackCurveOutput>("stackCurve");
}

}  // namespace icm::wasm
