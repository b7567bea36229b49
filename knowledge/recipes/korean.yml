- title: Beef Bulgogi Lettuce Wraps
  tags: [Korean food]
  minutes: 40
  servings: 4
  ingredients:
    - 1 1/4 lb sirloin steak, very thinly sliced
    - 1 pear, grated
    - 1/4 cup soy sauce
    - 1 tbsp brown sugar
    - 3 cloves garlic, minced
    - 1 tbsp sesame oil
    - 1 tbsp canola oil
    - 1 head lettuce
    - 1 cucumber, sliced
    - 1 1/2 cups rice
  steps:
    - Mix the beef with the pear, soy sauce, sugar, garlic and sesame oil. Chill for 20 minutes while the rice cooks.
    - Sear in batches in the canola oil for 3 minutes, until browned and 145°F.
    - Wrap in lettuce leaves with the rice and cucumber.

- title: Vegetable Bibimbap
  tags: [Korean food, spicy food]
  minutes: 35
  servings: 4
  ingredients:
    - 1 1/2 cups rice
    - 4 eggs
    - 8 oz spinach
    - 2 carrots, cut in matchsticks
    - 8 oz mushrooms, sliced
    - 2 cups bean sprouts
    - 3 tbsp gochujang
    - 2 tbsp soy sauce
    - 1 tbsp sesame oil
    - 2 tbsp canola oil
  steps:
    - Cook the rice as its package directs.
    - In half the canola oil, stir-fry the carrots, mushrooms, sprouts and spinach one at a time, for 2 to 5 minutes each. Season with the soy sauce and sesame oil.
    - Fry the eggs in the remaining oil until firm. Arrange everything on the rice and stir in the gochujang at the table.

- title: Kimchi and Tofu Stew
  tags: [Korean food, stew, spicy food]
  minutes: 28
  servings: 4
  ingredients:
    - 2 cups kimchi, chopped
    - 14 oz tofu, sliced
    - 8 oz pork shoulder, thinly sliced
    - 1 zucchini, sliced
    - 1 tbsp gochujang
    - 3 cups water
    - 1 tbsp canola oil
    - 1 1/2 cups rice
  steps:
    - Cook the rice as its package directs. Fry the pork and kimchi in the oil for 5 minutes.
    - Add the gochujang, water and zucchini and simmer for 12 minutes, until the pork is cooked through.
    - Lay the tofu on top, simmer for 4 minutes and serve with the rice.
