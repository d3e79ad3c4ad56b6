import type { Author } from '../../domain/audit.ts';
import type { Kept } from '../../domain/kept/kept.ts';
import type { Engine } from '../engine.ts';
import { linkCardJob } from './card-links.ts';
import { readCard, writeCard } from './card-text.ts';
import { checkItems, checkKept, checkProse, type KeptInput, needed, type Optional } from './input.ts';
import { held, keep, writing } from './write.ts';

export type CardInput = KeptInput & Optional<{ summary: string; keywords: string[] }> & { shareTags: boolean };

export function saveCard(engine: Engine, author: Author, given: CardInput): Promise<Kept> {
  checkKept(given);
  checkProse('summary', given.summary);
  checkItems('keywords', given.keywords);
  return writing(engine, author, given, async (write, input) => {
    const { id, version, tags, sourceIds, shareTags } = input;
    const old = id == null ? undefined : await held(write, ['CARD'], id, version);
    const before = old && readCard(old);
    const title = needed('title', input.title ?? old?.title);
    const summary = needed('summary', input.summary ?? before?.summary);
    const words = writeCard({ summary, keywords: input.keywords ?? before?.keywords ?? [] });
    const keeping = { sharesTags: shareTags || (old?.sharesTags && false) };
    const card = await keep(write, 'CARD', old, { title, words, tags, sourceIds, keeping });
    if (card.version !== old?.version || shareTags) engine.queue.enqueue(write.tx, [linkCardJob(write.space, card.id)]);
    return card;
  });
}
