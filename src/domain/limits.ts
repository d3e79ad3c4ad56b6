import { badInput, ReverieError } from './errors.ts';

/** Stated in docs/api.md. Lengths count UTF-16 units. */
export const LIMITS = {
  requestBytes: 32 * 1024 * 1024,
  operationTokens: 100_000,
  operationDepth: 20,
  operationAliases: 100,
  operationCost: 2_000,
  operationsPerSocket: 200,
  requestsPerMinute: 1_000_000_000,
  spacesPerKey: 1_000,
  days: 36_500,
  exportLineLength: 64 * 1024 * 1024,
  documentsPerWrite: 5_000,
  passagesPerWrite: 25_000,
  textLines: 250_000,
  textLength: 5_000_000,
  nameLength: 1_000,
  tags: 100,
  metadataLength: 65_536,
  metadataDepth: 32,
  queryLength: 20_000,
  listLength: 10_000,
  hits: 500,
  furtherSpaces: 8,
  noteLength: 20_000,
  itemLength: 2_000,
  items: 100,
  events: 1_000,
  coreBytes: 4_096,
  coreBlocks: 32,
  versions: 100,
  tokenBudget: 1_000_000,
  pageSize: 1_000,
  offset: 1_000_000,
  whereTerms: 200,
  rowsPerOperation: 250_000,
  factsPerWrite: 10_000,
  predicateLength: 200,
  predicates: 1_000,
  categories: 200,
  dreamSeconds: 86_400,
  dreamTokens: 1_000_000_000,
  cypherLength: 100_000,
  cypherRows: 100_000,
  cypherBytes: 32 * 1024 * 1024,
  cypherSeconds: 300,
} as const;

export function checkAtMost(field: string, actual: number, limit: number, unit: string, remedy: string): void {
  if (actual <= limit) return;
  const [has, most] = [actual, limit].map((count) => count.toLocaleString('en'));
  throw new ReverieError('LIMIT_EXCEEDED', `${field} has ${has} ${unit}, and the limit is ${most}. ${remedy}`);
}

export function checkCount(field: string, value: number, limit: number): void {
  if (value < 1) throw badInput(`${field} is ${value}. Give 1 or more.`);
  if (value > limit) throw new ReverieError('LIMIT_EXCEEDED', `${field} is ${value}. Give ${limit} or less.`);
}

export function checkText(field: string, text: string, limit: number, remedy: string = 'Shorten it.'): void {
  checkAtMost(field, text.length, limit, 'characters', remedy);
  if (text.trim() === '') throw badInput(`${field} is blank. Give some text.`);
}

/** For keys, titles, speakers and tags. */
export function checkName(field: string, name: string | null | undefined): void {
  if (name != null) checkText(field, name, LIMITS.nameLength);
}

export function checkList(
  field: string,
  list: readonly unknown[] | null | undefined,
  limit: number = LIMITS.listLength,
): void {
  checkAtMost(field, list?.length ?? 0, limit, 'items', 'Send fewer.');
}

export function depthOf(json: unknown): number {
  const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
  let depth = 0;
  for (let level = [json].filter(isNested); level.length > 0; depth++)
    level = level.flatMap(Object.values).filter(isNested);
  return depth;
}
