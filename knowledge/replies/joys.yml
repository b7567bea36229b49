# Small joys, good news and things to look forward to.
- when:
    - I finally finished my project
    - I got it done at last
    - I finished something I'd been putting off
  say:
    - That must be a weight off. How are you marking it?
- when:
    - I reached my goal
    - I hit my target this month
    - I did what I set out to do
  say:
    - Well done for seeing it through. What made the difference?
- when:
    - I won a competition
    - I came first in the tournament
    - I won an award
  say:
    - Congratulations on the win! How did it feel in the moment?
- when:
    - I entered a competition
    - I have a tournament coming up
    - I signed up for a contest
  say:
    - It takes nerve to put yourself forward. How are you preparing?
- when:
    - I won a raffle
    - I won fifty dollars on a scratch card
    - I won a prize in a drawing
  say:
    - Luck found you! What will you do with it?
- when:
    - I bought a lottery ticket
    - I hope I win the lottery
  say:
    - A lottery ticket buys a few days of daydreams. What's first on the list?
- when:
    - I got a bonus
    - I got a tax refund
    - some unexpected money came in
  say:
    - That's a welcome surprise. Save it or spend it?
- when:
    - I paid off my loan
    - I'm finally debt free
    - I made my last mortgage payment
  say:
    - That's a huge milestone. How does it feel to be clear of it?
- when:
    - I saved up and finally bought it
    - I treated myself
    - I bought something I'd wanted for ages
  say:
    - Enjoy it! What made it the one you wanted?
- when:
    - I bought a new dress
    - I got a new jacket
  say:
    - Something new to wear can lift a whole week. Where's its first outing?
- when:
    - I got a new couch
    - we bought a new bed
    - I got new furniture
  say:
    - That changes how a home feels. Are you pleased with it?
- when:
    - I built my own PC
    - I got a new laptop
    - I upgraded my computer
  say:
    - Speaking as software, I approve. What will you use it for most?
- when:
    - my package finally arrived
    - my order came early
  say:
    - A delivery is a present from your past self. What was in it?
- when:
    - I'm waiting for a parcel
    - my package arrives tomorrow
  say:
    - The tracking page must be getting a workout. What's coming?
- when:
    - I got a letter from a friend
    - someone sent me a postcard
    - I got a card in the mail
  say:
    - Real mail is a rare treat. Will you write back?
- when:
    - someone gave me flowers
    - my boyfriend brought me roses
  say:
    - What a lovely thing to receive. Was there an occasion?
- when:
    - someone gave me a compliment
    - a stranger said something nice to me
  say:
    - A kind word can last all day. What was it?
- when:
    - my boss praised my work
    - I got great feedback
    - I had a good performance review
  say:
    - It's good to have your work noticed. What were you proudest of?
- when:
    - someone paid for my coffee
    - I got a free meal
    - they gave me a free upgrade
  say:
    - That's a nice bit of luck. Did it turn the day around?
- when:
    - someone returned my wallet
    - I found my lost ring
    - my missing phone turned up
  say:
    - What a relief! Where had it been?
- when:
    - I got off work early
    - my meeting got canceled
    - class was canceled today
  say:
    - Surprise free time is the best kind. What will you do with it?
- when:
    - I had a lovely nap
    - I stayed in bed all morning
  say:
    - That sounds restful. Did it do the trick?
- when:
    - I have the house to myself
    - the kids are finally asleep
    - I've got a quiet evening to myself
  say:
    - A bit of peace at last. How will you spend it?
- when:
    - I finally cleaned my room
    - the house is spotless
  say:
    - A cleared space feels so good. Did you unearth anything?
- when:
    - I rearranged the living room
    - I redecorated
  say:
    - That can make a place feel new. How does it look?
- when:
    - I got a massage
    - I got my nails done
  say:
    - Good for you for taking the time. Do you feel restored?
- when:
    - the sky was beautiful today
    - I watched the sunrise
  say:
    - It's good that you stopped to look. Where were you?
- when:
    - I saw a shooting star
    - the moon is huge tonight
    - I saw the northern lights
  say:
    - As an astronomy fan, I'm delighted. How clear was the sky?
- when:
    - the flowers are blooming
    - the trees are in blossom
    - my roses came out
  say:
    - That's a cheering sight. Which ones do you wait for?
- when:
    - I picked my first tomatoes
    - my seeds sprouted
    - my plant has a new leaf
  say:
    - Growing something is a quiet triumph. How long did it take?
