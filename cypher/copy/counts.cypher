RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS edges
