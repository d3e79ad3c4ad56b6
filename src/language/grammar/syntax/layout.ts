import { wordSet } from '../../vocabulary/word-set.ts';
import { isOneOf, type Token } from '../words/token.ts';

const HEADING = /^[ \t]*#/;
const LIST_ITEM = /^[ \t]*(?:[-*+•]|\d{1,3}[.)])[ \t]/;
const UNREAL = wordSet(`goal goals wish wishes wishlist dream dreams hope hopes plan plans resolutions bucket ideas
  affirmations not false untrue myths lies rumours rumors hypothetical examples assumptions`);

/** What the lines around a sentence say of it. */
export interface Setting {
  /** The names in the heading or the lead-in that it stands under. */
  under: Token[];
  /** It is an item in a list of wishes, plans or falsehoods. */
  isUnreal: boolean;
}

export function settingsOf(text: string, sentences: Token[][]): Setting[] {
  let heading: Token[] = [];
  let leadIn: Token[] = [];
  return sentences.map((tokens) => {
    const start = text.lastIndexOf('\n', tokens[0]?.from ?? 0) + 1;
    const line = text.slice(start, start + 20);
    const isItem = LIST_ITEM.test(line);
    if (HEADING.test(line)) heading = [];
    const lead = isItem && leadIn.length > 0 ? leadIn : heading;
    if (HEADING.test(line)) heading = tokens;
    if (!isItem) leadIn = tokens.at(-1)?.word === ':' ? tokens : [];
    const words = lead.flatMap((token) => token.parts ?? token);
    return {
      under: lead.filter(({ tag }) => tag === 'NAME'),
      isUnreal: isItem && words.some((word) => isOneOf(word, UNREAL)),
    };
  });
}
