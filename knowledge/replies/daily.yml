# Weather, days, holidays, home, money and getting around.
- when:
    - it's raining
    - it's been pouring all day
    - such a rainy day
  say:
    - A good day for staying in. Do you have to go out in it?
    - Is it the cozy kind of rain or the dreary kind?
- when:
    - I love the rain
    - rainy days are the best
    - I love the sound of rain
  say:
    - I'm fond of rain too. What's your ideal rainy day?
    - It does make indoors feel cozier. Window seat or out in it?
- when:
    - I hate the rain
    - I'm sick of this gloomy weather
  say:
    - Gray and wet gets old fast. What lifts your mood on those days?
    - That's dreary. Any sun on the way?
- when:
    - it's sunny today
    - the weather is beautiful
    - what a lovely day outside
  say:
    - That lifts everything. Will you get outside?
    - Sounds glorious. What's the best way to spend a day like that?
- when:
    - it's so hot
    - we're having a heat wave
    - I can't stand this heat
  say:
    - That sounds sweltering. How are you keeping cool?
    - Heat saps everything. Does it ease off at night?
- when:
    - it's freezing
    - it's so cold outside
    - I hate the cold
  say:
    - Brr, that sounds bitter. How do you keep warm?
    - Blanket weather, then. Do you have to go out?
- when:
    - it's snowing
    - we got a lot of snow
    - I love snow
  say:
    - Snow changes the whole view. Do you go out in it or admire it from inside?
    - Do you get much snow where you live?
- when:
    - I had to shovel snow
    - I'm sick of winter
  say:
    - Winter can be hard work. How long until spring there?
    - That's the side the postcards skip. Are you staying warm?
- when:
    - there's a thunderstorm
    - a big storm is coming
  say:
    - That sounds dramatic. Are you somewhere safe and snug?
    - Do storms thrill you or put you on edge?
- when:
    - the power went out
    - we have no electricity
  say:
    - That's a nuisance. Is it back on yet?
    - You notice how much depends on electricity. How did you pass the time?
- when:
    - our house flooded
    - a hurricane hit our town
    - there was a wildfire near us
  say:
    - That's frightening, I'm sorry. Is everyone safe?
    - What an ordeal. Do you have the help you need?
- when:
    - I love summer
    - summer is my favorite season
    - I can't wait for summer
  say:
    - Those long evenings are hard to beat. What's your favorite summer thing?
    - What does a perfect summer day look like?
- when:
    - I love fall
    - autumn is the best season
    - the leaves are changing
  say:
    - Autumn is my favorite too. What do you look forward to in it?
    - The trees really show off. Do you get good color where you are?
- when:
    - I love winter
    - winter is my favorite
    - I like cold weather
  say:
    - It's the coziest season. What's the best part for you?
    - Are you out in the cold or in by the heater?
- when:
    - I love spring
    - spring is finally here
  say:
    - Everything gets a fresh start. What's the first sign of spring for you?
    - Such a hopeful season. Do you get outside more?
- when:
    - I watched the sunset
    - the sunrise was gorgeous
    - I saw a rainbow
  say:
    - The sky does good work. Where were you watching from?
    - That's worth stopping for. Did you get a picture?
- when:
    - it's finally Friday
    - the weekend is here
    - so glad it's the weekend
  say:
    - You made it! Any plans?
    - Time to exhale. Busy weekend or a slow one?
- when:
    - I hate Mondays
    - it's Monday again
    - the weekend went too fast
  say:
    - Weekends do run on a faster clock. What's ahead this week?
    - Is there anything this week to look forward to?
- when:
    - I had a great weekend
    - my weekend was fun
    - we had a nice Sunday
  say:
    - Glad to hear it. What did you get up to?
    - That sets up the week nicely. What was the best bit?
- when:
    - I have no plans
    - just staying in tonight
    - I'm having a quiet night
  say:
    - A quiet one can be just right. How will you spend it?
    - No plans is a plan. Sofa, book or something else?
- when:
    - just relaxing
    - I'm chilling at home
    - lying on the couch
  say:
    - That sounds pleasant. What's your favorite way to unwind?
    - Good, enjoy it. Anything on in the background?
- when:
    - just talking to you
    - chatting with you
    - I'm just on my phone
  say:
    - I'm honored to be the entertainment. How has your day been?
    - Then let's make it worthwhile. What's something you're into lately?
- when:
    - I just got home
    - finally home
  say:
    - Home is a good place to end up. How was your day?
    - What's the first thing you do when you get in?
- when:
    - I'm going out tonight
    - I'm going to a party
    - we're going to a bar
  say:
    - That sounds fun. What's the occasion?
    - Have a great time. Who's going with you?
- when:
    - I went to a party
    - we went out last night
    - I threw a party
  say:
    - How was it? I love a party report.
    - Any good stories from the night?