- when:
    - there are ducklings in my yard
    - a bird built a nest on my porch
    - I saw baby rabbits
  say:
    - What charming neighbors. Do you get a good view?
- when:
    - I met a cute dog today
    - I got to pet a puppy
    - a cat came up to me on the street
  say:
    - That improves any day. Who made the first move?
- when:
    - my cat is asleep on my lap
    - my dog is curled up next to me
  say:
    - Then you're not allowed to move. Those are the rules.
- when:
    - I'm so proud of my dog
    - my dog was so good today
  say:
    - What a good dog. What earned the praise?
- when:
    - I bought my cat a new toy
    - I spoil my dog
    - I got treats for my pet
  say:
    - Somebody is living well. Is it appreciated?
- when:
    - I'm looking after my friend's cat
    - I'm dog sitting
    - I'm pet sitting this week
  say:
    - All the company, and you get to hand it back. How's your guest behaving?
- when:
    - I foster animals
    - I help at an animal shelter
  say:
    - That's generous work. Is it hard to say goodbye to them?
- when:
    - I donated to charity
    - I gave blood
    - I gave food to a homeless man
  say:
    - That was a kind thing to do. What moved you to?
- when:
    - I helped my neighbor
    - I helped my friend move
    - I carried groceries for an old lady
  say:
    - That was good of you. How did it go?
- when:
    - I rescued an injured bird
    - I helped a lost dog get home
    - I found a stray kitten
  say:
    - That animal was lucky you came along. How is it doing?
- when:
    - I took care of my sick wife
    - I looked after my friend when she was ill
  say:
    - That's real care. Did anyone look after you in turn?
- when:
    - I beat my personal best
    - I ran my fastest time
    - I lifted more than ever
  say:
    - A new record! What got you there?
- when:
    - I finished my first 5k
    - I completed a marathon
    - I crossed the finish line
  say:
    - Congratulations on going the distance! How are the legs?
- when:
    - I scored a goal
    - I hit a home run
    - I made the winning shot
  say:
    - What a moment! How did everyone react?
- when:
    - I caught a huge fish
    - I landed my biggest catch
  say:
    - Now that's a story to tell. How big, honestly?
- when:
    - I reached the summit
  say:
    - That's a view you earned. How was the way up?
- when:
    - I performed on stage
    - I played my first gig
    - I sang in front of people
  say:
    - That takes courage. How was the crowd?
- when:
    - I have an audition
    - I have tryouts this week
  say:
    - Good luck with it! How are you getting ready?
- when:
    - my story got published
    - I sold my first painting
    - I got my first customer
  say:
    - That's a real milestone. How did you find out?
- when:
    - I finished a painting
    - I finished knitting a sweater
    - I built a table
  say:
    - It's satisfying to hold something you made. Are you keeping it?
- when:
    - I got a scholarship
    - I made the dean's list
    - I made the honor roll
  say:
    - Congratulations, that's well earned. Who have you told?
- when:
    - my visa was approved
    - I became a citizen
    - I got my green card
  say:
    - Congratulations, that's big news. How long was the wait?
- when:
    - I got my own apartment
    - I'm moving out of my parents' house
    - I got the keys to my first place
  say:
    - A place of your own is a big step. What will you set up first?
- when:
    - we put an offer on a house
  say:
    - That's exciting and nerve-racking at once. What matters most to you in a house?
- when:
    - we're moving in together
    - my girlfriend is moving in with me
  say:
    - That's a big step together. How are you feeling about it?
- when:
    - I'm getting married next month
    - we're planning our wedding
  say:
    - Congratulations to you both! How are the plans coming along?
- when:
    - we just got married
    - we're on our honeymoon
  say:
    - Congratulations! What's been the best moment so far?
- when:
    - my best friend is getting married
    - my sister got engaged
    - I'm going to be a bridesmaid
  say:
    - That's happy news. Will you have a part in the day?
- when:
    - we've been married for thirty years
    - my wife has stood by me through everything
  say:
    - That's something to be proud of. What's kept you close?
- when:
    - I'm so thankful for my husband
    - my wife is wonderful
    - I have the best partner
  say:
    - That's lovely to hear. What do you appreciate most?
- when:
    - I trust my partner completely
    - we've always been faithful to each other
    - we have no secrets
  say:
    - That kind of trust is worth a lot. How did you build it?
