MATCH (k:ApiKey {hash: $hash})
WHERE k.revokedAt IS NULL
RETURN <<fragments/key-fields>> AS key
