import { checkWedding, WEDDING_DEFAULTS, type WeddingFields } from '@dawat/domain';
import { type UseFormReturnType, useForm } from '@mantine/form';
import { type Draft, keysOf, toDraft, toGreetingsDraft } from '../../ui/drafts.ts';
import { toFormErrors } from '../../ui/use-save.ts';

type WeddingDraft = Draft<WeddingFields>;
export type WeddingForm = UseFormReturnType<WeddingDraft>;

const BLANK: WeddingFields = { bride_name: '', groom_name: '', ...WEDDING_DEFAULTS };

export function toWeddingDraft(wedding: WeddingFields): WeddingDraft {
  return {
    ...toDraft(wedding, keysOf(BLANK)),
    invitation_messages: toGreetingsDraft(wedding.invitation_messages),
  };
}

export function useWeddingForm(wedding = BLANK): WeddingForm {
  return useForm<WeddingDraft>({
    initialValues: toWeddingDraft(wedding),
    validate: (values) => toFormErrors(checkWedding(values).errors),
  });
}
