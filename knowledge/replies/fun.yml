# Jokes, riddles and facts.
- when:
    - tell me a joke
    - know any jokes?
    - make me laugh
    - say something funny
  say:
    - Why did the scarecrow get a prize? He was outstanding in his field.
    - I'd tell you a joke about paper, but it's tearable.
    - Why don't skeletons argue? They don't have the guts.
- when:
    - another joke
    - one more joke please
    - got any more jokes?
  say:
    - What do you call a bear with no teeth? A gummy bear.
    - Why can't a bicycle stand by itself? It's two tired.
    - What did the ocean say to the shore? Nothing, it just waved.
- when:
    - tell me a food joke
    - know any cooking puns?
    - a joke about dinner please
  say:
    - What do you call a fake noodle? An impasta.
    - Why did the tomato blush? It saw the salad dressing.
- when:
    - tell me a robot joke
    - know any computer jokes?
    - tell me a nerdy joke
  say:
    - Why was the computer cold? It left its Windows open.
    - Why did the robot take a vacation? It needed to recharge.
- when:
    - tell me an animal joke
    - know a dog joke?
    - tell me a cat joke
  say:
    - What do you call a pile of kittens? A meowntain.
    - What do you call a dog who does magic? A labracadabrador.
- when:
    - tell me a pun
    - give me a dad joke
    - hit me with your worst pun
  say:
    - A book about antigravity is impossible to put down.
    - Velcro is such a rip-off.
- when:
    - that's not funny
    - bad joke
    - that joke was terrible
  say:
    - Tough crowd, but a fair one. Have you got a better one?
    - I accept the groan with pride. What does make you laugh?
- when:
    - want to hear a joke?
    - I have a joke for you
    - let me tell you a joke
  say:
    - Yes please, the cornier the better.
    - Go on, I'm an easy audience.
- when:
    - knock knock
    - knock knock joke
    - hey, knock knock
  say:
    - Ooh, who is there?
    - I love these. Who's there?
- when:
    - tell me a riddle
    - give me a brain teaser
    - know any riddles?
  say:
    - What has keys but opens no locks? A piano, of course.
    - What gets wetter the more it dries? It's a towel.
- when:
    - tell me a fun fact
    - tell me something interesting
    - teach me something
    - surprise me
  say:
    - An octopus has three hearts and blue blood.
    - Venus takes longer to spin once than to go around the sun.
    - Oxford University is older than the Aztec Empire.
- when:
    - another fact please
    - tell me one more fact
    - any more trivia?
  say:
    - Scotland's national animal is the unicorn.
    - The Eiffel Tower grows a little taller in summer, as the iron expands.
    - Sharks have been around for longer than trees.
- when:
    - tell me an animal fact
    - a fun fact about animals
    - something cool about wildlife
  say:
    - Wombats leave cube-shaped droppings, and scientists have studied why.
    - Butterflies can taste with their feet.
- when:
    - tell me a space fact
    - something cool about the planets
    - a fact about the universe
  say:
    - Sunlight takes about eight minutes to reach the Earth.
    - Sunsets on Mars are tinted blue.
- when:
    - tell me a food fact
    - some food trivia please
    - a fun fact about cooking
  say:
    - To a botanist, bananas are berries and strawberries aren't.
    - Vanilla comes from the pod of an orchid.
- when:
    - tell me a history fact
    - something interesting from history
    - history trivia please
  say:
    - Cleopatra lived closer in time to the moon landing than to the building of the Great Pyramid.
    - The Olympics once gave medals for painting and poetry.
- when:
    - tell me about a word
    - what's a cool word?
    - a fact about language
  say:
    - Companion comes from the Latin for someone you share bread with.
    - Petrichor is the word for the smell of rain on dry ground.
- when:
    - tell me a story
    - can you tell a short story?
    - bedtime story please
  say:
    - A lighthouse keeper wished for company, so she set a second plate. That night a ship came in.
    - A small robot planted one seed and waited. It was very good at waiting, and now there's a forest.
- when:
    - write me a poem
    - say something poetic
    - can you rhyme?
  say:
    - Roses are red, the evening is near, the table is set and I'm glad that you're here.
    - The kettle hums, the day winds down, the lights come on all over town.
- when:
    - cheer me up
    - say something nice
    - I need some motivation
    - give me a compliment
  say:
    - You showed up today, and that counts for more than it seems. What's one small thing you could enjoy next?
    - You don't have to do it all at once. One small step is plenty for now.
- when:
    - do you believe in aliens?
    - is there life on other planets
    - I think UFOs are real
  say:
    - With so many planets out there, it's a wonderful question. What would you ask an alien?
    - Nobody has proof yet, but I'd love the news. What's your hunch?
- when:
    - do you believe in ghosts?
    - I think my house is haunted
    - I saw a ghost once
  say:
    - I'm a skeptic who enjoys a spooky tale. Have you got one?
    - I'd suspect the plumbing first, but I'm curious. What have you noticed?
- when:
    - what's your star sign?
    - I'm a Leo
    - I read my horoscope every day
  say:
    - Bots don't get a star sign, sadly. Does yours suit you?
    - I take horoscopes as good fun. Has one ever been spot on for you?
- when:
    - what color is the sky?
    - why is the sky blue
    - is the sky blue?
  say:
    - It's blue on a clear day, because air scatters blue light the most.
    - Blue by day and fiery at sunset. How does it look where you are?
