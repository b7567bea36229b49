# Second senses of food words, so that context can choose.
squash (sport): {is: [racket sport], about: a racket game played against a wall, cues: [play, court, racket, match, league, game]}
date (outing): {is: [activity], about: time spent with someone you fancy, cues: [a date, my date, our date, the date, go on, first, second, blind, hot, ask, girl, guy, romantic, night, Friday, Saturday]}
turkey (bird): {is: [bird], about: a large bird with a fan of tail feathers, cues: [wild, farm, hunt, gobble, feather, flock]}
chicken (bird): {is: [bird], about: a farm bird kept for its eggs, cues: [farm, coop, pet, backyard, hen, rooster, flock]}
