MATCH (k:ApiKey {id: $id})
SET k.revokedAt = coalesce(k.revokedAt, datetime({epochMillis: toInteger($now)}))
RETURN <<fragments/key-fields>> AS key
