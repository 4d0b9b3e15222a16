/** What was chosen for deletion: whole households, their places on events' lists, or an event. */
export const DELETION_KINDS = ['households', 'guests', 'event'] as const;
export type DeletionKind = (typeof DELETION_KINDS)[number];

export const DAYS_TO_UNDO = 30;
