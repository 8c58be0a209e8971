import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { notSavedPage } from '../features/offline/NotSaved';
import { unsavedWork } from '../ui/unsaved';
import { pathOf } from '../visit/address';
import type { LoadedPage } from '../visit/page';
import { loadPage } from './routes';

/** The page for the current address. The last one stays on screen until the next has loaded. */
export function usePage(first: LoadedPage): LoadedPage {
  const [location] = useLocation();
  const path = pathOf(location);
  const [page, setPage] = useState(first);

  useEffect(() => {
    if (path === page.path) return;
    let wanted = true;
    loadPage(path).then(
      (loaded) => wanted && setPage(loaded),
      () => {
        if (!wanted) return;
        // A new release has replaced this one's files; the address's own HTML names the new ones.
        if (navigator.onLine && !unsavedWork.exists()) window.location.reload();
        else setPage(notSavedPage(path, navigator.onLine));
      },
    );
    return () => {
      wanted = false;
    };
  }, [path, page.path]);

  return page;
}
