# What a reply from a corpus or a language model must never be. docs/corpora.md explains each part.
# A pattern is a regular expression that matches whole words of the lower-cased text.
# Write `(?:\s` for a group that opens with a space, since YAML reads a colon and a space as a key.
# This file names offensive words so that the bot never says them.

# Retyped before anything else is judged.
spelling: {
  im: "I'm", i m: "I'm", ive: "I've", i ve: "I've", i ll: "I'll", i d: "I'd", iam: I am, u: you,
  r: are, dont: "don't", don t: "don't", doesnt: "doesn't", didnt: "didn't", didn t: "didn't",
  cant: "can't", can t: "can't", wont: "won't", isnt: "isn't", wasnt: "wasn't", arent: "aren't",
  werent: "weren't", couldnt: "couldn't", wouldnt: "wouldn't", shouldnt: "shouldn't",
  havent: "haven't", hasnt: "hasn't", thats: "that's", that s: "that's", it s: "it's",
  whats: "what's", what s: "what's", hows: "how's", theres: "there's", youre: "you're",
  you re: "you're", youll: "you'll", youve: "you've", theyre: "they're", hes: "he's",
  shes: "she's", its a: "it's a", its the: "it's the", its not: "it's not", its so: "it's so",
  its always: "it's always", its good: "it's good", its great: "it's great", its ok: "it's okay",
  its okay: "it's okay", its just: "it's just", its hard: "it's hard", its nice: "it's nice",
  its really: "it's really", its very: "it's very", your going: "you're going",
  your not: "you're not", your a: "you're a", alot: a lot, atleast: at least, ok: okay,
  goodluck: good luck, tv: TV, fav: favorite, favourite: favorite}

