"""`python -m pipeline.cli` is the `witchpress` command, for where that is not on PATH."""

from pipeline.cli import main

if __name__ == "__main__":
    main(prog_name="witchpress")
