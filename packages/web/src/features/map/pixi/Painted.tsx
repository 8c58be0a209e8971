import { extend } from '@pixi/react';
import { type CanvasRenderer, RenderContainer } from 'pixi.js';

extend({ RenderContainer });

/** A part of the scene that the canvas renderer's own context draws. */
export const Painted = ({ paint }: { paint(context: CanvasRenderingContext2D): void }) => (
  <pixiRenderContainer
    render={(renderer) => paint((renderer as CanvasRenderer).canvasContext.activeContext)}
  />
);
