import { sumBy, uniq } from 'es-toolkit';
import { Outage, ReverieError } from '../../../domain/errors.ts';
import type { Predicate } from '../../../domain/facts/predicate.ts';
import type { Claim, Excerpt, Mention, Reading } from '../../../domain/facts/reading.ts';
import type { Span } from '../../../domain/span.ts';
import { estimateTokens } from '../../../domain/text/tokens.ts';
import { type Lists, Review } from '../../../language/claims/review.ts';
import { PASSAGE_TOKENS } from '../../../language/cutting/split.ts';
import { Overflow } from '../../../models/ollama/connection.ts';
import type { LanguageModel } from '../../../models/ollama/language-model.ts';
import { extractionPrompt, foundLine, replySchema } from './extraction-prompt.ts';
import { halvesOf } from './halves.ts';
import { fitting, offer } from './offer.ts';

/** The facts of a longer text wouldn't fit in a reply. */
const MOST_TEXT_TOKENS = 2 * PASSAGE_TOKENS;
const LEAST_SPARE_TOKENS = 48;
/** Of the room that the text leaves, the rest is for what the first call found. */
const OFFER_SHARE = 3 / 4;
const REPLY_TOKENS_PER_FACT = 96;
/** No text is much denser in facts than a list: a word and a comma each. */
const TEXT_TOKENS_PER_FACT = 3;

interface Work {
  model: LanguageModel;
  excerpt: Excerpt;
  context: Lists;
  review: Review;
}

/** Asks twice, and keeps what passes the checks. `rejected` counts the rest by reason. */
export async function extractWithModel(
  model: LanguageModel,
  excerpt: Excerpt,
  context: { predicates: Predicate[]; known: Mention[] },
): Promise<{ reading: Reading; rejected: Record<string, number> }> {
  const review = new Review(excerpt, context);
  const work = { model, excerpt, context, review };
  await readToFit(work, { from: 0, to: excerpt.text.length }, model.room.prompt - bareTokens(excerpt));
  const { claims, rejected } = review;
  const parties = uniq(claims.flatMap(({ subject, object }) => [subject, object]));
  return { reading: { mentions: parties.filter((party) => party !== 'SPEAKER'), claims }, rejected };
}

function bareTokens(excerpt: Excerpt): number {
  const messages = extractionPrompt({ ...excerpt, text: '' }, { predicates: [], known: [], found: [] });
  return sumBy(messages, ({ content }) => estimateTokens(content));
}

/** `room` is what the instructions leave for the text and the lists. */
async function readToFit(work: Work, span: Span, room: number): Promise<void> {
  const text = work.excerpt.text.slice(span.from, span.to);
  if (!/\p{L}/u.test(text)) return;
  if (room < LEAST_SPARE_TOKENS) {
    const message = `The context of the language model ${work.model.name} is too small for extraction. Give it 2,048 tokens or more.`;
    throw new ReverieError('UNAVAILABLE', message);
  }
  const tokens = estimateTokens(JSON.stringify(text));
  const halves = tokens > Math.min(MOST_TEXT_TOKENS, room / 2) ? halvesOf(work.excerpt.text, span) : [];
  for (const half of halves) await readToFit(work, half, room);
  if (halves.length > 0) return;
  try {
    await readTwice(work, span, room - tokens);
  } catch (error) {
    // Tokens are only estimated, and Ollama silently holds the context to the model's own limit.
    if (!(error instanceof Overflow)) throw error;
    await readToFit(work, span, Math.min(room, 2 * MOST_TEXT_TOKENS) / 2);
  }
}

async function readTwice({ model, excerpt, context, review }: Work, span: Span, spare: number): Promise<void> {
  const text = excerpt.text.slice(span.from, span.to);
  const lists = offer(text, context, spare * OFFER_SHARE);
  const mostFacts = Math.min(estimateTokens(text) / TEXT_TOKENS_PER_FACT, model.room.reply / REPLY_TOKENS_PER_FACT);
  const schema = replySchema(Math.ceil(mostFacts));
  const ask = async (found?: Claim[]): Promise<void> => {
    const reply = await model.ask(extractionPrompt({ ...excerpt, text }, { ...lists, found }), schema);
    for (const item of reply.facts) review.consider(item, span);
  };
  await ask();
  try {
    const found = review.claims.filter(({ quote }) => quote.to > span.from);
    await ask(fitting(found, foundLine, spare * (1 - OFFER_SHARE)));
  } catch (error) {
    if (error instanceof Outage || error instanceof Overflow || !(error instanceof ReverieError)) throw error;
    // It would most likely fail the same way again, and the passage would lose the facts of the first call.
    review.count('failedGleaning');
  }
}
