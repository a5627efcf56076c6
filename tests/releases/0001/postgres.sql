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
YQquLheotL1Z1j	HgCF6LJ2K71nED	2026-12-26 10:49:38.733267+00
\.
COPY public.guesses (key, wrong, expires_at) FROM stdin;
b2afab6fcdd6cfc11d4d2a676bda445387ac2fcce4cefd9c71323987ee8d54a3	1	2026-12-26 10:59:38.772117+00
\.
COPY public.heartbeats (role, beat_at) FROM stdin;
web	2026-12-26 10:49:41.763874+00
\.
COPY public.hints (match_id, turn, point, forced_win) FROM stdin;
chgpUoXsGN3P7l	0	e5	\N
\.
COPY public.idempotency_keys (player_id, key, fingerprint, resource_id, created_at) FROM stdin;
T66oCd2RihW3E3	once	c0929a89db88973112e5e82df09bcc93476b3102bd20e5cdb5bd498cab2f8530	NBBPKbHFUVj3Mr	2026-12-26 10:49:38.890292+00
\.
COPY public.link_codes (hash, player_id, token_id, expires_at) FROM stdin;
d68feb2b79c0c7b2d937de038f361516916d596022561d860b3f112456c2ea2f	YQquLheotL1Z1j	lposmIXGTioHGd	2026-12-26 10:59:38.807619+00
\.
COPY public.matches (id, state, version, revision, status, rule, opponent, visibility, rated, tournament_id, next_due_at, created_at, ended_at) FROM stdin;
q21vfBYry61KRM	{"id":"q21vfBYry61KRM","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":true,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"T66oCd2RihW3E3","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"yGHjzNrwJ6jopE","color":"white","remaining":259200.0,"has_acted":true,"next_offer_turn":{"rematch":10}}],"opener":0,"cells":"................................................................................................................xxxxx................................................o..............o..............o..............o..............","created_at":"2026-12-26T08:49:33.649751Z","updated_at":"2026-12-26T08:49:34.137887Z","turn_started_at":"2026-12-26T08:49:34.088242Z","seed":188408496067326,"started_at":"2026-12-26T08:49:33.681205Z","ended_at":"2026-12-26T08:49:34.088242Z","turn":9,"version":11,"moves":["h8","a1","i8","a2","j8","a3","k8","a4","l8"],"offers":[{"id":"g3Ze24Awn354VP","kind":"rematch","seat":1,"agreed":[1]}],"outcome":{"result":"win","reason":"five","winner":"black","line":["h8","i8","j8","k8","l8"],"caused_by":null}}	11	11	finished	freestyle	invite	unlisted	t	\N	2027-01-25 08:49:34.137887+00	2026-12-26 08:49:33.649751+00	2026-12-26 08:49:34.088242+00
U3KRQJfkpKJfri	{"id":"U3KRQJfkpKJfri","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"YQquLheotL1Z1j","color":"black","remaining":259200.0},{"player_id":"J8USCQWYX4rQIC","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:34.154565Z","updated_at":"2026-12-26T08:49:34.196244Z","turn_started_at":"2026-12-26T08:49:34.172866Z","seed":128702751607134,"started_at":"2026-12-26T08:49:34.172866Z","ended_at":"2026-12-26T08:49:34.196244Z","version":3,"outcome":{"result":"win","reason":"resignation","winner":"black","line":[],"caused_by":1},"lost_a_player":true}	3	3	finished	freestyle	invite	unlisted	f	\N	\N	2026-12-26 08:49:34.154565+00	2026-12-26 08:49:34.196244+00
3725dd353953b3f941a1	{"id":"3725dd353953b3f941a1","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":true},"seats":[{"player_id":"YQquLheotL1Z1j","color":"black","label":""},{"player_id":null,"color":"white","label":""}],"opener":0,"cells":"....................................................................................x.............o.............x................................................................................................................","created_at":"2026-12-26T08:49:34.283177Z","updated_at":"2026-12-26T08:49:34.283177Z","turn_started_at":"2026-12-26T08:49:34.283177Z","started_at":"2026-12-26T08:49:34.283177Z","ended_at":"2026-12-26T08:49:34.283177Z","turn":3,"moves":["h8","i9","j10"],"outcome":{"result":"void","reason":"abandoned","winner":null,"line":[],"caused_by":null}}	0	0	finished	freestyle	invite	private	f	\N	\N	2026-12-26 08:49:34.283177+00	2026-12-26 08:49:34.283177+00
V01ROmkFmRMEXA	{"id":"V01ROmkFmRMEXA","terms":{"rule":"standard","opening":"swap2","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"yGHjzNrwJ6jopE","color":"white","remaining":259200.0,"has_acted":true},{"player_id":"YQquLheotL1Z1j","color":"black","remaining":259200.0,"has_acted":true}],"opener":0,"cells":"..............................x.o.......x........................................","created_at":"2026-12-26T08:49:34.302495Z","updated_at":"2026-12-26T08:49:34.377394Z","turn_started_at":"2026-12-26T08:49:34.377394Z","seed":146318103100976,"started_at":"2026-12-26T08:49:34.316281Z","turn":4,"version":6,"moves":["e5","f6","d6"],"choices":["black"]}	6	7	playing	standard	invite	public	f	\N	2026-12-27 21:49:34.379846+00	2026-12-26 08:49:34.302495+00	\N
4qYVnk9VohXCOv	{"id":"4qYVnk9VohXCOv","terms":{"rule":"caro","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":2,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"AOMoqs9fNB4E9J","color":"black","remaining":345600.0},{"player_id":"T66oCd2RihW3E3","color":"white","remaining":259200.0,"gave_time_on_turn":0},{"player_id":"yGHjzNrwJ6jopE","color":"black","remaining":345600.0},{"player_id":"YQquLheotL1Z1j","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:34.495455Z","updated_at":"2026-12-26T08:49:34.565585Z","turn_started_at":"2026-12-26T08:49:34.539399Z","seed":104462147350471,"started_at":"2026-12-26T08:49:34.539399Z","version":6}	6	7	playing	caro	invite	unlisted	f	\N	2027-01-27 09:49:34.541851+00	2026-12-26 08:49:34.495455+00	\N
fUTRNVDuG9cIIO	{"id":"fUTRNVDuG9cIIO","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"7oAAq8dYML9Jp0","vacation_stops_clocks":false,"imported":false},"seats":[{"player_id":"AOMoqs9fNB4E9J","color":"black","remaining":259200.0},{"player_id":"yGHjzNrwJ6jopE","color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:34.734785Z","updated_at":"2026-12-26T08:49:34.734785Z","turn_started_at":"2026-12-26T08:49:34.734785Z","seed":94695662324246,"started_at":"2026-12-26T08:49:34.734785Z","version":1}	1	2	playing	freestyle	invite	unlisted	f	7oAAq8dYML9Jp0	2026-12-27 21:49:34.737237+00	2026-12-26 08:49:34.734785+00	\N
6pmXs71D65tzyg	{"id":"6pmXs71D65tzyg","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"T66oCd2RihW3E3","color":"black","remaining":259200.0,"has_acted":true,"plan":[["i9","j10"]]},{"player_id":"yGHjzNrwJ6jopE","color":"white","remaining":259200.0}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T10:49:38.825171Z","updated_at":"2026-12-26T10:49:38.873629Z","turn_started_at":"2026-12-26T10:49:38.873629Z","seed":66741570040337,"started_at":"2026-12-26T10:49:38.845944Z","turn":1,"version":2,"moves":["h8"],"undoable":[[0,0.028,0.028]]}	2	2	playing	freestyle	invite	unlisted	f	\N	2026-12-27 22:49:38.873629+00	2026-12-26 10:49:38.825171+00	\N
NBBPKbHFUVj3Mr	{"id":"NBBPKbHFUVj3Mr","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"private","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"T66oCd2RihW3E3","color":"black","remaining":259200},{"player_id":null,"color":"white","remaining":259200}],"opener":0,"cells":".................................................................................................................................................................................................................................","created_at":"2026-12-26T10:49:38.890292Z","updated_at":"2026-12-26T10:49:38.890292Z","turn_started_at":"2026-12-26T10:49:38.890292Z","seed":115267610307781}	0	0	waiting	freestyle	invite	private	f	\N	2027-01-25 10:49:38.890292+00	2026-12-26 10:49:38.890292+00	\N
lBJtOfuouHYKAP	{"id":"lBJtOfuouHYKAP","terms":{"rule":"renju","opening":"free","size":15,"clock":null,"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":["h8","i9","j10","a1","a15"],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"T66oCd2RihW3E3","color":"black","has_acted":true,"next_offer_turn":{"draw":10}},{"player_id":"YQquLheotL1Z1j","color":"white","has_acted":true,"next_offer_turn":{"takeback":9}}],"opener":0,"cells":"x...................................................................................x.............o.............x.............x...................................................................................o..............","created_at":"2026-12-26T08:49:34.389431Z","updated_at":"2026-12-26T08:49:34.466084Z","turn_started_at":"2026-12-26T08:49:34.459923Z","seed":179390184733004,"started_at":"2026-12-26T08:49:34.407757Z","turn":9,"version":8,"moves":["h8","i9","j10","a1","a15","pass","g7"],"undoable":[[1,0.0,0.0],[0,0.0,0.0]],"offers":[{"id":"iXKjijH3WpyV7I","kind":"draw","seat":0,"agreed":[0]}]}	8	9	playing	renju	invite	unlisted	f	\N	2026-12-27 09:49:34.462375+00	2026-12-26 08:49:34.389431+00	\N
chgpUoXsGN3P7l	{"id":"chgpUoXsGN3P7l","terms":{"rule":"freestyle","opening":"free","size":9,"clock":null,"opponent":"computer","level":"beginner","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"AOMoqs9fNB4E9J","color":"black"},{"player_id":"computer","color":"white"}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:34.571831Z","updated_at":"2026-12-26T08:49:34.571831Z","turn_started_at":"2026-12-26T08:49:34.571831Z","seed":71530501659821,"started_at":"2026-12-26T08:49:34.571831Z","version":1}	1	2	playing	freestyle	computer	unlisted	f	\N	2027-01-26 09:49:34.574283+00	2026-12-26 08:49:34.571831+00	\N
xcJKCD6cfjgSLH	{"id":"xcJKCD6cfjgSLH","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"AOMoqs9fNB4E9J","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:34.604976Z","updated_at":"2026-12-26T08:49:34.604976Z","turn_started_at":"2026-12-26T08:49:34.604976Z","seed":51405628300255,"version":1}	1	2	waiting	freestyle	anyone	unlisted	f	\N	2027-01-25 08:49:34.604976+00	2026-12-26 08:49:34.604976+00	\N
EUDnIg4xiia7Bp	{"id":"EUDnIg4xiia7Bp","terms":{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"player","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"AOMoqs9fNB4E9J","color":"black","remaining":259200.0},{"player_id":null,"color":"white","remaining":259200.0}],"opener":0,"cells":".................................................................................","created_at":"2026-12-26T08:49:34.626803Z","updated_at":"2026-12-26T08:49:34.626803Z","turn_started_at":"2026-12-26T08:49:34.626803Z","seed":84815379852156,"challenged":"yGHjzNrwJ6jopE","version":1}	1	2	waiting	freestyle	player	unlisted	f	\N	2027-01-25 08:49:34.626803+00	2026-12-26 08:49:34.626803+00	\N
PyacmErrREStZ1	{"id":"PyacmErrREStZ1","terms":{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"claim"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"YQquLheotL1Z1j","color":"black","remaining":259200.0,"has_acted":true},{"player_id":"yGHjzNrwJ6jopE","color":"white","remaining":259200.0}],"opener":0,"cells":"......................................................................................................................................................................................x..........................................","created_at":"2026-12-26T10:49:41.138044Z","updated_at":"2026-12-26T10:49:41.165534Z","turn_started_at":"2026-12-26T10:49:41.165534Z","seed":23956099760577,"started_at":"2026-12-26T10:49:41.149248Z","turn":1,"version":2,"moves":["c3"],"undoable":[[0,0.016,0.016]]}	2	2	playing	freestyle	invite	unlisted	f	\N	2026-12-27 22:49:41.165534+00	2026-12-26 10:49:41.138044+00	\N
d4h5QAYQeY3AG2	{"id":"d4h5QAYQeY3AG2","terms":{"rule":"freestyle","opening":"free","size":15,"clock":null,"opponent":"computer","level":"easy","visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false},"seats":[{"player_id":"T66oCd2RihW3E3","color":"black","has_acted":true},{"player_id":"computer","color":"white"}],"opener":0,"cells":"................................................................................................................x................................................................................................................","created_at":"2026-12-26T10:49:41.170695Z","updated_at":"2026-12-26T10:49:41.195246Z","turn_started_at":"2026-12-26T10:49:41.195246Z","seed":23790705426981,"started_at":"2026-12-26T10:49:41.170695Z","turn":1,"version":1,"moves":["h8"],"undoable":[[0,0,0]]}	1	1	playing	freestyle	computer	unlisted	f	\N	\N	2026-12-26 10:49:41.170695+00	\N
\.
COPY public.messages (id, match_id, number, seat, text, at) FROM stdin;
Xxrq6TgOA3v3Yu	6pmXs71D65tzyg	1	0	It's a “trap”\n'; --	2026-12-26 10:49:38.873629+00
\.
COPY public.outages (started_at, ended_at) FROM stdin;
2026-12-26 09:49:38.625956+00	2026-12-26 10:49:38.628408+00
\.
COPY public.outbox (id, kind, lane, key, player_id, match_id, payload, created_at, due_at, attempts, error) FROM stdin;
uh1whva1UsV2oX	notify	push	\N	YQquLheotL1Z1j	PyacmErrREStZ1	{"kind":"your_turn","turn":0,"version":1,"by":1}	2026-12-26 10:49:41.149248+00	2026-12-26 10:49:43.149248+00	0	\N
o4rQ4VpIIKyMK3	computer	computer	\N	T66oCd2RihW3E3	d4h5QAYQeY3AG2	{}	2026-12-26 10:49:41.195246+00	2026-12-26 10:49:41.195246+00	0	\N
zR8iRKHcFBoofY	notify	push	\N	yGHjzNrwJ6jopE	PyacmErrREStZ1	{"kind":"your_turn","turn":1,"version":2,"by":0}	2026-12-26 10:49:41.165534+00	2026-12-26 10:49:43.165534+00	0	\N
x80dJyG7LATB1H	notify	push	\N	T66oCd2RihW3E3	d4h5QAYQeY3AG2	{"kind":"your_turn","turn":0,"version":0,"by":0}	2026-12-26 10:49:41.170695+00	2026-12-26 10:49:43.170695+00	0	\N
\.
COPY public.players (id, name, kind, owner_id, username, username_key, password_hash, recovery_key_hash, timezone, quiet_start, quiet_end, vacations, created_at, banned_at, deleted_at) FROM stdin;
T66oCd2RihW3E3	Ada	human	\N	Ada	ada	$argon2id$v=19$m=19456,t=2,p=1$tXcZcdfYrs5nDLMeEQHYDQ$+hQSfpzWZrOA1jdWB81XGh1+radP2n7nQdgCqtn3gpc	\N	\N	\N	\N	[]	2026-12-26 08:49:33.470676+00	\N	\N
yGHjzNrwJ6jopE	Bo	human	\N	Bo	bo	$argon2id$v=19$m=19456,t=2,p=1$qkwdJ9JDzCWKxgfXv3kYOw$P81O/DZWkpmCz8pFLuaxsI9qGHj/ZAAhyBML3aaV1p4	\N	\N	\N	\N	[]	2026-12-26 08:49:33.575792+00	\N	\N
J8USCQWYX4rQIC	Former player	human	\N	\N	\N	\N	\N	\N	\N	\N	[]	2026-12-26 08:49:34.147437+00	\N	2026-12-26 08:49:34.221182+00
AOMoqs9fNB4E9J	Di	human	\N	\N	\N	\N	\N	\N	\N	\N	[{"start":"2026-12-26T10:49:38.668526Z","end":"2027-01-25T10:49:38.668526Z"}]	2026-12-26 08:49:33.643441+00	\N	\N
HgCF6LJ2K71nED	Randy	bot	T66oCd2RihW3E3	\N	\N	\N	\N	\N	\N	\N	[]	2026-12-26 10:49:38.723459+00	\N	\N
YQquLheotL1Z1j	五目 Cy	human	\N	\N	\N	\N	677c03ac18a7673cf109f71adaca55cd468bcbfcfa6fc7aa3649d6695ff0ca58	Asia/Tokyo	22:00:00	07:00:00	[]	2026-12-26 08:49:33.637087+00	\N	\N
\.
COPY public.push_subscriptions (id, player_id, token_id, endpoint, p256dh, auth, vapid_key, origin, mode, is_broken, last_accepted_at, last_failure_at, last_failure, created_at) FROM stdin;
Xp4muzt85ksmfN	yGHjzNrwJ6jopE	8qNY1AbLCPiZ4S	http://127.0.0.1:45075/push/62729e745d34c0bf%2ff46d50d4c69d161e	BJmeFKc0ua2JWNgpqC9AudhpDdyIkpucngRTPjFpgz4Z1gT0hRuug6Y-W1_JPEvoIWO7GngIis_8MSkCvVnX3SM	zCYsKnqHD17kcLwfH1tYUQ	BDewTj5akd0gFtASxdkM0dUVzbPfo20CxqtQqyHk-b_hzRh9XBPhe22y97V4FljpRzc-bIcaUCMmOa6X_whL-rc	http://gomoku.test	every_turn	f	\N	\N	\N	2026-12-26 10:49:41.124555+00
\.
COPY public.queue (player_id, pool, entered_at, was_let_down, match_id) FROM stdin;
AOMoqs9fNB4E9J	{"rule":"freestyle","opening":"free","size":15,"clock":{"initial":600,"increment":5,"cap":600,"on_timeout":"claim"},"opponent":"anyone","level":null,"visibility":"public","rated":false,"team_size":1,"setup":[],"tournament":null,"vacation_stops_clocks":true,"imported":false}	2026-12-26 10:49:38.682621+00	f	\N
\.
COPY public.rating_changes (match_id, player_id, rule, number, rating, deviation, change, at) FROM stdin;
q21vfBYry61KRM	T66oCd2RihW3E3	freestyle	1	1741.6244247431466	396.8118197060554	241.62442474314662	2026-12-26 08:49:34.088242+00
q21vfBYry61KRM	yGHjzNrwJ6jopE	freestyle	1	1258.3755752568534	396.8118197060554	-241.62442474314662	2026-12-26 08:49:34.088242+00
\.
COPY public.ratings (player_id, rule, rating, deviation, volatility, matches, rated_at, established_until) FROM stdin;
T66oCd2RihW3E3	freestyle	1741.6244247431466	396.8118197060554	0.08999830048826277	1	2026-12-26 08:49:34.088242+00	\N
yGHjzNrwJ6jopE	freestyle	1258.3755752568534	396.8118197060554	0.08999830048826277	1	2026-12-26 08:49:34.088242+00	\N
\.
COPY public.results (player_id, against, rule, color, wins, draws, losses) FROM stdin;
T66oCd2RihW3E3	human	freestyle	black	1	0	0
yGHjzNrwJ6jopE	human	freestyle	white	0	0	1
YQquLheotL1Z1j	human	freestyle	black	1	0	0
\.
COPY public.reviews (match_id, assessments, assessed) FROM stdin;
q21vfBYry61KRM	[{"black_chance":0.822,"line":["h8","h7","g7","i9","f8","i7","i6"],"forced_win":null},{"black_chance":0.822,"line":["h7","g7","i9","f8","i7","i6","g6"],"forced_win":null},{"black_chance":0.99,"line":["i8","a2","j8","g8","i9","k11","i7"],"forced_win":null},{"black_chance":0.99,"line":["a2","j8","g8","i9","k11","i7","i6"],"forced_win":null},{"black_chance":1.0,"line":["j8","g8","i9","k11","i7","i6","j6","g9","h10","k7","i10","i11","k8","l8","j9","h7","j7","j5","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","i9","k11","i7","i6","j6","g9","h10","k7","i10","i11","k8","l8","j9","h7","j7","j5","j10"],"forced_win":"black"},{"black_chance":1.0,"line":["k8","g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["g8","l8"],"forced_win":"black"},{"black_chance":1.0,"line":["l8"],"forced_win":"black"},{"black_chance":1.0,"line":[],"forced_win":"black"}]	10
\.
COPY public.seats (match_id, player_id, number, color, result, ended_at, is_open, seen_version, unread, mutes_notifications, mutes_messages, note, variations) FROM stdin;
q21vfBYry61KRM	T66oCd2RihW3E3	0	black	win	2026-12-26 08:49:34.088242+00	t	-1	0	f	f		[]
q21vfBYry61KRM	yGHjzNrwJ6jopE	1	white	loss	2026-12-26 08:49:34.088242+00	t	-1	0	f	f		[]
U3KRQJfkpKJfri	YQquLheotL1Z1j	0	black	win	2026-12-26 08:49:34.196244+00	f	-1	0	f	f		[]
U3KRQJfkpKJfri	J8USCQWYX4rQIC	1	white	loss	2026-12-26 08:49:34.196244+00	f	-1	0	f	f		[]
3725dd353953b3f941a1	YQquLheotL1Z1j	0	black	void	2026-12-26 08:49:34.283177+00	f	-1	0	f	f		[]
V01ROmkFmRMEXA	yGHjzNrwJ6jopE	0	white	\N	\N	t	-1	0	f	f		[]
V01ROmkFmRMEXA	YQquLheotL1Z1j	1	black	\N	\N	t	-1	0	f	f		[]
lBJtOfuouHYKAP	YQquLheotL1Z1j	1	white	\N	\N	t	-1	0	f	f		[]
lBJtOfuouHYKAP	T66oCd2RihW3E3	0	black	\N	\N	t	-1	0	f	t	Mind f6	[["h8","i9"]]
4qYVnk9VohXCOv	AOMoqs9fNB4E9J	0	black	\N	\N	t	-1	0	f	f		[]
4qYVnk9VohXCOv	T66oCd2RihW3E3	1	white	\N	\N	t	-1	0	f	f		[]
4qYVnk9VohXCOv	yGHjzNrwJ6jopE	2	black	\N	\N	t	-1	0	f	f		[]
4qYVnk9VohXCOv	YQquLheotL1Z1j	3	white	\N	\N	t	-1	0	f	f		[]
chgpUoXsGN3P7l	AOMoqs9fNB4E9J	0	black	\N	\N	t	-1	0	f	f		[]
xcJKCD6cfjgSLH	AOMoqs9fNB4E9J	0	black	\N	\N	t	-1	0	f	f		[]
EUDnIg4xiia7Bp	AOMoqs9fNB4E9J	0	black	\N	\N	t	-1	0	f	f		[]
EUDnIg4xiia7Bp	yGHjzNrwJ6jopE	\N	\N	\N	\N	t	-1	0	f	f		[]
fUTRNVDuG9cIIO	AOMoqs9fNB4E9J	0	black	\N	\N	t	-1	0	f	f		[]
fUTRNVDuG9cIIO	yGHjzNrwJ6jopE	1	white	\N	\N	t	-1	0	f	f		[]
6pmXs71D65tzyg	T66oCd2RihW3E3	0	black	\N	\N	t	-1	0	f	f		[]
6pmXs71D65tzyg	yGHjzNrwJ6jopE	1	white	\N	\N	t	-1	1	f	f		[]
NBBPKbHFUVj3Mr	T66oCd2RihW3E3	0	black	\N	\N	t	-1	0	f	f		[]
PyacmErrREStZ1	YQquLheotL1Z1j	0	black	\N	\N	t	-1	0	f	f		[]
PyacmErrREStZ1	yGHjzNrwJ6jopE	1	white	\N	\N	t	-1	0	f	f		[]
d4h5QAYQeY3AG2	T66oCd2RihW3E3	0	black	\N	\N	t	-1	0	f	f		[]
\.
COPY public.streaks (player_id, current, best) FROM stdin;
T66oCd2RihW3E3	1	1
yGHjzNrwJ6jopE	0	0
YQquLheotL1Z1j	1	1
\.
COPY public.tokens (id, player_id, hash, scope, name, user_agent, created_at, last_used_at) FROM stdin;
lposmIXGTioHGd	YQquLheotL1Z1j	c5da319388917e513d0289a4b3a2ecc1a684bc357d82e7ebd8137a9a4f092ccb	full	\N	python-httpx/0.29.0	2026-12-26 08:49:33.637087+00	2026-12-26 10:49:38.636514+00
Ly7ChKFrfOCwI7	AOMoqs9fNB4E9J	0d6cc85adc0571f506002de4b665d6bb21ff00f78095ee4db91b3cb93e9c7721	full	\N	python-httpx/0.29.0	2026-12-26 08:49:33.643441+00	2026-12-26 10:49:38.664343+00
YIwY7zHf0Mdo4c	T66oCd2RihW3E3	2f41bfa870f2d68008e4e8964a134c3ab1f215f47d2ff545fd4da4c93d66c593	full	\N	python-httpx/0.29.0	2026-12-26 08:49:33.470676+00	2026-12-26 10:49:38.72063+00
PGHC5wAmlRjDWX	HgCF6LJ2K71nED	ec5e81729ed77cfe601aab4f28fb486c2adef2882e6c0df1c40472ec91093ea1	full	\N	\N	2026-12-26 10:49:38.723459+00	2026-12-26 10:49:38.723459+00
REq5B1dGHdziCM	T66oCd2RihW3E3	807cd28d08170fcc5746103bfcd46dbde986ea3a64c9c9d09ef6cfdaac13e4eb	read	feed	\N	2026-12-26 10:49:38.785511+00	2026-12-25 10:49:38.785511+00
8qNY1AbLCPiZ4S	yGHjzNrwJ6jopE	c0c04447bc5ac59518e6e060cc3189227d2632f6d9390349eb6d1dd08c6070cf	full	\N	python-httpx/0.29.0	2026-12-26 08:49:33.575792+00	2026-12-26 10:49:38.841384+00
\.
COPY public.tournament_entrants (tournament_id, player_id, seed, exit, replacement_id) FROM stdin;
7oAAq8dYML9Jp0	YQquLheotL1Z1j	0	\N	\N
7oAAq8dYML9Jp0	AOMoqs9fNB4E9J	1	\N	\N
7oAAq8dYML9Jp0	yGHjzNrwJ6jopE	2	\N	\N
\.
COPY public.tournament_fixtures (tournament_id, round, pairing, replay, opener, responder, match_id, score) FROM stdin;
7oAAq8dYML9Jp0	1	1	0	1	2	fUTRNVDuG9cIIO	\N
\.
COPY public.tournaments (id, name, organiser_id, format, double, round_by_round, terms, created_at, started_at, ended_at, cancelled) FROM stdin;
7oAAq8dYML9Jp0	Winter cup	T66oCd2RihW3E3	knockout	f	f	{"rule":"freestyle","opening":"free","size":9,"clock":{"initial":259200,"increment":259200,"cap":259200,"on_timeout":"forfeit"},"opponent":"invite","level":null,"visibility":"unlisted","rated":false,"team_size":1,"setup":[],"tournament":"7oAAq8dYML9Jp0","vacation_stops_clocks":false,"imported":false}	2026-12-26 08:49:34.645701+00	2026-12-26 08:49:34.734785+00	\N	f
\.
COPY public.turns (match_id, number, kind, seat, point, choice, board, at) FROM stdin;
q21vfBYry61KRM	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 08:49:34.028527+00
q21vfBYry61KRM	2	move	1	a1	\N	................................................................................................................x.................................................................................................o..............	2026-12-26 08:49:34.053651+00
q21vfBYry61KRM	3	move	0	i8	\N	................................................................................................................xx................................................................................................o..............	2026-12-26 08:49:34.059809+00
q21vfBYry61KRM	4	move	1	a2	\N	................................................................................................................xx.................................................................................o..............o..............	2026-12-26 08:49:34.064693+00
q21vfBYry61KRM	5	move	0	j8	\N	................................................................................................................xxx................................................................................o..............o..............	2026-12-26 08:49:34.070883+00
q21vfBYry61KRM	6	move	1	a3	\N	................................................................................................................xxx.................................................................o..............o..............o..............	2026-12-26 08:49:34.077461+00
q21vfBYry61KRM	7	move	0	k8	\N	................................................................................................................xxxx................................................................o..............o..............o..............	2026-12-26 08:49:34.081714+00
q21vfBYry61KRM	8	move	1	a4	\N	................................................................................................................xxxx.................................................o..............o..............o..............o..............	2026-12-26 08:49:34.084833+00
q21vfBYry61KRM	9	move	0	l8	\N	................................................................................................................xxxxx................................................o..............o..............o..............o..............	2026-12-26 08:49:34.088242+00
3725dd353953b3f941a1	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 08:49:34.283177+00
3725dd353953b3f941a1	2	move	1	i9	\N	..................................................................................................o.............x................................................................................................................	2026-12-26 08:49:34.283177+00
3725dd353953b3f941a1	3	move	0	j10	\N	....................................................................................x.............o.............x................................................................................................................	2026-12-26 08:49:34.283177+00
V01ROmkFmRMEXA	1	move	0	e5	\N	........................................x........................................	2026-12-26 08:49:34.348248+00
V01ROmkFmRMEXA	2	move	0	f6	\N	................................o.......x........................................	2026-12-26 08:49:34.36705+00
V01ROmkFmRMEXA	3	move	0	d6	\N	..............................x.o.......x........................................	2026-12-26 08:49:34.372064+00
V01ROmkFmRMEXA	4	choice	1	\N	black	..............................x.o.......x........................................	2026-12-26 08:49:34.377394+00
lBJtOfuouHYKAP	1	setup	\N	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 08:49:34.389431+00
lBJtOfuouHYKAP	2	setup	\N	i9	\N	..................................................................................................o.............x................................................................................................................	2026-12-26 08:49:34.389431+00
lBJtOfuouHYKAP	3	setup	\N	j10	\N	....................................................................................x.............o.............x................................................................................................................	2026-12-26 08:49:34.389431+00
lBJtOfuouHYKAP	4	setup	\N	a1	\N	....................................................................................x.............o.............x.................................................................................................o..............	2026-12-26 08:49:34.389431+00
lBJtOfuouHYKAP	5	setup	\N	a15	\N	x...................................................................................x.............o.............x.................................................................................................o..............	2026-12-26 08:49:34.389431+00
lBJtOfuouHYKAP	6	pass	1	\N	\N	x...................................................................................x.............o.............x.................................................................................................o..............	2026-12-26 08:49:34.435283+00
lBJtOfuouHYKAP	7	move	0	g7	\N	x...................................................................................x.............o.............x.............x...................................................................................o..............	2026-12-26 08:49:34.441919+00
lBJtOfuouHYKAP	8	move	1	f6	\N	x...................................................................................x.............o.............x.............x.............o.....................................................................o..............	2026-12-26 08:49:34.448066+00
lBJtOfuouHYKAP	9	takeback	1	\N	\N	x...................................................................................x.............o.............x.............x...................................................................................o..............	2026-12-26 08:49:34.459923+00
6pmXs71D65tzyg	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 10:49:38.873629+00
PyacmErrREStZ1	1	move	0	c3	\N	......................................................................................................................................................................................x..........................................	2026-12-26 10:49:41.165534+00
d4h5QAYQeY3AG2	1	move	0	h8	\N	................................................................................................................x................................................................................................................	2026-12-26 10:49:41.195246+00
\.
COPY public.webhook_deliveries (id, webhook_id, type, match_id, status, attempts, response_status, error, created_at, attempted_at, next_attempt_at) FROM stdin;
VhfpkDchFVtOaC	7hofyj4D3mF0i3	webhook.test	\N	failed	1	404	It answered 404.	2026-12-26 10:49:38.761561+00	2026-12-26 10:49:38.969912+00	\N
\.
COPY public.webhooks (id, player_id, url, origin, created_at, failing_since, disabled_at) FROM stdin;
7hofyj4D3mF0i3	AOMoqs9fNB4E9J	http://127.0.0.1:45075/hook	http://gomoku.test	2026-12-26 10:49:38.749804+00	2026-12-26 10:49:38.969912+00	\N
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
