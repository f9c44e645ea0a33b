"""A link to homework on a static site. With no server to ask, it carries the whole assignment."""

import re
from urllib.parse import parse_qs, urlsplit

from tycoonkit.core.files import BadFile
from tycoonkit.core.packing import from_fragment, to_fragment
from tycoonkit.core.text import LANGUAGES, excerpt, text
from tycoonkit.tables.links import for_external_browser
from tycoonkit.teach.assignment import FORMAT, PUPIL, Heading
from tycoonkit.widgets.framework.commands import Refused

_SERVED_PAGES = re.compile("^.*?/voila/render/|^/")
_HOST = re.compile(r"[^\s/@]+[.:][^\s/@]+|localhost")
_PAGE_AND_LANGUAGE = re.compile(rf"(/({'|'.join(LANGUAGES)}))?(/[^/]*\.html?|/)?$")


def site_root(typed: str) -> str:
    """The site's home, ending in a slash, from the address of any of its pages."""
    address = typed.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
    except ValueError:
        parts = None
    if not (parts and parts.scheme in ("http", "https") and _HOST.fullmatch(parts.netloc)):
        cause = text("“{given}” is not a site’s address. Copy it from the browser’s address bar.")
        raise Refused(cause.fill(given=excerpt(address)))
    return f"{parts.scheme}://{parts.netloc}{_PAGE_AND_LANGUAGE.sub('', parts.path, count=1)}/"


def exported(page: str) -> str:
    """A journal's page, under the name that `tycoonkit export` gives it."""
    return page.replace(".ipynb?", ".html?")


def on_site(root: str, served_page: str) -> str:
    return root + exported(_SERVED_PAGES.sub("", served_page, count=1))


def homework_link(page: str, code: str, heading: Heading) -> str:
    """It ends in a digit, since chat apps leave a last dash or underscore out of a link."""
    return f"{for_external_browser(page + code)}#homework={to_fragment(heading.encode())}&end=1"


def heading_in(address: str) -> Heading:
    packed = parse_qs(urlsplit(address).fragment).get("homework", [""])[0]
    heading = Heading.decode(from_fragment(packed, FORMAT.most_bytes))
    if heading.pace != PUPIL:
        raise BadFile(text("Only homework can be done on a static site."))
    return heading
