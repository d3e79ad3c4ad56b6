import { z } from 'zod';
import { ENTITY_TYPES } from '../../domain/entities/entity.ts';

/** The quote comes first, so that the model has its evidence before it commits to a fact. */
export const PROPOSAL = z.object({
  quote: z.string(),
  subject: z.string(),
  subjectType: z.enum(ENTITY_TYPES),
  predicate: z.string(),
  object: z.string(),
  objectType: z.enum(ENTITY_TYPES),
  detail: z.string().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  ended: z.boolean().optional(),
});

export type Proposal = z.infer<typeof PROPOSAL>;
