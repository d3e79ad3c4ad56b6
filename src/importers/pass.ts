// One pass over the paths: read what is new, send it, and remove what has gone.
import { posix } from 'node:path';
import { sumBy, uniq } from 'es-toolkit';
import { isWithin, type Obstacle, type SourceFile } from './files/file.ts';
import { NO_FORMAT } from './formats/formats.ts';
import { isNoContent } from './formats/side-files.ts';
import { EMPTY, type ReadOptions, type Remark } from './item.ts';
import type { Threads } from './mail/threads.ts';
import { type Read, readFile, readOf } from './read.ts';
import type { Progress } from './report.ts';
import { Outbox } from './store/documents.ts';
import { storeFacts } from './store/facts.ts';
import { Renames } from './store/renames.ts';
import { sweep } from './store/sweep.ts';
import type { Target } from './store/target.ts';
import { keyOf, type Wanted, wantedConversation, wantedTexts } from './store/wanted.ts';

/** What one file on the disk gave. */
interface Yield {
  /** While this stays the same, the file isn't read again. */
  stamp: string;
  keys: string[];
  mails: number[];
  /** It, or the files in it, that couldn't be read whole. What is stored of them stays. */
  failures: string[];
}

/** What a pass leaves for the next, when watching. */
export interface Knowledge {
  files: Map<string, Yield>;
  /** By the first mail of each thread. */
  threadKeys: Map<number, string[]>;
}

export interface Setting {
  target: Omit<Target, 'renames'>;
  options: ReadOptions & { prune?: boolean };
  threads: Threads;
  /** The real paths of what was named. */
  roots: Set<string>;
  onProgress(progress: Progress): void;
}

/** How the keys begin that are no paths. */
const SCHEMES = ['chatgpt:', 'claude:', 'mail:'];
/** A long path's key is cut. */
const LONGEST_PREFIX = 900;

const prefixOf = (path: string): string => keyOf(path).slice(0, LONGEST_PREFIX).toWellFormed();

const stampOf = (found: SourceFile | Obstacle): string =>
  found.kind === 'file' ? `${found.size} ${found.modifiedAt} ${found.changedAt}` : found.message;

export class Pass {
  readonly #setting: Setting;
  readonly #found: (SourceFile | Obstacle)[];
  readonly #before: Knowledge | undefined;
  readonly #now: Knowledge = { files: new Map(), threadKeys: new Map() };
  readonly #failures = new Set<string>();
  readonly #target: Target;
  readonly #outbox: Outbox;

