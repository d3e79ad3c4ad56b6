import type { Claim, Excerpt, InContext, Neighbour } from '../../domain/facts/reading.ts';
import { LABEL } from '../../domain/kept/parts.ts';
import type { Memory } from '../../domain/memory.ts';
import { occurrenceOf } from '../../domain/moment.ts';
import { topicOf } from '../../language/names.ts';

/** Quoted lines are someone else's words, or what a recall gave, with its citation or mark. Neither is new evidence. */
const QUOTED_LINE =
  /^[ \t]*(?:>|\[[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\]|\[[\da-f]{8}\] (?:\d{4}|[a-z_]+,)|\[(?:OUTDATED|RETRACTED|POSSIBLE CONFLICT|LOW CONFIDENCE)\]).*/gm;
/** How agents commonly put what they recalled into a user's turn. */
const RECALLED_BLOCK =
  /<((?:\w+[_-])?memor(?:y|ies))>[\s\S]*?(?:<\/\1>|$(?![\s\S]))|^[#* ]*(?:(?:relevant|retrieved|recalled|stored|saved|user) memories[*: ]*|memories[* ]*:[* ]*)\r?\n(?:[ \t]*[-*•] .*(?:\r?\n|$))+/gim;
const FENCED_CODE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm;
/** It names a company, of which the text says nothing. */
const MASK = /\[masked [\w ]{1,30}\]/g;

const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

const asParagraphBreak = (label: string): string => '\n'.padStart(label.length);

/** A line may have begun in an earlier passage of the same text or turn. A fence can't be told from its end there. */
function ownWords(passage: Neighbour, before: Neighbour[]): string {
  const earlier = before
    .filter(({ turn }) => turn === passage.turn)
    .map(({ text, trailing }) => text + trailing)
    .join('');
  return (earlier + passage.text.replace(FENCED_CODE, blank).replace(RECALLED_BLOCK, blank).replace(MASK, blank))
    .replace(QUOTED_LINE, blank)
    .slice(earlier.length);
}

/** Instructions and tool output are no one's account of the world. */
const isSpoken = ({ role, quarantine }: Neighbour): boolean => !quarantine && role !== 'SYSTEM' && role !== 'TOOL';

export function excerptOf({ memory, timeZone, before }: InContext): Excerpt {
  const byAgent = memory.kind !== 'PASSAGE';
  const wordsOf = (passage: Neighbour, earlier: Neighbour[]): string => {
    const words = isSpoken(passage) ? ownWords(passage, earlier) : '';
    // "Step 1" is no name, and "Event" no speaker.
    return byAgent && memory.kind !== 'NOTE' ? words.replace(LABEL, asParagraphBreak) : words;
  };
  return {
    text: wordsOf(memory, before),
    speaker: memory.speaker,
    byAgent,
    saidAt: occurrenceOf(memory),
    timeZone,
    topic: topicOf(memory.title),
    before: before.map((passage, at) => ({
      id: passage.id,
      text: wordsOf(passage, before.slice(0, at)),
      speaker: passage.speaker,
      sameTurn: passage.turn === memory.turn,
    })),
  };
}

/** An assistant may be guessing, or repeating what it recalled. It is believed only about itself, under its own name. */
export function isCredible({ role, speaker }: Memory, { subject }: Pick<Claim, 'subject'>): boolean {
  return role !== 'ASSISTANT' || (speaker !== undefined && subject === 'SPEAKER');
}
