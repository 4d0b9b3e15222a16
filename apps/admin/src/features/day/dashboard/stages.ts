/** The steps of the funnel, each with the filters that list its guests. */
export const STAGES = [
  { name: 'listed', label: 'Listed', filters: {} },
  { name: 'invited', label: 'Invited', filters: { delivery: 'invited' } },
  { name: 'opened', label: 'Opened', filters: { delivery: 'opened' } },
  { name: 'answered', label: 'Answered', filters: { has_answered: true } },
] as const;
