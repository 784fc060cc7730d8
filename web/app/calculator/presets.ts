// The menu of ladders, and the dialog in which the reader keeps their own.
import { html, nothing } from 'lit';
import { IcmError } from '../../engine/index.js';
import { attempt } from '../../model/attempt.js';
import { ladderWords, readTiers } from '../../model/spot/ladder.js';
import { applyPreset, ladderIn, type Preset, presetGroups } from '../../model/spot/presets.js';
import { patched } from '../../model/spot/sheet.js';
import {
  deleteLadder,
  type SavedLadder,
  savedLadders,
  saveLadder,
} from '../../model/stored/ladders.js';
import { newId } from '../../model/stored/records.js';
import { closeDialog, openDialog } from '../controls/dialog.js';
import { iconButton } from '../controls/icons.js';
import type { Calculator } from './calculator.js';

const LONGEST_NAME = 60;
const DIGEST_LENGTH = 80;

function usePreset({ icm, fields, words, table, replace }: Calculator, preset: Preset): void {
  const { label, seats = table.players.length } = preset;
  const patch = applyPreset(icm, fields, preset);
  const { title } = ladderWords(words, patched(fields, patch));
  const { applied, reseated } = words.presets;
  const isReseated = seats !== table.players.length;
  replace(patch, isReseated ? reseated(title, label, seats) : applied(title, label));
}

/** An imported file may hold a ladder that cannot be read. */
function useSaved({ app, icm, words, replace }: Calculator, { name, fields }: SavedLadder): void {
  const tiers = attempt(() => readTiers(icm, fields));
  if (tiers instanceof IcmError) app.alert(app.describe(tiers));
  else replace(ladderIn(fields), words.presets.applied(ladderWords(words, fields).title, name));
}

export function drawPresets(calculator: Calculator) {
  const { app, words } = calculator;
  const own = savedLadders(app.records).map(([, ladder]) => ({
    label: ladder.name,
    use: () => useSaved(calculator, ladder),
  }));
  const groups = [
    ...(own.length > 0 ? [{ title: words.ladders.title, options: own }] : []),
    ...presetGroups(words).map(([title, presets]) => ({
      title,
      options: presets.map((each) => ({
        label: each.label,
        use: () => usePreset(calculator, each),
      })),
    })),
  ];
  const choose = ({ target }: Event) => {
    const select = target as HTMLSelectElement;
    const option = groups.flatMap(({ options }) => options)[select.selectedIndex - 1];
    select.selectedIndex = 0;
    option?.use();
  };
  return html`
    <label class="field">
      <span>${words.presets.title}</span>
      <select aria-label=${words.presets.title} @change=${choose}>
        <option>${words.presets.choose}</option>
        ${groups.map(
          ({ title, options }) => html`
            <optgroup label=${title}>
              ${options.map(({ label }) => html`<option>${label}</option>`)}
            </optgroup>
          `,
        )}
      </select>
    </label>
  `;
}

/** A name that is taken gets the new ladder, and undoing gives it the old one back. */
function save({ app, fields, words }: Calculator, name: string): void {
  const { history, records } = app;
  const [id = newId(), old] = savedLadders(records).find(([, each]) => each.name === name) ?? [];
  const isStored = saveLadder(records, id, { name, fields: patched({}, ladderIn(fields)) });
  history.record(() => (old ? saveLadder(records, id, old) : deleteLadder(records, id)));
  closeDialog();
  if (isStored) app.sayUndoable(words.ladders[old ? 'replaced' : 'saved'](name));
  else app.say(words.saved.notStored);
}

/** The dialog closes, so that a second tap deletes no other and the offer to undo is in reach. */
function remove({ app, words }: Calculator, id: string, ladder: SavedLadder): void {
  deleteLadder(app.records, id);
  app.history.record(() => saveLadder(app.records, id, ladder));
  closeDialog();
  app.sayUndoable(words.ladders.deleted(ladder.name));
}

function drawSavedLadder(calculator: Calculator, id: string, ladder: SavedLadder) {
  const { name, fields } = ladder;
  const unit = fields['payout-unit'] ? '%' : fields['prize-unit'];
  const digest = (fields.payouts ?? '').slice(0, DIGEST_LENGTH).replaceAll('x', ' × ');
  const use = () => {
    closeDialog();
    useSaved(calculator, ladder);
  };
  return html`
    <li>
      <button class="entry" @click=${use}>
        <b>${name}</b> <span>${digest}${unit && ` (${unit})`}</span>
      </button>
      ${iconButton('close', calculator.words.ladders.remove(name), () => remove(calculator, id, ladder))}
    </li>
  `;
}

export function openLadders(calculator: Calculator): void {
  const { app, words } = calculator;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get('name') as string;
    save(calculator, name.trim());
  };
  openDialog(app, words.ladders.title, () => {
    const ladders = savedLadders(app.records);
    const rows = ladders.map(([id, ladder]) => drawSavedLadder(calculator, id, ladder));
    return html`
      <form @submit=${submit}>
        <label class="field">
          <span>${words.ladders.name}</span>
          <input
            name="name"
            autocomplete="off"
            autofocus
            required
            pattern=".*\\S.*"
            maxlength=${LONGEST_NAME}
            placeholder=${words.ladders.example}
          />
        </label>
        <p class="hint">${words.ladders.hint}</p>
        <div class="buttons"><button class="primary">${words.share.save}</button></div>
      </form>
      ${rows.length > 0 ? html`<ul class="ladders">${rows}</ul>` : nothing}
    `;
  });
}
