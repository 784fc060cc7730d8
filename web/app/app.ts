// The app's state, which every screen is drawn from.
import { describeProblem, type Icm, type IcmError, type Notice } from '../engine/index.js';
import { appWords } from '../locales/app.js';
import { forReader } from '../locales/reader.js';
import type { Language } from '../locales/types.js';
import type { Course } from '../model/course.js';
import { EditHistory } from '../model/spot/history.js';
import { exampleSheets, type Fields, type Screen, type Sheets } from '../model/spot/sheet.js';
import { Records, type Trouble } from '../model/stored/records.js';
import { readSettings, type Settings } from '../model/stored/settings.js';
import type { SavedSpot } from '../model/stored/spots.js';
import { TabStore } from '../model/stored/tabs.js';
import { languageIn } from './shell/preferences.js';
import { currentRoute } from './shell/route.js';

/** A line at the foot of the screen about what has just happened. */
export interface Toast {
  text: string;
  offersUndo?: boolean;
}

/** A box whose text cannot be read, so that the results are still those of its last value. */
export interface BoxProblem {
  id: string;
  label: string;
  message: string;
}

/** What differs between the site and the single file. */
export interface Edition {
  loadCourse(language: Language): Promise<Course>;
  /** The address of the folder that has each lesson as one plain article, where there is one. */
  articles?: string;
  /** The address of the licences. */
  notices: string;
  /** The address of the snippet builder, where there is one. */
  builder?: string;
}

interface Opening {
  /** The table is the reader's own, and cannot be opened again from where it came. */
  isOwn?: boolean;
  /** Takes back what else was changed, when the opening is undone. */
  takeBack?(): void;
}

/** Keystrokes closer together than this are stored together. */
const STORE_DELAY = 250;
const TOAST_TIME = 4000;
/** With a longer list of stacks, about 1,000 players, the results wait for a pause in the typing. */
const LONG_LIST = 8000;
const TYPING_PAUSE = 200;

export class App {
  readonly records = new Records(
    () => localStorage,
    (trouble) => this.meet(trouble),
  );
  readonly tabs = new TabStore(this.records, new Records(() => sessionStorage));
  readonly history: EditHistory;
  settings: Settings;
  route = currentRoute();
  readonly hasEarlierWork: boolean;
  /** Of the boxes that were last drawn, whether or not they are in sight. */
  boxProblems: BoxProblem[] = [];
  /** False for those that the reader has dismissed. */
  readonly troubles = new Map<Trouble, boolean>();
  /** Problems that stay on screen until they are dismissed. */
  alerts: string[] = [];
  /** The saved spots that were deleted since the screen was opened, by id. */
  readonly deletedSpots = new Map<string, SavedSpot>();
  toast?: Toast;
  dialog?: () => unknown;
  acceptUpdate?: () => void;
  isOfflineReady = false;

  private isDrawPending = false;
  private isSafe = true;
  private storeTimer?: number;
  private pauseTimer?: number;
  private toastTimer?: number;

  constructor(
    readonly icm: Icm,
    readonly edition: Edition,
    private readonly draw: (app: App) => void,
  ) {
    this.settings = readSettings(this.records);
    const work = this.tabs.restore();
    this.hasEarlierWork = Boolean(work);
    this.history = new EditHistory(work ?? exampleSheets(this.language), (isTyping) =>
      this.changed(isTyping),
    );
  }

  get language() {
    return languageIn(this.settings);
  }

  get words() {
    return appWords[this.language];
  }

  describe(problem: IcmError | Notice): string {
    return describeProblem(forReader(problem, this.language, this.words.fields), this.language);
  }

  redraw(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    queueMicrotask(() => this.drawNow());
  }

  /** For a handler that goes on to focus something new: iOS opens its keyboard only inside one. */
  drawNow(): void {
    this.isDrawPending = false;
    this.draw(this);
  }

  /** Puts another spot in place of a screen's. The work that was there stays in the recent work. */
  open(screen: Screen, fields: Fields, opening?: Opening): void {
    this.openAll({ ...this.history.sheets, [screen]: { fields, typed: {} } }, opening);
  }

  openAll(next: Sheets, { isOwn, takeBack }: Opening = {}): void {
    this.tabs.makeWay(this.history.sheets, next, isOwn);
    this.history.replaceAll(next, takeBack);
    this.flush();
  }

  say(text: string): void {
    this.showToast({ text }, TOAST_TIME);
  }

  /** For the latest step of the history, which the header can still undo once the toast has gone. */
  sayUndoable(text: string): void {
    this.showToast({ text, offersUndo: true }, 2 * TOAST_TIME);
  }

  /** After something other than the settings' own screen has changed them. */
  reloadSettings(): void {
    this.settings = readSettings(this.records);
    this.redraw();
  }

  hush(): void {
    this.toast = undefined;
    this.redraw();
  }

  alert(...sentences: string[]): void {
    this.alerts = sentences;
    if (sentences.length > 0) scrollTo(0, 0);
    this.redraw();
  }

  showDialog(dialog: (() => unknown) | undefined): void {
    this.dialog = dialog;
    this.redraw();
  }

  /** Stores what is still waiting to be stored. False if a reload would lose some work. */
  flush(): boolean {
    if (this.storeTimer !== undefined) this.isSafe = this.tabs.store(this.history.sheets);
    clearTimeout(this.storeTimer);
    this.storeTimer = undefined;
    return this.isSafe && !this.records.isHolding('review:');
  }

  private showToast(toast: Toast, time: number): void {
    clearTimeout(this.toastTimer);
    this.toast = toast;
    this.toastTimer = window.setTimeout(() => this.hush(), time);
    this.redraw();
  }

  private changed(isTyping = false): void {
    this.storeTimer ??= window.setTimeout(() => this.flush(), STORE_DELAY);
    clearTimeout(this.pauseTimer);
    const isLong = (this.history.sheets.calculator.fields.stacks?.length ?? 0) > LONG_LIST;
    if (isTyping && isLong) this.pauseTimer = window.setTimeout(() => this.hush(), TYPING_PAUSE);
    else this.hush();
  }

  private meet(trouble: Trouble): void {
    if (this.troubles.has(trouble)) return;
    this.troubles.set(trouble, true);
    this.redraw();
  }
}
