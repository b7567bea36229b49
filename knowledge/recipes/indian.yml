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

- title: Chicken Tikka Masala
  tags: [Indian food, curry]
  minutes: 45
  servings: 4
  ingredients:
    - 1 1/2 lb boneless chicken thighs, cubed
    - 1/2 cup yogurt
    - 14 oz crushed tomatoes
    - 1/2 cup cream
    - 1 onion, chopped
    - 3 cloves garlic, minced
    - 1 tbsp grated ginger
    - 1 tbsp garam masala
    - 2 tsp paprika
    - 1 1/2 cups basmati rice
    - 1 cup peas
    - 2 tbsp canola oil
    - 1 tsp salt
  steps:
    - Coat the chicken with the yogurt, paprika and salt and broil for 10 minutes, until charred at the edges. Cook the rice, adding the peas for the last 3 minutes.
    - Brown the onion in the oil. Add the garlic, ginger and garam masala, then the tomatoes, and simmer for 10 minutes.
    - Add the chicken and cream and simmer for 5 minutes, to 165°F. Serve with the rice.

- title: Palak Paneer
  tags: [Indian food, curry]
  minutes: 35
  servings: 4
  ingredients:
    - 12 oz paneer, cubed
    - 1 1/4 lb spinach
    - 1 onion, chopped
    - 3 cloves garlic, minced
    - 1 tbsp grated ginger
    - 2 tsp garam masala
    - 1/4 cup cream
    - 2 tbsp canola oil
    - 1 1/2 cups basmati rice
    - 3/4 tsp salt
  steps:
    - Cook the rice as its package directs. Blanch the spinach for a minute, drain and blend.
    - Brown the paneer in the oil and lift out. Cook the onion for 7 minutes, then add the garlic, ginger and garam masala.
    - Add the spinach, paneer, cream and salt, simmer for 5 minutes and serve with the rice.

- title: Aloo Gobi with Peas
  tags: [Indian food, curry]
  minutes: 40
  servings: 4
  ingredients:
    - 1 cauliflower, cut in florets
    - 1 lb potatoes, cut in 3/4-inch cubes
    - 2 cups peas
    - 1 tbsp grated ginger
    - 2 tsp cumin seeds
    - 2 tsp ground coriander
    - 1 tsp turmeric
    - 3 tbsp canola oil
    - 1/2 cup water
    - 1 cup basmati rice
    - 1 lemon
    - 1 tsp salt
  steps:
    - Sizzle the cumin in the oil. Add the potatoes and cauliflower and brown for 8 minutes.
    - Add the ginger, coriander, turmeric, salt and water. Cover and cook for 15 minutes, until tender. Meanwhile cook the rice.
    - Stir in the peas for 3 minutes, add the lemon juice and serve with the rice.

- title: Lamb Rogan Josh
  tags: [Indian food, curry, spicy food]
  minutes: 110
  servings: 4
  ingredients:
    - 1 1/2 lb lamb shoulder, cubed
    - 2 onions, sliced
    - 4 cloves garlic, minced
    - 1 tbsp grated ginger
    - 3/4 cup yogurt
    - 1 tbsp paprika
    - 1 tbsp garam masala
    - 1 tsp cayenne
    - 5 oz spinach
    - 1 1/2 cups basmati rice
    - 2 tbsp canola oil
    - 1 1/2 cups water
    - 1 tsp salt
  steps:
    - Brown the lamb in the oil, then add the onions and cook until golden. Stir in the garlic, ginger, paprika, garam masala and cayenne.
    - Add the yogurt a spoonful at a time, then the water and salt. Cover and simmer for 75 minutes, until tender.
    - Cook the rice. Wilt the spinach into the lamb and serve.

- title: Vegetable Biryani
  tags: [Indian food, biryani]
  minutes: 50
  servings: 4
  ingredients:
    - 1 1/2 cups basmati rice, rinsed
    - 15 oz canned chickpeas, rinsed
    - 2 cups cauliflower florets
    - 2 carrots, diced
    - 1 cup peas
    - 2 onions, sliced
    - 1/3 cup cashews
    - 1 tbsp grated ginger
    - 1 tbsp garam masala
    - 1 tsp turmeric
    - 3 tbsp canola oil
    - 2 3/4 cups water
    - 1/4 cup mint leaves
    - 1 1/4 tsp salt
  steps:
    - Fry the onions in the oil for 12 minutes, until deep brown, adding the cashews near the end. Set half aside.
    - Stir in the ginger, garam masala, turmeric, cauliflower, carrots, chickpeas and rice. Add the water and salt, cover and cook on low for 16 minutes.
    - Add the peas and rest, covered, for 10 minutes. Top with the mint and the reserved onions and cashews.

