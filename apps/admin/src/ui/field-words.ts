/** How a field is named, and its values shown, away from its input. */
export interface FieldWords<Value = unknown> {
  label: string;
  show: (value: Value) => string;
}

/** Reads them from the input, so that they are the words which the user has before them. */
export function wordsOfInput(input: HTMLElement | null): FieldWords {
  const { labels, type } = (input ?? {}) as Partial<HTMLInputElement>;
  const options = input instanceof HTMLSelectElement ? [...input.options] : [];
  return {
    label: labels?.[0]?.textContent?.replace(/\s*\*$/, '') ?? '',
    show(value) {
      if (typeof value === 'boolean') return value ? 'Yes' : 'No';
      const text = [value ?? ''].flat().join(', ');
      if (text && (type === 'date' || type === 'datetime-local')) return spellMoment(text);
      return options.find((option) => option.value === text)?.text ?? text;
    },
  };
}

function spellMoment(wallTime: string): string {
  const hasTime = wallTime.includes('T');
  return new Date(hasTime ? `${wallTime}Z` : wallTime).toLocaleString('en-GB', {
    timeZone: 'UTC',
    dateStyle: 'medium',
    timeStyle: hasTime ? 'short' : undefined,
  });
}
