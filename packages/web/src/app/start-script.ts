/** How long a page that has not painted, such as a tab in the background, waits to start. */
const PAINT_PATIENCE_MS = 1000;
const INTERACTIVE = 'simulacro:interactive';

/**
 * Starts a page once its text is on the screen, so that nothing delays that. The entry script has
 * been downloading meanwhile, and runs when the stylesheet is there for whatever it draws. The
 * last button that was pressed too early is pressed again when it can answer. Each other request
 * has a task of its own, since together they would make a long one. It is a module for a like
 * reason: without a deferred script, Chromium ends the parsing and styles the page in one task.
 */
export const START_SCRIPT = `const {entry,stylesheet,manifest,chunks}=document.querySelector('[data-entry]').dataset;let begun,pressed;
const add=(tag,props)=>document.head.append(Object.assign(document.createElement(tag),{crossOrigin:''},props));
const link=props=>setTimeout(()=>add('link',props));
const begin=()=>{if(begun)return;begun=true;
add('link',{rel:'stylesheet',href:stylesheet,onload(){add('script',{type:'module',src:entry})}});
for(const href of chunks.match(/\\S+/g)||[])link({rel:'modulepreload',href})};
if(!document.querySelector('main'))begin();
setTimeout(begin,${PAINT_PATIENCE_MS});
const hold=event=>{const button=event.target.closest('#root button');if(button){pressed=button;event.preventDefault();event.stopPropagation()}};
addEventListener('click',hold,true);
addEventListener('${INTERACTIVE}',()=>{removeEventListener('click',hold,true);link({rel:'manifest',href:manifest});if(pressed)pressed.click()},{once:true});
new PerformanceObserver(paints=>paints.getEntriesByName('first-contentful-paint')[0]&&begin()).observe({type:'paint',buffered:true})`;

export const reportInteractive = () => dispatchEvent(new Event(INTERACTIVE));
