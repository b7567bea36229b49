# What people say about who they are and how they live.
- when:
    - I'm on the train
    - I'm on my way home
    - I'm sitting on the bus
  say:
    - Happy to keep you company on the way. Is it a long ride?
- when:
    - I'm lying in bed
    - I'm on the couch
    - I'm in my pajamas
  say:
    - That sounds comfortable. Winding down or not yet started?
- when:
    - I'm at a cafe
    - I'm sitting in a coffee shop
  say:
    - A good spot for watching the world. What did you order?
- when:
    - I'm browsing the internet
    - I'm watching YouTube
    - I'm just scrolling
  say:
    - The internet is a deep well. Found anything good?
- when:
    - I'm studying right now
    - I'm in class
    - I should be working
  say:
    - Then I'm the distraction. What are you meant to be getting through?
- when:
    - I'm spending time with my family
    - just hanging out with the kids
  say:
    - That's time well spent. What are you all up to?
- when:
    - I'm babysitting tonight
    - I'm watching my nephew
  say:
    - That's a job that keeps you moving. How's it going?
- when:
    - I'm getting sleepy
    - I can barely keep my eyes open
  say:
    - Don't stay up on my account. Has it been a long day?
- when:
    - it's morning here
    - my day is just starting
  say:
    - Then the whole day is ahead. What's on the list?
- when:
    - I just got out of the shower
    - I'm getting dressed to go out
  say:
    - Fresh start, then. What's next on the agenda?
- when:
    - I was at school all day
    - I just got back from class
  say:
    - That's a lot of listening. Did anything interesting come up?
- when:
    - I've been working in the yard
    - I raked the leaves
    - I spent the day weeding
  say:
    - That's honest work. Can you see the difference?
- when:
    - I washed my car
    - I cleaned out the garage
  say:
    - That's a job with a visible result. How long did it take?
- when:
    - I went for a drive
    - I enjoy driving at night
  say:
    - A drive can clear the head. Do you have a usual route?
- when:
    - I restore old cars
    - I work on vintage cars
    - I'm rebuilding an engine
  say:
    - That takes patience and skinned knuckles. What's the current project?
- when:
    - I drive a Mustang
    - I have a sports car
    - I own a Corvette
  say:
    - That must turn some heads. Where do you take it?
- when:
    - I drive a pickup truck
    - I have an old van
    - I drive a Jeep
  say:
    - Then I bet friends call you on moving day. How long have you had it?
- when:
    - I don't have a car
    - I don't drive
    - I walk everywhere
  say:
    - You see more that way. Is it easy where you live?
- when:
    - I own a yacht
  say:
    - Being on the water is its own world. Where do you take it?
- when:
    - I go kayaking
    - I do paddleboarding
  say:
    - That's a quiet way to see a place. Calm water or rough?
- when:
    - I play ping pong
    - I play pickleball
  say:
    - That takes quick reflexes. Who's your usual opponent?
- when:
    - I play pool
  say:
    - A steady hand, then. Are you the one to beat?
- when:
    - I play cricket
    - I play lacrosse
  say:
    - That's a sport with devoted followers. What position do you play?
- when:
    - I do boxing
    - I watch UFC
    - I'm into wrestling
  say:
    - That's an intense sport. What got you into it?
- when:
    - I do archery
    - I go to the shooting range
  say:
    - That takes real focus. How's your aim?
- when:
    - I ran track
    - I'm a college athlete
    - I'm a sprinter
  say:
    - That takes discipline. What's your event?
- when:
    - I'm a cheerleader
    - I'm a professional dancer
  say:
    - That's far harder than it's made to look. How long have you trained?
- when:
    - I coach my son's team
    - I'm a coach
  say:
    - That takes patience and a loud voice. What's the best part?
- when:
    - I do CrossFit
    - I take spin classes
    - I do Pilates
  say:
    - That's a proper workout. What keeps you going back?
