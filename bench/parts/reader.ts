import { delay, noop, sum } from 'es-toolkit';
import { withOwnServer } from '../../eval/own-server.ts';
import { loadSpaces } from '../../eval/run/load.ts';
import type { Question, SuiteDocument } from '../../eval/suite/format.ts';
import { connect, type Request } from '../../src/client/client.ts';
import { openingOf } from '../../src/graph/corpus.ts';
import { markCompared } from '../../src/graph/replacements.ts';
import { REBUILD_VECTORS, SYNC_VECTORS } from '../../src/memory/indexing/jobs.ts';
import type { RunningServer } from '../../src/server/running.ts';
import { ask } from '../ask.ts';
import { compare, type Figure } from '../figures.ts';
import { load, settle, untilNoNotice } from '../load.ts';
import { percentile } from '../measure.ts';
import type { Run } from '../run.ts';

const SIDES = ['with', 'without'] as const;
type Side = (typeof SIDES)[number];
type Times = Record<'searchable' | 'done' | 'recall', number[]>;

const POLL_MS = 50;

/** Each space is stored and asked twice: as usual, and with nothing compared or read. No setting does that, so the server is in this process. */
export async function benchReader(run: Run): Promise<Figure[]> {
  await run.discardServer();
  const { suites, talk } = run.plan;
  const { name, spaces } = suites[0] ?? talk.suite(run.sized(2_000), run.sized(300, 3));
  const noTimes = (): Times => ({ searchable: [], done: [], recall: [] });
  const times = { with: noTimes(), without: noTimes() };
  const inTurn = (round: number): readonly Side[] => (round % 2 ? SIDES : SIDES.toReversed());
  await withOwnServer(async (server) => {
    server.startBackground();
    const warmUp = requestFor(server, 'warm-up');
    await load(warmUp, talk.sessions('warm-up', run.sized(1_500, 50)));
    for (let left = run.sized(500); left > 0; left--) await ask(warmUp, { text: talk.question() });
    for (const [at, { documents, questions }] of spaces.entries()) {
      for (const side of inTurn(at)) await timeImport(server, side, `${side}-${at}`, documents, times[side]);
      for (const [round, question] of questions.entries())
        for (const side of inTurn(round))
          times[side].recall.push(await timeRecall(server, side, `${side}-${at}`, question));
    }
  });
  const both = (of: (some: Times) => number): [number, number] => [of(times.with), of(times.without)];
  const recall = (share: number): [number, number] => both((some) => percentile(some.recall, share));
  const seconds = (stage: keyof Times): [number, number] => both((some) => sum(some[stage]) / 1_000);
  return [
    compare(`Recall p50 on ${name}, with the reader / without`, recall(0.5), 'ms', { atMost: 1.5 }),
    compare('  p95', recall(0.95), 'ms'),
    compare('Until an import is searchable, with the reader / without', seconds('searchable'), 's', { atMost: 1.1 }),
    compare('  until all its jobs are done', seconds('done'), 's', { atMost: 3 }),
  ];
}

const requestFor = ({ url, key }: RunningServer, space: string): Request => connect({ url, key, space });

async function timeImport(
  server: RunningServer,
  side: Side,
  space: string,
  documents: SuiteDocument[],
  times: Times,
): Promise<void> {
  const { graph, queue } = server.engine;
  const request = requestFor(server, space);
  await load(request, [{ id: 'first', text: 'This space exists.' }]);
  if (side === 'without')
    await graph.transaction(async (tx) => {
      const ownerId = (await openingOf(tx, space, REBUILD_VECTORS))?.ownerId as string;
      markCompared(tx, space, ownerId, { revision: Number.MAX_SAFE_INTEGER, id: '' });
    });
  const start = performance.now();
  const untilSearchable = async (): Promise<void> => {
    while (await queue.has(graph, space, [SYNC_VECTORS], ['QUEUED', 'RUNNING'])) await delay(POLL_MS);
  };
  await loadSpaces([{ space, documents, questions: [], request }], untilSearchable, noop);
  times.searchable.push(performance.now() - start);
  await settle(request);
  times.done.push(performance.now() - start);
  await untilNoNotice(request);
}

async function timeRecall(server: RunningServer, side: Side, space: string, question: Question): Promise<number> {
  const { engine } = server;
  const { reader } = engine;
  const abstain = async (): Promise<undefined> => undefined;
  if (side === 'without') engine.reader = { replaces: abstain, answers: abstain, close: abstain };
  const { ms } = await ask(requestFor(server, space), question);
  engine.reader = reader;
  return ms;
}
