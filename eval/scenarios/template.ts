import type { Question } from '../suite/format.ts';
import type { Form, Scene } from './scene.ts';

export type Family =
  | 'old-fact'
  | 'unstated-need'
  | 'update'
  | 'as-of'
  | 'several-hops'
  | 'right-person'
  | 'nothing-to-find'
  | 'replaced-or-erased'
  | 'broad';

export interface Asked extends Omit<Question, 'family' | 'template' | 'at' | 'timeZone'> {
  /** A noun phrase from the question, for newer passages to mention in passing. */
  topic?: string;
}

export interface Template {
  name: string;
  /** The kind of text that it writes, and that its background is made of. */
  form: Form;
  /** Writes the answer and its near misses into the scene. */
  write(scene: Scene): Asked;
}
