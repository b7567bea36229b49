- title: Greek Chickpea Salad
  tags: [Greek food, salad]
  minutes: 15
  servings: 4
  ingredients:
    - 30 oz canned chickpeas, rinsed
    - 1 cucumber, diced
    - 3 tomatoes, diced
    - 1/2 red onion, sliced
    - 1/2 cup olives
    - 4 oz feta
    - 4 pitas
    - 3 tbsp olive oil
    - 1 lemon
    - 1 tsp oregano
  steps:
    - Whisk the oil with the oregano and the juice of the lemon.
    - Toss with the chickpeas, cucumber, tomatoes, onion and olives.
    - Crumble the feta on top and serve with warm pita.
