"""The one place where an error becomes an answer."""

import logging
from collections.abc import Mapping

import discord
from discord import app_commands

from bot.store.database import StoreError
from bot.tables.refusals import RefusedError
from cogs.kit.places import missing_permissions
from cogs.kit.posts import SEND_FAILURES, describe
from cogs.kit.replies import Reply
from cogs.services import Services

log = logging.getLogger(__name__)

INVALID_BODY = 50035
NOT_SAVED = "I could not save that, so nothing has changed. Please try again in a moment."
OUTDATED = "That command has changed. Type it again, picking from the list that Discord offers."
NOT_SENT = "Discord did not take my answer. Please try again."
BROKEN = "Something went wrong on my side. Your game is safe; please try again."


async def explain(reply: Reply, error: BaseException, services: Services) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, RefusedError):
        sentence = error.sentence.format_map(_details(error, services))
    elif isinstance(error, StoreError):
        log.warning("The database refused: %s", error)
        sentence = NOT_SAVED
    elif isinstance(error, SEND_FAILURES):
        log.warning("Could not answer an interaction (%s)", describe(error))
        if isinstance(error, discord.HTTPException) and error.code == INVALID_BODY:
            services.emoji.forget()  # One may have been deleted in the developer portal.
        sentence = missing_permissions(reply.interaction) or NOT_SENT
    elif isinstance(error, app_commands.AppCommandError):
        log.warning("An outdated command was used (%s)", type(error).__name__)
        sentence = OUTDATED
    else:
        log.error("An interaction failed", exc_info=error)
        sentence = BROKEN
    await reply.conclude(sentence, insist=True)


def _details(error: RefusedError, services: Services) -> Mapping[str, object]:
    face = services.faces.get(str(error.details.get("game")))
    return error.details | ({"table": face.table_command} if face else {})
