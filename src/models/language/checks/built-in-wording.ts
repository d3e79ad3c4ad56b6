import { anyWord } from './find.ts';

/**
 * How English states a built-in predicate. It is wider than a grammar could afford, as a model has already read the
 * sentence this way. Patterns are tried on the clause's frame: see `frameOf`.
 */
interface Wording {
  states: RegExp;
  /** The subject gave it up, so a date is its end. */
  leaves?: RegExp;
  /** It is told in the past tense, so a date is within it. */
  past?: RegExp;
}

/** A few words of any kind, such as a job title. */
const SOME = '(?:[^ ,]+ ){0,4}?';
const AS_ROLE = `(?:as ${SOME}|\\w+ly |(?:full|part)[ -]time )?`;
const BE = "(?:is|am|are|was|were|'m|'s|been|became|become|,)";
const OWN = "S(?:'s)? (?:new |old |current |former |first )?";
const IS_NAMED = '(?:,| is| was)?(?: called| named)? O';
const LEAVES = `(?:left|leaving|quit|quitting|(?:resigned|retired|stepped down) ${AS_ROLE}(?:from|at|of)) O`;
const WAS = '(?:was|were)(?! (?:hired|appointed|promoted|recruited|elected|made|named|taken|admitted|accepted))';
const MOVED_AWAY = '(?:moved|relocated|emigrated) (?:away from|out of|from) O';
const MOVED_TO = `(?:moved|moving|relocated|[ei]m+igrated) (?:back |house |over |from ${SOME})?to O`;

const PATTERNS: Record<string, { [Key in keyof Wording]: string }> = {
  works_at: {
    states: `(?:work(?:s|ed|ing)?|employed|hired|recruited|intern(?:s|ed|ing)|started|serv(?:es|ed)) ${AS_ROLE}(?:at|for|by) O
      |(?:job|gig|payroll|staff|career|role|position|post|shifts?) ${AS_ROLE}(?:at|with|of) O|(?:re)?join(?:s|ed|ing) O
      |(?:teach(?:es|ing)?|taught|runs|heads|leads|manages|promoted to|appointed) ${SOME}at O
      |${BE} (?:now |also |still )?(?:an? |the |(?=c[a-z]o |head ))${SOME}(?<!(?:student|guest|customer|client|patient|regular|member) )at O
      |(?:c[a-z]o|director|president|employee) of O|O (?:has )?(?:hired|employs|recruited|promoted|took on) S
      |${OWN}employer${IS_NAMED}`,
    leaves: `${LEAVES}|(?:fired|sacked|laid off|let go|made redundant) (?:from|by|at) O|(?:left|quit|lost) \\w+ job at O`,
    past: `worked|taught|served|interned|${WAS}`,
  },
  lives_in: {
    states: `(?:liv(?:e[sd]?|ing)|resid(?:es?|ed|ing)|based|settled(?: down)?) ${SOME}(?:in|on) O|${MOVED_TO}|resident of O
      |call(?:s|ed)? O home|(?:made \\w+ home|rents? an? \\w+) in O|${OWN}(?:home|flat|apartment|house) is (?:in )?O`,
    leaves: `${MOVED_AWAY}|left O for good`,
    past: `lived|resided|${WAS}`,
  },
  born_in: { states: `born ${SOME}in O|native of O|${OWN}birthplace${IS_NAMED}` },
  studied_at: {
    states: `(?:stud(?:y|ies|ied|ying|ent)|\\w*graduate|degree|enrol\\w+|phd|doctorate|master's|diploma|educated|pupil) ${SOME}(?:at|from) O
      |attend(?:s|ed|ing)? O|alumn\\w+ of O`,
    leaves: `graduated ${SOME}from O|dropped out of O`,
    past: `studied|attended|earned|got|did|${WAS}`,
  },
  married_to: {
    states: `(?:married(?: to)?|marries|wed|tied the knot with|(?:wife|husband|spouse) of) O|${OWN}(?:wife|husband|spouse)${IS_NAMED}
      |S and O (?:(?:got|are|were|have been) )?(?:married|wed|tied the knot)|O(?:,| is) ${OWN}(?:wife|husband|spouse)`,
    leaves: `divorced (?:from )?O|S and O (?:got |are )?divorced|${OWN}ex-(?:wife|husband)${IS_NAMED}`,
    past: '(?:was|were) married to',
  },
  member_of: {
    states: `(?:(?:member|part|captain) of|belong\\w* to|(?:re)?join(?:s|ed|ing)|signed up (?:to|with)|elected to) O
      |(?:play(?:s|ed)?|sings?|sang|sits?|sat|serv(?:es?|ed)|rows?) (?:\\w+ )?(?:in|for|with|on) O`,
    leaves: `${LEAVES}|expelled from O`,
    past: `belonged|played|sang|sat|served|${WAS}`,
  },
  works_on: {
    states: `(?:work(?:s|ed|ing)? ${AS_ROLE}on|(?:contribut\\w+|assigned) to|in charge of|(?:build|develop|lead|maintain)(?:s|ing)?|led) O
      |${OWN}project${IS_NAMED}`,
    leaves: '(?:finished|handed over) O',
    past: 'worked|led|was|were',
  },
  reports_to: {
    states: `(?:(?<!(?:the|a) )(?:report|answer)(?:s|ed|ing)? (?:\\w+ly )?to|work(?:s|ed|ing)? under|(?:managed|supervised) by) O
      |${OWN}(?:line )?(?:manager|boss|supervisor)${IS_NAMED}|O (?:now )?(?:manages|supervises) S
      |O(?:,| is| was| became) (?:now )?${OWN}(?:manager|boss|supervisor)`,
    past: 'reported|answered|worked|was',
  },
  founded: {
    states: `(?:(?:co-?)?found(?:ed|ing|ers? of)|started|established|set up|launched|formed) O
      |O,? (?:which )?(?:was )?(?:(?:co-?)?founded|started|established|set up) ${SOME}by S`,
  },
  located_in: {
    states: `S,?(?: which)?(?: is| was| are)?(?: an? (?:\\w+ ){0,2}\\w+)?(?: located| based| headquartered| situated| lies| stands)? in O
      |(?:offices?|headquarters)(?: is| are)? in O|S ${MOVED_TO}|O is home to S`,
    leaves: `S ${MOVED_AWAY}`,
    past: 'was',
  },
  owns: {
    states: `(?:own(?:s|ed)?|owner of|bought|purchased|acquired|adopted|inherited) O|O (?:is |was )?(?:(?:owned|bought|acquired) by|belongs to) S
      |(?:ha(?:s|ve|d)|owns?|bought|adopted) an? (?:\\w+ )?(?:dog|cat|puppy|kitten|horse|pet|boat|car)${IS_NAMED}
      |${OWN}(?:dog|cat|puppy|kitten|horse|pet|boat|car)${IS_NAMED}`,
    leaves: '(?:sold|gave away) O',
    past: 'owned|had',
  },
  likes: {
    states: `(?:(?<!(?:look|sound|seem|feel)s? )like[sd]?|love[sd]?|enjoy(?:s|ed)?|adore[sd]?|prefers?|(?:fan|fond) of|keen on|${BE} (?:really )?into
      |(?:passion|soft spot) for|(?:mad|crazy|passionate) about|partial to|obsessed with|swears? by) O
      |${OWN}(?:favou?rite|hobby|passion) ${SOME}(?:is|are) O|O (?:is|are) ${OWN}(?:favou?rite|hobby|passion)`,
    leaves: '(?:gone|went) off O',
    past: 'liked|loved|enjoyed|adored|was|were',
  },
  dislikes: {
    states: `(?:dislike[sd]?|hate[sd]?|loathe[sd]?|detest(?:s|ed)?|despise[sd]?|aversion to|sick of
      |(?:cannot|not|\\w+n't) (?:stand|bear|abide|like|enjoy|care for|a fan of)) O`,
    past: 'disliked|hated|loathed|detested',
  },
  allergic_to: {
    states: `(?:allergic(?: reaction)?|allergy) to O|O allergy|O gives? S (?:hives|a rash)`,
    leaves: '(?:outgrew|outgrown|grew out of) \\w+ (?:allergy to O|O allergy)',
    past: 'was|were',
  },
};

