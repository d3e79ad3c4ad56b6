// Takes an erased name out of text that stays: keys, tags, metadata, and what an agent keeps in its prompt.
import { capitalize, isPlainObject, uniq } from 'es-toolkit';
import type { Span } from '../../domain/span.ts';
import { wordsOf } from '../../language/names.ts';
import { sentencesOf } from '../../language/sentences.ts';
import { UNSPACED } from '../../language/terms.ts';

/** The ways in which some names are spelt, as words in lower case with a space between them. */
export interface Spellings {
  /** Their lengths in words, longest first. */
  sizes: number[];
  /** What is SPARED is someone else's name, which holds an erased one. */
  kindOf(spelling: string): 'ERASED' | 'SPARED' | undefined;
}

export const ERASED_MARK = '[erased]';

const LETTER = `(?![${UNSPACED}])\\p{L}`;
/** A capital begins a word, as in "PriyaNair". */
const WORD = new RegExp(
  `(?=\\p{L})[${UNSPACED}]\\p{M}*|\\p{Lu}?\\p{M}*\\p{Ll}[\\p{Ll}\\p{M}]*|(?:\\p{Lu}\\p{M}*)+(?!\\p{Ll})|(?:${LETTER}\\p{M}*)+|\\p{N}+`,
  'gu',
);
const JOINED = new RegExp(`${LETTER}|\\p{N}`, 'u');
const BETWEEN_WORDS = /^[\s._,/+'’@()-]{0,3}$/;
/** An escape in a URL, and the marks of an earlier erasure. */
const NO_WORDS = /%[0-7][0-9A-F]|\[erased\]|erased-[0-9a-f]{8}/g;

const ESCAPED_LETTER = /%[C-F][0-9A-F](?:%[89AB][0-9A-F]){1,3}/gi;
/** An invisible mark, which pads a decoded letter so that offsets hold. */
const PADDING = '\u034f';

function decodedInPlace(text: string): string {
  return text.replace(ESCAPED_LETTER, (escaped) =>
    Buffer.from(escaped.replaceAll('%', ''), 'hex').toString().padEnd(escaped.length, PADDING),
  );
}

interface Word extends Span {
  plain: string;
}

function wordsIn(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index: from }) => ({
    from,
    to: from + word.length,
    plain: /^[A-Za-z]+$/.test(word) ? word.toLowerCase() : wordsOf(word).join(''),
  }));
}

/** A name that is also an ordinary word, such as Will, keeps its capital, and in prose is found only with it. */
export function spellingsOf(name: string, isOrdinary: boolean): string[] {
  const ways = [
    wordsIn(name).map(({ plain }) => plain),
    // Müller is also Mueller.
    wordsIn(name.normalize('NFD').replace(/(?<=[aou])\u0308/gi, 'e')).map(({ plain }) => plain),
    wordsOf(name).flatMap((word) => wordsIn(word).map(({ plain }) => plain)),
  ];
  if (isOrdinary) return uniq(ways.map((words) => capitalize(words.join(' '))));
  const turned = ways.filter(({ length }) => length === 2).map((words) => words.toReversed());
  // "pnair@", which without its sign could be a word.
  const mailboxes = ways.flatMap(([first = '', ...rest]) => (rest.length > 0 ? `${first[0]}${rest.join('')}@` : []));
  const spaced = [...ways, ...turned].map((words) => words.join(' '));
  return uniq([...spaced, ...ways.map((words) => words.join('')), ...mailboxes]).filter(Boolean);
}

export const sizeOfSpelling = (spelling: string): number => spelling.split(' ').length;

export function spellingsFrom(erased: string[], spared: string[]): Spellings {
  const [gone, others] = [new Set(erased), new Set(spared)];
  return {
    sizes: uniq([...erased, ...spared].map(sizeOfSpelling)).sort((a, b) => b - a),
    kindOf: (spelling) => (gone.has(spelling) ? 'ERASED' : others.has(spelling) ? 'SPARED' : undefined),
  };
}

