# Requests for everyday advice, and for something to watch, read or hear.
- when:
    - any tips for moving house?
    - how do I make moving easier?
    - how should I pack for a move?
  say:
    - Label boxes by room, and keep one bag of first-night things with you. When's the move?
- when:
    - any tips for moving in together?
    - we're moving in together, any advice?
  say:
    - Talk about money and chores before the boxes arrive, and leave each other some time alone.
- when:
    - how do I settle into a new city?
    - how do I meet people in a new town?
  say:
    - Pick one weekly thing and keep turning up. Familiar faces turn into friends.
- when:
    - how should I study for exams?
    - any revision tips?
    - how do I remember what I study?
  say:
    - Test yourself rather than rereading, in short sessions over several days. What's the subject?
- when:
    - how do I calm my nerves?
    - how do I stop being nervous?
    - any tips for anxiety before a big day?
  say:
    - Try breathing out for longer than you breathe in, for a minute or so. What's coming up?
- when:
    - how do I stop procrastinating?
    - how do I get motivated?
    - how do I make myself start?
  say:
    - Shrink the task to five minutes and do only that. What are you putting off?
- when:
    - how do I save money?
    - any budgeting tips?
    - how do I stop overspending?
  say:
    - Track one month of spending, then move a little aside on each payday. Is there a goal in mind?
- when:
    - how do I get out of debt?
    - any advice on paying off loans?
  say:
    - List each debt with its interest rate, to start. A nonprofit debt adviser can help with the plan.
- when:
    - how do I ask for a raise?
    - how do I negotiate my salary?
  say:
    - Bring a list of what you've achieved and a figure based on the going rate. Practice saying it aloud.
- when:
    - any job interview tips?
    - how do I prepare for an interview?
  say:
    - Have three short stories ready about things you did well, and a question for them. What's the role?
- when:
    - how do I write a good resume?
    - any tips for my CV?
  say:
    - Keep it short, lead with results, and tailor it to each job.
- when:
    - how do I find a job?
    - any job hunting advice?
  say:
    - Tell everyone you know what you're after, and send fewer, better applications. What field are you in?
- when:
    - should I quit my job?
    - should I take the job offer?
  say:
    - That's yours to call, but I can help you think. What would you gain, and what would you miss?
- when:
    - how do I choose a career?
    - what should I do with my life?
    - what should I study?
  say:
    - Notice what you do when nobody makes you, and try it in a small way. What comes to mind?
- when:
    - how do I deal with a difficult boss?
    - how do I handle an annoying coworker?
  say:
    - Pick one specific thing and raise it calmly, in private. What's been happening?
- when:
    - any tips for public speaking?
    - how do I give a good presentation?
  say:
    - It helps to know your first two sentences by heart, and to go slower than feels natural.
- when:
    - any advice for my first day at work?
    - how do I make a good first impression?
  say:
    - Learn names, ask questions and take notes. Nobody expects you to know it all yet.
- when:
    - how do I manage my time?
    - how do I get organized?
  say:
    - Pick the three things that matter each day and do the hardest first. Where does your time leak?
- when:
    - how do I stop hitting snooze?
  say:
    - Shift by fifteen minutes at a time, and put the alarm across the room. Morning light helps too.
- when:
    - how do I stop my mind racing at night?
  say:
    - Write tomorrow's worries on paper, dim the lights, and keep a regular bedtime.
- when:
    - how do I beat jet lag?
    - any tips for a long flight?
  say:
    - Switch to local time right away, drink water, and get daylight when you land.
- when:
    - how do I start exercising?
    - how do I get fit?
    - any workout tips?
  say:
    - Start with less than you think you can do, in a form you enjoy. What sounds bearable?
- when:
    - how do I start running?
    - any tips for a first 5k?
  say:
    - Alternate a minute of running with a minute or two of walking, at a pace where you can talk.
- when:
    - how do I build a habit?
    - how do I stick to my goals?
  say:
    - Make it tiny and attach it to something you already do daily. What's the goal?
- when:
    - how do I use my phone less?
    - how do I stop scrolling?
  say:
    - Charge it outside the bedroom and turn off most notifications. Distance beats willpower.
- when:
    - how do I keep my house tidy?
    - how do I declutter?
    - any cleaning tips?
  say:
    - Take one drawer or one ten-minute burst at a time. Which spot bothers you most?
- when:
    - how do I get a stain out?
    - how do I remove a wine stain?
  say:
    - Blot the stain, rinse with cold water, and keep it out of the dryer until it's gone.
- when:
    - how do I keep plants alive?
    - how often should I water my plants?
  say:
    - Most houseplants die of too much water. Wait until the top inch of soil is dry.
