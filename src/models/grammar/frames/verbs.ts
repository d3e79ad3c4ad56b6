import { DEGREES, EMPLOYMENTS } from '../vocabulary/people.ts';
import { type WordSet, wordSet } from '../vocabulary/word-set.ts';
import {
  ALLERGIC_TO,
  BORN_IN,
  DISLIKES,
  FOUNDED,
  LIKES,
  LIVES_IN,
  LOCATED_IN,
  MARRIED_TO,
  MEMBER_OF,
  OWNS,
  type Phase,
  REPORTS_TO,
  type Sense,
  STUDIED_AT,
  WORKS_AT,
  WORKS_ON,
} from './frame.ts';

interface Conditions {
  /** The verb has a direct object with one of these nouns: "got a job at". Or any or none; or a name; or none or a
   * bare noun, as a subject of study is. Left out, it must have none. */
  through?: WordSet | 'any' | 'name' | 'subject';
  /** Something else that the clause must have. `meaning/conditions.ts` has the test for each. */
  needs?: 'duration' | 'years' | 'year' | 'now' | 'title' | 'board';
  /** The subject is one of these nouns, and the fact is about its owner: "Norrow's office is in". */
  owned?: WordSet;
  /** The verb has two subjects, and they are the two sides of the fact. */
  mutual?: boolean;
  /** It never competes with another of its kind. */
  also?: boolean;
}

export interface VerbFrame extends Sense, Conditions {
  phase: Phase;
  keys: WordSet;
  /** Prepositions, or `object`. */
  roles: WordSet;
}

function frame(base: Sense, phase: Phase, keys: string, roles: string, more?: Partial<Sense> & Conditions): VerbFrame {
  return { ...base, phase, keys: wordSet(keys), roles: wordSet(roles), ...more };
}

const EMPLOYER = { object: 'employer', loose: true } as const;
const COMPANY = { object: 'evidentOrganization' } as const;
const CLUB = { object: 'evidentGroup' } as const;
const PLAYER = { subject: 'player', loose: true } as const;
const SCHOOL = { object: 'evidentSchool' } as const;
const PASTIME = { object: 'pastime', loose: true } as const;
const REVERSED = { reversed: true } as const;
const HOMES = wordSet('home house residence');
const OFFICES = wordSet('headquarters headquarter hq office');

