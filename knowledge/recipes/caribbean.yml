- title: Jerk Chicken with Rice and Beans
  tags: [Caribbean food, spicy food]
  minutes: 55
  servings: 4
  ingredients:
    - 8 bone-in chicken thighs
    - 4 scallions
    - 1 habanero, seeded
    - 2 tsp allspice
    - 2 tsp thyme
    - 1 tbsp brown sugar
    - 2 limes
    - 1 1/2 cups rice
    - 15 oz canned kidney beans, rinsed
    - 1 cup coconut milk
    - 1 3/4 cups water
    - 1 mango, sliced
    - 1 1/2 tsp salt
  steps:
    - Heat the oven to 425°F. Blend the scallions, habanero, allspice, thyme, sugar, lime juice and most of the salt and coat the chicken.
    - Roast for 35 to 40 minutes, to at least 165°F.
    - Simmer the rice and beans with the coconut milk, water and remaining salt, covered, for 18 minutes. Serve with the mango.

- title: Cuban Black Beans with Plantains
  tags: [Caribbean food]
  minutes: 30
  servings: 4
  ingredients:
    - 30 oz canned black beans, rinsed
    - 2 ripe plantains, sliced
    - 1 1/2 cups rice
    - 1 bell pepper, diced
    - 1 onion, chopped
    - 3 cloves garlic, minced
    - 2 tsp cumin
    - 1 tsp oregano
    - 3 tbsp olive oil
    - 1 cup water
    - 1 lime
    - 3/4 tsp salt
  steps:
    - Cook the rice as its package directs. Soften the onion and bell pepper in half the oil.
    - Add the garlic, cumin, oregano, beans, water and salt and simmer for 12 minutes. Add the lime juice.
    - Fry the plantains in the remaining oil for 3 minutes a side and serve with the beans and rice.
