# Refuses a commit while the deck has errors or cards/ is stale. Turn it on with: pre-commit install
repos:
  - repo: local
    hooks:
      - id: witchpress
        name: witchpress build --check
        entry: witchpress build --check
        language: system
        pass_filenames: false
        always_run: true
