UNWIND $ids AS id
<<fragments/community-by-id>>
RETURN id, COLLECT {
  MATCH (c)<-[:CHILD_OF]-(child)
  RETURN child.id ORDER BY child.size DESC, child.id SKIP toInteger($offset) LIMIT toInteger($limit)
} AS ids
