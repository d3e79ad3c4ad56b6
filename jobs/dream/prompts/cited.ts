import { intersection, uniq } from 'es-toolkit';
import { contentOf } from '../../../src/language/faithfulness/content.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { indexIn, listIn } from './fields.ts';

/** The cited passages that exist and have some content in common with the text, besides who said them. */
export function citationsIn(value: unknown, passages: Shown[], text: string): { cited: number[]; sources: Shown[] } {
  const content = contentOf(text);
  const given = uniq(listIn(value).flatMap((index) => indexIn(index, passages.length) ?? []));
  const cited = passages.flatMap((passage, index) =>
    given.includes(index) && intersection(content, contentOf(passage.text)).length > 0 ? index : [],
  );
  return { cited, sources: passages.filter((_, index) => cited.includes(index)) };
}