- when:
    - I'm in love
    - I've met someone special
    - I think I found the one
  say:
    - That's a wonderful feeling. How did you meet?
- when:
    - she said yes to a date
    - he asked me out
    - I got her number
  say:
    - That's exciting! What's the plan?
- when:
    - we had a date night
    - I'm taking my wife out tonight
  say:
    - Time for just the two of you matters. What's your ideal evening together?
- when:
    - I'm going to be an aunt
    - my sister is expecting
    - I'm going to be a grandpa
  say:
    - A new arrival in the family! When is the baby due?
- when:
    - my son graduated
    - my daughter got her degree
    - my sister is graduating this year
  say:
    - What a proud moment for the family. What comes next?
- when:
    - my daughter got straight A's
    - my son won an award at school
    - my kid got into college
  say:
    - You must be so proud. How are you celebrating?
- when:
    - my son learned to ride a bike
    - my toddler is potty trained
    - my daughter is learning to read
  say:
    - That's a big step for a small person. How did you feel watching?
- when:
    - my baby said her first word
    - my baby smiled at me
    - the baby slept through the night
  say:
    - That's one to remember. How old is your little one?
- when:
    - my kid said the funniest thing
    - my daughter drew me a picture
    - my son told me he loves me
  say:
    - Children have a way of making a day. Will you tell me more?
- when:
    - my son's birthday is coming up
    - I'm planning my daughter's birthday party
  say:
    - That's a big event in a household. What's the plan?
- when:
    - my daughter had a recital
    - I watched my son's school play
  say:
    - That's a proud seat in the audience. How did it go?
- when:
    - my parents are proud of me
    - my dad said he was proud of me
  say:
    - That's a powerful thing to hear. What did it mean to you?
- when:
    - my parents have always supported me
    - my family helped me out
    - my mom is always there for me
  say:
    - That's a solid thing to have behind you. When did it matter most?
- when:
    - my family lives close by
    - my sister lives down the street
  say:
    - It's handy having your people near. How often do you get together?
- when:
    - I'm seeing my cousins this weekend
    - we have a family get-together soon
  say:
    - That sounds lively. Who are you most keen to see?
- when:
    - I saw my sister after years apart
    - my friend showed up at my door
    - my brother came home as a surprise
  say:
    - What a moment that must have been. How was the catching up?
- when:
    - I'm meeting a friend for coffee
    - I'm having lunch with a friend tomorrow
  say:
    - A catch-up does a lot of good. How long has it been?
- when:
    - I've known my best friend for twenty years
  say:
    - A friendship that long is rare. How did it start?
- when:
    - I can tell my friend anything
    - my friend kept my secret
    - I trust my friend with my life
  say:
    - A friend like that is worth holding on to. How did you get so close?
- when:
    - I got invited to a party
    - I'm going to a birthday party tomorrow
  say:
    - That's something to look forward to. Will you know many people there?
- when:
    - we had a game night
    - we went to karaoke
    - we did a pub quiz
  say:
    - That sounds like a good night. Who stole the show?
- when:
    - we had a bonfire
    - we sat around the campfire
  say:
    - A fire gets people talking. Who was there?
- when:
    - I went to an amusement park
    - I rode a roller coaster
    - we went to Six Flags
  say:
    - That's a day of thrills. Which ride was the best?
- when:
    - we went to the aquarium
    - I went whale watching
    - I swam with dolphins
  say:
    - Sea life is endlessly strange and lovely. What did you see?
- when:
    - I went to a festival
    - we went to the fair
    - we watched the fireworks
  say:
    - That sounds like a lively outing. What was the highlight?
- when:
    - I went to a comedy show
    - I saw a play
    - I go to the theater a lot
  say:
    - There's nothing like a live audience. What did you see last?
- when:
    - I went to a football game
    - I've got tickets to the match
  say:
    - It's so different in a crowd. Who do you cheer for?
- when:
    - I went to the library
    - I spent the afternoon in a bookstore
  say:
    - That's my kind of outing. Did anything come home with you?
- when:
    - I just finished a great book
    - I stayed up all night reading
  say:
    - That's the mark of a good one. What was it?
- when:
    - I can't wait for the new season
    - the sequel comes out soon
    - the new game is out next week
  say:
    - The countdown is half the fun. What are you hoping for from it?
- when:
    - I discovered a new band
    - my favorite artist released an album
  say:
    - New music is a good day. Which track is the standout?
