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

- title: Maple Mustard Salmon with Brussels Sprouts
  tags: [American food]
  minutes: 35
  servings: 4
  ingredients:
    - 4 salmon fillets (5 oz each)
    - 1 lb Brussels sprouts, halved
    - 2 sweet potatoes, cut in 1/2-inch cubes
    - 2 tbsp maple syrup
    - 2 tbsp Dijon mustard
    - 2 tbsp olive oil
    - 3/4 tsp salt
  steps:
    - Heat the oven to 425°F. Roast the sprouts and sweet potatoes with the oil and salt for 15 minutes.
    - Mix the syrup and mustard and spread over the salmon. Add to the pan and roast for 12 minutes, to 145°F.

- title: Turkey and Bean Chili
  tags: [American food, chili, stew, spicy food]
  minutes: 50
  servings: 6
  ingredients:
    - 1 lb ground turkey
    - 30 oz canned kidney beans, rinsed
    - 28 oz crushed tomatoes
    - 1 onion, chopped
    - 1 bell pepper, chopped
    - 1 cup corn
    - 3 cloves garlic, minced
    - 2 tbsp chili powder
    - 2 tsp cumin
    - 1 tbsp canola oil
    - 1 cup water
    - 1 tsp salt
  steps:
    - Brown the turkey with the onion and bell pepper in the oil for 8 minutes, to 165°F.
    - Stir in the garlic, chili powder and cumin for a minute.
    - Add the beans, tomatoes, corn, water and salt and simmer for 30 minutes, stirring now and then.

- title: Three-Bean Chili
  tags: [American food, chili, stew, spicy food]
  minutes: 45
  servings: 6
  ingredients:
    - 15 oz canned black beans, rinsed
    - 15 oz canned kidney beans, rinsed
    - 15 oz canned pinto beans, rinsed
    - 28 oz canned diced tomatoes
    - 1 onion, chopped
    - 2 bell peppers, chopped
    - 2 jalapeños, minced
    - 1 cup corn
    - 1 tbsp cumin
    - 1 tbsp smoked paprika
    - 2 tbsp olive oil
    - 1 cup water
    - 1 tsp salt
  steps:
    - Soften the onion, bell peppers and jalapeños in the oil for 7 minutes. Stir in the cumin and paprika.
    - Add the beans, tomatoes, corn, water and salt and simmer for 25 minutes.
    - Mash a ladleful of the beans against the pot to thicken.

- title: Chicken Noodle Soup
  tags: [American food, soup, noodle]
  minutes: 40
  servings: 6
  ingredients:
    - 1 1/4 lb chicken breast
    - 8 oz egg noodles
    - 3 carrots, sliced
    - 3 stalks celery, sliced
    - 1 onion, chopped
    - 8 cups chicken broth
    - 1 tbsp olive oil
    - 1 tsp thyme
    - 2 tbsp chopped parsley
  steps:
    - Soften the carrots, celery and onion in the oil for 5 minutes.
    - Add the broth, thyme and chicken and simmer for 15 to 18 minutes, to 165°F. Lift out the chicken and shred it.
    - Boil the noodles in the soup until tender. Return the chicken and add the parsley.

- title: Black Bean Burgers
  tags: [American food, burger]
  minutes: 30
  servings: 4
  ingredients:
    - 30 oz canned black beans, rinsed and patted dry
    - 3/4 cup rolled oats
    - 1 carrot, grated
    - 4 whole wheat rolls
    - 1 avocado, mashed
    - 4 lettuce leaves
    - 2 tsp cumin
    - 1 tsp smoked paprika
    - 2 tbsp olive oil
    - 3/4 tsp salt
  steps:
    - Mash the beans with the oats, carrot, cumin, paprika and salt. Let stand for 10 minutes, then press into firm patties.
    - Fry in the oil over medium heat for 5 minutes a side.
    - Serve in the rolls with the avocado and lettuce.

- title: Turkey Burgers with Sweet Potato Fries
  tags: [American food, burger]
  minutes: 40
  servings: 4
  ingredients:
    - 1 lb ground turkey
    - 1 zucchini, grated and squeezed dry
    - 4 hamburger buns
    - 2 sweet potatoes, cut in sticks
    - 1 avocado, sliced
    - 4 lettuce leaves
    - 3 tbsp olive oil
    - 1 tsp smoked paprika
    - 1 tsp salt
  steps:
    - Heat the oven to 425°F. Roast the sweet potatoes with two thirds of the oil and half the salt for 28 minutes, turning once.
    - Mix the turkey with the zucchini, paprika and remaining salt and shape into patties. Fry in the remaining oil for 6 minutes a side, to 165°F.
    - Serve in the buns with the avocado and lettuce, and the fries alongside.

