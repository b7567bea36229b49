# Threads about travel, from trips and days out to delays, homesickness and home towns.

- about: a trip just taken
  opens:
    mood: glad
    when:
      - just got back from a brilliant week in Portugal
      - We got home from vacation yesterday. It was wonderful.
      - I went to Japan last month and loved every minute
      - had a lovely holiday in greece, flew home sunday
      - Just back from Rome! Such a good trip.
      - we spent a long weekend in Chicago and had a blast
      - I've just come back from two amazing weeks traveling around Thailand
      - Our cruise was fantastic. We only got back on Friday.
      - took the kids to florida over spring break and it was great
    say:
      - Welcome back! A good trip keeps replaying for weeks. What was the high point?
      - It sounds like that trip earned its packing. How did you spend your days there?
  turns:
    - mood: glad
      when:
        - the views from the top of the mountain were incredible
        - Best bit was the boat trip. The water was unbelievably clear.
        - loved wandering round the old town with no map
        - we saw the temples at sunrise and it was just stunning
      say:
        - Sights like that never quite fit in a photo. Was it how you had pictured it?
        - That is the sort of moment that pays for the whole journey.
    - mood: glad
      when:
        - the food was out of this world
        - We ate so well. Fresh seafood every single night.
        - found a tiny place run by one family and happily went back three times
        - honestly the street food was the best part
      say:
        - Eating your way around a place is a perfectly serious form of sightseeing. Is there anything you would try making at home?
    - mood: plain
      when:
        - I went with my partner and another couple
        - it was just me and my sister, ten days in total
        - We stayed in an apartment near the center. Mostly got around on foot.
        - there were four of us and we rented a house
      say:
        - Sharing a trip shows you how differently people like to spend a day. Who ended up setting the pace?
    - mood: tired
      when:
        - the jet lag is killing me
        - Wide awake at 3am again. My body has no idea what time it is.
        - we walked so much i need a holiday to recover from the holiday
        - still havent unpacked, too worn out to face the laundry
      say:
        - Travel always sends its bill a few days later. The suitcase can wait while you catch up with yourself.
    - mood: sad
      when:
        - back to work tomorrow and I feel so flat
        - Got the post holiday blues. Everything here looks grey.
        - i really didnt want to come home
        - this time last week I was by the pool and now I just miss it
      say:
        - Ordinary life looks very plain right after a good trip. What do you miss most about the days there?
    - mood: amused
      when:
        - we got on the wrong train and ended up in a random village lol
        - A monkey stole my sunglasses. He looked better in them.
        - tried ordering in the local language and got three plates of olives haha
        - we got hilariously lost looking for our own hotel
      say:
        - The bits that go off script make the best travel stories. That one will outlast the souvenirs.
    - mood: annoyed
      when:
        - the crowds were ridiculous though
        - Only downside was the prices. Total rip off near the sights.
        - hotel room was nothing like the photos which really bugged me
        - annoyingly we had to queue two hours for everything
      say:
        - The brochures do leave that part out. Did you find a way around it, or just put up with it?
    - mood: fond
      when:
        - the locals were so kind to us
        - I left a bit of my heart there. I'd go back tomorrow.
        - keep looking through the photos and smiling
        - such warm people, I'll always have a soft spot for that place
      say:
        - Some places start to feel a little bit yours. What would you do first if you went back?
  ask:
    - What surprised you most on the trip?
    - Which small moment from the trip keeps coming back to you?
    - What did you bring home from your time away?
    - What would you do differently if you took the trip again?
    - What did the trip make you notice about home?
    - Where has this trip made you want to go next?
  advice:
    - After a trip, go easy on the first few days and jot down the best bits while they are fresh. Add what you would change, for next time.
    - Pick a dozen photos and print them. They will get looked at far more than the hundreds on your phone.
    - If home feels flat, put one small outing on the calendar. It helps to have something ahead of you.

