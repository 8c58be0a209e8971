import { home } from 'virtual:home';
import { site } from 'virtual:site';
import { ShieldCheck } from 'lucide-react';
import { Link } from 'wouter';
import { hasRecord } from '../../record/has-record';
import { button } from '../../ui/controls.css';
import { useHydrated } from '../../ui/hydration';
import { Mark } from '../../ui/Mark';
import { eyebrow, lead } from '../../ui/primitives.css';
import { Resume } from '../progress/entry';
import * as css from './hero.css';

const MOMENTS = [
  {
    title: 'Mira el ataque',
    tone: 'danger',
    lines: ['$ wpscan --url https://tienda.example', '[!] wp-file-manager 6.7: CVE-2020-25213'],
  },
  {
    title: 'Encuentra su rastro',
    tone: 'warning',
    lines: ['203.0.113.179 "GET /?author=1" 301', '203.0.113.179 "POST /wp-content/…" 200'],
  },
  {
    title: 'Detenlo',
    tone: 'accent',
    lines: ['Defensa activada: firewall web', 'ModSecurity: Access denied (403)'],
  },
] as const;

export const HeroActions = () => (
  <div className={css.actions}>
    <Link href="/courses" className={button.secondary}>
      Explorar Cursos
    </Link>
    <Link href="/simulator" className={button.secondary}>
      Probar Simulador
    </Link>
    <Link href="/labs" className={button.secondary}>
      Abrir un Laboratorio
    </Link>
  </div>
);

export function Hero() {
  return (
    <section className={css.hero}>
      <div className={css.pitch}>
        <h1 className={css.title}>
          <span className={css.name}>{site.name}</span> {home.hero.title}
        </h1>
        <p className={lead}>{home.hero.text}</p>
        <Resume isNew={!useHydrated() || !hasRecord()} />
        <HeroActions />
        <p className={css.promise}>
          <ShieldCheck />
          100% educativo y ético. Todo es ficticio: nada se escanea ni se ataca de verdad.
        </p>
      </div>
      <figure className={css.story}>
        <figcaption className={css.storyHead}>
          <span className={eyebrow}>tienda.example</span>
          <Mark />
        </figcaption>
        <ol className={css.moments}>
          {MOMENTS.map(({ title, tone, lines }) => (
            <li key={title} className={css.moment[tone]}>
              <strong className={css.momentTitle}>{title}</strong>
              <code className={css.context}>{lines[0]}</code>
              <code className={css.evidence}>{lines[1]}</code>
            </li>
          ))}
        </ol>
      </figure>
    </section>
  );
}
