import type { RecallQuery, SaidFragment } from '../../client/generated.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { factWords } from '../../domain/text/fact-words.ts';
import { indented, labelled, sections } from '../output.ts';
import { joined, type Line, styled } from '../style.ts';
import { factLines } from './facts.ts';
import { wordOf } from './words.ts';

type Recall = RecallQuery['recall'];
type Hit = Recall['hits'][number];

const FACTS_SHOWN = 5;
/** A signal that gave a hit less of its score than this isn't named. */
const LEAST_SHARE = 0.1;

export function recallLines({ facts, hits }: Recall, { ids }: { ids?: boolean } = {}): Line[] {
  const lines = sections(factLines(facts.slice(0, FACTS_SHOWN), { ids }), ...hits.map((hit) => hitLines(hit, ids)));
  return lines.length > 0 ? lines : ['Nothing was found.'];
}

function hitLines({ rank, score, signals, outdated, conflicts, space, memory }: Hit, ids: boolean | undefined): Line[] {
  const { id, kind, text, speaker, occurredAt, document } = memory;
  const foundBy = signals
    .filter(({ contribution }) => contribution >= LEAST_SHARE * score)
    .map(({ signal }) => wordOf(signal))
    .join(' + ');
  const heading = joined(
    ' · ',
    styled('cyan', dayOf(occurredAt)),
    space && `in ${space}`,
    kind === 'PASSAGE' ? speaker : wordOf(kind),
    document?.title ?? document?.key,
    styled('dim', foundBy),
    ids && styled('dim', id),
  );
  const doubts = conflicts.flatMap(({ earlier, later }) =>
    earlier.memory.id === id ? `Possibly replaced by ${dated(later)}` : [],
  );
  return [
    labelled(styled('bold', `${rank}.`), heading),
    indented(text, '   '),
    ...[...outdated.map(outdatedWords), ...doubts].map(warningLine),
  ];
}

/** Further left than any stored text can stand. */
const warningLine = (words: string): Line => labelled(styled('yellow', ' !'), styled('yellow', words));

const dated = ({ quote, memory }: SaidFragment): string => `"${quote}" (${dayOf(memory.occurredAt)})`;

function outdatedWords({ reason, quote, fact, successors, latest }: Hit['outdated'][number]): string {
  const what = fact ? `${factWords(fact)}, ${fact.period}` : quote.replace(/\.$/, '');
  const instead = successors.length > 0 ? successors.map(factWords).join(' and ') : latest && dated(latest);
  return `${reason === 'RETRACTED' ? 'Retracted' : 'Outdated'}: ${what}${instead ? `. Replaced by ${instead}` : ''}`;
}
