import { z } from 'zod';
import type { Request } from '../../client/client.ts';
import { digestOf } from '../../domain/digest.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { counted } from '../../domain/text/counted.ts';
import { EntityDocument, EraseDocument, type EraseMutation } from '../generated.ts';
import { type Found, findOwn, MOST_IDS } from '../ids.ts';
import { headingOf, isKept, label, WITHHELD } from '../replies/quote.ts';
import { optionalFlag, optionalText, type Tool, tool } from '../tool.ts';

type Erasure = EraseMutation['erase'];

const PASSAGES_SHOWN = 10;
const WORDS_SHOWN = 160;

export const forget: Tool = tool({
  name: 'forget',
  description:
    'Erase for good, with history and all that was derived. Only when the user asks; for a change, use remember. The first call only previews.',
  effect: 'erases',
  input: {
    ids: z.array(z.string()).max(MOST_IDS).optional(),
    entity: optionalText.describe('A name: erases all that mentions it'),
    confirm: optionalText.describe('From the preview'),
    dryRun: optionalFlag,
  },
  run: async ({ ids = [], entity, confirm, dryRun }, connection) => {
    const { request } = connection;
    if (ids.length === 0 && !entity) throw badInput('Nothing is named. Give ids that recall showed, or an entity.');
    const found = await findOwn(connection, ids);
    const targets = {
      documentIds: found.flatMap((one) => wholeOf(one) ?? []).sort(),
      memoryIds: found.flatMap((one) => (wholeOf(one) ? [] : one.id)).sort(),
      entityIds: entity ? [await idOfEntity(request, entity)] : [],
    };
    const ask = async (dryRun: boolean): Promise<Erasure> =>
      (await request(EraseDocument, { ...targets, dryRun, shown: PASSAGES_SHOWN })).erase;
    const erase = await ask(true);
    // It changes with what was stored, and not with what background work makes of that.
    const token = digestOf([targets, erase.documents, erase.memories, erase.redacted])
      .replace(/\W|_/g, '')
      .slice(0, 10);
    if (confirm === token && !dryRun) return [`Erased ${summaryOf(await ask(false))}.`];
    return [
      confirm !== undefined && confirm !== token && "That confirm isn't this preview's, or what would go has changed.",
      `Nothing is erased yet. This would erase ${summaryOf(erase)}. It can't be undone.`,
      erase.redacted > 0 && `It would also take words out of ${counted(erase.redacted, 'other place')}, such as tags.`,
      `If the user wants all of that gone, call again with the same arguments and confirm: "${token}".`,
      ...(erase.passages ?? []).map(
        (memory) =>
          `${headingOf(memory)}: ${memory.state === 'QUARANTINED' ? WITHHELD : label(memory.text, WORDS_SHOWN)}`,
      ),
      erase.memories > PASSAGES_SHOWN && `And ${erase.memories - PASSAGES_SHOWN} more.`,
    ];
  },
});

function summaryOf({ documents, memories, derived, facts, entities }: Erasure): string {
  const counts = [
    counted(documents, 'note or document', 'notes or documents'),
    counted(memories, 'passage'),
    counted(derived, 'derived memory', 'derived memories'),
    counted(facts, 'fact'),
    counted(entities, 'entity', 'entities'),
  ];
  return counts.filter((count) => !count.startsWith('0 ')).join(', ') || 'nothing';
}

/** A passage of a note stands for the note, whose earlier versions must go too. */
function wholeOf({ memory, document }: Found): string | undefined {
  return !memory || isKept(memory) ? document?.id : undefined;
}

async function idOfEntity(request: Request, name: string): Promise<string> {
  const { entity } = await request(EntityDocument, { name });
  if (entity) return entity.id;
  throw new ReverieError(
    'NOT_FOUND',
    `Nothing has the name ${label(name)}, and nothing was erased. Use recall, and give the hits' ids.`,
  );
}
