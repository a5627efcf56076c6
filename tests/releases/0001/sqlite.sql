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
INSERT INTO "blocks" VALUES('mc4uSS2k48kQ8L','9BeNfxzej7pZ8p','2026-12-26 09:20:48.151711');
CREATE TABLE guesses (
	"key" VARCHAR NOT NULL, 
	wrong INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY ("key")
);
INSERT INTO "guesses" VALUES('b2afab6fcdd6cfc11d4d2a676bda445387ac2fcce4cefd9c71323987ee8d54a3',1,'2026-12-26 09:30:48.213885');
CREATE TABLE heartbeats (
	role VARCHAR NOT NULL, 
	beat_at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (role)
);
INSERT INTO "heartbeats" VALUES('web','2026-12-26 09:20:53.931239');
CREATE TABLE hints (
	match_id VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	point VARCHAR, 
	forced_win VARCHAR, 
	CONSTRAINT pk_hints PRIMARY KEY (match_id), 
	CONSTRAINT fk_hints_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "hints" VALUES('JyXCaQaFD7TxoU',0,'e5',NULL);
CREATE TABLE idempotency_keys (
	player_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	resource_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_idempotency_keys PRIMARY KEY (player_id, "key"), 
	CONSTRAINT fk_idempotency_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('8nJYCojaYpuIqo','once','c0929a89db88973112e5e82df09bcc93476b3102bd20e5cdb5bd498cab2f8530','a7iFHeCi0qOqZx','2026-12-26 09:20:48.447685');
CREATE TABLE link_codes (
	hash VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	token_id VARCHAR, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (hash), 
	CONSTRAINT fk_link_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_link_codes_token_id FOREIGN KEY(token_id) REFERENCES tokens (id) ON DELETE CASCADE
);
INSERT INTO "link_codes" VALUES('917685e3db6bca0208448cae25deb15c7689db47948e70637b3b3b72c1c2f277','mc4uSS2k48kQ8L','tlkvrKzjMQxkZo','2026-12-26 09:30:48.300132');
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
INSERT INTO "matches" VALUES('nAsju2sm3SbQJn','{"id":"nAsju2sm3SbQJn","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":true,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"8nJYCojaYpuIqo","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"gbxcJlHjYchWii","color":"white","remaining":259200.0,"has_acted":true,"next_offer_turn":{"rematch":10}}],"opener":0,"cells":"................................................................................................................xxxxx................................................o..............o..............o..............o..............","created_at":"2026-12-26T07:20:37.481917Z","updated_at":"2026-12-26T07:20:37.602052Z","turn_started_at":"2026-12-26T07:20:37.573168Z","seed":141023103652493,"started_at":"2026-12-26T07:20:37.499955Z","ended_at":"2026-12-26T07:20:37.573168Z","turn":9,"version":11,"moves":["h8","a1","i8","a2","j8","a3","k8","a4","l8"],"time_returned":0.0,"offers":[{"id":"0wuCYSTuBr1poT","kind":"rematch","seat":1,"agreed":[1]}],"outcome":{"result":"win","reason":"five","winner":"black","line":["h8","i8","j8","k8","l8"],"caused_by":null}}',11,11,'finished','freestyle','invite','unlisted',1,NULL,'2027-01-25 07:20:37.602052','2026-12-26 07:20:37.481917','2026-12-26 07:20:37.573168');
INSERT INTO "matches" VALUES('5uNsrqEtiCVArz','{"id":"5uNsrqEtiCVArz","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"mc4uSS2k48kQ8L","color":"black","remaining":259200.0},{"player_id":"SQSmqFjskW2Gsu","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:37.621310Z","updated_at":"2026-12-26T07:20:37.644223Z","turn_started_at":"2026-12-26T07:20:37.630611Z","seed":57928715861935,"started_at":"2026-12-26T07:20:37.630611Z","ended_at":"2026-12-26T07:20:37.644223Z","version":3,"outcome":{"result":"win","reason":"resignation","winner":"black","line":[],"caused_by":1},"lost_a_player":true}',3,3,'finished','freestyle','invite','unlisted',0,NULL,NULL,'2026-12-26 07:20:37.621310','2026-12-26 07:20:37.644223');
INSERT INTO "matches" VALUES('4b9fe993d9c61b2cb3d2','{"id":"4b9fe993d9c61b2cb3d2","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":true},"seats":[{"player_id":"mc4uSS2k48kQ8L","color":"black","label":""},{"player_id":null,"color":"white","label":""}],"opener":0,"cells":"....................................................................................x.............o.............x................................................................................................................","created_at":"2026-12-26T07:20:37.693885Z","updated_at":"2026-12-26T07:20:37.693885Z","turn_started_at":"2026-12-26T07:20:37.693885Z","started_at":"2026-12-26T07:20:37.693885Z","ended_at":"2026-12-26T07:20:37.693885Z","turn":3,"moves":["h8","i9","j10"],"outcome":{"result":"void","reason":"abandoned","winner":null,"line":[],"caused_by":null}}',0,0,'finished','freestyle','invite','private',0,NULL,NULL,'2026-12-26 07:20:37.693885','2026-12-26 07:20:37.693885');
INSERT INTO "matches" VALUES('HNqwm6nC091g4E','{"id":"HNqwm6nC091g4E","terms":{"rule":"standard","opening":"swap2","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"gbxcJlHjYchWii","color":"white","remaining":259200.0,"has_acted":true},{"player_id":"mc4uSS2k48kQ8L","color":"black","remaining":259200.0,"has_acted":true}],"opener":0,"cells":"..............................x.o.......x........................................","created_at":"2026-12-26T07:20:37.707524Z","updated_at":"2026-12-26T07:20:37.965739Z","turn_started_at":"2026-12-26T07:20:37.965739Z","seed":226564107310487,"started_at":"2026-12-26T07:20:37.716592Z","turn":4,"version":6,"moves":["e5","f6","d6"],"choices":["black"],"time_returned":0.0}',6,7,'playing','standard','invite','public',0,NULL,'2026-12-27 20:20:37.975757','2026-12-26 07:20:37.707524',NULL);
INSERT INTO "matches" VALUES('xUNF25DmZojUMX','{"id":"xUNF25DmZojUMX","terms":{"rule":"renju","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":["h8","i9","j10","a1","a15"],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"8nJYCojaYpuIqo","color":"black","has_acted":true,"next_offer_turn":{"draw":10}},{"player_id":"mc4uSS2k48kQ8L","color":"white","has_acted":true,"next_offer_turn":{"takeback":9}}],"opener":0,"cells":"x...................................................................................x.............o.............x.............x...................................................................................o..............","created_at":"2026-12-26T07:20:37.973812Z","updated_at":"2026-12-26T07:20:38.037779Z","turn_started_at":"2026-12-26T07:20:38.031435Z","seed":210947503673401,"started_at":"2026-12-26T07:20:37.984438Z","turn":9,"version":8,"moves":["h8","i9","j10","a1","a15","pass","g7"],"undoable":[[1,0.0,0.0],[0,0.0,0.0]],"offers":[{"id":"mbfnYo1Uh2wrUV","kind":"draw","seat":0,"agreed":[0]}]}',8,9,'playing','renju','invite','unlisted',0,NULL,'2026-12-27 08:20:38.041453','2026-12-26 07:20:37.973812',NULL);
INSERT INTO "matches" VALUES('abPvnVDcTTxLPa','{"id":"abPvnVDcTTxLPa","terms":{"rule":"caro","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":2,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"c8XelCC6ZXvl7z","color":"black","remaining":345600.0},{"player_id":"8nJYCojaYpuIqo","color":"white","remaining":259200.0,"gave_time_on_turn":0},{"player_id":"gbxcJlHjYchWii","color":"black","remaining":345600.0},{"player_id":"mc4uSS2k48kQ8L","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:38.059974Z","updated_at":"2026-12-26T07:20:38.094359Z","turn_started_at":"2026-12-26T07:20:38.083468Z","seed":59206246815994,"started_at":"2026-12-26T07:20:38.083468Z","version":6}',6,7,'playing','caro','invite','unlisted',0,NULL,'2027-01-27 08:20:38.093486','2026-12-26 07:20:38.059974',NULL);
INSERT INTO "matches" VALUES('JyXCaQaFD7TxoU','{"id":"JyXCaQaFD7TxoU","terms":{"rule":"freestyle","opening":"free","size":9,"clock":null,"opponent":"computer","level":"beginner","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"c8XelCC6ZXvl7z","color":"black"},{"player_id":"computer","color":"white"}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:38.103655Z","updated_at":"2026-12-26T07:20:38.103655Z","turn_started_at":"2026-12-26T07:20:38.103655Z","seed":235059742517440,"started_at":"2026-12-26T07:20:38.103655Z","version":1}',1,2,'playing','freestyle','computer','unlisted',0,NULL,'2027-01-26 08:20:38.113673','2026-12-26 07:20:38.103655',NULL);
INSERT INTO "matches" VALUES('7EcuqzMAOJcJT3','{"id":"7EcuqzMAOJcJT3","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"c8XelCC6ZXvl7z","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:38.122529Z","updated_at":"2026-12-26T07:20:38.122529Z","turn_started_at":"2026-12-26T07:20:38.122529Z","seed":124585054623774,"version":1}',1,2,'waiting','freestyle','anyone','unlisted',0,NULL,'2027-01-25 07:20:38.122529','2026-12-26 07:20:38.122529',NULL);
INSERT INTO "matches" VALUES('cuhFvBSEdPFhY7','{"id":"cuhFvBSEdPFhY7","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"player","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"c8XelCC6ZXvl7z","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:38.133025Z","updated_at":"2026-12-26T07:20:38.133025Z","turn_started_at":"2026-12-26T07:20:38.133025Z","seed":146000613730471,"challenged":"gbxcJlHjYchWii","version":1}',1,2,'waiting','freestyle','player','unlisted',0,NULL,'2027-01-25 07:20:38.133025','2026-12-26 07:20:38.133025',NULL);
INSERT INTO "matches" VALUES('YJj5hvOiXq3g2Y','{"id":"YJj5hvOiXq3g2Y","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"yqfOkvmgyv1jyB","vacation_stops_clocks":false,"imported":false},"seats":[{"player_id":"c8XelCC6ZXvl7z","color":"black","remaining":259200.0},{"player_id":"gbxcJlHjYchWii","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:38.209776Z","updated_at":"2026-12-26T07:20:38.209776Z","turn_started_at":"2026-12-26T07:20:38.209776Z","seed":160408439748177,"started_at":"2026-12-26T07:20:38.209776Z","version":1}',1,2,'playing','freestyle','invite','unlisted',0,'yqfOkvmgyv1jyB','2026-12-27 20:20:38.219794','2026-12-26 07:20:38.209776',NULL);
INSERT INTO "matches" VALUES('YEpUrUpZAecI1N','{"id":"YEpUrUpZAecI1N","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"8nJYCojaYpuIqo","color":"black","remaining":259200.0,"has_acted":true,"plan":[["i9","j10"]]},{"player_id":"gbxcJlHjYchWii","color":"white","remaining":259200.0}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T09:20:48.323584Z","updated_at":"2026-12-26T09:20:48.415267Z","turn_started_at":"2026-12-26T09:20:48.415267Z","seed":126972220518861,"started_at":"2026-12-26T09:20:48.363279Z","turn":1,"version":2,"moves":["h8"],"undoable":[[0,0.052,0.052]],"time_returned":0.0}',2,2,'playing','freestyle','invite','unlisted',0,NULL,'2026-12-27 21:20:48.415267','2026-12-26 09:20:48.323584',NULL);
INSERT INTO "matches" VALUES('a7iFHeCi0qOqZx','{"id":"a7iFHeCi0qOqZx","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"8nJYCojaYpuIqo","color":"black","remaining":259200},{"player_id":null,"color":"white","remaining":259200}],"opener":0,"cells":".................................................................................................................................................................................................................................","created_at":"2026-12-26T09:20:48.447685Z","updated_at":"2026-12-26T09:20:48.447685Z","turn_started_at":"2026-12-26T09:20:48.447685Z","seed":184560038825724}',0,0,'waiting','freestyle','invite','private',0,NULL,'2027-01-25 09:20:48.447685','2026-12-26 09:20:48.447685',NULL);
INSERT INTO "matches" VALUES('3Sz6D8MA13HdjN','{"id":"3Sz6D8MA13HdjN","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"mc4uSS2k48kQ8L","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"gbxcJlHjYchWii","color":"white","remaining":259200.0}],"opener":0,"cells":"......................................................................................................................................................................................x..........................................","created_at":"2026-12-26T09:20:51.075853Z","updated_at":"2026-12-26T09:20:51.195450Z","turn_started_at":"2026-12-26T09:20:51.195450Z","seed":177348542277758,"started_at":"2026-12-26T09:20:51.123568Z","turn":1,"version":2,"moves":["c3"],"undoable":[[0,0.072,0.072]],"time_returned":0.0}',2,2,'playing','freestyle','invite','unlisted',0,NULL,'2026-12-27 21:20:51.195450','2026-12-26 09:20:51.075853',NULL);
INSERT INTO "matches" VALUES('MhXvZbk1b4CZcx','{"id":"MhXvZbk1b4CZcx","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"computer","level":"easy","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"8nJYCojaYpuIqo","color":"black","has_acted":true},{"player_id":"computer","color":"white"}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T09:20:51.227295Z","updated_at":"2026-12-26T09:20:51.271831Z","turn_started_at":"2026-12-26T09:20:51.271831Z","seed":167553098253461,"started_at":"2026-12-26T09:20:51.227295Z","turn":1,"version":1,"moves":["h8"],"undoable":[[0,0,0]]}',1,1,'playing','freestyle','computer','unlisted',0,NULL,NULL,'2026-12-26 09:20:51.227295',NULL);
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
INSERT INTO "messages" VALUES('jramVrTGII9GEI','YEpUrUpZAecI1N',1,0,'It''s a “trap”
''; --','2026-12-26 09:20:48.415267');
CREATE TABLE outages (
	started_at DATETIME NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (started_at)
);
INSERT INTO "outages" VALUES('2026-12-26 08:20:47.960956','2026-12-26 09:20:47.970974');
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
INSERT INTO "outbox" VALUES('PrlUo9sQ2SequV','notify','push',NULL,'mc4uSS2k48kQ8L','3Sz6D8MA13HdjN','{"kind":"your_turn","turn":0,"version":1,"by":1}','2026-12-26 09:20:51.123568','2026-12-26 09:20:53.123568',0,NULL);
INSERT INTO "outbox" VALUES('XG9k9ruEyBiYTB','notify','push',NULL,'gbxcJlHjYchWii','3Sz6D8MA13HdjN','{"kind":"your_turn","turn":1,"version":2,"by":0}','2026-12-26 09:20:51.195450','2026-12-26 09:20:53.195450',0,NULL);
INSERT INTO "outbox" VALUES('VxniM12tNJo3A7','notify','push',NULL,'8nJYCojaYpuIqo','MhXvZbk1b4CZcx','{"kind":"your_turn","turn":0,"version":0,"by":0}','2026-12-26 09:20:51.227295','2026-12-26 09:20:53.227295',0,NULL);
INSERT INTO "outbox" VALUES('WjoKyXvFOE5iz8','computer','computer',NULL,'8nJYCojaYpuIqo','MhXvZbk1b4CZcx','{}','2026-12-26 09:20:51.271831','2026-12-26 09:20:51.271831',0,NULL);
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
INSERT INTO "players" VALUES('8nJYCojaYpuIqo','Ada','human',NULL,'Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$mHym6xUElZPxEbG1N5efig$h3k9o2HJyhZs5qd9tQXcuy8SoaEGZSjb7UzS3uQJamQ',NULL,NULL,NULL,NULL,'[]','2026-12-26 07:20:37.291874',NULL,NULL);
INSERT INTO "players" VALUES('gbxcJlHjYchWii','Bo','human',NULL,'Bo','bo','$argon2id$v=19$m=19456,t=2,p=1$HhfUt3ely2sKv30w49CEpA$et/bd32dfa4DmfTdX5Zy0pjNQIjujpZ4nJtpLvkKrNc',NULL,NULL,NULL,NULL,'[]','2026-12-26 07:20:37.408296',NULL,NULL);
INSERT INTO "players" VALUES('mc4uSS2k48kQ8L','五目 Cy','human',NULL,NULL,NULL,NULL,'987cde4e47d76cb60f98e46c9783656a6dd672c2d104d300c766118a7c340e39','Asia/Tokyo','22:00:00.000000','07:00:00.000000','[]','2026-12-26 07:20:37.472642',NULL,NULL);
INSERT INTO "players" VALUES('c8XelCC6ZXvl7z','Di','human',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[{"start":"2026-12-26T09:20:48.062709Z","end":"2027-01-25T09:20:48.062709Z"}]','2026-12-26 07:20:37.476746',NULL,NULL);
INSERT INTO "players" VALUES('SQSmqFjskW2Gsu','Former player','human',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','2026-12-26 07:20:37.609648',NULL,'2026-12-26 07:20:37.655089');
INSERT INTO "players" VALUES('9BeNfxzej7pZ8p','Randy','bot','8nJYCojaYpuIqo',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]','2026-12-26 09:20:48.134322',NULL,NULL);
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
INSERT INTO "push_subscriptions" VALUES('pLo7MMvovlYMdk','gbxcJlHjYchWii','iGTF3nVZwTVdWl','http://127.0.0.1:36173/push/09482fba9d21a2a5%2f3c78f3296791163e','BAAssPcPmGuIC_qn6BfBFZQXY75qSMqlVvylfZzykvaEUbLEjYCQNxJIQW8yE2GbnDk9n10nd9ulpJ1VbnQ121s','L3zjw1zA0WDowrYtTGSPrg','BDewTj5akd0gFtASxdkM0dUVzbPfo20CxqtQqyHk-b_hzRh9XBPhe22y97V4FljpRzc-bIcaUCMmOa6X_whL-rc','http://gomoku.test','every_turn',0,NULL,NULL,NULL,'2026-12-26 09:20:51.032156');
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
INSERT INTO "queue" VALUES('c8XelCC6ZXvl7z','{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":600,"increment":5,"cap":600,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false}','2026-12-26 09:20:48.084189',0,NULL);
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
INSERT INTO "rating_changes" VALUES('nAsju2sm3SbQJn','8nJYCojaYpuIqo','freestyle',1,1.74162442474314661921e+03,3.96811819706055416649e+02,2.41624424743146619214e+02,'2026-12-26 07:20:37.573168');
INSERT INTO "rating_changes" VALUES('nAsju2sm3SbQJn','gbxcJlHjYchWii','freestyle',1,1.2583755752568533808e+03,3.96811819706055416649e+02,-2.41624424743146619214e+02,'2026-12-26 07:20:37.573168');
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
INSERT INTO "ratings" VALUES('8nJYCojaYpuIqo','freestyle',1.74162442474314661921e+03,3.96811819706055416649e+02,8.99983004882627668497e-02,1,'2026-12-26 07:20:37.573168',NULL);
INSERT INTO "ratings" VALUES('gbxcJlHjYchWii','freestyle',1.2583755752568533808e+03,3.96811819706055416649e+02,8.99983004882627668497e-02,1,'2026-12-26 07:20:37.573168',NULL);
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
INSERT INTO "results" VALUES('8nJYCojaYpuIqo','human','freestyle','black',1,0,0);
INSERT INTO "results" VALUES('gbxcJlHjYchWii','human','freestyle','white',0,0,1);
INSERT INTO "results" VALUES('mc4uSS2k48kQ8L','human','freestyle','black',1,0,0);
CREATE TABLE reviews (
	match_id VARCHAR NOT NULL, 
	assessments TEXT NOT NULL, 
	assessed INTEGER NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (match_id), 
	CONSTRAINT fk_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('nAsju2sm3SbQJn','[{"black_chance":0.733,"line":["h8","i8","i9","g7","j9"],"forced_win":null},{"black_chance":0.733,"line":["i8","i9","g7","j9"],"forced_win":null},{"black_chance":0.99,"line":["i8","a2","j8","g8","i9","a3","i7"],"forced_win":null},{"black_chance":0.99,"line":["a2","j8","g8","i9","a3","i7","a4"],"forced_win":null},{"black_chance":1.0,"line":["j8","g8","i9","a3","i7","a4","a5","i6","h10","k7","h9","h7","f9","j5","k4","g9","g10","f11","i10","i11","f10","e10","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","i9","a3","i7","a4","a5","i6","h10","k7","h9","h7","f9","j5","k4","g9","g10","f11","i10","i11","f10","e10","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["k8","g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["l8"],"forced_win":"black"},{"black_chance":1.0,"line":[],"forced_win":"black"}]',10);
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
INSERT INTO "seats" VALUES('nAsju2sm3SbQJn','8nJYCojaYpuIqo',0,'black','win','2026-12-26 07:20:37.573168',1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('nAsju2sm3SbQJn','gbxcJlHjYchWii',1,'white','loss','2026-12-26 07:20:37.573168',1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('5uNsrqEtiCVArz','mc4uSS2k48kQ8L',0,'black','win','2026-12-26 07:20:37.644223',0,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('5uNsrqEtiCVArz','SQSmqFjskW2Gsu',1,'white','loss','2026-12-26 07:20:37.644223',0,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('4b9fe993d9c61b2cb3d2','mc4uSS2k48kQ8L',0,'black','void','2026-12-26 07:20:37.693885',0,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('HNqwm6nC091g4E','gbxcJlHjYchWii',0,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('HNqwm6nC091g4E','mc4uSS2k48kQ8L',1,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('xUNF25DmZojUMX','8nJYCojaYpuIqo',0,'black',NULL,NULL,1,-1,0,0,1,'Mind f6','[["h8","i9"]]');
INSERT INTO "seats" VALUES('xUNF25DmZojUMX','mc4uSS2k48kQ8L',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('abPvnVDcTTxLPa','c8XelCC6ZXvl7z',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('abPvnVDcTTxLPa','8nJYCojaYpuIqo',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('abPvnVDcTTxLPa','gbxcJlHjYchWii',2,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('abPvnVDcTTxLPa','mc4uSS2k48kQ8L',3,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('JyXCaQaFD7TxoU','c8XelCC6ZXvl7z',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('7EcuqzMAOJcJT3','c8XelCC6ZXvl7z',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('cuhFvBSEdPFhY7','c8XelCC6ZXvl7z',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('cuhFvBSEdPFhY7','gbxcJlHjYchWii',NULL,NULL,NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('YJj5hvOiXq3g2Y','c8XelCC6ZXvl7z',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('YJj5hvOiXq3g2Y','gbxcJlHjYchWii',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('YEpUrUpZAecI1N','8nJYCojaYpuIqo',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('YEpUrUpZAecI1N','gbxcJlHjYchWii',1,'white',NULL,NULL,1,-1,1,0,0,'','[]');
INSERT INTO "seats" VALUES('a7iFHeCi0qOqZx','8nJYCojaYpuIqo',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('3Sz6D8MA13HdjN','mc4uSS2k48kQ8L',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('3Sz6D8MA13HdjN','gbxcJlHjYchWii',1,'white',NULL,NULL,1,-1,0,0,0,'','[]');
INSERT INTO "seats" VALUES('MhXvZbk1b4CZcx','8nJYCojaYpuIqo',0,'black',NULL,NULL,1,-1,0,0,0,'','[]');
CREATE TABLE streaks (
	player_id VARCHAR NOT NULL, 
	current INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_streaks PRIMARY KEY (player_id), 
	CONSTRAINT fk_streaks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "streaks" VALUES('8nJYCojaYpuIqo',1,1);
INSERT INTO "streaks" VALUES('gbxcJlHjYchWii',0,0);
INSERT INTO "streaks" VALUES('mc4uSS2k48kQ8L',1,1);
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
INSERT INTO "tokens" VALUES('mFtyf2OCfOTH2T','8nJYCojaYpuIqo','bf3184f6e41f5699c273a2c3092a3db0639cfbf549e307ef4883d6e92ab8b71b','full',NULL,'python-httpx/0.29.0','2026-12-26 07:20:37.291874','2026-12-26 09:20:48.128382');
INSERT INTO "tokens" VALUES('iGTF3nVZwTVdWl','gbxcJlHjYchWii','23327aa7ae9c61926d714fe0cff5696bfc3fac05a1510e3b48fc7d599d7ad94b','full',NULL,'python-httpx/0.29.0','2026-12-26 07:20:37.408296','2026-12-26 09:20:48.352153');
INSERT INTO "tokens" VALUES('tlkvrKzjMQxkZo','mc4uSS2k48kQ8L','e5cd1977bf52f5457a2c1d2a1dcb2999d71b03a1b1513879b10e1ae1e1ab4db8','full',NULL,'python-httpx/0.29.0','2026-12-26 07:20:37.472642','2026-12-26 09:20:47.996377');
INSERT INTO "tokens" VALUES('E2fiNaVTs0zW3B','c8XelCC6ZXvl7z','fdde775010b5241611bde066b991887dbbf106891f67aa5390bb134eec87b6f4','full',NULL,'python-httpx/0.29.0','2026-12-26 07:20:37.476746','2026-12-26 09:20:48.056348');
INSERT INTO "tokens" VALUES('NgNDtmFVt5Hsor','9BeNfxzej7pZ8p','267042a0dc2ff2a2542ee7662e421e872e0fc9131fc6fa4a02c27e08f8a0c9a7','full',NULL,NULL,'2026-12-26 09:20:48.134322','2026-12-26 09:20:48.134322');
INSERT INTO "tokens" VALUES('TplCUPb9khkOyl','8nJYCojaYpuIqo','bf94505adf642e65df0241993e96f83bbe47da18ca3fe1ff2ce761edd7ee2f87','read','feed',NULL,'2026-12-26 09:20:48.243255','2026-12-25 09:20:48.243255');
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
INSERT INTO "tournament_entrants" VALUES('yqfOkvmgyv1jyB','mc4uSS2k48kQ8L',0,NULL,NULL);
INSERT INTO "tournament_entrants" VALUES('yqfOkvmgyv1jyB','c8XelCC6ZXvl7z',1,NULL,NULL);
INSERT INTO "tournament_entrants" VALUES('yqfOkvmgyv1jyB','gbxcJlHjYchWii',2,NULL,NULL);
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
INSERT INTO "tournament_fixtures" VALUES('yqfOkvmgyv1jyB',1,1,0,1,2,'YJj5hvOiXq3g2Y',NULL);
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
INSERT INTO "tournaments" VALUES('yqfOkvmgyv1jyB','Winter cup','8nJYCojaYpuIqo','knockout',0,0,'{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"yqfOkvmgyv1jyB","vacation_stops_clocks":false,"imported":false}','2026-12-26 07:20:38.151731','2026-12-26 07:20:38.209776',NULL,0);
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
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 07:20:37.524709');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',2,'move',1,'a1',NULL,'................................................................................................................x.................................................................................................o..............','2026-12-26 07:20:37.532006');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',3,'move',0,'i8',NULL,'................................................................................................................xx................................................................................................o..............','2026-12-26 07:20:37.537297');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',4,'move',1,'a2',NULL,'................................................................................................................xx.................................................................................o..............o..............','2026-12-26 07:20:37.542155');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',5,'move',0,'j8',NULL,'................................................................................................................xxx................................................................................o..............o..............','2026-12-26 07:20:37.546884');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',6,'move',1,'a3',NULL,'................................................................................................................xxx.................................................................o..............o..............o..............','2026-12-26 07:20:37.551676');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',7,'move',0,'k8',NULL,'................................................................................................................xxxx................................................................o..............o..............o..............','2026-12-26 07:20:37.559671');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',8,'move',1,'a4',NULL,'................................................................................................................xxxx.................................................o..............o..............o..............o..............','2026-12-26 07:20:37.567990');
INSERT INTO "turns" VALUES('nAsju2sm3SbQJn',9,'move',0,'l8',NULL,'................................................................................................................xxxxx................................................o..............o..............o..............o..............','2026-12-26 07:20:37.573168');
INSERT INTO "turns" VALUES('4b9fe993d9c61b2cb3d2',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 07:20:37.693885');
INSERT INTO "turns" VALUES('4b9fe993d9c61b2cb3d2',2,'move',1,'i9',NULL,'..................................................................................................o.............x................................................................................................................','2026-12-26 07:20:37.693885');
INSERT INTO "turns" VALUES('4b9fe993d9c61b2cb3d2',3,'move',0,'j10',NULL,'....................................................................................x.............o.............x................................................................................................................','2026-12-26 07:20:37.693885');
INSERT INTO "turns" VALUES('HNqwm6nC091g4E',1,'move',0,'e5',NULL,'........................................x........................................','2026-12-26 07:20:37.936426');
INSERT INTO "turns" VALUES('HNqwm6nC091g4E',2,'move',0,'f6',NULL,'................................o.......x........................................','2026-12-26 07:20:37.950990');
INSERT INTO "turns" VALUES('HNqwm6nC091g4E',3,'move',0,'d6',NULL,'..............................x.o.......x........................................','2026-12-26 07:20:37.958443');
INSERT INTO "turns" VALUES('HNqwm6nC091g4E',4,'choice',1,NULL,'black','..............................x.o.......x........................................','2026-12-26 07:20:37.965739');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',1,'setup',NULL,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 07:20:37.973812');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',2,'setup',NULL,'i9',NULL,'..................................................................................................o.............x................................................................................................................','2026-12-26 07:20:37.973812');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',3,'setup',NULL,'j10',NULL,'....................................................................................x.............o.............x................................................................................................................','2026-12-26 07:20:37.973812');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',4,'setup',NULL,'a1',NULL,'....................................................................................x.............o.............x.................................................................................................o..............','2026-12-26 07:20:37.973812');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',5,'setup',NULL,'a15',NULL,'x...................................................................................x.............o.............x.................................................................................................o..............','2026-12-26 07:20:37.973812');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',6,'pass',1,NULL,NULL,'x...................................................................................x.............o.............x.................................................................................................o..............','2026-12-26 07:20:38.000164');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',7,'move',0,'g7',NULL,'x...................................................................................x.............o.............x.............x...................................................................................o..............','2026-12-26 07:20:38.009216');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',8,'move',1,'f6',NULL,'x...................................................................................x.............o.............x.............x.............o.....................................................................o..............','2026-12-26 07:20:38.016831');
INSERT INTO "turns" VALUES('xUNF25DmZojUMX',9,'takeback',1,NULL,NULL,'x...................................................................................x.............o.............x.............x...................................................................................o..............','2026-12-26 07:20:38.031435');
INSERT INTO "turns" VALUES('YEpUrUpZAecI1N',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 09:20:48.415267');
INSERT INTO "turns" VALUES('3Sz6D8MA13HdjN',1,'move',0,'c3',NULL,'......................................................................................................................................................................................x..........................................','2026-12-26 09:20:51.195450');
INSERT INTO "turns" VALUES('MhXvZbk1b4CZcx',1,'move',0,'h8',NULL,'................................................................................................................x................................................................................................................','2026-12-26 09:20:51.271831');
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
INSERT INTO "webhook_deliveries" VALUES('2ref6Pw406Lw77','b1NxOEUIiz4Xg0','webhook.test',NULL,'failed',1,404,'It answered 404.','2026-12-26 09:20:48.198670','2026-12-26 09:20:48.672047',NULL);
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
INSERT INTO "webhooks" VALUES('b1NxOEUIiz4Xg0','c8XelCC6ZXvl7z','http://127.0.0.1:36173/hook','http://gomoku.test','2026-12-26 09:20:48.174609','2026-12-26 09:20:48.672047',NULL);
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