- title: Pork Chops with Apples and Cabbage
  tags: [American food]
  minutes: 30
  servings: 4
  ingredients:
    - 4 pork chops, 3/4 inch thick
    - 2 apples, cut in wedges
    - 6 cups shredded cabbage
    - 1 tbsp chopped sage
    - 1 tbsp apple cider vinegar
    - 2 tbsp olive oil
    - 1/2 cup water
    - 3/4 tsp salt
  steps:
    - Salt the chops and sear in half the oil for 4 minutes a side, to 145°F. Set aside to rest.
    - Brown the apples in the remaining oil. Add the cabbage, sage and water, cover and cook for 8 minutes.
    - Stir in the vinegar and serve under the chops.

- title: Barbecue Pulled Pork Sandwiches
  tags: [American food, sandwich, barbecue]
  minutes: 240
  servings: 8
  ingredients:
    - 3 lb boneless pork shoulder, cut in 4 pieces
    - 1 1/4 cups barbecue sauce
    - 8 hamburger buns
    - 6 cups shredded cabbage
    - 2 carrots, grated
    - 3 tbsp apple cider vinegar
    - 1 tbsp smoked paprika
    - 1 cup water
    - 1 1/2 tsp salt
  steps:
    - Heat the oven to 325°F. Rub the pork with the paprika and salt and put it in a heavy pot with the water.
    - Cover and bake for 3 1/2 hours, until it falls apart, at about 200°F. Drain, shred and mix with the barbecue sauce.
    - Toss the cabbage and carrots with the vinegar and pile into the buns with the pork.

- title: Meatloaf with Mashed Potatoes and Peas
  tags: [American food, meatloaf]
  minutes: 80
  servings: 6
  ingredients:
    - 1 1/2 lb lean ground beef
    - 1 onion, grated
    - 1 egg
    - 3/4 cup breadcrumbs
    - 1/3 cup ketchup
    - 1 tbsp Worcestershire sauce
    - 2 lb potatoes, peeled and cubed
    - 3/4 cup milk
    - 2 tbsp butter
    - 3 cups peas
    - 1 1/2 tsp salt
  steps:
    - Heat the oven to 375°F. Mix the beef, onion, egg, breadcrumbs, Worcestershire sauce and half the salt. Shape into a loaf on a sheet pan and spread with the ketchup.
    - Bake for 50 to 55 minutes, to 160°F, and rest for 10.
    - Meanwhile boil the potatoes for 15 minutes and mash with the milk, butter and remaining salt. Boil the peas for 3 minutes.

- title: Oven-Fried Chicken with Corn and Slaw
  tags: [American food, fried chicken]
  minutes: 55
  servings: 4
  ingredients:
    - 8 chicken drumsticks
    - 1 cup buttermilk
    - 1 1/2 cups panko
    - 4 ears corn
    - 4 cups shredded cabbage
    - 3 tbsp mayonnaise
    - 2 tsp paprika
    - 2 tbsp canola oil
    - 1 tsp salt
  steps:
    - Heat the oven to 425°F. Mix the panko, paprika, oil and salt. Dip the chicken in the buttermilk, then press into the crumbs.
    - Bake on a rack for 35 to 40 minutes, until golden and at least 165°F.
    - Boil the corn for 5 minutes. Toss the cabbage with the mayonnaise.

- title: Grilled Cheese with Tomato Soup
  tags: [American food, sandwich, soup]
  minutes: 28
  servings: 4
  ingredients:
    - 8 slices whole wheat bread
    - 6 oz cheddar, sliced
    - 2 tbsp butter, softened
    - 28 oz crushed tomatoes
    - 1 onion, chopped
    - 1 tbsp olive oil
    - 2 cups water
    - 1/4 cup basil leaves
    - 3/4 tsp salt
  steps:
    - Soften the onion in the oil for 5 minutes. Add the tomatoes, water and salt, simmer for 15 minutes and blend with the basil.
    - Sandwich the cheddar in the bread, butter the outsides and fry over medium-low heat for 3 to 4 minutes a side.

