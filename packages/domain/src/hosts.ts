/** What the host migration puts where it knows nothing. No invitation goes out under either. */
export const HOST_NAME_PLACEHOLDER = 'Set host name';
export const HOST_PHONE_PLACEHOLDER = '+880000000000';

export function needsHosts(event: { host_name_1: string; host_phone: string }): boolean {
  return event.host_name_1 === HOST_NAME_PLACEHOLDER || event.host_phone === HOST_PHONE_PLACEHOLDER;
}
