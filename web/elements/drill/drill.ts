import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { describeProblem, IcmError } from '../../engine/index.js';
import { drillWords } from '../../locales/drill.js';
import type { Context } from '../../model/context.js';
import { isKnownMistake, lessonOn } from '../../model/drill/mistakes.js';
import {
  type Asked,
  keyAttributes,
  openingOf,
  type PushFoldAsked,
  prepare,
} from '../../model/drill/model.js';
import {
  type DrillProgress,
  emptyProgress,
  isProgress,
  mergeProgress,
  withAnswer,
} from '../../model/drill/progress.js';
import { nextQuestion, type Wish } from '../../model/drill/schedule.js';
import { type DrillState, isState } from '../../model/drill/state.js';
import { type Attributes, inheritedAttributes } from '../../model/inputs.js';
import type { Answer } from '../../model/quiz/question.js';
import { rangeText } from '../../model/ranges/choices.js';
import { IcmElement } from '../base/element.js';
import { backgroundOf } from '../base/page.js';
import { baseStyles, controlStyles, tableStyles } from '../base/styles.js';
import { givenStyles } from '../quiz/givens.js';
import type { IcmQuiz } from '../quiz/quiz.js';
import { quizStyles } from '../quiz/styles.js';
import { drawLesson, drawShare, drawWish } from './controls.js';
import { answerOf, drawPushFold } from './push-fold.js';
import { drawRecord } from './record.js';
import { drawScene } from './scene.js';
import { drillStyles } from './styles.js';

/** One showing of a question. */
interface Turn extends Omit<DrillState, 'wish'> {
  /** Its answer is from an earlier visit, and the quiz has yet to show it. */
  isRecalled?: boolean;
  isCopied?: boolean;
}

/** A question that cannot be asked leaves the rest working, so that the learner can move on. */
type Result = { turn?: Turn } & ({ asked: Asked } | { problem: IcmError });

/** For this long after a tap on Next, nothing takes the second tap of a double. */
const SETTLING_TIME = 450;

/** Blanks the other inputs, which an `<icm-spot>` around the drill would otherwise supply. */
function giveOnly(element: Element | null, attributes: Attributes): void {
  for (const name of [...inheritedAttributes, ...Object.keys(attributes)]) {
    element?.setAttribute(name, attributes[name] ?? '');
  }
}

/**
 * Endless practice questions, which adapt to the learner. It stores nothing: a page keeps
 * `detail.progress` of each `icm-progress` event, and hands it back through `progress`.
 *
 * @element icm-drill
 * @attr skill - The skill to begin with; all of them by default.
 * @attr level - 1, 2 or 3. By default it follows the learner's answers.
 * @attr seed - With `skill` and `level`, the question to begin with.
 * @attr variant - With `seed`, the kind of question where a level has a second one.
 * @attr permalink - What a question's link begins with; `skill=…&level=…&seed=…` follows it.
 * @attr lessons - The address of the folder of lessons in the reader's language.
 * @prop progress - The answers so far. Setting it leaves the question on screen.
 * @prop state - The choices, the question and its answer. Setting it returns there.
 * @fires icm-state - Fired for each new question and answer: `detail` is `{ state }`.
 * @fires icm-answer - The learner answered, as for `<icm-quiz>`.
 * @fires icm-progress - Fired for each answer: `detail` is `{ progress }`.
 * @csspart question - The box around the question.
 * @csspart choice - A choice.
 * @csspart feedback - What the answer earns.
 * @csspart next - The button for the next question.
 * @csspart record - The accuracy by skill and the commonest mistake.
 * @cssprop --icm-drill-bottom - The height of a bar of the page that the button must stay above.
 */
export class IcmDrill extends IcmElement<Result> {
  static override options = [...keyAttributes, 'permalink', 'lessons'];
  static override properties: PropertyDeclarations = {
    progress: { attribute: false },
    state: { attribute: false },
  };
  static override styles = [
    baseStyles,
    controlStyles,
    tableStyles,
    givenStyles,
    quizStyles,
    drillStyles,
  ];

  private kept = emptyProgress();
  private hasRefusedProgress = false;
  private wish: Wish = {};
  private turn?: Turn;
  private isSettling = false;

  get state(): DrillState | undefined {
    const { wish, turn } = this;
    return turn && { wish, key: turn.key, answer: turn.answer };
  }

  /** What cannot be read is ignored: it held a place, and no work. */
  set state(given: DrillState | null | undefined) {
    if (!isState(given)) return;
    this.wish = given.wish;
    this.turn = { key: given.key, answer: given.answer, isRecalled: true };
    if (this.hasUpdated) void this.refresh();
  }

  get progress(): DrillProgress {
    return this.kept;
  }

