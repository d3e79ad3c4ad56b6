CALL () {
  MATCH (retired:VectorCollection {active: true})
  SET retired.active = false
}
CREATE (c:VectorCollection)
SET c = $collection, c.dimensions = toInteger($collection.dimensions)
