import { z } from 'zod';
import { citationOf } from '../../domain/citation.ts';
import { SaveCheckpointDocument } from '../generated.ts';
import { optionalList, optionalText, type Tool, tool } from '../tool.ts';

export const checkpoint: Tool = tool({
  name: 'checkpoint',
  description: 'Save where your work stands, for briefing to restore. Use it at milestones and before compaction.',
  effect: 'sets',
  input: {
    task: z.string().describe('The goal, what is done, and the next step'),
    decisions: optionalList,
    files: optionalList,
    errors: optionalList.describe('Still open'),
    session: optionalText.describe('A name, to keep parallel work apart'),
  },
  run: async (input, { request }) => {
    const { version, document } = (await request(SaveCheckpointDocument, { input })).saveCheckpoint;
    return [`Saved checkpoint ${citationOf(document.id)}, version ${version}.`];
  },
});
