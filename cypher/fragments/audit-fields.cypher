a {.id, .action, .actor, .keyId, .recordedAt, .changeCount, .undoable, imported: coalesce(a.imported, false)}
