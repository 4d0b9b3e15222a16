import { countUnnamed, type Question } from '@dawat/domain';
import { Fieldset, Input, NativeSelect, SimpleGrid, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { CountInput } from '../../ui/CountInput.tsx';
import { countOf } from '../../ui/format.ts';
import type { FieldsProps } from './PartyFields.tsx';

export function QuestionFields(props: FieldsProps): ReactNode {
  const { form, asked } = props;
  return asked.questions.map((question) => {
    const { id, kind, label_en, is_per_person } = question;
    if (is_per_person) return <ForEachPerson key={id} {...props} question={question} />;
    const field = form.getInputProps(`events.${asked.guest.event_id}.answers.${id}`);
    if (kind === 'text') return <Textarea key={id} label={label_en} autosize {...field} />;
    return <NativeSelect key={id} label={label_en} data={optionsOf(question)} {...field} />;
  });
}

function ForEachPerson({
  form,
  asked: { guest, members },
  draft,
  question,
}: FieldsProps & { question: Question }): ReactNode {
  if (!draft.party_size) return null;
  const path = `events.${guest.event_id}.person_answers.${question.id}`;
  const ticked = members.filter(({ id }) => draft.member_ids.includes(id));
  const unnamed = countUnnamed(draft);
  return (
    <Fieldset legend={question.label_en} data-path={path} p="xs" miw={0}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        {ticked.map(({ id, name }) => (
          <NativeSelect
            key={id}
            size="xs"
            label={name}
            data={optionsOf(question)}
            {...form.getInputProps(`${path}.members.${id}`)}
          />
        ))}
      </SimpleGrid>
      {unnamed > 0 && (
        <>
          <Text size="xs" c="dimmed" mt={ticked.length > 0 ? 'xs' : 0}>
            How many of each, for {countOf(unnamed, ticked.length > 0 ? 'other' : 'guest')}:
          </Text>
          <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="xs">
            {question.choices.map(({ id, label_en }) => (
              <CountInput
                key={id}
                size="xs"
                label={label_en}
                placeholder="0"
                {...form.getInputProps(`${path}.unnamed.${id}`)}
              />
            ))}
          </SimpleGrid>
        </>
      )}
      {form.errors[path] && (
        <Input.Error mt={4} role="alert">
          {form.errors[path]}
        </Input.Error>
      )}
    </Fieldset>
  );
}

function optionsOf({ choices }: Question): { value: string; label: string }[] {
  const options = choices.map(({ id, label_en }) => ({ value: id, label: label_en }));
  return [{ value: '', label: 'Not asked' }, ...options];
}