  set progress(given: DrillProgress | null | undefined) {
    const progress = given ?? emptyProgress();
    this.hasRefusedProgress = !isProgress(progress);
    if (!this.hasRefusedProgress) this.kept = mergeProgress(progress, emptyProgress());
    this.requestUpdate();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old !== value && keyAttributes.includes(name)) this.turn = undefined;
    super.attributeChangedCallback(name, old, value);
  }

  protected override allAttributes(): Attributes {
    return Object.fromEntries(
      IcmDrill.options.map((name) => [name, this.getAttribute(name) ?? undefined]),
    );
  }

  protected override async compute(context: Context): Promise<Result> {
    let { turn } = this;
    try {
      if (!turn) {
        const { wish, key } = openingOf(context);
        turn = { key: key ?? nextQuestion(this.kept, wish, Math.random) };
        this.wish = wish;
        this.turn = turn;
      }
      const asked = await prepare(turn.key, context);
      if (turn === this.turn) this.fire('icm-state', { state: this.state });
      return { turn, asked };
    } catch (problem) {
      if (!(problem instanceof IcmError)) throw problem;
      return { turn, problem };
    }
  }

  private async advance(): Promise<void> {
    this.turn = { key: nextQuestion(this.kept, this.wish, Math.random, this.turn?.key) };
    // Only the solver takes long enough to be worth a word.
    if (this.turn.key.skill === 'push-fold') this.requestUpdate();
    await this.refresh();
    await this.updateComplete;
  }

  private settle(isSettling = true): void {
    this.isSettling = isSettling;
    this.requestUpdate();
    if (isSettling) setTimeout(() => this.settle(false), SETTLING_TIME);
  }

  private async next({ detail: taps }: MouseEvent): Promise<void> {
    if (taps > 0) this.settle();
    await this.advance();
    const heading = this.renderRoot.querySelector<HTMLElement>('.heading');
    heading?.focus({ preventScroll: true });
    if (heading && heading.getBoundingClientRect().top < 0) heading.parentElement?.scrollIntoView();
  }

  private record(turn: Turn, { correct, given, mistake: named }: Answer): void {
    if (turn.answer) return;
    const mistake = correct ? null : (named ?? 'miscalculation');
    turn.answer = { correct, given, mistake };
    this.kept = withAnswer(this.kept, { ...turn.key, mistake, at: Date.now() });
    this.requestUpdate();
    this.fire('icm-progress', { progress: this.kept });
    this.fire('icm-state', { state: this.state });
    void this.revealFeedback();
  }

  /** On a phone the reason would otherwise open behind the button for the next question. */
  private async revealFeedback(): Promise<void> {
    const quiz = this.renderRoot.querySelector<IcmQuiz>('icm-quiz');
    await Promise.all([this.updateComplete, quiz?.updateComplete]);
    (quiz ?? this).renderRoot.querySelector('.feedback')?.scrollIntoView({ block: 'nearest' });
  }

  private play(turn: Turn, asked: PushFoldAsked, goesAllIn: boolean): void {
    if (turn.answer) return;
    const answer = answerOf(asked, goesAllIn);
    this.record(turn, answer);
    this.fire('icm-answer', answer);
  }

  private fire(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  private drawQuestion(turn: Turn, asked: Asked) {
    const onAnswer = ({ detail }: CustomEvent<Answer>) => this.record(turn, detail);
    const wentAllIn = turn.answer && turn.answer.given !== 'fold';
    return html`
      ${drawScene(asked)}
      ${
        'decision' in asked
          ? drawPushFold(asked, wentAllIn, (goesAllIn) => this.play(turn, asked, goesAllIn))
          : html`<icm-quiz exportparts="choice, feedback" @icm-answer=${onAnswer}></icm-quiz>`
      }
    `;
  }

  private drawTurn(result: Result, context: Context) {
    const words = drillWords[context.language];
    const { turn } = this;
    const isCurrent = result.turn === turn;
    if (isCurrent && 'problem' in result) {
      // It comes from the attributes, so it names them.
      const sentence = describeProblem(result.problem, context.language);
      return html`<p class="error" part="error" role="alert">${sentence}</p>`;
    }
    if (!turn) return nothing;
    const { skill, level, isReview } = turn.key;
    const mistake = turn.answer?.mistake;
    return html`
      <div class="quiz" part="question">
        <p class="heading" tabindex="-1">
          <b>${words.skills[skill]}</b>
          <span class="caption">${words.levels[level]}</span>
          ${isReview ? html`<span class="review">${words.review}</span>` : nothing}
        </p>
        ${
          isCurrent && 'asked' in result
            ? keyed(turn, this.drawQuestion(turn, result.asked))
            : html`<p class="note">${words.solving}</p>`
        }
        ${mistake && isKnownMistake(mistake) ? drawLesson(lessonOn(mistake, skill), context) : nothing}
      </div>
    `;
  }

  protected override draw(result: Result, context: Context) {
    const words = drillWords[context.language];
    const { turn } = this;
    const isAnswered = turn?.answer;
    const choose = (wish: Wish) => {
      this.wish = wish;
      void this.advance();
    };
    return html`
      ${this.hasRefusedProgress ? html`<p class="error" role="alert">${words.record.unreadable}</p>` : nothing}
      ${drawWish(this.wish, context, choose)}
      <div class=${this.isSettling ? 'settling' : ''}>
        ${this.drawTurn(result, context)}
        <div class="onward ${isAnswered ? 'ready' : ''}" .style=${`--page:${backgroundOf(this)}`}>
          <button class="next" part="next" @click=${this.next}>
            ${isAnswered ? words.next : words.skip}
          </button>
        </div>
      </div>
      ${turn && drawShare(turn, context, () => this.requestUpdate())}
      ${drawRecord(this.kept, context)}
    `;
  }

  protected override updated(): void {
    const result = this.shown?.result;
    if (!result || !('asked' in result)) return;
    const { asked, turn } = result;
    if ('decision' in asked) {
      const range = {
        range: rangeText(asked.context, asked.decision.frequencies),
        selected: asked.drill.handClass,
      };
      giveOnly(this.renderRoot.querySelector('icm-range'), range);
      return;
    }
    // A question that returns has its choices in a new order.
    const seed = asked.drill.seed + (turn?.key.isReview ? 1 : 0);
    const quiz = { ask: asked.drill.ask, seed: String(seed), varied: '', givens: 'hide' };
    const element = this.renderRoot.querySelector('icm-quiz');
    giveOnly(element, { ...asked.context.attributes, ...quiz });
    if (!element || !turn?.isRecalled) return;
    turn.isRecalled = false;
    if (turn.answer) element.recall(turn.answer);
  }
}
