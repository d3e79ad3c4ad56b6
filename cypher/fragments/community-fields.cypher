c {.id, .level, .size, .parentId}