- about: a trip being planned
  opens:
    mood: excited
    when:
      - we just booked a trip to Italy and I can't wait
      - I'm going on vacation next week! So ready.
      - planning two weeks in japan for the spring, so excited
      - Flights are booked. We're off to Mexico in June!
      - going on holiday on saturday and im buzzing
      - I'm finally planning my big backpacking trip around South America
      - only ten days until we fly to spain!!
      - We're taking the kids to Disney this summer. Counting down already.
      - got a city break coming up next month, really looking forward to it
    say:
      - Looking forward to a trip is the part you get for free. What are you most eager to do there?
      - A trip on the calendar improves every day before it. How is the planning going?
  turns:
    - mood: excited
      when:
        - cant wait to see the ruins and all the old streets
        - I want to go snorkeling! It's top of my list.
        - really looking forward to the markets and trying all the food
        - We're going to hike up a volcano. I'm so excited for that.
      say:
        - That deserves a whole unhurried day of the trip. Has it been on your list for long?
    - mood: excited
      when:
        - honestly I can't wait to lie by a pool and do nothing
        - Sun, a book and no emails. Bring it on.
        - so looking forward to a whole week without an alarm
        - just want to switch off, roll on the sun lounger
      say:
        - Doing nothing somewhere else is a fine itinerary, and very hard to fall behind on.
    - mood: plain
      when:
        - we have the flights but no hotel yet
        - Still working out the route. Probably three nights in each city.
        - ive made a list of places but nothing else is booked
        - the accommodation is sorted and we'll decide the rest when we arrive
      say:
        - Once travel and beds are settled, the rest can stay in pencil. Do you prefer a schedule or a wander?
    - mood: plain
      when:
        - I'm going with my husband and the kids
        - It's me and two friends from college. We go for a week.
        - there'll be six of us including my parents
        - going with my girlfriend, its our first time there
      say:
        - Every traveler packs a different idea of the perfect day. How well do your wish lists match?
    - mood: worried
      when:
        - I'm nervous about the flight
        - My passport still hasn't arrived. I'm starting to panic.
        - bit anxious about getting around, i dont speak the language
        - I keep worrying something will go wrong while we're out there
      say:
        - A trip can fray the nerves before it even starts. Is there one piece of that you could get ready for now?
    - mood: annoyed
      when:
        - the prices have gone through the roof
        - They charge extra for a bag and a seat. It's robbery.
        - every decent hotel is stupidly expensive that week
        - so irritating, the fare jumped while I was booking it
      say:
        - Travel prices have a gift for growing while you watch. Which part of the trip is worth paying for, to you?
    - mood: amused
      when:
        - I've packed nine outfits for four days lol
        - Haven't packed a thing. I like to live dangerously.
        - will be sitting on my suitcase to shut it as usual haha
        - my packing method is panic at midnight and forget the socks
      say:
        - Packing is mostly guessing who you will be next week. Get the documents and the charger in, and the rest is forgivable.
    - mood: relieved
      when:
        - my time off finally got approved, phew
        - All paid for at last. That's a weight off.
        - the visa came through thank goodness
        - found someone to watch the dog so I can stop stressing
      say:
        - That is one less thing between you and the trip. Now you can get on with looking forward to it.
  ask:
    - What made you choose this trip over all the others?
    - What would make the trip a success for you?
    - How do you like to spend the first day of a trip?
    - What do you still want to find out before you travel?
    - What always goes in your suitcase?
    - What will you be happiest to leave behind during the trip?
  advice:
    - Settle the documents, the first night and the one thing you would hate to miss. Leave the rest of the trip loose enough for surprises.
    - Plan one main thing a day, and fewer stops than you are tempted to. Moving between places eats more time than it seems.
    - Check entry rules and passport dates on the official government site early, and keep copies of your bookings offline.

