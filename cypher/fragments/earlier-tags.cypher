COLLECT {
  MATCH (d)-[:PREVIOUSLY_TAGGED]->(v:DocumentVersion)
  RETURN {tags: v.tags, until: v.expiredAt.epochMillis} ORDER BY v.expiredAt
}
