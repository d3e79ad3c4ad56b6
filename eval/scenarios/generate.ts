import { range } from 'es-toolkit';
import { Random } from '../random.ts';
import type { Space, Suite } from '../suite/format.ts';
import { parseSuite } from '../suite/read.ts';
import { addBackground } from './background.ts';
import { addMentions } from './mentions.ts';
import { isoOf, Scene } from './scene.ts';
import { SCORED } from './scored/families.ts';
import type { Template } from './template.ts';
import { TUNING } from './tuning/families.ts';

export const SPLITS = { tuning: TUNING, scored: SCORED };
export type Split = keyof typeof SPLITS;

interface Selection {
  seed: number;
  split: Split;
  spaces?: number;
  family?: string;
}

const PER_FAMILY = 54;

/** Each has a generator of its own, so a change to one template changes no other's scenarios. */
function scenarioOf(family: string, { name, form, write }: Template, use: number, seed: number): Space {
  const template = `${family}/${name}`;
  const space = `${template}/${use}`;
  const scene = new Scene(new Random(`${seed} ${space}`), seed + use);
  const { topic, ...question } = write(scene);
  if (topic) addMentions(scene, form, topic);
  addBackground(scene, form);
  const { documents, steps, now, timeZone } = scene;
  return { space, documents, steps, questions: [{ ...question, at: isoOf(now), timeZone, family, template }] };
}

/** The families take turns, and so do each one's templates, so any first part of the suite is a fair sample. */
export function generateScenarios({ seed, split, spaces, family: only }: Selection): Suite {
  const families = Object.entries(SPLITS[split]).filter(([family]) => family === (only ?? family));
  const writers = range(PER_FAMILY).flatMap((round) =>
    families.map(([family, templates]) => {
      const [template, use] = [templates[round % templates.length] as Template, Math.floor(round / templates.length)];
      return (): Space => scenarioOf(family, template, use, seed);
    }),
  );
  const lines = writers.slice(0, spaces).map((write) => JSON.stringify(write()));
  return parseSuite(`scenarios (${split}, seed ${seed})`, lines.join('\n'));
}
