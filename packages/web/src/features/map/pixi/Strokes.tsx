// Trails differ by renderer. Pixi's Graphics would serve both, but it strokes each curve apart on a
// canvas, and triangulates them all again on every frame for WebGL.
import { type Particle, Texture } from 'pixi.js';
import type { Stroke } from '../scene/picture';
import { type Batch, blossom } from '../scene/trails';
import { type Context, Painted } from './Painted';
import { Particles, useCanvasRenderer } from './Particles';

/** Anything wider is stroked as an outline to fill, which is far slower. */
export const HAIRLINE = 0.99;
/** A canvas strokes thousands of curves a sixth faster in short paths than in one. */
const CURVES_A_PATH = 128;

/** Every curve of a batch, in one colour, opacity and width. */
interface Props extends Stroke {
  curves: Batch;
  color: string;
}

type Visit = (x0: number, y0: number, x1: number, y1: number, x2: number, y2: number) => void;

function eachCurve({ curves: { values, length }, offsets }: Props, visit: Visit) {
  for (let at = 0; at < length; at += 6) {
    const x0 = values[at] as number;
    const y0 = values[at + 1] as number;
    const x1 = values[at + 2] as number;
    const y1 = values[at + 3] as number;
    const x2 = values[at + 4] as number;
    const y2 = values[at + 5] as number;
    for (const offset of offsets) {
      const aside = offset && offset / (Math.hypot(x2 - x0, y2 - y0) || 1);
      const dx = (y0 - y2) * aside;
      const dy = (x2 - x0) * aside;
      visit(x0 + dx, y0 + dy, x1 + dx, y1 + dy, x2 + dx, y2 + dy);
    }
  }
}

function strokePath(props: Props, context: Context) {
  if (!props.curves.length) return;
  context.strokeStyle = props.color;
  context.globalAlpha = props.alpha;
  context.lineWidth = props.width > 1 ? props.width : HAIRLINE;
  context.beginPath();
  let added = 0;
  eachCurve(props, (x0, y0, x1, y1, x2, y2) => {
    context.moveTo(x0, y0);
    context.quadraticCurveTo(x1, y1, x2, y2);
    if (++added % CURVES_A_PATH) return;
    context.stroke();
    context.beginPath();
  });
  context.stroke();
}

/** Straight pieces, enough to stay within half a pixel of each curve. */
function layPieces(props: Props, take: () => Particle) {
  eachCurve(props, (x0, y0, x1, y1, x2, y2) => {
    const pieces = Math.ceil(Math.sqrt(Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2) / 2));
    let x = x0;
    let y = y0;
    for (let piece = 1; piece <= pieces; piece++) {
      const dx = blossom(x0, x1, x2, piece / pieces, piece / pieces) - x;
      const dy = blossom(y0, y1, y2, piece / pieces, piece / pieces) - y;
      const particle = take();
      particle.x = x + dx / 2;
      particle.y = y + dy / 2;
      particle.rotation = Math.atan2(dy, dx);
      particle.scaleX = Math.sqrt(dx * dx + dy * dy);
      particle.scaleY = props.width;
      x += dx;
      y += dy;
    }
  });
}

export function Strokes({ all }: { all: readonly Props[] }) {
  // In one container, since each costs a frame more than most of these strokes do.
  if (useCanvasRenderer()) {
    return (
      <Painted
        paint={(context) => {
          for (const each of all) strokePath(each, context);
        }}
      />
    );
  }
  return all.map((each, index) => (
    <Particles
      // biome-ignore lint/suspicious/noArrayIndexKey: a scene's strokes never change
      key={index}
      texture={Texture.WHITE}
      tint={each.color}
      alpha={each.alpha}
      place={(take) => layPieces(each, take)}
    />
  ));
}
