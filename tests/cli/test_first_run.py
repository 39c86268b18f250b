"""Reading a pasted token, saving it, and `--version`."""

import os
import stat

import pytest
from typer.testing import CliRunner

from bot import __version__
from bot.__main__ import app
from bot.cli.first_run import save, token_in
from bot.config import load_settings

TOKEN = "MadeUp0123.Gab-c_.not-a-real_one"


@pytest.fixture(autouse=True)
def env(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "pasted",
    [
        *("{0}", "  {0}\t", '"{0}"', "“{0}”", "`{0}`", "<{0}>", "Bot {0}", "Token: {0}."),
        *("DISCORD_TOKEN={0}", "export DISCORD_TOKEN='{0}'", "\x1b[200~{0}\x1b[201~"),
        *("\ufeff{0}\u200b", "\x16{0}", "{0}{0}", "{0}{0}{0}", "{0} {0}"),
    ],
)
def test_a_token_is_found_as_people_paste_it(pasted):
    assert token_in(pasted.format(TOKEN)) == TOKEN


@pytest.mark.parametrize("pasted", ["", "\x16", "...", "1234567890123456789", "ab" * 32, "a.b"])
def test_the_portals_other_codes_are_no_token(pasted):
    assert token_in(pasted) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# é\r\nA=1", "# é\r\nA=1\r\nDISCORD_TOKEN={}\r\n"),
        ("A=1\r\nDISCORD_TOKEN=\r\nB=2\r\n", "A=1\r\nDISCORD_TOKEN={}\r\nB=2\r\n"),
        ('export discord_token = ""\nB=2', "export discord_token ={}\nB=2"),
        ("# DISCORD_TOKEN=old\n", "# DISCORD_TOKEN=old\nDISCORD_TOKEN={}\n"),
        ("DISCORD_TOKEN\n", "DISCORD_TOKEN\nDISCORD_TOKEN={}\n"),
    ],
)
def test_saving_changes_nothing_else_and_makes_the_file_private(env, encoding, before, after):
    env.write_bytes(before.encode(encoding))
    save(TOKEN)
    assert env.read_bytes() == after.format(TOKEN).encode(encoding)
    assert load_settings().token.get_secret_value() == TOKEN
    assert stat.S_IMODE(env.stat().st_mode) == 0o600


def test_a_linked_file_stays_linked(env):
    env.symlink_to(real := env.with_name("real"))
    save(TOKEN)
    assert (env.is_symlink(), real.read_text()) == (True, f"DISCORD_TOKEN={TOKEN}\n")


def test_a_save_that_fails_leaves_the_file_as_it_was_and_no_token_beside_it(env, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    env.write_text("A=1\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save(TOKEN)
    assert [path.read_text() for path in env.parent.iterdir()] == ["A=1\n"]


def test_the_version_is_printed_whatever_the_settings(env):
    env.write_text("FOURFOLD_SHARD_COUNT=two")
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"fourfold {__version__}\n")
