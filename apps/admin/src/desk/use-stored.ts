import { useState } from 'react';

/** State that outlives the page, which a cheap phone discards while another app is in front. */
export function useStored<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `dawat.desk.${name}`;
  const [value, setValue] = useState<Value>(
    () => JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial,
  );
  function store(next: Value): void {
    localStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  }
  return [value, store];
}
