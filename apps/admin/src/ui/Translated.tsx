import { Box, type BoxProps, Button, Checkbox, Stack, Text } from '@mantine/core';
import { createContext, type ReactNode, use } from 'react';
import type { Doubt } from './use-translations.ts';

/** Given by the editor of a saved record. A new record has nothing to doubt. */
export const Doubts = createContext<(field: string) => Doubt | undefined>(() => undefined);

interface Props extends BoxProps {
  field: string;
  children: ReactNode;
}

const MOST_QUOTED = 60;

/** Wraps the input of a Bangla text, an address or a map link, and asks beneath it for what is in doubt. */
export function Translated({ field, children, ...box }: Props): ReactNode {
  const doubt = use(Doubts)(field);
  return (
    <Box {...box}>
      {children}
      {doubt && (
        <Stack role="note" gap={6} mt={6} p="xs" bg="yellow.1" bdrs="sm" align="flex-start">
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            {explain(doubt, field)}
          </Text>
          {doubt.kind === 'missing' ? (
            <Button size="compact-sm" variant="default" onClick={doubt.restore}>
              Use the old one again
            </Button>
          ) : (
            <Checkbox
              label={doubt.kind === 'ahead' ? 'The English is still right' : 'It is still right'}
              checked={doubt.isVouched}
              onChange={doubt.toggle}
            />
          )}
        </Stack>
      )}
    </Box>
  );
}

function explain(doubt: Doubt, field: string): string {
  const isMap = field === 'map_url';
  if (doubt.kind === 'missing') {
    if (isMap) {
      const place = doubt.earlier.written_for.filter(Boolean).join(', ');
      return `Paste a link to the new place. Until then, directions search for it by name. The old one was for ${place ? quote(place) : 'an earlier place'}.`;
    }
    const meanwhile = field.startsWith('invitation_messages')
      ? 'the usual greeting'
      : 'the English';
    return `The English has changed, so please write this again. Until then, Bangla readers get ${meanwhile}. It used to say ${quote(doubt.earlier.text)}.`;
  }
  const english = quote(doubt.english);
  if (doubt.kind === 'ahead')
    return `The English still says ${english}. Does it need changing too?`;
  if (field === 'address') return `Is the address still right? It was for ${english}.`;
  return isMap
    ? `This link was for ${english}. Paste the new one, or it will be hidden from guests.`
    : `This was written for ${english}. Change it too, or it will be hidden from guests.`;
}

function quote(text: string): string {
  return `“${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}”`;
}
