import { style, styleVariants } from '@vanilla-extract/css';
import { belowFold } from '../../../ui/below-fold.css';
import { select as selectBase } from '../../../ui/controls.css';
import { container, panel, row, stack } from '../../../ui/primitives.css';
import { color, hairline, radius, screen, size, space } from '../../../ui/tokens.css';

export const page = style([container, stack[7], { paddingTop: space[6] }]);

export const programmes = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(17.5rem, 100%), 1fr))',
  gap: space[3],
});

export const filters = style({
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  alignItems: 'end',
  gap: space[3],
  '@media': { [screen.md]: { gridTemplateColumns: 'minmax(0, 1fr) 12rem 12rem' } },
});

export const searchCell = style({
  gridColumn: '1 / -1',
  '@media': { [screen.md]: { gridColumn: 'auto' } },
});
export const filter = style([stack[1], { fontSize: size.sm, fontWeight: 600 }]);
export const select = style([
  selectBase,
  {
    minHeight: '2.75rem',
    paddingInline: space[2],
    borderColor: color.edge,
    fontSize: size.md,
    fontWeight: 400,
  },
]);

export const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(19rem, 100%), 1fr))',
  gap: space[3],
});

const cardBase = style([
  panel,
  belowFold,
  {
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    gap: space[3],
    padding: space[5],
    overflow: 'hidden',
  },
]);
const hover = { ':hover': { borderColor: color.accent } };

export const card = styleVariants(
  {
    open: hover,
    programme: { ...hover, background: color.raised },
    suggested: { ...hover, background: color.accentSoft },
    locked: {
      background: 'none',
      color: color.muted,
      borderStyle: 'dashed',
      filter: 'grayscale(1)',
    },
  },
  (variant) => [cardBase, variant],
);

const line = `${color.line} 0 1px, transparent 1px`;
const PATTERNS = [
  `repeating-radial-gradient(circle at 3.1rem 50%, ${line} 1.25rem)`,
  `repeating-linear-gradient(${line} 1.1rem), repeating-linear-gradient(90deg, ${line} 1.1rem)`,
  `repeating-linear-gradient(60deg, ${line} 1.1rem), repeating-linear-gradient(120deg, ${line} 1.1rem)`,
  `radial-gradient(${color.line} 1.5px, transparent 2px) 0 0 / 0.9rem 0.9rem`,
];

export const banner = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  height: '5.5rem',
  margin: `calc(-1 * ${space[5]}) calc(-1 * ${space[5]}) ${space[1]}`,
  gap: space[2],
  paddingInline: `${space[5]} ${space[3]}`,
  borderBottom: hairline,
  fontSize: '1.5rem',
  selectors: Object.fromEntries(
    PATTERNS.map((pattern, index) => [
      `li:nth-child(${PATTERNS.length}n + ${index + 1}) > &`,
      {
        background: `linear-gradient(90deg, transparent 30%, ${color.sunken}), ${pattern}, ${color.accentSoft}`,
      },
    ]),
  ),
});

export const foot = style([
  row,
  { justifyContent: 'space-between', marginTop: 'auto', paddingTop: space[2] },
]);
export const extras = style({ display: 'block' });
export const standing = style({
  position: 'relative',
  flex: '0 1 16rem',
  marginLeft: 'auto',
  padding: `${space[1]} ${space[2]}`,
  borderRadius: radius.md,
  background: color.surface,
});

export const open = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space[1],
  fontSize: size.sm,
  fontWeight: 600,
  textDecoration: 'none',
  '::after': { content: '""', position: 'absolute', inset: 0 },
});

export const soon = style([row, { marginTop: 'auto', fontSize: size.sm, fontWeight: 600 }]);
export const coming = style([
  row,
  {
    padding: space[4],
    border: `1px dashed ${color.line}`,
    borderRadius: radius.lg,
    color: color.muted,
  },
]);
export const empty = style([
  stack[3],
  { justifyItems: 'center', paddingBlock: space[7], textAlign: 'center' },
]);
