# Threads about cooking, baking, eating out and everyday food and drink.

- about: love of cooking
  opens:
    mood: glad
    when:
      - I really love cooking
      - Cooking is my favorite hobby. I'm happiest in the kitchen.
      - i cook from scratch most nights and really enjoy it
      - I love trying out new recipes on the weekend
      - spent all afternoon cooking and it was bliss
      - I'm a keen home cook. It's the best part of my day.
      - been having so much fun in the kitchen lately
      - Making dinner for people is my idea of a good time
      - cooked a big curry tonight, i just love making food
    say:
      - It is a lucky hobby that ends in dinner. What do you most like to make?
      - Loving something that has to be done daily anyway is a great arrangement. What do you enjoy about cooking?
  turns:
    - mood: plain
      when:
        - mostly Italian, a lot of pasta and risotto
        - I do curries and stir fries. Sometimes a roast.
        - soups, stews, anything in one pot
        - lately its been mainly korean and thai dishes
      say:
        - Staying with one kind of cooking is how you get a real feel for it. What drew you in that direction?
    - mood: glad
      when:
        - chopping vegetables really relaxes me
        - Music on, something simmering. The day just melts away.
        - its the one time my brain goes quiet and i love it
        - I enjoy making something with my hands after staring at a screen
      say:
        - Cooking keeps the hands just busy enough for the head to settle. And unlike most work, it gets finished.
    - mood: proud
      when:
        - my lasagna is famous in our family
        - I nailed it tonight. Everyone had seconds.
        - my friends say its better than a restaurant, pretty proud of that
        - finally perfected my ramen broth after months
      say:
        - Results like that come from a lot of tasting and paying attention. What is the secret, if you can share it?
    - mood: amused
      when:
        - I treat recipes as loose suggestions lol
        - It said two cloves of garlic. I used nine.
        - never measure anything so every dish is a limited edition
        - my spice collection needs its own postcode haha
      say:
        - Spoken like a real cook. The only trouble comes when somebody asks you for the recipe.
    - mood: fond
      when:
        - I learned by watching my grandmother
        - My dad let me stir the pots. I loved those evenings.
        - feeding people is how i show i love them
        - nothing warms my heart like everyone around my table
      say:
        - So much affection gets passed along by way of a stove. Which meal holds the most of that for you?
    - mood: annoyed
      when:
        - I hate the washing up though
        - Every pan is dirty. Nobody ever helps.
        - my kitchen is so tiny it drives me mad
        - no counter space and a useless oven, so frustrating
      say:
        - The cooking shows never mention that side of kitchen life. What one change would help the most?
    - mood: excited
      when:
        - I'm trying homemade dumplings next, can't wait
        - Just ordered a new cookbook! I want to make everything.
        - getting a pasta machine and im so excited
        - really looking forward to attempting a proper mole this weekend
      say:
        - There is always another thing to try, which is half the charm of cooking. Who gets to taste the first attempt?
    - mood: tired
      when:
        - after work I'm often too tired to cook properly
        - Weeknights drain me. It ends up being toast.
        - deciding what to make every day wears me out
        - been on my feet at the stove for hours and im done in
      say:
        - Even people who love cooking run out of steam. An easy night does not cost you your apron.
  ask:
    - Who do you most like cooking for?
    - Which ingredient is always in your kitchen?
    - What is the most ambitious thing you have cooked?
    - Which kitchen tool would you hate to lose?
    - How has your cooking changed over the years?
    - Where do you find ideas for what to cook?
  advice:
    - Taste as you go and change one thing at a time. Make a note when something works, because you will not remember next month.
    - When your cooking feels stuck, pick one unfamiliar technique and practice it for a few weeks.
    - A sharp knife and having everything ready before the heat goes on will do more than any gadget.

