e {.id, .name, .key, .type, .typeKnown, .rootId, .stated, .keyStated, .rank, .specificity, recordedAt: e.recordedAt.epochMillis}
