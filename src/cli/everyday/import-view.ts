import { isAbsolute, relative } from 'node:path';
import type { Counts, Event, Observer, Progress } from '../../importers/report.ts';
import { printAside, printNote, printResult } from '../output.ts';
import { joined, type Line, styled } from '../style.ts';

interface Traits {
  json?: boolean;
  verbose: boolean;
  watch: boolean;
  dryRun: boolean;
}

const REDRAW_MS = 100;
/** A log gets a line this often. */
const LOG_MS = 10_000;
const BAR_WIDTH = 24;
/** The counts stay exact beyond it. */
const MOST_LISTED = 1_000;
const STAGES = { files: 'Reading', mail: 'Sending mail' };
const COLOURS = {
  failed: 'red',
  note: 'yellow',
  removed: 'yellow',
  skipped: 'dim',
  unchanged: 'dim',
  created: 'green',
  updated: 'green',
} as const;

const noCounts = (): Counts => ({ created: 0, updated: 0, unchanged: 0, skipped: 0, failed: 0, removed: 0 });
const noLists = (): Record<'failures' | 'skips' | 'notes' | 'documents', Partial<Event>[]> => ({
  failures: [],
  skips: [],
  notes: [],
  documents: [],
});

/** Shows an import: progress and remarks on standard error, and the count of each pass on standard output. */
export class ImportView implements Observer {
  readonly #traits: Traits;
  #counts = noCounts();
  #lists = noLists();
  #passes = 0;
  #drawnAt = performance.now();
  #hasBar = false;
  #waitingFor?: string;
  hasFailures = false;

  constructor(traits: Traits) {
    this.#traits = traits;
  }

  readonly onEvent = (event: Event): void => {
    const { json, verbose } = this.#traits;
    const { outcome, ...details } = event;
    if (outcome !== 'note') this.#counts[outcome]++;
    this.hasFailures ||= outcome === 'failed';
    const { failures, skips, notes, documents } = this.#lists;
    const remarks = { failed: failures, skipped: skips, note: notes }[outcome as string];
    if (json && remarks && (verbose || remarks.length < MOST_LISTED)) remarks.push(details);
    if (json && !remarks && verbose) documents.push(event);
    const isNews = this.#passes > 0 && ['created', 'updated', 'removed'].includes(outcome);
    if (outcome === 'failed' || (!json && (verbose || isNews || outcome === 'note'))) this.#say(lineOf(event));
  };

  readonly onProgress = ({ stage, share }: Progress): void => {
    const { isTTY, columns } = process.stderr;
    const now = performance.now();
    if (now - this.#drawnAt < (isTTY ? REDRAW_MS : LOG_MS) || (!isTTY && (this.#traits.json || this.#passes > 0)))
      return;
    this.#drawnAt = now;
    const state = `${Math.floor(share * 100)}%  ${countsIn(this.#counts, true)}`;
    if (!isTTY) {
      printAside(`${STAGES[stage]} ${state}`);
      return;
    }
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(`\r\x1b[K${`${STAGES[stage]} ${bar} ${state}`.slice(0, (columns || 80) - 1)}`);
    this.#hasBar = true;
  };

  readonly onWait = (message: string): void => {
    if (message === this.#waitingFor) return;
    this.#waitingFor = message;
    this.#clearBar();
    printNote(message);
  };

  /** After the first, only a pass that did something is told of. */
  readonly onPass = (): void => {
    const { watch, json } = this.#traits;
    const { unchanged, skipped, ...changes } = this.#counts;
    const isFirst = this.#passes++ === 0;
    this.#clearBar();
    if (isFirst || Object.values(changes).some(Boolean)) this.#printCounts(true);
    if (isFirst && watch && !json) printAside('Watching for changes. Ctrl-C stops it.');
    this.#counts = noCounts();
    this.#lists = noLists();
  };

  /** In the middle of a pass. */
  stop(): void {
    this.#clearBar();
    if (!Object.values(this.#counts).some(Boolean)) return;
    this.#printCounts(false);
    if (!this.#traits.dryRun) printNote('The import stopped early. The same command goes on from here.');
  }

  #printCounts(finished: boolean): void {
    const { json, dryRun, verbose } = this.#traits;
    const { documents, ...remarks } = this.#lists;
    this.#waitingFor = undefined;
    printResult(json, { ...this.#counts, dryRun, finished, ...remarks, ...(verbose && { documents }) }, () => [
      `${dryRun ? 'Dry run: ' : ''}${countsIn(this.#counts)}.`,
    ]);
    if (this.#counts.skipped > 0 && !json && !verbose && this.#passes <= 1)
      printNote('--verbose tells why each was skipped.');
  }

  #say(line: Line): void {
    this.#clearBar();
    printAside(line);
  }

  #clearBar(): void {
    if (this.#hasBar) process.stderr.write('\r\x1b[K');
    this.#hasBar = false;
  }
}

function countsIn(counts: Counts, brief: boolean = false): string {
  return Object.entries(counts)
    .filter(([outcome, count]) => count > 0 || !(brief || outcome === 'removed'))
    .map(([outcome, count]) => `${count.toLocaleString('en')} ${outcome}`)
    .join(', ');
}

function lineOf({ outcome, path, place, key, message }: Event): Line {
  const near = relative('.', path);
  const shown = near && !near.startsWith('..') && !isAbsolute(near) ? near : path;
  const part = place ?? (key?.startsWith(path) ? key.slice(path.length + 1) : key);
  const text = `${shown}${part ? `, ${part}` : ''}${message ? `: ${message}` : ''}`.replaceAll('\n', '\\n');
  return joined(' ', styled(COLOURS[outcome], outcome.padEnd(9), process.stderr), text);
}
