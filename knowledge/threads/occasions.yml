# Threads about holidays, birthdays, gifts, parties, guests and the ordinary days between them.

- about: Christmas or a holiday coming
  opens:
    mood: excited
    when:
      - I can't wait for Christmas
      - Thanksgiving is next week! So excited.
      - only two weeks till xmas and im feeling festive
      - We're getting ready for Diwali and I'm so looking forward to it
      - eid is nearly here, cant wait
      - The holidays are coming. It's my favorite time of year!
      - really looking forward to easter with everyone
      - Hanukkah starts on Sunday and the kids are bouncing
      - Christmas countdown has begun in our house!
    say:
      - The buildup is half the holiday. How will you be celebrating?
      - It is nice when the calendar has something glowing on it. How are the preparations going?
  turns:
    - mood: plain
      when:
        - we're going to my parents like every year
        - Everyone comes to ours. There'll be twelve of us.
        - just a small one at home this time
        - we do the morning with my side and the evening with his
      say:
        - Every household works out its own map for the day. Which part of it do you get to just enjoy?
    - mood: glad
      when:
        - we put the decorations up and it looks lovely
        - The lights are on. The house feels so cozy.
        - got the tree today and it smells amazing
        - I love all the candles and the music this time of year
      say:
        - Once the place looks the part, the holiday has really begun. Is there one decoration that has to come out every year?
    - mood: excited
      when:
        - I can't wait for the big dinner
        - So ready for all the food! Mom makes everything.
        - looking forward to the sweets more than anything
        - we're cooking a huge feast and im so excited
      say:
        - Holiday food gets a whole year of anticipation as seasoning. Which dish would cause an uproar if it went missing?
    - mood: tired
      when:
        - there's so much to do and I'm already worn out
        - Shopping, wrapping, cleaning. It never ends.
        - its all on me as usual and im shattered
        - every night is another event, I'm running on empty
      say:
        - Holiday magic is mostly somebody's unpaid overtime. What could come off the list without anyone really minding?
    - mood: worried
      when:
        - I'm worried about how much it's all costing
        - Money is tight this year. I don't want to let anyone down.
        - havent bought a thing yet and im starting to panic
        - anxious I won't have it all ready in time
      say:
        - Holidays pile on the expectations. People tend to remember the mood of the day far longer than what was bought or finished.
    - mood: worried
      when:
        - I'm nervous the family will start arguing
        - My in-laws are coming. I'm dreading the comments.
        - bit anxious about having everyone in one room
        - scared someone will bring up politics at the table
      say:
        - One table can hold a lot of history. Will you have an ally there, or an excuse to step outside?
    - mood: fond
      when:
        - we always open one present the night before, I love that
        - We watch the same old film every year. It's our thing.
        - seeing the kids faces is the sweetest part
        - my gran started the tradition and we still do it for her
      say:
        - It is the small repeated things that make a holiday yours. How far back does that one go?
    - mood: sad
      when:
        - it's our first one without my dad
        - My son can't come home this year. It won't be the same.
        - it always makes me miss the people who are gone
        - there'll be an empty chair and that hurts
      say:
        - Holidays make an absence very plain. It is all right to look forward to the day and miss someone all through it.
  ask:
    - Which holiday tradition would you never give up?
    - What was this holiday like when you were small?
    - When does it start to feel like the holiday to you?
    - Who do you most want to see over the holiday?
    - What would you like to do differently this holiday?
    - Which part of the holiday could you happily skip?
  advice:
    - Pick the two or three things that make the holiday for you and do those well. Everything else can be simple, shared out or skipped.
    - Agree on plans and spending early. Most people are relieved when someone else suggests keeping it modest.
    - Leave one day with nothing in it, so you get some holiday too.

- about: a holiday just spent with family
  opens:
    mood: glad
    when:
      - we had a lovely Christmas with the family
      - Thanksgiving was great. Everyone made it this year.
      - spent eid with all my relatives and it was wonderful
      - Just got back from the holidays at my parents, had a really nice time
      - had the whole family round for easter, really good day
      - Christmas Day was brilliant. Full house and loads of food.
      - we celebrated diwali at my sisters and it was so much fun
      - Our family get together over the holidays went really well
      - had such a nice xmas at the in laws
    say:
      - Getting the family together and enjoying it is no small feat. What was the best moment?
      - That sounds like a holiday that did its job. How did the day go, once everyone was there?
  turns:
    - mood: fond
      when:
        - just having everyone round one table was so special
        - Grandma told her old stories. We all hung on every word.
        - watching the little ones open things melted my heart
        - first time in years we were all together and I treasured it
      say:
        - Those are the moments the whole production is for. Did anyone think to take a picture?
    - mood: amused
      when:
        - I ate so much I had to lie on the floor
        - We'll be eating leftovers until March. Send help.
        - mum cooked for forty and there were six of us lol
        - I'm now roughly half pie haha
      say:
        - A holiday meal is not considered finished until nobody can move. Which leftovers are worth fighting over?
    - mood: amused
      when:
        - the board game nearly ended the family lol
        - Dad fell asleep in his paper hat. We decorated him.
        - the dog made off with half the dinner haha
        - my nan cheats at cards and shows no remorse
      say:
        - That is going straight into the family archive, to be brought up every year from now on.
    - mood: annoyed
      when:
        - my uncle had to start on politics
        - Mom kept commenting on my life. It got old fast.
        - my brother didnt lift a finger as usual
        - there was a stupid argument over dinner that really irritated me
      say:
        - Family know just where the buttons are, having installed most of them. Did it blow over?
    - mood: tired
      when:
        - I'm exhausted now it's over
        - Three days of nonstop people. I need silence.
        - cooked and washed up all day and im wrecked
        - all that driving between relatives wiped me out
      say:
        - Even a happy holiday takes a lot of fuel. Is there a quiet day coming that belongs to you?
    - mood: sad
      when:
        - the house feels so empty now they've gone
        - Saying goodbye was hard. I won't see them for months.
        - we really missed grandad this year
        - feeling flat now it's all finished
      say:
        - A full house makes you notice whoever is not in it. That ache is the other side of having people you love.
    - mood: plain
      when:
        - we ate around two and then went for a walk
        - There were nine of us. We stayed three nights.
        - presents in the morning, dinner, then tv
        - everyone brought a dish, same as most years
      say:
        - Family holidays settle into an order that nobody remembers deciding. What is your job in it?
    - mood: relieved
      when:
        - nobody argued for once, thank goodness
        - The dinner came out fine. Huge relief.
        - id been dreading it but it was actually ok
        - everyone got along in the end, phew
      say:
        - All that bracing, and then peace broke out. What do you think helped this time?
  ask:
    - Who were you happiest to catch up with over the holiday?
    - What does your family do on holidays that outsiders would find odd?
    - How did this holiday compare with the ones you grew up with?
    - What would you keep the same for the next family holiday?
    - What family news came out over the holiday?
    - Which moment of the holiday would you like to have again?
  advice:
    - After a family holiday, rest first and draw conclusions later. Then tell someone what you enjoyed, and note one thing to change next time.
    - Send the photos around now, with a line of thanks to whoever did the most work.
    - If something rankled, raise it one to one once everyone has recovered, well before the next gathering.

