import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  GraphQLError,
  type GraphQLSchema,
  isExecutableDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  validate,
} from 'graphql';
import { messageOf, ReverieError } from '../../domain/errors.ts';
import { checkAtMost, LIMITS } from '../../domain/limits.ts';

interface Size {
  depth: number;
  aliases: number;
  cost: number;
}

const NOTHING: Size = { depth: 0, aliases: 0, cost: 0 };
/** A field with arguments is usually a query of its own. */
const COST_WITH_ARGUMENTS = 10;
/** All that GraphQL says when comparing fields and fragments has used up its own budget. */
const OUT_OF_BUDGET = 'Validation aborted.';
const passed = new WeakSet<DocumentNode>();

/** The limits come first, as GraphQL's own validation takes time by the square of the fields. */
export function problemsOf(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[] {
  if (passed.has(document)) return [];
  try {
    const { depth, aliases, cost } = sizeOf(document);
    checkAtMost('The operation', depth, LIMITS.operationDepth, 'levels', 'Nest less.');
    checkAtMost('The operation', aliases, LIMITS.operationAliases, 'aliases', 'Send it in several requests.');
    checkAtMost('The operation', cost, LIMITS.operationCost, 'points of cost', 'Ask for fewer fields.');
    const problems = validate(schema, document);
    if (problems.some(({ message }) => message === OUT_OF_BUDGET))
      throw new ReverieError(
        'LIMIT_EXCEEDED',
        'The operation repeats the same fields or fragments too often to be checked. Ask for each field once.',
      );
    if (problems.length === 0) passed.add(document);
    return problems;
  } catch (error) {
    return [new GraphQLError(messageOf(error), { originalError: error as Error })];
  }
}

/** With fragments spread out. Each is measured once, so that ones which double at every step cost no time. */
function sizeOf({ definitions }: DocumentNode): Size {
  const executable = definitions.filter(isExecutableDefinitionNode);
  const fragments = new Map(
    executable.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node] as const] : [])),
  );
  const measured = new Map<ExecutableDefinitionNode, Size>();
  const ofDefinition = (definition: ExecutableDefinitionNode): Size => {
    if (!measured.has(definition)) {
      // A cycle ends here, and validation names it.
      measured.set(definition, NOTHING);
      measured.set(definition, ofSet(definition.selectionSet));
    }
    return measured.get(definition) as Size;
  };
  const ofSelection = (selection: SelectionNode): Size => {
    if (selection.kind === Kind.FRAGMENT_SPREAD) {
      const fragment = fragments.get(selection.name.value);
      return beside({ ...NOTHING, cost: 1 }, fragment ? ofDefinition(fragment) : NOTHING);
    }
    const inner = ofSet(selection.selectionSet);
    if (selection.kind === Kind.INLINE_FRAGMENT) return { ...inner, cost: inner.cost + 1 };
    return {
      depth: inner.depth + 1,
      aliases: inner.aliases + (selection.alias ? 1 : 0),
      cost: inner.cost + (selection.arguments?.length ? COST_WITH_ARGUMENTS : 1),
    };
  };
  const ofSet = (set: SelectionSetNode | undefined): Size =>
    (set?.selections ?? []).map(ofSelection).reduce(beside, NOTHING);
  const operations = executable.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION).map(ofDefinition);
  const unused = executable.flatMap((definition) => (measured.has(definition) ? [] : ofDefinition(definition)));
  return [...operations, ...unused].reduce(beside, NOTHING);
}

function beside(a: Size, b: Size): Size {
  return { depth: Math.max(a.depth, b.depth), aliases: a.aliases + b.aliases, cost: a.cost + b.cost };
}
