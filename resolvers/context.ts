import type { Engine } from '../src/memory/engine.ts';
import { createLoaders, type Loaders } from './loaders.ts';

/** Made anew for each operation, over HTTP and the socket alike. */
export interface Context {
  engine: Engine;
  space: string;
  loaders: Loaders;
}

export function createContext(engine: Engine, space: string): Context {
  return { engine, space, loaders: createLoaders(engine, space) };
}
