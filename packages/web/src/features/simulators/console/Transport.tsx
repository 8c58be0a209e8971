import { Pause, Play, SkipForward } from 'lucide-react';
import { button, select } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Switch } from '../../../ui/Switch';
import type { Playback } from '../../../ui/usePlayback';
import * as css from './console.css';

const SPEEDS = [0.5, 1, 2, 4];

interface Pace {
  speed: number;
  stepping: boolean;
}

interface Props {
  playback: Playback;
  pace: Pace;
  onPace(pace: Pace): void;
}

export function Transport({ playback: { player, status }, pace, onPace }: Props) {
  const active = status === 'playing' || status === 'paused';
  const hydrated = useHydrated();
  const paused = status === 'paused';
  return (
    <fieldset aria-label="Reproducción" className={css.transport}>
      <button
        type="button"
        className={button.quiet}
        disabled={!active}
        onClick={paused ? player?.play : player?.pause}
      >
        {paused ? <Play /> : <Pause />}
        <span className={css.controlName}>{paused ? 'Reanudar' : 'Pausar'}</span>
      </button>
      <button
        type="button"
        className={button.quiet}
        disabled={!active}
        onClick={() => player?.seek(Infinity)}
      >
        <SkipForward />
        <span className={css.controlName}>Saltar al final</span>
      </button>
      <select
        aria-label="Velocidad"
        className={select}
        disabled={!hydrated}
        value={pace.speed}
        onChange={({ target }) => onPace({ ...pace, speed: Number(target.value) })}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {`${String(speed).replace('.', ',')}×`}
          </option>
        ))}
      </select>
      <span className={css.stepping}>
        <Switch
          label="Paso a paso"
          checked={pace.stepping}
          onChange={(stepping) => onPace({ ...pace, stepping })}
        />
      </span>
    </fieldset>
  );
}
