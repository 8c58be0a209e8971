/** Up to this many, arcs are drawn at full size. */
const ROOM = 130;

/** Under this radius, in pixels, a head's shape is two pixels wide. */
export const SMALLEST_HEAD = 3.5;

/** More arcs are drawn thinner and fainter, so that the map stays legible and evenly lit. */
export function densityOf(arcs: number) {
  const crowd = Math.max(arcs / ROOM, 1);
  const weight = crowd ** -0.4;
  return {
    crowded: crowd > 1,
    /** The size of heads and trails, from 1 down. */
    weight,
    /** From the middle of a trail to the edge of its glow. */
    reach: Math.max(8.5 * weight, 1.2),
    opacity: crowd ** -0.3,
    /** The opacity of the line that an arc leaves behind. */
    rest: crowd > 1 ? 0 : 0.36 * Math.sqrt(30 / arcs),
  };
}
