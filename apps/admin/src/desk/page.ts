import './desk.css';
import type { HandheldPage } from '../handheld/Frame.tsx';
import { Desk } from './Desk.tsx';
import { deskTaps } from './desk-taps.ts';

export const page: HandheldPage = {
  titles: { en: 'Invite desk', bn: 'আমন্ত্রণ ডেস্ক' },
  Screen: Desk,
};

deskTaps.keepSending();
