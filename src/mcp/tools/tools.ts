import type { Tool } from '../tool.ts';
import { briefing } from './briefing.ts';
import { checkpoint } from './checkpoint.ts';
import { editCoreBlock } from './edit-core-block.ts';
import { feedback } from './feedback.ts';
import { forget } from './forget.ts';
import { history } from './history.ts';
import { keep } from './keep.ts';
import { open } from './open.ts';
import { profile } from './profile.ts';
import { recall } from './recall.ts';
import { recordOutcome } from './record-outcome.ts';
import { remember } from './remember.ts';
import { setReplaced } from './set-replaced.ts';
import { setStatus } from './set-status.ts';
import { timeline } from './timeline.ts';

/** Their definitions are in every prompt, so a test holds them to 2,500 tokens in all. */
export const TOOLS: Tool[] = [
  remember,
  recall,
  open,
  timeline,
  history,
  profile,
  feedback,
  forget,
  setStatus,
  setReplaced,
  keep,
  recordOutcome,
  briefing,
  checkpoint,
  editCoreBlock,
];
