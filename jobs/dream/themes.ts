import { isEqual, maxBy, upperFirst } from 'es-toolkit';
import { digestOf } from '../../src/domain/digest.ts';
import type { Draft } from '../../src/domain/dream/derived.ts';
import { recurringTopics } from '../../src/graph/material.ts';
import { keywordsOf } from '../../src/memory/summaries/keywords.ts';
import { dayOf, type Material, type Sentence } from '../../src/memory/summaries/material.ts';
import { chooseQuotes } from '../../src/memory/summaries/quotes.ts';
import { datesOf, quoteLines, tidyName } from '../../src/memory/summaries/report.ts';
import { sampleOf } from '../../src/memory/summaries/sample.ts';
import { FEWEST_OCCASIONS, type Theme, themesIn } from '../../src/memory/summaries/themes.ts';
import { workThrough } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';
import { summaryOf } from './work/summary.ts';

const MOST_READ = 64;
const MOST_QUOTES = 9;
const KEYWORDS = 5;
/** A sentence that doesn't name the theme is about it less often. */
const UNNAMED = 0.25;
/** How things stand now matters most. */
const LATEST_DAY = 1.6;

/** The story so far of each subject that keeps coming back, whether or not it has a name. */
export async function themes(context: PassContext): Promise<void> {
  const view = await context.read.view();
  const found = themesIn(view, await recurringTopics(context.engine.graph, context.space, FEWEST_OCCASIONS));
  const wanted = found.map((theme) => ({
    key: digestOf([context.head.ownerId, theme.terms]),
    passageIds: sampleOf(theme.entries, MOST_READ)
      .map(({ id }) => id)
      .sort(),
    theme,
  }));
  await workThrough(context, {
    scope: 'theme',
    wanted,
    usesModel: true,
    compose: ({ theme }, passages) => story(context, theme, passages),
  });
}

async function story(context: PassContext, { topic, terms }: Theme, passages: Material[]): Promise<Draft[]> {
  const lexicon = await context.read.lexicon();
  const latest = maxBy(passages, ({ occurredAt }) => occurredAt);
  const bearing = ({ passage }: Sentence, held: string[]): number =>
    (terms.every((term) => held.includes(term)) ? 1 : UNNAMED) *
    (latest && dayOf(passage) === dayOf(latest) ? LATEST_DAY : 1);
  const quotes = chooseQuotes(passages, { count: MOST_QUOTES, lexicon, bearing });
  if (quotes.length < FEWEST_OCCASIONS) return [];
  const quoted = quotes.map(({ passage }) => passage);
  return summaryOf(context, {
    form: 'THEME',
    title: upperFirst(tidyName(topic)),
    note: datesOf(quoted),
    lines: quoteLines(quotes),
    quotes,
    keywords: keywordsOf(quoted, lexicon, KEYWORDS + 1).filter((keyword) => !isEqual(keyword.terms, terms)),
    passages,
  });
}
