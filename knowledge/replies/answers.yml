# Typical answers to the bot's own questions.
- when:
    - about twice a week
    - a couple of times a week
    - three times a week
  say:
    - That's a steady rhythm. Do you have set days for it?
    - Often enough to be a habit, then. Would you want it more often?
- when:
    - once a week
    - every weekend
    - usually on Sundays
    - on Saturdays mostly
  say:
    - A weekly thing gives you something to look forward to. How did the routine start?
- when:
    - once a month
    - every few weeks
    - a few times a year
  say:
    - Rare enough to stay special, then. When was the last time?
- when:
    - only on special occasions
    - more as a treat
    - just on holidays and birthdays
  say:
    - Saving it makes it more of an event. What was the last occasion?
- when:
    - not as often as I'd like
    - not enough lately
    - less than I used to
  say:
    - That's a pity. What gets in the way?
- when:
    - whenever I can
    - every chance I get
    - as often as possible
  say:
    - That's real enthusiasm. When's the next chance?
- when:
    - first thing in the morning
    - in the mornings
    - right after I wake up
  say:
    - That's a way to set up the day. Are your mornings slow or rushed?
- when:
    - in the evening
    - after work usually
    - right before bed
  say:
    - That sounds like a way to close the day. What else is in your evening routine?
- when:
    - in the afternoon
    - around lunchtime
    - mid afternoon
  say:
    - A midday pause has a lot going for it. Do you get a proper break?
- when:
    - on a cold day
    - when it's raining outside
    - when the weather turns chilly
  say:
    - The weather does set the mood. What else goes with a day like that?
- when:
    - on a hot day
    - mostly in the summer
    - when it's warm out
  say:
    - Warm days have their own rituals. What else belongs to them for you?
- when:
    - since high school
    - I started in college
    - back in my teens
  say:
    - So it's stayed with you since your younger days. What made it stick?
- when:
    - ever since I can remember
    - my whole life
    - I grew up with it
  say:
    - Then it's part of who you are. What's your earliest memory of it?
- when:
    - I started during lockdown
    - I picked it up in the pandemic
  say:
    - A lot began in that strange stretch. What made you keep going?
- when:
    - a couple of years now
    - about three years
    - I started last year
  say:
    - Long enough to know it suits you. What's changed since you began?
- when:
    - I only just started
    - I'm still new to it
    - this is my first week
  say:
    - Early days, then. What's surprised you so far?
- when:
    - my brother got me into it
    - my sister introduced me to it
    - my cousin showed me
  say:
    - Family can be a good influence. Do you still share it?
- when:
    - my dad used to take me
    - my parents always played it
    - we did it as a family when I was little
  say:
    - So it comes with family memories. Which one stands out?
- when:
    - my wife got me into it
    - my boyfriend introduced me to it
    - my partner loves it so I tried it
  say:
    - That's a nice thing to get from a partner. Did it take much convincing?
- when:
    - my kids got me into it
    - my daughter showed me
    - my son made me try it
  say:
    - So the teaching goes both ways. Who's keener now?
- when:
    - a teacher got me into it
    - I learned it at school
    - I took a class
  say:
    - A good lesson can last for years. What do you remember from the first one?
- when:
    - I heard it on the radio
    - it came up on Spotify
    - I heard it in a film
  say:
    - A lucky bit of listening, then. What grabbed you about it?
- when:
    - I saw it on TV
    - I found it online
    - I saw a video about it
  say:
    - One bit of screen time well spent. What made you look further?
- when:
    - by accident really
    - it just sort of happened
    - I fell into it
  say:
    - Plenty of things start without a plan. Are you glad it did?
- when:
    - I was just curious
    - I wanted to try something new
    - I needed a hobby
  say:
    - That's as good a start as any. Did it turn out as you expected?
- when:
    - I discovered it while traveling
    - I first had it on vacation
    - I tried it abroad
  say:
    - That's a good kind of souvenir. Where were you?
- when:
    - it keeps me fit
    - it's good exercise
    - it keeps me active
  say:
    - It helps when exercise doesn't feel like a chore. How do you feel afterward?
- when:
    - it gets me outside
    - the fresh air
    - being outdoors
  say:
    - Time outside does people good. Where do you usually go?
- when:
    - it's so peaceful
    - the silence
  say:
    - Quiet can be hard to come by. Where else do you find it?
- when:
    - the adrenaline
    - it's such a rush
    - the thrill of it
  say:
    - So you're in it for the thrill. What's been the biggest one?
