import type { Entry } from '../../../domain/corpus/entry.ts';
import { bestOf, type Opinion } from '../../../domain/fusion.ts';
import type { AskedTime } from '../../../domain/time/asked.ts';
import { liesIn, type Stretch } from '../../../domain/time/stretch.ts';
import { inView, type Search } from '../search.ts';
import { EVERY_EFFORT, type SignalSource } from './source.ts';

const DAY_MS = 86_400_000;
/** People tell of a thing for some days after it happens. */
const AFTERMATH_MS = 7 * DAY_MS;
/** The age at which recency counts half. */
const HALF_AGE_MS = 180 * DAY_MS;
const LOOSE = 0.3;
/** The most memories of a period that are searched by meaning. */
const MOST_SEARCHED = 5_000;

export const time: SignalSource = {
  signal: 'TIME',
  efforts: EVERY_EFFORT,
  async judge(search: Search): Promise<Opinion> {
    const { times, intent, now, validAt } = search.question;
    const bestFit = (fit: (asked: AskedTime) => number): number =>
      Math.max(0, ...times.map((asked) => (asked.loose ? LOOSE : 1) * fit(asked)));
    const said = ({ occurredAt }: Entry): number => bestFit((asked) => saidFit(asked, occurredAt));
    const told = (entry: Entry): number =>
      bestFit((asked) => Math.max(0, ...entry.told.map((it) => toldFit(asked, it))));
    const then = times.length > 0 ? await bestAmong(search, (entry) => said(entry) > 0 || told(entry) > 0) : [];
    const recent = ({ occurredAt }: Entry): number =>
      HALF_AGE_MS / (HALF_AGE_MS + Math.abs((validAt?.lastInstant ?? now) - occurredAt));
    return {
      found: then,
      reasons: {
        said: { turn: 1.6, text: 1.5, of: said },
        told: { turn: 1.5, text: 1, of: told },
        saidOrTold: { turn: 1.5, text: 1.5, of: (entry) => Math.max(said(entry), told(entry)) },
        timed: { turn: 1.8, text: 0, of: ({ manner }) => Number(intent.time && manner.timed) },
        recent: { turn: 0.05, text: 0.05, of: recent },
      },
    };
  },
};

function saidFit(asked: Stretch, saidAt: number): number {
  if (liesIn(asked, saidAt)) return 1;
  return saidAt < asked.from ? 0 : Math.max(0, 0.5 * (1 - (saidAt - asked.until) / AFTERMATH_MS));
}

/** "Last year" overlaps any day of that year, and says little about it. */
function toldFit(asked: Stretch, told: Stretch): number {
  const overlap = Math.min(asked.until, told.until) - Math.max(asked.from, told.from);
  return overlap > 0 ? Math.min(1, (overlap / (told.until - told.from)) ** 0.25) : 0;
}

/** The period's own best matches, which those of other times may have crowded out of the other lists. */
async function bestAmong(search: Search, isThen: (entry: Entry) => boolean): Promise<Entry[]> {
  const { view, matches, meaning, question } = search;
  const then = view.entries.filter(isThen);
  if (then.length <= question.depth) return then;
  const byWords = [
    ...bestOf(
      then.map((entry) => [entry, matches.score(entry)]),
      MOST_SEARCHED,
    ).keys(),
  ];
  const byMeaning = inView(
    search,
    await meaning.nearest(
      question.query,
      byWords.map(({ id }) => id),
    ),
  );
  return [...byWords.slice(0, question.depth), ...byMeaning.keys()];
}
