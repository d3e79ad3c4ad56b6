import { Badge, Checkbox, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAddress } from '../api/address.ts';
import { useRead, useWrite } from '../api/hooks.ts';
import { ArchiveDocument, NotesDocument, PinDocument } from '../generated.ts';
import { Failure, Loaded, Nothing } from '../parts/loaded.tsx';
import { StoredText } from '../parts/memory.tsx';
import { Pager, useOffset } from '../parts/pager.tsx';
import { dateOf } from '../parts/words.ts';
import { WriteButton } from './write-button.tsx';

const PAGE = 20;

export function Notes(): ReactNode {
  const { params, set, to } = useAddress();
  const navigate = useNavigate();
  const offset = useOffset();
  const inArchive = Boolean(params.archived);
  const read = useRead(NotesDocument, { states: [inArchive ? 'ARCHIVED' : 'ACTIVE'], limit: PAGE, offset });
  const [pin, archive] = [useWrite(PinDocument), useWrite(ArchiveDocument)];
  return (
    <Stack gap="sm">
      <Checkbox
        label="Show the archive"
        checked={inArchive}
        onChange={() => set({ archived: inArchive ? null : 1, offset: null })}
      />
      <Failure error={pin.error ?? archive.error} />
      <Loaded read={read}>
        {({ notes }) => (
          <Stack gap="sm">
            {notes.length === 0 && <Nothing>There are no notes here.</Nothing>}
            {notes.map(({ id, text, pinned, author, occurredAt, laterNote }) => (
              <Paper key={id} component="article">
                <StoredText>{text}</StoredText>
                <Group gap="xs" mt={6}>
                  {pinned && <Badge size="sm">pinned</Badge>}
                  {laterNote && <Badge size="sm">outdated by a later note</Badge>}
                  <Text size="xs" c="dimmed" flex={1} className="stored">
                    {dateOf(occurredAt)} · {author}
                  </Text>
                  {laterNote && !inArchive && (
                    <WriteButton onClick={() => archive.mutate({ id, archived: false })}>Still holds</WriteButton>
                  )}
                  <WriteButton onClick={() => pin.mutate({ id, pinned: !pinned })}>
                    {pinned ? 'Unpin' : 'Pin'}
                  </WriteButton>
                  <WriteButton onClick={() => archive.mutate({ id, archived: !inArchive })}>
                    {inArchive ? 'Bring back' : 'Archive'}
                  </WriteButton>
                  <WriteButton onClick={() => navigate(to('curate/erase', { document: id }))}>Erase…</WriteButton>
                </Group>
              </Paper>
            ))}
            <Pager offset={offset} size={PAGE} hasMore={notes.length === PAGE} />
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}
