// Left alone, each small module that two pages share is a chunk, whose overhead outweighs its code.
// These go together, because the pages nearest the budget load them all.
import type { Rolldown } from 'vite';

const anyOf = (...patterns: RegExp[]) => {
  return (id: string) => patterns.some((pattern) => pattern.test(id.replaceAll('\\', '/')));
};

export const SMALL_CHUNKS: Rolldown.OutputOptions['codeSplitting'] = {
  includeDependenciesRecursively: false,
  groups: [
    // Without this one, whatever the others import would be split off from the entry.
    { name: 'frame', tags: ['$initial'] },
    {
      name: 'parts',
      test: anyOf(
        /src\/ui\/(Confirm|ContactButton|FileButton|Mark|Notice|SearchBox|(contact|prose)\.css)\.tsx?$/,
        /src\/ui\/(copy|save-file|search|useInView|useLoaded|web-assembly)\.ts$/,
        /src\/visit\/(page-state|useSearchText)\.ts$/,
        /src\/(text\/format|record\/has-record|recording\/is-shared-run)\.ts$/,
      ),
    },
    {
      name: 'resume',
      test: anyOf(
        /src\/features\/progress\/(entry|Resume|resume\.css)\.tsx?$/,
        /src\/curriculum\/(Emblem|emblem\.css)\.tsx?$/,
        /virtual:(emblems|first-step)$/,
      ),
    },
    {
      name: 'form',
      test: anyOf(/simulators\/form\/(ChoiceCards|(Field|Text)Control|(choice|form)\.css)\.tsx?$/),
    },
    {
      name: 'lab-parts',
      test: anyOf(
        /src\/features\/labs\/(Inline|inline\.css|kinds|terminal\/current-goal\.css)\.tsx?$/,
        /src\/features\/labs\/page\/(DownloadAttempt|go-to|page\.css)\.tsx?$/,
        /src\/(labs\/wording|record\/lab-work|ui\/tokens\.css)\.ts$/,
      ),
    },
    {
      name: 'progress',
      test: anyOf(
        /src\/(record|ui)\/(attempts|format|record|shelf|store|useProgress|safekeeping|SaveWarning|ExportReminder|meter\.css)\.tsx?$/,
        /src\/labs\/(attempt|attempt-schema|limits|moves)\.ts$/,
        /src\/grading\/progress-file\.ts$/,
        /virtual:aliases$/,
        /valibot.*\?record$/,
      ),
    },
    {
      name: 'syllabus',
      test: anyOf(
        /src\/(record|curriculum)\/(LabLinks|LessonLink|lesson-link\.css|lab-links\.css|outline)\.tsx?$/,
        /src\/record\/(Meter|lesson-work|standing)\.tsx?$/,
      ),
    },
    {
      name: 'input',
      test: anyOf(/engine\/src\/(problem|input\/(address|normalize)|scenario\/resolve)\.ts$/),
    },
    {
      name: 'terminal',
      // Over the frame, which takes from the labels only a constant that gets inlined.
      priority: 1,
      test: anyOf(
        /src\/ui\/(host-clock|reveal|terminal\/(useFollow|terminal\.css))\.ts$/,
        /events\/labels\.ts$/,
      ),
    },
    {
      name: 'playback',
      test: anyOf(
        /src\/ui\/(terminal\/(Screen|ScriptToggle|TerminalLines)|usePlayback)\.tsx?$/,
        /src\/scenario\/simulator-state\.ts$/,
      ),
    },
  ],
};
