// What a workshop's steps print in the terminal.
import { counted } from '../../text/format';
import { excerpt } from '../../text/inert';
import { percentDecoded } from '../scene/encodings';
import type { Printed } from '../shell/command';
import { said } from '../tutor/context';
import { unmarked } from '../wording';
import { runningMarks } from './browser/draw';
import { faultText } from './code-fault';
import type { Bench, Inspected, Mark, Verdict } from './contract';
import { readRequest } from './server';

const SHOWN_CALLS = 4;

export const MARK_MEANINGS: Record<Mark['kind'], string> = {
  element: 'Tu texto se ha convertido en HTML',
  script: 'Un navegador real ejecutaría este código al abrir la página',
  handler: 'Un navegador real ejecutaría el código de este atributo',
  address: 'Un navegador real ejecutaría el código de esta dirección',
};

/** Decoded, since a probe is hard to read in percent signs. */
export function callLine({ request, response }: Inspected): string {
  const { path, query, body, file, json } = readRequest(request);
  const fields = Object.entries({ ...query, ...body, ...(file && { archivo: file.name }) });
  const sent = json ?? fields.map(([name, value]) => `${name}=«${value}»`).join(' ');
  const origin =
    request.headers['sec-fetch-site'] === 'cross-site' ? `(desde ${request.headers.referer})` : '';
  const line = [request.method, percentDecoded(path), sent.replaceAll('\n', '\\n'), origin]
    .filter(Boolean)
    .join(' ');
  return `${excerpt(line, 300)} → ${response.status}`;
}

export const faultLines = (calls: readonly Inspected[], indent = '') =>
  calls.flatMap(({ fault }) => (fault ? said('error', indent + faultText(fault)) : []));

/** What the page that a user has open would have done to them. */
export function exposureLines({ name, browser }: Bench['users'][number]): Printed[] {
  const [mark] = runningMarks(browser.page);
  if (!mark || browser.exposed === undefined) return [];
  const reads = browser.exposed ? [unmarked(browser.exposed)] : [];
  return [said('warning', `${MARK_MEANINGS[mark.kind]} (${name}): ${mark.code}`, ...reads)];
}

export function verdictText({ passed, checks, fault }: Verdict): string {
  const all = counted(checks.length, 'comprobación', 'comprobaciones');
  if (passed) return `Tu código pasa ${checks.length === 1 ? 'la comprobación' : `las ${all}`}`;
  const failed = checks.filter(({ why }) => why !== undefined).length;
  if (fault && !failed) return 'No se ha podido comprobar tu código';
  return `Tu código falla ${failed} de ${all}`;
}

export function verdictLines(verdict: Verdict): Printed[] {
  const { checks, passed, lesson } = verdict;
  return [
    ...checks.flatMap(({ title, why, calls }) => {
      if (why === undefined) return said('success', `✓ ${title}`);
      const last = calls.slice(-SHOWN_CALLS);
      return [
        said('warning', `✗ ${title}`),
        said(undefined, `  ${why}`),
        said('comment', ...last.map((call) => `    ${callLine(call)}`)),
        ...faultLines(
          last.slice(-1).filter(({ fault }) => fault?.message !== why),
          '    ',
        ),
      ];
    }),
    said(passed ? 'success' : 'warning', `${verdictText(verdict)}.`),
    ...(lesson ? [said(undefined, unmarked(lesson))] : []),
  ];
}
