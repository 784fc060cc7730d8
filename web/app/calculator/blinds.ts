// The boxes for the blinds and antes.

import { html } from 'lit';
import { readAmount } from '../../model/inputs.js';
import { amountField, readChips, shownField } from '../controls/fields.js';
import type { Calculator } from './calculator.js';

/** Beside stacks this big, blinds have too many digits to go four to a row. */
const HUGE_STACK = 10_000_000;

interface Placing {
  /** For a second set of boxes on one screen. */
  idPrefix?: string;
  column?: string;
}

export function blindBoxes(calculator: Calculator, { idPrefix = '', column }: Placing = {}) {
  const { inputs } = calculator;
  const labels = {
    'small-blind': inputs.smallBlind,
    'big-blind': inputs.bigBlind,
    ante: inputs.ante,
    'big-blind-ante': inputs.bigBlindAnte,
  };
  return Object.entries(labels).map(([name, label]) =>
    amountField(calculator, name, label, {
      whenEmpty: '0',
      read: readChips,
      id: idPrefix + name,
      column,
    }),
  );
}

export const blindsDigest = ({ icm, fields }: Calculator) =>
  ['small-blind', 'big-blind']
    .filter((name) => fields[name])
    .map((name) => shownField(fields[name], (text) => readAmount(icm, text, name)))
    .join(' / ');

/** For a view that plays a hand. */
export function drawBlinds(calculator: Calculator, placing: Placing = { idPrefix: 'hand-' }) {
  const { table, tournament } = calculator;
  const isHuge = table.dealtIn.some((seat) => (tournament.stacks[seat] ?? 0) >= HUGE_STACK);
  return html`<div class="fields ${isHuge ? '' : 'four'}">${blindBoxes(calculator, placing)}</div>`;
}
