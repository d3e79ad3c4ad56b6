import type { Predicate } from '../domain/facts/predicate.ts';
import type { Definition } from '../domain/facts/world.ts';
import type { Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** Every version of the space's own. */
export async function definitionsOf(runner: Runner, space: string): Promise<Definition[]> {
  return (await runner.run<{ definition: Definition }>('predicates/list', { space })).map(
    ({ definition }) => definition,
  );
}

export async function addDefinition({ tx, space, recordedAt }: SpaceWrite, predicate: Predicate): Promise<void> {
  await tx.run('predicates/define', { space, recordedAt, predicate });
}
