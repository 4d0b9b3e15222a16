import { mount } from '../handheld/mount.tsx';

mount({ titles: { en: 'Door', bn: 'প্রবেশদ্বার' }, Screen: () => null });
