/** How long a page that has not painted, such as a tab in the background, waits to start. */
const PAINT_PATIENCE_MS = 1000;

interface Needs {
  entry: string;
  stylesheet: string;
  chunks: string[];
}

/**
 * Starts a page once its text is on the screen, so that nothing delays that. The entry script has
 * been downloading meanwhile, and runs when the stylesheet is there for whatever it draws.
 */
export const startScript = (needs: Needs, hasText: boolean) =>
  `{let {entry,stylesheet,chunks}=${JSON.stringify(needs)},begun;
const add=(tag,props)=>document.head.append(Object.assign(document.createElement(tag),{crossOrigin:''},props));
const begin=()=>{if(begun)return;begun=true;
add('link',{rel:'stylesheet',href:stylesheet,onload(){add('script',{type:'module',src:entry})}});
for(const href of chunks)add('link',{rel:'modulepreload',href})};
${
  hasText
    ? `setTimeout(begin,${PAINT_PATIENCE_MS});
new PerformanceObserver(paints=>paints.getEntriesByName('first-contentful-paint')[0]&&begin()).observe({type:'paint',buffered:true})`
    : 'begin()'
}}`;
