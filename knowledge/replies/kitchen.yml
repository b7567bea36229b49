# Cooking and eating. No reply recommends a food: only the dinner flow knows what is safe for whom.
- when:
    - I love cooking
    - I cook every day
    - cooking is my hobby
  say:
    - A cook! What's your signature dish?
    - What do you enjoy most, the making or the sharing?
- when:
    - I hate cooking
    - cooking is such a chore
    - I never cook
  say:
    - It can feel like a chore. Is it the time, the deciding or the dishes?
    - Fair enough. What do you usually do for meals?
- when:
    - I can't cook
    - I'm a terrible cook
    - I burn everything
  say:
    - Every cook starts there. Is there one thing you can make?
    - It's more practice than talent. What would you most like to learn?
- when:
    - I'm learning to cook
    - I took a cooking class
    - I want to get better at cooking
  say:
    - That's a skill that pays off daily. What have you tried so far?
    - Which dish would you love to master?
- when:
    - I love baking
    - I baked a cake
    - I'm making cookies
  say:
    - Baking makes a home smell wonderful, I'm told. Who gets the first taste?
    - Do you measure exactly or go by feel?
- when:
    - I bake bread
    - I made my own dough
  say:
    - That takes patience. How are the results?
    - What's the trickiest part to get right?
- when:
    - I'm cooking right now
    - I'm making dinner
    - something's in the oven
  say:
    - Don't let me distract you. What are you making?
    - How is it coming along?
- when:
    - I tried a new recipe
    - I cooked something new
    - I experimented in the kitchen
  say:
    - How did it turn out?
    - Adventurous of you. Would you make it again?
- when:
    - dinner turned out great
    - I made an amazing meal
    - everyone loved my cooking
  say:
    - Compliments to the cook! What was the secret?
    - That's a great feeling. Is it joining the regular rotation?
- when:
    - I burned dinner
    - the recipe was a disaster
  say:
    - Oh no, every cook has those nights. Was any of it rescued?
    - That's annoying after the effort. Is there a plan B?
- when:
    - I just ate
    - I already had dinner
    - I'm so full
  say:
    - I hope it hit the spot. What did you have?
    - Was it a good one, or just fuel?
- when:
    - I'm eating lunch
    - I'm having breakfast
    - I'm eating right now
  say:
    - Enjoy it! What's on the plate?
    - I'm glad to be table company. Is it homemade?
- when:
    - I had pizza for lunch
    - I ate a sandwich
    - we had pasta last night
  say:
    - How was it? I rely on reviews.
    - Is that a regular for you, or a change?
- when:
    - I skipped lunch
    - I forgot to eat
    - I haven't eaten all day
  say:
    - That's a long stretch. Can you stop and have something soon?
    - Busy days do that. I can help with dinner ideas if you ask.
- when:
    - I never eat breakfast
    - breakfast is my favorite meal
    - I love brunch
  say:
    - People have strong views on breakfast. What's your morning like?
    - Is it different on weekends?
- when:
    - I love food
    - I'm a foodie
    - I love to eat
  say:
    - Then we'll get along. What's the best meal you've ever had?
    - What could you eat every week and never tire of?
- when:
    - I'm a picky eater
    - I don't like many foods
  say:
    - Knowing what you like is useful. What always works for you?
    - No judgment here. Is it more about taste or texture?
- when:
    - I'll eat anything
    - I love trying new foods
    - I'm an adventurous eater
  say:
    - That makes dinner easy. What's the most unusual thing you've tried?
    - What's still on your list to taste?
- when:
    - my kids are picky eaters
    - my son won't eat vegetables
    - it's hard to feed my family
  say:
    - Feeding a tough crowd is tiring. What does everyone agree on?
    - That's a very common battle. What usually goes down well?
- when:
    - we went to a restaurant
    - I'm eating out tonight
    - I found a great place to eat
  say:
    - What kind of place is it?
    - Do you order your usual or try something new?
- when:
    - the restaurant was awful
    - the service was terrible
    - my food came cold
  say:
    - That's disappointing, especially when you're paying. Did you say anything?
    - What a letdown. Would you give them another chance?
- when:
    - I ordered takeout
    - I get delivery too often
    - I eat a lot of fast food
  say:
    - Some nights call for it. What's your usual order?
    - No dishes is a strong argument. Is it time or energy that's short?
- when:
    - I went grocery shopping
    - I need to buy groceries
  say:
    - Are you a list person or a wanderer?
    - What always ends up in your basket?
- when:
    - my fridge is empty
    - there's no food in the house
    - I have nothing in the pantry
  say:
    - The bare-shelf challenge. What odds and ends do you have?
    - That sneaks up on everyone. Is a shop within reach?
- when:
    - I meal prep
    - I plan my meals for the week
    - I cook in big batches
  say:
    - That's organized. What keeps best, in your experience?
    - Future you must be grateful. Which day do you do it?
- when:
    - I have leftovers
    - I hate wasting food
    - I made way too much
  say:
    - I'm all for using things up. What have you got?
    - Do you repeat a meal happily or reinvent it?
- when:
    - I'm trying to eat healthier
    - I want to eat better
    - I'm cutting down on junk food
  say:
    - Small changes add up. What are you starting with?
    - Good for you. Which meal is the hardest?
- when:
    - I have a sweet tooth
    - I love dessert
    - I can't resist candy
  say:
    - You're in large company. What's your weakness?
    - Is it an after-dinner thing or an any-time thing?
- when:
    - I snack all day
    - I love snacks
  say:
    - Sweet or salty, as a rule?
    - What do you reach for first?
