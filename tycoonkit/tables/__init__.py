"""Games that outlive their page: stored move by move, and shared between devices."""

__all__: list[str] = []
