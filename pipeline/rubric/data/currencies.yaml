# Rates are round figures, fixed on purpose: they only choose a price's band, and a number must not
# move with the markets. A currency's code is always one of its marks.
currencies:
  USD: {per_dollar: 1, marks: "$, us$, usd$, u$s, u$d, $us, $usd", names: "dollar, dollars, us dollars, u.s. dollars, american dollars, bucks, buck, us dollar, dollers, dolars"}
  EUR: {per_dollar: 0.9, marks: "€, euro", names: "euros"}
  GBP: {per_dollar: 0.8, marks: "£", names: "quid, pounds sterling, sterling, british pounds, uk pounds", loose_names: "pound, pounds"}
  CAD: {per_dollar: 1.4, marks: "c$, ca$, can$, cad$, cdn$, cdn", names: "canadian dollars, canadian, dollars canadian"}
  AUD: {per_dollar: 1.5, marks: "a$, au$, aud$, aus$", names: "australian dollars, aussie dollars, australian"}
  NZD: {per_dollar: 1.7, marks: "nz$, nzd$", names: "new zealand dollars, nz dollars, kiwi dollars"}
  SGD: {per_dollar: 1.3, marks: "s$, sg$", names: "singapore dollars, sing dollars"}
  HKD: {per_dollar: 8, marks: "hk$", names: "hong kong dollars, hk dollars"}
  TWD: {per_dollar: 32, marks: "nt$, ntd", names: "taiwan dollars, new taiwan dollars"}
  JMD: {per_dollar: 160, marks: "j$, ja$", names: "jamaican dollars"}
  TTD: {per_dollar: 7, marks: "tt$", names: "trinidad dollars, tt dollars"}
  NAD: {per_dollar: 18, marks: "n$", names: "namibian dollars"}
  CHF: {per_dollar: 0.9, marks: "sfr", prefixes: "Fr", names: "swiss francs, franken, francs suisses"}
  SEK: {per_dollar: 10, names: "kronor, swedish kronor, swedish krona, swedish crowns"}
  NOK: {per_dollar: 10, names: "norwegian kroner, norwegian krone, norwegian crowns"}
  DKK: {per_dollar: 7, names: "danish kroner, danish krone, danish crowns"}
  ISK: {per_dollar: 140, names: "kronur, icelandic krona, icelandic kronur"}
  PLN: {per_dollar: 4, marks: "zł, zl", names: "zloty, zlotys, złoty, złotych, zlotych, polish zloty"}
  CZK: {per_dollar: 23, marks: "kč", names: "koruna, korun, czech crowns, czech koruna"}
  HUF: {per_dollar: 360, names: "forint, forints, hungarian forints", loose_names: "ft"}
  RON: {per_dollar: 5, names: "lei, romanian lei"}
  BGN: {per_dollar: 1.8, marks: "лв", names: "leva, lev"}
  RSD: {per_dollar: 110, names: "serbian dinars"}
  RUB: {per_dollar: 90, marks: "₽, руб", names: "ruble, rubles, rouble, roubles"}
  UAH: {per_dollar: 40, marks: "₴, грн", names: "hryvnia, hryvnias"}
  TRY: {per_dollar: 40, marks: "₺, tl", names: "lira, liras, turkish lira"}
  GEL: {per_dollar: 3, marks: "₾", names: "lari"}
  KZT: {per_dollar: 500, marks: "₸", names: "tenge"}
  ILS: {per_dollar: 3.5, marks: "₪, nis", names: "shekel, shekels"}
  AED: {per_dollar: 3.7, marks: "dhs", names: "dirham, dirhams, uae dirhams, emirati dirhams"}
  SAR: {per_dollar: 3.75, names: "saudi riyals, saudi riyal"}
  QAR: {per_dollar: 3.6, names: "qatari riyals"}
  KWD: {per_dollar: 0.3, three_decimals: true, marks: "kd", names: "kuwaiti dinars, kuwaiti dinar"}
  JOD: {per_dollar: 0.7, three_decimals: true, names: "jordanian dinars, jordanian dinar"}
  TND: {per_dollar: 3, three_decimals: true, names: "tunisian dinars, tunisian dinar"}
  BHD: {per_dollar: 0.38, three_decimals: true, marks: "bd", names: "bahraini dinars, bahraini dinar"}
  OMR: {per_dollar: 0.38, three_decimals: true, names: "omani rials, omani rial"}
  EGP: {per_dollar: 50, marks: "e£", names: "egyptian pounds"}
  MAD: {per_dollar: 10, names: "moroccan dirhams"}
  NGN: {per_dollar: 1500, marks: "₦", prefixes: "N", names: "naira, nigerian naira"}
  GHS: {per_dollar: 12, marks: "₵, gh₵, gh¢, ghc", names: "cedi, cedis, ghana cedis"}
  KES: {per_dollar: 130, marks: "ksh, kshs", names: "kenyan shillings, kenya shillings, bob"}
  UGX: {per_dollar: 3700, marks: "ush, ugsh", names: "ugandan shillings, uganda shillings"}
  TZS: {per_dollar: 2600, marks: "tsh, tshs", names: "tanzanian shillings"}
  ETB: {per_dollar: 130, names: "birr"}
  RWF: {per_dollar: 1400, names: "rwandan francs"}
  XOF: {per_dollar: 600, marks: "cfa, fcfa", names: "cfa francs"}
  XAF: {per_dollar: 600}
  ZAR: {per_dollar: 18, prefixes: "R", names: "rand, rands, south african rand"}
  BWP: {per_dollar: 13, names: "pula"}
  ZMW: {per_dollar: 25, names: "zambian kwacha"}
  INR: {per_dollar: 85, marks: "₹, rs, rupees", names: "rupee, indian rupees, rupaye, / -"}
  PKR: {per_dollar: 280, names: "pakistani rupees"}
  LKR: {per_dollar: 300, names: "sri lankan rupees"}
  NPR: {per_dollar: 135, marks: "nrs", names: "nepali rupees, nepalese rupees"}
  BDT: {per_dollar: 120, marks: "৳, tk", names: "taka"}
  JPY: {per_dollar: 150, marks: "¥, jp¥, 円", names: "yen, japanese yen"}
  CNY: {per_dollar: 7, marks: "rmb, cn¥, 元", names: "yuan, renminbi, chinese yuan"}
  KRW: {per_dollar: 1400, marks: "₩, 원", names: "korean won", loose_names: "won"}
  THB: {per_dollar: 35, marks: "฿", names: "baht, thai baht"}
  VND: {per_dollar: 25000, marks: "₫, đ", names: "dong, vietnamese dong"}
  PHP: {per_dollar: 57, marks: "₱", prefixes: "P", names: "philippine pesos, piso"}
  IDR: {per_dollar: 16000, marks: "rp", names: "rupiah"}
  MYR: {per_dollar: 4.5, marks: "rm", names: "ringgit"}
  BRL: {per_dollar: 5.5, marks: "r$", names: "reais, brazilian reais"}
  MXN: {per_dollar: 19, marks: "mx$, mex$", names: "mexican pesos, pesos mexicanos"}
  ARS: {per_dollar: 1200, marks: "ar$", names: "argentine pesos, argentinian pesos"}
  CLP: {per_dollar: 950, marks: "clp$", names: "chilean pesos"}
  COP: {per_dollar: 4000, marks: "col$", names: "colombian pesos"}
  DOP: {per_dollar: 60, marks: "rd$", names: "dominican pesos"}
  PEN: {per_dollar: 3.7, marks: "s/, s/.", names: "soles, peruvian soles"}
  CRC: {per_dollar: 500, marks: "₡", names: "colones"}
  GTQ: {per_dollar: 8, names: "quetzales"}
unknown:
  marks: >-
    kr, ₲, ₭, ₮, ₼, ₿, btc, eth, usdt, shs, bbd, bmd, bsd, bzd, byn, dzd, fjd, gmd, gyd, hnl, htg, iqd, kyd, lbp, lrd,
    mmk, mnt, mur, mwk, mzn, pyg, srd, uyu, uzs, xcd, zwl
  names: "peso, pesos, shilling, shillings, kroner, krone, krona, franc, francs, dinar, dinars, riyal, riyals, rials, kwacha, bitcoin, bitcoins, manat, dram, kyat, tugrik"
  loose_names: "crowns, credits, coins, tokens, gold coins"
