import { groupBy, sortBy } from 'es-toolkit';
import { digestOf } from '../../../src/domain/digest.ts';
import { type Draft, type KnownFact, OWNER_PORTRAIT } from '../../../src/domain/dream/derived.ts';
import type { Entity } from '../../../src/domain/entities/entity.ts';
import { isLikely } from '../../../src/language/classifier.ts';
import { traitsOf } from '../../../src/language/passage.ts';
import type { Entry } from '../../../src/memory/corpus/entry.ts';
import { asOfNow } from '../../../src/memory/facts/as-of.ts';
import { findOutdated, isOfAFact } from '../../../src/memory/facts/outdated.ts';
import { byWeight } from '../../../src/memory/summaries/fact-lines.ts';
import { keywordsOf } from '../../../src/memory/summaries/keywords.ts';
import type { Material, Sentence } from '../../../src/memory/summaries/material.ts';
import { chooseQuotes } from '../../../src/memory/summaries/quotes.ts';
import { quoteLines, tidyName } from '../../../src/memory/summaries/report.ts';
import { sampleOf } from '../../../src/memory/summaries/sample.ts';
import { type Assignment, workThrough } from '../work/assignments.ts';
import type { PassContext } from '../work/pass-context.ts';
import { summaryOf } from '../work/summary.ts';

const MOST = { speakers: 12, read: 256, facts: 24, traits: 6, deeds: 8, keywords: 10 };
/** A named speaker who says less about themselves gets no portrait. */
const FEWEST_PASSAGES = 3;

interface Sitter extends Assignment {
  /** Absent for the owner. */
  name?: string;
  facts: KnownFact[];
}

/** For the owner and each main speaker: their facts, what they say of themselves, and what they have done. */
export async function portraits(context: PassContext, facts: KnownFact[], owner: Entity | undefined): Promise<void> {
  await workThrough(context, {
    scope: 'portrait',
    wanted: await sittersOf(context, facts, owner),
    usesModel: true,
    compose: (sitter, passages) => portrait(context, sitter, passages),
  });
}

async function sittersOf(context: PassContext, facts: KnownFact[], owner: Entity | undefined): Promise<Sitter[]> {
  const { engine, head } = context;
  const { entries } = await context.read.view();
  // In an article, "I" and "we" are somebody else.
  const own = entries.filter(({ traits, role, topic }) => traits.personal && role !== 'ASSISTANT' && (role || !topic));
  const { '': unnamed = [], ...named } = Object.fromEntries(
    Object.entries(groupBy(own, ({ speaker }) => ` ${speaker ?? ''}`)).map(([name, said]) => [name.slice(1), said]),
  );
  const sitter = (name: string | undefined, said: Entry[], isThem: (id: string, called: string) => boolean): Sitter => {
    const theirs = facts.filter((fact) => isThem(fact.subjectId, fact.subject) || isThem(fact.objectId, fact.object));
    const chosen = byWeight(theirs, engine.clock.now()).slice(0, MOST.facts);
    return {
      key: name === undefined ? 'owner' : digestOf([head.ownerId, name]),
      name,
      facts: chosen,
      given: chosen.map(({ id, subject, object }) => [id, subject, object]),
      passageIds: sampleOf(said, MOST.read)
        .map(({ id }) => id)
        .sort(),
    };
  };
  const main = sortBy(Object.entries(named), [([, said]) => -said.length]).slice(0, MOST.speakers);
  return [
    ...(owner || unnamed.length > 0 ? [sitter(undefined, unnamed, (id) => id === owner?.rootId)] : []),
    ...main.flatMap(([name, said]) =>
      said.length < FEWEST_PASSAGES ? [] : sitter(name, said, (_, called) => called === name),
    ),
  ];
}

async function portrait(context: PassContext, { name, facts }: Sitter, all: Material[]): Promise<Draft[]> {
  const { engine, space } = context;
  const lexicon = await context.read.lexicon();
  // What has since ended or been withdrawn says nothing of who they are now.
  const outdated = await findOutdated(
    engine.graph,
    asOfNow(space, engine.clock.now()),
    all.map((memory) => ({ memory })),
  );
  const passages = all.filter(({ id }) => !outdated.get(id)?.some(isOfAFact));
  const keywords = keywordsOf(passages, lexicon, MOST.keywords);
  const cited = new Set(facts.map(({ evidenceId }) => evidenceId));
  const worthOf =
    (kind: 'stance' | 'deed') =>
    ({ text, passage }: Sentence): number => {
      const traits = traitsOf(text);
      const fits =
        kind === 'stance' ? isLikely(traits.lasting) && traits.personal && !traits.deed && !traits.timed : traits.deed;
      return fits ? (cited.has(passage.id) ? 0.5 : 1) : 0;
    };
  const traits = chooseQuotes(passages, { count: MOST.traits, lexicon, bearing: worthOf('stance') });
  const deeds = chooseQuotes(passages, { count: MOST.deeds, lexicon, bearing: worthOf('deed') });
  const section = (heading: string, quotes: Sentence[]): string[] =>
    quotes.length > 0 ? [heading, ...quoteLines(quotes, { dated: true, unnamed: true })] : [];
  return summaryOf(context, {
    form: 'PORTRAIT',
    title: name === undefined ? OWNER_PORTRAIT : `Portrait of ${tidyName(name)}`,
    lines: [...section('In their own words:', traits), ...section('Events:', deeds)],
    quotes: [...traits, ...deeds],
    keywords,
    facts,
    passages,
  });
}