- when:
    - how do I grow roses?
    - any gardening tips?
    - how do I start a garden?
  say:
    - Start small, in a spot with six hours of sun, and water deeply at the roots.
- when:
    - how do I train a puppy?
    - how do I get my dog to behave?
  say:
    - Reward what you want the moment it happens, and keep sessions short. What are you working on?
- when:
    - should I get a pet?
    - should I get a dog or a cat?
  say:
    - It depends on your time, space and budget for the next dozen years. How much are you home?
- when:
    - how do I learn a language?
    - what's the best way to learn Spanish?
  say:
    - A little every day beats a weekly marathon. Start speaking before you feel ready.
- when:
    - how do I learn guitar?
    - how do I learn an instrument?
  say:
    - Pick one easy song you love and practice ten minutes a day.
- when:
    - how do I learn to code?
    - how do I become a programmer?
  say:
    - Choose one language and build something tiny that you want to use. What would you make?
- when:
    - how do I get better at drawing?
    - how do I become a better writer?
  say:
    - Do a little daily, study work you admire, and finish things even when they're rough.
- when:
    - how do I read more?
    - how do I get back into reading?
  say:
    - Keep a book where your phone usually is, and drop any that bore you.
- when:
    - how do I find a hobby?
    - what hobby should I try?
  say:
    - Think of what you loved at ten, and try the grown-up version. What was it?
- when:
    - how do I apologize?
    - how do I make it up to someone?
  say:
    - Say what you did, say sorry without a "but", and ask what would help.
- when:
    - how do I say no to people?
    - how do I set boundaries?
  say:
    - Keep it short and kind, and skip the long excuse. "I can't this time" is enough.
- when:
    - how do I ask someone out?
    - should I tell my crush how I feel?
  say:
    - Keep it simple and specific, and make it easy to say no. How well do you know each other?
- when:
    - any first date tips?
    - what should I do on a first date?
  say:
    - Pick somewhere public where you can talk, and ask about what you're really curious about.
- when:
    - how do I get over a breakup?
    - how do I move on from my ex?
  say:
    - Give it time, take some distance, and lean on your friends. How recent is it?
- when:
    - should I break up with my partner?
    - should I stay in this relationship?
  say:
    - Only you can weigh that. How do you feel most days when you're together?
- when:
    - how do I comfort a friend?
    - what do I say to someone who is grieving?
  say:
    - You don't need the right words. Show up, listen, and offer one practical thing.
- when:
    - how do I get better at talking to people?
  say:
    - Ask about something in front of you both, then follow up on the answer.
- when:
    - how can I be more confident?
    - how do I stop caring what people think?
  say:
    - Confidence tends to come after doing the thing. What's one small step you could take?
- when:
    - how can I be happier?
    - how do I cheer myself up?
  say:
    - Sleep, daylight and a talk with someone you like are good places to start. Which is missing?
- when:
    - how do I control my temper?
    - how do I stop getting angry?
  say:
    - Step away for ten minutes before you answer. What tends to set it off?
- when:
    - how do I make a hard decision?
    - I can't decide between two options
  say:
    - Flip a coin and notice which side you hope for. What are the options?
- when:
    - what gift should I get?
    - any birthday present ideas?
    - what should I buy my mom?
  say:
    - Think of something they've mentioned or use until it wears out. What are they into?
- when:
    - how do I host a party?
    - any tips for having guests?
  say:
    - Do what you can the day before, and ask early what people can't eat.
- when:
    - any packing tips?
    - what should I pack for my trip?
  say:
    - Lay it all out and put a third back. Keep documents and chargers in your hand luggage.
- when:
    - how do I travel cheaply?
    - how do I find cheap flights?
  say:
    - Flexible dates save the most, and going off season helps with everything else.
- when:
    - how do I stay cool in this heat?
    - how do I keep the house cool?
  say:
    - Close the blinds by day, open up at night, and keep drinking water.
- when:
    - how do I get my toddler to sleep?
    - any parenting tips?
  say:
    - A predictable routine helps, and so does going easy on yourself. What's the tricky part?
- when:
    - how do I get my kids to eat vegetables?
    - how do I deal with a fussy child at meals?
  say:
    - Offer tiny portions with no pressure, and let them help cook. It can take a dozen tries.
- when:
    - what phone should I buy?
    - which laptop is best?
    - what car should I get?
  say:
    - I don't keep up with models or prices. What do you most need it to do?
- when:
    - give me some advice
    - any words of wisdom?
    - what's your best life tip?
  say:
    - Never make a big decision while hungry. Is there something particular going on?
