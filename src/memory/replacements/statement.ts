import { type Memory, type MemoryKind, stateAt } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import { orderOf } from '../../domain/replacement.ts';
import { spellsOut, topicOf } from '../../language/names.ts';
import { sentencesOf } from '../../language/sentences.ts';
import { type Genre, statementsIn, type Words } from '../../language/statements.ts';
import { addressedIn } from '../../language/subjects.ts';
import { excerptOf } from '../extraction/excerpt.ts';

export interface Statement extends Words {
  memory: Memory;
}

export interface Pair {
  earlier: Statement;
  later: Statement;
  /** Their cosine, if that is why they are read together. */
  similarity?: number;
}

/** The other kinds are events, instructions, or what only their writer changes. */
export const STATING_KINDS: MemoryKind[] = ['PASSAGE', 'NOTE'];

const OF_THEIR_OWN = /\b(?:my|mine|the user)\b/i;
const OF_THEMSELVES = /\b(?:i|im|ive|me|my|mine|myself|the user)\b/i;

/** Its text, with code, quotations and tool output blanked. */
export const ownTextOf = (memory: Memory): string => excerptOf({ memory, before: [] }).text;

function genreOf({ speaker, role, kind }: Memory): Genre {
  if (speaker !== undefined) return 'chat';
  return role === 'USER' || kind === 'NOTE' ? 'told' : 'document';
}

export function statementsOf(memory: Memory): Statement[] {
  if (!STATING_KINDS.includes(memory.kind) || stateAt(memory, LATEST) === 'SUPERSEDED') return [];
  return statementsIn(ownTextOf(memory), genreOf(memory)).map((words) => ({ ...words, memory }));
}

/** As the reader is shown it: after its speaker, or else after what its document is about. */
export function shown({ memory, text }: Pick<Statement, 'memory' | 'text'>): string {
  const label = memory.speaker ?? (memory.role || OF_THEMSELVES.test(text) ? undefined : topicOf(memory.title));
  return label ? `${label}: ${text}` : text;
}

const voiceOf = ({ speakerKey, speaker }: Memory): string | undefined => speakerKey ?? speaker?.toLowerCase();

/** What one speaker says of their own is replaced only by them, or by someone who speaks of them by name. */
function isAnothers({ earlier, later }: Pair): boolean {
  if (voiceOf(earlier.memory) === voiceOf(later.memory)) return false;
  const { speaker } = earlier.memory;
  if (speaker && spellsOut(later.text, speaker) && addressedIn(sentencesOf(later.text)).length === 0) return false;
  return OF_THEIR_OWN.test(earlier.text) || (OF_THEMSELVES.test(earlier.text) && OF_THEMSELVES.test(later.text));
}

/** The two in order, if the later may replace the earlier. An assistant may be guessing, or repeating what it recalled. */
export function pairOf(one: Statement, other: Statement): Pair | undefined {
  const order = orderOf(one.memory, other.memory);
  const pair = order > 0 ? { earlier: other, later: one } : { earlier: one, later: other };
  const isIdle = order === 0 || one.text === other.text || pair.later.memory.role === 'ASSISTANT';
  return isIdle || isAnothers(pair) ? undefined : pair;
}
