import { randomUUID } from 'node:crypto';
import { isEqual, uniq } from 'es-toolkit';
import type { Request } from '../../src/client/client.ts';
import { SetupError } from '../../src/domain/errors.ts';
import { DEFAULT_SWITCHES, type Switches } from '../../src/domain/learning/switches.ts';
import { Random } from '../random.ts';
import { type Answer, ask, type Settings } from '../run/ask.ts';
import { signalsOfServer } from '../run/configurations.ts';
import type { Choices, Harness } from '../run/evaluate.ts';
import { SwitchDocument } from '../run/generated.ts';
import { loadSpaces } from '../run/load.ts';
import { Readiness } from '../run/readiness.ts';
import { itemsOf } from '../run/score.ts';
import { digestOf, type Question, type Suite } from '../suite/format.ts';
import { runErrand, type Try } from './agent.ts';
import { type Group, planFor } from './plan.ts';
import type { Rewordings } from './rewordings.ts';

export interface ReplayChoices extends Pick<Choices, 'prefix' | 'spaces' | 'every' | 'effort' | 'ablation'> {
  rewordings?: Rewordings;
  noise?: number;
  seed: number;
}

/** Where each of a question's gold items came, from 1. One that wasn't found is at infinity. */
export type Ranks = number[];

export interface Replay {
  suite: string;
  spaces: number;
  /** By question that got feedback. */
  errands: Try[][];
  /** By probe, in the order of each trial's ranks. */
  groups: Group[][];
  /** The first is from before any feedback. */
  trials: { name: string; ranks: Ranks[] }[];
}

const NONE = { learnUsefulness: false, learnCooccurrence: false, learnLessons: false };
const ALL = { learnUsefulness: true, learnCooccurrence: true, learnLessons: true };
const CONFIGURATIONS: [string, Switches][] = [
  ['usefulness', { ...NONE, learnUsefulness: true }],
  ['co-occurrence', { ...NONE, learnCooccurrence: true }],
  ['lessons', { ...NONE, learnLessons: true }],
  ['all three', ALL],
];
const SCORED_LIMIT = 20;

function ranksIn({ hits }: Answer, { gold }: Question): Ranks {
  const items = itemsOf(hits);
  return uniq(gold).map((id) => items.indexOf(digestOf(id)) + 1 || Number.POSITIVE_INFINITY);
}

/** Feedback stays in a space, so each run stores its own. */
export async function replay(suite: Suite, choices: ReplayChoices, harness: Harness): Promise<Replay> {
  const { prefix, every, effort, rewordings, noise = 0, seed } = choices;
  const run = randomUUID().slice(0, 8);
  const spaces = suite.spaces.slice(0, choices.spaces).map((space) => {
    const questions = space.questions.filter((_, place) => place % every === 0);
    const plan = planFor(questions, rewordings, new Random(`plan ${seed} ${space.space}`));
    return { ...space, ...plan, request: harness.connectTo(`${prefix}-${run}-${space.digest}`) };
  });
  const taught = spaces.find(({ errands }) => errands.length > 0);
  if (!taught) throw new SetupError(`No question of ${suite.name} has ${rewordings ? 'gold and rewordings' : 'gold'}.`);
  const readiness = new Readiness(await signalsOfServer(taught.request), harness.pause);
  await loadSpaces(spaces, harness.waitUntilIndexed, harness.onProgress);
  const answerTo = (request: Request, question: Question, settings: Settings): Promise<Answer> =>
    readiness.answerTo(() => ask(request, question, { effort, ...settings }));

  const groups = spaces.flatMap(({ probes }) => probes.map((probe) => probe.groups));
  const trialOf = async (name: string, switches: Switches): Promise<Replay['trials'][number]> => {
    const ranks: Ranks[] = [];
    for (const { request, probes } of spaces) {
      await request(SwitchDocument, switches);
      for (const { question } of probes) {
        ranks.push(ranksIn(await answerTo(request, question, { limit: SCORED_LIMIT }), question));
        harness.onProgress(`${name}: asked`, ranks.length, groups.length);
      }
    }
    return { name, ranks };
  };

  const trials = [await trialOf('before feedback', DEFAULT_SWITCHES)];
  const errands: Try[][] = [];
  for (const [index, { request, space, ...plan }] of spaces.entries()) {
    // With all on, one round of feedback serves every trial.
    await request(SwitchDocument, choices.ablation ? ALL : DEFAULT_SWITCHES);
    const recall = (question: Question): Promise<Answer> => answerTo(request, question, { track: true });
    const agent = { request, recall, noise, random: new Random(`agent ${seed} ${space}`) };
    for (const wordings of plan.errands) errands.push(await runErrand(agent, wordings));
    await harness.waitUntilIndexed(request);
    harness.onProgress('gave feedback', index + 1, spaces.length);
  }
  for (const [name, switches] of CONFIGURATIONS)
    if (choices.ablation || isEqual(switches, DEFAULT_SWITCHES)) trials.push(await trialOf(name, switches));
  return { suite: suite.name, spaces: spaces.length, errands, groups, trials };
}