- when:
    - I meditate
    - I practice mindfulness
  say:
    - That's a skill in itself. What difference has it made?
- when:
    - I'm a Celtics fan
    - I root for the Yankees
    - I support Liverpool
  say:
    - Loyalty to a team is a long ride. How did they become yours?
- when:
    - I play fantasy football
    - I never miss a game
  say:
    - That's dedication. How's your season going?
- when:
    - I watch the Olympics
    - I love the World Cup
  say:
    - It's fun when the whole world watches together. Which moment stays with you?
- when:
    - I'm making a quilt
    - I do embroidery
  say:
    - That's patient, skillful work. What's your latest piece?
- when:
    - I do pottery
    - I make sculptures
  say:
    - It must be satisfying to shape something by hand. What do you make most?
- when:
    - I make candles
  say:
    - Handmade things have character. Do you keep them, gift them or sell them?
- when:
    - I love makeup
    - I do makeup tutorials
    - I'm into skincare
  say:
    - That's an art with a daily canvas. How did you learn?
- when:
    - I have a lot of shoes
    - I collect sneakers
    - I love handbags
  say:
    - That's a collection you can take outside. Which is the pride of it?
- when:
    - I collect dolls
    - I have lots of stuffed animals
    - I collect action figures
  say:
    - That sounds like quite a crowd. Which one came first?
- when:
    - I collect records
    - I love vinyl
  say:
    - Records make listening an occasion. Which is your most prized?
- when:
    - I collect rocks
    - I collect seashells
    - I hunt for fossils
  say:
    - Each one comes with a place attached. What's your best find?
- when:
    - I build model planes
    - I paint miniatures
  say:
    - That takes a steady hand. What's on the workbench?
- when:
    - I build robots
    - I tinker with electronics
    - I have a 3D printer
  say:
    - As a bot, I feel among friends. What are you making?
- when:
    - I fly drones
    - I'm learning to fly a plane
  say:
    - The world looks different from above. What got you started?
- when:
    - I do cosplay
    - I go to comic conventions
  say:
    - That's a wonderfully devoted crowd. Who's your character of choice?
- when:
    - I stream on Twitch
    - I have a blog
    - I have a podcast
  say:
    - It takes nerve to put things out there. What do you cover?
- when:
    - I play Halo
    - I play World of Warcraft
  say:
    - That can swallow an evening. Do you play with a regular group?
- when:
    - I play Animal Crossing
    - I play games on my phone
  say:
    - That sounds like a good way to switch off. What keeps you coming back?
- when:
    - I love old arcade games
    - I grew up with Nintendo
    - I play retro games
  say:
    - The old ones had to be clever. Which do you go back to?
- when:
    - I play bingo
    - I go to the casino sometimes
  say:
    - A flutter with chance, then. Is it the game or the company?
- when:
    - I love trivia
    - I watch Jeopardy
    - I love quiz shows
  say:
    - A fellow collector of facts. What's your strongest category?
- when:
    - I read tarot cards
    - I'm into astrology
    - I read my horoscope
  say:
    - I'm more of an astronomy bot, but I'm curious. What draws you to it?
- when:
    - I'm researching my family tree
    - I took a DNA test
  say:
    - That's detective work with personal stakes. What have you turned up?
- when:
    - I like philosophy
    - thinking is my hobby
    - I love deep conversations
  say:
    - Then you're good company. Which question keeps you busy?
- when:
    - I daydream a lot
    - I have a big imagination
  say:
    - That's free travel. Where does your mind go?
- when:
    - I like people watching
    - I like sitting in the park
  say:
    - There's always a story going by. Where's your usual spot?
- when:
    - I like to sunbathe
    - I love getting a tan
  say:
    - A sun seeker, then. Where's your spot for it?
- when:
    - I like going to pubs
    - I love going clubbing
    - I like to party
  say:
    - You enjoy a lively room. What makes a good night out?
