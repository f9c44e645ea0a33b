"""Letter Tycoon's cards, pictures and printed pages."""
