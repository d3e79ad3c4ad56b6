import { anyWord } from './find.ts';

/** How English states a built-in predicate. Wider than a grammar would need, as the model has already read it so. */
interface Wording {
  /** One of these is in the clause. */
  states: RegExp;
  /** Between the two parties, these put the object first: "Acme hired Ana". */
  inverts?: RegExp;
  /** What a possessive may go with: "my wife", and not "my sister". */
  possessed?: RegExp;
  /** The subject gave it up, so a date is its end. */
  leaves?: RegExp;
  /** It is told in the past tense, so a date is within it. */
  past?: RegExp;
  /** These make it another relation, whatever else is there. */
  excludes?: RegExp;
}

const LEAVES = 'left|leaving|quit|quitting|resigned|retired|stepped down|walked out|dropped out';
const WAS = '(?:was|were)(?! (?:hired|appointed|promoted|recruited|elected|made|named|taken|born|admitted|accepted))';

const PATTERNS: Record<string, { [Key in keyof Wording]: string }> = {
  works_at: {
    states: `work\\w*|job|gig|employ\\w+|join\\w*|hired|recruited|payroll|staff|career|role|position|post|shifts?|intern\\w*
      |promoted|appointed|started (?:at|with|as)|teach\\w*|taught|runs?|heads?|leads?|serv\\w+ as|as an?|earns?
      |(?:is|am|are|was|'m|'s|been|became|,) (?:now |also )?(?:an?|the) .+ (?:at|for|with)|C[A-Z]O`,
    inverts: 'hired|employs|recruited|appointed|promoted|took on',
    possessed: 'employer|job|company|role|work|career',
    leaves: `${LEAVES}|fired|sacked|laid off|let go|made redundant`,
    past: `worked|taught|served|interned|${WAS}`,
    excludes: 'interview\\w*|customer|client|guest|patient|student|fan|work\\w* (?:out|near)',
  },
  lives_in: {
    states: `liv(?:e[sd]?|ing)|home|mov(?:e[sd]|ing)|resid\\w+|based|settled|relocat\\w+|[ei]m+igrat\\w+|rent\\w*|flat|apartment|house`,
    inverts: 'home',
    possessed: 'home|flat|apartment|house',
    leaves: '(?:moved|relocated|emigrated) (?:away |out )?(?:from|of)|left .* for good',
    past: `lived|resided|rented|${WAS}`,
  },
  born_in: { states: 'born|birth\\w*|native', inverts: 'birthplace', possessed: 'birthplace' },
  studied_at: {
    states: `stud\\w+|\\w*graduat\\w+|degree|enrol\\w+|alumn\\w+|attend\\w*|PhD|doctorate|master's|bachelor's|diploma|read\\w*
      |major\\w*|educated|trained|pupil|alma mater`,
    possessed: 'degree|PhD|doctorate|studies|alma',
    leaves: 'graduated|dropped out',
    past: `studied|attended|read|majored|trained|earned|got|did|${WAS}`,
  },
  married_to: {
    states: 'marri\\w+|wife|husband|spouse|wed|wedded|tied the knot',
    possessed: 'wife|husband|spouse|ex',
    leaves: 'divorced?|ex-\\w+',
    past: '(?:was|were) married to',
    excludes: 'engaged|fianc\\p{L}+',
  },
  member_of: {
    states:
      'member\\w*|belong\\w*|join\\w*|part of|(?:play|sing|sit|serv|row)\\w*|sang|sat|signed up|elected|captain\\w*',
    inverts: 'includes|admitted|elected|members?',
    possessed: 'club|team|band|choir|party',
    leaves: `${LEAVES}|expelled`,
    past: `belonged|played|sang|sat|served|${WAS}`,
    excludes: 'against',
  },
  works_on: {
    states:
      'work\\w*|build\\w*|develop\\w*|lead\\w*|maintain\\w*|contribut\\w+|assigned|runs?|writing|designing|project|in charge',
    inverts: 'by',
    possessed: 'project',
    leaves: `${LEAVES}|finished|handed over`,
    past: 'worked|led|maintained|was|were',
  },
  reports_to: {
    states: 'report\\w*|answer\\w* to|manager|boss|supervisor|under',
    inverts: 'manages|supervises|oversees|(?:manager|boss|supervisor) of',
    possessed: 'manager|boss|supervisor',
    past: 'reported|answered|was',
  },
  founded: {
    states:
      '(?:co-?)?found(?:ed|ers?|ing)|started(?! at| with| as| work)|establish\\w+|set up|launched|created|opened|formed',
    inverts: 'by|(?:co-?)?founder(?! of)',
  },
  located_in: {
    states: 'in|located|based|headquarter\\w+|offices?|situated|lies|sits|stands',
    inverts: 'home to|hosts|houses',
    leaves: '(?:moved|relocated) (?:away |out )?(?:from|of)',
    past: 'was (?:based|located|headquartered)',
  },
  owns: {
    states: 'own\\w*|ha(?:s|ve|d)|got|bought|purchased|acquired|adopted|inherited|keeps?|drives?|pet|dog|cat',
    inverts: '(?:owned|bought|acquired) by|belongs to',
    possessed: '\\w+',
    leaves: 'sold|gave away|lost',
    past: 'owned|had',
    excludes: 'borrow\\w+|rent\\w+',
  },
  likes: {
    states: `like[sd]?|lov\\w+|enjoy\\w*|ador\\w+|favou?rite|prefer\\w*|fan|fond|keen|into|passion\\w*|hobby|obsessed|soft spot
      |(?:mad|crazy) about|partial|swears? by`,
    inverts: 'favou?rite|hobby|passion',
    possessed: 'favou?rite|hobby|passion',
    leaves: 'gone off|went off',
    past: 'liked|loved|enjoyed|adored|was|were',
    excludes: 'hat(?:e[sd]?|ing)|dislike[sd]?|(?:look|sound|seem|feel)s? like',
  },
  dislikes: {
    states: `dislik\\w+|hat(?:e[sd]?|ing)|loath\\w+|detest\\w*|despis\\w+|aversion|sick of|fed up
      |(?:cannot|not|\\w+n't) (?:stand|bear|abide|like|enjoy|care for|a fan)`,
    past: 'disliked|hated|loathed|detested',
  },
  allergic_to: {
    states: 'allerg\\w+|anaphyla\\w+|hives|rash',
    inverts: 'gives?',
    possessed: 'allergy',
    leaves: 'outgrew|outgrown|grew out',
    past: 'was|were',
  },
};

export const BUILT_IN_WORDING: ReadonlyMap<string, Wording> = new Map(
  Object.entries(PATTERNS).map(([predicate, { states, ...others }]) => [
    predicate,
    {
      states: anyWord(states),
      ...Object.fromEntries(Object.entries(others).map(([kind, words]) => [kind, anyWord(words)])),
    },
  ]),
);
