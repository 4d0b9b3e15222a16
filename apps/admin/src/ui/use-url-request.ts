import { useEffect } from 'react';
import { useUrlState } from './use-url-state.ts';

/** Does once what a link asks for with this parameter, which then leaves the address. */
export function useUrlRequest(name: string, act: (value: string) => void): void {
  const { values, set } = useUrlState([name]);
  const value = values[name];
  useEffect(() => {
    if (!value) return;
    act(value);
    set({ [name]: null });
  }, [value]);
}
