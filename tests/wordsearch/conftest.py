import pytest

PUZZLE = "CATXQZ\nOZJKVM\nWZJKVU\nPLAMET\n#\ncat cow planet yak\n"


@pytest.fixture
def opened(app, file):
    """The window with two words found, one misspelt in the grid, and one absent."""
    app.path = file(PUZZLE)
    app.open(app.path)
    return app
