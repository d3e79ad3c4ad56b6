import { Button, Center, Code, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Form } from '../parts/form.tsx';
import { Brand } from './brand.tsx';

export function KeyPrompt({ refused, onKey }: { refused: boolean; onKey(key: string): void }): ReactNode {
  const [garbled, setGarbled] = useState(false);
  const submit = ({ key = '' }: Partial<Record<string, string>>): void => {
    // Anything else can't be sent in a header.
    const isKey = /^[\x20-\x7e]+$/.test(key);
    setGarbled(!isKey);
    if (isKey) onKey(key);
  };
  return (
    <Center component="main" mih="100dvh" p="md">
      <Paper w={420} p="xl">
        <Form onValues={submit}>
          <Stack>
            <Brand />
            <Title order={1}>This server needs a key</Title>
            <PasswordInput
              name="key"
              label="Key"
              description="It is kept until you close this tab."
              error={garbled ? 'A key has only ASCII characters.' : refused && 'That key is wrong, or was revoked.'}
              autoComplete="current-password"
              autoFocus
              required
            />
            <Button type="submit">Open</Button>
            <Text size="sm" c="dimmed">
              The operator makes one with <Code>reverie keys create</Code>. On your own machine, open the link that{' '}
              <Code>reverie serve</Code> printed, or paste the file <Code>key</Code> from its home.
            </Text>
          </Stack>
        </Form>
      </Paper>
    </Center>
  );
}
