# What the dictionary does not know. All in lower case.

# Words that only hold a sentence together. None begins or ends a name.
grammar: >
  a about above across after against all along although am amid among amongst an and another any anybody anyone
  anything are around as at be because been before behind being below beneath beside besides between beyond both but
  by can could despite did do does during each either else etc even ever every everybody everyone everything except
  few for from had has have he hello her here hers herself hey hi him himself his how however i if in inside into is it
  its itself just let many me might mine more most much must my myself neither never no nobody none nor not nothing
  now of off oh ok okay on once oneself only onto or other our ours ourselves out over per please shall she should since
  so some somebody someone something such than thank thanks that the thee their theirs them themselves then there
  these they this those thou though through throughout thy to today too toward towards under unless unlike until unto
  up upon us versus very via vs was we were what whatever when whenever where whereas whereby wherever whether which
  whichever while whilst who whoever whom whose why with within without would yet you your yours yourself yourselves

# Whatever has a capital after one of these is a name. The title is not part of it.
titles: >
  acharya astrologer aunt auntie aunty baba brother chief coach dame doc doctor dr elder father fr guru guruji hakim
  healer imam lady ma maa madam madame mama master miss mme mother mr mrs ms mx nurse papa pandit pastor priest priestess
  prof professor prophet prophetess psychic pt rabbi rev reverend sheikh shree shri sir sister smt sri swami uncle vaidya

# People and towns that are also words. With a capital they may be names even where any word would have one.
also_names: >
  amber angel april archer ash aspen august aurora autumn baker barb basil bath bear beau bell belle berry bill billy
  birch bishop blaze blessing bliss blossom bob bonnie boulder brad brandy briar brook brooks brown buck bud buddy
  buffalo bush butler candy carol carter cat chad chandler charity chase chastity cherry chip chuck clay clement
  clementine cliff clover colt comfort constance cook cooper coral cork crystal dahlia daisy dale dawn dean derby
  destiny dick dixie dolly don dot dove drake drew duke dusty earl ebony echo ember emerald ernest eve faith favour fawn
  felicity fern finch fisher fletcher flint flora ford forest foster fox frank gale garnet gene ginger glen glory
  grace graham grant gray green grey griffin guy hale hall hardy harmony harper harry hart hawk hazel heath heather
  herb hill holly honey hope hunter indigo iris ivory ivy jack jade jasmine jasper jay jean jenny jewel jimmy joe joey
  josh joy june juniper kelly ken king kit kitty knight lance lane lark laurel lavender lee liberty lily lotus lucky
  maple marigold marina mark marshall martin mason mat matt max meadow melody mercy merry mike miles miller misty
  molly morgan moss myrtle nick norm olive opal page pansy parker pat patience patty pearl peg penny peter phoenix
  pierce piper poppy porter potter precious prince princess prudence ram randy raven ray reading reed rex rich river rob
  robin rocky rod roger rose rosemary rowan ruby rusty sable saffron sage sally sandy sapphire savannah scarlet serenity
  shepherd sierra sky smith sparrow spike star sterling stone storm sue summer sunny tanner taylor ted terry thorn
  tiffany toby tom trinity troy tucker turner vale van verity victor viola violet wade walker wally ward warren weaver
  webb willow winter wolf wood woods wren wright

