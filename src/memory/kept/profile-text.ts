import type { KnownFact } from '../../domain/dream/derived.ts';
import type { Kept } from '../../domain/kept/kept.ts';
import { readProcedure } from '../../domain/kept/procedure.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import { byWeight, factLines } from '../summaries/fact-lines.ts';
import { dayOf, type Sentence } from '../summaries/material.ts';

export interface Dossier {
  name: string;
  aliases: string[];
  /** They hold now. */
  facts: KnownFact[];
  traits: Sentence[];
  notes: Sentence[];
  procedures: Kept[];
  /** What couldn't be read, and why. */
  gaps: string[];
}

const SECTIONS = ['Work', 'Places', 'Family', 'Preferences'];
const OTHER = 'Other facts';
const MOST_IN_A_SECTION = 25;
const LONGEST_LINE = 300;

/** On one line, with nothing that Markdown would act on. */
const plain = (text: string): string =>
  shorten(text.replace(/[\s\u0085]+/g, ' ').trim(), LONGEST_LINE)
    .replace(/[\\`*_[\]<>#|~&]/g, '\\$&')
    .replace(/^([-+=]|\d+(?=[.)]))(.?)/, (_, start, next) =>
      /\d/.test(start) ? `${start}\\${next}` : `\\${start}${next}`,
    );

/** Quoted, so that it is no new evidence if it is written back. */
const item = (text: string, id: string): string => `> - ${plain(text)} [${id}]`;

function section(title: string, items: string[]): string[] {
  const more = items.length - MOST_IN_A_SECTION;
  const lines = [...items.slice(0, MOST_IN_A_SECTION), ...(more > 0 ? ['', `And ${more} more.`] : [])];
  return items.length > 0 ? [[`## ${title}`, ...lines].join('\n')] : [];
}

function procedureItem(procedure: Kept): string {
  const { title, id, totalSuccesses = 0, totalFailures = 0 } = procedure;
  const runs = totalSuccesses + totalFailures;
  return item(
    `${title}${runs > 0 ? ` (worked ${totalSuccesses} of ${runs} times)` : ''}: ${readProcedure(procedure).trigger}`,
    id,
  );
}

export function writeProfile({ name, aliases, facts, traits, notes, procedures, gaps }: Dossier, now: number): string {
  const titleOf = ({ predicate }: KnownFact): string => builtIn(predicate)?.section ?? OTHER;
  const quotes = (sentences: Sentence[]): string[] =>
    sentences.map(({ text, passage }) => item(`${text} (${dayOf(passage)})`, passage.id));
  const ordered = byWeight(facts, now);
  const sections = [
    ...[...SECTIONS, OTHER].flatMap((title) => {
      const stated = ordered
        .filter((fact) => titleOf(fact) === title)
        .map((fact) => item(factLines([fact], now).join(' '), fact.id));
      return section(title, title === 'Preferences' ? [...stated, ...quotes(traits)] : stated);
    }),
    ...section('Notes', quotes(notes)),
    ...section('Procedures', procedures.map(procedureItem)),
  ];
  return [
    `# ${plain(name)}`,
    ...(aliases.length > 0 ? [`Also known as ${plain(aliases.join(', '))}.`] : []),
    ...(sections.length > 0 ? sections : ['Nothing is known yet.']),
    ...gaps,
  ].join('\n\n');
}
