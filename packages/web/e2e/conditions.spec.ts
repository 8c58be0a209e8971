// The main journeys in a translated page, in the oldest supported browsers, and in forced colours.
import fc from 'fast-check';
import { lacking, namesUnder, OWNERS } from '../build/browsers/compat';
import { remove, translate } from './journeys/conditions';
import { JOURNEYS } from './journeys/journeys';
import { learnerAt, pageDriver } from './journeys/learner';
import { expect, test } from './support';

/** Every class and member that a browser of the floor lacks. */
const newerFeatures = () =>
  OWNERS.flatMap((owner) => [owner, ...namesUnder(owner).map((name) => `${owner}.${name}`)])
    .filter((feature) => lacking(feature).length)
    .map((feature) => feature.replace(/^(javascript\.builtins|(webassembly\.)?api)\./, ''))
    .map((feature) => feature.split('.'));

async function expectOnlyProseTranslated(page) {
  await expect(page.locator('h1 font font').first()).toBeAttached();
  await expect(page.locator(':is(code, pre, kbd, [role=log]) font')).toHaveCount(0);
}

/** Runs in the page. The controls that are on, yet look the same as a neighbour that is off. */
function unmarkedStates() {
  const ON =
    '[aria-selected=true], [aria-pressed=true], [aria-current], [data-chosen=true], [role=switch]:checked';
  const lookOf = (element) =>
    [undefined, '::before'].flatMap((part) => {
      const { backgroundColor, borderTop } = getComputedStyle(element, part);
      // A forced background keeps its transparency, over a page of the same colour.
      return [backgroundColor.match(/\d+/g).slice(0, 3), borderTop];
    });
  return [...document.querySelectorAll(ON)]
    .filter((on) => on.getClientRects().length)
    .filter((on) => {
      const kin = on.closest('fieldset, ol, ul, nav, [role=tablist], main') ?? document;
      const off = kin.querySelector(`${on.tagName}:not(${ON})`);
      return off && String(lookOf(off)) === String(lookOf(on));
    })
    .map((on) => on.outerHTML);
}

/** In a world of its own, like Chrome's translator, so that it sees none of the page's patches. */
async function translateApart(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  const script = { source: `(${translate})()`, worldName: 'translator' };
  await session.send('Page.addScriptToEvaluateOnNewDocument', script);
}

for (const [name, journey] of Object.entries(JOURNEYS)) {
  const isTranslated = !name.includes('reload');
  const title = `${name}, ${isTranslated ? 'translated, ' : ''}without newer features, in forced colours`;
  // One concerns the text, one the scripts and one the styles, so they share a run.
  test(title, async ({ page, baseURL }) => {
    if (isTranslated) await translateApart(page);
    await page.addInitScript(remove, newerFeatures());
    await page.emulateMedia({ forcedColors: 'active' });
    await journey(
      learnerAt(pageDriver(page), baseURL, async () => {
        if (isTranslated) await expectOnlyProseTranslated(page);
        await expect.poll(() => page.evaluate(unmarkedStates)).toEqual([]);
        const left = () => [Object.groupBy, document.body.showPopover, window.OffscreenCanvas];
        expect(await page.evaluate(left)).toEqual([undefined, undefined, undefined]);
      }),
    );
  });

  if (!/quiz|lab to a goal/.test(name)) continue;
  test(`${name}, translated by a script of the page`, async ({ page, baseURL }) => {
    await page.addInitScript(translate);
    await journey(learnerAt(pageDriver(page), baseURL, () => expectOnlyProseTranslated(page)));
  });
}

/** Runs in the page. Changes an element as React does, and as a translator does in between. */
async function textAfter(steps) {
  const parent = document.querySelector('main').appendChild(document.createElement('p'));
  const held = [];
  for (const [index, [step, at]] of steps.entries()) {
    const node = held[at % held.length];
    const text = `${index};`;
    if (step === 'translate') {
      // Merged, split, reworded and reordered, by methods that React never calls.
      parent.normalize();
      for (const each of [...parent.childNodes].filter((child) => child instanceof Text)) {
        const font = () => Object.assign(document.createElement('font'), { innerHTML: '?' });
        each.replaceWith(font(), font());
      }
      if (at % 2 && parent.querySelector('font')) parent.append(parent.firstChild);
      if (at % 3) await Promise.resolve();
      continue;
    }
    if (step === 'update' && node instanceof Text)
      Object.assign(node, { nodeValue: text, expected: text });
    else if (step === 'remove' && node) parent.removeChild(held.splice(held.indexOf(node), 1)[0]);
    else {
      const added = step === 'element' ? document.createElement('b') : new Text();
      Object.assign(added, { textContent: text, expected: text });
      parent.insertBefore(added, node ?? null);
      held.splice(held.indexOf(node), 0, added);
    }
    const expected = held.map((each) => each.expected).join('');
    if (parent.textContent !== expected) return `${parent.textContent} is not ${expected}`;
  }
  return 'current';
}

test('whatever a translator did to an element, it is current after a change', async ({ page }) => {
  await learnerAt(pageDriver(page), '').open('/terms');
  const kind = fc.constantFrom('translate', 'update', 'remove', 'element', 'text');
  const histories = fc.sample(
    fc.array(fc.tuple(kind, fc.nat(11)), { minLength: 10, maxLength: 30 }),
    {
      seed: 1,
      numRuns: 50,
    },
  );
  for (const steps of histories) expect(await page.evaluate(textAfter, steps)).toBe('current');
});