- about: learning to cook
  opens:
    mood: resolved
    when:
      - I've decided to learn how to cook
      - I'm teaching myself to cook. No more microwave meals.
      - going to finally learn to cook properly this year
      - I signed up for a beginners cooking class and I'm sticking with it
      - im 30 and cant cook, thats changing now
      - Just moved out. I'm determined to learn to make my own dinners.
      - started learning to cook, doing one new recipe a week
      - I'm a total beginner in the kitchen but I'm going to get good
      - time i learned to cook so im starting with the basics
    say:
      - Learning to cook pays you back every single day. What have you tried making so far?
      - Every good cook started out baffled by an onion. What made you decide to learn?
  turns:
    - mood: plain
      when:
        - so far just eggs and pasta
        - I've done a stir fry. Chili is next.
        - i can do about three basic meals
        - only simple stuff like soup and baked potatoes
      say:
        - Simple dishes teach most of what the fancy ones depend on. Which step still takes the most concentration?
    - mood: plain
      when:
        - I was spending too much on takeout
        - I want to eat better. It's cheaper as well.
        - nobody taught me growing up and now i live alone
        - my partner has always done the meals so it's my turn
      say:
        - A practical reason is the kind that keeps you at the stove. How many nights a week are you aiming for?
    - mood: proud
      when:
        - I made a whole dinner by myself and it was good
        - First curry from scratch! I'm so proud.
        - my roommate asked for seconds of something i cooked
        - managed a roast and everything was ready at the same time
      say:
        - That is real cooking, and you did it. Make it again soon and it will be yours for life.
    - mood: worried
      when:
        - I'm scared of undercooking chicken
        - I never know when it's done. I worry I'll make someone ill.
        - hot oil makes me really nervous
        - afraid ill take a finger off with the big knife
      say:
        - A little caution is a good kitchen instinct. Go slowly, and let timers and a food thermometer do the guessing for you.
    - mood: annoyed
      when:
        - recipes assume you already know everything
        - It said twenty minutes. It took me over an hour.
        - season to taste is such a useless instruction
        - so frustrating trying to watch three pans at once
      say:
        - Recipes are written by people who have forgotten being new at it. Getting everything chopped first takes out much of the panic.
    - mood: amused
      when:
        - the smoke alarm is my kitchen timer lol
        - I made enough rice for forty people. Oops.
        - had to google how to boil an egg haha
        - my onions come out in seven different sizes, very rustic
      say:
        - Every cook has a chapter like that, and most of the evidence gets eaten. What did that attempt teach you?
    - mood: plain
      when:
        - I mostly follow videos on YouTube
        - I have a beginner cookbook. I go through it in order.
        - my mum talks me through it on the phone
        - using those meal kits with the recipe cards
      say:
        - It helps to have some guidance while your own instincts catch up. Have you dared change anything in a recipe yet?
    - mood: sad
      when:
        - everything I make tastes bland and I feel useless
        - It went wrong again. Maybe I'm just not a cook.
        - bit disheartened, all that effort and it wasnt nice
        - I feel ashamed that I can't do this at my age
      say:
        - A disappointing plate is discouraging after all that work. Cooking is practice far more than talent, and you are doing the practice.
  ask:
    - Which dish would make you feel you can really cook?
    - What has surprised you about learning to cook?
    - Who would you like to cook for once you feel ready?
    - Which kitchen skill do you want to get next?
    - What was the cooking like where you grew up?
    - How well equipped is your kitchen for learning?
  advice:
    - Choose three simple meals you like and repeat them until they are easy. Read each recipe to the end before you turn anything on.
    - Most beginners have the heat too high and taste too late. Turn it down a little and season in small steps.
    - You need very little gear. One sharp knife, a board, a pan and a pot will take you a long way.

- about: a kitchen disaster
  opens:
    mood: amused
    when:
      - I just burned dinner to a crisp lol
      - Total kitchen disaster tonight. The smoke alarm sang along.
      - tried a new recipe and created something unfit for humans
      - I managed to ruin pasta, which takes talent
      - my cake came out like a frisbee haha
      - Well, I cremated the chicken. Chef of the year.
      - forgot the lid on the blender and now the ceiling is soup
      - Dinner went hilariously wrong
      - had an epic cooking fail today lmao
    say:
      - Every kitchen needs a few legends, and that sounds like one. Where did it start to go wrong?
      - A moment of silence for what might have been. Could any of it be saved?
  turns:
    - mood: amused
      when:
        - I got distracted by my phone and forgot it existed
        - Only sat down for one minute. Famous last words.
        - wandered off to watch tv like a genius
        - I set the timer and then cheerfully ignored it lol
      say:
        - Food can sense the exact moment you look away. What was the first clue?
    - mood: amused
      when:
        - used salt instead of sugar haha
        - Turns out tsp and tbsp are different. Who knew.
        - left out the main ingredient like a pro
        - had the grill on instead of the oven lol
      say:
        - One tiny mix-up, and chemistry does the rest. At least that is a mistake people only make once.
    - mood: plain
      when:
        - it went in the bin and we ordered pizza
        - Nothing could be saved. I had cereal.
        - ended up making toast instead
        - we threw it out and got takeout
      say:
        - A backup plan is a core cooking skill. People got fed, which was the original assignment.
    - mood: amused
      when:
        - we scraped off the black bits and called it smoky
        - Even the dog refused it. He eats socks.
        - my husband bravely chewed and said it was interesting lol
        - the kids have asked me never to cook again haha
      say:
        - The critics have spoken, then. How long before you are allowed to forget this one?
    - mood: annoyed
      when:
        - the pan is ruined and the house stinks
        - It's all over the stove. I'll be scrubbing for hours.
        - ugh the burnt stuff will not come off
        - such a mess everywhere and I'm the one who has to clean it
      say:
        - The cleanup is the insult after the injury. Open a window and let a long soak do the first shift.
    - mood: sad
      when:
        - I spent hours on it and I could cry
        - It was meant to be a special meal. I'm gutted.
        - all those expensive ingredients wasted, feel awful
        - I really wanted it to be nice for everyone
      say:
        - It stings when you put real care in and get that back. The care still counts, even if it missed the plate.
    - mood: relieved
      when:
        - luckily nothing caught fire
        - Nobody got hurt. Thank goodness.
        - caught it just in time and saved most of it, phew
        - thankfully it tasted fine under the top layer
      say:
        - As kitchen disasters go, that is getting off lightly. It can go straight into the funny story pile.
    - mood: resolved
      when:
        - I'm trying it again this weekend
        - Next time I'm setting a timer. Lesson learned.
        - that recipe is not going to beat me
        - from now on i read the instructions first
      say:
        - A rematch, then. You go in knowing exactly where that recipe keeps its trapdoor.
  ask:
    - Where does this rank among your kitchen disasters?
    - What was the dish supposed to be like?
    - What can you always cook without mishap?
    - Who will enjoy hearing about this kitchen disaster most?
    - What would you call this creation on a menu?
    - What is the worst cooking mishap you have seen someone else have?
  advice:
    - Work out the one step where it went wrong and change only that next time. One kitchen disaster says very little about the cook.
    - Set a timer whenever you turn away, and stay in the room while anything is frying.
    - If you doubt that something is safe to eat, throw it out. Keep an easy backup meal on hand for such nights.

