"""Links for other people's phones."""

from urllib.parse import urlsplit


def for_external_browser(link: str) -> str:
    """Asks LINE to open it in the phone's usual browser. LINE's own has separate storage."""
    address = urlsplit(link)
    query = f"{address.query}&openExternalBrowser=1".removeprefix("&")
    return address._replace(path=address.path or "/", query=query).geturl()
