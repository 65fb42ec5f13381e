CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    rounds  INTEGER NOT NULL,
    calls   TEXT NOT NULL,
    moves   TEXT NOT NULL, -- a move list
    details TEXT NOT NULL  -- JSON: seats, clock, offers and dates
) STRICT;

-- One row. Game clocks run on the server's uptime, which stands still while it is down.
CREATE TABLE uptime (
    now_ms           INTEGER NOT NULL,
    last_deadline_ms INTEGER NOT NULL -- no clock runs beyond this
) STRICT;

INSERT INTO uptime VALUES (0, 0);
