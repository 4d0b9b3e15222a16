import type { HandChannel } from '@dawat/domain';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.ts';
import { useWords } from '../handheld/language.tsx';
import { type DeskGuest, ofGuest, type Turn } from './queries.ts';
import { WORDS } from './words.ts';

const WAYS = ['whatsapp', 'sms', 'call', 'share', 'copy', 'card'] as const;
export type Way = (typeof WAYS)[number];

export const CHANNEL_OF: Record<Way, HandChannel> = {
  whatsapp: 'whatsapp',
  sms: 'sms',
  call: 'call',
  share: 'other',
  copy: 'other',
  card: 'card',
};

interface Props {
  guest: DeskGuest;
  text: string;
  rehearsal: Turn['rehearsal'];
  chosen: Way | undefined;
  onChoose(way: Way): void;
}

/** The first tap: hands the message to an app, where a person presses send. */
export function Ways({ guest, text, rehearsal, chosen, onChoose }: Props): ReactNode {
  const { words } = useWords(WORDS);
  const noteShared = useMutation({
    mutationFn: () =>
      unwrap(
        api.PUT('/api/admin/guests/{guest_id}/shared-link', { ...ofGuest(guest), keepalive: true }),
      ),
    retry: 3,
  });
  const hand = useMutation({
    mutationFn: async (way: Way) => {
      if (rehearsal) return;
      if (way === 'share') await navigator.share({ text });
      if (way === 'copy') await navigator.clipboard.writeText(text);
      if (carriesLink(way)) noteShared.mutate();
    },
    onSuccess: (_, way) => onChoose(way),
  });

  function isPossible(way: Way): boolean {
    // Marking a dead link as sent would leave a real guest uninvited.
    if (rehearsal) return rehearsal === 'sample' || !carriesLink(way);
    if (way === 'share') return 'share' in navigator;
    if (way === 'copy') return 'clipboard' in navigator;
    return way === 'card' || way === 'whatsapp' || guest.phone !== null;
  }

  return (
    <>
      {hand.isError && hand.error.name !== 'AbortError' && (
        <p className="notice bad" role="alert">
          {words.notHanded}
        </p>
      )}
      <div className="ways">
        {WAYS.map((way) => {
          const href = !rehearsal && isPossible(way) && addressOf(way, guest.phone, text);
          const shared = { 'aria-current': way === chosen, onClick: () => hand.mutate(way) };
          const target = way === 'whatsapp' ? '_blank' : undefined;
          return href ? (
            <a
              key={way}
              className="button"
              href={href}
              target={target}
              rel="noreferrer"
              {...shared}
            >
              {words.ways[way]}
            </a>
          ) : (
            <button key={way} type="button" disabled={!isPossible(way)} {...shared}>
              {way === 'copy' && chosen === way ? words.copied : words.ways[way]}
            </button>
          );
        })}
      </div>
    </>
  );
}

function carriesLink(way: Way): boolean {
  return way !== 'call' && way !== 'card';
}

function addressOf(way: Way, phone: string | null, text: string): string | undefined {
  const encoded = encodeURIComponent(text);
  // Without a number, WhatsApp asks which chat.
  if (way === 'whatsapp') return `https://wa.me/${phone?.slice(1) ?? ''}?text=${encoded}`;
  // Android reads `?body`, and iOS `&body`.
  if (way === 'sms') return `sms:${phone}?&body=${encoded}`;
  return way === 'call' ? `tel:${phone}` : undefined;
}
