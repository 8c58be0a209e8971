// The main journeys in Firefox and WebKit, each in a fresh browser.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { startHost } from '../host';
import { JOURNEYS } from '../journeys/journeys';
import { learnerAt } from '../journeys/learner';
import { FIRST_LAB } from '../labs-support';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';

/** The browser's proxy for all but loopback. It forwards nothing, and lists what was asked. */
async function startDeadEnd() {
  const asked = [];
  const refuse = ({ url, socket }) => {
    asked.push(url);
    socket.destroy();
  };
  const server = createServer(refuse).on('connect', refuse);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { asked, port: server.unref().address().port };
}

/** Runs in the page, since WebDriver reports no exceptions. */
function keepErrors() {
  const keep = ({ message, reason, violatedDirective }) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ''}${message ?? reason ?? violatedDirective}\n`;
  };
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, keep);
  }
}

/** Browsers differ in how long they remember that a script failed. */
async function retryAfterFailure(learner, { open }, baseURL) {
  const host = await startHost('/', baseURL);
  try {
    host.lost = /\.js$/;
    await open(`${host.url}labs/${FIRST_LAB}`);
    await learner.sees('no se ha cargado del todo', '[role=alert]');
    await learner.pause('notice');
    host.lost = undefined;
    await learner.click('Reintentar');
    await learner.control('Enviar');
  } finally {
    host.stop();
  }
}

/** Browsers differ in what their search finds out of view. */
async function searchLongList(learner) {
  await learner.open('/simulators/checker');
  await learner.click('Cargar ejemplo');
  await learner.evaluate(() => {
    const box = document.querySelector('textarea');
    const lines = Array.from({ length: 200 }, (_, row) => `cuenta${row}:clave`);
    box.focus();
    box.select();
    document.execCommand('insertText', false, lines.join('\n'));
  });
  await learner.click('Verificar');
  await learner.sees(/\d de 200/);
  const rows = () => document.querySelectorAll('[aria-label=Credenciales] [role=listitem]').length;
  await expect.poll(() => learner.evaluate(rows)).toBe(200);
  const found = await learner.evaluate(() => {
    getSelection().collapse(document.querySelector('[aria-label=Credenciales]'));
    window.find('cuenta150');
    const row = getSelection().anchorNode.parentElement.closest('[role=listitem]');
    row.scrollIntoView();
    return row.textContent;
  });
  expect(found).toMatch(/^cuenta150:.*Verificando/);
  await learner.sees('cuenta150', '[role=listitem] code:not(:only-child)');
}

const journeys = {
  ...JOURNEYS,
  'a retry after the scripts failed': retryAfterFailure,
  'a search in a long list': searchLongList,
};

for (const [engine, openBrowser] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  for (const [name, journey] of Object.entries(journeys)) {
    test(`${engine}: ${name}`, async ({ baseURL }) => {
      const outside = await startDeadEnd();
      const browser = await openBrowser(outside.port, Number(new URL(baseURL).port) + 2);
      const watch = () => browser.evaluate(keepErrors);
      const driver = {
        ...browser,
        open: (url) => browser.open(url).then(watch),
        reload: () => browser.reload().then(watch),
      };
      const photograph = async (moment) =>
        writeFileSync(test.info().outputPath(`${moment}.png`), await browser.screenshot());
      try {
        await journey(learnerAt(driver, baseURL, photograph), browser, baseURL);
        expect(await browser.evaluate(() => sessionStorage.errors ?? '')).toBe('');
        expect(outside.asked).toEqual([]);
      } finally {
        await photograph('end').finally(browser.close);
      }
    });
  }
}
