// How a toy site looks. It keeps its own light colours in both of our themes, as a real one would.
import { createVar, globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { font, NOT_FIRST } from '../../../../ui/tokens.css';

const [brand, deep, tint, paper, rule, face] = [
  createVar(),
  createVar(),
  createVar(),
  createVar(),
  createVar(),
  createVar(),
];
const [INK, FAINT, WHITE] = ['#22252b', '#565c68', '#fff'];
const SERIF = 'Georgia, "Noto Serif", serif';
const GUTTER = 'clamp(1rem, 2vw, 1.5rem)';

const theme = (
  main: string,
  dark: string,
  soft: string,
  page: string,
  line: string,
  titles: string,
) => ({
  vars: { [brand]: main, [deep]: dark, [tint]: soft, [paper]: page, [rule]: line, [face]: titles },
});

export const site = style({
  ...theme('#3d4a63', '#1f2737', '#e4e8f0', '#fafbfc', '#dce0e8', font.sans),
  flex: '1 0 auto',
  background: paper,
  color: INK,
  colorScheme: 'light',
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  overflowWrap: 'anywhere',
  padding: `1rem ${GUTTER}`,
});
globalStyle(`${site} :focus-visible`, { outlineColor: brand });
globalStyle(`${site} ::selection`, { background: brand, color: WHITE });

/** A page with a `main`, which pushes its footer to the bottom. */
export const laidOut = style([site, { display: 'flex', flexDirection: 'column' }]);

const control = {
  width: '100%',
  minWidth: 0,
  minHeight: '2.625rem',
  padding: '0.4rem 0.75rem',
  border: '1px solid #858b97',
  borderRadius: '0.5rem',
  background: WHITE,
  color: INK,
  // iOS zooms into a field with smaller text.
  fontSize: 'max(1rem, 16px)',
  fontWeight: 400,
  '::placeholder': { color: '#6b7280', opacity: 1 },
};

const pressable = {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.4em',
  minHeight: '2.625rem',
  padding: '0.4rem 1.125rem',
  border: '1px solid transparent',
  borderRadius: '0.5rem',
  background: brand,
  color: WHITE,
  fontWeight: 600,
  textDecoration: 'none',
  overflowWrap: 'normal',
  cursor: 'pointer',
  ':hover': { background: deep },
} as const;

const title = (fontSize: string) => ({ color: deep, fontFamily: face, fontSize, fontWeight: 700 });
const cell = {
  padding: '0.5rem 0.75rem',
  borderBottom: `1px solid ${rule}`,
  textAlign: 'left',
  overflowWrap: 'break-word',
} as const;

export const tags = styleVariants({
  header: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '0.25rem 1rem',
  },
  nav: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 1rem' },
  main: { flex: '1 0 auto' },
  section: {},
  article: {},
  aside: {},
  footer: { color: FAINT, fontSize: '0.8125rem' },
  h1: title('1.625rem'),
  h2: title('1.0625rem'),
  h3: title('1rem'),
  a: { color: brand, textDecoration: 'underline', textUnderlineOffset: '0.2em', cursor: 'pointer' },
  form: {
    display: 'grid',
    gap: '0.75rem',
    justifyItems: 'start',
    alignContent: 'start',
    maxWidth: '26rem',
  },
  label: { display: 'block', width: '100%', fontSize: '0.875rem', fontWeight: 600 },
  input: control,
  select: control,
  textarea: { ...control, resize: 'vertical' },
  button: pressable,
  table: {
    width: '100%',
    borderCollapse: 'collapse',
    background: WHITE,
    border: `1px solid ${rule}`,
    fontSize: '0.875rem',
  },
  th: { ...cell, background: tint, color: deep },
  td: cell,
  ul: { paddingLeft: '1.25rem' },
  ol: { paddingLeft: '1.25rem' },
  dt: { color: FAINT, fontSize: '0.8125rem' },
  dd: { marginBottom: '0.5rem' },
  blockquote: { paddingLeft: '0.75rem', borderLeft: `3px solid ${rule}` },
  code: {
    display: 'inline-block',
    lineHeight: 1.3,
    padding: '0.1em 0.3em',
    borderRadius: '0.25rem',
    background: tint,
    color: deep,
    fontSize: '0.9em',
  },
  pre: {
    padding: '0.75rem',
    border: `1px solid ${rule}`,
    borderRadius: '0.5rem',
    background: WHITE,
    color: INK,
    fontSize: '0.8125rem',
    whiteSpace: 'pre-wrap',
  },
  hr: { border: 0, borderTop: `1px solid ${rule}` },
  img: {
    padding: '0.125rem 0.5rem',
    border: `1px dashed ${FAINT}`,
    borderRadius: '0.25rem',
    fontSize: '0.8125rem',
  },
});

const callout = (ink: string, ground: string, edge: string) => ({
  padding: '0.625rem 0.875rem',
  borderLeft: `4px solid ${edge}`,
  borderRadius: '0.5rem',
  background: ground,
  color: ink,
});

const card = {
  padding: '1rem',
  border: `1px solid ${rule}`,
  borderRadius: '0.75rem',
  background: WHITE,
  boxShadow: '0 1px 2px rgb(0 0 0 / 0.05), 0 4px 14px rgb(0 0 0 / 0.04)',
};

