import { keyword } from './keyword.ts';
import type { SignalSource } from './source.ts';
import { vector } from './vector.ts';

export const SIGNALS: SignalSource[] = [keyword, vector];