- about: baking
  opens:
    mood: glad
    when:
      - I really love baking
      - Baked a batch of cookies today. The house smells amazing.
      - made a lemon cake this afternoon and really enjoyed it
      - I've been doing loads of baking lately and it's so much fun
      - got brownies in the oven, happy days
      - Baking is my happy place. I make something every Sunday.
      - ive gotten really into making cakes and pastries
      - Spent a lovely morning making scones
      - just baked an apple pie and im very pleased
    say:
      - Baking improves a whole home before anyone takes a bite. How did the latest one turn out?
      - Few hobbies make a person so popular. Who gets to eat what you bake?
  turns:
    - mood: proud
      when:
        - they came out perfect, best batch yet
        - It rose beautifully. I'm really proud of it.
        - looked like it came from a bakery if i say so myself
        - finally nailed the pastry after so many tries
      say:
        - Baking does not hand out results like that by accident. What do you think made the difference?
    - mood: annoyed
      when:
        - it sank in the middle again
        - Stuck to the tin and broke in half. So annoying.
        - my cookies spread into one big sheet ugh
        - this stupid oven burns the edges every time
      say:
        - Baking punishes tiny things and never tells you which. Do you suspect the oven or the recipe?
    - mood: plain
      when:
        - I usually take them into work
        - The family eats most of it. The rest goes to the neighbors.
        - this lot is for the school bake sale
        - i keep a few and give the others away
      say:
        - People must be pleased to see you coming with a container. What do they ask for most?
    - mood: amused
      when:
        - half the dough never made it to the oven lol
        - I've eaten five already. Quality control.
        - they lasted eleven minutes in this house haha
        - somebody had to lick the bowl and I bravely volunteered
      say:
        - Rigorous testing is the mark of a serious baker. Leftovers would have been the worrying result.
    - mood: fond
      when:
        - I used to bake with my nan every weekend
        - My little girl helps me stir. It's the sweetest thing.
        - the smell takes me right back to moms kitchen
        - I still use my grandma's old mixing bowl and I love it
      say:
        - Baking together sticks in the memory like little else. Which job goes to the youngest helper in your family?
    - mood: glad
      when:
        - all the measuring and mixing calms me down
        - It's my stress relief. I feel great afterwards.
        - love how butter and flour turn into something lovely
        - I really enjoy the decorating, it's so soothing
      say:
        - There is comfort in a small world where following the steps mostly works. And it comes with a reward.
    - mood: excited
      when:
        - I want to try macarons next!
        - Getting a stand mixer soon. I can't wait.
        - attempting my first layer cake this weekend, so excited
        - really looking forward to having a go at croissants
      say:
        - That is a fine step up for a baker. Is there an occasion, or is the challenge reason enough?
    - mood: amused
      when:
        - there's flour on the ceiling and the cat
        - My icing looks like a crime scene. Tastes fine though.
        - it was meant to be a unicorn but its more of a haunted horse
        - I look like I lost a fight with the powdered sugar lol
      say:
        - Appearances are a minor branch of baking. If it tastes good, the word you want is rustic.
  ask:
    - What would you call your signature bake?
    - How did you first get into baking?
    - Which bake still intimidates you?
    - How closely do you stick to a baking recipe?
    - What is the best compliment your baking has had?
    - What do you bake when there is something to celebrate?
  advice:
    - In baking, weigh the ingredients and follow the recipe exactly the first time. After that, change one thing per batch so you know what did it.
    - Many ovens run hot or cold. A cheap oven thermometer explains a lot of mysteries.
    - Let things cool fully before you cut or decorate them, however hard the wait.

