import { z } from 'zod';
import { citationOf } from '../../domain/citation.ts';
import { ArchiveDocument, PinDocument } from '../generated.ts';
import { findKept } from '../ids.ts';
import { type Tool, tool } from '../tool.ts';

const KINDS = ['note', 'card', 'episode', 'procedure'];

export const setStatus: Tool = tool({
  name: 'set_status',
  description:
    'Pin a note, card, episode or procedure into every briefing, archive one that no longer matters, or undo either.',
  effect: 'sets',
  input: { id: z.string(), status: z.enum(['pinned', 'archived', 'normal']) },
  run: async ({ id: given, status }, connection) => {
    const id = await findKept(connection, given, KINDS, 'To pin what it says, remember that as a note.');
    if (status === 'archived') await connection.request(ArchiveDocument, { id });
    else await connection.request(PinDocument, { id, pinned: status === 'pinned' });
    return [`${citationOf(id)} is now ${status}.`];
  },
});
