import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { noPrint, panel, small, stack } from '../../../ui/primitives.css';
import { color, hairline, NOT_FIRST, screen, size, space, viewport } from '../../../ui/tokens.css';

export const scroller = style([
  panel,
  {
    position: 'relative',
    maxHeight: `calc(${viewport.least} - 6rem)`,
    overflow: 'auto',
    scrollPadding: '4.5rem 0 0 8rem',
    isolation: 'isolate',
    '@media': { print: { maxHeight: 'none', overflow: 'visible' } },
  },
]);

export const table = style({
  width: '100%',
  // Adding rows then leaves the others as they are.
  tableLayout: 'fixed',
  borderSpacing: 0,
  fontSize: size.sm,
  lineHeight: 1.3,
  textAlign: 'left',
  fontVariantNumeric: 'tabular-nums',
});

globalStyle(`${table} th[scope=col]`, { '@media': { print: { width: 'auto' } } });
globalStyle(`${table} tbody tr > *`, { borderTop: hairline });
globalStyle(`${table} tr > ${NOT_FIRST}`, { borderLeft: hairline });

const padded = style({ padding: `${space[2]} ${space[3]}` });
const top = style([
  padded,
  {
    position: 'sticky',
    top: 0,
    zIndex: 1,
    background: color.raised,
    verticalAlign: 'bottom',
    fontWeight: 600,
  },
]);

export const head = style([top, { width: '9.5rem' }]);
export const markHead = style([top, { width: '5.75rem' }]);
export const corner = style([
  top,
  { left: 0, zIndex: 2, width: '7rem', '@media': { [screen.md]: { width: '12rem' } } },
]);

const clamped = (lines: number) =>
  ({
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
  }) as const;

export const title = style(clamped(3));

export const name = style([
  padded,
  {
    position: 'sticky',
    left: 0,
    background: color.surface,
    fontWeight: 600,
  },
]);

export const mark = style([padded, { fontSize: size.md, fontWeight: 650, whiteSpace: 'nowrap' }]);
export const remark = style([
  clamped(2),
  { color: color.muted, fontSize: size.xs, fontWeight: 400 },
]);
export const blank = style([padded, { position: 'relative', color: color.muted }]);

export const square = styleVariants(
  {
    full: { background: color.accentSoft, color: color.accent },
    partial: {},
    warning: { background: color.warningSoft, color: color.warning },
  },
  // Any height makes the button's percentage count.
  (look) => ({ ...look, height: 1, padding: 0 }),
);

globalStyle(`${square.warning} ${remark}`, { color: 'inherit', fontWeight: 600 });

export const opener = style([
  padded,
  {
    display: 'block',
    width: '100%',
    height: '100%',
    border: 0,
    background: 'none',
    textAlign: 'left',
    outlineOffset: -2,
    ':hover': { boxShadow: `inset 0 0 0 1px ${color.edge}` },
  },
]);

export const hint = style([small, noPrint, { marginTop: `calc(-1 * ${space[2]})` }]);
export const remarks = style([panel, stack[2], { padding: space[4] }]);
export const remarksTitle = style({ display: 'flex', gap: space[2], color: color.warning });

export const noted = style({
  display: 'grid',
  gap: `0 ${space[4]}`,
  paddingBlock: space[2],
  borderTop: hairline,
  fontSize: size.sm,
  overflowWrap: 'anywhere',
  ':last-child': { paddingBottom: 0 },
  '@media': { [screen.md]: { gridTemplateColumns: '12rem minmax(0, 1fr)' } },
});
