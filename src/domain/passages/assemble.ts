import { capitalize } from 'es-toolkit';
import type { Memory } from '../memory.ts';
import type { Span } from '../span.ts';

export type Wording = Pick<Memory, 'id' | 'turn' | 'role' | 'speaker' | 'leading' | 'text' | 'trailing'>;

export interface Source {
  text: string;
  /** Where each passage lies in the text, by id. */
  spans: Map<string, Span>;
}

export function whoSaid({ speaker, role }: Pick<Memory, 'speaker' | 'role'>): string | undefined {
  return speaker ?? (role && capitalize(role));
}

/** Puts a document's passages, in order, back together. A conversation reads `Speaker: text`, a turn to a line. */
export function assemble(passages: Wording[]): Source {
  const spans = new Map<string, Span>();
  let text = '';
  let turn: number | undefined;
  for (const passage of passages) {
    if (passage.role && passage.turn !== turn) text += `${text && '\n'}${whoSaid(passage)}: `;
    turn = passage.turn;
    const from = text.length + passage.leading.length;
    spans.set(passage.id, { from, to: from + passage.text.length });
    text += passage.leading + passage.text + passage.trailing;
  }
  return { text, spans };
}
