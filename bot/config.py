"""Settings, from the environment or a `.env` file."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, NoDecode, SettingsConfigDict

from bot.runtime.shards import Shards
from bot.store.copies import Copies

ENV_FILE = Path(".env")
_ON = ("", "on", "yes", "true", "1", "enabled")
_OFF = ("off", "no", "false", "0", "disabled", "none")


class BadSettingsError(Exception):
    pass


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FOURFOLD_", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("fourfold.db")
    backups: Path | bool = True
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    computer_pause: float = Field(default=2.5, ge=0, le=60)
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    privacy_url: str | None = Field(default=None, max_length=512)
    contact: str | None = Field(default=None, max_length=200)

    @field_validator("database", mode="before")
    @classmethod
    def _expand_home(cls, written: str | Path) -> Path:
        if not (path := str(written).strip()).isprintable():
            raise ValueError("in double quotes a backslash is an escape, so leave the quotes out")
        try:
            return Path(path).expanduser()
        except RuntimeError:
            raise ValueError(
                f"{Path(path).parts[0]} is nobody's home folder. For your own, begin with ~/"
            ) from None

    @field_validator("backups", mode="before")
    @classmethod
    def _folder_or_switch(cls, written: str | Path | bool) -> Path | bool:
        word = str(written).strip().lower()
        if word in _OFF + _ON:
            return word in _ON
        if word.isdigit():
            raise ValueError("give a folder, or off. The copies are always kept for a week")
        return cls._expand_home(str(written))

    @field_validator("privacy_url")
    @classmethod
    def _web_address(cls, written: str | None) -> str | None:
        try:
            return str(HttpUrl(written)) if written else None
        except ValidationError:
            raise ValueError("give a whole address, beginning with https://") from None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, written: Any) -> Any:
        if isinstance(written, str):
            return written.strip(" []").replace(",", " ").split() or None
        return written

    @model_validator(mode="after")
    def _ids_fit_count(self) -> Self:
        if self.shard_ids and not set(self.shard_ids) <= set(range(self.shard_count or 0)):
            raise ValueError(
                "FOURFOLD_SHARD_IDS needs FOURFOLD_SHARD_COUNT, and each id must be from 0 to "
                "one less than that count"
            )
        return self

    @property
    def copies(self) -> Copies:
        chosen = self.backups if isinstance(self.backups, Path) else None
        return Copies(self.database, chosen, on=bool(self.backups))

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, self.shard_ids and tuple(sorted(set(self.shard_ids))))


def load_settings() -> Settings:
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=env_encoding())
    except UnicodeDecodeError:
        raise BadSettingsError(".env is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadSettingsError(f"Cannot read .env ({error.strerror}).") from None
    except ValidationError as error:
        # Pydantic's own message quotes the input, which could hold the token.
        first = error.errors()[0]
        name = f"FOURFOLD_{first['loc'][0]}: ".upper() if first["loc"] else ""
        raise BadSettingsError(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None


def unknown_settings() -> list[str]:
    """Names that begin like ours and are not, which would otherwise be ignored in silence."""
    in_file = DotEnvSettingsSource(Settings, ENV_FILE, env_encoding()).env_vars
    given = {name.upper() for name in (*os.environ, *in_file)}
    known = {f"FOURFOLD_{name}".upper() for name in Settings.model_fields if name != "token"}
    return sorted(name for name in given - known if name.startswith("FOURFOLD_"))


def env_encoding() -> str:
    return json.detect_encoding(ENV_FILE.read_bytes() if ENV_FILE.is_file() else b"")
