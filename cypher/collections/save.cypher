// One that is saved as active retires the one that was.
CALL () {
  MATCH (retired:VectorCollection {active: true}) WHERE $collection.active
  SET retired.active = false
}
MERGE (c:VectorCollection {name: $collection.name})
SET c = $collection, c.dimensions = toInteger($collection.dimensions)
