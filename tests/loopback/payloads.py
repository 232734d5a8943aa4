"""The JSON that Discord sends, with the fields that discord.py spends time reading."""

from itertools import count

APPLICATION = 8888_0000_0000_0000_08
MOMENT = "2026-01-01T00:00:00.000000+00:00"
EVERYTHING = str(2**51 - 1)
EPHEMERAL = 64
TEXT_CHANNEL, THREAD = 0, 11


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "global_name": f"Player {user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": MOMENT, "flags": 0, "permissions": "2048"}


def application():
    return {
        "id": str(APPLICATION),
        "name": "Eights",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def guild(guild_id, channels):
    return {
        "id": str(guild_id),
        "name": f"Server {guild_id}",
        "unavailable": False,
        "member_count": 100,
        "members": [member(APPLICATION)],
        "channels": [channel(each) for each in channels if not each.thread],
        "threads": [channel(each) for each in channels if each.thread and not each.archived],
    }


def channel(place):
    common = {"id": str(place.id), "guild_id": str(place.guild_id), "name": "cards"}
    if not place.thread:
        return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": []}
    return common | {
        "type": THREAD,
        "parent_id": str(place.guild_id),
        "owner_id": str(APPLICATION),
        "message_count": 1,
        "member_count": 1,
        "thread_metadata": {
            "archived": place.archived,
            "auto_archive_duration": 10080,
            "archive_timestamp": MOMENT,
        },
    }


def message(stored):
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel.id),
        "author": user(APPLICATION),
        "type": 0,
        "content": stored.content,
        "components": stored.components,
        "flags": stored.flags,
        "timestamp": MOMENT,
        "edited_timestamp": MOMENT if stored.edits else None,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(act, kind, data):
    payload = {
        "id": str(act.id),
        "application_id": str(APPLICATION),
        "type": kind,
        "data": data,
        "token": act.token,
        "version": 1,
        "guild_id": str(act.channel.guild_id),
        "channel_id": str(act.channel.id),
        "channel": channel(act.channel),
        "member": member(act.user_id),
        "app_permissions": EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
        "guild_locale": "en-US",
        "context": 0,
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(act.channel.guild_id)},
    }
    return payload | ({"message": message(act.tapped)} if act.tapped else {})


def walk(components):
    for part in components:
        yield part
        yield from walk(part.get("components", ()))
        yield from walk([part["accessory"]] if "accessory" in part else ())


def resolve(components):
    """Number the components and turn their uploads into addresses, as Discord does on receiving them."""
    for number, part in zip(count(1), walk(components)):
        part.setdefault("id", number)
        for holder in (part, *part.get("items", ())):
            if media := holder.get("media"):
                url = media["url"].replace("attachment://", "http://127.0.0.1/attachments/")
                media.update(url=url, proxy_url=url, width=440, height=136, content_type="image/png")
    return components
