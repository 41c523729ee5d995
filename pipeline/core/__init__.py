"""What every other package uses: problems, files, text, git and the terminal."""
