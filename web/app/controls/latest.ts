// Runs a view's work again whenever its inputs change.

import { IcmError } from '../../engine/index.js';
import { type Context, contextOf } from '../../model/context.js';
import { type Patch, patched } from '../../model/spot/sheet.js';
import type { App } from '../app.js';

/** The last result for a set of attributes. It stays, marked stale, while there is no newer one. */
export class Latest<Result> {
  result?: Result;
  isStale = false;
  problem?: IcmError;
  private key?: string;
  private subject?: string;
  private work?: AbortController;

  /** A result is never shown for another `subject` than its own. */
  follow(app: App, subject: string, attributes: Patch, compute: Compute<Result>): this {
    const key = JSON.stringify([app.language, subject, attributes]);
    if (subject !== this.subject) this.result = this.problem = undefined;
    if (key !== this.key) void this.run(app, attributes, compute);
    this.key = key;
    this.subject = subject;
    return this;
  }

  /** Gives up the work under way, which the next `follow` begins again. */
  stop(): void {
    this.work?.abort();
    this.key = undefined;
  }

  private async run(app: App, attributes: Patch, compute: Compute<Result>): Promise<void> {
    this.work?.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    this.isStale = true;
    const show = (result: Result) => {
      if (signal.aborted) return;
      this.result = result;
      this.isStale = false;
      this.problem = undefined;
      app.redraw();
    };
    try {
      show(await compute(contextOf(app.icm, patched({}, attributes), app.language, signal), show));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof IcmError)) throw error;
      this.problem = error;
      this.isStale = true;
      app.redraw();
    }
  }
}

/** Slow work may pass an estimate to `showEarly`. */
export type Compute<Result> = (
  context: Context,
  showEarly?: (estimate: Result) => void,
) => Promise<Result>;
