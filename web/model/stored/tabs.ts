// What each tab is working on, and the work that another spot was opened over.
import * as v from 'valibot';
import { NEWEST_VERSION } from '../link.js';
import { areExamples, type Sheets } from '../spot/sheet.js';
import { type Form, object, time } from './form.js';
import { newId, type Records } from './records.js';
import { newestFirst, sheetsForm } from './spots.js';

export interface TabRecord {
  id: string;
  at: number;
  sheets: Sheets;
  /** Its stacks and prizes are also somewhere else: in a link, a review or a saved spot. */
  isBorrowed?: boolean;
}

/** The two kinds are counted apart, so that no run of opened spots pushes out a typed table. */
const MOST_OWN = 10;
const MOST_BORROWED = 3;

const tabForm: Form<TabRecord> = {
  schema: object({
    id: v.string(),
    at: time,
    sheets: sheetsForm.schema,
    isBorrowed: v.optional(v.boolean()),
  }),
  newest: NEWEST_VERSION,
  versionOf: ({ sheets }) => sheetsForm.versionOf(sheets),
};

const tableIn = ({ calculator: { fields } }: Sheets) => `${fields.stacks}|${fields.payouts}`;

const areSame = (one: Sheets, other: Sheets) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Each tab writes a record of its own, so tabs never overwrite each other. A reload finds the
 * tab's copy in session storage, and a new tab or a restart takes the newest record.
 */
export class TabStore {
  private readonly id = newId();
  /** The record that this tab wrote before it was reloaded. */
  private predecessor?: string;
  private hasWritten = false;
  /** Those that were opened, and not typed. An undo may bring any of them back. */
  private readonly borrowedTables = new Set<string>();

  constructor(
    private readonly records: Records,
    private readonly session: Records,
  ) {}

  restore(): Sheets | undefined {
    const [newest] = this.others();
    const own = this.session.read('work', tabForm);
    this.predecessor = own?.id;
    const record = own ?? newest;
    if (record?.isBorrowed) this.borrowedTables.add(tableIn(record.sheets));
    return record?.sheets;
  }

  /** Every record but this tab's own, newest first. */
  others(): TabRecord[] {
    return newestFirst(this.records.readAll('work', tabForm))
      .map(([id, record]) => ({ ...record, id }))
      .filter(({ id }) => id !== this.id && id !== this.predecessor);
  }

  /** False when a reload would lose the sheets. */
  store(sheets: Sheets): boolean {
    const isBorrowed = this.isBorrowed(sheets) || undefined;
    const record = { id: this.id, at: Date.now(), sheets, isBorrowed };
    const isInSession = this.session.write('work', record, tabForm);
    const isStored = this.records.write(`work:${this.id}`, record, tabForm);
    // An older copy in the session would win over the record at the next reload.
    if (isStored && !isInSession) this.session.remove('work');
    if (isStored && !this.hasWritten) {
      this.hasWritten = true;
      this.dropOldest();
      if (this.predecessor) this.records.remove(`work:${this.predecessor}`);
    }
    return isInSession || isStored;
  }

  /** For when `next` takes the place of `sheets` in this tab, which then get a record of their own. */
  makeWay(sheets: Sheets, next: Sheets, isOwn = false): void {
    // Where only another screen is replaced, the table lives on in the tab.
    const isBorrowed = this.isBorrowed(sheets) || sheets.calculator === next.calculator;
    if (!areExamples(sheets) && !areSame(sheets, next)) this.keep(sheets, isBorrowed);
    if (isOwn) this.borrowedTables.delete(tableIn(next));
    else if (tableIn(next) !== tableIn(sheets)) this.borrowedTables.add(tableIn(next));
  }

  /** While `sheets` have a borrowed table, the last that had one of the reader's own. */
  ownBefore(sheets: Sheets): Sheets | undefined {
    if (!this.isBorrowed(sheets)) return undefined;
    const own = this.others().find(({ isBorrowed }) => !isBorrowed)?.sheets;
    return own && tableIn(own) !== tableIn(sheets) ? own : undefined;
  }

  private isBorrowed(sheets: Sheets): boolean {
    return this.borrowedTables.has(tableIn(sheets));
  }

  private keep(sheets: Sheets, isBorrowed: boolean): void {
    const copies = this.others().filter((other) => areSame(other.sheets, sheets));
    // It is older than the tab's next record, which a new tab must start from.
    const record = { id: newId(), at: Date.now() - 1, sheets, isBorrowed: isBorrowed || undefined };
    if (!this.records.write(`work:${record.id}`, record, tabForm)) return;
    for (const { id } of copies) this.records.remove(`work:${id}`);
    this.dropOldest();
  }

  private dropOldest(): void {
    const others = this.others();
    const oldest = [
      ...others.filter(({ isBorrowed }) => !isBorrowed).slice(MOST_OWN),
      ...others.filter(({ isBorrowed }) => isBorrowed).slice(MOST_BORROWED),
    ];
    for (const { id } of oldest) this.records.remove(`work:${id}`);
  }
}
