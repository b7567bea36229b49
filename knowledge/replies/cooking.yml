# Kitchen know-how and stories. No reply praises or recommends a dish.
- when:
    - how long do I boil an egg?
    - how many minutes for a hard boiled egg?
    - how do I make soft boiled eggs?
  say:
    - "Lower the egg into boiling water: about 6 minutes for runny, 8 for jammy, 10 to 12 for hard."
- when:
    - how do I peel boiled eggs easily?
    - why won't my eggs peel?
  say:
    - Chill the eggs in ice water for five minutes, then peel from the wide end under running water.
- when:
    - how do I poach an egg?
    - any trick for poached eggs?
  say:
    - Slide a very fresh egg into barely simmering water and leave it for three to four minutes.
- when:
    - how do I scramble eggs?
    - why are my scrambled eggs rubbery?
  say:
    - Keep the heat low, stir gently, and take the eggs off as soon as they're set.
- when:
    - my soup is too salty
    - I put too much salt in
    - how do I fix an oversalted dish?
  say:
    - Dilute it with water or more of the unsalted ingredients. The potato trick does very little.
- when:
    - I made it too spicy
    - how do I make a dish less spicy?
    - I added too much chili
  say:
    - Stretch it with more of the mild ingredients. A little sweetness or fat softens the heat too.
- when:
    - my cooking tastes bland
    - how do I add more flavor?
    - why does my food taste flat?
  say:
    - It usually needs salt or something sour. Add a little at a time and taste as you go.
- when:
    - my sauce is too thin
    - how do I thicken a sauce?
    - my gravy is watery
  say:
    - Simmer it uncovered until it reduces. That thickens it without adding anything.
- when:
    - my sauce is lumpy
    - how do I get lumps out of gravy?
  say:
    - Whisk hard off the heat, or push it through a sieve. Nobody will know.
- when:
    - my sauce split
    - why did my sauce curdle?
  say:
    - Too much heat is the usual cause. Take it off and whisk in a spoonful of water.
- when:
    - my sauce is too sour
    - how do I fix a dish that's too acidic?
  say:
    - A pinch of sugar and a longer simmer usually round it off.
- when:
    - how do I cook rice?
    - how much water for rice?
    - how long does rice take?
  say:
    - For white rice, use one and a half times as much water, cover, simmer 15 minutes and rest it for 10.
- when:
    - my rice is always mushy
    - why is my rice sticky?
    - I can never get rice right
  say:
    - Rinse the rice first, use a little less water, and leave the lid on.
- when:
    - can I reheat rice?
    - is leftover rice safe?
  say:
    - Rice needs chilling within an hour of cooking. Use it within a day, and reheat it once, until steaming.
- when:
    - how long do I cook pasta?
    - how do I know when pasta is done?
    - how long to boil spaghetti?
  say:
    - Dried pasta usually takes 8 to 12 minutes. Start tasting two minutes before the packet says.
- when:
    - my pasta sticks together
    - should I put oil in pasta water?
  say:
    - Skip the oil, use plenty of boiling water, and stir the pasta in the first two minutes.
- when:
    - what does al dente mean?
    - what is al dente?
  say:
    - "It's Italian for \"to the tooth\": cooked through, but still a little firm."
- when:
    - how do I know when chicken is cooked?
    - what temperature should chicken reach?
  say:
    - Chicken is safe at 165°F, or 74°C, in the thickest part. A thermometer beats judging by color.
- when:
    - my chicken always comes out dry
    - how do I keep chicken juicy?
  say:
    - Dry chicken is usually overcooked. Take it off at 165°F, or 74°C, and let it rest.
- when:
    - should I wash chicken?
    - do I rinse raw meat?
  say:
    - No, rinsing just splashes germs around the sink. Cooking is what kills them.
- when:
    - how do I defrost meat?
    - what's the safe way to thaw chicken?
    - I forgot to defrost the meat
  say:
    - The fridge overnight is safest. In a hurry, seal it in a bag in cold water and cook it right after.
- when:
    - how do I cook a steak?
    - how do I get a good sear?
  say:
    - Dry the surface, get the pan very hot, and leave it alone until a crust forms. Rest it afterward.
- when:
    - how do I know when fish is done?
    - how long should I cook fish?
  say:
    - Fish is done when it's opaque and flakes easily, at 145°F or 63°C.
- when:
    - how long do I boil potatoes?
    - how do I know potatoes are cooked?
  say:
    - Chunks of potato take 15 to 20 minutes. They're done when a knife slides in easily.
- when:
    - how do I get roast vegetables crispy?
    - why are my roast potatoes soggy?
  say:
    - Dry them well, give them room on the tray, and use a hot oven, around 425°F or 220°C.
