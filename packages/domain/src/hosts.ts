/** What the host migration puts where it knows nothing. No invitation goes out under either. */
export const HOST_NAME_PLACEHOLDER = 'Set host name';
export const HOST_PHONE_PLACEHOLDER = '+880000000000';

export function needsHosts(event: { host_name_1: string; host_phone: string }): boolean {
  return event.host_name_1 === HOST_NAME_PLACEHOLDER || event.host_phone === HOST_PHONE_PLACEHOLDER;
}

export interface Hosts {
  names: string[];
  phone: string | null;
}

/** The hosts as a guest may see them: without either placeholder. */
export function knownHosts(event: {
  host_name_1: string;
  host_name_2: string | null;
  host_phone: string;
}): Hosts {
  return {
    names: [event.host_name_1, event.host_name_2].filter(
      (name): name is string => name !== null && name !== HOST_NAME_PLACEHOLDER,
    ),
    phone: event.host_phone === HOST_PHONE_PLACEHOLDER ? null : event.host_phone,
  };
}
