import './support.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exampleSheets } from '../../../web/model/spot/sheet.ts';
import { TabStore } from '../../../web/model/stored/tabs.ts';
import { emptyStorage, recordsIn } from './support.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const stacksIn = (sheets) => sheets?.calculator.fields.stacks;

/** A tab of the browser whose storage is `local`. The same `session` again is a reload. */
function tabOf(local, session = emptyStorage()) {
  const store = new TabStore(recordsIn(local), recordsIn(session));
  let sheets = store.restore() ?? exampleSheets('ja');
  const having = (fields, screen = 'calculator') => ({
    ...sheets,
    [screen]: { fields, typed: {} },
  });
  function put(next) {
    sheets = next;
    store.store(sheets);
    vi.advanceTimersByTime(1000);
  }
  return {
    type: (fields) => put(having({ ...sheets.calculator.fields, ...fields })),
    open(fields, screen) {
      const next = having(fields, screen);
      store.makeWay(sheets, next);
      put(next);
    },
    reload: () => tabOf(local, session),
    stacks: () => stacksIn(sheets),
    wayBack: () => stacksIn(store.ownBefore(sheets)),
    recent: () => store.others().map((record) => stacksIn(record.sheets)),
  };
}

test('a typed table outlasts thirty hands that are opened, studied and reloaded', () => {
  let tab = tabOf(emptyStorage());
  tab.type({ stacks: '7 / 7' });
  for (let hand = 1; hand <= 30; hand++) {
    tab.open({ stacks: `${hand} / 100` });
    tab.type({ hands: 'KK' });
    tab = tab.reload();
  }
  expect(tab.stacks()).toBe('30 / 100');
  expect(tab.wayBack()).toBe('7 / 7');
  expect(tab.recent()).toEqual(['29 / 100', '28 / 100', '27 / 100', '7 / 7']);
});

test('a typed table outlasts thirty links that each open a new tab, and is listed once', () => {
  const local = emptyStorage();
  tabOf(local).type({ stacks: '7 / 7' });
  for (let link = 1; link <= 30; link++) tabOf(local).open({ stacks: `${link} / 100` });
  const later = tabOf(local);
  expect(later.stacks()).toBe('30 / 100');
  expect(later.wayBack()).toBe('7 / 7');
  expect(later.recent().filter((stacks) => stacks === '7 / 7')).toHaveLength(1);
});

test('links to another screen push out no typed table', () => {
  const tab = tabOf(emptyStorage());
  tab.type({ stacks: '7 / 7' });
  tab.open({ stacks: '1 / 100' });
  tab.type({ stacks: '8 / 8' });
  for (let outs = 1; outs <= 20; outs++) tab.open({ outs: `${outs}` }, 'odds');
  expect(tab.recent()).toContain('7 / 7');
  expect(tab.wayBack()).toBeUndefined();
});

test('the example is not kept as work, and an opened table is once its stacks are changed', () => {
  const tab = tabOf(emptyStorage());
  tab.open({ stacks: '1 / 100' });
  expect(tab.recent()).toEqual([]);
  tab.type({ stacks: '2 / 100' });
  tab.open({ stacks: '3 / 100' });
  expect(tab.wayBack()).toBe('2 / 100');
});
