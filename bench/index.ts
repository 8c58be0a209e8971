// Runs the named benchmarks, or all of them, on what is already built.
import { availableParallelism, cpus } from 'node:os';
import { inBrowser } from './in-browser';
import { type Benchmarks, runAll } from './run';

// Each loads on its turn, and start-up goes first: spawning costs more once this process has
// grown, which flatters the ratio.
const BENCHMARKS: Benchmarks = {
  'start-up': async () => (await import('./start-up')).startUp(),
  'scheduler-speed': async () => (await import('./scheduler-speed')).schedulerSpeed(),
  'scheduler-memory': async () => (await import('./scheduler-memory')).schedulerMemory(),
  'map-export': async () => (await import('./map-export')).mapExport(),
  labs: async () => (await import('./labs')).labs(),
  workshops: async () => (await import('./workshops')).workshops(),
  'heaviest-page': async () => (await import('./heaviest-page')).heaviestPage(),
  'workshop-page': async () => inBrowser('workshop-page'),
  class: async () => inBrowser('class'),
  shift: async () => inBrowser('shift'),
  checker: async () => inBrowser('checker'),
  lighthouse: async () => inBrowser('lighthouse'),
  'long-visit': async () => inBrowser('long-visit'),
  'map-frames': async () => inBrowser('map-frames'),
  'map-page': async () => inBrowser('map-page'),
};

const CHECK_ONLY = '--check-names';
const asked = process.argv.slice(2).filter((argument) => argument !== CHECK_ONLY);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(
    `Unknown benchmark "${unknown}". Benchmarks: ${Object.keys(BENCHMARKS).join(', ')}`,
  );
  process.exit(2);
}
if (process.argv.includes(CHECK_ONLY)) process.exit();

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const chosen = Object.entries(BENCHMARKS).filter(([name]) => !asked.length || asked.includes(name));
process.exitCode = (await runAll(Object.fromEntries(chosen))) ? 0 : 1;
