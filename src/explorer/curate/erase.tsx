import { Alert, Button, Checkbox, Group, Paper, SimpleGrid, Stack, Text, TextInput, Title } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { counted } from '../../domain/text/counted.ts';
import { useAddress } from '../api/address.ts';
import { useRead, useWrite } from '../api/hooks.ts';
import { EraseDocument, type EraseMutation, FindDocumentsDocument, IdentityDocument } from '../generated.ts';
import { DocumentList } from '../parts/document-list.tsx';
import { EntityPicker } from '../parts/entity-picker.tsx';
import { Failure, Loaded, Nothing } from '../parts/loaded.tsx';
import { Quotation } from '../parts/memory.tsx';
import { Redactions } from './redactions.tsx';
import { WriteButton } from './write-button.tsx';

type Erasure = EraseMutation['erase'];

const TYPING_MS = 200;
const NO_TARGET = { document: null, passage: null, entity: null };

function tallyOf({ documents, memories, derived, facts, entities }: Erasure): string {
  const counts = [
    documents && counted(documents, 'whole document'),
    memories && counted(memories, 'passage'),
    derived && counted(derived, 'thing that dreams wrote', 'things that dreams wrote'),
    facts && counted(facts, 'version of a fact', 'versions of facts'),
    entities && counted(entities, 'entity', 'entities'),
  ];
  return new Intl.ListFormat('en-GB').format(counts.filter((count) => count !== 0));
}

export function Erase(): ReactNode {
  const { params, set } = useAddress();
  const { document, passage, entity } = params;
  const listOf = (id: string | undefined): string[] => (id ? [id] : []);
  const targets = { documentIds: listOf(document), memoryIds: listOf(passage), entityIds: listOf(entity) };
  const hasTarget = Boolean(document ?? passage ?? entity);
  const preview = useRead(EraseDocument, hasTarget ? { ...targets, dryRun: true } : undefined);
  const named = useRead(IdentityDocument, entity ? { name: entity } : undefined).data?.entity;
  const erase = useWrite(EraseDocument);
  const leave = (): void => set(NO_TARGET, true);
  if (hasTarget)
    return (
      <Stack gap="sm">
        {named && (
          <Title order={2} className="stored">
            All about {[named.name, ...named.aliases].join(', also known as ')}
          </Title>
        )}
        <Failure error={erase.error} />
        <Loaded read={preview}>
          {({ erase: erasure }) => (
            // If what would go changes, it must be agreed to again.
            <Preview
              key={tallyOf(erasure)}
              erasure={erasure}
              isErasing={erase.isPending}
              onErase={() => erase.mutate({ ...targets, dryRun: false }, { onSuccess: leave })}
              onLeave={leave}
            />
          )}
        </Loaded>
      </Stack>
    );
  return (
    <Stack gap="sm">
      {erase.data && <Alert color="teal">Erased {tallyOf(erase.data.erase) || 'nothing'}.</Alert>}
      <Text size="sm" c="dimmed">
        You will see what would go before anything does. To erase one passage, open it from a hit.
      </Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <DocumentSearch />
        <EntityPicker label="An entity, with all that mentions it" onEntity={(chosen) => set({ entity: chosen?.id })} />
      </SimpleGrid>
    </Stack>
  );
}

function DocumentSearch(): ReactNode {
  const address = useAddress();
  const [typed, setTyped] = useState('');
  const [words] = useDebouncedValue(typed.trim(), TYPING_MS);
  const read = useRead(FindDocumentsDocument, { words }, { steady: true });
  return (
    <Stack gap="xs">
      <TextInput
        label="A document"
        placeholder="Part of its title or key, as it is written"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Loaded read={read}>
        {({ documents }) => <DocumentList documents={documents} linkOf={(document) => address.with({ document })} />}
      </Loaded>
    </Stack>
  );
}

interface PreviewProps {
  erasure: Erasure;
  isErasing: boolean;
  onErase(): void;
  onLeave(): void;
}

function Preview({ erasure, isErasing, onErase, onLeave }: PreviewProps): ReactNode {
  const [isSure, setSure] = useState(false);
  const { passages, wholeDocuments, documents, memories, redactions, redacted } = erasure;
  const tally = tallyOf(erasure);
  const headed = (title: string, shown: number, all: number): ReactNode =>
    shown > 0 && <Title order={2}>{shown < all ? `${title}: the first ${shown}` : title}</Title>;
  if (!tally) return <Nothing>Nothing would be erased. It may be gone already.</Nothing>;
  return (
    <Stack gap="sm">
      <Alert color="red" title={`This would erase ${tally}`}>
        <Stack gap="sm">
          They go from history too, and from every store.
          <Group>
            <Checkbox
              label="I know that this can't be undone"
              color="red"
              checked={isSure}
              onChange={() => setSure(!isSure)}
            />
            <WriteButton variant="filled" color="red" disabled={!isSure} loading={isErasing} onClick={onErase}>
              Erase for good
            </WriteButton>
            <Button variant="default" size="xs" onClick={onLeave}>
              Keep it
            </Button>
          </Group>
        </Stack>
      </Alert>
      {headed('Whole documents', wholeDocuments.length, documents)}
      <DocumentList documents={wholeDocuments} />
      {headed('Passages', passages.length, memories)}
      {passages.length > 0 && (
        <Paper>
          <Stack>
            {passages.map((memory) => (
              <Quotation key={memory.id} memory={memory} />
            ))}
          </Stack>
        </Paper>
      )}
      {headed('What stays, with words taken out', redactions.length, redacted)}
      {redactions.length > 0 && <Redactions redactions={redactions} />}
    </Stack>
  );
}
