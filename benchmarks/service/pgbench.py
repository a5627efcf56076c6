"""The two statements of a move, run by pgbench for one move at a time, with no web process."""

import re
import subprocess

from gomoku_async.store import advancing, movers

# Each client takes one match in the middle of play, and the rows of its last move as patterns.
_FIRST_TIME = r"""
\if :moves = 0
SELECT matches.id AS match_id, state, status, next_due_at, revision AS loaded_revision, hash,
    jsonb_build_array(to_jsonb(turns) || '{"number": "@"}')::text AS turns,
    (SELECT jsonb_build_array(to_jsonb(outbox) || jsonb_build_object('id', matches.id || '@'))::text
     FROM outbox LIMIT 1) AS outbox
FROM matches JOIN seats ON seats.match_id = matches.id AND seats.number = 0 JOIN tokens USING (player_id)
    JOIN turns ON turns.match_id = matches.id AND turns.number = 1
ORDER BY matches.id OFFSET :client_id LIMIT 1 \gset
\endif
\set moves :moves + 1
\set revision :loaded_revision + 1
"""
_COMPUTED = {
    "version": ":revision",
    "ended_at": "NULL",
    "turns": "replace(:turns, '@', :revision)",
    "outbox": "replace(:outbox, '@', :revision)",
}


def moves_a_second(stage, database, clients, seconds):
    """The database holds a match in play for each client, and no worker has emptied its outbox."""
    statements = [
        _with_variables(
            movers.WITH_THEIR_MATCHES.of_size(1, 2), {"key_0": ":hash", "key_1": ":match_id"}.get
        ),
        _with_variables(advancing.IN_ONE_STATEMENT, lambda name: f"ARRAY[{_COMPUTED.get(name, f':{name}')}]"),
    ]
    # \gset fails unless the guarded update found its row.
    script = _FIRST_TIME + ";\n".join(statements) + " \\gset\n\\set loaded_revision :revision\n"
    command = [stage.postgres.programs / "pgbench", "--no-vacuum", "--protocol=prepared", "--file=-"]
    command += [f"--client={clients}", f"--time={seconds}", "--define=moves=0", stage.postgres.url(database)]
    report = subprocess.run(command, input=script, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(re.search(r"tps = ([\d.]+)", report)[1])


def _with_variables(prepared, variable_for):
    sql, parameters = prepared.for_postgres
    variables = [variable_for(name) for name in parameters]
    return re.sub(r"\$(\d+)", lambda found: variables[int(found[1]) - 1], sql.strip())
