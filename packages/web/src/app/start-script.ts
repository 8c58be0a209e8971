/** How long a page that has not painted, such as a tab in the background, waits to start. */
const PAINT_PATIENCE_MS = 1000;
const INTERACTIVE = 'simulacro:interactive';

/**
 * Starts a page once its text is on the screen, so that nothing delays that. The entry script has
 * been downloading meanwhile, and runs when the stylesheet is there for whatever it draws. The
 * last button that was pressed too early is pressed again when it can answer.
 */
export const START_SCRIPT = `{const {entry,stylesheet,manifest,chunks}=document.currentScript.dataset;let begun,pressed;
const add=(tag,props)=>document.head.append(Object.assign(document.createElement(tag),{crossOrigin:''},props));
const begin=()=>{if(begun)return;begun=true;
add('link',{rel:'stylesheet',href:stylesheet,onload(){add('script',{type:'module',src:entry})}});
for(const href of chunks.match(/\\S+/g)||[])setTimeout(add,0,'link',{rel:'modulepreload',href})};
if(!document.querySelector('main'))begin();
setTimeout(begin,${PAINT_PATIENCE_MS});
const hold=event=>{const button=event.target.closest('#root button');if(button){pressed=button;event.preventDefault();event.stopPropagation()}};
addEventListener('click',hold,true);
addEventListener('${INTERACTIVE}',()=>{removeEventListener('click',hold,true);setTimeout(add,0,'link',{rel:'manifest',href:manifest});if(pressed)pressed.click()},{once:true});
new PerformanceObserver(paints=>paints.getEntriesByName('first-contentful-paint')[0]&&begin()).observe({type:'paint',buffered:true})}`;

export const reportInteractive = () => dispatchEvent(new Event(INTERACTIVE));
