import { within } from '../../domain/clock.ts';
import { Outage, ReverieError } from '../../domain/errors.ts';
import { likenessInMeaning } from '../../domain/learning/bearing.ts';
import type { Candidate } from '../../domain/ranking.ts';
import { dot } from '../../domain/vector.ts';
import { weights } from '../../domain/weights.ts';
import type { Opening } from '../../graph/corpus.ts';
import type { Engine } from '../../memory/engine.ts';
import type { Selection } from '../../vectors/store.ts';
import type { Question } from '../question/question.ts';

/** Past this, an answer from the other signals is worth more than waiting. */
const DEADLINE_MS = 5_000;
/** All spaces share the embedder, so one long query mustn't hold it for seconds. */
const END_LENGTH = 600;

/** One recall's searches by meaning. Each text is embedded once, and after one failure the rest find nothing at once. */
export class VectorSearch {
  readonly notices: Set<string> = new Set();
  readonly #engine: Engine;
  readonly #question: Question;
  readonly #opening: Promise<Opening | undefined>;
  readonly #embeddings = new Map<string, Promise<Float32Array>>();
  readonly #failed = new AbortController();

  constructor(engine: Engine, question: Question, opening: Promise<Opening | undefined>) {
    this.#engine = engine;
    this.#opening = opening;
    this.#question = question;
  }

  /** A text's vector, if it has been made, and by the embedder whose vectors the classifiers read. */
  async forClassifiers(text: string): Promise<Float32Array | undefined> {
    if (this.#failed.signal.aborted || this.#engine.vectors.embedder.name !== weights().embedder) return undefined;
    return await this.#embeddings.get(text);
  }

  /** Best first, among those that pass the question's filter, or among these ids. */
  async nearest(
    text: string,
    selection: Selection = this.#question.filter,
    depth: number = this.#question.depth,
    shelf: string = this.#question.space,
  ): Promise<Candidate[]> {
    return (await this.#unlessFailing(() => this.#search(text, selection, depth, shelf))) ?? [];
  }

  /** The nearest to the query, scored by their likeness to it, which is 1 for the same words. Undefined after a failure. */
  likenesses(selection: Selection, depth: number, shelf: string): Promise<Candidate[] | undefined> {
    const { vectors } = this.#engine;
    const { query } = this.#question;
    return this.#unlessFailing(async () => {
      const ids = (await this.#search(query, selection, depth, shelf)).map(({ id }) => id);
      if (ids.length === 0) return [];
      const embedded = await (this.#embeddings.get(query) as Promise<Float32Array>);
      return vectors.use(async ({ name, fingerprint }) => {
        const toUnrelated = dot(embedded, Float32Array.from(fingerprint));
        const points = await vectors.store.get({ collection: name, space: shelf }, ids);
        return points.map(({ id, vector }) => ({ id, score: likenessInMeaning(dot(embedded, vector), toUnrelated) }));
      });
    });
  }

  async #unlessFailing(search: () => Promise<Candidate[]>): Promise<Candidate[] | undefined> {
    const { signal: failed } = this.#failed;
    if (failed.aborted) return undefined;
    const late = (): Error =>
      new Outage(`The vector search took over ${DEADLINE_MS / 1000} s. A large space or a model may still be loading.`);
    try {
      return await within(this.#engine.clock, DEADLINE_MS, search(), late);
    } catch (error) {
      if (failed.aborted && error === failed.reason) return undefined;
      if (!(error instanceof ReverieError)) throw error;
      this.notices.add(`VECTOR was unavailable, so the hits come from keywords alone. ${error.message}`);
      this.#failed.abort();
      return undefined;
    }
  }

  /** A question comes first or last, around whatever was pasted in. */
  #abridged(text: string): string {
    if (text.length <= 2 * END_LENGTH) return text;
    this.notices.add(`VECTOR read only the first and the last ${END_LENGTH} characters of a long query or task.`);
    return `${text.slice(0, END_LENGTH)}\n${text.slice(-END_LENGTH)}`.toWellFormed();
  }

  #search(text: string, selection: Selection, depth: number, shelf: string): Promise<Candidate[]> {
    const { vectors } = this.#engine;
    const { space } = this.#question;
    return vectors.use(async (record) => {
      const first = this.#embeddings.size === 0;
      const embedding = this.#embeddings.get(text) ?? vectors.embedder.embedNow(this.#abridged(text));
      this.#embeddings.set(text, embedding);
      const [embedded, opening] = await Promise.all([embedding, this.#opening]);
      const opened = opening?.collection === record.name ? opening : undefined;
      const standing = opened ?? (first ? await vectors.checkActive(record, space) : undefined);
      vectors.checkSize(record, embedded);
      if (standing?.rebuilding)
        this.notices.add(
          'This space is being re-indexed, so VECTOR searched only part of it. KEYWORD covers all of it.',
        );
      return await vectors.store.search(
        { collection: record.name, space: shelf },
        embedded,
        Array.isArray(selection) ? selection : (selection.ids ?? selection),
        depth,
        { abandoned: this.#failed.signal, mark: shelf === space ? opened : undefined },
      );
    });
  }
}
