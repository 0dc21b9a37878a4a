BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE blocks (
	player TEXT NOT NULL, 
	other TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player, other), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(other) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE codes (
	hash TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player TEXT, 
	ends_at DOUBLE, 
	used_by TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, agent TEXT DEFAULT '' NOT NULL, seen_at DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('b02d22508d85a109b86958458b32f45f','32d3d511d1ba2db9d58ffb8ac825838f',1.79870412415101718897e+09,'',NULL);
INSERT INTO "devices" VALUES('0f007385b6f9d4b7eeb2748605afe1a9','292b092adb0bb7b29b4cfeb8ba26e332',1.79870412448667669298e+09,'',NULL);
INSERT INTO "devices" VALUES('412dc46cc9e3cb26f29f7c1415c55634','b21a92d96f180db344fc922f5d644f80',1.79870412450267744067e+09,'',NULL);
INSERT INTO "devices" VALUES('942014af03195c97fc8a6121a03e1660','682556570a624c1a14ca958621201a9e',1.79870412452341151238e+09,'',NULL);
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
CREATE TABLE event_entrants (
	event TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	has_left BOOLEAN NOT NULL, 
	player TEXT, 
	other TEXT, 
	PRIMARY KEY (event, number), 
	FOREIGN KEY(event) REFERENCES events (code) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE SET NULL, 
	FOREIGN KEY(other) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "event_entrants" VALUES('XJ4NC5',0,'Ann',0,NULL,NULL);
INSERT INTO "event_entrants" VALUES('XJ4NC5',1,'Ann (2)',0,NULL,NULL);
INSERT INTO "event_entrants" VALUES('XJ4NC5',2,'=1+1',0,NULL,NULL);
INSERT INTO "event_entrants" VALUES('XJ4NC5',3,'שרה',0,'292b092adb0bb7b29b4cfeb8ba26e332',NULL);
INSERT INTO "event_entrants" VALUES('XJ4NC5',4,'민준',0,NULL,NULL);
INSERT INTO "event_entrants" VALUES('XJ4NC5',5,'Zoë',0,'b21a92d96f180db344fc922f5d644f80',NULL);
INSERT INTO "event_entrants" VALUES('XJ4NC5',6,'Ben',0,'682556570a624c1a14ca958621201a9e',NULL);
CREATE TABLE event_organisers (
	event TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (event, player), 
	FOREIGN KEY(event) REFERENCES events (code) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "event_organisers" VALUES('XJ4NC5','32d3d511d1ba2db9d58ffb8ac825838f');
CREATE TABLE event_tables (
	event TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (event, round, number), 
	FOREIGN KEY(event) REFERENCES events (code) ON DELETE CASCADE
);
INSERT INTO "event_tables" VALUES('XJ4NC5',2,1,0,'{"seats":[5,2,3,6],"length":2,"on_screens":false,"room":null,"games":[],"moved_away":[]}');
INSERT INTO "event_tables" VALUES('XJ4NC5',2,2,2,'{"seats":[4,1,0],"length":2,"on_screens":true,"room":null,"games":[],"moved_away":[]}');
INSERT INTO "event_tables" VALUES('XJ4NC5',1,1,4,'{"seats":[4,0,2,1],"length":2,"on_screens":false,"room":null,"games":[{"result":{"seats":[4,0,2,1],"winner":0,"scores":[65,-10,-25,-30],"source":"organiser","entry":{"went_out":0,"racks":[{"sum":0,"tiles":[],"size":null,"opening":"opened","resigned":false},{"sum":10,"tiles":[],"size":null,"opening":"opened","resigned":false},{"sum":25,"tiles":[],"size":null,"opening":"opened","resigned":false},{"sum":30,"tiles":[],"size":null,"opening":"opened","resigned":false}],"leader":null}},"version":4,"is_confirmed":true,"earlier":[{"seats":[4,0,2,1],"winner":0,"scores":[60,-10,-20,-30],"source":"organiser","entry":{"went_out":0,"racks":[{"sum":0,"tiles":[],"size":null,"opening":"opened","resigned":false},{"sum":10,"tiles":[],"size":null,"opening":"opened","resigned":false},{"sum":20,"tiles":[],"size":null,"opening":"opened","resigned":false},{"sum":30,"tiles":[],"size":null,"opening":"opened","resigned":false}],"leader":null}}],"rivals":[],"room":null,"game_id":null,"had_stand_in":false}],"moved_away":[]}');
INSERT INTO "event_tables" VALUES('XJ4NC5',1,2,8,'{"seats":[3,5,6],"length":2,"on_screens":true,"room":"WCZXQM4XRFK4","games":[],"moved_away":[]}');
CREATE TABLE events (
	code TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "events" VALUES('XJ4NC5',8,'{"version":1,"settings":{"name":"Club night","rounds":2,"games":2,"seating":"mix","final":false,"rules":"standard","round_minutes":45,"on_screens":false,"is_open":false},"secret":"86f75efc7a1c78663a4c16859b748761","table_counts":[2,2],"round":1,"is_over":false,"ends_at":1798706824.36637,"link_hash":null,"added":[]}',1.7987041245441105366e+09);
CREATE TABLE games (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('410049e4b4df984cdeba','WCZXQM4XRFK4','{"number":1,"salt":"b53d7e9908440ec0a05869aec491d6a9","lead_draw":[],"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":null,"large_set":false},"deal":{"racks":["k13 k6 r10 k5 r4 k4 o9 r2 r1 r5 o5 o12 k11 r2","r7 k10 o10 k7 o13 r10 o1 b7 o8 b11 b12 b7 r13 o9","r12 k3 o4 r5 o10 r1 k7 k9 b12 o7 b2 b3 o11 b5"],"pool":"r9 r6 r3 k10 j k2 b6 r6 o2 r13 k4 b2 b3 o2 k8 b4 o7 r4 o11 k8 o8 o6 r9 o12 k5 k12 o6 b5 k11 b9 b4 j o3 b1 r12 k13 r3 b9 k12 b13 b10 b6 k1 k2 k3 b8 k6 o13 o3 r8 r11 r7 k9 r8 o4 b11 o1 r11 o5 b1 b8 b13 k1 b10","leader":0}}',NULL);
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
INSERT INTO "members" VALUES('292b092adb0bb7b29b4cfeb8ba26e332','WCZXQM4XRFK4',0);
INSERT INTO "members" VALUES('682556570a624c1a14ca958621201a9e','WCZXQM4XRFK4',0);
INSERT INTO "members" VALUES('b21a92d96f180db344fc922f5d644f80','WCZXQM4XRFK4',0);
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
INSERT INTO "players" VALUES('32d3d511d1ba2db9d58ffb8ac825838f',1.79870412415101718897e+09,NULL,NULL,0,'',0,0);
INSERT INTO "players" VALUES('292b092adb0bb7b29b4cfeb8ba26e332',1.79870412448667669298e+09,NULL,NULL,0,'',0,0);
INSERT INTO "players" VALUES('b21a92d96f180db344fc922f5d644f80',1.79870412450267744067e+09,NULL,NULL,0,'',0,0);
INSERT INTO "players" VALUES('682556570a624c1a14ca958621201a9e',1.79870412452341151238e+09,NULL,NULL,0,'',0,0);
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
CREATE TABLE results (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, counts BOOLEAN DEFAULT 0 NOT NULL, won BOOLEAN DEFAULT 0 NOT NULL, score INTEGER DEFAULT '0' NOT NULL, seats INTEGER DEFAULT '0' NOT NULL, computers TEXT DEFAULT '' NOT NULL, rating INTEGER, rating_change INTEGER, with_people BOOLEAN DEFAULT 0 NOT NULL, is_hidden BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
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
INSERT INTO "rooms" VALUES('WCZXQM4XRFK4',6,'event','playing','{"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":null,"large_set":false},"seats":[{"name":"\u05e9\u05e8\u05d4","player":"292b092adb0bb7b29b4cfeb8ba26e332","level":null,"key":null,"stand_in_turns":0,"fault":null},{"name":"Zo\u00eb","player":"b21a92d96f180db344fc922f5d644f80","level":null,"key":null,"stand_in_turns":0,"fault":null},{"name":"Ben","player":"682556570a624c1a14ca958621201a9e","level":null,"key":null,"stand_in_turns":0,"fault":null}],"host":null,"totals":[0,0,0],"wins":[0,0,0],"last_leader":null,"game":"410049e4b4df984cdeba","turns":3,"to_move":0,"resigned":[],"positions":[31339703792,23360021292,36162501423],"games_dealt":1,"turn_started":1798704124.7540975,"version":4,"answered":"eabe542ed2aa ef0155d8ee77 91e9592ee77b","clock_stopped_at":null,"away_host":null,"seat_losses":[],"last_match":null,"match_me":false,"called_off_by":null,"access":"link","removed":[],"rematch":[],"walked_away":[],"slow_without_clock":false,"event":{"code":"XJ4NC5","round":1,"table":2,"entrants":[3,5,6],"games":2,"is_closed":false}}',NULL,1,1.79870412475491809841e+09,NULL);
CREATE TABLE sheets (
	code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE turns (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('410049e4b4df984cdeba',0,'{"draw":true}');
INSERT INTO "turns" VALUES('410049e4b4df984cdeba',1,'{"draw":true}');
INSERT INTO "turns" VALUES('410049e4b4df984cdeba',2,'{"draw":true}');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	last_beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79870412492423558236e+09,0.0);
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
CREATE INDEX ix_events_updated_at ON events (updated_at);
CREATE INDEX ix_event_organisers_player ON event_organisers (player);
CREATE INDEX ix_event_entrants_player ON event_entrants (player);
CREATE INDEX ix_event_entrants_other ON event_entrants (other);
CREATE INDEX ix_sheets_player ON sheets (player);
CREATE INDEX ix_sheets_updated_at ON sheets (updated_at);
COMMIT;
