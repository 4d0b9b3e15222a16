import { mount } from '../handheld/mount.tsx';
import { Join } from './Join.tsx';

// A second link, opened in the same tab, differs only in its fragment.
window.addEventListener('hashchange', () => window.location.reload());

mount({ titles: { en: 'Dawat', bn: 'দাওয়াত' }, Screen: Join, isOpenToAnyone: true });
