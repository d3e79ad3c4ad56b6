UNWIND $ids AS id
<<fragments/community-by-id>>
RETURN <<fragments/community-fields>> AS community
