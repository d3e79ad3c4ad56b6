import { indexTerms, queryTerms } from './terms.ts';

/** They say that an overview is wanted, and not of what. */
const FRAME = new Set(
  indexTerms(`going go gone happening new changed latest news status story state situation big picture main themes topics
    points events up doing working talking discussing know remember coming along progressing developed evolved unfold
    far lately recently stand catch fill bring get speed date update brief walk take through tell all everything more please
    summarise summarize sum recap describe summary overview rundown digest give quick short things else around during over
    since myself user life general overall`),
);

/** What a broad question is about, less its frame and its dates. It may be nothing. */
export function subjectOf(query: string, dateWords: string[]): string[] {
  const dates = new Set(dateWords.flatMap(indexTerms));
  // With a word of its own, a question of stop words alone doesn't fall back on them.
  return queryTerms(`${query} overview`).filter((term) => !FRAME.has(term) && !dates.has(term));
}
