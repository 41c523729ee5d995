"""A second opinion: a language model of the editor's choice reads a seller's pages. It only suggests."""
