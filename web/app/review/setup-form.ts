// The form that confirms a tournament's prizes and its field.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { fill } from '../../locales/fill.js';
import {
  boxAtFault,
  finalTableOf,
  readSetup,
  type Setup,
  type SetupBox,
  type SetupReading,
  type Stage,
  seatedAt,
  showsHeads,
} from '../../model/review/setup.js';
import { sentences } from '../../model/sentences.js';
import {
  type Ladder,
  prizeUnitIn,
  prizeUnits,
  tiersOf,
  withPlaces,
} from '../../model/spot/ladder.js';
import { shown, written } from '../../model/spot/numbers.js';
import { presetGroups } from '../../model/spot/presets.js';
import { readReview } from '../../model/stored/reviews.js';
import { drawSelect } from '../controls/choices.js';
import { drawFold } from '../controls/fold.js';
import { icon, iconButton } from '../controls/icons.js';
import { type BoxLook, controlParts, isFocused, labelled } from '../controls/text-control.js';
import { change, type Opened } from './opened.js';
import { type Replay, replayOf } from './replay.js';
import { addressOf, go } from './route.js';
import { stopRun } from './run.js';
import { keepReviews } from './take.js';

interface Form extends Opened, SetupReading {
  draft: Setup;
  replay?: Replay;
  edit(changes: Partial<Setup>): void;
}

const TIERS_SHOWN = 12;

/** An empty box is no fault until this review's button has been pressed. */
let submitted: string | undefined;

/** A count that the hands contradict may be half typed, so it is no fault while it has the focus. */
function contradictionOf({ app, id, words, draft, replay }: Form, box: SetupBox) {
  const error = replay?.error;
  if (!error || boxAtFault(draft, error) !== box) return undefined;
  if (submitted !== id && isFocused({ id: box })) return undefined;
  const ownWords: Record<string, string> = words.setup.misfits;
  const sentence = ownWords[error.code];
  return sentence ? fill(sentence, error.details) : app.describe(error);
}

function problemOf(form: Form, box: SetupBox): string | undefined {
  const { app, id, words, problems } = form;
  const problem = problems.get(box);
  if (!problem) return contradictionOf(form, box);
  if (typeof problem !== 'string') return app.describe(problem);
  return submitted === id ? words.setup.misfits[problem] : undefined;
}

const partsIn = (form: Form, box: BoxLook & { id: SetupBox }, set: (text: string) => void) =>
  controlParts(box, problemOf(form, box.id), {
    input: ({ target }) => set((target as HTMLInputElement).value),
    blur: () => form.app.redraw(),
  });

function drawBox(form: Form, id: Exclude<SetupBox, `left-${number}`>, look?: Partial<BoxLook>) {
  const box = { ...look, id, label: form.words.setup[id], text: form.draft[id] };
  const parts = partsIn(form, box, (text) => form.edit({ [id]: text }));
  return labelled(box, parts);
}

function drawPresets({ app, edit }: Form) {
  const { presets: words } = app.words;
  const presets = presetGroups(app.words).flatMap(([, group]) => group);
  const choose = (ladder: Ladder | undefined) => {
    if (!ladder) return;
    const prizes = ladder.payouts.map((prize) => written(prize) + (ladder.percent ? '%' : ''));
    edit({ payouts: prizes.join(' / '), ...(ladder.unit && { unit: ladder.unit }) });
  };
  return drawSelect<Ladder | undefined>({
    label: words.title,
    options: [
      [undefined, words.choose],
      ...presets.map(({ ladder, label }) => [ladder, label] as const),
    ],
    chosen: undefined,
    choose,
  });
}

function drawLadder({ app, words, ladder }: Form) {
  if (!ladder) return nothing;
  const tiers = withPlaces(tiersOf(ladder.payouts));
  const listed =
    tiers.length > TIERS_SHOWN ? [...tiers.slice(0, TIERS_SHOWN - 1), ...tiers.slice(-1)] : tiers;
  const items = listed.map(
    ({ amount, first, last }) => html`
      <li>${app.words.payouts.places(first, last)} <b>${shown(amount)}${ladder.percent ? '%' : ''}</b></li>
    `,
  );
  return html`
    <ul class="tier-list" aria-label=${words.setup.paid(ladder.payouts.length)}>${items}</ul>
    ${ladder.notices.map((notice) => html`<p class="notice">${app.describe(notice)}</p>`)}
  `;
}

function drawPrizes(form: Form) {
  const { app, draft, ladder, edit } = form;
  const { payouts: words } = app.words;
  const typedUnit = prizeUnitIn(draft.payouts);
  const units = typedUnit ? [typedUnit] : [...new Set(['', ...prizeUnits, draft.unit])];
  const unit = drawSelect({
    label: words.unit,
    options: units.map((each) => [each, each || words.noUnit] as const),
    chosen: typedUnit ?? draft.unit,
    choose: (unit) => edit({ unit }),
  });
  return html`
    <div class="fields">${drawBox(form, 'payouts', { kind: 'lines', placeholder: form.words.setup.example })}</div>
    ${drawLadder(form)}
    <div class="fields">${drawPresets(form)} ${unit} ${ladder?.percent ? drawBox(form, 'pool') : nothing}</div>
  `;
}

