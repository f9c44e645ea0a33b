def pytest_configure(config):
    config.addinivalue_line("markers", "rule(id): the test that states this rule of a game")
