import { chunk, compact, groupBy, sortBy, uniq, upperFirst } from 'es-toolkit';
import type { Grouping } from '../../src/domain/dream/communities.ts';
import type { DerivedMemory, Draft, KnownFact } from '../../src/domain/dream/derived.ts';
import { LATEST } from '../../src/domain/moment.ts';
import { shorten } from '../../src/domain/text/shorten.ts';
import { allCommunities, type CommunityOutline, outlineCommunities } from '../../src/graph/communities.ts';
import { derivedByCacheKey, derivedById } from '../../src/graph/derived.ts';
import { cacheKeyOf } from '../../src/graph/dream-cache.ts';
import { knownFacts } from '../../src/graph/material.ts';
import { indexTerms } from '../../src/language/terms.ts';
import type { View } from '../../src/memory/corpus/view.ts';
import { byWeight } from '../../src/memory/summaries/fact-lines.ts';
import { type Keyword, keywordsOf, namesASpeaker } from '../../src/memory/summaries/keywords.ts';
import type { Lexicon, Material, Sentence } from '../../src/memory/summaries/material.ts';
import { chooseQuotes } from '../../src/memory/summaries/quotes.ts';
import { listed, quoteLines } from '../../src/memory/summaries/report.ts';
import { type Assignment, workThrough } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';
import { summaryOf } from './work/summary.ts';

const MOST = { members: 12, passages: 24, facts: 8, quotes: 6, children: 8, named: 3 };
const SUBJECT_SHARE = 0.3;
const OUTLINES_AT_ONCE = 50;
const LONGEST_ROLLED_UP = 200;

interface Leaf extends Assignment {
  members: CommunityOutline['members'];
  facts: KnownFact[];
}

/** A name and a report for each community. A parent's is rolled up from its children's. */
export async function summariseCommunities(context: PassContext): Promise<void> {
  const communities = await allCommunities(context.engine.graph, context.space);
  context.stage(0.9);
  await workThrough(context, {
    scope: 'community',
    wanted: await leavesOf(
      context,
      communities.filter(({ level }) => level === 0),
    ),
    usesModel: true,
    compose: (leaf, passages) => report(context, leaf, passages),
  });
  context.stage(1);
  await workThrough(context, {
    scope: 'family',
    wanted: await parentsOf(context, communities),
    usesModel: true,
    compose: ({ given, size }) => rollUp(context, given, size),
  });
}

async function leavesOf(context: PassContext, communities: Grouping[]): Promise<Leaf[]> {
  const { graph, clock } = context.engine;
  const view = await context.read.view();
  const homes = new Map(communities.flatMap(({ id, memberIds }) => memberIds.map((member) => [member, id])));
  // A fact goes with its object, which is the rarer of the two far more often than not.
  const factsOf = groupBy(
    await knownFacts(graph, context.space),
    (fact) => homes.get(fact.objectId) ?? homes.get(fact.subjectId) ?? '',
  );
  const leaves: Leaf[] = [];
  for (const some of chunk(communities, OUTLINES_AT_ONCE)) {
    await context.giveWay();
    for (const outline of await outlineCommunities(
      graph,
      context.space,
      some.map(({ id }) => id),
      MOST,
    )) {
      const facts = byWeight(factsOf[outline.id] ?? [], clock.now()).slice(0, MOST.facts);
      const members = outline.members.filter(({ name, passageId }) => isNameable(view, name, passageId));
      const given = [
        members.map(({ id, name, passageId }) => [id, name, passageId]).sort(),
        facts.map(({ id, subject, object }) => [id, subject, object]),
      ];
      leaves.push({
        key: outline.id,
        passageIds: outline.passageIds.filter((id) => view.find(id)),
        given,
        members,
        facts,
      });
    }
  }
  return leaves;
}

/** A speaker's nickname names nobody new. */
function isNameable(view: View, name: string, passageId: string | undefined): boolean {
  if (passageId && !view.find(passageId)) return false;
  return view.speakers.has(name) || !namesASpeaker(name, view.speakers.keys());
}

