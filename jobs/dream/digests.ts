import type { Draft } from '../../src/domain/dream/derived.ts';
import { entitiesById } from '../../src/graph/entities.ts';
import { knownFacts } from '../../src/graph/material.ts';
import { keywordsOf } from '../../src/memory/summaries/keywords.ts';
import type { Material } from '../../src/memory/summaries/material.ts';
import { type Spell, spellsOf } from '../../src/memory/summaries/periods.ts';
import { chooseQuotes } from '../../src/memory/summaries/quotes.ts';
import { quoteLines } from '../../src/memory/summaries/report.ts';
import { sampleOf } from '../../src/memory/summaries/sample.ts';
import { refreshCoreBlocks } from './digests/core-blocks.ts';
import { portraits } from './digests/portraits.ts';
import { workThrough } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';
import { summaryOf } from './work/summary.ts';

const MOST_READ = 128;
const QUOTES: Record<Spell['form'], number> = { DAY: 6, WEEK: 8, MONTH: 10 };
const KEYWORDS = 8;

/** A portrait of each main speaker, the core blocks' digests, and what happened on each day, week and month. */
export async function digests(context: PassContext): Promise<void> {
  const { engine, space, head } = context;
  const facts = await knownFacts(engine.graph, space);
  const [owner] = await entitiesById(engine.graph, space, [head.ownerId]);
  context.stage(0.2);
  await portraits(context, facts, owner);
  context.stage(0.25);
  await refreshCoreBlocks(
    context,
    facts.filter(({ subjectId, objectId }) => owner && [subjectId, objectId].includes(owner.rootId)),
  );
  context.stage(1);
  const wanted = spellsOf((await context.read.view()).entries).map((spell) => ({
    key: `${spell.form} ${spell.day}`,
    passageIds: sampleOf(spell.entries, MOST_READ)
      .map(({ id }) => id)
      .sort(),
    spell,
  }));
  await workThrough(context, {
    scope: 'digest',
    wanted,
    usesModel: true,
    compose: ({ spell }, passages) => digest(context, spell, passages),
  });
}

async function digest(context: PassContext, { form, title }: Spell, passages: Material[]): Promise<Draft[]> {
  const lexicon = await context.read.lexicon();
  const quotes = chooseQuotes(passages, { count: QUOTES[form], lexicon });
  const keywords = keywordsOf(passages, lexicon, KEYWORDS);
  return summaryOf(context, { form, title, lines: quoteLines(quotes), quotes, keywords, passages });
}