- about: a holiday spent alone or working
  opens:
    mood: sad
    when:
      - I'm spending Christmas alone this year
      - I have to work on Thanksgiving. Everyone else will be together.
      - on my own for the holidays and feeling low
      - Can't get home for Eid, so it's just me
      - working christmas day again and im gutted
      - It's Christmas and I'm by myself. It's very quiet.
      - got no one to spend new years eve with
      - I'm on shift right through the holidays and missing everything
      - First Easter without any family around. It feels lonely.
    say:
      - It is hard when the whole world seems to be gathering and you are not. How did it work out that way?
      - A holiday away from the celebrations can feel very long. Which part is hardest to miss?
  turns:
    - mood: plain
      when:
        - it's my turn on the rota
        - I work at a hospital. Somebody has to cover it.
        - im on a twelve hour shift, it pays double
        - the store stays open and I'm the newest
      say:
        - Holidays only run because some people keep the lights on. Is there any fellow feeling among those working?
    - mood: sad
      when:
        - flights home were just too expensive
        - My family is so far away. I couldn't make it work.
        - the kids are with their dad this year and it hurts
        - since the divorce there isn't really anywhere for me to go
      say:
        - That is painful, and no measure of how much you matter. Is there someone you could call that day?
    - mood: sad
      when:
        - seeing everyone's family photos makes it worse
        - I miss the noise at the table. Even the bickering.
        - waking up to an empty flat is the hardest bit
        - it feels like everyone has somebody except me
      say:
        - The quiet is louder on a day that is meant to be full. More people spend it this way than the photos let on.
    - mood: resolved
      when:
        - I'm going to cook myself something nice anyway
        - I've made a plan. Long walk, then movies.
        - decided to volunteer at the shelter that day
        - im going to make the best of it and treat myself
      say:
        - Giving the day a shape of your own makes a real difference. Which bit is purely for your pleasure?
    - mood: excited
      when:
        - we're doing our own celebration a week later, can't wait
        - I'll see them all in January! Second Christmas.
        - looking forward to a big video call in the evening
        - my friend invited me over the day after and im excited
      say:
        - The date is the least important ingredient. It counts whenever you get your people.
    - mood: annoyed
      when:
        - I asked for it off months ago
        - It's me every single year. So unfair.
        - apparently no kids means i dont deserve a holiday
        - my boss is off of course, makes me furious
      say:
        - Losing the day is bad enough without it feeling unfair. Could you get next time agreed in writing?
    - mood: relieved
      when:
        - honestly it's a relief to skip the drama
        - No travel and no arguments. I can breathe.
        - turned out less bad than i feared
        - part of me is relieved not to have to act cheerful
      say:
        - A quiet holiday does have its mercies. You can miss some of it and be glad to dodge the rest.
    - mood: tired
      when:
        - I just want to sleep until it's over
        - I'm drained. Telling people I'm fine takes it out of me.
        - too worn out to celebrate anyway
        - all the forced cheer is exhausting
      say:
        - You do not owe the holiday a performance. Getting through it gently is plenty.
  ask:
    - What small thing would make the holiday feel a bit more yours?
    - Who would you most like to hear from over the holiday?
    - Which holiday tradition could you keep, even in a small way?
    - How would you like the holiday to look next year?
    - What do you wish people would say about your holiday plans?
    - What do you have to look forward to after the holiday?
  advice:
    - Plan one thing you will enjoy and one real conversation for the day, even a short call. It is also fine to celebrate on another date.
    - Tell someone how your holiday is looking. People often assume you have plans and would be glad to include you.
    - Go easy on social media that day. If the loneliness gets heavy, many support lines stay open through the holidays.

- about: New Year and resolutions
  opens:
    mood: resolved
    when:
      - my new year's resolution is to get fit
      - I've made my resolutions. This year I'm keeping them.
      - new year, fresh start, im going to sort my life out
      - I'm setting some proper goals for the new year
      - my resolution this year is to read more
      - It's January and I mean business. Big changes this year.
      - decided my new years resolution is less time on my phone
      - I'm going to make this new year a better one than the last
      - Wrote my list for the new year. I'm determined.
    say:
      - A new year is as good a starting line as any. What is the first small step?
      - There is something useful about a clean calendar. What made you want the change this year?
  turns:
    - mood: resolved
      when:
        - I'm going to walk every morning before work
        - Starting small. Ten minutes a day, no excuses.
        - im putting it in my calendar three times a week
        - I'll track it on a chart and tick off each day
      say:
        - That is specific enough to actually happen. What is the plan for the day you do not feel like it?
    - mood: sad
      when:
        - last year was really hard
        - I lost myself a bit last year. It makes me sad to look back.
        - another year gone and nothing changed
        - new year always leaves me feeling behind everyone
      say:
        - The turn of the year can be a harsh time to take stock. Getting through it belongs on the list of things you did.
    - mood: amused
      when:
        - I lasted until January 3rd lol
        - Same resolution as the last six years. It's vintage now.
        - my gym membership is basically a donation haha
        - already broke it, see you next year
      say:
        - Resolutions are among the most recycled things on earth. Happily, they can be restarted on any old Tuesday.
    - mood: proud
      when:
        - I've stuck to it every day so far
        - Three weeks in and still going. Proud of myself.
        - actually kept last years one the whole way through
        - haven't missed once, which is a record for me
      say:
        - Keeping a promise to yourself after the novelty fades is the hard part. What has made it stick?
    - mood: worried
      when:
        - I'm afraid I'll give up by February
        - I always fail at these. I'm nervous it'll happen again.
        - worried ive taken on too much at once
        - not sure I'll keep it up once work gets busy
      say:
        - A wobble is nearly guaranteed, so it need not mean the end. What is the smallest version you could still manage?
    - mood: plain
      when:
        - I want to save more and sleep earlier
        - There are three. Exercise, reading and less sugar.
        - mainly i want to see friends more often
        - it's a short list, mostly health stuff
      say:
        - Those are the kind of changes that show up in ordinary days. If only one thing stuck, which should it be?
    - mood: glad
      when:
        - we saw the new year in with friends and it was lovely
        - Watched the fireworks at midnight. Great start.
        - had a cosy new years eve at home, really enjoyed it
        - in bed by ten on new year's eve and very happy about it
      say:
        - That sounds like the right way to open a year. Do you mark it the same way every time?
    - mood: excited
      when:
        - I've got a really good feeling about this year
        - So much coming up! New job and a big trip.
        - cant wait to see where i am by december
        - feeling so motivated, bring it on
      say:
        - That kind of momentum is worth spending while it is fresh. Which month are you most eager to reach?
  ask:
    - What would you like to be able to say at the end of the year?
    - What from last year do you want to keep?
    - Who could help you stick with a resolution?
    - What is the best resolution you ever made?
    - What would you like more of this year, just for fun?
    - How will you reward yourself for keeping a resolution?
  advice:
    - Pick one resolution and shrink it until you could do it on a bad day. When you miss, just start again the next morning.
    - Attach the new habit to something you already do daily, so it does not depend on remembering.
    - Set a date a month out to review it. Adjusting a resolution is not the same as breaking it.

