// What a simulator's page keeps in its history entry. A run is computed again from its request.
import { InputError } from '@simulacro/engine';
import { type Input, type Run, resolveRun, type Simulator } from '@simulacro/engine/runs';
import { fromRequest, type Shown } from './runs';

export interface Remembered {
  form: Run;
  edited: boolean;
  shown?: Pick<Shown, 'id' | 'run' | 'remark' | 'comparedWith' | 'isFile'>;
}

/** A file is too large for the history, so only the last one returns, and not after a reload. */
let lastFile: Shown | undefined;

/** Each field as a run would hold it, which is without passwords. One that a run refuses is emptied. */
function safeInput(simulator: Simulator, input: Input, resolved?: Input): Input {
  if (input === resolved) return input;
  const safe: Input = {};
  for (const [id, value] of Object.entries(input)) {
    try {
      safe[id] = resolveRun(simulator, { seed: 'any', input: { [id]: value } }).input[id] ?? '';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      safe[id] = '';
    }
  }
  return safe;
}

export function toRemember(
  simulator: Simulator,
  form: Run,
  edited: boolean,
  shown: Shown | undefined,
): Remembered {
  const remembered = {
    form: { ...form, input: safeInput(simulator, form.input, shown?.run?.input) },
    edited,
  };
  if (!shown) return remembered;
  const { id, run, remark, comparedWith, isFile } = shown;
  if (isFile) lastFile = shown;
  return { ...remembered, shown: { id, run, remark, comparedWith, isFile } };
}

export function recall(simulator: Simulator, { shown }: Remembered): Shown | undefined {
  if (shown?.isFile) return lastFile?.id === shown.id ? lastFile : undefined;
  if (!shown?.run) return undefined;
  const before = shown.comparedWith && fromRequest(simulator, shown.comparedWith);
  return { ...fromRequest(simulator, shown.run, before), ...shown };
}
