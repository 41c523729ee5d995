title: Witches
paper: a4                # or letter
publish_sources: false   # true prints each source's address with the arithmetic, which names the seller
require_name_rulings: true   # nothing that may be a name is published until you mask it or pass it
