import { mount } from '../handheld/mount.tsx';
import { Desk } from './Desk.tsx';
import './desk.css';

mount({ titles: { en: 'Invite desk', bn: 'আমন্ত্রণ ডেস্ক' }, Screen: Desk });
