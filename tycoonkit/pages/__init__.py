"""A notebook as a web page: what `serve` and `export` share."""

__all__: list[str] = []
