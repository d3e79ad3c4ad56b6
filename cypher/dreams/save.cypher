MERGE (d:Dream {space: $space, id: $dream.id})
SET d += $dream
