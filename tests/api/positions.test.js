// Wherever an element takes a player, it takes their position.
import './spot/support.js';
import { expect, test } from 'vitest';
import { contextOf } from '../../web/model/context.ts';
import { changesIn } from '../../web/model/decisions/scenarios.ts';
import { printedName, printedValue } from '../../web/model/prose/printed.ts';
import { callersIn } from '../../web/model/ranges/reply-model.ts';
import { resultLink } from '../../web/model/result-link.ts';
import { seatsListed } from '../../web/model/seats/picture.ts';
import { editsOfTap } from '../../web/model/seats/taps.ts';
import { namesChosen } from '../../web/model/selection.ts';
import { contextIn, icm, open } from './spot/support.js';

const table = {
  stacks: '4000 3000 2000 1000',
  names: 'Ann,Bo,Cy,Di',
  payouts: '50 30 20',
  'small-blind': '100',
  'big-blind': '200',
};
const at = (attributes) => contextOf(icm, { ...table, ...attributes }, 'en');

test('the last three seats are the button and the blinds, in every attribute', async () => {
  const context = at({
    hero: 'btn',
    villain: 'ＢＢ',
    player: 'CO',
    skills: 'SB: 1.5',
    rows: 'BB, BTN',
    callers: 'BB: QQ+',
    'all-in': 'CO',
    'scenario-stacks': 'BB: 500',
  });
  expect(context.values).toMatchObject({ hero: 1, villain: 3, player: 0, skills: [1, 1, 1.5, 1] });
  expect(namesChosen(context, 'rows')).toEqual([3, 1]);
  expect(callersIn(context)).toEqual([{ seat: 3, range: 'QQ+' }]);
  expect(seatsListed(context, 'all-in')).toEqual([0]);
  expect(changesIn(context).changes.stacks).toEqual([4000, 3000, 2000, 500]);
  expect(printedName(context, 'SB')).toBe('Cy');
  expect((await printedValue(at({ of: 'stack(SB)' }), '')).text).toBe('2,000');
});

test('a name comes before a position, and a seat without chips has none', () => {
  expect(at({ names: 'BB,Bo,Cy,Di', hero: 'BB' }).values.hero).toBe(0);
  expect(at({ stacks: '4000 3000 2000 0', hero: 'BB' }).values.hero).toBe(2);
});

test.each([
  { names: 'Ann,SB,BB,Di', hero: 'BTN' },
  { bets: '100 200 0 0', 'small-blind': '', 'big-blind': '', hero: 'BB' },
  { stacks: '1000x11', names: '', hero: 'BB' },
  { hero: 'UTG+1' },
])('a position that could be someone else’s is refused: %j', (attributes) => {
  expect(() => at(attributes)).toThrow(expect.objectContaining({ code: 'unknown-player' }));
});

test('players keep their parts when the button moves', () => {
  const edits = editsOfTap(at({ hero: 'BB', villain: 'A', 'all-in': 'CO' }), 'button', 0);
  expect(edits).toMatchObject({
    names: 'Di,Ann,Bo,Cy',
    hero: 'Di',
    villain: 'Ann',
    'all-in': 'Ann',
  });
});

test('a link opens the calculator on the same players', () => {
  const context = at({ hero: 'BB', villain: 'BTN', skills: 'SB: 1.5', calculator: '' });
  const { fields } = open(resultLink('icm-table', context));
  expect(fields).toMatchObject({ hero: 'Di', villain: 'Bo' });
  expect(contextIn('equity', fields).values.skills).toEqual([1, 1, 1.5, 1]);
  const raise = { hero: 'SB', opener: 'CO', 'raise-to': '400', callers: 'BB: AA', calculator: '' };
  const reshove = open(resultLink('icm-reshove-range', at(raise))).fields;
  expect(reshove).toMatchObject({ hero: 'Cy', 'cold-callers': 'Di: AA' });
});
