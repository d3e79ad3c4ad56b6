import type { RecallQuery } from '../../client/generated.ts';
import { LATER_NOTE_WORDS } from '../../domain/kept/kept.ts';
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

function hitLines({ rank, score, signals, outdated, space, memory }: Hit, ids: boolean | undefined): Line[] {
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
  return [labelled(styled('bold', `${rank}.`), heading), indented(text, '   '), ...outdated.map(outdatedLine)];
}

/** Further left than any stored text can stand. */
function outdatedLine({ reason, quote, fact, successors }: Hit['outdated'][number]): Line {
  const what = fact ? `${factWords(fact)}, ${fact.period}` : quote;
  const instead = successors.length > 0 ? `. Replaced by ${successors.map(factWords).join(' and ')}` : '';
  const words =
    reason === 'LATER_NOTE' ? LATER_NOTE_WORDS : `${reason === 'ENDED' ? 'Outdated' : 'Retracted'}: ${what}${instead}`;
  return labelled(styled('yellow', ' !'), styled('yellow', words));
}