  constructor(setting: Setting, found: (SourceFile | Obstacle)[], before?: Knowledge) {
    this.#found = found;
    this.#setting = setting;
    this.#before = before;
    const covers = (path: string): boolean => isWithin(path, setting.roots) && !isWithin(path, this.#failures);
    const present = new Set(found.map(({ path }) => path));
    const vanished = [...(before?.files ?? [])].filter(([path]) => !present.has(path));
    // What was named may itself have been renamed.
    const beside = [...setting.roots].map((root) => prefixOf(posix.join(posix.dirname(root), '/')));
    const renames = new Renames(setting.target.request, before ? this.#prefixesOf(vanished) : uniq(beside));
    this.#target = { ...setting.target, renames, covers: setting.options.prune ? covers : undefined };
    this.#outbox = new Outbox(this.#target);
  }

  #prefixesOf(files: [string, Yield][]): string[] {
    const { redactedKeys } = this.#setting.target;
    return files.flatMap(([path, { keys }]) => [prefixOf(path), ...keys.flatMap((key) => redactedKeys.get(key) ?? [])]);
  }

  async run(): Promise<Knowledge> {
    const fresh = this.#found.filter((one) => {
      const known = this.#before?.files.get(one.path);
      if (known?.stamp !== stampOf(one)) return true;
      this.#now.files.set(one.path, known);
      for (const path of known.failures) this.#failures.add(path);
      return false;
    });
    await this.#read(fresh);
    const outdated = [...(this.#before?.files ?? [])].filter(([path, known]) => this.#now.files.get(path) !== known);
    const changed = fresh.map(({ path }) => this.#now.files.get(path) as Yield);
    if (changed.length + outdated.length === 0 && this.#before) return this.#before;
    await this.#sendThreads([...changed, ...outdated.map(([, known]) => known)].flatMap(({ mails }) => mails));
    await this.#outbox.flush();
    await this.#sweep(fresh, outdated);
    return this.#now;
  }

  async #read(fresh: (SourceFile | Obstacle)[]): Promise<void> {
    const { options, onProgress } = this.#setting;
    const sizeOf = (found: SourceFile | Obstacle): number => (found.kind === 'file' ? found.size : 0);
    const total = sumBy(fresh, sizeOf);
    let done = 0;
    for (const found of fresh) {
      const given: Yield = { stamp: stampOf(found), keys: [], mails: [], failures: [] };
      this.#now.files.set(found.path, given);
      let read = 0;
      const advance = (share: number): void => {
        read = Math.min(read + share, 1);
        onProgress({ stage: 'files', share: total && (done + read * sizeOf(found)) / total });
      };
      for await (const one of found.kind === 'file' ? readFile(found, { options, advance }) : [readOf(found)])
        await this.#take(one, given);
      advance(1);
      done += sizeOf(found);
    }
  }

  async #take(read: Read, given: Yield): Promise<void> {
    const { file, item } = read;
    const { threads, options } = this.#setting;
    if (item.kind === 'message') given.mails.push(threads.add(item));
    else if (item.kind === 'text') {
      for (const part of wantedTexts(item, file, this.#target.timeZone)) await this.#send(part, given.keys);
    } else if (item.kind === 'conversation') {
      // Only pruning asks after these keys, and an export may have millions.
      await this.#send(wantedConversation(item, file), options.prune ? given.keys : []);
    } else if (item.kind === 'facts') {
      given.keys.push(...(await storeFacts(this.#target, item, file, !this.#failures.has(file.path))));
    } else this.#remark(read, item, given);
  }

  #remark({ file: { path, maildir }, isUnopened }: Read, { kind, place, message }: Remark, given: Yield): void {
    const { roots, options } = this.#setting;
    // Whoever names a file expects it to go in.
    const outcome = message === NO_FORMAT && roots.has(path) ? 'failed' : kind;
    this.#target.report({ outcome, path, place, message });
    if (roots.has(path) && isNoContent(message)) this.#target.report({ outcome: 'note', path, message });
    // Of what is skipped whole, only an empty file has lost its content, and when pruning an ignored one.
    const isUnknown =
      isUnopened || isNoContent(message)
        ? kind === 'note' || !options.prune
        : kind === 'skipped' && !place && message !== EMPTY;
    if ((outcome !== 'failed' && !isUnknown) || this.#failures.has(path)) return;
    // A Maildir's mails are on record under the Maildir.
    for (const source of maildir && outcome === 'failed' ? [path, maildir] : [path]) {
      this.#failures.add(source);
      given.failures.push(source);
    }
  }

  #send(wanted: Wanted, keys: string[]): Promise<void> {
    keys.push(wanted.key);
    return this.#outbox.add(wanted);
  }

  /** Those that have gained or lost a mail. */
  async #sendThreads(touched: number[]): Promise<void> {
    const { threads, onProgress, options } = this.#setting;
    const due = new Set(touched.map((mail) => threads.threadOf(mail)));
    const mails = [...this.#now.files.values()].flatMap((given) => given.mails);
    let done = 0;
    for (const group of threads.grouped(mails)) {
      const first = group[0] as number;
      const isDue = due.has(threads.threadOf(first));
      const keys = isDue ? [] : (this.#before?.threadKeys.get(first) ?? []);
      for (const { conversation, sources, fileTime } of isDue ? threads.read(group) : []) {
        const file = { path: Object.keys(sources)[0] as string, modifiedAt: fileTime };
        await this.#send(wantedConversation(conversation, file, sources), keys);
      }
      if (options.prune) this.#now.threadKeys.set(first, keys);
      done += group.length;
      onProgress({ stage: 'mail', share: done / mails.length });
    }
  }

  async #sweep(fresh: (SourceFile | Obstacle)[], outdated: [string, Yield][]): Promise<void> {
    const { files, threadKeys } = this.#now;
    const { covers, redactedKeys, renames } = this.#target;
    const given = [...[...files.values()].flatMap((one) => one.keys), ...[...threadKeys.values()].flat()];
    const keys = new Set([...given.map((key) => redactedKeys.get(key) ?? key), ...renames.taken]);
    const read = new Set(fresh.flatMap(({ kind, path }) => (kind === 'file' ? path : [])));
    const lostOthers = outdated.some(
      ([path, known]) =>
        known.mails.length + known.failures.length > 0 || known.keys.some((key) => !key.startsWith(path)),
    );
    await sweep(this.#target, {
      prefixes: uniq([
        ...(this.#before ? this.#prefixesOf(outdated) : [...this.#setting.roots].map(prefixOf)),
        ...(covers && (!this.#before || lostOthers) ? SCHEMES : []),
      ]),
      isSettled: covers ?? ((path) => isWithin(path, read) && !isWithin(path, this.#failures)),
      hasKey: (key) => keys.has(key),
    });
  }
}
