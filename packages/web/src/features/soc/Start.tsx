import type { ShiftCard } from '@simulacro/fixtures/simulation/shifts';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { button } from '../../ui/controls.css';
import { useHydrated } from '../../ui/hydration';
import { lead, small, stack } from '../../ui/primitives.css';
import { Method } from './Method';
import * as css from './soc.css';

const MODES = [
  [false, 'Sin reloj', 'El tiempo solo avanza cuando pides la siguiente alerta.'],
  [true, 'Con reloj', 'Las alertas llegan solas y los ataques avanzan. Puedes pausarlo.'],
] as const;

interface Props {
  card: ShiftCard;
  /** The seed that a link or the date gives. */
  seed?: string;
  onStart(timed: boolean): void;
}

export function Start({ card, seed, onStart }: Props) {
  const [timed, setTimed] = useState(card.level > 1);
  const ready = useHydrated();
  return (
    <div className={css.start}>
      <p className={lead}>
        Son las 10:00 y empieza tu turno. Te esperan {card.goals.length} casos: unos son ataques y
        otros, falsas alarmas.
      </p>
      <p>{card.summary}</p>
      <Method />
      {card.level > 0 && (
        <fieldset className={css.modes} aria-label="Ritmo del turno" disabled={!ready}>
          {MODES.map(([value, name, detail]) => (
            <label key={name} className={css.mode}>
              <input
                type="radio"
                name="ritmo"
                checked={timed === value}
                onChange={() => setTimed(value)}
              />
              <span>
                <strong className={css.verb}>{name}</strong> <span className={small}>{detail}</span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      <div className={stack[2]}>
        <p>
          <button
            type="button"
            className={button.primary}
            disabled={!ready}
            onClick={() => onStart(timed)}
          >
            <Play /> Empezar el turno
          </button>
        </p>
        <p className={small}>
          Unos {5 * card.goals.length} minutos. Se guarda solo, y puedes dejarlo a medias.
          {seed && ` Semilla: ${seed}.`}
        </p>
      </div>
    </div>
  );
}
