import { setImmediate } from 'node:timers/promises';
import { mergeWith, pickBy } from 'es-toolkit';
import { byItself } from '../../../src/domain/audit.ts';
import {
  type Budget,
  type Dream,
  isOver,
  type PassRecord,
  signatureOf,
  type Tally,
  withPass,
} from '../../../src/domain/dream/dream.ts';
import type { CorpusHead } from '../../../src/graph/corpus.ts';
import { listDreams, saveDream } from '../../../src/graph/dreams.ts';
import { beginUpkeep, beginWrite, type SpaceWrite } from '../../../src/graph/spaces.ts';
import type { Engine } from '../../../src/memory/engine.ts';
import type { Shift } from '../../queue/job.ts';
import { Interruption, Stop } from './endings.ts';
import { indexDerived } from './index-derived.ts';
import { ModelClient } from './model-client.ts';
import { Reader } from './reader.ts';

/** Does one pass's work. It may be cut off anywhere and run again. */
export type Pass = (context: PassContext) => Promise<void>;

export interface Setting {
  engine: Engine;
  space: string;
  shift: Shift;
  dream: Dream;
  pass: PassRecord;
  allowance: Budget;
  /** As it was before the pass read anything. */
  head: CorpusHead;
}

interface CommitOptions {
  /** The derived memories that it may add, which are then embedded. */
  adds?: string[];
  /** It changes the space itself, as a merge does. */
  changesSpace?: boolean;
}

/** The model gets this much of a pass's time, so that rules can do what it doesn't reach. */
const MODEL_SHARE = 0.75;

/** What a pass works with: the space, its share of the budgets, and the way to commit. */
export class PassContext {
  readonly engine: Engine;
  readonly space: string;
  readonly head: CorpusHead;
  readonly signature: string;
  readonly read: Reader;
  readonly modelClient: ModelClient;
  readonly #setting: Setting;
  #pass: PassRecord;
  #wokeAt: number;
  /** The part of the pass's progress that the present loop covers. */
  #stage = { from: 0, to: 1 };

  constructor(setting: Setting) {
    const { engine, space, head, dream, pass, allowance, shift } = setting;
    [this.engine, this.space, this.head] = [engine, space, head];
    this.signature = signatureOf(dream.id, pass.name);
    this.#setting = setting;
    this.#pass = pass;
    this.#wokeAt = engine.clock.now();
    this.read = new Reader(engine, space, head, () => this.giveWay());
    const mayAsk = (): boolean =>
      this.record.tokens < allowance.tokens && this.record.seconds < MODEL_SHARE * allowance.seconds;
    this.modelClient = new ModelClient(engine.languageModel, mayAsk, shift.stopping);
  }

  /** The pass as it stands. */
  get record(): PassRecord {
    const seconds = this.#pass.seconds + (this.engine.clock.now() - this.#wokeAt) / 1000;
    return { ...this.#pass, seconds, tokens: this.#setting.pass.tokens + this.modelClient.tokens };
  }

  /** Whose work stands: the model's, and that of the rules (undefined) if this dream has no model or no tokens. */
  get authors(): (string | undefined)[] {
    const model = this.engine.languageModel?.name;
    return this.#setting.dream.budget.tokens > 0 ? [model] : [model, undefined];
  }

  /** For a pass of several loops: the next one takes its progress up to `to`. */
  stage(to: number): void {
    this.#stage = { from: this.#stage.to < 1 ? this.#stage.to : 0, to };
  }

  /** Lets requests go first. The wait isn't counted against the budget. */
  async giveWay(): Promise<void> {
    const { clock, traffic } = this.engine;
    const { stopping } = this.#setting.shift;
    await setImmediate();
    const workedMs = clock.now() - this.#wokeAt;
    const { seconds } = this.record;
    await traffic.giveWay(workedMs, stopping);
    [this.#pass, this.#wokeAt] = [{ ...this.#pass, seconds }, clock.now()];
    if (stopping.aborted) throw new Stop();
  }

  /** Goes through some items a few at a time, until the pass's time is up. */
  async *steps<Item>(items: Item[], size: number | (() => number)): AsyncGenerator<Item[]> {
    const { from, to } = this.#stage;
    for (let done = 0; done < items.length; ) {
      await this.giveWay();
      if (this.record.seconds >= this.#setting.allowance.seconds) {
        const reason = `Its time ran out with ${items.length - done} of ${items.length} left. The next dream goes on from there.`;
        this.#pass = { ...this.#pass, unfinished: true, reason: this.#pass.reason ?? reason };
        return;
      }
      const some = items.slice(done, done + (typeof size === 'number' ? size : size()));
      done += some.length;
      this.#pass.progress = Math.max(this.#pass.progress, from + ((to - from) * done) / items.length);
      yield some;
    }
  }

  /** Writes under the space's lock, together with the dream's progress, unless it was cancelled or anything was erased. */
  async commit(
    work: (write: SpaceWrite) => Promise<Tally>,
    { adds = [], changesSpace }: CommitOptions = {},
  ): Promise<void> {
    const { engine, space } = this;
    const { shift, dream } = this.#setting;
    let changed = this.#pass.changed;
    const held = await shift.checkpoint(adds, async (tx) => {
      const write = await (changesSpace ? beginWrite : beginUpkeep)(tx, byItself(space), 'DREAM', engine.clock.now());
      const [stored] = await listDreams(tx, space, { id: dream.id });
      if (!stored || isOver(stored) || write.erasures !== this.head.erasures) throw new Interruption();
      const tally = pickBy(await work(write), (count) => count > 0) as Tally;
      changed = mergeWith({ ...this.#pass.changed }, tally, (before = 0, more) => before + more);
      await saveDream(tx, space, withPass(stored, { ...this.record, changed }, write.recordedAt));
    });
    if (!held) throw new Interruption();
    this.#pass = { ...this.#pass, changed };
    await indexDerived(engine, space, adds);
  }
}
