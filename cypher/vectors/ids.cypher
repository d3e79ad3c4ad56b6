MATCH (v:Vector {collection: $collection, space: $space})
USING INDEX v:Vector(collection, space, id)
WHERE v.id IS NOT NULL
RETURN collect(v.id) AS ids
