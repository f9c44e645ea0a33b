"""Pages that are made ready for a class before it comes."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest

from tests.browser import launch
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.visitor import Visitor, until
from tycoonkit.core import environment
from tycoonkit.core.pupils import expect_pupils, take_requests
from tycoonkit.serving import expected, tabs
from tycoonkit.serving.expected import Expected
from tycoonkit.serving.folder import ServedFolder
from tycoonkit.serving.rendering import PageRenderer
from tycoonkit.serving.tab import Tab

PLAY, TWIN, WORK = "letters-play.ipynb", "zh-TW/letters-play.ipynb", "work.ipynb"


@pytest.fixture
def folder(tmp_path):
    for page in (PLAY, TWIN, WORK):
        write_notebook(tmp_path / page, markdown("First"))
    return ServedFolder(tmp_path)


def arrive(coming, page, language=None):
    coming.arrive(tab := Tab(page, 0), language)
    return tab


def test_a_request_is_taken_once_and_needs_no_server(tmp_path, monkeypatch):
    monkeypatch.delenv(environment.EXPECTED, raising=False)
    expect_pupils("/voila/render/a.ipynb")
    monkeypatch.setenv(environment.EXPECTED, str(tmp_path / "gone"))
    expect_pupils("/voila/render/a.ipynb")
    monkeypatch.setenv(environment.EXPECTED, str(tmp_path))
    expect_pupils("/voila/render/%E8%AA%B2.ipynb?table=", 24)
    assert list(take_requests(tmp_path)) == [("/voila/render/課.ipynb", 24)]
    assert list(take_requests(tmp_path)) == []


def test_two_widgets_on_one_page_are_both_heard(tmp_path, monkeypatch):
    monkeypatch.setenv(environment.EXPECTED, str(tmp_path))
    expect_pupils("/quiz.ipynb")
    expect_pupils("/game.ipynb", 24)
    assert sorted(take_requests(tmp_path)) == [("/game.ipynb", 24), ("/quiz.ipynb", 30)]


def test_the_flags_pupils_are_expected_until_they_come_and_after_they_leave(folder):
    coming = Expected(folder, 30)
    first, _, _ = (arrive(coming, page) for page in (PLAY, PLAY, WORK))
    assert coming.pages(room=50) == {PLAY: 28}
    first.end()
    assert coming.pages(room=50) == {PLAY: 29}
    assert coming.pages(room=7) == {PLAY: 7}


def test_a_class_takes_the_flags_place_for_a_quarter_of_an_hour(folder, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(expected, "time", SimpleNamespace(monotonic=lambda: clock.now))
    coming = Expected(folder, 30)
    coming.add_class(WORK, 24)
    clock.now = 899
    assert coming.pages(room=50) == {WORK: 24}
    clock.now = 901
    assert coming.pages(room=50) == {PLAY: 30}


def test_classes_share_the_room_and_asking_again_adds_nothing(folder):
    coming = Expected(folder, 0)
    coming.add_class(WORK, 30)
    arrive(coming, WORK)
    coming.add_class(WORK, 30)
    assert coming.pages(room=49) == {WORK: 29}
    coming.add_class(PLAY, 30)
    assert coming.pages(room=49) == {PLAY: 30, WORK: 19}
    for page, pupils in ((WORK, 10**9), ("lost.ipynb", 5), ("../work.ipynb", 5), (PLAY, -1)):
        coming.add_class(page, pupils)
    assert coming.pages(room=49) == {WORK: 49}


def test_the_language_is_the_teachers_browsers_until_three_pupils_say_otherwise(folder):
    coming = Expected(folder, 0)
    arrive(coming, WORK, "zh-TW")
    coming.add_class(PLAY, 30)
    arrive(coming, PLAY), arrive(coming, PLAY)
    assert coming.pages(room=50) == {TWIN: 28}
    arrive(coming, PLAY)
    assert coming.pages(room=50) == {PLAY: 27}


def test_prepared_tabs_wait_for_visitors_and_give_way_to_them(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(tabs, "MOST_PREPARING", 1)
    renderer = PageRenderer(folder.path, str(tmp_path), show_tracebacks=True)
    running = renderer.kernels.list_kernel_ids

    async def keep_preparing(everyone, pages, kernels):
        async with asyncio.timeout(launch.PATIENCE_SECONDS):
            while everyone.prepare(Counter(pages)) or len(running()) != kernels:
                await asyncio.sleep(0.02)

    async def story(everyone):
        teacher = await everyone.open(WORK)
        await keep_preparing(everyone, {PLAY: 3}, kernels=1)
        assert running() == [teacher.id]
        await keep_preparing(everyone, {PLAY: 3}, kernels=4)
        _, first, second, _ = running()
        assert everyone.find(first) is None
        assert (await everyone.open(PLAY)).id == first
        projector = await everyone.open(WORK)
        await until_running({teacher.id, first, second, projector.id})
        await keep_preparing(everyone, {}, kernels=3)
        assert second not in running()

    async def until_running(wanted):
        async with asyncio.timeout(launch.PATIENCE_SECONDS):
            while set(running()) != wanted:
                await asyncio.sleep(0.02)

    async def around():
        everyone = tabs.Tabs(folder, renderer, 4, [])
        try:
            await story(everyone)
        finally:
            await everyone.close()

    asyncio.run(around())
    assert not running()


def test_the_flag_and_then_a_page_have_kernels_started_before_pupils_come(tmp_path):
    says_pid = code("import os; print('process', os.getpid())")
    asks = "from tycoonkit.core.pupils import *; expect_pupils('/voila/render/work.ipynb?x=', 2)"
    write_notebook(tmp_path / PLAY, says_pid)
    write_notebook(tmp_path / WORK, says_pid)
    write_notebook(tmp_path / "teacher.ipynb", code(asks))
    with launch.serve(tmp_path, arguments=["--pupils", "3"]) as server:
        until(lambda: len(server.kernels) == 4)  # with the page's usual spare
        before = set(server.kernels)
        teacher = server.kernel(Visitor(server, "teacher.ipynb").id)
        until(lambda: len(before & set(server.kernels)) == 1 and len(server.kernels) == 4)
        ready = {f"process {each.pid}" for each in set(server.kernels) - before - {teacher}}
        pages = Visitor(server, WORK).html + Visitor(server, WORK).html
        assert len([said for said in ready if said in pages]) == 2
