"""The two statements of a move, run by pgbench for one move at a time, with no web process."""

import re
import subprocess

from sqlalchemy.dialects.postgresql.asyncpg import dialect

from gomoku_async.matches.queries import moves

# Each client takes one match in the middle of play, and the rows of its last move as patterns.
_FIRST_TIME = r"""
\if :moves = 0
SELECT matches.id AS match_id, state, state_format, status, next_due_at, revision AS loaded_revision, hash,
    jsonb_build_array(to_jsonb(turns) || '{"number": "@"}')::text AS turns,
    (SELECT jsonb_build_array(to_jsonb(outbox) || jsonb_build_object('id', matches.id || '@'))::text
     FROM outbox LIMIT 1) AS jobs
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
    "jobs": "replace(:jobs, '@', :revision)",
}


def moves_a_second(stage, database, clients, seconds):
    """The database holds a match in play for each client, and no worker has emptied its outbox."""
    statements = map(_with_variables, [moves.LOAD, moves.STORE])
    # \gset fails unless the guarded update found its row.
    script = _FIRST_TIME + ";\n".join(statements) + " \\gset\n\\set loaded_revision :revision\n"
    command = [stage.postgres.programs / "pgbench", "--no-vacuum", "--protocol=extended", "--file=-"]
    command += [f"--client={clients}", f"--time={seconds}", "--define=moves=0", stage.postgres.url(database)]
    report = subprocess.run(command, input=script, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(re.search(r"tps = ([\d.]+)", report)[1])


def _with_variables(statement):
    compiled = statement.compile(dialect=dialect())
    variables = [_COMPUTED.get(name, f":{name}") for name in compiled.positiontup]
    return re.sub(r"\$(\d+)", lambda found: variables[int(found[1]) - 1], compiled.string.strip())
