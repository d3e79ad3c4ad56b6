f.sortKey > $above AND f.sortKey < $below AND <<fragments/fact-in-view>>
