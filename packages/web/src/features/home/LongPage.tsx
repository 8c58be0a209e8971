import { type ReactNode, useEffect, useRef } from 'react';
import * as css from './sections.css';

/**
 * A new visit paints the page without laying out the sections that are out of view. This
 * lays them out afterwards, one a frame, so that scrolling and Back meet their true heights.
 */
export function LongPage({ children }: { children: ReactNode }) {
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = document.documentElement.dataset;
    const waiting = 'fresh' in root ? [...(page.current?.children ?? [])] : [];
    let frame = requestAnimationFrame(function next() {
      waiting.shift()?.setAttribute('data-laid-out', '');
      if (waiting.length) frame = requestAnimationFrame(next);
    });
    return () => {
      cancelAnimationFrame(frame);
      delete root.fresh;
    };
  }, []);
  return (
    <div ref={page} className={css.page}>
      {children}
    </div>
  );
}
