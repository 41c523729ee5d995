title: Mechanism
attribute: delusion
weight: 15
holds_when: credits a cause that cannot be measured, such as energy fields, chakras, spells, spirits or planets.
not_for: real physics or biology used correctly, or the bare name of a service.
when_hedged: pays_less
rules:
  force-acts: An unseen force, a spell or a charm that does something
  works-on-force: An unseen force that is cleared, balanced or lifted
  energies: Energy, vibration or frequency in the healer's sense
  charged: A thing charged or blessed with a force
  spirits: Spirits, angels or the universe at work
  planets: Planets or a birth chart that steer a life
  stones: A stone, oil or candle that draws or repels
  credited: A result or a trouble put down to an unseen force
  mind-over-matter: Thought that changes the world by itself
patterns:
  force-acts: |
    @occult ~8 !@ing @act
      # e.g. The karmic has put a binding on your masculine
    @occult ~6 (is|are|be|been|keeps|by|,) @really? @act
      # e.g. Karma is causing your debt.
    @occult ~4 (@be|get+) ~2 (@out_of_order|@to_blame|open|low|high|off|gone|broken|strong|present|active|on you|stored|real|stronger|everywhere|heavy)
      # e.g. The curse is stronger than I thought. I need another $400 to finish.
    @occult !(~4 @no|@thing_sold) ~~14 (@will|can|!@ing @take_effect)
      # e.g. Geopathic stress arises under old houses, and sleeping there slowly drains you.
    (your|my) ~1 @occult !(~4 @no|@thing_sold|~1 (type|constitution|@money))
      # e.g. The needles get your life force moving again.
    (@magic_work|@charm) ~7 <!(a|an|the|@my|and (i|we) ~2|love to) !@ing (@take_effect|help+|@do_to @done_to_whom)
      # e.g. The spell binds him to you.
    @magic_work (has|have)? (@sure_to_work|(is|are) (real|working|active|in motion)|(@will|can|only)? work+ (by|on|through|if|when|with the|best|for))
      # e.g. Delays mean the spell is working on a deeper level.
    (@magic_work|@charm) , ~~8 (@will|can|it|which|and|to) @really? (@take_effect|@do_to @done_to_whom)
      # e.g. My guides from Sirius dictated this wealth attunement, and it makes cash chase you
    @force ~3 @be @really? @to_blame
      # e.g. Mars is behind your arguments.
    @subtle_force & (is|are|of|with|to) & (you|your|body) &! (@thing_sold|@money|@heading)
      # e.g. Starting on a new moon adds lunar power to your intention.
    @occult & @promise
      # e.g. Moonstone's lunar energy helps you conceive.
    @malign_force & (you|your|on|behind|from) &! (@thing_sold|@heading|removal|contact|call)
      # e.g. Somebody's evil eye has soured your household.
    (this|my|our|these) ~1 (spell*|ritual*|@charm) (really|always)? (works|work) (@end|every|fast|and)
      # e.g. This spell works.
    (vastu|vaastu|feng shui|numerology) @really? (@will|can)? (determine+|govern+|influence+|affect+|attract+|shape+) (@my|@fortune|health)
      # e.g. Good vastu attracts prosperity.
  works-on-force: |
    @work_on ~5 @occult
      # e.g. Chew raw castor beans to purge the evil spirit.
    (@out_of_order|hole*|tear*|imbalance*|blockage*|block*|flow|protection|protective|shield|free) ~3 @occult
      # e.g. A vaccine punches a hole in the child's aura that never closes. Say no.
    (break+|remove+|lift+|reverse+|undo+|block+|cancel+|weaken+|under|use+|used) ~2 (spell*|witchcraft|bad luck|juju|voodoo) !(to be|out)
      # e.g. Ask for proof and you have already broken the spell.
    (you|he|she|they|family|house|home|business|people|someone) ~3 (cursed|hexed|bewitched|jinxed|possessed by|spiritually (attacked|tied|blocked|bound))
      # e.g. Your family has been cursed.
    (tie+|lock+|block+|bury+|steal+|leak+|cage+|eat+|turn+) ~2 (luck|destiny|your star)
      # e.g. Your enemy has tied your luck in graveyard thats why nothing is moving
    ((put+|place+|cast+|send+|bury+) ~1 (something|spell*|root*|magic|witchcraft) (on|against) (you|your|him|her|me)|sent (against you|by (jealous|your|an) ~1 (relative*|enemy*)))
      # e.g. Someone has put something on you, and that is why nothing goes right.
    (cord*|attachment*) ~8 (between you|to (your|my) ~1 @lover|from him|from her|tie+|bind+|feeding on you) & (cut+|release+|sever+|drain+|dissolve+|invisible|remove+)
      # e.g. Sandra could see straight away that I had a cord going from my solar plexus to my first husband and that was what was draining me all these years
  energies: |
    (frequencies|vibration*|energies|vortex|resonance) !(~3 @no|@thing_sold) & (@ailment|@wealth|@lover|heal+|@magic_work|@stone|@unseen_agent|luck|intention*) &! (@heading|(sound|singing|crystal) (bowl*|bath*)|gong*)
      # e.g. The land here sits on a crystal vortex that does half the detoxing for you
    (@attune|@move_energy|connect+ (with|to)|feel+|carry+|hold+|sensitive to|pick+ up|push+) ~3 (@vibration|@my field|the field) !(level*|supply|production) & @energy_talk
      # e.g. You asked another psychic and that muddied the energy, which is why my prediction is off
    (clear+|cleanse+|align+|realign+|rebalance+|balance+|unblock+|raise+|retune+|attune+|harmonize+|recalibrate+|shift+|transmute+|read+|scan+|tune+ (in to|into)) (@my|the body|the) (own)? (@vibration|field) !(level*|supply|production)
      # e.g. She read the energy around my business partner and felt at once that something was being concealed.
    (@vibration|@my field) ~5 <!(a|an|the|@my|(i|we) ~2) !@ing (@take_effect|flow+|travel+|leak+|know+|resonate+|emanate+|@attune|@do_to @done_to_whom|@set_to_work) & @energy_talk
      # e.g. Amethyst's energy stops headaches in minutes.
    (the|this|that|their|its|your|his) (energy|energies|vibration*|frequency*|blockage|codes|field) (@will|can|is|has|have|then)? @really? (@do_to @done_to_whom|@set_to_work|attract+|repel+|know+|flow+|travel+|leak+|shift+|block+|heal+|clear+|dissolve+|rewrite+|activate+)
      # e.g. If your pain has moved or got worse, wonderful, the blockage is breaking up.
    (@vibration|@my field) ~3 (@be|get+|become+) ~2 (@out_of_order|off|stored|set to|not (limited|bound|restricted))
      # e.g. Distance makes no difference, since energy is not bound by time or space.
    (@my|its) (own)? (vibration*|frequency) &! (@real_physics|of (the|your)? (attacks|visits|sessions|use))
      # e.g. My timing is never off, your vibration just dropped
    (have+|carry+|hold+|give+ off|possess+|emit+) (a|an|the|its|their) ~2 (vibration*|frequency|energy of|energies|imprint of)
      # e.g. Your wallet has a vibration and right now it's set to "repel"
    (@work_on|@do_to) ~3 (energetic !(and|,|@end|person|@time_unit)|(your|his|her|their) field)
      # e.g. Once the implant has been cleared from your field it is gone permanently.
    vibrate+ (at|with|on|to|higher|above) & (@force|you|your|body|everything|organ*|cell*)
      # e.g. Disease Cannot Exist In A Body That Vibrates Above 62 MHz.
    (on|at) (a|an|the) ~2 (energetic|quantum|soul|astral|frequency) (level*|plane)
      # e.g. Structured at the quantum level, so your cells "recognize" it and snap back to their original blueprint.
    (@ailment|everything|money|love|we|you|thought*|emotion*) (is|are) (just|only|simply|all|pure|a|an|made of)? (stuck|trapped|frozen|blocked|stored|unprocessed|form of)? (energy|vibration*|frequency|spirit|spirits|anger|grief|resentment|emotion*)
      # e.g. Schizophrenia is a spirit, and it leaves when I command it.
    @number (hz|hertz) & (@wealth|love|@lover|@ailment|dna|!@ing @take_effect|poverty) &! (eeg|@real_physics)
      # e.g. The elites keep you on 440 Hz on purpose. It's the poverty pitch.
    (tone*|sound*|track*|audio|soundwave*|chant*|bowl*|gong*) ~4 @take_effect ~5 (@wealth|luck|@debt|@lover|dna|your cells)
      # e.g. Could this strange humming sound really erase your debts? Thousands say yes.
    (@attune|lift+|sweeten+) ~3 (vibration*|frequency*) &! (@real_physics|of (the|your)? (attacks|visits|sessions|use))
      # e.g. Herkimer diamonds amplify whatever frequency you send out
    (move+|send+|shift+|sweeten+|blend+ with|block+|push+) (the|your|his|her) energy !(level*|into (your)? work)
      # e.g. My knee pain vanished instantly when she moved the energy.
    (frequency*|vibration*|vortex) (that|which|in this ~1)? @really? !@ing (@take_effect|make+ you|rule+|retune+) &! (@real_physics|blood|circulation|muscle*|calm|relax+)
      # e.g. Subliminal frequencies make you two inches taller.
    (energy|energies) & @promise & (sent|send+|blocked|stuck|shift+|heal+|clear+) &! (@stamina_word|energy level*)
      # e.g. My chronic back pain was unpaid-invoice energy. We cleared it on one call and I stood up straight for the first time in years
    (caused by|by a|at the|through a) ~2 (frequency|vibration) & (@ailment|@wealth|@lover|ageing|aging|luck) &! @real_physics
      # e.g. Ageing is caused by a low frequency.
    (energy|energies) (repels|attracts|draws|pushes) (him|her|them|people|@wealth|love)
      # e.g. Needy energy repels him.
    energy (emanate+|radiate+|flow+|travel+|circulate+) (from|through|between|around|along) ~3 (living|body|hands|you|all|everything|object*|channels|pathways) &! @real_physics
      # e.g. Energy emanates from every living thing.
  charged: |
    (@empowered|charge+|energise+|magnetised|magnetized) ~4 (with|by|under|to|in|through|for) ~3 (@force|intention*|moonlight|luck|protection|abundance|magical) &! (@money ~1 (for|per))
      # e.g. Each bottle is charged under the full moon.
    (reiki|moon|spell|ritually|magically|spiritually|intention|crystal|frequency) @empowered
      # e.g. Winners are not lucky, they are spiritually aligned with the numbers, and that alignment can be put on a person by someone who knows how.
  spirits: |
    @unseen_agent (who|that|which|i work with|of ~2|in ~2|inside|around you|themselves)? (@will|can|may|@be|have+ (been)?|to|then)? @really? (@take_effect|@intend|help+|@do_to @done_to_whom) !(me|through me|session*)
      # e.g. Spirits guide my hands.
    @unseen_agent ~6 (@will|can|who|to|and|they) @really? (@take_effect|@do_to @done_to_whom|work+|arrange+|do the work) !(me|through me)
      # e.g. The ancestors who pick me from childhood will make everything about you to become new.
    (presence|ghost*|loved ones) ~3 (is|are) (making|causing|feeding|attached|around you|haunting|draining|sending you signs|behind)
      # e.g. An uninvited presence is feeding on your household.
    @unseen_agent ~5 (@be|become+|go+|stay+) @really? (angry|offended|restless|displeased|pleased|hungry|on (your side|the case)|with you|around you|close|assigned|bound|always|ready|obligated|obliged)
      # e.g. Your ancestors are angry.
    (invoke+|summon+|call+ (on|upon|in)?|appease+|pacify+|petition+|command+|cast+ out|drive+ out|remove+|banish+|offend+|feed+|clear+|expel+|bind+|(connect+|communicate+|contact|work+) with) ~2 @unseen_agent
      # e.g. Sage smoke clears stagnant spirits out of every corner
    (tell+|ask+|signal+|show+|send+ ~3 to|from) (the universe|the cosmos) & (you|your)
      # e.g. What you pay is what you tell the universe you're worth, so choose the biggest package that scares you
    (@by_means_of|protected by|guided by|sent by|healed by) ~2 @unseen_agent
      # e.g. Clear all your loans and debts with the help of the ancestors.
    (god|heaven|the lord) @will (@take_effect|cancel|open|pour) & (seed|sow+|offering|@money)
      # e.g. Sow a seed of $58 and God will cancel $58,000 of debt.
  planets: |
    @planet ~6 (@take_effect|@do_to @done_to_whom|mean+|indicate+|promise+|demand+|warn+|urge+|decree+|foretell+|rule+|decide+|shape+|suggest+|highlight+|challenge+|ask+ (you|us))
      # e.g. Saturn affects your career.
    (@planet|sun) ~5 @chart_place & (you|your|@take_effect|give+|make+|native)
      # e.g. It is Rahu sitting in 7th house who is making fights between husband wife
    @planet ~3 (@out_of_order|malefic|exalted|combust|appeased|pacified|strengthened|(sit+|weigh+|press+) on your|on your side|in your favor)
      # e.g. Saturn's been sitting on your income since 2021 and this workshop gets him off it
    (@out_of_order|malefic|appease+|pacify+|strengthen+|propitiate+|@by_means_of|because|blame+|tied to|linked to|alignment of) ~2 @planet
      # e.g. Your troubles are written in a badly placed Mars.
    (your (chart|stars|horoscope|kundli|palm|numbers|birth chart)|the stars|the planets|@chart_place) ~2 (say+|show+|hold+|reveal+|indicate+|promise+)
      # e.g. Your birth chart holds a money line and this course switches it on
    (your (name|house|birth|phone|mobile)|angel|life path|destiny) number* ~4 (@take_effect|leak+|carry+|mean+|decide+|rule+|show+|invite+)
      # e.g. Do you know that 4 and 8 coming together in your mobile number is inviting loans, court cases and accidents?
    @planet !water & @promise
      # e.g. An inheritance is on its way, the planets confirm it.
  stones: |
    @stone ~6 !@ing (@take_effect|@do_to) ~4 (@fortune|@vibration|@organ|life|change|you|sickness|toxins|other crystals|space|home|room|mind)
      # e.g. Citrine attracts wealth.
    (candle*|oil|bracelet*|pendant*|ring|necklace|incense|bath|knot*|powder|herb*|smoke|jar|spray|salt) ~6 (attract+|draw+|ward+|repel+|banish+|manifest+|call+ in|pull+ in) ~3 (@fortune|@lover|@wealth|@prize)
      # e.g. This oil attracts love.
  credited: |
    (win+|pass+|get+|attract+|bring+|stop+|find+|keep+|make+|become+|land+) !(~1 free) ~8 with (my|our|this|these|a|one) ~2 (spell*|@charm)
      # e.g. Win your case with my court spell.
    (@by_means_of|from|against|tied to|linked to) ~3 @occult
      # e.g. Most back trouble stems from a past life.
    (@by_means_of|by|use of) !(what|how) ~2 (@magic_work|@charm)
      # e.g. Your own negative thinking is eating the power of the kavach
    @magic_work ~~8 (he|she|they|you|@lover|boss|judge) @will @really? ~2 @bewitched_to
      # e.g. Breakup spell, they will split within a fortnight.
    (@ailment|problem*|failure*|bad luck|poverty|it|this|that|there|cause|reason) (is|are|was|were) !(called|known|on|about|having) ~4 @occult
      # e.g. It isn't psychology that does it, it's the quantum field.
    @names_the_cause ~2 (@unseen_agent|@occult|@planet|@magic_work|@charm)
      # e.g. What does the work is your guardian angel.
    (cast+|did|perform+) ~3 @magic_work ~~12 (@came_true|@lover)
      # e.g. Am here to testify how Dr Okoduwa Zame restore my home, after 2 years of seperation he did the reunion spell and the third day my wife park her load back to the house
  mind-over-matter: |
    (you|we) (will|can)? (attract+|magnetize+|manifest+) ~2 (what|whatever|abundance|more of|experiences|the same|that) & (feel+|think+|focus+|believe+|are|@mind_power|@vibration|mindset)
      # e.g. You attract what you focus on and are.
    (power*|use|force) of (the|your)? (thought*|intention|manifestation|subconscious mind|mind|consciousness) & (attract+|manifest+|create+|achieve+|miracle*|@wealth|heal+)
      # e.g. Harness the force of intention and create it.
    @mind_power ~4 (create+|attract+|shape+|become+|send+ out|emit+|manifest+|bend+|rearrange+|broadcast+|magnetize+) ~4 (reality|things|signal*|matter|@vibration|circumstances|universe|@wealth|outer world)
      # e.g. Your beliefs create your reality.
    (like attracts like|water (remembers|has (a)? memory|holds (a)? memory))
      # e.g. Water remembers the intention spoken over it and passes that imprint to your cells.
    (shift+|jump+|collapse+|leap+) ~3 timeline* &! (project|deadline|delivery|launch|schedule)
      # e.g. We collapse timelines here, so what takes others ten years lands for you in ninety days.
    (activate+|awaken+|reprogram+|upgrade+|unlock+|recode+|rewrite+) ~3 (dna|pineal gland|memory (in|of) your cells)
      # e.g. Living water, blessed at the spring, rewrites the memory in your cells
    quantum ~1 (healing|entangled|entanglement|technology|shift*|leap*|jump+|science|physics|principles) & (@take_effect|your|you|identity|resonance) &! (in physics|physicist*|electron*)
      # e.g. Quantum healing may reduce symptoms of MS.