- when:
    - I like the challenge
    - it makes me think
    - I like solving problems
  say:
    - A good challenge is satisfying. What's the toughest you've cracked?
- when:
    - it lets me be creative
    - I like making things
    - I can express myself
  say:
    - Having an outlet matters. What are you proudest of making?
- when:
    - it's an escape
    - I forget about everything else
    - I lose track of time
  say:
    - It's good to get that absorbed. How do you feel when you come back out?
- when:
    - the freedom
    - it makes me feel free
    - nobody tells me what to do
  say:
    - Freedom is a strong reason. When do you feel it most?
- when:
    - the sense of achievement
    - seeing my progress
    - I like getting better at it
  say:
    - Progress is its own reward. What can you do now that you couldn't at first?
- when:
    - I learn something new every time
    - no two days are the same
    - the variety
  say:
    - That would keep things fresh. What's the latest surprise?
- when:
    - the atmosphere
    - I like the vibe
    - the energy of the place
  say:
    - Atmosphere is hard to fake. How would you describe it?
- when:
    - the characters
    - the acting is so good
  say:
    - Good characters make you care. Which one stays with you?
- when:
    - the plot twists
    - the suspense
    - it keeps me guessing
  say:
    - Suspense is hard to resist. Do you usually see the twist coming?
- when:
    - the humor
    - it always makes me laugh
    - it's so witty
  say:
    - Anything that reliably gets a laugh is worth keeping. Which bit gets you?
- when:
    - the world building
    - the special effects
    - the visuals are stunning
  say:
    - It's a treat to be taken somewhere else. Which scene stands out?
- when:
    - the beat
    - the rhythm gets me
    - it makes me want to dance
  say:
    - A good groove is hard to argue with. When do you put it on?
- when:
    - her voice is amazing
    - his voice
    - the vocals
  say:
    - A great voice can carry anything. Which song shows it best?
- when:
    - the melodies
    - the guitar solos
    - the harmonies
  say:
    - You listen closely, then. Which track would you point me to?
- when:
    - probably their first album
    - their early stuff
    - the older songs
  say:
    - Early work often has a special spark. What changed later?
- when:
    - the culture and history
    - the architecture
    - all the old buildings
  say:
    - Places with a past reward wandering. What stuck with you most?
- when:
    - the food there
    - mostly the food
    - the street food
  say:
    - Food is a fine way to get to know a place. What do you remember eating?
- when:
    - I like the weather here
    - the climate
    - the sunshine
  say:
    - Weather shapes everything else. What's a typical day like?
- when:
    - everything is close by
    - you can walk everywhere
    - there's always something to do
  say:
    - That makes daily life easier. Where do you end up most often?
- when:
    - the people are friendly
    - everyone knows each other
    - there's a real community
  say:
    - Friendly people make a place. How do you notice it day to day?
- when:
    - it's crowded and noisy
    - too many people
    - it's too loud
  say:
    - That would wear on anyone. Where do you go for some quiet?
- when:
    - the colors of the leaves
    - the crisp air
    - sweater weather
  say:
    - That's my kind of season too. How do you make the most of it?
- when:
    - the long evenings
    - the longer days
    - it stays light so late
  say:
    - Extra daylight feels like extra time. How do you spend it?
- when:
    - curl up with a blanket
    - stay in and get cozy
    - stay inside with a book
  say:
    - That sounds properly cozy. What completes the scene?
- when:
    - they're so loyal
    - they love you no matter what
    - they're always happy to see you
  say:
    - That kind of devotion is hard to beat. Is there one you're thinking of?
- when:
    - they're so cute
    - they're fluffy
    - their little faces
  say:
    - Cuteness is a powerful argument. Do you get to see any up close?
- when:
    - they're independent
    - they do their own thing
    - they have so much attitude
  say:
    - You have to respect that self-assurance. Have you known one like that?
- when:
    - they're so intelligent
    - they're really clever animals
    - they're smarter than people think
  say:
    - Clever creatures are fascinating. What's the smartest thing you've seen one do?
- when:
    - he's lazy and sleeps all day
    - she just naps all the time
    - a total couch potato
  say:
    - That sounds like a well-run life. Where's the favorite napping spot?
- when:
    - he's full of energy
    - she never sits still
    - totally hyper
  say:
    - That must keep you on your toes. What burns off the energy?
- when:
    - he's a bit grumpy
    - she's a diva
    - very bossy and stubborn
  say:
    - A strong personality, then. Who usually gets their way?
- when:
    - he's very cuddly
    - she follows me everywhere
    - so affectionate
  say:
    - It sounds as if you're well loved. Has it always been that way?
