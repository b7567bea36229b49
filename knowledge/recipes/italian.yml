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

- title: Beef and Spinach Lasagna
  tags: [Italian food, lasagna, pasta]
  minutes: 90
  servings: 8
  ingredients:
    - 12 no-boil lasagna noodles
    - 1 lb lean ground beef
    - 1 onion, chopped
    - 3 cloves garlic, minced
    - 42 oz crushed tomatoes
    - 15 oz ricotta
    - 10 oz frozen spinach, thawed and squeezed dry
    - 1 egg
    - 2 cups grated mozzarella
    - 2 tsp oregano
    - 1 tsp salt
  steps:
    - Heat the oven to 375°F. Brown the beef with the onion and garlic. Add the tomatoes, oregano and salt and simmer for 10 minutes.
    - Mix the ricotta, spinach and egg. In a deep baking dish, layer the meat mixture, noodles and ricotta, ending with meat and the mozzarella.
    - Cover and bake for 35 minutes, then uncover for 15, until the center is 165°F. Rest for 10 minutes.

- title: Vegetable Lasagna
  tags: [Italian food, lasagna, pasta]
  minutes: 85
  servings: 8
  ingredients:
    - 12 no-boil lasagna noodles
    - 3 zucchini, sliced
    - 12 oz mushrooms, sliced
    - 5 oz spinach
    - 42 oz crushed tomatoes
    - 15 oz ricotta
    - 2 cups grated mozzarella
    - 2 tbsp olive oil
    - 2 tsp oregano
    - 1 1/4 tsp salt
  steps:
    - Heat the oven to 375°F. Brown the zucchini and mushrooms in the oil for 10 minutes and wilt in the spinach. Add the tomatoes, oregano and salt.
    - In a deep baking dish, layer the vegetables, noodles and ricotta, ending with vegetables and the mozzarella.
    - Cover and bake for 35 minutes, then uncover for 15. Rest for 10 minutes.

- title: Spaghetti Carbonara with Peas
  tags: [Italian food, pasta]
  minutes: 25
  servings: 4
  ingredients:
    - 12 oz spaghetti
    - 4 oz bacon, diced
    - 4 pasteurized eggs
    - 3/4 cup grated Parmesan
    - 1 1/2 cups peas
    - 1 tsp black pepper
  steps:
    - Boil the spaghetti, adding the peas for the last 2 minutes. Save a cup of the water and drain.
    - Fry the bacon until crisp. Beat the eggs with the Parmesan and pepper.
    - Add the pasta to the bacon, then the eggs and half the saved water. Toss over very low heat until thick and creamy, at 160°F.

- title: Pesto Pasta with Green Beans
  tags: [Italian food, pasta]
  minutes: 20
  servings: 4
  ingredients:
    - 12 oz fusilli
    - 12 oz green beans, halved
    - 15 oz canned white beans, rinsed
    - 1/2 cup pesto
    - 2 cups cherry tomatoes, halved
  steps:
    - Boil the fusilli, adding the green beans for the last 5 minutes and the white beans for the last one.
    - Drain, saving half a cup of the water. Toss with the pesto, the tomatoes and enough of the water to coat.

- title: Penne Arrabbiata with Chickpeas
  tags: [Italian food, pasta, spicy food]
  minutes: 25
  servings: 4
  ingredients:
    - 12 oz penne
    - 28 oz crushed tomatoes
    - 15 oz canned chickpeas, rinsed
    - 4 cloves garlic, sliced
    - 1 tsp red pepper flakes
    - 3 tbsp olive oil
    - 1/4 cup chopped parsley
    - 3/4 tsp salt
  steps:
    - Warm the garlic and pepper flakes in the oil until pale gold. Add the tomatoes, chickpeas and salt and simmer for 15 minutes.
    - Boil the penne until just tender, drain and toss in the pan with the parsley.

- title: Lemon Spaghetti with Broccoli and White Beans
  tags: [Italian food, pasta]
  minutes: 20
  servings: 4
  ingredients:
    - 12 oz spaghetti
    - 5 cups broccoli florets
    - 15 oz canned white beans, rinsed
    - 1 lemon
    - 1/4 cup olive oil
    - 1/2 cup basil leaves
    - 3/4 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Boil the spaghetti, adding the broccoli for the last 4 minutes. Save a cup of the water and drain.
    - Warm the beans in the oil with the lemon's zest, the salt and pepper, crushing about half.
    - Toss in the spaghetti, broccoli, lemon juice, basil and enough saved water to make it creamy.

