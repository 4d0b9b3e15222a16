import type { HandheldPage } from '../handheld/Frame.tsx';
import { Join } from './Join.tsx';

export const page: HandheldPage = {
  titles: { en: 'Dawat', bn: 'দাওয়াত' },
  Screen: Join,
  isOpenToAnyone: true,
};

// A second link, opened in the same tab, differs only in its fragment.
window.addEventListener('hashchange', () => window.location.reload());
