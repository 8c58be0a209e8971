import { CHECKER_SERVICES } from '@simulacro/fixtures/simulation/checker';
import { random } from '../../random/random';
import type { Run } from '../../scenario/contract';
import { type World, worldOf } from '../../world/world';
import { ALERT_ACCOUNTS, BAN_FAILURES, type DefenseId, LOCKOUT_FAILURES } from './defenses';
import { type Entry, parseList } from './list';

export type ServiceId = keyof typeof CHECKER_SERVICES;
export type CheckerInput = { credentials: string; service: string };

const STAGGER_MS = 700;
const CHECK_MS = [1000, 2000] as const;
const VALID_PERCENT = 40;
/** Some leaks are never made public, so no list of them is complete. */
const KNOWN_LEAK_PERCENT = 80;
const DEFAULT_HOST = 'tienda.example';

/** `changed` was right until its owner had to change it; `challenged` lacks the second factor. */
export type Answer = 'accepted' | 'challenged' | 'wrong' | 'changed' | 'locked' | 'banned';

export interface Check extends Entry {
  /** From 1, among the lines that were not ignored. */
  row: number;
  /** Milliseconds into the run at which the answer arrives. */
  t: number;
  reused: boolean;
  knownLeak: boolean;
  answer: Answer;
  triggersBan: boolean;
  triggersAlert: boolean;
}

/** The facts that the stages and the report share. */
export interface Audit {
  world: World;
  service: { id: ServiceId; label: string; port: number; passwordOnly?: string };
  defenses: readonly DefenseId[];
  has(defense: DefenseId): boolean;
  /** In the order in which they resolve, which is not always the list's. */
  checks: Check[];
  ignored: number;
  count(...answers: Answer[]): number;
  alerted: boolean;
}

/** As it stays if the server never takes it. */
function attemptOf(seed: string, { username, host }: Entry, index: number): Check {
  const row = index + 1;
  const draw = random(seed, `checker/row/${row}`);
  return {
    username,
    host,
    row,
    t: STAGGER_MS * index + draw.int(...CHECK_MS),
    reused: draw.chance(VALID_PERCENT),
    knownLeak: draw.chance(KNOWN_LEAK_PERCENT),
    answer: 'banned',
    triggersBan: false,
    triggersAlert: false,
  };
}

/** Plays the server, whose counters make each answer depend on the earlier ones. */
function answerAll(attempts: Check[], has: Audit['has'], asksForCode: boolean): void {
  const streaks = new Map<string, number>();
  let failures = 0;

  function answerTo({ reused, knownLeak }: Check, streak: number): Answer {
    if (has('lockout') && streak >= LOCKOUT_FAILURES) return 'locked';
    if (!reused) return 'wrong';
    if (has('breach-check') && knownLeak) return 'changed';
    return asksForCode ? 'challenged' : 'accepted';
  }
  const banned = () => has('ip-ban') && failures >= BAN_FAILURES;

  for (const attempt of attempts) {
    if (banned()) break;
    const account = `${attempt.username}:${attempt.host ?? ''}`;
    const streak = streaks.get(account);
    const answer = answerTo(attempt, streak ?? 0);
    const failed = answer !== 'accepted' && answer !== 'challenged';
    streaks.set(account, failed ? (streak ?? 0) + 1 : 0);
    if (failed) failures++;
    const reachesThreshold = streak === undefined && streaks.size === ALERT_ACCOUNTS;
    attempt.answer = answer;
    attempt.triggersBan = banned();
    attempt.triggersAlert = has('login-alert') && reachesThreshold;
  }
}

export function auditOf(run: Run<CheckerInput, DefenseId>): Audit {
  const { seed, input, defenses } = run;
  const { entries, ignored } = parseList(input.credentials);
  const id = input.service as ServiceId;
  const service: Audit['service'] = { id, ...CHECKER_SERVICES[id] };
  const has = (defense: DefenseId) => defenses.includes(defense);
  const checks = entries.map((entry, index) => attemptOf(seed, entry, index));
  checks.sort((a, b) => a.t - b.t);
  answerAll(checks, has, has('mfa') && !service.passwordOnly);
  const totals = new Map<Answer, number>();
  for (const { answer } of checks) totals.set(answer, (totals.get(answer) ?? 0) + 1);
  const target = entries.find(({ host }) => host)?.host ?? DEFAULT_HOST;
  return {
    world: worldOf({ ...run, input: { target } }),
    service,
    defenses,
    has,
    checks,
    ignored,
    count: (...answers) => answers.reduce((sum, answer) => sum + (totals.get(answer) ?? 0), 0),
    alerted: checks.some(({ triggersAlert }) => triggersAlert),
  };
}
