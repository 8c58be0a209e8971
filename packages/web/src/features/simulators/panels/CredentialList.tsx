// biome-ignore-all lint/a11y/useSemanticElements: an <ol> cannot hold its rows in groups
// Only the rows that come near the view are drawn. The rest wait as plain text that the browser
// does not lay out, where its search and a screen reader still find them.
import type { EventOf, SimulatorState } from '@simulacro/engine/runs';
import { memo, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { badge, muted } from '../../../ui/primitives.css';
import * as css from './panels.css';

type Rows = SimulatorState['credentials'];

/** More than the box shows. */
const FIRST_ROWS = 10;
const GROUP_SIZE = 20;
const ROWS_A_STEP = 8 * GROUP_SIZE;

const STATUSES = {
  checking: { label: 'Verificando', tone: 'neutral' },
  valid: { label: 'Válida', tone: 'accent' },
  invalid: { label: 'Inválida', tone: 'danger' },
  untested: { label: 'Sin comprobar', tone: 'warning' },
} as const;

function rowOf(entry: EventOf<'credential'>, drawn: boolean) {
  const { row, username, password, url, status, untested } = entry;
  const { label, tone } = STATUSES[untested ? 'untested' : status];
  const rest = `:${password}${url ? ` · ${url}` : ''}`;
  const details = entry.details ?? 'En espera de respuesta';
  return (
    <div key={row} role="listitem" className={css.credential}>
      <code className={css.account}>
        {/* The same text node either way, so that a search for it keeps its highlight. */}
        {username}
        {drawn ? <span className={muted}>{rest}</span> : `${rest} ${label}. ${details}`}
      </code>
      {drawn && <span className={badge[tone]}>{label}</span>}
      {drawn && <span className={css.details}>{details}</span>}
    </div>
  );
}

const Group = memo(
  ({ rows, drawn }: { rows: Rows; drawn: boolean }) => (
    <div className={css.credentialGroup}>{rows.map((entry) => rowOf(entry, drawn))}</div>
  ),
  (before, { rows, drawn }) =>
    before.drawn === drawn &&
    before.rows.length === rows.length &&
    rows.every((entry, index) => entry === before.rows[index]),
);

export function CredentialList({ rows }: { rows: Rows }) {
  const list = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<readonly number[]>([0]);
  const [printed, setPrinted] = useState(false);
  const [added, setAdded] = useState(FIRST_ROWS);
  const present = printed ? rows : rows.slice(0, added);
  const count = present.length;

  // A group stays drawn, so that nobody loses their place or their selection in it.
  useEffect(() => {
    const groups = [...(list.current?.children ?? [])];
    const observer = new IntersectionObserver(
      (entries) => {
        const near = entries.flatMap((each) =>
          each.isIntersecting ? groups.indexOf(each.target) : [],
        );
        // It is told after each frame, so the first rows are painted before the rest join them.
        setAdded(count + ROWS_A_STEP);
        if (near.some((group) => group > 0))
          setDrawn((before) => [...new Set([...before, ...near])]);
      },
      { root: list.current, rootMargin: '100% 0px' },
    );
    for (const group of groups) observer.observe(group);
    const print = () => flushSync(() => setPrinted(true));
    addEventListener('beforeprint', print);
    return () => {
      observer.disconnect();
      removeEventListener('beforeprint', print);
    };
  }, [count]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={list} role="list" aria-label="Credenciales" tabIndex={0} className={css.credentials}>
      {Array.from({ length: Math.ceil(count / GROUP_SIZE) }, (_, group) => (
        <Group
          key={rows[group * GROUP_SIZE]?.row}
          rows={present.slice(group * GROUP_SIZE, (group + 1) * GROUP_SIZE)}
          drawn={printed || drawn.includes(group)}
        />
      ))}
    </div>
  );
}
