import { type ShiftSession, type ShiftSnapshot, timeText } from '@simulacro/engine/shifts';
import type { ShiftCard } from '@simulacro/fixtures/simulation/shifts';
import { BookUser, CalendarDays, Inbox, ScrollText, Siren } from 'lucide-react';
import { memo, type ReactNode, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useMedia } from '../../../ui/environment';
import { Mark } from '../../../ui/Mark';
import { Notice } from '../../../ui/Notice';
import { visuallyHidden } from '../../../ui/primitives.css';
import { Tabs, tabPanelProps } from '../../../ui/Tabs';
import { screen } from '../../../ui/tokens.css';
import { AlertPane } from './AlertPane';
import { Calendar } from './Calendar';
import * as css from './console.css';
import { Directory } from './Directory';
import { Guide } from './Guide';
import { Logs } from './Logs';
import { Queue } from './Queue';
import { StatusBar } from './StatusBar';
import { type Desk, noting, type Pane, useView, type View } from './view';

const PANES = [
  { id: 'queue', name: 'Cola', Icon: Inbox },
  { id: 'alert', name: 'Alerta', Icon: Siren },
  { id: 'logs', name: 'Logs', Icon: ScrollText },
  { id: 'directory', name: 'Directorio', Icon: BookUser },
  { id: 'calendar', name: 'Calendario', Icon: CalendarDays },
] as const;

const TOOLS = PANES.slice(2);
const KEPT_SEARCHES = 20;

/** A pane that shows nothing of the view but its alert and notes is not drawn again for a search. */
const Unsearched = memo(
  ({ children }: { desk: Desk; isWide: boolean; children: ReactNode }) => children,
  ({ desk: a, isWide }, { desk: b, ...now }) =>
    isWide === now.isWide &&
    a.snapshot === b.snapshot &&
    a.ticket === b.ticket &&
    a.view.drafts === b.view.drafts,
);

interface Props {
  card: ShiftCard;
  session: ShiftSession;
  snapshot: ShiftSnapshot;
  isFresh: boolean;
}

export function Console({ card, session, snapshot, isFresh }: Props) {
  const { view, latest, change } = useView(snapshot.work.seed);
  const isWide = useMedia(screen.lg);
  const id = useId();
  const body = useRef<HTMLDivElement>(null);
  const { tickets, calls } = snapshot;
  const ticket = tickets.find((each) => each.id === view.alert) ?? tickets[0];
  if (!ticket) return null;

  function select(pane: Pane, more?: Partial<View>) {
    const tool = TOOLS.some((each) => each.id === pane) ? pane : latest().tool;
    flushSync(() => change({ pane, tool, done: noting(latest(), pane), ...more }));
    // A phone shows one pane in the page's own scroll, which may be far down the last one.
    if (!isWide && (body.current?.getBoundingClientRect().top ?? 0) < 0)
      body.current?.scrollIntoView();
  }

  const desk: Desk = {
    session,
    snapshot,
    view,
    ticket,
    change,
    show(pane, more) {
      select(pane, more);
      const element = document.getElementById(`${id}${pane}`);
      element?.scrollTo(0, 0);
      element?.focus({ preventScroll: true });
    },
    search(search, countedBy = latest().countedBy) {
      const searches = [...latest().searches, search].slice(-KEPT_SEARCHES);
      desk.show('logs', { searches, countedBy, done: noting(latest(), search.text) });
      if (!isWide) body.current?.scrollIntoView();
    },
    next() {
      const waiting = () =>
        session.getSnapshot().tickets.find(({ id, decision }) => !decision && id !== ticket.id);
      if (!waiting()) session.skip();
      desk.show('alert', { alert: waiting()?.id ?? ticket.id, searches: [] });
    },
  };

  const tabs = isWide ? TOOLS : PANES;
  const selected = tabs.findIndex((each) => each.id === (isWide ? view.tool : view.pane));
  const pending = tickets.filter(({ decision }) => !decision).length;
  const contents = {
    queue: (
      <Unsearched {...{ desk, isWide }}>
        <Queue desk={desk} />
      </Unsearched>
    ),
    alert: (
      <Unsearched {...{ desk, isWide }}>
        <AlertPane key={ticket.id} desk={desk} hasPlaybook={card.level < 3} />
      </Unsearched>
    ),
    logs: <Logs desk={desk} />,
    directory: <Directory desk={desk} />,
    calendar: <Calendar desk={desk} />,
  };
  const paneOf = ({ id: pane, name }: (typeof PANES)[number], hidden = false) => (
    <section
      key={pane}
      id={`${id}${pane}`}
      aria-label={name}
      tabIndex={-1}
      hidden={hidden}
      className={css.pane}
    >
      {/* Only the logs have a place to keep. Drawing the rest unseen would slow every search. */}
      {(!hidden || pane === 'logs') && contents[pane]}
    </section>
  );

  return (
    <div className={css.console}>
      <StatusBar desk={desk} isFresh={isFresh} />
      {snapshot.isFull && (
        <Notice tone="warning" role="alert">
          Este turno ha llegado a su límite de pasos. Ya solo puedes terminarlo.
        </Notice>
      )}
      {card.level === 0 && <Guide desk={desk} />}
      <div ref={body} className={css.body}>
        {isWide && PANES.slice(0, 2).map((pane) => paneOf(pane))}
        <div className={css.tools}>
          <div className={css.tabs}>
            {!isWide && (
              <p className={css.context}>
                <span>
                  {timeText(snapshot.now)} · Alerta {ticket.id}: {ticket.title}
                </span>{' '}
                <Mark />
              </p>
            )}
            <Tabs
              id={id}
              label="Paneles del turno"
              selected={selected}
              onSelect={(index) => select(tabs[index]?.id ?? 'logs')}
              tabs={tabs.map(({ id, name, Icon }) => ({
                id,
                label: (
                  <>
                    <Icon /> {name}
                    {id === 'queue' && pending + calls.length > 0 && (
                      <span className={css.tally}>{pending || '!'}</span>
                    )}
                  </>
                ),
              }))}
            />
          </div>
          <div {...tabPanelProps(id, selected)} className={css.tabPanel}>
            {tabs.map((pane, index) => paneOf(pane, index !== selected))}
          </div>
        </div>
      </div>
      <p role="status" className={visuallyHidden}>
        Ha llegado la alerta {tickets.length}: {tickets.at(-1)?.title}.
      </p>
      <p role="status" className={visuallyHidden}>
        {calls.length > 0 && `Queja ${calls.length}: ${calls.at(-1)?.cost}`}
      </p>
    </div>
  );
}
