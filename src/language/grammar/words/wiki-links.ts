import { topicOf } from '../../names.ts';

export const WIKI_LINK: RegExp = /\[\[[^[\]\n]{1,400}\]\]/u;

/** Code spans, and indexing such as `rows[[i]]`, are matched only to be passed over. */
const LINK_OR_CODE = new RegExp(`\`[^\`\\n]{1,400}\`|[\\w)]${WIKI_LINK.source}|(?<link>${WIKI_LINK.source})`, 'gu');
const ATTACHMENT = /\.(?:png|jpe?g|gif|webp|svg|avif|bmp|heic|mp[34]|m4a|wav|ogg|mov|webm|base|canvas|excalidraw)$/i;
const NOTE_ENDING = /\.(?:md|pdf)$/i;
/** A shell's test, or a nested array. */
const CODE = /^\s.*\s$|^["'$]|^[\d\s.-]+,[\d\s.,-]*$/;

/** What the linked note is about: its name, without the folder, the heading and the words that are shown. */
export function targetOf(link: string): string | undefined {
  const inner = link.slice(2, -2);
  // In a table, the bar is escaped.
  const name = (inner.split(/\\?\||#/)[0] ?? '').split('/').at(-1)?.trim() ?? '';
  return CODE.test(inner) || ATTACHMENT.test(name) ? undefined : topicOf(name.replace(NOTE_ENDING, '')) || undefined;
}

export function targetsIn(text: string): string[] {
  return [...text.matchAll(LINK_OR_CODE)].flatMap(({ groups }) => (groups?.link && targetOf(groups.link)) || []);
}
