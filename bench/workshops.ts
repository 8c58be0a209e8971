import { actionsLength } from '../packages/engine/src/labs/attempt-schema';
import { LAB_LIMITS } from '../packages/engine/src/labs/limits';
import type { Move } from '../packages/engine/src/labs/moves';
import { openScene } from '../packages/engine/src/labs/scene/open';
import { fill } from '../packages/engine/src/labs/scene/template';
import type { SessionOptions } from '../packages/engine/src/labs/session-contract';
import { saving, visiting } from '../packages/engine/src/labs/workshop/actions';
import { patched } from '../packages/engine/src/labs/workshop/patches';
import { loadWorkshopRuntime } from '../packages/engine/src/labs/workshop/runtime';
import type { Lab } from '../packages/fixtures/src/labs/lab';
import type { Patch } from '../packages/fixtures/src/labs/workshop';
import { readRuntimeFiles, readWorkshops } from '../scripts/workshops/files';
import { type Figure, rounded } from './figure';
import { graded, LEARNERS } from './grading';
import { median } from './measure';

const WORKSHOPS = readWorkshops();
const runtime = await loadWorkshopRuntime(readRuntimeFiles());

/** The slowest ways found to spend fuel: in the interpreter, in the host, in SQL and in a page. */
const HOSTILE = [
  'for (;;) {}',
  "Array(1e9).join('')",
  "for (;;) Date.parse('2020-01-01T00:00')",
  "for (let i = 0; ; i++) fs.writeFileSync('a' + (i % 150), i)",
  "for (;;) db.get('SELECT 1')",
  "res.send('<i>a</i>'.repeat(1990))",
];

const patchesOf = (lab: Lab, passes: boolean) =>
  lab.workshop?.patches.filter((patch) => !!patch.passes === passes) ?? [];

/** A patch with a comment of the learner's own, so that no two check the same code. */
const ownVersion = (lab: Lab, passes: boolean, index: number) => {
  const patches = patchesOf(lab, passes);
  const patch = patches[index % patches.length] as Patch;
  return saving(`${patched(lab.workshop?.source ?? '', patch)}// ${index}`);
};

/** The solution, after a fix that fails. */
function solved(lab: Lab, index: number) {
  const options = { lab, seed: `learner-${index}`, scenarios: [], runtime };
  const scene = openScene(options);
  const lines = lab.solution.map((line) => fill(scene, line));
  const first = [ownVersion(lab, false, index), 'comprobar', 'parche original'];
  return { ...options, commands: [...first, ...lines] };
}

function wholeClass(): Figure[] {
  const { elapsed, peak } = graded(
    WORKSHOPS.flatMap((lab) => Array.from({ length: LEARNERS }, (_, index) => solved(lab, index))),
  );
  const name = `Grading ${WORKSHOPS.length} workshops for a class of ${LEARNERS}`;
  const detail = 'each attempt fails one `comprobar` and is then solved, start-up included';
  return [
    { name, value: elapsed / 1000, unit: ' s', target: { atMost: 30 }, detail },
    { name: `${name}, peak memory`, value: peak, unit: ' MB', target: { atMost: 500 }, detail },
  ];
}

/** Of single runs, the slowest would be whichever met the machine's worst moment. */
const secondsFor = (attempt: SessionOptions) =>
  median(Array.from({ length: 3 }, () => graded([attempt], false).elapsed)) / 1000;

function hostileAttempt(): Figure {
  const [lab] = WORKSHOPS as [Lab];
  const filled = (first: Move, rest: Move) => [first, ...Array(LAB_LIMITS.commands - 1).fill(rest)];
  const heaviest = WORKSHOPS.find(({ id }) => id === 'orden-que-delata') as Lab;
  /** As many versions as an attempt has room for. */
  function checked(each: Lab, check: Move) {
    const versions = Array.from({ length: LAB_LIMITS.commands / 2 }, (_, index) =>
      ownVersion(each, true, index),
    );
    while (actionsLength(versions) > LAB_LIMITS.actionsLength) versions.pop();
    return versions.flatMap((version) => [version, check]);
  }
  const cases: [label: string, commands: Move[], lab?: Lab][] = [
    ['ever new code checked', checked(heaviest, 'comprobar'), heaviest],
    ['each check stopped', checked(lab, { line: 'comprobar; sleep 9', interruptedAt: 1 })],
    [
      'two patches checked in turn',
      filled('ls', 'parche comillas; comprobar; parche original; comprobar'),
    ],
    ['nothing but curl', filled('ls', `curl https://${lab.domain}/?[1-30]`)],
    ...HOSTILE.map((body): [string, Move[]] => [
      body,
      filled(saving(`app.get('/x', (req, res) => { ${body} });`), visiting('tu', '/x')),
    ]),
  ];
  const timed = cases.map(([label, commands, played = lab]) => ({
    label,
    seconds: secondsFor({ lab: played, seed: 'hostile', scenarios: [], commands }),
  }));
  const worst = timed.reduce((a, b) => (a.seconds > b.seconds ? a : b));
  return {
    name: 'Grading the slowest hostile attempt of 1,000 steps',
    value: worst.seconds,
    unit: ' s',
    target: { atMost: 5 },
    detail: `${worst.label}; medians of 3: ${timed.map(({ seconds }) => rounded(seconds)).join(', ')} s`,
  };
}

export const workshops = () => [...wholeClass(), hostileAttempt()];
