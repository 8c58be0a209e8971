import { style } from '@vanilla-extract/css';
import { button, textInput } from '../../../ui/controls.css';
import { stack } from '../../../ui/primitives.css';
import { color, font, hairline, radius, screen, size, space } from '../../../ui/tokens.css';

export const form = style({ display: 'flex', gap: space[1] });
export const query = style([textInput, { '@media': { [screen.lg]: { fontSize: size.sm } } }]);
export const submit = style([button.secondary, { paddingInline: space[3] }]);

export const ranges = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${space[1]} ${space[2]}`,
});
export const range = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.muted,
  fontSize: size.sm,
});
export const total = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  fontSize: size.sm,
});
export const widen = style([button.quiet, { color: color.accent, flexShrink: 0 }]);
/** The box is too short for a whole search on a phone. */
export const echo = style({
  display: 'block',
  color: color.muted,
  fontSize: size.xs,
  overflowWrap: 'anywhere',
  '@media': { [screen.lg]: { display: 'none' } },
});
export const distinct = style({ fontSize: size.sm });
export const plain = style({ fontFamily: font.sans });

export const histogram = style({
  display: 'block',
  width: '100%',
  height: '3rem',
  borderBottom: hairline,
});
export const bars = style({ fill: color.accent });
export const bar = style({
  fill: color.text,
  fillOpacity: 0,
  cursor: 'zoom-in',
  ':hover': { fillOpacity: 0.2 },
});
export const axis = style({
  display: 'flex',
  justifyContent: 'space-between',
  gap: space[2],
  color: color.muted,
  fontSize: size.xs,
});

export const lines = style({ borderBottom: hairline, ':empty': { display: 'none' } });
export const line = style({ borderTop: hairline });

export const lineSummary = style({
  display: 'block',
  padding: `${space[2]} ${space[1]}`,
  borderRadius: radius.sm,
  fontSize: size.sm,
  lineHeight: 1.35,
  outlineOffset: -2,
  ':hover': { background: color.raised },
});

export const lineHead = style({ display: 'flex', alignItems: 'center', gap: space[2] });
export const time = style({
  color: color.muted,
  font: `${size.xs} ${font.mono}`,
  whiteSpace: 'nowrap',
});
export const pinMark = style({ color: color.accent });
export const title = style({ flex: 1 });
export const source = style({
  display: 'none',
  color: color.muted,
  fontSize: size.xs,
  '@media': { [screen.sm]: { display: 'inline' } },
});
export const gist = style({
  color: color.muted,
  font: `${size.xs} ${font.mono}`,
  overflowWrap: 'anywhere',
});
export const lineBody = style([stack[2], { padding: `0 ${space[1]} ${space[3]}` }]);