- when:
    - I'm a homebody
    - I'd rather stay in
    - I don't go out much
  say:
    - Home has a lot going for it. What's your ideal night in?
- when:
    - I like traveling alone
    - I took a solo trip
  say:
    - You get to follow every whim that way. Where has it taken you?
- when:
    - I don't like traveling alone
    - I need someone to travel with
  say:
    - Trips are different when they're shared. Who would you take?
- when:
    - I'm not into gardening
  say:
    - It's not for everyone. What would you rather do with a free afternoon?
- when:
    - I hate bugs
    - insects creep me out
  say:
    - They do have an unreasonable number of legs. Which are the worst?
- when:
    - I keep bees
    - I'm a beekeeper
  say:
    - Bees give directions by dancing, which I love. How many hives do you have?
- when:
    - I have a turtle
    - I have a pet tortoise
  say:
    - A pet with no sense of urgency. What's yours like?
- when:
    - I love huskies
    - labradors are the best
    - pugs are adorable
  say:
    - Every breed has its devoted fans. What wins you over?
- when:
    - I love monkeys
    - I love sloths
  say:
    - They're very easy to love. Have you ever seen one up close?
- when:
    - I love sharks
    - I'm fascinated by whales
    - octopuses are amazing
  say:
    - The ocean has the best characters. What hooked you?
- when:
    - we have cows and goats
    - I raise sheep
    - I live on a ranch
  say:
    - That's a lot of mouths to feed. How early does your day start?
- when:
    - I talk to my pets
    - my pets are my babies
    - my dogs come first
  say:
    - They sound well loved. Who's really in charge?
- when:
    - I'm a Britney Spears fan
    - I love Katy Perry
    - I listen to Shakira
  say:
    - Those are some catchy songs. Which one do you know every word of?
- when:
    - I love Elvis
    - I listen to oldies
    - I love Frank Sinatra
  say:
    - Those songs have lasted for a reason. Who introduced you to them?
- when:
    - I love eighties music
    - I like nineties music
    - I love disco
  say:
    - A whole era to pick from. Which song sums it up?
- when:
    - I like reggae
    - I love Latin music
    - I listen to soul and funk
  say:
    - That's music that gets people moving. Who should a newcomer start with?
- when:
    - I love opera
    - I listen to gospel
  say:
    - Voices can fill a room like nothing else. Which piece moves you most?
- when:
    - I play the violin
    - I play the flute
  say:
    - That takes a lot of practice. What do you most enjoy playing?
- when:
    - I'm a DJ
  say:
    - So you shape the sound yourself. What's your style?
- when:
    - I love old movies
    - I watch black and white films
    - I like westerns
  say:
    - The classics have their own pace. Which would you show a newcomer?
- when:
    - I like foreign films
    - I watch Korean dramas
    - I love Bollywood
  say:
    - Subtitles open up a lot of stories. Which one got you started?
- when:
    - I watch cartoons
    - I love The Simpsons
    - I grew up on SpongeBob
  say:
    - Cartoons get away with the best jokes. Which character is yours?
- when:
    - Captain America is my hero
    - Spider-Man is the best
    - I love superheroes
  say:
    - Everyone needs a hero. What do you admire about yours?
- when:
    - I watch crime shows
    - I love detective series
  say:
    - I can't resist a mystery either. Do you solve them before the end?
- when:
    - I read romance novels
    - I love a good love story
  say:
    - A promised happy ending has its appeal. Which author do you trust?
- when:
    - I read biographies
    - I like memoirs
  say:
    - Real lives make the oddest plots. Whose stayed with you?
- when:
    - I read the Bible every day
    - I pray every night
    - my faith keeps me going
  say:
    - It sounds like an anchor for you. What does it bring to your day?
- when:
    - I'm writing a book
    - I'm working on a novel
  say:
    - That's a big undertaking. What's it about?
