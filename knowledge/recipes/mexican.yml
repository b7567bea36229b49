- title: Salmon Tacos with Mango Salsa
  tags: [Mexican food, taco]
  minutes: 25
  servings: 4
  ingredients:
    - 1 1/4 lb salmon fillet
    - 8 corn tortillas
    - 1 mango, diced
    - 1 avocado, diced
    - 2 cups shredded cabbage
    - 1/4 cup chopped cilantro
    - 1 lime
    - 1 tsp cumin
    - 1 tsp smoked paprika
    - 1 tbsp olive oil
    - 1/2 tsp salt
  steps:
    - Heat the oven to 425°F. Rub the salmon with the oil, cumin, paprika and salt and bake for 12 minutes, to 145°F.
    - Mix the mango, avocado and cilantro with the juice of the lime.
    - Warm the tortillas in a dry pan and fill with cabbage, flaked salmon and the mango mixture.

- title: Black Bean and Sweet Potato Tacos
  tags: [Mexican food, taco]
  minutes: 35
  servings: 4
  ingredients:
    - 2 sweet potatoes, cut in 1/2-inch cubes
    - 15 oz canned black beans, rinsed
    - 8 corn tortillas
    - 1 avocado, sliced
    - 2 cups shredded red cabbage
    - 1 lime
    - 2 tbsp olive oil
    - 2 tsp cumin
    - 1 tsp smoked paprika
    - 3/4 tsp salt
  steps:
    - Heat the oven to 425°F. Toss the sweet potatoes with the oil, cumin, paprika and salt and roast for 20 minutes.
    - Stir in the beans and roast for 5 minutes more. Toss the cabbage with the juice of the lime.
    - Warm the tortillas and fill with the vegetables, beans and avocado.

- title: Chicken Fajitas
  tags: [Mexican food]
  minutes: 25
  servings: 4
  ingredients:
    - 1 1/4 lb chicken breast, cut in strips
    - 3 bell peppers, sliced
    - 1 onion, sliced
    - 8 flour tortillas
    - 1 avocado, sliced
    - 1 lime
    - 2 tbsp canola oil
    - 2 tsp cumin
    - 2 tsp paprika
    - 3/4 tsp salt
  steps:
    - Toss the chicken with the cumin, paprika and salt. Sear in half the oil for 6 to 7 minutes, to 165°F, and set aside.
    - Char the peppers and onion in the remaining oil for 6 minutes. Return the chicken and squeeze in the lime.
    - Serve in warm tortillas with the avocado.
