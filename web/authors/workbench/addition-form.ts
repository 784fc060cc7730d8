// The builder's form, filled with a spot of the article, for a table, a chart or a quiz to add.
import type { Language } from '../../locales/types.js';
import { newId } from '../../model/stored/records.js';
import { inputsOf } from '../../model/workbench/compose.js';
import type { Addition, ArticleDraft, DraftSpot } from '../../model/workbench/draft.js';
import { type Draft, draftFor, type Wish } from '../builder/draft.js';
import { Session, type Shelved } from '../builder/session.js';
import { markupOf } from '../builder/snippets.js';
import { type Piece, piece } from '../piece.js';
import { keep, recall } from '../tab-storage.js';

type Inputs = Record<string, string>;

const without = (attributes: Inputs, inherited: Inputs) =>
  Object.fromEntries(
    Object.entries(attributes).filter(([name, text]) => inherited[name] !== text.trim()),
  );

/** The element that holds the inputs loses those of the spot, and blanks any that the form cleared. */
function inheriting(root: Piece, inputs: Inputs): Piece {
  const children = root.children.map((child) =>
    typeof child === 'string' ? child : inheriting(child, inputs),
  );
  if (root.attributes.stacks === undefined) return { ...root, children };
  const blanks = Object.fromEntries(Object.keys(inputs).map((name) => [name, '']));
  return piece(root.tag, without({ ...blanks, ...root.attributes }, inputs), ...root.children);
}

const TAB_KEY = 'icm-lab-addition';

/** A form that was shut by a key, by going back or by a reload opens again as it was. */
interface Unfinished {
  place: string;
  spot?: string;
  /** The spot's, as they were then. */
  inputs: Inputs;
  draft: Draft;
  shelved: Shelved;
}

/** For a browser that refuses storage. */
let held: Unfinished | undefined;

function hold(unfinished: Unfinished | undefined): void {
  held = unfinished;
  keep(TAB_KEY, unfinished);
}

export const forgetUnfinished = () => hold(undefined);

/** What came from the spot is as the spot has it `now`, and what the author typed stays. */
function caughtUp({ draft, inputs }: Unfinished, now: Inputs): Draft {
  const [outdated, changed] = [without(inputs, now), without(now, inputs)];
  const renewed = (given: Inputs) => ({ ...changed, ...without(given, outdated) });
  const { attributes, typed } = draft;
  return {
    ...draft,
    attributes: 'stacks' in attributes ? renewed(attributes) : attributes,
    typed: renewed(typed),
  };
}

/** What the form needs of the workbench. */
interface Host {
  session: Session;
  draft: ArticleDraft;
  shelf: { id: string };
  articleLanguage: Language;
}

export class AdditionForm extends Session {
  /** The article, and the gap or the addition in it. */
  private readonly place: string;
  private inputs: Inputs = {};

  /** `original` has no markup while it is new. */
  constructor(
    private readonly bench: Host,
    readonly original: Pick<Addition, 'at'> & Partial<Addition>,
  ) {
    const { icm, settings, redraw, edition } = bench.session;
    super(icm, edition, settings.language, redraw, { settings });
    this.place = `${bench.shelf.id} ${original.at} ${original.id}`;
    const kept = held ?? recall<Unfinished>(TAB_KEY);
    const unfinished = kept?.place === this.place ? kept : undefined;
    const spot = bench.draft.spots.find(({ id }) => id === (unfinished ?? original).spot);
    this.draft = {
      ...draftFor(icm, { element: 'icm-table', language: this.pieceLanguage }),
      hasExport: false,
    };
    this.use(spot);
    if (unfinished) {
      this.draft = caughtUp(unfinished, this.inputs);
      Object.assign(this.shelved, unfinished.shelved);
    } else if (original.form) {
      const { attributes, ...earlier }: Draft = JSON.parse(original.form);
      this.draft = {
        ...earlier,
        attributes: { ...this.inputs, ...attributes },
        typed: { ...this.inputs },
      };
    }
    this.keepWork();
  }

  protected override keepWork(): void {
    const { place, original, inputs, draft, shelved } = this;
    hold({ place, spot: original.spot, inputs, draft, shelved });
  }

  protected override get pieceLanguage() {
    return this.bench.articleLanguage;
  }

  /** Takes the inputs of this spot, in place of another's. */
  use(spot: DraftSpot | undefined): void {
    const { draft, original } = this;
    const inputs = inputsOf(spot) as Inputs;
    if (inputs.stacks && 'stacks' in draft.attributes) {
      draft.attributes = { ...without(draft.attributes, this.inputs), ...inputs };
    }
    draft.typed = { ...inputs };
    this.inputs = inputs;
    original.spot = spot?.id;
    this.changed();
  }

  /** An element of the spot's table takes all of its inputs, as it will in the article. */
  override choose(wish: Pick<Wish, 'element' | 'figure'>): void {
    super.choose(wish);
    const { draft } = this;
    if ('stacks' in draft.attributes) Object.assign(draft.attributes, draft.typed);
    this.changed();
  }

  /** It follows the spot from now on, unless it has other stacks or fields of its own. */
  async finished(root: Piece): Promise<Addition> {
    const { icm, draft, inputs, original } = this;
    const follows =
      Boolean(inputs.stacks) &&
      draft.attributes.stacks?.trim() === inputs.stacks &&
      !('editable' in root.attributes);
    const inherited = follows ? inputs : {};
    const form: Draft = { ...draft, attributes: without(draft.attributes, inherited), typed: {} };
    const options = {
      icm,
      language: this.pieceLanguage,
      hasFallback: false,
      signal: new AbortController().signal,
    };
    return {
      id: original.id ?? newId(),
      at: original.at,
      ...(follows && { spot: original.spot }),
      markup: await markupOf(inheriting(root, inherited), inherited, options),
      form: JSON.stringify(form),
    };
  }
}
