/** The form on the public page. */
export const openRsvp = {
  name: 'Your name',
  phone: 'Mobile number',
  party_size: 'How many, counting you?',
  children: 'Of them, children (optional)',
  email: 'E-mail (optional)',
  giveName: 'Please give your name.',
  nameTooLong: (most: string): string => `Please use at most ${most} letters.`,
  nameOnly: 'Please give only a name, with no link or address.',
  givePhone: 'Please give a full phone number. For another country, start with + and its code.',
  giveEmail: 'Please give an address like name@example.com, or leave this empty.',
  emailUsedOften: 'This address has been given too often today. Please leave it empty.',
  roomFor: (people: string): string => `We are sorry: there is room for only ${people}.`,
  full: 'We are sorry: every seat has been taken.',
  tooMany: 'We have had too many answers just now. Please try again later.',
  alreadySaved: 'Thank you. We already have this answer.',
  answeredAs: (name: string): string =>
    `You have already answered here as ${name}. Is this a correction, or another guest?`,
  correct: 'Correct my answer',
  add: 'Add another guest',
  haveOwnLink: 'If you were sent a link of your own, please answer there.',
};
