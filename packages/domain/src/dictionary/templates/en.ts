/**
 * Each message that follows the invitation: its subject's label, its news, and what leads to the link.
 * One event or several are listed after the news, so it names none and does not count them.
 */
export const templates = {
  nudge: {
    label: 'Will you join us?',
    news: (couple: string): string =>
      `We would love to have you with us at the wedding celebrations of ${couple}. We have not had your answer yet for the following.`,
    lead: 'It takes only a moment to tell us:',
  },
  lateFollowUp: {
    label: 'Will you join us?',
    news: (couple: string): string =>
      `We would love to have you with us at the wedding celebrations of ${couple}. We have not had your answer yet for the following. Please reply to this message and tell us if you can come.`,
    lead: 'Your invitation is here:',
  },
  // A reminder can be sent to any selection, so it does not assume that its reader is coming.
  reminder: {
    label: 'Reminder:',
    news: (couple: string): string =>
      `The happy day is drawing near when we gather to celebrate with ${couple}. Here are the details, to keep at hand.`,
    lead: 'Your invitation has directions, and lets you tell us if your plans have changed:',
  },
  change: {
    label: 'Change of details:',
    news: (couple: string): string =>
      `Our arrangements have changed for the wedding celebrations of ${couple}, and we are sorry for any trouble. These are the new details.`,
    lead: 'Your invitation is up to date, and lets you tell us if this changes your plans:',
  },
  calledOff: {
    label: 'Called off:',
    news: (couple: string): string =>
      `We are writing about the wedding celebrations of ${couple}. We are very sorry to tell you that we have called off the following.`,
    lead: 'Any further news will be on your invitation:',
  },
  backOn: {
    label: 'Going ahead:',
    news: (couple: string): string =>
      `We have good news about the wedding celebrations of ${couple}. The following had been called off, but will take place after all.`,
    lead: 'Your invitation is up to date. Please check there that your answer is still right:',
  },
  // For readers of whom only some heard of the call-off.
  backOnForSome: {
    label: 'Latest details:',
    news: (couple: string): string =>
      `Our arrangements have changed for the wedding celebrations of ${couple}. The following event is going ahead, even if you heard otherwise. Please check its time and place.`,
    lead: 'Your invitation is up to date. Please check there that your answer is still right:',
  },
  thanks: {
    label: 'Thank you:',
    news: (couple: string): string =>
      `Thank you for your love and good wishes for ${couple}. Please keep the couple in your prayers.`,
    lead: 'Your invitation is here to keep:',
  },
};
