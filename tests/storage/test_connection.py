import pytest
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from app.storage.database import db


def test_a_failed_statement_does_not_quote_its_answers_and_tokens(app):
    with app.app_context(), pytest.raises(DatabaseError) as failure:
        db.session.execute(text("SELECT * FROM nowhere WHERE word = :word"), {"word": "sugar"})
    assert "nowhere" in str(failure.value)
    assert "sugar" not in str(failure.value)
