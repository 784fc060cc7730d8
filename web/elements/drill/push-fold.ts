// Draws the push/fold question: the two answers, what the one given cost, and the whole range.

import { html, nothing } from 'lit';
import { describeProblem } from '../../engine/index.js';
import { drillWords } from '../../locales/drill.js';
import { forReader } from '../../locales/reader.js';
import { type PushFoldAsked, scorePushFold } from '../../model/drill/model.js';
import type { Answer } from '../../model/quiz/question.js';

/** Enough to show a loss that is just not negligible. A smaller gain gets more. */
const DIGITS = 3;

const actionOf = ({ drill }: PushFoldAsked, goesAllIn: boolean) => {
  if (!goesAllIn) return 'fold';
  return drill.against.length > 0 ? 'call' : 'push';
};

export function answerOf(asked: PushFoldAsked, goesAllIn: boolean): Answer {
  const { gain, mistake } = scorePushFold(asked, goesAllIn);
  const [given, expected] = [actionOf(asked, goesAllIn), actionOf(asked, gain > 0)];
  return { correct: mistake === null, given, expected, mistake };
}

function drawFeedback(asked: PushFoldAsked, goesAllIn: boolean) {
  const { format, language, words } = asked.context;
  const { pushFold } = drillWords[language];
  const { gain, loss, mistake } = scorePushFold(asked, goesAllIn);
  const digits = Math.max(DIGITS, format.gainDigits(gain));
  const details = {
    hand: asked.drill.handClass,
    amount: format.prize(Math.abs(gain), { digits, withUnit: true }),
  };
  const action = asked.drill.against.length > 0 ? pushFold.call : pushFold.push;
  return html`
    <div class="feedback ${mistake ? 'wrong' : 'right'}" part="feedback">
      <p class="mark">${mistake ? words.quiz.wrong : words.quiz.right}</p>
      <p>${format.sentence(gain < 0 ? action.loses : action.gains, details)}</p>
      ${loss > 0 && !mistake ? html`<p>${pushFold.negligible}</p>` : nothing}
      ${mistake === 'range-for-chips' ? html`<p>${pushFold.inChips}</p>` : nothing}
    </div>
  `;
}

function drawRange(asked: PushFoldAsked) {
  const { language } = asked.context;
  const { pushFold } = drillWords[language];
  const title = asked.drill.against.length > 0 ? pushFold.callRange : pushFold.pushRange;
  return html`
    <p class="title range">${title}</p>
    <icm-range></icm-range>
    <p class="note">${pushFold.model}</p>
    ${asked.notices.map((notice) => html`<p class="notice">${describeProblem(forReader(notice, language), language)}</p>`)}
  `;
}

/** `played` is whether the learner went all-in, once they have answered. */
export function drawPushFold(
  asked: PushFoldAsked,
  played: boolean | undefined,
  play: (goesAllIn: boolean) => void,
) {
  const { language, words } = asked.context;
  const { actions, pushFold } = drillWords[language];
  const isAnswered = played !== undefined;
  const drawChoice = (goesAllIn: boolean) => {
    const mark = scorePushFold(asked, goesAllIn).mistake ? 'wrong' : 'right';
    const isMarked = isAnswered && (mark === 'right' || played === goesAllIn);
    return html`
      <button
        part="choice"
        class=${isMarked ? mark : ''}
        aria-disabled=${isAnswered}
        @click=${() => play(goesAllIn)}
      >
        ${isMarked ? html`<span class="mark" aria-hidden="true">${mark === 'right' ? '✓' : '✕'}</span>` : nothing}
        ${actions[actionOf(asked, goesAllIn)]}
        ${isMarked ? html`<span class="unseen">(${words.quiz[`${mark}Choice`]})</span>` : nothing}
      </button>
    `;
  };
  return html`
    <div role="group" aria-labelledby="prompt">
      <p class="prompt" id="prompt">
        ${asked.drill.against.length > 0 ? words.quiz.callOrFold : pushFold.question}
      </p>
      <div class="choices numbers">${[true, false].map(drawChoice)}</div>
      <div role="status">${isAnswered ? drawFeedback(asked, played) : nothing}</div>
      ${isAnswered ? drawRange(asked) : nothing}
    </div>
  `;
}
