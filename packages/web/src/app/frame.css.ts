import { globalStyle, type StyleRule, style } from '@vanilla-extract/css';
import { belowFold } from '../ui/below-fold.css';
import { button, menuItem } from '../ui/controls.css';
import { PALETTES } from '../ui/palette';
import { container, eyebrow, noPrint, surrounding } from '../ui/primitives.css';
import { color, hairline, radius, screen, size, space, viewport } from '../ui/tokens.css';

export const skipLink = style([
  noPrint,
  button.primary,
  surrounding,
  { position: 'fixed', top: '-5rem', left: space[2], zIndex: 50, ':focus': { top: space[2] } },
]);

export const bar = style([
  noPrint,
  surrounding,
  { position: 'sticky', top: 0, zIndex: 20, background: color.page, borderBottom: hairline },
]);

/** A tablet shows every link, with little room to spare. */
const TIGHT = `${screen.md} and (max-width: 56rem)`;

export const barContent = style([
  container,
  {
    display: 'flex',
    alignItems: 'center',
    gap: space[1],
    minHeight: '3.5rem',
    '@media': { [TIGHT]: { gap: 0, paddingInline: space[4] } },
  },
]);

/** A logo or a long name leaves no room for the links on a tablet, so they stay in the menu until later. */
export const crowded = style({});
const whenCrowded = (rule: Pick<StyleRule, 'display'>, until = screen.lg) => ({
  [`not all and ${until}`]: { selectors: { [`${crowded} &`]: rule } },
});

export const brand = style({
  display: 'inline-flex',
  minWidth: 0,
  overflowWrap: 'anywhere',
  alignItems: 'center',
  gap: space[2],
  marginRight: 'auto',
  color: color.text,
  fontSize: size.lg,
  fontWeight: 700,
  lineHeight: 1.2,
  letterSpacing: '-0.02em',
  textDecoration: 'none',
  selectors: { [`${crowded} &`]: { fontSize: 'clamp(0.75rem, 3.9vw, 0.9375rem)' } },
});

export const brandIcon = style({ color: color.accent, fontSize: '1.2em' });

export const brandLogo = style({
  boxSizing: 'content-box',
  minWidth: 0,
  width: 'auto',
  height: 'auto',
  maxWidth: '11rem',
  maxHeight: '2rem',
  borderRadius: radius.sm,
  objectFit: 'contain',
  selectors: {
    '&[alt=""]': { flexShrink: 0 },
    '&[data-plate]': {
      padding: `${space[1]} 0.375rem`,
      borderRadius: radius.md,
      maxHeight: '1.75rem',
    },
    '&[data-plate="dark"]': { background: PALETTES.dark.page },
    '&[data-plate="light"]': { background: PALETTES.light.page },
  },
});

export const desktopLinks = style({
  flexShrink: 0,
  display: 'none',
  '@media': {
    [screen.md]: { display: 'flex', alignItems: 'center', gap: space[1] },
    [TIGHT]: { gap: 0 },
    ...whenCrowded({ display: 'none' }),
  },
});

globalStyle(`${desktopLinks} > a, ${desktopLinks} [aria-expanded]`, {
  '@media': { [TIGHT]: { gap: 0, paddingInline: '0.375rem', fontSize: '0.8125rem' } },
});

export const service = style([
  button.quiet,
  { '@media': { [`not all and ${screen.lg}`]: { paddingInline: space[1], gap: 0 } } },
]);

/** Where it does not fit, the sign-in button's icon leads to the same page. */
export const progress = style([
  button.quiet,
  {
    '@media': {
      [`not all and ${screen.lg}`]: { display: 'none' },
      ...whenCrowded({ display: 'none' }, '(min-width: 80rem)'),
    },
  },
]);

export const signIn = style([
  button.secondary,
  {
    display: 'none',
    minHeight: '2.25rem',
    paddingInline: space[2],
    whiteSpace: 'nowrap',
    '@media': { [screen.md]: { display: 'inline-flex' } },
  },
]);

export const signInText = style({
  display: 'none',
  '@media': {
    '(min-width: 72rem)': { display: 'inline' },
    ...whenCrowded({ display: 'none' }, '(min-width: 80rem)'),
  },
});

export const mobileMenu = style({
  '@media': { [screen.md]: { display: 'none' }, ...whenCrowded({ display: 'block' }) },
});

export const mobilePanel = style({
  position: 'absolute',
  inset: '100% 0 auto',
  display: 'grid',
  maxHeight: `calc(${viewport.now} - 3.5rem)`,
  overflowY: 'auto',
  padding: `${space[2]} ${space[1]} ${space[4]}`,
  background: color.surface,
  borderBlock: hairline,
  boxShadow: `0 1rem 2rem ${color.shadow}`,
});

export const featured = style([
  menuItem,
  {
    display: 'grid',
    gap: 0,
    marginBottom: space[1],
    paddingBlock: space[3],
    background: color.accentSoft,
  },
]);

export const twoColumns = style({ display: 'grid', gridTemplateColumns: '1fr 1fr' });
export const groupName = style([
  eyebrow,
  { margin: `${space[2]} ${space[3]} 0`, paddingBlock: space[2], borderTop: hairline },
]);

export const footer = style([
  belowFold,
  noPrint,
  surrounding,
  { marginTop: space[8], paddingBlock: space[7], borderTop: hairline },
]);

export const footerContent = style([
  container,
  {
    display: 'grid',
    gap: space[6],
    '@media': { [screen.lg]: { gridTemplateColumns: '18rem 1fr', gap: space[8] } },
  },
]);

export const footerColumns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(8rem, 1fr))',
  gap: space[5],
});

export const footerLink = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space[1],
  minHeight: '2rem',
  color: color.text,
  fontSize: size.sm,
  textDecoration: 'none',
  ':hover': { color: color.accent, textDecoration: 'underline' },
});

export const classroomBar = style([
  noPrint,
  surrounding,
  {
    display: 'none',
    alignItems: 'center',
    justifyContent: 'center',
    gap: space[2],
    padding: `${space[1]} ${space[4]}`,
    background: color.accentSoft,
    fontSize: size.sm,
    selectors: { ':root[data-classroom] &': { display: 'flex' } },
  },
]);

export const classroomText = style({
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});
