// The form of the sheets, and the spots that are saved under a name.
import * as v from 'valibot';
import { NEWEST_VERSION } from '../link.js';
import { type Fields, type Screen, type Sheets, screens } from '../spot/sheet.js';
import { versionOfFields } from '../spot/version.js';
import { dictionary, type Form, object, time } from './form.js';
import { newId, type Records } from './records.js';

export interface SavedSpot {
  name: string;
  at: number;
  screen: Screen;
  view: string;
  fields: Fields;
}

const fields = dictionary(v.string());
const sheet = object({ fields, typed: fields });

export const sheetsForm = {
  schema: object({ calculator: sheet, hands: sheet, odds: sheet }),
  versionOf: (sheets) => Math.max(...screens.map((name) => versionOfFields(sheets[name].fields))),
} satisfies Form<Sheets>;

export const savedForm = {
  schema: object({
    name: v.string(),
    at: time,
    screen: v.picklist(screens),
    view: v.string(),
    fields,
  }),
  newest: NEWEST_VERSION,
  versionOf: (spot) => versionOfFields(spot.fields),
} satisfies Form<SavedSpot>;

export const newestFirst = <Data extends { at: number }>(entries: [string, Data][]) =>
  entries.sort(([id, one], [otherId, other]) => other.at - one.at || id.localeCompare(otherId));

export const savedSpots = (records: Records) =>
  newestFirst(records.readAll<SavedSpot>('saved', savedForm));

export const saveSpot = (records: Records, spot: SavedSpot, id = newId()) =>
  records.write(`saved:${id}`, spot, savedForm);

export const deleteSpot = (records: Records, id: string) => records.remove(`saved:${id}`);
