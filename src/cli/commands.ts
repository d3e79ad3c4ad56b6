import { auditCommand } from './browse/audit.ts';
import { categoryCommand } from './browse/category.ts';
import { changeCommand } from './browse/change.ts';
import { communityCommand } from './browse/community.ts';
import { cypherCommand } from './browse/cypher.ts';
import { documentCommand } from './browse/document.ts';
import { entityCommand } from './browse/entity.ts';
import { factCommand } from './browse/fact.ts';
import { graphqlCommand } from './browse/graphql.ts';
import { memoryCommand } from './browse/memory.ts';
import { predicateCommand } from './browse/predicate.ts';
import { quarantineCommand } from './browse/quarantine.ts';
import type { CommandMaker } from './command.ts';
import { dreamCommand } from './everyday/dream.ts';
import { eraseCommand } from './everyday/erase.ts';
import { feedbackCommand } from './everyday/feedback.ts';
import { historyCommand } from './everyday/history.ts';
import { importCommand } from './everyday/import.ts';
import { profileCommand } from './everyday/profile.ts';
import { recallCommand } from './everyday/recall.ts';
import { rememberCommand } from './everyday/remember.ts';
import { timelineCommand } from './everyday/timeline.ts';
import { hookCommand } from './hook/hook.ts';
import { blockCommand } from './kept/block.ts';
import { cardCommand } from './kept/card.ts';
import { episodeCommand } from './kept/episode.ts';
import { noteCommand } from './kept/note.ts';
import { procedureCommand } from './kept/procedure.ts';
import { briefingCommand, checkpointCommand } from './kept/session.ts';
import { demoCommand } from './run/demo.ts';
import { mcpCommand } from './run/mcp.ts';
import { serveCommand } from './run/serve.ts';
import { statusCommand } from './run/status.ts';
import { stopCommand } from './run/stop.ts';
import { trustCommand } from './run/trust.ts';
import { doctorCommand } from './upkeep/doctor.ts';
import { exportCommand } from './upkeep/export.ts';
import { jobCommand } from './upkeep/jobs.ts';
import { keyCommand } from './upkeep/keys.ts';
import { reindexCommand } from './upkeep/reindex.ts';
import { restoreCommand } from './upkeep/restore.ts';
import { scrubCommand } from './upkeep/scrub.ts';
import { spaceCommand } from './upkeep/spaces.ts';

/** Help lists them under these headings, whose folders are run, everyday, kept, browse and upkeep. */
export const COMMANDS: Record<string, CommandMaker[]> = {
  'Run it': [serveCommand, demoCommand, statusCommand, stopCommand, trustCommand, mcpCommand, hookCommand],
  'Remember and recall': [
    rememberCommand,
    importCommand,
    recallCommand,
    feedbackCommand,
    historyCommand,
    timelineCommand,
    profileCommand,
    dreamCommand,
    eraseCommand,
  ],
  'What an agent keeps': [
    noteCommand,
    cardCommand,
    episodeCommand,
    procedureCommand,
    blockCommand,
    checkpointCommand,
    briefingCommand,
  ],
  'Browse and correct': [
    documentCommand,
    memoryCommand,
    entityCommand,
    factCommand,
    changeCommand,
    predicateCommand,
    communityCommand,
    categoryCommand,
    quarantineCommand,
    auditCommand,
    cypherCommand,
    graphqlCommand,
  ],
  'Look after it': [
    spaceCommand,
    keyCommand,
    jobCommand,
    exportCommand,
    restoreCommand,
    doctorCommand,
    reindexCommand,
    scrubCommand,
  ],
};
