MATCH (p:Predicate {space: $space})
USING INDEX p:Predicate(space, name)
WHERE p.name IS NOT NULL
RETURN p {.name, .definition, .singleValued, .symmetric, .recordedAt, .expiredAt} AS definition
