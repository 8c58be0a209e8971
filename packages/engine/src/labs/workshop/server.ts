// A workshop's source as a lab's server, behind the same Apache as any other.

import { later } from '../../world/calendar';
import { accessLine, httpDate, timestamp } from '../../world/logs';
import { byteLength } from '../coreutils/bytes';
import { partsOf } from '../net/http/multipart';
import { perAttempt, type Scene } from '../scene/scene';
import { fill } from '../scene/template';
import { readPath } from '../server/apache';
import type { App, CodeFault, Request, Server } from '../server/contract';
import { siteServer } from '../server/site';
import { pairsOf } from '../server/visit';
import { runSource, type Sent } from './application';
import { faultText } from './code-fault';
import { WORKSHOP_LIMITS } from './limits';
import { type Toolkit, workshopOf } from './toolkit';

const DELAY = 30;
/** What the host does around a request, as fuel. */
const REQUEST_COST = 50_000;

const NO_ANSWER: CodeFault = {
  message:
    'La ruta ha terminado sin responder. Cada camino debe acabar en res.send o res.redirect.',
};
export const EXHAUSTED: CodeFault = {
  message:
    'Este intento ha llegado a su límite de cálculo. Tu código sigue guardado, y puedes llevarlo a un intento nuevo.',
  isFatal: true,
};

export const fuelLeft = ({ spent }: App) => WORKSHOP_LIMITS.attemptFuel - spent;

const failure = (status: number): Sent => ({
  status,
  headers: [],
  body: `<h1>Error ${status}</h1>\n<p>El servidor no ha podido atender la petición.</p>\n`,
});

/** The name of one of the workshop's other sites, if the request is for one. */
export const otherSite = (scene: Scene, host: string) =>
  workshopOf(scene)
    .hosts?.map((each) => fill(scene, each))
    .find((each) => each === host);

export function isServed(scene: Scene, { host, port }: Pick<Request, 'host' | 'port'>): boolean {
  const { domain, address, ipv6 } = scene.world;
  const isMain = [domain, `www.${domain}`, address, ipv6].includes(host);
  return (port === 80 || port === 443) && (isMain || !!otherSite(scene, host));
}

/** What the program's `req` holds. */
export function readRequest({ method, target, host, headers, body = '', from }: Request) {
  const [path = '', ...rest] = target.split('?');
  const type = headers['content-type'] ?? '';
  const parts = partsOf(type, body);
  const isJson = type.includes('json');
  const fields = parts?.flatMap(({ name, text, file }) =>
    file === undefined ? [[name, text]] : [],
  );
  const upload = parts?.find(({ file }) => file);
  return {
    method,
    url: target,
    path,
    hostname: headers.host?.replace(/:\d+$/, '') ?? host,
    ip: from,
    headers,
    query: Object.fromEntries(pairsOf(rest.join('?'), '&')),
    body: Object.fromEntries(fields ?? pairsOf(isJson ? '' : body, '&')) as Record<string, string>,
    cookies: Object.fromEntries(pairsOf(headers.cookie ?? '', ';')),
    json: isJson ? body : undefined,
    file: upload && {
      name: upload.file,
      type: upload.type ?? '',
      text: upload.text,
      size: byteLength(upload.text),
    },
  };
}

/** The site's own version of these is never served, or deleting the code would be a fix. */
const routesOf = perAttempt((scene) =>
  Array.from(
    workshopOf(scene).source.matchAll(/\bapp\.(get|post|put|delete)\(\s*['"]([^'"]*)/g),
    ([, method = '', path]) => `${method.toUpperCase()} ${path}`,
  ),
);

function answerOf(kit: Toolkit, scene: Scene, request: Request, app: App) {
  if (fuelLeft(app) <= 0)
    return { app, sent: failure(503), fault: EXHAUSTED, queries: [], logs: [] };
  const tank = { fuel: WORKSHOP_LIMITS.requestFuel as number };
  const input = {
    request: { site: otherSite(scene, request.host), ...readRequest(request) },
    replaced: routesOf(scene),
  };
  const job = { input, at: request.at, ...app, label: `${app.label}/${app.served}` };
  const { data, sent, fault, queries, logs } = runSource(kit, scene, job, tank);
  const spent = app.spent + REQUEST_COST + WORKSHOP_LIMITS.requestFuel - tank.fuel;
  return {
    queries,
    logs,
    fault: fault ?? (sent ? undefined : NO_ANSWER),
    app: { ...app, data, spent, served: app.served + 1 },
    sent: sent ?? failure(500),
  };
}

export const appServer = (kit: Toolkit, scene: Scene, first: () => App): Server => ({
  handle(request, state, defenses) {
    if (!isServed(scene, request) || readPath(scene, request).refusal) {
      return siteServer(scene).handle(request, state, defenses);
    }
    const { app, sent, fault, queries, logs } = answerOf(kit, scene, request, state.app ?? first());
    const { method, target, headers, from } = request;
    const { status, body } = sent;
    const world = later(scene.world, request.at);
    const bytes = byteLength(body);
    const own = sent.headers.filter(([name]) => !/^(?:date|content-length)$/i.test(name));
    const isTyped = own.some(([name]) => /^content-type$/i.test(name));
    const response = {
      status,
      headers: [
        ['Date', httpDate(world)],
        ['Content-Length', String(bytes)],
        ...(isTyped ? [] : [['Content-Type', 'text/html; charset=UTF-8'] as const]),
        ...own,
      ] as const,
      body: method === 'HEAD' ? '' : body,
      delay: DELAY,
    };
    const entry = { from, method, path: target, status, bytes, referer: headers.referer };
    const written = [
      {
        file: 'access.log',
        text: accessLine(world, { agent: headers['user-agent'] ?? '-', ...entry }),
      },
      ...logs,
      ...(fault
        ? [{ file: 'error.log', text: `[${timestamp(world, 0, 'iso')}] ${faultText(fault)}` }]
        : []),
    ];
    return {
      response,
      state: { ...state, app },
      logs: otherSite(scene, request.host) ? [] : written,
      observations: [`http ${target.replace(/\?.*/s, '')} ${status}`],
      workings: { queries, fault },
    };
  },
});
