import { home } from 'virtual:home';
import { Hero } from './Hero';
import { HomeSections } from './HomeSections';
import { LongPage } from './LongPage';

export const HomePage = () => (
  <LongPage>
    <Hero />
    <HomeSections order={home.order} />
  </LongPage>
);