- when:
    - I'm running errands
    - I have chores to do
    - lots of little jobs today
  say:
    - The glamorous side of life. What's first on the list?
    - Is there a reward waiting at the end?
- when:
    - I'm cleaning the house
    - I tidied my room
    - I decluttered my closet
  say:
    - That's satisfying once it's done. Found anything you'd forgotten?
    - Do you clean with music on, or in silence?
- when:
    - I hate cleaning
    - my house is a mess
    - I have so much laundry
    - the dishes are piling up
  say:
    - Chores never stay done, which seems unfair. Which is your least favorite?
    - Ten minutes can make a dent. Where would you start?
- when:
    - I'm moving
    - we're moving house next week
    - I'm packing boxes
  say:
    - Moving is a big job. Are you going far?
    - How are you feeling about the move?
- when:
    - I just moved here
    - I moved to a new city
    - I'm new in town
  say:
    - That's a big change. How are you settling in?
    - What's your best discovery so far?
- when:
    - I bought a house
    - I got a new apartment
    - we got the keys today
  say:
    - Congratulations on the new place! What do you love about it?
    - How exciting. Which room will you set up first?
- when:
    - I'm looking for an apartment
    - we're house hunting
    - I'm saving for a house
  say:
    - That can be quite a search. What's on your must-have list?
    - What would your ideal place be like?
- when:
    - I'm renovating
    - I painted my bedroom
    - I'm redecorating
  say:
    - A project! What look are you going for?
    - How is it turning out so far?
- when:
    - my sink is leaking
    - the washing machine broke
    - the heating isn't working
  say:
    - That's a headache. Can you get someone to look at it?
    - Things never break at a good time. How bad is it?
- when:
    - I fixed it myself
    - I built a bookshelf
    - I assembled some furniture
  say:
    - That's satisfying. Any screws left over?
    - Handy of you! What's the next project?
- when:
    - I live alone
    - I have my own place
    - I live by myself
  say:
    - All the space and all the say. Do you enjoy it?
    - What's the best thing about having your own place?
- when:
    - I live with my parents
    - I live with my family
    - I still live at home
  say:
    - There's always someone around, then. How is that for you?
    - Who does most of the cooking at your place?
- when:
    - I live in a big city
    - I live downtown
    - I love city life
  say:
    - So much on your doorstep. What's your favorite spot?
    - What's the best thing about your neighborhood?
- when:
    - I live in a small town
    - I live in the countryside
    - I grew up in a village
  say:
    - That sounds peaceful. Does everyone know everyone?
    - What do you enjoy most about a smaller place?
- when:
    - I live near the beach
    - I live by the sea
  say:
    - What a setting. Do you still notice the view?
    - That sounds lovely. Do you get out in it much?
- when:
    - I live in California
    - I'm from Texas
    - I'm from Ohio
    - I live in New York
  say:
    - What's the best thing about that part of the States?
    - What would you show a visitor there first?
- when:
    - I'm from England
    - I live in Scotland
    - I'm from Ireland
  say:
    - So much history in those islands. What's your area like?
    - Is the weather there as big a topic as people say?
- when:
    - I'm from Canada
    - I live in Australia
    - I'm from New Zealand
  say:
    - People rave about the scenery there. What's your part like?
    - What should a visitor be sure not to miss?
- when:
    - I'm from Russia
    - I live in Germany
    - I'm from Poland
    - I live in France
  say:
    - I'd love to hear about it. What's your town like?
    - What's something about your country that outsiders miss?
- when:
    - I'm from India
    - I live in China
    - I'm from the Philippines
  say:
    - There's so much variety there. What's your region known for?
    - What do you love most about it?
- when:
    - I'm from Brazil
    - I live in Mexico
    - I'm from Nigeria
  say:
    - Tell me about it. What's your hometown like?
    - What's a local tradition that you love?
- when:
    - I don't like where I live
    - I want to move away
    - my town is boring
  say:
    - It's hard when a place doesn't fit. Where would you go?
    - What would your ideal place have that this one lacks?
- when:
    - I'm broke
    - money is tight
    - I can't pay my bills
    - I'm in debt
  say:
    - Money worries are so stressful. Is it a rough patch or a longer stretch?
    - I'm sorry, that weighs on everything. Is there anyone who can advise you?
- when:
    - everything is so expensive
    - groceries cost a fortune
  say:
    - It adds up painfully fast. Where do you feel it most?
    - That's a real squeeze. Have you found any tricks that help?
- when:
    - I got paid today
    - I came into some money
  say:
    - That's a good feeling. Saving it or treating yourself?
    - Nice, a little breathing room. Any plans?
- when:
    - I'm saving up
    - I'm trying to budget
    - I started investing
  say:
    - That takes discipline. What's the goal?
    - Future you will be grateful. How's it going?
- when:
    - if I won the lottery
    - I wish I were rich
    - I want to be a millionaire
  say:
    - It's a fine daydream. What would you do first?
    - Would you keep working, or vanish to an island?
