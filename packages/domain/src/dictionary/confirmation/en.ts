/** The mail that follows a guest's answer. Each of its headings is followed by one event or several. */
export const confirmation = {
  labels: { coming: 'You are coming:', notComing: 'You are not coming:', mixed: 'Your answer:' },
  news: (couple: string): string =>
    `Thank you. We have your answer for the wedding celebrations of ${couple}.`,
  coming: 'You are coming to the following, and we look forward to seeing you.',
  notComing: 'You are not coming to the following. You will be missed.',
  unsure: 'You are not sure yet about the following. Please tell us when you know.',
  unanswered: 'We have not had your answer yet for the following.',
  finish: 'You can give the rest of your answer here:',
  change: 'If your plans change, you can change your answer here:',
  see: 'Your invitation and your answer are here:',
};
