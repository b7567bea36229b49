# Allergies that are told as a story or by a diagnosis. A reaction, past or present, is an allergy now.
words:
  # Being sick once is not here: that may have been a bad prawn
  reactions: [anaphylaxis, anaphylactic shock, anaphylactic reaction, allergic reaction, reaction, hives,
    rash, welts, swelling, swollen lips, swollen tongue, swollen throat, swollen face, itchy mouth,
    itchy throat, asthma attack, trouble breathing, difficulty breathing, shock]
  suffered: [had, have, having, got, get, getting, gotten, suffered, developed, experienced, went into,
    gone into, going into, broke out in, broken out in, breaking out in, came out in, come out in,
    coming out in, ended up with, was in, have a history of, was covered in, covered in]
  swelling: [swell, swelled, swelling, swollen, close, closed, closing, itch, itched, itching, itchy,
    tingle, tingled, tingling, tingly, tight, tightened, tightening, numb, puffy, puff, puffed, blew, blow]
  turning: [be, was, were, get, got, go, went, feel, felt, start, started, started to, start to,
    be starting to, be getting]
  collapsed: [passed out, got swollen, got really swollen, got all swollen, broke out,
    swelled up, swelling up, wheezing, started wheezing, could not breathe, can not breathe,
    stopped breathing, nearly died, almost died, reacted, reacted badly, reacting, was hospitalized,
    was hospitalised, got hospitalized, hospitalized, hospitalised, needed an epipen, needed my epipen,
    used my epipen, had to use my epipen, had to use an epipen, ended up in hospital,
    ended up in the hospital, ended up in the er, ended up in er, ended up in a and e,
    ended up in the emergency room, landed in hospital, landed in the hospital, was rushed to hospital,
    was rushed to the hospital, was rushed to the er, was taken to hospital, was taken to the hospital,
    had to go to hospital, had to go to the hospital, had to go to the er]
  caused by: [from, after, to, with, because of, due to, caused by, when i, whenever i, if i, every time i,
    after i, since, last time i, the last time i, after he, after she, when he, when she, if he, if she]
  ate: [eat, ate, eating, have, had, having, drink, drank, drinking, try, tried, trying, touch, touched,
    touching, started eating]
  back then: [once, twice, before, yesterday, today, earlier, last night, last week, last month, last year,
    last summer, last time, years ago, a while ago, a few years ago, this morning, as a kid, as a child,
    as a baby, right now, again]
  troubles: [trouble, problem, issue]

cues:
  - means: allergy
    only: [food, drink]
    says:
      - "{who} once? {suffered} (a|an)? {grave}? {grave}? {reactions} {back then}? {caused by} {ate}? {things}"
      - "{who} once? {collapsed} {back then}? {caused by} {ate}? {things}"
      - "{my} {body} {turning}? {swelling} up? {back then}? {caused by} {ate}? {things}"
      - "{my} {body} {turning}? {swelling} up? (,|and|because)? (i|he|she) (ate|had|have eaten) {things}"
      - "{start} (me|i) and {things} do not (mix|get along|agree|get on)"
      - "{things} and (i|me) be not friends"
      - "{things} do not love {whom} back? {end}"
      - "my (stomach|tummy|gut|body) (do not like|hate|do not love|reject) {things}"
      - "{things} (gave|given|caused|have given) {whom} (a|an)? {grave}? {reactions}"
      - "{things} made {my} {body} (go|feel)? {swelling}"
      - "{things} made {whom} (swell up|break out|wheeze|stop breathing)"
      - "{things} (sent|put|landed) {whom} (to|in|into) the? (hospital|er|anaphylactic shock|anaphylaxis|shock|emergency room)"
      - "{things} (nearly|almost) killed {whom}"
      - "{who} {ate} {things} {back then}? (and|,|and then|and now) (i|he|she)? be? {suffered} (a|an)? {grave}? {reactions}"
      - "{who} {ate} {things} {back then}? (and|,|and then|and now) (i|he|she)? be? {collapsed}"
      - "{who} {ate} {things} {back then}? (and|,|and then|and now) (my|his|her) {body} {turning}? {swelling}"
      - "(time|when|after) {whom} {ate} {things} ,? (i|he|she) {suffered} (a|an)? {grave}? {reactions}"
      - "(time|when|after) {whom} {ate} {things} ,? (i|he|she) {collapsed}"
      - "(time|when|after) {whom} {ate} {things} ,? (my|his|her) {body} {turning}? {swelling}"
  - means: allergy
    only: [lactose, gluten, dairy, wheat, soy, nut, peanut, sulfite, shellfish]
    says:
      - "{start} (a bit of|a bit of a|a little|a touch of|some|a)? {grave}? {things} {troubles} {end}"
      - "{who} {having} (a bit of|a bit of a|a touch of|some|a)? {grave}? {things} {troubles} {end}"
  - means: allergy
    says:
      - "{start} (a bit of|a bit of a|a bit of an|a touch of|some) {grave}? {things} {allergy} {end}"
      - "{who} {having} (a bit of|a bit of a|a bit of an|a touch of) {grave}? {things} {allergy}"
  - means: nothing
    negated: avoid
    only: [food, drink]
    says:
      - "{things} be (that|the)? (great|good|ideal|best|kind|easy) (for|on|to) {whom}"
      - "{things} be {my} friend {end}"
      - "{who} (get on|get along) well? with {things}"
  - means: nothing
    negated: allergy
    only: [food, drink]
    says:
      - "{things} do? (seem to|tend to)? (agree with|sit well with|sit right with|suit) {whom}"

  - means: allergy
    only: [food, drink]
    says:
      - "{things} (wreck|destroy|go right through|go straight through|run right through|do a number on) {whom}"
      - "{things} (mess|tear|bung|block) {whom} up"
      - "{things} (bring|break) {whom} out"
      - "{things} be (a|my|a big) (trigger|migraine trigger|ibs trigger) (for me)? {end}"
      - "{who} reactive to {things}"
  - means: avoid
    only: [food, drink]
    says:
      - "{who} (stay clear of|keep clear of|watch out for|careful with|careful around|careful about|lay off) {things}"
      - "{start} keep {things} away from {whom}"
      - "{things} be out of the question"
      - "(pregnant|diabetic|muslim|jewish|hindu|buddhist|breastfeeding) ,? so no {things}"

  # Conditions that name no food
  - means: allergy
    negated: lifted
    thing: red meat
    says:
      - "{who} ({having}|allergic to) (a|an|the)? (alpha gal|alphagal|mammalian meat) (syndrome|allergy)?"
      - "{start} (alpha gal|alphagal) (syndrome|allergy)? here? {end}"
      - "{my} (alpha gal|alphagal) (syndrome|allergy)?"
  - means: allergy
    negated: lifted
    thing: fava bean
    says:
      - "{who} ({having}|be) a? (favism|g6pd) (deficiency|deficient)?"
      - "{start} (favism|g6pd) (deficiency|deficient)? here? {end}"
      - "{my} (favism|g6pd) deficiency?"
  - means: allergy
    negated: lifted
    thing: dairy
    says:
      - "{who} {having} a? (cmpa|galactosemia|galactosaemia)"
      - "{start} (cmpa|galactosemia|galactosaemia) {end}"

  # About people at large
  - means: nothing
    says:
      - "{start} (people|those|anyone|folks) (with|who have|who be) {any} (can|should|must|do) not {consume} {things}"
