import { Command } from 'commander';
import { DoctorDocument, type DoctorMutation } from '../client/generated.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment } from './options.ts';
import { printResult, tableOf } from './output.ts';

export function doctorCommand(environment: Environment): Command {
  const command = new Command('doctor')
    .description('compare the graph with the vector store, in every space, and repair the difference')
    .option('--dry-run', 'only compare, and exit with 1 if they differ');
  return addCommonOptions(command, ['url', 'key']).action(async (flags: CommonFlags & { dryRun?: boolean }) => {
    const client = clientFor(flags, environment);
    // Over the socket, as a large database takes longer than an HTTP client waits.
    const { subscribe } = await import('../client/subscribe.ts');
    for await (const { doctor } of subscribe(client, DoctorDocument, { repair: !flags.dryRun })) {
      printResult(flags.json, doctor, () => linesOf(doctor, !flags.dryRun));
      if (flags.dryRun && doctor.differences.length > 0) process.exitCode = 1;
    }
  });
}

function linesOf(
  { spaces, memories, vectors, waiting, differences }: DoctorMutation['doctor'],
  repaired: boolean,
): string[] {
  const counts = `Spaces: ${spaces}, memories: ${memories}, vectors: ${vectors}, waiting for a job: ${waiting}.`;
  if (differences.length === 0) return [counts, 'The graph and the vector store agree.'];
  const rows = differences.map(({ space, missing, orphaned, stale }) => [space, missing, orphaned, stale].map(String));
  return [
    counts,
    ...tableOf([['Space', 'Missing', 'Orphaned', 'Stale'], ...rows]),
    repaired ? 'The jobs that repair this are queued.' : 'Run it without --dry-run to repair this.',
  ];
}