- title: Spaghetti and Turkey Meatballs
  tags: [Italian food, pasta, meatball]
  minutes: 45
  servings: 4
  ingredients:
    - 12 oz spaghetti
    - 1 lb ground turkey
    - 1 egg
    - 1/2 cup breadcrumbs
    - 1/3 cup grated Parmesan
    - 28 oz crushed tomatoes
    - 3 cloves garlic, minced
    - 2 tbsp olive oil
    - 1 tsp oregano
    - 1 tsp salt
  steps:
    - Mix the turkey, egg, breadcrumbs, Parmesan and half the salt. Roll into 1 1/2-inch balls and brown in the oil.
    - Add the garlic, tomatoes, oregano and remaining salt. Cover and simmer for 15 minutes, until the meatballs reach 165°F.
    - Boil the spaghetti until just tender and serve under the meatballs.

- title: Chicken Alfredo with Broccoli
  tags: [Italian food, pasta]
  minutes: 28
  servings: 4
  ingredients:
    - 12 oz fettuccine
    - 1 lb chicken breast, cut in strips
    - 4 cups broccoli florets
    - 1 cup cream
    - 3/4 cup grated Parmesan
    - 1 tbsp butter
    - 1/2 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Boil the fettuccine, adding the broccoli for the last 3 minutes. Save a cup of the water and drain.
    - Season the chicken with the salt and pepper and brown in the butter for 7 minutes, to 165°F.
    - Add the cream and simmer for 2 minutes. Toss with the pasta, broccoli and Parmesan, loosening with the saved water.

- title: Shrimp Scampi with Zucchini
  tags: [Italian food, pasta]
  minutes: 20
  servings: 4
  ingredients:
    - 12 oz linguine
    - 1 lb shrimp, peeled
    - 2 zucchini, thinly sliced
    - 4 cloves garlic, sliced
    - 1/2 cup white wine
    - 2 tbsp butter
    - 1 tbsp olive oil
    - 1 lemon
    - 1/4 cup chopped parsley
    - 1/2 tsp salt
  steps:
    - Boil the linguine until just tender.
    - Brown the zucchini in the oil. Add the garlic, shrimp and salt and cook for 3 minutes, until the shrimp are opaque.
    - Add the wine and boil for 2 minutes. Toss with the linguine, butter, lemon juice and parsley.

- title: Minestrone
  tags: [Italian food, soup]
  minutes: 45
  servings: 6
  ingredients:
    - 30 oz canned white beans, rinsed
    - 1 cup macaroni
    - 1 onion, chopped
    - 2 carrots, diced
    - 2 stalks celery, diced
    - 1 zucchini, diced
    - 3 cups chopped kale
    - 14 oz canned diced tomatoes
    - 7 cups water
    - 3 tbsp olive oil
    - 2 tsp oregano
    - 1 1/2 tsp salt
  steps:
    - Soften the onion, carrots and celery in the oil for 8 minutes.
    - Add the tomatoes, beans, water, oregano and salt and simmer for 15 minutes.
    - Add the macaroni, zucchini and kale and cook for 10 minutes, until the pasta is tender.

- title: Eggplant Parmesan
  tags: [Italian food, casserole]
  minutes: 65
  servings: 4
  ingredients:
    - 2 eggplants, sliced 1/2 inch thick
    - 2 eggs, beaten
    - 1 1/2 cups breadcrumbs
    - 28 oz crushed tomatoes
    - 2 cups grated mozzarella
    - 1/2 cup grated Parmesan
    - 3 tbsp olive oil
    - 1 tsp oregano
    - 3/4 tsp salt
  steps:
    - Heat the oven to 425°F. Dip the eggplant in the eggs, then the breadcrumbs. Drizzle with the oil and bake for 25 minutes, turning once.
    - Season the tomatoes with the oregano and salt and layer in a baking dish with the eggplant and both cheeses.
    - Bake for 20 minutes, until bubbling.

- title: Chicken Cacciatore with Polenta
  tags: [Italian food, stew]
  minutes: 55
  servings: 4
  ingredients:
    - 1 1/2 lb boneless chicken thighs
    - 8 oz mushrooms, sliced
    - 1 bell pepper, sliced
    - 1 onion, sliced
    - 14 oz crushed tomatoes
    - 1/3 cup olives
    - 1 cup polenta
    - 4 cups water
    - 2 tbsp olive oil
    - 1 tsp rosemary
    - 1 tsp salt
  steps:
    - Brown the chicken in the oil and set aside. Brown the mushrooms, bell pepper and onion in the same pan.
    - Add the tomatoes, olives, rosemary, chicken and half the salt. Cover and simmer for 25 minutes, to at least 165°F.
    - Meanwhile whisk the polenta into the boiling water with the remaining salt and simmer for 25 minutes, stirring often.

