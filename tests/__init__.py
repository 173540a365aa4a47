"""Importing any test moves the user's folders to a temporary one, for child processes too."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory


def home_variables(home):
    """Windows asks its shell for these folders, whatever HOME says, unless they are overridden."""
    data, documents = home / "app-data", home / "Documents"
    folders = {
        "CLEW_TEST_HOME": home,
        "HOME": home,
        "USERPROFILE": home,
        "XDG_CONFIG_HOME": home / "config",
        "XDG_DATA_HOME": data,
        "XDG_DOCUMENTS_DIR": documents,
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": data,
        "WIN_PD_OVERRIDE_PERSONAL": documents,
    }
    return {name: str(folder) for name, folder in folders.items()}


if "CLEW_TEST_HOME" not in os.environ:  # a child that is killed could not remove one of its own
    _home = TemporaryDirectory()
    os.environ.update(home_variables(Path(_home.name)))
