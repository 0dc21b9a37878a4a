BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE blocks (
	player TEXT NOT NULL, 
	other TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player, other), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(other) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "blocks" VALUES('b348dff9296ddab604dd01e999ae148e','3a3f5d3c9f644a27d1f94284a8b88a53','Bob');
CREATE TABLE codes (
	hash TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player TEXT, 
	ends_at DOUBLE, 
	used_by TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('2800ca4130bf43429d1a5feabfa090b56693fbf5fda6df1384b363379911d19d','recovery','b348dff9296ddab604dd01e999ae148e',NULL,NULL);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, agent TEXT DEFAULT '' NOT NULL, seen_at DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('0f007385b6f9d4b7eeb2748605afe1a9','b348dff9296ddab604dd01e999ae148e',1.79822268312089037899e+09,'',NULL);
INSERT INTO "devices" VALUES('412dc46cc9e3cb26f29f7c1415c55634','3a3f5d3c9f644a27d1f94284a8b88a53',1.79822268316169643406e+09,'',NULL);
CREATE TABLE devices_to_clear (
	id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE drafts (
	room TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	draft TEXT NOT NULL, 
	PRIMARY KEY (room, seat), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE edited_rooms (
	node TEXT NOT NULL, 
	room TEXT NOT NULL, 
	PRIMARY KEY (node, room), 
	FOREIGN KEY(node) REFERENCES nodes (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('2eb612122143d86eb5b6','GZ33FG','{"number":1,"salt":"9ccf4dd911d4f4ed36c2399322f6188e","lead_draw":[],"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":1209600,"large_set":false,"bulb":false},"deal":{"racks":["k10 b12 r10 o1 k9 o9 b2 k3 r7 r2 b10 r12 k10 b12","b2 o1 r6 k2 o2 k2 o8 k8 o6 r13 r9 b13 o11 b8"],"pool":"k7 b6 k11 b11 o7 k12 k5 o10 b7 k4 k8 k13 k3 o5 k11 r2 b3 o6 r4 b7 b9 r1 o9 b3 k4 r7 o11 r3 o12 k9 b4 o13 r1 r4 r8 b11 o4 o3 b4 b5 r11 r8 o13 b13 o8 r12 o3 b9 r10 k6 o7 b1 j r9 r11 r6 o10 o5 k5 k12 r3 b1 k13 o2 j b6 k6 b10 b5 k1 o12 r13 k1 o4 r5 k7 b8 r5","leader":0}}','{"code":"GZ33FG","kind":"friends","rules":"standard","names":["Ann","Bob"],"levels":[null,null],"winner":0,"scores":[97,-97],"stand_ins":[],"standings":null}');
INSERT INTO "games" VALUES('a5cfcef72ab6d6f4635b','GZ33FG','{"number":2,"salt":"4cd45436d9aa81b6419d348fd330d2b6","lead_draw":[],"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":1209600,"large_set":false,"bulb":false},"deal":{"racks":["b12 k7 r10 r3 k4 o9 k4 r4 k7 j b8 o10 k3 k5","b4 k10 r1 k10 k5 o5 b11 r13 k1 k13 k9 b8 r4 o9"],"pool":"k11 j o7 r11 b6 r8 o4 r12 r9 b1 b7 k13 o11 r2 b4 o13 b13 r7 o2 o11 r8 o13 k6 k2 r5 o4 o6 b9 o5 r1 o8 b6 b5 k2 b10 r3 o7 r7 o1 k8 b5 b10 o6 k6 o3 k3 k9 r2 r11 b1 r6 k11 b3 o2 k8 b2 b3 b9 o1 o12 o8 r6 k1 k12 o12 b13 b11 r10 b2 b12 r12 r13 o3 r9 b7 o10 r5 k12","leader":1}}',NULL);
CREATE TABLE invitations (
	player TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	name TEXT NOT NULL, 
	room TEXT NOT NULL, 
	PRIMARY KEY (player, sender), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(sender) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE members (
	player TEXT NOT NULL, 
	room TEXT NOT NULL, is_hidden BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('b348dff9296ddab604dd01e999ae148e','GZ33FG',0);
INSERT INTO "members" VALUES('3a3f5d3c9f644a27d1f94284a8b88a53','GZ33FG',0);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE online (
	player TEXT NOT NULL, 
	node TEXT NOT NULL, 
	PRIMARY KEY (player, node)
);
CREATE TABLE outbox (
	room TEXT NOT NULL, 
	device TEXT NOT NULL, 
	occasion TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (room, device, occasion), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE passkeys (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	sign_count BIGINT NOT NULL, 
	agent TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, rating DOUBLE, deviation DOUBLE, rated_games INTEGER DEFAULT '0' NOT NULL, name TEXT DEFAULT '' NOT NULL, is_private BOOLEAN DEFAULT 0 NOT NULL, is_banned BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('b348dff9296ddab604dd01e999ae148e',1.79822268312089037899e+09,1.04681428500726656242e+03,3.30082448515883868371e+02,1,'Ann',0,0);
INSERT INTO "players" VALUES('3a3f5d3c9f644a27d1f94284a8b88a53',1.79822268316169643406e+09,8.13185714992733437583e+02,3.30082448515883868371e+02,1,'Bob',0,0);
CREATE TABLE presence (
	room TEXT NOT NULL, 
	player TEXT NOT NULL, 
	node TEXT NOT NULL, 
	PRIMARY KEY (room, player, node), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE progress (
	player TEXT NOT NULL, 
	entries TEXT NOT NULL, 
	PRIMARY KEY (player), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	public TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE push_subscriptions (
	device TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	browser_keys TEXT NOT NULL, 
	titles TEXT NOT NULL, 
	site TEXT NOT NULL, 
	saved_at DOUBLE NOT NULL, 
	PRIMARY KEY (device), 
	FOREIGN KEY(device) REFERENCES devices (id) ON DELETE CASCADE
);
CREATE TABLE queue (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	pace TEXT NOT NULL, 
	rating DOUBLE, 
	joined_at DOUBLE NOT NULL, 
	since DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	accepts_computers BOOLEAN DEFAULT 0 NOT NULL, 
	room TEXT, 
	PRIMARY KEY (player), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE ranked (
	player TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (player), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE reports (
	player TEXT NOT NULL, 
	other TEXT NOT NULL, 
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, other), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(other) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('b348dff9296ddab604dd01e999ae148e','3a3f5d3c9f644a27d1f94284a8b88a53','Bob',1.79822268320405292507e+09);
CREATE TABLE results (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, counts BOOLEAN DEFAULT 0 NOT NULL, won BOOLEAN DEFAULT 0 NOT NULL, score INTEGER DEFAULT '0' NOT NULL, seats INTEGER DEFAULT '0' NOT NULL, computers TEXT DEFAULT '' NOT NULL, rating INTEGER, rating_change INTEGER, with_people BOOLEAN DEFAULT 0 NOT NULL, is_hidden BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('2eb612122143d86eb5b6',0,'b348dff9296ddab604dd01e999ae148e',1.79822268318380165102e+09,1,1,97,2,'',1047,117,1,0);
INSERT INTO "results" VALUES('2eb612122143d86eb5b6',1,'3a3f5d3c9f644a27d1f94284a8b88a53',1.79822268318380165102e+09,1,0,-97,2,'',813,-117,1,0);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	state TEXT NOT NULL, 
	due_at DOUBLE, 
	played BOOLEAN NOT NULL, 
	updated_at DOUBLE NOT NULL, listed_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('GZ33FG',7,'friends','playing','{"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":1209600,"large_set":false,"bulb":false},"seats":[{"name":"Ann","player":"b348dff9296ddab604dd01e999ae148e","level":null,"key":"ac6e11a66768435205c10cc0f5d661ec","stand_in_turns":0},{"name":"Bob","player":"3a3f5d3c9f644a27d1f94284a8b88a53","level":null,"key":"cf5097d497bfb1bbf94498cdfc9c87a4","stand_in_turns":0}],"host":"b348dff9296ddab604dd01e999ae148e","totals":[97,-97],"wins":[1,0],"last_leader":0,"game":"a5cfcef72ab6d6f4635b","turns":1,"to_move":0,"resigned":[],"positions":[24105033921,27543541533],"games_dealt":2,"turn_started":1798222683.1970415,"version":6,"answered":"24216a3d03b7 3cfa0d4cb177 5127b3a3d113 2ff8cc90652a 9002597d1691 6c8933d0a221 b060369f9605","clock_stopped_at":null,"away_host":null,"seat_losses":[],"last_match":null,"match_me":false,"called_off_by":null,"access":"link","removed":[],"rematch":[],"walked_away":[],"slow_without_clock":false}',1.79943228319704151153e+09,1,1.79822268319750475885e+09,NULL);
CREATE TABLE turns (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('2eb612122143d86eb5b6',0,'{"draw":true}');
INSERT INTO "turns" VALUES('2eb612122143d86eb5b6',1,'{"draw":true}');
INSERT INTO "turns" VALUES('2eb612122143d86eb5b6',2,'{"seat":1,"resign":true}');
INSERT INTO "turns" VALUES('a5cfcef72ab6d6f4635b',0,'{"draw":true}');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	last_beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79822268297855138779e+09,0.0);
CREATE TABLE walkaways (
	player TEXT NOT NULL, 
	room TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, room, at)
);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_rooms_resting ON rooms (played, updated_at);
CREATE INDEX ix_members_room ON members (room);
CREATE INDEX ix_games_room ON games (room);
CREATE INDEX ix_presence_node ON presence (node);
CREATE INDEX ix_results_player ON results (player, finished_at);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_rooms_listed_at ON rooms (listed_at);
CREATE INDEX ix_results_with_people ON results (player, with_people, finished_at);
CREATE INDEX ix_online_node ON online (node);
CREATE INDEX ix_queue_ends_at ON queue (ends_at);
CREATE INDEX ix_queue_front ON queue (room, pace, since);
CREATE INDEX ix_queue_computers ON queue (accepts_computers, room);
CREATE INDEX ix_walkaways_at ON walkaways (at);
CREATE INDEX ix_blocks_other ON blocks (other);
CREATE INDEX ix_invitations_room ON invitations (room);
CREATE INDEX ix_ranked_rating ON ranked (rating);
CREATE INDEX ix_ranked_until ON ranked (until);
CREATE INDEX ix_reports_other ON reports (other);
CREATE INDEX ix_devices_to_clear_at ON devices_to_clear (at);
CREATE INDEX ix_passkeys_player ON passkeys (player);
CREATE INDEX ix_codes_player ON codes (player);
CREATE INDEX ix_codes_ends_at ON codes (ends_at);
CREATE INDEX ix_push_subscriptions_endpoint ON push_subscriptions (endpoint);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
COMMIT;
