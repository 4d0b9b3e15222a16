/** The mail that follows a guest's answer. */
export const confirmation = {
  coming: (title: string): string => `We have your answer for ${title}: you are coming.`,
  notComing: (title: string): string => `We have your answer for ${title}: you are not coming.`,
  people: 'People coming',
  change: 'If your plans change, you can change your answer here:',
  see: 'Your invitation and your answer are here:',
};
