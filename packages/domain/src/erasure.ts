/** What the owner types to erase all guest data. */
export const ERASURE_PHRASE = 'erase all guests';
