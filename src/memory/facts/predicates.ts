import { uniqBy } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { badInput } from '../../domain/errors.ts';
import type { Predicate } from '../../domain/facts/predicate.ts';
import { checkAtMost, checkName, LIMITS } from '../../domain/limits.ts';
import { triplesOfPredicate } from '../../graph/assertions.ts';
import type { Runner } from '../../graph/graph.ts';
import { addDefinition, definitionsOf } from '../../graph/predicates.ts';
import { beginWrite } from '../../graph/spaces.ts';
import { BUILT_IN_PREDICATES } from '../../language/predicates/built-in.ts';
import type { Engine } from '../engine.ts';
import { screenedWords } from '../ingest/mask.ts';
import { checkPredicate } from './input.ts';
import { refreshFacts } from './refresh.ts';

type PredicateInput = Pick<Predicate, 'name'> & { [Field in keyof Omit<Predicate, 'name'>]?: Predicate[Field] | null };

/** The built-in ones, as the space has them, and its own, by name. */
export async function predicatesOf(runner: Runner, space: string): Promise<Predicate[]> {
  const own = (await definitionsOf(runner, space)).filter(({ expiredAt }) => expiredAt === undefined);
  return uniqBy([...own, ...BUILT_IN_PREDICATES], ({ name }) => name).sort((a, b) =>
    a.name.localeCompare(b.name, 'en'),
  );
}

/** The space's timelines follow in the same transaction. */
export function definePredicate({ graph, clock }: Engine, author: Author, input: PredicateInput): Promise<Predicate> {
  checkPredicate('name', input.name);
  checkName('definition', input.definition);
  return graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'DEFINE_PREDICATE', clock.now());
    const predicates = await predicatesOf(tx, author.space);
    const words = await screenedWords(tx, author.space, { name: input.name.trim(), definition: input.definition });
    const { name } = words;
    const held = predicates.find((predicate) => predicate.name === name);
    const definition = words.definition ?? held?.definition;
    if (definition === undefined) throw badInput('definition is missing, and the predicate is new. Say what it means.');
    if (!held)
      checkAtMost(
        'The space',
        predicates.length + 1,
        LIMITS.predicates,
        'predicates with this one',
        'Use it undefined.',
      );
    const { singleValued: wasSingleValued = false, symmetric: wasSymmetric = false } = held ?? {};
    const predicate = {
      name,
      definition,
      singleValued: input.singleValued ?? wasSingleValued,
      symmetric: input.symmetric ?? wasSymmetric,
    };
    const newRules = predicate.singleValued !== wasSingleValued || predicate.symmetric !== wasSymmetric;
    if (!newRules && definition === held?.definition) return predicate;
    await addDefinition(write, predicate);
    write.journal.note('PREDICATE', [name], { before: held && versionOf(held), after: versionOf(predicate) });
    if (newRules) await refreshFacts(write, await triplesOfPredicate(write, name));
    return predicate;
  });
}

function versionOf({ definition, singleValued, symmetric }: Predicate): string {
  return JSON.stringify({ definition, singleValued, symmetric });
}
