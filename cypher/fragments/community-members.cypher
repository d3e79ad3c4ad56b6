MATCH (c)<-[:CHILD_OF*0..1]-()<-[:MEMBER_OF]-(e)
