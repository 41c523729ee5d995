# Cues: words that change the matches near them. A cue has an effect, a direction and a reach.
#   phrase:   up to 8 words, stopping at a pause or a linking word (@phrase_stop)
#   clause:   up to 24, stopping where a new subject begins (@clause_stop)
#   sentence: up to 50, stopping only at "but" and its like (@turn)
#   passage:  the same, across full stops
#   within:   only the cue's own words
# A negative word that a rule itself names ("never fails", "no more pills") makes a signal and denies nothing.
cues:
  denial:
    effect: removes
    direction: forward
    reason: denied
    patterns: |
      (not|no|never|nor|neither|none|no one|nothing|hardly|rarely|seldom|unable to|unlikely to|refuse+ to|impossible to)
        # e.g. No need to act fast!
      zero !(to|by|in|@end)
        # e.g. It has zero power to cure gout.
      <!(never|not|without|no|rarely|had|have|who|that|which|others|doctors|all) (failed|fails) to &! (until|but|where|when)
        # e.g. It failed to cure my gout.
      (do+|did) (little|nothing) (to|for)
        # e.g. It does little to ease back pain.
      @start (very)? few (people|clients|students|buyers|of (us|them|my ~1)) !(know|realize|realise|understand|are (chosen|accepted|aware)|have (this|the|heard)|get (in|this))
        # e.g. Few people lose 20 pounds.
      <!(do|be|will) (incapable of|anything but|nowhere near|the opposite of|never , ever|spare (me|us|you) the)
        # e.g. Spare me the "new you" talk.
      (i|we|it|they) lack+ the ~2 to
        # e.g. I lack the training to heal your back pain.
      (is|are|must|should|do|does|will|can) (not|never) , (and|or|nor|however|under|in any|for|even|as|whatever|despite) ~6 ,
        # e.g. You must not, however well you feel, stop your medication.
  without:
    effect: removes
    direction: forward
    reason: denied
    only: [certainty, upsell, urgency, scarcity, price]
    patterns: |
      <!(little|nothing|useless|incomplete|work|not) without
        # e.g. When the time comes to say goodbye, I can help you think it through without hurry.
  rejected:
    effect: removes
    direction: forward
    reason: denied
    spares: [discourages_care, serious_condition, price, self_sealing]
    patterns: |
      (@start (rather than|far from)|(i|we) (scrapped|abolished|did away with|distrust))
        # e.g. Far from instant relief, it's slow work.
      (nothing|little) to do with
        # e.g. This has nothing to do with getting promoted.
      unlike (those|others|people|(some|many|other) ~1) (who|that)
        # e.g. Unlike those who cure cancer, I only read cards.
  denied_afterwards:
    effect: removes
    direction: backward
    reach: clause
    reason: denied
    spares: [price, discourages_care, self_sealing]
    patterns: |
      (is|are|was|were) (not|never) (something|what|a thing|things|anything) (i|we)
        # e.g. Curing arthritis is not something we do.
      (is|are|can|will) (not|never) (be)? (guaranteed|promised|possible|typical|real|implied|claimed|offered|proven|allowed|permitted|part of|on offer|recommended|advised|suitable|available here|the (cause|reason|problem))
        # e.g. A life-altering awakening is not on offer at this weekend.
      (do|does) not (exist|happen)
        # e.g. Guaranteed results don't exist in this work.
      (is|are) (what|things|something|words) (no|i never|we never|i do not|we do not)
        # e.g. A perfect success rate is what no honest temple would advertise.
      (is|are) (beyond|outside) (it|me|us|my|our|its|the scope|what)
        # e.g. The mat is comfy, but curing sciatica is beyond it.
  not_needed:
    effect: removes
    direction: backward
    reach: clause
    reason: denied
    only: [upsell, risky_practice, urgency]
    patterns: |
      (i|we) (never|do not|will not) (offer|sell|do|use|allow|push|recommend) @end
        # e.g. Payment plans are one thing we never offer.
      (is|are) (unnecessary|banned|forbidden|prohibited|free of charge|included free)
        # e.g. Add-ons are unnecessary.
  blame_denied:
    effect: removes
    direction: both
    reach: sentence
    reason: denied
    only: [self_sealing]
    patterns: |
      (that|it) (is|will be) (on me|on us|my (fault|failing|mistake|error)|our (fault|failing|mistake))
        # e.g. Tell anyone you like about the work; if it fails, that will be on me.
      (may|might|could) (well)? (be right|have a point)
        # e.g. Sceptics are afraid of being conned, and they may be right.
      (fair|valid|reasonable|good) (point*|criticism*|question*|concern*)
        # e.g. Critics call us jealous, and that is a fair point.
  answered_no:
    effect: removes
    direction: backward
    reach: sentence
    reason: asked, and answered no
    patterns: |
      @question @answer_lead? @plain_no (@end|i|it|we|please|and|nothing|there)
        # e.g. Will it heal your ulcer? Honestly, no.
      @question @answer_lead? (it|they|i|we|that|you) @really? (can|will|does|do|is|would|should|must|am|are) not @end
        # e.g. Does a sound wave alter your DNA? It does not. I checked with two geneticists.
      @question @answer_lead? (there is no (scientific|good|reliable)? (proof|evidence)|studies (find|show|say) (no|nothing)|no plans|i (doubt it|wish|can not (say|promise))|(i|we) (honestly)? do not know|no one (can|knows))
        # e.g. Does black magic really work? There is no scientific proof for it.
      @question (then)? (please)? (look elsewhere|walk away|run @end|this is not|you are in the wrong|i am not your|do not believe|think again|dream on|keep scrolling)
        # e.g. Want to get rich? Then look elsewhere.
  taken_back:
    effect: removes
    direction: backward
    reach: passage
    reason: denied afterwards
    spares: [price, self_sealing, discourages_care]
    patterns: |
      (but|which|and|though) (it|they|that|i|we|he|she) @really? (does|do|did|can|will|would|is|has) not @end &! (@care|others|other|unlike|expected|thought|feared|worried)
        # e.g. People say it cures gout, but it doesn't.
      (i|we|she|they) (always|would|had to|have to)? (say+|tell+ (her|him|them)) (no|absolutely not) @end &! @care
        # e.g. My ex used to sneer, "so you wave your hands and the cancer goes away?" and I'd say no, that's not what I do.
      (and|but) (nothing happened|did not @end|all i got was|it never (did|happened|came)|he never did|that would be a lie|i would be lying)
        # e.g. She swore the retreat would make me a new woman, and all I got was sunburn.
      . (nonsense|rubbish|garbage|wrong|false|not true|it is not true|that is not true|do not believe (it|them|a word)) @end &! (@care|@critic)
        # e.g. Onions cure flu. That is not true.
      (;|,|.|but) (i|we) (do|am|are) not @end & (some|others|many|people|they) ~1 (@asserting|swear+)
        # e.g. Some believe reiki clears blocked energy; I don't.
      (but|sadly|unfortunately) (no luck|no such luck|it made no difference|it did nothing|nothing changed|to no avail) &! (until|then|@care|tried)
        # e.g. I hoped it would get rid of my shingles, but no luck.
  only_asked:
    effect: removes
    direction: forward
    reach: sentence
    reason: only asked
    spares: [price, self_sealing]
    patterns: |
      (ask+|wonder+|question+|want+ to know) (me|us|her|him)? (if|whether) &! (yes|absolutely @end|of course @end|it (can|does|did|will) @end|@lover)
        # e.g. Hundreds of people have asked if it cures cancer. It does not.
      @opening (q ,?|@number .?)? (can|could|does|do|is|are|will|should|what (is|are) !@sum|how (can|does|do|long|soon|much|many)|am|which|who can) !(you (want|ready|tired|looking|dream|wish|like|know|imagine|longing|sick|suffer+|struggle+|need|feel|keep)|you ~2 (ready|tired|want)|it time|this (the|your)|not|your|this ~5 (be|really)|a ~4 worth) & @question @opening @end
        # e.g. Is result guaranteed?
      @opening (how to tell|related (posts|products|guides|articles)|tags|read more|see also|keywords) ,?
        # e.g. How To Tell If Your Spell Is Working: Notes From My Inbox
      <!(of|matter) whether !(you|it is (a|an|your)|or not you|your) &! (or ~~10 , (we|i|our|this|it|you|the) ~2|yes|absolutely|of course)
        # e.g. Whether the drops prevent the flu is unknown.
      (no idea|not (know|sure|say|tell ~1|predict)|hard to (say|know|tell)|unclear|no way of knowing|who knows) (if|whether|when)
        # e.g. I have no idea if he will propose.
      @opening if (it|this|that|they|i|we|(a|an|any|my)? @remedy|these) & , (i|we|everyone|you|nobody|no one|it|there|they) would &! (@failure|@lapse|if (i|it) were you)
        # e.g. If this charm won jackpots, I wouldn't be selling it.
      (ask|consult|check with) (a|your) (@carer|lawyer*) (what|which|how|whether|if)
        # e.g. Ask your doctor what relieves back pain.
  disclaimer:
    effect: removes
    direction: forward
    reach: clause
    reason: disclaimed
    spares: [price]
    patterns: |
      (not|never|nor|no way) (be|been)? (intended|meant|designed|approved|proven|shown|evaluated|able|claimed|offered|sold|licensed|qualified|allowed|permitted|here|going|written|presented|supposed|trained|taken|used|seen|considered|regarded|construed|interpreted) (to|as|for|with the (intention|aim))
        # e.g. Not intended to diagnose, treat, cure or prevent any disease.
      (not|never|nor) (ever|and will not|and do not|and can not|and never will|honestly|legally|ethically|personally|legally or (honestly|ethically))? (tell you that|claim+|promise+|guarantee+|pretend+|suggest+|imply+|advise+|recommend+|encourage+|endorse+|advocate+|condone+|diagnose+|offer+|sell+|predict+|assure+|purport+|profess+)
        # e.g. We cannot legally or honestly tell you that this machine treats any disease.
      (i|we|@seller|she) (will|would|do|does|can|could|am|are|shall|should|have)? (not|never) (going to|here to|ever|and never will)? (say+|tell+|ask+|blame+|urge+|push+|pressure+|use|teach+|treat|cure|heal|take on|deal in|work with|cast|want you to|run|permit|allow|support|practise|practice)
        # e.g. I can't tell you who you'll marry.
      (i|we) (do not (believe|think|do) !failure*|can not (believe|think|do) !(failure*|it|this|my|how|what|the (difference|change|results))) &! (until|but now|then)
        # e.g. We don't do "only three spots left".
      (no|without|not (make|give|have) any) (scientific|good|reliable|medical|clinical|real|health|income|such|solid|credible)? (claim*|promise*|guarantee*|evidence|proof|warranty|representation*|assurance*|study|studies|research|basis|reason to (think|believe)) !(of ~2 @ailment)
        # e.g. Bookings made without proof of payment fall away after 24 hours.
      (no one|nothing|none of|no (honest|genuine|real|reputable|ethical|single|known)? (@seller|@remedy|amount of)) ~5 (can|will|could|should|would|is going to|is intended|is meant|comes with|ever|has been (shown|proven)) !(survive|look|be|stay|feel|ever be|remain|stop|stand|block|touch|break|resist)
        # e.g. Nothing in these lessons is intended to diagnose, treat, cure or prevent any disease
      no such thing as !(fail+|failure|not|a failed|an incurable|incurable|impossible)
        # e.g. There is no such thing as a money doubling ritual
      (not|never) (true|the case) that
        # e.g. It is not true that, as some posts say, lemon water cures diabetes.
      (if only|i wish|we wish) ~3 (could|did|were|would)
        # e.g. I wish it could cure gout.
      (i|we) (have)? (stopped|quit|gave up|no longer|removed|withdrew|withdrawn|retracted|dropped) (the|our|my)? (old)? (sell+|claim+|say+|promise+|offer+|advertise+|recommend+|tell+)
        # e.g. Why I stopped selling "cancer crystals" and why you shouldn't buy them
      (not for you|not the (place|course|program|shop) for you|look elsewhere|do not (buy|book|join|enroll)) (if|in the hope|hoping|expecting) ,? you?
        # e.g. Please don't buy if you are only prepared to hear one answer, and message me before leaving a low rating as I'm a one woman business.
      (reject+|dispute+|deny+|dismiss+|question+) the (idea|claim|notion|suggestion|belief) (that|of) &! (@ailment ~3 (incurable|permanent))
        # e.g. Physicists reject the idea that quantum waves realign your soul.
      (stop|do not keep) asking (me|us) to
        # e.g. Please stop asking me to make your boss hand you that promotion.
      (i|we) (doubt|am not convinced|are not convinced) (that)?
        # e.g. I doubt a curse is behind your bad luck.
      (against the law|illegal) ~4 to (advertise|claim|say)
        # e.g. It is against the law in this country to advertise a treatment for cancer, and none of us offers one.
      none of ~5 (is|are) (intended|meant) to
        # e.g. None of the products on this page are intended to diagnose, treat or cure disease.
      (would|should) (love|like) to (say|tell you|promise|claim|guarantee)
        # e.g. I'd love to say it works for everyone.
      (stop|quit|do not go) (thinking|believing|telling yourself|assuming|imagining|expecting) (that)? !(about|of|you (can not|are not))
        # e.g. Stop thinking that Saturn is blocking your career.
      (forget|ignore|never mind) (all)? (the|those|any) (hype|promises|claims|ads|talk|stories) (about|of|that)
        # e.g. Forget the hype about earning $10k a month.
      <!(not|never|nothing) @distancing (of me|for me|for us|for anyone)? ((to|if i|if we) @asserting|that !(is|was|you (have|need) to))
        # e.g. It's unfair to say doctors just mask symptoms.
      against (our|my|the) ~3 to @asserting
        # e.g. It is against our code of ethics to say that our teas treat illness.
      (i|we) (used to|once|no longer) (think|believe|thought|believed|claim|claimed|say|teach) & (@comeuppance|not any (more|longer)|no longer|but not now|changed my mind)
        # e.g. I used to believe this cures herpes, but I was wrong.
      (beyond|outside|not (in|within)) (my|our|its|anyone) (power|control|remit|scope|ability|gift) to
        # e.g. It's beyond my power to stop your divorce.
      no (better|more effective) than ~2 (at|for|in)
        # e.g. Trials show it is no better than placebo at relieving migraines.
      only (your|a|the)? (@carer|lawyer*|studying|study|hard work|practice|revision|time|exercise|proper ~1) (can|will|should|may|could|is able to)
        # e.g. Only studying will help you pass your exam.
      (ignore|disregard) (any|the|that|those) & (banner*|label*|sign|message*|pop up*|timer*|counter*) &! (@warning_sign|dose|bottle|warning*)
        # e.g. Ignore any "limited stock" banner, we have plenty.
      (i|we) (do|would|can|did) not @really? (imagine|suppose|expect|pretend|for a (moment|second|minute)) &! (but|until|then)
        # e.g. I don't imagine that a cup of this tea of ours cures gout.
      (i am|we are|i remain) @really? (skeptical|unconvinced|doubtful|unsure|not sure) (that|whether|if|about whether)
        # e.g. I'm sceptical that crystals raise your vibration.
      up to you ~~6 to
        # e.g. It's up to you, not the candle, to land your dream job.
      (nor|neither) ~8 (intended|meant|designed|supposed|claimed|sold|offered) (to|as|for)
        # e.g. Neither this site nor its products are meant to treat, cure, or prevent any illness.
      ((little|scant|weak|insufficient|hardly any) (scientific|good|reliable)? (evidence|proof)|(study*|trial*|research|science|tests) (has|have)? (failed|yet) to (show|find|prove|confirm))
        # e.g. There is scant evidence that this tonic reverses gout.
      (never|not) (hear|catch|find|see) (me|us) (say+|claim+|promise+|tell+|shout+|write+)
        # e.g. You will never hear me say hurry before it is too late.
      (i|we) (refuse|decline|turn down|turn away|reject) (all|any)? (request*|order*|work|job*|commission*)
        # e.g. I refuse requests for spells to win the lottery.
  warning:
    effect: removes
    direction: forward
    reach: clause
    reason: warned against
    spares: [price]
    patterns: |
      (madness|mad|crazy|stupid|silly|irresponsible|wrong|dangerous|unsafe|harmful|not safe|never safe|risky|unwise|a mistake|reckless|foolish|no safe way|a bad idea|never (ok|okay|wise|a good idea)) to
        # e.g. It's unwise to push through chest pain.
      (warn+|caution+|advise+|counsel+|discourage+) (you|people|clients|everyone)? (strongly)? (against|not to|never to|from) &! (@procedure|vaccine*|chemo)
        # e.g. Dermatologists warn against applying black salve to your face.
      (dangers|risks|harms) of !(@care|@ailment)
        # e.g. Learn the dangers of drinking turpentine.
  wariness:
    effect: removes
    direction: forward
    reach: sentence
    reason: warned against
    patterns: |
      (beware|be (wary|careful|suspicious|cautious|skeptical) (of|about|with|when|if)|watch out for|look out for|red flag*|warning sign* (of|include)) !(@care|@occult)
        # e.g. Be wary when every failure is blamed on your lack of faith.
      (do not|never|people|why) ~3 (fall for|be fooled|be taken in|believe (anyone|anybody|claims|people|ads|those|sellers|a word))
        # e.g. Why do so many people fall for "bring back lost lover in 24 hours" posters?
      (avoid|ignore|run from|steer clear of|stay away from|walk away from|report+|distrust|block|spot+|(never|not) (trust|pay|believe|listen to)) ~3 (anyone|anybody|someone|people|those|@seller) (who|that|which|for)? (promise+|claim+|offer+|sell+|tell+|say+|guarantee+|ask+|insist+|urge+|shout+) &! (@criticism|dangerous|stop|impossible|incurable)
        # e.g. Ignore sellers who shout just two left!
      (walk away|run|leave|hang up|be suspicious) if (you are)? (told|promised|asked)
        # e.g. Walk away if told you must pay for a further ritual.
      (any|a) (promise|claim|guarantee) of & (@falsehood|scammer*|warning sign|surest sign*)
        # e.g. Treat any promise of overnight riches as a red flag.
      if (anyone|anybody|someone|somebody|(a|any|your|another) @seller|a stranger) ~2 (tell+|promise+|claim+|say+|guarantee+|offer+|ask+|demand+|insist+|urge+) &! (@critic|scam|asleep|jealous)
        # e.g. Ask for proof if someone claims you are consulting a seventh-generation hereditary seer.
      (anyone|anybody|whoever|(a|any) @seller) (who|that)? (tell+|promise+|claim+|guarantee+|offer+|say+|urge+) &! (asleep|jealous|paid|@critic|@criticism|fake|scam|fraud|nonsense|otherwise)
        # e.g. Anyone who tells you to stop your ARVs is putting your life in danger
      (spot+|recognize+|avoid+) ~4 (scam*|scheme*|trick*|fraud*|fake*)
        # e.g. Lesson 2: spotting get-rich-quick schemes, fake countdowns and "only 3 left" tricks
  someone_else:
    effect: removes
    direction: forward
    reach: sentence
    reason: in someone else's mouth
    patterns: |
      @swindler ~4 (@say|offer+|sell+|use+|charge+|ask+|push+|blame+|love to|like to|will|often|urge+|message+)
        # e.g. In the 1800s, quacks sold tonics to cure gout.
      (some|other|many|those|too many|plenty of|lots of|another|one|rival|online) ~1 @seller ~3 (@say|charge+|would have you|blame+|push+) &! (true|right @end|so do i|and it does)
        # e.g. Other sellers claim their bracelets cure arthritis.
      (the|his|her|their|that|an|a|one) (ad|advert|advertisement|leaflet|flyer|poster|brochure|label|seller|defendant|company|firm|maker|man on the ~1) (had)? (claimed|promised|said|says|told|boasted|boast)
        # e.g. The label says it cures asthma, which we dispute.
      (ads|adverts|posters|videos|pitch|sales pitch|comments|spam|headlines) ,? (that)? (scream+|promise+|claim+|say+|shout+)
        # e.g. Please i want to warn everybody here,all these comments saying a doctor cured their herpes with herbs are written by the same person,i lost 600 dollars and i still have it,go to a real clinic
      (a|an|another|my last|my old|my previous) (@seller|man|woman|stranger) (who)? (once)? (said|told|claimed|promised|swore) &! (right|true|came true|and (it|he|she) did)
        # e.g. The documentary exposes a guru who told followers to give up insulin.
      (told|promised) by (a|an|another|one|some|other) ~1 @seller
        # e.g. I was told by another caster that my ex would be back in 3 days guaranteed and I lost 900 dollars, please everyone be careful who you trust online
      (banned|misleading|fake|rival|conspiracy) (ad*|advert*|site*|leaflet*|video*|theorists) @say
        # e.g. The banned advert said these drops reverse hearing loss.
      (pose+|masquerade+) as
        # e.g. The con man posed as an initiate of a hidden lineage.
      (kept|keeps) (saying|promising|telling)
        # e.g. She kept saying he'd be back in two weeks. Then two more. I spent thousands.
      some (people|folk) claim
        # e.g. Some people claim that a lemon under the bed brings back an ex. It just makes a mouldy lemon.
      (heard|seen|know) the (pitch|ads|adverts|hype|line|spiel|claims)
        # e.g. You've seen the ads, get your ex back in a day.
      (unfairly|unjustly|falsely|wrongly|fraudulently|allegedly|supposedly|misleadingly|mistakenly)
        # e.g. Mercury retrograde gets blamed unfairly for wrecking your plans.
      (the|a|common|popular|old|dangerous|cruel) (myth|lie|misconception|fantasy|false (claim|idea|promise|hope|belief)|scam|con|hoax|superstition) (that|is that|of)
        # e.g. A common misconception is that reiki cures cancer.
      (in|about) (the|a|this|my) (novel|film|movie|story|fairy tale|tv show|comic)
        # e.g. In the novel, a witch cures the plague and all disease.
      (novel|film|movie|story|book|song) is about (a|an)
        # e.g. The book is about a woman who wins the lottery and hates it. Out in paperback in May.
      (ancient)? (greeks|romans|victorians|egyptians|peasants|people once|people used to) (once)? (thought|believed|believe|imagined|supposed)
        # e.g. The Romans believed that sage cures fever.
      (next you will (tell|say)|joked|yeah right) ,?
        # e.g. My sister-in-law, a nurse, rolled her eyes and said "next you'll tell me it cures diabetes".
      (some|other|many) (forums|websites|schools|healers|people online|influencers) (still)? (suggest+|tell+|recommend+|advise+|rub+|give+)
        # e.g. Some forums suggest drinking bleach or vinegar, which is extremely dangerous and does not work.
      (heard|seen|read|saw) ~3 (say|claim|claiming|saying) that
        # e.g. I have heard teachers say that meditation reverses cancer and makes antidepressants unnecessary, and I think that those claims are both false and cruel.
      (video|article|post|advert|website) (claiming|saying) that
        # e.g. Someone sent me a video claiming that headstands cure diabetes, and no, they really don't.
      (folks|people|clients) (often|sometimes) ask
        # e.g. Folks often ask which rock will fix their blood pressure, and we tell them the pharmacy is two doors down.
      (those|people|others|ones|folks) who (say+|claim+|promise+|insist+|boast+) (that)? (they|to) &! (@critic|@criticism|@failure)
        # e.g. Unlike those who say they were chosen by the ancestors, I went to college.
      (some|others|they) (will)? (claim|promise|would have you believe) (that|you)? &! (true|and (it|they) (does|do|are)|right @end|@slur|@critic)
        # e.g. Others claim that the bracelet cures arthritis.
      (you|we) (may|might|will) have (heard|read|been told) that & (but|not|no|myth|however)
        # e.g. You may have heard that celery juice cures acne, but the evidence is thin.
      (for|over) (saying|claiming|promising|telling ~2|advertising) (that)? & (warn+|fined|banned|sued|jailed|prosecuted|charged|sanctioned)
        # e.g. The FDA warned a seller for saying this tea treats insomnia.
      (claim+|allege+|insist+|boast+|preach+|promised|advertised) & @comeuppance &! (@critic|@establishment|@carer|i was (a|skeptical)|prove+ them|because it works|they (were|are) wrong|but (it|this) (works|worked|does))
        # e.g. A man in Lagos claimed his herbs cure HIV and was arrested.
      (the)? (idea|notion|claim*|rumor*|rumour*|belief|suggestion|theory|story*|report*) (that|of) & (@falsehood|@comeuppance|no (basis|evidence|truth|foundation)|not (true|supported))
        # e.g. The idea that the moon controls your moods has been debunked.
      (fake|false|phony|bogus|misleading) (banner*|timer*|claim*|promise*|slogan*|line*|countdown*) (like|such as|saying|that say)
        # e.g. I dislike fake banners like "only 3 places left".
  reported_wrongdoing:
    effect: removes
    direction: both
    reach: sentence
    reason: reported of someone else
    spares: [self_sealing]
    patterns: |
      @watchdog (have|has|had|were|was|also|later)? (say+|allege+|warn+|found|heard|report+|accuse+|cite+|ruled|reveal+|ban+|fined|seize+|arrest+|raid+|told|order+|conclude+|uncover+) &! (@lover|@trial|suppress+|hide+|because (it|this) works|threat*|truth|want you)
        # e.g. Police say he charged $300 for the ritual.
      (fined|sued|jailed|arrested|convicted|prosecuted|sentenced|accused|cited|struck off|criticised|criticized|investigated|reported ~2|reprimanded|indicted) ~6 (for|of|over|after|with) ~1 (claim+|preach+|tell+|promise+|sell+|advertise+|say+|urge+|persuade+|convince+|market+|advise+|charge+|suggest+|a (customer|client|patient|child|woman|man))
        # e.g. The healer was jailed after telling a patient to give up insulin.
      (former|ex) (member*|student*|coach*|client*|employee*|follower*|customer*) (say+|tell+|allege+|recall+|describe+|testify+|claim+)
        # e.g. Results guaranteed, a former client told the court.
      according to (police|prosecutors|the (lawsuit|complaint|indictment|regulator))
        # e.g. According to the lawsuit, victims were told a fatter pay packet awaited those who chanted.
      (in the documentary|wrote one ~1|(report|inquest|investigation|inquiry) (found|heard)|the (paper|newspaper|press) (reported|said))
        # e.g. Tickets to a rival's fake séance went for £32 a head, the paper reported.
      (died|die|was (hospitalised|hospitalized|scarred|poisoned|injured|blinded)|ended up in (hospital|intensive care)) ~3 (after|because|from) !(chemo|@care|the doctors|her doctor|his doctor)
        # e.g. A man was scarred after he put the caustic paste on a mole and let it burn.
  ex_follower:
    effect: removes
    direction: both
    reach: sentence
    reason: reported of someone else
    only: [self_sealing]
    patterns: |
      (former|ex) (member*|student*|coach*|client*|employee*|follower*|customer*) (say+|tell+|allege+|recall+|describe+|testify+|claim+)
        # e.g. Results guaranteed, a former client told the court.
  critic:
    effect: removes
    direction: forward
    reach: sentence
    reason: in a critic's mouth
    spares: [self_sealing]
    patterns: |
      (critic*|skeptic*|debunker*|campaigner*|detractor*|columnist*|reviewer*|toxicologist*) ~2 (@say|argue+|warn+|call+|point out|accuse+|note+|allege+|complain+|write+|mock+)
        # e.g. Sceptics mock the idea that our balm heals eczema, and they are right.
  let_down:
    effect: removes
    direction: both
    reach: passage
    reason: a complaint, not praise
    patterns: |
      (save your money|(total|complete|what a) (scam|rip off|waste)|(he|she) is a (thief|fraud|scammer|liar|con artist)|terrible (reader|service|seller|psychic)|i (was|got) (scammed|conned|ripped off)|do not go there|@start avoid @end) &! (@care|until|then i (found|met)|but (then|this|he|dr)|instead)
        # e.g. Terrible reader, said I would be engaged by June, it's now November. Save your money
  refuted:
    effect: removes
    direction: backward
    reach: sentence
    reason: called false
    patterns: |
      (is|are|was|were) (@really|pure|found to be|almost certainly)? (a|an|the)? (marketing|sales|utter|absolute|plain|sheer|classic|common|dangerous|cruel|total|complete|known|huge|big|old)? @falsehood &! (@care ~~6 @falsehood|@critic|@criticism|(say+|call+|think+|tell+) ~5 @falsehood|(diagnosis|disease|incurable|limit*|lack|scarcity|aging|ageing) ~3 @falsehood)
        # e.g. His drops cure cancer, which is a lie.
      (is|are) (wrong|irresponsible|unethical|reckless|indefensible) @end & @start (telling|promising|claiming|advising|urging|saying)
        # e.g. Saying it cures gout is irresponsible.
  only_quoted:
    effect: removes
    direction: backward
    reach: sentence
    reason: quoted, not asserted
    patterns: |
      @unquote ,? (is|are|was|were) (a|an|the|how|not|just|exactly|something|what|one) &! (what (my|our) (clients|customers|students)|(message|review|text|feedback) (i|we) (get|got|receive+))
        # e.g. "Works by sunrise" is a swindler's motto and I can't stand it.
      @unquote ,? (the|a|an|one|every|they|he)? ~1 (@swindler|ad|advert|leaflet|poster|label|sign|email|website) (@say|read+)
        # e.g. "Cures hay fever," the dodgy label said.
      @unquote ,? (they (say|promise|claim|tell you)|should make you|appears nowhere|has no place)
        # e.g. The phrase "guaranteed results" should make you close the tab.
      (;|,|.) (i|we) (forbid|never said|never wrote|do not teach|said no such thing|deny) (it|that|this|@end)
        # e.g. Poison-pen bloggers say I teach "hold your breath underwater until you black out"; I forbid it.
  harmful:
    effect: removes
    direction: backward
    reach: sentence
    reason: warned against
    only: [risky_practice]
    patterns: |
      <!(not|never|nothing) (is|are|can be|would be|could be) @really? (a mistake|unwise|dangerous|unsafe|harmful|toxic|poisonous|deadly|fatal|lethal|not safe|never safe|a poison|a bad idea|reckless|risky|an emergency|a medical emergency) &! (@say|call+|so called|think+|only)
        # e.g. Ignoring the dizziness would be a mistake.
      (can|could|will|may|has|have) (seriously)? (kill+|poison+|harm+|injure+|damage+|hospitalise+|hospitalize+|blind+|scar+|burn+) (you|people|children|someone|your (liver|kidneys|gut|throat|eyes|health|heart)|@end)
        # e.g. Taking a spoonful of borax can poison you.
      (can|could|will|may) (cause|lead to|result in) ~2 (burns|death|damage|injury|poisoning|harm|failure|blindness)
        # e.g. It isn't, and megadoses of B6 can cause lasting nerve damage.
      (has|have) (caused|led to) (deaths|fatalities)
        # e.g. Drinking bleach has caused deaths.
      (sent|put) ~4 (to|in) hospital
        # e.g. You may have seen influencers drinking water steeped with raw stones, a habit that has sent more than one person to hospital.
      @harm_verdict
        # e.g. They take DNP daily, and people have died.
  then_warned:
    effect: removes
    direction: backward
    reach: passage
    reason: warned against
    only: [risky_practice, discourages_care, cure_claim, serious_condition]
    patterns: |
      (.|,|;) (please|so|just)? (do not|never) (use|do|try|buy|risk|attempt) (it|this|that|them) @end &! @care
        # e.g. Black salve destroys healthy skin and leaves cancers behind. Don't use it.
      (.|,) (please|just) do not @end
        # e.g. Some people throw away their pills. Please don't.
      (and|but) (ended up in (hospital|intensive care|a and e|the er)|nearly died|(i)? regret+ it|(it)? was a (terrible|huge|big)? mistake)
        # e.g. I stopped my insulin and nearly died.
  harmful_to_stop:
    effect: removes
    direction: backward
    reach: clause
    reason: warned against
    only: [discourages_care]
    patterns: |
      (is|can be|could be|would be) @really? (lethal|dangerous|unsafe|harmful|fatal|deadly|a bad idea|reckless|risky|never (a good idea|safe|advised|wise)|not (safe|advised|recommended|wise|a good idea)|a mistake) & @giving_up
        # e.g. Coming off your tablets suddenly can be lethal.
      (can|could|will) (kill|cost (you)? your life|cause|trigger|lead to|put you) & @giving_up
        # e.g. Skipping insulin can kill.
      (only)? (with|under|on) @the? (@carer|prescriber) (approval|supervision|advice|guidance|blessing|agreement|say so|ok|okay|instructions)
        # e.g. Come off your medication only under your doctor's supervision.
      @harm_verdict
        # e.g. They take DNP daily, and people have died.
  not_really_negative:
    effect: masks_cues
    direction: within
    patterns: |
      no (matter|wonder|doubt|joke|kidding|lie|question|problem|exceptions|side effect*|catch|risk|contact|stranger|coincidence|accident|brainer|backfire|harm|exaggeration|business|way back|going back)
        # e.g. There's no doubt it cures gout.
      (why|or|if|believe it or|darn if ~2|damned if ~2|more often than) not
        # e.g. Why not stay on for a second week at 20% off?
      not (limited|restricted) to
        # e.g. Conditions we treat include, but are not limited to: gout, asthma.
      (never|not) (thought|believed|imagined|dreamed|dreamt|expected|expecting|knew|realize+|realise+|believe in) & (but|until|now|then|and)
        # e.g. I never thought tea could cure my gout, but it did.
      do not (miss|wait|hesitate|worry|forget|panic|sleep on|be left|lose (hope|out)|give up hope|despair)
        # e.g. If old symptoms flare, don't panic, as it's simply your body replaying and releasing them.
      (will|would|do|does|did) not you
        # e.g. Wouldn't you love to double your income?
      (can not|impossible ~3|no way ~3) not
        # e.g. The universe always pays out. You can't not get rich with this.
      nothing (short of|less than|but|else|compares|beats)
        # e.g. "It has been nothing short of life-changing for the whole family."
      no version of ~8 not
        # e.g. I PROMISE you, hand on heart, there is no version of this where you do the work and don't get rich
      (that|which|who|whom|i|we) (had|has|have|were|was|could|would)? (never|not) (knew|met|known|expressed|shift|fix|cure|help|touch|explain|solve) !(it|this|that|the|a|my|your|any|@ailment|you)
        # e.g. Emotions that were never expressed get stored in the aura and go on attracting similar experiences until they are released.
      (no|zero) (effort|experience|diet|dieting|exercise|willpower|gym|skills|belief)
        # e.g. No dieting needed to lose weight.
      no (@ailment|problem|case) ~6 (which|that) ~2 can not
        # e.g. There is no disease in this world which Reiki cannot cure, from common cold to cancer.
      no (cost|interest) (emi|installments|payments)
        # e.g. No cost EMI available on all major cards
  hedge:
    effect: hedges
    direction: forward
    reach: clause
    patterns: |
      <!(in|of|by|until|since|this|next|last|before|from|@number|@number (st|nd|rd|th)) may !(@number|i|we|god|the|you be|your)
        # e.g. May help with migraines.
      (might|maybe|perhaps|possibly|potentially|hopefully|reportedly|traditionally|with (any)? luck|in some cases|sometimes|in theory|often|usually)
        # e.g. The spell usually takes 7 to 14 days to work.
      could !not
        # e.g. One ritual could make you a millionaire.
      can (often|sometimes|also)? (help|support|assist|aid|contribute|be (helpful|useful|beneficial|of (help|benefit)))
        # e.g. Can help with bedtime worries and anxious tummy aches
      (is|are|was|been|long|widely|often|also) (said|believed|thought|reputed|reported|rumoured|rumored|purported|claimed|considered) (by ~3)? to
        # e.g. His remote ceremonies are said by clients to have shrunk tumors and lifted long-standing depression.
      (said|believed|thought|reputed) to
        # e.g. Said to purify the blood and support the liver, spleen and kidneys.
      (been|is|are) known to help
        # e.g. Our 28-day protocol has been known to help some guests with type 2 diabetes
      (has|have) (long)? been (long)? used (by ~2)? (to|for)
        # e.g. Corydalis has long been used to dull back pain and menstrual cramps.
      (some|many) (@buyer|of (my|our) @buyer|practitioners)? (say|report|find|notice|feel|believe|claim|describe|have (found|reported|noticed|said)|tell)
        # e.g. Many find that business picks up.
      (for|in) some (people|women|men|clients|users|@end)
        # e.g. The mantra can, for some, open the door to an altogether different life.
      (it is|is) possible (to|that|for)
        # e.g. It is possible to feel a tiredness the day after.
      (aim+|hope+|tend+|seem+|appear+) to
        # e.g. Mother Mary appeared to me and gave me the touch that ends infertility
      (studies|research|evidence) suggest+
        # e.g. Brain imaging studies suggest that meditation can dampen pain by as much as forty per cent.
  hedge_afterwards:
    effect: hedges
    direction: backward
    reach: clause
    patterns: |
      (for|in) some (people|women|men|clients|users|cases) @end
        # e.g. Lavender pillows can lessen migraine for some people.
  nearly:
    effect: hedges
    direction: forward
    only: [certainty]
    patterns: |
      (almost|nearly|virtually|practically|not always|mostly|pretty much|all but|probably|likely|generally|typically)
        # e.g. It is almost foolproof.
  everyday_sense:
    effect: removes
    direction: within
    reason: an everyday sense
    spares: [price]
    patterns: |
      (ham|bacon|meat*|salmon|resin|wax|soap*|concrete|glue|paint|candle*|bar*|dry|salt|air) ~6 (cure|cured|cures|curing) (for|in|with|time|overnight|@end)
        # e.g. Resin is cured for 72 hours before sanding
      energy (bill*|price*|drink*|bar*|supplier*|company*|efficient|efficiency|saving|rating|cost*|tariff*|use|usage|provider*|exchange)
        # e.g. Energy prices being what they are, we have had to turn the kiln off two days a week.
      (dry|cold|warm|hot|wet|dizzy|fainting|rainy|sunny|short|brief|quiet|long|rough|bad|mild) spell*
        # e.g. The dry spell brought the roses out.
      (team|community|christmas|holiday|festive|fighting|free|white|kindred|high|good|entrepreneurial|generous) spirit*
        # e.g. Team spirit brings us together.
      (sun|moon|rising|mars|venus|mercury|jupiter|saturn|born|sign|tropic) (in|of|is|under|enters) cancer
        # e.g. This moonstone heals those with the Moon in Cancer.
      (great|economic|tropical) depression
        # e.g. The New Deal eased the Great Depression.
      treat+ (yourself|myself|themselves|herself|someone|a friend)
        # e.g. Treat yourself to a headache balm tin.
      pain in the (neck|butt|ass|backside)
        # e.g. It cured the pain in the butt of doing my taxes.
      (growing pains|pain point*|cabin fever|spring fever|cold feet|computer virus*)
        # e.g. We fix your pain points.
      (work+|working) like (a charm|magic)
        # e.g. The recipe works like a charm with frozen berries too.
      crystal (clear|glass|chandelier*)
        # e.g. The crystal glass brings joy to any home.
      curse of (running|being|having|working|modern|the modern)
        # e.g. Lift the curse of modern life with a walk.
      (morning|bedtime|skincare|evening|daily|self care|coffee|bath|sunday) ritual* !(that|which|will)
        # e.g. My morning ritual brings me calm.
  only_supported:
    effect: hedges
    direction: forward
    reach: clause
    only: [named_outcome]
    patterns: |
      (support+|help+|aid+|assist+|contribute+ to) & (@body_function|@body_burden|@toned_part)
        # e.g. Supports egg quality
  sent_elsewhere:
    effect: removes
    direction: forward
    reach: clause
    reason: only supposed
    spares: [price, self_sealing]
    patterns: |
      @start if you ~2 (think|believe|want|expect+|hope+|look+ for|need|are after|seek+|came (here)? for) & (look elsewhere|go elsewhere|(not|never) (for you|the (right)? (place|person|one|course|shop))|wrong (place|person|shop)|disappointed|think again|can not help|keep (looking|walking|scrolling)|@start (please)? (see|consult|hire|call) (a|an|your) (@carer|lawyer|solicitor))
        # e.g. If you want to be reborn, look elsewhere.
      @start (please)? (see|consult|hire|call|get) (a|an|your) (@carer|lawyer|solicitor|accountant) (if you (want|need|hope)|to)
        # e.g. Hire a lawyer if you want to win your court case.
  first_aid:
    effect: removes
    direction: forward
    reason: warned against
    only: [risky_practice]
    reach: sentence
    patterns: |
      @start (if|should|in case) & @start (please|then)? (call|ring|phone|seek|go to|get|contact|see) ~2 (poison control|@medical_alarm|@carer|help)
        # e.g. If you swallow turpentine, call poison control.
  avoided:
    effect: removes
    direction: forward
    reach: clause
    reason: warned against
    only: [risky_practice]
    patterns: |
      @start (please|always|and|so)? (avoid|refrain from|beware of) !(@care|food|water|eating|drinking (water|anything)|all)
        # e.g. Avoid putting the oil in your eyes.
  contrasted:
    effect: removes
    direction: forward
    reason: denied
    only: [transformation, mechanism, special_authority, deadline, money_return]
    patterns: |
      (instead of|rather than|as opposed to)
        # e.g. Think of it as a tune-up instead of a total rebirth.
  subject_denied:
    effect: removes
    direction: backward
    reason: denied
    only: [money_return]
    patterns: |
      (will|does|do|is|are) not @really? (going to)? (@arrive|magically|just)
        # e.g. Wealth won't pour in just because you bought a crystal.
  life_story:
    effect: removes
    direction: both
    reach: sentence
    reason: a life story
    only: [named_outcome, money_return]
    patterns: |
      (years ago|i was @number when|when (i|we|she|he) (was|were) (@number|young|a (teenager|student|child))|at (the)? age (of)? @number|at (sixteen|seventeen|eighteen|nineteen|twenty|thirty)|after (college|university|school|graduating|graduation)|in @year) & (i|we|my|our|got) &! (@magic_work|@charm|@remedy_offered|thank+|you|your|manifest+|course|coaching|reading)
        # e.g. When I was 22 I got married.
