k {.id, .name, .rights, .spaces, .prefix, .requestsPerMinute, .createdAt, .revokedAt}
