// Those whose names have no vector from this embedder, highest rank first.
<<fragments/root-entities>>
  AND (e.nameVector IS NULL OR e.nameEmbedder <> $embedder)
WITH e ORDER BY coalesce(e.rank, 0) DESC, e.normalName
RETURN e.id AS id, e.name AS name