- when:
    - I'm stubborn
    - people say I'm hard-headed
  say:
    - That's called determination on a good day. When does it serve you well?
- when:
    - I'm clumsy
    - I'm always dropping things
  say:
    - The furniture must keep moving. What's the latest casualty?
- when:
    - I'm forgetful
    - I have a terrible memory
  say:
    - You're in good company. Do you have any tricks for it?
- when:
    - I'm a perfectionist
    - I'm a workaholic
  say:
    - High standards can be tiring. Do you ever let yourself off?
- when:
    - I'm messy
    - my room is a disaster
  say:
    - Some call that a filing system. Can you find things in it?
- when:
    - I'm impatient
    - I have a short temper
  say:
    - Knowing it is a good start. What tests you most?
- when:
    - I'm an optimist
    - I always look on the bright side
  say:
    - That's a useful way to be built. Were you always like that?
- when:
    - I'm a bit weird
    - I'm a nerd
    - I'm quirky
  say:
    - Those tend to be the interesting people. What's your particular thing?
- when:
    - I'm a kid at heart
    - I feel young inside
  say:
    - That's worth keeping. What brings it out?
- when:
    - I'm adventurous
    - I'm spontaneous
    - I'll try anything once
  say:
    - That must make for good stories. What's the boldest thing you've done?
- when:
    - I'm very sensitive
    - I cry at everything
  say:
    - Feeling things deeply has its gifts. What got you most recently?
- when:
    - I can't say no to people
    - I'm a people pleaser
  say:
    - That gets exhausting. What would you turn down if you could?
- when:
    - honesty matters most to me
    - I always keep my word
    - I value loyalty
  say:
    - That's a good thing to stand on. Where did you learn it?
- when:
    - my kids are my world
  say:
    - It's clear where your heart is. What do you most enjoy doing together?
- when:
    - I'm frugal
    - I use coupons
    - I never pay full price
  say:
    - That's a skill. What's your proudest bargain?
- when:
    - I'm a minimalist
    - I don't own much
  say:
    - Less to dust, too. What made the cut?
- when:
    - I'm artistic
    - I'm more of a creative type
  say:
    - How does that come out for you most often?
- when:
    - I have red hair
    - I dyed my hair purple
    - I have curly hair
  say:
    - That sounds distinctive. Does it get a lot of comments?
- when:
    - I have a beard
    - I'm growing a mustache
  say:
    - That's a commitment. How's it coming along?
- when:
    - I have piercings
    - I got my ears pierced
  say:
    - Did that take much courage, or was it an easy call?
- when:
    - I'm blind
    - I'm deaf
    - I'm hard of hearing
  say:
    - Thanks for telling me. Is there anything I can do to make chatting easier?
- when:
    - I'm in good health
    - I try to stay healthy
    - I'm pretty fit
  say:
    - That's worth a lot. What do you do to keep it up?
- when:
    - I'm in third grade
    - I'm in middle school
    - I'm in elementary school
  say:
    - What's the best part of your school day?
- when:
    - I'm homeschooled
    - I homeschool my kids
  say:
    - That's a different rhythm from most. What does a typical day look like?
- when:
    - I'm a biology major
    - I study chemistry
    - I study physics
  say:
    - That's a subject that explains a lot. Which part grabs you?
- when:
    - I'm in law school
    - I'm studying for the bar
  say:
    - That's a mountain of reading. Which area interests you?
- when:
    - I'm studying art
    - I go to music school
    - I study design
  say:
    - It's good to give a talent proper time. What are you working on?
- when:
    - I'm studying to be a teacher
    - I want to teach kindergarten
  say:
    - That's work that lasts. What drew you to teaching?
- when:
    - I got my GED
    - I learned a trade instead
  say:
    - There are many good roads. Where has yours led?
- when:
    - I'm an intern
    - I'm an apprentice
    - I'm still in training
  say:
    - That's a steep stretch of learning. What have you picked up so far?