- title: Chicken Caesar Salad
  tags: [American food, salad]
  minutes: 25
  servings: 4
  ingredients:
    - 1 1/4 lb chicken breast, sliced 1/2 inch thick
    - 2 heads romaine lettuce, chopped
    - 3 slices bread, cubed
    - 1/3 cup grated Parmesan
    - 1/4 cup mayonnaise
    - 3 anchovies, mashed
    - 1 clove garlic, grated
    - 1 lemon
    - 2 tbsp olive oil
  steps:
    - Fry the bread in half the oil until crisp and set aside.
    - Sear the chicken in the rest for 4 minutes a side, to 165°F, then slice.
    - Whisk the mayonnaise, anchovies, garlic and lemon juice. Toss with the lettuce and top with the chicken, bread and Parmesan.

- title: Cobb Salad
  tags: [American food, salad]
  minutes: 28
  servings: 4
  ingredients:
    - 1 lb chicken breast, sliced 1/2 inch thick
    - 4 slices bacon
    - 4 eggs
    - 2 heads romaine lettuce, chopped
    - 2 tomatoes, diced
    - 1 avocado, diced
    - 2 oz blue cheese
    - 3 tbsp olive oil
    - 1 lemon
  steps:
    - Boil the eggs for 10 minutes, then cool, peel and quarter them.
    - Fry the bacon until crisp and crumble it. Cook the chicken in the same pan for 4 minutes a side, to 165°F, and dice it.
    - Dress the lettuce with the oil and lemon juice. Lay the chicken, bacon, eggs, tomatoes, avocado and cheese over it in rows.

- title: Tuna Melts with Cucumber
  tags: [American food, sandwich]
  minutes: 15
  servings: 4
  ingredients:
    - 15 oz canned tuna, drained
    - 4 slices whole wheat bread
    - 4 slices cheddar
    - 2 stalks celery, diced
    - 3 tbsp mayonnaise
    - 1/2 lemon
    - 1 cucumber, sliced
  steps:
    - Toast the bread. Mix the tuna with the celery, mayonnaise and lemon juice and spread it on top.
    - Cover with the cheddar and broil for 3 minutes, until bubbling. Serve with the cucumber.

- title: New England Clam Chowder
  tags: [American food, soup, chowder]
  minutes: 40
  servings: 4
  ingredients:
    - 20 oz canned clams, with their juice
    - 3 slices bacon, chopped
    - 1 lb potatoes, diced
    - 1 onion, chopped
    - 2 stalks celery, diced
    - 3 tbsp flour
    - 2 cups milk
    - 1 cup water
    - 1/2 tsp thyme
  steps:
    - Fry the bacon until crisp. Add the onion and celery and soften for 5 minutes, then stir in the flour.
    - Add the juice from the clams, the water, potatoes and thyme. Simmer for 15 minutes, stirring often.
    - Add the milk and clams and heat until steaming, without boiling.

- title: Crab Cakes with Corn Salad
  tags: [American food]
  minutes: 30
  servings: 4
  ingredients:
    - 1 lb cooked crab meat
    - 1 egg
    - 1/2 cup breadcrumbs
    - 3 tbsp mayonnaise
    - 2 tsp Dijon mustard
    - 3 cups corn
    - 1 bell pepper, diced
    - 4 cups arugula
    - 1 lemon
    - 3 tbsp olive oil
  steps:
    - Fold the crab with the egg, breadcrumbs, mayonnaise and mustard. Shape into small patties and chill for 10 minutes.
    - Boil the corn for 3 minutes, drain and toss with the bell pepper, arugula, lemon juice and a third of the oil.
    - Fry the patties in the remaining oil for 4 minutes a side, to 160°F.

- title: Stuffed Sweet Potatoes with Chickpeas and Kale
  tags: [American food]
  minutes: 55
  servings: 4
  ingredients:
    - 4 sweet potatoes
    - 30 oz canned chickpeas, rinsed
    - 4 cups chopped kale
    - 1 avocado
    - 1 lemon
    - 2 tbsp olive oil
    - 2 tsp smoked paprika
    - 3/4 tsp salt
  steps:
    - Heat the oven to 425°F. Prick the sweet potatoes and bake for 45 minutes, until soft.
    - Fry the chickpeas in the oil with the paprika and salt for 8 minutes. Add the kale and cook until wilted.
    - Mash the avocado with the lemon juice. Split the potatoes and fill with the chickpeas, kale and avocado.

- title: Harvest Quinoa Bowl with Butternut Squash
  tags: [American food, salad]
  minutes: 40
  servings: 4
  ingredients:
    - 1 1/2 lb butternut squash, peeled and cubed
    - 1 cup quinoa, rinsed
    - 2 cups water
    - 15 oz canned white beans, rinsed
    - 4 cups shredded kale
    - 1 apple, diced
    - 1/3 cup pumpkin seeds
    - 1 lemon
    - 3 tbsp olive oil
    - 1 tsp salt
  steps:
    - Heat the oven to 425°F. Roast the squash with half the oil and salt for 25 minutes.
    - Simmer the quinoa in the water, covered, for 15 minutes.
    - Rub the kale with the lemon juice and remaining oil and salt. Toss with the squash, quinoa, beans, apple and seeds.