- about: my birthday
  opens:
    mood: glad
    when:
      - it's my birthday today!
      - Today's my birthday. Having a lovely day so far.
      - i turned 30 today and im feeling good
      - It was my birthday yesterday and I had a great time
      - guess who's the birthday girl, me!
      - I'm 45 today. Happy birthday to me!
      - its my bday this week, yay
      - I'm celebrating my birthday this weekend and I'm really happy
      - just had the nicest birthday
    say:
      - Happy birthday! Another lap completed. What does the celebrating look like this year?
      - Many happy returns! Are you someone who likes a fuss, or a quiet one?
  turns:
    - mood: excited
      when:
        - going out for dinner with friends tonight, can't wait
        - I'm having a party on Saturday! Everyone's coming.
        - my partner has planned a surprise and im so excited
        - we're off bowling and then drinks later, so up for it
      say:
        - That sounds like a birthday being taken suitably seriously. Who are you most looking forward to seeing?
    - mood: plain
      when:
        - just a quiet one at home
        - Nothing big. Work, then dinner with the family.
        - i dont usually make much fuss
        - probably some cake and a film
      say:
        - A quiet birthday counts in full. Is there one small indulgence you allow yourself?
    - mood: fond
      when:
        - my kids made me a card and I melted
        - Mum rang and sang down the phone. She does it every year.
        - got so many sweet messages, i feel really loved
        - my friends baked me a cake, they're the best
      say:
        - Being thought of is the real present. It sounds as if you have good people around you.
    - mood: amused
      when:
        - I'm officially ancient lol
        - The candles are now a fire hazard. Stand back.
        - turning 29 for the eighth time haha
        - my knees are celebrating by making new noises
      say:
        - Age is mostly a matter of accumulating better material. How old would you guess you were, if nobody had told you?
    - mood: sad
      when:
        - my best friend forgot though
        - Hardly anyone messaged. It stung.
        - birthdays always make me a bit sad
        - it's not the same without my mom calling
      say:
        - Birthdays have a way of showing up who is missing. It is all right for that to hurt, even with a cake nearby.
    - mood: worried
      when:
        - getting older is freaking me out a bit
        - I thought I'd have life figured out by now. It scares me.
        - this number makes me anxious
        - I worry the years are going too fast
      say:
        - Birthdays do invite an audit, usually against a schedule nobody really keeps. What has gone better than you expected?
    - mood: glad
      when:
        - I got some lovely presents
        - Got new headphones and a pile of books. Very happy.
        - been spoiled rotten, breakfast in bed and everything
        - the chocolate cake was amazing
      say:
        - Being spoiled is the correct procedure on a birthday. What pleased you most?
    - mood: resolved
      when:
        - this year I'm going to do more for myself
        - I've decided. This is the year I finally travel.
        - going to say yes to more things at this age
        - before my next one I'm running a half marathon
      say:
        - A birthday makes a good private New Year. What would get that started this month?
  ask:
    - What is the best birthday you have ever had?
    - What would you like from the year before your next birthday?
    - What were birthdays like when you were a child?
    - What have you learned since your last birthday?
    - Which birthday tradition do you hold on to?
    - How would you spend a birthday with no limits?
  advice:
    - Spend your birthday the way you actually like, and tell people what that is. They are usually glad not to have to guess.
    - Write yourself a few lines about the past year. They make very good reading a few birthdays later.
    - If the day itself is busy or falls flat, claim another. Birthdays keep for at least a week.

- about: someone else's birthday
  opens:
    mood: excited
    when:
      - it's my daughter's birthday on Saturday, can't wait
      - My mum turns 70 next week! We're all so excited.
      - planning a surprise birthday party for my husband
      - It's my best friend's birthday tomorrow and I'm so looking forward to it
      - my little boy is turning five, so excited for his party
      - We're throwing Dad a birthday bash. It's going to be great!
      - girlfriends birthday is coming up and i cant wait to spoil her
      - My grandson's first birthday is this weekend!
      - its my sisters 30th today and we're about to celebrate
    say:
      - Somebody is lucky to have you this pleased about their birthday. What is the plan?
      - Other people's birthdays can be even more fun than your own. How much of the organizing falls to you?
  turns:
    - mood: plain
      when:
        - we're having a few people over for lunch
        - It's at the trampoline park. Twelve kids, two hours.
        - booked a table for eight at her usual restaurant
        - just family, cake and presents at home
      say:
        - That has the makings of a good birthday. How much say did the guest of honor get?
    - mood: excited
      when:
        - he has no idea, I can't wait to see his face
        - Her sister is flying in secretly! She's going to scream.
        - everyone is in on the surprise and im bursting
        - we're all hiding in the kitchen when she walks in, so exciting
      say:
        - Keeping a happy secret is surprisingly hard work. Who is most likely to give it away?
    - mood: amused
      when:
        - I've been ordered to make a dinosaur princess cake lol
        - The theme has changed four times. The client is very demanding.
        - my homemade cake is leaning like the tower of pisa haha
        - nearly passed out blowing up balloons lol
      say:
        - Birthday production values get more demanding every year. Luckily, candlelight is very forgiving.
    - mood: worried
      when:
        - I'm scared nobody will turn up
        - Half of them haven't replied. I'm getting nervous.
        - worried she wont like what ive planned
        - i just want it to be perfect and im stressing
      say:
        - Caring this much is what makes it nerve-racking. A few of the right people and some obvious effort will carry a birthday.
    - mood: tired
      when:
        - I'm doing all the organizing and I'm shattered
        - Up until one wrapping and icing. So tired.
        - party bags, food, invites, its endless
        - chasing everyone for answers has worn me out
      say:
        - Behind every effortless birthday is somebody who needs a nap. Is there a job you could hand over?
    - mood: fond
      when:
        - I can't believe how fast she's grown, my sweet girl
        - He does so much for everyone. He deserves a fuss.
        - shes the kindest person i know
        - I love him to bits and want him to feel it
      say:
        - A birthday is a good excuse to say that out loud. It might be the part they keep longest.
    - mood: glad
      when:
        - it went brilliantly, she loved it
        - He was so happy. Grinned all day.
        - everyone sang and there were happy tears
        - the party was a big hit
      say:
        - Then all the effort landed just where it should. Which moment got the biggest smile?
    - mood: plain
      when:
        - I got him a watch and a card
        - We all chipped in for tickets. They're in an envelope.
        - shes getting a bike
        - the present is bought, just needs wrapping
      say:
        - That is one big birthday job accounted for. What reaction are you expecting?
  ask:
    - What would make this birthday perfect in their eyes?
    - How do they take to being the center of attention on a birthday?
    - What would you like to write in the birthday card?
    - What is your favorite memory from their past birthdays?
    - What is the cake situation for this birthday?
    - What do you wish for them before their next birthday?
  advice:
    - Build the birthday around what they enjoy, even if it is smaller than what you would pick. One personal touch beats a lot of decorations.
    - Ask a few people to write down a favorite memory of them. It costs nothing and tends to get kept.
    - Give someone else the job of taking photos, so you get to be there for it.

