# Tastes that come with their category: "my favorite band, Queen", "teal is a color I hate".
words:
  categories: [band, group, singer, artist, rapper, song, album, music, genre, show, tv show, series,
    movie, film, book, author, game, video game, sport, team, player, hobby, pastime, activity, color,
    season, holiday, time of year, subject, animal, flower, car, place, spot, city, restaurant, store,
    food, meal, dish, snack, drink, beverage, dessert, fruit, vegetable, veggie, flavor, topping, cuisine]
  lead-ins: [the color, the colors, the band, the show, the tv show, the movie, the song, the singer,
    band called, game called, show called, book called, movie called, dish called, anything by,
    anything from, anything involving, anything having to do with]

cues:
  - means: like
    says:
      - "{my} {top}? favorite {categories} , {things} {stop}"
      - "the {any} i {liking} (most|the most|best|the best) be {things}"
      - "{who} one of those (people|guys|girls) (who|that) {liking} {things}"
  - means: like
    only: [known, proper name]
    says:
      - "{my} {top}? favorite {categories} {things} {end}"
  - means: like
    only: [known, proper name]
    general: true
    says:
      - "{things} ,? my {top}? favorite {categories} {stop}"
      - "{things} , my {top}? favorite {stop}"
      - "{things} ,? (which|who) be (one of)? my {top}? favorite"
  - means: dislike
    only: [known]
    general: true
    says:
      - "{things} ,? which be (one of)? my least favorite"
  - means: dislike
    says:
      - "the {any} i ({hating}|can not stand|do not like) (most|the most)? be {things}"
      - "the {any} i {liking} (least|the least) be {things}"
      - "{things} be (the|a|one) {any} i ({hating}|can not stand|do not like) {end}"
      - "{who} one of those (people|guys|girls) (who|that) ({hating}|can not stand) {things}"

  # The category alone names no favorite
  - means: nothing
    says:
      - "my {top}? favorite {categories} {end}"
