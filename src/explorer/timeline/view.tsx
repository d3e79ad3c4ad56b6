import { Anchor, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'react-router';
import { useAddress } from '../api/address.ts';
import { useLive, useRead } from '../api/hooks.ts';
import { FactsChangeDocument, HistoryDocument, type HistoryQuery } from '../generated.ts';
import { EntityPicker } from '../parts/entity-picker.tsx';
import { Heading } from '../parts/heading.tsx';
import { Failure, Loaded, Nothing, Notices } from '../parts/loaded.tsx';
import { DATE_EXAMPLES, ParamField } from '../parts/param-field.tsx';
import { lanesOf, revisionsOf } from './beliefs.ts';
import { Chart, Legend } from './chart.tsx';
import { KnownAt, TrueAt } from './controls.tsx';
import { FactEvidence } from './evidence.tsx';
import { axisOf, rangeOf } from './extent.ts';

const VERSIONS = { entity: 400, space: 100 };
const CALM_MS = 250;

export function TimelineView(): ReactNode {
  const { params, set, to } = useAddress();
  const { entity: name, predicate, after } = params;
  const first = VERSIONS[name ? 'entity' : 'space'];
  const read = useRead(HistoryDocument, {
    entity: name,
    name: name ?? '',
    isNamed: Boolean(name),
    newestFirst: !name,
    predicate,
    first,
    after,
  });
  const readAgain = useDebouncedCallback(() => void read.refetch(), CALM_MS);
  const lost = useLive(FactsChangeDocument, readAgain);
  const entity = read.data?.entity;
  const unreadable = (['validAt', 'knownAt'] as const).filter((param) => params[param] && !rangeOf(params[param]));
  return (
    <Stack>
      <Group justify="space-between" align="end">
        <Heading title={entity?.name ?? 'Timeline'}>
          {entity?.aliases.length ? `Also ${entity.aliases.slice(0, 5).join(', ')}. ` : ''}What was true when, and when
          that became known.
        </Heading>
        {entity && (
          <Group>
            <Anchor component={Link} to={to('graph', { entity: entity.id, validAt: params.validAt })} size="sm">
              In the graph
            </Anchor>
            <Anchor component={Link} to={to('curate/entities', { entity: entity.id })} size="sm">
              Names and merges
            </Anchor>
          </Group>
        )}
      </Group>
      <Group gap="sm" align="end">
        <EntityPicker
          label="Entity"
          placeholder="The whole space"
          entity={entity}
          onEntity={(chosen) => set({ entity: chosen?.id, after: null, fact: null })}
          flex="2 1 240px"
        />
        <ParamField param="predicate" label="Predicate" placeholder="Any" flex="1 1 140px" />
        <ParamField param="validAt" label="True at" placeholder={DATE_EXAMPLES} flex="1 1 160px" />
        <ParamField param="knownAt" label="Known at" placeholder="Now" flex="1 1 230px" />
      </Group>
      {unreadable.map((param) => (
        <Failure key={param} error={new Error(`“${params[param]}” is no date. Write it as ${DATE_EXAMPLES}.`)} />
      ))}
      <Notices notices={lost ? ['Changes are not shown as they come, since the socket to the server is down.'] : []} />
      <Loaded read={read}>{(history) => <History history={history} />}</Loaded>
      <FactEvidence />
    </Stack>
  );
}

/** A slider moves faster than browsers let a page change its URL. */
function useDragged(param: string): [value: string | undefined, onDrag: (value: string | undefined) => void] {
  const { params, set } = useAddress();
  const [dragged, setDragged] = useState<{ value?: string }>();
  const settle = useDebouncedCallback((value: string | undefined) => set({ [param]: value }, true), CALM_MS);
  const inUrl = params[param];
  if (dragged && dragged.value === inUrl) setDragged(undefined);
  return [
    dragged ? dragged.value : inUrl,
    (value) => {
      setDragged({ value });
      settle(value);
    },
  ];
}

function History({ history: { entity, timeline } }: { history: HistoryQuery }): ReactNode {
  const { params, set } = useAddress();
  const [[validAt, dragValidAt], [knownAt, dragKnownAt]] = [useDragged('validAt'), useDragged('knownAt')];
  const beliefs = timeline.nodes;
  const [lanes, revisions, axis] = useMemo(
    () => [lanesOf(beliefs, entity?.id), revisionsOf(beliefs), axisOf(beliefs, Date.now())] as const,
    [beliefs, entity?.id],
  );
  if (params.entity && !entity) return <Nothing>Nothing in this space has that name.</Nothing>;
  if (beliefs.length === 0)
    return <Nothing>No facts are known here. Ask also finds what was said in other words.</Nothing>;
  const period = rangeOf(validAt ?? '');
  const known = rangeOf(knownAt ?? '')?.[1] ?? Infinity;
  const step = revisions.filter((time) => time <= known).length;
  const { hasNextPage, endCursor } = timeline.pageInfo;
  return (
    <Stack gap="sm">
      <Paper p={0} className="timeline">
        <div className="timeline-controls">
          <KnownAt beliefs={beliefs} revisions={revisions} step={step} onMove={dragKnownAt} />
          <TrueAt axis={axis} label={period && validAt} at={period?.[0]} onMove={dragValidAt} />
        </div>
        <Chart lanes={lanes} axis={axis} period={period} knownAt={known} revisedAt={revisions[step - 1]} />
      </Paper>
      <Legend />
      {(hasNextPage || params.after) && (
        <Group justify="center" gap="xs">
          <Text size="sm" c="dimmed">
            This is one part of the facts, {entity ? 'earliest' : 'latest'} first.
          </Text>
          <Button variant="default" size="xs" disabled={!params.after} onClick={() => set({ after: null })}>
            First
          </Button>
          <Button variant="default" size="xs" disabled={!hasNextPage} onClick={() => set({ after: endCursor })}>
            Next
          </Button>
        </Group>
      )}
    </Stack>
  );
}