- about: on holiday now
  opens:
    mood: glad
    when:
      - I'm on holiday in Spain right now and it's lovely
      - Greetings from Hawaii! We're here all week.
      - currently on vacation, sitting by the pool with a cold drink
      - We arrived in Paris this morning. Loving it so far.
      - day three of our holiday and im having the best time
      - writing this from my hotel balcony in Crete, bliss
      - We're away at a cabin this week. It's so peaceful here.
      - im traveling in vietnam at the moment and its amazing
      - I'm on a cruise right now and enjoying every second
    say:
      - How nice to catch you in the middle of it. What is the place like?
      - Being away suits you, by the sound of it. What is the plan for today?
  turns:
    - mood: glad
      when:
        - it's gorgeous here, blue sky and little white houses
        - The view from our room is amazing. You can see the whole bay.
        - warm and sunny and everyone is so friendly here
        - this town is even prettier than the pictures
      say:
        - It sounds like you picked the right spot. Take one long look without the camera, too.
    - mood: excited
      when:
        - we're doing a boat tour tomorrow, cant wait
        - Off to see the waterfalls later! I've heard they're incredible.
        - going to explore the old town this afternoon, so excited
        - we've booked a snorkeling trip for the morning and I'm buzzing
      say:
        - Something to look forward to while you are already away is real luxury. How did you hear about it?
    - mood: plain
      when:
        - no plans today, just the pool and a book
        - We get up late and walk into town. Then it's lunch and a nap.
        - probably staying around the hotel this afternoon
        - not doing much, a swim and then dinner somewhere
      say:
        - A vacation day needs very little in it to be full. How long does it take you to properly slow down?
    - mood: amused
      when:
        - I've eaten my body weight at the breakfast buffet
        - Ice cream twice a day now. Holiday rules.
        - cocktails at 11am because time isnt real here lol
        - the hotel is losing money on me at dinner haha
      say:
        - Vacation meals run on their own legal system. What has been the best discovery so far?
    - mood: annoyed
      when:
        - the people in the next room are so loud
        - The air con is broken. Reception couldn't care less.
        - someone hogs all the loungers with towels at 6am, so annoying
        - typical, its rained since lunch and our tour got cancelled
      say:
        - That grates more when you only have so many days there. Is there any way to work around it?
    - mood: tired
      when:
        - walked 25000 steps today and my feet are done
        - The heat has wiped me out. I'm lying down in the room.
        - so much sightseeing, i cant face another church
        - exhausted from chasing the kids round the resort
      say:
        - Being a tourist is surprisingly hard labor. The sights will still be standing if you take a slow morning.
    - mood: sad
      when:
        - only two days left and I don't want to leave
        - We fly home tomorrow. I'm gutted.
        - its going way too fast, makes me sad
        - last night here and I feel a bit low about going back
      say:
        - The last stretch of a good trip always runs at double speed. How would you like to spend what is left?
    - mood: plain
      when:
        - we're here until next Sunday
        - I'm here with my wife. We have five more nights.
        - its me and some friends, staying in a rental near the harbor
        - we do a week here and then take the train south
      say:
        - That gives you a chance to find a favorite corner and go back to it. Any candidates yet?
  ask:
    - What has surprised you about the place you are visiting?
    - What do you want to fit in before the trip ends?
    - What would you put on a postcard from this trip?
    - Which vacation habit would you like to take home?
    - What have you noticed about how the locals live?
    - How does this trip compare with your usual time away?
  advice:
    - While you are away, choose one thing each day that you really want and let the rest go. It is your trip, and nobody is grading it.
    - Ask someone who lives there where they go on a day off. It usually beats the top ten list.
    - See the popular sights early, rest in the middle of the day, and go out again in the evening.

- about: dreaming of travel
  opens:
    mood: excited
    when:
      - I'd love to travel the world one day
      - My dream is to visit Japan. Someday I'll get there!
      - seeing the northern lights is top of my bucket list
      - I've always wanted to go to New Zealand
      - got serious wanderlust, i want to go everywhere
      - One day I want to go on safari. It would be incredible.
      - i keep daydreaming about backpacking around europe
      - If I could go anywhere it would be Iceland, it looks amazing
      - I really want to travel more, there's so much I'm dying to see
    say:
      - Plenty of real journeys start out as exactly that sort of daydream. What is the pull for you?
      - That is a good dream to keep within reach. How long have you been carrying it around?
  turns:
    - mood: excited
      when:
        - the landscapes look unreal, I want to see them for myself
        - Mountains, glaciers, all that space! I'd hike every day.
        - imagine seeing the wildlife up close, id love that
        - I want to stand under that huge sky, it would be amazing
      say:
        - Some scenery needs you standing in it before the scale makes sense. Would you rough it or go in comfort?
    - mood: excited
      when:
        - it's the culture and the food, I want to try everything
        - All that history! I'd spend days in the old streets.
        - id love to see how people live somewhere totally different
        - the temples and the night markets look so exciting
      say:
        - Wanting to see how life is done elsewhere is the best reason to go. What would your first day look like?
    - mood: fond
      when:
        - I saw it in a picture book as a kid and never forgot it
        - My grandad used to tell me stories about it. I loved those.
        - had a poster of it over my bed growing up, still makes me smile
        - ever since a film I adored when I was twelve
      say:
        - A place you have imagined that long is almost a memory already. No wonder it keeps calling.
    - mood: sad
      when:
        - I just can't afford it
        - Money is too tight. It feels like it'll never happen.
        - everyone else is off traveling and im stuck here
        - with work and the kids there's never a chance, it gets me down
      say:
        - It is hard to want the world while life keeps you in one spot. Is there a smaller version within reach?
    - mood: worried
      when:
        - I'd be scared to go on my own
        - Nobody can come with me. Going solo makes me nervous.
        - the long flight frightens me tbh
        - im afraid id get there and feel totally lost
      say:
        - Plenty of seasoned travelers began just as nervous. Would a short practice trip make the big one feel possible?
    - mood: resolved
      when:
        - I'm going to start a travel fund this month
        - That's it. Next year I'm actually going.
        - decided to put a bit aside every payday until i can book it
        - I'm getting my passport sorted, no more excuses
      say:
        - That is how someday turns into a date. What would tell you it is time to book?
    - mood: amused
      when:
        - I look up flights at work like I'm a millionaire lol
        - I've toured the whole country on street view. Very affordable.
        - own four guidebooks and zero tickets haha
        - my budget currently gets me as far as the airport parking lot
      say:
        - Armchair travel does have the best legroom. At this rate you will arrive fully qualified to give directions.
    - mood: plain
      when:
        - I've never been outside my own country
        - I've done a few short trips. Nothing long haul.
        - furthest ive been is france on a school trip
        - mostly I've only traveled to visit relatives
      say:
        - That leaves a lot of the map still to open. Do you think you would be a planner or a drifter?
  ask:
    - Who would you take on your dream trip?
    - What would you hope to bring back from your travels, besides photos?
    - How would you travel if time and money were no object?
    - Which place is the runner-up on your travel list?
    - Where do you get your travel ideas?
    - What would need to change for the dream trip to happen?
  advice:
    - Pick one destination and work out roughly what it would take in time and money. A dream with a number on it is much easier to move toward.
    - Try a short trip nearer home first. You learn what kind of traveler you are while the mistakes are cheap.
    - Look at the weeks just outside peak season, when many places are cheaper and quieter.

