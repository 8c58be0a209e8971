// The site's only source of real time for the engine.

/** A tick later than this was held up by a stall or a sleep, which is not played back. */
const LATEST_MS = 1000;

interface Pace {
  /** When to tick next: at the next frame, or in so many milliseconds. Nothing stops the clock. */
  next(now: number): 'frame' | number | undefined;
  tick(elapsed: number, now: number): void;
  whileHidden?: boolean;
}

/** Monotonic time, by default still while the tab is hidden. Call `sync` when `next` changes. */
export function hostClock({ next, tick, whileHidden }: Pace) {
  let [time, tickedAt, readAt, limit] = [0, 0, 0, 0];
  let [running, disposed] = [false, false];
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function now(): number {
    const real = performance.now();
    if (running) time = Math.min(time + real - readAt, limit);
    readAt = real;
    return time;
  }

  function wake() {
    frame = undefined;
    const elapsed = now() - tickedAt;
    tickedAt = time;
    tick(elapsed, time);
    sync();
  }

  function sync() {
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
    now();
    const wait = disposed || (document.hidden && !whileHidden) ? undefined : next(time);
    if (wait === undefined) tickedAt = time;
    else limit = time + Math.max(0, LATEST_MS + (wait === 'frame' ? 0 : wait));
    if (wait === 'frame') {
      frame ??= requestAnimationFrame(wake);
    } else {
      if (frame !== undefined) cancelAnimationFrame(frame);
      frame = undefined;
      if (wait !== undefined && wait < Infinity) timer = setTimeout(wake, Math.ceil(wait));
    }
    running = wait !== undefined;
  }

  document.addEventListener('visibilitychange', sync);
  sync();
  return {
    now,
    sync,
    dispose() {
      disposed = true;
      document.removeEventListener('visibilitychange', sync);
      sync();
    },
  };
}
