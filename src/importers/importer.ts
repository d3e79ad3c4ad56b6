import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { pick } from 'es-toolkit';
import { type ClientOptions, type Request, Unreachable } from '../client/client.ts';
import type { Clock } from '../domain/clock.ts';
import { badInput, ReverieError } from '../domain/errors.ts';
import { checkTimeZone } from '../domain/moment.ts';
import { causeOf, quoted } from './cause.ts';
import { named, type OnFolder } from './files/disk.ts';
import type { Obstacle, SourceFile } from './files/file.ts';
import { rulesAbove } from './files/ignore-rules.ts';
import { walk } from './files/walk.ts';
import { ReachDocument } from './generated.ts';
import type { ReadOptions } from './item.ts';
import { Threads } from './mail/threads.ts';
import { type Knowledge, Pass } from './pass.ts';
import type { Observer } from './report.ts';
import { connectPatiently } from './store/patience.ts';

export interface ImportOptions extends ReadOptions {
  paths: string[];
  dryRun?: boolean;
  /** Retire what came from files that have gone. */
  prune?: boolean;
  eraseMissing?: boolean;
  evenIfErased?: boolean;
  timeZone?: string;
}

interface Surroundings {
  server: ClientOptions;
  clock: Clock;
  observer: Observer;
}

/** A dry run only lists documents, so it can do with a space that has none. */
const EMPTY_SPACE = (async () => ({ documents: [], documentsByKey: [] })) as Request;

const BARE_ROOT =
  "It holds no file, as when a disk isn't mounted, so nothing under it is pruned. To prune it, put any file in it, even a hidden one.";

/** Brings a space in step with some paths. Each later run reads only the files that have changed. */
export class Importer {
  readonly #options: ImportOptions;
  readonly #around: Surroundings;
  readonly #threads = new Threads();
  readonly #redactedKeys = new Map<string, string>();
  #request?: Request;
  #knowledge?: Knowledge;

  constructor(options: ImportOptions, around: Surroundings) {
    const { encoding, timeZone } = options;
    checkTimeZone('--time-zone', timeZone);
    if (encoding !== undefined && (normalizeEncoding(encoding) ?? 'replacement') === 'replacement')
      throw badInput(
        `--encoding is ${quoted(encoding)}, which is no encoding. Give one such as windows-1252 or shift_jis.`,
      );
    this.#options = options;
    this.#around = around;
  }

  /** A bad file is only reported. It fails if the server does. */
  async run(onFolder?: OnFolder): Promise<void> {
    const { observer } = this.#around;
    this.#request ??= await this.#connect();
    const { roots, found } = await this.#list(onFolder);
    const target = {
      ...pick(this.#options, ['dryRun', 'evenIfErased', 'eraseMissing', 'timeZone']),
      request: this.#request,
      redactedKeys: this.#redactedKeys,
      report: observer.onEvent,
    };
    const setting = { target, roots, options: this.#options, threads: this.#threads, onProgress: observer.onProgress };
    this.#knowledge = await new Pass(setting, found, this.#knowledge).run();
  }

  close(): void {
    this.#threads.close();
  }

  /** Before any reading, which may take long. */
  async #connect(): Promise<Request> {
    const { server, clock, observer } = this.#around;
    const request = connectPatiently(server, clock, observer.onWait);
    try {
      const { rights } = (await request(ReachDocument, {})).caller;
      if (!this.#options.dryRun && (rights === 'READ' || rights === 'ANALYST'))
        throw new ReverieError('FORBIDDEN', 'This key may only read. Give one with WRITE rights, or --dry-run.');
      return request;
    } catch (error) {
      if (!(error instanceof Unreachable && this.#options.dryRun)) throw error;
      observer.onWait(`No server answers at ${server.url}, so all counts as new.`);
      return EMPTY_SPACE;
    }
  }

  async #list(onFolder?: OnFolder): Promise<{ roots: Set<string>; found: (SourceFile | Obstacle)[] }> {
    const roots = new Set<string>();
    const found = new Map<string, SourceFile | Obstacle>();
    for (const given of this.#options.paths) {
      const root = await named(given, onFolder);
      roots.add(root.path);
      if (root.kind !== 'folder') {
        found.set(root.path, root.kind === 'skipped' ? { ...root, kind: 'failed' } : root);
        continue;
      }
      try {
        let isBare = true;
        for await (const one of walk(root, await rulesAbove(root.path))) {
          isBare = false;
          if (!roots.has(one.path) || one.kind !== 'skipped') found.set(one.path, one);
        }
        if (isBare && this.#options.prune) found.set(root.path, { ...root, kind: 'note', message: BARE_ROOT });
      } catch (error) {
        found.set(root.path, {
          ...root,
          kind: 'failed',
          message: `Its repository's ignore rules can't be read. ${causeOf(error)}`,
        });
      }
    }
    return { roots, found: [...found.values()] };
  }
}
