import { isCalendarWord } from '../../vocabulary/calendar.ts';
import { PLACING } from '../../vocabulary/things.ts';
import type { Sentence } from '../syntax/parse.ts';
import { isInDictionary } from '../words/tagger.ts';
import { isTagged, type Token } from '../words/token.ts';
import type { Cast } from './cast.ts';
import type { Referent } from './referent.ts';

const ALIASING =
  /(?:^| )(?:(?:also|better|otherwise|commonly|professionally|formerly) known as|known as|aka|a\.k\.a\.|nicknamed|goes by|also called|or simply)$/;
const NATIONALITY = /(?:an|ish|ese|ic|ch|i)$/;

/** Enters every name of a sentence in the cast, with the addresses and other names that stand beside it. */
export function readNames({ tokens }: Sentence, cast: Cast): void {
  let last: Referent | undefined;
  tokens.forEach((token, at) => {
    if (token.tag === 'NAME' && !token.doubtful && !isAttribute(token, tokens[at + 1])) {
      if (last && isAlias(tokens, at)) cast.equate(token, last);
      else last = cast.named(token, PLACING.has(tokens[at - 1]?.word ?? ''));
    }
    if (token.aside) readAside(token, token.aside, cast);
  });
}

/** "Norwegian" in "a Norwegian painter" links nothing to anything. */
function isAttribute({ word }: Token, next: Token | undefined): boolean {
  if (isCalendarWord(word) && !/^(?:april|may|june|august|jan)$/.test(word)) return true;
  return NATIONALITY.test(word) && isTagged(next, 'NOUN', 'ADJ') && word.split('-').every(isInDictionary);
}

function isAlias(tokens: Token[], at: number): boolean {
  const before = tokens.slice(Math.max(0, at - 7), at);
  const start = before.findLastIndex(({ tag }) => tag === 'NAME') + 1;
  const between = before.slice(start).filter(({ word }) => !/^(?:,|is|was|who|the)$/.test(word));
  const words = between.map(({ word }) => word).join(' ');
  // "John Vale or J. H. Vale was…"
  if (at === 2 && words === 'or')
    return tokens[0]?.parts?.at(-1)?.word === tokens[2]?.parts?.at(-1)?.word && tokens[2]?.text.includes(' ') === true;
  return (start > 0 || before.length === at) && ALIASING.exec(words)?.[0] === words;
}

function readAside(host: Token, aside: Token[], cast: Cast): void {
  const referent = host.tag === 'NAME' ? cast.named(host) : undefined;
  aside.forEach((token, at) => {
    if (referent && token.tag === 'OPAQUE' && /^[^\s/]+@/.test(token.word)) referent.mention.key = token.word;
    if (token.tag !== 'NAME' || isAttribute(token, aside[at + 1])) return;
    const isOtherName = isAlias(aside, at) || (at === 0 && isAcronymOf(token.text, host.text));
    if (referent && isOtherName) cast.equate(token, referent);
    else cast.named(token, true);
  });
}

function isAcronymOf(short: string, name: string): boolean {
  if (!/^\p{Lu}{2,8}$/u.test(short) || !name.includes(' ') || short[0] !== name[0]) return false;
  let at = 0;
  for (const letter of name.toUpperCase()) if (letter === short[at]) at++;
  return at === short.length;
}
