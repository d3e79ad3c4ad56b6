RETURN [COUNT { () }, COUNT { ()-->() }] AS counts
