import { groupBy, intersection, uniqBy } from 'es-toolkit';
import { endOf, startOf } from '../../domain/facts/derive/spells.ts';
import { heldAt } from '../../domain/facts/fact.ts';
import type { Memory } from '../../domain/memory.ts';
import { overlaps, type Span } from '../../domain/span.ts';
import type { Runner } from '../../graph/graph.ts';
import { spaceHead } from '../../graph/spaces.ts';
import { type NearbyFact, type Stated, type Statement, statedIn } from '../../graph/stated.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import { type KnownChains, type Replaced, replacedIn } from '../replacements/marks.ts';
import { type AsOf, viewOf } from './as-of.ts';
import { evidenceTest } from './visible-evidence.ts';

/** With its entities' names, and that of its evidence which passes the question's filter. */
export type CitedFact = NearbyFact['fact'] & { knownAt: number };

/** Words of a passage that no longer hold. */
export interface Outdated extends Span, Pick<Replaced, 'replacement' | 'latest'> {
  quote: string;
  reason: 'ENDED' | 'RETRACTED' | 'REPLACED' | 'LATER_NOTE';
  fact?: CitedFact;
  successors: CitedFact[];
}

export const isOfAFact = ({ reason }: Outdated): boolean => reason === 'ENDED' || reason === 'RETRACTED';

/** By memory id. A memory whose statements all stand has no entry. */
export type OutdatedIn = Map<string, Outdated[]>;

interface Said {
  statement: Statement;
  triple: Stated;
}

interface Staleness {
  reason: Outdated['reason'];
  fact?: NearbyFact['fact'];
  successors: NearbyFact['fact'][];
}

/** What these hits say that something elsewhere has ended, retracted or replaced, at the question's valid time and `knownAt`. */
export async function findOutdated(
  graph: Runner,
  asOf: AsOf,
  hits: { memory: Memory }[],
  knownHead?: { recordedAt: number },
  knownChains?: KnownChains,
): Promise<OutdatedIn> {
  const head = hits.length > 0 && (knownHead ?? (await spaceHead(graph, asOf.space)));
  if (!head) return new Map();
  const { space, factFilter } = asOf;
  const view = viewOf(asOf, head.recordedAt);
  const { knownAt } = view;
  const texts = new Map(hits.map(({ memory }) => [memory.id, memory.text]));
  const triples = await statedIn(graph, space, [...texts.keys()], view);
  const replaced = await replacedIn(
    graph,
    asOf,
    uniqBy(
      hits.map(({ memory }) => memory),
      ({ id }) => id,
    ),
    head.recordedAt,
    knownChains,
  );
  const said = triples.flatMap((triple) => triple.statements.map((statement) => ({ statement, triple })));
  const verdicts = Object.values(groupBy(said, ({ statement }) => statement.memoryId)).flatMap((passage) =>
    verdictsOn(passage, knownAt, view.validAt.lastInstant),
  );

  const evidence = verdicts.flatMap(({ fact, successors }) =>
    [fact, ...successors].flatMap((one) => one?.evidence ?? []),
  );
  const counts = await evidenceTest(graph, space, factFilter, evidence);
  const cited = (fact: NearbyFact['fact']): CitedFact => ({ ...fact, knownAt, evidence: fact.evidence.filter(counts) });
  const outdated: OutdatedIn = new Map();
  for (const { memoryId, quote, reason, fact, successors } of verdicts) {
    const found = {
      ...quote,
      quote: texts.get(memoryId)?.slice(quote.from, quote.to) ?? '',
      reason,
      fact: fact && cited(fact),
      successors: successors.map(cited).filter((successor) => successor.evidence.length > 0),
    };
    outdated.set(memoryId, [...(outdated.get(memoryId) ?? []), found]);
  }
  for (const one of replaced) outdated.set(one.memory.id, withReplaced(outdated.get(one.memory.id) ?? [], one));
  return outdated;
}

