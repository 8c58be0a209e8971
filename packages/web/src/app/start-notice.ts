// What a page says when it cannot start. The script is inline, since the others may be what is
// missing, and in ES5, for the browsers that cannot read them.

export const NOTICE_ID = 'aviso-de-inicio';
const PATIENCE_MS = 20_000;

/** The entry script's word on how starting went. */
export const reportStart = (started: boolean) =>
  dispatchEvent(new CustomEvent('simulacro:start', { detail: started }));

export const isOutdatedBrowser = () => 'outdated' in document.documentElement.dataset;

const NOT_LOADED =
  '<strong>La página no se ha cargado del todo.</strong> Puedes leerla, pero sus botones no responden. Comprueba tu conexión.';

const outdated = ({ safari_ios, chrome, firefox }: Record<string, string>) =>
  `<strong>Tu navegador es demasiado antiguo.</strong> Puedes leer las lecciones, pero los simuladores, los laboratorios y las preguntas necesitan iOS ${safari_ios}, Chrome ${chrome}, Firefox ${firefox} o una versión posterior.`;

/**
 * `throwIfAborted` tells an old browser, because it arrived in iOS 15.4 and Chrome 100 exactly.
 * WebKit remembers a failed preload even across reloads, until the file is asked for another way.
 */
export const startNoticeScript = (floor: Record<string, string>) =>
  `(function(){
var notice,started,entries={};
function button(label,onclick){var b=document.createElement('button');b.textContent=label;b.onclick=onclick;notice.appendChild(b)}
function savedWork(){
try{Object.keys(localStorage).forEach(function(key){if(key.indexOf('simulacro:progress')===0)entries[key]=localStorage.getItem(key)})}catch(blocked){}
return Object.keys(entries).length}
function download(){
entries={};savedWork();
var link=document.createElement('a');
link.href=URL.createObjectURL(new Blob([JSON.stringify({kind:'simulacro-storage',entries:entries})],{type:'application/json'}));
link.download='progreso.json';notice.appendChild(link).click();notice.removeChild(link)}
function show(text,retry){
if(notice||started)return;
notice=document.createElement('div');notice.id='${NOTICE_ID}';notice.setAttribute('role','alert');notice.innerHTML='<p>'+text+'</p>';
if(retry)button('Reintentar',function(){location.reload()});
if(savedWork())button('Descargar mi progreso',download);
document.body.insertBefore(notice,document.body.firstChild)}
function fail(){if(document.body)show('${NOT_LOADED}',true)}
if(!(window.AbortSignal&&AbortSignal.prototype.throwIfAborted)){
document.documentElement.setAttribute('data-outdated','');
return addEventListener('DOMContentLoaded',function(){show('${outdated(floor)}')})}
setTimeout(fail,${PATIENCE_MS});
addEventListener('error',function(event){
if(event.target.rel==='modulepreload')fetch(event.target.href,{cache:'reload'}).catch(function(){});
if(event.target.rel==='stylesheet'||/\\/assets\\/.*\\.js$/.test(event.target.src||event.filename))fail()},true);
addEventListener('simulacro:start',function(event){started=event.detail;if(!started)fail();else if(notice)notice.remove()})})()`;
