"""British spellings of the commands, for those whose Discord is set to en-GB."""

import re

import discord
from discord import app_commands

_COLOR = re.compile(r"\b([Cc])olor(?! Quartets)")  # The game's title stays as printed.


class Spelling(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if not _COLOR.search(string.message):
            return None
        if locale is discord.Locale.british_english:
            return _COLOR.sub(r"\1olour", string.message)
        # Without its own entry, en-US would fall back to en-GB.
        return string.message if locale is discord.Locale.american_english else None
