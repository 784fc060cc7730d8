// The draft that this tab works on, kept in the browser at every change, with its undo history.
import {
  type Hold,
  readArticles,
  removeArticle,
  writeArticle,
} from '../../model/stored/articles.js';
import { newId, Records, type Trouble } from '../../model/stored/records.js';
import { type ArticleDraft, emptyDraft } from '../../model/workbench/draft.js';
import { keep, recall } from '../tab-storage.js';

/** A reload returns to the tab's own draft, and not to one that another tab has changed since. */
const TAB_KEY = 'icm-lab-article';
const MOST_STEPS = 200;

export class Shelf {
  draft = emptyDraft;
  /** What the author must know about the keeping of their work. */
  warning?: Trouble | 'copied';
  private hold: Hold = { id: newId() };
  private readonly records = new Records(
    () => localStorage,
    (trouble) => {
      this.warning = trouble;
    },
  );
  private past: ArticleDraft[] = [];
  private future: ArticleDraft[] = [];
  private typedIn?: string;

  constructor() {
    this.open(recall<string>(TAB_KEY) ?? this.all()[0]?.[0]);
  }

  get id() {
    return this.hold.id;
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  all = () => readArticles(this.records);

  /** Without an id, or with one that is gone, this begins a new draft. */
  open(id = newId()): void {
    const [, stored] = this.all().find(([each]) => each === id) ?? [];
    this.hold = { id, revision: stored?.revision };
    this.draft = stored?.draft ?? emptyDraft;
    this.past = [];
    this.future = [];
    keep(TAB_KEY, id);
  }

  /** Changes that are typed in the same `field`, one after another, are undone together. */
  change(draft: ArticleDraft, field?: string): void {
    if (!field || field !== this.typedIn) this.past = [...this.past.slice(-MOST_STEPS), this.draft];
    this.future = [];
    this.keep(draft);
    this.typedIn = field;
  }

  travel(direction: 'undo' | 'redo'): void {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.keep(draft);
  }

  /** An empty draft is not kept, so deleting one is a change like any other, and can be undone. */
  private keep(draft: ArticleDraft): void {
    this.draft = draft;
    this.typedIn = undefined;
    if (draft.text === '' && draft.spots.length === 0) {
      removeArticle(this.records, this.hold);
      return;
    }
    const { hold, isCopy, isWritten } = writeArticle(this.records, this.hold, draft);
    this.hold = hold;
    keep(TAB_KEY, hold.id);
    if (isCopy && isWritten) this.warning = 'copied';
    else if (isWritten && this.warning === 'full') this.warning = undefined;
  }
}
