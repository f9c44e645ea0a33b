"""The translations are whole, current and in Taiwan's Chinese, and their tools can tell."""

import os
import re
import subprocess
import sys
from pathlib import Path

import opencc
import pytest

from tools import catalogues
from tycoonkit import letters
from tycoonkit.cli import main
from tycoonkit.core.output.paper import Paper
from tycoonkit.core.text import counted, listed, speaking, text

ROOT = Path(__file__).parent.parent
CHINESE_FILES = sorted(
    path
    for pattern in ("tycoonkit/locale/zh_TW/*/*.po", "notebooks/zh-TW/*.ipynb", "docs/zh-TW/*.md")
    for path in ROOT.glob(pattern)
)
MAINLAND = re.compile(
    "單詞|元音|輔音|默認|信息|軟件|硬件|網絡|視頻|屏幕|鼠標|打印|用戶|設置|菜單|加載|字符|端口|服務器"
    "|文件夾|數據|搜索|粘貼|撤銷|激活|界面|鏈接|兼容|二進制|源代碼|計算機|運行|質量|創建"
)
TRADITIONAL_TOO = set("托台只划准干里后面占了吃群床峰秘游")  # OpenCC may take these for Simplified


def simplified(prose):
    convert = opencc.OpenCC("s2tw").convert
    return {char for char in set(prose) - TRADITIONAL_TOO if convert(char) != char}


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_every_sentence_is_translated(language):
    assert catalogues.faults(language) == [], "run python -m tools.catalogues"


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_the_catalogues_are_up_to_date(language):
    fresh = catalogues.files(language).items()
    stale = [path.name for path, data in fresh if not path.exists() or path.read_bytes() != data]
    assert stale == [], "run python -m tools.catalogues"


@pytest.mark.parametrize("path", CHINESE_FILES, ids=lambda path: path.name)
def test_the_chinese_is_taiwans(path):
    prose = path.read_text(encoding="utf-8")
    assert simplified(prose) == set()
    assert MAINLAND.findall(prose) == []


def test_simplified_characters_are_noticed():
    assert simplified("专利和專利，手机") == {"专", "机"}


@pytest.fixture
def package(tmp_path):
    for name, source in {
        "letters/a.py": 'text("Hello, {name}"); text("Pass")',
        "widgets/castles/b.py": "text(\"Pass\"); f\"{counted('A room', '{n} rooms', 2)}\"",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(source)
    return tmp_path


def translate(package, entry):
    path = package / "locale/zh_TW/LC_MESSAGES/letters.po"
    path.parent.mkdir(parents=True)
    path.write_text(entry, encoding="utf-8")
    catalogues.update("zh-TW", package)
    return path.parent


def test_a_sentence_goes_to_its_area_and_keeps_its_translation_when_it_moves(package):
    folder = translate(package, 'msgid "Pass"\nmsgstr "跳過"\n\nmsgid "Gone"\nmsgstr "走了"\n')
    assert 'msgstr "跳過"' in (folder / "common.po").read_text(encoding="utf-8")
    assert "Gone" not in (folder / "letters.po").read_text(encoding="utf-8")
    assert catalogues.faults("zh-TW", package) == [
        "castles.po: missing: A room",
        "letters.po: missing: Hello, {name}",
    ]


@pytest.mark.parametrize(
    ("flag", "translation", "why"),
    [
        ("#, fuzzy", "你好，{name}", "fuzzy"),
        ("", "你好，{who}", "blanks differ"),
        ("", "你好", "blanks differ"),
        ("", "你好，{name", "unmatched brace"),
    ],
)
def test_a_bad_translation_is_reported_and_not_compiled(package, flag, translation, why):
    folder = translate(package, f'{flag}\nmsgid "Hello, {{name}}"\nmsgstr "{translation}"\n')
    assert f"letters.po: {why}: Hello, {{name}}" in catalogues.faults("zh-TW", package)
    assert "你好".encode() not in (folder / "tycoonkit.mo").read_bytes()


def test_a_template_that_is_not_a_literal_is_reported(package):
    (package / "c.py").write_text('\ntext(f"Hello, {name}")')
    assert "c.py:2: the template is not a literal" in catalogues.faults("zh-TW", package)


def test_lists_counts_and_spaces_follow_chinese_usage():
    with speaking("zh-TW"):
        assert str(listed("ABC")) == "A、B 和 C"
        assert str(listed(["小明", "小華", "Bo"])) == "小明、小華和 Bo"
        assert str(text("{name}’s hand", name="王 小明")) == "王 小明的手牌"
        assert str(counted("{n} game", "{n} games", 1)) == "1 局"
        assert str(letters.score("QUIZ").lines[0]) == "QUIZ：4 個字母"


def test_a_printed_page_names_its_language():
    with speaking("zh-TW"):
        assert '<html lang="zh-TW">' in Paper(text("Word report"), []).page()


def test_the_commands_table_lines_up_in_chinese(capsys):
    with speaking("zh-TW"):
        main(["words", "QUIZ", "--limit", "1"])
    assert capsys.readouterr().out.splitlines() == [
        "單字  金錢  股票  拼法",
        "QUIZ    $4     0  全部來自手牌; Q 字母卡加倍",
    ]


@pytest.mark.parametrize(
    ("folder", "wish", "spoken"),
    [("zh-TW", "en", "zh-TW"), ("any", "zh_TW", "zh-TW"), ("any", "fr", "en")],
)
def test_the_folder_and_then_the_environment_choose_the_language(tmp_path, folder, wish, spoken):
    (tmp_path / folder).mkdir()
    script = "from tycoonkit.core.text import current_language; print(current_language())"
    env = os.environ | {"TYCOONKIT_LANGUAGE": wish}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path / folder, env=env)
    assert said.decode().strip() == spoken
