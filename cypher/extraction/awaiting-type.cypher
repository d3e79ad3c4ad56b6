UNWIND $ids AS id
<<fragments/entity-by-id>>
MATCH (e)<-[:OBJECT]-(a)
WHERE a.modality = 'TENTATIVE' AND a.expiredAt IS NULL
RETURN collect(DISTINCT a.memoryId) AS ids
