import { listPhoneRegions } from '@dawat/domain';

const countries = new Intl.DisplayNames('en', { type: 'region' });

/** Options for a select of countries, by name. */
export const PHONE_REGIONS = listPhoneRegions()
  .map((value) => ({ value, label: countries.of(value) ?? value }))
  .sort((a, b) => a.label.localeCompare(b.label));
