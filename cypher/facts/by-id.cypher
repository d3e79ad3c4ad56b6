UNWIND $ids AS id
<<fragments/fact-by-id>>
RETURN properties(f) AS row
