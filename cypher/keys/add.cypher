CREATE (k:ApiKey)
SET k = $key, k.hash = $hash, k.requestsPerMinute = toInteger($key.requestsPerMinute),
  k.createdAt = datetime({epochMillis: toInteger($key.createdAt)})
