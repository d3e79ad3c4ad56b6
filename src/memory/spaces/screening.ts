// A restore screens each line as a write would. A database seals the lines that it has let through on purpose, such as
// a released passage, and takes only its own seals on trust.
import { createHmac } from 'node:crypto';
import { attempt, isEqual, omit } from 'es-toolkit';
import type { Line, Properties, Value } from '../../domain/archive/format.ts';
import { digestOf } from '../../domain/digest.ts';
import type { PassageContent } from '../../domain/memory.ts';
import type { SpaceSettings } from '../../domain/space.ts';
import { maskCredentials, maskField } from '../../domain/trust/credentials.ts';
import { instructionIn, quarantineOf } from '../../domain/trust/instructions.ts';
import { maskJson } from '../../domain/trust/json.ts';
import { termsProperty } from '../../graph/keywords.ts';
import { normalName } from '../../language/names.ts';

export type Checks = Pick<SpaceSettings, 'maskCredentials' | 'quarantine'>;
type Element = Line<'node'> | Line<'edge'>;

export interface Screened<Kind> {
  line: Kind;
  masked: boolean;
  quarantined: boolean;
}

const ALL_CHECKS: Checks = { maskCredentials: true, quarantine: true };
/** The properties that hold a user's words. */
const WORDS = `text title headings keywords indexedWith topics speaker speakerKey turnKey key tags metadata name detail
  predicate definition description wording nameBefore nameAfter`.split(/\s+/);
/** What a recall shows of a fact or a name. These can't be set aside, so they are replaced. */
const SHOWN = ['name', 'detail', 'predicate', 'definition', 'description'];
const QUARANTINED = '[quarantined]';

function maskProperty(name: string, value: Value): Value {
  const mask = (text: string, field?: string): string =>
    field ? maskField(field, text, []) : maskCredentials(text, []);
  const [, metadata] = name === 'metadata' ? attempt(() => JSON.parse(String(value))) : [];
  const masked = maskJson(metadata ?? value, mask);
  if (isEqual(masked, metadata ?? value)) return value;
  if (metadata) return JSON.stringify(masked);
  return /key$/i.test(name) ? `${masked} ${digestOf(value).slice(0, 8)}` : (masked as Value);
}

const passageIn = (properties: Properties): PassageContent =>
  ({ text: '', headings: [], ...properties }) as unknown as PassageContent;

function quarantine(line: Element, properties: Properties): Properties {
  if (!('node' in line) || line.node[0] !== 'Memory') {
    const flagged = SHOWN.filter((name) => instructionIn(String(properties[name] ?? '')));
    return { ...properties, ...Object.fromEntries(flagged.map((name) => [name, QUARANTINED])) };
  }
  const reason = properties.quarantine ? undefined : quarantineOf(passageIn(properties));
  const state = properties.expiredAt ? 'SUPERSEDED' : 'QUARANTINED';
  return reason ? { ...omit(properties, ['released']), quarantine: reason, state } : properties;
}

/** What was made from words that have changed. */
function rederive(properties: Properties): Properties {
  const { terms, normalName: normal, name } = properties;
  return {
    ...omit(properties, ['tokens', 'anchor', 'nameVector', 'derivedTerms', 'topics']),
    ...(terms !== undefined && { terms: termsProperty(passageIn(properties)) }),
    ...(normal !== undefined && { normalName: normalName(String(name)) }),
  };
}

export class Screen {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  /** For an export. */
  sealed(line: Line): Line {
    if ('state' in line) {
      const isLax = line.state.maskCredentials === false || line.state.quarantine === false;
      return isLax ? { state: { ...line.state, seal: this.#sealOfState(line) } } : line;
    }
    if (!('properties' in line)) return line;
    const { masked, quarantined } = this.screened(line, ALL_CHECKS);
    return masked || quarantined ? { ...line, properties: { ...line.properties, seal: this.#sealOf(line) } } : line;
  }

  screened<Kind extends Element>(given: Kind, checks: Checks): Screened<Kind> {
    const { seal, ...before } = given.properties;
    const line = { ...given, properties: before };
    if (seal !== undefined && seal === this.#sealOf(line)) return { line, masked: false, quarantined: false };
    const worded = checks.maskCredentials ? WORDS.filter((name) => name in before) : [];
    const safe = {
      ...before,
      ...Object.fromEntries(worded.map((name) => [name, maskProperty(name, before[name] as Value)])),
    };
    const after = checks.quarantine ? quarantine(line, safe) : safe;
    const [masked, quarantined] = [!isEqual(before, safe), !isEqual(safe, after)];
    return { line: masked || quarantined ? { ...line, properties: rederive(after) } : line, masked, quarantined };
  }

  /** A file from elsewhere can't turn the checks off for later writes either. */
  screenedState(line: Line<'state'>, checks: Checks): Line<'state'> {
    const { seal, ...state } = line.state;
    if (seal === this.#sealOfState(line)) return { state };
    const differing = Object.entries(checks).filter(([name, on]) => on !== (state[name as keyof Checks] ?? true));
    return { state: { ...state, ...Object.fromEntries(differing) } };
  }

  #sealOfState({ state: { id, maskCredentials, quarantine } }: Line<'state'>): string {
    return this.#sign([id, maskCredentials, quarantine]);
  }

  #sealOf(line: Element): string {
    return this.#sign(['node' in line ? line.node : line.edge, line.properties]);
  }

  #sign(content: unknown): string {
    return createHmac('sha256', this.#secret).update(JSON.stringify(content)).digest('base64url');
  }
}