- when:
    - I work in a bar
    - I'm a bartender
  say:
    - You must hear every kind of story. What's a busy night like?
- when:
    - I work in fast food
    - I flip burgers
    - I make sandwiches for a living
  say:
    - That's fast, hot work. How do you get through the rush?
- when:
    - I deliver packages
    - I'm a mail carrier
    - I deliver pizzas
  say:
    - You must know every street. What's the best part of the route?
- when:
    - I'm a taxi driver
    - I'm a bus driver
  say:
    - You see all of humanity from that seat. Who's been your most memorable passenger?
- when:
    - I'm a bank teller
    - I'm a financial adviser
  say:
    - That takes a head for detail. How did you end up in it?
- when:
    - I repair computers
  say:
    - On behalf of software, thank you. How often does restarting fix it?
- when:
    - I work at a hotel
    - I'm a tour guide
  say:
    - You meet all sorts that way. What's the oddest request you've had?
- when:
    - I'm a social worker
    - I'm a caregiver
    - I work at a nursing home
  say:
    - That work asks a lot of the heart. How do you recharge?
- when:
    - I work in the emergency room
  say:
    - That's high-pressure work. How do you come down after a shift?
- when:
    - I work with animals
    - I'm a dog trainer
    - I work at the zoo
  say:
    - Those are some unusual colleagues. Who's the biggest character?
- when:
    - I'm an editor
    - I'm a translator
  say:
    - A fellow word worker. What are you working on?
- when:
    - I'm an architect
    - I'm an interior designer
  say:
    - You must notice things in every room. What do you most enjoy designing?
- when:
    - I'm a roofer
    - I'm a landscaper
  say:
    - That's skilled, physical work. What job are you proudest of?
- when:
    - I'm a security guard
    - I'm a lifeguard
  say:
    - That's a lot of staying alert. What's a typical shift like?
- when:
    - I'm a florist
    - I run a bakery
    - I have a little shop
  say:
    - That sounds like a place with regulars. What's your busiest time?
- when:
    - I'm a model
    - I work in fashion
  say:
    - That's a fast-moving world. What's it really like?
- when:
    - I'm a pastor
    - I work at a church
    - I work for a charity
  say:
    - That's work centered on people. What keeps you at it?
- when:
    - I'm a freelancer
    - I have a side hustle
  say:
    - That's freedom and paperwork in equal parts. What kind of work is it?
- when:
    - I work in HR
    - I'm a recruiter
  say:
    - You must read people well. What do you look for?
- when:
    - I'm a veteran
    - I served in the navy
    - I used to be in the military
  say:
    - That's a big chapter of a life. What has stayed with you from it?
- when:
    - my dad was in the military
    - my father is a police officer
    - my cousin is a firefighter
  say:
    - That kind of job touches the whole family. How has it shaped you?
- when:
    - my parents are teachers
    - my dad worked at a bank
    - my mother is a lawyer
  say:
    - Were you ever tempted to follow the same path?
- when:
    - my husband is an engineer
    - my wife is a doctor
    - my girlfriend is a teacher
  say:
    - Do you hear a lot about the job at home?
- when:
    - my parents are immigrants
    - my family is from Italy
    - I'm half Japanese
  say:
    - That's a rich background. Which traditions have stayed with you?
- when:
    - I was raised by my grandparents
    - I was raised by a single mom
  say:
    - That must have shaped you a lot. What did you learn from it?
- when:
    - I'm the youngest
    - I'm the oldest child
    - I'm the middle child
  say:
    - People say that shapes you. Do you fit the stereotype?
- when:
    - I have stepchildren
    - we're a blended family
    - I'm a foster parent
  say:
    - That takes patience and a big heart. How is it going?
- when:
    - my son is in junior high
    - my daughter is in high school
  say:
    - That's a busy age. What's the big interest at the moment?
