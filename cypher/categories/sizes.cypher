<<fragments/categories>>
RETURN c.id AS id, COUNT {
  (c)<-[edge:IN_CATEGORY WHERE edge.expiredAt IS NULL]-(m) WHERE m.expiredAt IS NULL AND EXISTS { (m)-[:PART_OF]->() }
} AS size
