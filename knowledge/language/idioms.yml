# Roundabout ways to state a taste. The plain ones are in tastes.yml.
words:
  passions: [spirit animal, number one, one true love, true love, first love, best friend, kind of music,
    type of food, type of music, idea of heaven, idea of fun, go to, everything, thing to do]
  splendid: [top tier, elite, a winner, such fun, great fun, a blast, right up my alley, up my alley,
    right up my street, the way to my heart, the best ever, the way to go, always a good idea, the king]
  dreadful: [the worst thing ever, the worst thing, the worst ever, the worst food, a no from me,
    a hard pass, a turn off, a drag, a bore, a waste of time]
  joy emoji: [🫶, 10 / 10, 11 / 10]
  pleasing: [relaxing, fun, enjoyable, fascinating, soothing, calming, therapeutic, rewarding, exciting,
    addictive, irresistible]
  keen: [keen, avid, big, huge, passionate, enthusiastic, voracious]

cues:
  - means: like
    only: [known]
    says:
      - "{who} (head over heels for|head over heels with|a slave to|swear by|taken to|get a kick out of|big time into|a sucker for) {things}"
      - "{who} (have|got) a sweet (spot|tooth) for {things}"
      - "{who} can not (go|get through|last|imagine) (a day|a week|the day|life|my life) without {things}"
      - "{who} can not (function|survive|start the day|start my day) without {things}"
      - "{who} (would|could) sell my soul for {things}"
      - "{who} could eat my (weight|body weight|own weight) in {things}"
      - "{who} (like|love|enjoy) nothing (more|better) than {things}"
      - "{who} have (fun|a lot of fun|so much fun|a blast|a great time) {things} {end}"
      - "{who} be happiest (with|when)? {things}"
      - "{who} find {things} {pleasing}"
      - "{things} (have|stole|won|own) my heart"
      - "{things} (slap|hit different|never get old|never disappoint|never fail|make everything better|make my day|relax me) {end}"
      - "{things} always hit the spot"
      - "{things} (be|=) {joy emoji}"
      - "{start} nothing (make me happier|make me as happy|relax me) (than|as|like|more than) {things}"
      - "{start} you? can never (go wrong with|have too much|have too many|have enough) {things}"
      - "{start} who do not (love|like|enjoy) {things}"
      - "{start} give me {things} and i be (happy|set|in heaven)"
      - "{start} (things|foods|stuff) i (love|like|enjoy) : {things}"
      - "{my} top {numbers} {any}? (be|:) {things}"
      - "the only {any} i (like|love|enjoy) be {things}"
  - means: like
    only: [food, drink]
    says:
      - "{who} (dream about|dream of|team) {things} {end}"
      - "{who} always (crave|want|down for|up for|craving|in the mood for) {things}"
  - means: like
    negated: dislike
    only: [known]
    says:
      - "{who} (developed|acquired) a (taste|liking|love) for {things}"
      - "{things} do? (appeal to|do it for) {whom}"
      - "{things} be to {my} (taste|liking)"
  - means: like
    says:
      - "{who} can not not {liking} {things}"
      - "{start} my? (likes|loves) : {things}"
      - "it be {things} i {liking} {stop}"
  - means: dislike
    says:
      - "{who} (stopped|quit) (liking|enjoying|loving) {things}"
      - "{who} (gone|went) right off {things}"
      - "{start} my? (dislikes|hates) : {things}"
      - "it be {things} i ({hating}|can not stand|do not like) {stop}"
      - "not only do i {hating} {things}"
  - means: dislike
    thing: washing dishes
    says: ["{who} ({hating}|do not like|can not stand) (doing|to do) the? dishes", "{who} {hating} dishes {end}"]
  - means: like
    thing: chocolate
    says: ["{who} be {a} {big}? chocoholic"]
  - means: like
    thing: book
    says: ["{who} be {a} {big}? (bookworm|book worm)"]
  - means: like
    thing: reading
    says: ["{who} be (a|an) {keen} reader"]
  - means: like
    thing: cycling
    says: ["{who} be (a|an) {keen} cyclist"]
  - means: like
    thing: running
    says: ["{who} be (a|an) {keen} runner"]
  - means: like
    thing: gardening
    says: ["{who} be (a|an) {keen} gardener"]

  - means: dislike
    only: [known]
    says:
      - "{things} do nothing for {whom}"
      - "{things} (turn|churn) {my} stomach"
      - "{things} give {whom} the (ick|creeps)"
      - "{things} (be|=) {disgust emoji}"
      - "{who} (draw the line at|have no interest in|have zero interest in|have no love for|have no taste for) {things}"
      - "{who} (do not|never) (get|understand|see|understood) the (hype|fuss|appeal|point) (about|of|with|around|over) {things}"
      - "{who} (would not|would never) touch {things} with a"
      - "{start} you could not pay me to (eat|drink|try|watch) {things}"
      - "{start} i would not say that? i like {things}"
      - "{start} (things|foods|stuff) i ({hating}|do not like|can not stand) : {things}"
      - "{start} the? worst (food|dish|thing to eat) ever? be {things}"
      - "there be nothing i {hating} more than {things}"
      - "{start} i no like {things}"
  - means: dislike
    only: [food, drink]
    says:
      - "{who} be over {things} {end}"
      - "{who} always pick (off|out) {things}"
      - "{who} always pick {things} (off|out)"
      - "{start} hard (pass|no) (on|to) {things}"
      - "{start} ugh ,? {things} {stop}"
  - means: dislike
    continues: like
    only: [known]
    says:
      - "not (so much|really|as much)? (of|on|into) {things} {end}"
      - "not so much {things} {end}"
      - "not {things} though"
      - "but not (of|on|into) {things} {end}"

  # A verdict added to a thing: "lasagna, my favorite", "celery, which I hate"
  - means: like
    only: [known]
    general: true
    says:
      - "{things} ,? (that|which) i (love|adore|enjoy) {end}"
      - "{start} {things} , my {top}? favorite (thing to do|hobby|food|sport|color|band|drink|meal)? {stop}"
      - "(ate|had|eating|having|made|making) {things} ,? my {top}? favorite {stop}"
      - "{things} (in the|at|after a|after|on a) {any} be (my happy place|the best|a must|heaven) {end}"
  - means: dislike
    only: [known]
    general: true
    says:
      - "{things} ,? (that|which) i ({hating}|do not like|can not stand) {end}"
  - means: like
    says:
      - "{start} (being|as) a {big}? {things} (fan|lover)"
      - "(taught|raised) me to (love|enjoy|appreciate) {things}"

  - means: nothing
    says:
      - "(talk|talked|tricked|forced|dragged|pushed) {whom} into {things}"
      - "(got|get|getting|gotten) into (a|an|the|my|trouble|college|school|bed)"
      - "(have|eat|had|ate|make|made|cook|cooked) my favorite (meal|food|dish|snack|drink) {stop}"
      - "({liking}|{hating}) not (having|eating|getting|being able to eat|being able to have) {things}"
      - "could not (eat|drink|finish) (it|them|that|the|a|an|my|another|all|any more)"
