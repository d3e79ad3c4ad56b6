import { Command } from 'commander';
import { RetryJobsDocument, StatusDocument } from '../client/generated.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment } from './options.ts';
import { printAside, printResult } from './output.ts';

export function statusCommand(environment: Environment): Command {
  const command = new Command('status')
    .description('show what a space holds, and how its background work is going')
    .option('--retry', 'first give failed jobs a fresh set of attempts');
  return addCommonOptions(command).action(async (flags: CommonFlags & { retry?: boolean }) => {
    const { request, space, url } = clientFor(flags, environment);
    if (flags.retry) printAside(`Jobs retried: ${(await request(RetryJobsDocument, {})).retryJobs}`);
    const { status } = await request(StatusDocument, {});
    const { languageModel: model, bolt } = status;
    const rows: [string, string | number][] = [
      ['Server', url],
      ['Space', space],
      ['Documents', status.documents],
      ['Memories', status.memories],
      ...status.sizes.map(({ kind, state, count, characters }): [string, string] => [
        '',
        `${kind.toLowerCase()}, ${state.toLowerCase()}: ${count} (${characters.toLocaleString('en')} characters)`,
      ]),
      ['Entities', status.entities],
      ['Facts', status.facts],
      ['Communities', status.communities],
      ['Pending jobs', status.pendingJobs],
      ['Failed jobs', status.failedJobs > 0 ? `${status.failedJobs} (run "reverie status --retry")` : 0],
      ['Embedder', status.embedder],
      ['Vector store', status.vectorStore],
      [
        'Model',
        model?.calls == null
          ? (model?.name ?? 'none')
          : `${model.name}: ${model.calls} calls, ${Number(model.promptTokens) + Number(model.replyTokens)} tokens`,
      ],
      [
        'Bolt',
        bolt
          ? `${bolt.url}, user ${bolt.user}${bolt.passwordFile ? `, password in ${bolt.passwordFile}` : ''}`
          : 'not shown to this key',
      ],
      ...status.problems.map((problem): [string, string] => ['Problem', problem]),
    ];
    printResult(flags.json, status, () => rows.map(([name, value]) => `${name.padEnd(14)}${value}`));
  });
}
