import { useCallback } from 'react';
import { useBrowserStore } from './hydration';

/** Whether a media query holds. It does not in the prerendered page. */
export function useMedia(media: string) {
  const watch = useCallback(
    (onChange: () => void) => {
      const query = matchMedia(media);
      query.addEventListener('change', onChange);
      return () => query.removeEventListener('change', onChange);
    },
    [media],
  );
  return useBrowserStore(watch, () => matchMedia(media).matches, false);
}

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export const prefersReducedMotion = () => matchMedia(REDUCED_MOTION).matches;

export const useReducedMotion = () => useMedia(REDUCED_MOTION);
