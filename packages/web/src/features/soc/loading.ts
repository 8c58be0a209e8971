import { useEffect } from 'react';
import { whenIdle } from '../../ui/when-idle';

export const loadShift = () => import('./Shift');
export const loadKept = () => import('./Kept');

/** Fetches a shift's engine while its visitor is still reading. A failure is told when it is needed. */
export function useShiftAhead(loadMore?: () => Promise<unknown>) {
  useEffect(
    () => whenIdle(() => void Promise.allSettled([loadShift(), loadKept(), loadMore?.()])),
    [loadMore],
  );
}
