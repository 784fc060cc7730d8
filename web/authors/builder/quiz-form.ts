// The fields for an author's own words: a question, its choices and its explanation.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { fill } from '../../locales/fill.js';
import { textField } from './controls.js';
import type { Choice, Draft } from './draft.js';
import type { Session } from './session.js';

const FEWEST_CHOICES = 2;
const MOST_CHOICES = 6;

/** By the list that they were taken from, the latest last. */
const removals = new WeakMap<Choice[], { choice: Choice; index: number; wasRight: boolean }[]>();

function removalsOf({ choices }: Draft) {
  const removed = removals.get(choices) ?? [];
  removals.set(choices, removed);
  return removed;
}

/** The way back for the choice that was removed last, if it stood at `place`. */
function drawRemoval(place: number, session: Session) {
  const { draft } = session;
  const { quiz } = session.words;
  const removal = removalsOf(draft).at(-1);
  if (!removal || Math.min(removal.index, draft.choices.length) !== place) return nothing;
  const restore = () => {
    removalsOf(draft).pop();
    draft.choices.splice(place, 0, removal.choice);
    if (draft.rightChoice >= place) draft.rightChoice++;
    if (removal.wasRight && draft.rightChoice < 0) draft.rightChoice = place;
    session.changed();
  };
  return html`
    <div class="row wide removal" role="status">
      <span>${fill(quiz.removed, { choice: removal.choice.label.trim() || '…' })}</span>
      <button class="quiet" ?disabled=${draft.choices.length >= MOST_CHOICES} @click=${restore}>
        ${quiz.restore}
      </button>
    </div>
  `;
}

function drawChoice(choice: Choice, index: number, session: Session) {
  const { draft } = session;
  const { quiz } = session.words;
  const text = (key: keyof Choice) =>
    textField({ label: quiz[key], isWide: true }, choice[key], (value) => {
      choice[key] = value;
      session.changed(true);
    });
  const markRight = () => {
    draft.rightChoice = index;
    session.changed();
  };
  const remove = () => {
    if (choice.label || choice.feedback) {
      removalsOf(draft).push({ choice, index, wasRight: draft.rightChoice === index });
    }
    draft.choices.splice(index, 1);
    if (draft.rightChoice === index) draft.rightChoice = -1;
    if (draft.rightChoice > index) draft.rightChoice--;
    session.changed();
  };
  return html`
    ${drawRemoval(index, session)}
    <fieldset class="wide">
      <legend>${fill(quiz.choice, { number: index + 1 })}</legend>
      ${text('label')} ${text('feedback')}
      <div class="row">
        <label class="check">
          <input type="radio" name="right" .checked=${live(draft.rightChoice === index)} @change=${markRight} />
          ${quiz.correct}
        </label>
        <button class="quiet" ?disabled=${draft.choices.length <= FEWEST_CHOICES} @click=${remove}>
          ${quiz.remove}
        </button>
      </div>
    </fieldset>
  `;
}

export function drawWording(session: Session) {
  const { draft } = session;
  const { quiz } = session.words;
  const text = (key: 'text' | 'explanation', label: string) =>
    textField({ label, isWide: true }, draft[key], (value) => {
      draft[key] = value;
      session.changed(true);
    });
  const add = () => {
    draft.choices.push({ label: '', feedback: '' });
    session.changed();
  };
  switch (draft.element) {
    case 'icm-when':
    case 'icm-solved':
    case 'icm-term':
      return text('text', quiz.words);
    case 'icm-dialogue':
      return text('text', quiz.turns);
    case 'icm-key-points':
      return text('text', quiz.points);
    case 'icm-quiz':
      return [text('text', quiz.ownQuestion), text('explanation', quiz.explanation)];
    case 'icm-choice':
      return html`
        ${text('text', quiz.question)}
        ${repeat(
          draft.choices,
          (choice) => choice,
          (choice, index) => drawChoice(choice, index, session),
        )}
        ${drawRemoval(draft.choices.length, session)}
        <button class="wide" ?disabled=${draft.choices.length >= MOST_CHOICES} @click=${add}>
          ${quiz.add}
        </button>
        ${text('explanation', quiz.explanation)}
      `;
    default:
      return nothing;
  }
}
