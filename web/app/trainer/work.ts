// The solving behind the trainer's screens, which runs ahead of the learner.
import type { SpotWish } from '../../engine/index.js';
import type { Verdict } from '../../model/decide/verdict.js';
import type { Fields } from '../../model/spot/sheet.js';
import { readRound, writeRound } from '../../model/stored/trainer.js';
import { Dealer, type Dealt } from '../../model/trainer/dealer.js';
import { verdictOn } from '../../model/trainer/explanation.js';
import { type Item, type Round, withItem } from '../../model/trainer/round.js';
import { handIn, isProblem, type Score, type Solved, scoreOf } from '../../model/trainer/solved.js';
import type { Ask } from '../../model/trainer/wish.js';
import type { App } from '../app.js';

/** All that is needed to ask a question, and to answer at once. */
export interface Prepared {
  solved: Solved;
  verdict?: Verdict;
}

interface Task<Value> {
  done: Promise<Value | undefined>;
  value?: Value;
  problem?: Error;
}

const TASKS_KEPT = 90;
/** How many questions are made ready beyond the one on show. */
const AHEAD = 2;
/** The choices must stand this long before a first question is dealt for them. */
const CHOICE_PAUSE = 300;

class Work {
  readonly stop = new AbortController();
  private readonly dealer: Dealer;
  private readonly tasks = new Map<string, Task<unknown>>();
  private first?: { key: string; dealt?: Promise<Dealt | undefined> };

  constructor(
    private readonly app: App,
    readonly language = app.language,
  ) {
    this.dealer = new Dealer(app.icm, language, Math.random, this.stop.signal);
  }

  get isBusy(): boolean {
    return [...this.tasks.values()].some(({ value, problem }) => !value && !problem);
  }

  private task<Value>(subject: unknown[], run: () => Promise<Value>): Task<Value> {
    const key = JSON.stringify(subject);
    const known = this.tasks.get(key) as Task<Value> | undefined;
    if (known) return known;
    const finish = (outcome: Omit<Task<Value>, 'done'>) => {
      Object.assign(task, outcome);
      // Dealing leaves its result in storage, and must run again if that is undone.
      if (!outcome.value && !outcome.problem) this.tasks.delete(key);
      this.app.redraw();
      return outcome.value;
    };
    const task: Task<Value> = {
      done: run().then(
        (value) => finish({ value }),
        (problem) => {
          if (this.stop.signal.aborted) return undefined;
          if (!isProblem(problem)) throw problem;
          return finish({ problem });
        },
      ),
    };
    this.tasks.set(key, task);
    const [oldest = key] = this.tasks.keys();
    if (this.tasks.size > TASKS_KEPT) this.tasks.delete(oldest);
    return task;
  }

  prepared(ask: Ask, fields: Fields): Task<Prepared> {
    return this.task(['prepare', ask, fields], async () => {
      // An imported question may have no cards, and then it cannot be asked.
      if (ask === 'hand') handIn(this.app.icm, fields);
      const solved = await this.dealer.solve(fields);
      const verdict = ask === 'hand' ? await verdictOn(solved, fields.hands ?? '') : undefined;
      return { solved, verdict };
    });
  }

  scored(ask: Ask, fields: Fields, played: string): Task<Score> {
    return this.task(['score', ask, fields, played], async () =>
      scoreOf(await this.dealer.solve(fields), { ask, fields, played }),
    );
  }

  /** Deals a question for these choices, so that a round with them starts at once. */
  expect(wish: SpotWish, ask: Ask): void {
    const key = JSON.stringify([wish, ask]);
    if (this.first?.key === key) return;
    const first: Work['first'] = { key };
    this.first = first;
    setTimeout(() => {
      if (this.first !== first) return;
      // What goes wrong here goes wrong again in the round, which says so.
      first.dealt = this.dealer.dealNew(wish, ask).catch(() => undefined);
      void first.dealt.then((dealt) => dealt && this.prepared(ask, dealt.fields));
    }, CHOICE_PAUSE);
  }

  private async deal(round: Round, item: Item): Promise<Dealt> {
    const { first } = this;
    const isExpected = !item.mistake && first?.key === JSON.stringify([round.wish, item.ask]);
    if (!item.mistake) this.first = undefined;
    return (isExpected && (await first.dealt)) || this.dealer.deal(round, item);
  }

  /** The first to be stored stands, since another tab may deal the same question. */
  private async dealAndStore(round: Round, index: number): Promise<undefined> {
    const dealt = await this.deal(round, round.items[index] as Item);
    const now = readRound(this.app.records);
    const isSame = now?.at === round.at && now.items.length === round.items.length;
    if (isSame && !now.items[index]?.fields) {
      writeRound(this.app.records, withItem(now, index, dealt));
    }
  }

  /** Deals the question if need be. */
  question(round: Round, index: number): Task<Prepared | undefined> {
    const { ask, fields } = round.items[index] as Item;
    if (fields) return this.prepared(ask, fields);
    const subject = ['deal', round.at, round.items.length, index];
    return this.task(subject, () => this.dealAndStore(round, index));
  }

  /** Lets whatever failed be tried again. */
  forgetProblems(): void {
    for (const [key, { problem }] of this.tasks) if (problem) this.tasks.delete(key);
    this.app.redraw();
  }

  /** One at a time, so that the question on show never waits behind a later one. */
  runAhead(round: Round): void {
    const last = Math.min(round.turn + AHEAD, round.items.length - 1);
    for (let index = round.turn; index <= last; index++) {
      if (!this.question(round, index).value) return;
    }
  }
}

let work: Work | undefined;

export function workOf(app: App): Work {
  if (work?.language !== app.language) {
    work?.stop.abort();
    work = new Work(app);
  }
  return work;
}

/** A spot that looks ahead may be solved for a minute, and nobody waits for it on another screen. */
export function stopUnfinishedWork(): void {
  if (!work?.isBusy) return;
  work.stop.abort();
  work = undefined;
}
