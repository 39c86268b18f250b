"""The application's settings in Discord's developer portal."""

from collections.abc import Iterator
from urllib.parse import parse_qs, urlsplit

import discord

from bot.check.findings import Finding, failure
from bot.check.permissions import lacking, permission_names
from bot.messages.places import INVITE_PERMISSIONS


def check_portal(application: discord.AppInfo) -> list[Finding]:
    if application.interactions_endpoint_url:
        endpoint = failure(
            "Interactions",
            "An endpoint URL is set, so no command or tap reaches the bot. On the portal's "
            "General Information page, empty Interactions Endpoint URL.",
        )
    else:
        endpoint = Finding("Interactions", "No endpoint URL takes them away from the bot.")
    if application.privacy_policy_url:
        privacy = Finding("Privacy link", application.privacy_policy_url)
    else:
        privacy = failure(
            "Privacy link",
            "The bot has no privacy notice, and Discord's terms require one. Fill in your name in "
            "docs/privacy-notice.md, publish it, and put its address in Privacy Policy URL on the "
            "portal's General Information page.",
        )
    installing = [failure("Installation", text) for text in _installing_problems(application)]
    fine = Finding("Installation", "Nothing offers the commands without the bot.")
    return [endpoint, *(installing or [fine]), privacy]


def _installing_problems(application: discord.AppInfo) -> Iterator[str]:
    if application.user_integration_config:
        yield (
            "User Install is on, which adds the app without the bot. On the portal's "
            "Installation page, tick Guild Install alone."
        )
    if application.bot_require_code_grant:
        yield (
            "The invite link cannot add the bot. On the portal's Bot page, turn off Requires "
            "OAuth2 Code Grant."
        )
    if application.custom_install_url:
        scopes = parse_qs(urlsplit(application.custom_install_url).query).get("scope")
        if scopes and "bot" not in scopes[0].split():
            yield (
                "The custom install link adds the commands without the bot. On the portal's "
                "Installation page, replace it with the bot's invite link."
            )
        return
    in_guild = application.guild_integration_config
    defaults = (in_guild and in_guild.oauth2_install_params) or application.install_params
    if not defaults:
        return
    if "bot" not in defaults.scopes:
        yield (
            "The Add App button adds the commands without the bot. On the portal's Installation "
            "page, under Guild Install, add the scope bot with these permissions: "
            f"{permission_names(INVITE_PERMISSIONS)}."
        )
    elif missing := lacking(defaults.permissions):
        yield (
            "The Add App button asks for too little. On the portal's Installation page, under "
            f"Guild Install, add: {permission_names(missing)}."
        )
