import {
  AssertFactsDocument,
  FactChangesDocument,
  FactDetailsDocument,
  type FactLineFragment,
  RetractFactDocument,
} from '../../client/generated.ts';
import { subscribe } from '../../client/subscribe.ts';
import { ENTITY_TYPES } from '../../domain/entities/entity.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { factWords } from '../../domain/text/fact-words.ts';
import { action, command, found, group } from '../command.ts';
import { factLister } from '../everyday/timeline.ts';
import { choice, ID, optional, optionalPhrase, required, TIME_ZONE } from '../inputs.ts';
import { fieldsOf, listOf, printAside, printResult, sections, titled } from '../output.ts';
import { joined, type Line, styled } from '../style.ts';
import { factLines } from '../wording/facts.ts';
import { minuteOf, wordOf } from '../wording/words.ts';

const list = factLister({ name: 'list', examples: ['facts', 'fact list Priya --include-expired'] }, true);

const show = command({
  name: 'show',
  summary: 'show one, with when it was believed and the words that state it',
  examples: ['fact show ID'],
  inputs: { id: ID },
  run: async ({ id }, { ask }) => found(await ask(FactDetailsDocument, { id }), `fact ${id}`, 'fact list'),
  show: (fact) =>
    sections(
      fieldsOf({
        Fact: factWords(fact),
        True: joined(' ', fact.period, fact.disputed && styled('yellow', '[disputed]')),
        Start: fact.validFromBasis && wordOf(fact.validFromBasis),
        End: fact.validToBasis && wordOf(fact.validToBasis),
        Believed: fact.expiredAt
          ? `${minuteOf(fact.recordedAt)} to ${minuteOf(fact.expiredAt)}`
          : `since ${minuteOf(fact.recordedAt)}`,
        Trust: wordOf(fact.trust),
      }),
      titled(
        'Evidence',
        listOf(fact.evidence, {
          Memory: ({ memory }) => memory.id,
          Date: ({ memory }) => dayOf(memory.occurredAt),
          Quote: ({ quote }) => quote,
        }),
      ),
      titled('Replaced by', factLines(fact.replacedBy, { ids: true })),
    ),
});

const add = command({
  name: 'add',
  aliases: ['assert'],
  summary: 'state a fact; extraction never overrides it',
  examples: [
    'fact add Priya works_at Acme --detail CTO --valid-from 2021',
    'fact add me lives_in Oban --valid-to 2024-06',
  ],
  inputs: {
    subject: required('<subject>', 'a name or an id; "me" for the owner'),
    predicate: required('<predicate>', 'such as works_at; "reverie predicates" lists them'),
    object: required('<object>', 'a name or an id'),
    detail: optional('--detail <text>', 'a qualifier, such as a job title'),
    validFrom: optional('--valid-from <moment>', 'when it began'),
    validTo: optional('--valid-to <moment>', 'when it ended'),
    timeZone: TIME_ZONE,
    subjectType: choice('--subject-type <type>', 'tells namesakes apart', ENTITY_TYPES),
    objectType: choice('--object-type <type>', 'the same for the object', ENTITY_TYPES),
    subjectKey: optional('--subject-key <key>', 'what identifies it for good, such as an e-mail address'),
    objectKey: optional('--object-key <key>', 'the same for the object'),
  },
  run: async (fact, { ask }) => (await ask(AssertFactsDocument, { facts: [fact] }))[0] as FactLineFragment,
  show: (fact) => factLines([fact], { ids: true }),
});

const retract = command({
  name: 'retract',
  summary: 'withdraw a fact that was never true',
  examples: ['fact retract ID'],
  inputs: { id: ID },
  run: (values, { ask }) => ask(RetractFactDocument, values),
  show: (fact) => [`Retracted: ${factWords(fact)}, ${fact.period}`],
});

const watch = action(
  {
    name: 'watch',
    summary: 'print each change to the facts, until Ctrl-C',
    examples: ['fact watch', 'fact watch Priya --json'],
    inputs: { entity: optionalPhrase('[name...]', 'only the facts of this entity') },
  },
  async (values, client, { json }) => {
    for await (const { factChanges } of subscribe(client, FactChangesDocument, values)) {
      const { knownAt, recorded, expired, erased } = factChanges;
      if (recorded.length + expired.length === 0 && !erased) printAside(`Watching from ${minuteOf(knownAt)}`);
      else
        printResult(json, factChanges, () => [
          ...(erased ? ['Something was erased, so facts that were shown before may be gone.'] : []),
          ...signed(styled('red', '-'), expired),
          ...signed(styled('green', '+'), recorded),
        ]);
    }
  },
);

const signed = (sign: Line, facts: FactLineFragment[]): Line[] =>
  facts.map((fact) => joined(' ', sign, `${factWords(fact)},`.replace(/\s+/g, ' '), styled('cyan', fact.period)));

export const factCommand = group(
  {
    name: 'fact',
    aliases: ['facts'],
    summary: 'what was true when',
    examples: ['fact add Priya works_at Acme --valid-from 2021', 'fact list Priya', 'fact retract ID'],
  },
  [list, show, add, retract, watch],
);