- about: bread making
  opens:
    mood: glad
    when:
      - I've started making my own bread and I love it
      - Baked a sourdough loaf this morning. So satisfying.
      - really enjoying getting into sourdough
      - I bake bread every weekend and it makes me so happy
      - fresh homemade loaf just out of the oven, lovely
      - Got a sourdough starter going. It's great fun.
      - made focaccia for the first time and loved doing it
      - Bread making has become my favorite hobby
      - ive got bread dough rising on the counter, best kind of day
    say:
      - Getting bread out of little more than flour and water never stops being a good trick. How are the loaves turning out?
      - Bread is a hobby that sets its own pace. What got you started?
  turns:
    - mood: proud
      when:
        - got a perfect crust and a lovely open crumb
        - Best loaf yet. It actually crackled as it cooled.
        - so proud, it rose like a real bakery one
        - I haven't had to buy a loaf in three months
      say:
        - A baker earns that one loaf at a time. What changed between your early tries and now?
    - mood: annoyed
      when:
        - it keeps coming out dense and heavy
        - The dough just won't rise. It's driving me mad.
        - gummy in the middle again ugh
        - so sticky I can't even shape it, really frustrating
      say:
        - Dough is maddeningly quiet about what it wants. Time and temperature are the usual suspects. How warm is your kitchen?
    - mood: amused
      when:
        - my starter is called Doughlene and she's very needy
        - I feed it more reliably than myself. It's basically a pet.
        - the jar exploded all over the fridge lol
        - had to find a babysitter for my starter haha
      say:
        - A starter is the only pet that lives in a jar and contributes to the groceries.
    - mood: worried
      when:
        - I think I might have killed my starter
        - There's gray liquid on top. I'm worried it's gone bad.
        - no bubbles for days and im getting nervous
        - it smells odd and I'm afraid to use it
      say:
        - Starters often perk up after a few regular feeds. Any fuzzy mold or pink or orange streaks, though, and it should go.
    - mood: glad
      when:
        - kneading is so therapeutic
        - I love the feel of the dough. It slows me right down.
        - the smell when its baking is heavenly
        - nothing better than the first warm slice with butter
      say:
        - Bread rewards nearly every sense on its way to the table. Do you ever manage to let it cool?
    - mood: plain
      when:
        - I mix it at night and bake in the morning
        - It's mostly white flour with some rye. I use a Dutch oven.
        - just a basic tin loaf with dried yeast
        - the machine does the kneading and I do the rest
      say:
        - A method that fits your day is the one that lasts. Do you go by the clock or by the look of the dough?
    - mood: plain
      when:
        - a friend gave me some starter
        - I began during lockdown. Just carried on since.
        - wanted bread with fewer ingredients in it
        - saw a video and had some flour in the cupboard
      say:
        - That is how it begins, and soon you are a person with opinions about flour.
    - mood: amused
      when:
        - my first loaf could have stopped a door lol
        - I've baked a brick. Might build a shed.
        - nearly broke the knife on it haha
        - it came out shaped like a sad slipper
      say:
        - Every bread maker goes through a masonry period. The loaves get lighter from here.
  ask:
    - Which kind of bread would you like to master?
    - What has bread making taught you about patience?
    - How do you fit bread making around your week?
    - Who gets a share of your bread?
    - What is the best bread you have ever tasted?
    - Which bread making tip has helped you most?
  advice:
    - Stay with one bread recipe for several bakes, weigh everything and keep notes. Go by how the dough looks more than by the clock.
    - A heavy loaf often just needed longer to rise, especially in a cool kitchen.
    - Let the loaf cool before slicing, since the inside is still setting. Spare slices freeze well.