- about: flight delays and travel trouble
  opens:
    mood: annoyed
    when:
      - my flight is delayed again
      - Stuck at the airport. They've pushed us back four hours.
      - ugh they just cancelled my flight
      - We missed our connection because the first plane was late. Furious.
      - been sitting on the tarmac for two hours, this is ridiculous
      - The airline has messed up my whole journey with these delays
      - flight got delayed and now im stranded in denver
      - I'm so fed up, still at the gate and no sign of a plane
      - our flight home was six hours late, what a shambles
    say:
      - Flight trouble takes your time and your say in the matter all at once. What has the airline told you?
      - Few things drag like hours lost to an airline. How badly does it upset your plans?
  turns:
    - mood: annoyed
      when:
        - nobody is telling us anything
        - The board just says wait. Staff have vanished.
        - they keep moving it back thirty minutes at a time, so annoying
        - been on hold with the airline forever and got nowhere
      say:
        - Not knowing is worse than the wait, because you cannot even plan around it. One straight answer is not much to ask.
    - mood: plain
      when:
        - they said it's a technical problem with the plane
        - It's the weather. There are storms at the other end.
        - apparently we're waiting on a new crew
        - something to do with air traffic control
      say:
        - At least that is a reason, even if it moves you no closer. Have they put a time on it?
    - mood: worried
      when:
        - I'm scared I'll miss my connection
        - The wedding is tomorrow morning. I might not make it.
        - worried we'll land after the last train has gone
        - no idea where im going to sleep if it doesnt leave tonight
      say:
        - It is much harder when the next thing hangs on it. Does the airline know what you need to get there for?
    - mood: tired
      when:
        - I've been up since 4am and I'm shattered
        - Tried sleeping on these chairs. Everything aches.
        - eleven hours in this terminal, i just want my bed
        - the kids are past it and I've got nothing left
      say:
        - Airports can exhaust you without moving you an inch. Nothing more is required of you today than getting there.
    - mood: amused
      when:
        - they gave us a voucher that covers half a sandwich lol
        - I live here now. Forward my mail to gate 12.
        - ive tried every perfume in duty free haha
        - done so many laps of the terminal the cleaners know my name
      say:
        - Much more of this and you will qualify as airport staff. How is the people watching?
    - mood: annoyed
      when:
        - and now they've lost my bag too
        - My suitcase is in another country. Unbelievable.
        - to top it off my luggage never showed up
        - stood at the carousel an hour for nothing, useless airline
      say:
        - Luggage trouble on top is just rubbing it in. Get a written report from the airline and hang on to the bag tag.
    - mood: relieved
      when:
        - we're finally boarding, thank god
        - They got me on another flight. Huge relief.
        - made it in the end, so glad thats over
        - phew, the plane has turned up at last
      say:
        - At last, some movement in the right direction. What is the first thing you want once the journey is behind you?
    - mood: resolved
      when:
        - I'm going to claim compensation
        - I'm writing a complaint. I've kept every receipt.
        - never flying with them again, ive decided
        - next time I'm booking direct or taking the train
      say:
        - Fair enough, after all that. Note down the times and what you were told while it is still fresh.
  ask:
    - How do you pass the time when a flight is delayed?
    - What is waiting for you at the other end of the journey?
    - How does this compare with your other airport ordeals?
    - What could the airline do to make it up to you?
    - How do your fellow passengers seem to take a delay like this?
    - What do you make of flying when it goes to plan?
  advice:
    - Ask the airline plainly what your options are, and get the reason for the disruption in writing. Keep your boarding pass and every receipt.
    - If you need rebooking, try the app or the phone line while you stand in line at the desk.
    - Passenger rights vary by country, so check the aviation regulator's site and any travel insurance you have.

