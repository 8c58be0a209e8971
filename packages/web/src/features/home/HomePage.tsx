import { home } from 'virtual:home';
import { Hero } from './Hero';
import { HomeSections } from './HomeSections';
import { page } from './sections.css';

export const HomePage = () => (
  <div className={page}>
    <Hero />
    <HomeSections order={home.order} />
  </div>
);
