import type { Command } from 'commander';
import { systemClock } from '../../domain/clock.ts';
import { badInput } from '../../domain/errors.ts';
import { action, type CommandMaker } from '../command.ts';
import { choice, type Input, many, optional, TIME_ZONE, toggle } from '../inputs.ts';
import type { Environment } from '../options.ts';
import { ImportView } from './import-view.ts';

const PATHS: Input<string[]> = { syntax: '<paths...>', meaning: 'files, folders and zip archives' };

export const importCommand: CommandMaker = (environment: Environment): Command =>
  action(
    {
      name: 'import',
      summary: 'bring in notes, documents, chat exports, mail and facts',
      examples: [
        'import ~/Notes chatgpt-export.zip',
        'import --me kim@example.org Takeout.zip',
        'import --dry-run --verbose ~/Documents',
        'import --watch ~/Notes',
      ],
      inputs: {
        paths: PATHS,
        dryRun: toggle('--dry-run', 'only count what would change'),
        watch: toggle('--watch', 'go on until stopped, and follow edits, renames and deletions'),
        prune: toggle('--prune', 'retire what came from files that are no longer under these paths, as --watch does'),
        eraseMissing: toggle('--erase-missing', 'prune, but destroy what has gone, with its history'),
        verbose: toggle('--verbose', 'name every document, and every skipped file with the reason'),
        me: many('--me <address>', 'your own mail address; repeat for more'),
        dateOrder: choice('--date-order <order>', 'for dates such as 01/02/2024', ['dmy', 'mdy']),
        timeZone: TIME_ZONE,
        encoding: optional('--encoding <name>', 'for text that is not UTF-8 and has no byte-order mark'),
        evenIfErased: toggle('--even-if-erased', 'store again what was erased from these files'),
      },
    },
    async ({ watch, verbose, ...options }, { url, space, key }, flags) => {
      if (watch && options.dryRun) throw badInput('--watch and --dry-run are both given. Give one of them.');
      const { Importer } = await import('../../importers/importer.ts');
      const view = new ImportView({ json: flags.json, verbose, watch, dryRun: options.dryRun });
      const importer = new Importer(
        { ...options, prune: options.prune || options.eraseMissing || watch },
        { server: { url, space, key }, clock: systemClock, observer: view },
      );
      // Every write is whole or not at all, so there is nothing to wait for.
      for (const [signal, code] of [
        ['SIGINT', 130],
        ['SIGTERM', 143],
      ] as const)
        process.once(signal, () => {
          view.stop();
          process.exit(watch ? 0 : code);
        });
      try {
        if (watch) {
          const { keepInStep } = await import('../../importers/watch.ts');
          await keepInStep(importer, { clock: systemClock, onPass: view.onPass, onTrouble: view.onWait });
        } else await importer.run();
      } catch (error) {
        view.stop();
        throw error;
      } finally {
        importer.close();
      }
      view.onPass();
      if (view.hasFailures) process.exitCode = 1;
    },
  )(environment);
