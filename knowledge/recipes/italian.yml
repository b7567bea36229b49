- title: Creamy Salmon and Spinach Pasta
  tags: [Italian food, pasta]
  minutes: 25
  servings: 4
  ingredients:
    - 12 oz penne
    - 1 lb skinless salmon fillet, cubed
    - 5 oz spinach
    - 3/4 cup cream
    - 2 cloves garlic, minced
    - 1 lemon
    - 1 tbsp olive oil
    - 1/2 tsp salt
  steps:
    - Boil the penne until just tender. Save a cup of its water and drain.
    - Brown the salmon in the oil for 4 minutes. Add the garlic, cream and salt and simmer for 2 minutes, until the fish reaches 145°F.
    - Fold in the spinach, the penne and the lemon's zest and juice, loosening with the saved water.

- title: Mushroom Risotto
  tags: [Italian food, risotto]
  minutes: 45
  servings: 4
  ingredients:
    - 1 1/2 cups arborio rice
    - 1 lb mushrooms, sliced
    - 1 onion, chopped
    - 6 cups vegetable broth, hot
    - 1 cup peas
    - 1/2 cup grated Parmesan
    - 2 tbsp butter
    - 1 tbsp olive oil
    - 1 tsp thyme
  steps:
    - Brown the mushrooms in the oil for 8 minutes and set aside.
    - Soften the onion in half the butter, then stir in the rice and thyme for a minute.
    - Add the broth a ladle at a time, stirring often, for about 20 minutes, until the rice is tender.
    - Stir in the peas, mushrooms, Parmesan and remaining butter and heat through.

- title: Margherita Pizza
  tags: [Italian food, pizza]
  minutes: 30
  servings: 4
  ingredients:
    - 1 lb pizza dough, at room temperature
    - 1 cup crushed tomatoes
    - 8 oz mozzarella, torn
    - 1/2 cup basil leaves
    - 1 tbsp olive oil
    - 1/4 tsp salt
  steps:
    - Heat the oven to 500°F. Stretch the dough over a sheet pan brushed with the oil.
    - Spread with the tomatoes, sprinkle with the salt and dot with mozzarella.
    - Bake for 10 to 12 minutes, until the crust is well browned. Top with the basil.

- title: Spaghetti Bolognese
  tags: [Italian food, pasta]
  minutes: 50
  servings: 6
  ingredients:
    - 1 lb spaghetti
    - 1 lb lean ground beef
    - 1 onion, chopped
    - 2 carrots, finely diced
    - 2 stalks celery, finely diced
    - 3 cloves garlic, minced
    - 28 oz crushed tomatoes
    - 1 tbsp olive oil
    - 1 tsp oregano
    - 1 tsp salt
  steps:
    - Soften the onion, carrots and celery in the oil for 7 minutes.
    - Add the beef and garlic and brown, breaking up the meat, until it reaches 160°F.
    - Add the tomatoes, oregano and salt and simmer for 25 minutes.
    - Boil the spaghetti until just tender, drain and toss with the sauce.
