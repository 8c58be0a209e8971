// The two ways to choose a search's time: a tap on the histogram, or two lists.
import { type Found, HISTORY, MINUTE, momentText, type Span } from '@simulacro/engine/shifts';
import { counted } from '@simulacro/engine/text';
import { memo } from 'react';
import { select } from '../../../ui/controls.css';
import * as css from './logs.css';
import type { Search } from './view';

type OnChange = (span: Partial<Span>) => void;

const HEIGHT = 40;
const STEP = 30 * MINUTE;

export function Histogram({ bars, onPick }: { bars: Found['bars']; onPick: OnChange }) {
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return null;
  const peak = bars.reduce((a, b) => (b.count > a.count ? b : a));
  const told = ({ from, count }: typeof peak) => `${momentText(from)}: ${counted(count, 'evento')}`;
  const outlineOf = ({ count }: typeof peak, index: number) =>
    count
      ? `M${index}.1 ${HEIGHT}v-${Math.max(2, (HEIGHT * count) / peak.count).toFixed(1)}h.8V${HEIGHT}z`
      : '';
  return (
    <div>
      <svg
        role="img"
        aria-label={`Eventos en el tiempo. El máximo, ${told(peak)}`}
        className={css.histogram}
        viewBox={`0 0 ${bars.length} ${HEIGHT}`}
        preserveAspectRatio="none"
      >
        <path className={css.bars} d={bars.map(outlineOf).join('')} />
        {bars.map((bar, index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the lists above do the same by keyboard
          <rect
            key={bar.from}
            className={css.bar}
            x={index}
            width={1}
            height={HEIGHT}
            onClick={() => onPick({ from: bar.from, to: bar.to })}
          >
            <title>{told(bar)}</title>
          </rect>
        ))}
      </svg>
      <p className={css.axis} aria-hidden>
        <span>{momentText(first.from)}</span>
        <span>Toca una barra para acercar</span>
        <span>{momentText(last.to)}</span>
      </p>
    </div>
  );
}

/** Every half hour so far, and the chosen moment among them. */
const Moments = memo(({ steps, chosen = 0 }: { steps: number; chosen?: number }) => {
  const marks = Array.from({ length: steps }, (_, index) => (index + 1) * STEP - HISTORY);
  return [...new Set([...marks, chosen])]
    .sort((a, b) => b - a)
    .map((t) => (
      <option key={t} value={t}>
        {momentText(t)}
      </option>
    ));
});

export function TimeRange({
  search,
  now,
  onChange,
}: {
  search: Search;
  now: number;
  onChange: OnChange;
}) {
  const steps = Math.floor((now + HISTORY) / STEP);
  const list = (end: keyof Span, label: string, open: string) => (
    <label className={css.range}>
      {label}
      <select
        className={select}
        value={search[end] ?? ''}
        onChange={({ target }) =>
          onChange({ [end]: target.value ? Number(target.value) : undefined })
        }
      >
        <option value="">{open}</option>
        <Moments steps={steps} chosen={search[end]} />
      </select>
    </label>
  );
  return (
    <div className={css.ranges}>
      {list('from', 'Desde', 'el inicio')}
      {list('to', 'hasta', 'ahora')}
    </div>
  );
}
