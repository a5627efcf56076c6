from gomoku_async.platform.settings import DATABASE_FILE
from tests.support.databases import migrate
from tests.support.servers import NO_SEARCH, Embedded

_LARGE = {"aiohttp", "alembic", "arq", "babel", "cryptography", "httpx", "networkx", "numpy", "PIL", "redis"}
_RARELY_USED = {"markdown_it", "segno"}


def test_a_server_at_rest_has_loaded_no_large_library_that_it_may_never_need(tmp_path):
    server = Embedded(tmp_path, PYTHONPROFILEIMPORTTIME=1, **NO_SEARCH)
    server.data_dir.mkdir()
    migrate(f"sqlite+aiosqlite:///{server.data_dir / DATABASE_FILE}", server.data_dir)

    with server:
        imported = {line.rpartition("|")[2].strip() for line in server.log.splitlines()}

    assert "litestar" in imported
    assert imported & (_LARGE | _RARELY_USED) == set()
