// Starts a wasm module and calls its exports. Runs in pages, in Node and in workers.
import { Pacer } from './pacer.js';
import type { Packed } from './unpack.js';

/** Each export takes one value and returns a result, `{ error }` or `{ job }`. */
export type Exports = Record<string, (input: unknown) => Reply>;

export interface Reply {
  error?: unknown;
  job?: number;
  done?: boolean;
  progress?: number;
  /** The result so far stands until the next stage is finished. */
  stage?: boolean;
}

/** It names no WebAssembly type, since a Node project without the DOM's types has none. */
export type CreateExports = (options: {
  instantiate(wasm: unknown, imports: object): Promise<object>;
}) => Promise<Exports>;

/** A module as the build writes it into `generated/`. */
export interface PackedModule {
  createExports: CreateExports;
  packedWasm: Packed & { starts: number[] };
  workerSource: string;
}

export function instantiate(createExports: CreateExports, wasm: ArrayBuffer): Promise<Exports> {
  const start = async (imports: object) =>
    WebAssembly.instantiate(wasm, imports as WebAssembly.Imports);
  return new Promise((resolve, reject) => {
    // The glue has no way to hear of a failure, so it is left waiting while the caller is told.
    createExports({
      instantiate: (_, imports) => new Promise((started) => start(imports).then(started, reject)),
    }).then(resolve, reject);
  });
}

function invoke(exports: Exports, method: string, input: unknown): Reply {
  const run = exports[method];
  if (!run) throw new TypeError(`The wasm module has no method ${method}`);
  return run(input);
}

/** Runs a method to its end without yielding. */
export function callNow(exports: Exports, method: string, input: unknown): Reply {
  const started = invoke(exports, method, input);
  if (started.job === undefined) return started;
  try {
    for (;;) {
      const step = invoke(exports, 'stepJob', started);
      if (step.error) return step;
      if (step.done) return invoke(exports, 'jobResult', started);
    }
  } finally {
    invoke(exports, 'endJob', started);
  }
}

export interface Call {
  method: string;
  input: unknown;
  /** How long to work before progress reports begin to carry the result so far. */
  firstPartialMs: number;
}

export interface RawProgress {
  fraction: number;
  partial?: Reply;
}

/** After giving a result so far, the work goes on this many times as long before giving another. */
const WORK_PER_PARTIAL = 25;
/** A page draws each report, so more than one a frame is waste. */
const REPORT_MS = 16;

/** Runs a method, pausing now and then to report progress and to notice an abort. */
export async function callInSlices(
  exports: Exports,
  { method, input, firstPartialMs }: Call,
  signal: AbortSignal | undefined,
  report: (progress: RawProgress) => void,
): Promise<Reply> {
  signal?.throwIfAborted();
  const pacer = new Pacer();
  const started = invoke(exports, method, input);
  if (started.job === undefined) {
    // Work that cannot be sliced still answers an abort that fell due while it ran.
    if (pacer.isDue) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    return started;
  }
  let partialDue = performance.now() + firstPartialMs;
  let reportDue = 0;
  try {
    for (;;) {
      const step = invoke(exports, 'stepJob', started);
      if (step.error) return step;
      if (step.done) return invoke(exports, 'jobResult', started);
      const hasNews = step.stage && firstPartialMs < Infinity;
      if (!pacer.isDue && !hasNews) continue;
      const fraction = step.progress ?? 0;
      const now = performance.now();
      if (hasNews || now >= partialDue) {
        report({ fraction, partial: invoke(exports, 'jobResult', started) });
        partialDue = hasNews ? Infinity : now + WORK_PER_PARTIAL * (performance.now() - now);
      } else if (now >= reportDue) {
        report({ fraction });
        reportDue = now + REPORT_MS;
      }
      await pacer.pause();
      signal?.throwIfAborted();
    }
  } finally {
    invoke(exports, 'endJob', started);
  }
}