- when:
    - she's shy with strangers
    - he's scared of everything
    - a bit timid
  say:
    - Trust means more from a cautious one. What helps?
- when:
    - she's a rescue
    - we got him from a shelter
    - I found her as a stray
  say:
    - That's a lucky turn for you both. How were the first days?
- when:
    - I mostly watch
    - I'm just a spectator
    - I prefer watching to playing
  say:
    - Watching has far fewer injuries. Who do you cheer for?
- when:
    - I play in a local league
    - I play on a team
    - I play with friends for fun
  say:
    - Taking part is a different thrill. How's your side doing?
- when:
    - I played in school
    - I used to compete
    - I was team captain once
  say:
    - So you know it from the inside. What do you miss about it?
- when:
    - I had to stop after an injury
    - my knees won't let me anymore
    - I got hurt and gave it up
  say:
    - It's hard when your body makes the decision. Have you found something in its place?
- when:
    - grilled with lemon
    - grilled with a bit of salt
    - on the grill
  say:
    - So you're on the side of the grill. Are you the one who does the grilling?
- when:
    - roasted in the oven
    - baked with olive oil
    - roasted with garlic and herbs
  say:
    - The oven does most of the work that way. What do you serve alongside?
- when:
    - fried until crispy
    - deep fried
    - pan fried in butter
  say:
    - So crispness matters to you. Do you fry it yourself?
- when:
    - steamed
    - just boiled
    - lightly poached
  say:
    - You keep the cooking gentle, then. Do you add anything afterward?
- when:
    - I eat it raw
    - fresh, just as it is
    - plain with nothing on it
  say:
    - A purist, then. Are you that way with most foods?
- when:
    - with rice
    - over rice with vegetables
    - with noodles
  say:
    - That makes it a full meal. Is it a weeknight regular?
- when:
    - with bread
    - on toast
    - in a sandwich
  say:
    - So bread is part of the deal. Is that lunch or dinner for you?
- when:
    - with fries
    - with mashed potatoes
    - with potatoes on the side
  say:
    - Potatoes do get invited everywhere. Is that how you grew up having it?
- when:
    - with a salad
    - with some greens
    - with veggies on the side
  say:
    - So you want something fresh alongside. Do you put it together yourself?
- when:
    - with lots of cheese
    - extra cheese on top
    - covered in melted cheese
  say:
    - You don't hold back on the cheese, then. Which kind do you reach for?
- when:
    - with hot sauce
    - the spicier the better
    - with plenty of chili
  say:
    - So you want some heat. How hot is too hot?
- when:
    - with ketchup
    - with mayo
    - with soy sauce
    - with gravy
  say:
    - People are loyal to their sauces. What else do you put it on?
- when:
    - in a soup
    - in a stew
    - in a stir fry
  say:
    - So it goes in with everything else. What else ends up in there?
- when:
    - medium rare
    - I have my steak well done
    - still pink in the middle
  say:
    - You know just how you want it cooked. Do restaurants get it right?
- when:
    - scrambled
    - sunny side up
    - with a runny yolk
  say:
    - People are very particular about eggs. Who makes them best?
- when:
    - black, no sugar
    - with milk and sugar
    - with oat milk
    - I drink it iced
  say:
    - You have your order down. Has it always been the same?
- when:
    - it's all about the sauce
    - the sauce makes it
    - a good broth is the key
  say:
    - So the flavor lives in the liquid. What goes into a good one?
- when:
    - fresh ingredients
    - good quality ingredients
    - everything has to be fresh
  say:
    - Ingredients first, then. Where do you shop for them?
- when:
    - the seasoning
    - getting the spices right
    - lots of garlic and herbs
  say:
    - Seasoning is where cooks show their hand. Do you measure or go by feel?
- when:
    - low and slow
    - you have to take your time
    - let it simmer for hours
  say:
    - Patience as an ingredient, I like that. How long do you give it?
- when:
    - a crispy crust
    - it's all in the dough
    - thin and crunchy
  say:
    - So texture decides it for you. Who gets it right?
- when:
    - a little place near work
    - a small spot around the corner
    - there's a local place I go to
  say:
    - A regular spot is a good thing to have. What's your usual order?
- when:
    - from a food truck
    - at a street stall
    - at the market
  say:
    - Small setups often inspire big loyalty. How did you find it?
- when:
    - at my mom's house
    - nobody makes it like my grandma
    - my dad makes the best
  say:
    - Family versions are hard to compete with. Have you got the recipe?
