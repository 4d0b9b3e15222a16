import type { ReactNode } from 'react';
import type { Household, ListedGuest } from '../../../api/households.ts';
import { SourceMark } from '../../../ui/GuestStatus.tsx';
import { SIDE_LABELS } from '../../../ui/labels.ts';
import { SideMark } from '../../../ui/SideMark.tsx';
import classes from './GuestTable.module.css';

interface Props {
  of: Household | ListedGuest;
  /** Said after what they are known as. */
  more?: (string | null)[];
  onOpen: () => void;
}

export function NameCell({ of, more = [], onOpen }: Props): ReactNode {
  const { id, name, side, known_as, tags } = of;
  // An import keeps the cell that gave the side as a tag.
  const others = tags.filter((tag) => !side || tag.replace("'", '’') !== SIDE_LABELS[side]);
  return (
    <td>
      <button type="button" id={`name-${id}`} className={classes.name} onClick={onOpen}>
        {name}
      </button>{' '}
      <SourceMark guest={of} />
      <div className={classes.quiet}>
        {side && <SideMark side={side} />}
        {[side && SIDE_LABELS[side], known_as, ...others, ...more].filter(Boolean).join(' · ')}
      </div>
    </td>
  );
}