- title: Polenta with Mushrooms and White Beans
  tags: [Italian food]
  minutes: 35
  servings: 4
  ingredients:
    - 1 cup polenta
    - 4 cups water
    - 1 lb mushrooms, sliced
    - 15 oz canned white beans, rinsed
    - 5 oz spinach
    - 1/4 cup olive oil
    - 2 tsp thyme
    - 1/2 lemon
    - 1 1/4 tsp salt
  steps:
    - Whisk the polenta into the boiling water with half the salt. Simmer for 25 minutes, stirring often, then beat in half the oil.
    - Brown the mushrooms in the remaining oil for 10 minutes. Add the thyme, beans, spinach and remaining salt and heat through.
    - Add the lemon juice and spoon over the polenta.

- title: Tuscan White Bean and Kale Soup
  tags: [Italian food, soup]
  minutes: 28
  servings: 4
  ingredients:
    - 45 oz canned white beans, rinsed
    - 1 fennel bulb, diced
    - 2 carrots, diced
    - 4 cups chopped kale
    - 5 cups water
    - 3 tbsp olive oil
    - 2 tsp chopped rosemary
    - 1 lemon
    - 1 1/4 tsp salt
  steps:
    - Soften the fennel and carrots in the oil with the rosemary for 6 minutes.
    - Add the beans, water and salt and simmer for 10 minutes. Mash about a third of the beans.
    - Add the kale, cook for 5 minutes and finish with the lemon juice.

- title: Sheet-Pan Gnocchi with Sausage and Peppers
  tags: [Italian food]
  minutes: 35
  servings: 4
  ingredients:
    - 1 lb gnocchi
    - 12 oz Italian sausage, cut in chunks
    - 2 bell peppers, cut in chunks
    - 2 cups cherry tomatoes
    - 2 tbsp olive oil
    - 2 cups arugula
  steps:
    - Heat the oven to 425°F. Toss the uncooked gnocchi, sausage, bell peppers and tomatoes with the oil on a sheet pan.
    - Roast for 25 minutes, stirring once, until the sausage reaches 160°F.
    - Crush the tomatoes a little and fold in the arugula.

- title: Spinach and Potato Frittata
  tags: [Italian food]
  minutes: 30
  servings: 4
  ingredients:
    - 8 eggs
    - 12 oz potatoes, cut in 1/2-inch cubes
    - 5 oz spinach
    - 1/2 cup crumbled goat cheese
    - 2 tbsp olive oil
    - 1/2 tsp salt
  steps:
    - Heat the oven to 400°F. Fry the potatoes in the oil in a covered ovenproof skillet for 10 minutes, stirring often. Wilt in the spinach.
    - Beat the eggs with the salt, pour in and dot with the cheese.
    - Bake for 10 to 12 minutes, until set, at 160°F.

- title: Tuna and White Bean Salad
  tags: [Italian food, salad]
  minutes: 10
  servings: 4
  ingredients:
    - 15 oz canned tuna, drained
    - 30 oz canned white beans, rinsed
    - 1 fennel bulb, thinly sliced
    - 4 cups arugula
    - 2 tbsp capers
    - 1 lemon
    - 3 tbsp olive oil
  steps:
    - Toss the beans and fennel with the oil, capers and lemon juice.
    - Fold in the arugula and the tuna, in large flakes.

- title: Lentil Bolognese
  tags: [Italian food, pasta]
  minutes: 45
  servings: 6
  ingredients:
    - 1 lb spaghetti
    - 1 1/4 cups brown lentils, rinsed
    - 8 oz mushrooms, chopped
    - 2 carrots, grated
    - 1 onion, chopped
    - 3 cloves garlic, minced
    - 28 oz crushed tomatoes
    - 3 tbsp olive oil
    - 2 tsp oregano
    - 1 1/4 tsp salt
  steps:
    - Boil the lentils for 20 minutes, until tender, and drain.
    - Meanwhile brown the mushrooms, carrots and onion in the oil. Add the garlic, tomatoes, oregano, salt and lentils and simmer for 15 minutes.
    - Boil the spaghetti until just tender and toss it all together.

- title: Roasted Vegetable Pizza with Olives
  tags: [Italian food, pizza]
  minutes: 40
  servings: 4
  ingredients:
    - 1 lb pizza dough, at room temperature
    - 1 cup crushed tomatoes
    - 1 zucchini, sliced
    - 1 bell pepper, sliced
    - 1 cup artichoke hearts, quartered
    - 1/3 cup olives
    - 2 cloves garlic, sliced
    - 3 tbsp olive oil
    - 1 tsp oregano
    - 1/2 tsp salt
  steps:
    - Heat the oven to 475°F. Roast the zucchini and bell pepper with a third of the oil and the salt for 12 minutes.
    - Stretch the dough over a sheet pan. Spread with the tomatoes, garlic and oregano, then add the vegetables, artichokes and olives.
    - Drizzle with the remaining oil and bake for 12 to 14 minutes.
