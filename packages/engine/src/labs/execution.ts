// One command line, as a pure step from one scene to the next.

import { INTERRUPTED, type Line, type Wait } from './interpreter/line';
import { runLine } from './interpreter/run-line';
import { type Action, isTyped, lineOf, type Move } from './moves';
import { surviving } from './scene/fault';
import type { Scene } from './scene/scene';
import { ShellError } from './shell/command';
import { screenLines, type TimedLine } from './shell/screen';
import { draftOf, endedWith, type LabState } from './state';
import { said } from './tutor/context';
import { announce, checkGoals } from './tutor/goals';
import { PANE_REFUSAL } from './wording';

/** Seconds on the world's clock that typing a command takes. */
const THINKING = 20;

export interface Execution {
  lines: readonly TimedLine[];
  duration: number;
  clears: boolean;
  /** The work that it took. */
  steps: number;
  /** The scene after it and its closing lines, whether it ran its course or Ctrl+C stopped it. */
  end(interruptedAt?: number): { scene: Scene; lines: readonly TimedLine[] };
}

interface Foresight {
  /** Nobody will read the output. */
  unseen?: boolean;
  /** Nor is any of it shown, which `unseen` alone allows. */
  unread?: boolean;
  /** Nobody will stop it, so it may change the scene that it is given, which saves a copy. */
  unstopped?: boolean;
}

/** Marks the goals that now hold, and tells of those after the first `before`. */
const newsOf = (scene: Scene, before: number) =>
  surviving(
    scene,
    () => {
      checkGoals(scene);
      return announce(scene, before);
    },
    (message) => [said('error', message)],
  );

/** Without the time that the line waited, since Ctrl+C may have cut that short. */
const stateAfter = ({ scene: { state }, now }: Line): LabState => ({
  ...state,
  clock: state.clock - Math.floor(now / 1000),
});

/** Ctrl+C undoes what a line did to a workshop, but not the work of running it. */
function withFuelOf(state: LabState, whole: LabState, before: LabState): LabState {
  const { app } = state.server;
  if (!app) return state;
  const spent = app.spent + (whole.server.app?.spent ?? 0) - (before.server.app?.spent ?? 0);
  return { ...state, server: { ...state.server, app: { ...app, spent } } };
}

/** A step from a workshop's pane takes no time, so it cannot be stopped. */
function perform(before: Scene, action: Action): Execution {
  const scene = { ...before, state: draftOf(before.state) };
  function act() {
    try {
      return (scene.state.bench && scene.runtime?.act(scene, action)) ?? [];
    } catch (error) {
      if (!(error instanceof ShellError)) throw error;
      return [said('error', PANE_REFUSAL + error.message)];
    }
  }
  const lines = screenLines(surviving(scene, act, (message) => [said('error', message)]));
  scene.state.clock += THINKING;
  const news = screenLines(newsOf(scene, before.state.reached.length));
  return { lines, duration: 0, clears: false, steps: 0, end: () => ({ scene, lines: news }) };
}

export function execute(before: Scene, entered: Move, known: Foresight = {}): Execution {
  if (!isTyped(entered)) return perform(before, entered);
  const text = lineOf(entered);
  const firstShell = typeof entered !== 'string' && entered.dialect === 1;
  const typed = { ...before.state, history: [...before.state.history, text] };
  const run = (state: LabState, stop?: Wait) =>
    runLine({ ...before, state, firstShell, unread: known.unread }, text, stop);
  const { line, lasting, outcome } = run(known.unstopped ? { ...typed } : draftOf(typed));
  if (!known.unseen) outcome();
  const { now: duration, clears, waits } = line;

  /** What had finished by then stands, so the line is run again as far as the command it was in. */
  function cutShort(t: number) {
    const wait = waits.find(({ end }) => t < end) ?? waits.at(-1);
    const state = wait ? stateAfter(run(draftOf(typed), wait).line) : typed;
    const parting = wait?.interrupted?.(Math.min(t, wait.end) - wait.start) ?? '';
    return {
      state: { ...withFuelOf(state, line.scene.state, typed), outcome: endedWith(INTERRUPTED) },
      last: [said('comment', '^C'), { text: parting }],
    };
  }

  let lines: TimedLine[] | undefined;
  return {
    get lines() {
      lines ??= screenLines(line.printed);
      return lines;
    },
    duration,
    clears,
    steps: line.work.spent,
    end(interruptedAt) {
      const { state, last } =
        interruptedAt === undefined
          ? { state: { ...stateAfter(line), outcome }, last: [] }
          : cutShort(interruptedAt);
      const waited = Math.ceil(Math.min(interruptedAt ?? duration, duration) / 1000);
      state.clock += THINKING + waited;
      state.steps += lasting;
      const scene = { ...before, state };
      return { scene, lines: screenLines([...last, ...newsOf(scene, typed.reached.length)]) };
    },
  };
}

export const interruptionOf = (move: Move) =>
  typeof move !== 'string' && 'line' in move ? move.interruptedAt : undefined;

/** The scene after these commands, with nothing shown. */
export const replayed = (scene: Scene, commands: readonly Move[]): Scene =>
  commands.reduce((before, typed) => {
    const cut = interruptionOf(typed);
    const known = { unseen: true, unread: true, unstopped: cut === undefined };
    return execute(before, typed, known).end(cut).scene;
  }, scene);
