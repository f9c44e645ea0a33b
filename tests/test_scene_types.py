import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

import pytest

from tools.scene_types import declaration, declarations, typescript
from tycoonkit.core.text import Text

ROOT = Path(__file__).parents[1]
TSC = ROOT / "node_modules/.bin/tsc"
MISTAKES = """/** @param {Page<ReceiptScene>} page */
export function component({ scene, send }) {
  scene.rows.map((row) => row.text);
  scene.rows.map((row) => row.txet);
  send({ do: "type", letter: "A" });
  send({ do: "type", leter: "A" });
  return scene.notice.text;
}"""


class Card(TypedDict):
    label: Text | str
    suit: Literal["red", "blue"]
    cells: Sequence[tuple[int, int]]
    under: NotRequired["Card | None"]


def test_a_scene_becomes_a_typescript_type():
    assert declaration(Card).splitlines() == [
        "type Card = {",
        "  label: string;",
        '  suit: "red" | "blue";',
        "  cells: Array<[number, number]>;",
        "  under?: Card | null;",
        "};",
    ]


def test_what_json_cannot_carry_is_refused():
    with pytest.raises(TypeError, match="not JSON data"):
        typescript(set[int])


@pytest.mark.skipif(not TSC.exists(), reason="make lint installs tsc")
def test_a_script_that_reads_or_sends_a_wrong_field_is_caught(tmp_path):
    (tmp_path / "scenes.d.ts").write_text(declarations(), encoding="utf-8")
    (tmp_path / "wrong.js").write_text(MISTAKES, encoding="utf-8")
    files = ["scenes.d.ts", "wrong.js", str(ROOT / "tycoonkit/widgets/framework/js/globals.d.ts")]
    settings = {"extends": str(ROOT / "tsconfig.json"), "include": files}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings), encoding="utf-8")
    checked = subprocess.run([TSC], cwd=tmp_path, capture_output=True, text=True, check=False)
    field, command, null = (line for line in checked.stdout.splitlines() if "error" in line)
    assert "'txet' does not exist on type 'ReceiptRow'" in field
    assert "'leter' does not exist" in command
    assert "'scene.notice' is possibly 'null'" in null
