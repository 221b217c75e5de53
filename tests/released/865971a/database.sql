BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE bests (
	player BIGINT NOT NULL, 
	week VARCHAR(10) NOT NULL, 
	board VARCHAR(8) NOT NULL, 
	score INTEGER NOT NULL, 
	received BIGINT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (player, week, board), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "bests" VALUES(1,'2026-12-21','verified',33,1,1,1);
INSERT INTO "bests" VALUES(1,'2026-12-21','all',33,1,1,1);
CREATE TABLE deals (
	game VARCHAR(64) NOT NULL, 
	player BIGINT NOT NULL, 
	server_seed VARCHAR(32) NOT NULL, 
	nonce VARCHAR(32), 
	moves TEXT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	thrown_at BIGINT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "deals" VALUES('f157d5f4fbd11aecad3f1d1fa67561a7',1,'d917a2f14e992f9b0d086e02cf1fcc0e','7f746d8596075754e40853b1d05fbdd7','roll 33445,score chance,roll 16122,score five_alike,roll 45256,score long_run,roll 22112,score short_run,roll 63233,score full_house,roll 36262,score four_alike,roll 13264,score three_alike,roll 15422,score sixes,roll 41662,score fives,roll 64345,score fours,roll 51324,score threes,roll 21135,score twos,roll 31242',1,1798194889003,1798194899274);
INSERT INTO "deals" VALUES('806e287f9f0bc4bb2dbe3a97031b4ddc',1,'8ac1c6ccda7fc88785554a1b714c72c3','3f3299474645501c479c169f28a35665','roll 23533,score chance,roll 65532,score five_alike,roll 16552,score long_run,roll 52653,score short_run,roll 56256,score full_house,roll 15512,score four_alike,roll 56552,score three_alike,roll 24614,score sixes,roll 63663,score fives,roll 24245,score fours,roll 66513,score threes,roll 53265,score twos,roll 63344',0,1798194892226,1798194909041);
INSERT INTO "deals" VALUES('952d2cd7dfeae487136ba4ff4b0c6445',1,'b21864f06c85cb0b9c45197932aab212','8734118ab6058fd4af3da4654f0a748e','roll 24342,score chance,roll 14162,score five_alike,roll 15252,score long_run,roll 61513,score short_run,roll 56324,score full_house,roll 43654,score four_alike,roll 31256,score three_alike,roll 51216,score sixes,roll 15436,score fives,roll 46516,score fours,roll 63223,score threes,roll 41645,score twos,roll 33234',0,1798194902076,1798194931573);
INSERT INTO "deals" VALUES('bbb2bf3aa2f5a8e6919eef1b56487f42',1,'52a353e1d1ef7563dc98856073ce0b2f','01ad6f61bfcd0e5d143771592e0d291f','roll 66631,score chance,roll 15251,score five_alike,roll 43151',0,1798194924598,1798194935553);
INSERT INTO "deals" VALUES('b114be9a9f7d7024a39da6cbb49b65f5',1,'4bb49cf016a70a4c850b17b51d0c3217',NULL,'',0,1798194934234,1798194934234);
CREATE TABLE games (
	received INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game VARCHAR(64) NOT NULL, 
	player BIGINT NOT NULL, 
	total INTEGER NOT NULL, 
	verified BOOLEAN NOT NULL, 
	week VARCHAR(10), 
	record TEXT NOT NULL, 
	UNIQUE (game), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "games" VALUES(1,'f157d5f4fbd11aecad3f1d1fa67561a7',1,33,1,'2026-12-21','{"format":1,"game":"five-dice","id":"f157d5f4fbd11aecad3f1d1fa67561a7","mode":"standard","started_at":1798194892239,"finished_at":1798194899419,"seed":"f5f28041909396dcded757c659b59380","commit":"e76a47b78dc69dc9a072b999e22099aaf406b65b875a921a796ec4eaf4f14164","nonce":"7f746d8596075754e40853b1d05fbdd7","server_seed":"d917a2f14e992f9b0d086e02cf1fcc0e","verified":true,"moves":["roll 33445","score chance","roll 16122","score five_alike","roll 45256","score long_run","roll 22112","score short_run","roll 63233","score full_house","roll 36262","score four_alike","roll 13264","score three_alike","roll 15422","score sixes","roll 41662","score fives","roll 64345","score fours","roll 51324","score threes","roll 21135","score twos","roll 31242","score ones"]}');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	token_hash VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	UNIQUE (token_hash), 
	UNIQUE (name_key)
);
INSERT INTO "players" VALUES(1,'5fa42d618312b840bf05ebd0a893974364d167b688d23e20402eef695c21e3d8','Zoë Ångström','zoë ångström',0);
CREATE TABLE spent_seeds (
	seed_hash VARCHAR(64) NOT NULL, 
	PRIMARY KEY (seed_hash)
);
INSERT INTO "spent_seeds" VALUES('64d6d7f638e6e5a81a32c74165b6ff580d4febaac9621296af95de5ffbfa842e');
INSERT INTO "spent_seeds" VALUES('40ac988fa0c3bf73d7af34b1e16c7c0c33e7e33cb9bf5777a8439e7d22153f37');
CREATE TABLE tallies (
	week VARCHAR(10) NOT NULL, 
	board VARCHAR(8) NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (week, board, score)
);
INSERT INTO "tallies" VALUES('2026-12-21','all',33,1);
INSERT INTO "tallies" VALUES('2026-12-21','verified',33,1);
CREATE INDEX deals_by_player ON deals (player, started_at);
CREATE INDEX deals_by_age ON deals (started_at);
CREATE INDEX games_by_player ON games (player, received);
CREATE INDEX bests_in_order ON bests (week, board, score DESC, received);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',1);
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
