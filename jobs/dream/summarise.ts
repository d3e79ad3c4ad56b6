import { clamp, groupBy, sumBy, uniq } from 'es-toolkit';
import type { Draft } from '../../src/domain/dream/derived.ts';
import { keywordsOf } from '../../src/memory/summaries/keywords.ts';
import { type Material, type Sentence, sentencesIn } from '../../src/memory/summaries/material.ts';
import { chooseQuotes } from '../../src/memory/summaries/quotes.ts';
import { datesOf, listed, quoteLines, tidyName } from '../../src/memory/summaries/report.ts';
import { sampleOf } from '../../src/memory/summaries/sample.ts';
import { workThrough } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';
import { summaryOf } from './work/summary.ts';

/** A shorter document is its own summary. */
const SHORTEST = { terms: 16, sentences: 3 };
const MOST_READ = 128;
const MOST_QUOTES = 7;
const KEYWORDS = 6;

/** A card for each document: a title, its central sentences, and its keywords. */
export async function summarise(context: PassContext): Promise<void> {
  const documents = groupBy((await context.read.view()).entries, ({ thread }) => thread.id);
  const wanted = Object.entries(documents)
    .filter(([, entries]) => sumBy(entries, ({ length }) => length) >= SHORTEST.terms)
    .map(([key, entries]) => ({ key, passageIds: sampleOf(entries, MOST_READ).map(({ id }) => id) }));
  await workThrough(context, {
    scope: 'document',
    wanted,
    usesModel: true,
    compose: (_, passages) => card(context, passages),
  });
}

async function card(context: PassContext, passages: Material[]): Promise<Draft[]> {
  const [first] = passages;
  const sentences = passages.flatMap(sentencesIn).length;
  if (!first || sentences < SHORTEST.sentences) return [];
  const lexicon = await context.read.lexicon();
  const count = clamp(Math.round(0.85 * Math.sqrt(sentences)), 2, MOST_QUOTES);
  const bearing = ({ passage, place }: Sentence): number => (!passage.role && passage === first && place === 0 ? 2 : 1);
  const quotes = chooseQuotes(passages, { count, lexicon, bearing });
  const keywords = keywordsOf(passages, lexicon, Math.min(KEYWORDS, count + 1));
  const speakers = uniq(quotes.flatMap(({ passage }) => passage.speaker ?? []));
  const genre = first.role
    ? `Conversation${speakers.length > 0 ? ` with ${listed(speakers.slice(0, 4))}` : ''}`
    : 'Note';
  const subject = keywords.length > 0 ? ` on ${listed(keywords.slice(0, 2).map(({ text }) => text))}` : '';
  const drafts = await summaryOf(context, {
    form: 'DOCUMENT',
    title: first.title ? tidyName(first.title) : genre + subject,
    untitled: !first.title,
    note: datesOf(passages),
    lines: quoteLines(quotes),
    quotes,
    keywords,
    passages,
  });
  return drafts.map((draft) => ({ ...draft, documentId: first.documentId }));
}
