import type { Draft, KnownFact } from '../../../src/domain/dream/derived.ts';
import { type CoreBlock, digestKeyOf } from '../../../src/domain/kept/core-block.ts';
import { indexTerms, queryTerms } from '../../../src/language/terms.ts';
import { Matches } from '../../../src/memory/corpus/matches.ts';
import type { View } from '../../../src/memory/corpus/view.ts';
import { CORE_SCOPE, writtenBlocks } from '../../../src/memory/kept/core-blocks.ts';
import {
  idsThrough,
  isOwners,
  OWNERS_TRAITS,
  type Sieve,
  sayingMoreThan,
  sentencesThrough,
} from '../../../src/memory/kept/statements.ts';
import { byWeight, factLines } from '../../../src/memory/summaries/fact-lines.ts';
import { LASTING } from '../../../src/memory/summaries/importance.ts';
import type { Material } from '../../../src/memory/summaries/material.ts';
import { quoteLines } from '../../../src/memory/summaries/report.ts';
import { type Assignment, workThrough } from '../work/assignments.ts';
import type { PassContext } from '../work/pass-context.ts';

interface Wanted extends Assignment {
  sieve: Sieve;
  facts: KnownFact[];
}

const MOST = { facts: 10, quotes: 8, matches: 16 };
const TITLE = 'From memory';
const STANDING_REQUEST =
  /^(?:please,? )?(?:always|never|from now on|in future|call me)\b|\b(?:i want|i'd like|i would like|i prefer|i need) you to (?:always|never|be|stop|keep)\b/i;
const UNDER_WAY =
  /\b(?:am|are|is|been|'m|'re|’m|’re) (?:currently |now |still )?(?:working on|building|writing|migrating|rewriting|developing|planning|preparing)\b|\bcurrent project\b/i;

const ownersWith = (words: string, fits: RegExp): Sieve => ({
  entries: (view) => indexTerms(words).flatMap((term) => view.holding([term], view.size).filter(isOwners)),
  fits: ({ text }) => fits.test(text) && !text.endsWith('?'),
});

/** What goes into a standard block that has no description. Only the owner's words and notes may shape a prompt unasked. */
const STANDARD: Record<string, { sieve: Sieve; wants(fact: KnownFact): boolean }> = {
  persona: {
    sieve: ownersWith('always never future call want like prefer need now', STANDING_REQUEST),
    wants: () => false,
  },
  user: { sieve: OWNERS_TRAITS, wants: ({ predicate }) => predicate !== 'works_on' },
  current_projects: {
    sieve: ownersWith('working building writing migrating rewriting developing planning preparing project', UNDER_WAY),
    wants: ({ predicate }) => predicate === 'works_on',
  },
};

function describedBy(description: string): Sieve {
  const terms = queryTerms(description);
  return {
    entries: (view) => [
      ...new Matches(
        view,
        terms.map((term) => ({ term, weight: 1 })),
      )
        .best(MOST.matches)
        .keys(),
    ],
    fits: ({ text }) => !text.endsWith('?') && indexTerms(text).some((term) => terms.includes(term)),
  };
}

/** For each block that isn't locked, the facts and the latest statements that belong in it. */
export async function refreshCoreBlocks(context: PassContext, ownersFacts: KnownFact[]): Promise<void> {
  const { graph, clock } = context.engine;
  const view = await context.read.view();
  const now = clock.now();
  const holding = byWeight(ownersFacts, now).filter(({ to }) => !to || to.occurredAt > now);
  const blocks = (await writtenBlocks(graph, context.space)).filter(({ locked }) => !locked);
  await workThrough(context, {
    scope: CORE_SCOPE,
    wanted: blocks.flatMap((block) => wantedFor(block, view, holding) ?? []),
    usesModel: false,
    compose: (wanted, passages) => digest(context, wanted, passages),
  });
}

function wantedFor({ name, description }: CoreBlock, view: View, holding: KnownFact[]): Wanted | undefined {
  const standard = Object.hasOwn(STANDARD, name) ? STANDARD[name] : undefined;
  const sieve = description ? describedBy(description) : standard?.sieve;
  if (!sieve) return undefined;
  const facts = standard && !description ? holding.filter(standard.wants).slice(0, MOST.facts) : [];
  const passageIds = idsThrough(sieve, view);
  // A change in the owner's facts may outdate a quotation, in any block.
  const given = [description, holding.map(({ id, subject, object }) => [id, subject, object])];
  return passageIds.length + facts.length > 0 ? { key: digestKeyOf(name), sieve, facts, passageIds, given } : undefined;
}

async function digest(
  { engine, space }: PassContext,
  { sieve, facts }: Wanted,
  passages: Material[],
): Promise<Draft[]> {
  const quotes = sayingMoreThan(facts, await sentencesThrough(engine, space, sieve, passages)).slice(0, MOST.quotes);
  const lines = [
    ...factLines(facts, engine.clock.now()).map((line) => `- ${line}`),
    ...quoteLines(quotes, { dated: true }),
  ];
  if (lines.length === 0) return [];
  const sourceIds = quotes.map(({ passage }) => passage.id);
  return [
    {
      form: 'CORE_BLOCK',
      title: TITLE,
      text: [TITLE, ...lines].join('\n'),
      keywords: [],
      importance: LASTING,
      sourceIds,
      facts,
    },
  ];
}
