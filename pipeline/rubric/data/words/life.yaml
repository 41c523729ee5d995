# What buyers are promised at work, in court, at home and in the mirror.
classes:
  # The small words between a subject and its verb: "the visa WILL FINALLY BE approved". None is negative.
  verb_helper:
    words: >-
      will, would, shall, can, could, may, might, should, must, is, are, was, were, am, be, been, being, has, have,
      had, do, does, get, gets, got, going to, about to, start, starts, started, begin, begins, began, to, keep,
      keeps, kept, all, just, now, soon, finally, suddenly, also, already, really, literally, actually, simply,
      quickly, completely, fully, totally, surely, definitely, certainly, always, often, usually, typically,
      naturally, easily, automatically, instantly, then, permanently, magically, miraculously, steadily, even, still,
      well, nearly, almost, more than, tend to, tends to, seem to, seems to, seemed to, continue to, likely to,
      sure to, bound to, guaranteed to, has no choice but to, eventually
  verb_helpers:
    patterns: |
      @verb_helper @verb_helper? @verb_helper? @verb_helper?
        # e.g. Takings at my stall have soared.
  # Words that make a promise of whatever follows them.
  promise_lead:
    verbs: >-
      bring, attract, manifest, guarantee, deliver, grant, (result|end) in, lead to,
      open the (way|door|road) (to|for), pave the way (to|for), say hello to, wake up to, bless (you|me|us) with,
      reward you with, speed up, hasten, ensure
    words: >-
      you will (have|get|see|be|find|enjoy|receive|hold|soon|finally), will (get|give|win|earn|land|put) you,
      gets you, gives you, got me, expect, imagine, picture, get ready for, prepare for, i (see|foresee|predict),
      on your way to,
      (cards|stars|chart|guides|spirits) (show|shows|promise|promises|reveal|reveals|indicate|indicates),
      could (see|have|mean), (help|helps|helped) (you|me|her) (to)? (get|find|land|have|win|secure),
      (spell|ritual|working|puja|muthi|charm|oil) for
  # Words that make a promise of whatever comes before them.
  promise_tail:
    words: >-
      awaits, await, (is|are) (coming|waiting|near|next|certain|assured|guaranteed|inevitable|yours|mine),
      (is|are) (on|in) the (way|cards|horizon), (is|are) on (its|their) way,
      (is|are) (just)? (around|round) the corner, will (come|follow|happen|arrive|appear), (will|can|could) be yours,
      heading your way, came through, within reach, (is|are) (likely|the usual (result|consequence|outcome))
  # Events that can only be a result.
  life_event:
    nouns: >-
      wedding, marriage proposal, engagement, reconciliation, pregnancy, new (job|home|house|car|romance|lover|man),
      job offer, promotion, visa, green card, scholarship, acquittal, dream (job|home|house|body), book deal,
      healthy baby
    words: >-
      a (baby|proposal|ring|boyfriend|girlfriend|husband|wife|job|commitment), marriage,
      the (job|apology|proposal|keys to), a (mum|mom|mother|father|dad|bride|homeowner), mr right, custody,
      motherhood, employment, regrowth, a (windfall|tax refund), unexpected windfall
  prize:
    nouns: >-
      job, promotion, pay rise, pay raise, payrise, job offer, visa, green card, work permit, scholarship, contract,
      tender, (book|record|brand|publishing) deal, admission,
      dream (home|house|car|job|career|body|partner|man|woman|role|apartment|flat),
      (new|exact) (house|car|job|apartment|flat), proposal, marriage proposal, engagement ring, interview, election,
      audition, government job, tenancy, (driving|driver|drivers) (licence|license), university place, callback,
      planning permission, (lead|starring) role, signed contract, (new|better|senior) (position|post),
      (full time|six figure) (income|wage|salary), offer letter, (permanent|new) post
    words: custody, employment, parole, bail, acquittal, residency, citizenship, asylum, tenure, a raise
  win_prize:
    verbs: >-
      get, land, win, secure, receive, manifest, attract, bring, find, obtain, deliver, bag, guarantee, score, snag,
      clinch, grant, award, expect, script, draw, walk into, bless (you|me) with
    words: >-
      offered, given, will have, now have, gives you, give you, gave me, followed by, lead to, leads to, led to,
      hand you, hands you, be holding
  prize_comes:
    verbs: come, arrive, follow, land, appear, come through, go through, go to you, show up, turn up
    words: >-
      yours, approved, granted, guaranteed, awarded, confirmed, confirm, accepted, issued, stamped, assured, signed,
      on (the|its) (cards|way), in the bag, sanctioned, renewed, mine, go to your (firm|company|business)
  trial:
    nouns: >-
      case, court case, lawsuit, trial, appeal, hearing, custody (battle|hearing|case),
      legal (case|battle|matter|dispute), exam, examination, test, driving test, interview, election, audition,
      dispute, final, settlement, tribunal, litigation
  legal_trouble:
    nouns: >-
      charge, case, lawsuit, eviction, foreclosure, deportation, warrant, conviction, indictment, prosecution,
      inquiry, investigation, restraining order, court (case|matter), legal (case|matter|problem|trouble), docket
  legal_end:
    verbs: >-
      drop, dismiss, throw out, withdraw, overturn, cancel, collapse, disappear, vanish, quash, strike out, go away
  decider:
    nouns: >-
      judge, jury, magistrate, embassy, consulate, (visa|border|immigration) officer, landlord, boss, employer,
      examiner, interviewer, recruiter, panel, parole board, hiring manager, prosecutor, witness, in law, parent,
      lender, thief, debtor, bank manager
  decider_yields:
    verbs: >-
      approve, stamp, (favor|promote|hire|choose|pick|release|acquit) (you|me), side with, rule (for|in), say yes,
      wave you through, (throw|dismiss|drop) the (case|charges|rent), bring it back,
      give (their|his|her) (blessing|consent), give you, lose the file, offer you, let you (in|off|go|stay), renew
  nuisance:
    nouns: >-
      neighbor, enemy, rival, bully, boss, stalker, tenant, competitor, coworker, colleague, roommate, lodger,
      squatter
  nuisance_goes:
    verbs: >-
      move (out|away|house), pack (up|her bags|his bags|their bags), leave (town|you alone|for good|the company),
      resign, quit, stay away, back off, relocate, apologize, apologise
    words: >-
      transferred, fired, sacked, evicted, out of (the picture|the running|his life|her life|your life), packing
  exam:
    nouns: exam, examination, (driving|theory|road|entrance) test, a level, gcse, interview, audition, viva
    words: >-
      the bar, upsc, neet, jee, ielts, nclex, waec, jamb, matric, (your|my|any|every) (test|tests), boards, finals
  weight_unit:
    words: >-
      lb, lbs, pound, pounds, kg, kgs, kilo, kilos, kilograms, stone, inch, inches, cm, size, sizes, dress size,
      dress sizes, pant sizes, pants sizes, jean sizes, belt notches
  body_fat:
    words: >-
      weight, fat, belly, pounds, lbs, kilos, inches, flab, waist, waistline, cellulite, love handles, dress size,
      dress sizes, tummy, muffin top, double chin, spare tyre, spare tire, pooch, bingo wings, half a stone,
      a stone !(in (the|a)|into)
  slim_down:
    verbs: >-
      lose, drop, shed, melt, burn, shift, torch, blast, dissolve, flush, shrink, flatten, strip, banish, eliminate,
      incinerate, trim, slim, reduce, zap, cut, take off, get rid of, say goodbye to, release, destroy, whittle,
      target, attack, fight, liquefy, obliterate, wave goodbye to
  blemish:
    nouns: >-
      wrinkle, fine line, stretch mark, scar, (age|dark|liver|sun|bald) spot, dark circle, (grey|gray|white) hair,
      crow feet, bald patch, jowl, eye bag, mole, skin tag, blemish, freckle, frown line
    words: aging, ageing, baldness, pigmentation, greys, grays, sagging, hair loss, hair fall, thinning
  body_feature:
    words: >-
      manhood, penis, breast, breasts, bust, lips, hips, bum, butt, jawline, lashes, eyelashes, hair, hairline,
      muscle, muscles, height, eye color, eye colour, beard, curves, teeth, enamel, lean muscle, abs, eyebrows
  # Set phrases that name a result by themselves.
  baby_phrase:
    words: >-
      positive pregnancy test, two pink lines, baby in (my|your|her) arms, baby will turn, ivf will (work|succeed),
      (we are|now|finally) expecting (a baby|a little|our first|twins),
      (carry|carried|hold|holding) (your|their|my) own (baby|babies|child|children)
  success_phrase:
    verbs: >-
      go viral, (become|get|make you) famous, retire early, get into (oxford|cambridge|harvard|university|college),
      (get|get you) into (med|medical|law) school, make the (team|squad|shortlist),
      find (you)? a (buyer|tenant|publisher), become a bestseller
    words: >-
      offer came through, (top of|on) the shortlist, will be a bestseller, will settle abroad, start my new job,
      straight (a|as), top (marks|grades|of the class), first in class,
      (better|higher|high|good|excellent) (grades|marks|scores), flying (colors|colours), (multiple|several) offers,
      receiving offers, (grades|marks|scores) (will)? (go up|rise|improve|soar),
      (heavier|bigger|better|bumper) (harvests|crops|yields), (inch|inches) to your height, full asking price,
      (will|help you|helps you) find work @end,
      (got|get|gets you|win|won) a place at (medical|law|drama|grammar)? (school|university|college)
  court_phrase:
    verbs: walk free, (avoid|escape) (jail|prison|deportation|eviction), win in court
    words: >-
      acquitted, not guilty, (not|never) go to (jail|prison), (out of|released from|freed from) (jail|prison),
      (favorable|favourable) (verdict|ruling|judgment|judgement), off the (charge|charges),
      (victory|success) in (court|legal|litigation), (land|court|legal|property) case (is|will be) yours,
      released on bail, (custody|care) of (your|the) (children|kids|son|daughter) (goes|will go) to you
  figure_phrase:
    verbs: >-
      slim down, (reach|hit) (your|my)? (goal|ideal|target|dream) weight,
      (get|become|make you|stay) (slim|thin|skinny|lean|taller), build (lean)? muscle, last longer in bed,
      extend your (life|lifespan), repair (your)? dna, change your eye (color|colour),
      (kill|crush|suppress|curb) (your)? (cravings|appetite|hunger),
      (boost|reset|ignite|supercharge|speed up) (your)? metabolism, look (years|much|visibly)? younger
    words: >-
      (flat|flatter|toned) (stomach|belly|tummy|abs),
      (slimmer|smaller|thinner|trimmer) (waist|thighs|dress size|figure|body), six pack abs,
      fat (burning|melting) (machine|furnace|mode|switch), (years|decade|decades) younger, years to your life,
      (rapid|fast|permanent|effortless|guaranteed|lasting|dramatic) (weight|fat) loss,
      (supernatural|miracle|instant) weight loss
  # A word that most results hold, by which an exception can reach the whole result.
  result_word:
    verbs: come, get, return, marry, meet, find, win, pass, call, leave, lose, make, earn, attract, bring, be
    words: back, pregnant, conceive
  # People and matters of which any forecast is a result: "the judge will", "your appeal will".
  at_stake:
    nouns: >-
      judge, jury, magistrate, embassy, landlord, boss, employer, examiner, interviewer, recruiter, in law, thief,
      debtor, enemy, rival, bully, neighbor, tenant, bank manager, tax office, creditor, other woman, mistress,
      court case, lawsuit, appeal, visa, verdict, divorce, marriage, wedding, promotion, mortgage, loan, waistline,
      hairline, wrinkle, grade, horse, job offer
  appointed:
    words: promoted, hired, headhunted, shortlisted, reinstated, elected
