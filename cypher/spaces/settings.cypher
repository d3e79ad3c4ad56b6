MATCH (s:Space {space: $space})
RETURN s {.maskCredentials, .quarantine, eraseAfterDays: CASE WHEN s.closedFor IS NULL THEN s.eraseAfterDays END} AS settings
