import type { Engine } from '../../memory/engine.ts';
import { Keyring } from './keyring.ts';
import type { OwnAccount } from './own-account.ts';
import { Rates } from './rates.ts';
import { Revocations } from './revocations.ts';
import type { SourceRules } from './sources.ts';

/** Who may talk to the server. HTTP and the socket share it. */
export interface Access {
  sources: SourceRules;
  keyring: Keyring;
  rates: Rates;
  revocations: Revocations;
}

export function createAccess(engine: Engine, sources: SourceRules, account?: OwnAccount): Access {
  return {
    sources,
    keyring: new Keyring(engine, sources.adminKey, account),
    rates: new Rates(engine.clock),
    revocations: new Revocations(engine),
  };
}
