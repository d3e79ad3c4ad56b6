import type { Candidate, Signal } from '../../../domain/fusion.ts';
import type { Engine } from '../../engine.ts';
import type { Question } from '../question.ts';

export interface Found {
  /** Best first, and already filtered. */
  candidates: Candidate[];
  notice?: string;
}

export interface SignalSource {
  signal: Signal;
  weight: number;
  find(engine: Engine, question: Question): Promise<Found>;
}
