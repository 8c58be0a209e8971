import { counted } from '@simulacro/engine/text';
import { labStanding } from './standing';
import { useProgress } from './useProgress';

/** Where the learner stands in a lab, and its wording. `pending` is that of a lab not yet begun. */
export function useLabLabel(lab: Parameters<typeof labStanding>[0], pending: string) {
  const { state, reached } = labStanding(lab, useProgress().progress);
  const goals = lab.goals.length ? ` · ${reached} de ${counted(lab.goals.length, 'objetivo')}` : '';
  return { state, label: { pending, begun: `En curso${goals}`, done: 'Completado' }[state] };
}