- when:
    - I usually go out for it
    - I get it at restaurants
    - I leave it to the professionals
  say:
    - That saves on dishes. Do you have a regular place?
- when:
    - I usually order it in
    - I get it delivered
    - mostly takeaway
  say:
    - Delivery has saved many an evening. Is your order always the same?
- when:
    - I cook it at home
    - I usually make it myself
    - always homemade
  say:
    - Then you get it just how you want. What's your own twist?
- when:
    - I buy it ready made
    - just the frozen kind
    - from the supermarket
  say:
    - Shortcuts count too. Do you add anything of your own?
- when:
    - sometimes I cook it, sometimes I go out
    - a bit of both, home and restaurants
  say:
    - That covers every mood. Which version usually wins?
- when:
    - I tried making it once and failed
    - mine never turns out right
    - I can't get it like the restaurant
  say:
    - Restaurants have a lot of practice on their side. Where does yours go wrong?
- when:
    - it's the taste
    - I just don't like the flavor
    - the aftertaste
  say:
    - Taste is hard to argue with. Does it bother you even in small amounts?
- when:
    - it's the smell
    - I can't stand the smell
    - the smell puts me off
  say:
    - Smell is most of flavor, so that would do it. Is it bad even from across the room?
- when:
    - it's slimy and wet
    - too mushy
    - it's rubbery and chewy
  say:
    - Texture can be a deal breaker. Do other foods get you the same way?
- when:
    - it's too bitter
    - too sour for me
    - it's too sweet
  say:
    - So the balance is off for you. Which flavors suit you better?
- when:
    - it's bland
    - it tastes of nothing
    - no flavor at all
  say:
    - So you want more going on. Which flavors do you go for?
- when:
    - too greasy
    - it's too heavy
    - too rich for me
  say:
    - So lighter suits you better. Has that always been so?
- when:
    - it tastes like soap
    - it tastes like dirt
  say:
    - You're far from alone in that. Can you spot it even when it's hidden?
- when:
    - I was forced to eat it as a kid
    - school lunches ruined it
    - I had too much of it growing up
  say:
    - That would put anyone off. Have you tried it since?
- when:
    - I got sick from it once
    - I had a bad experience with it
  say:
    - One bad time can settle it for years. Was that long ago?
- when:
    - both the taste and the texture
    - everything about it
    - all of it, honestly
  say:
    - That's a thorough verdict. Is anything else in the same league?
- when:
    - I used to hate it but now I love it
    - it grew on me
    - it's an acquired taste
  say:
    - Tastes do shift. What changed your mind?
- when:
    - I used to like it but went off it
    - I got tired of it
    - I overdid it
  say:
    - Too much of anything will do that. What took its place?
- when:
    - it's comforting
    - it's my comfort food
    - it feels like home
  say:
    - Comfort counts for a lot. When do you want it most?
- when:
    - it's quick and easy
    - it's convenient
    - it takes ten minutes
  say:
    - Ease matters on a busy day. Is time usually tight for you?
- when:
    - it's cheap
    - it doesn't cost much
    - it's good value
  say:
    - Being kind to the wallet is a real plus. Are you good at finding bargains?
- when:
    - it's healthy
    - it's good for me
    - lots of protein
  say:
    - So how it makes you feel matters. Do you plan around that?
- when:
    - it's too slow
    - nothing ever happens in it
    - I find it dull
  say:
    - So you want more going on. What does hold your attention?
- when:
    - it's too violent
    - too scary for me
    - too much gore
  say:
    - There's no need to sit through that. What do you turn to instead?
- when:
    - it's overrated
    - I don't get the hype
    - everyone loves it but me
  say:
    - It takes nerve to go against the crowd. What deserves the attention instead?
- when:
    - I'm just bad at it
    - I have no talent for it
    - I never got the hang of it
  say:
    - Nobody gets every knack. What comes more naturally to you?
- when:
    - I never had the chance
    - the opportunity never came up
    - I never got around to it
  say:
    - There may be time yet. Would you take the chance if it came?
- when:
    - I live too far away
    - there's nowhere near me
    - it's too far to go
  say:
    - Distance does get in the way. What's there closer to home?
- when:
    - I don't have the space
    - my place is too small
    - my landlord won't allow it
  say:
    - Home sets its limits. Would you go for it somewhere else?
- when:
    - no particular reason
    - just because
    - that's just how I am
  say:
    - Not everything needs a reason. What else is very you?
- when:
    - it depends on my mood
    - it changes all the time
    - depends on the day
  say:
    - That keeps it interesting. What's the mood today?
