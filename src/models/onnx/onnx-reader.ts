import type { Log } from '../../domain/log.ts';
import { packageFile } from '../../domain/package-file.ts';
import type { Reader } from '../reader.ts';
import { Backlog } from './backlog.ts';
import type { Reading } from './messages.ts';
import { ModelCalls } from './model-calls.ts';

const FOLDER = packageFile('assets', 'reader');
const STEP = { task: 'read', model: { folder: FOLDER, weights: FOLDER } } as const;
const PAIRS_WORTH_A_HELPER = 32;

export class OnnxReader implements Reader {
  readonly #calls = new ModelCalls('The reader');
  readonly #backlog: Backlog<Reading, number | undefined>;

  constructor(log: Pick<Log, 'warn'>) {
    this.#backlog = new Backlog(
      (step, host) => this.#calls.run(step, host),
      PAIRS_WORTH_A_HELPER,
      (reason) => log.warn({ reason }, 'The reader has lost a helper, so imports are slower until a restart.'),
    );
  }

  async replaces(later: string, earlier: string, urgent: boolean): Promise<number | undefined> {
    const step: Reading = { ...STEP, head: 'replaces', text: later, subject: earlier, urgent };
    return urgent ? await this.#calls.run(step) : (await this.#backlog.run([step]))[0];
  }

  answers(passage: string, question: string): Promise<number | undefined> {
    return this.#calls.run({ ...STEP, head: 'answers', text: passage, subject: question, urgent: true });
  }

  async close(): Promise<void> {
    await this.#calls.close();
    this.#backlog.close();
  }
}
