// Those whose names have no vector from this embedder, highest rank first.
<<fragments/root-entities>>
  AND (e.nameVector IS NULL OR e.nameEmbedder <> $embedder)
WITH e ORDER BY coalesce(e.rank, 0) DESC, e.normalName
RETURN collect([e.id, e.name]) AS names
