- title: Tofu and Broccoli Stir-Fry
  tags: [Chinese food, stir-fry]
  minutes: 25
  servings: 4
  ingredients:
    - 14 oz firm tofu, patted dry and cubed
    - 4 cups broccoli florets
    - 1 bell pepper, sliced
    - 1 1/2 cups rice
    - 3 tbsp tamari
    - 1 tbsp grated ginger
    - 2 tbsp cornstarch
    - 2 tsp brown sugar
    - 2 tbsp canola oil
    - 1/2 cup water
  steps:
    - Cook the rice as its package directs.
    - Toss the tofu in the cornstarch and fry in the oil for 8 minutes, until golden. Set aside.
    - Stir-fry the broccoli, bell pepper and ginger for 2 minutes. Add the water, cover and steam for 2 more.
    - Add the tofu, tamari and sugar, toss until glossy and serve over the rice.

- title: Egg Fried Rice
  tags: [Chinese food, fried rice]
  minutes: 15
  servings: 4
  ingredients:
    - 4 cups cooked rice, chilled
    - 6 eggs, beaten
    - 1 cup peas
    - 2 carrots, finely diced
    - 4 scallions, sliced
    - 3 tbsp soy sauce
    - 2 tbsp canola oil
    - 1 tsp sesame oil
  steps:
    - Scramble the eggs in half the canola oil until firm, and set aside.
    - Stir-fry the carrots in the rest for 3 minutes. Add the rice and peas and fry until steaming hot, about 5 minutes.
    - Toss in the eggs, scallions, soy sauce and sesame oil.
