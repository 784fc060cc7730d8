// The fields that choose an element and set up its spot.

import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { FigureName } from '../../engine/index.js';
import { drillWords } from '../../locales/drill.js';
import { elementWords } from '../../locales/elements.js';
import { fill } from '../../locales/fill.js';
import { glossary } from '../../locales/glossary.js';
import {
  attributeOf,
  inheritedAttributes,
  inputNames,
  inputOf,
  kindOf,
  only,
} from '../../model/inputs.js';
import { attributesByElement } from '../catalogue.js';
import { checkField, type Option, optionsOf, selectField, textField } from './controls.js';
import { canBeEditable, canExport, flags, isInput, ON, playersIn, takes } from './draft.js';
import { type ElementName, examples, type Group, groups } from './examples.js';
import { figureExamples } from './figures.js';
import { drawWording } from './quiz-form.js';
import type { Session } from './session.js';

/** The values of an attribute that has only a few, each with its label. */
function choicesOf(attribute: string, { settings, words }: Session) {
  const { skills, levels } = drillWords[settings.language];
  const all: Record<string, Record<string, string>> = {
    ...words.values,
    skill: skills,
    level: levels,
    name: Object.fromEntries(
      Object.entries(glossary[settings.language]).map(([name, { word }]) => [name, word]),
    ),
  };
  return all[attribute];
}

export const isLong = (attribute: string) =>
  /^(names|outcomes|hands|(call-|open-)?range|callers|locks|compare|meaning|formula|rows|columns|labels)$/.test(
    attribute,
  ) ||
  inputNames.some(
    (input) => /List|Ladder/.test(kindOf(input)) && attribute.endsWith(attributeOf(input)),
  );

/** Set by other controls, or of no use to an element that stands alone. */
const unlisted = [
  'export',
  'editable',
  'sticky',
  'calculator',
  'of',
  'ask',
  'share',
  'lessons',
  'table-antes',
  'scenario-table-antes',
];

export function labelOf(attribute: string, session: Session): string {
  const { settings, words } = session;
  const options: Record<string, string | undefined> = words.attributes;
  const [, changed] = /^scenario-(.*)/.exec(attribute) ?? [];
  const usual = changed
    ? fill(words.form.changed, { input: labelOf(changed, session) })
    : elementWords[settings.language].inputs[inputOf(attribute)];
  return options[attribute] ?? usual ?? attribute;
}

function drawAttribute(attribute: string, session: Session) {
  const { draft, words } = session;
  const value = draft.attributes[attribute] ?? '';
  const caption = {
    label: labelOf(attribute, session),
    code: attribute === 'formula' ? 'of' : attribute,
    isWide: isLong(attribute),
  };
  const set = (text: string, isTyping = false) => {
    draft.attributes[attribute] = text;
    if (isInput(attribute)) draft.typed[attribute] = text;
    session.changed(isTyping);
  };
  if (flags.includes(attribute)) {
    return checkField(caption.label, value === ON, (isOn) => set(isOn ? ON : ''));
  }
  const values = choicesOf(attribute, session);
  if (!values) return textField(caption, value, (text) => set(text, true));
  const options: Option[] = [['', words.form.usual], ...Object.entries(values)];
  return selectField(caption, optionsOf(options, value), set);
}

function drawElementChoice(session: Session) {
  const { words, draft } = session;
  const options = Object.entries(groups).map(([group, members]) => {
    const names = Object.keys(members) as ElementName[];
    const named = names.map((name): Option => [name, words.elements[name].name]);
    return html`<optgroup label=${words.groups[group as Group]}>
      ${optionsOf(named, draft.element)}
    </optgroup>`;
  });
  const caption = { label: words.form.element, code: draft.element, isWide: true };
  return selectField(caption, options, (name) => session.choose({ element: name as ElementName }));
}

