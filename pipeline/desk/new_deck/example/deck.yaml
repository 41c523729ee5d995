title: Witches
paper: a4                # or letter
publish_sources: false   # true prints each source's address with the arithmetic, which names the seller
