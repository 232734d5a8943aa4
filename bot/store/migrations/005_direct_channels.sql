-- Discord limits how fast direct messages are opened, and a channel's id lasts, so each is opened once.

CREATE TABLE direct_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);
