- title: Lemon Salmon with Asparagus and Potatoes
  tags: [American food]
  minutes: 35
  servings: 4
  ingredients:
    - 4 salmon fillets (5 oz each)
    - 1 1/2 lb potatoes, cut in 3/4-inch pieces
    - 1 lb asparagus, trimmed
    - 1 lemon
    - 2 tbsp olive oil
    - 2 tbsp chopped dill
    - 3/4 tsp salt
  steps:
    - Heat the oven to 425°F. Toss the potatoes with half the oil and salt and roast on a sheet pan for 15 minutes.
    - Add the salmon and asparagus, rubbed with the remaining oil and salt. Roast for 12 minutes, until the fish reaches 145°F.
    - Squeeze the lemon over the pan and scatter with dill.

- title: Classic Cheeseburgers
  tags: [American food, burger]
  minutes: 25
  servings: 4
  ingredients:
    - 1 lb lean ground beef
    - 4 hamburger buns
    - 4 slices cheddar
    - 1 tomato, sliced
    - 4 lettuce leaves
    - 1/2 red onion, sliced
    - 2 tbsp ketchup
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Shape the beef into patties 1/2 inch thick and season with the salt and pepper.
    - Cook over medium-high heat for 4 to 5 minutes a side, to 160°F, adding the cheddar for the last minute.
    - Toast the buns and stack with the ketchup, lettuce, tomato, patties and onion.

- title: Broccoli Mac and Cheese
  tags: [American food, mac and cheese, pasta]
  minutes: 25
  servings: 4
  ingredients:
    - 12 oz macaroni
    - 4 cups broccoli florets
    - 2 1/2 cups milk
    - 2 cups grated cheddar
    - 2 tbsp butter
    - 3 tbsp flour
    - 1/2 tsp salt
  steps:
    - Boil the macaroni until just tender, adding the broccoli for the last 3 minutes. Drain.
    - Melt the butter, stir in the flour for a minute, then whisk in the milk and simmer for 4 minutes.
    - Off the heat, stir in the cheddar and salt, then the macaroni and broccoli.

- title: Roast Chicken Thighs with Root Vegetables
  tags: [American food]
  minutes: 55
  servings: 4
  ingredients:
    - 8 bone-in chicken thighs
    - 1 lb potatoes, cut in chunks
    - 4 carrots, cut in chunks
    - 2 parsnips, cut in chunks
    - 2 tbsp olive oil
    - 1 tbsp chopped rosemary
    - 1 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Heat the oven to 425°F. Toss everything together and spread on a sheet pan with the chicken skin side up.
    - Roast for 40 to 45 minutes, turning the vegetables once, until the skin is crisp and the chicken reaches at least 165°F.

- title: Steak with Green Beans and Potatoes
  tags: [American food, steak]
  minutes: 35
  servings: 4
  ingredients:
    - 1 1/4 lb sirloin steak
    - 1 1/2 lb potatoes, cut in thin wedges
    - 1 lb green beans, trimmed
    - 3 tbsp olive oil
    - 1 tsp thyme
    - 1 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Heat the oven to 450°F. Roast the potatoes with the thyme, a third of the oil and half the salt for 28 minutes. Toss the green beans in another third of the oil and add them halfway.
    - Season the steak with the pepper and remaining salt. Sear in the last of the oil for 4 to 5 minutes a side, to 145°F.
    - Rest for 5 minutes and slice across the grain.