- about: choosing a gift
  opens:
    mood: worried
    when:
      - I have no idea what to get my mum for her birthday
      - I need to find a present for my boyfriend. I'm starting to panic.
      - stressing about what gift to buy my dad
      - I'm stuck on a Christmas present for my wife and it's worrying me
      - cant think of a gift for my friend and time is running out
      - Got my boss in Secret Santa. I'm nervous about what to buy.
      - worried i wont find a decent anniversary present
      - I'm struggling to choose a wedding gift and I don't want to get it wrong
      - Still haven't found my sister a present. I'm getting anxious.
    say:
      - Gifts are hardest when you care about getting them right. What does this person love spending time on?
      - The right present is usually hiding in something they once said. What have you considered so far?
  turns:
    - mood: plain
      when:
        - she likes gardening and mystery novels
        - He's into golf and cooking. Watches a lot of history shows.
        - mostly music, coffee and hiking
        - they spend most weekends doing crafts
      say:
        - That is a decent trail of clues. Is there something they use for it all the time but would never upgrade themselves?
    - mood: annoyed
      when:
        - he already has everything, it's impossible
        - She just says don't get me anything. So unhelpful.
        - anything he wants he buys himself, drives me mad
        - been round every shop and its all overpriced junk
      say:
        - When objects fail, time together or something that gets used up often works. What do they never make time for?
    - mood: plain
      when:
        - I was thinking maybe a scarf or a book
        - It's between concert tickets and a watch. I've looked at both.
        - possibly a framed photo
        - so far the only idea is a gift card
      say:
        - That could work well, especially with a note saying why you chose it. Can you picture them opening it?
    - mood: worried
      when:
        - I can't afford much this year
        - She always spends loads on me. I'm afraid mine will look cheap.
        - only have about twenty dollars and im stressed
        - nervous about spending too much or too little
      say:
        - People remember being noticed far longer than they remember a price. Something small and exactly right holds its own.
    - mood: worried
      when:
        - it's in two days and I've got nothing
        - I've left it too late. Delivery won't make it.
        - panicking, the shops shut in an hour
        - scared it wont arrive in time
      say:
        - A good card with a promise of what is coming has rescued many a late gift. You have more room than it feels.
    - mood: amused
      when:
        - last year I got him socks so the bar is low
        - I went shopping for her. Came home with three things for me.
        - she cannot survive another scented candle from me lol
        - might just stick a bow on my head haha
      say:
        - Gift giving has humbled a lot of capable people. At least you are leaving yourself room to astonish.
    - mood: resolved
      when:
        - I'm going to make something myself
        - I'll do a photo book. Starting tonight.
        - right, im booking us a day out instead
        - decided I'll just ask her sister what she wants
      say:
        - That sounds like a plan with some real thought in it. Deciding was the hardest part of the shopping.
    - mood: relieved
      when:
        - finally found the perfect thing, phew
        - It's ordered. What a weight off.
        - sorted at last, thank goodness
        - it arrived just in time and I can relax
      say:
        - The hunt is over, and only the wrapping stands in your way. How did you know it was the one?
  ask:
    - What would you like the gift to say to them?
    - What is the best gift you have ever given?
    - What have they mentioned lately that could be a gift clue?
    - What kind of gifts do they give other people?
    - Which shared memory could a gift point to?
    - What sort of present would be completely wrong for them?
  advice:
    - Think of what they do on an ordinary day and choose something that makes it a little nicer. Add a note saying why it made you think of them.
    - For someone who has everything, give an outing together with a real date attached.
    - Set a budget first, keep the receipt, and ask someone close to them if you are stuck.

