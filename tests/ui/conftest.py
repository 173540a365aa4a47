import pytest

from tests.driver import Driver


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    driver = Driver(tmp_path / "data")
    yield driver
    driver.app.shut_down()
