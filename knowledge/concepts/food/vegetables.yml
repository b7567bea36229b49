# Vegetables and mushrooms.
tomato: {is: [vegetable], say: tomatoes}
potato: {is: [vegetable], aka: [spud], say: potatoes}
sweet potato: {is: [vegetable], say: sweet potatoes}
onion: {is: [vegetable], say: onions}
garlic: {is: [vegetable]}
carrot: {is: [vegetable], say: carrots}
celery: {is: [vegetable]}
broccoli: {is: [vegetable]}
cauliflower: {is: [vegetable]}
cabbage: {is: [vegetable]}
cucumber: {is: [vegetable], say: cucumbers}
asparagus: {is: [vegetable]}
leafy green: {is: [vegetable], aka: [greens], say: leafy greens}
mushroom: {is: [vegetable], say: mushrooms}
zucchini: {is: [vegetable], aka: [courgette]}
eggplant: {is: [vegetable], aka: [aubergine, brinjal]}
squash: {is: [vegetable], cues: [eat, roast, soup, vegetable]}
pumpkin: {is: [vegetable]}
beet: {is: [vegetable], aka: [beetroot], say: beets}
bell pepper: {is: [vegetable], aka: [sweet pepper, capsicum, red pepper, green pepper, yellow pepper, orange pepper, peppers], say: bell peppers}
chili pepper: {is: [vegetable, spicy food], aka: [chile, chilli, chilies, chillies, chilis, hot pepper, chile pepper, chilli pepper, red chili, green chili], say: chili peppers}
corn: {is: [vegetable, grain], aka: [sweetcorn, sweet corn, maize, corn on the cob]}
green bean: {is: [vegetable], aka: [string bean, French bean, runner bean, haricots verts, snap bean, wax bean], say: green beans}
Brussels sprout: {is: [vegetable], aka: [brussel sprout], say: Brussels sprouts}
olive: {is: [vegetable], say: olives}
avocado: {is: [vegetable, fruit], say: avocados}
leek: {is: [vegetable], say: leeks}
pickle: {is: [vegetable], aka: [gherkin, cornichon, dill pickle], has: [cucumber, vinegar], may: [mustard, dill], say: pickles}
spinach: {is: [leafy green]}
kale: {is: [leafy green], aka: [cavolo nero]}
lettuce: {is: [leafy green], aka: [romaine, iceberg, little gem, cos]}
scallion: {is: [onion], aka: [green onion, spring onion, salad onion], say: scallions}
jalapeño: {is: [chili pepper], say: jalapeños}
