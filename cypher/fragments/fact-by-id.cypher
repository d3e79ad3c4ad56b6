MATCH ()-[f:FACT {space: $space, id: id}]->()
USING INDEX f:FACT(space, id)
