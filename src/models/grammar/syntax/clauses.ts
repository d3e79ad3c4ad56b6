import type { Span } from '../../../domain/passages/split.ts';
import { VOUCHING } from '../vocabulary/moods.ts';
import { spanOf } from '../words/token.ts';
import { readTail, type Tail } from './complements.ts';
import { isKind, type Noun, nounAt, type Phrase, type Verb, type When, wordOf } from './phrase.ts';
import { type Opening, openingOf } from './subjects.ts';

export interface Clause extends Tail, Span, Pick<Opening, 'source' | 'subjects'> {
  verb: Verb;
  /** The word that ties it to the clause before, or '' if none does. */
  link: string;
  /** It is put forward as true, and not ordered, supposed or only thought. Its verb may still be modal or negated. */
  asserted: boolean;
}

interface Site extends Opening {
  verb: Verb;
  at: number;
  /** Where its opening words begin, such as "and in 2019". */
  lead: number;
}

const TIME_LINKS = /^(?:when|whenever|once|until|till|after|before)$/;
const NARRATING_LINKS = /^(?:after|before|while|and|,|since|upon|then)$/;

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
    const span = spanOf(phrases.slice(source === 'own' ? lead : 0, Math.max(end, at + 1)));
    const clause: Clause = { ...tail, ...span, verb, source, subjects, link, asserted: true };
    const previous = clauses.at(-1);
    if (previous) depend(clause, previous, clauses, phrases);
    else if (source === 'none' && isKind(phrases[at - 1], 'preposition')) clause.link = wordOf(phrases[at - 1]);
    if (verb.form === 'infinitive' || (TIME_LINKS.test(link) && source === 'own' && !verb.past))
      clause.asserted = false;
    clauses.push(clause);
  });
  lendSubjectToOpener(clauses);
  return clauses;
}

function sitesOf(phrases: Phrase[]): Site[] {
  const sites: Site[] = [];
  phrases.forEach((verb, at) => {
    if (verb.kind !== 'verb') return;
    const floor = (sites.at(-1)?.at ?? -1) + 1;
    const opening = openingOf(phrases, at, floor, verb);
    const isFirst = floor === 0 && opening.source !== 'relative';
    sites.push({ ...opening, verb, at, lead: isFirst ? 0 : leadOf(phrases, opening.start, floor) });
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
  return wordOf(links.at(-1) ?? lead.find(({ kind }) => kind === 'comma'));
}

function depend(clause: Clause, previous: Clause, earlier: Clause[], phrases: Phrase[]): void {
  if (clause.source === 'shared') share(clause, previous, earlier, phrases);
  else if (clause.source === 'relative')
    clause.asserted = isFirm(previous) || (clause.subjects[0]?.name !== undefined && previous.asserted);
  else if (/^(?:|that|how|why|what)$/.test(clause.link) && !startsAfresh(clause, previous)) {
    clause.asserted = (VOUCHING.has(previous.verb.key) && isFirm(previous)) || isReminder(previous);
  } else if (/^(?:and|or|where|which|:)$/.test(clause.link)) clause.asserted = previous.asserted && !isOrder(previous);
}

/** Chat often runs two sentences together with nothing between them. */
function startsAfresh({ link, subjects }: Clause, previous: Clause): boolean {
  const last = previous.complements.at(-1)?.nouns[0];
  const isComplete = previous.dates.length > 0 || (last?.name !== undefined && last.governor !== undefined);
  return link === '' && isComplete && previous.asserted && subjects[0]?.head.word === 'i';
}

function isFirm(clause: Clause): boolean {
  return clause.asserted && !clause.verb.modal && !clause.verb.negated && !isOrder(clause);
}

function isOrder({ source, verb }: Clause): boolean {
  return source === 'none' && verb.form === 'plain';
}

function isReminder({ source, verb }: Clause): boolean {
  return source === 'none' && (verb.negated ? verb.key === 'forget' : /^(?:remember|note)$/.test(verb.key));
}

/** A verb with no subject of its own takes one, and with no auxiliary of its own takes those too. */
function share(clause: Clause, previous: Clause, earlier: Clause[], phrases: Phrase[]): void {
  const { verb, link } = clause;
  const main = earlier.findLast(({ source }) => source !== 'relative');
  const resumes = previous.source === 'relative' && (link !== 'and' || previous.verb.form !== 'finite');
  const donor = resumes ? main : previous;
  if (!donor) {
    // All the clauses so far have interrupted this one: "Lena, who lives in Hull, works…"
    const subject = phrases.find((phrase): phrase is Noun => phrase.kind === 'noun' && !phrase.governor);
    Object.assign(clause, { source: 'own', subjects: subject ? [subject] : [] });
    return;
  }
  clause.subjects = donor.subjects;
  if (donor.source === 'none') clause.source = 'none';
  clause.asserted = donor.asserted && (link !== '' || verb.form === 'participle') && link !== 'or';
  if (verb.form === 'gerund') {
    clause.asserted &&= NARRATING_LINKS.test(link) && isFirm(donor) && donor.subjects.length > 0;
    clause.verb = { ...verb, form: 'finite', past: donor.verb.past, progressive: !donor.verb.past };
  } else if (!verb.hasAuxiliary && link !== 'but') {
    const { modal, negated, phase, form } = donor.verb;
    const isBare = verb.form === 'plain';
    clause.verb = {
      ...verb,
      modal: verb.modal || (modal && (isBare || donor.verb.perfect)),
      negated: verb.negated || (negated && isBare && form === 'infinitive'),
    };
    if (isBare && phase === 'end') clause.verb.phase = phase;
  }
  if (verb.form === 'participle' && link === ',' && isDescribed(phrases, verb, donor)) clause.subjects = [];
}

/** In "met Omar, born in Hull" the participle may be about either of them. */
function isDescribed(phrases: Phrase[], verb: Verb, donor: Clause): boolean {
  const host = nounAt(phrases, phrases.indexOf(verb) - 2);
  return host?.name !== undefined && !donor.verb.key.startsWith('be');
}

/** "Born in Hull, she…", "After leaving Norrow, he…" */
function lendSubjectToOpener(clauses: Clause[]): void {
  const main = clauses.find(({ source }) => source === 'own');
  const [opener] = clauses;
  if (opener?.source !== 'none' || (opener.verb.form !== 'participle' && opener.verb.form !== 'gerund')) return;
  const isGerund = opener.verb.form === 'gerund';
  if (!main) {
    // A gerund that is followed by a bare verb is its subject: "Living in Hull would be fun".
    if (isGerund && clauses[1]?.link === '') opener.asserted = false;
    return;
  }
  main.asserted ||= main.link === '' && !isGerund;
  for (const clause of clauses.slice(0, clauses.indexOf(main))) {
    Object.assign(clause, { source: 'shared', subjects: main.subjects, to: main.to });
    if (!isGerund) continue;
    clause.asserted =
      /^(?:after|before|while|since|upon)$/.test(opener.link) && isFirm(main) && (main.verb.past || main.verb.perfect);
    clause.verb = { ...clause.verb, form: 'finite', past: true, progressive: false };
  }
}
