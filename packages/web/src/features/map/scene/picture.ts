// What the map shows at an instant, in canvas pixels, sorted into a few batches for each type.
import { type ArcRing, FLIGHT_MS, type Flight, TRAIL } from './arc-ring';
import { densityOf } from './density';
import { WIDTH } from './projection';
import { TYPE_STYLES } from './styles';
import { type Band, Batch, bandsOf, blossom, cutTrail } from './trails';

export interface Look {
  light: boolean;
  hidden: readonly string[];
  /** The map's size on screen, in CSS pixels. */
  width: number;
  height: number;
  /** Canvas pixels to a CSS pixel. */
  ratio: number;
}

export interface Stroke {
  width: number;
  alpha: number;
  /** It is drawn once at each of these distances to the side of its curves. */
  offsets: readonly number[];
}

/** A pulse's largest radius, in the map's units. */
const PULSE_RADIUS = 32;

/** The share of a trail that glows. */
const GLOWING = 0.6;

const eased = (value: number) => (value <= 0 ? 0 : value >= 1 ? 1 : value ** 2 * (3 - 2 * value));

/** A wide stroke costs a canvas ten hairlines, so a crowd's width and glow are hairlines abreast. */
function strokesOf({ width, line, glow }: Band, arcs: number, pen: number): Stroke[] {
  const { crowded, reach } = densityOf(arcs);
  const ink = line * pen;
  if (!crowded && ink > 1) return [{ width: width * pen, alpha: line / width, offsets: [0] }];
  const middle = { width: 1, alpha: Math.min(ink, 1), offsets: [0] };
  if (!crowded || !glow) return [middle];
  const aside = Math.max(0.2 * reach * pen, 1);
  const alpha = Math.min((ink - middle.alpha + glow * pen) / 2, 1);
  return [middle, { width: 1, alpha, offsets: [-aside, aside] }];
}

export function pictureOf(ring: ArcRing, { light, hidden, width, height, ratio }: Look) {
  const { crowded, weight, reach, opacity } = densityOf(ring.capacity);
  const scale = (width * ratio) / WIDTH;
  // Strokes grow with the map, but more slowly, so that a phone can still see them.
  const pen = Math.sqrt(width / WIDTH) * ratio;
  const glow = light ? 0.3 : 0.6;
  const bands = bandsOf(ring.capacity, glow).map((band) => ({
    ...band,
    strokes: strokesOf(band, ring.capacity, pen),
  }));
  /** A mark, in `glows`, `heads` or `pulses`, is a centre, an opacity and a scale. */
  const types = TYPE_STYLES.map((style) => ({
    ...style,
    color: light ? style.light : style.dark,
    shown: !hidden.includes(style.id),
    bands: bands.map((band) => ({ ...band, curves: new Batch() })),
    glows: new Batch(),
    heads: new Batch(),
    pulses: new Batch(),
  }));
  const batches = types.flatMap(({ bands, glows, heads, pulses }) => [
    ...bands.map(({ curves }) => curves),
    glows,
    heads,
    pulses,
  ]);

  function mark(marks: Batch, flight: Flight, at: number, alpha: number, size: number) {
    const x = blossom(flight.x0, flight.x1, flight.x2, at, at);
    const y = blossom(flight.y0, flight.y1, flight.y2, at, at);
    marks.add((x - Math.floor(x / WIDTH) * WIDTH) * scale, y * scale);
    marks.add(alpha, size);
  }

  /** Soft spots, a radius apart so that they blend, from the head back to where the glow dies. */
  function markGlow(glows: Batch, flight: Flight, head: number) {
    const { x0, y0, x1, y1, x2, y2 } = flight;
    const gap = (reach * pen) / scale;
    for (let at = Math.min(head, 1); at > Math.max(head - GLOWING * TRAIL, 0); ) {
      mark(glows, flight, at, 1 - (head - at) / (GLOWING * TRAIL), 1);
      const dx = (x1 - x0) * (1 - at) + (x2 - x1) * at;
      const dy = (y1 - y0) * (1 - at) + (y2 - y1) * at;
      at -= gap / (2 * Math.hypot(dx, dy));
    }
  }

  /** Fills the batches, and says whether anything in them is moving. */
  function cut(now: number): boolean {
    for (const batch of batches) batch.length = 0;
    let moving = false;
    for (const flight of ring.flights) {
      const { shown, bands, glows, heads, pulses } = types[flight.type] as (typeof types)[number];
      if (!shown) continue;
      cutTrail(flight, now, bands, scale);
      const head = (now - flight.born) / FLIGHT_MS;
      const landed = (head - 1) / TRAIL;
      if (landed >= 1) continue;
      moving = true;
      if (!crowded) markGlow(glows, flight, head);
      const alpha = eased(head / 0.06) * (1 - eased(landed / 0.3)) * Math.sqrt(opacity);
      if (alpha > 0) mark(heads, flight, Math.min(head, 1), alpha, 1);
      if (flight.pulses && landed > 0) {
        mark(pulses, flight, 1, eased(landed / 0.1) * (1 - landed), (1 + 3 * landed ** 0.5) / 4);
      }
    }
    return moving;
  }

  return {
    types: types.filter(({ shown }) => shown),
    bands,
    cut,
    crowded,
    glow,
    size: [Math.round(width * ratio), Math.round(height * ratio)] as const,
    radius: { glow: reach * pen, head: 16 * weight * pen, pulse: PULSE_RADIUS * scale },
  };
}

export type Picture = ReturnType<typeof pictureOf>;
