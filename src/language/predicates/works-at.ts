import { EMPLOYMENTS, JOBS, OFFICES } from '../vocabulary/people.ts';
import { wordSet } from '../vocabulary/word-set.ts';
import { COMPANY, EMPLOYER, noun, REVERSED, verb } from './frames.ts';
import { AS_ROLE, BE, IS_NAMED, LEAVES, OWN, SOME, WAS } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

const MAYBE_EMPLOYER = { ...EMPLOYER, ambiguous: true } as const;

export const worksAt: BuiltInPredicate = {
  name: 'works_at',
  definition: 'A person is employed by an organisation. The detail is their job title.',
  singleValued: true,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'ORGANIZATION',
  cues: 'work job employer employed employee company career role hired joined quit',
  importance: 8,
  section: 'Work',
  wording: { present: 'works at', past: 'worked at', question: 'Where does _ work?' },
  kinds: ['person', 'organization'],
  verbs: [
    verb('hold', 'work intern clerk', 'at for', {
      through: wordSet('shift night weekend day hour time part-time full-time'),
    }),
    verb('hold', 'work intern clerk be_employed', 'at for'),
    verb('hold', 'be_employed', 'by with'),
    verb('hold', 'teach lecture', 'at', { through: 'any' }),
    verb('hold', 'lead head head_up run manage do', 'at', {
      through: wordSet('team department engineering design marketing sale product research operation finance security'),
    }),
    verb('hold', 'freelance moonlight consult', 'at for', { also: true }),
    verb('hold', 'serve', 'at', { needs: 'title', loose: true }),
    verb('hold', 'be', 'at', { ...EMPLOYER, needs: 'duration' }),
    verb('hold', 'be', 'with', { ...MAYBE_EMPLOYER, needs: 'duration' }),
    verb('hold', 'be', 'at with', { object: 'firm', needs: 'now', loose: true }),
    verb('hold', 'spend', 'at', { ...EMPLOYER, needs: 'years' }),
    verb('hold', 'have hold do', 'at with', { through: EMPLOYMENTS }),
    verb('hold', 'employ', 'object', { ...REVERSED, ...EMPLOYER }),
    verb('begin', 'join rejoin', 'object', MAYBE_EMPLOYER),
    verb('begin', 'start begin', 'at', { ...EMPLOYER, needs: 'title' }),
    verb('begin', 'start begin sign_on', 'at', MAYBE_EMPLOYER),
    verb('begin', 'start begin sign_on', 'with', { ...COMPANY, ambiguous: true }),
    verb('begin', 'start begin get land take take_up accept find', 'at with', { through: EMPLOYMENTS }),
    verb('begin', 'be_hired be_recruited be_rehired be_taken_on', 'by at', { object: 'employer' }),
    verb('begin', 'be_promoted', 'at', EMPLOYER),
    verb('begin', 'hire recruit rehire promote', 'object', { ...REVERSED, object: 'employer', loose: true }),
    verb('begin', 'move switch move_on move_over', 'to', { ...MAYBE_EMPLOYER, ...COMPANY }),
    verb('begin', 'switch change', 'to', { ...EMPLOYER, through: wordSet('job employer company') }),
    verb('begin', 'leave quit', 'for', { ...MAYBE_EMPLOYER, through: 'name' }),
    verb('end', 'leave quit', 'object', MAYBE_EMPLOYER),
    verb('end', 'resign retire step_down', 'from', EMPLOYER),
    verb('end', 'be_fired be_sacked be_dismissed be_laid_off be_let_go be_made_redundant', 'from at by', EMPLOYER),
    verb('end', 'quit leave lose finish end resign', 'at with', { through: EMPLOYMENTS }),
    verb('end', 'hand_in', 'at', { through: wordSet('resignation') }),
    verb('end', 'fire sack lay_off', 'object', { ...REVERSED, ...EMPLOYER }),
    verb('end', 'move switch', 'from', { ...MAYBE_EMPLOYER, ...COMPANY }),
  ],
  nouns: [
    noun(JOBS, 'at'),
    noun(JOBS, 'for with', { object: 'employer', loose: true }),
    noun(OFFICES, 'of owner', { object: 'evidentOrganization', loose: true }),
    noun('ceo cto cfo coo cio cmo cpo employee', 'of owner modifier', { object: 'employer', loose: true }),
    noun(JOBS, 'owner', { object: 'evidentOrganization', loose: true }),
    noun('employer workplace', 'owner', REVERSED),
  ],
  patterns: {
    states: `(?:work(?:s|ed|ing)?|employed|hired|recruited|intern(?:s|ed|ing)|started|serv(?:es|ed)) ${AS_ROLE}(?:at|for|by) O
      |(?:job|gig|payroll|staff|career|role|position|post|shifts?) ${AS_ROLE}(?:at|with|of) O|(?:re)?join(?:s|ed|ing) O
      |(?:teach(?:es|ing)?|taught|runs|heads|leads|manages|promoted to|appointed) ${SOME}at O
      |${BE} (?:now |also |still )?(?:an? |the |(?=c[a-z]o |head ))${SOME}(?<!(?:student|guest|customer|client|patient|regular|member) )at O
      |(?:c[a-z]o|director|president|employee) of O|O (?:has )?(?:hired|employs|recruited|promoted|took on) S
      |${OWN}employer${IS_NAMED}`,
    leaves: `${LEAVES}|(?:fired|sacked|laid off|let go|made redundant) (?:from|by|at) O|(?:left|quit|lost) \\w+ job at O`,
    past: `worked|taught|served|interned|${WAS}`,
    elsewhere: /travaill|trabaj|trabalh|lavor|arbei|arbe[jt]|werk|jobb|pracuj|работа|工作|任职|働|勤め|일하|근무/u,
  },
};
