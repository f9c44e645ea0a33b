"""The words that widgets use in the query of their page's address."""

from collections import Counter

from tycoonkit.core import environment

LONGEST_ADDRESS = 2000
_claimed: Counter[str] = Counter()


def query_name(name: str) -> str:
    """Each widget's own word in the page's address: table, table2. Empty outside a web app."""
    if not (environment.in_browser() or environment.serves_a_page()):
        return ""
    _claimed[name] += 1
    return f"{name}{_claimed[name]}" if _claimed[name] > 1 else name
