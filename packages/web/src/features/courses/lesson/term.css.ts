import { style } from '@vanilla-extract/css';
import { color, font, radius, screen, space } from '../../../ui/tokens.css';

const ANCHORS = '(position-area: bottom)';

const WORD_JOINER = { content: '"\\2060"' };

/** A line may break on either side of a button, which would leave a bracket or a full stop alone. */
export const unbroken = style({
  whiteSpace: 'nowrap',
  '::before': WORD_JOINER,
  '::after': WORD_JOINER,
});

export const term = style({
  whiteSpace: 'normal',
  padding: 0,
  border: 0,
  background: 'none',
  textAlign: 'inherit',
  // Safari drops the whole shorthand when it names more than the line.
  textDecorationLine: 'underline',
  textDecorationStyle: 'dotted',
  textDecorationColor: color.accent,
  textDecorationThickness: 2,
  textUnderlineOffset: '0.25em',
  cursor: 'help',
  ':hover': { color: color.accent },
  selectors: {
    '&[aria-expanded="true"]': { '@supports': { [ANCHORS]: { anchorName: '--term' } } },
  },
});

/** Under its term where the browser can anchor it; otherwise, and on a phone, at the foot of the screen. */
export const definition = style({
  position: 'fixed',
  zIndex: 10,
  inset: `auto 0 ${space[3]}`,
  width: 'min(24rem, 100vw - 1.5rem)',
  margin: '0 auto',
  padding: `${space[2]} ${space[2]} ${space[4]} ${space[4]}`,
  border: `1px solid ${color.edge}`,
  borderRadius: radius.lg,
  background: color.raised,
  boxShadow: `0 1rem 2.5rem ${color.shadow}`,
  color: color.text,
  font: `0.9375rem/1.55 ${font.sans}`,
  '@media': {
    [screen.md]: {
      '@supports': {
        [ANCHORS]: {
          positionAnchor: '--term',
          inset: 'auto',
          margin: `${space[1]} 0`,
          positionArea: 'bottom',
          positionTryFallbacks: 'flip-block',
        },
      },
    },
  },
});

export const head = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  color: color.accent,
});
