import { compact, countBy, groupBy, mean, uniq } from 'es-toolkit';
import type { Configuration } from '../run/configurations.ts';
import type { Run } from '../run/evaluate.ts';
import type { Outcome } from '../run/outcomes.ts';
import type { Measure } from '../run/score.ts';
import { type Difference, meanDifference } from './bootstrap.ts';

export interface Figure {
  mean: number;
  /** How many the measure applies to. */
  questions: number;
  /** This configuration less the full one. */
  difference?: Difference;
}

export type Figures = Partial<Record<Measure, Figure>>;

export interface Row extends Configuration {
  overall: Figures;
  families: Record<string, Figures>;
  /** By signal, the questions that were answered without it. */
  unavailable: Record<string, number>;
}

export interface Summary extends Omit<Run, 'trials'> {
  /** By family. */
  questions: Record<string, number>;
  /** By signal, the questions on which the full configuration ran it. */
  ran: Record<string, number>;
  rows: Row[];
}

function figuresOf(outcomes: Outcome[], full: Outcome[], seed: number): Figures {
  const measures = uniq(outcomes.flatMap(({ scores }) => Object.keys(scores) as Measure[]));
  const figureOf = (measure: Measure): Figure => {
    const values = outcomes.flatMap(({ scores }) => scores[measure] ?? []);
    const pairs = outcomes.flatMap(({ scores, template }, place) => {
      const [own, other] = [scores[measure], full[place]?.scores[measure]];
      const cluster = template === undefined ? `question ${place}` : `template ${template}`;
      return own === undefined || other === undefined ? [] : { cluster, gain: own - other };
    });
    const clusters = Object.values(groupBy(pairs, ({ cluster }) => cluster)).map((some) =>
      some.map(({ gain }) => gain),
    );
    const difference = clusters.length > 0 ? meanDifference(clusters, seed) : undefined;
    return { mean: mean(values), questions: values.length, difference };
  };
  return Object.fromEntries(measures.map((measure) => [measure, figureOf(measure)]));
}

export function summarise({ trials, ...run }: Run, seed: number): Summary {
  const full = trials[0]?.outcomes ?? [];
  const families = compact(full.map(({ family }) => family)).sort();
  const tally = (outcomes: Outcome[], field: 'ran' | 'unavailable'): Record<string, number> =>
    countBy(
      outcomes.flatMap((outcome) => outcome[field]),
      String,
    );
  const ran = tally(full, 'ran');
  const rows = trials
    .filter(({ configuration: { without } }) => !without || without in ran)
    .map(({ configuration, outcomes }) => {
      const baseline = outcomes === full ? [] : full;
      const ofFamily = (name: string): Figures => {
        const belongs = ({ family }: Outcome): boolean => family === name;
        return figuresOf(outcomes.filter(belongs), baseline.filter(belongs), seed);
      };
      return {
        ...configuration,
        overall: figuresOf(outcomes, baseline, seed),
        families: Object.fromEntries(uniq(families).map((name) => [name, ofFamily(name)])),
        unavailable: tally(outcomes, 'unavailable'),
      };
    });
  return { ...run, questions: countBy(families, String), ran, rows };
}
