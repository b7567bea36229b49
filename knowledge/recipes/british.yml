- title: Oven Fish and Chips with Peas
  tags: [British food, fish and chips]
  minutes: 45
  servings: 4
  ingredients:
    - 1 1/4 lb haddock, cut in 4
    - 2 lb potatoes, cut in sticks
    - 1/4 cup flour
    - 1 egg, beaten
    - 1 1/4 cups panko
    - 3 cups peas
    - 1/4 cup canola oil
    - 1 lemon
    - 1 tsp salt
  steps:
    - Heat the oven to 450°F. Roast the potatoes with half the oil and salt for 35 minutes, turning once.
    - Mix the panko with the remaining oil and salt. Coat the fish in the flour, egg and panko and bake for the last 12 to 15 minutes, to 145°F.
    - Boil the peas for 3 minutes and serve with wedges of lemon.

- title: Shepherd's Pie
  tags: [British food, casserole]
  minutes: 70
  servings: 6
  ingredients:
    - 1 1/2 lb ground lamb
    - 2 1/2 lb potatoes, peeled and cubed
    - 3 carrots, diced
    - 1 onion, chopped
    - 1 1/2 cups peas
    - 2 tbsp tomato paste
    - 1 tbsp Worcestershire sauce
    - 1 1/4 cups beef broth
    - 1/2 cup milk
    - 2 tbsp butter
    - 1 tsp salt
  steps:
    - Heat the oven to 400°F. Boil the potatoes for 15 minutes and mash with the milk, butter and salt.
    - Brown the lamb with the onion and carrots, to 160°F, and drain the fat. Add the tomato paste, Worcestershire sauce and broth, simmer for 12 minutes and add the peas.
    - Spread in a baking dish, cover with the potatoes and bake for 25 minutes.

- title: Lentil Cottage Pie
  tags: [British food, casserole]
  minutes: 70
  servings: 6
  ingredients:
    - 1 1/2 cups green lentils, rinsed
    - 2 1/2 lb sweet potatoes, peeled and cubed
    - 8 oz mushrooms, chopped
    - 3 carrots, diced
    - 1 1/2 cups peas
    - 2 tsp thyme
    - 1 tsp smoked paprika
    - 1/4 cup olive oil
    - 4 cups water
    - 1 1/2 tsp salt
  steps:
    - Brown the mushrooms and carrots in half the oil. Add the lentils, thyme, paprika, water and half the salt and simmer for 28 minutes. Stir in the peas.
    - Meanwhile heat the oven to 425°F. Boil the sweet potatoes for 12 minutes and mash with the remaining oil and salt.
    - Spread the lentils in a baking dish, cover with the mash and bake for 20 minutes.

- title: Sunday Roast Chicken
  tags: [British food]
  minutes: 105
  servings: 6
  ingredients:
    - 1 whole chicken (4 1/2 lb)
    - 2 lb potatoes, cut in chunks
    - 1 lb carrots, halved
    - 4 cups broccoli florets
    - 1 lemon, halved
    - 3 tbsp olive oil
    - 2 tsp thyme
    - 2 tsp salt
  steps:
    - Heat the oven to 425°F. Put the lemon inside the chicken and rub the skin with the thyme and half the oil and salt.
    - Toss the potatoes and carrots with the rest and spread around it. Roast for 70 to 80 minutes, until the thigh reaches 165°F.
    - Rest for 15 minutes, and steam the broccoli for 4.
