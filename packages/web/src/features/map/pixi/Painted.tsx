import { extend } from '@pixi/react';
import { type CanvasRenderer, RenderContainer } from 'pixi.js';

extend({ RenderContainer });

export type Context = CanvasRenderer['canvasContext']['activeContext'];

/** A part of the scene that the canvas renderer's own context draws. */
export const Painted = ({ paint }: { paint(context: Context): void }) => (
  <pixiRenderContainer
    render={(renderer) => paint((renderer as CanvasRenderer).canvasContext.activeContext)}
  />
);
