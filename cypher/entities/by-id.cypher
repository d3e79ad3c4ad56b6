UNWIND $ids AS id
<<fragments/entity-by-id>>
RETURN <<fragments/entity-fields>> AS entity
