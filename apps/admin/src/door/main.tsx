import { mount } from '../handheld/mount.tsx';
import './door.css';
import { Door } from './Door.tsx';
import { keepSending } from './send-taps.ts';

mount({ titles: { en: 'Door', bn: 'প্রবেশদ্বার' }, Screen: Door });
keepSending();
