"""What a user is told when a use case says no. Each reason is the message `no-<reason>` in the locales."""

from collections.abc import Sequence
from enum import StrEnum

from bot.model.ids import ChannelId, TableId


class Reason(StrEnum):
    TABLE_GONE = "table-gone"
    CLOSED = "closed"
    STARTED = "started"
    NOT_STARTED = "not-started"
    NOT_SEATED = "not-seated"
    NOT_INVITED = "not-invited"
    JOIN_FIRST = "join-first"
    ALREADY_SEATED = "already-seated"
    FULL = "full"
    FULL_OF_FOUR = "full-of-four"
    FULL_OF_TEN = "full-of-ten"
    DOOR_CLOSED = "door-closed"
    REMOVED = "removed"
    UNSEATED = "unseated"
    CANNOT_AGREE = "cannot-agree"
    LAST_PLAYER = "last-player"
    BARRED = "barred"
    BARRED_GUEST = "barred-guest"
    BARRING_EVERYONE = "barring-everyone"
    NOT_A_MEMBER = "not-a-member"
    ROLES_UNKNOWN = "roles-unknown"
    HIDDEN_PLACE = "hidden-place"
    HIDDEN_FROM_GUEST = "hidden-from-guest"
    TERMS_CHANGED = "terms-changed"
    HOST_ONLY = "host-only"
    HOST_OR_MODERATOR = "host-or-moderator"
    TOO_FEW = "too-few"
    TOO_FEW_JOINED = "too-few-joined"
    TOO_MANY = "too-many"
    PACK_TOO_SMALL = "pack-too-small"
    NO_SUCH_WILD = "no-such-wild"
    NO_PARTNERS = "no-partners"
    NOT_OFFERED = "not-offered"
    SAT_HERE = "sat-here"
    MAY_HAVE_SAT_HERE = "may-have-sat-here"
    OUTCOME_CHANGED = "outcome-changed"
    OLD_SCREEN = "old-screen"
    NOT_YOUR_TURN = "not-your-turn"
    ANOTHER_HAND_FIRST = "another-hand-first"
    REACTION = "reaction"
    ILLEGAL = "illegal"
    NO_TABLES = "no-tables"
    NOT_IN_DAILY = "not-in-daily"
    DAILY_SEALED = "daily-sealed"
    DAILY_SPENT = "daily-spent"
    PRACTICE_ONLY = "practice-only"
    BAD_STAKE = "bad-stake"
    BAD_ZONE = "bad-zone"
    AMBIGUOUS_ZONE = "ambiguous-zone"
    BAD_MONTH = "bad-month"
    BAD_NAME = "bad-name"
    BOT_INVITED = "bot-invited"
    SERVER_ONLY = "server-only"
    WRONG_CHANNEL = "wrong-channel"
    CHANNELS_GONE = "channels-gone"
    PERMISSIONS = "permissions"
    PRIVATE_THREAD = "private-thread"
    LOCKED_THREAD = "locked-thread"
    MANAGER_ONLY = "manager-only"
    MODERATOR_ONLY = "moderator-only"
    OWN_MATCH = "own-match"
    ALREADY_VOID = "already-void"
    ERASED_MODERATOR = "erased-moderator"
    RECOUNTING = "recounting"
    DEBT_CHANGED = "debt-changed"
    CANNOT_UNDO = "cannot-undo"
    MAY_NOT_POST = "may-not-post"
    POST_ELSEWHERE = "post-elsewhere"
    ALREADY_POSTED = "already-posted"
    POSTED_LATELY = "posted-lately"
    POST_FAILED = "post-failed"
    NOTHING_TO_POST = "nothing-to-post"
    PODIUM_CHANNEL = "podium-channel"
    LEAGUE_GONE = "league-gone"
    LEAGUE_OVER = "league-over"
    LEAGUE_STARTED = "league-started"
    LEAGUE_FULL = "league-full"
    LEAGUE_TOO_FEW = "league-too-few"
    LEAGUE_HERE = "league-here"
    LEAGUE_LIMIT = "league-limit"
    LEAGUE_REMOVED = "league-removed"
    NOT_IN_LEAGUE = "not-in-league"
    ALREADY_IN_LEAGUE = "already-in-league"
    NOT_MISSING = "not-missing"
    ORGANISER_ONLY = "organiser-only"
    USER_LIMIT = "user-limit"
    SERVER_LIMIT = "server-limit"
    PRESET_LIMIT = "preset-limit"
    REVIEW_RUNNING = "review-running"
    REVIEWS_FULL = "reviews-full"
    REVIEW_STOPPED = "review-stopped"
    EVENING_OVER = "evening-over"
    EVENING_REMOVED = "evening-removed"
    EVENING_FULL = "evening-full"
    EVENING_TABLE = "evening-table"
    EVENING_HOST_ONLY = "evening-host-only"
    HOSTING_EVENING = "hosting-evening"
    COME_IN_FIRST = "come-in-first"
    TOO_FEW_IN = "too-few-in"
    TOO_FAST = "too-fast"
    TOO_BIG = "too-big"
    UNKNOWN_CONTROL = "unknown-control"
    NOT_SAVED = "not-saved"
    ANSWER_LOST = "answer-lost"
    DAMAGED = "damaged"
    BUG = "bug"


class Refusal(Exception):
    def __init__(self, reason: Reason, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class WrongChannel(Refusal):
    def __init__(self, allowed: Sequence[ChannelId], reason: Reason) -> None:
        channels = " ".join(f"<#{each}>" for each in allowed)
        super().__init__(reason if allowed else Reason.CHANNELS_GONE, channels=channels)
        self.allowed = allowed


class Damaged(Exception):
    """A table's rows cannot be read or replayed. It names no card, because it goes to the log."""

    def __init__(self, table_id: TableId) -> None:
        super().__init__(f"table {table_id} is damaged; `eights doctor` says how")
