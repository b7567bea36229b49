- title: Chana Masala
  tags: [Indian food, curry, spicy food]
  minutes: 35
  servings: 4
  ingredients:
    - 30 oz canned chickpeas, rinsed
    - 1 1/2 cups basmati rice
    - 14 oz canned diced tomatoes
    - 1 onion, chopped
    - 3 cloves garlic, minced
    - 1 tbsp grated ginger
    - 1 green chili, minced
    - 2 tbsp canola oil
    - 2 tsp cumin
    - 2 tsp ground coriander
    - 1/2 tsp turmeric
    - 1 cup water
    - 3/4 tsp salt
  steps:
    - Cook the rice as its package directs.
    - Brown the onion in the oil for 8 minutes. Add the garlic, ginger, chili, cumin, coriander and turmeric and stir for a minute.
    - Add the tomatoes, chickpeas, water and salt. Simmer for 15 minutes, crush a few chickpeas to thicken, and serve over the rice.

- title: Red Lentil Dal with Spinach
  tags: [Indian food, curry]
  minutes: 30
  servings: 4
  ingredients:
    - 1 1/2 cups red lentils, rinsed
    - 1 cup basmati rice
    - 5 oz spinach
    - 4 1/2 cups water
    - 1 tbsp grated ginger
    - 2 tsp cumin seeds
    - 1 tsp turmeric
    - 2 tbsp canola oil
    - 1 lemon
    - 1 tsp salt
  steps:
    - Simmer the lentils in the water with the turmeric and salt for 20 minutes, until they collapse. Meanwhile cook the rice.
    - Sizzle the cumin and ginger in the oil for a minute and pour into the lentils.
    - Wilt in the spinach, sharpen with lemon juice and serve with the rice.