- about: a gift received
  opens:
    mood: glad
    when:
      - I got the loveliest present today
      - My husband gave me a necklace. I love it!
      - my friend surprised me with a gift and it made my day
      - I was given a record player for my birthday and I'm thrilled
      - someone sent me flowers, so happy
      - Got a surprise parcel from my sister. Best gift ever.
      - my coworkers got me a really nice present
      - The kids bought me a new watch and I'm delighted
      - just opened an amazing gift from my parents
    say:
      - A good present is proof that somebody has been paying attention. Did you see it coming?
      - What a nice thing to be handed. What makes it so right for you?
  turns:
    - mood: glad
      when:
        - I had no idea, it was a total surprise
        - Completely out of the blue. I couldn't stop smiling.
        - wasnt even my birthday, so chuffed
        - I actually squealed when I opened it
      say:
        - The unexpected ones land twice as hard. The giver must have enjoyed that reaction.
    - mood: fond
      when:
        - I mentioned it once months ago and she remembered
        - He knows me so well. It's such a thoughtful thing.
        - it just shows they really listen, bless them
        - the note that came with it made me well up
      say:
        - Being known that well is the gift inside the gift. Have you told them what it meant?
    - mood: fond
      when:
        - she made it herself, which makes it so precious
        - It belonged to my grandmother. I'll treasure it.
        - he saved up his pocket money for it, so sweet
        - its full of old photos of us and i adore it
      say:
        - No store sells that part of it. Where will you keep it?
    - mood: glad
      when:
        - I've been using it nonstop
        - I'm wearing it right now. It's perfect.
        - already set it up and it works beautifully
        - it's on my desk and cheers me up every time I look
      say:
        - Going straight into daily life is the highest honor a present can get.
    - mood: amused
      when:
        - I had been dropping hints the size of bricks
        - I sent him the link. Then acted astonished.
        - the cat prefers the box obviously lol
        - it was wrapped in about a mile of tape haha
      say:
        - Presents do come with their own little theater. It sounds as though everyone played their part.
    - mood: worried
      when:
        - I'm worried they spent too much
        - I didn't get her anything. Now I'm anxious about it.
        - no idea how ill ever match it, bit stressed
        - it's so nice I'm scared of breaking it
      say:
        - Generosity can be oddly hard to receive. Most givers want only to see you enjoy the thing.
    - mood: resolved
      when:
        - I'm going to write a proper thank you card
        - I'll call her tonight. She should know I love it.
        - gonna take him out to dinner to say thanks
        - I'm determined to find them something just as good
      say:
        - That will make their day in return. People love hearing exactly why a gift hit the mark.
    - mood: plain
      when:
        - it came in the post this morning
        - It's a blue one with my initials. Medium size.
        - she gave it to me at lunch
        - its a set of books and a voucher
      say:
        - There is always a little story in how a gift gets chosen. Do you know how they settled on it?
  ask:
    - What does the gift say about the person who chose it?
    - What is the most memorable present you had as a child?
    - Which do you enjoy more, giving presents or getting them?
    - Who did you first want to show the gift to?
    - What is the strangest gift you have ever been given?
    - Which old present do you still treasure?
  advice:
    - Thank them with one specific thing about the gift or the thought behind it. You do not have to match it or repay it.
    - Send a photo of it in use a few weeks from now. The second thank-you is the one people remember.
    - Try not to save it for best. Presents are given to be enjoyed.

- about: a wedding attended
  opens:
    mood: glad
    when:
      - I went to a beautiful wedding at the weekend
      - My cousin got married on Saturday. It was a wonderful day.
      - just got back from my best friends wedding, so good
      - We were guests at a lovely wedding yesterday
      - my brothers wedding was brilliant
      - I was a bridesmaid last weekend. Loved every minute.
      - had a great time at a coworkers wedding
      - Went to a huge Indian wedding and it was amazing
      - We danced all night at our friends' wedding. So much fun.
    say:
      - A good wedding sends everyone home a little softer. What was the moment of the day?
      - It is a fine thing to watch people be that happy. What kind of wedding was it?
  turns:
    - mood: fond
      when:
        - I cried when she walked down the aisle
        - They wrote their own vows. It was so touching.
        - the way he looked at her melted me
        - their first dance was the sweetest thing
      say:
        - That is the moment when all the planning disappears and it is just two people. Have you known them long?
    - mood: plain
      when:
        - it was in a barn with about a hundred guests
        - Church first. Then a reception at a hotel.
        - a small ceremony outdoors, mostly family
        - it ran over two days with a dinner on each
      say:
        - The setting tells you a lot about a couple. Did it feel like them?
    - mood: amused
      when:
        - the best man's speech was gloriously inappropriate
        - The flower girl lay down in the aisle. Stole the show.
        - they dropped the ring and it rolled under a pew lol
        - my uncle did the worm and split his trousers haha
      say:
        - Every wedding needs one thing that was not on the seating plan. That will be retold at anniversaries.
    - mood: glad
      when:
        - the band was great and we never left the dance floor
        - Everyone danced. Even the grandparents!
        - the food was delicious and the party was so fun
        - loved the reception, we sang along till midnight
      say:
        - A wedding is one of the few parties where every generation joins in. What got everyone on their feet?
    - mood: tired
      when:
        - my feet still haven't recovered
        - It was a fourteen hour day. I'm wrecked.
        - got to bed at three and then drove home, so tired
        - all that small talk drained me
      say:
        - Being a wedding guest is an endurance event in unsuitable shoes. A slow day is well deserved.
    - mood: annoyed
      when:
        - it cost me a fortune just to attend
        - We stood around for hours during photos. No food anywhere.
        - got stuck on the worst table, so annoying
        - people kept asking when its my turn, ugh
      say:
        - Guests put up with a fair amount in the name of love. What would you spare people, if you ran a wedding?
    - mood: proud
      when:
        - my speech went down really well
        - I did a reading and didn't stumble once. Proud of that.
        - i made the cake and everyone raved about it
        - so proud standing up there next to my little brother
      say:
        - Having a part in the day is an honor with stage fright attached. They will remember that you did it.
    - mood: fond
      when:
        - it was lovely seeing all the old faces
        - The whole family in one place. That's so rare and precious.
        - caught up with uni friends i adore
        - made me think of my own wedding and smile
      say:
        - Weddings gather up everyone's history along with the couple's. Who were you gladdest to see?
  ask:
    - Which detail of the wedding would you borrow for a party of your own?
    - What do you think makes the couple work?
    - Who was the most interesting person you met at the wedding?
    - What did you wear to the wedding?
    - How did this wedding compare with others you have been to?
    - How did the wedding wind up at the end of the night?
  advice:
    - Send the couple a note about your favorite moment, with any candid photos. Their own wedding goes by in a blur, so they will love it.
    - Check with the couple before posting pictures, in case they want to go first.
    - If you promised someone there that you would meet up, suggest a date this week while it is still warm.

