<<fragments/categories>>
RETURN c {.id, .name, .description} AS category ORDER BY c.name
