import type { Span } from '../../../domain/span.ts';
import { isSourceCode } from '../../cutting/source-code.ts';
import { spanOf, type Token } from '../words/token.ts';
import { readWords } from '../words/words.ts';
import { type Apposition, readAppositions } from './appositions.ts';
import { type ChatLine, chatLinesOf } from './chat-lines.ts';
import type { Clause } from './clause.ts';
import { readClauses } from './clauses.ts';
import { type Setting, settingsOf } from './layout.ts';
import { type Mood, moodOf } from './mood.ts';
import type { Phrase } from './phrase.ts';
import { readPhrases } from './phrases.ts';

export interface Sentence extends Span, Mood, Pick<Setting, 'under'> {
  /** The pasted message that it is part of. */
  message?: ChatLine;
  tokens: Token[];
  phrases: Phrase[];
  appositions: Apposition[];
  clauses: Clause[];
}

/** Depends on nothing but the text, so that one parse can serve every excerpt that has the passage before it. */
export function parse(text: string): Sentence[] {
  if (isSourceCode(text)) return [];
  const sentences = readWords(text);
  const settings = settingsOf(text, sentences);
  const messages = chatLinesOf(text);
  let isFiction = false;
  return sentences.map((tokens, at) => {
    const phrases = readPhrases(tokens);
    const mood = moodOf(tokens, sentences[at + 1]);
    isFiction ||= mood.isFiction;
    if (isFiction) Object.assign(mood, { isFiction, doubtedFrom: 0 });
    const { under, isUnreal } = settings[at] as Setting;
    if (isUnreal) Object.assign(mood, { isFiction: true, doubtedFrom: 0 });
    const appositions = readAppositions(phrases);
    const message = messages.findLast(({ from }) => from <= (tokens[0]?.from ?? 0));
    return Object.assign(
      { message, tokens, under, phrases, appositions, clauses: readClauses(phrases) },
      spanOf(tokens),
      mood,
    );
  });
}
