// The app's model, on the built engine.
import { loadIcm } from 'icm-lab';
import { vi } from 'vitest';
import { contextOf } from '../../../web/model/context.ts';
import { pictureAttributes } from '../../../web/model/decide/picture.ts';
import { questionOf } from '../../../web/model/decide/question.ts';
import { tapSeat } from '../../../web/model/decide/taps.ts';
import { readSpot } from '../../../web/model/spot/attributes.ts';
import { inPresentView, openLink } from '../../../web/model/spot/links.ts';
import { exampleSheets, examples, patched, views } from '../../../web/model/spot/sheet.ts';
import { readTable } from '../../../web/model/spot/table.ts';
import { attributesOf } from '../../../web/model/spot/views.ts';
import { Records } from '../../../web/model/stored/records.ts';

// The model and the engine must have the same IcmError.
vi.mock('../../../web/engine/index.ts', () => import('icm-lab'));

export const icm = await loadIcm();

export const spotOf = (fields) => patched(examples.calculator, fields);

/** The fields after each of `edits`, which are given the table and the fields. */
export const after = (start, ...edits) =>
  edits.reduce((fields, edit) => patched(fields, edit(readTable(icm, fields), fields)), start);

/** The attributes that a view's element gets. */
export function shownIn(address, given) {
  const { view, fields } = inPresentView(icm, {
    screen: 'calculator',
    view: address,
    fields: given,
  });
  const { shared, own } = attributesOf(icm, readSpot(icm, fields), view);
  return patched({}, { ...shared, ...own });
}

export function pictureOf(fields) {
  const spot = readSpot(icm, fields);
  return patched({}, pictureAttributes(icm, spot, questionOf(icm, spot)));
}

export const everyView = (fields) => [
  pictureOf(fields),
  fields.gains,
  ...views.calculator.map((view) => shownIn(view, fields)),
];

/** An edit for `after`: a tap on the table. */
export const tap = (role, seat) => (_, fields) => {
  const spot = readSpot(icm, fields);
  return tapSeat(spot, questionOf(icm, spot), role, seat);
};

/** A view's attributes, as its element reads them. */
export const contextIn = (view, fields) => contextOf(icm, shownIn(view, fields), 'en');

export function open(link) {
  const [path, query] = link.replace('#/', '').split('?');
  return openLink(icm, path.split('/'), query, exampleSheets());
}

/** As much of Web Storage as the records use. */
export function emptyStorage() {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

export const recordsIn = (storage = emptyStorage()) => new Records(() => storage);