- about: a road trip
  opens:
    mood: excited
    when:
      - we're going on a road trip!
      - Driving the whole west coast next month. I can't wait.
      - me and my mates are road tripping round scotland, so excited
      - We're about to drive across the country and I'm thrilled
      - renting a campervan and hitting the road for two weeks!!
      - Road trip this weekend! The car is already packed.
      - finally doing route 66 this summer
      - We're setting off on a big drive through the national parks, so pumped
      - got an epic road trip coming up, five states in ten days
    say:
      - On a road trip the getting there finally counts as the fun part. What does the route look like?
      - The open road is hard to beat. Are the stops planned, or will you see what turns up?
  turns:
    - mood: plain
      when:
        - we go up the coast and come back inland
        - It's about 1500 miles. We'll do four or five hours a day.
        - heading north first then across through the mountains
        - the route is a big loop with six stops
      say:
        - That should give the scenery time to change around you. Which stretch are you most curious about?
    - mood: excited
      when:
        - no plan, we'll just stop wherever looks good!
        - I can't wait for the little towns. Detours are the whole point.
        - so up for following random signs and seeing what happens
        - really looking forward to pulling over at every viewpoint
      say:
        - The unplanned stop has a habit of becoming the one everybody remembers. Just keep an eye on the fuel.
    - mood: amused
      when:
        - the playlist is nine hours of terrible singalongs lol
        - We're already fighting over the music. I will win.
        - my passengers are getting a concert whether they like it or not
        - driver picks the songs so everyone suffers haha
      say:
        - Control of the stereo is the real seat of power in any car. Which song gets everyone singing?
    - mood: amused
      when:
        - the snacks never last past the first exit
        - We've got more candy than luggage. Priorities.
        - i plan to live entirely on gas station food lol
        - my job is passenger and chief crisp opener
      say:
        - Road trip supplies should always look as though a child was handed the wallet. It is tradition.
    - mood: worried
      when:
        - I'm not sure my old car will make it
        - There's a weird rattle. I'm scared of breaking down miles from anywhere.
        - nervous about those narrow mountain roads
        - bit worried about driving that far, ive never done it
      say:
        - Better to have that worry in the driveway. A check of the car and some short first days would take the edge off.
    - mood: tired
      when:
        - I'm the only driver and it wears me out
        - Long hours at the wheel kill my back. I end up wrecked.
        - those endless motorway stretches are so draining
        - im exhausted just from loading the car
      say:
        - The miles take more out of you than they seem to. Leave room for real breaks, and never push on sleepy.
    - mood: plain
      when:
        - we're camping some nights and doing motels the rest
        - We'll sleep in the van. There's a mattress in the back.
        - staying with friends along the way mostly
        - booked a few cheap places just off the highway
      say:
        - Where you wake up is half the character of a road trip. How much comfort are you willing to do without?
    - mood: fond
      when:
        - we did long drives every summer when I was little
        - My best friend is coming. We have our best talks in the car.
        - reminds me of dad with the big paper map, i loved that
        - there's nobody I'd rather be stuck in a car with
      say:
        - Something about sitting side by side for miles brings people close. The road does half the talking.
  ask:
    - What gave you the idea for the road trip?
    - What makes someone a good road trip companion?
    - Which stop on the road trip would you refuse to skip?
    - What are the rules of the car on a long drive?
    - What do you get from driving that flying would miss?
    - What is the oddest thing you have seen on a long drive?
  advice:
    - Plan fewer miles each day than you think you can manage. A road trip needs slack for rests, wrong turns and whatever looks interesting.
    - Have the tires, fluids and spare checked before you go, and download maps for the stretches with no signal.
    - Agree early on who drives, who pays for what and who picks the music.

