import { type Benchmark, rounded } from './figure';
import { alternate, COMMAND, milliseconds, node } from './measure';

const ROUNDS = 31;

export const startUp: Benchmark = () => {
  const { ours, theirs, ratio } = alternate(
    ROUNDS,
    () => milliseconds(() => node([COMMAND, 'run', 'pentest'])),
    () => milliseconds(() => node(['-e', '0'])),
  );
  return [
    {
      name: 'Piped "simulacro run pentest" against "node -e 0"',
      value: ratio,
      unit: 'x',
      target: { atMost: 2 },
      detail: `${rounded(ours)} ms against ${rounded(theirs)} ms`,
    },
  ];
};
