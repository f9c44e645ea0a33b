"""Spreadsheets and printable pages keep users' text as text."""

import csv
import io

import pytest

from tycoonkit.core.output.paper import Markup, Paper, sheet, table, tag
from tycoonkit.core.output.spreadsheet import csv_bytes


def read(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("lead", ["", " ", "\u3000", "\xa0", "\u200b", "\ufeff", "\t", "\r\n"])
@pytest.mark.parametrize("sign", "=+-@＝＋－＠﹦")
def test_no_cell_can_start_a_formula(lead, sign):
    assert read(csv_bytes([["a", f"{lead}{sign}1+1"]])) == [["a", f"'{lead}{sign}1+1"]]


@pytest.mark.parametrize("lead", "\t\r")
def test_nor_can_a_cell_start_with_a_tab_or_a_return(lead):
    assert read(csv_bytes([[lead + "a"]])) == [[f"'{lead}a"]]


def test_other_cells_are_left_alone_and_excel_is_told_the_encoding():
    data = csv_bytes([["蘋果", 'a "b", c;=d', -3, None]])
    assert data == '\ufeff"蘋果","a ""b"", c;=d",-3,""\r\n'.encode()


def test_text_is_escaped_in_content_attributes_and_titles():
    cell = tag("b.x", "<i>", None, [1, tag("u")], title='"><')
    assert cell == '<b title="&quot;&gt;&lt;" class="x">&lt;i&gt;1<u></u></b>'
    page = Paper("</title>", [sheet(Markup(), "<x>", table(["<x>"], [["<x>", "<x>"]], "t"))]).page()
    assert (page.count("&lt;x&gt;"), page.count("<x>"), page.count("</title>")) == (4, 0, 1)