- about: the beach
  opens:
    mood: glad
    when:
      - spent the whole day at the beach, it was lovely
      - I love the beach. It's my happy place.
      - we went to the seaside today and had a great time
      - Just got back from the beach! Perfect weather for it.
      - nothing beats being by the ocean
      - took the kids down to the beach this morning and they loved it
      - Had a gorgeous walk along the shore. The tide was right out.
      - im such a beach person, give me sand and waves and im happy
      - We had a beach day and I feel so good
    say:
      - The beach has a way of rinsing out a whole week. Do you go in the water or stay on the sand?
      - Time by the water is rarely wasted. What do you like doing once you are there?
  turns:
    - mood: glad
      when:
        - I always go in, I love jumping the waves
        - Swam for an hour. The water was perfect.
        - floating on my back out there is the best feeling
        - took the bodyboard out and had so much fun
      say:
        - Waves turn nearly everybody back into a ten-year-old. Do you run straight in or go by inches?
    - mood: amused
      when:
        - the water was so cold I squealed lol
        - Got in up to my ankles. Very brave of me.
        - a wave knocked me flat in front of everyone haha
        - went in for three seconds and lost all feeling in my legs lol
      say:
        - The sea has no respect at all for dignity. Any contact with it counts as a swim.
    - mood: glad
      when:
        - I love just lying there listening to the waves
        - Book, towel, sunshine. Pure bliss.
        - the sound of the sea calms me right down
        - watching the sun go down over the water was beautiful
      say:
        - Waves give the mind just enough to do that it stops fussing. Does the calm follow you home?
    - mood: annoyed
      when:
        - got sunburnt and it really stings
        - I missed a patch with the sunscreen. Now my back is on fire.
        - ugh my shoulders are bright red
        - so annoyed, I burned even under the umbrella
      say:
        - The sun always finds the bit you forgot. Cool water and shade help, and a pharmacist can advise if it is bad.
    - mood: amused
      when:
        - a seagull stole my chips right out of my hand
        - There's sand in everything. Even the sandwiches were crunchy.
        - brought half the beach home in my shoes lol
        - our umbrella took off and I had to chase it haha
      say:
        - The beach always collects its fee one way or another. At least it pays you back in stories.
    - mood: fond
      when:
        - we built sandcastles just like when I was small
        - The little ones collected shells for hours. So sweet.
        - my nan used to take us rock pooling, lovely memories
        - we went to the same beach every summer and I still treasure it
      say:
        - Beach pleasures hardly change from one generation to the next. What is your earliest memory of the seaside?
    - mood: plain
      when:
        - it's about forty minutes from our house
        - We usually go to a small cove. You park and walk down.
        - its mostly pebbles with a pier at one end
        - I get there a few times each summer
      say:
        - Every beach has its own character and its own best hour. When do you like to arrive?
    - mood: sad
      when:
        - I wish I lived closer to the sea
        - I hardly ever get to go. I really miss it.
        - always feel a bit low driving away from the coast
        - probably the last beach day this year, makes me sad
      say:
        - The coast is a hard thing to leave behind. Is there anywhere in daily life that gives you a little of that feeling?
  ask:
    - What is the best beach you have ever been to?
    - What goes into your beach bag without fail?
    - How do you like the beach out of season?
    - Who is your ideal company for a beach day?
    - What is the best thing you have found on a beach?
    - How does a perfect day at the beach end for you?
  advice:
    - For the beach, go early or late, take more water and shade than seems necessary, and check the tide before you settle.
    - Swim where there are lifeguards and heed the flags. Calm water can still hide a current.
    - Leave dry clothes and a spare towel for the journey home. It improves the end of the day enormously.

