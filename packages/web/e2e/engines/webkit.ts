// WebKitGTK, through the few WebDriver commands that a learner needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const KEYS = { Enter: '\uE007', Escape: '\uE00C' };

export async function openWebKit(proxyPort, port) {
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  await once(server, 'spawn');
  let base = `http://127.0.0.1:${port}`;

  async function send(method, path, body) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(base + path, {
      ...request,
      signal: AbortSignal.timeout(30_000),
    }).catch((cause) => {
      throw new Error(`WebDriver ${path}: no answer`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
    const address = `127.0.0.1:${proxyPort}`;
    const proxy = {
      proxyType: 'manual',
      httpProxy: address,
      sslProxy: address,
      noProxy: ['127.0.0.1'],
    };
    const { sessionId } = await send('POST', '/session', {
      capabilities: { alwaysMatch: { proxy } },
    });
    base += `/session/${sessionId}`;
    await send('POST', '/window/rect', { width: 1280, height: 840 });
  } catch (error) {
    server.kill();
    throw error;
  }

  const evaluate = (work, argument = null) =>
    send('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args: [argument] });

  function type(text) {
    const actions = [...text].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    return send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  return {
    open: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    evaluate,
    find: evaluate,
    click: (element) => send('POST', `/element/${element[ELEMENT]}/click`, {}),
    type,
    press: (key) => type(KEYS[key]),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(() => server.kill() && once(server, 'exit')),
  };
}
