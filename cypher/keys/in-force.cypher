UNWIND $ids AS id
MATCH (k:ApiKey {id: id})
WHERE k.revokedAt IS NULL
RETURN collect(id) AS ids
