import { BARE_CONTRACTIONS } from '../../negation.ts';
import { type Token, tokenAt } from './token.ts';
import { targetOf, WIKI_LINK } from './wiki-links.ts';

// The tagger's own tokeniser gives no offsets, cuts names at letters such as "ř", and is quadratic on "a-a-a-…".
// Every repeat below is bounded or can't fail, so this one is linear.
const LEXEME = new RegExp(
  [
    new RegExp(`(?<link>${WIKI_LINK.source})`, 'u'),
    /(?<opaque>https?:\/\/[^\s)>]+|`[^`\n]{1,200}`|~~[^~\n]{1,200}~~|[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4})/u,
    /(?<markup>\]\([^\s()]{0,400}\)|\[(?:\d{1,3}|x)\]|[*_[\]<>]|\uFE0F|\u200D)/u,
    /\d{4}-\d\d-\d\d|\d{4}-(?:0\d|1[0-2])(?!\d)|\d{1,2}[/.]\d{1,2}[/.]\d{4}|\d{1,4}(?=-\d)|\d{1,3}(?:[,.:]\d{2,3}){1,4}(?!\d)/u,
    /(?:Ph\.D|e\.g|i\.e|a\.k\.a|Mrs?|Ms|Dr|Prof|Rev|St|Mt|Jr|Sr|Inc|Ltd|Corp|Co|Bros|vs|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\./u,
    /(?:\p{Lu}\.){1,5}(?!\p{Ll})|['’]s(?![\p{L}\p{N}])/u,
    /(?<word>[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[-'’&_][\p{L}\p{M}\p{N}]+){0,6}(?:\.(?:js|com|io|ai|org|net)\b|\+\+|#)?)/u,
    /\n|[.!?]+|-+|\S/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const SUFFIX = /(?:n't|'(?:s|m|re|ve|d|ll)|-(?:based|born))$/;
const SPELT_OUT: ReadonlyMap<string, string> = new Map(
  Object.entries({ "n't": 'not', "'m": 'am', "'re": 'are', "'ve": 'have', "'d": 'would', "'ll": 'will' }),
);
const CLIPPED: ReadonlyMap<string, string> = new Map(Object.entries({ ca: 'can', wo: 'will', sha: 'shall', ai: 'am' }));
/** Words typed as one: where to cut, and what the halves stand for. */
const RUN_TOGETHER: ReadonlyMap<string, [number, string, string]> = new Map(
  Object.entries({
    im: [1, 'i', 'am'],
    ive: [1, 'i', 'have'],
    hes: [2, 'he', "'s"],
    shes: [3, 'she', "'s"],
    theyre: [4, 'they', 'are'],
    weve: [2, 'we', 'have'],
    cannot: [3, 'can', 'not'],
    gonna: [3, 'going', 'to'],
    wanna: [3, 'want', 'to'],
  }),
);

export function tokenize(text: string): Token[] {
  return [...text.matchAll(LEXEME)].flatMap(({ 0: found, index, groups }) => {
    if (groups?.markup) return [];
    if (groups?.link) return wikiLink(index, found);
    if (groups?.opaque) return tokenAt(index, found, 'OPAQUE');
    const word = found.toLowerCase().replaceAll('’', "'");
    return groups?.word ? withoutContraction(index, found, word) : tokenAt(index, found, 'X', word);
  });
}

function wikiLink(from: number, link: string): Token[] {
  const target = targetOf(link);
  return target ? [{ ...tokenAt(from, target, 'NAME'), to: from + link.length }] : [];
}

function withoutContraction(from: number, text: string, word: string): Token[] {
  const cut = (at: number, first: string, second: string): Token[] => [
    tokenAt(from, text.slice(0, at), 'X', first),
    tokenAt(from + text.slice(0, at).length, text.slice(at), 'X', second),
  ];
  const halves = RUN_TOGETHER.get(word);
  if (halves) return cut(...halves);
  if (word.startsWith('ex-')) return cut(3, 'ex', word.slice(3));
  const suffix = BARE_CONTRACTIONS.has(word) ? 'nt' : SUFFIX.exec(word)?.[0];
  if (!suffix || suffix === word) return [tokenAt(from, text, 'X', word)];
  const stem = word.slice(0, -suffix.length);
  if (suffix === 'nt' || suffix === "n't") return cut(-suffix.length, CLIPPED.get(stem) ?? stem, 'not');
  return cut(-suffix.length, stem, SPELT_OUT.get(suffix) ?? suffix);
}