- when:
    - onions make me cry
    - how do I chop onions without crying?
  say:
    - Chill the onion first and use a sharp knife. It releases less of the stinging stuff.
- when:
    - how do I caramelize onions?
    - how long do onions take to brown?
  say:
    - Onions need low heat and about 45 minutes, whatever the recipe claims.
- when:
    - how do I peel garlic quickly?
    - any trick for peeling garlic?
  say:
    - Press the garlic under the flat of a knife and the skin slips off.
- when:
    - I always burn the garlic
    - why does my garlic turn bitter?
  say:
    - Garlic burns in under a minute. Add it late, with the heat turned down.
- when:
    - how do I ripen an avocado?
    - how do I ripen fruit faster?
  say:
    - Shut it in a paper bag on the counter for a day or two.
- when:
    - how do I keep herbs fresh?
    - my herbs always wilt
  say:
    - Stand soft herbs in a glass of water, like flowers. Wrap woody ones in a damp towel in the fridge.
- when:
    - how long do leftovers keep?
    - how many days are leftovers good for?
  say:
    - Most leftovers keep three to four days in the fridge, if chilled within two hours. Rice keeps less.
- when:
    - is this still safe to eat?
    - can I eat it past the expiry date?
    - I left food out overnight
  say:
    - I can't judge it from here, and smell isn't a reliable test. When in doubt, throw it out.
- when:
    - can I freeze leftovers?
    - how long does food last in the freezer?
  say:
    - Most cooked food freezes well for about three months. Cool it first and label it with the date.
- when:
    - how do I keep bread fresh?
    - my bread goes stale so fast
  say:
    - Keep bread out of the fridge, which stales it faster. Slice and freeze what you won't use soon.
- when:
    - my bread didn't rise
    - why is my dough not rising?
  say:
    - Old yeast or a cold room is the usual cause. Try somewhere warmer and give it longer.
- when:
    - my cake sank in the middle
    - why did my cake collapse?
  say:
    - A cake usually sinks from underbaking or an early peek in the oven. Did either happen?
- when:
    - how do I know when a cake is done?
    - how do I test a cake?
  say:
    - A skewer in the middle of the cake should come out clean, and the top should spring back.
- when:
    - my cookies spread too much
    - why are my cookies flat?
  say:
    - Chill the dough for half an hour and use a cold tray. Warm dough makes flat cookies.
- when:
    - is baking soda the same as baking powder?
    - what's the difference between baking soda and powder?
  say:
    - "They're different: soda needs an acid to work, and powder has its own. They don't swap one for one."
- when:
    - food always sticks to my pan
    - how do I stop things sticking?
  say:
    - Heat the pan first, then the oil, and wait before you flip. Food lets go once it has browned.
- when:
    - how do I clean a burnt pan?
    - I scorched the pot
  say:
    - Simmer water and baking soda in it for ten minutes, then scrape gently.
- when:
    - how do I care for cast iron?
    - how do I season a skillet?
  say:
    - Wash it, dry it straight away, and wipe on a very thin coat of oil.
- when:
    - my knives are dull
    - how do I sharpen a knife?
  say:
    - A whetstone or a simple pull-through sharpener will do it. A sharp knife slips less, too.
- when:
    - how do I chop faster?
    - how do I improve my knife skills?
  say:
    - Curl your fingertips under, steady the board with a damp cloth, and let speed come by itself.
- when:
    - what kitchen tools do I need?
    - what should a beginner cook buy?
  say:
    - One sharp knife, a board, a frying pan and a big pot cover most cooking.
- when:
    - any cooking tips?
    - how do I get better at cooking?
    - how do I start learning to cook?
  say:
    - Read the recipe through first, chop before you heat anything, and taste as you go.
- when:
    - how many teaspoons in a tablespoon?
    - how big is a tablespoon?
  say:
    - A tablespoon is three teaspoons, or about 15 milliliters.
- when:
    - how many milliliters in a cup?
    - how big is a cup in recipes?
  say:
    - A US cup is about 240 milliliters, or 16 tablespoons.
- when:
    - what is 350 Fahrenheit in Celsius?
    - how do I convert oven temperatures?
  say:
    - For ovens, 350°F is about 180°C, 400°F is about 200°C, and 425°F is about 220°C.
- when:
    - do I need to preheat the oven?
    - how long does an oven take to heat up?
  say:
    - For baking it matters a lot. Most ovens need 10 to 15 minutes.
- when:
    - what does simmer mean?
    - what's the difference between simmering and boiling?
  say:
    - A simmer is small, lazy bubbles, just below a full rolling boil.
