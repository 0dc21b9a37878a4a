-- Written by release 0.1.0. Never edit it: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE drafts (
	room TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	draft TEXT NOT NULL, 
	PRIMARY KEY (room, seat), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('HFHW59852CBT',0,'{"game":"a1ff596324080fd665c3","version":101,"table":[["k10","r10","o10"],["r1"]],"memo":"my order"}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('5b0abdc06e6968fcb2c4','HFHW59852CBT','{"number":1,"salt":"1bd5fedc36dd292a7593b8e5f4c3c538","lead_draw":[],"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":null,"large_set":false},"deal":{"racks":["b9 k9 r1 b12 r9 o12 k7 k13 r12 o10 o7 r7 b8 o5","r8 r11 r11 o11 b9 o9 k13 o2 k4 j r2 b1 o6 b3"],"pool":"k8 b3 b6 b6 k7 k6 o4 k10 o4 o1 k5 b5 k2 r6 o10 o3 r9 k4 b1 o1 b7 r4 k12 o7 k6 k9 r3 k1 k11 k8 r8 o2 o11 r3 r10 k2 r12 o13 k10 o5 r13 b11 r13 k11 r5 b4 b2 b12 k5 o8 r5 b10 k12 k3 b13 r1 b10 r7 b4 r2 b11 b7 b2 o8 b8 k3 o9 o6 o3 j k1 r10 r6 r4 o12 o13 b13 b5","leader":0}}','{"code":"HFHW59852CBT","kind":"solo","rules":"standard","names":["",""],"levels":[null,"casual"],"winner":1,"scores":[-21,21]}');
INSERT INTO "games" VALUES('a1ff596324080fd665c3','HFHW59852CBT','{"number":2,"salt":"c51328f5a0608edbd0d70ace6ce3f1ea","lead_draw":[],"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":null,"large_set":false},"deal":{"racks":["r1 b4 k4 b3 r7 o1 k13 r12 b11 r6 r2 b7 o3 b12","o10 k5 b1 b2 b5 b4 b12 o2 o4 r10 k3 o9 r9 o2"],"pool":"k10 k8 r13 b2 b9 r9 b9 o11 k12 b13 k11 r1 k3 k7 o7 r11 r5 b3 b10 b11 r11 b8 o5 o13 r4 r3 r12 k1 k9 o11 r4 b5 k6 b10 k4 r8 r2 o8 o3 r3 r10 o7 o9 k2 b13 o4 o1 k2 r7 b8 k7 r8 b1 k13 o5 o6 o10 k11 o6 r13 o12 k12 k6 k10 r6 k1 b6 o8 b7 o13 b6 r5 k8 k9 j o12 k5 j","leader":1}}',NULL);
CREATE TABLE members (
	visitor TEXT NOT NULL, 
	room TEXT NOT NULL, 
	PRIMARY KEY (visitor, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('0f007385b6f9d4b7eeb2748605afe1a9','HFHW59852CBT');
INSERT INTO "members" VALUES('0f007385b6f9d4b7eeb2748605afe1a9','VSH4D4');
INSERT INTO "members" VALUES('3347158084cb4c2c7cb0f03b1e5c372b','VSH4D4');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE presence (
	room TEXT NOT NULL, 
	visitor TEXT NOT NULL, 
	node TEXT NOT NULL, 
	PRIMARY KEY (room, visitor, node), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE results (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	visitor TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('5b0abdc06e6968fcb2c4',0,'0f007385b6f9d4b7eeb2748605afe1a9',1.79817713875926136969e+09);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	state TEXT NOT NULL, 
	due_at DOUBLE, 
	played BOOLEAN NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('HFHW59852CBT',100,'solo','playing','{"rules":{"name":"standard","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":null,"large_set":false},"seats":[{"name":"","visitor":"0f007385b6f9d4b7eeb2748605afe1a9","level":null,"key":"65177bbeaa8a21f8ab2f81ea7efa8bc7"},{"name":"","visitor":null,"level":"casual","key":null}],"host":"0f007385b6f9d4b7eeb2748605afe1a9","totals":[-21,21],"wins":[0,1],"last_leader":0,"game":"a1ff596324080fd665c3","turns":3,"to_move":0,"games_dealt":2,"turn_started":1798177138.8290887,"version":101,"answered":"4aac3b9289de 0aaf536f1019 f12675c03ce5 5cf156d2e47f a57d70653f88 68dc97636372 fe9944215934 f916992eded1 7efff2cb59ca cc76bc31b459 433869897476 edc3ecdc0d28 b74e100a2ce8 67c8e8f92e9d 2d1038d5347f 61bf58600e31 3d096f7d0576 1a1868d9f188 b0514f1d4c18 410ef4a267c8 df72c9620659 f00f4ec68a75 aaa1f915e809 23e8d8c1e803 fbc04015133a b0c2e64919d5 b271552eeccb 294192e96f0c d31c6d3487af 1e22015e07d9 d132e4851be5 cd2e351bf617"}',NULL,1,1.79817713883517289168e+09);
INSERT INTO "rooms" VALUES('VSH4D4',2,'friends','lobby','{"rules":{"name":"tournament","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":30,"clock_seconds":120,"large_set":false},"seats":[{"name":"\u05e9\u05e8\u05d4","visitor":"0f007385b6f9d4b7eeb2748605afe1a9","level":null,"key":"c9b340c214bc7d689e430af1e5ee811a"},{"name":"\ubbfc\uc900","visitor":"3347158084cb4c2c7cb0f03b1e5c372b","level":null,"key":"1d90d1da14b0b2f931e8af7677aadbc2"},{"name":"","visitor":null,"level":"master","key":null}],"host":"0f007385b6f9d4b7eeb2748605afe1a9","totals":[],"wins":[],"last_leader":null,"game":null,"turns":0,"to_move":null,"games_dealt":0,"turn_started":0.0,"version":0,"answered":"f787c46eb7f3 db8c8448227d"}',NULL,0,1.79817713902794980998e+09);
CREATE TABLE turns (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',0,'{"lay":"r12 b12 o12, k9 r9 b9, k7 r7 o7"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',1,'{"lay":"r12 b12 o12, k9 r9 b9, k7 r7 o7, j r11 o11"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',2,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',3,'{"lay":"r12 b12 o12, k9 r9 b9 o9, k7 r7 o7, j r11 o11"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',4,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',5,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',6,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',7,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',8,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',9,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',10,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',11,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',12,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',13,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',14,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k8 k9 k10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',15,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k7 k8 k9 k10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',16,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k6 k7 k8 k9 k10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',17,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',18,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',19,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',20,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',21,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',22,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',23,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',24,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',25,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',26,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',27,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',28,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',29,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',30,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',31,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 b7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',32,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',33,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8 b9"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',34,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',35,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',36,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8 b9"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',37,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',38,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',39,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8 b9, k6 b6 o6"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',40,'{"lay":"k12 r12 b12 o12, k9 r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8 b9, k6 r6 b6 o6"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',41,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',42,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',43,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',44,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',45,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',46,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, k1 r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',47,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 k11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3, k1 b1 o1"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',48,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',49,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',50,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',51,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',52,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',53,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',54,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',55,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',56,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',57,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',58,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',59,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7 k8, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7 b8, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r10 r11 r12"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',60,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',61,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r10 r11 r12, k8 r8 b8"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',62,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6 o6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k10 k11 k12 k13, r10 r11 r12, k8 r8 b8"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',63,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',64,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',65,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k10 k11 k12 k13, r10 r11 r12, k8 r8 b8, o4 o5 o6 o7"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',66,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k10 k11 k12 k13, r10 r11 r12, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',67,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',68,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',69,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k10 k11 k12 k13, r10 r11 r12, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',70,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k10 k11 k12 k13, r10 r11 r12 r13, k8 r8 b8, o5 o6 o7, k13 r13 o13, k4 r4 o4"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',71,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k10 k11 k12 k13, r10 r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',72,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',73,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',74,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',75,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10 k11, k2 r2 o2, r1 b1 o1, b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',76,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',77,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',78,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10 k11, k2 r2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',79,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10 k11, k2 r2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',80,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10, k2 r2 o2"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',81,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',82,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',83,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',84,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k8 k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 b8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10, k2 r2 o2, k5 r5 o5"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',85,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 o8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10, k2 r2 o2, k5 r5 o5, k8 r8 b8"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',86,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',87,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',88,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',89,'{"lay":"r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 o8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 b10 o10, k2 r2 o2, k5 r5 o5, k8 r8 b8"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',90,'{"lay":"k12 r12 b12 o12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 o8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 b10 o10, k2 r2 o2, k5 r5 o5, k8 r8 b8"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',91,'{"lay":"k12 r12 b12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 o8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 b10, k2 r2 o2, k5 r5 o5, k8 r8 b8, o10 o11 o12"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',92,'{"lay":"k12 r12 b12, r9 b9 o9, k7 r7 o7, j r11 o11 b11, k4 k5 k6 k7, k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 o8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 b10 o10, k2 r2 o2, k5 r5 o5, k8 r8 b8, o10 o11 o12"}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',93,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',94,'{"draw":true}');
INSERT INTO "turns" VALUES('5b0abdc06e6968fcb2c4',95,'{"lay":"k12 r12 b12, r9 b9 o9, k7 r7 o7, j r11 o11, k3 k4 k5 k6 k7, k9 k10 k11, k2 b2 o2, r1 b1 o1, b3 b4 b5 b6 b7, k6 r6 b6, k9 r9 b9, r3 b3 o3, k1 b1 o1, k11 k12 k13, r11 r12 r13, k8 r8 o8, o4 o5 o6 o7, k13 r13 o13, k4 r4 o4, k10 r10 o10, k2 r2 o2, k5 r5 o5, k8 r8 b8, o10 o11 o12, b10 b11 b12"}');
INSERT INTO "turns" VALUES('a1ff596324080fd665c3',0,'{"draw":true}');
INSERT INTO "turns" VALUES('a1ff596324080fd665c3',1,'{"draw":true}');
INSERT INTO "turns" VALUES('a1ff596324080fd665c3',2,'{"lay":"k10 r10 o10"}');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	last_beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79817713858069419853e+09,0.0);
CREATE INDEX ix_rooms_due_at ON rooms (due_at);
CREATE INDEX ix_rooms_resting ON rooms (played, updated_at);
CREATE INDEX ix_members_room ON members (room);
CREATE INDEX ix_games_room ON games (room);
CREATE INDEX ix_results_visitor ON results (visitor, finished_at);
CREATE INDEX ix_presence_node ON presence (node);
COMMIT;