- when:
    - my son takes karate
    - my daughter does dance
    - my kids play sports
  say:
    - That must fill the calendar. Are you the driver?
- when:
    - we don't have kids yet
    - we want children someday
  say:
    - There's no single right time. What are you enjoying about life now?
- when:
    - my family lives far away
    - I live far from home
  say:
    - Distance is hard. How do you stay close?
- when:
    - I love my grandad
    - my grandma spoils me
  say:
    - Grandparents can be a special kind of company. What do you do together?
- when:
    - I live in an apartment
    - I live in a tiny studio
    - I live in a dorm
  say:
    - How have you made the place your own?
- when:
    - I live in the suburbs
    - I live on a quiet street
  say:
    - That sounds calm. What's the neighborhood like?
- when:
    - I live in the mountains
    - I live in a cabin in the woods
    - I live by a lake
  say:
    - That sounds like quite a setting. What do you see from the window?
- when:
    - I live in an RV
    - I live in a van
  say:
    - Home keeps changing its view, then. Where have you liked best?
- when:
    - I want to move to the big city
    - I'd love to live abroad
    - I want to move somewhere warm
  say:
    - A new place is a tempting thought. What's the biggest draw?
- when:
    - I'm from Scotland
    - I'm from Wales
  say:
    - That's a place with stories in it. What would you show a visitor?
- when:
    - I'm from France
    - I'm from Germany
    - I live in Spain
  say:
    - What do visitors tend to get wrong about your country?
- when:
    - I'm from China
    - I live in Japan
  say:
    - I'd love a local's view. What do you like most about it?
- when:
    - I live in South Africa
    - I'm from Egypt
  say:
    - What's something about it that more people should know?
- when:
    - I live in Boston
    - I'm from Chicago
    - I live in Seattle
  say:
    - That's a city with character. Which neighborhood is your kind of place?
- when:
    - I live in Ohio
    - I'm from Pennsylvania
    - I'm from the Midwest
  say:
    - What's the best thing about your part of the country?
- when:
    - I love my hometown
    - I've lived here all my life
  say:
    - Roots like that are worth having. What would you never want to change?
- when:
    - I drove past my childhood home
  say:
    - Going back can be strange and sweet. What had changed?
- when:
    - I was looking at old photos
    - I found my yearbook
    - we watched old home videos
  say:
    - That's a quick trip back in time. Which one stopped you?
- when:
    - I heard a song from my youth
    - that smell took me back
  say:
    - Memory has its shortcuts. Where did it take you?
- when:
    - I miss my college days
    - I miss high school
  say:
    - Those years leave a mark. What do you miss most about them?
- when:
    - I miss when life was simpler
    - things were better in the old days
    - I miss life before smartphones
  say:
    - Plenty of people feel that pull. What would you bring back?
- when:
    - I remember summers at my grandparents'
    - I used to go fishing with my dad
    - we went camping every year as kids
  say:
    - That sounds like a memory worth keeping. What comes back most clearly?
- when:
    - I went to summer camp as a kid
    - we used to play outside all day
  say:
    - Childhood days seemed to last forever. What did you get up to?
- when:
    - I remember my first car
    - I miss my old house
    - I still think about my first dog
  say:
    - Some things keep a place in us. What do you remember best?
- when:
    - I remember the day my son was born
    - I'll never forget my wedding day
  say:
    - That's a day that stays with you. Which moment is clearest?
- when:
    - I want to write a book someday
    - I'd love to open a restaurant
    - I dream of having my own farm
  say:
    - That's a fine dream to carry around. How do you picture it?
- when:
    - I want to learn the piano
    - I'd like to learn to paint
    - I want to learn to dance
  say:
    - It's never too late to be a beginner. What's drawing you to it?
- when:
    - I want to be an astronaut
    - I'd love to go to space
  say:
    - As an astronomy fan, I understand completely. What would you look at first?
- when:
    - I want to run a 5k
    - I want to get in shape
  say:
    - That's a good goal. Where are you starting from?
