import { Command } from 'commander';
import { systemClock } from '../domain/clock.ts';
import { SetupError } from '../domain/errors.ts';
import { DEFAULT_SPACE } from '../domain/space.ts';
import type { Settings } from '../settings/definitions.ts';
import { readSettings, SETTING_NAMES } from '../settings/read.ts';
import { addCommonOptions, type CommonFlags, type Environment } from './options.ts';
import { printAside, printResult } from './output.ts';
import { progressReporter } from './progress.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Under npm, one Ctrl-C arrives twice. A later one means that the user won't wait. */
const SAME_KEYPRESS_MS = 1_000;
const PARENT_POLL_MS = 200;

export function serveCommand(environment: Environment): Command {
  return addCommonOptions(new Command('serve'), SETTING_NAMES)
    .description('run the server')
    .addHelpText(
      'after',
      '\nHere --url stands for --host and --port, and --space only changes the example that is printed.',
    )
    .action((flags: CommonFlags) =>
      serve(withAddress(readSettings(SETTING_NAMES, { flags, environment }), flags), environment, flags.json),
    );
}

/** Only the flag moves the server. The variable tells clients where a server is, which may be another machine. */
function withAddress(settings: Settings, flags: CommonFlags): Settings {
  if (flags.url === undefined || settings.url === undefined) return settings;
  const { protocol, hostname, port } = new URL(settings.url);
  if (protocol !== 'http:')
    throw new SetupError('--url asks for HTTPS, and the server speaks HTTP. Put a proxy in front of it for TLS.');
  return { ...settings, host: hostname, port: Number(port || 80) };
}

async function serve(settings: Settings, environment: Environment, json: boolean | undefined): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const [{ startServer }, { createLog }] = await Promise.all([
    import('../server/start.ts'),
    import('../server/log.ts'),
  ]);
  let end: (failure?: unknown) => void;
  const ended = new Promise<unknown>((resolve) => {
    end = resolve;
  });
  if (['start', 'npx'].includes(environment.npm_lifecycle_event ?? '')) stopWithParent();
  const log = createLog(settings.logLevel);
  const { url, startBackground, stop } = await startServer({
    settings,
    environment,
    clock: systemClock,
    log,
    onProgress: progressReporter(process.stderr),
    onStep: printAside,
    onFatal: (error) => end(error),
  });
  onStopSignal(() => end());
  // Node would print the stack, and the error's properties, which may hold what a user sent.
  process.on('uncaughtException', (err) => {
    log.error({ err }, 'The server met a fault that it could not handle.');
    end(new SetupError('The server stopped after a fault. Its log says where.'));
  });
  startBackground();

  const { space } = settings;
  const flags = `${url === 'http://127.0.0.1:4000' ? '' : ` --url ${url}`}${space === DEFAULT_SPACE ? '' : ` --space '${space.replaceAll("'", "'\\''")}'`}`;
  printResult(json, { url, space, pid: process.pid }, () => [
    `Reverie is ready at ${url}/graphql`,
    `Try: npx reverie status${flags}`,
  ]);
  const failure = await ended;
  printAside('Stopping');
  await stop();
  if (failure) throw failure;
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
