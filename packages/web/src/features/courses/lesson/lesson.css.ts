import { style, styleVariants } from '@vanilla-extract/css';
import { belowFold } from '../../../ui/below-fold.css';
import { button } from '../../../ui/controls.css';
import { container, eyebrow, noPrint, plainList, row, stack } from '../../../ui/primitives.css';
import { color, hairline, screen, size, space, viewport } from '../../../ui/tokens.css';

const TEXT_WIDTH = '40rem';

export const page = style([
  container,
  stack[6],
  {
    gridTemplateColumns: `minmax(0, ${TEXT_WIDTH})`,
    justifyContent: 'center',
    paddingTop: space[4],
    '@media': {
      [`screen and ${screen.lg}`]: {
        gridTemplateColumns: `17rem minmax(0, ${TEXT_WIDTH})`,
        gap: space[8],
        paddingTop: space[7],
      },
    },
  },
]);

export const article = stack[6];

export const outline = style([
  stack[2],
  noPrint,
  {
    alignSelf: 'start',
    fontSize: size.sm,
    '@media': {
      [screen.lg]: {
        position: 'sticky',
        top: '5rem',
        maxHeight: `calc(${viewport.now} - 6rem)`,
        overflowY: 'auto',
        padding: space[1],
      },
    },
  },
]);

export const outlineHead = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
});
export const courseLink = style({
  paddingBlock: space[1],
  color: color.text,
  fontWeight: 650,
  lineHeight: 1.3,
  textDecoration: 'none',
  ':hover': { color: color.accent },
});
export const outlineToggle = style([
  button.quiet,
  { flexShrink: 0, '@media': { [screen.lg]: { display: 'none' } } },
]);

export const modules = styleVariants({
  open: [plainList],
  folded: [plainList, { display: 'none', '@media': { [screen.lg]: { display: 'block' } } }],
});

export const moduleTitle = style([eyebrow, { margin: `${space[4]} ${space[2]} ${space[1]}` }]);
export const quiz = style([belowFold, stack[4], { paddingTop: space[6], borderTop: hairline }]);
export const completion = style([
  row,
  { minHeight: '1.75rem', color: color.accent, fontSize: size.lg, fontWeight: 650 },
]);
export const pending = style({ color: color.text, fontSize: size.md, fontWeight: 400 });
export const practice = style([belowFold, stack[3], noPrint]);
export const turn = style([
  row,
  noPrint,
  { flexDirection: 'row-reverse', justifyContent: 'space-between' },
]);
export const sources = style([belowFold, stack[2], { paddingTop: space[5], borderTop: hairline }]);
export const sourceList = style([plainList, stack[2]]);
