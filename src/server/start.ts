import { noop, once } from 'es-toolkit';
import { OLLAMA_PREFIX } from '../models/embedder.ts';
import { EMBEDDER, locateModel } from '../models/onnx/model-files.ts';
import { checkSettings } from './check-settings.ts';
import { listen } from './listen.ts';
import { lockHome } from './local-neo4j/home-lock.ts';
import { installJars } from './local-neo4j/jars.ts';
import { findJava } from './local-neo4j/java.ts';
import { LocalNeo4j } from './local-neo4j/local-neo4j.ts';
import type { Neo4jStart, OnStop, RunningServer, StartOptions } from './running.ts';

export async function startServer(options: StartOptions): Promise<RunningServer> {
  const steps: (() => unknown)[] = [];
  const stop = once(async () => {
    for (const step of steps.toReversed()) {
      try {
        await step();
      } catch (err) {
        options.log.error({ err }, 'A part of the server failed to stop.');
      }
    }
  });
  try {
    return { ...(await startParts(options, (step) => steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The quick checks come first, so that nobody waits through a download to hear of a busy port. */
async function startParts(options: StartOptions, onStop: OnStop): Promise<Omit<RunningServer, 'stop'>> {
  const { settings, onProgress } = options;
  checkSettings(settings);
  const launch = await prepareNeo4j(options, onStop);
  const server = await listen(settings.host, settings.port);
  onStop(() => server.close().closeAllConnections());

  const { embedder, cache } = settings;
  if (!embedder.startsWith(OLLAMA_PREFIX)) await locateModel(embedder, EMBEDDER, { cache, onProgress });
  const neo4j = await launch();
  // `assemble` awaits it, unless that fails first.
  neo4j.connecting.catch(noop);
  // Most of the code is loaded only now, while Neo4j starts.
  const { assemble } = await import('./assemble.ts');
  return assemble(options, server, neo4j, onStop);
}

async function prepareNeo4j(options: StartOptions, onStop: OnStop): Promise<() => Promise<Neo4jStart>> {
  const { settings, environment, log } = options;
  const { neo4jUrl: url, neo4jUser: user, neo4jPassword: password = '', home, neo4jHeapMb: heapMb } = settings;
  if (!url || options.claimsHome) {
    onStop(await lockHome(home));
    await options.onHomeLocked?.();
  }
  if (url) return async () => ({ connecting: Promise.resolve({ url, user, password }) });
  const java = await findJava(environment.JAVA_HOME);
  return async () => {
    const installation = await installJars(settings.cache, options.onProgress);
    const local = new LocalNeo4j({ ...installation, java, home, heapMb, environment, log, onLost: options.onFatal });
    onStop(() => local.stop());
    options.onStep(`Starting Neo4j in ${home}`);
    return { ...(await local.launch()), database: local };
  };
}
