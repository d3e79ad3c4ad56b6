import { spanOf } from '../words/token.ts';
import type { Clause } from './clause.ts';
import { readTail, type Tail } from './complements.ts';
import { depend, lendSubjectToOpener } from './dependence.ts';
import { isKind, type Phrase, type Verb, type When, wordOf } from './phrase.ts';
import { type Opening, openingOf } from './subjects.ts';

interface Site extends Opening {
  verb: Verb;
  at: number;
  /** Where its opening words begin, such as "and in 2019". */
  lead: number;
}

const TIME_LINKS = /^(?:when|whenever|once|until|till|after|before)$/;

/** One clause for each verb group. */
export function readClauses(phrases: Phrase[]): Clause[] {
  const sites = sitesOf(phrases);
  const clauses: Clause[] = [];
  sites.forEach((site, index) => {
    const { verb, at, lead, start, source, subjects } = site;
    const end = sites[index + 1]?.lead ?? phrases.length;
    const tail = readTail(phrases.slice(at + 1, end));
    const front = phrases.slice(lead, at);
    tail.dates.unshift(...front.filter((phrase): phrase is When => phrase.kind === 'date'));
    tail.adverbs.push(...verb.adverbs, ...front.filter(({ kind }) => kind === 'adverb').map(wordOf));
    const link = linkOf(phrases.slice(lead, source === 'relative' ? start + 1 : start));
    const { from, to } = spanOf(
      phrases
        .slice(source === 'own' ? lead : 0, Math.max(end, at + 1))
        .filter((phrase) => !isKind(phrase, 'comma', 'conjunction', 'break')),
    );
    const { complements, dates, adverbs } = tail;
    const sequel = sequelOf(phrases, tail);
    const clause: Clause = {
      complements,
      dates,
      adverbs,
      from,
      to,
      verb,
      source,
      subjects,
      link,
      sequel,
      asserted: true,
    };
    const previous = clauses.at(-1);
    if (previous) depend(clause, previous, clauses, phrases);
    else if (source === 'none' && isKind(phrases[at - 1], 'preposition')) clause.link = wordOf(phrases[at - 1]);
    if (verb.form === 'infinitive' || (TIME_LINKS.test(link) && source === 'own' && !verb.past))
      clause.asserted = false;
    clauses.push(clause);
  });
  lendSubjectToOpener(clauses);
  shareTails(clauses);
  return clauses;
}

/** "was born and raised in Hull", "lives and works in Hull" */
function shareTails(clauses: Clause[]): void {
  clauses.forEach((clause, at) => {
    const next = clauses[at + 1];
    if (next?.link !== 'and' || next.source === 'own' || clause.complements.length + clause.dates.length > 0) return;
    if (/^(?:be born|live|own|found|co-found)$/.test(clause.verb.key))
      Object.assign(clause, { complements: next.complements, to: next.to });
  });
}

function sequelOf(phrases: Phrase[], { complements }: Tail): string {
  const end = complements[0]?.nouns.at(-1)?.to ?? Number.POSITIVE_INFINITY;
  const next = phrases.find(({ from }) => from >= end);
  if (next?.kind === 'noun') return next.head.word;
  return next?.kind === 'verb' ? 'that' : wordOf(next);
}

function sitesOf(phrases: Phrase[]): Site[] {
  const sites: Site[] = [];
  phrases.forEach((verb, at) => {
    if (verb.kind !== 'verb') return;
    const floor = (sites.at(-1)?.at ?? -1) + 1;
    const opening = openingOf(phrases, at, floor, verb);
    const isFirst = floor === 0 && opening.source !== 'relative';
    const { source, subjects, start } = opening;
    sites.push({ source, subjects, start, verb, at, lead: isFirst ? 0 : leadOf(phrases, opening.start, floor) });
  });
  return sites;
}

/** A date goes with the next clause only if a conjunction comes before it. */
function leadOf(phrases: Phrase[], start: number, floor: number): number {
  let lead = start;
  for (let at = start - 1; at >= floor && !isKind(phrases[at], 'noun', 'other'); at--) {
    if (isKind(phrases[at], 'conjunction', 'subordinator', 'break', 'relative')) lead = at;
    else if (lead === at + 1 && !isKind(phrases[at], 'date', 'adverb')) lead = at;
    else if (lead < start && isKind(phrases[at], 'date')) break;
  }
  return lead;
}

function linkOf(lead: Phrase[]): string {
  const links = lead.filter((phrase) =>
    isKind(phrase, 'conjunction', 'subordinator', 'relative', 'preposition', 'break'),
  );
  const isClosedOff = isKind(lead.at(-1), 'comma') && !isKind(links.at(-1), 'conjunction');
  return isClosedOff ? ',' : wordOf(links.at(-1) ?? lead.find(({ kind }) => kind === 'comma'));
}
