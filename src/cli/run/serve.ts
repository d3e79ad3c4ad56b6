import { Command, Option } from 'commander';
import { systemClock } from '../../domain/clock.ts';
import { messageOf, SetupError } from '../../domain/errors.ts';
import { explorerLink } from '../../domain/explorer-page.ts';
import { spaceFlag } from '../../domain/space.ts';
import type { Progress } from '../../downloads/download.ts';
import type { Settings } from '../../settings/definitions.ts';
import { readSettings, SETTING_NAMES } from '../../settings/read.ts';
import { offerControls, type ServerState } from '../background/control.ts';
import { reportStart } from '../background/launch.ts';
import { withExamples } from '../command.ts';
import { addCommonOptions, type CommonFlags, type Environment } from '../options.ts';
import { printAside, printResult } from '../output.ts';
import { progressReporter } from '../progress.ts';

interface Flags extends CommonFlags {
  /** `reverie mcp` started it, and it outlives that. */
  forClients?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Under npm, one Ctrl-C arrives twice. A later one means that the user won't wait. */
const SAME_KEYPRESS_MS = 1_000;
const PARENT_POLL_MS = 200;

export function serveCommand(environment: Environment): Command {
  const command = addCommonOptions(new Command('serve'), SETTING_NAMES)
    .description('run the server')
    .addOption(new Option('--for-clients').hideHelp())
    .addHelpText(
      'after',
      '\nHere --url stands for --host and --port, and --space only changes the example that is printed.',
    )
    .action((flags: Flags) =>
      serve(withAddress(readSettings(SETTING_NAMES, { flags, environment }), flags), environment, flags),
    );
  return withExamples(command, ['serve', 'serve --port 4100 --home ~/memories']);
}

/** Only the flag moves the server. The variable tells clients where a server is, which may be another machine. */
function withAddress(settings: Settings, flags: CommonFlags): Settings {
  if (flags.url === undefined || settings.url === undefined) return settings;
  const { protocol, hostname, port } = new URL(settings.url);
  if (protocol !== 'http:')
    throw new SetupError('--url asks for HTTPS, and the server speaks HTTP. Put a proxy in front of it for TLS.');
  return { ...settings, host: hostname, port: Number(port || 80) };
}

async function serve(settings: Settings, environment: Environment, { json, forClients }: Flags): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const [{ startServer }, { createLog }, { HomeInUse }] = await Promise.all([
    import('../../server/start.ts'),
    import('../../server/log.ts'),
    import('../../server/local-neo4j/home-lock.ts'),
  ]);
  let end: (failure?: unknown) => void;
  const ended = new Promise<unknown>((resolve) => {
    end = resolve;
  });
  if (!forClients && ['start', 'npx'].includes(environment.npm_lifecycle_event ?? '')) stopWithParent();
  const log = createLog(settings.logLevel);
  const showProgress = progressReporter(process.stderr);
  let state: ServerState = { doing: 'starting' };
  let isReady = false;
  // Until it is ready it has nothing to finish, and stops as it would on Ctrl-C.
  const onStop = (): void => (isReady ? end() : void process.kill(process.pid, 'SIGTERM'));
  const { url, key, startBackground, stop } = await startServer({
    settings,
    environment,
    clock: systemClock,
    log,
    onProgress: (progress) => {
      showProgress(progress);
      if (!isReady) state = { doing: describeDownload(progress) };
    },
    onStep: printAside,
    onFatal: (error) => end(error),
    claimsHome: forClients,
    onHomeLocked: () => offerControls(settings.home, { state: () => state, stop: onStop }),
  }).catch(async (error: unknown) => {
    // To lose the home to another client's server is no failure.
    if (forClients) await reportStart({ failure: error instanceof HomeInUse ? undefined : messageOf(error) });
    throw error;
  });
  isReady = true;
  state = { url };
  onStopSignal(onStop);
  if (forClients) await reportStart({});
  // Node would print the stack, and the error's properties, which may hold what a user sent.
  process.on('uncaughtException', (err) => {
    log.error({ err }, 'The server met a fault that it could not handle.');
    end(new SetupError('The server stopped after a fault. Its log says where.'));
  });
  startBackground();

  const { space } = settings;
  const flags = `${url === 'http://127.0.0.1:4000' ? '' : ` --url ${url}`}${spaceFlag(space)}`;
  printResult(json, { url, space, pid: process.pid, key }, () => [
    `Reverie is ready at ${url}/graphql`,
    `Explore it at ${explorerLink(url, key)}`,
    `Try: npx reverie status${flags}`,
  ]);
  const failure = await ended;
  state = { doing: 'stopping' };
  printAside('Stopping');
  await stop();
  if (failure) throw failure;
}

function describeDownload({ label, received, total, done }: Progress): string {
  const [had, all] = [received, total].map((bytes) => bytes && Math.round(bytes / 1e6));
  return done ? 'starting' : `downloading ${label}, and has ${had}${all ? ` of ${all}` : ''} MB`;
}

function onStopSignal(stop: () => void): void {
  let firstAt: number | undefined;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt <= SAME_KEYPRESS_MS) return stop();
      // The signal's own effect, as `process.exit` would abort a model that is running.
      process.removeAllListeners(signal).kill(process.pid, signal);
    });
  }
}

/** npm passes a signal only to the shell that it runs us in, and some shells die of it without passing it on. */
function stopWithParent(): void {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_POLL_MS).unref();
}
