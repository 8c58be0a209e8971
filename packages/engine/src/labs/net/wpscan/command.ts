import { clockTime } from '../../../text/format';
import { excerpt } from '../../../text/inert';
import { AGENTS, calendarTime } from '../../../world/logs';
import type { World } from '../../../world/world';
import {
  type Call,
  type Command,
  lines,
  type Printed,
  remark,
  ShellError,
} from '../../shell/command';
import { parseUrl, requireUrlInScope, scopeUrls, type Url, urlText } from '../http/url';
import type { NetContext, Network } from '../network';
import { paced } from '../pace';
import { arrive, asFolder } from './arrival';
import { OPTIONS, readChoices } from './choices';
import type { Paragraph } from './layout';
import { scan } from './scan';
import { MOST_REQUESTS, newTally, type Traffic } from './site';

const RULE = '_'.repeat(36);
const BANNER = [RULE, '', '  WordPress Security Scanner', `  ${AGENTS.wpscan} (SIMULACIÓN)`, RULE];
const API = ['[+] WPScan DB API OK'];
const TOKEN =
  'El laboratorio pone la clave de la API. Sin la tuya (--api-token), el wpscan real da las versiones, pero no lista sus fallos.';
/** The real one's exit statuses. */
const [ABORTED, VULNERABLE] = [4, 5];

function readUrl(network: Network, { options, operands }: Call): Url {
  const typed = options.value('--url');
  if (typed === undefined) {
    const example = operands[0] ?? `https://${network.world.domain}`;
    throw new ShellError(`indica la web con «--url»: «wpscan --url ${excerpt(example)}».`);
  }
  const url = parseUrl(typed);
  if (!url || url.target.includes(' ')) throw new ShellError(`«${excerpt(typed)}» no es una URL.`);
  requireUrlInScope(network, url);
  if (operands[0] !== undefined) {
    throw new ShellError(
      `sobra «${excerpt(operands[0])}». Las listas van entre comas y sin espacios: «-e p,u».`,
    );
  }
  return asFolder(url);
}

const closing = (world: World, { requests, cached, bytes, elapsed }: Traffic): Paragraph => [
  `[+] Finished: ${calendarTime(world, elapsed)}`,
  `[+] Requests Done: ${requests}`,
  `[+] Cached Requests: ${cached}`,
  `[+] Data Received: ${(bytes / 1024).toFixed(3)} KB`,
  `[+] Elapsed time: ${clockTime(elapsed).padStart(8, '00:')}`,
];

const caveats = ({ skipped, throttled }: Traffic) => [
  ...(throttled ? ['El servidor frenó algunas peticiones (429): el informe está incompleto.'] : []),
  ...(skipped
    ? [`Este simulador se detiene a las ${MOST_REQUESTS} peticiones. Busca menos cosas con «-e».`]
    : []),
];

function toneOf(line: string): Printed['tone'] {
  if (/^(?: \| )?\[!\]/.test(line)) return 'warning';
  return line.startsWith('Scan Aborted') ? 'error' : undefined;
}

export const wpscan: Command<NetContext> = {
  name: 'wpscan',
  summary: 'Examina un WordPress: versión, plugins, temas, usuarios y fallos conocidos.',
  usage: '--url <URL> [opciones]',
  options: OPTIONS,
  examples: [
    { line: 'wpscan --url https://{{domain}}', does: 'Hace el examen básico.' },
    { line: 'wpscan --url https://{{domain}} -e u', does: 'Busca nombres de usuario.' },
    {
      line: 'wpscan --url https://{{domain}} -e ap --plugins-detection aggressive',
      does: 'Busca también los plugins que la portada no enlaza.',
    },
  ],
  complete: scopeUrls,
  run(call, { network }) {
    const { options } = call;
    const { world } = network;
    const url = readUrl(network, call);
    if (options.has('--passwords')) {
      throw new ShellError(
        'aquí wpscan no prueba contraseñas. Escribe «atacar» para ver los ataques de este laboratorio.',
      );
    }
    const choices = readChoices(options);
    const usualAgent = options.has('--random-user-agent') ? AGENTS.browser : AGENTS.wpscan;
    const agent = options.value('--user-agent') ?? usualAgent;

    const tally = newTally();
    const printed: Printed[] = [];
    function say(said: Paragraph | string): void {
      const t = tally.elapsed;
      if (typeof said === 'string') printed.push(remark(said, t));
      else
        printed.push(
          ...[...said, ''].map((line) => ({ text: lines(line), t, tone: toneOf(line) })),
        );
    }

    if (!options.has('--no-banner')) say(BANNER);
    if (options.has('--api-token')) {
      say('El laboratorio ya pone su propia clave de la API. No escribas aquí una de verdad.');
    }
    const arrival = arrive(network, url, { options, agent, tally });
    if ('aborted' in arrival) {
      tally.elapsed += 2 * world.latency;
      say([`Scan Aborted: ${arrival.aborted}`]);
      if (arrival.advice) say(arrival.advice);
      return { ...paced(printed), status: ABORTED };
    }
    const { site, home, address } = arrival;
    say([
      `[+] URL: ${urlText(url)} [${address}]`,
      ...(site.url('') === urlText(url) ? [] : [`[+] Effective URL: ${site.url('')}`]),
      `[+] Started: ${calendarTime(world, 0)}`,
    ]);
    for (const said of scan(network, site, home, choices)) say(said);
    for (const said of [API, closing(world, tally), TOKEN, ...caveats(tally)]) say(said);
    const isVulnerable = printed.some(({ text }) => text.includes('[!] Title:'));
    return { ...paced(printed), status: isVulnerable ? VULNERABLE : 0 };
  },
};