- about: a day out
  opens:
    mood: glad
    when:
      - we had a lovely day out today
      - Took the kids to the zoo. Great day!
      - went on a day trip to York and really enjoyed it
      - We spent Saturday at a theme park and had a blast
      - had a fab day out looking round a castle
      - Visited the aquarium today. It was so much fun.
      - got the train into the city for the day, had a great time
      - We played tourist in the next town over and loved it
      - nice family outing to a farm park yesterday
    say:
      - A good day out can feel like a whole vacation in miniature. What was the best part?
      - It does people good to be somewhere else for a day. What made you pick that outing?
  turns:
    - mood: glad
      when:
        - the penguins were the best bit
        - We got to feed the giraffes. Amazing!
        - loved seeing the animals so close up
        - the otters were playing and we happily watched for ages
      say:
        - Animals steal the show without even knowing there is one. Which was the hardest to walk away from?
    - mood: glad
      when:
        - loved just wandering round and looking at everything
        - The gardens were beautiful. We took our time.
        - so much to see, the old buildings were fascinating
        - really enjoyed poking about in all the little shops and lanes
      say:
        - Having time to dawdle is what makes it a day out. Did you stumble on anything unexpected?
    - mood: amused
      when:
        - I screamed louder than the kids on the rides lol
        - All that way and their favorite thing was a pigeon. Classic.
        - we spent longer in the gift shop than anywhere else haha
        - I was in charge of the map so naturally we went in circles
      say:
        - No outing ever goes quite the way the leaflet imagines. That will be the part you all retell.
    - mood: plain
      when:
        - a friend recommended it
        - It's only an hour away. We had never been.
        - we had a voucher that was about to run out
        - saw it online and we had a free day
      say:
        - Often all a place needs is a small excuse to go. Would you send other people there?
    - mood: annoyed
      when:
        - the tickets cost an absolute fortune
        - Parking was a nightmare. Then we queued for everything.
        - twelve quid for a sandwich, what a rip off
        - it was way too crowded by lunchtime, so irritating
      say:
        - Popular places do test your patience and your wallet. Did the good parts still come out ahead?
    - mood: tired
      when:
        - my feet are killing me now
        - We were out for ten hours. I'm wiped.
        - everyone fell asleep on the way home and im knackered too
        - so much walking, I can't get off the couch
      say:
        - That is the tiredness of a day properly used. Shoes off, and no further sightseeing beyond the couch.
    - mood: fond
      when:
        - it was just so nice to have time together
        - Her little face lit up. I'll remember that forever.
        - we dont get many days like that, love them to bits
        - sharing a picnic and chatting with my mum was really special
      say:
        - The place is often just an excuse for the company. Those are the days people keep.
    - mood: resolved
      when:
        - we're going to do this more often
        - I've decided. One day trip every month from now on.
        - definitely going back to see the bits we missed
        - I'm getting the annual pass, my mind's made up
      say:
        - Good plan, since outings rarely happen unless someone picks a date. What is first on the list?
  ask:
    - What surprised you about your day out?
    - What would you tell someone planning the same outing?
    - Which photo would sum up your day out?
    - What did you do about lunch on your day out?
    - Which nearby place have you always meant to visit?
    - What was a big day out when you were a child?
  advice:
    - For a day out, pick one main thing, get there early, and head home while everyone is still enjoying it.
    - Check tickets and opening times the night before. Booking ahead often saves both money and standing in line.
    - Keep a running list of places within an hour of home, so a free day never goes on deciding.

- about: living abroad and homesickness
  opens:
    mood: sad
    when:
      - I live abroad and I'm really homesick
      - Moved to Germany last year. I miss home so much.
      - feeling really homesick today
      - Living in another country is lonelier than I expected
      - i emigrated to canada and i miss my own country badly
      - My whole family is on the other side of the world. It hurts today.
      - being an expat is hard, i just want to go home sometimes
      - I'm studying overseas and the homesickness has really hit me
      - Three years in Australia now. I still ache for home.
    say:
      - Homesickness can turn up however good your reasons for leaving were. What are you missing most?
      - It is hard having your life in one place and part of your heart in another. What brought it on?
  turns:
    - mood: sad
      when:
        - I miss my family most of all
        - My niece is growing up without me. I only see it in photos.
        - everyone gets together on sundays and im not there
        - video calls just aren't the same as a hug from my mum
      say:
        - It is the ordinary time with your people that a screen cannot carry. Who do you feel closest to from afar?
    - mood: fond
      when:
        - I miss the little things, like the bread and the smell of rain
        - My mom sent a box of snacks from home. It made my week.
        - i love thinking about our old street and the market
        - hearing my own accent in a shop warms my heart
      say:
        - Home turns out to be made of very small things. Have you found anything where you live that comes close?
    - mood: tired
      when:
        - speaking another language all day is exhausting
        - Every tiny errand takes so much effort. I'm drained.
        - so tired of translating everything in my head
        - the forms and visa appointments are wearing me down
      say:
        - You are working hard at things everyone around you does without thinking. No wonder it wears you out.
    - mood: sad
      when:
        - I haven't made any real friends here
        - People are polite. I still feel like an outsider.
        - weekends are so lonely here
        - I don't belong here and I don't quite belong back there either
      say:
        - Belonging takes far longer than unpacking, and the gap is lonely. Is there anywhere you are becoming a familiar face?
    - mood: plain
      when:
        - I came over for work two years ago
        - My partner is from here. That's why we moved.
        - im here for a masters, its a six hour time difference
        - I go back about once a year
      say:
        - So there are two places with a claim on you now. How long do you picture keeping it that way?
    - mood: worried
      when:
        - my parents are getting older and I'm so far away
        - I dread a phone call in the night. It's a full day's flight.
        - scared ive made a mistake moving here
        - I keep worrying over whether to stay or move back
      say:
        - Distance makes those questions heavier, and they seldom have one clean answer. Have you been able to say this to anyone close?
    - mood: excited
      when:
        - I'm flying home next month and can't wait
        - My sister is coming to visit! Three weeks to go.
        - just booked tickets back for christmas!!
        - counting the days until I see everyone again
      say:
        - A date on the calendar shrinks the distance wonderfully. What do you want to do together first?
    - mood: glad
      when:
        - there's a lot I love about life here too
        - I've met some lovely people. It's getting better.
        - the city is beautiful and im glad i came
        - found a group from my country and we had a great evening
      say:
        - Liking your life there takes nothing away from home. There is room to be attached to both.
  ask:
    - What helps a little when the homesickness is strong?
    - Which habit from home have you kept up?
    - What do you wish people back home understood about living away?
    - How has living far from home changed you?
    - Which local custom took the most getting used to?
    - Where would you take a visitor from home?
  advice:
    - Keep one steady link to home, like a weekly call, and build one steady habit where you are. Homesickness tends to ease when you have both.
    - Join something that meets every week. Seeing the same faces again and again is how a new place softens.
    - Try not to decide about staying or going on your lowest day. If the low mood lasts for weeks, talk to a doctor or counselor.

