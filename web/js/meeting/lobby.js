import { thumbnail } from "../board/thumbnail.js";
import { api } from "../core/api.js";
import { fill, h, patch } from "../core/dom.js";
import { every, on } from "../core/events.js";
import { follow } from "../core/fresh.js";
import { isOpen, watchLobbyLists } from "../core/live.js";
import { useStyles } from "../core/page.js";
import { shownAs } from "../core/preferences.js";
import { identified, me } from "../core/session.js";
import { listed, t } from "../core/text.js";
import { seatName, sideOf } from "../match/words.js";
import { tournamentRow } from "../tournaments/row.js";
import { icon } from "../ui/icons.js";
import { button, topBar } from "../ui/screen.js";
import { botRow } from "./bots.js";
import { listOr, ratingText, section, settingsLine } from "./parts.js";

useStyles("inbox");

const MOST_SHOWN = 200;
const STEP = 20;
const POLL_MS = 15000;
const PATHS = {
  waiting: "?status=waiting&",
  bots: "/bots?",
  tournaments: "/tournaments?",
  playing: "?status=playing&",
};
// The socket brings so many of each list, as `app/lobby_feed.py` has it. Only a longer list is polled.
const TOPS = { waiting: 20, bots: 5, tournaments: 10, playing: 20 };
const NAMES = /** @type {(keyof typeof TOPS)[]} */ (Object.keys(TOPS));

/** @param {HTMLElement} root @param {Visit} visit */
export default async function lobbyScreen(root, { place, signal }) {
  const limits = (place.limits ??= { ...TOPS });
  const region = h("div", { class: "contents" });
  /** @type {Record<string, LobbyList>} */
  const lists = {};
  let hasHeard = false;

  async function load() {
    const fetching = NAMES.filter((name) => !isPushed(name)).map(async (name) => {
      const { items, next } = await api("GET", `/lobby${PATHS[name]}limit=${limits[name]}`);
      if (!isPushed(name)) lists[name] = { items, more: !!next };
    });
    await Promise.all(fetching);
    draw();
  }

  /** @param {keyof typeof TOPS} name */
  const isPushed = (name) => isOpen() && hasHeard && limits[name] === TOPS[name];

  /** @param {keyof typeof TOPS} name @param {string} title @param {(item: any) => Node} row @param {string} [otherwise] */
  function list(name, title, row, otherwise) {
    const { items, more } = lists[name];
    const showMore = () => {
      limits[name] = Math.min(limits[name] + STEP, MOST_SHOWN);
      return load();
    };
    return (
      (otherwise || items.length > 0) &&
      section(
        title,
        listOr(items.map(row), otherwise ?? ""),
        more && limits[name] < MOST_SHOWN && button(t("lobby.more"), showMore, { class: "quiet" }),
      )
    );
  }

  /** @param {AppEvents["lobby_lists"]} frame */
  function receive(frame) {
    hasHeard = true;
    for (const name of NAMES.filter(isPushed)) lists[name] = frame.lists[name] ?? lists[name];
    draw();
  }

  function draw() {
    patch(
      region,
      list("waiting", t("lobby.waiting"), lobbyRow, t("lobby.none_waiting")),
      list("bots", t("lobby.bots.title"), botRow),
      list("tournaments", t("clubs.public_tournaments"), tournamentRow),
      list("playing", t("lobby.playing"), lobbyRow, t("lobby.none_playing")),
    );
  }

  await identified;
  await load();
  on("lobby_lists", receive, signal);
  every(POLL_MS, follow(load, signal), signal);
  watchLobbyLists(signal);
  fill(root, topBar(t("lobby.title")), h("main", { class: "page" }, waysToPlay(), region));
}

const waysToPlay = () =>
  h(
    "div",
    { class: "stack" },
    h("a", { class: "button primary", href: "/queue" }, icon("person"), t("lobby.queue")),
    h("a", { class: "button", href: "/new?opponent=anyone" }, icon("plus"), t("lobby.post")),
    h(
      "div",
      { class: "pairs" },
      h("a", { class: "button quiet", href: "/tournaments" }, t("lobby.tournaments")),
      h("a", { class: "button quiet", href: "/leaderboard" }, t("lobby.leaderboard")),
    ),
  );

/** @param {LobbyMatch} match */
function lobbyRow(match) {
  const open = match.status === "waiting";
  const names = [0, 1].map((side) => sideLine(match, side)).filter((line) => line.length);
  return h(
    "li",
    { "data-key": match.id },
    h(
      "a",
      { class: "row match-row", href: `/m/${match.id}` },
      thumbnail(match),
      h(
        "div",
        { class: "grow" },
        names.map(([color, text]) =>
          h(
            "p",
            { class: "row-line" },
            h("span", { class: ["stone", shownAs(color, match.rule)] }),
            h("b", { class: "clip" }, text),
          ),
        ),
        h("p", { class: "hint" }, settingsLine(match)),
        h("p", { class: "hint" }, open ? seatsLine(match) : progressLine(match)),
      ),
    ),
  );
}

/** A side's colour and its players, or nothing while it has none. @param {LobbyMatch} match @param {number} side */
function sideLine(match, side) {
  const taken = sideOf(match, side).filter((seat) => match.seats[seat].player);
  return taken.length ? [match.seats[side].color, listed(taken.map((seat) => describe(match, seat)))] : [];
}

/** @param {LobbyMatch} match @param {number} seat */
function describe(match, seat) {
  const rating = match.ratings[seat];
  const note = match.seats[seat].player?.kind === "bot" ? t("match.bot") : rating && ratingText(rating);
  return seatName(match, seat) + (note ? ` (${note})` : "");
}

/** @param {LobbyMatch} match */
function seatsLine(match) {
  const count = match.seats.filter((seat) => !seat.player).length;
  const isMine = match.seats.some((seat) => seat.player && seat.player.id === me?.id);
  return t(isMine ? "lobby.yours" : "lobby.seats_free", { count });
}

/** @param {LobbyMatch} match */
const progressLine = ({ moves, spectators }) =>
  `${t("lobby.moves", { count: moves.length })} · ${t("lobby.watching", { count: spectators })}`;
