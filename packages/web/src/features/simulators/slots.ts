import type { Field, Input, SimulatorState, Value } from '@simulacro/engine/runs';
import type { ComponentType } from 'react';

export interface ControlProps {
  field: Field;
  value: Value;
  example: Value;
  /** The whole form, for a control that depends on another. */
  input: Input;
  locked: boolean;
  onChange(value: Value, others?: Input): void;
}

/**
 * What a simulator may add to the shared page, from `panels/<id>.tsx`. Most add nothing.
 */
export interface Slots {
  /** Replace the usual control of a field, by its id. */
  controls?: Record<string, ComponentType<ControlProps>>;
  /** Shown under the terminal. */
  Panel?: ComponentType<{ state: SimulatorState; input: Input }>;
  /** Keeps the start button enabled when something is missing, and raises this toast instead. */
  incomplete?: { title: string; description: string };
  /** What is typed may hold passwords, so a run replaces it with its redacted input. */
  secret?: boolean;
  /** The input for starting again when nothing has been changed. */
  retry?(input: Input): Input;
  /** Multiplies the playback speed. */
  pace?(input: Input): number;
  /** Whether the form stays locked for a run in this state. By default, until it ends. */
  locks?(status: 'playing' | 'paused' | 'ended'): boolean;
}
