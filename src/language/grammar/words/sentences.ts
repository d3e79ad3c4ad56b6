import { sentenceSpans } from '../../sentences.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { isCapitalised, isOneOf, merged, type Token } from './token.ts';

const MARK = /^(?:[\n|…。！？]|[.!?]+)$/;
const EMOJI = /^(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator})/u;
const LIST_OR_HEADING = /^[ \t]{0,12}(?:[-*+•]|#{1,6}|\d{1,3}[.)])[ \t]/;
const UNFINISHED = wordSet('a an the at in to for of and or with from by as my is was , since not never has have had');
const OPENERS = wordSet('i he she it we they the my his her our in but this that a after');
const CLOSING_QUOTES: ReadonlyMap<string, string> = new Map(
  Object.entries({ '"': '"', '“': '”', '«': '»', '‘': '’', "'": "'" }),
);
/** A line this long that stops in mid-sentence was wrapped by a mail client or an editor. */
const WRAPPED_LINE = 55;
const LONGEST_QUOTATION = 150;
const LONGEST_TITLE = 6;
/** Longer runs are lists or noise. Cutting them bounds all the work that is done within a sentence. */
const LONGEST_SENTENCE = 160;

/** The tokens by sentence. A table's cell, a line that wasn't wrapped, a mark with no space after it, and an emoji end one too. */
export function bySentence(text: string, all: Token[]): Token[][] {
  const ends = new Set(sentenceSpans(text).map(({ from, to }) => from + text.slice(from, to).trimEnd().length));
  const tokens = withoutQuotations(all.filter((token, at) => token.text !== '\n' || !isWrap(text, all, at)));
  const sentences: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const sentence = sentences.at(-1) ?? [];
    const isOrnament = token.text === '\n' || EMOJI.test(token.text);
    const isBullet = sentence.length === 0 && /^[-+•#)]+$/.test(token.text);
    if (!isOrnament && !isBullet) sentence.push(token);
    const isLast = (token.text.endsWith('.') && ends.has(token.to)) || breaksOff(token, tokens[at + 1]);
    if (isLast || sentence.length >= LONGEST_SENTENCE) sentences.push([]);
  });
  return sentences.filter((sentence) => sentence.length > 0);
}

function breaksOff({ text, tag }: Token, next: Token | undefined): boolean {
  if (MARK.test(text)) return true;
  const startsAnew = isCapitalised(next) || next?.word === 'i';
  return startsAnew && (EMOJI.test(text) || (tag === 'OPAQUE' && /[.!?]$/.test(text)));
}

function isWrap(text: string, tokens: Token[], at: number): boolean {
  const [last, lineEnd, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!last || !lineEnd || !next || last.text === '\n' || next.text === '\n') return false;
  if (LIST_OR_HEADING.test(text.slice(lineEnd.to, lineEnd.to + 20)) || tokens[at + 2]?.text === ':') return false;
  const line = text.slice(text.lastIndexOf('\n', lineEnd.from - 1) + 1, lineEnd.from);
  if (line.startsWith('#')) return false;
  if (last.word === ',') return line.length >= WRAPPED_LINE / 2;
  if (isOneOf(last, UNFINISHED) || isOneOf(next, UNFINISHED) === !isCapitalised(next)) {
    return isOneOf(last, UNFINISHED) || !isOneOf(next, OPENERS);
  }
  // Whoever begins one line with a capital would begin the next sentence with one too.
  if (/^\p{Lu}/u.test(line) && /^\p{L}/u.test(last.text) && /^\p{Ll}/u.test(next.text) && !isOneOf(next, OPENERS))
    return true;
  return line.length >= WRAPPED_LINE && !(isCapitalised(next) && LIST_OR_HEADING.test(line));
}

/** Quoted speech becomes one opaque token. A short quotation is a title or a nickname, and stays. */
function withoutQuotations(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  let resumeAt = 0;
  tokens.forEach((token, at) => {
    if (at < resumeAt) return;
    const quoted = quotationAt(tokens, at);
    if (!quoted) {
      kept.push(token);
      return;
    }
    resumeAt = at + quoted.length + 2;
    const words = quoted.filter(({ text }) => text !== '\n');
    if (!isTitle(words)) kept.push(merged(words, 'OPAQUE'));
    else if (words.length === 1 && isCapitalised(kept.at(-1)) && isCapitalised(tokens[resumeAt])) kept.push(...words);
    else kept.push(merged(words, 'NAME'));
  });
  return kept;
}

function quotationAt(tokens: Token[], at: number): Token[] | undefined {
  const opening = tokens[at];
  const closing = CLOSING_QUOTES.get(opening?.text ?? '');
  const isApostrophe =
    opening?.text === "'" && tokens[at - 1]?.to === opening?.from && /[\p{L}\p{N}]$/u.test(tokens[at - 1]?.text ?? '');

  const isInches = /\d$/.test(tokens[at - 1]?.text ?? '') && tokens[at - 1]?.to === opening?.from;
  if (!closing || isApostrophe || isInches) return undefined;
  const rest = tokens.slice(at + 1, at + LONGEST_QUOTATION);
  const length = rest.findIndex(({ text }) => text === closing);
  if (length > 0) return rest.slice(0, length);
  // Speech can run on into the next passage.
  return length < 0 && closing === '”' && rest.length > 0 ? rest : undefined;
}

function isTitle(words: Token[]): boolean {
  const isPlain = words.every((word) => isCapitalised(word) || /^(?:\p{L}{1,3}|\d+|'s)$/u.test(word.word));
  return words.length <= LONGEST_TITLE && isCapitalised(words[0]) && isCapitalised(words.at(-1)) && isPlain;
}
