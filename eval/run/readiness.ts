import type { Answer } from './ask.ts';
import type { Signal } from './generated.ts';

/** Each pause is longer than the last, and they add up to two minutes: time to load a model or a large space's graph. */
const PAUSES_MS = Array.from({ length: 70 }, (_, place) => 50 * (place + 1));

export interface Reply extends Answer {
  unavailable: Signal[];
}

/** Some signals load in the background once they are asked for. Scoring before then would measure their absence. */
export class Readiness {
  readonly #signals: Signal[];
  readonly #pause: (ms: number) => Promise<unknown>;
  /** A signal that is switched off never comes, and mustn't hold up every question in turn. */
  readonly #givenUp = new Set<Signal>();

  constructor(signals: Signal[], pause: (ms: number) => Promise<unknown>) {
    // KEYWORD is always ready: its only notice is of a long query.
    this.#signals = signals.filter((signal) => signal !== 'KEYWORD');
    this.#pause = pause;
  }

  /** Asks again while a notice starts with a signal's name. */
  async answerTo(ask: () => Promise<Answer>): Promise<Reply> {
    for (let tries = 0; ; tries++) {
      const answer = await ask();
      const unavailable = this.#signals.filter((signal) => answer.notices.some((notice) => notice.startsWith(signal)));
      const pause = PAUSES_MS[tries];
      if (pause === undefined) for (const signal of unavailable) this.#givenUp.add(signal);
      if (pause === undefined || unavailable.every((signal) => this.#givenUp.has(signal)))
        return { ...answer, unavailable };
      await this.#pause(pause);
    }
  }
}
