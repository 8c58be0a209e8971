import { launch } from 'puppeteer-core';
import { pageDriver } from '../journeys/learner';

/** Puppeteer's own preferences already stop updates, telemetry and most other services. */
const preferences = (proxyPort) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
});

export async function openFirefox(proxyPort) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: preferences(proxyPort),
    // Without it, a release build ignores the preference that stops Remote Settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    timeout: 90_000,
  });
  const [page] = await browser.pages();

  /** Puppeteer can return while the former page is still there. */
  async function open(url) {
    await page.goto(url);
    const arrived = (path) =>
      location.pathname.startsWith(path) && document.readyState === 'complete';
    await page.waitForFunction(arrived, {}, new URL(url).pathname);
  }

  return {
    ...pageDriver(page),
    open,
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
