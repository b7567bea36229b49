# Short answers to the bot's questions. One counts only where its clause ends with it.
words:
  agreements: ["yes", yeah, yea, yep, yup, ya, yah, yes please, aye, sure, of course, absolutely,
    definitely, totally, certainly, indeed, very much, very much so, a lot, i do, i do indeed, i sure do,
    i really do, we do, i am, for sure, you bet, hell yes, hell yeah, heck yes, heck yeah, oh yes, always,
    obviously, who does not, me too, so do i, same, same here, i think so, i guess so, mostly, usually,
    correct, that is right, exactly, uh huh, mhm, yum, yummy, delicious, big time, y, sure do, sure thing,
    do it, go ahead, go for it, please do, yes please do, i am sure, i am positive, confirm, confirmed,
    👍, 😍, 😋, 🤤, ❤, 🥰, 👌, 💯]
  refusals: ["no", nope, nah, naw, not really, not at all, not much, not very much, not so much,
    not particularly, not especially, not a bit, not one bit, not in the least, no way, never, none,
    nothing, i do not, i really do not, we do not, i am not, absolutely not, definitely not, of course not,
    certainly not, hell no, heck no, god no, no thanks, no thank you, not any more, not for me, me neither,
    i do not think so, do not think so, afraid not, i am afraid not, can not say i do,
    i can not say i do, not that i know of, none that i know of, none at all, no allergies,
    no restrictions, i have none, i have no allergies, i do not have any, i do not have any allergies,
    no food allergies, nothing at all, i eat everything, i eat anything, i can eat anything,
    i can eat everything, all good, negative, yuck, eww, ew, gross, hardly, 👎, 🤮, 🤢,
    i am not allergic to anything, not allergic to anything, i do not have any food allergies,
    i have no food allergies, i do not have allergies, i have not got any, we do not have any,
    no dietary restrictions, no known allergies, nothing to avoid, too gamey, too strong, too fatty,
    too greasy, too chewy, too bitter, too sweet, too spicy, too salty, too slimy, too fishy, too bland]
  unsure: [maybe, perhaps, not sure, i am not sure, i do not know, do not know, no idea, no clue,
    i have no idea, sometimes, it depends, depends, kind of, sort of, so so, meh, a little, a bit,
    it is ok, it is okay, it is alright, it is fine, they are ok, they are okay, they are fine,
    never tried, never tried it, never tried them, never had it, never had them, never heard of it,
    i have never tried it, i have never had it, i have never tried them, i have never had them,
    i have not tried it, i have not had it, i do not mind, i do not mind it, i do not mind them,
    do not mind it, yes and no, hard to say, i used to, not always, not tonight, not today, not now,
    not right now, no preference, no opinion, only joking, only kidding, 🤷]
  # These are answers whatever follows them
  plain answers: ["yes", yeah, yea, yep, yup, "no", nope, nah, naw]
  # "Only grilled" is a yes
  conditions: [only, just when, just if, as long as, so long as, if it is, if they are, when it is,
    when they are, especially, in moderation, in small]
  hesitations: [oh, ah, ooh, um, umm, uh, hm, hmm, mm, mmm, er, erm, well, ok, okay, haha, lol, ha, so,
    honestly, actually, wow, omg, hi, hello, hey, ugh, eh, sorry, sadly, unfortunately, tbh, gosh,
    to be honest, thanks, ","]
  # Before the things that a short answer names
  answer openers: [it is, that is, that would be, it would be, it has to be, it would have to be,
    that would have to be, it has got to be, has to be, have to be, got to be, would have to be, must be,
    i would say, i would have to say, i have to say, i would go with, i will go with, i will say, i guess,
    i think, i suppose, mine is, mine would be, for me, let me think, let us see, good question,
    tough one, easy, that is easy, right now, at the moment, to, is, does, has, but, except, except for,
    apart from, other than, besides, nothing but, nothing except, a tie between, between, ":",
    not me, i meant, i mean, meant, i meant to say, i said, make that, wait, oops, whoops, correction,
    my bad, my mistake, typo, should be, that should be, it was, scratch that]
  place openers: [in, from, near]
  answer closers: [with, from, in, on, of, for sure, all the way, i think, i guess, or something]
  # A word that no concept has counts as an answer if its vector is near one of these
  food words: [stew, curry, dumplings, pastry, sauce, fruit, sausage, seafood, noodles, allergen,
    penicillin, additives, pollen, latex]
  name openers: [it is, i am, this is, just, call me, you can call me, my name is, the name is, name is,
    sure, "yes", of course]
  # Words that change the subject, though they stand alone like an answer
  never answers: [help, stop, quit, cancel, skip, pass, next, menu, recipe, dinner, lunch, breakfast, food,
    idea, dinner idea, suggestion, recommendation, restart, start, test, testing, morning, evening, night, afternoon, joke,
    weather, business, comment, clue, preference, restriction, diet, worry, worries, hungry, chat, talk,
    wait, huh, pardon, cheers, thank, repeat, continue, exit, undo, option, choice, favorite, hmm, kidding]