/** Where a fact of the same words has ended, its mark tells of the replacement too. */
function withReplaced(marks: Outdated[], { memory, from, to, ...found }: Replaced): Outdated[] {
  if (marks.some((mark) => overlaps(mark, { from, to })))
    return marks.map((mark) => (overlaps(mark, { from, to }) ? { ...mark, ...found } : mark));
  const reason = memory.kind === 'NOTE' && found.replacement?.later.memory.kind === 'NOTE' ? 'LATER_NOTE' : 'REPLACED';
  const mark: Outdated = { from, to, quote: memory.text.slice(from, to), reason, successors: [], ...found };
  return [...marks, mark].sort((a, b) => a.from - b.from);
}

function verdictsOn(
  passage: Said[],
  knownAt: number,
  validAt: number,
): (Staleness & Pick<Statement, 'memoryId' | 'quote'>)[] {
  const standing = passage.filter(({ statement }) => heldAt(statement, knownAt) && !statement.denied);
  const verdicts = passage.flatMap((said) => {
    const { memoryId, quote } = said.statement;
    const isToldAsOver = (): boolean => standing.some((other) => closes(other, said, validAt));
    const verdict = standing.includes(said) ? !isToldAsOver() && ending(said, validAt) : retraction(said);
    return verdict ? { ...verdict, memoryId, quote } : [];
  });
  return uniqBy(verdicts, ({ fact, quote }) => fact?.id ?? quote.from).sort((a, b) => a.quote.from - b.quote.from);
}

function ending(said: Said, validAt: number): Staleness | undefined {
  if (holdsAgain(said)) return undefined;
  const fact = factsOf(said).findLast((own) => endOf(own) <= validAt);
  // What was already so when this began, such as a second job, didn't take its place.
  return fact && { reason: 'ENDED', fact, successors: holding(said).filter((next) => startOf(next) > startOf(fact)) };
}

function retraction(said: Said): Staleness | undefined {
  const { to, ended, expiredAt } = said.statement;
  if (!to && !ended && holdsAgain(said)) return undefined;
  const fact = factsOf(said).find((own) => own.expiredAt === expiredAt);
  return { reason: 'RETRACTED', fact, successors: holding(said) };
}

function factsOf({ statement, triple }: Said): NearbyFact['fact'][] {
  return triple.facts.map(({ fact }) => fact).filter(({ assertionIds }) => assertionIds.includes(statement.id));
}

function holding({ triple }: Said): NearbyFact['fact'][] {
  return triple.facts.filter(({ holds }) => holds).map(({ fact }) => fact);
}

/** A promotion outdates "an engineer at Acme", but not "works at Acme". */
function holdsAgain({ statement, triple }: Said): boolean {
  return triple.facts.some(({ fact, isOwn, holds }) => isOwn && holds && !differInDetail(fact, statement));
}

function differInDetail({ detail: a }: { detail?: string }, { detail: b }: { detail?: string }): boolean {
  return a !== undefined && b !== undefined && a.toLowerCase() !== b.toLowerCase();
}

const beginningOf = ({ from, observed }: Statement): number => (from ?? observed).occurredAt;

/** Whether one statement of a passage tells its reader that another, or itself, is over. */
function closes(closer: Said, said: Said, validAt: number): boolean {
  const [later, earlier] = [closer.statement, said.statement];
  const end = later.to ?? (later.ended ? later.observed : undefined);
  if (end && closer.triple === said.triple && !differInDetail(later, earlier)) {
    // An end that was only planned says nothing until its date.
    const hasCome = end.occurredAt <= Math.max(validAt, later.observed.lastInstant);
    return hasCome && (later === earlier || end.lastInstant >= beginningOf(earlier));
  }
  const opens = (later.from !== undefined || !end) && !later.also && !later.modality && beginningOf(later) <= validAt;
  const follows = (beginningOf(later) - beginningOf(earlier) || later.quote.from - earlier.quote.from) > 0;
  const competes =
    closer.triple === said.triple ? differInDetail(later, earlier) : areRivals(closer.triple, said.triple);
  return opens && follows && competes;
}

function areRivals(a: Stated, b: Stated): boolean {
  if (builtIn(a.predicate)?.opposite === b.predicate) return a.subjectId === b.subjectId && a.objectId === b.objectId;
  const holdersOf = ({ subjectId, objectId, symmetric }: Stated): string[] =>
    symmetric ? [subjectId, objectId] : [subjectId];
  return a.singleValued && a.predicate === b.predicate && intersection(holdersOf(a), holdersOf(b)).length > 0;
}
