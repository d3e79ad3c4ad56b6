UNWIND $ids AS id
<<fragments/fact-by-id>>
RETURN id, f.canonicalPredicate AS canonical
