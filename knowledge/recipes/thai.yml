- title: Shrimp Pad Thai
  tags: [Thai food, pad thai, noodle]
  minutes: 30
  servings: 4
  ingredients:
    - 8 oz rice noodles
    - 1 lb shrimp, peeled
    - 2 eggs, beaten
    - 2 cups bean sprouts
    - 3 scallions, sliced
    - 1/3 cup chopped peanuts
    - 3 tbsp fish sauce
    - 2 tbsp tamarind paste
    - 3 tbsp brown sugar
    - 2 tbsp canola oil
    - 1 lime
  steps:
    - Soak the noodles in hot water until pliable, then drain. Mix the fish sauce, tamarind and sugar.
    - Stir-fry the shrimp in the oil for 3 minutes, until opaque. Push aside and scramble the eggs until firm.
    - Add the noodles, the tamarind mixture and the sprouts and toss for 3 minutes, until all is tender and hot.
    - Top with the scallions, peanuts and wedges of lime.