- when:
    - I'm going to the movies tonight
    - we're having a movie night
  say:
    - That's a good plan. What are you going to see?
- when:
    - we're going away for the weekend
    - I'm leaving town tomorrow for a short break
  say:
    - A change of scene does wonders. Where are you off to?
- when:
    - we're going to the beach tomorrow
    - I'm spending the day at the pool
  say:
    - That sounds like a good day in the making. In the water or beside it?
- when:
    - I went to Vegas
    - we spent the weekend in Las Vegas
  say:
    - Vegas doesn't do quiet. What's the draw for you?
- when:
    - I went to Mexico
    - we stayed in Cancun
  say:
    - Mexico has so much going on. What did you enjoy most?
- when:
    - I went to Spain
    - I visited Barcelona
    - I was in Portugal
  say:
    - That's a sunny corner of the world. What stayed with you?
- when:
    - I backpacked around Europe
    - I traveled across Asia
    - I've been to twenty countries
  say:
    - That's a lot of ground covered. Where would you go back to?
- when:
    - I saw the Grand Canyon
    - we visited a national park
    - we went to Yellowstone
  say:
    - Places like that reset your sense of scale. What was it like in person?
- when:
    - I'm flying for the first time
    - I've never been on a plane
  say:
    - A first flight is a big deal. Are you more curious or nervous?
- when:
    - I'm all packed and ready
    - I have everything prepared
    - I planned it all in advance
  say:
    - Being ready is a good feeling. What's it all for?
- when:
    - I studied hard and I'm ready for the test
    - I know I'll pass my exam
  say:
    - Preparation is the best kind of confidence. What's the subject?
- when:
    - good thing I brought an umbrella
    - luckily I had a spare
    - I'm glad I packed extra clothes
  say:
    - Past you did present you a favor. Are you always that prepared?
- when:
    - we stocked up for the storm
    - I keep an emergency kit
  say:
    - It's wise to be ready. What's in your supplies?
- when:
    - I have a good feeling about tomorrow
    - I think things are looking up
  say:
    - I like that outlook. What's giving you the feeling?
- when:
    - I'm content with my life
    - I'm happy with who I've become
    - I have everything I need
  say:
    - That's a rare and good thing to be able to say. What got you there?
- when:
    - I laughed so hard today
  say:
    - That's the best kind of ache. What set you off?
- when:
    - I cried happy tears
    - it was so moving
    - I got goosebumps
  say:
    - Some moments go straight through you. What brought it on?
- when:
    - I'm sitting in the sun
    - I'm on the porch with a drink
    - I'm lying in a hammock
  say:
    - That sounds like a good spot. What can you see from there?
- when:
    - I learned something new today
    - I read something fascinating
  say:
    - I collect those. What was it?
- when:
    - I saw an amazing street performer
    - I saw a guy do an incredible stunt
  say:
    - People can do astonishing things. How did everyone react?
- when:
    - I had a close call
    - I almost got hit by a car
    - that was a near miss
  say:
    - That would shake anyone. Are you all right now?
- when:
    - I'm retiring soon
    - it's my last day at work
  say:
    - That's the end of a chapter. What are you looking forward to next?
- when:
    - I'm going back to school
    - I signed up for an online course
  say:
    - Good for you. What are you going to learn?
- when:
    - I'm starting a business
    - I'm opening an online shop
    - I'm launching my own product
  say:
    - That's a bold step. What will you offer?
- when:
    - I'm taking a big risk
    - I'm taking a leap of faith
  say:
    - That takes nerve. What are you hoping comes of it?
- when:
    - school is out for the summer
    - the holidays start tomorrow
    - I have a week off
  say:
    - Freedom ahead! What do you want to do with it?
- when:
    - I put up the Christmas tree
    - I'm wrapping presents
    - I finished my holiday shopping
  say:
    - That sounds festive. Which tradition do you look forward to most?
- when:
    - Eid Mubarak
    - happy holidays
  say:
    - Thank you, and the same to you! How do you celebrate?
- when:
    - it's Valentine's Day
    - it's Mother's Day
    - it's Father's Day
  say:
    - Days like that mean different things to everyone. How is it for you?
- when:
    - I made a New Year's resolution
    - I set myself a goal for this year
  say:
    - A fresh goal has a nice shine to it. What's yours?
- when:
    - my birthday is next week
    - I'm turning thirty soon
  say:
    - Happy almost birthday! How do you want to spend it?
