/** Each mail that follows the invitation: its subject's label, its news, and what leads to the link. */
export const templates = {
  nudge: {
    label: 'Will you join us?',
    news: 'We have not had your answer yet, and would love to know if you can be with us.',
    lead: 'It takes only a moment to tell us:',
  },
  lateFollowUp: {
    label: 'Will you join us?',
    news: 'We have not had your answer yet. Please reply to this message and tell us if you can be with us.',
    lead: 'Your invitation is here:',
  },
  reminder: {
    label: 'Reminder:',
    news: 'The day is drawing near, and we look forward to seeing you.',
    lead: 'Your invitation has directions, and lets you tell us if your plans have changed:',
  },
  change: {
    label: 'Change of details:',
    news: 'Our arrangements have changed, and we are sorry for any trouble. These are the new details.',
    lead: 'Your invitation is up to date, and lets you tell us if this changes your plans:',
  },
  calledOff: {
    label: 'Called off:',
    news: 'We are very sorry to tell you that this event has been called off, and will not take place as planned.',
    lead: 'Any further news will be on your invitation:',
  },
  thanks: {
    label: 'Thank you:',
    news: 'Thank you for your love and good wishes. Please keep the couple in your prayers.',
    lead: 'Your invitation is here to keep:',
  },
};
