UNWIND $scopes AS scope
MATCH (t:Tombstone {space: $space, scope: scope})
USING INDEX t:Tombstone(space, scope)
RETURN scope, t.hash AS hash, t.length AS length
