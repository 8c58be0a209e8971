export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** Without one, the figure is only reported. */
  target?: { atLeast: number } | { atMost: number };
  /** The raw measurements behind the value. */
  detail: string;
}

export type Benchmark = () => Figure[];

export const passes = ({ value, target }: Figure) =>
  !target || ('atLeast' in target ? value >= target.atLeast : value <= target.atMost);

export const isTime = ({ unit }: Figure) => unit === ' ms' || unit === ' s';

/** Three significant digits: a shared machine supports no more. */
export const rounded = (value: number) =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export function describe(figure: Figure): string {
  const { name, value, unit, target, detail } = figure;
  if (!target) return `      ${name}: ${rounded(value)}${unit}\n      ${detail}`;
  const goal =
    'atLeast' in target
      ? `at least ${rounded(target.atLeast)}`
      : `at most ${rounded(target.atMost)}`;
  const verdict = passes(figure) ? 'pass' : 'MISS';
  return `${verdict}  ${name}: ${rounded(value)}${unit} (target: ${goal}${unit})\n      ${detail}`;
}
