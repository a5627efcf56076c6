BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE blocks (
	player_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id), 
	CONSTRAINT fk_blocks_blocked_id FOREIGN KEY(blocked_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_blocks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "blocks" VALUES('nhxanN3hx5COYh','hUKcEzAKh7VNoF','2026-12-26 10:49:33.904016');
CREATE TABLE guesses (
	"key" VARCHAR NOT NULL, 
	wrong INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY ("key")
);
INSERT INTO "guesses" VALUES('b2afab6fcdd6cfc11d4d2a676bda445387ac2fcce4cefd9c71323987ee8d54a3',1,'2026-12-26 10:59:33.944326');
CREATE TABLE heartbeats (
	role VARCHAR NOT NULL, 
	beat_at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (role)
);
INSERT INTO "heartbeats" VALUES('web','2026-12-26 10:49:36.516366');
CREATE TABLE hints (
	match_id VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	point VARCHAR, 
	forced_win VARCHAR, 
	CONSTRAINT pk_hints PRIMARY KEY (match_id), 
	CONSTRAINT fk_hints_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "hints" VALUES('hC6XZ1aW5Eb06X',0,'e5',NULL);
CREATE TABLE idempotency_keys (
	player_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	resource_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (player_id, "key"), 
	CONSTRAINT fk_idempotency_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('E5bqyyAD8EXCD0','once','c0929a89db88973112e5e82df09bcc93476b3102bd20e5cdb5bd498cab2f8530','d43XT4dGTBUE28','2026-12-26 10:49:34.065401');
CREATE TABLE link_codes (
	hash VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	token_id VARCHAR, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_link_codes_token_id FOREIGN KEY(token_id) REFERENCES tokens (id) ON DELETE CASCADE
);
INSERT INTO "link_codes" VALUES('06fb049ee4ecdbbae7f527aac7a8c412820fdf311559af9b62ea0f47caf47c7b','nhxanN3hx5COYh','QD5Ck4mY7PwPPL','2026-12-26 10:59:33.990347');
CREATE TABLE matches (
	id VARCHAR NOT NULL, 
	state TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	rule VARCHAR NOT NULL, 
	opponent VARCHAR NOT NULL, 
	visibility VARCHAR NOT NULL, 
	rated BOOLEAN NOT NULL, 
	tournament_id VARCHAR, 
	next_due_at DATETIME, 
	created_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_matches PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('bANyh4uLYedTak','{"id":"bANyh4uLYedTak","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":true,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"E5bqyyAD8EXCD0","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"l5lKKTk8W70wTp","color":"white","remaining":259200.0,"has_acted":true,"next_offer_turn":{"rematch":10}}],"opener":0,"cells":"................................................................................................................xxxxx................................................o..............o..............o..............o..............","created_at":"2026-12-26T08:49:27.424469Z","updated_at":"2026-12-26T08:49:27.587830Z","turn_started_at":"2026-12-26T08:49:27.544288Z","seed":152759660153704,"started_at":"2026-12-26T08:49:27.446825Z","ended_at":"2026-12-26T08:49:27.544288Z","turn":9,"version":11,"moves":["h8","a1","i8","a2","j8","a3","k8","a4","l8"],"offers":[{"id":"xVBcYrEcA55a4s","kind":"rematch","seat":1,"agreed":[1]}],"outcome":{"result":"win","reason":"five","winner":"black","line":["h8","i8","j8","k8","l8"],"caused_by":null}}',11,11,'finished','freestyle','invite','unlisted',1,NULL,'2027-01-25 08:49:27.587830','2026-12-26 08:49:27.424469','2026-12-26 08:49:27.544288');
INSERT INTO "matches" VALUES('kY989RKP7MbJJp','{"id":"kY989RKP7MbJJp","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"nhxanN3hx5COYh","color":"black","remaining":259200.0},{"player_id":"CcP1dTWTSabT10","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:27.598862Z","updated_at":"2026-12-26T08:49:27.622832Z","turn_started_at":"2026-12-26T08:49:27.607626Z","seed":67661979413211,"started_at":"2026-12-26T08:49:27.607626Z","ended_at":"2026-12-26T08:49:27.622832Z","version":3,"outcome":{"result":"win","reason":"resignation","winner":"black","line":[],"caused_by":1},"lost_a_player":true}',3,3,'finished','freestyle','invite','unlisted',0,NULL,NULL,'2026-12-26 08:49:27.598862','2026-12-26 08:49:27.622832');
INSERT INTO "matches" VALUES('116319c47d020a11d57e','{"id":"116319c47d020a11d57e","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":true},"seats":[{"player_id":"nhxanN3hx5COYh","color":"black","label":""},{"player_id":null,"color":"white","label":""}],"opener":0,"cells":"....................................................................................x.............o.............x................................................................................................................","created_at":"2026-12-26T08:49:27.685423Z","updated_at":"2026-12-26T08:49:27.685423Z","turn_started_at":"2026-12-26T08:49:27.685423Z","started_at":"2026-12-26T08:49:27.685423Z","ended_at":"2026-12-26T08:49:27.685423Z","turn":3,"moves":["h8","i9","j10"],"outcome":{"result":"void","reason":"abandoned","winner":null,"line":[],"caused_by":null}}',0,0,'finished','freestyle','invite','private',0,NULL,NULL,'2026-12-26 08:49:27.685423','2026-12-26 08:49:27.685423');
INSERT INTO "matches" VALUES('CxtAYKOCVq8ie6','{"id":"CxtAYKOCVq8ie6","terms":{"rule":"standard","opening":"swap2","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"l5lKKTk8W70wTp","color":"white","remaining":259200.0,"has_acted":true},{"player_id":"nhxanN3hx5COYh","color":"black","remaining":259200.0,"has_acted":true}],"opener":0,"cells":"..............................x.o.......x........................................","created_at":"2026-12-26T08:49:27.913839Z","updated_at":"2026-12-26T08:49:27.969249Z","turn_started_at":"2026-12-26T08:49:27.969249Z","seed":28449488390277,"started_at":"2026-12-26T08:49:27.925711Z","turn":4,"version":6,"moves":["e5","f6","d6"],"choices":["black"]}',6,7,'playing','standard','invite','public',0,NULL,'2026-12-27 21:49:27.974028','2026-12-26 08:49:27.913839',NULL);
INSERT INTO "matches" VALUES('jtYImnOXgyw9A9','{"id":"jtYImnOXgyw9A9","terms":{"rule":"renju","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":["h8","i9","j10","a1","a15"],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"E5bqyyAD8EXCD0","color":"black","has_acted":true,"next_offer_turn":{"draw":10}},{"player_id":"nhxanN3hx5COYh","color":"white","has_acted":true,"next_offer_turn":{"takeback":9}}],"opener":0,"cells":"x...................................................................................x.............o.............x.............x...................................................................................o..............","created_at":"2026-12-26T08:49:27.978828Z","updated_at":"2026-12-26T08:49:28.047728Z","turn_started_at":"2026-12-26T08:49:28.037386Z","seed":136148909207215,"started_at":"2026-12-26T08:49:27.990271Z","turn":9,"version":8,"moves":["h8","i9","j10","a1","a15","pass","g7"],"undoable":[[1,0.0,0.0],[0,0.0,0.0]],"offers":[{"id":"QJLbZNpd8SUGZT","kind":"draw","seat":0,"agreed":[0]}]}',8,9,'playing','renju','invite','unlisted',0,NULL,'2026-12-27 09:49:28.042165','2026-12-26 08:49:27.978828',NULL);
INSERT INTO "matches" VALUES('b0HMgVqBrJsLEd','{"id":"b0HMgVqBrJsLEd","terms":{"rule":"caro","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":2,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"G8MnVptq3OAQW1","color":"black","remaining":345600.0},{"player_id":"E5bqyyAD8EXCD0","color":"white","remaining":259200.0,"gave_time_on_turn":0},{"player_id":"l5lKKTk8W70wTp","color":"black","remaining":345600.0},{"player_id":"nhxanN3hx5COYh","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:28.080089Z","updated_at":"2026-12-26T08:49:28.135845Z","turn_started_at":"2026-12-26T08:49:28.120773Z","seed":104940370996046,"started_at":"2026-12-26T08:49:28.120773Z","version":6}',6,7,'playing','caro','invite','unlisted',0,NULL,'2027-01-27 09:49:28.125552','2026-12-26 08:49:28.080089',NULL);
INSERT INTO "matches" VALUES('hC6XZ1aW5Eb06X','{"id":"hC6XZ1aW5Eb06X","terms":{"rule":"freestyle","opening":"free","size":9,"clock":null,"opponent":"computer","level":"beginner","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"G8MnVptq3OAQW1","color":"black"},{"player_id":"computer","color":"white"}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:28.144709Z","updated_at":"2026-12-26T08:49:28.144709Z","turn_started_at":"2026-12-26T08:49:28.144709Z","seed":87286182873279,"started_at":"2026-12-26T08:49:28.144709Z","version":1}',1,2,'playing','freestyle','computer','unlisted',0,NULL,'2027-01-26 09:49:28.149488','2026-12-26 08:49:28.144709',NULL);
INSERT INTO "matches" VALUES('3aPsHH2flEsjZk','{"id":"3aPsHH2flEsjZk","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"G8MnVptq3OAQW1","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:28.173469Z","updated_at":"2026-12-26T08:49:28.173469Z","turn_started_at":"2026-12-26T08:49:28.173469Z","seed":131237921206108,"version":1}',1,2,'waiting','freestyle','anyone','unlisted',0,NULL,'2027-01-25 08:49:28.173469','2026-12-26 08:49:28.173469',NULL);
INSERT INTO "matches" VALUES('mVWNeTvgzG5kuF','{"id":"mVWNeTvgzG5kuF","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"player","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"G8MnVptq3OAQW1","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:28.192062Z","updated_at":"2026-12-26T08:49:28.192062Z","turn_started_at":"2026-12-26T08:49:28.192062Z","seed":260953613805764,"challenged":"l5lKKTk8W70wTp","version":1}',1,2,'waiting','freestyle','player','unlisted',0,NULL,'2027-01-25 08:49:28.192062','2026-12-26 08:49:28.192062',NULL);
INSERT INTO "matches" VALUES('O5OcG6eMai7BXp','{"id":"O5OcG6eMai7BXp","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"zsrmu4DeAWcZ1U","vacation_stops_clocks":false,"imported":false},"seats":[{"player_id":"G8MnVptq3OAQW1","color":"black","remaining":259200.0},{"player_id":"l5lKKTk8W70wTp","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:28.286753Z","updated_at":"2026-12-26T08:49:28.286753Z","turn_started_at":"2026-12-26T08:49:28.286753Z","seed":243755760058222,"started_at":"2026-12-26T08:49:28.286753Z","version":1}',1,2,'playing','freestyle','invite','unlisted',0,'zsrmu4DeAWcZ1U','2026-12-27 21:49:28.291532','2026-12-26 08:49:28.286753',NULL);
INSERT INTO "matches" VALUES('DQzBKl8oEsWkqx','{"id":"DQzBKl8oEsWkqx","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"E5bqyyAD8EXCD0","color":"black","remaining":259200.0,"has_acted":true,"plan":[["i9","j10"]]},{"player_id":"l5lKKTk8W70wTp","color":"white","remaining":259200.0}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T10:49:34.002402Z","updated_at":"2026-12-26T10:49:34.050181Z","turn_started_at":"2026-12-26T10:49:34.050181Z","seed":188377381494987,"started_at":"2026-12-26T10:49:34.030283Z","turn":1,"version":2,"moves":["h8"],"undoable":[[0,0.02,0.02]]}',2,2,'playing','freestyle','invite','unlisted',0,NULL,'2026-12-27 22:49:34.050181','2026-12-26 10:49:34.002402',NULL);
INSERT INTO "matches" VALUES('d43XT4dGTBUE28','{"id":"d43XT4dGTBUE28","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"E5bqyyAD8EXCD0","color":"black","remaining":259200},{"player_id":null,"color":"white","remaining":259200}],"opener":0,"cells":".................................................................................................................................................................................................................................","created_at":"2026-12-26T10:49:34.065401Z","updated_at":"2026-12-26T10:49:34.065401Z","turn_started_at":"2026-12-26T10:49:34.065401Z","seed":223319955867}',0,0,'waiting','freestyle','invite','private',0,NULL,'2027-01-25 10:49:34.065401','2026-12-26 10:49:34.065401',NULL);
INSERT INTO "matches" VALUES('bVlbhju1F5C9Oz','{"id":"bVlbhju1F5C9Oz","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"nhxanN3hx5COYh","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"l5lKKTk8W70wTp","color":"white","remaining":259200.0}],"opener":0,"cells":"......................................................................................................................................................................................x..........................................","created_at":"2026-12-26T10:49:36.329898Z","updated_at":"2026-12-26T10:49:36.354733Z","turn_started_at":"2026-12-26T10:49:36.354733Z","seed":263829875291380,"started_at":"2026-12-26T10:49:36.340352Z","turn":1,"version":2,"moves":["c3"],"undoable":[[0,0.014,0.014]]}',2,2,'playing','freestyle','invite','unlisted',0,NULL,'2026-12-27 22:49:36.354733','2026-12-26 10:49:36.329898',NULL);
INSERT INTO "matches" VALUES('9FymqSzDqwqD7e','{"id":"9FymqSzDqwqD7e","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"computer","level":"easy","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"E5bqyyAD8EXCD0","color":"black","has_acted":true},{"player_id":"computer","color":"white"}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T10:49:36.363020Z","updated_at":"2026-12-26T10:49:36.375764Z","turn_started_at":"2026-12-26T10:49:36.375764Z","seed":203433505032451,"started_at":"2026-12-26T10:49:36.363020Z","turn":1,"version":1,"moves":["h8"],"undoable":[[0,0,0]]}',1,1,'playing','freestyle','computer','unlisted',0,NULL,NULL,'2026-12-26 10:49:36.363020',NULL);
CREATE TABLE messages (
	id VARCHAR NOT NULL, 
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('jCdqWUnVvNlbPM','DQzBKl8oEsWkqx',1,0,'It''s a “trap”
''; --','2026-12-26 10:49:34.050181');
CREATE TABLE outages (
	started_at DATETIME NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (started_at)
);
INSERT INTO "outages" VALUES('2026-12-26 09:49:33.801107','2026-12-26 10:49:33.805886');
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	lane VARCHAR NOT NULL, 
	"key" VARCHAR, 
	player_id VARCHAR, 
	match_id VARCHAR, 
	payload JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME, 
	attempts INTEGER NOT NULL, 
	error VARCHAR, 
	CONSTRAINT pk_outbox PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES('fYgAPuuspsWiWG','notify','push',NULL,'nhxanN3hx5COYh','bVlbhju1F5C9Oz','{"kind":"your_turn","turn":0,"version":1,"by":1}','2026-12-26 10:49:36.340352','2026-12-26 10:49:38.340352',0,NULL);
INSERT INTO "outbox" VALUES('h9urS0OT1psV0P','notify','push',NULL,'l5lKKTk8W70wTp','bVlbhju1F5C9Oz','{"kind":"your_turn","turn":1,"version":2,"by":0}','2026-12-26 10:49:36.354733','2026-12-26 10:49:38.354733',0,NULL);
INSERT INTO "outbox" VALUES('pzyUwqruLqqNA8','notify','push',NULL,'E5bqyyAD8EXCD0','9FymqSzDqwqD7e','{"kind":"your_turn","turn":0,"version":0,"by":0}','2026-12-26 10:49:36.363020','2026-12-26 10:49:38.363020',0,NULL);
INSERT INTO "outbox" VALUES('pErhxkVGLUFcCZ','computer','computer',NULL,'E5bqyyAD8EXCD0','9FymqSzDqwqD7e','{}','2026-12-26 10:49:36.375764','2026-12-26 10:49:36.375764',0,NULL);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	owner_id VARCHAR, 
	username VARCHAR, 
	username_key VARCHAR, 
	password_hash VARCHAR, 
	recovery_key_hash VARCHAR, 
	timezone VARCHAR, 
	quiet_start TIME, 
	quiet_end TIME, 
	vacations JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	banned_at DATETIME, 
	deleted_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_owner_id FOREIGN KEY(owner_id) REFERENCES players (id), 
	CONSTRAINT uq_players_recovery_key_hash UNIQUE (recovery_key_hash), 
	CONSTRAINT uq_players_username_key UNIQUE (username_key)
);
INSERT INTO "players" VALUES('E5bqyyAD8EXCD0','Ada','human',NULL,'Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$wXDcnlsSlYOb2PDD+pofHA$QWe7cUpa9o+WI532blPg4lQLK2R00PP/oG7Z5FnjOVs',NULL,NULL,NULL,NULL,'[]','2026-12-26 08:49:27.206408',NULL,NULL);
INSERT INTO "players" VALUES('l5lKKTk8W70wTp','Bo','human',NULL,'Bo','bo','$argon2id$v=19$m=19456,t=2,p=1$jKAQ0NLplycIs2C1FLd+LA$qxw36RjMHA+gcp1lkrHF8F1oP5JKOWQY8vh9qAAQ/+8',NULL,NULL,NULL,NULL,'[]','2026-12-26 08:49:27.345444',NULL,NULL);
INSERT INTO "players" VALUES('nhxanN3hx5COYh','五目 Cy','human',NULL,NULL,NULL,NULL,'d5cd0a64ec5dc683ff753e59ac5da2ff7329eccee8204e986931d903dfaaf945','Asia/Tokyo','22:00:00.000000','07:00:00.000000','[]','2026-12-26 08:49:27.412183',NULL,NULL);
INSERT INTO "players" VALUES('G8MnVptq3OAQW1','Di','human',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[{"start":"2026-12-26T10:49:33.854516Z","end":"2027-01-25T10:49:33.854516Z"}]','2026-12-26 08:49:27.417571',NULL,NULL);
INSERT INTO "players" VALUES('CcP1dTWTSabT10','Former player','human',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','2026-12-26 08:49:27.594166',NULL,'2026-12-26 08:49:27.639047');
INSERT INTO "players" VALUES('hUKcEzAKh7VNoF','Randy','bot','E5bqyyAD8EXCD0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','2026-12-26 10:49:33.894600',NULL,NULL);
CREATE TABLE push_subscriptions (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	token_id VARCHAR NOT NULL, 
	endpoint VARCHAR NOT NULL, 
	p256dh VARCHAR NOT NULL, 
	auth VARCHAR NOT NULL, 
	vapid_key VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	mode VARCHAR NOT NULL, 
	is_broken BOOLEAN NOT NULL, 
	last_accepted_at DATETIME, 
	last_failure_at DATETIME, 
	last_failure VARCHAR, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_push_subscriptions PRIMARY KEY (id), 
	CONSTRAINT fk_push_subscriptions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_push_subscriptions_token_id FOREIGN KEY(token_id) REFERENCES tokens (id) ON DELETE CASCADE, 
	CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint)
);
INSERT INTO "push_subscriptions" VALUES('xURkOePaZoBpQN','l5lKKTk8W70wTp','EHA5flrctaSNTE','http://127.0.0.1:38513/push/d0428179a9ba31a2%2f84193fc9ce78bc14','BCPwrEv3NziJYsuzsDHTiVBqJTI-s4HTzpB6zP4737pI3uhYX-fISxL8cKAkvZmXYATChN3QIuo-PBPrnMShk7o','YgevgAOpacZ5lh7tAN7GxA','BDewTj5akd0gFtASxdkM0dUVzbPfo20CxqtQqyHk-b_hzRh9XBPhe22y97V4FljpRzc-bIcaUCMmOa6X_whL-rc','http://gomoku.test','every_turn',0,NULL,NULL,NULL,'2026-12-26 10:49:36.313118');
CREATE TABLE queue (
	player_id VARCHAR NOT NULL, 
	pool VARCHAR NOT NULL, 
	entered_at DATETIME NOT NULL, 
	was_let_down BOOLEAN NOT NULL, 
	match_id VARCHAR, 
	CONSTRAINT pk_queue PRIMARY KEY (player_id), 
	CONSTRAINT fk_queue_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_queue_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "queue" VALUES('G8MnVptq3OAQW1','{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":600,"increment":5,"cap":600,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false}','2026-12-26 10:49:33.867209',0,NULL);
CREATE TABLE rating_changes (
	match_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	rule VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	rating FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	change FLOAT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_rating_changes PRIMARY KEY (match_id, player_id), 
	CONSTRAINT fk_rating_changes_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rating_changes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rating_changes" VALUES('bANyh4uLYedTak','E5bqyyAD8EXCD0','freestyle',1,1.74162442474314661921e+03,3.96811819706055416649e+02,2.41624424743146619214e+02,'2026-12-26 08:49:27.544288');
INSERT INTO "rating_changes" VALUES('bANyh4uLYedTak','l5lKKTk8W70wTp','freestyle',1,1.2583755752568533808e+03,3.96811819706055416649e+02,-2.41624424743146619214e+02,'2026-12-26 08:49:27.544288');
CREATE TABLE ratings (
	player_id VARCHAR NOT NULL, 
	rule VARCHAR NOT NULL, 
	rating FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	volatility FLOAT NOT NULL, 
	matches INTEGER NOT NULL, 
	rated_at DATETIME NOT NULL, 
	established_until DATETIME, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, rule), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('E5bqyyAD8EXCD0','freestyle',1.74162442474314661921e+03,3.96811819706055416649e+02,8.99983004882627668497e-02,1,'2026-12-26 08:49:27.544288',NULL);
INSERT INTO "ratings" VALUES('l5lKKTk8W70wTp','freestyle',1.2583755752568533808e+03,3.96811819706055416649e+02,8.99983004882627668497e-02,1,'2026-12-26 08:49:27.544288',NULL);
CREATE TABLE results (
	player_id VARCHAR NOT NULL, 
	against VARCHAR NOT NULL, 
	rule VARCHAR NOT NULL, 
	color VARCHAR NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (player_id, against, rule, color), 
	CONSTRAINT fk_results_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('E5bqyyAD8EXCD0','human','freestyle','black',1,0,0);
INSERT INTO "results" VALUES('l5lKKTk8W70wTp','human','freestyle','white',0,0,1);
INSERT INTO "results" VALUES('nhxanN3hx5COYh','human','freestyle','black',1,0,0);
CREATE TABLE reviews (
	match_id VARCHAR NOT NULL, 
	assessments TEXT NOT NULL, 
	assessed INTEGER NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (match_id), 
	CONSTRAINT fk_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('bANyh4uLYedTak','[{"black_chance":0.822,"line":["h8","h7","g7","i9","f8","i7","i6"],"forced_win":null},{"black_chance":0.822,"line":["h7","g7","i9","f8","i7","i6","g6"],"forced_win":null},{"black_chance":0.99,"line":["i8","a2","j8","g8","i9","k11","i7"],"forced_win":null},{"black_chance":0.99,"line":["a2","j8","g8","i9","k11","i7","i6"],"forced_win":null},{"black_chance":1.0,"line":["j8","g8","i9","k11","i7","i6","j6","g9","h10","k7","i10","i11","k8","l8","j9","h7","j7","j5","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","i9","k11","i7","i6","j6","g9","h10","k7","i10","i11","k8","l8","j9","h7","j7","j5","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["k8","g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["l8"],"forced_win":"black"},{"black_chance":1.0,"line":[],"forced_win":"black"}]',10);
CREATE TABLE seats (
	match_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	number INTEGER, 
	color VARCHAR, 
	result VARCHAR, 
	ended_at DATETIME, 
	is_open BOOLEAN NOT NULL, 
	seen_version INTEGER NOT NULL, 
	unread INTEGER NOT NULL, 
	mutes_notifications BOOLEAN NOT NULL, 
	mutes_messages BOOLEAN NOT NULL, 
	note TEXT NOT NULL, 
	variations JSON NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, player_id), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('bANyh4uLYedTak','E5bqyyAD8EXCD0',0,'black','win','2026-12-26 08:49:27.544288',1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('bANyh4uLYedTak','l5lKKTk8W70wTp',1,'white','loss','2026-12-26 08:49:27.544288',1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('kY989RKP7MbJJp','nhxanN3hx5COYh',0,'black','win','2026-12-26 08:49:27.622832',0,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('kY989RKP7MbJJp','CcP1dTWTSabT10',1,'white','loss','2026-12-26 08:49:27.622832',0,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('116319c47d020a11d57e','nhxanN3hx5COYh',0,'black','void','2026-12-26 08:49:27.685423',0,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('CxtAYKOCVq8ie6','l5lKKTk8W70wTp',0,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('CxtAYKOCVq8ie6','nhxanN3hx5COYh',1,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('jtYImnOXgyw9A9','E5bqyyAD8EXCD0',0,'black',NULL,NULL,1,-1,0,0,1,'Mind f6','[["h8","i9"]]');
INSERT INTO "seats" VALUES('jtYImnOXgyw9A9','nhxanN3hx5COYh',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('b0HMgVqBrJsLEd','G8MnVptq3OAQW1',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('b0HMgVqBrJsLEd','E5bqyyAD8EXCD0',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('b0HMgVqBrJsLEd','l5lKKTk8W70wTp',2,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('b0HMgVqBrJsLEd','nhxanN3hx5COYh',3,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('hC6XZ1aW5Eb06X','G8MnVptq3OAQW1',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('3aPsHH2flEsjZk','G8MnVptq3OAQW1',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('mVWNeTvgzG5kuF','G8MnVptq3OAQW1',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('mVWNeTvgzG5kuF','l5lKKTk8W70wTp',NULL,NULL,NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('O5OcG6eMai7BXp','G8MnVptq3OAQW1',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('O5OcG6eMai7BXp','l5lKKTk8W70wTp',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('DQzBKl8oEsWkqx','E5bqyyAD8EXCD0',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('DQzBKl8oEsWkqx','l5lKKTk8W70wTp',1,'white',NULL,NULL,1,-1,1,0,0,'','[]');
INSERT INTO "seats" VALUES('d43XT4dGTBUE28','E5bqyyAD8EXCD0',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('bVlbhju1F5C9Oz','nhxanN3hx5COYh',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('bVlbhju1F5C9Oz','l5lKKTk8W70wTp',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('9FymqSzDqwqD7e','E5bqyyAD8EXCD0',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
CREATE TABLE streaks (
	player_id VARCHAR NOT NULL, 
	current INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_streaks PRIMARY KEY (player_id), 
	CONSTRAINT fk_streaks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "streaks" VALUES('E5bqyyAD8EXCD0',1,1);
INSERT INTO "streaks" VALUES('l5lKKTk8W70wTp',0,0);
INSERT INTO "streaks" VALUES('nhxanN3hx5COYh',1,1);
CREATE TABLE tokens (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	hash VARCHAR NOT NULL, 
	scope VARCHAR NOT NULL, 
	name VARCHAR, 
	user_agent VARCHAR, 
	created_at DATETIME NOT NULL, 
	last_used_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_hash UNIQUE (hash)
);
INSERT INTO "tokens" VALUES('SJWwrUJsEuJj8D','E5bqyyAD8EXCD0','a4c532e46e09b647146b6a7ef61627ca33c4b44c1ce42be8b6a15ca6d70c0d23','full',NULL,'python-httpx/0.29.0','2026-12-26 08:49:27.206408','2026-12-26 10:49:33.891822');
INSERT INTO "tokens" VALUES('EHA5flrctaSNTE','l5lKKTk8W70wTp','d20fb77954b0e03146924a02253716db6e3f90f3c62d46fc1b4babc810925457','full',NULL,'python-httpx/0.29.0','2026-12-26 08:49:27.345444','2026-12-26 10:49:34.022990');
INSERT INTO "tokens" VALUES('QD5Ck4mY7PwPPL','nhxanN3hx5COYh','df646af042af5e0fc74ff59b9dd7d33be257e1f1b812fba28ff0d80653678f93','full',NULL,'python-httpx/0.29.0','2026-12-26 08:49:27.412183','2026-12-26 10:49:33.818469');
INSERT INTO "tokens" VALUES('i7AXiXYBFnJAuM','G8MnVptq3OAQW1','0aaaea06473a2458b299a834a2fc54cb2d456bc5c075c0781a7dd7ce2070a375','full',NULL,'python-httpx/0.29.0','2026-12-26 08:49:27.417571','2026-12-26 10:49:33.851693');
INSERT INTO "tokens" VALUES('auJRl300Pt8Tlz','hUKcEzAKh7VNoF','3a5f6cd6f18f85307faf4a70ac60ac5654af07eaa23ac309073c8116488d72e0','full',NULL,NULL,'2026-12-26 10:49:33.894600','2026-12-26 10:49:33.894600');
INSERT INTO "tokens" VALUES('RbUk3xhgcR8rH1','E5bqyyAD8EXCD0','f9601f1e87774219c472e2c1ff59aac7a44a17253f80d2f9197d4993cdda891e','read','feed',NULL,'2026-12-26 10:49:33.956593','2026-12-25 10:49:33.956593');
CREATE TABLE tournament_entrants (
	tournament_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	seed INTEGER NOT NULL, 
	exit VARCHAR, 
	replacement_id VARCHAR, 
	CONSTRAINT pk_tournament_entrants PRIMARY KEY (tournament_id, player_id), 
	CONSTRAINT fk_tournament_entrants_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_tournament_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_entrants" VALUES('zsrmu4DeAWcZ1U','nhxanN3hx5COYh',0,NULL,NULL);
INSERT INTO "tournament_entrants" VALUES('zsrmu4DeAWcZ1U','G8MnVptq3OAQW1',1,NULL,NULL);
INSERT INTO "tournament_entrants" VALUES('zsrmu4DeAWcZ1U','l5lKKTk8W70wTp',2,NULL,NULL);
CREATE TABLE tournament_fixtures (
	tournament_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	pairing INTEGER NOT NULL, 
	replay INTEGER NOT NULL, 
	opener INTEGER NOT NULL, 
	responder INTEGER NOT NULL, 
	match_id VARCHAR, 
	score FLOAT, 
	CONSTRAINT pk_tournament_fixtures PRIMARY KEY (tournament_id, round, pairing, replay), 
	CONSTRAINT fk_tournament_fixtures_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_tournament_fixtures_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tournament_fixtures_match_id UNIQUE (match_id)
);
INSERT INTO "tournament_fixtures" VALUES('zsrmu4DeAWcZ1U',1,1,0,1,2,'O5OcG6eMai7BXp',NULL);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	organiser_id VARCHAR NOT NULL, 
	format VARCHAR NOT NULL, 
	double BOOLEAN NOT NULL, 
	round_by_round BOOLEAN NOT NULL, 
	terms TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	ended_at DATETIME, 
	cancelled BOOLEAN NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES players (id)
);
INSERT INTO "tournaments" VALUES('zsrmu4DeAWcZ1U','Winter cup','E5bqyyAD8EXCD0','knockout',0,0,'{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"zsrmu4DeAWcZ1U","vacation_stops_clocks":false,"imported":false}','2026-12-26 08:49:28.208316','2026-12-26 08:49:28.286753',NULL,0);
CREATE TABLE turns (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	seat INTEGER, 
	point VARCHAR, 
	choice VARCHAR, 
	board VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_turns_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('bANyh4uLYedTak',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 08:49:27.475945');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',2,'move',1,'a1',NULL,'................................................................................................................x.................................................................................................o..............','2026-12-26 08:49:27.487203');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',3,'move',0,'i8',NULL,'................................................................................................................xx................................................................................................o..............','2026-12-26 08:49:27.495867');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',4,'move',1,'a2',NULL,'................................................................................................................xx.................................................................................o..............o..............','2026-12-26 08:49:27.502478');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',5,'move',0,'j8',NULL,'................................................................................................................xxx................................................................................o..............o..............','2026-12-26 08:49:27.508973');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',6,'move',1,'a3',NULL,'................................................................................................................xxx.................................................................o..............o..............o..............','2026-12-26 08:49:27.515518');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',7,'move',0,'k8',NULL,'................................................................................................................xxxx................................................................o..............o..............o..............','2026-12-26 08:49:27.526626');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',8,'move',1,'a4',NULL,'................................................................................................................xxxx.................................................o..............o..............o..............o..............','2026-12-26 08:49:27.535362');
INSERT INTO "turns" VALUES('bANyh4uLYedTak',9,'move',0,'l8',NULL,'................................................................................................................xxxxx................................................o..............o..............o..............o..............','2026-12-26 08:49:27.544288');
INSERT INTO "turns" VALUES('116319c47d020a11d57e',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 08:49:27.685423');
INSERT INTO "turns" VALUES('116319c47d020a11d57e',2,'move',1,'i9',NULL,'..................................................................................................o.............x................................................................................................................','2026-12-26 08:49:27.685423');
INSERT INTO "turns" VALUES('116319c47d020a11d57e',3,'move',0,'j10',NULL,'....................................................................................x.............o.............x................................................................................................................','2026-12-26 08:49:27.685423');
INSERT INTO "turns" VALUES('CxtAYKOCVq8ie6',1,'move',0,'e5',NULL,'........................................x........................................','2026-12-26 08:49:27.946697');
INSERT INTO "turns" VALUES('CxtAYKOCVq8ie6',2,'move',0,'f6',NULL,'................................o.......x........................................','2026-12-26 08:49:27.954510');
INSERT INTO "turns" VALUES('CxtAYKOCVq8ie6',3,'move',0,'d6',NULL,'..............................x.o.......x........................................','2026-12-26 08:49:27.961285');
INSERT INTO "turns" VALUES('CxtAYKOCVq8ie6',4,'choice',1,NULL,'black','..............................x.o.......x........................................','2026-12-26 08:49:27.969249');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',1,'setup',NULL,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 08:49:27.978828');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',2,'setup',NULL,'i9',NULL,'..................................................................................................o.............x................................................................................................................','2026-12-26 08:49:27.978828');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',3,'setup',NULL,'j10',NULL,'....................................................................................x.............o.............x................................................................................................................','2026-12-26 08:49:27.978828');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',4,'setup',NULL,'a1',NULL,'....................................................................................x.............o.............x.................................................................................................o..............','2026-12-26 08:49:27.978828');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',5,'setup',NULL,'a15',NULL,'x...................................................................................x.............o.............x.................................................................................................o..............','2026-12-26 08:49:27.978828');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',6,'pass',1,NULL,NULL,'x...................................................................................x.............o.............x.................................................................................................o..............','2026-12-26 08:49:28.003521');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',7,'move',0,'g7',NULL,'x...................................................................................x.............o.............x.............x...................................................................................o..............','2026-12-26 08:49:28.012342');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',8,'move',1,'f6',NULL,'x...................................................................................x.............o.............x.............x.............o.....................................................................o..............','2026-12-26 08:49:28.019962');
INSERT INTO "turns" VALUES('jtYImnOXgyw9A9',9,'takeback',1,NULL,NULL,'x...................................................................................x.............o.............x.............x...................................................................................o..............','2026-12-26 08:49:28.037386');
INSERT INTO "turns" VALUES('DQzBKl8oEsWkqx',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 10:49:34.050181');
INSERT INTO "turns" VALUES('bVlbhju1F5C9Oz',1,'move',0,'c3',NULL,'......................................................................................................................................................................................x..........................................','2026-12-26 10:49:36.354733');
INSERT INTO "turns" VALUES('9FymqSzDqwqD7e',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 10:49:36.375764');
CREATE TABLE webhook_deliveries (
	id VARCHAR NOT NULL, 
	webhook_id VARCHAR NOT NULL, 
	type VARCHAR NOT NULL, 
	match_id VARCHAR, 
	status VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	response_status INTEGER, 
	error VARCHAR, 
	created_at DATETIME NOT NULL, 
	attempted_at DATETIME, 
	next_attempt_at DATETIME, 
	CONSTRAINT pk_webhook_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_webhook_deliveries_webhook_id FOREIGN KEY(webhook_id) REFERENCES webhooks (id) ON DELETE CASCADE
);
INSERT INTO "webhook_deliveries" VALUES('DtrcD9ZBOcTHlr','4y6IBkT8eijOKj','webhook.test',NULL,'failed',1,404,'It answered 404.','2026-12-26 10:49:33.933328','2026-12-26 10:49:34.135084',NULL);
CREATE TABLE webhooks (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	failing_since DATETIME, 
	disabled_at DATETIME, 
	CONSTRAINT pk_webhooks PRIMARY KEY (id), 
	CONSTRAINT fk_webhooks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "webhooks" VALUES('4y6IBkT8eijOKj','G8MnVptq3OAQW1','http://127.0.0.1:38513/hook','http://gomoku.test','2026-12-26 10:49:33.920048','2026-12-26 10:49:34.135084',NULL);
CREATE INDEX ix_matches_next_due_at ON matches (next_due_at) WHERE next_due_at IS NOT NULL;
CREATE INDEX ix_matches_to_join ON matches (created_at, id) WHERE status = 'waiting' AND opponent = 'anyone';
CREATE INDEX ix_matches_to_watch ON matches (created_at, id) WHERE status = 'playing' AND visibility = 'public';
CREATE UNIQUE INDEX ix_outbox_key ON outbox ("key") WHERE key IS NOT NULL;
CREATE INDEX ix_outbox_lane_due_at ON outbox (lane, due_at);
CREATE INDEX ix_players_banned_at ON players (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX ix_players_owner_id ON players (owner_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_idempotency_keys_created_at ON idempotency_keys (created_at);
CREATE UNIQUE INDEX ix_messages_match_id_number ON messages (match_id, number);
CREATE INDEX ix_queue_match_id ON queue (match_id);
CREATE INDEX ix_queue_pool ON queue (pool);
CREATE UNIQUE INDEX ix_rating_changes_player_id_rule_number ON rating_changes (player_id, rule, number);
CREATE INDEX ix_ratings_rule_rating_player_id ON ratings (rule, rating, player_id) WHERE established_until IS NOT NULL;
CREATE INDEX ix_seats_player_id_ended_at_match_id ON seats (player_id, ended_at, match_id);
CREATE INDEX ix_seats_player_id_is_open ON seats (player_id, is_open);
CREATE INDEX ix_streaks_best_current_player_id ON streaks (best, current, player_id);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_webhooks_player_id ON webhooks (player_id);
CREATE INDEX ix_link_codes_player_id ON link_codes (player_id);
CREATE INDEX ix_link_codes_token_id ON link_codes (token_id);
CREATE INDEX ix_push_subscriptions_player_id ON push_subscriptions (player_id);
CREATE INDEX ix_push_subscriptions_token_id ON push_subscriptions (token_id);
CREATE INDEX ix_tournament_entrants_player_id ON tournament_entrants (player_id);
CREATE INDEX ix_webhook_deliveries_webhook_id_created_at_id ON webhook_deliveries (webhook_id, created_at, id);
COMMIT;
