import { valueAt, withValue } from '@dawat/domain';
import type { UseFormReturnType } from '@mantine/form';
import { useRef, useState } from 'react';
import { hasCode } from '../api/client.ts';
import { refresh } from '../api/query-client.ts';
import { isAlike } from './drafts.ts';
import { type FieldWords, wordsOfInput } from './field-words.ts';
import { type Merged, mergeEdits, type Tie } from './merge.ts';
import { type Clash, type Saving, useSave } from './use-save.ts';

export interface Edit<Stored, Draft> {
  /** The record that the form rests on. The request sends it as `seen`. */
  seen: Stored;
  /** `seen` as a draft. */
  base: Draft;
  draft: Draft;
}

interface Options<Stored, Draft, Result> {
  /** The fields that the form edits, as the API gave them. Only the first value counts. */
  stored: Stored;
  toDraft: (stored: Stored) => Draft;
  ties?: Tie[];
  /** Texts that the draft still shows, and that saving it would empty. */
  lapsed?: (draft: Draft) => string[];
  /** For fields whose input does not tell how to name them and show their values. */
  words?: Record<string, FieldWords<never>>;
  save: (edit: Edit<Stored, Draft>) => Promise<Result>;
  stales: string[];
  onSaved?: (result: Result) => void;
}

export interface Editing<Stored> extends Saving {
  /** For a form that stays open once it is saved. */
  restart: (stored: Stored) => void;
}

const MOST_TRIES = 4;

/** Ends a save that waits for the user to settle a clash. */
const UNDECIDED = new Error('Choose which version to keep.');

/**
 * `useSave` for a record that someone else may be changing. Their changes are taken into the form
 * and the save is tried again, unless both changed the same thing: then the user chooses.
 */
export function useEdit<Stored extends object, Draft extends object, Result>(
  form: UseFormReturnType<Draft>,
  { stored, toDraft, ties, lapsed, words, save, stales, onSaved }: Options<Stored, Draft, Result>,
): Editing<Stored> {
  const basis = useRef({ seen: stored, base: toDraft(stored) });
  const sent = useRef(form.getValues());
  /** Drafts whose reply was lost, and which may have been saved. */
  const unanswered = useRef<Draft[]>([]);
  const [rivals, setRivals] = useState<(FieldWords & { path: string; value: unknown })[]>([]);

  /** Rests the form on a newer record, keeping what was typed since `base`. */
  function rebase(seen: Stored, base: Draft): typeof rivals {
    const newer = toDraft(seen);
    const mergeWith = (mine: Draft): Merged<Draft> =>
      mergeEdits({ base, mine, theirs: newer }, ties);
    const typed = form.getValues();
    const { clashes } = mergeWith(typed);
    // Put back over the newer record, a lapsed text would pass for one that was just typed.
    const emptied = lapsed?.(typed).filter((path) => clashes.includes(path)) ?? [];
    const merged = mergeWith(emptied.reduce((draft, path) => withValue(draft, path, ''), typed));
    basis.current = { seen, base: newer };
    unanswered.current = [];
    form.setInitialValues(newer);
    form.setValues(merged.mine);
    form.resetDirty(newer);
    return merged.clashes.map((path) => ({
      ...((words?.[path] as FieldWords | undefined) ?? wordsOfInput(form.getInputNode(path))),
      path,
      value: valueAt(merged.theirs, path),
    }));
  }

  /** The user's own save is nobody else's change, even if its reply never came. */
  function lastKnownOf(current: Stored): Draft {
    const { base } = basis.current;
    const theirs = toDraft(current);
    const wasSaved = (mine: Draft): boolean =>
      isAlike(mergeEdits({ base, mine, theirs }).mine, theirs);
    return unanswered.current.findLast(wasSaved) ?? base;
  }

  async function saveMerging(tries = 1): Promise<Result> {
    const draft = form.getValues();
    sent.current = draft;
    try {
      return await save({ ...basis.current, draft });
    } catch (error) {
      if (hasCode(error, 'unreachable')) unanswered.current.push(draft);
      if (!hasCode(error, 'changed_meanwhile') || tries === MOST_TRIES) throw error;
      const current = { ...basis.current.seen, ...error.problem.current };
      const clashes = rebase(current, lastKnownOf(current));
      setRivals(clashes);
      if (clashes.length > 0) throw UNDECIDED;
      return saveMerging(tries + 1);
    }
  }

  const saving = useSave(form, { save: () => saveMerging(), stales, onSaved });
  const clash: Clash = {
    fields: rivals.map(({ path, label, show, value }) => ({
      path,
      label,
      mine: show(valueAt(form.getValues(), path)),
      theirs: show(value),
    })),
    saveMine() {
      setRivals([]);
      saving.submit();
    },
    keepTheirs() {
      setRivals([]);
      for (const { path, value } of rivals) form.setFieldValue(path, value as never);
      void refresh(stales);
    },
  };
  return {
    ...saving,
    error: saving.error === UNDECIDED ? null : saving.error,
    // A second click on Save must not settle a clash that nobody has read.
    ...(rivals.length > 0 && { clash, submit: (event) => event?.preventDefault() }),
    restart: (saved) => void rebase(saved, sent.current),
  };
}
