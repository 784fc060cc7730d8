// The fourth step: tables, charts and quizzes between the article's paragraphs.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Block, blockAt } from '../../model/workbench/blocks.js';
import { inputsOf, startTag } from '../../model/workbench/compose.js';
import type { Addition } from '../../model/workbench/draft.js';
import { type Option, optionsOf, selectField } from '../builder/controls.js';
import type { ElementName } from '../builder/examples.js';
import { drawForm } from '../builder/form.js';
import { AdditionForm, forgetUnfinished } from './addition-form.js';
import type { Bench } from './bench.js';
import { drawGaps, drawMarkup } from './paper.js';
import { spotName } from './spots-step.js';

const USUAL: ElementName[] = [
  'icm-table',
  'icm-chart',
  'icm-bubble-factors',
  'icm-quiz',
  'icm-choice',
];

function open(bench: Bench, addition: AdditionForm['original']): void {
  bench.form = new AdditionForm(bench, { ...addition });
  bench.session.redraw();
}

/** The spot of the last live number up to here. */
const spotAt = ({ items, draft }: Bench, { end }: Block) =>
  items.findLast(({ state, mention }) => state === 'live' && mention.start < end)?.options[0]
    ?.spot ?? draft.spots[0]?.id;

function drawAddition(bench: Bench, addition: Addition) {
  const { draft } = bench;
  const words = bench.words.additions;
  const inputs = inputsOf(draft.spots.find(({ id }) => id === addition.spot));
  const remove = () => {
    bench.change({ ...draft, additions: draft.additions.filter((each) => each !== addition) });
    bench.say(words.removed);
  };
  return html`
    <div class="addition">
      ${drawMarkup(bench, `${startTag('icm-spot', inputs)}${addition.markup}</icm-spot>`)}
      <div class="actions" lang=${bench.language}>
        <button class="quiet" @click=${() => open(bench, addition)}>${words.edit}</button>
        <button class="quiet" @click=${remove}>${words.remove}</button>
      </div>
    </div>
  `;
}

function drawGap(bench: Bench, block: Block) {
  const blocks = bench.analysis?.prose.blocks ?? [];
  const here = bench.draft.additions.filter(({ at }) => blockAt(blocks, at) === block);
  return html`
    ${repeat(
      here,
      ({ id }) => id,
      (addition) => drawAddition(bench, addition),
    )}
    <button class="insert" lang=${bench.language} @click=${() => open(bench, { at: block.start, spot: spotAt(bench, block) })}>
      <span>${bench.words.additions.here}</span>
    </button>
  `;
}

function showModal(dialog: Element | undefined): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.open || dialog.showModal());
}

function drawDialog(bench: Bench, form: AdditionForm) {
  const { draft } = bench;
  const words = bench.words.additions;
  const { result, error, original } = form;
  const close = () => {
    forgetUnfinished();
    document.querySelector('dialog')?.close();
  };
  const forget = () => {
    bench.form = undefined;
    bench.session.redraw();
  };
  const save = async () => {
    if (!result) return;
    const addition = await form.finished(result.root);
    const additions = original.id
      ? draft.additions.map((each) => (each.id === original.id ? addition : each))
      : [...draft.additions, addition];
    close();
    bench.change({ ...draft, additions });
  };
  const spots = draft.spots.map(
    ({ id, attributes }): Option => [
      id,
      `${spotName(bench, id)} (${attributes.stacks ?? attributes.pot ?? ''})`,
    ],
  );
  const spotField = selectField(
    { label: words.spot, isWide: true },
    optionsOf([['', words.ownInputs], ...spots], original.spot ?? ''),
    (id) => form.use(draft.spots.find((spot) => spot.id === id)),
  );
  const usual = USUAL.map(
    (element) => html`
      <button aria-pressed=${form.draft.element === element} @click=${() => form.choose({ element })}>
        ${form.words.elements[element].name}
      </button>
    `,
  );
  return html`
    <dialog aria-labelledby="addition-title" ${ref(showModal)} @close=${forget}>
      <h2 id="addition-title">${words.dialog}</h2>
      <div class="body">
        <div class="segments usual" role="group" aria-label=${form.words.form.element}>${usual}</div>
        <div class="trial">
          <div role="alert">${error ? html`<p class="error">${error}</p>` : nothing}</div>
          <div class="preview" lang=${bench.articleLanguage} ?inert=${Boolean(error)}>${form.preview}</div>
        </div>
        <div>
          ${spots.length > 1 ? html`<div class="fields site">${spotField}</div>` : nothing}
          ${drawForm(form)}
        </div>
      </div>
      <div class="actions">
        <button class="quiet onward" @click=${close}>${words.cancel}</button>
        <button class="primary" ?disabled=${!result} @click=${save}>${original.id ? words.save : words.add}</button>
      </div>
    </dialog>
  `;
}

export function drawAdditionsStep(bench: Bench) {
  const words = bench.words.additions;
  return html`
    <div class="desk">
      <div class="panel">
        <section class="card">
          <h2>${words.title}</h2>
          <p class="hint">${words.about}</p>
          <button class="primary whole" @click=${() => bench.go('publish')}>${words.next}</button>
        </section>
      </div>
      ${drawGaps(bench, (block) => drawGap(bench, block))}
    </div>
    ${bench.form ? drawDialog(bench, bench.form) : nothing}
  `;
}
