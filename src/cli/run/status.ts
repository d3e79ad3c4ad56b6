import { RetryJobsDocument, StatusDocument, type StatusQuery } from '../../client/generated.ts';
import { settled } from '../../client/settled.ts';
import { counted } from '../../domain/text/counted.ts';
import { command } from '../command.ts';
import { toggle } from '../inputs.ts';
import type { Client } from '../options.ts';
import { printAside, printNote, tableOf } from '../output.ts';
import { type Line, styled } from '../style.ts';
import { minuteOf, wordOf } from '../wording/words.ts';

type Status = StatusQuery['status'];

export const statusCommand = command({
  name: 'status',
  summary: 'show what a space holds, and how its background work is going',
  examples: ['status', 'status --wait --json'],
  inputs: {
    retry: toggle('--retry', 'first give failed jobs a fresh set of attempts'),
    wait: toggle('--wait', 'first wait until no job is pending, and exit with 1 if any has failed'),
  },
  async run({ retry, wait }, { ask, request }) {
    if (retry) printAside(`Jobs retried: ${await ask(RetryJobsDocument, {})}`);
    if (wait) await settled(request, problemReporter());
    return ask(StatusDocument, {});
  },
  show: (status, _, client) => linesOf(status, client),
  failed: ({ failedJobs }, { wait }) => wait && failedJobs > 0,
});

/** Jobs wait for as long as a service is down, so each reason is told once. */
export function problemReporter(): (backlog: { problems: string[] }) => void {
  const told = new Set<string>();
  return ({ problems }: { problems: string[] }): void => {
    for (const problem of problems) {
      if (!told.has(problem)) printNote(problem);
      told.add(problem);
    }
  };
}

function linesOf(status: Status, { url, space }: Client): Line[] {
  const rows: [string, Line | number][] = [
    ['Server', url],
    ['Space', space],
    ['Documents', status.documents],
    ['Memories', status.memories],
    ...status.sizes.map(({ kind, state, count, characters }): [string, Line] => [
      '',
      `${wordOf(kind)}, ${wordOf(state)}: ${count.toLocaleString('en')} (${counted(characters, 'character')})`,
    ]),
    ['Entities', status.entities],
    ['Facts', status.facts],
    ['Communities', status.communities],
    ['Pending jobs', status.pendingJobs],
    ['Failed jobs', status.failedJobs > 0 ? styled('red', `${status.failedJobs} (run "reverie job retry")`) : 0],
    ['Scrub', scrubWords(status)],
    ['Embedder', status.embedder],
    ['Vector store', status.vectorStore],
    ['Model', modelWords(status)],
    ['Bolt', boltWords(status)],
    ...status.problems.map((problem): [string, Line] => ['Problem', styled('yellow', problem)]),
  ];
  return tableOf(
    rows.map(([name, value]) => [styled('dim', name), typeof value === 'number' ? value.toLocaleString('en') : value]),
  );
}

function scrubWords({ scrubOwedSince: since, bolt }: Status): Line {
  if (!since) return bolt?.passwordFile ? 'none owed' : 'not known';
  return styled('yellow', `owed since ${minuteOf(since)} UTC; it runs when idle, or run "reverie scrub"`);
}

function modelWords({ languageModel: model }: Status): string {
  if (model?.calls == null) return model?.name ?? 'none';
  const tokens = Number(model.promptTokens) + Number(model.replyTokens);
  return `${model.name}: ${counted(model.calls, 'call')}, ${counted(tokens, 'token')}`;
}

function boltWords({ bolt }: Status): string {
  if (!bolt) return 'not shown to this key';
  return `${bolt.url}, user ${bolt.user}${bolt.passwordFile ? `, password in ${bolt.passwordFile}` : ''}`;
}
