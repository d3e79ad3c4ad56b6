import { Outage } from '../../../src/domain/errors.ts';

/** A pass has nothing to work with. The message is the reason that is shown. */
export class Skip extends Error {}

/** The dream was cancelled, its job has passed to another worker, or an erasure has spoilt what the pass had read. */
export class Interruption extends Error {}

/** As an outage, it puts the job back without using up an attempt. */
export class Stop extends Outage {
  constructor() {
    super('The server was stopped during a dream.');
  }
}
