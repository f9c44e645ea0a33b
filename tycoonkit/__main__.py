"""`python -m tycoonkit` is the `tycoonkit` command."""

from tycoonkit.cli import main

__all__: list[str] = []

if __name__ == "__main__":
    raise SystemExit(main())
