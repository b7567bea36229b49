# Desserts, candy and snacks.
ice cream: {is: [dessert], aka: [icecream, gelato], has: [cream, sugar], may: [egg, nut, wheat, soy], about: a frozen dessert of sweetened cream}
chocolate: {is: [dessert], may: [milk, soy, nut]}
cake: {is: [dessert], has: [flour, egg, sugar], may: [butter, nut], about: a sweet baked dessert}
cookie: {is: [dessert], has: [flour, sugar], may: [butter, egg, nut, soy], say: cookies, about: "a small, flat, sweet bake"}
