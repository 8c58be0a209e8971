// A fresh visit paints without laying out these blocks, unless they are near the view.
import { globalStyle, style } from '@vanilla-extract/css';
import { NOT_FIRST } from './tokens.css';

export const belowFold = style({});
export const longSections = style({});
export const longText = style({});

// Each names a class or a tag: otherwise the end of `data-fresh` would restyle the whole page.
// Too low a guess only lays more out. Too high a one would leave a gap in a tall window.
const GUESSED_HEIGHTS = {
  [`.${belowFold}`]: '20rem',
  [`.${longSections} > section${NOT_FIRST}`]: '50rem',
  [`.${longText} > :is(p, ul, ol, figure):nth-child(n + 6)`]: '10rem',
};

export const BELOW_FOLD = Object.keys(GUESSED_HEIGHTS).join();

for (const [blocks, height] of Object.entries(GUESSED_HEIGHTS)) {
  globalStyle(`[data-fresh] ${blocks}:not([data-laid-out])`, {
    '@media': { screen: { contentVisibility: 'auto', containIntrinsicSize: `0 ${height}` } },
  });
}
