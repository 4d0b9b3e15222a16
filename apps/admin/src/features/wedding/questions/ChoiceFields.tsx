import { LIMITS } from '@dawat/domain';
import { ActionIcon, Button, Fieldset, Group, Stack, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Translated } from '../../../ui/Translated.tsx';
import { MoveButtons } from './MoveButtons.tsx';
import { blankChoice, type QuestionDraft } from './question-draft.ts';

export function ChoiceFields({ form }: { form: UseFormReturnType<QuestionDraft> }): ReactNode {
  const { choices } = form.getValues();
  return (
    <Fieldset legend="Choices">
      <Stack gap="sm">
        {choices.map(({ key }, index) => (
          <Group key={key} gap="xs" align="flex-start">
            <TextInput
              flex="1 1 150px"
              aria-label={`Choice ${index + 1}`}
              placeholder="English"
              {...form.getInputProps(`choices.${index}.label_en`)}
            />
            <Translated flex="1 1 150px" field={`choices.${key}.label_bn`}>
              <TextInput
                aria-label={`Choice ${index + 1} in Bangla`}
                placeholder="Bangla (optional)"
                {...form.getInputProps(`choices.${index}.label_bn`)}
              />
            </Translated>
            <Group gap={4} mt={4}>
              <MoveButtons
                name={`choice ${index + 1}`}
                index={index}
                count={choices.length}
                onMove={(to) => form.reorderListItem('choices', { from: index, to })}
              />
              <ActionIcon
                variant="default"
                aria-label={`Remove choice ${index + 1}`}
                disabled={choices.length <= 2}
                onClick={() => form.removeListItem('choices', index)}
              >
                <IconX size={16} aria-hidden />
              </ActionIcon>
            </Group>
          </Group>
        ))}
        <Button
          size="xs"
          variant="default"
          w="fit-content"
          disabled={choices.length >= LIMITS.choicesPerQuestion}
          onClick={() => form.insertListItem('choices', blankChoice())}
        >
          Add a choice
        </Button>
      </Stack>
    </Fieldset>
  );
}
