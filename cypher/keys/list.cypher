MATCH (k:ApiKey)
WHERE $includeRevoked OR k.revokedAt IS NULL
WITH k ORDER BY k.createdAt, k.name, k.id SKIP toInteger($offset) LIMIT toInteger($limit)
RETURN <<fragments/key-fields>> AS key
