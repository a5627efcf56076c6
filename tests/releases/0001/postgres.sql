SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.blocks (
    player_id character varying NOT NULL,
    blocked_id character varying NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.guesses (
    key character varying NOT NULL,
    wrong integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.heartbeats (
    role character varying NOT NULL,
    beat_at timestamp with time zone NOT NULL
);
CREATE TABLE public.hints (
    match_id character varying NOT NULL,
    turn integer NOT NULL,
    point character varying,
    forced_win character varying
);
CREATE TABLE public.idempotency_keys (
    player_id character varying NOT NULL,
    key character varying NOT NULL,
    fingerprint character varying NOT NULL,
    resource_id character varying NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.link_codes (
    hash character varying NOT NULL,
    player_id character varying NOT NULL,
    token_id character varying,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.matches (
    id character varying NOT NULL,
    state text NOT NULL,
    version integer NOT NULL,
    revision integer NOT NULL,
    status character varying NOT NULL,
    rule character varying NOT NULL,
    opponent character varying NOT NULL,
    visibility character varying NOT NULL,
    rated boolean NOT NULL,
    tournament_id character varying,
    next_due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.messages (
    id character varying NOT NULL,
    match_id character varying NOT NULL,
    number integer NOT NULL,
    seat integer NOT NULL,
    text character varying NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.outages (
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.outbox (
    id character varying NOT NULL,
    kind character varying NOT NULL,
    lane character varying NOT NULL,
    key character varying,
    player_id character varying,
    match_id character varying,
    payload json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    attempts integer NOT NULL,
    error character varying
);
CREATE TABLE public.players (
    id character varying NOT NULL,
    name character varying NOT NULL,
    kind character varying NOT NULL,
    owner_id character varying,
    username character varying,
    username_key character varying,
    password_hash character varying,
    recovery_key_hash character varying,
    timezone character varying,
    quiet_start time without time zone,
    quiet_end time without time zone,
    vacations json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    banned_at timestamp with time zone,
    deleted_at timestamp with time zone
);
CREATE TABLE public.push_subscriptions (
    id character varying NOT NULL,
    player_id character varying NOT NULL,
    token_id character varying NOT NULL,
    endpoint character varying NOT NULL,
    p256dh character varying NOT NULL,
    auth character varying NOT NULL,
    vapid_key character varying NOT NULL,
    origin character varying NOT NULL,
    mode character varying NOT NULL,
    is_broken boolean NOT NULL,
    last_accepted_at timestamp with time zone,
    last_failure_at timestamp with time zone,
    last_failure character varying,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.queue (
    player_id character varying NOT NULL,
    pool character varying NOT NULL,
    entered_at timestamp with time zone NOT NULL,
    was_let_down boolean NOT NULL,
    match_id character varying
);
CREATE TABLE public.rating_changes (
    match_id character varying NOT NULL,
    player_id character varying NOT NULL,
    rule character varying NOT NULL,
    number integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    change double precision NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.ratings (
    player_id character varying NOT NULL,
    rule character varying NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    matches integer NOT NULL,
    rated_at timestamp with time zone NOT NULL,
    established_until timestamp with time zone
);
CREATE TABLE public.results (
    player_id character varying NOT NULL,
    against character varying NOT NULL,
    rule character varying NOT NULL,
    color character varying NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL
);
CREATE TABLE public.reviews (
    match_id character varying NOT NULL,
    assessments text NOT NULL,
    assessed integer NOT NULL
);
CREATE TABLE public.seats (
    match_id character varying NOT NULL,
    player_id character varying NOT NULL,
    number integer,
    color character varying,
    result character varying,
    ended_at timestamp with time zone,
    is_open boolean NOT NULL,
    seen_version integer NOT NULL,
    unread integer NOT NULL,
    mutes_notifications boolean NOT NULL,
    mutes_messages boolean NOT NULL,
    note text NOT NULL,
    variations json NOT NULL
);
CREATE TABLE public.streaks (
    player_id character varying NOT NULL,
    current integer NOT NULL,
    best integer NOT NULL
);
CREATE TABLE public.tokens (
    id character varying NOT NULL,
    player_id character varying NOT NULL,
    hash character varying NOT NULL,
    scope character varying NOT NULL,
    name character varying,
    user_agent character varying,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_entrants (
    tournament_id character varying NOT NULL,
    player_id character varying NOT NULL,
    seed integer NOT NULL,
    exit character varying,
    replacement_id character varying
);
CREATE TABLE public.tournament_fixtures (
    tournament_id character varying NOT NULL,
    round integer NOT NULL,
    pairing integer NOT NULL,
    replay integer NOT NULL,
    opener integer NOT NULL,
    responder integer NOT NULL,
    match_id character varying,
    score double precision
);
CREATE TABLE public.tournaments (
    id character varying NOT NULL,
    name character varying NOT NULL,
    organiser_id character varying NOT NULL,
    format character varying NOT NULL,
    double boolean NOT NULL,
    round_by_round boolean NOT NULL,
    terms text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    ended_at timestamp with time zone,
    cancelled boolean NOT NULL
);
CREATE TABLE public.turns (
    match_id character varying NOT NULL,
    number integer NOT NULL,
    kind character varying NOT NULL,
    seat integer,
    point character varying,
    choice character varying,
    board character varying NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhook_deliveries (
    id character varying NOT NULL,
    webhook_id character varying NOT NULL,
    type character varying NOT NULL,
    match_id character varying,
    status character varying NOT NULL,
    attempts integer NOT NULL,
    response_status integer,
    error character varying,
    created_at timestamp with time zone NOT NULL,
    attempted_at timestamp with time zone,
    next_attempt_at timestamp with time zone
);
CREATE TABLE public.webhooks (
    id character varying NOT NULL,
    player_id character varying NOT NULL,
    url character varying NOT NULL,
    origin character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    failing_since timestamp with time zone,
    disabled_at timestamp with time zone
);
COPY public.alembic_version (version_num) FROM stdin;
0001
\.
COPY public.blocks (player_id, blocked_id, created_at) FROM stdin;
5SWhmrNCeXlPEZ	cXgN0Asp9W0KsV	2026-12-26 09:21:00.350861+00
\.
COPY public.guesses (key, wrong, expires_at) FROM stdin;
b2afab6fcdd6cfc11d4d2a676bda445387ac2fcce4cefd9c71323987ee8d54a3	1	2026-12-26 09:31:00.43271+00
\.
COPY public.heartbeats (role, beat_at) FROM stdin;
web	2026-12-26 09:21:04.243337+00
\.
COPY public.hints (match_id, turn, point, forced_win) FROM stdin;
OB9ctUqBnnxZzW	0	e5	\N
\.
COPY public.idempotency_keys (player_id, key, fingerprint, resource_id, created_at) FROM stdin;
cA4eXaLtvrAeMl	once	c0929a89db88973112e5e82df09bcc93476b3102bd20e5cdb5bd498cab2f8530	VLONyW3SsN9uQQ	2026-12-26 09:21:00.638939+00
\.
COPY public.link_codes (hash, player_id, token_id, expires_at) FROM stdin;
fbd1edfe973cd2df8c4875f77b6dc5d1827818fb3e9ff4383cc17e91a4562466	5SWhmrNCeXlPEZ	3XM51m5AneCFp3	2026-12-26 09:31:00.503346+00
\.
COPY public.matches (id, state, version, revision, status, rule, opponent, visibility, rated, tournament_id, next_due_at, created_at, ended_at) FROM stdin;
Nz3Yb7IDOUA5DC	{"id":"Nz3Yb7IDOUA5DC","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":true,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"cA4eXaLtvrAeMl","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"Y2adZxjfdm79eQ","color":"white","remaining":259200.0,"has_acted":true,"next_offer_turn":{"rematch":10}}],"opener":0,"cells":"................................................................................................................xxxxx................................................o..............o..............o..............o..............","created_at":"2026-12-26T07:20:51.031013Z","updated_at":"2026-12-26T07:20:51.951683Z","turn_started_at":"2026-12-26T07:20:51.226559Z","seed":125678685120177,"started_at":"2026-12-26T07:20:51.089362Z","ended_at":"2026-12-26T07:20:51.226559Z","turn":9,"version":11,"moves":["h8","a1","i8","a2","j8","a3","k8","a4","l8"],"time_returned":0.0,"offers":[{"id":"KFWQYhYLS9w9QZ","kind":"rematch","seat":1,"agreed":[1]}],"outcome":{"result":"win","reason":"five","winner":"black","line":["h8","i8","j8","k8","l8"],"caused_by":null}}	11	11	finished	freestyle	invite	unlisted	t	\N	2027-01-25 07:20:51.951683+00	2026-12-26 07:20:51.031013+00	2026-12-26 07:20:51.226559+00
d85d161b3761123aed94	{"id":"d85d161b3761123aed94","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":true},"seats":[{"player_id":"5SWhmrNCeXlPEZ","color":"black","label":""},{"player_id":null,"color":"white","label":""}],"opener":0,"cells":"....................................................................................x.............o.............x................................................................................................................","created_at":"2026-12-26T07:20:52.264455Z","updated_at":"2026-12-26T07:20:52.264455Z","turn_started_at":"2026-12-26T07:20:52.264455Z","started_at":"2026-12-26T07:20:52.264455Z","ended_at":"2026-12-26T07:20:52.264455Z","turn":3,"moves":["h8","i9","j10"],"outcome":{"result":"void","reason":"abandoned","winner":null,"line":[],"caused_by":null}}	0	0	finished	freestyle	invite	private	f	\N	\N	2026-12-26 07:20:52.264455+00	2026-12-26 07:20:52.264455+00
Ur9raaMP35F9By	{"id":"Ur9raaMP35F9By","terms":{"rule":"standard","opening":"swap2","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"Y2adZxjfdm79eQ","color":"white","remaining":259200.0,"has_acted":true},{"player_id":"5SWhmrNCeXlPEZ","color":"black","remaining":259200.0,"has_acted":true}],"opener":0,"cells":"..............................x.o.......x........................................","created_at":"2026-12-26T07:20:52.302891Z","updated_at":"2026-12-26T07:20:52.380763Z","turn_started_at":"2026-12-26T07:20:52.380763Z","seed":83183839327827,"started_at":"2026-12-26T07:20:52.321013Z","turn":4,"version":6,"moves":["e5","f6","d6"],"choices":["black"],"time_returned":0.0}	6	7	playing	standard	invite	public	f	\N	2026-12-27 20:20:52.387709+00	2026-12-26 07:20:52.302891+00	\N
fSmQH35Z6R6m4V	{"id":"fSmQH35Z6R6m4V","terms":{"rule":"caro","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":2,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"wfFYJtXSpmxUmV","color":"black","remaining":345600.0},{"player_id":"cA4eXaLtvrAeMl","color":"white","remaining":259200.0,"gave_time_on_turn":0},{"player_id":"Y2adZxjfdm79eQ","color":"black","remaining":345600.0},{"player_id":"5SWhmrNCeXlPEZ","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:52.534839Z","updated_at":"2026-12-26T07:20:52.666510Z","turn_started_at":"2026-12-26T07:20:52.628369Z","seed":114017850658399,"started_at":"2026-12-26T07:20:52.628369Z","version":6}	6	7	playing	caro	invite	unlisted	f	\N	2027-01-27 08:20:52.635315+00	2026-12-26 07:20:52.534839+00	\N
VpZQYR9OVkp8gU	{"id":"VpZQYR9OVkp8gU","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"5SWhmrNCeXlPEZ","color":"black","remaining":259200.0},{"player_id":"qWNptJmRGVgwKQ","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:51.980775Z","updated_at":"2026-12-26T07:20:52.095734Z","turn_started_at":"2026-12-26T07:20:52.014749Z","seed":112741041618446,"started_at":"2026-12-26T07:20:52.014749Z","ended_at":"2026-12-26T07:20:52.095734Z","version":3,"outcome":{"result":"win","reason":"resignation","winner":"black","line":[],"caused_by":1},"lost_a_player":true}	3	3	finished	freestyle	invite	unlisted	f	\N	\N	2026-12-26 07:20:51.980775+00	2026-12-26 07:20:52.095734+00
VLONyW3SsN9uQQ	{"id":"VLONyW3SsN9uQQ","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"cA4eXaLtvrAeMl","color":"black","remaining":259200},{"player_id":null,"color":"white","remaining":259200}],"opener":0,"cells":".................................................................................................................................................................................................................................","created_at":"2026-12-26T09:21:00.638939Z","updated_at":"2026-12-26T09:21:00.638939Z","turn_started_at":"2026-12-26T09:21:00.638939Z","seed":211819319179429}	0	0	waiting	freestyle	invite	private	f	\N	2027-01-25 09:21:00.638939+00	2026-12-26 09:21:00.638939+00	\N
WdNenUDIp4vf2F	{"id":"WdNenUDIp4vf2F","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"computer","level":"easy","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"cA4eXaLtvrAeMl","color":"black","has_acted":true},{"player_id":"computer","color":"white"}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T09:21:03.117706Z","updated_at":"2026-12-26T09:21:03.144105Z","turn_started_at":"2026-12-26T09:21:03.144105Z","seed":163544660491229,"started_at":"2026-12-26T09:21:03.117706Z","turn":1,"version":1,"moves":["h8"],"undoable":[[0,0,0]]}	1	1	playing	freestyle	computer	unlisted	f	\N	\N	2026-12-26 09:21:03.117706+00	\N
SAbQ73t6rIoG13	{"id":"SAbQ73t6rIoG13","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"cA4eXaLtvrAeMl","color":"black","remaining":259200.0,"has_acted":true,"plan":[["i9","j10"]]},{"player_id":"Y2adZxjfdm79eQ","color":"white","remaining":259200.0}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T09:21:00.522678Z","updated_at":"2026-12-26T09:21:00.612463Z","turn_started_at":"2026-12-26T09:21:00.612463Z","seed":221277890476840,"started_at":"2026-12-26T09:21:00.556153Z","turn":1,"version":2,"moves":["h8"],"undoable":[[0,0.056,0.056]],"time_returned":0.0}	2	2	playing	freestyle	invite	unlisted	f	\N	2026-12-27 21:21:00.612463+00	2026-12-26 09:21:00.522678+00	\N
Ew0MYMnEv9OPaM	{"id":"Ew0MYMnEv9OPaM","terms":{"rule":"renju","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":["h8","i9","j10","a1","a15"],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"cA4eXaLtvrAeMl","color":"black","has_acted":true,"next_offer_turn":{"draw":10}},{"player_id":"5SWhmrNCeXlPEZ","color":"white","has_acted":true,"next_offer_turn":{"takeback":9}}],"opener":0,"cells":"x...................................................................................x.............o.............x.............x...................................................................................o..............","created_at":"2026-12-26T07:20:52.405849Z","updated_at":"2026-12-26T07:20:52.500915Z","turn_started_at":"2026-12-26T07:20:52.495941Z","seed":141896072925404,"started_at":"2026-12-26T07:20:52.426408Z","turn":9,"version":8,"moves":["h8","i9","j10","a1","a15","pass","g7"],"undoable":[[1,0.0,0.0],[0,0.0,0.0]],"offers":[{"id":"r1SnqML7SBhcJW","kind":"draw","seat":0,"agreed":[0]}]}	8	9	playing	renju	invite	unlisted	f	\N	2026-12-27 08:20:52.502887+00	2026-12-26 07:20:52.405849+00	\N
OB9ctUqBnnxZzW	{"id":"OB9ctUqBnnxZzW","terms":{"rule":"freestyle","opening":"free","size":9,"clock":null,"opponent":"computer","level":"beginner","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"wfFYJtXSpmxUmV","color":"black"},{"player_id":"computer","color":"white"}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:52.680857Z","updated_at":"2026-12-26T07:20:52.680857Z","turn_started_at":"2026-12-26T07:20:52.680857Z","seed":179403655151161,"started_at":"2026-12-26T07:20:52.680857Z","version":1}	1	2	playing	freestyle	computer	unlisted	f	\N	2027-01-26 08:20:52.687803+00	2026-12-26 07:20:52.680857+00	\N
72XZ04SYxYUnvG	{"id":"72XZ04SYxYUnvG","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"wfFYJtXSpmxUmV","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:52.725140Z","updated_at":"2026-12-26T07:20:52.725140Z","turn_started_at":"2026-12-26T07:20:52.725140Z","seed":76376454989361,"version":1}	1	2	waiting	freestyle	anyone	unlisted	f	\N	2027-01-25 07:20:52.72514+00	2026-12-26 07:20:52.72514+00	\N
1YEJrnRZDE1MKb	{"id":"1YEJrnRZDE1MKb","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"player","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"wfFYJtXSpmxUmV","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:52.759779Z","updated_at":"2026-12-26T07:20:52.759779Z","turn_started_at":"2026-12-26T07:20:52.759779Z","seed":213764987704189,"challenged":"Y2adZxjfdm79eQ","version":1}	1	2	waiting	freestyle	player	unlisted	f	\N	2027-01-25 07:20:52.759779+00	2026-12-26 07:20:52.759779+00	\N
Ep2zM7uqTPAAuk	{"id":"Ep2zM7uqTPAAuk","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"MPhAt3RJoLivTF","vacation_stops_clocks":false,"imported":false},"seats":[{"player_id":"wfFYJtXSpmxUmV","color":"black","remaining":259200.0},{"player_id":"Y2adZxjfdm79eQ","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T07:20:52.968467Z","updated_at":"2026-12-26T07:20:52.968467Z","turn_started_at":"2026-12-26T07:20:52.968467Z","seed":247123006468645,"started_at":"2026-12-26T07:20:52.968467Z","version":1}	1	2	playing	freestyle	invite	unlisted	f	MPhAt3RJoLivTF	2026-12-27 20:20:52.975413+00	2026-12-26 07:20:52.968467+00	\N
a6wsQFgoT9j3uW	{"id":"a6wsQFgoT9j3uW","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"5SWhmrNCeXlPEZ","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"Y2adZxjfdm79eQ","color":"white","remaining":259200.0}],"opener":0,"cells":"......................................................................................................................................................................................x..........................................","created_at":"2026-12-26T09:21:03.030998Z","updated_at":"2026-12-26T09:21:03.103178Z","turn_started_at":"2026-12-26T09:21:03.103178Z","seed":39624889551265,"started_at":"2026-12-26T09:21:03.063166Z","turn":1,"version":2,"moves":["c3"],"undoable":[[0,0.04,0.04]],"time_returned":0.0}	2	2	playing	freestyle	invite	unlisted	f	\N	2026-12-27 21:21:03.103178+00	2026-12-26 09:21:03.030998+00	\N
\.
COPY public.messages (id, match_id, number, seat, text, at) FROM stdin;
zcjPEXn8SSHtyw	SAbQ73t6rIoG13	1	0	It's a “trap”\n'; --	2026-12-26 09:21:00.612463+00
\.
COPY public.outages (started_at, ended_at) FROM stdin;
2026-12-26 08:21:00.123802+00	2026-12-26 09:21:00.130748+00
\.
COPY public.outbox (id, kind, lane, key, player_id, match_id, payload, created_at, due_at, attempts, error) FROM stdin;
tmKvLNQuQBEOef	notify	push	\N	cA4eXaLtvrAeMl	WdNenUDIp4vf2F	{"kind":"your_turn","turn":0,"version":0,"by":0}	2026-12-26 09:21:03.117706+00	2026-12-26 09:21:05.117706+00	0	\N
J8LQpnYRWncAK9	notify	push	\N	5SWhmrNCeXlPEZ	a6wsQFgoT9j3uW	{"kind":"your_turn","turn":0,"version":1,"by":1}	2026-12-26 09:21:03.063166+00	2026-12-26 09:21:05.063166+00	0	\N
Xj23R1OKvlf6M8	notify	push	\N	Y2adZxjfdm79eQ	a6wsQFgoT9j3uW	{"kind":"your_turn","turn":1,"version":2,"by":0}	2026-12-26 09:21:03.103178+00	2026-12-26 09:21:05.103178+00	0	\N
y9C7h96hZqSs0d	computer	computer	\N	cA4eXaLtvrAeMl	WdNenUDIp4vf2F	{}	2026-12-26 09:21:03.144105+00	2026-12-26 09:21:03.144105+00	0	\N
\.
COPY public.players (id, name, kind, owner_id, username, username_key, password_hash, recovery_key_hash, timezone, quiet_start, quiet_end, vacations, created_at, banned_at, deleted_at) FROM stdin;
cA4eXaLtvrAeMl	Ada	human	\N	Ada	ada	$argon2id$v=19$m=19456,t=2,p=1$jGnysf1WIyWwa0sAGX4DKA$UwLtagqJ+OHNMUuIXvvZUgtZUOCnWdJsxUqVz98ySWI	\N	\N	\N	\N	[]	2026-12-26 07:20:50.656366+00	\N	\N
Y2adZxjfdm79eQ	Bo	human	\N	Bo	bo	$argon2id$v=19$m=19456,t=2,p=1$1GepXAsvMqqJnFVrwJHnkQ$QDeQI5NtNa9kDhPvM9twgsYOUYcOhsSoCKkBFyMf6D0	\N	\N	\N	\N	[]	2026-12-26 07:20:50.857103+00	\N	\N
qWNptJmRGVgwKQ	Former player	human	\N	\N	\N	\N	\N	\N	\N	\N	[]	2026-12-26 07:20:51.965184+00	\N	2026-12-26 07:20:52.156141+00
wfFYJtXSpmxUmV	Di	human	\N	\N	\N	\N	\N	\N	\N	\N	[{"start":"2026-12-26T09:21:00.239104Z","end":"2027-01-25T09:21:00.239104Z"}]	2026-12-26 07:20:51.012397+00	\N	\N
cXgN0Asp9W0KsV	Randy	bot	cA4eXaLtvrAeMl	\N	\N	\N	\N	\N	\N	\N	[]	2026-12-26 09:21:00.333928+00	\N	\N
5SWhmrNCeXlPEZ	五目 Cy	human	\N	\N	\N	\N	2e83c426d283beff801e68efc5e0b030120441fb1fb3539d2e2203801cdcd280	Asia/Tokyo	22:00:00	07:00:00	[]	2026-12-26 07:20:50.991497+00	\N	\N
\.
COPY public.push_subscriptions (id, player_id, token_id, endpoint, p256dh, auth, vapid_key, origin, mode, is_broken, last_accepted_at, last_failure_at, last_failure, created_at) FROM stdin;
zxYZBkuzFBVlnz	Y2adZxjfdm79eQ	T2iBcU0nXmG19Z	http://127.0.0.1:34737/push/4ba374226bc70ce1%2f30f55b158f859a7c	BKH7V4eQytutx2wTk6EVjThHXFJpGTjd59CwJAN9YMmFjfqB5MpFM-u1LX-410nz9lPA9i9sNVsQb07L19ITatQ	wBpESOZTjosZ2A-vC14S6w	BDewTj5akd0gFtASxdkM0dUVzbPfo20CxqtQqyHk-b_hzRh9XBPhe22y97V4FljpRzc-bIcaUCMmOa6X_whL-rc	http://gomoku.test	every_turn	f	\N	\N	\N	2026-12-26 09:21:02.996745+00
\.
COPY public.queue (player_id, pool, entered_at, was_let_down, match_id) FROM stdin;
wfFYJtXSpmxUmV	{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":600,"increment":5,"cap":600,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false}	2026-12-26 09:21:00.271692+00	f	\N
\.
COPY public.rating_changes (match_id, player_id, rule, number, rating, deviation, change, at) FROM stdin;
Nz3Yb7IDOUA5DC	Y2adZxjfdm79eQ	freestyle	1	1258.3755752568534	396.8118197060554	-241.62442474314662	2026-12-26 07:20:51.226559+00
Nz3Yb7IDOUA5DC	cA4eXaLtvrAeMl	freestyle	1	1741.6244247431466	396.8118197060554	241.62442474314662	2026-12-26 07:20:51.226559+00
\.
COPY public.ratings (player_id, rule, rating, deviation, volatility, matches, rated_at, established_until) FROM stdin;
Y2adZxjfdm79eQ	freestyle	1258.3755752568534	396.8118197060554	0.08999830048826277	1	2026-12-26 07:20:51.226559+00	\N
cA4eXaLtvrAeMl	freestyle	1741.6244247431466	396.8118197060554	0.08999830048826277	1	2026-12-26 07:20:51.226559+00	\N
\.
COPY public.results (player_id, against, rule, color, wins, draws, losses) FROM stdin;
Y2adZxjfdm79eQ	human	freestyle	white	0	0	1
cA4eXaLtvrAeMl	human	freestyle	black	1	0	0
5SWhmrNCeXlPEZ	human	freestyle	black	1	0	0
\.
COPY public.reviews (match_id, assessments, assessed) FROM stdin;
Nz3Yb7IDOUA5DC	[{"black_chance":0.733,"line":["h8","i8","i9","g7","j9"],"forced_win":null},{"black_chance":0.733,"line":["i8","i9","g7","j9"],"forced_win":null},{"black_chance":0.99,"line":["i8","a2","j8","g8","i9","a3","i7"],"forced_win":null},{"black_chance":0.99,"line":["a2","j8","g8","i9","a3","i7","a4"],"forced_win":null},{"black_chance":1.0,"line":["j8","g8","i9","a3","i7","a4","a5","i6","h10","k7","h9","h7","f9","j5","k4","g9","g10","f11","i10","i11","f10","e10","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","i9","a3","i7","a4","a5","i6","h10","k7","h9","h7","f9","j5","k4","g9","g10","f11","i10","i11","f10","e10","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["k8","g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["l8"],"forced_win":"black"},{"black_chance":1.0,"line":[],"forced_win":"black"}]	10
\.
COPY public.seats (match_id, player_id, number, color, result, ended_at, is_open, seen_version, unread, mutes_notifications, mutes_messages, note, variations) FROM stdin;
Nz3Yb7IDOUA5DC	cA4eXaLtvrAeMl	0	black	win	2026-12-26 07:20:51.226559+00	t	-1	0	f	f		[]
Nz3Yb7IDOUA5DC	Y2adZxjfdm79eQ	1	white	loss	2026-12-26 07:20:51.226559+00	t	-1	0	f	f		[]
VpZQYR9OVkp8gU	5SWhmrNCeXlPEZ	0	black	win	2026-12-26 07:20:52.095734+00	f	-1	0	f	f		[]
VpZQYR9OVkp8gU	qWNptJmRGVgwKQ	1	white	loss	2026-12-26 07:20:52.095734+00	f	-1	0	f	f		[]
d85d161b3761123aed94	5SWhmrNCeXlPEZ	0	black	void	2026-12-26 07:20:52.264455+00	f	-1	0	f	f		[]
Ur9raaMP35F9By	Y2adZxjfdm79eQ	0	white	\N	\N	t	-1	0	f	f		[]
Ur9raaMP35F9By	5SWhmrNCeXlPEZ	1	black	\N	\N	t	-1	0	f	f		[]
Ew0MYMnEv9OPaM	5SWhmrNCeXlPEZ	1	white	\N	\N	t	-1	0	f	f		[]
Ew0MYMnEv9OPaM	cA4eXaLtvrAeMl	0	black	\N	\N	t	-1	0	f	t	Mind f6	[["h8","i9"]]
fSmQH35Z6R6m4V	wfFYJtXSpmxUmV	0	black	\N	\N	t	-1	0	f	f		[]
fSmQH35Z6R6m4V	cA4eXaLtvrAeMl	1	white	\N	\N	t	-1	0	f	f		[]
fSmQH35Z6R6m4V	Y2adZxjfdm79eQ	2	black	\N	\N	t	-1	0	f	f		[]
fSmQH35Z6R6m4V	5SWhmrNCeXlPEZ	3	white	\N	\N	t	-1	0	f	f		[]
OB9ctUqBnnxZzW	wfFYJtXSpmxUmV	0	black	\N	\N	t	-1	0	f	f		[]
72XZ04SYxYUnvG	wfFYJtXSpmxUmV	0	black	\N	\N	t	-1	0	f	f		[]
1YEJrnRZDE1MKb	wfFYJtXSpmxUmV	0	black	\N	\N	t	-1	0	f	f		[]
1YEJrnRZDE1MKb	Y2adZxjfdm79eQ	\N	\N	\N	\N	t	-1	0	f	f		[]
Ep2zM7uqTPAAuk	wfFYJtXSpmxUmV	0	black	\N	\N	t	-1	0	f	f		[]
Ep2zM7uqTPAAuk	Y2adZxjfdm79eQ	1	white	\N	\N	t	-1	0	f	f		[]
SAbQ73t6rIoG13	cA4eXaLtvrAeMl	0	black	\N	\N	t	-1	0	f	f		[]
SAbQ73t6rIoG13	Y2adZxjfdm79eQ	1	white	\N	\N	t	-1	1	f	f		[]
VLONyW3SsN9uQQ	cA4eXaLtvrAeMl	0	black	\N	\N	t	-1	0	f	f		[]
a6wsQFgoT9j3uW	5SWhmrNCeXlPEZ	0	black	\N	\N	t	-1	0	f	f		[]
a6wsQFgoT9j3uW	Y2adZxjfdm79eQ	1	white	\N	\N	t	-1	0	f	f		[]
WdNenUDIp4vf2F	cA4eXaLtvrAeMl	0	black	\N	\N	t	-1	0	f	f		[]
\.
COPY public.streaks (player_id, current, best) FROM stdin;
Y2adZxjfdm79eQ	0	0
cA4eXaLtvrAeMl	1	1
5SWhmrNCeXlPEZ	1	1
\.
COPY public.tokens (id, player_id, hash, scope, name, user_agent, created_at, last_used_at) FROM stdin;
3XM51m5AneCFp3	5SWhmrNCeXlPEZ	bc1d82cf55d82a6fb123e4e20d9e01f0d174004863b8cad3e7aecdacbf81ed5e	full	\N	python-httpx/0.29.0	2026-12-26 07:20:50.991497+00	2026-12-26 09:21:00.160239+00
4gUhnXVnOedB7K	wfFYJtXSpmxUmV	b38b77adc63b8ffc6adfc8899fb7e2df61b753d14d986bf96857857a73e0b6ad	full	\N	python-httpx/0.29.0	2026-12-26 07:20:51.012397+00	2026-12-26 09:21:00.236043+00
CMwV6u4x0U2J5n	cA4eXaLtvrAeMl	a44c2805f2421a9e106f9cd03d2a6e14bd6c3164e3d431937389b14c2ce3f103	full	\N	python-httpx/0.29.0	2026-12-26 07:20:50.656366+00	2026-12-26 09:21:00.323544+00
wogpKXkxWpb2ci	cXgN0Asp9W0KsV	0bf8ab2ba63a61ae634c2c8d7636a45a3bcdacf99d0b9d107eea64ddf6a3b8b9	full	\N	\N	2026-12-26 09:21:00.333928+00	2026-12-26 09:21:00.333928+00
aaJhgFLGB4nvaT	cA4eXaLtvrAeMl	efd69c077c7e0a1a9e2863a3d0f5ad9ce39bb62ac0802b2303de6a38fe40924f	read	feed	\N	2026-12-26 09:21:00.457968+00	2026-12-25 09:21:00.457968+00
T2iBcU0nXmG19Z	Y2adZxjfdm79eQ	ecf80523c5752d5bb8d42f3f6ef41d40e5a0eef7899e7d2f9375acc2adac4db0	full	\N	python-httpx/0.29.0	2026-12-26 07:20:50.857103+00	2026-12-26 09:21:00.551433+00
\.
COPY public.tournament_entrants (tournament_id, player_id, seed, exit, replacement_id) FROM stdin;
MPhAt3RJoLivTF	5SWhmrNCeXlPEZ	0	\N	\N
MPhAt3RJoLivTF	wfFYJtXSpmxUmV	1	\N	\N
MPhAt3RJoLivTF	Y2adZxjfdm79eQ	2	\N	\N
\.
COPY public.tournament_fixtures (tournament_id, round, pairing, replay, opener, responder, match_id, score) FROM stdin;
MPhAt3RJoLivTF	1	1	0	1	2	Ep2zM7uqTPAAuk	\N
\.
COPY public.tournaments (id, name, organiser_id, format, double, round_by_round, terms, created_at, started_at, ended_at, cancelled) FROM stdin;
MPhAt3RJoLivTF	Winter cup	cA4eXaLtvrAeMl	knockout	f	f	{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"MPhAt3RJoLivTF","vacation_stops_clocks":false,"imported":false}	2026-12-26 07:20:52.787771+00	2026-12-26 07:20:52.968467+00	\N	f
\.
COPY public.turns (match_id, number, kind, seat, point, choice, board, at) FROM stdin;
Nz3Yb7IDOUA5DC	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 07:20:51.164543+00
Nz3Yb7IDOUA5DC	2	move	1	a1	\N	................................................................................................................x.................................................................................................o..............	2026-12-26 07:20:51.174968+00
Nz3Yb7IDOUA5DC	3	move	0	i8	\N	................................................................................................................xx................................................................................................o..............	2026-12-26 07:20:51.187376+00
Nz3Yb7IDOUA5DC	4	move	1	a2	\N	................................................................................................................xx.................................................................................o..............o..............	2026-12-26 07:20:51.193974+00
Nz3Yb7IDOUA5DC	5	move	0	j8	\N	................................................................................................................xxx................................................................................o..............o..............	2026-12-26 07:20:51.201153+00
Nz3Yb7IDOUA5DC	6	move	1	a3	\N	................................................................................................................xxx.................................................................o..............o..............o..............	2026-12-26 07:20:51.211315+00
Nz3Yb7IDOUA5DC	7	move	0	k8	\N	................................................................................................................xxxx................................................................o..............o..............o..............	2026-12-26 07:20:51.217007+00
Nz3Yb7IDOUA5DC	8	move	1	a4	\N	................................................................................................................xxxx.................................................o..............o..............o..............o..............	2026-12-26 07:20:51.221801+00
Nz3Yb7IDOUA5DC	9	move	0	l8	\N	................................................................................................................xxxxx................................................o..............o..............o..............o..............	2026-12-26 07:20:51.226559+00
d85d161b3761123aed94	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 07:20:52.264455+00
d85d161b3761123aed94	2	move	1	i9	\N	..................................................................................................o.............x................................................................................................................	2026-12-26 07:20:52.264455+00
d85d161b3761123aed94	3	move	0	j10	\N	....................................................................................x.............o.............x................................................................................................................	2026-12-26 07:20:52.264455+00
Ur9raaMP35F9By	1	move	0	e5	\N	........................................x........................................	2026-12-26 07:20:52.355744+00
Ur9raaMP35F9By	2	move	0	f6	\N	................................o.......x........................................	2026-12-26 07:20:52.361597+00
Ur9raaMP35F9By	3	move	0	d6	\N	..............................x.o.......x........................................	2026-12-26 07:20:52.370056+00
Ur9raaMP35F9By	4	choice	1	\N	black	..............................x.o.......x........................................	2026-12-26 07:20:52.380763+00
Ew0MYMnEv9OPaM	1	setup	\N	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 07:20:52.405849+00
Ew0MYMnEv9OPaM	2	setup	\N	i9	\N	..................................................................................................o.............x................................................................................................................	2026-12-26 07:20:52.405849+00
Ew0MYMnEv9OPaM	3	setup	\N	j10	\N	....................................................................................x.............o.............x................................................................................................................	2026-12-26 07:20:52.405849+00
Ew0MYMnEv9OPaM	4	setup	\N	a1	\N	....................................................................................x.............o.............x.................................................................................................o..............	2026-12-26 07:20:52.405849+00
Ew0MYMnEv9OPaM	5	setup	\N	a15	\N	x...................................................................................x.............o.............x.................................................................................................o..............	2026-12-26 07:20:52.405849+00
Ew0MYMnEv9OPaM	6	pass	1	\N	\N	x...................................................................................x.............o.............x.................................................................................................o..............	2026-12-26 07:20:52.46727+00
Ew0MYMnEv9OPaM	7	move	0	g7	\N	x...................................................................................x.............o.............x.............x...................................................................................o..............	2026-12-26 07:20:52.476405+00
Ew0MYMnEv9OPaM	8	move	1	f6	\N	x...................................................................................x.............o.............x.............x.............o.....................................................................o..............	2026-12-26 07:20:52.481184+00
Ew0MYMnEv9OPaM	9	takeback	1	\N	\N	x...................................................................................x.............o.............x.............x...................................................................................o..............	2026-12-26 07:20:52.495941+00
SAbQ73t6rIoG13	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 09:21:00.612463+00
a6wsQFgoT9j3uW	1	move	0	c3	\N	......................................................................................................................................................................................x..........................................	2026-12-26 09:21:03.103178+00
WdNenUDIp4vf2F	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 09:21:03.144105+00
\.
COPY public.webhook_deliveries (id, webhook_id, type, match_id, status, attempts, response_status, error, created_at, attempted_at, next_attempt_at) FROM stdin;
qSNrpIDWvmzIC6	Bvek1SBWhZLeZL	webhook.test	\N	failed	1	404	It answered 404.	2026-12-26 09:21:00.404456+00	2026-12-26 09:21:00.77283+00	\N
\.
COPY public.webhooks (id, player_id, url, origin, created_at, failing_since, disabled_at) FROM stdin;
Bvek1SBWhZLeZL	wfFYJtXSpmxUmV	http://127.0.0.1:34737/hook	http://gomoku.test	2026-12-26 09:21:00.383352+00	2026-12-26 09:21:00.77283+00	\N
\.
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT pk_blocks PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.guesses
    ADD CONSTRAINT pk_guesses PRIMARY KEY (key);
ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT pk_heartbeats PRIMARY KEY (role);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT pk_hints PRIMARY KEY (match_id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT pk_idempotency_keys PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT pk_link_codes PRIMARY KEY (hash);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT pk_outages PRIMARY KEY (started_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT pk_push_subscriptions PRIMARY KEY (id);
ALTER TABLE ONLY public.queue
    ADD CONSTRAINT pk_queue PRIMARY KEY (player_id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT pk_rating_changes PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT pk_ratings PRIMARY KEY (player_id, rule);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (player_id, against, rule, color);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (match_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT pk_streaks PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT pk_tournament_entrants PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.tournament_fixtures
    ADD CONSTRAINT pk_tournament_fixtures PRIMARY KEY (tournament_id, round, pairing, replay);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT pk_tournaments PRIMARY KEY (id);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT pk_turns PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT pk_webhook_deliveries PRIMARY KEY (id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT pk_webhooks PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_recovery_key_hash UNIQUE (recovery_key_hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_username_key UNIQUE (username_key);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT uq_push_subscriptions_endpoint UNIQUE (endpoint);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_hash UNIQUE (hash);
ALTER TABLE ONLY public.tournament_fixtures
    ADD CONSTRAINT uq_tournament_fixtures_match_id UNIQUE (match_id);
CREATE INDEX ix_blocks_blocked_id ON public.blocks USING btree (blocked_id);
CREATE INDEX ix_idempotency_keys_created_at ON public.idempotency_keys USING btree (created_at);
CREATE INDEX ix_link_codes_player_id ON public.link_codes USING btree (player_id);
CREATE INDEX ix_link_codes_token_id ON public.link_codes USING btree (token_id);
CREATE INDEX ix_matches_next_due_at ON public.matches USING btree (next_due_at) WHERE (next_due_at IS NOT NULL);
CREATE INDEX ix_matches_to_join ON public.matches USING btree (created_at, id) WHERE (((status)::text = 'waiting'::text) AND ((opponent)::text = 'anyone'::text));
CREATE INDEX ix_matches_to_watch ON public.matches USING btree (created_at, id) WHERE (((status)::text = 'playing'::text) AND ((visibility)::text = 'public'::text));
CREATE UNIQUE INDEX ix_messages_match_id_number ON public.messages USING btree (match_id, number);
CREATE UNIQUE INDEX ix_outbox_key ON public.outbox USING btree (key) WHERE (key IS NOT NULL);
CREATE INDEX ix_outbox_lane_due_at ON public.outbox USING btree (lane, due_at);
CREATE INDEX ix_players_banned_at ON public.players USING btree (banned_at) WHERE (banned_at IS NOT NULL);
CREATE INDEX ix_players_owner_id ON public.players USING btree (owner_id);
CREATE INDEX ix_push_subscriptions_player_id ON public.push_subscriptions USING btree (player_id);
CREATE INDEX ix_push_subscriptions_token_id ON public.push_subscriptions USING btree (token_id);
CREATE INDEX ix_queue_match_id ON public.queue USING btree (match_id);
CREATE INDEX ix_queue_pool ON public.queue USING btree (pool);
CREATE UNIQUE INDEX ix_rating_changes_player_id_rule_number ON public.rating_changes USING btree (player_id, rule, number);
CREATE INDEX ix_ratings_rule_rating_player_id ON public.ratings USING btree (rule, rating, player_id) WHERE (established_until IS NOT NULL);
CREATE INDEX ix_seats_player_id_ended_at_match_id ON public.seats USING btree (player_id, ended_at, match_id);
CREATE INDEX ix_seats_player_id_is_open ON public.seats USING btree (player_id, is_open);
CREATE INDEX ix_streaks_best_current_player_id ON public.streaks USING btree (best, current, player_id);
CREATE INDEX ix_tokens_player_id ON public.tokens USING btree (player_id);
CREATE INDEX ix_tournament_entrants_player_id ON public.tournament_entrants USING btree (player_id);
CREATE INDEX ix_tournaments_organiser_id ON public.tournaments USING btree (organiser_id);
CREATE INDEX ix_webhook_deliveries_webhook_id_created_at_id ON public.webhook_deliveries USING btree (webhook_id, created_at, id);
CREATE INDEX ix_webhooks_player_id ON public.webhooks USING btree (player_id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_blocked_id FOREIGN KEY (blocked_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT fk_blocks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT fk_hints_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT fk_idempotency_keys_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT fk_link_codes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT fk_link_codes_token_id FOREIGN KEY (token_id) REFERENCES public.tokens(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_owner_id FOREIGN KEY (owner_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT fk_push_subscriptions_token_id FOREIGN KEY (token_id) REFERENCES public.tokens(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.queue
    ADD CONSTRAINT fk_queue_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.queue
    ADD CONSTRAINT fk_queue_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT fk_rating_changes_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT fk_rating_changes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT fk_ratings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT fk_streaks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT fk_tournament_entrants_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournament_entrants
    ADD CONSTRAINT fk_tournament_entrants_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_fixtures
    ADD CONSTRAINT fk_tournament_fixtures_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.tournament_fixtures
    ADD CONSTRAINT fk_tournament_fixtures_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY (organiser_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT fk_turns_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT fk_webhook_deliveries_webhook_id FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT fk_webhooks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
