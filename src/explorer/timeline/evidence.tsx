import { Alert, Anchor, Button, Drawer, Group, Stack, Table, Text, Title } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Trust } from '../../client/generated-types.ts';
import { useAddress } from '../api/address.ts';
import { useRead, useWrite } from '../api/hooks.ts';
import { useSession } from '../api/session.ts';
import { FactEvidenceDocument, type FactEvidenceQuery, RetractDocument } from '../generated.ts';
import { Failure, Loaded, Nothing } from '../parts/loaded.tsx';
import { Marked } from '../parts/marked.tsx';
import { Quotation } from '../parts/memory.tsx';
import { instantOf, sentenceOf, spoken } from '../parts/words.ts';

type Fact = NonNullable<FactEvidenceQuery['fact']>;

const SOURCES: Record<Trust, string> = {
  STATED: 'Asserted by a caller',
  DOCUMENT: "A text, or a person's words",
  AGENT: "An agent's words",
  TOOL: "A tool's output",
};

/** The evidence for the fact that the URL names. */
export function FactEvidence(): ReactNode {
  const { params, set } = useAddress();
  const read = useRead(FactEvidenceDocument, params.fact ? { id: params.fact } : undefined);
  return (
    <Drawer
      opened={Boolean(params.fact)}
      onClose={() => set({ fact: null })}
      position="right"
      size={500}
      title="Evidence"
    >
      {params.fact && (
        <Loaded read={read}>
          {({ fact }) =>
            fact ? (
              <Account key={fact.id} fact={fact} />
            ) : (
              <Nothing>There is no such fact. It may have been erased.</Nothing>
            )
          }
        </Loaded>
      )}
    </Drawer>
  );
}

function Account({ fact }: { fact: Fact }): ReactNode {
  const address = useAddress();
  const { canWrite } = useSession();
  const { subject, predicate, object, detail, period, recordedAt, expiredAt, trust, replacedBy, evidence } = fact;
  const linkTo = ({ id, name }: Fact['subject']): ReactNode => (
    <Anchor component={Link} to={address.to('timeline', { entity: id })} inherit underline="always">
      {name}
    </Anchor>
  );
  const believed = expiredAt ? `${instantOf(recordedAt)} to ${instantOf(expiredAt)}` : `since ${instantOf(recordedAt)}`;
  return (
    <Stack>
      <Text size="lg" fw={600} className="stored">
        {linkTo(subject)} {spoken(predicate)} {linkTo(object)}
        {detail && ` (${detail})`}
      </Text>
      <Table variant="vertical" withRowBorders={false}>
        <Table.Tbody>
          {Object.entries({ True: period, Believed: believed, Source: SOURCES[trust] }).map(([name, value]) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" w={90} bg="none" pl={0}>
                {name}
              </Table.Th>
              <Table.Td>{value}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {fact.disputed && (
        <Alert color="yellow" title="Disputed">
          Another fact contradicts it, and the dates don't settle which is right. Retract the one that is wrong.
        </Alert>
      )}
      {expiredAt && (
        <Alert color="gray" title={replacedBy.length > 0 ? 'This belief was replaced by' : 'This belief was withdrawn'}>
          {replacedBy.map((next) => (
            <Anchor
              key={next.id}
              component={Link}
              to={address.with({ fact: next.id })}
              size="sm"
              display="block"
              className="stored"
            >
              {sentenceOf(next)}, {next.period}
            </Anchor>
          ))}
        </Alert>
      )}
      <Title order={3}>{evidence.length > 0 ? 'Where it was said' : 'No passage says this'}</Title>
      {Object.values(groupBy(evidence, ({ memory }) => memory.id)).map((quotes) => {
        const [{ memory }] = quotes as [Fact['evidence'][number]];
        return (
          <Quotation key={memory.id} memory={memory}>
            <Marked text={memory.text} spans={quotes} />
          </Quotation>
        );
      })}
      {canWrite && !expiredAt && <Retraction id={fact.id} />}
    </Stack>
  );
}

function Retraction({ id }: { id: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const retract = useWrite(RetractDocument);
  return (
    <Stack gap="xs" align="start" mt="md">
      <Button variant="default" size="xs" onClick={() => setAsking(!isAsking)} aria-expanded={isAsking}>
        Retract…
      </Button>
      {isAsking && (
        <Group gap="xs">
          <Text size="sm">Retract it only if it was never true. If it has ended, add its end as a fact instead.</Text>
          <Button color="red" size="xs" loading={retract.isPending} onClick={() => retract.mutate({ id })}>
            It was never true
          </Button>
        </Group>
      )}
      <Failure error={retract.error} />
    </Stack>
  );
}
