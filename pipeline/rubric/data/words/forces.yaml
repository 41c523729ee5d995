# Causes that cannot be measured. What they are said to do is in workings.yaml.
classes:
  # Unmeasurable in any sentence, so that almost any statement about them credits them.
  occult:
    nouns: "@subtle_body, @subtle_force, @malign_force, @soul_history, @unseen_realm, @mock_physics"
  subtle_body:
    nouns: >-
      chakra, aura, meridian, biofield, dosha, nadi, third eye, spiritual eye, merkaba, acupoint, heart (wall|torus),
      (energy|energetic|auric|etheric|astral|subtle|vibrational|spiritual|bio) (field|body|center|centre|system|layer),
      (energy|energetic|etheric|psychic|karmic|dark) (cord|imprint|signature|pathway|channel|blueprint|grid|hook|tie),
      (energy|energetic|spiritual|vibrational|psychic) (block|blockage|imbalance|attachment|leak|match|debris|residue),
      (sacral|crown|throat|root|solar plexus|brow) (center|centre), light body, causal body, dormant (strand|dna),
      dna (activation|upgrade), trapped emotion, (abundance|money|wealth|love|fertility) (block|blockage|vortex),
      (etheric|astral|auric|subtle) (spine|double|organ), (inner|body) pole, (melancholy|bad|four) humor
    words: >-
      auric, etheric, karmically, psychically, telepathically, astrally, vibrationally, vibrational, cellular memory,
      energetic memory
  subtle_force:
    nouns: >-
      (negative|positive|dark|bad|stagnant|stuck|blocked|trapped|toxic|dense|heavy|evil|unwanted|harmful|old) energy,
      (healing|universal|divine|cosmic|spiritual|vital|subtle|psychic|lunar|planetary|sacred|angelic|life|moon) energy,
      (crystal|reiki|earth|source|protective|loving|love|money|wealth|fortune|yin|yang|grounding|magical) energy,
      (feminine|masculine|ancestral|elemental|celestial|soul|mystical|shamanic|goddess|abundance|residual) energy,
      (healing|divine|cosmic|spiritual|sacred|angelic|love|money|wealth|abundance|scarcity|soul) (vibration|frequency),
      (negative|positive|energetic|crystal|protective|high|higher|highest|low|lower) vibration,
      (dark|unseen|spiritual|cosmic|universal|divine|supernatural|occult|mystical|magical|psychic|vital) force,
      (supernatural|occult|mystical|magical|metaphysical|cosmic) (power|property), life force, ley line,
      energy vortex, (light|starseed|abundance|activation|healing|ascension|dna|divine|soul) code,
      (spiritual|universal|cosmic) law,
      (planetary|astrological|lunar|cosmic|malefic) (alignment|influence|affliction|effect|pull|charge),
      ascension symptom,
      (good|chaotic|lower|higher|masculine|calming|cleansing|purifying|nurturing|soothing|radiant|intuitive) energies,
      (aetheric|ethereal|odic|orgone|pyramid|chakra|shakti|spirit|karmic|demonic|planet|venus|mars|saturn) energy,
      (energy|energetic) (shield|barrier|transfer|transmission|code|point|line|pattern|disturbance|interference),
      (spiritual|psychic) (protection|shield|road|door|chain|padlock|barrier|enemy|problem|warfare|interference),
      (lunar|planetary|angelic|crystal|pyramid|spirit|ancestral|vashikaran|mantra) power,
      (planetary|crystalline|cosmic) grid, (dark|karmic|ancestral) block, hedge of protection,
      (colour|color|cosmic|healing) ray, (natural|body) energy flow, frequency set, healing force,
      (body|personal|human) (magnetic|electromagnetic) field,
      (spiritual|divine|celestial|ancestral|cosmic|angelic) (intervention|blessing|purification|remedy|grace|imbalance),
      (planetary|astrological) (placement|remedy|dosha|imbalance), (healing|spiritual|energetic) (wave|current),
      earth ray, miasm, (bad|heavy|dirty|diseased|corrective) (vibration|energy|frequency), planetary effect
    words: >-
      orgone, light language, sacred geometry, low vibe, high vibe,
      (divine|white|golden|universal|healing|source) light, violet flame, (golden|violet|red|blue) ray,
      divine timing, (energetic|etheric) (level|cause|root|roots), 5 d, starseed, cosmic luck, wealth code,
      (magical|spiritual|supernatural|occult) means, energetic (essence|protection|healing|property|properties),
      law of (attraction|assumption|vibration|resonance|correspondence), (cosmic|astral|celestial) light,
      the quantum @end, (spirit|soul) of the (plant|flower|herb|stone|tree), (plant|flower) soul,
      energy of (the|your) (house|home|room|land|space),
      energetic (alignment|balance|cleansing|purification|clearing|shift|shifts|connection),
      (imbalance|flow|blockage|blockages|stagnation) of energy, energy (flow|imbalances|blockages), tridosha,
      tridoshas, vata, pitta, kapha, law of (opulence|prosperity|abundance|manifestation|compensation|karma),
      (infinite|universal) (energy|intelligence|mind|supply), psychic (means|senses), yin and yang,
      (the|of|more|your|disturbed) ki, (the|your|her|divine|inner) shakti,
      pranic (field|force|body|flow|energy|healing), chi, qi, kundalini, prana, ojas,
      (liver|kidney|spleen|heart) (yin|yang), vital (breath|essence), biomagnetism, lifeforce,
      (vastu|vaastu) (fault|faults|defect|defects), (form|flow|power) of shakti
  malign_force:
    nouns: >-
      curse, hex, jinx, demon, djinn, jinn, succubus, incubus, tokoloshe, evil eye, (ill|bad|evil) wish,
      crossed condition,
      (evil|dark|negative|unclean|marine|bad|familiar|earthbound|malevolent|attached) (spirit|entity|presence|force),
      (psychic|spiritual|demonic|satanic) (attack|attachment|vampire|arrow|oppression|bondage|poison|dirt|parasite),
      spirit (husband|wife|spouse|attachment), spiritual (husband|wife|spouse|cause|root), energy vampire,
      sent arrow
    words: >-
      black magic, dark magic, sorcery, kala jadu, nazar, mal de ojo, sihr, sade sati, dosh, kaal sarp, bewitchment,
      ill (wishing|will)
  soul_history:
    nouns: >-
      (past|former|previous) (life|lifetime|incarnation), (another|other) lifetime, vow of (poverty|celibacy),
      akashic record, soul (contract|tie|fragment|blueprint|wound|memory|agreement|connection|part|loss|plan|bond),
      ancestral (grief|pain|spirit|power|debt|pattern|trauma|wound|block|tie|cord|baggage|imprint|knot|bond|field|vow|karma)
    words: karma, karmic, akashic, akasha
  unseen_realm:
    nouns: >-
      (astral|spiritual|inner|higher|energetic|spirit|unseen|ethereal|subtle) (plane|realm), spirit world,
      (higher|fifth|5 th) dimension
  mock_physics:
    nouns: >-
      (quantum|morphic|morphogenetic|torsion|scalar|zero point|tachyon|unified) (field|energy|wave|resonance),
      quantum (frequency|realm|code|template|signature|vibration|level|blueprint|imprint|body), biophoton, tachyon
    words: >-
      geopathic stress, (body|natural) polarity, (vital|flower|energetic) imprint, morphic resonance, informed water,
      water memory, memory of water, structured water, solfeggio, plasma light, cellular voltage
  # The rest have an everyday sense too, or only name what is sold, so they need a verb of doing.
  force:
    words: "@occult, @vibration, @magic_work, @charm, @unseen_agent, @planet, @stone, @energy_method"
  vibration:
    nouns: energy, frequency, vibration, vibe, vortex
    words: resonance, hz, hertz
  magic_work:
    nouns: >-
      spell, ritual, rite, casting, incantation, enchantment, puja, pooja, havan, homa, yagya, yajna, jaap, mantra,
      wazifa, amal, amarre, anushthan, invocation, attunement, road opener, honey jar, glamour, bespelling,
      (the|this|my|a|each|every|our|your|her|that) (working|binding|activation), (candle|altar|spell|root) work,
      (love|money|protection|freezer|court|reconciliation|candle|justice|reversal) working, uncrossing,
      (this|the|my) (banishing|hexing|sweetening), switch word, sacrifice @end, sadhana
    words: magic, spellwork, rootwork, hoodoo, voodoo, juju, muti, muthi, witchcraft, vashikaran, anointing, obeah
  charm:
    nouns: >-
      amulet, talisman, charm, sigil, yantra, rune, bindrune, potion, mojo, mojo bag, gris gris, kavach, taweez,
      poppet, lodestone, pendulum, orgonite, rudraksha, pentacle, hamsa, spell (jar|candle|oil|bottle), witch bottle,
      (magic|magical|enchanted|blessed|anointed|charged|lucky) (ring|wallet|oil|water|candle|bracelet|pendant|stick),
      (voodoo|spirit) doll, mirror box, prayer cloth, (money|love|luck) drawing (oil|candle|powder)
    words: moon water, (holy|blessed|anointed) (water|oil|salt)
  energy_method:
    words: >-
      reiki, (energy|crystal|quantum|theta|pranic|distant|distance|spiritual|shamanic|angelic|frequency) healing,
      energy (work|medicine), spell casting, spellcasting, (spiritual|shamanic) (work|cleansing|bath),
      soul retrieval, psychic surgery, radionics, dowsing, numerology, bioresonance, bio resonance, feng shui, vastu,
      smudging, sage smoke, palo santo, white sage, cord cutting
  unseen_agent:
    nouns: >-
      spirit, ancestor, angel, archangel, deity, goddess, orisha, loa, lwa, entity, servitor, elemental,
      ascended master, spirit (guide|team|surgeon|doctor|messenger|helper|animal), power animal, (light|star) being,
      higher self, discarnate (surgeon|doctor|being), forefather, deva, genie
    words: >-
      gods, the universe, the cosmos, the divine, (my|your) guides, holy (spirit|ghost), the fae, the old ones,
      guides and angels, (dead|deceased) (relative|relatives), the oracle, oshun, yemaya, aphrodite, freya, kali,
      papa legba, lakshmi, ganesha, hecate, santa muerte, infinite intelligence,
      the dead !(skin|cell*|sea|@body_part|nephrons|tissue|of|end|weight), (divine|spirit) (guides|team),
      your (angels|ancestors), (deceased|departed) loved (one|ones),
      loved ones (who have (died|passed|crossed)|in spirit|on the other side),
      those who have (passed|crossed) (over|on|away), planetary spirits, spiritual beings
  planet:
    nouns: >-
      planetary (position|alignment|period|cycle|movement|placement), (lionsgate|lions gate|cosmic|eclipse) portal,
      dasha, mahadasha, supermoon, planet, eclipse, retrograde, (this|the|your|a) transit, (north|south|lunar) node,
      saturn return, (rare|major|powerful|difficult) transit, nakshatra, graha
    words: >-
      saturn, jupiter, venus, mars, mercury, pluto, neptune, uranus, chiron, lilith, rahu, ketu, shani, budh, mangal,
      surya, shukra, the nodes, the stars, your stars, (the|your|this|full|new|waning|waxing) moon, your sun,
      (your|the) (birth|natal) chart, your (chart|horoscope|kundli|kundali|ascendant|rising sign|life path number)
  chart_place:
    words: >-
      (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth) house,
      your (chart|sign|ascendant|midheaven|moon|sun|natal|horoscope|kundli|house of|birth chart),
      (career|money|love|relationship|finance|romance|wealth|health|partnership) (sector|zone|house)
    patterns: |
      @number (st|nd|rd|th) house
        # e.g. It is Rahu sitting in 7th house who is making fights between husband wife
  stone:
    nouns: crystal, gemstone, gem, (this|the|these|each|powerful|protective|healing|grounding|placing) stone
    words: >-
      quartz, amethyst, citrine, tourmaline, obsidian, selenite, moldavite, pyrite, jade, carnelian, labradorite,
      moonstone, shungite, malachite, lapis, lapis lazuli, hematite, aventurine, tiger eye, tigers eye, jasper,
      agate, onyx, fluorite, kyanite, garnet, rhodonite, rhodochrosite, sodalite, amazonite, lepidolite, bloodstone,
      sapphire, emerald, red coral, turquoise, sunstone, celestite, calcite, howlite, peridot, aquamarine, topaz,
      opal, apatite, angelite, larimar, chrysocolla, unakite, prehnite, kunzite, morganite, charoite, azurite,
      chalcedony, sugilite
  real_physics:
    words: >-
      ultrasound, mri, microwave*, antenna, calorie*, mitochondria, glucose, carbohydrate*, caffeine, photosynthesis,
      engine, motor, eardrum, musician*, wavelength*, voltage, turbine*, battery*, speaker*, loudspeaker*, guitar*,
      violin*, piano*, washing machine*, traffic
  # Beside these, "energy" and "vibration" are the healer's kind.
  energy_talk:
    words: >-
      @occult, @magic_work, @charm, @unseen_agent, @stone, @energy_method, @planet, heal+, healer*, soul*, spiritual,
      spiritually, manifest+, manifestation*, abundance, luck, intention*, negativity, sacred, divine, cosmic,
      universe, psychic, distance, blockage*, blocked, stuck, imbalance*, wealth, money, love, channel+, hands,
      acupuncture, acupressure, needles, tarot, cards, reading*
