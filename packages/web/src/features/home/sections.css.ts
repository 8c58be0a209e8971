import { style, styleVariants } from '@vanilla-extract/css';
import { longSections } from '../../ui/below-fold.css';
import { button } from '../../ui/controls.css';
import { container, panel, stack } from '../../ui/primitives.css';
import { color, font, hairline, radius, screen, size, space } from '../../ui/tokens.css';

export const page = style([stack[8], longSections, { '@media': { [screen.lg]: { gap: '7rem' } } }]);

const columns = (count: number, from = screen.md) => ({
  '@media': { [from]: { gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))` } },
});

export const layout = styleVariants({
  stacked: [container, stack[6]],
  split: [
    container,
    stack[6],
    {
      '@media': {
        [screen.lg]: { gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 7fr)', gap: space[8] },
      },
    },
  ],
});

export const ruled = style({ paddingTop: space[3], borderTop: hairline });
export const term = style({
  display: 'block',
  color: color.text,
  fontSize: size.md,
  fontWeight: 600,
});
export const standards = style([stack[5], columns(2, screen.sm)]);

export const phases = style([stack[5], columns(3)]);

export const phase = style([
  stack[3],
  {
    position: 'relative',
    paddingTop: space[5],
    borderTop: `1px solid ${color.edge}`,
    '::before': {
      content: '""',
      position: 'absolute',
      top: -6,
      width: 11,
      height: 11,
      borderRadius: '50%',
      background: color.accent,
      boxShadow: `0 0 0 6px ${color.page}`,
    },
  },
]);

export const pair = style([stack[4], columns(2)]);
export const audit = style([
  panel,
  stack[4],
  { gridTemplateRows: 'auto 1fr auto', padding: space[5] },
]);

export const signals = style([panel, { alignSelf: 'start', background: color.sunken }]);

export const signal = style([
  stack[1],
  {
    padding: `${space[3]} ${space[4]}`,
    selectors: { '& + &': { borderTop: hairline } },
    '@media': {
      [screen.md]: { gridTemplateColumns: '15rem minmax(0, 1fr)', alignItems: 'baseline' },
    },
  },
]);

export const technique = style({ color: color.accent, font: `500 ${size.sm}/1.5 ${font.mono}` });

export const service = style([
  stack[2],
  {
    justifyItems: 'start',
    paddingBlock: space[4],
    borderTop: hairline,
    '@media': {
      [screen.md]: {
        gridTemplateColumns: 'minmax(0, 1fr) auto',
        alignItems: 'center',
        gap: space[5],
      },
    },
  },
]);

export const features = style([
  stack[3],
  {
    '@media': {
      [screen.sm]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
      // Three cards, then four a row, and any number fills its last row.
      [screen.lg]: { display: 'flex', flexWrap: 'wrap' },
    },
  },
]);

export const feature = style([
  panel,
  stack[2],
  {
    justifyItems: 'start',
    padding: space[5],
    '@media': {
      [screen.lg]: {
        flex: '1 1 22%',
        minWidth: 0,
        selectors: { '&:nth-child(-n + 3)': { flexBasis: '30%' } },
      },
    },
  },
]);

export const featureIcon = style({
  marginBottom: space[1],
  color: color.accent,
  fontSize: '1.375rem',
});
export const more = style([
  button.quiet,
  { marginLeft: `calc(-1 * ${space[2]})`, color: color.accent },
]);
export const featureMore = style([stack[3], { justifyItems: 'start', fontSize: size.sm }]);

export const finalCall = style([
  stack[4],
  {
    justifyItems: 'center',
    padding: `${space[8]} ${space[4]}`,
    borderRadius: radius.lg,
    background: color.accentSoft,
    textAlign: 'center',
  },
]);
