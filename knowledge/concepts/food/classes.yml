# The classes that everything edible belongs to, allergens and meals.
food: {abstract: true}
drink: {aka: [beverage], say: drinks, abstract: true}
dish: {is: [food], abstract: true}
cuisine: {is: [food], abstract: true}
meal: {is: [food], abstract: true}
ingredient: {is: [food], abstract: true}
animal product: {is: [food], abstract: true}
protein food: {is: [food], aka: [protein], abstract: true}
spicy food: {is: [food], aka: [spicy, hot and spicy, spicy stuff, spicy things]}
vegetable: {is: [food], aka: [veggie, veg, mixed vegetables], say: vegetables}
fruit: {is: [food]}
grain: {is: [food], aka: [cereal grain], say: grains}
herb: {is: [food], say: herbs}
spice: {is: [food], say: spices}
seed: {is: [food], say: seeds}
sauce: {is: [food], say: sauces, abstract: true}
condiment: {is: [food], say: condiments, abstract: true}
dessert: {is: [food], aka: [sweets, sweet treat, pudding course]}
snack food: {is: [food], aka: [junk food], say: junk food}
dairy: {is: [food, animal product], aka: [dairy product, dairy food, milk product], has: [milk, lactose]}
egg: {is: [food, animal product, protein food], aka: [hen egg], say: eggs}
meat: {is: [food, animal product, protein food]}
seafood: {is: [food, animal product, protein food], aka: [sea food]}
legume: {is: [food, protein food, vegetable], aka: [pulse], say: legumes, about: "a bean, pea or lentil"}
nut: {is: [food, protein food], aka: [mixed nuts], say: nuts}
breakfast: {is: [meal], abstract: true}
brunch: {is: [meal], abstract: true}
lunch: {is: [meal], abstract: true}
dinner: {is: [meal], aka: [supper], abstract: true}
snack: {is: [meal], abstract: true}
lactose: {is: [ingredient], aka: [milk sugar], about: the sugar in milk, abstract: true}
gluten: {is: [ingredient], about: "a protein in wheat, barley and rye", abstract: true}
sulfite: {is: [ingredient], aka: [sulphite, sulfur dioxide, sulphur dioxide], say: sulfites, about: a preservative in wine and dried fruit, abstract: true}
caffeine: {is: [ingredient], abstract: true}
red meat: {is: [meat]}
poultry: {is: [meat], aka: [fowl]}
fish: {is: [seafood]}
shellfish: {is: [seafood], aka: [shell fish]}
crustacean: {is: [shellfish], say: crustaceans, about: "a shellfish with legs, such as shrimp, crab or lobster", abstract: true}
mollusk: {is: [shellfish], aka: [mollusc], say: mollusks, about: "a soft-bodied shellfish, such as a clam, oyster or squid", abstract: true}
tree nut: {is: [nut], aka: [treenut], say: tree nuts, abstract: true}
alcohol: {is: [drink], aka: [booze, alcoholic drink, alcoholic beverage]}
soup: {is: [dish]}
salad: {is: [dish]}
stew: {is: [dish]}
curry: {is: [dish], may: [onion, garlic, ginger, chili pepper, tomato, cream, cashew, mustard], about: a dish simmered in a spiced sauce}
stir-fry: {is: [dish], aka: [stirfry, stir fried], may: [soy sauce, sesame, garlic, ginger, peanut, oyster], about: small pieces of food fried fast in a wok}
