- title: Quick Beef Pho
  tags: [Vietnamese food, pho, noodle, soup]
  minutes: 40
  servings: 4
  ingredients:
    - 12 oz sirloin steak, very thinly sliced
    - 10 oz rice noodles
    - 8 cups beef broth
    - 1 onion, halved
    - 6 slices ginger
    - 3 star anise
    - 1 cinnamon stick
    - 2 tbsp fish sauce
    - 2 cups bean sprouts
    - 1 cup basil leaves
    - 1 lime
  steps:
    - Char the onion and ginger in a dry pot. Add the broth, star anise and cinnamon, simmer for 25 minutes and strain.
    - Cook the noodles as their package directs.
    - Simmer the beef and sprouts in the broth for 2 minutes, until cooked through. Add the fish sauce, ladle over the noodles and serve with the basil and lime.

- title: Tofu Banh Mi
  tags: [Vietnamese food, sandwich]
  minutes: 28
  servings: 4
  ingredients:
    - 1 baguette, cut in 4
    - 14 oz firm tofu, sliced
    - 2 carrots, cut in matchsticks
    - 1 cucumber, sliced
    - 1 avocado, mashed
    - 1/2 cup cilantro leaves
    - 1/4 cup rice vinegar
    - 2 tsp sugar
    - 3 tbsp soy sauce
    - 2 tbsp canola oil
  steps:
    - Steep the carrots in the vinegar and sugar for 15 minutes.
    - Pat the tofu dry and fry in the oil for 4 minutes a side. Add the soy sauce and let it cook away.
    - Toast the baguette, spread with the avocado and fill with the tofu, drained carrots, cucumber and cilantro.

- title: Lemongrass Pork Noodle Bowl
  tags: [Vietnamese food, noodle, salad]
  minutes: 25
  servings: 4
  ingredients:
    - 1 lb ground pork
    - 8 oz rice noodles
    - 2 stalks lemongrass, tender parts minced
    - 3 cups shredded lettuce
    - 2 carrots, grated
    - 1 cucumber, sliced
    - 1/2 cup mint leaves
    - 1/4 cup fish sauce
    - 2 tbsp sugar
    - 2 limes
    - 1/3 cup water
  steps:
    - Cook the noodles as their package directs, and rinse. Mix the fish sauce, sugar, lime juice and water.
    - Brown the pork with the lemongrass for 8 minutes, to 160°F. Add a quarter of the lime mixture and let it caramelize.
    - Pile the noodles, lettuce, carrots, cucumber, mint and pork in bowls and pour on the rest.

- title: Shrimp Summer Rolls
  tags: [Vietnamese food]
  minutes: 35
  servings: 4
  ingredients:
    - 12 sheets rice paper
    - 1 lb shrimp, peeled
    - 4 oz rice noodles
    - 12 lettuce leaves
    - 2 carrots, grated
    - 1/2 cup mint leaves
    - 1/4 cup peanut butter
    - 3 tbsp hoisin sauce
    - 1/4 cup warm water
  steps:
    - Poach the shrimp for 3 minutes, until opaque, and halve lengthwise. Cook the noodles and rinse.
    - Dampen each sheet of rice paper and roll it around lettuce, noodles, carrots, mint and shrimp, tucking in the sides.
    - Whisk the peanut butter, hoisin sauce and water for dipping.
