import { useLayoutEffect } from 'react';
import { BELOW_FOLD } from '../ui/below-fold.css';

const ELEMENTS_A_FRAME = 120;

/**
 * Lays out, over a few frames, what a fresh visit's first paint skipped, so that scrolling and Back
 * meet the true heights. The next page is laid out whole.
 */
export function useWholeLayout(path: string) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: leaving the page ends the wait
  useLayoutEffect(() => {
    const root = document.documentElement.dataset;
    if (!('fresh' in root)) return;
    const waiting = [...document.querySelectorAll(BELOW_FOLD)];
    let frame = requestAnimationFrame(function next() {
      for (let room = ELEMENTS_A_FRAME; room > 0 && waiting[0]; waiting.shift()) {
        waiting[0].setAttribute('data-laid-out', '');
        room -= 1 + waiting[0].getElementsByTagName('*').length;
      }
      if (waiting.length) frame = requestAnimationFrame(next);
      else finish();
    });
    function finish() {
      cancelAnimationFrame(frame);
      delete root.fresh;
    }
    return finish;
  }, [path]);
}
