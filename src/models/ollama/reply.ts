import type { ZodType } from 'zod';

/** Some chat templates open the block themselves, so that the reply has only its end. */
const THINKING = /^.*?<\/think>/is;
const FENCED = /```(?:json)?(.*)```/is;

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** A schema whose fields are all optional would accept its own echo. */
function isSchema(value: unknown): boolean {
  const { $schema, type, properties } = Object(value);
  return $schema !== undefined || (type === 'object' && properties !== undefined);
}

/** The data in a model's words or else what is wrong with them, without quoting them. */
export function readReply<Reply>(content: unknown, schema: ZodType<Reply>): { reply: Reply } | { fault: string } {
  if (typeof content !== 'string' || content.trim() === '') return { fault: 'the last was empty' };
  const answer = content.replace(THINKING, '');
  // As it stands first, since a string in the data may itself hold a fence or a tag.
  const value = parsed(content) ?? parsed(answer) ?? parsed(FENCED.exec(answer)?.[1]);
  if (value === undefined) return { fault: "the last wasn't valid JSON" };
  if (isSchema(value)) return { fault: 'the last echoed the schema instead of filling it in' };
  const result = schema.safeParse(value);
  return result.success ? { reply: result.data } : { fault: "the last didn't fit the schema" };
}
