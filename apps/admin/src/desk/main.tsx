import { mount } from '../handheld/mount.tsx';

mount({ titles: { en: 'Invite desk', bn: 'আমন্ত্রণ ডেস্ক' }, Screen: () => null });
