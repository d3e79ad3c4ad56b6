// The entity e, and all that are merged into it today.
MATCH (e) (()<-[merge:MERGED_INTO WHERE merge.expiredAt IS NULL]-())* (member:Entity)
