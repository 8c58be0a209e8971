// Features above the floor that the site may use all the same: where, and why nothing breaks.

interface Allowance {
  /** Matches the path of a source file or of a built one. */
  where: RegExp;
  /** Matches the feature's path in MDN's data. */
  features: RegExp;
  /** Matches the code around the use. */
  near?: RegExp;
}

const STYLES = /\.css$/;

export const ALLOWED: Allowance[] = [
  // Supplied by ui/polyfills.ts, which the service worker does not load.
  {
    where: /^(?!sw\.js|web\/worker\/)/,
    features: /\.Array\.(toSorted|toReversed|toSpliced|with)$/,
  },

  // Our code looks before it uses these.
  { where: /ui\/when-idle|^assets\//, features: /(request|cancel)IdleCallback/ },
  { where: /features\/map\/|assets\/Map|\/full-screen[.-]/, features: /fullscreen/i },
  { where: /simulators\/show\/|assets\/(Show|SimulatorPage)-/, features: /fullscreen/i },
  { where: /overlays\/alarm|assets\/Overlays-/, features: /userActivation/i },

  // So do React and Pixi.
  {
    where: /^assets\/(index|frame|LiveArcs)-/,
    features: /\.(setImmediate|connection|navigation)$/,
  },
  {
    where: /^assets\//,
    features: /\.(OffscreenCanvas|VideoFrame)$/,
    near: /globalThis\.(OffscreenCanvas|VideoFrame)&&|typeof OffscreenCanvas/,
  },

  // And CodeMirror, and the diff library.
  {
    where: /^assets\/(Panes|Diff)-/,
    features: /\.(EditContext|getComposedRanges|scheduling|isRawJSON)$/,
  },
  // QuickJS's wrapper defines it where it is missing.
  {
    where: /^assets\//,
    features: /\.Symbol\.dispose$/,
    near: /\[Symbol\.dispose\]|Symbol\.dispose\?\?/,
  },

  // And the ZIP library.
  { where: /^assets\/grader/, features: /captureStackTrace$/, near: /captureStackTrace&&/ },

  // And the hashes' library.
  { where: /^assets\//, features: /Uint8Array\.(from|to)Hex$/, near: /typeof Uint8Array\.from/ },

  // The YAML parser compiles these inside a `try`, and has plainer ones to fall back on.
  { where: /^assets\//, features: /lookbehind_assertion$/, near: /RegExp\(.(\(\^\|)?\(\?<![[\n]/ },

  // Patterns for RE2, which runs the labs' grep. The browser never compiles them.
  {
    where: /^assets\//,
    features: /lookbehind_assertion$/,
    near: /\b(lookingAt\(|Op\.[NP]LB:\w+\+=|\[0\]===).\(\?</,
  },
  // A message that names the syntax.
  { where: /^assets\//, features: /lookbehind_assertion$/, near: /un \(\?<=…/ },
  { where: /^assets\//, features: /\.modifier$/, near: /\(\?(-?[ms]:[.^$]|i:`)/ },

  // A hint for on-screen keyboards, which the others ignore.
  { where: /\.tsx$/, features: /\.autocorrect$/ },

  // Finishing touches: without them the page reads and works the same.
  {
    where: STYLES,
    features:
      /\.properties\.(cursor|resize|text-wrap|text-size-adjust|scrollbar-\w+|overflow-anchor|overscroll-behavior|print-color-adjust|content-visibility|contain-intrinsic-\w+|overflow\.clip|align-content\.start|text-indent\.(hanging|each-line))\b/,
  },
  { where: STYLES, features: /\.(selection|details-content|media\.scripting)$/ },
  // For modes that the browser without them lacks too, and each engine's own name for a part.
  { where: STYLES, features: /\.(forced-color(s|-adjust)\b|fullscreen$|-(webkit|moz)-progress-)/ },
  // The next font of the list takes its place.
  { where: STYLES, features: /\.font-family\.ui-monospace$/ },
  // The narrow layout is the default, and works at any width.
  { where: STYLES, features: /\.(at-rules\.container|properties\.container-type)\b/ },
];
