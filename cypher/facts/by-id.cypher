UNWIND $ids AS id
<<fragments/fact-by-id>>
RETURN <<fragments/fact-fields>> AS row
