import { DEGREES, EMPLOYMENTS } from '../vocabulary/people.ts';
import { type WordSet, wordSet } from '../vocabulary/word-set.ts';
import { frame, type VerbFrame } from './verb-frame.ts';

const EMPLOYER = { object: 'employer', loose: true } as const;
const MAYBE_EMPLOYER = { ...EMPLOYER, ambiguous: true } as const;
const MAYBE_HOME = { loose: true, ambiguous: true } as const;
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
  frame('member_of', 'begin', 'join rejoin', 'object', CLUB),
  frame('member_of', 'begin', 'join rejoin', 'object', PLAYER),
  frame('member_of', 'end', 'leave quit', 'object', PLAYER),
  frame('member_of', 'begin', 'sign sign_up enlist be_elected be_admitted be_inducted', 'for with to in into', CLUB),
  frame('member_of', 'hold', 'belong', 'to', { subject: 'evidentPerson' }),
  frame('member_of', 'hold', 'belong', 'to', CLUB),
  frame('member_of', 'hold', 'sing play row drum dance', 'in with for', { ...CLUB, through: 'any' }),
  frame('member_of', 'hold', 'play', 'for', { through: 'any', loose: true }),
  frame('member_of', 'hold', 'be sit serve be_active', 'in on', CLUB),
  frame('member_of', 'hold', 'be', 'with at', { ...CLUB, needs: 'duration' }),
  frame('member_of', 'hold', 'be sit serve', 'of at', { needs: 'board' }),
  frame('member_of', 'end', 'leave quit', 'object', CLUB),
  frame('member_of', 'end', 'resign retire step_down drop_out be_expelled', 'from of', CLUB),
  frame('member_of', 'hold', 'have', 'of at with', { through: wordSet('membership') }),
  frame('member_of', 'end', 'cancel end give_up', 'of at with', { through: wordSet('membership') }),
  frame('member_of', 'begin', 'take_up', 'object', PASTIME),
  frame('member_of', 'end', 'give_up quit', 'object', PASTIME),

  frame('works_on', 'hold', 'work collaborate', 'on'),
  frame('works_on', 'hold', 'contribute be_assigned be_staffed be be_involved', 'to on in', {
    object: 'evidentProject',
  }),
  frame('works_on', 'hold', 'lead run manage head_up head build develop maintain', 'object', {
    object: 'evidentProject',
  }),
  frame('works_on', 'begin', 'join take_over', 'object', { object: 'evidentProject' }),
  frame('works_on', 'begin', 'move switch start', 'to onto on', { object: 'evidentProject' }),
  frame('works_on', 'end', 'leave quit roll_off', 'object', { object: 'evidentProject' }),

  frame('works_at', 'hold', 'work intern clerk', 'at for', {
    through: wordSet('shift night weekend day hour time part-time full-time'),
  }),
  frame('works_at', 'hold', 'work intern clerk be_employed', 'at for'),
  frame('works_at', 'hold', 'be_employed', 'by with'),
  frame('works_at', 'hold', 'teach lecture', 'at', { through: 'any' }),
  frame('works_at', 'hold', 'lead head head_up run manage do', 'at', {
    through: wordSet('team department engineering design marketing sale product research operation finance security'),
  }),
  frame('works_at', 'hold', 'freelance moonlight consult', 'at for', { also: true }),
  frame('works_at', 'hold', 'serve', 'at', { needs: 'title', loose: true }),
  frame('works_at', 'hold', 'be', 'at', { ...EMPLOYER, needs: 'duration' }),
  frame('works_at', 'hold', 'be', 'with', { ...MAYBE_EMPLOYER, needs: 'duration' }),
  frame('works_at', 'hold', 'be', 'at with', { object: 'firm', needs: 'now', loose: true }),
  frame('works_at', 'hold', 'spend', 'at', { ...EMPLOYER, needs: 'years' }),
  frame('works_at', 'hold', 'have hold do', 'at with', { through: EMPLOYMENTS }),
  frame('works_at', 'hold', 'employ', 'object', { ...REVERSED, ...EMPLOYER }),
  frame('works_at', 'begin', 'join rejoin', 'object', MAYBE_EMPLOYER),
  frame('studied_at', 'begin', 'start begin', 'at', { through: DEGREES }),
  frame('works_at', 'begin', 'start begin', 'at', { ...EMPLOYER, needs: 'title' }),
  frame('studied_at', 'begin', 'start begin', 'at', SCHOOL),
  frame('works_at', 'begin', 'start begin sign_on', 'at', MAYBE_EMPLOYER),
  frame('works_at', 'begin', 'start begin sign_on', 'with', { ...COMPANY, ambiguous: true }),
  frame('works_at', 'begin', 'start begin get land take take_up accept find', 'at with', { through: EMPLOYMENTS }),
  frame('works_at', 'begin', 'be_hired be_recruited be_rehired be_taken_on', 'by at', { object: 'employer' }),
  frame('works_at', 'begin', 'be_promoted', 'at', EMPLOYER),
  frame('works_at', 'begin', 'hire recruit rehire promote', 'object', { ...REVERSED, object: 'employer', loose: true }),
  frame('works_at', 'begin', 'move switch move_on move_over', 'to', { ...MAYBE_EMPLOYER, ...COMPANY }),
  frame('works_at', 'begin', 'switch change', 'to', { ...EMPLOYER, through: wordSet('job employer company') }),
  frame('works_at', 'begin', 'leave quit', 'for', { ...MAYBE_EMPLOYER, through: 'name' }),
  frame('works_at', 'end', 'leave quit', 'object', MAYBE_EMPLOYER),
  frame('works_at', 'end', 'resign retire step_down', 'from', EMPLOYER),
  frame(
    'works_at',
    'end',
    'be_fired be_sacked be_dismissed be_laid_off be_let_go be_made_redundant',
    'from at by',
    EMPLOYER,
  ),
  frame('works_at', 'end', 'quit leave lose finish end resign', 'at with', { through: EMPLOYMENTS }),
  frame('works_at', 'end', 'hand_in', 'at', { through: wordSet('resignation') }),
  frame('works_at', 'end', 'fire sack lay_off', 'object', { ...REVERSED, ...EMPLOYER }),
  frame('works_at', 'end', 'move switch', 'from', { ...MAYBE_EMPLOYER, ...COMPANY }),

  frame('studied_at', 'hold', 'study read major train', 'at', { through: 'any', ...SCHOOL }),
  frame('studied_at', 'hold', 'study major be_educated be_enrolled', 'at', { through: 'subject' }),
  frame('studied_at', 'hold', 'study be_educated be_enrolled', 'in', SCHOOL),
  frame('studied_at', 'hold', 'attend', 'object', SCHOOL),
  frame('studied_at', 'hold', 'go', 'to', SCHOOL),
  frame('studied_at', 'hold', 'do pursue take continue', 'at from', { through: DEGREES }),
  frame('studied_at', 'hold', 'have hold', 'from', { through: DEGREES, ended: true }),
  frame('studied_at', 'begin', 'enrol enroll matriculate transfer', 'at in to', SCHOOL),
  frame('studied_at', 'begin', 'enrol enroll matriculate', 'at'),
  frame('studied_at', 'begin', 'enter', 'object', SCHOOL),
  frame('studied_at', 'end', 'graduate be_graduated drop_out', 'from of at object', { through: 'any' }),
  frame('studied_at', 'end', 'earn receive get obtain complete finish gain be_awarded', 'from at', {
    through: DEGREES,
  }),

  frame('born_in', 'begin', 'be_born', 'in at'),
  frame('lives_in', 'hold', 'live reside dwell', 'in'),
  frame('lives_in', 'hold', 'be_based be_settled', 'in of', { subject: 'evidentPerson' }),
  frame('lives_in', 'hold', 'be', 'in', { subject: 'evidentPerson', needs: 'duration' }),
  frame('lives_in', 'hold', 'rent make', 'in', { through: wordSet('home house flat apartment room place') }),
  frame('lives_in', 'hold', 'spend', 'in', { needs: 'years', loose: true }),
  frame('lives_in', 'end', 'grow_up be_raised', 'in'),
  frame('lives_in', 'begin', 'move move_back move_over relocate', 'to', MAYBE_HOME),
  frame('lives_in', 'begin', 'emigrate immigrate retire', 'to', { loose: true }),
  frame('lives_in', 'begin', 'move', 'to', { through: HOMES }),
  frame('lives_in', 'begin', 'settle settle_down resettle', 'in'),
  frame('lives_in', 'end', 'move move_back move_away move_out relocate', 'from of', MAYBE_HOME),
  frame('lives_in', 'end', 'emigrate immigrate', 'from of', { loose: true }),

  frame('located_in', 'hold', 'be_based', 'in of', { subject: 'evidentSite' }),
  frame('located_in', 'hold', 'be_headquartered be_located be_situated lie', 'in'),
  frame('located_in', 'hold', 'be be_located be_based', 'in', { owned: OFFICES }),
  frame('lives_in', 'hold', 'be', 'in', { owned: HOMES }),
  frame('located_in', 'hold', 'be', 'in', { subject: 'evidentSite', loose: true }),
  frame('located_in', 'hold', 'have', 'in', { through: OFFICES }),
  frame('located_in', 'begin', 'move relocate', 'to', { subject: 'evidentOrganization', loose: true }),
  frame('located_in', 'begin', 'move relocate', 'to', { through: OFFICES }),

  frame('married_to', 'begin', 'marry wed remarry', 'object'),
  frame('married_to', 'hold', 'be_married', 'to'),
  frame('married_to', 'end', 'divorce', 'object'),
  frame('married_to', 'end', 'be_divorced', 'from'),
  frame('married_to', 'begin', 'marry wed elope', '', { mutual: true }),
  frame('married_to', 'begin', 'tie', '', { mutual: true, through: wordSet('knot') }),
  frame('married_to', 'hold', 'be_married', '', { mutual: true }),
  frame('married_to', 'end', 'divorce be_divorced', '', { mutual: true }),

  frame('reports_to', 'hold', 'report answer', 'to into'),
  frame('reports_to', 'hold', 'work', 'under'),
  frame('reports_to', 'hold', 'be_managed be_supervised', 'by'),
  frame('reports_to', 'hold', 'manage supervise line-manage', 'object', { ...REVERSED, loose: true }),

  frame('founded', 'begin', 'found co-found cofound establish', 'object'),
  frame('founded', 'begin', 'start set_up launch open form create', 'object', COMPANY),
  frame('founded', 'begin', 'start set_up form', 'object', CLUB),
  frame('founded', 'begin', 'start set_up', 'object', { ...EMPLOYER, needs: 'year' }),
  frame(
    'founded',
    'begin',
    'be_founded be_co-founded be_cofounded be_established be_started be_set_up',
    'by',
    REVERSED,
  ),

  frame('owns', 'hold', 'own', 'object'),
  frame('owns', 'hold', 'keep', 'object', { object: 'pet' }),
  frame('owns', 'hold', 'have drive ride', 'object', { object: 'belonging' }),
  frame('owns', 'hold', 'be_owned', 'by', REVERSED),
  frame('owns', 'hold', 'belong', 'to', { ...REVERSED, subject: 'evidentPerson' }),
  frame('owns', 'begin', 'buy purchase acquire inherit', 'object'),
  frame('owns', 'begin', 'adopt rescue', 'object', { object: 'pet' }),
  frame('owns', 'begin', 'get pick_up', 'object', { object: 'belonging' }),
  frame('owns', 'begin', 'be_bought be_purchased be_acquired', 'by', REVERSED),
  frame('owns', 'end', 'sell sell_off give_away trade_in scrap donate rehome', 'object'),
  frame('owns', 'end', 'get_rid be_rid', 'of', { object: 'belonging' }),

  frame('likes', 'hold', 'like love enjoy adore prefer relish', 'object'),
  frame('likes', 'hold', 'be_fond be_keen be_passionate be_obsessed be_crazy be_mad  be_hooked', 'of on about with'),
  frame('likes', 'hold', 'be_partial', 'to'),
  frame('likes', 'hold', 'be', 'into'),
  frame('dislikes', 'hold', 'dislike hate detest loathe despise abhor', 'object'),
  frame('dislikes', 'begin', 'go_off', 'object'),
  frame('allergic_to', 'hold', 'be_allergic', 'to'),
  frame('allergic_to', 'hold', 'have', 'to', { through: wordSet('allergy') }),
  frame('allergic_to', 'begin', 'develop', 'to', { through: wordSet('allergy') }),
];

/** These state a taste only when they are negated: "can't stand", "don't care for". */
export const NEGATED_FRAMES: readonly VerbFrame[] = [
  frame('dislikes', 'hold', 'like enjoy stand bear abide stomach', 'object'),
  frame('dislikes', 'hold', 'be_fond be_keen be_crazy', 'of on about'),
  frame('dislikes', 'hold', 'care', 'for'),
  frame('dislikes', 'hold', 'be', 'into'),
  frame('likes', 'hold', 'get', 'of', { through: wordSet('enough') }),
];

export const TASTE_VERBS: WordSet = wordSet('like love enjoy adore prefer dislike hate detest loathe despise stand');

export const FRAME_KEYS: WordSet = new Set([...VERB_FRAMES, ...NEGATED_FRAMES].flatMap(({ keys }) => [...keys]));

/** The verbs whose part of speech is worth a second look. */
export const FRAME_VERBS: WordSet = new Set([
  ...[...FRAME_KEYS].map((key) => key.split(' ')[0] ?? key).filter((verb) => !/^(?:be|have|do)$/.test(verb)),
  ...wordSet('use stop'),
]);
