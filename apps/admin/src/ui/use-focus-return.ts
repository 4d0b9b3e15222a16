import { useEffect, useState } from 'react';

/** A modal that is unmounted while open does not give the focus back by itself. */
export function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
}
