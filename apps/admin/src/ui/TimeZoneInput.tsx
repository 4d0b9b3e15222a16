import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { ReactNode } from 'react';

// Only suggestions: browsers list some zones under old names, such as Asia/Calcutta.
const ZONES = Intl.supportedValuesOf('timeZone');

export function TimeZoneInput(props: AutocompleteProps): ReactNode {
  return <Autocomplete label="Time zone" data={ZONES} limit={8} {...props} />;
}
