import type { FieldError } from '@dawat/domain';
import type { FormErrors, UseFormReturnType } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { SyntheticEvent } from 'react';
import { ApiError } from '../api/client.ts';
import { refresh } from '../api/query-client.ts';

export interface Clash {
  fields: { path: string; label: string; mine: string; theirs: string }[];
  saveMine: () => void;
  keepTheirs: () => void;
}

interface Options<Values, Result> {
  save: (values: Values) => Promise<Result>;
  /** The first words of the query keys that the change makes stale. */
  stales?: string[];
  onSaved?: (result: Result) => void;
}

export interface Saving {
  submit: (event?: SyntheticEvent<HTMLFormElement>) => void;
  isPending: boolean;
  /** What went wrong, unless it is all shown beside fields. */
  error: Error | null;
  /** What the user and someone else both changed. Nothing is saved until it is settled. */
  clash?: Clash;
}

/** Submits a form, and puts the server's objections beside the fields that they name. */
export function useSave<Values extends object, Result>(
  form: UseFormReturnType<Values>,
  { save, stales = [], onSaved }: Options<Values, Result>,
): Saving {
  const { mutate, isPending, error } = useMutation({
    mutationFn: save,
    async onSuccess(result) {
      await refresh(stales);
      onSaved?.(result);
    },
    onError(failure) {
      const errors = toFormErrors(fieldErrorsOf(failure));
      form.setErrors(errors);
      focusFirst(errors);
    },
  });

  function focusFirst(errors: FormErrors): void {
    const [field] = Object.keys(errors);
    if (field) form.getInputNode(field)?.focus();
  }

  const named = fieldErrorsOf(error);
  const isBesideFields = named.length > 0 && named.every(({ field }) => form.getInputNode(field));
  return {
    submit: form.onSubmit((values) => (isPending ? undefined : mutate(values)), focusFirst),
    isPending,
    error: isBesideFields ? null : error,
  };
}

export function toFormErrors(errors: FieldError[]): FormErrors {
  return Object.fromEntries(errors.map(({ field, message }) => [field, message]));
}

function fieldErrorsOf(error: Error | null): FieldError[] {
  return (error instanceof ApiError && error.problem.errors) || [];
}
