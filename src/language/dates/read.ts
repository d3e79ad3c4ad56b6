import { type Days, dateOf, days } from './calendar.ts';
import { follows, isAmount, leaningAt, type Tense } from './cues.ts';
import { DERIVED } from './derived.ts';
import { NAMED } from './named.ts';
import type { Meaning, Phrase, Place } from './phrase.ts';
import { RELATIVE } from './relative.ts';
import { DASH, DATE_WORD, MONTH, matchAt, pattern, stepOf, YEAR } from './vocabulary.ts';

export interface Mention extends Phrase {
  at: number;
  /** Known only for a period that recurs. */
  tense: Tense;
}

type Start = Omit<Place, 'end'>;

// Libraries won't do: chrono-node finds no "in 2022", "summer 2021" or "first week of May", takes "sat", "sun" and
// "for two weeks" for dates, and gives instants where periods are needed.
const RULES = [...RELATIVE, ...NAMED];
/** Enough for "the day after the first weekend of last May". */
const DEEPEST = 3;
/** Where a phrase may start, which isn't inside a word, an amount, a path or a version number. */
const OPENING = new RegExp(
  `\\b(?=\\w)(?<![$€£#@/À-ž]|\\d[.,:]|[A-Z]{2}-)(?:${[...DERIVED, ...RULES]
    // Joined, the groups have other numbers.
    .map((rule) => rule.pattern.source.replace('\\2', '[-/.]'))
    .join('|')})`,
  'gi',
);
const OF_YEAR = pattern(`(?:,? (?:of |in )?|[,-])(?:(${YEAR})|['’](\\d\\d)|(last|this|next) year)`);
/** In "May and June 2023" the year is written once. */
const SHARED_YEAR = pattern(`(?=(?:, ${MONTH}){0,4},? (?:and|or) ${MONTH},? (${YEAR})\\b)`);
const BETWEEN = /\bbetween\s+$/i;
const NOW = pattern('now|the present');
const DOUBTFUL_YEAR = /^(?:(?!19|20)\d{4}|\d\d00)$/;
const JOINT = pattern(`(${DASH})| (to|through|thru|until|till|and) `);

/** The period that starts here, if one does. */
function periodAt(start: Start, depth = 0): Phrase | undefined {
  for (const { pattern, read } of depth < DEEPEST ? DERIVED : []) {
    const match = matchAt(pattern, start.text, start.at);
    const base = match && periodAt({ ...start, at: match.end, expected: true }, depth + 1);
    const meaning = base && read(match.groups, base, { ...start, end: match.end });
    if (meaning) return { ...meaning, end: base.end };
  }
  for (const { pattern, read } of RULES) {
    const match = matchAt(pattern, start.text, start.at);
    const meaning = match && read(match.groups, { ...start, end: match.end });
    if (meaning) return withYear(meaning, { ...start, end: match.end });
  }
  return undefined;
}

function withYear(meaning: Meaning, place: Place): Phrase {
  if (!meaning.inYear) return { ...meaning, end: place.end };
  const shared = follows(BETWEEN, place) ? undefined : matchAt(SHARED_YEAR, place.text, place.end);
  const match = shared ?? matchAt(OF_YEAR, place.text, place.end);
  const [digits, short, pointer = ''] = match?.groups ?? [];
  const isCount = match && Number(digits) % 100 === 0 && digits && isAmount({ ...place, end: match.end });
  if (!match || isCount) return { ...meaning, end: place.end };
  const year =
    Number(digits || (short && (Number(short) < 70 ? 20 : 19) + short)) || dateOf(place.today).year + stepOf(pointer);
  return { periods: meaning.inYear(year), end: match.end };
}

/** The end that has no year of its own takes it from the other. */
function range(first: Meaning, last: Meaning): Meaning {
  const spans = (from?: Days, to?: Days): Days[] =>
    from && to && from.from < to.until ? [{ from: from.from, until: to.until }] : [];
  const periods =
    first.recurs && !last.recurs
      ? last.periods.flatMap((to) =>
          spans(
            first.periods.findLast(({ from }) => from <= to.from),
            to,
          ),
        )
      : first.periods.flatMap((from) =>
          spans(
            from,
            last.periods.find((to) => to.from >= from.from),
          ),
        );
  return { periods, recurs: last.recurs && first.recurs, loose: first.loose || last.loose };
}

function rangeAt(start: Start): Phrase | undefined {
  const { text, at, today } = start;
  const first = periodAt({ ...start, expected: true });
  const joint = first && matchAt(JOINT, text, first.end);
  if (!first || !joint) return undefined;
  const place = { ...start, end: first.end };
  const [dash, word] = joint.groups;
  if (word === 'and' && !follows(BETWEEN, place)) return undefined;
  const now = matchAt(NOW, text, joint.end);
  const last = now ? { periods: [days(today)], end: now.end } : periodAt({ ...start, at: joint.end, expected: true });
  if (!last) return undefined;
  // With no "from" or "between", "1024-2048" is no range of years, nor "April to June" surely one of months.
  const isPlain = !DOUBTFUL_YEAR.test(text.slice(at, first.end)) && (dash || !first.recurs || !last.recurs);
  if (!isPlain && !follows(/\b(?:from|between)\s+$/i, place)) return undefined;
  const joined = range(seenFrom(last, first, start), seenFrom(first, last, { ...start, at: joint.end }));
  return joined.periods.length > 0 ? { ...joined, end: last.end } : undefined;
}

/** One end of a range, read again as on the other's day if only that one has a year. */
function seenFrom(other: Meaning, end: Meaning, start: Start): Meaning {
  const today = other.periods[0]?.from;
  if (end.recurs !== 'yearly' || other.recurs || today === undefined) return end;
  return periodAt({ ...start, today, expected: true }) ?? end;
}

/** The periods that a text names, in its order. Lazy, so that a caller who has enough pays for no more. */
export function* mentionsIn(text: string, today: number): Generator<Mention> {
  if (!DATE_WORD.test(text)) return;
  for (let from = 0; ; ) {
    OPENING.lastIndex = from;
    const at = OPENING.exec(text)?.index;
    if (at === undefined) return;
    const start = { text, at, today, expected: false };
    const phrase = rangeAt(start) ?? periodAt(start);
    from = phrase?.end ?? at + 1;
    if (phrase) yield { ...phrase, at, tense: phrase.recurs && leaningAt({ text, at, end: phrase.end }) };
  }
}
