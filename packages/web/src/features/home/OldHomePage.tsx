import { home } from 'virtual:home';
import { site } from 'virtual:site';
import { Link } from 'wouter';
import { heading, lead, stack } from '../../ui/primitives.css';
import { HeroActions } from './Hero';
import { HomeSections } from './HomeSections';
import { plainHero } from './hero.css';
import { page } from './sections.css';

/** Of the services, only the cards. */
const order = home.order.filter((id) => !home.services[id] || home.services[id].layout === 'cards');

/** Kept for those who arrive by the site's former name. */
export const OldHomePage = () => (
  <div className={page}>
    <section className={`${plainHero} ${stack[4]}`}>
      <h1 className={heading.display}>{site.formerName}</h1>
      <p className={lead}>
        Pentesting ético en español, 100% educativo. Ahora nos llamamos{' '}
        <Link href="/">{site.name}</Link>.
      </p>
      <HeroActions />
    </section>
    <HomeSections order={order} />
  </div>
);