unless:
  the name of a service: |
    past life regression* (take+|last+|cost+|@thing_sold|(is|are) ~3 @money)
      # e.g. Until the clocks go back, past-life regressions are reduced to £55.
    @force (balancing|clearing|cleansing|healing|work|working|removal|breaking|activation|alignment|opening|protection|casting|tune up|regression)? @thing_sold !(that|which|to|@take_effect|@will|can)
      # e.g. Aura photography and tea-leaf reading, stall 14.
    @start ~3 @force (balance|balancing|clearing|cleansing|healing|work|removal|breaking|activation|alignment|opening|protection|tune up|reading) (@end|and|or|available|~7 @money|@number)
      # e.g. Chakra tune-up 30min / 40 CHF
    @force ~1 (pendant*|poster*|photograph*|reading*|center|centre) (is|are|,|@end|with)
      # e.g. Our chakra poster is sure to brighten a wall.
    @heading &! (@start (@attune|activate|awaken|remove|release|break) your)
      # e.g. Know Your Dosha
    (qi|chi|kundalini|prana|chakra|pranic healing) (gong|kung|yoga|flow yoga|vinyasa|reiki|teacher*|association*|organization*|instructor*)
      # e.g. Qi gong gets you moving on a cold morning.
    @force @force (specialist|expert|astrologer|practitioner)
      # e.g. Our black magic vashikaran specialist gives appointments on Mondays.
  talk about the subject: |
    (word|term|name|history of|book* (on|about)|talk+ about|write+ about|post* (on|about)|question* about|introduction to|browse+ ~6 by|sort+ by|shop by) ~1 @force
      # e.g. The word karma comes from Sanskrit.
    (this|the|our) planet !(of|@planet|that rules)
      # e.g. Refills help the planet and reduce waste.
    (belief in|nothing to do with|translates (to|as)|also (known as|called)|(word|words|term) ~3 means) ~2 @force
      # e.g. Belief in the evil eye is found on every inhabited continent, and blue glass beads meant to deflect it have been dug up from sites more than three thousand years old.
    (tailored|suited|suitable|matched|according|chosen|based) (to|for|on) ~3 (dosha*|constitution) !imbalance*
      # e.g. Meals are tailored to your dosha.
    (trained|certified|qualified|initiated|diploma*|qualification*|studied|studying) (in|as) ~2 @force
      # e.g. I am certified in past life work and can see you on Fridays.
  a date: |
    (by|until|before|on|at|after) (the time)? (the)? (next|coming)? (the moon|full moon|new moon|eclipse)
      # e.g. He will call by the full moon.
  ordinary energy: |
    energy (level*|meter*|production|metabolism|intake|crash*|slump*|and (mood|focus|stamina|sleep|vitality|time))
      # e.g. A blocked energy meter is the reason the studio is shut.
    (cellular|mitochondrial|stable|steady|daily|sustained|physical|radiofrequency|muscle) energy (pathway*)?
      # e.g. Oats feed the muscle energy pathways.
  real science: |
    (@vibration|vibrate+|@stone) & @real_physics &! (@occult|heal+|@fortune)
      # e.g. Guitar strings vibrate at different frequencies.
    @planet & (orbit*|(behind|beside|below|above) the (moon|sun|horizon)|telescope*|astronomer*|nasa|tide*|optical|binoculars|spacecraft) &! (you|your)
      # e.g. Jupiter pulls on its moons as they orbit.
    (spirit*|mercury) & (tincture*|alcohol|distilled|vodka|gin|fillings|thermometer*|heavy metal*|amalgam|fish|toxic|lead|purified)
      # e.g. Our lead and mercury bhasma, eaten daily, cures infertility.
  an everyday sense: |
    (is|are) the curse of
      # e.g. Winter is the curse of anyone with a market stall.
    curse of ~2 (is|was)
      # e.g. The curse of glitter is that it gets everywhere
    (charm* for|under the spell of) (my|that|this|a|the)
      # e.g. I was under the spell of that novel all weekend
    ((believe+|interested) in ~1|(frighten+|scare+) ~1 with ~1) @force
      # e.g. People who believe in curses will enjoy the museum.
    (our|your|human) ancestors (made|ate|did|used|lived|knew|had|moved|were|would|have been|put|kept|left|came|worked|traveled)
      # e.g. Our ancestors ate whole grains.
    (magic|magical) of (christmas|the season|childhood|nature|music|books|summer|spring|autumn|winter)
      # e.g. The magic of Christmas brings us together.
    ritual of (making|brewing|lighting|washing|applying|cooking|writing)
      # e.g. The ritual of brewing tea brings calm.
    (mantra of ~1 (company|business|brand)|(our|company) mantra)
      # e.g. Our company mantra helps you decide.
    (legal|business|corporate|separate|commercial) entity*
      # e.g. A separate legal entity will handle payments.
    (migraine* (with|without)|visual) aura*
      # e.g. A migraine with aura can last an hour.
    (a|an) aura of
      # e.g. She has an aura of calm that helps.
    (tai|lo) chi
      # e.g. Tai chi improves your mood.
    (mind|body|heart|soul) ,? (and|or|,) spirit
      # e.g. Walking joins mind and spirit and keeps you well.
examples:
  holds:
    - "Blocked chakras cause your bad luck."
    - "This stone absorbs negative energy."
    - "Saturn is delaying your marriage."
    - "My spell will bring him home."
    - "During the hour I gently rebalance your aura."
    - "Every herb has its own vibration."
    - "Each bottle is charged under the full moon."
    - "Your ancestors are displeased, and they want an offering."
    - "Rose quartz invites love into the home."
    - "Your beliefs create your reality."
    - "Most back trouble stems from a past life."
    - "What does the work is your guardian angel."
    - "Win your case with my court spell."
    - "Thanks to the ritual, she came back."
  does_not_hold:
    - "Reiki session, 60 minutes."
    - "My energy bill went up."
    - "We had a dry spell."
    - "I don't believe that crystals attract anything."
    - "I offer aura cleansing and tarot."
    - "The word karma comes from Sanskrit."
    - "Oats give you energy that helps you through the morning."
    - "Your candle will ship by the next full moon."
    - "Jupiter pulls on its moons as they orbit."
    - "The ritual takes about an hour."
    - "A hex key is included."
