/** The guest pages. Numbers, dates and times arrive already written in the reader's digits. */
export const pages = {
  languageName: 'English',
  invitation: {
    addressedTo: 'An invitation for',
    previewGuest: 'Your Guest and Family',
    coupleJoiner: '&',
    when: 'When',
    where: 'Where',
    until: (end: string): string => `until ${end}`,
    directions: 'Get directions',
    dressCode: 'Dress code',
    information: 'Good to know',
    calledOff: 'We are sorry: this event has been called off.',
  },
  rsvp: {
    question: 'Will you join us?',
    yourAnswer: 'Your answer',
    answerBy: (deadline: string): string => `Kindly answer by ${deadline}.`,
    howMany: 'How many of you are coming?',
    seats: (seats: string): string => `We have kept ${seats} seats for you.`,
    accept: 'Accept with joy',
    decline: 'Decline with regret',
    coming: 'You are coming',
    comingWith: (people: string): string => `You are coming, ${people} people`,
    comingAlone: 'You are coming, 1 person',
    notComing: 'You are not coming',
    thanksForComing: 'Thank you. We look forward to seeing you.',
    thanksForTelling: 'Thank you for telling us. You will be missed.',
    change: 'Change your answer',
    closed: 'Answers have closed.',
    notSaved: 'This answer could not be saved.',
    call: 'If you need anything, please call',
    useOwnLink: 'To answer, please open the link in your own invitation.',
    chooseAnswer: 'Please choose to accept or to decline.',
    choosePartySize: (seats: string): string => `Please give a number from 1 to ${seats}.`,
    onlyOneSeat: 'This invitation is for one person.',
  },
  cancellation: {
    link: 'Can no longer come?',
    asking: {
      heading: 'Can you no longer come?',
      text: 'Tell us here, and we will not keep your seats.',
    },
    cancelled: {
      heading: 'Thank you for telling us',
      text: 'You are no longer expected, and you will be missed.',
    },
    not_coming: {
      heading: 'There is nothing to cancel',
      text: 'You have not accepted this invitation.',
    },
    too_late: { heading: 'The event has begun', text: 'It is too late to cancel here.' },
    called_off: {
      heading: 'This event has been called off',
      text: 'We are sorry. You need do nothing.',
    },
    confirm: 'I cannot come',
    back: 'Back to your invitation',
  },
  unsubscribe: {
    subscribed: {
      heading: 'Stop e-mails about this event?',
      text: 'Your invitation and your answer stay as they are.',
    },
    unsubscribed: {
      heading: 'E-mails are stopped',
      text: 'We will send you no more e-mail about this event. Your invitation still works.',
    },
    resubscribed: {
      heading: 'Welcome back',
      text: 'We may e-mail you about this event again.',
    },
    stop: 'Stop e-mails',
    undo: 'Send me e-mails again',
  },
  trouble: {
    not_found: {
      heading: 'We could not find this invitation',
      text: 'Please check that the whole link was copied, or ask the family to send it again.',
    },
    bad_request: {
      heading: 'We could not read that',
      text: 'Nothing was changed. Please open your link again.',
    },
    failed: {
      heading: 'Something went wrong on our side',
      text: 'Please open your link again in a few minutes.',
    },
  },
};