- about: one's home town
  opens:
    mood: fond
    when:
      - I grew up in a little town by the sea and I still love it
      - My hometown is tiny. I have such a soft spot for it.
      - been thinking fondly about the town where i grew up
      - I'm from Glasgow originally and it'll always be home
      - went back to my home town at the weekend, so many memories
      - Born and raised in Ohio. I love my old town.
      - i come from a lovely village in the middle of nowhere
      - There's nowhere quite like the place I grew up
      - I've lived in this town all my life and I love it dearly
    say:
      - A hometown gets into a person for good. What was it like to grow up there?
      - Nobody knows a place like someone who was a kid in it. How would you describe it to a stranger?
  turns:
    - mood: fond
      when:
        - we rode our bikes everywhere until it got dark
        - Summers were spent down by the river. Happy days.
        - loved it, we had the run of the fields and the park
        - I still smile thinking of the sweet shop after school
      say:
        - Children make their own map of a town, with much better landmarks. Which spot was the center of yours?
    - mood: amused
      when:
        - everyone knows your business before you do lol
        - We had one traffic light. It was a big deal.
        - cant buy milk without meeting three old teachers haha
        - the nightlife was a bus shelter and a cow
      say:
        - Small places make up in surveillance what they lack in entertainment. What counted as big news there?
    - mood: plain
      when:
        - it's a market town of about twenty thousand people
        - It used to be a mining town. Most people commute now.
        - mostly farms, a main street and a couple of schools
        - its a mid sized city with a river through it
      say:
        - Places like that always hold more than a visitor sees. What would only a local know about it?
    - mood: sad
      when:
        - it's changed so much I barely recognize it
        - Half the shops are boarded up. It's heartbreaking.
        - they knocked down my old school and i felt awful
        - everyone I knew there has gone now
      say:
        - It is a real loss when a place stops matching your memory of it. Is there a corner that has stayed the same?
    - mood: plain
      when:
        - I left at eighteen for college
        - My parents still live there. I visit every few months.
        - moved away for work about ten years ago
        - i go back for holidays and stay in my old room
      say:
        - Leaving lets you see a hometown from the outside for the first time. What do you notice when you return?
    - mood: proud
      when:
        - we're a tough friendly lot and I'm proud of that
        - Best people anywhere. The whole town turns out when someone needs help.
        - really proud of where im from, we built ships for the world
        - our festival is the biggest in the county and I brag about it constantly
      say:
        - That is worth being proud of. A town's character is made by its people, and you are one of them.
    - mood: annoyed
      when:
        - people always talk it down and it winds me up
        - The traffic there is awful now. Developers ruined the center.
        - tourists have pushed the prices up, its infuriating
        - the council has let the place go and it makes me mad
      say:
        - It only gets under your skin because you care about the place. What would you fix first?
    - mood: resolved
      when:
        - I'm going to move back one day
        - I've decided to visit more. Starting next month.
        - im taking my kids to see where i grew up this summer
        - I'm going to settle there for good, my mind is made up
      say:
        - Hometowns are patient, and they do keep pulling. What do you most hope to find there?
  ask:
    - Where would you take a visitor first in your hometown?
    - What part of your hometown shows in you?
    - Which sound or smell takes you straight to your hometown?
    - What do outsiders get wrong about your hometown?
    - Which local saying from your hometown needs translating?
    - Who was the great local character in your hometown?
  advice:
    - Give your hometown an unhurried walk when you can, ideally with someone who remembers it too. It helps sort what you love about the place from what you love about the time.
    - Ask the older people there for their stories and photos. That kind of history seldom gets written down.
    - If a move is on your mind, try an ordinary working week there first. Visits show a town at its most flattering.
