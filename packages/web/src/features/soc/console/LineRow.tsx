import {
  detailOf,
  EVENTS,
  exhibitId,
  type Line,
  MINUTE,
  momentText,
  SOURCES,
} from '@simulacro/engine/shifts';
import { ChevronDown, History, Pin } from 'lucide-react';
import { button, chevron } from '../../../ui/controls.css';
import { small } from '../../../ui/primitives.css';
import { RawLine } from '../Exhibit';
import * as css from './logs.css';
import { PinButton } from './PinButton';
import { Pivots } from './Pivots';
import { type Desk, noting } from './view';

const AROUND = 5 * MINUTE;

/** Who and where, with each of the company's addresses as its machine's name. */
function gistOf(line: Line, desk: Desk): string {
  const { users, addresses, machines, program, domain } = line;
  const nameOf = (address: string) =>
    desk.session.plan.company.machines.find((machine) => machine.address === address)?.name ??
    address;
  const place = addresses.length ? addresses.map(nameOf).join(' → ') : machines.join(', ');
  return [...users, program, place, domain, detailOf(line)].filter(Boolean).join(' · ');
}

interface Props {
  desk: Desk;
  line: Line;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

export function LineRow({ desk, line, isOpen, onToggle }: Props) {
  const { t, source, event, text, machines } = line;
  const { title, reading } = EVENTS[event];
  const [machine] = machines;

  function toggled(open: boolean) {
    if (open === isOpen) return;
    onToggle(open);
    if (open) desk.change({ done: noting(desk.view, 'line') });
  }

  return (
    <li>
      <details
        className={css.line}
        open={isOpen}
        onToggle={({ currentTarget }) => toggled(currentTarget.open)}
      >
        <summary className={css.lineSummary}>
          <span className={css.lineHead}>
            <span className={css.time}>{momentText(t, true)}</span>{' '}
            <strong className={css.title}>{title}</strong>{' '}
            {desk.ticket.pins.includes(exhibitId(line)) && (
              <Pin role="img" aria-label="Fijado" className={css.pinMark} />
            )}
            <span className={css.source}>{SOURCES[source]}</span>
            <ChevronDown className={chevron} />
          </span>{' '}
          <span className={css.gist}>{gistOf(line, desk)}</span>
        </summary>
        {isOpen && (
          <div className={css.lineBody}>
            <RawLine text={text} />
            <p className={small}>{reading}</p>
            <PinButton desk={desk} exhibit={line} />
            <Pivots desk={desk} of={line} />
            {machine && (
              <p>
                <button
                  type="button"
                  className={button.quiet}
                  onClick={() =>
                    desk.search(
                      { text: `equipo:${machine}`, from: t - AROUND, to: t + AROUND },
                      'evento',
                    )
                  }
                >
                  <History /> Ver ±5 minutos en {machine}
                </button>
              </p>
            )}
          </div>
        )}
      </details>
    </li>
  );
}