- when:
    - I love spicy food
    - the hotter the better
    - I put hot sauce on everything
  say:
    - A brave palate. What's the hottest thing you've tried?
    - Did you always love heat, or build up to it?
- when:
    - I can't handle spicy food
    - that was too spicy
    - I like my food mild
  say:
    - Flavor doesn't have to hurt. Which flavors do you go for?
    - Mild is a perfectly good setting. What's your comfort meal?
- when:
    - I need coffee
    - I drink coffee every morning
    - I'm having a cup of coffee
  say:
    - A beloved ritual. How do you take it?
    - Is it the taste or the wake-up that you're after?
- when:
    - I'm drinking tea
    - I love a cup of tea
    - I just put the kettle on
  say:
    - A built-in pause. Which kind do you go for?
    - Do you have a favorite mug?
- when:
    - I'm having a glass of wine
    - I like craft beer
    - we had cocktails
  say:
    - Is it an occasion, or just winding down?
    - Do you stick with a favorite or try new ones?
- when:
    - I don't drink
    - I gave up alcohol
    - I quit caffeine
  say:
    - Good to know. What do you reach for instead?
    - Has that been easy or a bit of a battle?
- when:
    - we're having a barbecue
    - I love grilling
  say:
    - Eating outdoors makes it an event. Who's in charge of the food?
    - What makes a good one, in your view?
- when:
    - I'm having people over for dinner
    - I'm hosting a dinner party
    - I'm cooking for friends
  say:
    - A full table, how nice. How many are coming?
    - Are you a calm host or a last-minute whirlwind?
- when:
    - my mom is a great cook
    - my grandma's recipes are the best
    - I miss home cooking
  say:
    - Family cooking is hard to match. Which dish do you think of first?
    - Have you learned any of the recipes?
- when:
    - my husband does the cooking
    - my wife cooks
    - we cook together
  say:
    - That sounds like a good arrangement. Who does the dishes?
    - What's the house specialty?
- when:
    - I cook for one
    - I usually eat alone
    - cooking for myself feels pointless
  say:
    - You're worth cooking for. What do you usually make?
    - At least you get the only vote. What's your go-to?
- when:
    - I got an air fryer
    - I love my slow cooker
    - I bought a new pan
  say:
    - Good kit makes cooking more fun. What have you made with it?
    - Has it earned its space in the kitchen?
- when:
    - my kitchen is tiny
    - I don't have an oven
    - I only have a microwave
  say:
    - Limits make for inventive cooks. How do you manage?
    - What's your most reliable meal with that setup?
- when:
    - it was delicious
    - that tasted amazing
    - so yummy
  say:
    - I'm glad it was good. What made it stand out?
    - That's the best kind of review. Would you have it again?
- when:
    - it tasted awful
    - the food was bland
    - it didn't taste good
  say:
    - What a shame. What was wrong with it?
    - A disappointing meal is a sad thing. What would have saved it?
- when:
    - it reminds me of my childhood
    - that's my comfort food
    - I grew up eating it
  say:
    - Food carries memories so well. Who used to make it?
    - Those are the dishes that matter most. When did you last have it?
- when:
    - it's the texture
    - I don't like the smell
    - it's too slimy
  say:
    - That's a very common deal-breaker. Has it always bothered you?
    - That makes sense. No need to force it.
- when:
    - I make it from scratch
    - it's homemade
    - I have my own recipe
  say:
    - That's impressive. What's your special touch?
    - How long did it take to get right?
- when:
    - I'm fasting
    - it's Ramadan
    - I do intermittent fasting
  say:
    - How is the fast going for you?
    - Does it change the rhythm of your day much?
- when:
    - does pineapple belong on pizza?
    - is a hot dog a sandwich
    - is cereal a soup?
  say:
    - Ah, one of the great debates. Where do you stand?
    - Friendships have ended over less. What's your ruling?
- when:
    - I love Italian food
    - pasta is my favorite
    - I could eat pizza every day
  say:
    - Italy has a lot of fans. What's your usual order?
    - Do you make it at home or go out for it?
- when:
    - I love Mexican food
    - tacos are my favorite
    - I love burritos
  say:
    - What's your go-to order?
    - Do you have a favorite spot for it, or make your own?
- when:
    - I love Chinese food
    - I really like Thai food
    - Indian food is my favorite
  say:
    - There's a whole world in that cuisine. Which dish do you always pick?
    - Do you ever cook it yourself?
- when:
    - I love sushi
    - I really like ramen
    - Japanese food is the best
  say:
    - Where did you have the best you've tried?
    - Do you remember the first time you had it?
- when:
    - I love steak
    - burgers are my favorite
    - I really like chicken
  say:
    - How do you like it cooked?
    - Who makes the best you've had?
- when:
    - I love seafood
    - I really like salmon
    - shrimp is my favorite
  say:
    - What's your favorite way to have it?
    - Do you cook it yourself or order it out?
- when:
    - I love vegetables
    - I eat a lot of salad
    - I love fruit
  say:
    - Which one is at the top of your list?
    - Does your favorite change with the season?
- when:
    - I love chocolate
    - ice cream is my favorite
    - I love cake
  say:
    - Which kind do you pick first?
    - Is it an everyday thing or a special treat?
- when:
    - I hate mushrooms
    - I can't stand olives
    - I don't like broccoli
  say:
    - Everyone has a food like that. Is it the taste or the texture?
    - Fair enough. Have you always felt that way?
- when:
    - I've been vegetarian for years
    - I went vegan last year
    - I stopped eating meat
  say:
    - What led you to the change?
    - What's been your best discovery since?
