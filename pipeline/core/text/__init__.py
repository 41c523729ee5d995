"""Plain-text tools shared by the rules and the claims they read, so that both are spelled alike."""
