<<fragments/current-memories>>
  AND m.bridge
RETURN collect(m.id) AS ids
