// Keeps long work from blocking its thread.

/** A first estimate waits for two slices: its own, and the last of the call that it replaces. */
const SLICE_MS = 6;

/** Lets other tasks run. A timer would do, but background tabs hold timers back for a second. */
function yieldToOthers(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function' && typeof document === 'undefined') {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

export class Pacer {
  private deadline = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.deadline;
  }

  async pause(): Promise<void> {
    await yieldToOthers();
    this.deadline = performance.now() + SLICE_MS;
  }
}
