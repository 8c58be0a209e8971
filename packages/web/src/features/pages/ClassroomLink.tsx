import { LIMITS } from '@simulacro/engine/runs';
import { useId, useState } from 'react';
import { fieldLabel, textInput } from '../../ui/controls.css';
import { useHydrated } from '../../ui/hydration';
import { stack } from '../../ui/primitives.css';
import { BASE } from '../../visit/address';

export function ClassroomLink() {
  const [seed, setSeed] = useState('clase1');
  const origin = useHydrated() ? location.origin : '';
  const id = useId();
  const query = new URLSearchParams({ aula: '1', ...(seed.trim() && { seed: seed.trim() }) });
  return (
    <div className={stack[3]}>
      <div>
        <label htmlFor={`${id}seed`} className={fieldLabel}>
          Semilla de tu clase
        </label>
        <input
          id={`${id}seed`}
          className={textInput}
          maxLength={LIMITS.seedLength}
          value={seed}
          onChange={({ target }) => setSeed(target.value)}
        />
      </div>
      <div>
        <label htmlFor={`${id}link`} className={fieldLabel}>
          Enlace para repartir
        </label>
        <input
          id={`${id}link`}
          readOnly
          className={textInput}
          value={`${origin}${BASE}/simulators?${query}`}
          onFocus={({ target }) => target.select()}
        />
      </div>
    </div>
  );
}
