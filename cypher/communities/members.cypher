UNWIND $ids AS id
<<fragments/community-by-id>>
RETURN id, COLLECT {
  <<fragments/community-members>>
  WHERE NOT e.merged
  RETURN e.id ORDER BY coalesce(e.rank, 0) DESC, e.normalName, e.id SKIP toInteger($offset) LIMIT toInteger($limit)
} AS ids
