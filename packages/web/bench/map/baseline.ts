// The map's look in Canvas 2D. Lines are batched hairlines, Skia's fastest stroke, and heads and
// pulses are sprites, or dots where the map's are. The glow is hairlines too, on a small canvas that
// the compositor enlarges.
import type { ArcRing } from '../../src/features/map/scene/arc-ring';
import { SMALLEST_HEAD } from '../../src/features/map/scene/density';
import { HEIGHT, WIDTH } from '../../src/features/map/scene/projection';
import type { Batch } from '../../src/features/map/scene/trails';
import { GLOW, piecesOf } from './pieces';

function surface(width: number, height: number) {
  const element = Object.assign(document.createElement('canvas'), { width, height });
  return element.getContext('2d') as CanvasRenderingContext2D;
}

function layer(frame: HTMLElement, coarseness: number) {
  const context = surface(WIDTH / coarseness, HEIGHT / coarseness);
  frame.appendChild(context.canvas).style.cssText = 'position: absolute; width: 100%; height: 100%';
  context.scale(context.canvas.width / WIDTH, context.canvas.height / HEIGHT);
  context.lineWidth = 0.99 * coarseness;
  return context;
}

/** A disc whose opacity depends on the distance from its centre, under an optional shape. */
function sprite(radius: number, color: string, alphaAt: (reach: number) => number, shape = '') {
  const size = Math.ceil(2 * radius);
  const context = surface(size, size);
  context.setTransform(radius / 16, 0, 0, radius / 16, size / 2, size / 2);
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 16);
  for (let stop = 0; stop <= 40; stop++) {
    gradient.addColorStop(stop / 40, `rgb(from ${color} r g b / ${alphaAt(stop / 40)})`);
  }
  context.fillStyle = gradient;
  context.fillRect(-16, -16, 32, 32);
  context.fillStyle = color;
  context.fill(new Path2D(shape));
  const copy = new OffscreenCanvas(size, size);
  copy.getContext('2d')?.drawImage(context.canvas, 0, 0);
  return copy.transferToImageBitmap();
}

const headAlpha = (reach: number) => 1.4 * GLOW * (1 - reach) ** 2;
const pulseAlpha = (reach: number) => (reach > 0.93 ? 0 : reach > 0.87 ? 1 : 0.35 * reach ** 2);

function stroke(context: CanvasRenderingContext2D, { values, length }: Batch, ink: number) {
  if (!length) return;
  context.globalAlpha = Math.min(ink / context.lineWidth, 1);
  context.beginPath();
  for (let at = 0; at < length; at += 6) {
    context.moveTo(values[at] as number, values[at + 1] as number);
    context.quadraticCurveTo(
      values[at + 2] as number,
      values[at + 3] as number,
      values[at + 4] as number,
      values[at + 5] as number,
    );
  }
  context.stroke();
}

export function baseline(frame: HTMLElement, ring: ArcRing) {
  const { types, pulses, cut, reach, weight } = piecesOf(ring);
  const glowing = types[0]?.trails.some(({ glow }) => glow);
  const soft = glowing ? layer(frame, 0.6 * reach) : undefined;
  const sharp = layer(frame, 1);
  const areDots = 16 * weight < SMALLEST_HEAD;
  const inks = types.map((type) => ({
    ...type,
    head: sprite(16 * weight, type.color, headAlpha, type.shape),
    pulse: sprite(32, type.color, pulseAlpha),
  }));

  return (now: number) => {
    cut(now);
    soft?.clearRect(0, 0, WIDTH, HEIGHT);
    sharp.clearRect(0, 0, WIDTH, HEIGHT);
    for (const { color, trails, heads, head } of inks) {
      sharp.strokeStyle = color;
      sharp.fillStyle = color;
      if (soft) soft.strokeStyle = color;
      for (const { curves, width, line, glow } of trails) {
        sharp.lineWidth = line > 1 ? width : 1;
        stroke(sharp, curves, line);
        if (soft && glow) stroke(soft, curves, glow);
      }
      const half = (areDots ? 2 : head.width) / 2 - 0.5;
      for (const { alpha, points } of heads) {
        sharp.globalAlpha = alpha;
        // On whole pixels, where a sprite is copied without resampling.
        for (let at = 0; at < points.length; at += 2) {
          const x = ((points.values[at] as number) - half) | 0;
          const y = ((points.values[at + 1] as number) - half) | 0;
          if (areDots) sharp.fillRect(x, y, 2, 2);
          else sharp.drawImage(head, x, y);
        }
      }
    }
    const { values } = pulses;
    for (let at = 0; at < pulses.length; at += 6) {
      const radius = (values[at + 2] as number) / 0.9;
      const { pulse } = inks[values[at + 4] as number] as (typeof inks)[number];
      sharp.globalAlpha = values[at + 3] as number;
      const x = (values[at] as number) - radius;
      sharp.drawImage(pulse, x, (values[at + 1] as number) - radius, 2 * radius, 2 * radius);
    }
  };
}
