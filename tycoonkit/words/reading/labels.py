"""The words that teachers put around a list: column headers, titles and parts of speech."""

import re
from enum import Enum

PART_OF_SPEECH = (
    "noun|verb|adjective|adverb|preposition|pronoun|conjunction|interjection|phrase"
    "|adj|adv|ad|prep|pron|conj|interj|int|aux|art|det|num|phr|excl|abbr|pl|vt|vi|n|v|a|c|u"
    "|exclam|modal|auxiliary|(?:un)?countable|Noun|Verb|Adjective|Adverb"
    "|C|U|N|V|Adj|Adv|ADJ|Prep|Pron|Conj|Vt|Vi"
)
LINKING = {
    "a",
    "an",
    "the",
    "my",
    "to",
    "of",
    "or",
    "in",
    "on",
    "is",
    "up",
    "at",
    "for",
    "that",
    "with",
}
NAMES_A_TENSE = re.compile("past (simple|tense|participle)|simple past", re.IGNORECASE).fullmatch


class Label(Enum):
    WORD = (
        "(new |key |target |english |spelling |vocabulary |head)?(word|term)s?( ?list)?"
        "|vocab(ulary)?( list)?|english|eng?|spellings?|entry|lemma|front"
        "|.* words?\\b.*[?]|(enter|type|write|add|your|one|two|three|five)( .*)? words?"
        "|(?!(.* )?(an?|the|to) )[a-z ]+ word|.*單字.*[?？]"  # these four are a form's questions
        "|(.*的)?(英文|英語|英语)?(單字|單詞|单词|生字|生词|字彙|詞彙|词汇)|英文|英語|英语"
    )
    MEANING = (
        "(chinese |english )?(meaning|definition|translation|explanation)s?|def|gloss|chinese|zh"
        "|back|description|clue|hint|synonyms?"
        "|(中文|英文)?(意思|意義|字義|解釋|解释|翻譯|翻译|釋義|释义|定義)|中文|中譯"
    )
    OTHER = (
        "#|no|nr|num|number|id|index|item|pos|parts? of speech|word class|type|class|category|topic"
        "|examples?( sentences?)?|sentences?|notes?|comments?|level|unit|lesson|week|page|date"
        "|(.*your |first |last |full |student |english )?name[?]?|student|grade|theme"
        "|pronunciation|phonetics?|ipa|kk|antonyms?|opposite|frequency|count|score|difficulty|tags?"
        "|cefr|band|source|timestamp|e-?mail( address)?|nouns|verbs|adjectives|adverbs"
        "|編號|编号|序號|序号|題號|項次|詞性|词性|(kk)?音標|音标|例句|備註|备注|課別|單元|頁碼|級別"
        "|等級|難度|主題|姓名|(英文)?名字|座號|班級|時間戳記|電子郵件(地址)?"
    )


_LABELS = {label: re.compile(label.value) for label in Label}
_SECTION = (
    "unit|week|lesson|chapter|grade|year|class|list|level|page|part|book|term|day|set|group|test"
    "|quiz|module|section|total|sheet|table|wk|l|u"
)
_TITLE = re.compile(
    rf"\b(?:{_SECTION})[\s.:#_-]{{0,3}}(?:\d|\b(?:one|two|three|four|five|six|[b-z]|i+)\b(?![.']))"
    r"|\w\s(?:vocab(?:ulary)?|words|spellings?|list)\b\W{0,3}$|^\d+ words"
    r"|^(?:vocab(?:ulary)?|spellings?|words|word list) (?:for|of|to|from|test|list|words)\b"
    r"|^(?:nouns|verbs|adjectives|adverbs|words|vocabulary)\s?[:：]"
    r"|第.{1,3}[課课週周冊單单章]|年級|年级|單字表",
    re.IGNORECASE,
)
FORM_FIELD = re.compile(
    r"(?:name|date|class|teacher|school|topic|title|subject|theme|total|source|notes?"
    r"|example|sentence|synonyms?|meaning|definition)\s?[:：]",
    re.I,
)
HEADING = re.compile("Nouns|Verbs|Adjectives|Adverbs|Total|Words?|Vocabulary", re.IGNORECASE)


def label_of(cell: str) -> Label | None:
    """What a column would hold if this were its header. "Word (單字)" and "word_2" count."""
    name = re.sub(r"[\s_]+", " ", cell[:60].lower()).strip("\"'*:：. ")
    first = re.split(r" ?[(（/]| ?\d+$| (?=[^ -~])|(?<=[^ -~]) ", name)[0]
    return next((label for label, names in _LABELS.items() if names.fullmatch(first)), None)


def is_title(line: str) -> bool:
    """Whether it reads as a title wherever it stands: "Unit 3", "This week's words"."""
    return bool(_TITLE.search(line[:200]))
