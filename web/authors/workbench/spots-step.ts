// The second step: the spots that the article is about, as proposed from its words or entered.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { fill } from '../../locales/fill.js';
import { describeMistake } from '../../model/attributes.js';
import { attributeOf, inputNames, pointers } from '../../model/inputs.js';
import { splitNames } from '../../model/names.js';
import { newId } from '../../model/stored/records.js';
import { type DraftSpot, MOST_SPOTS, withoutSpot, withSpot } from '../../model/workbench/draft.js';
import { keyOf, type Proposal } from '../../model/workbench/proposals.js';
import { checkField, type Option, optionsOf, selectField, textField } from '../builder/controls.js';
import { isLong, labelOf } from '../builder/form.js';
import type { Bench } from './bench.js';
import { drawNumbers } from './paper.js';

const USUAL = ['stacks', 'payouts', 'names'];

const addable = [
  ...inputNames
    .filter((input) => !pointers.includes(input) && input !== 'tableAntes')
    .map(attributeOf),
  ...['names', 'prize-unit', 'locks'],
];

export const spotName = ({ draft, words }: Bench, id: string) =>
  fill(words.spots.name, { number: draft.spots.findIndex((spot) => spot.id === id) + 1 });

function add(bench: Bench, attributes: DraftSpot['attributes'], answered: string[] = []): void {
  const { draft } = bench;
  if (draft.spots.length >= MOST_SPOTS) {
    bench.say(fill(bench.words.spots.tooMany, { limit: MOST_SPOTS }), true);
    return;
  }
  const spot = { id: newId(), attributes, isEditable: draft.spots.length === 0, isSolved: false };
  bench.change({
    ...draft,
    spots: [...draft.spots, spot],
    answered: [...draft.answered, ...answered],
  });
}

/** `5000 3000` as 5,000 / 3,000. */
const readable = (text: string) =>
  /^[\d. ]+$/.test(text)
    ? text.replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',').replaceAll(' ', ' / ')
    : text;

function drawProposal(bench: Bench, { attributes, quote }: Proposal) {
  const { draft, session } = bench;
  const words = bench.words.spots;
  const key = keyOf(attributes);
  const dismiss = () => bench.change({ ...draft, answered: [...draft.answered, key] });
  const inputs = Object.entries(attributes).map(
    ([name, text]) =>
      html`<dt>${name === 'names' ? words.names : labelOf(name, session)}</dt><dd>${(name === 'names' ? splitNames(text).join(' / ') : readable(text)) || words.notFound}</dd>`,
  );
  return html`
    <section class="card proposal">
      <h3>${words.proposed}</h3>
      <blockquote>${quote}</blockquote>
      <dl>${inputs}</dl>
      <div class="actions">
        <button class="primary" @click=${() => add(bench, attributes, [key])}>${words.use}</button>
        <button class="quiet" @click=${dismiss}>${words.dismiss}</button>
      </div>
    </section>
  `;
}

function drawStanding(bench: Bench, { id, attributes }: DraftSpot) {
  const { analysis, items, isBusy, words } = bench;
  const error = analysis?.errors.get(id);
  if (isBusy) return html`<p class="hint">${words.working}</p>`;
  if (error)
    return html`<p class="error">${describeMistake(error, attributes, bench.language)}</p>`;
  const count = items.filter(
    ({ state, options }) => /live|sure|several/.test(state) && options[0]?.spot === id,
  ).length;
  const lacksPrizes =
    attributes.stacks?.trim() && !attributes.payouts?.trim() && !attributes.bounties?.trim();
  return html`<p class=${count > 0 ? 'found' : 'hint'}>
    ${fill(words.spots.matching, { count })} ${lacksPrizes ? words.spots.noPrizes : nothing}
  </p>`;
}

function drawSpot(bench: Bench, spot: DraftSpot) {
  const { session } = bench;
  const words = bench.words.spots;
  const { id, attributes } = spot;
  const set = (name: string, text: string, field?: string) =>
    bench.change(
      withSpot(bench.draft, { ...spot, attributes: { ...attributes, [name]: text } }),
      field,
    );
  const shown = [
    ...new Set([...('stacks' in attributes ? USUAL : []), ...Object.keys(attributes)]),
  ];
  const fields = repeat(
    shown,
    (name) => name,
    (name) =>
      textField(
        { label: labelOf(name, session), isWide: isLong(name) },
        attributes[name] ?? '',
        (text) => set(name, text, `${id} ${name}`),
      ),
  );
  const others = addable
    .filter((name) => !shown.includes(name))
    .map((name): Option => [name, labelOf(name, session)]);
  const remove = () => {
    bench.change(withoutSpot(bench.draft, id));
    bench.say(words.removed);
  };
  const solve = (isSolved: boolean) => bench.change(withSpot(bench.draft, { ...spot, isSolved }));
  return html`
    <section class="card spot" aria-label=${spotName(bench, id)}>
      <div class="row">
        <h3>${spotName(bench, id)}</h3>
        <button class="quiet" @click=${remove}>${words.remove}</button>
      </div>
      <div role="status">${drawStanding(bench, spot)}</div>
      <div class="fields">
        ${fields}
        ${selectField({ label: session.words.form.addInput, isWide: true }, optionsOf([['', words.more], ...others], ''), (name) => name && set(name, ''))}
        ${attributes['big-blind']?.trim() || spot.isSolved ? checkField(words.isSolved, spot.isSolved, solve) : nothing}
      </div>
    </section>
  `;
}

export function drawSpotsStep(bench: Bench) {
  const { draft, analysis } = bench;
  const words = bench.words.spots;
  const known = [...draft.answered, ...draft.spots.map(({ attributes }) => keyOf(attributes))];
  const proposals =
    analysis?.proposals.filter(({ attributes }) => !known.includes(keyOf(attributes))) ?? [];
  const isEmpty = analysis && proposals.length + draft.spots.length === 0;
  const pick = (index: number) => {
    bench.go('numbers');
    bench.selected = index;
    bench.session.redraw();
  };
  return html`
    <div class="desk">
      <div class="panel long">
        <section class="card">
          <h2>${words.title}</h2>
          <p class="hint">${isEmpty ? words.noneFound : words.about}</p>
        </section>
        ${repeat(
          proposals,
          ({ attributes }) => keyOf(attributes),
          (proposal) => drawProposal(bench, proposal),
        )}
        ${repeat(
          draft.spots,
          ({ id }) => id,
          (spot) => drawSpot(bench, spot),
        )}
        <div class="actions closing">
          <button @click=${() => add(bench, { stacks: '', payouts: '' })}>${words.add}</button>
          <button class="onward ${draft.spots.length > 0 ? 'primary' : ''}" @click=${() => bench.go('numbers')}>${words.next}</button>
        </div>
      </div>
      ${drawNumbers(bench, pick)}
    </div>
  `;
}
