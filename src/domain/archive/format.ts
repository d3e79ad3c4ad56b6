// An export is the space's graph, a line for each node and edge. docs/export.md describes it.

import { z } from 'zod';
import { SPACE_NAME } from '../space.ts';

export const FORMAT = 1;

const LABELS =
  'Document DocumentVersion Memory Entity Alias Assertion Predicate Community Category Dream Slot Tombstones AuditEvent TrackedRecall Feedback';
const EDGES =
  'PART_OF NEXT PREVIOUSLY PREVIOUSLY_TAGGED MENTIONS ABOUT ALIAS_OF MERGED_INTO DISTINCT_FROM FACT SUBJECT OBJECT DERIVED_FROM RESTS_ON REPLACED_BY MEMBER_OF CHILD_OF SIMILAR_TO IN_CATEGORY CITES INCLUDES LINKED_TO JUDGED USED_WITH REPLACES';

const time = z.strictObject({ time: z.string().refine((text) => !Number.isNaN(Date.parse(text))) });
/** JSON can't tell 1.0 from 1, so a float that is whole is marked as one. */
const scalar = z.union([z.string(), z.boolean(), z.number(), time, z.strictObject({ float: z.number() })]);
const value = z.union([scalar, z.array(scalar), z.strictObject({ bytes: z.base64() })]);
const properties = z.record(z.string().regex(/^[a-z]\w{0,40}$/), value);
const count = z.int().nonnegative();

/** Other spaces' work reads these, so each is checked. */
const spaceState = z.object({
  id: z.guid(),
  salt: z.string(),
  revision: count,
  hasTombstones: z.boolean(),
  recordedAt: time,
  changedAt: time.optional(),
  comparedRevision: count.optional(),
  comparedId: z.string().optional(),
  nremRevision: count.optional(),
  remRevision: count.optional(),
  dreamOwedAt: time.optional(),
  maskCredentials: z.boolean().optional(),
  quarantine: z.boolean().optional(),
  eraseAfterDays: z.int().positive().optional(),
  learnUsefulness: z.boolean().optional(),
  learnCooccurrence: z.boolean().optional(),
  learnLessons: z.boolean().optional(),
  trackedRecalls: count.optional(),
  feedbacks: count.optional(),
  tiedAt: time.optional(),
  seal: z.string().optional(),
});

export const HEADER = z.object({
  reverie: z.literal('export'),
  format: z.int().positive(),
  space: z.string().regex(SPACE_NAME),
  /** The format of the database that it came from. Those up to 7 don't tell. */
  database: z.int().default(7),
});

/** By the field that tells each kind of line. */
export const LINES = {
  state: z.strictObject({ state: spaceState }),
  node: z
    .strictObject({ node: z.tuple([z.enum(LABELS.split(' ')), z.literal('Derived').optional()]), properties })
    .refine(
      ({ node, properties }) => node[0] !== 'Memory' || z.guid().safeParse(properties.id).success,
      "a memory's id is no UUID",
    ),
  edge: z.strictObject({ edge: z.enum(EDGES.split(' ')), from: count, to: count, properties }),
  job: z.strictObject({ job: z.string(), lane: z.string(), ids: z.array(z.string()) }),
  end: z.strictObject({ end: z.strictObject({ sha256: z.string() }) }),
};

export type Value = z.infer<typeof value>;
export type Properties = Record<string, Value>;
export type Line<Kind extends keyof typeof LINES = Exclude<keyof typeof LINES, 'end'>> = z.infer<(typeof LINES)[Kind]>;
export type Header = z.infer<typeof HEADER>;
