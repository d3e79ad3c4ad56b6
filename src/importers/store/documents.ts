import { chunk, partition } from 'es-toolkit';
import type { WriteOutcome } from '../../client/generated-types.ts';
import { LIMITS } from '../../domain/limits.ts';
import { RemoveDocument, RetireDocument, StoreDocument } from '../generated.ts';
import type { Event } from '../report.ts';
import { CITED, citedAmong } from './cited.ts';
import { isStored, type Plan, planOf, planOfCopy, type Write } from './plan.ts';
import { sendSifting } from './refusals.ts';
import { BATCH_WEIGHT, packed } from './sizes.ts';
import { type Passage, passagesUnder, type Stored, storedUnder } from './stored.ts';
import type { Target } from './target.ts';
import type { Wanted } from './wanted.ts';

interface Job extends Plan {
  wanted: Wanted;
  isNew: boolean;
  outcomes: Set<WriteOutcome>;
  refusal?: string;
}

const BATCH_DOCUMENTS = 200;
const ERASED = 'It was erased from this space. --even-if-erased stores it again.';

/** Gathers documents, so that many share a request. */
export class Outbox {
  readonly #target: Target;
  readonly #waiting = new Map<string, Wanted>();
  #weight = 0;

  constructor(target: Target) {
    this.#target = target;
  }

  async add(wanted: Wanted): Promise<void> {
    if (this.#waiting.has(wanted.key)) await this.flush();
    this.#waiting.set(wanted.key, wanted);
    this.#weight += wanted.weight;
    if (this.#weight >= BATCH_WEIGHT || this.#waiting.size >= BATCH_DOCUMENTS) await this.flush();
  }

  async flush(): Promise<void> {
    const batch = [...this.#waiting.values()];
    this.#waiting.clear();
    this.#weight = 0;
    for (const event of await storeDocuments(this.#target, batch)) this.#target.report(event);
  }
}

/** Sends what isn't stored as it is wanted. Answers with what became of each, in order. */
export async function storeDocuments(target: Target, batch: Wanted[]): Promise<Event[]> {
  const stored = await storedUnder(
    target.request,
    batch.map(({ key }) => key),
  );
  const jobs: Job[] = [];
  for (const wanted of batch) jobs.push(await jobFor(target, wanted, stored.get(wanted.key)));
  if (target.dryRun) return jobs.map(eventOf);
  await write(target, jobs, ({ writes }) => writes);
  for (const job of jobs) if (!job.refusal && job.writes.length > 0) await removeStaleTurns(target, job);
  await write(target, jobs, ({ seal }) => (seal ? [seal] : []));
  return jobs.map(eventOf);
}

async function jobFor(target: Target, wanted: Wanted, own: Stored | undefined): Promise<Job> {
  if (own && own.key !== wanted.key) target.redactedKeys.set(wanted.key, own.key);
  const held = own ?? (await target.renames.formerOf(wanted));
  const plan = own && isStored(wanted, own, target) ? planOfCopy(wanted, own) : planOf(wanted, held, target);
  const outcomes = new Set<WriteOutcome>(target.dryRun && plan.writes.length > 0 ? ['UPDATED'] : []);
  return { ...plan, wanted, isNew: !held, outcomes };
}

async function write(
  { request, report, redactedKeys, evenIfErased = false }: Target,
  jobs: Job[],
  writesOf: (job: Job) => Write[],
): Promise<void> {
  const steps = jobs.flatMap((job) => writesOf(job).map((step) => ({ step, job })));
  const send = async (some: typeof steps): Promise<void> => {
    const documents = some.map(({ step }) => step.input);
    const { remember } = await request(StoreDocument, { documents, evenIfErased });
    for (const [at, { outcome, notices, document }] of remember.entries()) {
      const { step, job } = some[at] as (typeof steps)[number];
      if (document?.key && document.key !== job.wanted.key) redactedKeys.set(job.wanted.key, document.key);
      else if (document) redactedKeys.delete(job.wanted.key);
      if (step === job.seal) continue;
      job.outcomes.add(outcome);
      for (const message of notices) report({ outcome: 'note', ...placeOf(job.wanted), message });
    }
  };
  for (const pack of packed(steps, ({ step }) => step.weight)) {
    const live = pack.filter(({ job }) => !job.refusal);
    await sendSifting(live, send, ({ job }, cause) => {
      job.refusal = cause;
    });
  }
}

async function removeStaleTurns(target: Target, { wanted, isStale, outcomes }: Job): Promise<void> {
  if (!isStale) return;
  const { request, eraseMissing, report } = target;
  const stale = (await passagesUnder(request, wanted.key)).filter(({ turnKey }) => turnKey && isStale(turnKey));
  const cited = new Set<unknown>();
  for (const some of eraseMissing ? chunk(stale, LIMITS.listLength) : [])
    for (const { turnKey } of await citedAmong(target, some, aimAt)) cited.add(turnKey);
  for (const turnKey of cited)
    report({ outcome: 'note', ...placeOf(wanted), place: `turn ${turnKey}`, message: CITED });
  const [erased, retired] = partition(stale, ({ turnKey }) => Boolean(eraseMissing) && !cited.has(turnKey));
  for (const some of chunk(retired, LIMITS.listLength)) await request(RetireDocument, aimAt(some));
  for (const some of chunk(erased, LIMITS.listLength)) await request(RemoveDocument, aimAt(some));
  if (stale.length > 0) outcomes.add('UPDATED');
}

const aimAt = (passages: Passage[]): { memoryIds: string[] } => ({ memoryIds: passages.map(({ id }) => id) });

const placeOf = ({ path, key }: Wanted): Pick<Event, 'path' | 'key'> => ({ path, key });

function eventOf({ wanted, isNew, outcomes, refusal }: Job): Event {
  const place = placeOf(wanted);
  if (refusal) return { outcome: 'failed', ...place, message: refusal };
  if (outcomes.has('CREATED') || outcomes.has('UPDATED')) return { outcome: isNew ? 'created' : 'updated', ...place };
  const isKeptOut = outcomes.has('ERASED') && (isNew || !wanted.turns);
  return isKeptOut ? { outcome: 'skipped', ...place, message: ERASED } : { outcome: 'unchanged', ...place };
}
