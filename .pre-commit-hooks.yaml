- id: witchpress
  name: witchpress build --check
  description: Refuses a commit while the deck has errors or cards/ is stale.
  entry: witchpress build --check
  language: python
  pass_filenames: false
  always_run: true
- id: witchpress-staged
  name: witchpress check --staged
  description: Refuses a commit that has errors, or that would conflict with another editor's in cards/.
  entry: witchpress check --staged
  language: python
  pass_filenames: false
  always_run: true