/** In a label, such as a key or a tag, capitals say nothing, and a name may be run together with other words. */
export function namesIn(text: string, { sizes, kindOf }: Spellings, isLabel: boolean): Span[] {
  const plain = decodedInPlace(text).replace(NO_WORDS, (found) => ' '.repeat(found.length));
  const words = wordsIn(plain);
  const kindOfRun = (run: Word[]): ReturnType<Spellings['kindOf']> => {
    const [first, last] = [run[0] as Word, run.at(-1) as Word];
    if (run.some(({ from }, at) => at > 0 && !BETWEEN_WORDS.test(plain.slice(run[at - 1]?.to, from)))) return undefined;
    const spelling = run.map((word) => word.plain).join(' ');
    if (run.length > 1) return kindOf(spelling);
    if (!isLabel && JOINED.test(plain.charAt(first.from - 1) + plain.charAt(last.to))) return undefined;
    return (
      kindOf(spelling) ??
      (plain.charAt(last.to) === '@' ? kindOf(`${spelling}@`) : undefined) ??
      (isLabel || /\p{Lu}/u.test(plain.charAt(first.from)) ? kindOf(capitalize(spelling)) : undefined)
    );
  };
  const spans: Span[] = [];
  for (let at = 0; at < words.length; ) {
    const start = at;
    const run = sizes.map((size) => words.slice(start, start + size)).find(kindOfRun);
    if (run && kindOfRun(run) === 'ERASED') spans.push({ from: (run[0] as Word).from, to: (run.at(-1) as Word).to });
    at += run?.length ?? 1;
  }
  return spans;
}

function replaced(text: string, spans: Span[], mark: string): string {
  return spans.reduceRight((rest, { from, to }) => rest.slice(0, from) + mark + rest.slice(to), text);
}

export const redactProse = (text: string, names: Spellings): string =>
  replaced(text, namesIn(text, names, !/\s/.test(text.trim())), ERASED_MARK);

/** For what must stay apart from others like it. `digest` is a salted hash. */
export function redactKey(key: string, names: Spellings, digest: (key: string) => string): string {
  const spans = namesIn(key, names, true);
  return spans.length > 0 ? replaced(key, spans, `erased-${digest(key).slice(0, 8)}`) : key;
}

/** One that was only the name goes. */
export function redactTags(tags: string[], names: Spellings): string[] {
  const rest = tags.flatMap((tag) => {
    const spans = namesIn(tag, names, true);
    if (spans.length === 0) return tag;
    return /[\p{L}\p{N}]/u.test(replaced(tag, spans, '')) ? replaced(tag, spans, ERASED_MARK) : [];
  });
  return uniq(rest);
}

export function redactJson(value: unknown, names: Spellings, digest: (key: string) => string): unknown {
  if (typeof value === 'string') return redactProse(value, names);
  // A phone or a customer number.
  if (typeof value === 'number') return namesIn(String(value), names, true).length > 0 ? ERASED_MARK : value;
  if (Array.isArray(value)) return value.map((item) => redactJson(item, names, digest));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [redactKey(field, names, digest), redactJson(inner, names, digest)]),
  );
}

/** For a core block's passage, whose labels and line breaks hold its parts apart. */
export function withoutSentencesNaming(text: string, names: Spellings): string {
  const sentences = text
    .split(/(?<=\n)/)
    .flatMap(sentencesOf)
    .flatMap((sentence) => sentence.split(/(?<=; )/));
  let rest = '';
  for (const sentence of sentences) {
    const opensLine = rest === '' || rest.endsWith('\n');
    const opening = (opensLine && /^(?:(?:Text|Description): | {2})/.exec(sentence)?.[0]) || '';
    if (namesIn(sentence.slice(opening.length), names, false).length === 0) rest += sentence;
    else if (!sentence.endsWith('\n')) rest += opening;
    else if (opening !== '  ') rest += `${opening}\n`;
  }
  const tidied = rest.replace(/^(Text: |Description: )\n {2}/gm, '$1').trimEnd();
  return rest === text ? text : tidied || ERASED_MARK;
}