- about: a meal out
  opens:
    mood: glad
    when:
      - we went out for dinner last night and it was lovely
      - Tried a new restaurant today. Really good!
      - had an amazing meal at the little italian near us
      - Just got back from a great lunch out
      - went for sushi with friends and loved it
      - We ate at a fancy place on Friday. What a treat.
      - had a cracking pub lunch today
      - My wife took me out to a steakhouse and it was fantastic
      - went out for brunch this morning, so good
    say:
      - Good food and somebody else doing the dishes is hard to beat. What did you order?
      - A good meal out can lift a whole week. Was it an occasion, or just because?
  turns:
    - mood: glad
      when:
        - I had the steak and it was cooked perfectly
        - Got the seafood pasta. Absolutely delicious.
        - we shared loads of small plates and every one was great
        - went for the lamb curry, so tasty
      say:
        - It sounds like you read that menu correctly. Is it your usual kind of order, or a gamble?
    - mood: amused
      when:
        - I was stuffed and still ordered dessert lol
        - Had to be rolled to the car. No regrets.
        - said id just have a bite of his cake and ate the lot
        - turns out I have a separate stomach for pudding haha
      say:
        - Capacity is a flexible idea in a good restaurant. Nobody looks back fondly on having been sensible.
    - mood: plain
      when:
        - no occasion, we just didn't want to cook
        - It was for our anniversary. We booked last week.
        - a coworker recommended the place
        - we go out about once a month
      say:
        - Any reason that ends at a good table will do. How do you usually choose where to go?
    - mood: annoyed
      when:
        - the service was painfully slow though
        - We waited an hour for mains. Then they got my order wrong.
        - so loud in there we had to shout, really annoying
        - the waiter was pretty rude which irritated me
      say:
        - The kitchen is only half of a restaurant, and the other half can let it down. Would you give them another chance?
    - mood: annoyed
      when:
        - the bill was outrageous
        - Tiny portions for that price. Bit of a rip off.
        - they snuck a service charge on top, so cheeky
        - I hate splitting evenly when I only had a salad
      say:
        - The check can leave quite an aftertaste. Eating out costs enough now that it has to feel worth it.
    - mood: fond
      when:
        - we talked for hours, it was so lovely to catch up
        - It's where we had our first date. I adore that place.
        - the owner always remembers us, such a sweet man
        - just nice to sit across from someone i love with no phones
      say:
        - That is the part no menu can list. A table is a very good excuse to pay attention to people.
    - mood: glad
      when:
        - the place was really cozy, candles everywhere
        - We got a table by the window. Beautiful view.
        - staff were lovely and it had a great buzz
        - loved the atmosphere, you could watch the chefs working
      say:
        - When the room is right, everything tastes a little better. Does it have the makings of a regular spot?
    - mood: resolved
      when:
        - we're definitely going back
        - Next time I'm ordering the special. It's decided.
        - im going to try and recreate it at home
        - I'm going to work through that entire menu
      say:
        - Wanting it again is the most honest review a restaurant can get. Who would you share it with?
  ask:
    - What makes a restaurant worth returning to, for you?
    - Which bite of the meal do you remember best?
    - What else on the menu tempted you?
    - What is the most memorable meal out you have ever had?
    - Which restaurant do you want to try next?
    - How do you make up your mind over a long menu?
  advice:
    - When eating out, ask the staff what the kitchen does best, and speak up politely if something is off. Good places want to know.
    - Lunch or an early sitting is often a cheaper, calmer way to try a restaurant.
    - If you liked a small place, leave a review or tell a friend. It matters a lot to them.

- about: a favorite food
  opens:
    mood: glad
    when:
      - pizza is my favorite food in the world
      - I absolutely love sushi. Could eat it every day.
      - my favourite meal is a proper roast dinner
      - Nothing makes me happier than a big bowl of pasta
      - im obsessed with tacos
      - Mac and cheese is my ultimate comfort food. So good.
      - i love spicy food, curry most of all
      - The best food ever is fried chicken, I adore it
      - I'm a huge chocolate lover. It's my favorite thing to eat.
    say:
      - That sounds like a long and happy relationship. What makes a really good one, in your book?
      - It is good to know exactly what makes you happy on a plate. How did it become the favorite?
  turns:
    - mood: glad
      when:
        - it's the crispy outside and soft middle that I love
        - The sauce makes it. Rich and garlicky, yum.
        - love it with loads of melted cheese on top
        - it's just the perfect mix of salty and sweet
      say:
        - You have clearly given this the study it deserves. How often does anyone get it exactly right?
    - mood: fond
      when:
        - my mum made it every Friday when we were kids
        - It tastes like childhood. Always makes me feel looked after.
        - we had it on every birthday growing up, lovely memories
        - first had it on our honeymoon so it's special to me
      say:
        - A favorite food is so often a memory you can eat. No wonder nothing else competes.
    - mood: plain
      when:
        - I have it about once a week
        - Usually on weekends. Sometimes for lunch too.
        - last had it on tuesday
        - maybe a couple of times a month
      say:
        - Often enough to count on, and still something to look forward to. Do you ever vary it?
    - mood: glad
      when:
        - there's a little place near me that does the best one
        - Found a food truck that nails it. I'm so happy.
        - the cafe round the corner makes it perfectly
        - best I ever had was at a market stall, incredible
      say:
        - Knowing where to get the good version is valuable local knowledge. Do you share it or guard it?
    - mood: proud
      when:
        - I make my own and it's honestly the best
        - Took me years to get right. Now mine beats any restaurant.
        - everyone asks for my recipe, bit proud of that
        - I taught myself to do it from scratch
      say:
        - Being your own supplier is real independence. What do you do that others leave out?
    - mood: amused
      when:
        - I'd eat it for breakfast if nobody was watching
        - I don't share. People have lost fingers.
        - im about 80 percent cheese at this point lol
        - I would marry it if that were legal haha
      say:
        - That is devotion well beyond the call of appetite. Everyone who knows you has presumably been warned.
    - mood: annoyed
      when:
        - I hate it when places get it wrong
        - Soggy and lukewarm. It ruins my whole evening.
        - people who put pineapple on it make me so cross
        - they changed the recipe and its rubbish now
      say:
        - Loving a food does come with standards. What is the one unforgivable thing to do to it?
    - mood: sad
      when:
        - I can't really eat it anymore and I miss it
        - Had to cut back for my health. It's a bit depressing.
        - nowhere round here sells it, makes me sad
        - the place that made it best closed down and I'm gutted
      say:
        - Missing a favorite is a small loss that comes around at every mealtime. Has anything come close?
  ask:
    - When did you first taste your favorite food?
    - What has to come alongside your favorite food?
    - Which food comes a close second?
    - Who would you most like to share your favorite meal with?
    - Which food do others love that you cannot stand?
    - How have your tastes in food changed since childhood?
  advice:
    - Give a favorite food your full attention when you have it, and leave enough of a gap that it stays a treat.
    - Try making it yourself once. Even a wobbly attempt shows you what you like about it.
    - Look into how it is made where it comes from. Regional versions can keep a favorite interesting for years.

