MATCH (s:Space)
USING INDEX SEEK s:Space(closedFor)
WHERE s.closedFor IN ['ERASURE', 'RESTORE']
RETURN s.space AS space, s.closedFor AS closedFor
