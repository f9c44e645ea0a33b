"""`python -m tycoonkit` is the `tycoonkit` command."""

import sys

__all__: list[str] = []

if __name__ == "__main__":
    if not sys.flags.safe_path:
        # The working folder comes last, or a pupil's random.py there would replace Python's.
        sys.path.append(sys.path.pop(0))
    from tycoonkit.cli import main

    raise SystemExit(main())