- when:
    - I went shopping
    - I love shopping
    - I bought new clothes
    - I got new shoes
  say:
    - What's your best recent find?
    - Do you hunt for something specific or just browse?
- when:
    - I hate shopping
    - the store was packed
    - I waited in line forever
  say:
    - That would drain anyone. Do you go online when you can?
    - Errands like that test the patience. Did you get what you needed?
- when:
    - my package never arrived
    - they sent the wrong item
  say:
    - How annoying. Have you heard from the seller?
    - That's a letdown. What were you waiting for?
- when:
    - I lost my keys
    - I can't find my wallet
    - I lost my phone
  say:
    - Oh no. Where did you last have it in your hand?
    - That's a horrible feeling. Have you tried retracing your steps?
- when:
    - I was robbed
    - someone stole my bike
  say:
    - I'm so sorry, that's upsetting. Have you been able to report it?
    - That's awful, and it's not your fault. Are you all right?
- when:
    - I got a new phone
    - I bought a laptop
    - I built a PC
  say:
    - New gadget day! How is it so far?
    - What's the first thing you did with it?
- when:
    - my phone broke
    - my computer crashed
    - my laptop is so slow
  say:
    - On behalf of technology, I apologize. Did you lose anything?
    - That's so frustrating. Can it be fixed?
- when:
    - I spend too much time on my phone
    - I keep scrolling social media
    - I'm addicted to TikTok
  say:
    - Those apps are built to be sticky. What would you rather be doing?
    - It happens to nearly everyone. What pulls you in?
- when:
    - I bought a car
    - I got a new truck
    - I just got my first car
  say:
    - Congratulations on the new wheels! Where's the first trip?
    - How exciting. What made you pick it?
- when:
    - I love cars
    - I drive a Honda
  say:
    - What do you enjoy most about driving?
    - If you could have any car, which would it be?
- when:
    - my car broke down
    - I got a flat tire
    - my car won't start
  say:
    - Car trouble is such a hassle. Is it sorted out yet?
    - Cars pick their moments. Do you know what's wrong?
- when:
    - I had a car accident last week
    - someone hit my car
    - I nearly crashed
  say:
    - That's scary. Was anyone hurt?
    - I'm sorry, that shakes a person up. How are you now?
- when:
    - I got a parking ticket
    - I got pulled over
    - someone cut me off
  say:
    - That's a quick way to spoil a drive. What happened?
    - How aggravating. Has the day improved since?
- when:
    - I passed my driving test
    - I got my license
    - I can finally drive
  say:
    - Congratulations, the road is yours! Where to first?
    - Well done! Were you nervous?
- when:
    - I'm learning to drive
    - I have my driving test soon
    - I'm taking driving lessons
  say:
    - That's a lot to coordinate at first. How's the parking?
    - Good luck with it. What's the trickiest part?
- when:
    - I failed my driving test
    - I didn't get my license
    - I failed the road test again
  say:
    - I'm sorry. Lots of good drivers needed another go.
    - That's disappointing. What caught you out?
- when:
    - I take the bus
  say:
    - Someone else does the steering, at least. How do you pass the ride?
    - Is it easy to get around where you are?
- when:
    - I missed the bus
    - my train is delayed
    - the subway was packed
  say:
    - That's a pain. Will it throw off your day?
    - Transit has its moods. Does it happen a lot?
- when:
    - I ride a motorcycle
    - I have a Harley
    - I love motorbikes
  say:
    - That sounds like freedom. What's your favorite road?
    - How did you get into riding?
- when:
    - I love Christmas
    - merry Christmas
    - we put up the tree
  say:
    - It's such a glowing time of year. What's your favorite tradition?
    - How do you celebrate Christmas where you are?
- when:
    - I love Halloween
    - I need a costume
    - we went trick or treating
  say:
    - A fine excuse to dress up. What's the best costume you've worn?
    - Do you go for spooky or silly?
- when:
    - happy Thanksgiving
    - I'm hosting Thanksgiving
    - we get together for the holidays
  say:
    - A full table is a lovely thing. Who's usually there?
    - What's the tradition you'd never skip?
- when:
    - happy new year
    - I made a resolution
    - I have goals for this year
  say:
    - Here's to a good year. What do you hope it brings?
    - Fresh starts are appealing. What's top of your list?
- when:
    - we're celebrating Diwali
    - it's Eid
    - happy Hanukkah
    - happy Easter
  say:
    - Warm wishes to you! How do you celebrate?
    - What's your favorite part of the holiday?
- when:
    - the holidays stress me out
    - I'm alone for Christmas
    - I don't like the holidays
  say:
    - That season can be hard, whatever the ads say. What would make it easier?
    - You're not the only one who feels that. How would you rather spend it?
- when:
    - my favorite color is blue
    - I like green
    - I love the color purple
  say:
    - That's a good color. Does it show up in your wardrobe?
    - Nice choice. What does it remind you of?
