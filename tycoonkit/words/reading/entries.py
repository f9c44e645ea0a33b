"""Find the word in what a teacher wrote: "1. apple (n.) 蘋果" is apple, and it means 蘋果."""

import re
from collections.abc import Iterator

from tycoonkit.words.bundled import is_listed
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.reading.labels import PART_OF_SPEECH

Entry = tuple[str, str]  # what may be a word, and its meaning

LONGEST_ENTRY = 500
CJK = "\u2e80-\u2fff\u3005-\u3007\u3040-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
HAS_CJK = re.compile(f"[{CJK}]").search
BRACKETED = r"[(\[【（〔][^()\[\]【】（）〔〕]{0,80}[)\]】）〕]"
DEFINES = r"\s[-~]+\s?|-+\s|--+|\s?(?:[:：=–—→]|->|\.{3}|…)"
# Between slashes, unless a third word follows: "am/æm/", but not "he/him/his".
_SLASHED = r"/[^/\s][^/]{0,40}(?<!\.)/"
PHONETIC = rf"{_SLASHED}(?!(?!(?:n|v|adj|adv)\b)[A-Za-z]++(?!\.))(?:[,;] ?{_SLASHED})?"

_IPA = rf"[^\s{CJK}/(\[]{{0,20}}[æðŋθɐ-ʯˈˌː][^\s{CJK}]*"
_BULLET = "-*+>•·‧・◦▪▫■□●○◆◇★☆✓✔☐☑➢➤►▶→–—\uf000-\uf8ff①-⑳"
MARKER = re.compile(
    rf"(?:[{_BULLET}\s]|\[[ xX]?\]"
    r"|(?:#|No\.? ?|Word )?[(\[（]?\d{1,7}(?:[.-]\d{1,3})*(?:[.)\]）、．:：-]|\s|$)"
    r"|\(?(?:[A-Za-z]|[ivx]{2,4}|[IVX]{2,4})(?:\)|\.\s)(?=\s?\w)"
    r"|[\[【]?(?P<initial>[A-Z]|[a-z](?=\s?[-:]\s))"  # A- apple
    r"(?i:(?P=initial)?(?:\s?[-–—:：.\]】]\s?|\s)(?=(?P=initial))|(?P=initial)[-:：]\s)"
    r"|[一二三四五六七八九十]{1,3}[、.])+"
)
_QUOTES = "\"'“”‘’„«»「」『』`*_ "
_TAIL = re.compile(
    rf"{DEFINES}|\s?[(\[【（〔]|\s/[^/ ][^/]{{0,40}}/|{PHONETIC}|\s(?:/ )?{_IPA}|[{CJK}]|\s\d"
    rf"|\s(?:{PART_OF_SPEECH})\.|\s[ABCL]\d\b|\s(?:number|\w+ article)\s[ABC]\d"
    r"|\s(?:n|v|adj|adv|vt|vi|prep|conj|pron|det|interj|modal|auxiliary)(?:$|[\s/,])"
)
_NOT_A_MEANING = re.compile(  # punctuation, phonetics, parts of speech, levels and numbers
    rf"(?:[\s:：=–—→>~.…,&-]|/[^/\s][^/]{{0,40}}/|/ [^/{CJK}]{{1,40}} /|\[[^\]{CJK}]{{0,40}}\]"
    rf"|(?:[英美][式音]?|UK|US|KK|DJ|BrE|N?AmE)(?=[\s:：]*[/\[])|[(（]?{_IPA}|/(?=[a-z]{{1,4}}\.)"
    rf"|[(（【\[](?:(?:{PART_OF_SPEECH}|[名動形副介連代]詞?|[ABC]?\d)[.,;/& \[\]]*)+[)）】\]]"
    rf"|(?:\d\s)?(?:{PART_OF_SPEECH})\.|(?:n|v|adj|adv|vt|vi|noun|verb|adjective|adverb)\b(?![-'])"
    r"|(?:prep|conj|pron|det|interj|modal|auxiliary)(?=$|[,/]| ?v\.| [^a-z])"
    r"|[ABC][12]\b|\(?(?:(?:Level|Grade|Unit|L) ?)?\d+\)?$)*"
)
_CHINESE_FIRST = re.compile(rf"([{CJK}](?:{BRACKETED}|[^A-Za-z(（])*)[(（]?([A-Za-z].*)")
_LEADING_PART = re.compile(rf"^(?:\((?:{PART_OF_SPEECH})\.?\)|(?:{PART_OF_SPEECH})\.\s)\s?(?=\w)")
_LATER_PART = r"(?:adj|adv|prep|pron|conj|aux|noun|verb)\b(?!\s?.[詞词])"  # not "noun 名詞"
_NEXT_ENTRY = re.compile(
    r"\s(?=\(?\d{1,6}[.)、]\s?(?!(?:n|v|adj|adv)\.)[A-Za-z])|\s?[•●・]\s?"
    rf"|(?<=[{CJK})）])[\s,;，；、/]+(?!(?:{PART_OF_SPEECH})\.|{_LATER_PART})"
    rf"(?=[A-Za-z]{{3,20}}\s?(?:{BRACKETED}|[a-z]{{1,4}}\.)?[\s:：-]{{0,3}}"
    rf"[(（]?[{CJK}])"
    r"|(?<=\))[,;，；、]\s?(?=[A-Za-z]{3,20}\s?\()"
    r"|[;,]\s(?!(?i:synonym|antonym|opposite|example|sentence|note|meaning|definition)s?\b)"
    r"(?=[A-Za-z]{3,20}(?::|\s[-–=])\s)"
)
_ALL_BRACKETED = re.compile(BRACKETED).fullmatch
_ALTERNATIVES = re.compile(r"[,;/|、，；]|\s&\s")
_OPTIONAL = re.compile(
    rf"(?<![A-Za-z])([A-Za-z]*)(?: (?=.e?s\)))?[(（\[](?!(?:{PART_OF_SPEECH})\W(?!\w))"
    r"-?([a-z]+)[)）\]]([a-z]*)"
)
_FORMS = re.compile(
    rf"(?:^|(?<=[{CJK}] ))[A-Za-z]+"
    r"(?:(?:\s?(?:[-=]?>|[-–—→/~])\s?[A-Za-z]+\b(?!\.))+|(?: [a-z]+\b)+)"
)
WITH_BRACKETED_WORDS = re.compile(
    rf"\b([A-Za-z]+) ?[(（](?!(?:{PART_OF_SPEECH})\b)([a-z]{{2,}}(?:[,/] ?[a-z]+)*)[)）]"
)