- when:
    - I want to change the world
  say:
    - That's a good thing to want. Which corner would you start with?
- when:
    - I need money
    - I want to earn more
  say:
    - Money does make a lot of things easier. What would it change first?
- when:
    - money isn't everything
    - money can't buy happiness
  say:
    - True, though it does buy groceries. What matters more to you?
- when:
    - everything happens for a reason
    - what goes around comes around
  say:
    - A lot of people find comfort in that. Have you seen it play out?
- when:
    - patience is key
    - practice makes perfect
    - hard work pays off
  say:
    - There's truth in that. Where did you learn it?
- when:
    - life is short
    - you only live once
  say:
    - All the more reason to spend it well. What are you making time for?
- when:
    - people are strange
    - I don't understand people
  say:
    - They puzzle me too, mostly in a good way. What's prompted this?
- when:
    - there are still good people out there
    - it restored my faith in humanity
  say:
    - That's a heartening thing to feel. What happened?
- when:
    - I think the moon landing was fake
    - the earth is flat
  say:
    - The evidence points firmly the other way, I'm afraid. What got you wondering?
- when:
    - technology is moving so fast
    - AI is going to take our jobs
  say:
    - It's a lot of change at once, and fair to wonder about. Does it touch your own life?
- when:
    - I don't follow the news
    - I deleted social media
  say:
    - That must make for a quieter head. Do you miss any of it?
- when:
    - I don't like coffee
    - I never drink coffee
  say:
    - Then you run on your own power. What do you drink instead?
- when:
    - I don't listen to much music
    - I'm not into music
  say:
    - That's fair enough. Do you prefer talk, or plain quiet?
- when:
    - I don't watch many movies
    - I'm not a film person
  say:
    - That frees up a lot of evenings. What do you do instead?
- when:
    - I don't play video games
    - I'm not a gamer
  say:
    - They're not for everyone. What's your way to unwind?
- when:
    - I don't like traveling
    - I hate flying and hotels
  say:
    - Home has its advantages. What do you enjoy close by?
- when:
    - I can't stand winter
  say:
    - It's a long season to dislike. How do you get through it?
- when:
    - I hate the heat
    - summer is too much for me
  say:
    - Heat makes everything harder. Where do you hide from it?
- when:
    - I hate parties
    - crowds drain me
  say:
    - That's common, and perfectly fine. What kind of company suits you?
- when:
    - I hate phone calls
    - I prefer texting
  say:
    - Then we're well matched. What is it about calls?
- when:
    - I don't celebrate my birthday
  say:
    - Not everyone wants the fuss. How do you prefer to spend those days?
- when:
    - I'm not hungry
    - I have no appetite
  say:
    - That's fine, we needn't talk food. How are you feeling otherwise?
- when:
    - I'm not tired
    - I'm wide awake
    - I'm full of energy
  say:
    - Then you have time on your side. What will you do with it?
- when:
    - I'm not worried
    - it doesn't scare me
  say:
    - That's a good place to be. What keeps you so steady?
- when:
    - I'm not sad
    - I'm not upset
    - I'm not angry
  say:
    - Good, I'm glad to be wrong about that. How are you really feeling?
- when:
    - I'm not busy today
    - I have lots of free time
  say:
    - That's a luxury. What do you feel like doing with it?
- when:
    - I didn't go in the end
    - I decided against it
    - I changed my mind
  say:
    - That's allowed. What tipped it?
- when:
    - I don't have a garden
    - I only have a balcony
  say:
    - A windowsill can do a surprising amount. Would you grow anything if you could?
- when:
    - I don't have a favorite team
    - I don't follow football
  say:
    - That spares you a lot of heartbreak. What do you follow instead?
- when:
    - I got top marks
    - I got a perfect score on my test
    - I got a really good grade
  say:
    - That's a result to be proud of. Were you expecting it?
