import { test as base, expect, openStill } from './support';

export const IP = '2001:db8:85a3:8d3:1319:8a2e:370:7348';
export const ANSWER = {
  ip: IP,
  country_name: 'Chile',
  country_code: 'CL',
  city: 'Talca',
  region: 'Maule',
  org: 'Red Sur',
};

export const replying =
  (body, status = 200) =>
  (route) =>
    route.fulfill({
      status,
      headers: { 'access-control-allow-origin': '*' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

/** Replaces speech with a recorder, and notes each tone. Runs in the page. */
function listen() {
  const heard = { spoken: [], cancels: 0, tones: 0, unlockedInGesture: false, voices: [] };
  const speaker = Object.assign(new EventTarget(), {
    getVoices: () => heard.voices,
    cancel: () => heard.cancels++,
    speak({ text, lang, voice, rate, pitch, volume }) {
      if (text) heard.spoken.push({ text, lang, voice: voice?.name, rate, pitch, volume });
      else heard.unlockedInGesture = window.event?.type === 'click';
    },
  });
  Object.defineProperty(window, 'speechSynthesis', { value: speaker, configurable: true });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    heard.tones++;
    start.call(this, at);
  };
  window.heard = heard;
}

export const test = base.extend({
  // Every test gets the mock.
  lookup: [
    async ({ context }, use) => {
      const lookup = { requests: [], reply: replying(ANSWER) };
      await context.addInitScript(listen);
      await context.route('https://ipapi.co/json/', (route) => {
        lookup.requests.push(route.request());
        return lookup.reply(route);
      });
      await use(lookup);
    },
    { auto: true },
  ],
  warnings({ page }, use) {
    const warnings = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    return use(warnings);
  },
});

export const heard = (page) => page.evaluate(() => window.heard);
export const attackSwitch = (page) => page.getByRole('switch', { name: /Modo ataque/ });
export const alertSwitch = (page) => page.getByRole('switch', { name: /SEC ALERT/ });
export const popup = (page) => page.getByRole('dialog', { name: 'Amenaza detectada' });
export const avoided = (page) => page.getByRole('dialog', { name: 'Ataque evitado' });
export const panel = (page) => page.getByRole('dialog', { name: 'Alerta de intruso' });
export const vpn = (page) => page.getByRole('dialog', { name: '¡ALERTA DE SEGURIDAD!' });

/** With reduced motion, so that the home page has little to draw as the clock runs. */
export async function open(page, path) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStill(page, path);
  await expect(page.getByRole('switch', { includeHidden: true }).first()).toBeEnabled();
}

/** The overlays' code arrives in real time, and their clock starts once it has. */
export async function switchOn(page, toggle) {
  await toggle(page).check();
  await page.getByTestId('alert-announcements').waitFor({ state: 'attached' });
  // Lets React run the effects of that first render.
  await page.evaluate(
    () =>
      new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
      }),
  );
}
