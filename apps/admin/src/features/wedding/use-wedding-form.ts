import {
  BLANK_WEDDING,
  checkWedding,
  WEDDING_TRANSLATIONS,
  type WeddingFields,
} from '@dawat/domain';
import { type UseFormReturnType, useForm } from '@mantine/form';
import { api, unwrap } from '../../api/client.ts';
import type { Wedding } from '../../api/wedding.ts';
import { type Draft, keysOf, pick, toDraft, toGreetingsDraft } from '../../ui/drafts.ts';
import { useEdit } from '../../ui/use-edit.ts';
import { type Saving, toFormErrors } from '../../ui/use-save.ts';
import type { Translations } from '../../ui/use-translations.ts';
import { useTranslations } from '../../ui/use-translations.ts';

type WeddingDraft = Draft<WeddingFields>;
export type WeddingForm = UseFormReturnType<WeddingDraft>;

const FIELDS = keysOf(BLANK_WEDDING);

/** `wedding` is `null` at the set-up. `afterSaving` is part of the save, and may fail it. */
export function useWeddingForm(
  wedding: Wedding | null,
  afterSaving: () => unknown,
): { form: WeddingForm; saving: Saving; translations: Translations<WeddingDraft> } {
  const stored = pick(wedding ?? BLANK_WEDDING, FIELDS);
  const form: WeddingForm = useForm<WeddingDraft>({
    initialValues: toWeddingDraft(stored),
    validate: (values) => ({
      ...translations.errors(values),
      ...toFormErrors(checkWedding(values).errors),
    }),
  });
  const translations = useTranslations(form, {
    translations: WEDDING_TRANSLATIONS,
    earlier: wedding?.earlier_texts ?? {},
  });
  const saving = useEdit(form, {
    stored,
    toDraft: toWeddingDraft,
    ties: [...WEDDING_TRANSLATIONS, ['quiet_hours_start', 'quiet_hours_end']],
    async save({ draft, seen }): Promise<void> {
      const body = { ...draft, seen, still_right: translations.stillRight(draft) };
      const saved = await unwrap(api.PUT('/api/admin/wedding', { body }));
      saving.restart(pick(saved, FIELDS));
      translations.askForMissing(draft, saved);
      await afterSaving();
    },
    stales: ['wedding', 'events'],
  });
  return { form, saving, translations };
}

function toWeddingDraft(wedding: WeddingFields): WeddingDraft {
  return {
    ...toDraft(wedding, FIELDS),
    invitation_messages: toGreetingsDraft(wedding.invitation_messages),
  };
}
