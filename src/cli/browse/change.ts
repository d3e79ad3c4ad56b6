import {
  AddReplacementDocument,
  type ChangeFragment,
  ChangesDocument,
  ConfirmReplacementDocument,
  RejectReplacementDocument,
} from '../../client/generated.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { command, group, listCommand } from '../command.ts';
import { choices, ID, KNOWN_AT, optional, required, TIME_ZONE } from '../inputs.ts';
import { fieldsOf } from '../output.ts';
import type { Line } from '../style.ts';
import { previewOf, wordOf } from '../wording/words.ts';

const list = listCommand({
  name: 'list',
  summary: 'list what was replaced, newest first',
  examples: ['changes --from 2026-03', 'changes --status possible'],
  inputs: {
    from: optional('--from <moment>', 'only from then on'),
    to: optional('--to <moment>', 'only up to and including then'),
    statuses: choices('--status <status>', 'in place of likely and confirmed', [
      'POSSIBLE',
      'LIKELY',
      'CONFIRMED',
      'REJECTED',
    ]),
    knownAt: KNOWN_AT,
    timeZone: TIME_ZONE,
  },
  read: (values, page, { ask }) => ask(ChangesDocument, { ...values, ...page }),
  columns: {
    Id: ({ id }) => id,
    Date: ({ validFrom }) => dayOf(validFrom),
    Status: ({ status }) => wordOf(status),
    Earlier: ({ earlier }) => previewOf(earlier.quote),
    Later: ({ later }) => previewOf(later.quote),
  },
  none: 'No changes were found.',
});

const show = ({ id, status, earlier, later }: ChangeFragment): Line[] =>
  fieldsOf({ Id: id, Status: wordOf(status), Earlier: earlier.quote, Later: later.quote });

const confirm = command({
  name: 'confirm',
  summary: 'say for good that the later statement replaces the earlier',
  examples: ['change confirm ID'],
  inputs: { id: ID },
  run: (values, { ask }) => ask(ConfirmReplacementDocument, values),
  show,
});

const reject = command({
  name: 'reject',
  summary: "say for good that it doesn't",
  examples: ['change reject ID'],
  inputs: { id: ID },
  run: (values, { ask }) => ask(RejectReplacementDocument, values),
  show,
});

const add = command({
  name: 'add',
  summary: 'say that one passage or note replaces another',
  examples: ['change add EARLIER_ID LATER_ID --earlier-quote "My rent is 1450."'],
  inputs: {
    earlier: required('<earlier>', 'an id, as "recall --ids" shows it'),
    later: required('<later>', 'the same'),
    earlierQuote: optional('--earlier-quote <words>', 'only these words of the earlier one'),
    laterQuote: optional('--later-quote <words>', 'the same for the later one'),
  },
  run: ({ earlier, later, earlierQuote, laterQuote }, { ask }) =>
    ask(AddReplacementDocument, {
      earlier: { id: earlier, quote: earlierQuote },
      later: { id: later, quote: laterQuote },
    }),
  show,
});

export const changeCommand = group(
  {
    name: 'change',
    aliases: ['changes'],
    summary: 'statements that later ones have replaced',
    examples: ['changes --from 2026-03', 'change reject ID'],
  },
  [list, confirm, reject, add],
);
