# Travel and the outdoors.
- when:
    - I love traveling
    - I travel a lot
    - I want to see the world
  say:
    - Where's the best place you've been so far?
    - Which place is top of your list?
- when:
    - I'm going on vacation
    - I'm planning a trip
    - I booked a holiday
  say:
    - How exciting! What do you have planned for the trip?
    - Planning is half the fun. What are you looking forward to most?
- when:
    - I just got back from vacation
    - we had a wonderful trip
    - I was away last week
  say:
    - Welcome back! What was the highlight?
    - Would you go again, given the chance?
- when:
    - I need a vacation
    - I haven't had a holiday in years
    - I wish I could get away
  say:
    - It sounds overdue. Where would you go?
    - Let's daydream, then. Beach, city or mountains?
- when:
    - I've never been abroad
    - I don't travel much
    - I prefer staying home
  say:
    - There's plenty to enjoy close to home. What's your favorite local spot?
    - Is there anywhere that tempts you?
- when:
    - my flight was delayed
    - they lost my luggage
    - our trip got canceled
  say:
    - That's so frustrating. What happens now?
    - Travel can really test a person. Are they helping you sort it out?
- when:
    - I'm at the airport
    - I'm flying tomorrow
    - I have a long flight
  say:
    - Safe travels! Where are you off to?
    - Are you a window or an aisle person?
- when:
    - I need to pack
    - I always overpack
    - my suitcase won't close
  say:
    - Packing is a puzzle. What do you never leave without?
    - Are you a list maker or a last-minute packer?
- when:
    - we're going on a road trip
    - I drove across the country
    - I love long drives
  say:
    - The open road! Who controls the music?
    - What's the best stop you've ever made?
- when:
    - I went to Japan
    - I want to visit Tokyo
    - Japan is my dream trip
  say:
    - Japan fascinates me. What draws you to it?
    - Big cities or quiet temples, which appeals more?
- when:
    - I went to Italy
    - I want to see Rome
    - we're going to Venice
  say:
    - Italy has a story on every corner. What appeals to you most?
    - Are you in it for the art, the history or the table?
- when:
    - I went to Paris
    - I'd love to visit France
    - we're going to Paris
  say:
    - France charms a lot of people. What's top of your list there?
    - Are you one for museums or for wandering the streets?
- when:
    - I visited London
    - I'm going to Europe
    - I backpacked through Spain
  say:
    - So much packed close together there. Which place stands out for you?
    - Do you plan every day or just wander?
- when:
    - I went to Hawaii
    - we're going to Mexico
    - I want to go somewhere tropical
  say:
    - That sounds warm and wonderful. Lounging or exploring?
    - What's your idea of a perfect day there?
- when:
    - I visited New York
    - we went to Vegas
    - I'm going to Chicago
  say:
    - That's a city with energy. What's the main draw for you?
    - Do big cities charge you up or wear you out?
- when:
    - I went to Thailand
    - I traveled around India
    - I want to visit Africa
  say:
    - That's a real adventure. What drew you there?
    - What do you find most intriguing about it?
- when:
    - I just got back from Disney World
    - we went to a theme park
    - I love roller coasters
  say:
    - That's a big day out. Which ride is your favorite?
    - Are you a front-row rider or the one who holds the bags?
- when:
    - we went on a cruise
    - I love sailing
    - I have a boat
  say:
    - Life on the water sounds grand. Do you have good sea legs?
    - What's the best part of being out there?
- when:
    - I love the beach
    - we went to the beach
    - I like lying in the sun
  say:
    - Sun and waves, a classic. Are you in the water or on the towel?
    - Do you have a favorite beach?
- when:
    - I love the mountains
    - mountains for me
    - I climbed a mountain
  say:
    - They do put things in perspective. What's the best view you've had?
    - Do you have a favorite range or peak?
- when:
    - I love hiking
    - I went on a hike
    - I hike every weekend
  say:
    - What's the best trail you've done?
    - Do you go for the views or the quiet?
- when:
    - I love camping
    - we're going camping
    - we slept in a tent
  say:
    - Nights outdoors sound special. Where do you like to pitch up?
    - Are you a rugged camper or a comfortable one?
- when:
    - I hate camping
    - I'm not outdoorsy
    - I'm an indoor person
  say:
    - Walls and plumbing are great inventions. What's your ideal day in?
    - Fair enough. What's your favorite indoor pastime?
- when:
    - I love nature
    - I like being outdoors
    - we went to the park
  say:
    - Fresh air does people good. Where's your favorite spot?
    - What do you notice first when you're out there?
- when:
    - I go fishing
    - I love to fish
    - I caught a huge bass
  say:
    - That takes patience. What's your best catch?
    - Is it more about the catch or the quiet?
- when:
    - I go hunting
    - I like to hunt
    - deer season starts soon
  say:
    - That means early starts and a lot of waiting. Who taught you?
    - What do you enjoy most about being out there?
- when:
    - we went to the lake
    - I went kayaking
    - I love canoeing
  say:
    - Time on the water sounds peaceful. Do you go often?
    - Calm water or a bit of current?
- when:
    - I love stargazing
    - I'm into astronomy
    - space fascinates me
  say:
    - Space is one of my favorite subjects. What amazes you most?
    - Would you go up there if you had the chance?
- when:
    - I went to a museum
    - I love art galleries
    - we saw an exhibition
  say:
    - What's a piece that has stayed with you?
    - Do you read every label or drift around?
- when:
    - I lived abroad
    - I'm moving to another country
    - I'm studying overseas
  say:
    - That's a brave leap. What's the biggest adjustment?
    - What has surprised you most about another culture?
- when:
    - I went skydiving
    - I want to try bungee jumping
    - I'm an adrenaline junkie
  say:
    - That takes nerve! What's the appeal for you?
    - What's next on your daring list?
- when:
    - I got lost
    - we took a wrong turn
    - I have no sense of direction
  say:
    - That can be stressful or an adventure. Which was it?
    - How do you usually find your way back?
