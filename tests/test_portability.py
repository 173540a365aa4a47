"""Installing, testing and pasting commands on systems other than this one."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_paste_into_cmd_powershell_and_zsh(page):
    """cmd and zsh take # for an argument, cmd keeps single quotes, and PowerShell 5 has no &&."""
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    unquoted = re.sub(r'"[^"$%!`\n]*"', "", "".join(blocks))
    assert re.findall(r"[^\w\s./=-]", unquoted) == []


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("darwin", "x86_64", False),
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
    ],
)
def test_numba_is_asked_for_only_where_it_has_a_wheel(system, machine, has_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    markers = [Requirement(line).marker for line in project["optional-dependencies"]["fast"]]
    platform = {"sys_platform": system, "platform_machine": machine}
    assert any(marker.evaluate(platform) for marker in markers) == has_wheel


FOLDERS = """
from pathlib import Path
from platformdirs import macos, unix, windows
print(Path.home())
for system in (unix.Unix("clew"), macos.MacOS("clew")):
    print(system.user_data_dir, system.user_documents_dir, sep="\\n")
windows._is_fully_qualified = bool  # our paths may have no drive letter
for name in ("CSIDL_LOCAL_APPDATA", "CSIDL_PERSONAL"):
    print(windows.get_win_folder(name))
"""


def folders_within(home, script, environment):
    command, environment = [sys.executable, "-c", script], environment | {"PYTHONUTF8": "1"}
    output = subprocess.check_output(command, env=environment, cwd=ROOT, encoding="utf-8")
    return [Path(line).is_relative_to(home) for line in output.splitlines()]


def test_a_test_and_its_children_see_only_its_own_folders(tmp_path):
    assert folders_within(tmp_path, FOLDERS, os.environ) == [True] * 7


@pytest.mark.parametrize("module", ["monkey", "kills"])
def test_the_long_runs_leave_the_users_folders(tmp_path, module):
    user = {name: value for name, value in os.environ.items() if name != "CLEW_TEST_HOME"}
    assert folders_within(tmp_path, f"import tests.{module}\n{FOLDERS}", user) == [False] * 7
