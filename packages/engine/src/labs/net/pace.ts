// How long a command keeps the learner waiting.
import { excerpt } from '../../text/inert';
import { type Printed, type Reply, ShellError } from '../shell/command';

const SHORTEST = 100;
export const LONGEST = 4000;

/** Plays output that took its true time, faster if that would bore. Nothing overtakes. */
export function paced(printed: readonly Printed[], longest = LONGEST): Reply {
  const last = printed.reduce((latest, { t = 0 }) => Math.max(latest, t), 1);
  const scale = Math.min(longest, Math.max(SHORTEST, last)) / last;
  let reached = 0;
  return {
    printed: printed.map((each) => {
      reached = Math.max(reached, Math.round((each.t ?? 0) * scale));
      return { ...each, t: reached };
    }),
  };
}

/** An option's seconds, which may have decimals, in milliseconds. */
export function readSeconds(flag: string, text: string, min: number, max: number): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return Math.round(value * 1000);
  throw new ShellError(
    `«${flag}» espera un número de segundos de ${min} a ${max}, y has escrito «${excerpt(text)}».`,
  );
}
