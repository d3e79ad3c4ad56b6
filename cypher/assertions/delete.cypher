UNWIND $ids AS id
MATCH (a:Assertion {space: $space, id: id})
USING INDEX a:Assertion(space, id)
DETACH DELETE a
