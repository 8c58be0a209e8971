import { type MouseEvent, StrictMode, useEffect } from 'react';
import '../ui/global.css';
import '../ui/forced-colors.css';
import './start-notice.css';
import { useKeptOffline } from '../features/offline/keep';
import { OverlayLoader } from '../features/overlays/OverlayLoader';
import { AttackModeProvider, SecurityAlertProvider } from '../features/overlays/preferences';
import { Hydration, useHydrated } from '../ui/hydration';
import { goTo, useArrival } from '../visit/arrival';
import type { LoadedPage } from '../visit/page';
import { VisitRouter } from '../visit/VisitRouter';
import { useWholeLayout } from '../visit/whole-layout';
import { ClassroomBar } from './ClassroomBar';
import { ErrorBoundary } from './ErrorBoundary';
import { Footer } from './Footer';
import { skipLink } from './frame.css';
import { Navigation } from './Navigation';
import { reportInteractive } from './start-script';
import { usePage } from './usePage';

/** Without following the link, whose fragment would replace a shared run's. */
function skipToContent(event: MouseEvent) {
  event.preventDefault();
  goTo(document.querySelector('main'));
}

/** Apart from the frame, which would otherwise be drawn again when the history entry is known. */
function Arrival({ page }: { page: LoadedPage }) {
  useKeptOffline(page.path);
  useWholeLayout(page.path);
  useArrival(page);
  return null;
}

function Frame({ first }: { first: LoadedPage }) {
  const page = usePage(first);
  const { path, content } = page;
  return (
    <>
      {/* biome-ignore lint/a11y/useValidAnchor: it is a link, and works as one without scripts */}
      <a href="#contenido" className={skipLink} onClick={skipToContent}>
        Saltar al contenido
      </a>
      <ClassroomBar current={path} />
      <Navigation current={path} />
      <main id="contenido" tabIndex={-1}>
        <ErrorBoundary key={path}>{content}</ErrorBoundary>
      </main>
      <Footer />
      <OverlayLoader onHome={path === '/'} />
      <Arrival page={page} />
    </>
  );
}

/** Last, so that every other effect has run, and outside the boundary, whose notice has buttons. */
function Interactive() {
  const hydrated = useHydrated();
  useEffect(() => {
    if (hydrated) reportInteractive();
  }, [hydrated]);
  return null;
}

export function App({ first, ssrPath }: { first: LoadedPage; ssrPath?: string }) {
  return (
    <StrictMode>
      <Hydration>
        <ErrorBoundary>
          <VisitRouter ssrPath={ssrPath}>
            <AttackModeProvider>
              <SecurityAlertProvider>
                <Frame first={first} />
              </SecurityAlertProvider>
            </AttackModeProvider>
          </VisitRouter>
        </ErrorBoundary>
        <Interactive />
      </Hydration>
    </StrictMode>
  );
}