function drawStage(form: Form, stage: Stage, index: number) {
  const { hands, draft, edit } = form;
  const { setup: words } = form.words;
  const { stages } = draft;
  const set = (changes: Partial<Stage>) =>
    edit({ stages: stages.with(index, { ...stage, ...changes }) });
  const first = (stages[index - 1]?.from ?? -1) + 1;
  const options = hands.slice(first, stages[index + 1]?.from).map((hand, at) => {
    const text = words.option(
      first + at + 1,
      `${shown(hand.smallBlind)}/${shown(hand.bigBlind)}`,
      seatedAt(hand),
    );
    return html`<option .selected=${live(first + at === stage.from)}>${text}</option>`;
  });
  const choose = ({ target }: Event) =>
    set({ from: first + (target as HTMLSelectElement).selectedIndex });
  const hand = stage.from + 1;
  const look = { id: `left-${index}`, label: words.leftAt(hand), text: stage.left } as const;
  const box = partsIn(form, look, (left) => set({ left }));
  const remove = () => edit({ stages: stages.toSpliced(index, 1) });
  return html`
    <li>
      <select aria-label=${words.fromOf(index + 1)} @change=${choose}>${options}</select>
      ${box.control}
      ${stages.length > 1 ? iconButton('close', words.remove(hand), remove) : nothing}
      ${box.message}
    </li>
  `;
}

function drawField(form: Form) {
  const { hands, draft, edit, hasOtherTables } = form;
  const { setup: words } = form.words;
  const { stages } = draft;
  const last = stages.at(-1)?.from ?? 0;
  const finalTable = finalTableOf(hands);
  const halfway = Math.ceil((last + hands.length - 1) / 2);
  const next = finalTable && finalTable.from > last ? finalTable.from : halfway;
  const add = () => edit({ stages: [...stages, { from: next, left: '' }] });
  const drawFinalTable = (stage: Stage) => html`
    <div class="buttons">
      <button @click=${() => edit({ stages: [stage] })}>${words.lastTable(stage.from + 1)}</button>
    </div>
    <p class="hint">${words.lastTableHint}</p>
  `;
  const adding = html`
    <button class="plain add" ?disabled=${next <= last} @click=${add}>${icon('add')} ${words.add}</button>
  `;
  const canChange = hasOtherTables || stages.length > 1 || finalTable?.from !== 0;
  const chips = html`
    <div class="fields">${drawBox(form, 'entrants')} ${drawBox(form, 'startingStack')}</div>
    <p class="hint">${words.chipsHint}</p>
  `;
  return html`
    <ul class="stages">
      <li class="captions" aria-hidden="true"><span>${words.from}</span> <span>${words.left}</span></li>
      ${stages.map((stage, index) => drawStage(form, stage, index))}
    </ul>
    <p class="hint">${sentences(form.app, words.countHint, canChange && words.fieldHint)}</p>
    ${canChange ? adding : nothing} ${hasOtherTables ? chips : nothing}
    ${finalTable && finalTable.from > (stages[0]?.from ?? 0) ? drawFinalTable(finalTable) : nothing}
  `;
}

function drawBounties(form: Form) {
  const { app, hands, draft, edit } = form;
  const { setup: words } = form.words;
  const percent = (share: number) => `${shown(share * 100)}%`;
  const share = drawSelect({
    label: words.share,
    options: [...new Set([0.5, 1, draft.bountyShare])].map(
      (each) => [each, percent(each)] as const,
    ),
    chosen: draft.bountyShare,
    choose: (bountyShare) => edit({ bountyShare }),
  });
  if (showsHeads(hands)) {
    return html`<div class="fields apart">${share}</div><p class="hint">${words.shownHeads}</p>`;
  }
  const boxes = html`<div class="fields">${drawBox(form, 'bounty')} ${share}</div>`;
  return drawFold(
    app,
    'review-bounties',
    words.bounties,
    draft.bounty.trim() || words.noBounty,
    boxes,
  );
}

async function confirm({ app, id, words, draft, input, replay }: Form): Promise<void> {
  // The first replay waits for the solver to load, and the form may be edited meanwhile.
  await replay?.done;
  const stored = readReview(app.records, id);
  if (!stored || JSON.stringify(stored.draft) !== JSON.stringify(draft)) return;
  const isValid = input && !replay?.error;
  submitted = isValid ? undefined : id;
  if (!isValid) {
    app.drawNow();
    const box = document.querySelector<HTMLElement>('main [aria-invalid=true]');
    box?.closest('details')?.setAttribute('open', '');
    box?.focus();
    return;
  }
  stopRun();
  if (JSON.stringify(draft) !== JSON.stringify(stored.setup)) {
    keepReviews(app, [[id, { ...stored, setup: draft, result: undefined, isPartial: undefined }]]);
    if (stored.result) app.sayUndoable(words.setup.changed);
  }
  go(app, addressOf(id), 'replaceState');
}

export function drawSetup(opened: Opened) {
  const { app, id, stored, hands } = opened;
  const { setup: words } = opened.words;
  const { draft, setup } = stored;
  const edit = (changes: Partial<Setup>) => change(opened, { draft: { ...draft, ...changes } });
  const reading = readSetup(app.icm, draft, hands);
  const replay = reading.field && replayOf(opened, reading.field);
  const form = { ...opened, ...reading, draft, replay, edit };
  const cancel = () => {
    edit(setup ?? {});
    go(app, addressOf(id), 'replaceState');
  };
  return html`
    <section class="card setup" aria-labelledby="review-setup">
      <h3 id="review-setup">${words.title}</h3>
      <p class="hint">${words.lead}</p>
      ${drawPrizes(form)} ${drawField(form)} ${drawBounties(form)}
      <div class="buttons">
        ${setup ? html`<button @click=${cancel}>${words.cancel}</button>` : nothing}
        <button class="primary" @click=${() => confirm(form)}>${words.confirm}</button>
      </div>
    </section>
  `;
}