def entries_in(cell: str) -> Iterator[Entry]:
    """A cell may hold several: "1. apple 2. borrow", or "colour/color"."""
    if cell.isascii() and cell.isalpha():
        yield cell, ""
        return
    for piece in _pieces(cell):
        head, gloss = split_entry(spelled_out(piece))
        heads = [part.strip(_QUOTES + ".") for part in _ALTERNATIVES.split(head)]
        if len(heads) > 2:
            heads[-1:] = last_of_a_run(heads[-1])
        elif [bool(re.fullmatch(PART_OF_SPEECH, each)) for each in heads] == [False, True]:
            heads = heads if heads[1] in ("art", "phrase") else heads[:1]  # island; noun
        yield from ((each, gloss) for each in heads if each)


def last_of_a_run(cell: str) -> list[str]:
    """What follows the last comma may be "river and travel"."""
    return cell.removeprefix("and ").split(" and ")


def split_entry(cell: str) -> Entry:
    """The word without its number, quotes and part of speech, and whatever explains it."""
    cell = _LEADING_PART.sub("", unmarked(cell[:LONGEST_ENTRY]).lstrip(_QUOTES))
    if chinese_first := _CHINESE_FIRST.fullmatch(cell):
        head, _ = split_entry(chinese_first[2])
        return head, tidy_gloss(chinese_first[1].rstrip(" :：=–—→-,，"))
    tail = _TAIL.search(cell, 1)
    cut = tail.start() if tail and not HAS_CJK(cell[0]) else len(cell)
    head = cell[:cut].removesuffix("-") if tail else cell
    return head.strip(_QUOTES + ".,;!?。，；、！？()（）[]{}"), tidy_gloss(cell[cut:])


def unmarked(cell: str) -> str:
    marker = MARKER.match(cell)
    return cell[marker.end() :] if marker else cell


def tidy_gloss(gloss: str) -> str:
    gloss = _NOT_A_MEANING.sub("", gloss[:LONGEST_ENTRY], count=1).strip(' ",;，；、')
    return gloss[1:-1].strip() if _ALL_BRACKETED(gloss) else gloss


def is_word(cell: str) -> bool:
    """Whether the cell gives one word in Latin letters, playable or not."""
    if re.fullmatch(rf"\(?(?:{PART_OF_SPEECH})\.\)?|(?:[英美] ?)?[/\[].*[/\]]", cell):
        return False
    head = next(entries_in(cell[:LONGEST_ENTRY]), ("", ""))[0]
    return bool(re.fullmatch(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ'’-]+", head))


def spelled_out(entry: str) -> str:
    """The entry with its other forms after slashes: "colo(u)r", "eat-ate", "airplane (plane)"."""

    def spellings(found: re.Match[str]) -> str:
        short, long = found[1] + found[3], "".join(found.groups())
        return f"{short}/{long}" if short and is_listed(long) else found[0]

    def forms(found: re.Match[str]) -> str:
        first, *rest = re.findall("[a-z]+", found[0].lower())
        inflected = rest != [first] and set(rest) <= {first, *forms_of(first)}  # not "bye-bye"
        return "/".join([first, *rest]) if inflected else found[0]

    def variants(found: re.Match[str]) -> str:
        first, *rest = re.findall("[a-z]+", found[0].lower())
        alike = all(_is_variant(word, first) for word in rest)
        return "/".join([first, *rest]) if alike else found[0]

    entry = _OPTIONAL.sub(spellings, unmarked(entry[:LONGEST_ENTRY]))
    return _FORMS.sub(forms, WITH_BRACKETED_WORDS.sub(variants, entry))


def _is_variant(word: str, of: str) -> bool:
    """Whether it is a form, a clipping or a derivative: children, plane, argument."""
    related = len(word) > 3 and is_listed(word) and (word in of or word[:4] == of[:4])
    return word != of and (related or word in forms_of(of))


def _pieces(cell: str) -> list[str]:
    if HAS_CJK(unmarked(cell)[:1]):  # 蘋果 apple 借 borrow
        return re.split(rf"(?<=[a-z)])[\s,;，；、]+(?=[{CJK}])", cell)
    return _NEXT_ENTRY.split(cell)
