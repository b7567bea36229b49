# Beans, soy, nuts and seeds.
bean: {is: [legume], say: beans}
lentil: {is: [legume], say: lentils}
chickpea: {is: [legume], aka: [garbanzo, garbanzo bean, chick pea], say: chickpeas}
pea: {is: [legume], aka: [petit pois, petits pois], say: peas}
soy: {is: [legume], aka: [soya, soybean, soy bean, soya bean]}
lupin: {is: [legume], aka: [lupine, lupini, lupini bean, lupin flour], about: a bean that is sometimes ground into flour}
black bean: {is: [bean], say: black beans}
kidney bean: {is: [bean], aka: [red bean], say: kidney beans}
tofu: {is: [protein food], aka: [bean curd, beancurd], has: [soy], about: "a soft, mild curd made from soybeans"}
peanut: {is: [nut], aka: [groundnut, monkey nut, ground nut], say: peanuts}
peanut butter: {is: [nut], has: [peanut]}
almond: {is: [tree nut], say: almonds}
walnut: {is: [tree nut], say: walnuts}
cashew: {is: [tree nut], aka: [cashew nut], say: cashews}
pecan: {is: [tree nut], aka: [pecan nut], say: pecans}
pine nut: {is: [tree nut], aka: [pinenut, pine kernel, pignoli], say: pine nuts}
sesame: {is: [seed], aka: [sesame seed, benne]}
