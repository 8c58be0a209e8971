// `npm run content`: checks the configuration, the content and the pictures without building the site.
// With `--release`, records their ids.
import { loadWorkshopRuntime } from '@simulacro/engine/workshops';
import { readRuntimeFiles } from '../../../../scripts/workshops/files';
import { BuildError, exitOnMistake } from '../failure';
import { CONTENT_DIR, OWNER } from '../paths';
import { readProject } from '../project';
import { chosenLessons } from './chosen-lessons';
import { wordCount } from './lesson';
import { proseOf } from './markdown';
import { release } from './released-ids';
import { rehearsalMistakes } from './tasks';
import { MOST_BY_WORDING, wordingScores } from './wording-rules';

const SEEDS = 20;

const [argument = ''] = process.argv.slice(2);
const course = argument === '--release' ? '' : argument;
const { academy, chosen } = await readProject()
  .then(({ academy }) => ({ academy, chosen: chosenLessons(academy, course) }))
  .catch(exitOnMistake);

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const scores = wordingScores(chosen.flatMap(({ questions }) => questions));
const scoreLines = scores.map(([rule, score]) => `${percent(score)} to ${rule}`);

// Given a course's id, it shows what an author has to balance. One course is too few to fail on.
if (course) {
  for (const lesson of chosen) {
    const answers = lesson.questions.map(({ options }) => {
      const lengths = options.map(({ text }) => proseOf(text).length);
      const right = options.findIndex(({ correct }) => correct);
      const extreme = { [Math.min(...lengths)]: ' shortest', [Math.max(...lengths)]: ' longest' };
      return `${right + 1}/${options.length}${extreme[lengths[right] ?? 0] ?? ''}`;
    });
    const tasks = lesson.tasks.map(({ type }) => type).join(', ') || 'none';
    console.log(
      `${lesson.key}: ${wordCount(lesson)} words; tasks ${tasks}; answers ${answers.join(', ')}`,
    );
  }
  console.log(`By wording alone:\n  ${scoreLines.slice(0, 5).join('\n  ')}`);
}

const tasks = chosen.flatMap(({ key }) => academy.tasks[key] ?? []);
const mistakes = [
  ...rehearsalMistakes(tasks, SEEDS, await loadWorkshopRuntime(readRuntimeFiles())),
  ...scoreLines
    .filter((_, index) => !course && (scores[index]?.[1] ?? 0) > MOST_BY_WORDING)
    .map((line) => `The questions give ${line}, and the limit is ${percent(MOST_BY_WORDING)}`),
];
if (mistakes.length) exitOnMistake(new BuildError(mistakes.join('\n')));

if (argument === '--release') release(OWNER?.root ?? CONTENT_DIR, academy);

const written = Object.keys(academy.lessons).length;
console.log(
  `No mistakes: ${written} of ${Object.keys(academy.cards).length} lessons written, ${tasks.length} tasks solved, ${academy.labs.length} labs, ${academy.workshops.length} workshops, ${academy.glossary.length} terms.`,
);
