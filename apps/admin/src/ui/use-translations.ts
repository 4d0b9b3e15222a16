import {
  type EarlierText,
  type EarlierTexts,
  isSameText,
  stillHolds,
  type Translation,
  textAt,
} from '@dawat/domain';
import type { FormErrors, UseFormReturnType } from '@mantine/form';
import { useState } from 'react';

interface Options<Draft> {
  /** With `path` where the form's name for the field is not the API's. */
  translations: (Translation & { path?: string })[];
  earlier: EarlierTexts;
  /** The draft, under the API's names. */
  asNamed?: (draft: Draft) => object;
}

/** `outdated`: only the English was edited. `ahead`: only the Bangla was. */
export type Doubt =
  | { kind: 'outdated' | 'ahead'; english: string; isVouched: boolean; toggle: () => void }
  | { kind: 'missing'; earlier: EarlierText; restore: () => void };

export interface Translations<Draft> {
  doubtAbout: (field: string) => Doubt | undefined;
  /** For the request's `still_right`. */
  stillRight: (draft: Draft) => string[];
  /** What a save would set aside. */
  lapsed: (draft: Draft) => string[];
  /** Guests always get the English, so a doubt about it stops the save. */
  errors: (draft: Draft) => FormErrors;
  /** Puts the cursor in the first field that a save has emptied. */
  askForMissing: (before: object, saved: object) => void;
}

/** These say where a place is, and so stay right with any text that is vouched for. */
const WHEREABOUTS = ['address', 'map_url'];

/** Asks about Bangla, addresses and map links whose English is changing, or has changed. */
export function useTranslations<Draft extends object>(
  form: UseFormReturnType<Draft>,
  { translations, earlier, asNamed = (draft) => draft }: Options<Draft>,
): Translations<Draft> {
  const [vouched, setVouched] = useState<string[]>([]);

  function examine(draft: Draft) {
    const [before, after] = [asNamed(form.getInitialValues()), asNamed(draft)];
    return translations.map(({ field, of, path = field }) => {
      const [old, text] = [textAt(before, field), textAt(after, field)];
      const was = of.map((original) => textAt(before, original));
      const now = of.map((original) => textAt(after, original));
      const isReworded = old !== null && text !== null && !isSameText(old, text);
      const hasSameEnglish = was.every((one, at) => one !== null && isSameText(one, now[at]));
      // A tick holds for exactly the texts that stood beside it.
      const pair = JSON.stringify([field, text, now]);
      return {
        field,
        path,
        pair,
        english: was.filter(Boolean).join(', '),
        cause: of.filter((_, at) => !isSameText(was[at] ?? null, now[at])).join(),
        isEdited: text !== old,
        isVouched: vouched.includes(pair),
        isOutdated: text !== null && text === old && !stillHolds(was, now),
        isAhead: isReworded && hasSameEnglish && !WHEREABOUTS.includes(field),
        setAside: old === null && text === null ? earlier[field]?.at(-1) : undefined,
      };
    });
  }

  function doubtAbout(field: string): Doubt | undefined {
    const all = examine(form.getValues());
    const found = all.find((one) => one.field === field);
    if (!found) return undefined;
    const { path, cause, english, isVouched, isOutdated, isAhead, setAside } = found;
    if (setAside) {
      const restore = (): void => form.setFieldValue(path, setAside.text as never);
      return { kind: 'missing', earlier: setAside, restore };
    }
    if (!isOutdated && !isAhead) return undefined;
    const ticked = all.filter(
      (one) =>
        one === found || (WHEREABOUTS.includes(one.field) && one.isOutdated && one.cause === cause),
    );
    function toggle(): void {
      const pairs = ticked.map(({ pair }) => pair);
      setVouched(
        isVouched ? vouched.filter((one) => !pairs.includes(one)) : [...vouched, ...pairs],
      );
      for (const one of ticked) form.clearFieldError(one.path);
    }
    return { kind: isAhead ? 'ahead' : 'outdated', english, isVouched, toggle };
  }

  return {
    doubtAbout,
    stillRight: (draft) =>
      examine(draft).flatMap(({ field, isEdited, isVouched }) =>
        isEdited || isVouched ? field : [],
      ),
    lapsed: (draft) =>
      examine(draft).flatMap(({ field, path, isOutdated, isVouched }) =>
        isOutdated && !isVouched && field !== 'address' ? path : [],
      ),
    errors: (draft) =>
      Object.fromEntries(
        examine(draft)
          .filter(({ field, isAhead, isOutdated }) => (field === 'address' ? isOutdated : isAhead))
          .filter(({ isVouched }) => !isVouched)
          .map(({ path, isAhead }) => [
            path,
            `Change the ${isAhead ? 'English too' : 'address'}, or tick that it is still right.`,
          ]),
      ),
    askForMissing(before, saved) {
      const emptied = translations.find(
        ({ field }) => textAt(before, field) && !textAt(saved, field),
      );
      if (emptied) form.getInputNode(emptied.field)?.focus();
    },
  };
}
