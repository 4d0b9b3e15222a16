/** Why an answer is refused. Numbers arrive already written in the reader's digits. */
export const answers = {
  chooseAnswer: 'Please choose to accept or to decline.',
  answeredMeanwhile:
    'Since you opened this page, we have had the answer shown above. Yours leaves out someone who is coming. Please check it, and send it again.',
  choosePartySize: (seats: string): string => `Please give a number from 1 to ${seats}.`,
  onlyOneSeat: 'This invitation is for one person.',
  sayWho: 'Please say who is coming.',
  overSeats: (people: string, seats: string): string =>
    `That makes ${people} people, and this invitation is for ${seats}.`,
  overParty: (people: string, size: string): string =>
    `That makes ${people} people, in a party of ${size}.`,
  giveNumber: 'Please give a whole number.',
  namesChanged: 'The names have changed. Please tick them again.',
  answerQuestion: 'Please answer this question.',
  answerForEach: 'Please choose for each person who is coming.',
  overUnnamed: (chosen: string, people: string): string =>
    `These numbers add up to ${chosen}. They should add up to ${people}.`,
  chooseAgain: 'The choices have changed. Please choose again.',
  shorten: (most: string, typed: string): string =>
    `Please use at most ${most} characters; this has ${typed}.`,
};
