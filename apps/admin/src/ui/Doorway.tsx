import { Box, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Brand } from './Brand.tsx';

interface Props {
  title: string;
  description?: string;
  children: ReactNode;
}

/** The frame of the screens that come before the admin proper. */
export function Doorway({ title, description, children }: Props): ReactNode {
  return (
    <Box component="main" mih="100dvh" bg="var(--dawat-page)" px="sm" py="8vh">
      <title>{`${title} · Dawat`}</title>
      <Stack maw={460} mx="auto" align="center">
        <Brand />
        <Paper withBorder p={{ base: 'md', xs: 'xl' }} w="100%">
          <Title order={1}>{title}</Title>
          <Text c="dimmed" size="sm" mb="md">
            {description}
          </Text>
          {children}
        </Paper>
      </Stack>
    </Box>
  );
}
