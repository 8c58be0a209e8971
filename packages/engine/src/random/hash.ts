type Lanes = readonly [number, number, number, number];

const LANE_OFFSETS: Lanes = [0x811c9dc5, 0x9e3779b9, 0x7f4a7c15, 0x2545f491];

/** MurmurHash3's finalising mix: every input bit affects every output bit. */
function avalanche(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

function absorb([a, b, c, d]: Lanes, text: string): Lanes {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = avalanche((a + code) | 0);
    b = avalanche((b + code) | 0);
    c = avalanche((c + code) | 0);
    d = avalanche((d + code) | 0);
  }
  return [a, b, c, d];
}

/** Labels come in series that differ only after their last slash. */
let stem = { text: '', lanes: LANE_OFFSETS };

/** Four 32-bit words from a text. Every transcript depends on its results: they never change. */
export function hash128(text: string): number[] {
  const start = text.slice(0, text.lastIndexOf('/') + 1);
  if (start !== stem.text) stem = { text: start, lanes: absorb(LANE_OFFSETS, start) };
  return absorb(stem.lanes, text.slice(start.length)).map((lane) => avalanche(lane ^ text.length));
}
