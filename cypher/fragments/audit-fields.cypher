a {.id, .action, .actor, .keyId, .recordedAt, .changeCount, .undoable}
