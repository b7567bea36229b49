# How people say that they like or dislike something. docs/language.md describes the notation.
words:
  liking: [like, love, enjoy, adore, prefer, dig, relish, appreciate, worship, cherish, loving,
    enjoying, digging, live for, care for, ❤, ♥, 💕, 💖, 😍, <3]
  hating: [hate, dislike, detest, loathe, despise, abhor, dread, hating]
  big: [big, huge, massive, great, major, giant, biggest, greatest, total, avid, die hard, lifelong,
    complete, strong, intense, deep, real, bit of a, much of a, big of a, more of a, such a, serious, keen, absolute, true]
  a: [a, an, the, such a, that]
  fan: [fan, lover, addict, fanatic, enthusiast, junkie, buff, freak, fiend, nerd, geek, aficionado]
  top: [all time, absolute, very, personal, number one, second, new, current, other, most, top, two,
    three, ultimate]
  favorite: [favorite, go to, comfort food, guilty pleasure]
  passions: [weakness, jam, thing, passion, life, obsession, addiction, kryptonite, vice, happy place,
    cup of tea, love, love language, soul food, kind of thing, kind of food, style, scene, bag]
  tasty: [delicious, yummy, tasty, delish, scrumptious, heavenly, divine, heaven, to die for, yum]
  nasty: [gross, disgusting, nasty, vile, revolting, yucky, icky, foul, repulsive, inedible, rank]
  splendid: [the best, the greatest, the bomb, life, love, everything, bae, the goat, amazing, awesome,
    great, good, fantastic, wonderful, incredible, the best thing ever, underrated, fire, a must,
    the best thing, unbeatable, where it is at, lovely, fun, so much fun, a lot of fun]
  dreadful: [the worst, awful, terrible, horrible, horrid, overrated, boring, evil, the devil, trash,
    garbage, rubbish, a no, a hard no, a no go, a deal breaker, an abomination, annoying, dull]
  joy emoji: [😍, 🥰, 😋, 🤤, ❤, ♥, 💕, 💖, 💗, 💜, 💙, 💚, 🧡, 💛, 😻, 👍, 👌, 🙌, 🤩, 💯, <3, 😘, 🔥]
  disgust emoji: [🤮, 🤢, 👎, 😖, 😝, 🤬, 😡, 😠, 💩, 🙅, 😷, 😫, 😒, 😣, ❌, 🚫]

