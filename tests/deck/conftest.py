import pytest

from tests.support import claim, write_witch


@pytest.fixture
def deck(tmp_path):
    """One seller who names herself and a customer, and one who names nobody."""
    write_witch(
        tmp_path,
        "heron",
        claim(
            "LUNA VALE says your results are guaranteed.", source="luna vale's shop", note="Luna Vale's own."
        ),
        claim("Ask 𝐋𝐮𝐧𝐚 𝐕𝐚𝐥𝐞 on 020 7946 0958: only 3 places left.", source="luna vale's shop"),
        claim("Priya is a client.", source="luna vale's shop"),
        redact=["Luna Vale", "Priya"],
        sources={"luna vale's shop": {"url": "https://moonwell.example/offer"}},
    )
    write_witch(tmp_path, "wren", "Act now!")
    return tmp_path