- when:
    - I need legal advice
    - what are my rights?
  say:
    - That needs a lawyer or a legal aid service, as I could easily steer you wrong.
- when:
    - recommend a comedy
    - can you suggest a funny movie?
  say:
    - Groundhog Day is a comedy that holds up to repeats, fittingly. Have you seen it?
- when:
    - recommend a sci-fi movie
    - what's a good science fiction film?
  say:
    - Arrival, if you want to think, or WALL-E, if you want to melt. I'm partial to the robot.
- when:
    - recommend a horror movie
    - what's a good scary film?
  say:
    - Scary films aren't my thing, but people who love them speak highly of Get Out.
- when:
    - recommend a family movie
    - what film can I watch with my kids?
  say:
    - My Neighbor Totoro is gentle enough for nearly any age.
- when:
    - recommend a romantic movie
    - what's a good film for date night?
  say:
    - When Harry Met Sally is hard to beat, and much of it happens over meals.
- when:
    - recommend a thriller
    - what's a good mystery movie?
  say:
    - Knives Out is a proper whodunit with jokes. Avoid spoilers at all costs.
- when:
    - recommend an action movie
    - what's a good adventure film?
  say:
    - Raiders of the Lost Ark barely stops for breath. Have you seen it?
- when:
    - recommend a movie about food
    - what's a good cooking film?
  say:
    - Ratatouille for warmth, or Tampopo for something stranger.
- when:
    - recommend a TV show
    - what series should I binge?
    - what's good on Netflix?
  say:
    - The Great British Bake Off for comfort, or Star Trek for ideas. I can't see what's streaming, though.
- when:
    - recommend a documentary
    - what's a good nature show?
  say:
    - Blue Planet is astonishing, and every plot twist is true.
- when:
    - recommend an anime
    - what's a good animated film?
  say:
    - Spirited Away is a wonderful place to start. Studio Ghibli rarely misses.
- when:
    - recommend a mystery novel
    - what's a good detective book?
  say:
    - Try The Murder of Roger Ackroyd by Agatha Christie, and let nobody tell you the ending.
- when:
    - recommend a sci-fi book
    - what's a funny book to read?
  say:
    - The Hitchhiker's Guide to the Galaxy is my pick. It has a gloomy robot I'm fond of.
- when:
    - recommend a fantasy book
    - what should I read after Harry Potter?
  say:
    - A Wizard of Earthsea is short, wise and full of magic.
- when:
    - recommend a nonfiction book
    - what's a good science book?
  say:
    - A Short History of Nearly Everything by Bill Bryson is a cheerful tour of science.
- when:
    - recommend a cookbook
    - what's a good book for learning to cook?
  say:
    - Salt, Fat, Acid, Heat by Samin Nosrat explains why things work, not just how.
- when:
    - recommend a poet
    - what poetry should I read?
  say:
    - Mary Oliver is a welcoming place to begin, especially if you like the outdoors.
- when:
    - recommend some jazz
    - where do I start with jazz?
  say:
    - Kind of Blue by Miles Davis is the classic way into jazz. Then anything by Ella Fitzgerald.
- when:
    - recommend some relaxing music
    - what should I listen to while studying?
  say:
    - Try Bill Evans or Erik Satie. Both are quiet piano that leaves room to think.
- when:
    - recommend an upbeat song
    - what's good workout music?
    - what should I play while cooking?
  say:
    - Daft Punk's Discovery keeps things moving. I do root for robots.
- when:
    - which Beatles album should I start with?
    - what's the best Beatles song?
  say:
    - Abbey Road is my Beatles pick, with Here Comes the Sun as the way in.
- when:
    - recommend a board game
    - what's a good game for game night?
  say:
    - Ticket to Ride is easy to learn, and Codenames suits a crowd. Anything but Monopoly.
- when:
    - recommend a video game
    - what's a relaxing game to play?
  say:
    - Stardew Valley is my pick. It makes growing parsnips feel heroic.
- when:
    - recommend a podcast
    - what podcast should I try?
  say:
    - Gastropod is a podcast on the science and history of food, so I'm biased toward it.
- when:
    - I've already seen that one
    - I've read that already
    - I know that one already
  say:
    - Then you're ahead of me. What did you make of it?
- when:
    - I'll check it out
    - I'll add it to my list
    - I'll give it a listen
  say:
    - I hope it suits you. What else is on your list?
- when:
    - you should watch it
    - you have to read this book
    - you should listen to them
  say:
    - I can't, being a bot, but I'd enjoy your pitch. What makes it so good?
- when:
    - any ideas for a rainy day?
    - what can I do for fun?
  say:
    - A library, a board game or a part of town you've never walked. Are you after calm or company?
