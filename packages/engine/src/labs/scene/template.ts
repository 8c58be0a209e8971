import type { Amount, Template } from '@simulacro/fixtures/labs/template';
import { excerpt } from '../../text/inert';
import { later } from '../../world/calendar';
import { type Spelling, timestamp } from '../../world/logs';
import type { World } from '../../world/world';
import { LAB_LIMITS } from '../limits';
import { resolvePath } from '../shell/files';
import { base64, percentEncoded } from './encodings';
import { CHARACTERS, LabFault, pastLimit, surviving } from './fault';
import type { Scene } from './scene';

type Filter = (value: string, argument: string, world: World) => string;

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#039;',
};

const usable = (number: number) => (Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : NaN);

/** Reads a value as seconds from the world's start. */
const moment =
  (format: Spelling, from?: number, to?: number): Filter =>
  (value, _, world) =>
    timestamp(later(world, usable(Number(value))), 0, format).slice(from, to);

const FILTERS: Record<string, Filter> = {
  html: (value, only) =>
    value.replace(/[&<>"']/g, (each) => ((!only || only.includes(each)) && ENTITIES[each]) || each),
  url: percentEncoded,
  json: (value) => JSON.stringify(value).slice(1, -1),
  base64,
  lower: (value) => value.toLowerCase(),
  upper: (value) => value.toUpperCase(),
  under: (value, folder) => resolvePath(folder, `./${value}`),
  without: (value, part) => value.replaceAll(part, ''),
  after: (value, part) => value.split(part).slice(1).join(part),
  plus: (value, more) => String(Number(value) + Number(more)),
  times: (value, factor) => String(Number(value) * Number(factor)),
  // One past the limit, so that it is refused without being built.
  pad: (value, width) => value.padStart(Math.min(Number(width), LAB_LIMITS.filledLength + 1), '0'),
  length: (value) => String(value.length),
  access: moment('access'),
  error: moment('error'),
  syslog: moment('syslog'),
  iso: moment('iso'),
  date: moment('iso', 0, 10),
  time: moment('iso', 11),
  minute: moment('iso', 11, 16),
};

export const FILTER_NAMES = Object.keys(FILTERS);
export const PLACEHOLDER = /\{\{([\w.@-]+)((?:\|[^|{}]+)*)\}\}/g;
/** The end of a name or an argument that stands for a fact's value. */
export const INDIRECT = /@([\w.]+)$/;

// In `Effort`, besides the characters: a template or a fact, and a filter or a round.
const TEMPLATE_COST = 20;
const STEP_COST = 200;

const tooLong = (template: Template) =>
  new LabFault(pastLimit(LAB_LIMITS.filledLength, CHARACTERS), template);

function placeholderValue(scene: Scene, name: string, filters: string, template: Template) {
  const direct = (text: string) =>
    text.replace(INDIRECT, (written, inner: string) => scene.fact(inner) ?? written);
  let value = scene.fact(direct(name));
  for (const each of filters.split('|').slice(1)) {
    const [filter = '', ...written] = each.split(':');
    if (value === undefined || !Object.hasOwn(FILTERS, filter)) return undefined;
    const argument = direct(written.join(':'));
    scene.effort.spend(STEP_COST + 10 * (value.length + argument.length), template);
    value = FILTERS[filter]?.(value, argument, scene.world) ?? '';
    if (value.length > LAB_LIMITS.filledLength) throw tooLong(template);
  }
  return value;
}

export function fill(scene: Scene, template: Template): string {
  scene.effort.spend(TEMPLATE_COST + template.length, template);
  if (!template.includes('{{')) return template;
  let { length } = template;
  return template.replace(PLACEHOLDER, (whole, name: string, filters: string) => {
    const value = placeholderValue(scene, name, filters, template);
    if (value === undefined) {
      const shown = excerpt(whole);
      const why = { en: `cannot fill ${shown}`, es: `no se puede rellenar ${shown}` };
      throw new LabFault(why, template);
    }
    scene.effort.spend(TEMPLATE_COST + value.length, template);
    length += value.length - whole.length;
    if (length > LAB_LIMITS.filledLength) throw tooLong(template);
    return value;
  });
}

/** For text beside the terminal, where a fault's message takes its place. */
export const fillToShow = (scene: Scene, templates: readonly Template[]) =>
  surviving(
    scene,
    () => templates.map((each) => fill(scene, each)),
    (message) => templates.map(() => message),
  );

/** `NaN` for a text that is no number, which a learner's may be. */
export const numberOf = (scene: Scene, amount: Amount) =>
  typeof amount === 'number' ? amount : Number(fill(scene, amount));

export function amountOf(scene: Scene, amount: Amount): number {
  const number = usable(numberOf(scene, amount));
  if (!Number.isNaN(number)) return number;
  const shown = excerpt(String(amount));
  const why = { en: `"${shown}" does not give a number`, es: `«${shown}» no da un número` };
  throw new LabFault(why, amount);
}

/** How many times something is repeated. */
export function roundsOf(scene: Scene, amount: Amount): number {
  const rounds = Math.max(0, amountOf(scene, amount));
  if (rounds > LAB_LIMITS.rounds) {
    throw new LabFault(pastLimit(LAB_LIMITS.rounds, { en: 'rounds', es: 'repeticiones' }), amount);
  }
  scene.effort.spend(STEP_COST * rounds, amount);
  return rounds;
}
