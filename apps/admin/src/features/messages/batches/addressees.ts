import type { Pane, Template } from '@dawat/domain';

/** Whom a composer writes to, and from which template. */
export interface Addressees {
  eventId: string;
  guestIds: string[];
  kind: Template;
  /** For the dialog's title: the event, or the guest of a single send. */
  name: string;
  /** The guest of a single send. */
  single?: Pane & { id: string; email: string | null };
}
