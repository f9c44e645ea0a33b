"""Reading a teacher's word list: bytes to text, text to rows, rows to entries, entries to words."""
