# Every seller in this deck is invented. Version 0.1.0 made cards/ and editions/, so leave all of it as it is.
title: Hedgerow Witches
paper: letter
publish_sources: false
arithmetic_url: https://cards.example/arithmetic.html
publish_quotations: true
mask_contacts: true
commit_snapshots: true
contact: editor@cards.example
discourages_care_needs: [either]
