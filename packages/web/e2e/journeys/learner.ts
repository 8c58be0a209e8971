// A learner at any browser: finds things by what they say, and needs only a few orders of a driver.
import { expect } from '@playwright/test';

/** Runs in the page. The nth enabled control on show whose name or text matches, brought into view. */
function findControl([pattern, index, within]) {
  const matches = (text) => new RegExp(pattern).test(text?.replace(/\s+/g, ' ').trim() ?? '');
  const scope = document.querySelector('dialog[open]') ?? document.querySelector(within);
  const found = [
    ...(scope?.querySelectorAll(
      'a, [role=link], button, summary, label, input[aria-label], [role=textbox]',
    ) ?? []),
  ]
    .filter((each) => matches(each.getAttribute('aria-label')) || matches(each.textContent))
    .map((each) => (each.htmlFor ? each.control : each))
    .filter((each) => each.getClientRects().length && !(each.control ?? each).matches(':disabled'))
    .at(index);
  found?.scrollIntoView({ block: 'center' });
  return found ?? null;
}

/** Runs in the page. Not every driver can follow a download, so this keeps what would be saved. */
function catchDownload() {
  const { createObjectURL } = URL;
  window.saved = null;
  URL.createObjectURL = (blob) => {
    URL.createObjectURL = createObjectURL;
    blob.arrayBuffer().then((bytes) => {
      window.saved = [...new Uint8Array(bytes)];
    });
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

function chooseFile(bytes) {
  const picker = document.querySelector('main input[type=file]');
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], 'progreso.json'));
  picker.files = chosen.files;
  picker.dispatchEvent(new Event('change', { bubbles: true }));
}

const exactly = (name) =>
  name instanceof RegExp ? name.source : `^${name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`;

/** Playwright's and Puppeteer's pages agree on all that a driver needs. */
export const pageDriver = (page) => ({
  open: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (work, argument) => page.evaluate(work, argument),
  find: async (work, argument) => (await page.evaluateHandle(work, argument)).asElement(),
  click: (element) => element.click(),
  type: (text) => page.keyboard.type(text),
  press: (key) => page.keyboard.press(key),
});

/** `pause` is called with a name at each moment worth a look. */
export function learnerAt(driver, site, pause) {
  const { evaluate } = driver;
  const until = (read, message) => expect.poll(read, { message, intervals: [50, 100, 250] });

  const read = (selector = 'main') =>
    evaluate(
      // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
      (all) => Array.from(document.querySelectorAll(all), (each) => each.innerText).join('\n'),
      selector,
    ).then((text) => text.replace(/\s+/g, ' ').trim());

  async function control(name, { index = 0, within = 'body' } = {}) {
    let found = null;
    await until(async () => {
      found = await driver.find(findControl, [exactly(name), index, within]);
      return !!found;
    }, `a control named ${name}`).toBe(true);
    return found;
  }

  /** A page links its manifest once it answers, and is fresh until all of it is laid out. */
  const started = () =>
    until(
      () => evaluate(() => !!document.querySelector('html:not([data-fresh]) link[rel=manifest]')),
      'the page starts',
    ).toBe(true);

  const click = async (name, where) => driver.click(await control(name, where));

  return {
    evaluate,
    read,
    control,
    click,
    pause,
    press: driver.press,
    keys: driver.type,
    open: (path) => driver.open(site + path).then(started),
    reload: () => driver.reload().then(started),
    back: () => evaluate(() => history.back()),
    sees: (text, selector) => until(() => read(selector)).toMatch(text),
    seesNo: (text, selector) => until(() => read(selector)).not.toMatch(text),
    async type(label, text) {
      await click(label);
      await evaluate(() => document.activeElement.select());
      await driver.type(text);
    },
    async download(name) {
      await evaluate(catchDownload);
      await click(name);
      await until(() => evaluate(() => !!window.saved), 'a download').toBe(true);
      return Buffer.from(await evaluate(() => window.saved));
    },
    async upload(name, content) {
      await control(name);
      await evaluate(chooseFile, [...content]);
    },
  };
}
