"""What an editor should be told about a Witch whose file is valid."""
