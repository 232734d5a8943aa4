-- Reviews of a seat's moves, kept because each takes seconds to make.

CREATE TABLE reviews (
    match_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    decisions INTEGER NOT NULL,  -- how many moves were judged
    PRIMARY KEY (match_id, player_id)
) WITHOUT ROWID;
CREATE INDEX reviews_player ON reviews (player_id);

CREATE TABLE mistakes (
    match_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    move INTEGER NOT NULL,  -- how many were made before it
    played TEXT NOT NULL,
    better TEXT NOT NULL,
    points INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    motive TEXT NOT NULL,
    number INTEGER NOT NULL,
    suit TEXT,
    PRIMARY KEY (player_id, match_id, hand, move),
    FOREIGN KEY (match_id, player_id) REFERENCES reviews ON DELETE CASCADE
) WITHOUT ROWID;
