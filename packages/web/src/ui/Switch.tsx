import { type ReactNode, useId } from 'react';
import { switchHint, switchRow, switchTrack } from './controls.css';
import { useHydrated } from './hydration';

interface Props {
  label: ReactNode;
  hint?: string;
  /** The id of a text that describes several switches, in place of a hint. */
  describedBy?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, describedBy, checked, onChange }: Props) {
  const id = useId();
  const hydrated = useHydrated();
  return (
    <label className={switchRow}>
      <input
        type="checkbox"
        role="switch"
        className={switchTrack}
        disabled={!hydrated}
        checked={checked}
        aria-checked={checked}
        aria-labelledby={`${id}label`}
        aria-describedby={hint ? `${id}hint` : describedBy}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span id={`${id}label`}>{label}</span>
      {hint && (
        <span id={`${id}hint`} className={switchHint}>
          {hint}
        </span>
      )}
    </label>
  );
}
