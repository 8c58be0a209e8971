import { globalStyle, style } from '@vanilla-extract/css';
import { longText } from './below-fold.css';
import { container, stack } from './primitives.css';
import { color, hairline, NOT_FIRST, radius, size, space } from './tokens.css';

/** About 70 characters a line. */
export const article = style([container, stack[4], { maxWidth: '43rem', paddingTop: space[7] }]);

export const prose = style([longText, { fontSize: '1.0625rem', lineHeight: 1.7 }]);

/** A toy site inside a lesson has colours of its own. */
const OURS = ':where(:not([data-embedded] *))';

globalStyle(`${prose} > ${NOT_FIRST}`, { marginTop: space[4] });
globalStyle(`${prose} > h2`, { marginTop: space[7], fontSize: '1.375rem' });
globalStyle(`${prose} > h2:first-child`, { marginTop: space[4] });
globalStyle(`${prose} > h3`, { marginTop: space[6], fontSize: size.lg });
globalStyle(`${prose} > :is(ul, ol)`, { paddingLeft: space[5] });
globalStyle(`${prose} > :is(ul, ol) > li + li`, { marginTop: space[2] });
globalStyle(`${prose} li${OURS}::marker`, { color: color.muted });
globalStyle(`${prose} :is(p, li, td) > code${OURS}`, {
  padding: '0.1em 0.3em',
  borderRadius: radius.sm,
  background: color.raised,
  fontSize: '0.85em',
  overflowWrap: 'anywhere',
});
globalStyle(`${prose} > blockquote`, {
  paddingLeft: space[4],
  borderLeft: hairline,
  color: color.muted,
});
