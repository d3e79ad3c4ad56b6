import { uniq } from 'es-toolkit';
import type { Draft, Form, KnownFact } from '../../../src/domain/dream/derived.ts';
import { factLines } from '../../../src/memory/summaries/fact-lines.ts';
import { importanceOfSummary } from '../../../src/memory/summaries/importance.ts';
import type { Keyword } from '../../../src/memory/summaries/keywords.ts';
import type { Material, Sentence } from '../../../src/memory/summaries/material.ts';
import { keywordLine, tidyName } from '../../../src/memory/summaries/report.ts';
import { summarise } from '../prompts/summarise.ts';
import { shown } from './model-client.ts';
import type { PassContext } from './pass-context.ts';

/** A summary as rules would write it, with all that it is made from. */
export interface Extract {
  form: Form;
  title: string;
  /** Follows the title in the first line. */
  note?: string;
  lines: string[];
  quotes: Sentence[];
  keywords: Keyword[];
  facts?: KnownFact[];
  passages: Material[];
  /** What else the title or the lines cite. */
  sourceIds?: string[];
  entityIds?: string[];
  /** The model may choose a better title. */
  untitled?: boolean;
}

const MOST_SHOWN = 16;
const LEAST_IMPORTANCE: Partial<Record<Form, number>> = { PORTRAIT: 9, COMMUNITY: 6, THEME: 6, MONTH: 6, DOCUMENT: 4 };
const GENRES = { DOCUMENT: 'DOCUMENT', COMMUNITY: 'COMMUNITY', THEME: 'THEME', PORTRAIT: 'PORTRAIT' } as const;

/** In the model's words if it has any that pass the checks, or else in the extract's. */
export async function summaryOf(context: PassContext, extract: Extract): Promise<Draft[]> {
  const { form, note, quotes, keywords, facts = [], sourceIds = [], entityIds } = extract;
  const told = factLines(facts, context.engine.clock.now());
  if (extract.lines.length + told.length === 0) return [];
  const quoted = uniq([...quotes, ...keywords].map(({ passage }) => passage));
  const offered = uniq([...quoted, ...extract.passages]).slice(0, MOST_SHOWN);
  const genre = GENRES[form as keyof typeof GENRES] ?? 'DIGEST';
  const written = await context.modelClient.ask((model) =>
    summarise(model, { form: genre, subject: extract.title, facts: told, passages: offered.map(shown) }),
  );
  const title = written && extract.untitled ? tidyName(written.title) : extract.title;
  const body = written ? [written.text] : [...told, ...extract.lines, ...keywordLine(keywords)];
  const text = [note ? `${title} (${note})` : title, ...body].join('\n');
  const least = LEAST_IMPORTANCE[form] ?? 3;
  return [
    {
      form,
      title,
      text,
      facts,
      entityIds,
      keywords: written?.keywords ?? keywords.map((keyword) => keyword.text),
      importance: importanceOfSummary(text, form === 'PORTRAIT' ? least : (written?.importance ?? least)),
      author: written && context.engine.languageModel?.name,
      sourceIds: [...[...quoted, ...(written ? offered : [])].map(({ id }) => id), ...sourceIds],
    },
  ];
}