/** For each object of a verb, the first frame that fits is taken. */
export const VERB_FRAMES: readonly VerbFrame[] = [
  frame(MEMBER_OF, 'begin', 'join rejoin', 'object', CLUB),
  frame(MEMBER_OF, 'begin', 'join rejoin', 'object', PLAYER),
  frame(MEMBER_OF, 'end', 'leave quit', 'object', PLAYER),
  frame(MEMBER_OF, 'begin', 'sign sign_up enlist be_elected be_admitted be_inducted', 'for with to in into', CLUB),
  frame(MEMBER_OF, 'hold', 'belong', 'to', { subject: 'evidentPerson' }),
  frame(MEMBER_OF, 'hold', 'belong', 'to', CLUB),
  frame(MEMBER_OF, 'hold', 'sing play row drum dance', 'in with for', { ...CLUB, through: 'any' }),
  frame(MEMBER_OF, 'hold', 'play', 'for', { through: 'any', loose: true }),
  frame(MEMBER_OF, 'hold', 'be sit serve be_active', 'in on', CLUB),
  frame(MEMBER_OF, 'hold', 'be', 'with at', { ...CLUB, needs: 'duration' }),
  frame(MEMBER_OF, 'hold', 'be sit serve', 'of at', { needs: 'board' }),
  frame(MEMBER_OF, 'end', 'leave quit', 'object', CLUB),
  frame(MEMBER_OF, 'end', 'resign retire step_down drop_out be_expelled', 'from of', CLUB),
  frame(MEMBER_OF, 'begin', 'take_up', 'object', PASTIME),
  frame(MEMBER_OF, 'end', 'give_up quit', 'object', PASTIME),

  frame(WORKS_ON, 'hold', 'work collaborate', 'on'),
  frame(WORKS_ON, 'hold', 'contribute be_assigned be_staffed be be_involved', 'to on in', { object: 'evidentProject' }),
  frame(WORKS_ON, 'hold', 'lead run manage head_up head build develop maintain', 'object', {
    object: 'evidentProject',
  }),
  frame(WORKS_ON, 'begin', 'join take_over', 'object', { object: 'evidentProject' }),
  frame(WORKS_ON, 'begin', 'move switch start', 'to onto on', { object: 'evidentProject' }),
  frame(WORKS_ON, 'end', 'leave quit roll_off', 'object', { object: 'evidentProject' }),

  frame(WORKS_AT, 'hold', 'work intern clerk', 'at for', {
    through: wordSet('shift night weekend day hour time part-time full-time'),
  }),
  frame(WORKS_AT, 'hold', 'work intern clerk be_employed', 'at for'),
  frame(WORKS_AT, 'hold', 'be_employed', 'by with'),
  frame(WORKS_AT, 'hold', 'teach lecture', 'at', { through: 'any' }),
  frame(WORKS_AT, 'hold', 'lead head head_up run manage do', 'at', {
    through: wordSet('team department engineering design marketing sale product research operation finance security'),
  }),
  frame(WORKS_AT, 'hold', 'freelance moonlight consult', 'at for', { also: true }),
  frame(WORKS_AT, 'hold', 'serve', 'at', { needs: 'title', loose: true }),
  frame(WORKS_AT, 'hold', 'be', 'at with', { ...EMPLOYER, needs: 'duration' }),
  frame(WORKS_AT, 'hold', 'be', 'at with', { object: 'firm', needs: 'now', loose: true }),
  frame(WORKS_AT, 'hold', 'spend', 'at', { ...EMPLOYER, needs: 'years' }),
  frame(WORKS_AT, 'hold', 'have hold do', 'at with', { through: EMPLOYMENTS }),
  frame(WORKS_AT, 'hold', 'employ', 'object', { ...REVERSED, ...EMPLOYER }),
  frame(WORKS_AT, 'begin', 'join rejoin', 'object', EMPLOYER),
  frame(STUDIED_AT, 'begin', 'start begin', 'at', { through: DEGREES }),
  frame(WORKS_AT, 'begin', 'start begin', 'at', { ...EMPLOYER, needs: 'title' }),
  frame(STUDIED_AT, 'begin', 'start begin', 'at', SCHOOL),
  frame(WORKS_AT, 'begin', 'start begin sign_on', 'at', EMPLOYER),
  frame(WORKS_AT, 'begin', 'start begin sign_on', 'with', COMPANY),
  frame(WORKS_AT, 'begin', 'start begin get land take take_up accept find', 'at with', { through: EMPLOYMENTS }),
  frame(WORKS_AT, 'begin', 'be_hired be_recruited be_rehired be_taken_on', 'by at', { object: 'employer' }),
  frame(WORKS_AT, 'begin', 'be_promoted', 'at', EMPLOYER),
  frame(WORKS_AT, 'begin', 'hire recruit rehire promote', 'object', { ...REVERSED, object: 'employer', loose: true }),
  frame(WORKS_AT, 'begin', 'move switch move_on move_over', 'to', { ...COMPANY, loose: true }),
  frame(WORKS_AT, 'begin', 'switch change', 'to', { ...EMPLOYER, through: wordSet('job employer company') }),
  frame(WORKS_AT, 'begin', 'leave quit', 'for', { ...EMPLOYER, through: 'name' }),
  frame(WORKS_AT, 'end', 'leave quit', 'object', EMPLOYER),
  frame(WORKS_AT, 'end', 'resign retire step_down', 'from', EMPLOYER),
  frame(
    WORKS_AT,
    'end',
    'be_fired be_sacked be_dismissed be_laid_off be_let_go be_made_redundant',
    'from at by',
    EMPLOYER,
  ),
  frame(WORKS_AT, 'end', 'quit leave lose finish end resign', 'at with', { through: EMPLOYMENTS }),
  frame(WORKS_AT, 'end', 'hand_in', 'at', { through: wordSet('resignation') }),
  frame(WORKS_AT, 'end', 'fire sack lay_off', 'object', { ...REVERSED, ...EMPLOYER }),
  frame(WORKS_AT, 'end', 'move switch', 'from', { ...COMPANY, loose: true }),

  frame(STUDIED_AT, 'hold', 'study read major train', 'at', { through: 'any', ...SCHOOL }),
  frame(STUDIED_AT, 'hold', 'study major be_educated be_enrolled', 'at', { through: 'subject' }),
  frame(STUDIED_AT, 'hold', 'study be_educated be_enrolled', 'in', SCHOOL),
  frame(STUDIED_AT, 'hold', 'attend', 'object', SCHOOL),
  frame(STUDIED_AT, 'hold', 'go', 'to', SCHOOL),
  frame(STUDIED_AT, 'hold', 'do pursue take continue', 'at from', { through: DEGREES }),
  frame(STUDIED_AT, 'hold', 'have hold', 'from', { through: DEGREES, ended: true }),
  frame(STUDIED_AT, 'begin', 'enrol enroll matriculate transfer', 'at in to', SCHOOL),
  frame(STUDIED_AT, 'begin', 'enrol enroll matriculate', 'at'),
  frame(STUDIED_AT, 'begin', 'enter', 'object', SCHOOL),
  frame(STUDIED_AT, 'end', 'graduate be_graduated drop_out', 'from of at object', { through: 'any' }),
  frame(STUDIED_AT, 'end', 'earn receive get obtain complete finish gain be_awarded', 'from at', { through: DEGREES }),

  frame(BORN_IN, 'begin', 'be_born', 'in at'),
  frame(LIVES_IN, 'hold', 'live reside dwell', 'in'),
  frame(LIVES_IN, 'hold', 'be_based be_settled', 'in of', { subject: 'evidentPerson' }),
  frame(LIVES_IN, 'hold', 'be', 'in', { subject: 'evidentPerson', needs: 'duration' }),
  frame(LIVES_IN, 'hold', 'rent make', 'in', { through: wordSet('home house flat apartment room place') }),
  frame(LIVES_IN, 'hold', 'spend', 'in', { needs: 'years', loose: true }),
  frame(LIVES_IN, 'end', 'grow_up be_raised', 'in'),
  frame(LIVES_IN, 'begin', 'move move_back move_over relocate emigrate immigrate retire', 'to', { loose: true }),
  frame(LIVES_IN, 'begin', 'move', 'to', { through: HOMES }),
  frame(LIVES_IN, 'begin', 'settle settle_down resettle', 'in'),
  frame(LIVES_IN, 'end', 'move move_back move_away move_out relocate emigrate immigrate', 'from of', { loose: true }),

  frame(LOCATED_IN, 'hold', 'be_based', 'in of', { subject: 'evidentSite' }),
  frame(LOCATED_IN, 'hold', 'be_headquartered be_located be_situated lie', 'in'),
  frame(LOCATED_IN, 'hold', 'be be_located be_based', 'in', { owned: OFFICES }),
  frame(LIVES_IN, 'hold', 'be', 'in', { owned: HOMES }),
  frame(LOCATED_IN, 'hold', 'be', 'in', { subject: 'evidentSite', loose: true }),
  frame(LOCATED_IN, 'hold', 'have', 'in', { through: OFFICES }),
  frame(LOCATED_IN, 'begin', 'move relocate', 'to', { subject: 'evidentOrganization', loose: true }),
  frame(LOCATED_IN, 'begin', 'move relocate', 'to', { through: OFFICES }),

  frame(MARRIED_TO, 'begin', 'marry wed remarry', 'object'),
  frame(MARRIED_TO, 'hold', 'be_married', 'to'),
  frame(MARRIED_TO, 'end', 'divorce', 'object'),
  frame(MARRIED_TO, 'end', 'be_divorced', 'from'),
  frame(MARRIED_TO, 'begin', 'marry wed elope', '', { mutual: true }),
  frame(MARRIED_TO, 'begin', 'tie', '', { mutual: true, through: wordSet('knot') }),
  frame(MARRIED_TO, 'hold', 'be_married', '', { mutual: true }),
  frame(MARRIED_TO, 'end', 'divorce be_divorced', '', { mutual: true }),

  frame(REPORTS_TO, 'hold', 'report answer', 'to into'),
  frame(REPORTS_TO, 'hold', 'work', 'under'),
  frame(REPORTS_TO, 'hold', 'be_managed be_supervised', 'by'),
  frame(REPORTS_TO, 'hold', 'manage supervise line-manage', 'object', { ...REVERSED, loose: true }),

  frame(FOUNDED, 'begin', 'found co-found cofound establish', 'object'),
  frame(FOUNDED, 'begin', 'start set_up launch open form create', 'object', COMPANY),
  frame(FOUNDED, 'begin', 'start set_up form', 'object', CLUB),
  frame(FOUNDED, 'begin', 'start set_up', 'object', { ...EMPLOYER, needs: 'year' }),
  frame(FOUNDED, 'begin', 'be_founded be_co-founded be_cofounded be_established be_started be_set_up', 'by', REVERSED),

  frame(OWNS, 'hold', 'own', 'object'),
  frame(OWNS, 'hold', 'keep', 'object', { object: 'pet' }),
  frame(OWNS, 'hold', 'have drive ride', 'object', { object: 'belonging' }),
  frame(OWNS, 'hold', 'be_owned', 'by', REVERSED),
  frame(OWNS, 'hold', 'belong', 'to', { ...REVERSED, subject: 'evidentPerson' }),
  frame(OWNS, 'begin', 'buy purchase acquire inherit', 'object'),
  frame(OWNS, 'begin', 'adopt rescue', 'object', { object: 'pet' }),
  frame(OWNS, 'begin', 'get pick_up', 'object', { object: 'belonging' }),
  frame(OWNS, 'begin', 'be_bought be_purchased be_acquired', 'by', REVERSED),
  frame(OWNS, 'end', 'sell sell_off give_away trade_in scrap donate rehome', 'object'),
  frame(OWNS, 'end', 'get_rid be_rid', 'of', { object: 'belonging' }),

  frame(LIKES, 'hold', 'like love enjoy adore prefer relish', 'object'),
  frame(
    LIKES,
    'hold',
    'be_fond be_keen be_passionate be_obsessed be_crazy be_mad be_hooked be_partial',
    'of on about with to',
  ),
  frame(LIKES, 'hold', 'be', 'into'),
  frame(DISLIKES, 'hold', 'dislike hate detest loathe despise abhor', 'object'),
  frame(DISLIKES, 'begin', 'go_off', 'object'),
  frame(ALLERGIC_TO, 'hold', 'be_allergic', 'to'),
  frame(ALLERGIC_TO, 'hold', 'have', 'to', { through: wordSet('allergy') }),
  frame(ALLERGIC_TO, 'begin', 'develop', 'to', { through: wordSet('allergy') }),
];

/** These state a taste only when they are negated: "can't stand", "don't care for". */
export const NEGATED_FRAMES: readonly VerbFrame[] = [
  frame(DISLIKES, 'hold', 'like enjoy stand bear abide stomach', 'object'),
  frame(DISLIKES, 'hold', 'be_fond be_keen be_crazy', 'of on about'),
  frame(DISLIKES, 'hold', 'care', 'for'),
  frame(DISLIKES, 'hold', 'be', 'into'),
  frame(LIKES, 'hold', 'get', 'of', { through: wordSet('enough') }),
];

export const TASTE_VERBS: WordSet = wordSet('like love enjoy adore prefer dislike hate detest loathe despise stand');

export const FRAME_KEYS: WordSet = new Set([...VERB_FRAMES, ...NEGATED_FRAMES].flatMap(({ keys }) => [...keys]));

/** The verbs whose part of speech is worth a second look. */
export const FRAME_VERBS: WordSet = new Set([
  ...[...FRAME_KEYS].map((key) => key.split(' ')[0] ?? key).filter((verb) => !/^(?:be|have|do)$/.test(verb)),
  ...wordSet('use stop'),
]);
