import { sep } from 'node:path';
import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { LIMITS } from '../../domain/limits.ts';
import { oneLine } from '../../domain/text/one-line.ts';
import { shorten } from '../../domain/text/shorten.ts';
import type { Step } from './transcript.ts';

type Call = Extract<Step, { kind: 'call' }>;

const items = z.array(z.string()).catch([]);
const Checkpoint = z.object({ task: z.string(), decisions: items, files: items, errors: items });
type Checkpoint = z.output<typeof Checkpoint>;

/** Sized so that the whole fits the room that a briefing has for it. */
const KEPT = { requests: 3, files: 15, errors: 3, characters: 320, commandCharacters: 100 };
const EDITORS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
/** A command that ran. One that the user refused is an error too, but no open one. */
const EXIT_CODE = /^Exit code \d+/;

const brief = (text: string, length: number = KEPT.characters): string => shorten(oneLine(text), length).toWellFormed();

/** Where a conversation stands. No model is asked: decisions are those of the agent's own last checkpoint. */
export async function checkpointOf(steps: AsyncIterable<Step>, folder: string): Promise<Checkpoint | undefined> {
  let progress = new Progress();
  for await (const step of steps) {
    // What was said before an erasure may hold the erased words, and must not bring them back.
    if (isErasure(step)) progress = new Progress();
    else progress.add(step);
  }
  return progress.checkpoint(folder);
}

function isErasure(step: Step): boolean {
  if (step.kind !== 'call' || step.failure !== undefined) return false;
  return (
    /^mcp__.+__forget$/.test(step.tool) && step.input.confirm !== undefined && String(step.input.dryRun) !== 'true'
  );
}

class Progress {
  readonly #requests: string[] = [];
  #reply?: string;
  #own?: Checkpoint;
  readonly #files = new Set<string>();
  readonly #failures = new Map<string, string>();

  add(step: Step): void {
    if (step.kind === 'call') this.#addCall(step);
    else if (step.kind === 'compaction') this.#failures.clear();
    else if (step.kind === 'request') this.#requests.push(brief(step.text));
    // The reply to an erasure tends to repeat what was erased.
    else if (this.#requests.length > 0) this.#reply = step.text;
  }

  #addCall({ tool, input, failure }: Call): void {
    const { command, file_path: path = input.notebook_path } = input;
    if (tool === 'Bash' && typeof command === 'string') {
      this.#failures.delete(command);
      if (failure && EXIT_CODE.test(failure)) this.#failures.set(command, brief(failure));
    }
    if (failure !== undefined) return;
    if (/^mcp__.+__checkpoint$/.test(tool)) this.#own = Checkpoint.safeParse(input).data ?? this.#own;
    if (EDITORS.includes(tool) && typeof path === 'string') {
      this.#files.delete(path);
      this.#files.add(path);
    }
  }

  checkpoint(folder: string): Checkpoint | undefined {
    const own = this.#own;
    const [first, ...later] = this.#requests;
    const task = [
      own?.task && shorten(own.task, 2 * KEPT.characters),
      first && `The user first asked: ${first}`,
      ...later.slice(-KEPT.requests).map((request) => `Later: ${request}`),
      this.#reply && `The last reply: ${brief(this.#reply)}`,
    ].filter(Boolean);
    if (task.length === 0) return undefined;
    const files = [...[...this.#files].reverse().slice(0, KEPT.files), ...(own?.files ?? [])];
    const failures = [...this.#failures]
      .slice(-KEPT.errors)
      .map(([command, failure]) => `${brief(command, KEPT.commandCharacters)}: ${failure}`);
    const inside = folder + sep;
    return {
      task: task.join('\n'),
      decisions: own?.decisions ?? [],
      files: uniq(files.map((path) => (path.startsWith(inside) ? path.slice(inside.length) : path))).slice(
        0,
        LIMITS.items,
      ),
      errors: [...failures, ...(own?.errors ?? [])].slice(0, LIMITS.items),
    };
  }
}