- title: Tandoori Chicken with Cauliflower
  tags: [Indian food, spicy food]
  minutes: 50
  servings: 4
  ingredients:
    - 8 chicken drumsticks, slashed
    - 1 cauliflower, cut in florets
    - 1 cup yogurt
    - 1 tbsp grated ginger
    - 1 tbsp garam masala
    - 1 tbsp paprika
    - 1/2 tsp cayenne
    - 2 tbsp canola oil
    - 1 cup basmati rice
    - 1 lemon
    - 1 1/4 tsp salt
  steps:
    - Heat the oven to 450°F. Mix the yogurt, ginger, garam masala, paprika, cayenne and salt and coat the chicken.
    - Toss the cauliflower in the oil and roast beside the chicken for 35 minutes, to at least 165°F. Meanwhile cook the rice.
    - Serve with wedges of lemon.

- title: Kerala Fish Curry
  tags: [Indian food, curry, spicy food]
  minutes: 28
  servings: 4
  ingredients:
    - 1 1/4 lb cod, cut in chunks
    - 14 oz coconut milk
    - 2 tomatoes, chopped
    - 8 oz green beans, halved
    - 2 green chilies, slit
    - 1 tbsp grated ginger
    - 1 tsp turmeric
    - 2 tsp ground coriander
    - 1 tbsp canola oil
    - 1 1/2 cups basmati rice
    - 3/4 tsp salt
  steps:
    - Cook the rice as its package directs.
    - Fry the ginger, chilies, turmeric and coriander in the oil for a minute. Add the tomatoes, green beans, coconut milk and salt and simmer for 8 minutes.
    - Slip in the cod and cook gently for 5 minutes, to 145°F. Serve over the rice.

- title: Coconut Chickpea and Sweet Potato Curry
  tags: [Indian food, curry]
  minutes: 30
  servings: 4
  ingredients:
    - 30 oz canned chickpeas, rinsed
    - 2 sweet potatoes, cut in 1/2-inch cubes
    - 14 oz coconut milk
    - 5 oz spinach
    - 1 tbsp grated ginger
    - 2 tsp cumin
    - 2 tsp ground coriander
    - 1 tsp turmeric
    - 1 tbsp canola oil
    - 1 cup water
    - 1 cup basmati rice
    - 1 lime
    - 1 tsp salt
  steps:
    - Cook the rice as its package directs. Fry the ginger, cumin, coriander and turmeric in the oil for a minute.
    - Add the sweet potatoes, chickpeas, coconut milk, water and salt and simmer for 15 minutes.
    - Wilt in the spinach, add the lime juice and serve over the rice.

- title: Khichdi with Carrots and Peas
  tags: [Indian food, stew]
  minutes: 40
  servings: 4
  ingredients:
    - 1 cup basmati rice, rinsed
    - 1 cup red lentils, rinsed
    - 3 carrots, diced
    - 1 cup peas
    - 1 tbsp grated ginger
    - 2 tsp cumin seeds
    - 1 tsp turmeric
    - 3 tbsp canola oil
    - 6 cups water
    - 1 lemon
    - 1 1/4 tsp salt
  steps:
    - Sizzle the cumin and ginger in the oil. Stir in the carrots, turmeric, rice and lentils.
    - Add the water and salt, cover and simmer for 25 minutes, stirring now and then, until soft.
    - Add the peas for 3 minutes and finish with the lemon juice.

- title: Turkey Keema with Peas
  tags: [Indian food, curry]
  minutes: 28
  servings: 4
  ingredients:
    - 1 lb ground turkey
    - 2 cups peas
    - 1 onion, chopped
    - 2 tomatoes, chopped
    - 3 cloves garlic, minced
    - 1 tbsp grated ginger
    - 1 tbsp garam masala
    - 1 tbsp canola oil
    - 1/2 cup water
    - 4 naan
    - 3/4 tsp salt
  steps:
    - Brown the onion in the oil. Add the garlic, ginger, garam masala and turkey and cook for 6 minutes, to 165°F.
    - Add the tomatoes, water and salt and simmer for 8 minutes, then the peas for 3.
    - Serve with warm naan.
