import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import { shorten } from '../../../src/domain/text/shorten.ts';
import { withoutRepeats } from '../../../src/language/faithfulness/content.ts';
import { inSentenceCase } from '../../../src/language/faithfulness/particulars.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { askFor, IMPORTANCE, IMPORTANCE_RULE, importanceIn, listIn, replyLength, textIn } from './fields.ts';
import { fitPrompt } from './prompt.ts';
import { supportedProse } from './prose.ts';

interface Material {
  form: 'DOCUMENT' | 'COMMUNITY' | 'THEME' | 'DIGEST' | 'PORTRAIT';
  subject: string;
  facts: string[];
  /** The most important first. */
  passages: Shown[];
}

const TASKS: Record<Material['form'], string> = {
  DOCUMENT: 'Tell the main points of this document.',
  COMMUNITY: 'Tell who or what the members of this group are, and how they are connected.',
  THEME: 'Tell what is known on this theme.',
  DIGEST: 'Tell what happened in this period, in order.',
  PORTRAIT: 'Describe this person: work, home, relationships and tastes.',
};

const LONGEST = 900;
const LONGEST_TITLE = 80;
const LONGEST_KEYWORD = 40;
const MOST_KEYWORDS = 6;
const LEAST_SHARED = 0.4;

const INSTRUCTIONS = `Summarise the facts and passages.
text: two to five sentences in the material's own words and language. Call speakers by name. Add nothing.
title: a few words. keywords: words from the material.
${IMPORTANCE_RULE}
Example: {"text":"Orsolya is a weaver in Szeged. She sold her loom in 2019.","title":"Orsolya's weaving","keywords":["weaver","loom"],"importance":4}`;

/** A title that is rejected gives way to the subject. */
export async function summarise(
  model: Asker,
  { form, subject, facts, passages }: Material,
): Promise<{ title: string; text: string; keywords: string[]; importance: number } | undefined> {
  if (facts.length + passages.length === 0) return undefined;
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    `Subject: ${allowance.quote(subject)}`,
    ...allowance.keep(facts).map((fact) => `Fact: ${allowance.quote(fact)}`),
    ...allowance.lines(sortBy(allowance.keep(passages), ['date'])),
    // A small model goes on from the last lines that it has read.
    `${TASKS[form]} Write full sentences.`,
  ]);
  const longest = Math.min(LONGEST, Math.floor(replyLength(model) / 2));
  // The text comes first, so that the rest is drawn from it.
  const reply = await askFor(model, messages, {
    text: z.string().max(longest),
    title: z.string().max(LONGEST_TITLE),
    keywords: z.array(z.string().max(LONGEST_KEYWORD)).max(MOST_KEYWORDS),
    importance: IMPORTANCE,
  });

  const notes = [subject, ...allowance.keep(facts)];
  const check = new SupportCheck({
    sources: allowance.keep(passages),
    notes,
    instructions: `${INSTRUCTIONS} ${TASKS[form]}`,
  });
  const text = supportedProse(reply.text, longest, check, LEAST_SHARED);
  if (!text) return undefined;
  const title = textIn(reply.title, LONGEST_TITLE);
  const isTitle = title && check.supports(inSentenceCase(title), LEAST_SHARED);
  const keywords = listIn(reply.keywords)
    .flatMap((keyword) => textIn(keyword, LONGEST_KEYWORD) ?? [])
    .filter((keyword) => check.supports(keyword, 1));
  return {
    title: isTitle ? title : shorten(subject.trim() || text, LONGEST_TITLE),
    text,
    keywords: withoutRepeats(keywords, (keyword) => keyword).slice(0, MOST_KEYWORDS),
    importance: importanceIn(reply.importance),
  };
}
