import { groupBy } from 'es-toolkit';
import type { Runner } from '../../graph/graph.ts';
import { followingIds } from '../../graph/memories.ts';
import { withNames } from '../../memory/facts/named.ts';
import type { Answer } from '../hits/answer.ts';
import type { RecalledFact } from '../hits/facts.ts';
import type { Hit } from '../hits/passages.ts';
import type { From } from '../hits/several-spaces.ts';
import { type Material, type Packed, packContext } from './pack.ts';

interface Found extends Pick<Material, 'knownAt' | 'lowConfidence'> {
  hits: From<Hit>[];
  facts: From<RecalledFact>[];
}

/** Reads what else a context needs from each space, and packs it. */
export async function contextOf(graph: Runner, answers: Answer[], found: Found, tokenBudget: number): Promise<Packed> {
  const parts = await Promise.all(answers.map((answer) => readFor(graph, answer, found)));
  const named = new Map(parts.flatMap(({ facts }) => facts.map((fact) => [fact.id, fact])));
  const whence = ({ question }: Answer): object => (question.further ? { space: question.space } : {});
  const material = {
    ...found,
    hits: found.hits.map(({ memory, answer }) => ({ memory: { ...memory, ...whence(answer) } })),
    facts: found.facts.flatMap(({ id, answer }) => {
      const fact = named.get(id);
      return fact ? { ...fact, ...whence(answer) } : [];
    }),
    outdated: new Map(parts.flatMap(({ outdated }) => [...outdated])),
    conflicts: parts.flatMap(({ conflicts }) => conflicts),
    following: new Map(parts.flatMap(({ following }) => [...following])),
  };
  return packContext(material, tokenBudget);
}

async function readFor(
  graph: Runner,
  answer: Answer,
  found: Found,
): Promise<Pick<Material, 'facts' | 'outdated' | 'conflicts' | 'following'>> {
  const { space } = answer.question;
  const its = <One>(all: From<One>[]): One[] => all.filter((one) => one.answer === answer);
  // Turns are numbered, so only the passages of a text need looking up.
  const ofTexts = its(found.hits)
    .map(({ memory }) => memory)
    .filter(({ role, derivation }) => !role && !derivation);
  const sharing = Object.values(groupBy(ofTexts, ({ documentId }) => documentId)).filter(({ length }) => length > 1);
  const [facts, outdated, conflicts, following] = await Promise.all([
    withNames(graph, space, its(found.facts)),
    answer.outdated(),
    answer.conflicts(),
    followingIds(graph, space, sharing.flat(), found.knownAt),
  ]);
  return { facts, outdated, conflicts, following };
}
