import { indexTerms, queryTerms } from '../text/terms.ts';

const BROAD = new RegExp(
  [
    "what(?:'s| is| has| have| had| was)?(?: all)?(?: been)? (?:going on|happening|new|changed)",
    'what (?:all |else )?(?:has |have )?happened(?: (?:with|around|in|on|during|over|since|last|this|so far|lately|recently|yesterday|today)|\\W*$)',
    "what(?:'s| is| are) the (?:latest|news|status|story|state|situation|big picture|main (?:themes|topics|points|events))",
    'what (?:has|have|had) (?:\\S+ ){1,4}been (?:up to|doing|working on|talking about|discussing)',
    'what (?:did|was|were) (?:i|we) (?:do|doing|up to|work on|working on|talk about|discuss) (?:in|on|during|over|last|this|yesterday|today)',
    'what do (?:you|we|i) (?:know|remember|have) (?:about|on)',
    "how(?:'s| is| are| has| have| did) (?:\\S+ ){1,6}(?:(?:been )?(?:going|coming along|progressing)|gone|go|progressed|developed|evolved|unfold(?:ed)?)(?: so far| lately)?\\W*$",
    'where (?:do|does|are|is) (?:\\S+ ){1,6}(?:stand|with|at\\W*$)',
    '(?:catch|fill|bring|get) (?:me|us) (?:up|in)|(?:update|brief) (?:me|us)|(?:walk|take) (?:me|us) through|tell (?:me|us) (?:all |everything |more )?about',
    '(?:any|an|the latest) (?:news|updates?|progress) (?:on|about|with|from)',
    '^(?:please |can you |could you )?(?:summari[sz]e|sum up|recap|describe)|(?:^|an? |the )(?:\\w+ )?(?:summary|overview|recap|rundown|digest) (?:of|on|for)',
    '^who (?:am i|is \\S+(?: \\S+)?)\\W*$',
  ].join('|'),
  'i',
);
/** They say that an overview is wanted, and not of what. */
const FRAME = new Set(
  indexTerms(`going go gone happening new changed latest news status story state situation big picture main themes topics
    points events up doing working talking discussing know remember coming along progressing developed evolved unfold
    far lately recently stand catch fill bring get speed date update brief walk take through tell all everything more please
    summarise summarize sum recap describe summary overview rundown digest give quick short things else around during over
    since myself user life general overall`),
);

/** The question wants an overview, and not one particular. The cues are English. */
export function isBroad(query: string): boolean {
  return BROAD.test(query.trim().replaceAll('’', "'"));
}

/** What a broad question is about, less its frame and its dates. It may be nothing. */
export function subjectOf(query: string, dateWords: string[]): string[] {
  const dates = new Set(dateWords.flatMap(indexTerms));
  // With a word of its own, a question of stop words alone doesn't fall back on them.
  return queryTerms(`${query} overview`).filter((term) => !FRAME.has(term) && !dates.has(term));
}
