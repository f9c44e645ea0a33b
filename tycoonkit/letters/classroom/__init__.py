"""Letter Tycoon for a class and a real table: word lists, worksheets, reports, the ledger."""