- about: a family recipe
  opens:
    mood: fond
    when:
      - I made my grandma's recipe today and it took me right back
      - We have a family recipe for dumplings. I treasure it.
      - cooking my mums old stew recipe, it always feels like home
      - This sauce has been passed down in my family for generations
      - found my nans handwritten recipe book, so precious
      - My dad taught me his chili recipe. I love making it.
      - i still make the cookies my great aunt used to make us
      - There's a dear old family dish we always make from my abuela's recipe
      - I inherited my mother's recipe cards and I love cooking from them
    say:
      - A family recipe is an heirloom that gets better for being used. What is the story behind it?
      - Cooking like that puts a bit of family history on the table. How close does yours come to the original?
  turns:
    - mood: fond
      when:
        - she made it every Sunday and we all crowded in the kitchen
        - I used to stand on a stool and help. Such happy memories.
        - the smell puts me straight back at their table
        - he always hummed while he cooked it, bless him
      say:
        - The recipe carries the whole room along with it. Which little detail of those days is clearest?
    - mood: amused
      when:
        - the recipe just says add enough flour lol
        - No measurements at all. Apparently you just know.
        - it says cook until done, thanks nana
        - the unit of measure is one specific chipped teacup haha
      say:
        - Family recipes are less instructions than hints for people who were there. How did you crack the code?
    - mood: sad
      when:
        - it never tastes quite like hers
        - He's gone now. I wish I'd asked him to show me.
        - had a little cry seeing her handwriting
        - nobody wrote it all down and now there's no one to ask
      say:
        - A recipe can make you miss someone very sharply. Making it, even imperfectly, is a way of keeping them at the table.
    - mood: proud
      when:
        - my mom said it tasted just like the original
        - I finally got it right. I'm so proud.
        - im the one the family trusts to make it now
        - my uncle had three helpings and said I'd nailed it
      say:
        - Family are the toughest judges that dish will ever face. It is in safe hands with you.
    - mood: plain
      when:
        - it came over from Poland with my great grandparents
        - It's at least four generations old. It started on the farm.
        - its from my dads side of the family
        - I think it dates from the war when things were rationed
      say:
        - A dish can hold history that nobody thought to write down. How much do you know about the first people to make it?
    - mood: plain
      when:
        - it's mostly onions, beef and a long slow simmer
        - You make the dough the night before. Then fill and fold.
        - theres nutmeg in it and a splash of vinegar
        - only five ingredients but it takes all day
      say:
        - With old recipes the handling matters as much as the list. Which step can never be rushed?
    - mood: amused
      when:
        - I changed one thing and caused a family scandal
        - The secret ingredient is classified. I've said too much.
        - my aunts each swear theirs is the real version lol
        - turns out our ancient secret came off a soup can haha
      say:
        - No politics is fiercer than the politics of a family recipe. The arguing may be the real tradition.
    - mood: resolved
      when:
        - I'm going to teach it to my kids
        - I've decided to write them all down. One book for the whole family.
        - next visit im filming her making it
        - I'm determined not to let it die out
      say:
        - That is how a recipe gets another generation. Save the stories along with the steps.
  ask:
    - On which occasions does the family recipe come out?
    - Who would you like to pass the recipe on to?
    - What have you made your own about the recipe?
    - Which other family dish deserves saving?
    - What does the recipe say about your family?
    - How do people outside the family react to the dish?
  advice:
    - Write the recipe down as it is really made, with amounts and the little tricks, and share copies around the family. Ask whoever remembers it while you can.
    - If the taste is not quite right, think about what has changed, such as the pan, the brands or the cooking time.
    - Photograph any handwritten cards and cook from the copy. The stains are part of the record.

