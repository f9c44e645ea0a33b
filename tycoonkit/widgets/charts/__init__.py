"""Charts of any figures."""
