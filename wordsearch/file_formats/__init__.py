"""PDFs, Word files, spreadsheets and web pages -> Readings. This needs the `full` extra."""