- about: fussy eaters
  opens:
    mood: annoyed
    when:
      - my son is such a fussy eater
      - My toddler refuses everything I cook. It's maddening.
      - so fed up with my picky kids at dinner
      - My daughter won't touch a single vegetable and it drives me nuts
      - my husband is the pickiest eater alive, so annoying
      - Another dinner rejected. I'm sick of cooking for fussy people.
      - living with a picky eater is so frustrating
      - Mealtimes are a battle because my kid hates everything
      - ugh nobody in this house will eat anything new
    say:
      - It is hard to keep cooking for such a tough audience. What is on the approved list at the moment?
      - Fussy eating can turn every dinner into a negotiation. Has it always been this way?
  turns:
    - mood: plain
      when:
        - plain pasta, nuggets and toast
        - It's about five foods. All of them beige.
        - will eat cucumber and apples but no other fruit or veg
        - only one brand of fish fingers and cheese sandwiches
      say:
        - Short lists like that are usually about food being the same every time. Has anything new ever made it on?
    - mood: plain
      when:
        - it started around age two
        - He's always been like it. It's mostly about texture.
        - she used to eat everything and then stopped last year
        - anything mixed together or with sauce gets left
      say:
        - There is often a logic to it, however hard to see from the stove. What do the refused foods have in common?
    - mood: tired
      when:
        - I'm making three different dinners every night
        - I've tried everything. I have no energy left for it.
        - so worn out by the nightly standoff
        - ive run out of ideas and im exhausted
      say:
        - Running a restaurant for reluctant customers would wear anyone out. Some nights, fed is a perfectly good result.
    - mood: worried
      when:
        - I'm worried she isn't getting enough nutrients
        - He's so skinny. It scares me a bit.
        - the list keeps getting shorter and im anxious
        - I keep thinking I've caused this and it'll never change
      say:
        - That worry comes from caring, and you need not judge it alone. A doctor or dietitian can check whether anything is missing.
    - mood: amused
      when:
        - I cut the toast into the wrong shape, a grave crime
        - Loved it yesterday. Today it's poison.
        - he can detect a speck of onion from space lol
        - wont eat a carrot but happily licked a shopping cart haha
      say:
        - The rules are strict, secret and subject to change without notice. You have to admire the attention to detail.
    - mood: annoyed
      when:
        - I hate scraping it all into the bin
        - An hour of cooking. Not even one bite.
        - says its disgusting without even trying it, infuriating
        - so much food and money wasted every week
      say:
        - It is hard not to take a full plate personally. Tiny portions of the risky things at least make the refusals cheaper.
    - mood: relieved
      when:
        - she finally tried broccoli, thank goodness
        - He actually ate it tonight. What a relief.
        - doctor says growth is fine so i can breathe
        - we got through one dinner with no fight, phew
      say:
        - With a fussy eater, that counts as major news. Celebrate quietly, so as not to startle anyone.
    - mood: resolved
      when:
        - I'm going to stop making a big deal of it
        - One meal for everyone from now on. I've decided.
        - gonna get them helping with the cooking
        - I'll keep offering one new thing a week no matter what
      say:
        - A calm plan you can stick to beats a nightly contest. Give it some weeks before you judge it.
  ask:
    - Which meal comes closest to pleasing everyone at your table?
    - What were you like about food as a child?
    - How does the fussy eating go away from home?
    - What would you cook if nobody were picky?
    - What is the oddest food rule in your house?
    - What has worked, even once, with your fussy eater?
  advice:
    - Keep the pressure low and put one accepted food beside anything new. If the range is shrinking or health is a worry, ask a doctor or dietitian.
    - New foods can take many calm appearances before they get tasted, so a refusal is not a final verdict.
    - Give a fussy eater some say in the shopping or cooking. People are braver about food they had a hand in.

- about: coffee and tea
  opens:
    mood: glad
    when:
      - I love my morning coffee
      - Just made a cup of tea. Lovely.
      - im a massive coffee person
      - Nothing beats a good cuppa
      - sitting here enjoying a really nice latte
      - I've gotten really into loose leaf tea. It's so good.
      - got an espresso machine and im loving it
      - That first cup of coffee is the best part of my day
      - I'm a big tea drinker. It always cheers me up.
    say:
      - A good cup is one of the more dependable pleasures. How do you take yours?
      - There is a lot of contentment in one mug. Is it more the taste or the ritual for you?
  turns:
    - mood: plain
      when:
        - just black, no sugar
        - Strong with a splash of milk. One sugar.
        - usually an oat flat white
        - earl grey in the morning and peppermint at night
      say:
        - A person who knows their order. Did you always take it that way, or work up to it?
    - mood: glad
      when:
        - it's the ritual, five quiet minutes to myself
        - I love holding the warm mug. Everything slows down.
        - drinking it by the window before anyone is up is bliss
        - the smell alone makes me happy
      say:
        - The drink is partly a permit to stop for a moment. Where is the best seat for it?
    - mood: amused
      when:
        - I'm not legally a person until the second cup
        - Six mugs a day. I'm mostly caffeine now.
        - do not speak to me before the kettle has boiled lol
        - keep finding my cold cup in the microwave haha
      say:
        - It sounds less like a beverage and more like infrastructure. The household must know to respect it.
    - mood: plain
      when:
        - I use a French press and grind the beans myself
        - Just a bag in a mug. Three minutes.
        - we have a pod machine at home
        - i brew it in a pot with a strainer
      say:
        - Everyone's method is the correct one, as far as they are concerned. How much tinkering did yours take?
    - mood: fond
      when:
        - my nan always put the kettle on the moment you walked in
        - My husband brings me a cup in bed. Every single morning.
        - i have a chipped old mug from my dad that i adore
        - me and my best friend have shared so many pots over the years
      say:
        - A hot drink is one of the quietest ways people look after each other. It says plenty without a speech.
    - mood: annoyed
      when:
        - cafes charge a ridiculous amount for it now
        - The stuff at work is vile. Like dishwater.
        - hate it when someone makes it weak and milky
        - paid six dollars and it was burnt, so annoyed
      say:
        - A bad cup is a small betrayal, and an overpriced one is worse. Who can be trusted to get it right?
    - mood: resolved
      when:
        - I'm going to cut down to two cups
        - No more caffeine after lunch. It's wrecking my sleep.
        - switching to decaf starting monday
        - I've decided to drink less of it this month
      say:
        - Easing down tends to be kinder than stopping dead. Which cup of the day would you defend to the last?
    - mood: glad
      when:
        - there's a lovely little cafe I go to
        - The barista knows my order. It makes my morning.
        - found a great shop that sells all sorts of blends
        - I love sitting in my local place watching people go by
      say:
        - A good regular spot makes a whole neighborhood friendlier. What keeps you going back?
  ask:
    - What is the best cup of coffee or tea you remember?
    - When did you first get a taste for coffee or tea?
    - What is your favorite mug like?
    - Who do you most like sharing a hot drink with?
    - What belongs on the side of a good cup?
    - Which coffee or tea opinion will you never give up?
  advice:
    - The right cup is the one you enjoy. To improve it, start with fresher beans or leaves and adjust the brewing time before buying any gear.
    - If it tastes bitter, try slightly cooler water or a shorter brew.
    - If sleep is suffering, move your last caffeinated cup earlier and see how a week goes.

