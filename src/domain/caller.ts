import { ReverieError } from './errors.ts';

export type KeyRights = 'READ' | 'WRITE' | 'ANALYST';

/** Whom a request's key stands for. */
export interface Caller {
  name: string;
  /** The operator has none. */
  keyId?: string;
  rights: KeyRights | 'OPERATOR';
  spaces: string[];
  /** Every space whose name begins so is open too. The empty one opens all. */
  prefix?: string;
  requestsPerMinute?: number;
}

/** Has the admin key, or calls a server that asks for no key. */
export const OPERATOR: Caller = { name: 'operator', rights: 'OPERATOR', spaces: [], prefix: '' };

export type Need = Caller['rights'];

const GRANTS: Record<Caller['rights'], Need[]> = {
  READ: ['READ'],
  WRITE: ['READ', 'WRITE'],
  ANALYST: ['READ', 'ANALYST'],
  OPERATOR: ['READ', 'WRITE', 'ANALYST', 'OPERATOR'],
};

export function hasRight({ rights }: Caller, need: Need): boolean {
  return GRANTS[rights].includes(need);
}

function opens({ spaces, prefix }: Caller, space: string): boolean {
  return spaces.includes(space) || (prefix !== undefined && space.startsWith(prefix));
}

const KEYS_THAT_DO: Record<Need, string> = {
  READ: 'a key',
  WRITE: 'a key with WRITE rights',
  ANALYST: "the operator's key, or an analyst's",
  OPERATOR: "the operator's key",
};

export function checkRight(caller: Caller, need: Need, what: string): void {
  if (!hasRight(caller, need))
    throw new ReverieError('FORBIDDEN', `${what} needs ${KEYS_THAT_DO[need]}. This key has ${caller.rights} rights.`);
}

/** The answer is the same whether or not the space exists. */
export function checkOpens(caller: Caller, space: string): void {
  if (!opens(caller, space))
    throw new ReverieError('FORBIDDEN', `This key doesn't open the space "${space}". Name one that it does.`);
}
