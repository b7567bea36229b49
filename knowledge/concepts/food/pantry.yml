# Oils, vinegars, sweeteners and baking supplies.
oil: {is: [ingredient], aka: [cooking oil, vegetable oil], staple: true}
olive oil: {is: [ingredient, oil], aka: [evoo], staple: true}
vinegar: {is: [ingredient], staple: true}
sugar: {is: [ingredient], staple: true}
honey: {is: [ingredient, animal product]}