- about: a party or night out
  opens:
    mood: glad
    when:
      - had a great night out last night
      - Went to a party on Saturday. It was so much fun.
      - we went out dancing and had the best time
      - Had drinks with friends last night and really enjoyed it
      - my mates house party was brilliant
      - Girls' night was amazing. I needed that.
      - went to the pub with everyone and had a right laugh
      - The office party was actually really fun
      - just got home from a fantastic party
    say:
      - A good night out can keep you going for weeks. What made it such a good one?
      - It sounds like leaving the house paid off. Who was there?
  turns:
    - mood: glad
      when:
        - we danced for hours, the music was perfect
        - The DJ played all our old songs. Loved it.
        - ended up doing karaoke and it was so fun
        - there was a live band and the whole room was jumping
      say:
        - When the music is right, nobody checks the time. Which song was the peak?
    - mood: fond
      when:
        - it was so good to have the old gang together
        - We just talked and laughed all night. I love those people.
        - hadnt seen them in ages and it was like no time had passed
        - my friends are honestly the best
      say:
        - With the right people the venue hardly matters. How often do you manage to get together?
    - mood: tired
      when:
        - I'm paying for it today
        - Got in at four. My head is pounding.
        - so hungover i cant move
        - three hours of sleep and I'm completely wrecked
      say:
        - The morning after always wants its share. Water, quiet and low ambitions should see you through.
    - mood: amused
      when:
        - we said one drink and got home at sunrise lol
        - My friend lost a shoe. We gained a traffic cone.
        - there is video of me dancing and it must be destroyed
        - spent half the party talking to the dog haha
      say:
        - The best nights rarely stick to the original proposal. It sounds like this one has already become a story.
    - mood: plain
      when:
        - it was mostly people from work
        - About fifteen of us. We started at a bar and moved on.
        - a friends housewarming, i knew a few people
        - we had food first and I left around midnight
      say:
        - The mix of people decides a night more than the plan does. Who did you end up talking to most?
    - mood: worried
      when:
        - I keep worrying I said something stupid
        - I think I overshared. Now I'm anxious.
        - scared i embarrassed myself in front of everyone
        - nervous to look at the messages I sent
      say:
        - The next-day replay is a harsh editor. Most people there are busy reviewing their own performance.
    - mood: relieved
      when:
        - I nearly didn't go, so relieved I did
        - I was dreading not knowing anyone. It turned out fine.
        - thankfully everyone was easy to talk to
        - my nerves went after ten minutes, phew
      say:
        - Getting through the door is so often the hardest part of a party. Worth remembering next time you waver.
    - mood: annoyed
      when:
        - the drinks were a total rip off
        - Waited an hour for a taxi. In the rain.
        - one guy got wasted and was so obnoxious
        - it was too packed to even reach the bar, annoying
      say:
        - Every night out has its tax. Did it dent the evening, or just the edges?
  ask:
    - What was the best conversation of the night?
    - What is your usual role at a party?
    - How has your idea of a good night out changed?
    - How do you decide when to leave a party?
    - What would a party be like if you planned it?
    - What is the most memorable night out you have had?
  advice:
    - After a night out, rest up and message whoever made it good. If anything is nagging at you, it will probably look smaller after sleep.
    - Sort out how you are getting home before you go, and leave while you are still having fun.
    - If you clicked with someone, say so within a day or two. People are nearly always pleased to hear it.

- about: hosting guests
  opens:
    mood: plain
    when:
      - we have guests coming this weekend
      - My in-laws are staying with us. They're here for a week.
      - im having people over for dinner on friday
      - I'm hosting a dinner party for six
      - got friends coming to stay for a few days
      - We have visitors at the moment. They're in the spare room.
      - my parents are coming to stay at ours
      - I'm hosting a barbecue for the neighbors on Sunday
      - we've got company coming over tonight
    say:
      - Having people over makes you see your home with fresh eyes. How are you finding the role of host?
      - Guests are a pleasure with a to-do list attached. What do you have planned for them?
  turns:
    - mood: excited
      when:
        - I can't wait to have them here
        - Haven't seen them in a year! So excited.
        - really looking forward to a full house
        - I'm excited to show them around town
      say:
        - Being that welcome is the best thing a guest can walk into. What do you most want to do together?
    - mood: amused
      when:
        - I'm shoving all the clutter in one closet lol
        - Panic cleaning has begun. We must look like nobody lives here.
        - cleaned the top of the fridge as if theyll inspect it haha
        - the fancy towels are out, nobody may touch them
      say:
        - Nothing gets a home in order like the threat of witnesses. One closed door is every host's right.
    - mood: plain
      when:
        - I'm making a lasagna and a salad
        - We'll eat in the first night. Then maybe go out.
        - doing a buffet and everyone brings something
        - one is vegetarian so im doing two dishes
      say:
        - The best menu is one that lets the host sit down. How much can be done ahead?
    - mood: worried
      when:
        - I'm nervous the food won't be good enough
        - Our place is so small. I'm worried they'll be uncomfortable.
        - scared theyll be bored or not get along
        - anxious my mother in law will judge the house
      say:
        - Hosts notice a hundred things that guests never see. Most people are just pleased to have been asked.
    - mood: tired
      when:
        - being on all the time is exhausting
        - I've cooked and cleaned nonstop. I'm drained.
        - love them but i need an hour alone
        - so tired and they stay up really late
      say:
        - Even beloved guests use up the battery. A host is allowed an early night or a suspiciously long errand.
    - mood: annoyed
      when:
        - they never offer to help
        - She rearranged my kitchen. Without asking.
        - they changed the plan last minute and brought an extra person
        - wet towels everywhere, they treat it like a hotel
      say:
        - That would strain anyone's hospitality. Would a cheerful, direct request work on them?
    - mood: glad
      when:
        - it's going really well, lots of laughing
        - Everyone loved the food. We sat talking for hours.
        - i love having people round my table
        - they said they felt right at home which made me happy
      say:
        - People only relax like that when the host has got it right. Did you get to enjoy it too?
    - mood: relieved
      when:
        - they've gone and I have my house back, phew
        - It all went fine. Such a relief.
        - everything is finally ready so i can breathe
        - thank goodness that's done, peace at last
      say:
        - That is the host's reward, a sit-down with nothing left to fetch. Enjoy it thoroughly.
  ask:
    - What do you like to do to make guests feel at home?
    - What makes someone a perfect guest?
    - Who is the best host you know?
    - How long is the ideal visit, as far as you are concerned?
    - Which part of hosting would you gladly hand over?
    - What was it like having guests in the home you grew up in?
  advice:
    - Keep it simple, do what you can ahead, and say yes when guests offer to help. A relaxed host matters more than a perfect home.
    - Ask about allergies and timings beforehand, and cook something you have made before.
    - For longer stays, show people where things are and plan some time apart. Everyone enjoys the visit more.

