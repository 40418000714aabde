-- A database as format 1 wrote it. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE damaged_entries (
	game     INTEGER NOT NULL,
	position INTEGER NOT NULL,
	body     BLOB NOT NULL
) STRICT;
CREATE TABLE entries (
	game     INTEGER NOT NULL REFERENCES games,
	position INTEGER NOT NULL,
	body     TEXT NOT NULL,    -- a line of the game log
	checksum INTEGER NOT NULL, -- SQLite does not notice a changed byte
	PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,0,'{"points":[0,-9,null]}',3022637152);
INSERT INTO "entries" VALUES(1,1,'{"points":[13,null,null],"open":true}',2296626572);
INSERT INTO "entries" VALUES(1,2,'{"end":true}',1402008702);
INSERT INTO "entries" VALUES(1,3,'{"points":[1,2,3]}',1190200420);
CREATE TABLE games (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	token    TEXT NOT NULL,    -- random: tells this game from one with its id in another database
	scorer   TEXT NOT NULL,
	subject  TEXT NOT NULL,    -- the catalog id of the game being played
	rules    TEXT NOT NULL,    -- JSON
	started  TEXT NOT NULL,    -- RFC 3339; shown but never sorted on, since clocks jump
	put_away INTEGER NOT NULL,
	sequence INTEGER NOT NULL, -- rises with every save
	checksum INTEGER NOT NULL, -- of scorer, subject and rules
	-- The rest is a summary, worked out from the entries so that lists need not replay them.
	revision INTEGER NOT NULL, -- of the scorers that worked it out
	entries  INTEGER NOT NULL,
	finished INTEGER NOT NULL,
	totals   TEXT NOT NULL,    -- JSON
	winners  TEXT NOT NULL     -- JSON
) STRICT;
INSERT INTO "games" VALUES(1,'M4JBNZOR4FWSBESG3REIXBRG6N','score-pad','hearts','{"low_wins":true,"target":100}','2026-03-01T14:30:00Z',0,1,3343800589,1,4,1,'[13,-9,0]','[1]');
CREATE TABLE people (
	id     INTEGER PRIMARY KEY,
	name   TEXT NOT NULL UNIQUE,
	played INTEGER NOT NULL -- the sequence of their latest game
) STRICT;
INSERT INTO "people" VALUES(1,'Ruth',1);
INSERT INTO "people" VALUES(2,'José',1);
INSERT INTO "people" VALUES(3,'Player 3',1);
CREATE TABLE seats (
	game   INTEGER NOT NULL REFERENCES games,
	seat   INTEGER NOT NULL,
	person INTEGER NOT NULL REFERENCES people,
	-- The rest is summary too, and null until the game is finished.
	scorer TEXT,
	total  INTEGER,
	won    INTEGER,
	PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,'score-pad',13,0);
INSERT INTO "seats" VALUES(1,1,2,'score-pad',-9,1);
INSERT INTO "seats" VALUES(1,2,3,'score-pad',0,0);
CREATE TABLE settings (
	name  TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX people_by_played ON people (played DESC, name);
CREATE UNIQUE INDEX games_by_sequence ON games (sequence);
CREATE INDEX games_in_progress ON games (sequence) WHERE NOT finished AND NOT put_away;
CREATE INDEX games_over ON games (id) WHERE finished OR put_away;
CREATE INDEX games_over_by_subject ON games (subject, id) WHERE finished OR put_away;
CREATE INDEX games_by_revision ON games (revision);
CREATE INDEX seats_by_person ON seats (person, game);
CREATE INDEX seats_by_score ON seats (scorer, total) WHERE total IS NOT NULL;
CREATE INDEX seats_won ON seats (person) WHERE won;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
PRAGMA user_version = 1;