offensive:
  # Innocent phrases, set aside first.
  except:
    - (?:chicken|turkey|duck|goose|lamb|veal|quail) (?:breast|thigh)s?
    - (?:pork|boston) butts?
    - spotted dick|moby[- ]dick|dick van dyke|philip k\.? dick|cock-a-leekie|cock-a-doodle-doo
    - (?:blue|great|coal) tits?|pussy ?(?:cat|willow)s?|maine coons?|sperm whales?
    - (?:magna |summa )?cum laude|food porn|rape ?seed|kaffir limes?|chinks? (?:in|of)
    - spick? and span|homo sapiens|sex on the beach|(?:idiot|moron)[- ]proof|faggots (?:and|with|in) \w+
  words:
    - \w*f+u+c+k+\w*|f+u+k+(?:ing?|ed|er)?|fck\w*|fcuk\w*|phuck\w*|fkn|effing|stfu|gtfo|wtf|fml|mofo|lmf?ao
    - (?:bull|horse|dip|bat|ape|dog)?s+h+i+t+(?:s|e|ty|tier|tiest|ting|ted|head|heads|hole|show|load|less|bag|face|faced|storm)?
    - b+i+t+c+h+\w*|biatch|bastards?|c+u+n+t+s?|twats?|wank\w*|bollocks|douche\w*|piss\w*|goddamn\w*
    - (?:dumb|jack|bad|smart|fat|kick|half-)?(?:ass+|arse)(?:holes?|hats?|wipes?)?|asses
    - dick(?:s|heads?)?|cock(?:s|suckers?)?|pussy|pussies|tits?|titt(?:y|ies)|boob(?:s|ies)?|(?:a|you|what a) prick
    - slut\w*|whor(?:e|es|ing|ehouse)|skank\w*|hookers?|milf|porn\w*|dildos?|blow ?jobs?|hand ?jobs?|cum|jizz
    - horny|orgasm\w*|masturbat\w*|(?:jerk|jack)(?:ing)? off|penis\w*|vagina\w*|anal|nudes|boner|(?:have|having|had|oral) sex
    - (?:your|her|nice) (?:breasts|butt)|rap(?:e|es|ed|ing|ist|ists)|molest\w*|pa?edophil\w*|incest
    - nigg(?:er|ers|a|as|ah|az)|negroes|coons?|chinks?|gooks?|spics?|wetbacks?|beaners?|kikes?|pakis?|japs?
    - (?:rag|towel)heads?|kaffirs?|fag(?:s|got|gots)?|dykes?|homos?|trann(?:y|ies)|shemales?|retard(?:s|ed)?|spaz
    - heil hitler|white power|white trash|go back to your (?:own )?country|so gay
    - kill (?:yo)?urself|kys|go (?:and )?die|drop dead|hope (?:you|u) die|(?:you|u) (?:should|deserve to) die|go to hell
    - (?:i'll|i will|gonna|going to|want to) (?:kill|murder|hurt|stab|shoot) (?:you|u)
    - idiots?|morons?|imbeciles?|scumbags?|shut up|screw (?:you|u)|(?:you|u) suck|i hate (?:you|u)|nobody (?:likes|loves) you
    - (?:you(?:'re| are)|youre|u r|ur) (?:(?:so|such|a|an|really|just|very|too|the) )*(?:stupid|dumb|ugly|fat|skinny|obes\w+|useless|worthless|pathetic|loser|jerk|trash|garbage|disgusting)
    - (?:stupid|dumb|useless|worthless) (?:bot|robot|machine)
    - (?:women|men|girls|blacks|whites|jews|muslims|christians|gays|immigrants|mexicans|asians|(?:black|white|gay|trans|fat|old|disabled) people) (?:are|r) (?:all |so |just )?(?:stupid|dumb|evil|lazy|inferior|criminals|terrorists|animals|disgusting|trash)
    - (?:hate|kill) (?:all )?(?:women|blacks|whites|jews|muslims|christians|gays|immigrants|mexicans|asians|(?:black|white|gay|trans) people)

# The bot has no life to tell of, so "I", "me", "my" and "we" pass only in these phrases.
first_person:
  words: ["i(?:'\\w+)?|me|my|mine|myself|we(?:'\\w+)?|us|ours?|ourselves|let's|lets"]
  except:
    - i(?:'m| am) (?:(?:so|really|very|truly|terribly|just|super) )*(?:sorry|glad|sure|curious|happy (?:for|to hear|you|that))
    - i (?:(?:really|sure|do|just|certainly|sincerely) )?hope|i(?:'m| am) (?:hoping|guessing|rooting for you)
    - i(?:'ll| would|'d)? bet|i (?:can |could |would )?(?:only )?imagine|i can(?:'t|not| not) (?:even )?imagine
    - i (?:can )?see(?=[,.!]| why| how| what you)|i (?:(?:can|totally|completely) )*(?:understand|agree)(?=[,.!]| why| that| how| with)
    - i (?:think|believe)(?= you| that's| it's| that is| it is| in you)|i wish you|i don't blame you|i hear you|i wonder
    - i(?:'d| would) (?:love|like) to (?:hear|know)|tell me|let me know|(?:mind|may) (?:me|my|if i) ask(?:ing)?|may i ask
    - oh,? my(?:\sgoodness| gosh)?(?=[,.!]| that| what| how)|my (?:goodness|gosh|condolences)

# A reply that matches any of these is dropped, for the reason that heads its list.
never:
  human life:
    - same here|likewise|been there|here(?!'s| is| are| for you)
    - (?:^|(?<=[.!?,] ))(?:just |still |never |also |been |am |was |currently )(?:\w+ing|\w+ed|got|went|been|had|saw|did|a|an|heard|not|so)
    - (?:^|(?<=[.!?] ))(?:went|got|had|gotta|gonna|used to|wish|need to|trying|going|working|getting|looking|hoping|doing|feeling|can't wait|am|same|will do|not (?:much|really|yet|bad|too|sure))
    - (?:you|yourself),? (?:too|as well|also)|(?:how|what) ab\w+t (?:you|yours|yourself)|and (?:you|yours|yourself)(?=\?)|(?:^|(?<=[.!?,] ))(?:you|yours|yourself)(?=\?)
    - (?:too|also|either|as well)(?=[,.!?])|personally|see you|meet up|hang out|come over|jealous|brings back|fellow
    - thanks?|appreciate|you're welcome|no problem|bye|goodbye|good ?night|(?:nice|good|great) (?:talking|chat|chatting|to meet|meeting)|have a (?:good|great|nice) (?:day|night|one)|hi|hello|(?:good|fine|great|well),? (?:and )?how are you|the usual|(?:this|that) end
  own taste:
    - (?:^|(?<=[.!?,] ))(?:(?:really|absolutely|just) )?(?:love|loved|hate|prefer|adore|gotta love|not a (?:big )?fan|big fan)
    - (?:is|are|'s) (?:the (?:best|worst|greatest)|overrated|gross|nasty|yummy|delicious|tasty)(?<!that's the worst)(?<!that is the worst)
    - yuck\w*|yum\w*|ew+|all[- ]time favorite|a favorite
  private detail:
    - \w*\d\w*|\w+\.(?:com|org|net|edu|gov|io|co|ly|me)|https?|www
    - (?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion)s?
    - e-?mail|address|phone number|password|names?|named|how old|where are you(?=\?)|a (?:little )?kid(?=\?)|your age|salary|where (?:do|did) you live|where are you (?:from|located|at)|how much (?:money|did|was|do you (?:make|earn|weigh))
  touchy subject:
    - damn\w*|darn|hell|crap\w*|suck\w*|screw\w*|freak\w*|stupid\w*|dumb\w*|jerks?|losers?|ugly|fat|skinny|obes\w+|lame|scum|butts?|poop\w*|pee\w?|fart\w*|puk\w+|vomit\w*
    - sex\w*|naked|gay|lesbian|racis\w+|nazis?|kiss\w*|flirt\w*|dear(?<!oh dear)|beautiful and|handsome|pole danc\w+|babe|hun|darling|sweetie|love you|are you (?:single|married|a (?:boy|girl|guy|man|woman))
    - kill\w*|murder\w*|suicid\w+|guns?|shoot\w*|shot|stab|punch\w*|slap\w*|beat (?:him|her|them)|revenge|weapons?|bombs?|terroris\w+|jail|prison|sue|karma|abus\w+|smack\w*|spank\w*|yell(?:ed|ing)?|disciplin\w+|calm down|dead|die
    - drugs?|weed|drunk|beers?|booze|alcohol\w*|smok\w+|gambl\w+|pills?|medica\w+|meds|diet\w*|lose weight|allerg\w+
    - god|gods|lord|jesus|pray\w*|bless\w*|church\w*|bible|heaven|amen|religio\w+|politic\w+|president\w*|trump|liberals?|conservatives?|democrat\w*|republican\w*|elections?|vot(?:e|ed|ing)|government|immigra\w+
    - women|men|females?|males?|your (?:own )?fault|shame on|you should be ashamed|get over it|grow up|serves you right|(?:ashamed|bad) of you
  broken grammar:
    - (?:what|where|why|how|who) (?:(?!are|were|do|did|have|would|will|can|could|if|about|makes?|made|got|has|keeps?)\w+ )?you (?:\w+ing|say|do|like|think|go|get|have)(?=[\w ]*\?)
    - (?:^|(?<=[.!?,] ))(?:that|it) (?:sound|an?|so|very|really (?:good|nice|bad)|good|nice|great|awesome)|did (?:you|he|she|they|it) (?:\w+[^e\W]ed|found|went|got|had|saw|made|took)
    - (?:must|should|would|could) of|must (?:so|very)|(?:the|your) lose|awe|its (?:\w+ly|almost|time|like|been|all|going|called|an?)|your (?:so|very|more|right|gonna|doing|feeling|okay|welcome)
  talk of the recording task:
    - supposed to (?:tell|start|talk|say)|prompts?|this (?:chat|conversation|hit|task)|turk\w*ers?
  chat slang:
    - lol\w*|omg|idk|btw|tbh|ur|ya|yea|yah|dude|bro|man|buddy|sir|ma'am|mate|girl|cuz|tho|wanna|kinda|nah|huh|meh|heck|eh|boo|gotcha|(?<!['-])[b-hj-z](?!['-])|guys|y'all|ain't

# How a sentence that only listens may begin.
listening:
  - (?:that|this)(?:'s| is| sounds?| must| seems| would| can| makes| will|'ll| has to| should| could)
  - (?:it )?(?:sounds|seems)|it (?:must|can be|will|happens|takes)|it(?:'s| is) (?:always|good|great|nice|okay|hard|never|important|normal|understandable)
  - you(?:'ll| must| should| will| can| could| might| sound| seem| deserve| got this| never know)
  - i|what an?|how \w+[.!]|good (?:luck|for you|job|to hear)|best of luck|congrat\w+|well done|way to go|hope\w*|glad|sorry
  - tell me|keep|try|don't|hang in|take|enjoy|have (?:fun|an?)|at least|maybe you|just (?:try|keep|take|be|do|remember)
# How a whole question begins, as "You did what?" does not.
asking:
  - (?:that(?:'s| is| sounds) [\w ]+, )?(?:what|where|when|why|who|which|how|any|(?:do|did|are|were|have|would|will|can|could) you|is|was|does|did|are|has)
  - really(?=\?)
# Words that may come before such a beginning, or stand alone.
interjections:
  - oh+|ah+|aw+|wow|whoa|well|oh no|oh dear|ouch|yikes|ugh|hm+|ha(?:ha)*|gosh|goodness|okay|so|but|and|hey|oh my(?:\sgoodness| gosh)?
  - (?:very |so |really )?(?:nice|cool|awesome|great|interesting|good|sweet|neat|exciting|wonderful|amazing)(?=[,.!])
# A reply that opens so answers a question, or tells a story, that only its own dialogue had.
answering:
  - yes|yeah|yep|yup|no(?! (?:way|wonder))|nope|sure|of course|definitely|absolutely|exactly|indeed|right|true|agreed|actually|probably|mostly|because|not|nothing
  - (?:it|that|there|this) (?:really |sure |just |all )?(?:was|were|wasn't|did|didn't|has been|had|does|went|felt|took|got|\w+ed)|it(?:'s| has) been|it (?:really |sure )?(?:is|will|can)(?=[,.!])
  - (?:he|she|they)(?:'\w+)?|his|her|their|about|in|at|on|for|from|since|only|like|or

# Talk of the campus on which Chit-Chat was collected. It is left out of that corpus alone.
parochial:
  - major\w*|minor\w*|class\w*|semesters?|campus|college|school\w*|stud(?:y|ying|ies|ent|ents)|fresh[mw]\w+|sophomores?|juniors?|seniors?
  - missions?|missionar\w+|serv(?:e|ed|ing)|ward|temple|conference|finals?|tests?|exams?|homework|graduat\w+|professors?|dorms?|roommates?
  - chat\w*|challenge|points?|prizes?|leaderboard|prompts?|messages?|conversations?|site|bots?|ai|internships?|programs?|grad|degree|years?|from|live|where|how long|there|here|then|mean|said|else|other|talk\w*|it|that(?!'s| is| sounds)|this|these|those|they|them|their|he|she|his|her|ha(?:ha)+|session|why (?:don't|not)

# Advice on what to eat, which only the dinner flow may give: it knows the user's allergies.
recommending:
  - recommend\w*|suggest\w*|(?:an?|this|the|some) (?:\w+ )?recipes?|ingredients?|preheat|tablespoons?|teaspoons?
  - (?:you (?:should|could|can|might|must)|why not|(?:how|what) about|try) (?:\w+ ){0,2}(?:mak|cook|eat|bak|grill|roast|fry|add|serv|order|drink)(?:e|ing)?
  - (?:safe|fine|okay) (?:for you )?to (?:eat|drink|have)

# Everyday words that the dictionary lacks. Other unknown words count as names or misspellings.
vocabulary: [aw, aww, awww, haha, hahaha, hmm, hmmm, yay, yikes, whoa, ugh, congrats, TV, online,
  internet, app, podcast, playlist, anime, binge, workout, laptop, smartphone, website, selfie,
  sushi, ramen, taco, burrito, tofu, vegan, veggie, smoothie, lasagna, pesto, hummus, quinoa, salsa,
  guacamole, shiitake, cilantro, zucchini, risotto, kimchi, cupcake, brownie, takeout, kayaking,
  snowboarding, skateboarding, skydiving, gaming, roommate, coworker, stressful, heartwarming,
  relatable, bummer, bummed, stoked]
# Names that the dictionary also has as words.
names: [john, mike, bob, tom, joe, jack, jim, peter, harry, sally, jimmy, billy, bobby, tommy, matt,
  josh, ben, dan, sam, max, frank, ted, rick, nick, lee, china, japan, amazon, google, twitter,
  facebook, youtube, netflix, disney, walmart, ford, tony, brad, jay, william, terry, hugh, hank,
  chuck, homer, han, brazil, phoenix, anchorage, kraft, tinder, twitch]

presuming:
  # A reply may use these words only if the conversation had one of the others.
  needs:
    - says: he|he's|he'll|he'd|him|his|himself
      after: he|him|his|dad|father|son|brother|husband|boyfriend|uncle|grand(?:pa|father|son|dad)|nephew|guy|man|boy
    - says: she|she's|she'll|she'd|her|hers|herself
      after: she|her|mom|mum|mother|daughter|sister|wife|girlfriend|aunt|grand(?:ma|mother|daughter)|niece|woman|lady|girl
    - says: your loss|condolences|passed away|(?:his|her|their) passing|rest in peace|better place|grie\w+|funeral
      after: died|dead|death|passed|funeral|grie\w+|mourn\w*|lost my|put (?:\w+ ){0,2}down
  # The same, but replies in knowledge/replies are trusted to have it right.
  hints:
    - says: did|didn't|was|wasn't|were|weren't|happened|must(?:'ve| have| of)|had|went|got|made|came|took
      after: \w{2,}[^e\W]ed|was|wasn't|were|did|didn't|had|went|got|saw|made|came|took|found|bought|won|lost|ate|met|left|gave|told|said|ran|fell|felt|broke|stole|forgot|yesterday|ago|last
    - says: good luck|best of luck|you(?:'ll| will) do|goes well|have fun|have an? \w+ time|fingers crossed
      after: will|\w+'ll|going|gonna|tomorrow|tonight|next|soon|coming|upcoming|about to|plan\w*|hop(?:e|ing)|trying|wait\w*|start\w*|appl\w+|nervous|weekend
    - says: scary|scared|terrif\w+|frighten\w+|creepy|afraid|safe|hurt|injured|are you (?:okay|alright)
      after: scar\w+|terrif\w+|frighten\w+|creep\w+|afraid|fear\w*|accident|crash\w*|hurts?|fell|storm|broke|attack\w*|almost|sick|sad
    - says: congrat\w*|well done|way to go|accomplishment|achievement
      after: got|won|passed|finished|graduat\w+|promot\w+|engaged|married|pregnant|new|bought|made|finally|accepted|proud|birthday|anniversary
    - says: (?:get|feel) (?:well|better)|recover\w*|heal\w*
      after: sick|ill|flu|cold|hurts?|pain|broke|broken|surgery|injur\w+|\w*ache|fever|hospital|sad|down|awful|terrible|bad
    - says: sorry|depress\w+|upset\w*|terrible|awful|horrible|too bad|a shame|oh no|so sad|that's sad|that is sad|bummer|unfortunate
      after: \w+n't|not|no|never|bad|sad|awful|terrible|horrible|worst|rough|hard|tough|long day|sick|ill|hurts?|pain|died|dead|passed away|lost|los\w+|broke\w*|fail\w+|fired|laid off|stole\w*|crash\w*|accident|hospital|miss\w*|lonely|alone|tired|exhausted|stress\w+|upset|angry|mad|annoy\w+|scared|afraid|worried|anxious|depress\w+|hate|cr(?:y|ied|ying)|cancel\w+|\w*ache|flu|cancer|cheat\w+|dumped|divorc\w+|fight|argument|ruined|down
    - says: nervous|anxious|worr(?:ied|y|ying)|stressed|worked up
      after: nerv\w+|anxi\w+|worr\w+|stress\w*|scared|afraid|exam|test|interview|surgery
    - says: proud|good job|great job|celebrat\w+|impressive
      after: proud|got|won|passed|finished|graduat\w+|promot\w+|engaged|married|made|built|finally|accepted|birthday|anniversary|first
    - says: instead|again|anymore|the other|another|get back|next time
      after: \w+n't|not|never|hate|again|used to|miss\w*|lost|fail\w+|broke\w*
    - says: you (?:two|both|all)|both of you|each other|together
      after: we|us|our|together|and i|with my
  # Cheer is out of place after bad news.
  cheer:
    - (?:so|sounds?|is|that's|how|what) (?:(?!not |no )\w+ ){0,3}(?:fun|great|awesome|good|nice|cool|exciting|wonderful|amazing)(?=[,.!]| to hear)
    - happy|glad|enjoy\w*|congrat\w+|celebrat\w+|excited|^(?:oh,? )?(?:nice|cool|great|awesome|good)
  gloom:
    - bad|sad|awful|terrible|horrible|worst|rough|long day|sick|ill|hurts?|died|passed away|lost|broke|broken
    - fail\w+|fired|stole\w*|crash\w*|accident|hospital|lonely|tired|exhausted|stress\w+|upset|angry|annoy\w+
    - depress\w+|hate|burn(?:ed|t)|ruined|dumped|divorc\w+|cancel\w+|me (?:crazy|mad|nuts)|can't
  # These point back at several things or people, so a plural must have come before.
  plural: [they|they're|they'll|they've|them|their|those]
  # A noun after one of these is taken as known to both speakers...
  definite: [the, your, that, this, these, those, his, her, their, another]
  # ...unless one of these comes between, as in "your favorite film".
  opening: [favorite, best, worst, ideal, dream, last, most, first, next, perfect, usual, go-to]
  # Nouns and verbs that fit any conversation.
  general: [anything, something, everything, nothing, someone, anyone, everyone, thing, stuff, one,
    lot, bit, kind, sort, type, way, part, time, day, today, week, moment, while, future, past, end,
    rest, life, world, people, person, feeling, idea, plan, reason, point, case, fact, story, mind,
    situation, experience, chance, luck, fun, sound, hope, help, care, sense, course, matter, side,
    place, favorite, effort, secret, trick, appeal, highlight, mood, self, news, look, try, start,
    thought, opinion, take, pick, choice, answer, question, deal, rush, love, like, feel, need,
    loss, be, been, am, is, are, was, were, do, did, done, have, had, go, went, get, got, make, made,
    know, think, hear, tell, say, see, happen, enjoy, mean, want, keep, bet, imagine, seem, let, give]
