import {
  assignVars,
  createGlobalTheme,
  createThemeContract,
  globalStyle,
} from '@vanilla-extract/css';
import { PALETTES, type Theme } from './palette';

/** The build writes the accent's variables, as `virtual:accent.css`. */
const colorsOf = (theme: Theme) => ({
  ...PALETTES[theme],
  accent: `var(--${theme}-accent)`,
  onAccent: `var(--${theme}-onAccent)`,
  accentSoft: `var(--${theme}-accentSoft)`,
});
const dark = colorsOf('dark');
const light = colorsOf('light');

export const color = createThemeContract(dark);

const lightTheme = { vars: assignVars(color, light), colorScheme: 'light' };
globalStyle(':root', {
  vars: assignVars(color, dark),
  colorScheme: 'dark',
  '@media': { print: lightTheme },
});
globalStyle(':root[data-theme="light"]', lightTheme);

// Plain values: a browser parses a declaration with a `var()` again for each element that it styles.
export const space = {
  1: '0.25rem',
  2: '0.5rem',
  3: '0.75rem',
  4: '1rem',
  5: '1.5rem',
  6: '2rem',
  7: '3rem',
  8: '4.5rem',
};

export const size = {
  xs: '0.75rem',
  sm: '0.875rem',
  md: '1rem',
  lg: '1.125rem',
  xl: 'clamp(1.375rem, 1.1rem + 1.2vw, 1.875rem)',
  title: 'clamp(1.625rem, 1.2rem + 2vw, 2.375rem)',
  display: 'clamp(2.125rem, 1.3rem + 3.6vw, 3.75rem)',
};

export const font = {
  sans: '"Inter Variable", "Inter Fallback", system-ui, sans-serif',
  mono: '"JetBrains Mono Variable", ui-monospace, monospace',
};

export const radius = { sm: '0.25rem', md: '0.5rem', lg: '0.75rem', pill: '99rem' };

/** The window's height as it is now, and at its least, with a phone's toolbars shown. */
export const viewport = createGlobalTheme(':root', { now: '100vh', least: '100vh' });
globalStyle(':root', {
  '@supports': {
    '(height: 1dvh)': { vars: assignVars(viewport, { now: '100dvh', least: '100svh' }) },
  },
});

export const screen = {
  sm: '(min-width: 35rem)',
  md: '(min-width: 48rem)',
  lg: '(min-width: 64rem)',
};

/** For `* + *`, one rule of which makes Chromium restyle the neighbours of every node that changes. */
export const NOT_FIRST = ':where(:not(:first-child))';

/** The system's own colours replace the page's: backgrounds and shadows go, and borders all show. */
export const FORCED_COLORS = '(forced-colors: active)';

export const hairline = `1px solid ${color.line}`;
