import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_package_is_listed_for_the_wheel():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
    folders = (path.parent.relative_to(ROOT) for path in (ROOT / "game").rglob("__init__.py"))
    found = {".".join(folder.parts) for folder in folders}
    assert {*settings["packages"]} == found | {*settings["package-dir"]}
