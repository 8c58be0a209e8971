import { usePlayback } from '../../ui/usePlayback';
import type { Shown } from './runs';
import type { Slots } from './slots';

export const DEFAULT_PACE = { speed: 1, stepping: false };

type Pace = typeof DEFAULT_PACE;

/** A run playing at the learner's pace, times its simulator's own. */
export function useRun(
  shown: Shown | undefined,
  slots: Slots,
  [pace, setPace]: readonly [Pace, (pace: Pace) => void, ...unknown[]],
) {
  // Only an input that passed validation sets the pace: a foreign recording's may be anything.
  const ownPace = (shown?.run && slots.pace?.(shown.run.input)) || 1;
  const playback = usePlayback(shown, { ...pace, speed: pace.speed * ownPace });
  return { playback, pace, setPace };
}