async function report(context: PassContext, { members, facts }: Leaf, passages: Material[]): Promise<Draft[]> {
  if (members.length === 0) return [];
  const lexicon = await context.read.lexicon();
  const names = uniq(members.map(({ name }) => name));
  const sought = names.filter((name) => !lexicon.speakers.includes(name)).map((name) => name.toLowerCase());
  const bearing = ({ text, passage }: Sentence): number =>
    sought.filter((name) => text.toLowerCase().includes(name)).length ** 0.7 || (passage.role ? 0 : 0.3);
  const quotes = chooseQuotes(passages, {
    count: Math.min(MOST.quotes, 1 + Math.ceil(passages.length / 2)),
    lexicon,
    bearing,
  });
  const others = names.slice(MOST.named);
  const subject = commonSubject(passages, lexicon, names);
  return summaryOf(context, {
    form: 'COMMUNITY',
    title: `${subject ? `${upperFirst(subject.text)}: ` : ''}${listed(names.slice(0, MOST.named))}`,
    untitled: true,
    note: others.length > 0 ? `with ${listed(others)}` : undefined,
    lines: quoteLines(quotes),
    quotes,
    keywords: [],
    facts,
    passages,
    sourceIds: compact([subject?.passage.id, ...members.map(({ passageId }) => passageId)]),
    entityIds: members.map(({ id }) => id),
  });
}

/** A plain noun that many of its passages share, such as "music", says what the names have in common. */
function commonSubject(passages: Material[], lexicon: Lexicon, names: string[]): Keyword | undefined {
  const named = new Set(names.flatMap(indexTerms));
  return keywordsOf(passages, lexicon, MOST.members).find(
    ({ text, terms, uses }) =>
      uses >= Math.max(2, SUBJECT_SHARE * passages.length) &&
      /^\p{Ll}/u.test(text) &&
      !terms.some((term) => named.has(term)),
  );
}

async function parentsOf(
  context: PassContext,
  communities: Grouping[],
): Promise<(Assignment & { given: string[]; size: number })[]> {
  const families = Object.entries(
    groupBy(
      communities.filter(({ parentId }) => parentId),
      ({ parentId = '' }) => parentId,
    ),
  );
  const parents = [];
  for (const some of chunk(families, OUTLINES_AT_ONCE)) {
    await context.giveWay();
    const keysOf = (children: Grouping[]): string[] =>
      sortBy(children, [({ size }) => -size, 'id'])
        .slice(0, MOST.children)
        .map(({ id }) => cacheKeyOf('community', id));
    const held = await derivedByCacheKey(
      context.engine.graph,
      context.space,
      some.flatMap(([, children]) => keysOf(children)),
      LATEST,
    );
    const idIn = new Map(held.map(({ cacheKey, id }) => [cacheKey, id]));
    for (const [key, children] of some)
      parents.push({
        key,
        passageIds: [],
        size: children.length,
        given: keysOf(children).flatMap((cacheKey) => idIn.get(cacheKey) ?? []),
      });
  }
  return parents;
}

async function rollUp(context: PassContext, summaryIds: string[], size: number): Promise<Draft[]> {
  const summaries = await derivedById(context.engine.graph, context.space, summaryIds);
  const lineOf = ({ title, text }: DerivedMemory): string =>
    `- ${title}: ${shorten(text.split('\n')[1]?.replace(/^- /, '') ?? '', LONGEST_ROLLED_UP)}`;
  const leads = uniq(summaries.map(({ title = '' }) => title.split(/: |, | and /)[0] as string));
  return summaryOf(context, {
    form: 'COMMUNITY',
    title: `Around ${listed(leads.slice(0, MOST.named))}`,
    untitled: true,
    note: size > summaries.length ? 'its largest groups' : undefined,
    lines: summaries.map(lineOf),
    quotes: [],
    keywords: [],
    passages: summaries.map((summary) => ({ ...summary, topics: [] })),
    sourceIds: summaryIds,
  });
}
