// Writes operations from the schema itself, so that a new field or argument is tried without anyone adding it.
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isRequiredArgument,
} from 'graphql';
import { createSchema } from '../../resolvers/schema.ts';

export const schema = createSchema();
const ROOTS = {
  query: schema.getQueryType(),
  subscription: schema.getSubscriptionType(),
  mutation: schema.getMutationType(),
};
/** Strings that never name anything. */
const UNNAMED = ['timeZone', 'after', 'task'];

const inputsOf = (type) => Object.values(type.getFields());
const inList = (type, literal) => (isListType(getNullableType(type)) ? `[${literal}]` : literal);

function plainValue(type, id) {
  const named = getNamedType(type);
  if (isEnumType(named)) return inList(type, named.getValues()[0].name);
  if (isInputObjectType(named)) return inList(type, `{${required(inputsOf(named), id)}}`);
  return inList(type, { Int: '1', Float: '1', Boolean: 'true' }[named.name] ?? `"${id}"`);
}

const required = (inputs, id, besides) =>
  inputs
    .filter((input) => isRequiredArgument(input) && input !== besides)
    .map(({ name, type }) => `${name}: ${plainValue(type, id)}`);

/** Each way of giving `id` in one more argument or input field, at any depth, beside those that are required. */
function waysToGive(inputs, id, outer = []) {
  return inputs.flatMap((input) => {
    const named = getNamedType(input.type);
    const withIt = (literal) =>
      [...required(inputs, id, input), `${input.name}: ${inList(input.type, literal)}`].join();
    if (isInputObjectType(named) && !outer.includes(named))
      return waysToGive(inputsOf(named), id, [...outer, named]).map((inner) => withIt(`{${inner}}`));
    const names =
      named.name === 'ID' || (named.name === 'String' && outer.length === 0 && !UNNAMED.includes(input.name));
    return names && !isRequiredArgument(input) ? [withIt(`"${id}"`)] : [];
  });
}

/** Every field of a type. Each type that they lead to is gone into once. `selected` gathers their names. */
function selectionOf(type, selected, entered = new Set()) {
  if (isLeafType(type)) return '';
  if (entered.has(type)) return '{ __typename }';
  entered.add(type);
  const fields = inputsOf(type).map(({ name, type: result }) => {
    selected.add(`${type.name}.${name}`);
    return `${name} ${selectionOf(getNamedType(result), selected, entered)}`;
  });
  return `{ ${fields.join(' ')} }`;
}

/** For each root field, `operations(id)` gives one with only its required arguments, then one for each place that takes an id. */
export function everyRootField(selected = new Set()) {
  return Object.entries(ROOTS).flatMap(([kind, root]) =>
    inputsOf(root).map(({ name, args, type }) => {
      selected.add(`${root.name}.${name}`);
      const selection = selectionOf(getNamedType(type), selected);
      const operations = (id) =>
        [required(args, id).join(), ...waysToGive(args, id)].map(
          (given) => `${kind} { ${name}${given && `(${given})`} ${selection} }`,
        );
      return { kind, name, operations };
    }),
  );
}
