import { EVENTS, FIELDS, type Found, QUERY_LIMITS, SOURCES } from '@simulacro/engine/shifts';
import { counted } from '@simulacro/engine/text';
import { ChevronDown, Search as SearchIcon, Undo2 } from 'lucide-react';
import { memo, useMemo, useRef, useState } from 'react';
import { button, chevron } from '../../../ui/controls.css';
import { Notice } from '../../../ui/Notice';
import { plainList, small, stack, visuallyHidden } from '../../../ui/primitives.css';
import { Counts } from './Counts';
import * as shared from './console.css';
import { Histogram, TimeRange } from './Histogram';
import { LineRow } from './LineRow';
import * as css from './logs.css';
import type { Desk, Search } from './view';

/** About a screenful, since drawing the rows costs as much as finding them. */
const FIRST_ROWS = 10;
const MORE_ROWS = 40;
const EVERYTHING: Search = { text: '' };

const Help = memo(() => (
  <details>
    <summary className={`${shared.summary} ${small}`}>
      Cómo buscar <ChevronDown className={chevron} />
    </summary>
    <ul className={shared.checks}>
      <li>
        Escribe cualquier texto, o <code>campo:valor</code>. Deben cumplirse todos:{' '}
        <code>evento:4624 equipo:dc01</code>.
      </li>
      <li>
        Un guion excluye: <code>-fuente:web</code>. Las comillas unen palabras.
      </li>
      <li>Campos: {Object.keys(FIELDS).join(', ')}.</li>
      <li>Fuentes: {Object.keys(SOURCES).join(', ')}.</li>
      <li>Eventos: {Object.keys(EVENTS).join(', ')}.</li>
    </ul>
  </details>
));

function Lines({ desk, lines, asked }: { desk: Desk; lines: Found['lines']; asked: string }) {
  const fresh = { asked, shown: FIRST_ROWS, open: [] as number[] };
  const [reading, setReading] = useState(fresh);
  if (reading.asked !== asked) setReading(fresh);
  const { shown, open } = reading;
  const toggle = (t: number) => (isOpen: boolean) =>
    setReading((now) => ({
      ...now,
      open: isOpen ? [...now.open, t] : now.open.filter((each) => each !== t),
    }));
  return (
    <>
      <ol aria-label="Eventos" className={`${plainList} ${css.lines}`}>
        {lines.slice(0, shown).map((line, row) => (
          <LineRow
            // biome-ignore lint/suspicious/noArrayIndexKey: a search refills the rows, which costs less than new ones
            key={row}
            desk={desk}
            line={line}
            isOpen={open.includes(line.t)}
            onToggle={toggle(line.t)}
          />
        ))}
      </ol>
      {lines.length > shown && (
        <button
          type="button"
          className={button.secondary}
          onClick={() => setReading({ ...reading, shown: shown + MORE_ROWS })}
        >
          Mostrar eventos anteriores
        </button>
      )}
    </>
  );
}

export function Logs({ desk }: { desk: Desk }) {
  const { session, snapshot, view } = desk;
  const search = view.searches.at(-1) ?? EVERYTHING;
  const [edit, setEdit] = useState({ of: search, text: search.text });
  const typed = edit.of === search ? edit.text : search.text;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows must not move with every tick of the clock
  const found = useMemo(
    () => session.search(search.text, search),
    [session, search, view.alert, snapshot.orders],
  );
  const refine = (change: Partial<Search>) =>
    desk.change({ searches: [...view.searches.slice(-20), { ...search, ...change }] });
  const total = useRef<HTMLParagraphElement>(null);
  /** From a control that may go away, so the focus moves to the new count. */
  function narrow(change: Partial<Search>) {
    refine(change);
    total.current?.focus();
  }

  return (
    <div className={stack[3]}>
      <h2 className={visuallyHidden}>Logs</h2>
      <form
        className={css.form}
        onSubmit={(event) => {
          event.preventDefault();
          refine({ text: typed });
        }}
      >
        <button
          type="button"
          className={button.quiet}
          aria-label="Búsqueda anterior"
          title="Búsqueda anterior"
          aria-disabled={!view.searches.length}
          onClick={() => desk.change({ searches: view.searches.slice(0, -1) })}
        >
          <Undo2 />
        </button>
        <input
          type="search"
          className={css.query}
          aria-label="Buscar en los logs"
          aria-invalid={'fault' in found}
          placeholder="Texto o campo:valor"
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          maxLength={QUERY_LIMITS.length + 1}
          value={typed}
          onChange={({ target }) => setEdit({ of: search, text: target.value })}
        />
        <button type="submit" className={css.submit} aria-label="Buscar" title="Buscar">
          <SearchIcon />
        </button>
      </form>
      <TimeRange search={search} now={snapshot.now} onChange={refine} />
      {'fault' in found ? (
        <Notice tone="danger" role="alert">
          {found.fault}
        </Notice>
      ) : (
        <>
          <div className={stack[1]}>
            <div className={css.total}>
              <p ref={total} role="status" tabIndex={-1}>
                <strong>{counted(found.lines.length, 'evento')}</strong>
                {!found.lines.length && '. Quita algún término, o amplía el tiempo.'}{' '}
                <code className={css.echo}>{search.text}</code>
              </p>
              {(search.from ?? search.to) !== undefined && (
                <button
                  type="button"
                  className={css.widen}
                  onClick={() => narrow({ from: undefined, to: undefined })}
                >
                  Todo el tiempo
                </button>
              )}
            </div>
            <Histogram bars={found.bars} onPick={refine} />
          </div>
          {found.lines.length > 0 && (
            <Counts desk={desk} lines={found.lines} text={search.text} onPick={narrow} />
          )}
          <Lines asked={JSON.stringify(search)} desk={desk} lines={found.lines} />
        </>
      )}
      <Help />
    </div>
  );
}
