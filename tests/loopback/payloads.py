"""The JSON that Discord sends, with the fields that discord.py spends time reading."""

from itertools import count

APPLICATION = 8888_0000_0000_0000_08
MOMENT = "2026-01-01T00:00:00.000000+00:00"
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
VIEW_CHANNEL = 1 << 10
SEND_MESSAGES, MANAGE_SERVER = 1 << 11, 1 << 5
IN_SERVER, IN_DM = 0, 1


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "global_name": f"Player {user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION,
    }


def member(user_id, manager=False):
    held = SEND_MESSAGES | MANAGE_SERVER * manager
    return {"user": user(user_id), "roles": [], "joined_at": MOMENT, "flags": 0, "permissions": str(held)}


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
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(VIEW_CHANNEL)}],
        "channels": [channel(each) for each in channels if not each.thread],
        "threads": [channel(each) for each in channels if each.thread and each.visible and not each.archived],
    }


def channel(place):
    common = {"id": str(place.id), "type": place.kind.value}
    if place.recipient:
        return common | {"recipients": [user(place.recipient)]}
    common |= {"guild_id": str(place.guild_id), "name": "cards"}
    if not place.thread:
        return common | {"position": 0, "permission_overwrites": [], "bitrate": 64000, "user_limit": 0}
    return common | {
        "parent_id": str(place.parent.id),
        "owner_id": str(APPLICATION if place.joined else 1),
        "message_count": 1,
        "member_count": 1,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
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
        "mentions": [user(user_id) for user_id in stored.mentions],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(act, kind, data, manager):
    guild_id = act.channel.guild_id
    payload = {
        "id": str(act.id),
        "application_id": str(APPLICATION),
        "type": kind,
        "data": data,
        "token": act.token,
        "version": 1,
        "channel_id": str(act.channel.id),
        "channel": channel(act.channel),
        "app_permissions": str(act.channel.permissions.value),
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
        "context": IN_SERVER if guild_id else IN_DM,
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(guild_id or 0)},
    }
    if guild_id:
        payload |= {
            "guild_id": str(guild_id),
            "guild_locale": "en-US",
            "member": member(act.user_id, manager),
        }
    else:
        payload["user"] = user(act.user_id)
    return payload | ({"message": message(act.tapped)} if act.tapped else {})


def walk(components):
    for part in components:
        yield part
        yield from walk(part.get("components", ()))
        yield from walk([part["accessory"]] if "accessory" in part else ())


def resolve(components, files):
    """Number the components and turn their uploads into addresses, as Discord does on receiving them."""
    for number, part in zip(count(1), walk(components)):
        part.setdefault("id", number)
        for holder in (part, *part.get("items", ())):
            if media := holder.get("media") or holder.get("file"):
                url = media["url"].replace("attachment://", "http://127.0.0.1/attachments/")
                media["attachment_id"] = files.get(url.rpartition("/")[2])
                media.update(url=url, proxy_url=url, width=440, height=136, content_type="image/png")
    return components
