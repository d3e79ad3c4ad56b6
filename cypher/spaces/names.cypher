MATCH (s:Space)
RETURN s.space AS space
