a {.id, .subjectId, .predicate, .objectId, .origin, .digest, .recordedAt, .expiredAt, .memoryId, sourceIds: []}
