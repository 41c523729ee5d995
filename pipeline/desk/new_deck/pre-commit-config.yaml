# Refuses a commit that has errors, or that would conflict with another editor's in cards/.
# Turn it on with: pre-commit install
repos:
  - repo: local
    hooks:
      - id: witchpress
        name: witchpress check --staged
        entry: witchpress check --staged
        language: system
        pass_filenames: false
        always_run: true