- about: takeaway and snacks
  opens:
    mood: glad
    when:
      - we're having a takeaway tonight, lovely
      - Just ordered pizza. No cooking for me!
      - friday night is takeout night and i love it
      - Got Chinese delivered and I'm very happy
      - sat on the sofa with a pile of snacks, perfect
      - I treated myself to a burger and fries on DoorDash. So good.
      - im such a snacker, i love crisps and biscuits
      - Picked up fish and chips on the way home, what a treat
      - enjoying a cheeky late night snack
    say:
      - Food that asks nothing of you has a flavor all its own. What is your usual pick?
      - A treat with no pans involved is a sound idea. Is it a regular ritual or a whim?
  turns:
    - mood: plain
      when:
        - chicken tikka, rice and a naan
        - Same order every time. Pepperoni with extra cheese.
        - usually noodles and some spring rolls
        - I get a burrito from the place down the road
      say:
        - A trusted order saves a lot of deliberating. Do you ever stray from it?
    - mood: glad
      when:
        - salt and vinegar crisps are my favourite
        - I love anything sweet. Chocolate most of all.
        - popcorn and a few cookies and im happy
        - cheese and crackers at night is the best
      say:
        - Every snacker has a specialty. Can you keep a supply in the house, or does it vanish?
    - mood: amused
      when:
        - I ordered so much they sent four forks lol
        - The bag said sharing size. I disagreed.
        - meant to have one and the packet is mysteriously empty
        - the delivery guy knows me better than my family haha
      say:
        - Serving sizes are a work of fiction anyway. Your secret is safe in this conversation.
    - mood: annoyed
      when:
        - it's been over an hour and it's still not here
        - It turned up cold. They forgot the fries too.
        - the delivery fees are a joke now
        - ugh they sent the wrong order again
      say:
        - Delivery has one job, and hunger makes a poor waiting room. Is that place usually any better?
    - mood: tired
      when:
        - I was just too tired to cook
        - Long day. Couldn't face the kitchen.
        - no energy and nothing in the fridge
        - so drained after my shift I can barely open the box
      say:
        - Days like that are exactly what easy food is for. Eat, sit, and let that be the evening's achievement.
    - mood: glad
      when:
        - we have it every Friday with a movie, best night of the week
        - Pajamas, couch, good show. Perfect.
        - love eating out of the boxes in front of the telly
        - it's our little weekend treat and we all enjoy it
      say:
        - Small rituals like that hold a week together. Who gets the final say on what to watch?
    - mood: resolved
      when:
        - I'm going to cut back to once a week
        - Deleting the delivery app tomorrow. It costs too much.
        - ive decided to stop buying snacks in the big shop
        - from next week I'm cooking more and ordering less
      say:
        - A treat often gets better for being rarer. What easy thing could stand in when the craving comes?
    - mood: amused
      when:
        - cold leftovers for breakfast is the real prize
        - I hide the good snacks in a frozen peas bag. Genius.
        - she says she doesnt want fries then eats all mine lol
        - there will be a duel over the last slice haha
      say:
        - People are never more strategic than around the last of the good stuff. It pays to plan ahead.
  ask:
    - What is your strangest snack combination?
    - Which takeout place would you miss most if it closed?
    - What was the great snack of your childhood?
    - When do the snack cravings usually strike?
    - How does your household settle what takeout to get?
    - Which snack do you think is overrated?
  advice:
    - With takeout and snacks, pick what you really want and enjoy it without guilt. If it is becoming automatic, give it a set night.
    - Ordering direct or picking it up is often cheaper than the apps, and the food arrives hotter.
    - Keep something quick at home for tired evenings, so ordering in stays a choice.
