import type { ReactNode } from 'react';
import classes from './Home.module.css';

/** In order on a phone. On a wide screen the second stands beside the others. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.columns}>{children}</div>;
}