cues:
  # To like making a dish is to like the dish; to dislike making it says nothing of the dish
  - means: like
    only: [food, drink]
    says:
      - "{who} {liking} (cooking|making|baking|grilling|to cook|to make|to bake|to grill) {things}"

  - means: like
    negated: dislike
    says:
      - "{who} {liking} {things}"
      - "{who} have (liked|loved|enjoyed|adored|preferred) {things}"
      - "{who} (into|in to|more into|big into|big on|keen on|fond of|partial to|crazy about|crazy for|mad about|mad for|all for|nuts about|wild about|passionate about|obsessed with|addicted to|hooked on|in love with|all about|interested in|fascinated by) {things}"
      - "{who} {a}? {big}? {big}? (fan|lover) of {things}"
      - "{who} {a}? {big}? sucker for {things}"
      - "{who} (be|have been) {a}? {big}? {things} {fan}"
      - "{start} {big} {things} {fan}"
      - "{start} {things} {fan} here"
      - "{who} (have|got) a? {big}? (weakness|soft spot|passion|thing|love|taste|fondness|liking) (for|of) {things}"
      - "{who} (fell|fallen) in love with {things}"
      - "{who} (gotten|getting) into {things}"
      - "{my} (love|passion) (of|for) {things}"
      - "{my} {top}? {top}? {favorite} {any}? (be|:|would be|would have to be|have to be|have got to be|must be|include) {things}"
      - "{my} {big}? (weakness|passion|obsession|hobby|addiction|vice) (for food|in life)? (be|include|:) {things}"
      - "{start} favorite {any}? (be|:) {things}"
      - "{things} (be|have been|would be|have to be|would have to be|will be) (one of|among)? {my} {top}? {top}? {favorite} {categories}?"
      - "{things} be {my} {big}? {passions} {end}"
      - "{things} be a {big}? (favorite|passion|weakness|hobby) of (mine|ours)"
      - "{things} be (what|something|all) i {liking}"
      - "{things} be (the|a|one) {any} i {liking} {end}"
      - "(what|all|thing|food|one) i {liking} (most|the most|best)? be {things}"
      - "{start} {things} ,? i (love|like|adore|enjoy) {stop}"
      - "{things} (that|which) i (love|like|adore|enjoy) (eating|to eat)? {stop}"
      - "{start} the? best (food|dish|meal|thing to eat) (ever)? be {things}"
      - "{start} likes : {things}"
  - means: like
    negated: dislike
    only: [known]
    says:
      - "{who} be {a} {big}? {things} (kind of|type of|sort of)? (person|guy|girl|gal|man|woman|family)"
      - "{things} be for me {end}"
      - "{things} do it for me"
  - means: like
    says:
      - "{who} (can|could) (not|never) (get enough of|get enough|resist|live without|go without|do without|say no to|go wrong with|stop eating|turn down|pass up|give up) {things}"
      - "{who} (would|could|will) (kill|die|do anything) for {things}"
      - "{who} (could|would|can) (eat|have|drink|watch) {things} (every day|everyday|all day|forever|for every meal|every night|every single day|any day|all the time)"
      - "{who} could live (on|off|off of) {things}"
      - "{who} would never (say no to|turn down) {things}"
      - "{who} never (tire of|get tired of|get sick of|say no to|turn down) {things}"
      - "{start} nothing (beats|is better than|tops|like|better than|compares to) {things}"
      - "there be nothing (like|better than) {things}"
      - "there be nothing i {liking} more than {things}"
      - "{start} you? can not (beat|go wrong with) {things}"
      - "{start} (have to|got to) love {things}"
      - "{start} (nobody|no one) (loves|likes) {things} more than (me|i do)"
      - "{start} give me {things} (any day|every day|any time|anytime)"
      - "{things} (be|have) growing on me"
      - "{things} have grown on me"
      - "{things} make me happy"
  - means: dislike
    after: [least, worst]
    says:
      - "{start} mine (be|would be|have to be|would have to be) {things}"
  - means: like
    after: [favorite]
    says:
      - "{start} mine (be|would be|have to be|would have to be) {things}"
      - "{things} be mine"
  - means: like
    only: [known]
    says:
      - "{things} (,|=)? {joy emoji}"
      - "(had|ate|made|having|eating|got) {things} {joy emoji}"
      - "{start} {joy emoji} {things} {end}"
      - "{things} (ftw|for life|for the win|rocks|rules|all the way) {end}"
      - "{start} (yum|mmm|mm) ,? {things} {end}"
      - "{things} ,? yum {end}"

  # Verdicts. "Is good" counts only for food, and of food in general.
  - means: like
    negated: dislike
    only: [food, drink]
    says:
      - "{who} live (on|off|off of) {things}"
      - "{things} (be|taste) {tasty}"
      - "{who} find {things} {tasty}"
      - "{start} (one of|all of)? my {top}? favorite {end}"
      - "my {top}? favorite {things}"
  - means: like
    negated: dislike
    only: [food, drink, music, sport, hobby, game, movie, animal, activity]
    general: true
    says:
      - "{things} (be|taste) ({splendid}|the best food) {end}"
      - "{things} (be|taste) {praise} {end}"
  - means: dislike
    only: [known]
    says:
      - "{things} (be|taste|smell) {nasty}"
      - "{who} find {things} ({nasty}|{dreadful})"
      - "{things} (suck|stink) {end}"
      - "{things} taste like (soap|dirt|feet|garbage|cardboard|crap|shit|rubber|vomit)"
      - "{things} (,|=)? {disgust emoji}"
      - "(had|ate|tried) {things} {disgust emoji}"
      - "{start} {disgust emoji} {things} {end}"
      - "{things} ,? (yuck|eww|ew|gross|blech|not so much) {end}"
      - "{start} (yuck|eww|ew|blech) ,? {things} {end}"
      - "{things} ruin (everything|it|a dish|any dish|every dish|pizza)"
  - means: dislike
    only: [food, drink, music, sport, hobby, game, movie, animal, activity, season]
    general: true
    says:
      - "{things} (be|taste) {dreadful} {end}"
      - "{things} (be|taste) {blame} {end}"

  - means: dislike
    says:
      - "{who} {hating} {things}"
      - "{who} have (hated|disliked|detested|loathed) {things}"
      - "{who} never (liked|enjoyed|loved|cared for|got into|been into|could stand) {things}"
      - "{who} (sick of|tired of|fed up with|sick and tired of|grossed out by|disgusted by|put off by|repulsed by|averse to|gone off|went off) {things}"
      - "{who} (could|can) (do without|live without) {things}"
      - "{who} have (a|an)? {big}? (aversion|dislike|hatred|distaste|disdain|loathing) (to|of|for|toward|towards) {things}"
      - "{who} be {a}? {big}? {things} hater"
      - "{my} (least favorite|most hated|pet peeve|biggest pet peeve|worst) {any}? (be|:|would be|have to be) {things}"
      - "{things} be (one of)? {my} (least favorite|most hated|pet peeve|biggest pet peeve|nemesis|enemy|worst enemy|worst nightmare)"
      - "{things} (gross|creep|freak|weird) {whom} out"
      - "{things} (disgust|repulse|revolt|bore) {whom}"
      - "{things} make {whom} (gag|want to puke|want to throw up|want to vomit|cringe|retch)"
      - "{things} be (what|something) i ({hating}|can not stand|do not like)"
      - "(what|thing|food|one) i ({hating}|can not stand|do not like) (most|the most)? be {things}"
      - "{start} (anything|everything|whatever) (but|except|except for|besides|other than|apart from|that is not|as long as it is not) {things}"
      - "{start} (dislikes|hates) : {things}"
      - "{start} {things} ,? i ({hating}|do not like|can not stand) {stop}"
      - "{who} would rather (die|starve) than (eat|have) {things}"
      - "{who} (hated|disliked|did not like) {things} {any}? ,? and i? still do not? {stop}"
      - "{start} keep {things} away from me"
  - means: nothing
    negated: dislike
    says:
      - "{who} (can|could) (stand|bear|abide|stomach|get into|deal with) {things}"
      - "{who} able to (stand|bear|abide|stomach|get into) {things}"
      - "{who} one for {things}"
      - "{who} see the appeal of {things}"

  # The thing is left unsaid: "not my thing", "not a fan"
  - means: like
    negated: dislike
    says:
      - "{who} {a}? {big}? fan {end}"
      - "{who} (my thing|my favorite|my cup of tea|my jam|keen) {end}"
  - means: dislike
    says:
      - "{start} not for me {end}"
  - means: dislike
    only: [food, drink]
    general: true
    says:
      - "{start} (gross|yuck|disgusting|eww|ew) {end}"
  - means: like
    continues: like
    only: [known]
    says:
      - "(and|also|plus|especially|particularly|that and) {things} {end}"
      - "{things} (too|as well|especially|in particular) {end}"
  - means: dislike
    continues: dislike
    only: [known]
    says:
      - "(and|or|nor|also|plus|especially|particularly) {things} {end}"
      - "{things} (too|as well|either) {end}"

  # A wish for one meal, which is no taste
  - means: wanted
    negated: unwanted
    only: [food, drink]
    says:
      - "{who} (want|fancy|crave|craving|feel like|feeling|feeling like|in the mood for|hungry for|up for|down for|dying for|could go for|would go for|go for|would rather have|would rather|thinking) {things}"
      - "{who} have a (craving|hankering) for {things}"
      - "{things} (sound|would be) (good|great|nice|lovely|perfect|amazing|delicious|fine)"
  - means: unwanted
    only: [food, drink]
    says:
      - "{start} (no|no more|not|nothing with|without|hold the|skip the|enough) {things} {end}"

  # The statement before, about someone else
  - means: same
    says:
      - "{start} (so|as|neither|nor) (be|do|have|can) {whom} {end}"
      - "{start} {whom} (be|do|have|can not|do not)? (too|as well|also|neither|either) {end}"
      - "{start} (same|the same|ditto|likewise) (for|with|goes for) {whom} {end}"
      - "{start} (that goes for|it is the same for|that includes) {whom} {end}"
      - "{start} {whom} (be|have) (allergic|it|that|one|the same) (too|as well) {end}"
      - "{start} {whom} be the same {end}"
      - "{start} {whom} (have|have got|got|share) (the same|that|this|my) (allergy|intolerance|problem|thing|issue) {end}"
      - "{start} {whom} be allergic to the same (thing|stuff|food)? {end}"
      - "{start} (same here|same|ditto) {stop}"
  - means: nothing
    says:
      - "{start} (yes|yeah|yep|yup|yea) ,? (baby|boy|girl|buddy|mate|boss|kid|mama) {stop}"
      - "{start} (oh|hell|aw) ,? (yes|yeah|yea) ,? (baby|boy|girl|buddy|mate|boss|kid|mama) {stop}"
  - means: echo
    says:
      - "{who} (do|be|can|do not|be not|can not) {stop}"
      - "{who} (do|be) (though|actually|unfortunately) {stop}"
      - "{who} have (one|some|a few|allergies|an allergy)? {stop}"
      - "{start} (just|only|yes|yeah|yep|yup|yea) ,? {whom} {stop}"

  # Phrases that look like cues and are none
  - means: nothing
    says:
      - "{who} (mind|miss) {things}"
      - "(would|will) (love|like|hate|prefer) to"
      - "(taste|look|sound|smell|seem|tasted|looked|sounded|felt|smelled|just) like a"
      - "not always (like|love|enjoy|eat|hate) {things}"
