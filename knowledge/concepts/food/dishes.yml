# Savory dishes.
pizza: {is: [dish, Italian food], has: [wheat, cheese, tomato], about: "a flat bread baked with tomato, cheese and toppings"}
sushi: {is: [dish, Japanese food], has: [rice], may: [fish, shellfish, soy sauce, sesame, egg, avocado], about: seasoned rice with fish or vegetables}
taco: {is: [dish, Mexican food], has: [tortilla], may: [beef, chicken, pork, fish, cheese, salsa], say: tacos, about: a folded tortilla with a filling}
burrito: {is: [dish, Mexican food], has: [tortilla, wheat], may: [bean, rice, beef, chicken, pork, cheese, sour cream, salsa], say: burritos, about: a large tortilla rolled around a filling}
burger: {is: [dish, American food], aka: [hamburger], has: [ground beef, bread], may: [cheese, egg, sesame, onion, tomato, mustard, pickle], say: burgers, about: a grilled patty in a bun}
sandwich: {is: [dish], has: [bread], say: sandwiches, about: a filling between slices of bread}
fries: {is: [dish], aka: [French fries, French fry], has: [potato], may: [wheat], about: deep-fried strips of potato}
lasagna: {is: [dish, Italian food], aka: [lasagne], has: [pasta, cheese, tomato], may: [beef, pork, egg, onion, garlic, celery], about: sheets of pasta baked with sauce and cheese}
mac and cheese: {is: [dish, American food], aka: [macaroni and cheese, macaroni cheese, mac n cheese], has: [macaroni, cheese, milk], may: [mustard, egg], about: macaroni in a cheese sauce}
ramen: {is: [dish, Japanese food, soup], has: [noodle, wheat], may: [pork, chicken, egg, soy sauce, fish, sesame], about: Japanese wheat noodles in a rich broth}
pad thai: {is: [dish, Thai food], has: [noodle, rice, peanut, egg, fish], may: [shrimp, tofu, chicken, soy sauce, lime, garlic], about: "Thai rice noodles stir-fried with egg, tamarind and peanuts"}
