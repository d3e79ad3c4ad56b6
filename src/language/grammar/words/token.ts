import type { Span } from '../../../domain/span.ts';

/** Universal parts of speech, and four of our own. Nothing is read in what is `OPAQUE`: code, addresses, quotations. */
export type Tag =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X'
  | 'NAME'
  | 'DATE'
  | 'POSSESSIVE'
  | 'OPAQUE';

export interface Token extends Span {
  text: string;
  /** In lower case, and spelt out if it is a contraction. */
  word: string;
  lemma: string;
  tag: Tag;
  /** The words of a name or a date. */
  parts?: Token[];
  /** What stands in brackets after it. */
  aside?: Token[];
  /** An ordinary word that is only a name if the sentence treats it as one: "Wren lives in Hull". */
  doubtful?: boolean;
}

export function tokenAt(from: number, text: string, tag: Tag = 'X', word: string = text.toLowerCase()): Token {
  return {
    from,
    to: from + text.length,
    text,
    word,
    lemma: word,
    tag,
    parts: undefined,
    aside: undefined,
    doubtful: false,
  };
}

export function textOf(tokens: Token[]): string {
  return tokens.map(({ text, from }, at) => (at === 0 || tokens[at - 1]?.to === from ? text : ` ${text}`)).join('');
}

export function spanOf(spans: Span[]): Span {
  return { from: spans[0]?.from ?? 0, to: spans.at(-1)?.to ?? 0 };
}

export function merged(parts: Token[], tag: Tag): Token {
  return Object.assign(tokenAt(0, textOf(parts), tag), spanOf(parts), { parts });
}

export function isTagged(token: Token | undefined, ...tags: Tag[]): boolean {
  return token !== undefined && tags.includes(token.tag);
}

export function isOneOf(token: { word: string } | undefined, words: ReadonlySet<string>): boolean {
  return token !== undefined && words.has(token.word);
}

export function isCapitalised(token: Token | undefined): boolean {
  return token !== undefined && token.word !== 'i' && /^(?:\p{Ll}{1,2}'?|al-|el-|\d)?\p{Lu}/u.test(token.text);
}
