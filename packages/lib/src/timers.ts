import { builtin } from "./builtin.js";

/** A longer wait overflows, and the timer fires at once. */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;
const native = /* @__PURE__ */ builtin("timers");

/** Resolves after the wait, or as soon as the signal aborts. It never rejects. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(ms, LONGEST_TIMER_MS));
    signal?.addEventListener("abort", wake);
  });
}

/** Lets timers and I/O run. */
export function nextTurn(): Promise<void> {
  return native ? new Promise((resolve) => native.setImmediate(resolve)) : sleep(0);
}

/** A timer that keeps no process alive. It returns the function that cancels it. */
export function backgroundTimer(ms: number, run: () => void): () => void {
  const timer = setTimeout(run, Math.min(ms, LONGEST_TIMER_MS));
  // In a browser a timer is a number.
  (timer as { unref?(): void }).unref?.();
  return () => clearTimeout(timer);
}
