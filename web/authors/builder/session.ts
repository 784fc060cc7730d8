// The builder's state, and the work that follows each change.

import { describeProblem, type Icm, IcmError, type Language } from '../../engine/index.js';
import { authorWords } from '../../locales/authors.js';
import type { Attributes } from '../../model/inputs.js';
import { decodeLink } from '../../model/link.js';
import { readSite, writeSite } from '../../model/stored/articles.js';
import { Records } from '../../model/stored/records.js';
import { embedAddress } from '../embed/address.js';
import { frameHeightFor } from '../embed/height.js';
import type { THEMES } from '../embed/vocabulary.js';
import { createPiece, linkPictures, type Piece } from '../piece.js';
import { keep, recall } from '../tab-storage.js';
import { type Draft, draftFor, faultOf, isInput, pieceOf, resumed, type Wish } from './draft.js';
import type { ElementName } from './examples.js';
import { isElementName } from './examples.js';
import { iframeSnippet, scriptSnippet } from './snippets.js';

export const views = ['build', 'article', 'elements', 'figures'] as const;
export const outputs = ['script', 'iframe', 'link'] as const;

/** What differs between the site's builder and the single file's. */
export interface Edition {
  /** The app's address. */
  home: string;
  /** The folder of this copy of the site; empty for the single file, which has none. */
  site: string;
  /** The scripts' zip, where the page itself holds it. */
  zip?: Blob;
}

interface Settings {
  language: Language;
  /** The folder that holds icm-lab.js and embed.html. */
  site: string;
  output: (typeof outputs)[number];
  theme: (typeof THEMES)[number];
  hasFallback: boolean;
  followsHeight: boolean;
}

export type Shelved = Partial<Record<ElementName, Draft>>;

interface Saved {
  draft?: Draft;
  shelved?: Shelved;
  settings?: Settings;
}

const records = new Records(() => localStorage);

const STORAGE_KEY = 'icm-lab-builder-1';
const TYPING_PAUSE_MS = 200;

function restore(): Saved {
  const saved = recall<Saved>(STORAGE_KEY);
  return saved?.draft && isElementName(saved.draft.element) ? saved : {};
}

export class Session {
  draft: Draft;
  /** What the author left in each element that they have turned away from. */
  protected readonly shelved: Shelved;
  readonly settings: Settings;
  readonly preview = document.createElement('div');
  /** Of the draft as it now stands; undefined while it is being worked out or has an error. */
  result?: { root: Piece; script: string; link: string };
  error?: string;
  copyOutcome?: 'copied' | 'copyByHand';
  /** The heads that were switched off, which come back when the same stacks are a knockout again. */
  lastKnockout?: Attributes;
  private updating?: AbortController;

  /** A form inside another view is given that view's settings. */
  constructor(
    readonly icm: Icm,
    readonly edition: Edition,
    language: Language,
    readonly redraw: () => void,
    inner?: { settings: Settings },
  ) {
    const saved: Saved = inner ?? restore();
    this.settings = saved.settings ?? {
      language,
      site: edition.site,
      output: 'script',
      theme: 'light',
      hasFallback: true,
      followsHeight: true,
    };
    // Two copies of the site on one host share their storage, but each must point at itself.
    if (!inner) this.settings.site = readSite(records, edition.site) ?? edition.site;
    this.shelved = saved.shelved ?? {};
    this.draft = saved.draft ?? draftFor(icm, { element: 'icm-table', language });
  }

  get words() {
    return authorWords[this.settings.language];
  }

  /** The language of what is made. */
  protected get pieceLanguage(): Language {
    return this.settings.language;
  }

  setSite(site: string): void {
    this.settings.site = site;
    writeSite(records, this.edition.site, site);
    this.changed(true);
  }

  get site(): string {
    const site = this.settings.site.trim().replace(/([\w-]+\.(html|js))?([?#].*)?$/s, '');
    return site === '' || site.endsWith('/') ? site : `${site}/`;
  }

  get snippet(): string {
    const { result, settings } = this;
    if (!result) return '';
    if (settings.output !== 'iframe') return result[settings.output];
    const title = `ICM Lab: ${this.words.elements[this.draft.element].name}`;
    return iframeSnippet(result.link, title, frameHeightFor(this.preview), settings.followsHeight);
  }

  choose({ element, figure }: Pick<Wish, 'element' | 'figure'>): void {
    const language = this.pieceLanguage;
    const { typed, hasExport } = this.draft;
    this.shelved[this.draft.element] = this.draft;
    const earlier = this.shelved[element];
    const wish = { element, figure, language, typed };
    this.draft = {
      ...(earlier ? resumed(this.icm, earlier, wish) : draftFor(this.icm, wish)),
      hasExport,
    };
    this.changed();
  }

  /** Takes the spot of a calculator's link. */
  open(link: string): void {
    try {
      const typed = Object.fromEntries(
        Object.entries(decodeLink(link)).filter(([name]) => isInput(name)),
      );
      this.draft.typed = typed;
      this.choose({ element: 'icm-table' });
    } catch (error) {
      this.fail(error);
    }
  }

  /** While the author types, the preview waits for a pause. */
  changed(isTyping = false): void {
    this.updating?.abort();
    this.updating = new AbortController();
    const { signal } = this.updating;
    this.result = undefined;
    this.copyOutcome = undefined;
    this.keepWork();
    this.redraw();
    const update = () =>
      signal.aborted || this.update(signal).catch((error) => signal.aborted || this.fail(error));
    setTimeout(update, isTyping ? TYPING_PAUSE_MS : 0);
  }

  protected keepWork(): void {
    const { draft, shelved, settings } = this;
    keep(STORAGE_KEY, { draft, shelved, settings });
  }

  private async update(signal: AbortSignal): Promise<void> {
    const { icm, site, pieceLanguage: language } = this;
    const { theme, hasFallback } = this.settings;
    const fault = faultOf(this.draft);
    if (fault) return this.refuse(this.words.quiz[fault]);
    const root = pieceOf(icm, this.draft, language, site);
    const script = await scriptSnippet(root, site, { icm, language, hasFallback, signal });
    if (signal.aborted) return;
    const addressOf = (shown: Piece) =>
      embedAddress(site, { ...shown, attributes: { lang: language, ...shown.attributes } }, theme);
    const element = createPiece(root);
    linkPictures(element, root, addressOf);
    this.replacePreview(element);
    this.result = { root, script, link: addressOf(root) };
    this.error = undefined;
    this.redraw();
  }

  /** The old height is held while the new element works, so that the form below stays still. */
  private replacePreview(element: HTMLElement): void {
    const { preview } = this;
    preview.style.minHeight = `${preview.offsetHeight}px`;
    preview.replaceChildren(element);
    setTimeout(() => {
      if (element.isConnected) preview.style.minHeight = '';
      // The frame's height on a phone is known only now, even if the preview's has not changed.
      this.redraw();
    }, 300);
  }

  private fail(error: unknown): void {
    if (!(error instanceof IcmError)) throw error;
    this.refuse(describeProblem(error, this.settings.language));
  }

  private refuse(reason: string): void {
    this.updating?.abort();
    this.result = undefined;
    this.error = reason;
    this.redraw();
  }
}
