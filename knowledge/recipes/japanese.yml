- title: Teriyaki Salmon with Broccoli
  tags: [Japanese food]
  minutes: 25
  servings: 4
  ingredients:
    - 4 salmon fillets (5 oz each)
    - 1 1/2 cups rice
    - 4 cups broccoli florets
    - 1/4 cup soy sauce
    - 2 tbsp brown sugar
    - 1 tbsp grated ginger
    - 1 tsp cornstarch
    - 1/4 cup water
    - 1 tbsp canola oil
  steps:
    - Cook the rice as its package directs, and steam the broccoli for 4 minutes.
    - Sear the salmon in the oil over medium-high heat for 4 minutes a side.
    - Stir together the soy sauce, sugar, ginger, cornstarch and water. Pour into the pan and baste until the glaze is thick and the fish reaches 145°F.
    - Serve over the rice with the broccoli.
