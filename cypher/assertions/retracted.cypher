UNWIND $documentIds AS documentId
MATCH (a:Assertion {space: $space, retractedIn: documentId})
USING INDEX a:Assertion(space, retractedIn)
RETURN properties(a) AS row
