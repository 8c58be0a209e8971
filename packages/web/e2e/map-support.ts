import { STILL_TICK_MS } from '../src/features/map/pace';
import { COUNT_FRAMES } from './count-frames';

export const PIXI_FILE = /\/assets\/LiveArcs-[^/]+\.js$/;

/** Runs in the page, whose clock and frames then move only through `window.frame`. */
function takeOverPage(stillTick) {
  let [now, handles] = [0, 1e6];
  Object.assign(window, { framesAsked: 0, waiting: new Map() });
  const { setTimeout, clearTimeout } = window;
  const enqueue = (work) => window.waiting.set(++handles, work) && handles;
  // As after a reload, so that no frame waits to lay out the rest of the page.
  history.replaceState(history.state ?? {}, '');
  performance.now = () => now;
  window.requestAnimationFrame = (work) => ++window.framesAsked && enqueue(work);
  window.cancelAnimationFrame = (handle) => window.waiting.delete(handle);
  window.setTimeout = (work, delay) =>
    delay === stillTick ? enqueue(work) : setTimeout(work, delay);
  window.clearTimeout = (handle) => window.waiting.delete(handle) || clearTimeout(handle);
  window.frame = (step) => {
    now += step;
    const due = [...window.waiting.values()];
    window.waiting.clear();
    for (const work of due) work(now);
  };

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    // The sea and the land, of the latest scene.
    if (options?.alpha === false && !this.isConnected) window.backdrop = this;
    return getContext.call(this, type, options);
  };
  window.pixelsOf = (picture) => {
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, picture.width, picture.height).data;
  };
}

export async function takeOver(page) {
  await page.addInitScript(takeOverPage, STILL_TICK_MS);
  await page.addInitScript(COUNT_FRAMES);
}

/** Runs in the page. Gives WebGL this name, whatever the machine has, or takes it away. */
function nameGraphics(name) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    if (!type.startsWith('webgl')) return getContext.call(this, type, options);
    const readable = { failIfMajorPerformanceCaveat: false, preserveDrawingBuffer: true };
    return name && getContext.call(this, type, { ...options, ...readable });
  };
  const UNMASKED_RENDERER = 0x9246;
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (asked) {
    return asked === UNMASKED_RENDERER ? name : getParameter.call(this, asked);
  };
}

export const GRAPHICS = { webgl2: 'Intel(R) UHD Graphics 620', '2d': 'llvmpipe (LLVM 15.0.6)' };

export const withGraphics = (page, name) => page.addInitScript(nameGraphics, name);

export const play = (page, milliseconds, ticks = 1) =>
  page.evaluate(
    ([step, count]) => {
      for (let done = 0; done < count; done++) window.frame(step);
    },
    [milliseconds, ticks],
  );

export const draws = (page) => page.evaluate(() => window.draws);

/** Whether the canvas shows more than the land in each of 20 columns, west to east. */
export const inkedColumns = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const [drawn, bare] = [canvas, window.backdrop].map(window.pixelsOf);
    const columns = Array(20).fill(0);
    for (let at = 0; at < drawn.length; at++) {
      const across = ((at >> 2) % canvas.width) / canvas.width;
      if (Math.abs(drawn[at] - bare[at]) > 10) columns[Math.floor(across * 20)] = 1;
    }
    return columns.join('');
  });
