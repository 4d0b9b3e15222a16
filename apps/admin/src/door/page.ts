import './door.css';
import type { HandheldPage } from '../handheld/Frame.tsx';
import { arrivals } from './arrivals.ts';
import { Door } from './Door.tsx';

export const page: HandheldPage = { titles: { en: 'Door', bn: 'প্রবেশদ্বার' }, Screen: Door };

arrivals.keepSending();