- when:
    - I don't have a favorite
    - I can't pick just one
    - it's hard to choose
  say:
    - No need to crown a winner. Which have you enjoyed most recently?
- when:
    - we have totally different tastes
    - we never agree on anything
    - we're opposites
  say:
    - That must take some negotiating. Where do you meet in the middle?
- when:
    - we have similar taste
    - we agree on most things
  say:
    - That makes planning easier. What do you most enjoy together?
- when:
    - half my wardrobe is that color
    - most of my clothes are
    - even my room is painted that color
  say:
    - That's commitment to a color. How did it begin?
- when:
    - I need to save up first
    - first I need the money
    - once I can afford it
  say:
    - So money is the first hurdle. Do you have a target in mind?
- when:
    - I need to do some research
    - I should sign up for lessons
    - I have to make a plan first
  say:
    - That sounds like a sensible first step. When might you start?
- when:
    - I've always wanted to
    - it's been a dream for years
    - it's on my bucket list
  say:
    - A wish that lasts so long means something. What's held you back?
- when:
    - maybe someday
    - one day, hopefully
    - when the time is right
  say:
    - Someday is a start. What would make it the right time?
- when:
    - I wouldn't change a thing
    - I'm happy as I am
    - it suits me fine
  say:
    - That's a good place to be. What do you value most about it?
- when:
    - I'm used to it
    - you get used to it
    - it doesn't bother me anymore
  say:
    - People adapt to a lot. Did it take long?
- when:
    - it has its ups and downs
    - some days are better than others
    - mixed feelings
  say:
    - That sounds honest. Which way is it leaning today?
- when:
    - it's tiring but worth it
    - hard but rewarding
    - exhausting, but I love it
  say:
    - The worthwhile things do take energy. What makes it worth it?
- when:
    - it was scary at first
    - I was nervous at the beginning
    - it took a while to settle in
  say:
    - Beginnings are often the hard part. When did it get easier?
- when:
    - it felt amazing
    - I was over the moon
    - best feeling ever
  say:
    - That's a feeling to hold on to. Who did you share it with?
- when:
    - I felt awful
    - it really hurt
    - I was crushed
  say:
    - I'm sorry, that sounds painful. Has it eased at all?
- when:
    - I told my mom first
    - I called my best friend right away
    - I told my partner
  say:
    - That says a lot about who matters to you. What was the reaction?
- when:
    - you're the first to know
    - you're the first one I've told
  say:
    - Then I'm honored. Who will you tell next?
- when:
    - the waiting is the hardest part
    - not knowing is the worst
    - the uncertainty
  say:
    - Not knowing can be harder than any answer. What helps pass the time?
- when:
    - I just need some sleep
    - a good night's rest would help
    - I need a break
  say:
    - Rest makes most things look more manageable. Can you get some soon?
- when:
    - I just need time
    - time will help
    - it'll pass eventually
  say:
    - Take the time it needs. What makes the meantime easier?
- when:
    - I try to keep busy
    - I distract myself
    - I try not to think about it
  say:
    - That can get you through a day. What works best?
- when:
    - nothing helps
    - I don't know what would help
    - I've tried everything
  say:
    - That sounds exhausting. Is there someone you trust who knows how hard it's been?
- when:
    - it's all sorted now
    - it worked out in the end
    - problem solved
  say:
    - I'm glad it came right. What did the trick?
- when:
    - it's still not fixed
    - nothing has changed
    - it's still going on
  say:
    - It's wearing when things drag on. What's the next step?
- when:
    - that's about it
    - that's the whole story
    - not much more to say
  say:
    - Thanks for telling me. What else has been going on?
- when:
    - my morning coffee was the best part
    - lunch was the highlight
    - the best part was getting home
  say:
    - Small pleasures hold a day together. Is that one a daily ritual?
- when:
    - the flexible hours
    - I set my own schedule
    - being my own boss
  say:
    - Control over your time is worth a lot. How do you use it?
- when:
    - the pay is good
    - mainly the money
    - the benefits are decent
  say:
    - That's a perfectly good reason. What does it make possible?
- when:
    - working with kids
    - seeing my students learn
    - watching them grow
  say:
    - That must be rewarding to see. Is there a moment that stands out?
- when:
    - I studied it at university
    - I got an internship and stayed
    - I worked my way up
  say:
    - So you built it step by step. Is it what you pictured?
- when:
    - just me and my parents
    - it's just the two of us
    - there are four of us at home
  say:
    - Every household has its own rhythm. Who does the cooking in yours?