function drawFigureChoice(session: Session) {
  const { draft, words } = session;
  const code = ['of', 'ask'].find((name) => name in examples[draft.element]);
  if (!code) return nothing;
  const options = figureExamples(session).map(
    ({ name, label }): Option => [name, `${label} (${name})`],
  );
  return selectField(
    { label: words.form.figure, code, isWide: true },
    optionsOf(options, draft.attributes[code] ?? ''),
    (figure) => session.choose({ element: draft.element, figure: figure as FigureName }),
  );
}

function drawMoreInputs(shown: string[], session: Session) {
  const { draft, words } = session;
  if (!canBeEditable(draft.element) && draft.element !== 'icm-spot') return nothing;
  const others = inheritedAttributes
    .filter((name) => takes(draft.element, name) && ![...shown, ...unlisted].includes(name))
    .map((name): Option => [name, `${labelOf(name, session)} (${name})`]);
  const options = optionsOf([['', '…'], ...others], '');
  return selectField({ label: words.form.addInput, isWide: true }, options, (name) => {
    if (name) draft.attributes[name] = '';
    session.changed();
  });
}

const knockoutInputs = ['bounties', 'bounty-share', 'other-bounties'];

/** Turns a table into a knockout, with a head for each player to begin from. */
function drawKnockout(session: Session) {
  const { icm, draft, words } = session;
  const { stacks, bounties } = draft.attributes;
  if (stacks === undefined) return nothing;
  return checkField(words.form.isKnockout, bounties !== undefined, (isOn) => {
    const heads = Array.from({ length: playersIn(icm, stacks) }, () => '10').join(' ');
    if (!isOn) session.lastKnockout = only(draft.attributes, ['stacks', ...knockoutInputs]);
    const earlier = session.lastKnockout?.stacks === stacks && session.lastKnockout;
    for (const inputs of [draft.attributes, draft.typed]) {
      // The stacks count as typed, so that another element gets as many players as there are heads.
      if (isOn) Object.assign(inputs, { stacks, bounties: heads, 'bounty-share': '50%' }, earlier);
      else for (const name of knockoutInputs) delete inputs[name];
    }
    session.changed();
  });
}

export function drawForm(session: Session) {
  const { draft, words } = session;
  const { element } = draft;
  const isListed = (name: string) => !unlisted.includes(name);
  const given = Object.keys(draft.attributes).filter(
    (name) => isInput(name) || name in examples[element],
  );
  const naming = [
    ...('stacks' in draft.attributes ? ['names'] : []),
    // A value's own text sets its unit and digits, and a condition prints none.
    ...('payouts' in draft.attributes && !['icm-value', 'icm-solved', 'icm-when'].includes(element)
      ? ['prize-unit', 'prize-digits', 'percent-digits']
      : []),
  ];
  const shown = [...new Set([...given, ...naming])].filter(isListed);
  const options = (element === 'icm-choice' ? [] : (attributesByElement.get(element) ?? [])).filter(
    (name) => !isInput(name) && isListed(name) && !shown.includes(name),
  );
  const fields = (names: string[]) =>
    repeat(
      names,
      (name) => name,
      (name) => drawAttribute(name, session),
    );
  const toggle = (key: 'isEditable' | 'hasExport') =>
    checkField(words.form[key], draft[key], (isOn) => {
      draft[key] = isOn;
      session.changed();
    });
  const hasEditor = element === 'icm-spot' || (draft.isEditable && canBeEditable(element));
  const more = drawMoreInputs(shown, session);
  return html`
    <div class="fields">
      ${drawElementChoice(session)}
      <p class="hint wide">${words.elements[element].about}</p>
      ${drawFigureChoice(session)}
      ${fields(['icm-value', 'icm-when'].includes(element) ? ['formula'] : [])}
      ${fields(shown)}
      ${drawKnockout(session)}
      ${drawWording(session)}
      ${canBeEditable(element) ? toggle('isEditable') : nothing}
      ${fields(hasEditor ? ['sticky'] : [])}
      ${canExport(element) ? toggle('hasExport') : nothing}
    </div>
    <details ?hidden=${options.length === 0 && more === nothing}>
      <summary>${words.form.more}</summary>
      <div class="fields">${fields(options)}${more}</div>
    </details>
  `;
}
