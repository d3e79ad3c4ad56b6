e {.id, .name, .key, .type, .typeKnown, .rootId, .stated, .keyStated, recordedAt: e.recordedAt.epochMillis}