/** The classes that docs/workshops.md offers to authors. */
export const classes = styleVariants({
  'tema-ambar': theme('#a04a0c', '#45220c', '#f9e6cb', '#fffaf2', '#ecdcc5', SERIF),
  'tema-verde': theme('#1c7043', '#11382a', '#d9f0df', '#f6fbf6', '#d2e4d6', SERIF),
  'tema-azul': theme('#1d56c4', '#13264f', '#dde8fc', '#f5f8fd', '#d5deee', font.sans),
  'tema-rosa': theme('#b4235f', '#4a1230', '#fbdfea', '#fff7fa', '#f0d6e0', font.sans),
  marca: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '0.4em',
    ...title('1.3125rem'),
    textDecoration: 'none',
  },
  portada: {
    padding: 'clamp(1.25rem, 5%, 2.25rem) 1.25rem',
    borderRadius: '0.875rem',
    backgroundColor: deep,
    backgroundImage: `radial-gradient(circle at 92% 10%, rgb(255 255 255 / 0.14) 0 4.5rem, transparent 4.55rem),
      radial-gradient(circle at 78% 115%, rgb(255 255 255 / 0.09) 0 4rem, transparent 4.05rem),
      linear-gradient(110deg, ${deep}, ${brand})`,
    color: WHITE,
    font: `600 1.25rem/1.3 ${face}`,
  },
  rejilla: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(clamp(8.75rem, 30%, 13rem), 1fr))',
    gap: '0.75rem',
  },
  tarjeta: card,
  foto: {
    display: 'grid',
    placeItems: 'center',
    minHeight: '5.5rem',
    borderRadius: '0.5rem',
    background: `radial-gradient(circle, ${paper} 0 2rem, ${tint} 2.05rem)`,
    color: brand,
    fontSize: '1.875rem',
  },
  fila: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '0.5rem 0.75rem',
    maxWidth: 'none',
  },
  precio: { color: brand, fontSize: '1.125rem', fontWeight: 700 },
  etiqueta: {
    display: 'inline-block',
    padding: '0.1em 0.65em',
    borderRadius: '1rem',
    background: tint,
    color: deep,
    fontSize: '0.8125rem',
    fontWeight: 600,
  },
  nota: { color: FAINT, fontSize: '0.8125rem' },
  aviso: callout(deep, tint, brand),
  error: callout('#8f1d17', '#fde8e6', '#c9362d'),
  exito: callout('#14532d', '#dff5e5', '#22894d'),
  boton: pressable,
  avatar: {
    display: 'inline-grid',
    flexShrink: 0,
    placeItems: 'center',
    width: '2.25rem',
    height: '2.25rem',
    overflow: 'hidden',
    borderRadius: '50%',
    background: brand,
    color: WHITE,
    fontWeight: 700,
  },
  correo: { ...card, borderTop: `4px solid ${brand}` },
});

export const choice = style({
  width: '1.25rem',
  height: '1.25rem',
  marginInline: '0.25rem',
  verticalAlign: 'text-bottom',
  accentColor: brand,
});

export const file = style({
  display: 'grid',
  gridTemplateColumns: '3fr 2fr',
  gap: '0.5rem',
  width: '100%',
  marginTop: '0.25rem',
  padding: '0.75rem',
  border: `1px dashed ${brand}`,
  borderRadius: '0.5rem',
  background: paper,
});
export const fileText = style({ gridColumn: '1 / -1' });

const { header, nav, main, section, article, aside, footer, form, label, a } = tags;
const { tarjeta, rejilla, foto, fila, marca, portada, correo, precio } = classes;
const BAND = { marginInline: `calc(-1 * ${GUTTER})`, paddingInline: GUTTER };

globalStyle(`${site} svg`, { verticalAlign: '-0.2em' });
globalStyle(`:is(${site}, ${main}, ${section}, ${aside}) > ${NOT_FIRST}`, { marginTop: '1rem' });
globalStyle(`:is(${article}, ${tarjeta}, ${correo}):not(${form}, ${fila}) > ${NOT_FIRST}`, {
  marginTop: '0.5rem',
});
globalStyle(`${label} > :is(${tags.input}, ${tags.select}, ${tags.textarea})`, {
  display: 'block',
  marginTop: '0.25rem',
});

globalStyle(`${site} > ${header}:first-child`, {
  marginTop: '-1rem',
  ...BAND,
  paddingBlock: '0.5rem',
  background: WHITE,
  borderBottom: `1px solid ${rule}`,
});
globalStyle(`${site} > ${footer}`, {
  marginTop: '2rem',
  paddingTop: '0.75rem',
  borderTop: `1px solid ${rule}`,
});
globalStyle(`${nav} ${a}`, {
  paddingBlock: '0.375rem',
  color: deep,
  fontSize: '0.875rem',
  fontWeight: 600,
  textDecoration: 'none',
});
globalStyle(`${nav} ${a}:hover`, { color: brand, textDecoration: 'underline' });
globalStyle(`${marca} svg`, {
  boxSizing: 'content-box',
  width: '0.9em',
  height: '0.9em',
  padding: '0.3em',
  borderRadius: '0.5rem',
  background: brand,
  color: WHITE,
});
globalStyle(`${portada} *`, { color: 'inherit' });
globalStyle(`${rejilla} > ${tarjeta}`, {
  display: 'flex',
  flexDirection: 'column',
  padding: '0.75rem',
  fontSize: '0.875rem',
});
globalStyle(`${rejilla} > ${tarjeta} > ${precio}`, {
  flex: 1,
  display: 'flex',
  alignItems: 'flex-end',
});
globalStyle(`${form}:not(${fila}) > ${foto}`, { justifySelf: 'stretch' });
globalStyle(`${foto} svg`, { strokeWidth: 1.5 });
globalStyle(`${form}${fila}`, { alignItems: 'flex-end' });
globalStyle(`${fila} > :is(${label}, ${tags.input}, ${tags.select})`, {
  flex: '1 1 8rem',
  width: 'auto',
});
