UNWIND $ids AS id
<<fragments/fact-by-id>>
DELETE f
