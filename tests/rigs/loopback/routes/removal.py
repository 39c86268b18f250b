"""The route that deletes a thread."""

from tests.rigs.loopback.permissions import MANAGE_THREADS
from tests.rigs.loopback.routes.table import channel_of, route


@route("DELETE", "/channels/{channel}")
def delete_thread(discord, request):
    """Even its creator needs Manage Threads."""
    thread = channel_of(request, MANAGE_THREADS)
    thread.delete()
    return thread.payload()