export const BUILT_IN_WORDING: ReadonlyMap<string, Wording> = new Map(
  Object.entries(PATTERNS).map(([predicate, { states, leaves, past }]) => {
    const optional = (patterns?: string): RegExp | undefined => (patterns ? anyWord(patterns, '') : undefined);
    return [predicate, { states: anyWord(states, ''), leaves: optional(leaves), past: optional(past) }];
  }),
);

/** Stems in some other languages. Without one, a fact can still be kept under the passage's own verb. */
export const WORDING_ELSEWHERE: ReadonlyMap<string, RegExp> = new Map([
  ['works_at', /travaill|trabaj|trabalh|lavor|arbei|arbe[jt]|werk|jobb|pracuj|работа|工作|任职|働|勤め|일하|근무/u],
  [
    'lives_in',
    /habit|\b(?:vit|vis|viv|mor[ao]|mud|leb|abit|bor)|wohn|woon|déménag|gezogen|mieszk|жив|переех|住|搬|살/u,
  ],
  ['born_in', / née? |naci[dó]|nasc| nat[oa] |geboren|född|urodz|родил|出生|生まれ|태어/u],
  ['studied_at', /[eé]tudi|estud|studi|учи[лт]|就读|毕业|卒業|졸업/u],
  ['married_to', /marié|épous|casad|casou|casó|sposat|heirat|getrouwd|женат|замуж|结婚|結婚|결혼/u],
  ['member_of', /membr|miembro|mitglied|medlem|член|成员|会員|회원/u],
  ['founded', /fond[aé]|fund[aoó]|gründ|opgericht|основал|创办|创立|設立|설립/u],
  ['likes', /aime|adora|adore|gust|gost|piace| mag |lieb|люб|喜欢|好き|좋아/u],
  ['dislikes', /d[eé]test|odi[ao]|odei|hass|ненави|讨厌|嫌い|싫어/u],
  ['allergic_to', /al+[eé]rg|аллерг|过敏|アレルギー|알레르기/u],
]);
