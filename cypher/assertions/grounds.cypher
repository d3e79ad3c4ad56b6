UNWIND $facts AS fact
<<fragments/grounds>>
RETURN fact.index AS index, grounds
