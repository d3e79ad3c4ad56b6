import { z } from 'zod';
import { citationOf } from '../../domain/citation.ts';
import { badInput } from '../../domain/errors.ts';
import { awaitBacklog, PATIENCE_MS } from '../backlog.ts';
import {
  AddReplacementDocument,
  ConfirmReplacementDocument,
  RejectReplacementDocument,
  ReplacementsDocument,
} from '../generated.ts';
import { findOwn } from '../ids.ts';
import { type Tool, tool } from '../tool.ts';

export const setReplaced: Tool = tool({
  name: 'set_replaced',
  description: 'Say for good whether a later hit replaces an earlier one, where recall marks it wrongly or not at all.',
  effect: 'sets',
  input: { earlier: z.string(), later: z.string(), replaced: z.boolean() },
  run: async ({ replaced, ...given }, connection) => {
    const { request } = connection;
    await awaitBacklog(request, PATIENCE_MS.hits);
    const [earlier, later] = await findOwn(connection, [given.earlier, given.later]);
    if (!earlier || !later) throw badInput('earlier and later are the same. Give two ids.');
    const passageIds = (await request(ReplacementsDocument, { id: earlier.id })).memories;
    const known = passageIds
      .flatMap(({ replacements }) => replacements)
      .filter((one) => one.later.memory.id === later.id);
    for (const { id } of known)
      await request(replaced ? ConfirmReplacementDocument : RejectReplacementDocument, { id });
    if (replaced && known.length === 0) await request(AddReplacementDocument, { earlier: earlier.id, later: later.id });
    return [`${citationOf(later.id)} ${replaced ? 'replaces' : "doesn't replace"} ${citationOf(earlier.id)}.`];
  },
});