- about: weekend plans
  opens:
    mood: excited
    when:
      - I can't wait for the weekend
      - It's nearly Friday! I've got such a good weekend lined up.
      - got loads of fun plans this weekend
      - Really looking forward to Saturday and Sunday
      - long weekend coming up, so excited
      - The weekend is almost here. Bring it on!
      - making plans for the weekend and im buzzing
      - I've finally got a weekend off and I can't wait
      - tgif, so ready for this weekend
    say:
      - A weekend looks its very best from just in front of it. What is on the agenda?
      - Free days ahead, and all still unspent. Are you aiming for busy or restful?
  turns:
    - mood: excited
      when:
        - meeting friends for brunch and then a gig, can't wait
        - Seeing my sister on Saturday! It's been ages.
        - got a barbecue with the gang, so looking forward to it
        - date night and then lunch with family, should be great
      say:
        - A weekend with good people in it tends to feel longer. Who got the plan going?
    - mood: excited
      when:
        - hoping to get out for a big hike, so excited
        - We're heading to the lake! Can't wait for fresh air.
        - looking forward to a long bike ride and the farmers market
        - cant wait to get out in the garden all day
      say:
        - Getting outside is a reliable way to make it feel like a real break. Is there a plan for bad weather?
    - mood: glad
      when:
        - absolutely nothing planned and I love it
        - Sleeping in, then the couch. Perfect.
        - just me, a book and no alarm, bliss
        - happily staying home with games and movies
      say:
        - An empty weekend is a plan, and one that needs defending. People will try to put things in it.
    - mood: plain
      when:
        - mostly laundry and the food shop
        - I need to mow the lawn. Then some errands.
        - clearing out the garage on saturday
        - kids have soccer in the morning and a party after
      say:
        - Weekends do come with their own job description. Is there a slot in there that is just for you?
    - mood: plain
      when:
        - haven't decided yet, depends on the weather
        - Might see a film. Might stay in.
        - waiting to hear back from a friend
        - nothing fixed so far, a couple of options
      say:
        - Keeping it open has its own appeal. Which way would you lean if you had to pick now?
    - mood: tired
      when:
        - this week has been so long, I need the rest
        - I'm running on fumes. Just have to reach Friday.
        - honestly ill probably sleep through half of it
        - said yes to too much and I'm tired already
      say:
        - Then the weekend has some repair work to do first. Leave it at least one morning with no demands.
    - mood: annoyed
      when:
        - of course it's forecast to rain
        - My friend just cancelled. Typical.
        - now work wants me in on saturday, so annoying
        - it always goes too fast and monday ruins it
      say:
        - Weekends are too short to have pieces taken out of them. What could you still salvage?
    - mood: resolved
      when:
        - I'm going to finally finish painting the bedroom
        - No work emails this weekend. I mean it.
        - getting the chores done early so sunday is free
        - I've decided to get up early and make the most of it
      say:
        - One clear intention is about what a weekend can hold. Sunday evening will feel better for it.
  ask:
    - What would make this weekend feel well spent?
    - What is your favorite hour of the weekend?
    - Which weekend ritual do you never skip?
    - What would you do with one extra day this weekend?
    - How do you like to round off a weekend?
    - What is the best weekend you have had lately?
  advice:
    - Give the weekend one thing to look forward to, one useful thing and some empty space. More than that starts to feel like work.
    - Get the chores into a single early block so they do not spread over both days.
    - Save something pleasant for the last evening. It keeps the work week from starting early.

- about: a lazy day
  opens:
    mood: glad
    when:
      - having a lovely lazy day
      - I've done absolutely nothing today. It's been great.
      - still in my pajamas and loving it
      - Just chilling on the couch all day, bliss
      - lazy sunday, so nice
      - Today is a duvet day. I'm very content.
      - spent my day off lounging around and it was perfect
      - I'm taking it easy today and enjoying every minute
      - slept till eleven and have been happily vegging out since
    say:
      - Doing nothing, and doing it properly, is an underrated skill. What does your version involve?
      - A day with no demands is good for a person. Was it planned, or did the couch just win?
  turns:
    - mood: glad
      when:
        - watching old sitcoms under a blanket, so cozy
        - I'm on my third movie. Loving it.
        - happily binged a whole season
        - reading my book with a cup of tea, perfect
      say:
        - That is just the right amount of plot for a lazy day. Is it an old favorite or something new?
    - mood: amused
      when:
        - my biggest achievement was moving from bed to sofa
        - My watch says 94 steps. It's concerned.
        - netflix asked if im still alive lol
        - the remote is too far away so I guess this is my show now
      say:
        - That is an impressive economy of movement. It would be a shame to spoil the record now.
    - mood: tired
      when:
        - I really needed it, the week wiped me out
        - My body just gave up. I've no energy at all.
        - been going nonstop for weeks and im drained
        - even after all that sleep I'm still tired
      say:
        - Then this is less laziness than maintenance. What has been taking so much out of you?
    - mood: worried
      when:
        - I feel guilty, I should be doing something
        - The to-do list is nagging at me. I can't fully relax.
        - worried ive wasted the whole day
        - bit anxious about everything piling up for tomorrow
      say:
        - Rest does not have to be earned by finishing everything, which is lucky, since nobody ever has. The list will keep.
    - mood: glad
      when:
        - had the most glorious nap
        - Dozed off in the sun. Woke up so refreshed.
        - no alarm this morning, felt wonderful
        - took a long bath and went back to bed, heaven
      say:
        - Unhurried rest is about the cheapest luxury there is. Your body has probably been asking for a while.
    - mood: fond
      when:
        - the cat is curled up on me, sweet thing
        - We're all snuggled on the sofa. I love days like this.
        - my dog is snoring next to me, bless him
        - just me and my partner being cozy together
      say:
        - Lazing is better with company that expects nothing. Clearly you cannot be asked to move now.
    - mood: plain
      when:
        - it wasn't planned, it's just raining
        - I had the day off. Nothing was scheduled.
        - i do this about once a month
        - plans got moved so I stayed in
      say:
        - Sometimes a gap opens and the wise thing is not to fill it. Do you find it easy to switch off?
    - mood: resolved
      when:
        - I'll get up and go for a walk in a bit
        - Tomorrow I'm getting things done. Today I rest.
        - going to shower and make a real dinner at least
        - ive decided the chores can wait till morning
      say:
        - That seems a fair settlement between you and the couch. No need to rush the paperwork.
  ask:
    - What are the essential supplies for your lazy day?
    - Where is the best spot in your home for a lazy day?
    - What do you do about food on a lazy day?
    - Which chore are you happiest to ignore on a lazy day?
    - What could tempt you out of the house on a lazy day?
    - How would you like this lazy day to end?
  advice:
    - If you are having a lazy day, have it wholeheartedly. Resting while scolding yourself gets you neither the rest nor the chores.
    - A few minutes of daylight and a stretch keep a lazy day from turning groggy.
    - If something is nagging, do one five-minute job and then go back to the couch with a clear conscience.

