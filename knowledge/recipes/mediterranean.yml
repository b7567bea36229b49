- title: Salmon and Quinoa Bowl
  tags: [Mediterranean food]
  minutes: 28
  servings: 4
  ingredients:
    - 4 salmon fillets (5 oz each)
    - 1 cup quinoa, rinsed
    - 2 cups water
    - 1 cucumber, diced
    - 2 cups cherry tomatoes, halved
    - 1/2 cup crumbled feta
    - 1 lemon
    - 3 tbsp olive oil
    - 1 tsp oregano
    - 1/2 tsp salt
  steps:
    - Simmer the quinoa in the water, covered, for 15 minutes.
    - Season the salmon with the oregano and salt. Sear in a third of the oil for 4 to 5 minutes a side, to 145°F.
    - Toss the quinoa with the cucumber, tomatoes, feta, lemon juice and remaining oil, and top with the fish.
