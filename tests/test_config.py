import os
import re
from pathlib import Path

import pytest

from bot.config import BadSettingsError, Settings, load_settings
from bot.runtime.shards import Shards

EXAMPLE = Path(__file__).parent.parent / ".env.example"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("FOURFOLD_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "written", ["DISCORD_TOKEN=abc", 'discord_token = "abc" ', "export DISCORD_TOKEN='abc'"]
)
def test_an_env_file_is_read_as_editors_save_it(env_file, written, encoding):
    env_file.write_bytes(f"{written}\r\nFOURFOLD_DATABASE=spél.db\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.database) == ("abc", Path("spél.db"))
    assert "abc" not in repr(settings)


def test_the_example_lists_every_setting_and_gives_the_defaults(env_file):
    listed = set(re.findall(r"^#? ?([A-Z_]+)=", EXAMPLE.read_text(), re.MULTILINE))
    names = {f"FOURFOLD_{name}".upper() for name in Settings.model_fields if name != "token"}
    assert listed == names | {"DISCORD_TOKEN"}
    env_file.write_text(EXAMPLE.read_text())
    assert load_settings().model_dump() == Settings.model_construct().model_dump()


@pytest.mark.parametrize(
    ("written", "folder", "on"),
    [
        *((word, "fourfold.db.backups", False) for word in ("off", " OFF ", "no", "0", "False")),
        *((word, "fourfold.db.backups", True) for word in ("", "on", "true")),
        ("my copies", "my copies", True),
        ("~/copies", Path.home() / "copies", True),
    ],
)
def test_backups_are_moved_or_turned_off(env_file, written, folder, on):
    env_file.write_text(f"FOURFOLD_BACKUPS={written}")
    copies = load_settings().copies
    assert (copies.folder, copies.on) == (Path(folder).resolve(), on)


@pytest.mark.parametrize("ids", ["0,2", "2, 0", "[0, 2]", "0 2 2"])
def test_shard_ids_are_read_as_people_list_them(env_file, ids):
    env_file.write_text(f"FOURFOLD_SHARD_COUNT=4\nFOURFOLD_SHARD_IDS={ids}")
    assert load_settings().shards == Shards(4, (0, 2))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (b"FOURFOLD_SHARD_IDS=0", "needs FOURFOLD_SHARD_COUNT"),
        (b"FOURFOLD_SHARD_COUNT=2\nFOURFOLD_SHARD_IDS=2", "from 0 to"),
        (b"FOURFOLD_SHARD_COUNT=two", "FOURFOLD_SHARD_COUNT: "),
        (rb'FOURFOLD_DATABASE="C:\bots\fourfold.db"', "leave the quotes out"),
        (b"FOURFOLD_DATABASE=sp\xe9l.db", "not UTF-8"),
        (b"FOURFOLD_DATABASE=~nobody-here/f.db", "FOURFOLD_DATABASE: ~nobody-here is nobody's"),
        (b"FOURFOLD_BACKUPS=14", "FOURFOLD_BACKUPS: give a folder, or off"),
        (b"FOURFOLD_PRIVACY_URL=example.org/privacy", "FOURFOLD_PRIVACY_URL: .* https://"),
    ],
)
def test_a_bad_setting_is_named_without_quoting_the_token(env_file, written, cause):
    env_file.write_bytes(b"DISCORD_TOKEN=hush\n" + written)
    with pytest.raises(BadSettingsError, match=cause) as error:
        load_settings()
    assert "hush" not in str(error.value)
