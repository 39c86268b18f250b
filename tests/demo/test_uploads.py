from bot.demo.like_discord import World
from bot.demo.uploads import SPARE_FILES, Uploads


def test_files_that_no_message_shows_are_let_go():
    world = World()
    uploads, channel = Uploads(world), world.get_dm_channel(world.make_user("Ann").id)
    shown = world.store_attachments(channel.id, [("shown.txt", b"shown")])
    world.create_message(channel.id, world.bot_user.id, attachments=shown)
    world.store_attachments(channel.id, [("old.txt", b"old")] * 10 * SPARE_FILES)
    assert uploads.files[shown[0]["id"]].data == b"shown"
    assert len(uploads.files) < 3 * SPARE_FILES
