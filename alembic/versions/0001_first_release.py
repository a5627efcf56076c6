"""The schema of the first release."""

revision = "0001"
down_revision = None


def upgrade() -> None:
    pass
