// The scene, for either renderer. React builds it for a run and a look; a frame only refills it.
import { extend } from '@pixi/react';
import { type Particle, Sprite, type Texture } from 'pixi.js';
import { useEffect, useState } from 'react';
import { SMALLEST_HEAD } from '../scene/density';
import type { Picture } from '../scene/picture';
import { WIDTH } from '../scene/projection';
import type { Batch } from '../scene/trails';
import { backdropOf } from './backdrop';
import { type Context, Painted } from './Painted';
import { Particles, useCanvasRenderer } from './Particles';
import { HAIRLINE, Strokes } from './Strokes';
import { disc, strip, textureOf } from './textures';

extend({ Sprite });

/** Arcs fade out over this much of each side, in the map's units. */
const MARGIN = 30;

/** Painted once: a new picture is a new scene. */
function useTexture(paint: () => Texture) {
  const [texture] = useState(paint);
  useEffect(() => () => texture.destroy(true), [texture]);
  return texture;
}

interface MarksProps {
  marks: Batch;
  paint(): Texture;
  /** On whole pixels a canvas copies a texture without resampling it. */
  snap?: boolean;
}

function Marks({ marks, paint, snap }: MarksProps) {
  function place(take: () => Particle) {
    const { values, length } = marks;
    for (let at = 0; at < length; at += 4) {
      const particle = take();
      const x = values[at] as number;
      const y = values[at + 1] as number;
      particle.x = snap ? Math.round(x) : x;
      particle.y = snap ? Math.round(y) : y;
      particle.alpha = values[at + 2] as number;
      particle.scaleX = values[at + 3] as number;
      particle.scaleY = particle.scaleX;
    }
  }
  return <Particles texture={useTexture(paint)} place={place} />;
}

/**
 * Heads too small to have a shape. Each is a short hairline, the fastest dot that a canvas has. It
 * runs between two rows of pixels, which take half of its ink each.
 */
function Dots({ marks, color }: { marks: Batch; color: string }) {
  function paint(context: Context) {
    const { values, length } = marks;
    // Heads come in order of age, so those of one opacity are neighbours and share a path.
    const alphaAt = (at: number) => Math.round((values[at + 2] as number) * 32) / 32;
    context.strokeStyle = color;
    context.lineWidth = HAIRLINE;
    for (let at = 0; at < length; ) {
      const alpha = alphaAt(at);
      context.globalAlpha = Math.min(2 * alpha, 1);
      context.beginPath();
      for (; at < length && alphaAt(at) === alpha; at += 4) {
        const x = Math.round(values[at] as number);
        const y = Math.round(values[at + 1] as number);
        context.moveTo(x - 1, y);
        context.lineTo(x + 1, y);
      }
      context.stroke();
    }
  }
  return <Painted paint={paint} />;
}

/** Hides the seam, where an arc over the Pacific leaves by one side and returns by the other. */
function Margin({ backdrop, side }: { backdrop: HTMLCanvasElement; side: 0 | 1 }) {
  const width = Math.ceil((MARGIN / WIDTH) * backdrop.width);
  const x = side * (backdrop.width - width);
  const cover = (along: number) => Math.min(1.15 * (side ? along : 1 - along), 1);
  return <pixiSprite texture={useTexture(() => strip(backdrop, x, width, cover))} x={x} />;
}

export function Arcs({ picture }: { picture: Picture }) {
  const { types, bands, radius, glow, crowded, size } = picture;
  const [backdrop] = useState(() => backdropOf(...size));
  const areDots = useCanvasRenderer() && radius.head < SMALLEST_HEAD;
  const spot = (out: number) => 0.55 * glow * Math.cos((out * Math.PI) / 2) ** 2;
  const halo = (out: number) => 1.4 * glow * (1 - out) ** 2;
  const ripple = (out: number) => (out > 0.93 ? 0 : out > 0.87 ? 1 : 0.35 * out ** 2);
  return (
    <>
      <pixiSprite texture={useTexture(() => textureOf(backdrop))} />
      {!crowded &&
        types.map(({ id, color, glows }) => (
          <Marks key={id} marks={glows} paint={() => disc(radius.glow, color, spot)} snap />
        ))}
      {/* Band by band, so that no type's trails cover all the others'. */}
      <Strokes
        all={bands.flatMap(({ strokes }, band) =>
          types.flatMap(({ color, bands: own }) =>
            strokes.map((stroke) => ({ curves: own[band]?.curves as Batch, color, ...stroke })),
          ),
        )}
      />
      {types.map(({ id, color, shape, heads }) =>
        areDots ? (
          <Dots key={id} marks={heads} color={color} />
        ) : (
          <Marks
            key={id}
            marks={heads}
            paint={() => disc(radius.head, color, halo, shape)}
            snap={crowded}
          />
        ),
      )}
      {types.map(({ id, color, pulses }) => (
        <Marks key={id} marks={pulses} paint={() => disc(radius.pulse, color, ripple)} />
      ))}
      <Margin backdrop={backdrop} side={0} />
      <Margin backdrop={backdrop} side={1} />
    </>
  );
}
