"""Changes a YAML file by splicing its text, so that every byte outside the change stays as it was."""