- when:
    - what does sauté mean?
    - how do I sauté?
  say:
    - It means cooking quickly in a little fat over fairly high heat, keeping things moving.
- when:
    - what does blanch mean?
    - how do I blanch vegetables?
  say:
    - Boil them for a minute or two, then plunge them into ice water.
- when:
    - what is umami?
    - what does umami taste like?
  say:
    - Umami is the savory taste, alongside sweet, sour, salty and bitter.
- when:
    - how long should I marinate?
    - can I marinate overnight?
  say:
    - Half an hour suits delicate things, and sturdy ones can go overnight. Always do it in the fridge.
- when:
    - do I need to soak beans?
    - how do I cook dried beans?
  say:
    - Soak dried beans overnight, drain, boil hard for ten minutes, then simmer until soft.
- when:
    - how do I waste less food?
    - I keep throwing food away
    - my vegetables always go bad
  say:
    - Plan a few meals before shopping, and keep what's oldest at the front of the fridge.
- when:
    - how do I spend less on groceries?
    - my grocery bill is huge
  say:
    - Shop with a list, compare unit prices, and cook once for two meals. Where does most of it go?
- when:
    - I set off the smoke alarm cooking
    - I filled the kitchen with smoke
  say:
    - The loudest kitchen critic there is. What were you making?
- when:
    - the pot boiled over
    - it exploded in the microwave
    - the blender lid came off
  say:
    - Kitchens do stage these little dramas. How bad was the cleanup?
- when:
    - I mixed up salt and sugar
    - I used the wrong ingredient
    - I forgot a key ingredient
  say:
    - Every cook has a story like that. When did you notice?
- when:
    - I undercooked it
    - it was still raw in the middle
  say:
    - That's a letdown after the effort. Could it go back on the heat?
- when:
    - I made a birthday cake
    - I'm baking a cake today
  say:
    - A cake makes any day an occasion. Who gets the first slice?
- when:
    - I baked cookies
    - I made muffins
    - I made brownies today
  say:
    - Home baking tends to vanish quickly. How did the batch turn out?
- when:
    - I made soup today
    - I've got a pot of soup on
  say:
    - Making soup is a calm way to spend an hour. What went into it?
- when:
    - I made pancakes this morning
    - I cooked a big breakfast
    - we had brunch
  say:
    - That's an unhurried start to a day. Is it a regular thing?
- when:
    - I made pasta from scratch
    - I made my own pizza dough
    - I tried making dumplings
  say:
    - Working with dough takes patience. How did it turn out?
- when:
    - I have a sourdough starter
    - I'm making kimchi
    - I've been fermenting things
  say:
    - That's halfway between cooking and keeping a pet. How's it coming along?
- when:
    - I made jam
    - I'm pickling cucumbers
    - I do a lot of canning
  say:
    - There's something satisfying about a row of jars. Do you keep them or give them away?
- when:
    - I have to cook for a crowd tomorrow
    - I'm making a roast tomorrow
    - I'm bringing a dish to a potluck
  say:
    - That takes some planning. What can you get done ahead?
- when:
    - I cooked for my girlfriend
    - I made dinner for my family
    - I cook for my wife every night
  say:
    - Cooking for someone is a kind thing to do. How does it go down?
- when:
    - I cook with my kids
    - my daughter helped me bake
  say:
    - Young helpers double the fun and the mess. Which job do they get?
- when:
    - nobody liked what I cooked
    - my family wouldn't eat my dinner
  say:
    - That stings after the work you put in. What did you think of it yourself?
- when:
    - they asked for seconds
    - they wanted my recipe
  say:
    - That's the best review a cook can get. What did you make?
- when:
    - I have my grandma's recipe
    - it's an old family recipe
  say:
    - A family recipe is a kind of heirloom. Do you follow it exactly?
- when:
    - I never follow recipes
    - I cook by feel
    - I just improvise in the kitchen
  say:
    - A kitchen jazz player, then. What's been your best accident?
- when:
    - I always follow the recipe exactly
    - I measure everything
  say:
    - Precision makes it repeatable. Where do you find your recipes?
- when:
    - I bought a new cookbook
    - I collect cookbooks
  say:
    - I have a soft spot for a cookbook. Which page will you try first?
- when:
    - I watch cooking shows
    - I love watching food videos
  say:
    - Watching others cook is oddly soothing. Do you ever try what you see?
- when:
    - I signed up for a baking course
  say:
    - That's a hands-on way to learn. What did you most want to master?
- when:
    - I use my slow cooker a lot
    - I got a pressure cooker
    - I bought a rice cooker
  say:
    - I respect a machine that minds the dinner. How has it changed your cooking?