- title: Turkey and Sweet Potato Skillet
  tags: [American food]
  minutes: 28
  servings: 4
  ingredients:
    - 1 lb ground turkey
    - 2 sweet potatoes, cut in 1/2-inch cubes
    - 1 bell pepper, diced
    - 5 oz spinach
    - 2 tsp cumin
    - 1 tsp smoked paprika
    - 1 tbsp olive oil
    - 1/2 cup water
    - 3/4 tsp salt
  steps:
    - Brown the turkey in the oil with the cumin, paprika and salt, to 165°F.
    - Add the sweet potatoes, bell pepper and water. Cover and cook for 10 minutes, until tender.
    - Uncover and stir in the spinach until it wilts.

- title: Trout with Almonds and Green Beans
  tags: [American food]
  minutes: 25
  servings: 4
  ingredients:
    - 4 trout fillets
    - 1 lb green beans, trimmed
    - 1 1/2 cups rice
    - 1/2 cup sliced almonds
    - 3 tbsp butter
    - 1 lemon
    - 1/2 tsp salt
  steps:
    - Cook the rice as its package directs, and boil the green beans for 5 minutes.
    - Salt the trout and fry in half the butter, skin side first, for 3 minutes a side, to 145°F.
    - Brown the almonds in the remaining butter, add the lemon juice and spoon over the fish and beans.

- title: Pepperoni and Bell Pepper Pizza
  tags: [American food, pizza]
  minutes: 28
  servings: 4
  ingredients:
    - 1 lb pizza dough, at room temperature
    - 1 cup crushed tomatoes
    - 2 cups grated mozzarella
    - 2 oz pepperoni, sliced
    - 2 bell peppers, thinly sliced
    - 1 tsp oregano
    - 1 tbsp olive oil
  steps:
    - Heat the oven to 500°F. Stretch the dough over a sheet pan brushed with the oil.
    - Spread with the tomatoes and oregano, then add the mozzarella, bell peppers and pepperoni.
    - Bake for 12 minutes, until the crust is brown underneath.

- title: Buffalo Chicken Wraps
  tags: [American food, wrap, spicy food]
  minutes: 20
  servings: 4
  ingredients:
    - 1 lb chicken breast, cut in strips
    - 4 flour tortillas
    - 1/4 cup hot sauce
    - 1/2 cup Greek yogurt
    - 2 oz blue cheese, crumbled
    - 3 cups shredded lettuce
    - 2 carrots, grated
    - 1 tbsp canola oil
  steps:
    - Sear the chicken in the oil for 6 to 7 minutes, to 165°F, and toss with the hot sauce.
    - Mash the cheese into the yogurt and spread over the warmed tortillas.
    - Add the lettuce, carrots and chicken and roll up tightly.

- title: Split Pea Soup with Carrots
  tags: [American food, soup]
  minutes: 80
  servings: 6
  ingredients:
    - 1 lb split peas, rinsed
    - 4 carrots, diced
    - 2 potatoes, diced
    - 8 cups water
    - 2 bay leaves
    - 2 tsp smoked paprika
    - 1 tsp thyme
    - 2 tbsp olive oil
    - 1 1/2 tsp salt
  steps:
    - Brown the carrots lightly in the oil, then stir in the paprika and thyme.
    - Add the peas, water and bay leaves. Bring to a boil and simmer for 40 minutes.
    - Add the potatoes and salt and simmer for 25 minutes more, stirring often. Remove the bay leaves.

- title: Succotash with Quinoa
  tags: [American food]
  minutes: 25
  servings: 4
  ingredients:
    - 3 cups frozen lima beans
    - 2 cups corn
    - 1 zucchini, diced
    - 1 bell pepper, diced
    - 1 cup quinoa, rinsed
    - 2 cups water
    - 1/2 cup basil leaves
    - 1 lime
    - 3 tbsp olive oil
    - 3/4 tsp salt
  steps:
    - Simmer the quinoa in the water, covered, for 15 minutes. Boil the lima beans for 12 minutes and drain.
    - Brown the corn, zucchini and bell pepper in the oil for 7 minutes.
    - Add the beans, salt, basil and lime juice and spoon over the quinoa.