# Words that point to no seller or customer, with or without a capital.
ordinary: >
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion lakh crore
  accessible admin anytime app asap bestseller blog checkout combo detox download ebook email freebie info inbox intro
  knowledgeable livestream login lol masterclass max meds mindset miracle newsletter noticeable offline omg online
  podcast promo reflection signup soulmate superfood takeaway testimonial upsell webinar website wellbeing wellness
  workbook wow yeah yep
  accessory ad ads airfare albeit alpha amen amidst apps approx atop bedsheet bitcoin bloke bookshop breastfeeding
  burger cafe carer cellphone clientele cocoa condo congrats cop county counties crypto cuppa detector doormat
  downside empire entrepreneurship fad fiver freelancer fridge gallery goosebumps haha hallelujah hardworking hater
  hotline iconic imperial incl influencer labs legit lest letterbox limbo locket metallic micro midlife newbie
  newfound nightstand northern payback paycheck playbook playlist prep pub rep roadmap sacrificial scenery screenshot
  selfie sensible smartphone smoothie stats sunglasses survivor tab tabs tenner timeframe trunk typo upto username
  veg veggie yummy gotta kinda dunno ya hath thine shalt ye damn fuck fucking bullshit
  tens twenties thirties forties fifties sixties seventies eighties nineties fifteenth sixteenth eighteenth twentieth
  euro euros naira rupee rupees
  acupressure amygdala aortic arcana arnica ashram autophagy beetroot berberine binaural botox chlorophyll colonic
  creatine decalcify epigenetic ghee ginkgo hippocampus hypnotherapy integrative iodine kale ketogenic ketone ketosis
  lemongrass matcha mugwort novena numerologist oxytocin pineal polycystic polyphenol psyllium seance serotonin
  somatic statin valerian wheatgrass wort zeolite
  affirmation akashic allopathic asana ascendant attunement aura auric biofield breathwork chakra chi clairaudient
  clairvoyant dosha energetics grimoire hatha hex hoodoo intuitive juju karmic kundalini lightworker magick mala
  manifestation mantra meridian metaphysical modality mojo mudra naturopath naturopathic naturopathy nidra numerology
  orgone orgonite palmistry panchakarma pooja prana pranayama pranic puja qi qigong sangoma shamanic shungite sigil
  spellcaster spellwork tantra tantric tarot transformational transformative vashikaran vastu vibe vibrational vinyasa
  voodoo yang yantra yin
  adaptogen antioxidant ashwagandha autoimmune bioavailable caffeine carb chemo collagen colloidal cortisol curcumin
  dysfunction echinacea elderberry fenugreek fibromyalgia glutathione gummies homeopath homeopathic hydration keto
  libido melatonin microbiome mitochondria mitochondrial moringa neuropathy neuroscience nitric nootropic omega peptide
  perimenopause prebiotic probiotic spirulina testosterone thermogenic tinnitus turmeric
  bestselling carbs endorphins hydro ins jitters modalities turbo electro kapha pitta vata doshas
  cm ft hr hrs hz kg kgs km lb lbs mcg mg mhz min mins ml mm mo oz pm sec wk yr yrs st nd rd th ex non pre
  e g eg ie ps pp ji co inc llc ltd jr sr

# The same, but always written with a capital. So the capital is no sign of a name.
capitalised: >
  monday tuesday wednesday thursday friday saturday sunday january february march july september october november
  december jan feb aug sep sept oct nov dec christmas easter halloween diwali ramadan
  god goddess lord christ jesus allah buddha krishna shiva bible quran universe earth moon sun mars venus mercury
  jupiter saturn neptune pluto aries taurus gemini virgo libra scorpio sagittarius capricorn aquarius pisces
  eastern western african american asian australian british buddhist canadian celtic chinese christian egyptian english european
  french german greek hindi hindu indian irish islamic italian japanese jewish latin muslim sanskrit spanish tibetan
  africa america asia australia canada china england europe india japan uk usa
  ayurveda ayurvedic pilates reiki vedic wicca wiccan
  alzheimer covid crohn hashimoto lyme parkinson
  facebook gmail google instagram iphone paypal skype telegram tiktok whatsapp wifi youtube zoom
  adhd aids bmi bp cbd ceo copd diy dm dna dvd eft emf faq fda gmo gmp hiv hpv ibs id ivf md mp mri nhs nlp ocd pcos pdf ph
  phd pms ptsd rn sms std thc tv uti vat vip
  aud cad eur gbp inr ngn rs usd zar