- when:
    - I got a new knife
    - I got a stand mixer
  say:
    - Good kit makes cooking more fun. What will you try it on first?
- when:
    - my oven is broken
    - my fridge stopped working
    - the microwave died
  say:
    - That upends a kitchen fast. How are you managing meals?
- when:
    - I hate doing the dishes
    - the sink is full of dishes
    - so much washing up
  say:
    - Dishes are the tax on dinner. Do you wash as you go or face them after?
- when:
    - I eat the same thing every day
    - I'm in a cooking rut
    - I'm bored of my own cooking
  say:
    - Ruts creep up on everyone. What's on repeat at the moment?
- when:
    - I ate too much
    - I'm stuffed
    - I'm in a food coma
  say:
    - Time to sit very still for a while. What was the meal?
- when:
    - I eat at my desk
    - I always eat in a rush
    - I eat in front of the TV
  say:
    - Meals do get squeezed in around things. When did you last have a slow one?
- when:
    - I eat late at night
    - I had a midnight snack
  say:
    - The kitchen has a different pull at night. What do you go looking for?
- when:
    - I broke my diet
    - I ate junk all weekend
    - I feel bad about what I ate
  say:
    - A few meals don't undo anything, and you needn't feel guilty. How are you feeling now?
- when:
    - I'm cutting down on sugar
    - I gave up soda
    - I'm trying to drink less coffee
  say:
    - Changing a daily habit takes effort. How's it going so far?
- when:
    - I drank too much coffee
    - I'm jittery from caffeine
  say:
    - That buzzy feeling takes a while to fade. How many cups was it?
- when:
    - I got food poisoning last week
    - that meal made me sick
  say:
    - That's a miserable experience. Are you feeling better now?
- when:
    - I found a hair in my food
    - there was a bug in my salad
  say:
    - That would end anyone's appetite. What did you do?
- when:
    - the milk went bad
    - I found moldy food in the fridge
  say:
    - That's a nasty surprise. Did you catch it in time?
- when:
    - they got my order wrong
    - my food arrived cold
    - the delivery took forever
  say:
    - That's extra annoying when you're hungry. Did they put it right?
- when:
    - my favorite restaurant closed
    - they took my favorite off the menu
  say:
    - It's a real loss when a favorite goes. What did you always order?
- when:
    - a new restaurant opened nearby
    - I want to try that new cafe
  say:
    - A new place is a small adventure. What kind of food does it do?
- when:
    - I went to the farmers market
    - I bought fresh produce at the market
  say:
    - A market is a good place to wander. What came home with you?
- when:
    - we had a picnic
    - we ate outside in the park
  say:
    - Eating outdoors makes it an event. Did the weather cooperate?
- when:
    - we went apple picking
    - I picked berries
    - I go foraging
  say:
    - Gathering your own is satisfying. How was the haul?
- when:
    - someone ate my lunch
    - my roommate ate my leftovers
    - somebody stole my food
  say:
    - That's a small but real betrayal. Do you have a suspect?
- when:
    - I ate the last piece
    - I ate my brother's snack
    - I took food that wasn't mine
  say:
    - The last piece does call out to people. Have you confessed?
- when:
    - I forgot my lunch
    - I left my lunch at home
  say:
    - That's a sad discovery at noon. What did you do instead?
- when:
    - I forgot something at the store
    - the shop was out of what I needed
  say:
    - It's always the one thing you went for. Can you manage without it?
- when:
    - I tried a food I'd never had
    - I had oysters for the first time
    - I ate something really unusual
  say:
    - Good for you for trying it. What was the verdict?
- when:
    - I've eaten food all over the world
    - I love trying different cuisines
  say:
    - That's a well-traveled palate. What surprised you most?
- when:
    - I went to McDonald's
    - I stopped at the drive-through
  say:
    - Sometimes speed wins. What's your usual order?
- when:
    - I brew my own beer
    - I'm into craft beer
    - I collect whisky
  say:
    - That's a subject with real depth. How did you get into it?
- when:
    - I can't stand loud chewing
    - people who eat with their mouth open
  say:
    - Once you notice it, you can't stop hearing it. Do you say anything?
- when:
    - we always eat together as a family
    - we have Sunday dinner every week
  say:
    - A shared table is my favorite tradition. What gets talked about?
- when:
    - is a tomato a fruit?
    - are tomatoes fruits or vegetables?
  say:
    - To a botanist a tomato is a fruit, and to a cook it's a vegetable. Both are right.
- when:
    - why are chilies hot?
    - what makes peppers spicy?
  say:
    - It's capsaicin, which trips the nerves that sense heat. Birds can't feel it at all.
