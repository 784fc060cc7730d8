import './support.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { callersIn } from '../../../web/model/ranges/reply-model.ts';
import { readLocks } from '../../../web/model/ranges/solution.ts';
import { EditHistory } from '../../../web/model/spot/history.ts';
import { seatFields } from '../../../web/model/spot/input-fields.ts';
import { linkTo } from '../../../web/model/spot/links.ts';
import { exampleSheets, patched } from '../../../web/model/spot/sheet.ts';
import { readTable } from '../../../web/model/spot/table.ts';
import { readBackup, writeBackup } from '../../../web/model/stored/backup.ts';
import { savedSpots, saveSpot } from '../../../web/model/stored/spots.ts';
import { TabStore } from '../../../web/model/stored/tabs.ts';
import { anyAction, chipsIn, perform, personAt } from './actions.js';
import { contextIn, emptyStorage, everyView, icm, open, recordsIn, spotOf } from './support.js';

const STACKS = [4000, 3000, 2000, 1000, 2500, 1700];
const START = spotOf({ stacks: STACKS.join(' / ') });

/** Calls `check` with a list of random actions, and the people who are there to begin with. */
function forAnyActions(numRuns, check) {
  const actions = fc.array(anyAction, { minLength: 1, maxLength: 25, size: 'max' });
  const newPeople = () => new Map(STACKS.map((stack) => [stack, { amounts: {} }]));
  return fc.assert(
    fc.property(actions, (list) => void check(list, newPeople())),
    { seed: 11, numRuns },
  );
}

const afterAll = (actions, people) =>
  actions.reduce((fields, action) => patched(fields, perform(action, fields, people)), START);

test('a link, a reload, a saved spot and an export all give the same views', async () => {
  await forAnyActions(80, (actions, people) => {
    const fields = afterAll(actions, people);
    const spot = { screen: 'calculator', view: 'decide', fields };
    const sheets = { ...exampleSheets(), calculator: { fields, typed: {} } };
    const [local, session] = [emptyStorage(), emptyStorage()];
    new TabStore(recordsIn(local), recordsIn(session)).store(sheets);
    saveSpot(recordsIn(local), { ...spot, name: 'Sunday', at: 0 });

    const copies = [
      open(linkTo(spot)),
      new TabStore(recordsIn(), recordsIn(session)).restore().calculator,
      new TabStore(recordsIn(local), recordsIn()).restore().calculator,
      savedSpots(recordsIn(local))[0][1],
      readBackup(writeBackup(recordsIn(local), sheets)).data.work.calculator,
    ];
    const shown = everyView(fields);
    for (const copy of copies) expect(everyView(copy.fields)).toEqual(shown);
  });
});

test('a reset gives the example, and each undo gives the views from before its step', async () => {
  await forAnyActions(25, (actions, people) => {
    const history = new EditHistory(exampleSheets(), () => {});
    const fields = () => history.sheets.calculator.fields;
    const earlier = [];
    const step = (change) => {
      earlier.push(everyView(fields()));
      change();
    };
    step(() => history.replace('calculator', START));
    for (const action of actions) {
      step(() => history.edit('calculator', perform(action, fields(), people)));
    }
    step(() => history.replaceAll(exampleSheets()));
    expect(everyView(fields())).toEqual(earlier[0]);

    for (const shown of earlier.reverse()) {
      history.undo();
      expect(everyView(fields())).toEqual(shown);
    }
    expect(history.canUndo).toBe(false);
  });
});

function expectAmounts(fields, people) {
  const table = readTable(icm, fields);
  for (const [seat, { amounts }] of table.players.entries()) {
    const person = personAt(people, fields, table, seat);
    for (const { name, isChips } of seatFields) {
      const amount = amounts[name] && (isChips ? chipsIn(fields, amounts[name]) : amounts[name]);
      expect(amount, name).toBe(person.amounts[name]);
    }
  }
}

/** What the elements are given, as they read it. */
function expectShown(fields, people) {
  const personIn = ({ values }, seat) => people.get(chipsIn(fields, values.stacks[seat]));

  const call = contextIn('bubble', fields);
  const hero = [...people.values()].find(({ isHero, isGone }) => isHero && !isGone);
  if (hero) expect(personIn(call, call.values.hero)).toBe(hero);

  const shove = contextIn('shove-range', fields);
  for (const { seat, range } of callersIn(shove)) {
    expect(range).toBe(personIn(shove, seat).callRange ?? '77+,ATs+,AJo+');
  }

  const solver = contextIn('push-fold', fields);
  const locks = new Map(readLocks(solver, solver.attributes.locks).map((l) => [l.seat, l]));
  const bigBlind = solver.values.stacks.length - 1;
  for (let seat = 0; seat <= bigBlind; seat++) {
    const expected = seat === bigBlind ? undefined : personIn(solver, seat).lock;
    expect(locks.get(seat)?.frequencies).toBe(expected);
  }
}

/** Who is all-in and who has raised, each by their stack. */
function actionIn(fields) {
  const { players, allIn, roles } = readTable(icm, fields);
  const stacksOf = (seats) => seats.map((seat) => chipsIn(fields, players[seat].stack)).sort();
  return [stacksOf(allIn), stacksOf(roles.opener === undefined ? [] : [roles.opener])];
}

test('a role, an action, a range, a lock and every amount stay with their player through any edit', async () => {
  await forAnyActions(150, (actions, people) => {
    let fields = START;
    for (const action of actions) {
      const acted = actionIn(fields);
      fields = patched(fields, perform(action, fields, people));
      if (!action.name.startsWith('tap')) {
        const stillThere = (stacks) => stacks.filter((stack) => !people.get(stack).isGone);
        expect(actionIn(fields)).toEqual(acted.map(stillThere));
      }
      expectAmounts(fields, people);
      expectShown(fields, people);
    }
  });
});