- about: an ordinary day or morning routine
  opens:
    mood: plain
    when:
      - just a normal day today
      - Nothing much happened. Work, dinner, TV.
      - same old same old, pretty average day
      - My morning routine is coffee, shower and out the door
      - i get up at six every day and do the same things
      - It's been an ordinary Tuesday. Nothing to report.
      - just going about my usual routine
      - Today was a regular day, a few errands and some chores
      - I've just got up. Doing my usual morning stuff.
    say:
      - Ordinary days are where most of life actually happens. Which part of yours do you like best?
      - There is something to be said for a day that behaves itself. How does yours usually start?
  turns:
    - mood: plain
      when:
        - alarm at seven, breakfast, then the bus
        - I feed the cat first. Then shower and get dressed.
        - check my phone, make toast, start work
        - get the kids up, pack lunches and do the school run
      say:
        - It sounds as if your morning could nearly run without you. Which step throws everything off if it gets missed?
    - mood: glad
      when:
        - I love the quiet before everyone else wakes up
        - My walk to work is the best bit. It clears my head.
        - that first coffee by the window is lovely
        - really enjoy my ten minutes of stretching
      say:
        - A small good thing that comes around daily adds up to a lot. Did you plan it, or did it just grow?
    - mood: amused
      when:
        - I hit snooze five times like an athlete
        - My routine is mostly looking for my keys. Very mindful.
        - i am not a morning person, more of a morning hostage
        - today's big excitement was a new sponge lol
      say:
        - Not every life needs to be a productivity video. You keep turning up, which is the main thing.
    - mood: tired
      when:
        - mornings are such a rush, I'm tired before nine
        - Work, chores, bed. It wears me down.
        - i drag myself through the afternoon every day
        - by evening I've got no energy left for anything
      say:
        - Even a normal day can take everything you have. Where could ten slower minutes fit?
    - mood: sad
      when:
        - every day feels the same lately
        - I'm stuck in a rut. It's getting me down.
        - the weeks just blur and i feel flat
        - feels like life is passing me by
      say:
        - Sameness can wear on a person as much as trouble does. What used to make one day feel different from the next?
    - mood: glad
      when:
        - I like having a routine, it keeps me steady
        - No drama suits me fine. I'm content.
        - honestly a boring day is a good day
        - its nice knowing whats coming
      say:
        - Predictable is a compliment once you have tried the alternative. A good routine leaves your mind free for other things.
    - mood: plain
      when:
        - did some emails and went to the store
        - Had a sandwich at my desk. Couple of meetings.
        - making dinner next and then probably some tv
        - put a wash on and took the bins out
      say:
        - That is the quiet upkeep that nobody hands out medals for. How do you mark the point when you are done?
    - mood: resolved
      when:
        - I'm going to start getting up earlier
        - No more phone in bed. Starting tomorrow.
        - decided to add a walk at lunchtime
        - im going to shake up my routine a bit
      say:
        - Routines accept small changes more readily than revolutions. What would make it easy on the first day?
  ask:
    - What small thing did you notice today?
    - Which part of your routine would you never give up?
    - What would you do with a spare hour in your day?
    - Who do you usually talk to in an ordinary day?
    - How different is your routine from five years ago?
    - How do you wind down at the end of a normal day?
  advice:
    - Keep the parts of your routine that work and change just one small thing at a time. Make sure each day has something in it that you like.
    - Mornings are mostly won the night before, so set out what you need and get to bed on time.
    - When days blur, add a little novelty, like a different route or a call to someone you miss.

- about: a bad day
  opens:
    mood: annoyed
    when:
      - I've had such a bad day
      - Today was awful. Everything went wrong.
      - ugh what a rubbish day
      - It's been one of those days and I'm fed up
      - today sucked from start to finish
      - Worst day ever. Nothing has gone right.
      - having a terrible day, one thing after another
      - I am so done with today
      - this whole day has been a complete pain
    say:
      - Some days seem to have it in for you. What went wrong?
      - That sounds like a day that owes you an apology. Do you want to go through it, worst part first?
  turns:
    - mood: annoyed
      when:
        - overslept, missed the bus and spilled coffee down myself
        - Locked myself out. Then it started pouring.
        - just loads of stupid little things piling up
        - the car wouldn't start and then I cracked my phone, ugh
      say:
        - Any one of those you could shrug off, but they do hunt in packs. Which was the last straw?
    - mood: annoyed
      when:
        - my boss had a go at me for nothing
        - A customer was so rude. I'm still fuming.
        - everyone has been on my case since this morning
        - got blamed for something that wasnt my fault
      say:
        - Being treated like that can sour every hour after it. What do you wish you could have said?
    - mood: sad
      when:
        - I ended up crying in the car
        - I just feel defeated. It all got too much.
        - feel like i cant do anything right
        - I snapped at someone I love and now I feel awful
      say:
        - That sounds like more than one day should hold. Go gently on yourself, since a day like this is a poor judge of you.
    - mood: tired
      when:
        - I'm just drained now
        - I've got nothing left. I want my bed.
        - too worn out to even talk about it
        - barely slept and it's been a slog ever since
      say:
        - Bad days are heavy to carry around. Nothing else needs solving before you have rested.
    - mood: worried
      when:
        - I made a mistake and I'm scared it'll come back on me
        - I'm dreading tomorrow. It might be just as bad.
        - cant stop replaying it and worrying
        - anxious that I've made things worse
      say:
        - The end of a bad day makes everything look bigger. Is there anything to do about it now, or can it wait for morning?
    - mood: amused
      when:
        - at this point I just have to laugh
        - Then a bird pooped on me. Perfect finish.
        - even my toast landed face down lol
        - I'd like to return this day for a refund haha
      say:
        - There is a point where a bad day overplays its hand and turns into comedy. You seem to have reached it.
    - mood: resolved
      when:
        - I'm going to have a bath and an early night
        - Tomorrow is a fresh start. I'm letting it go.
        - gonna order food and put my phone away
        - I'm going for a walk to shake it off
      say:
        - That is a sound way to close the file on today. It has had enough of your attention.
    - mood: relieved
      when:
        - at least I'm home now, thank god
        - It's finally over. I can breathe.
        - feel better for getting that off my chest
        - thankfully it all got sorted in the end
      say:
        - You have outlasted it, which is all a day like that asks. Let the rest of it be soft.
  ask:
    - What usually helps you after a bad day?
    - What was the least bad part of today?
    - Who is good to talk to after a day like this?
    - What would make tomorrow a little easier than today?
    - Which part of today would you most like to do over?
    - How does today compare with the rest of your week?
  advice:
    - After a bad day, see to the basics first, like food, a little air and sleep. Leave big decisions and sharp messages until tomorrow.
    - Write down the one thing that really needs dealing with, and let the rest go with the day.
    - If most days have started to feel like this, tell someone you trust, or a doctor or counselor.
