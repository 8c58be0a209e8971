export const THEME_KEY = 'simulacro:theme';
export const CLASSROOM_KEY = 'simulacro:classroom';

/**
 * Runs before the first paint, so that a light page never flashes dark and a classroom never
 * glimpses advertising. `?aula=1` lasts for the visit, and `?aula=0` ends it. A query that
 * was added after a link's fragment is moved to its place, also when it is typed on an open page.
 * `?embed=1` leaves a simulator's run alone on the page. A visit is `fresh` unless it may open
 * part of the way down: a reload, a return or a link with a fragment.
 */
export const firstPaintScript = (alwaysClassroom: boolean) =>
  `{const root=document.documentElement.dataset;
if(!history.state&&!location.hash)root.fresh='';
const mend=()=>{const added=/[?&]((?:aula|embed|fbclid|utm_\\w+)=.*)/.exec(location.hash);
if(added)history.replaceState(null,'',(location.search?location.search+'&':'?')+added[1].replace(/\\?/g,'&')+location.hash.slice(0,added.index));
return added};
mend();addEventListener('popstate',()=>mend()&&location.reload());
let room=new URLSearchParams(location.search).getAll('aula').pop();
try{if(room)sessionStorage.setItem('${CLASSROOM_KEY}',room);else room=sessionStorage.getItem('${CLASSROOM_KEY}')}catch{}
if(${alwaysClassroom}||room==='1')root.classroom='';
if(/[?&]embed=1(&|$)/.test(location.search)&&/\\/simulator(s\\/[\\w-]+)?(\\/(index\\.html)?)?$/.test(location.pathname))root.alone='embedded';
try{if(localStorage.getItem('${THEME_KEY}')==='light')root.theme='light'}catch{}}`;
