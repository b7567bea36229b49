# Sauces, condiments and stocks.
soy sauce: {is: [sauce], aka: [soya sauce, shoyu, soy seasoning], has: [soy, wheat]}
ketchup: {is: [sauce, condiment], aka: [catsup, tomato ketchup], has: [tomato, vinegar], may: [onion, celery]}
mayonnaise: {is: [sauce, condiment], aka: [mayo], has: [egg], may: [mustard, soy]}
pesto: {is: [sauce], has: [basil, pine nut, parmesan, garlic], may: [cashew, walnut, egg], about: "a sauce of basil, pine nuts and cheese"}
salsa: {is: [sauce], has: [tomato, onion, chili pepper], may: [cilantro, garlic, lime, bell pepper]}
stock: {is: [ingredient], aka: [broth, bouillon], may: [celery, onion, carrot, garlic], staple: true}
