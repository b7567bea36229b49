# Threads about money, cars, gadgets, errands, small mishaps, the news, volunteering and faith.

- about: money worries
  opens:
    mood: worried
    when:
      - I'm really worried about money
      - dont know how im going to pay rent this month
      - The bills keep piling up. I can't keep on top of them.
      - im broke and payday is two weeks away
      - my credit card debt is getting scary
      - Money is really tight right now. It's stressing me out.
      - im in my overdraft again and panicking
      - we're living paycheck to paycheck and it frightens me
      - anxious about the cost of living, we can barely afford the heating
    say:
      - Money worry is hard because it follows you into everything else. What's pressing most right now?
      - I'm sorry, that's a heavy thing to keep calculating. Has money been tight for long?
  turns:
    - mood: annoyed
      when:
        - everything has gone up except my wages
        - Rent went up again. It's daylight robbery.
        - i work full time and its still not enough, makes me furious
        - sick of paying double for the same groceries
      say:
        - It's infuriating when the math stops working through no fault of yours. Which cost has hit hardest?
    - mood: worried
      when:
        - im too scared to open the letters
        - I lie awake doing sums. My stomach is in knots.
        - cant even look at my bank balance
        - i panic every time a payment is due
      say:
        - Money dread grows when you're alone with it. Is there someone who'd sit with you while you look at the numbers?
    - mood: plain
      when:
        - my hours got cut in march
        - We had a big vet bill. Then the boiler went.
        - its mainly the rent and two credit cards
        - im about three hundred short each month
      say:
        - That would squeeze most budgets. Being able to name the problem helps, since it's the first thing any advisor would ask.
    - mood: sad
      when:
        - i feel so ashamed, nobody knows
        - Had to tell the kids no again. It broke my heart.
        - i keep turning friends down because i cant afford it
        - had to borrow from my parents and i feel like a failure
      say:
        - That's the cost that never shows on a statement. Being short of money says nothing about your worth.
    - mood: tired
      when:
        - so tired of counting every penny
        - I've cut everything already. There's nothing left to cut.
        - working extra shifts just to stand still, im exhausted
        - worn out from juggling which bill to pay
      say:
        - Making too little stretch is a second job with no days off. No wonder you're worn down.
    - mood: resolved
      when:
        - im going to sit down and make a proper budget
        - I'll call the bank tomorrow. Time to face it.
        - cancelling all my subscriptions tonight
        - decided to speak to a debt charity
      say:
        - That's a solid step, and facing the numbers is the bravest part. They're often easier to live with once they're known.
    - mood: relieved
      when:
        - they agreed to a payment plan, thank god
        - My sister lent me enough for now. Such a relief.
        - rent is covered this month at least, phew
        - finally told my partner and its a weight off
      say:
        - I'm glad you have some breathing room. It's much easier to think about money without the alarm going.
    - mood: worried
      when:
        - im scared we could lose the flat
        - There's barely any food in. I don't know what we'll do.
        - theyre threatening to cut off the power
        - afraid ill get evicted if i miss another one
      say:
        - That's frightening, and worth getting help with today. Local advice services and food banks exist for exactly this. Have you reached anyone yet?
  ask:
    - What would take the most pressure off, money-wise?
    - Who can you talk to openly about money?
    - What have you already tried to ease the money situation?
    - How do the next couple of months look for money?
    - What helps you get a break from thinking about bills?
    - What still feels good that doesn't cost any money?
  advice:
    - Write down what comes in and what must go out, with housing, food and power first. A free nonprofit debt or money advisor can help with the rest.
    - If you might miss a payment, contacting the company beforehand often helps. Many have hardship plans they don't advertise.
    - Ask a local advice service whether there's support you qualify for, and talk to them before taking on any quick loan.

- about: saving up for something
  opens:
    mood: resolved
    when:
      - I'm saving up for a house deposit
      - decided to start saving money properly this year
      - Putting away fifty a week. I'm going to get that car.
      - im doing a no spend month
      - determined to build an emergency fund
      - We're saving hard for a big trip. No more takeout.
      - made a budget and this time im sticking to it
      - im going to save every spare penny for a new laptop
      - opened a savings account and im not touching it
    say:
      - Saving is a long run of small, unglamorous wins. How is it going so far?
      - Future you will be pleased about that. What's your method for putting money aside?
  turns:
    - mood: plain
      when:
        - i move a set amount over every payday
        - I track it all in a spreadsheet. Every category has a limit.
        - my bank app rounds up and saves the change
        - mostly packed lunches and fewer nights out
      say:
        - A routine saves better than willpower does, since it keeps working on bad days. Do you notice the pinch much?
    - mood: proud
      when:
        - im already halfway to my goal
        - Just hit my first thousand. Never had that much before!
        - havent dipped into it once in six months
        - saved more this month than i ever have
      say:
        - That's a lot of small decisions adding up. Watching the number climb gets oddly addictive.
    - mood: annoyed
      when:
        - every time i get ahead something breaks
        - Had to raid it for the dentist. Back to square one.
        - prices go up faster than i can save, so annoying
        - one stupid bill wiped out two months of effort
      say:
        - Expenses do seem to smell savings. It's galling, though the same hit with nothing put aside would have been worse.
    - mood: amused
      when:
        - my weakness is little treats lol
        - Saved ten bucks and celebrated by spending thirty. Genius.
        - online sales keep personally attacking me haha
        - current total would buy about one doorknob lol
      say:
        - Ha, every budget has a natural predator. A small allowance for fun often keeps the rest of the savings safe.
    - mood: excited
      when:
        - cant wait to finally have my own place
        - I keep looking at pictures of it. So excited!
        - should have enough by summer and im buzzing
        - the day i can finally pay for it will be amazing
      say:
        - A goal you can picture makes every skipped purchase easier. What will you do the day you get there?
    - mood: tired
      when:
        - its so slow, feels like it will take forever
        - I'm tired of saying no to everything. No fun at all.
        - all this overtime is wearing me down
        - months of scrimping and im running out of steam
      say:
        - The middle of saving is all sacrifice and no prize. Would a slightly slower pace be easier to live with?
    - mood: worried
      when:
        - worried ill never have enough
        - I've always been bad with money. Scared I'll blow it.
        - having no cushion makes me really anxious
        - everyone my age seems to have more saved and it scares me
      say:
        - The full amount is daunting from the bottom. A nearer milestone gives you something you can actually reach.
    - mood: plain
      when:
        - i need about five thousand in total
        - Only just started. It should take around a year.
        - aiming for three months of expenses
        - the target is next december
      say:
        - A clear target turns saving into arithmetic. What does that come to each week?
  ask:
    - What would reaching your savings goal change for you?
    - What has been the easiest spending to give up?
    - What do you refuse to give up, even while saving?
    - What has saving taught you about your own habits?
    - What were you taught about money growing up?
    - How will you mark it when you hit your savings target?
  advice:
    - Move an amount you can really spare into a separate account on payday, automatically. Steady usually beats strict.
    - Give any unplanned purchase two days to wait. A surprising number of wants expire by themselves.
    - Look at recurring bills first. One canceled subscription saves every month with no further willpower.

- about: a new purchase
  opens:
    mood: glad
    when:
      - I treated myself to something new today
      - just bought a new phone and i love it
      - Got new headphones. Really happy with them.
      - finally bought myself a decent coffee machine
      - splurged on a new coat and its gorgeous
      - Our new TV came today. Very pleased with it.
      - bought an air fryer, best purchase in ages
      - got a new laptop at the weekend and its so nice
      - picked up some new sneakers i had my eye on
    say:
      - There's a special glow to something brand new. Is it living up to your hopes?
      - A good purchase can lift a whole week. What made you go for it?
  turns:
    - mood: glad
      when:
        - its even better than i expected
        - The quality is amazing. Worth every penny.
        - been using it nonstop since it arrived
        - love it, should have bought one years ago
      say:
        - That's money well spent, then. What's the detail that pleases you most?
    - mood: plain
      when:
        - my old one finally gave out
        - I'd had the last one eight years. It was time.
        - needed a replacement anyway
        - the previous one was falling apart
      say:
        - The old one served its time, then. An upgrade shows you how much you'd been putting up with.
    - mood: proud
      when:
        - got it half price, im very proud of that
        - I haggled them down by fifty. Still got it!
        - found it second hand for a third of the price
        - saved for months and paid for it all myself
      say:
        - Buying it the smart way makes it twice as satisfying. You're entitled to mention that to everyone who admires it.
    - mood: worried
      when:
        - feel a bit anxious about how much it cost
        - I probably shouldn't have. Dreading the card statement.
        - nervous i picked the wrong one
        - im almost scared to use it in case i ruin it
      say:
        - A wobble after buying something is very common. Give it a few days, and hold on to the receipt meanwhile.
    - mood: amused
      when:
        - did not need it at all lol
        - My wallet is in mourning. I regret nothing.
        - the cat prefers the box haha
        - keep making everyone admire it like a newborn lol
      say:
        - Ha, a purchase that provides entertainment as well is practically paying for itself.
    - mood: annoyed
      when:
        - setting it up was a total pain
        - The instructions are useless. Took me two hours.
        - of course it went on sale the very next day
        - theres already a mark on it, so annoying
      say:
        - That takes some shine off a new thing. Is it still a keeper?
    - mood: excited
      when:
        - cant wait to try it out properly
        - I'm using it for the first time this weekend. So excited!
        - dying to show it off on friday
        - itching to get home and unbox it
      say:
        - The first proper outing is half the fun of buying something. What have you got in mind for it?
    - mood: plain
      when:
        - i read a lot of reviews first
        - A friend has the same one. She recommended it.
        - id been looking at it for a few months
        - compared three and went for the middle one
      say:
        - A considered purchase, then. Those tend to be the ones you still like a year later.
  ask:
    - What difference will your new purchase make day to day?
    - What's the best thing you've ever bought for yourself?
    - How do you usually decide a purchase is worth it?
    - What else was in the running before you bought this one?
    - What have other people made of your new purchase?
    - What's next on your wish list?
  advice:
    - Give your purchase a proper try while you can still return it. If you keep reaching for it, enjoy it without guilt.
    - Take a photo of the receipt now, since it will vanish the day you need it.
    - Hold off on accessories for a few weeks. By then you'll know which ones you'd really use.

- about: going shopping
  opens:
    mood: plain
    when:
      - I went shopping today
      - just got back from the supermarket
      - Been at the mall all afternoon. Needed some clothes.
      - did the big weekly food shop
      - out running errands and getting groceries
      - Popped into town to look round the shops.
      - been shopping for a pair of jeans
      - did a costco run this morning
      - spent the morning going round the thrift stores
    say:
      - A shopping trip can be an outing or an ordeal. Which was this one?
      - Ah, the modern hunt. Did the stores have what you were after?
  turns:
    - mood: annoyed
      when:
        - it was packed and the queues were ridiculous
        - One register open. Twenty people in line.
        - the self checkout kept yelling at me
        - people blocking every aisle with their trolleys, ugh
      say:
        - Stores are good at turning a simple errand into a patience test. Is there a quieter time you can go?
    - mood: annoyed
      when:
        - cant believe the prices now
        - Eighty dollars for two bags. Outrageous.
        - the packets get smaller and cost more, what a con
        - everything was such a rip off
      say:
        - The total at the register has become a jump scare. Has it changed what you buy?
    - mood: amused
      when:
        - went in for milk and came out with a lamp lol
        - Bought everything except the thing I went for. Classic.
        - never shop hungry haha, its all snacks
        - left my list on the kitchen table and freestyled lol
      say:
        - Whole teams design stores to make that happen, so you were outnumbered. What's the least necessary thing that came home?
    - mood: glad
      when:
        - found some great bargains
        - Got everything I wanted. And half of it was on sale!
        - really good trip, found the perfect thing straight away
        - came away with a lovely little haul
      say:
        - A successful expedition. Which find are you happiest with?
    - mood: annoyed
      when:
        - nothing fit and the sizes make no sense
        - Tried five shops. Not one had it.
        - they were out of the one thing i needed
        - came home empty handed, total waste of time
      say:
        - All the effort of shopping and none of the reward. Will you try again or look online?
    - mood: tired
      when:
        - my feet are killing me
        - Lugged six bags up the stairs. I'm done in.
        - shops just drain me, the lights and the noise
        - too worn out to even put it all away
      say:
        - Shopping is an endurance event in disguise. Anything that won't melt can stay in the bag a while.
    - mood: plain
      when:
        - just the usual, bread and milk and veg
        - I had a list. In and out in half an hour.
        - only a few bits for the house
        - i go to the same place every saturday
      say:
        - The unglamorous shopping that keeps a home running. Does anything extra ever sneak into the basket?
    - mood: fond
      when:
        - i went with my mum, its our little ritual
        - We always stop for coffee after. I love those days.
        - the man at the market always remembers me, hes a sweetheart
        - i adore pottering round that little shop
      say:
        - That's the side of shopping no website can deliver. The buying is almost beside the point.
  ask:
    - What kind of shopping do you actually enjoy?
    - What's the best bargain you've ever found?
    - Which store could you happily lose an hour in?
    - What always ends up in your shopping, planned or not?
    - What would you only ever buy in person?
    - Who makes the best shopping company for you?
  advice:
    - Shop with a list, at a quiet hour, and not on an empty stomach. If you're unsure about something, leave it and see if you miss it.
    - Compare the price per unit, and look at the lower shelves, where the cheaper options tend to sit.
    - A sale only saves money on something you'd have wanted anyway.

- about: car trouble
  opens:
    mood: annoyed
    when:
      - my car broke down again
      - car wouldnt start this morning, great
      - Got a flat tire on the way to work. Just what I needed.
      - the stupid check engine light is back on
      - my car failed its MOT
      - The car's in the garage again. So fed up with it.
      - my truck is making a horrible grinding noise
      - clutch has gone on the car, brilliant
      - dead car battery and i had places to be
    say:
      - Cars have a gift for picking the worst moment. Do you know what's wrong with it yet?
      - Car trouble takes the whole day hostage. How badly has it upset your plans?
  turns:
    - mood: plain
      when:
        - the mechanic thinks its the alternator
        - They're looking at it tomorrow. Might be the starter.
        - needs new brakes and a tyre apparently
        - its at the shop waiting on a part
      say:
        - At least the repair is in motion. Have they given you an idea of the cost?
    - mood: worried
      when:
        - dreading the bill, i cant afford this
        - They quoted nine hundred. I don't have it.
        - scared its going to be something expensive
        - if its the gearbox im in real trouble
      say:
        - A repair bill you never planned for is a nasty thing. It's fair to ask what's urgent and what can wait.
    - mood: worried
      when:
        - i need it for work and dont know how ill get there
        - There are no buses out here. I'm stuck without it.
        - no idea how ill do the school run now
        - worried ill miss shifts if its not fixed soon
      say:
        - You find out how much hangs on a car the moment it stops. Could anyone help with rides for a bit?
    - mood: tired
      when:
        - waited three hours for the tow truck
        - Stood on the roadside in the rain forever. I'm exhausted.
        - two buses each way without it, im shattered
        - had to push it and then walk home, so tired
      say:
        - That's a lot of effort for something whose one job is to carry you. I hope you get to sit somewhere comfortable.
    - mood: annoyed
      when:
        - i only just had it fixed last month
        - The garage keeps finding new things. I think they're ripping me off.
        - third repair this year, its a money pit
        - paid four hundred and its still doing it
      say:
        - Paying over and over for the same car to work is maddening. A second mechanic's opinion might be worth having.
    - mood: plain
      when:
        - no idea yet, it just clicks when i turn the key
        - There's a rattle at the front. It started last week.
        - it lost power and a light came on
        - i dont know much about engines
      say:
        - Note when it happens, and record it if you safely can. Cars love to behave perfectly in front of a mechanic.
    - mood: relieved
      when:
        - turned out to be a cheap fix, phew
        - It's covered by the warranty. Thank goodness.
        - a neighbour jump started it, what a relief
        - got it back and its running fine at last
      say:
        - As car trouble goes, that's the good ending. An engine just starting will sound lovely for days.
    - mood: resolved
      when:
        - thats it, im getting rid of it
        - I'm getting a second quote. Calling round tomorrow.
        - going to fix it myself this weekend
        - decided this is the last repair it gets
      say:
        - It's good to be the one making decisions again, after the car has been making them all.
  ask:
    - How reliable has the car been up to now?
    - What do you depend on the car for most?
    - Who do you turn to when the car needs fixing?
    - How attached are you to this car?
    - How do you get around when the car is out of action?
    - What would make you decide to replace the car?
  advice:
    - Have a mechanic you trust look at it, and get a written estimate before work starts. If brakes, steering or overheating are involved, don't drive it meanwhile.
    - For a big repair, get a second quote and ask which parts are about safety and which can wait.
    - Add up a year of repairs and compare that with the cost of replacing the car. It makes the decision less emotional.

- about: a new car
  opens:
    mood: glad
    when:
      - I just bought a new car
      - picked up my new car today and i love it
      - Got my first car! It's a little used Fiesta.
      - we finally replaced the old car, so pleased
      - just got a new truck
      - We went electric. The new car came on Friday.
      - bought a second hand honda and im really happy with it
      - theres a shiny new car on my driveway
      - traded in my sedan for an suv and its great
    say:
      - Congratulations on the new wheels! How does it feel to drive?
      - A new car makes even errands feel like an occasion. What made you pick that one?
  turns:
    - mood: glad
      when:
        - it drives like a dream
        - So smooth and quiet. I love it.
        - the heated seats are the best thing ever
        - really comfy and the sound system is great
      say:
        - That's a pleasure you get to collect on every trip. Have you started taking the long way home?
    - mood: plain
      when:
        - its a blue toyota, three years old
        - We needed more room. It's got a big boot.
        - mainly picked it for the gas mileage
        - low miles, one owner, in our budget
      say:
        - Sounds like a car chosen with a clear head. How does it compare with what you'd imagined getting?
    - mood: worried
      when:
        - im terrified of scratching it
        - It's much bigger than I'm used to. Parking makes me nervous.
        - so anxious someone will ding the door
        - still scared to take it down narrow roads
      say:
        - Everyone drives a new car like a tray of full glasses at first. You'll soon learn where its corners are.
    - mood: worried
      when:
        - the monthly payments make me a bit nervous
        - Insurance was more than I thought. I hope I can manage.
        - never spent that much and i feel slightly sick
        - worried i overpaid at the dealer
      say:
        - A car is a big enough purchase to give anyone a gulp. Seeing the full monthly cost written down often helps.
    - mood: amused
      when:
        - no clue what half the buttons do lol
        - It beeps at me constantly. Very judgmental vehicle.
        - already named her doris haha
        - i keep going to the window to stare at it lol
      say:
        - Ha, you and the car are clearly still in the getting acquainted stage. It sounds like a promising relationship.
    - mood: fond
      when:
        - ill always have a soft spot for the old one
        - My last car took us everywhere for twelve years. Dear old thing.
        - gave the old banger a little pat goodbye
        - we brought both babies home in the old car
      say:
        - Old cars end up full of your life. What's the trip you remember best in that one?
    - mood: excited
      when:
        - taking it on a road trip this weekend, cant wait
        - We're driving up to the lakes. So excited!
        - dying to take my friends out in it
        - looking forward to its first long run
      say:
        - The first proper trip is when a car really becomes yours. Choose the opening song with care.
    - mood: proud
      when:
        - paid for it all with my own savings
        - I got them to knock a thousand off. Pretty proud of that.
        - first nice car ive ever owned and i earned it
        - did all the research and the deal by myself
      say:
        - That makes the keys feel even better in your hand. Well done.
  ask:
    - Where would you most like to take the new car?
    - What's your favorite small thing about the car?
    - What was the hunt for the car like?
    - How were you getting around before this car?
    - What have your passengers made of the car?
    - What are the house rules in the new car going to be?
  advice:
    - Spend a little while parked, learning the controls, and set something aside each month for upkeep. Both make a new car more relaxing.
    - Put the service and insurance dates in your calendar now, and keep the car's paperwork together.
    - If anything seems off in the first weeks, tell the seller promptly and in writing.

- about: loving cars or motorbikes
  opens:
    mood: glad
    when:
      - I'm really into cars
      - i love riding my motorbike
      - Went to a classic car show today. Heaven.
      - im restoring an old mustang in my garage and loving it
      - total petrolhead, always have been
      - Took the motorcycle out this morning. Perfect roads.
      - tinkering with engines is my happy place
      - im a big car guy, mostly japanese stuff
      - motorcycles are my biggest hobby
    say:
      - Engines have a way of becoming a lifelong thing. How did you catch the bug?
      - Some people see transportation and others see character. What's in your garage, real or imaginary?
  turns:
    - mood: fond
      when:
        - my dad taught me, i used to hold the torch for him
        - Grandpa had an old Triumph. I still remember the smell.
        - had posters of them all over my wall as a kid
        - my uncle took me to the races when i was little, lovely days
      say:
        - So the love of engines goes way back. What's the first machine you remember wanting?
    - mood: plain
      when:
        - ive got a 1994 mazda mx5
        - I ride a Yamaha 700. Had it three years.
        - its an old chevy pickup with a v8
        - a bmw, mostly stock apart from the exhaust
      say:
        - Every machine has quirks that only its owner knows. What gives yours its character?
    - mood: glad
      when:
        - nothing clears my head like an open road
        - It's the freedom. Just me and the bends.
        - the sound of the engine makes me grin every time
        - love a sunday run through the hills
      say:
        - It takes just enough attention to push everything else out of your head. Which road do you keep going back to?
    - mood: proud
      when:
        - rebuilt the engine myself
        - It started first time after two years in pieces. So proud.
        - i do all my own work on it
        - won best in class at a local show
      say:
        - That's real skill, and you get to hear the result running. Which job taught you the most?
    - mood: annoyed
      when:
        - parts are impossible to find
        - Snapped a bolt today. Three hours wasted.
        - found more rust, im so fed up
        - fix one leak and another one starts
      say:
        - Machines do test the people who love them. There's no such thing as a ten minute job.
    - mood: amused
      when:
        - it eats all my money lol
        - My wife calls it the other woman. Fair.
        - spends more time in bits than on the road haha
        - its not leaking oil, its marking its territory
      say:
        - Ha, nobody ever got into engines because it was sensible. The devotion is the point.
    - mood: excited
      when:
        - booked a track day and i cant wait
        - Touring the Alps in June. So excited!
        - new parts arrive friday, itching to fit them
        - big meet this weekend, really looking forward to it
      say:
        - That's a date worth circling. What needs doing in the garage before then?
    - mood: plain
      when:
        - dream one would be an old porsche 911
        - Probably a Ducati. Red, obviously.
        - i prefer the older ones with no electronics
        - id pick a manual over anything modern
      say:
        - Spoken like someone who has given it proper thought. Is it the looks, the sound or the feel?
  ask:
    - What's the best drive or ride you've ever had?
    - If money were no object, what would be in your garage?
    - What do people who aren't into engines miss about them?
    - Which car or bike do you think is underrated?
    - Who do you get to talk engines with?
    - How much of the mechanical work do you like doing yourself?
  advice:
    - Find the owners' club or forum for the machine you have in mind. Somebody there has already made every expensive mistake.
    - Tires, brakes and good training usually add more enjoyment than extra power does.
    - On a project, finish one job before starting the next, and photograph everything as it comes apart.

- about: a minor car accident
  opens:
    mood: worried
    when:
      - I had a small car accident today and I'm a bit shaken
      - someone rear ended me at the lights
      - Got in a fender bender. Still rattled.
      - i reversed into another car in the car park and im panicking
      - had a bump in the car on the way home
      - A van clipped my car at the roundabout. It really scared me.
      - scraped a parked car and i feel sick about it
      - minor crash this morning, my hands are still shaking
      - i backed the car into a post and im dreading the damage
    say:
      - Even a small accident gives you a real jolt. Is everyone all right?
      - That's a nasty few seconds to have in a car. How are you doing physically?
  turns:
    - mood: relieved
      when:
        - nobody was hurt thank god
        - We're all fine. It could have been so much worse.
        - im ok, just glad the kids werent in the back
        - no injuries, only metal, phew
      say:
        - That's the part that matters, since cars can be repaired. How did yours come out of it?
    - mood: worried
      when:
        - my neck is starting to feel stiff
        - I've had a headache since. It's worrying me a bit.
        - back is sore and i hope its nothing
        - i bumped my head and feel a bit off
      say:
        - Please get that checked by a doctor today. If it's severe, or you're dizzy, numb or confused, call emergency services.
    - mood: plain
      when:
        - the bumper is dented and a light is cracked
        - Just some scratches on the door. It still drives.
        - we swapped details and took photos
        - its going to the body shop on monday
      say:
        - That sounds like the fixable kind of accident. Keep any photos and notes together, as they'll save you trouble later.
    - mood: annoyed
      when:
        - he was on his phone and then blamed me
        - She just drove off. Unbelievable.
        - the other driver was so rude about it
        - they pulled out without even looking, im fuming
      say:
        - It's infuriating to pay for someone else's behavior on the road. Did anyone else see it, or a camera?
    - mood: sad
      when:
        - it was my fault and i feel terrible
        - Twenty years without a scratch. I feel so stupid.
        - i just didnt see it, cried the whole way home
        - so ashamed, it wasnt even my car
      say:
        - One bad second doesn't cancel all your careful ones. Most drivers have a moment like it somewhere in their past.
    - mood: worried
      when:
        - scared my insurance will shoot up
        - The deductible is five hundred. I don't know where I'll find it.
        - worried theyll write it off
        - dreading making the claim
      say:
        - The insurance part often drags on longer than the shock. Asking them to spell out the costs at least ends the guessing.
    - mood: worried
      when:
        - im nervous about driving again
        - I keep hearing the bang. Can't stop replaying it.
        - now i flinch whenever a car comes up behind
        - still jittery and dont want to get back in
      say:
        - Feeling jumpy after an accident is very common, and usually eases. When you're ready, a short trip with company can help.
    - mood: relieved
      when:
        - the other driver was really nice about it thankfully
        - Insurance is covering everything. What a relief.
        - they admitted it was their fault so thats a weight off
        - repair is way cheaper than i feared
      say:
        - That takes a lot of the sting out. If you must have an accident, that's how you'd want it handled.
  ask:
    - What's left to sort out after the accident?
    - Who have you been able to talk to since the accident?
    - How do you feel about driving at the moment?
    - How has the accident affected your plans for the week?
    - What would help you unwind after a scare like this accident?
    - What do you remember of the moments after the bump?
  advice:
    - Write down what happened while it's fresh, keep photos, and contact your insurer promptly. See a doctor about any pain, even if it starts later.
    - Have a mechanic check the car even if the damage looks small, since bumpers can hide things.
    - Ease back in with short, familiar drives. If the fear hangs on for weeks, it's worth telling a doctor.

- about: traffic and late trains
  opens:
    mood: annoyed
    when:
      - I was stuck in traffic for two hours
      - my train is delayed again
      - The bus never showed up. Typical.
      - traffic was an absolute nightmare this morning
      - they cancelled my train and the next one is packed
      - Roadworks everywhere. Took forever to get home.
      - so sick of the gridlock on my commute
      - subway stopped in the tunnel for forty minutes
      - missed my connection because the train was late, ugh
    say:
      - Time lost in transit feels especially stolen. What was the holdup?
      - Few things fray the nerves like trying to get somewhere and not moving. Is that route often like this?
  turns:
    - mood: annoyed
      when:
        - its like this every single day
        - Third time this week. It's a joke.
        - never once on time and the fares keep going up
        - that route just gets worse and worse
      say:
        - Once is bad luck, but a regular delay is a tax on your life. Is there any other way to go?
    - mood: plain
      when:
        - a signal failure apparently
        - There was a crash further up. Two lanes closed.
        - theyre digging up the main road until spring
        - no reason given, something about staff
      say:
        - It takes so little to jam a whole network. How much time did it add?
    - mood: worried
      when:
        - im going to be late and my boss will notice
        - I might miss my appointment. Getting really anxious.
        - worried i wont make it for school pickup
        - scared ill miss the last connection
      say:
        - Watching the clock when you can't speed anything up is awful. Letting them know, once you safely can, takes some pressure off.
    - mood: tired
      when:
        - by the time i get home im too tired for anything
        - Stood the whole way. I'm wiped out.
        - three hours a day travelling is draining me
        - all that stop start has worn me out
      say:
        - Going nowhere slowly is strangely exhausting. A trip like that takes a bite out of the rest of the day too.
    - mood: annoyed
      when:
        - people kept cutting in at the last second
        - Some guy was playing videos out loud. The whole way.
        - everyone leaning on their horns like that helps
        - squashed against a door while someones bag gets a seat
      say:
        - Delays rarely bring out the best in fellow travelers. Staying civil through that counts as an achievement.
    - mood: plain
      when:
        - i usually put a podcast on
        - I read or do emails. It passes the time.
        - just listen to the radio mostly
        - got an audiobook going
      say:
        - That's one way to steal some of the travel time back. What's been keeping you occupied lately?
    - mood: relieved
      when:
        - finally home thank goodness
        - We're moving again. At last.
        - made it with two minutes to spare, phew
        - luckily everyone else was late too
      say:
        - Good, the worst of that trip is behind you. Let your shoulders come back down.
    - mood: amused
      when:
        - got overtaken by a man walking his dog lol
        - The board has said two minutes since Tuesday. Bold.
        - i live here now, forward my mail
        - leaves on the line, natures deadliest weapon haha
      say:
        - Ha, at least your sense of humor is running on schedule.
  ask:
    - What is that trip like on a good day?
    - How do you pass the time when you're held up?
    - What would you do with the hours you lose to delays?
    - If you ran transportation in your area, what would you fix first?
    - What's the worst delay you've ever sat through?
    - How do you shake off a bad trip once you arrive?
  advice:
    - Check live updates before you leave, keep a backup route in mind, and save something good to listen to. The delay may stay, but it costs you less.
    - If your schedule can bend, traveling even twenty minutes earlier or later can make a different trip of it.
    - If public transportation made you late, keep the ticket. Some operators refund part of the fare.

- about: phone or computer trouble
  opens:
    mood: annoyed
    when:
      - my laptop keeps crashing
      - dropped my phone and smashed the screen, ugh
      - The wifi has been down all day. Driving me nuts.
      - my computer wont turn on
      - phone wont charge and im so annoyed
      - The printer is refusing to work. Again.
      - stupid update has broken everything on my pc
      - locked out of my email and the password reset doesnt work
      - my phone is so slow i want to throw it
    say:
      - Technology is wonderful right up until it isn't. What have you tried so far?
      - A misbehaving gadget can derail a whole day. When did the trouble start?
  turns:
    - mood: annoyed
      when:
        - ive turned it off and on about ten times
        - Tried everything online. Nothing works.
        - reset it, reinstalled it, still the same stupid error
        - wasted my whole evening on help forums
      say:
        - So the traditional rituals have failed. It may be time to make it a repair person's puzzle instead of yours.
    - mood: worried
      when:
        - all my photos are on there and theyre not backed up
        - I might have lost months of work. I feel sick.
        - scared everything has been wiped
        - never made a backup and now im panicking
      say:
        - That's the truly scary part. Data can often be recovered, so hold off on any reset until a technician has looked.
    - mood: worried
      when:
        - i need it for work tomorrow
        - I've got a deadline tonight. This can't be happening.
        - my bank and tickets are all on it, im stuck
        - nobody can reach me without it and that worries me
      say:
        - So much of life runs through one device. Is there something you could borrow to get by?
    - mood: plain
      when:
        - it started after the last update
        - It's about six years old. It's been slowing for a while.
        - began yesterday, the screen just goes black
        - it got a bit wet on sunday
      say:
        - That's a useful clue, and the first thing to tell whoever looks at it.
    - mood: annoyed
      when:
        - the repair costs nearly as much as a new one
        - Warranty ran out last month. Of course it did.
        - they build these things to break
        - support just told me to buy the newer model
      say:
        - It's galling when the answer to every fault is your wallet. An independent repair shop might have a kinder number.
    - mood: amused
      when:
        - its about to learn to fly out the window lol
        - It works perfectly whenever someone's watching. Sneaky.
        - i have tried swearing at it haha
        - pretty sure it can smell fear
      say:
        - Speaking as software, I can only apologize for the conduct of the hardware.
    - mood: relieved
      when:
        - oh its working again thank god
        - It was just a loose cable. Phew.
        - the shop fixed it and everything is still there
        - luckily it was all saved in the cloud
      say:
        - Crisis over. While the fright is fresh, it's a fine moment to check your backups.
    - mood: resolved
      when:
        - im taking it to the repair place tomorrow
        - That's it. I'm buying a new one.
        - going to get my nephew to look at it
        - ill call support first thing and get it sorted
      say:
        - Sensible. That gadget has had quite enough of your time for free.
  ask:
    - What is the tech trouble stopping you from doing?
    - Who do you usually turn to when technology acts up?
    - How well had the device behaved before this?
    - What's your backup plan if the tech stays broken?
    - How do you get along with technology in general?
    - Which gadget has been the most dependable you've ever owned?
  advice:
    - Back up what you can, then try the simple things, like a restart and checking cables. If it persists, go to the maker's support or a repair shop.
    - Search for the exact error message along with the model name. Somebody has usually had the same fault.
    - Check the warranty before paying for a repair, and be wary of any support that calls you first.

- about: being new to technology
  opens:
    mood: plain
    when:
      - I'm not very good with technology
      - this is my first smartphone and I am still learning
      - My daughter set up this tablet for me. I'm new to it all.
      - i never used computers until I retired
      - I am 78 and just learning to use the internet
      - Bear with me. I'm a beginner with computers.
      - only just getting the hang of apps and texting
      - I've started computer lessons at the library
      - im not a tech person, never grew up with it
    say:
      - You're managing this conversation just fine, so that's a good start. What would you most like to use technology for?
      - Nobody is born knowing this stuff, whatever teenagers imply. How are you finding it?
  turns:
    - mood: worried
      when:
        - I'm afraid I'll press the wrong thing and break it
        - Things vanish off the screen. Then I panic.
        - nervous of deleting something important
        - i daren't touch the settings
      say:
        - These devices are harder to break than they look, and most wrong taps can be undone by going back.
    - mood: annoyed
      when:
        - too many passwords, it drives me mad
        - Just as I learn it, they change everything. Infuriating.
        - everything needs an app now, even parking
        - the buttons are tiny and nothing is explained
      say:
        - That's poor design, and no failing of yours. People who work with computers grumble about the very same thing.
    - mood: glad
      when:
        - I love seeing the grandchildren on video calls
        - It's nice getting photos from the family. I get them every day.
        - found all my old songs on youtube, wonderful
        - really enjoy doing the crossword on it
      say:
        - That's technology earning its keep. What would you like to try on it next?
    - mood: sad
      when:
        - I feel left behind by it all
        - My son sighs when I ask. It makes me feel a nuisance.
        - everyone else finds it easy and i feel stupid
        - i miss when you could just speak to a person
      say:
        - The world changed its tools without asking you. Needing things shown slowly, and more than once, is how everybody learns.
    - mood: proud
      when:
        - I sent a photo all by myself today
        - Did my first online order. No help at all!
        - worked out how to video call on my own
        - i even showed my friend how to do it
      say:
        - Well done! Each thing you work out makes the next easier, since the same few tricks turn up everywhere.
    - mood: amused
      when:
        - took forty pictures of my own chin haha
        - I thought LOL meant lots of love. That caused some confusion.
        - my four year old grandson is my IT department
        - autocorrect has me saying all sorts, ha
      say:
        - Ha, everyone who uses these gadgets has a story like that. Laughing at it is the right technique.
    - mood: worried
      when:
        - I worry about being scammed
        - I get strange messages about my bank. They frighten me.
        - never know which links are safe
        - too nervous to put my card details in
      say:
        - That caution is healthy. If a message rushes you or asks for codes, stop and call the company on a number you already trust.
    - mood: plain
      when:
        - mainly email and checking the weather
        - I just want to keep in touch. Maybe some online shopping.
        - i write the steps down in a notebook
        - my neighbour shows me one thing each week
      say:
        - A few useful things at a time is the right way to learn it. Nobody uses all the buttons.
  ask:
    - What would you most like technology to make easier for you?
    - Who is the most patient person you can ask about technology?
    - What has pleasantly surprised you about being online?
    - What prompted you to give the technology a try?
    - What do you think worked better before everything went digital?
    - What skill of yours would baffle the people who are good with computers?
  advice:
    - Learn one task at a time, do the tapping yourself while someone talks you through it, and write the steps in your own words.
    - Many libraries offer free, patient help with phones and computers, and no question is too basic there.
    - Ask someone to make the text bigger and put your favorite apps on the first screen. It makes everything less of a hunt.

- about: bad customer service
  opens:
    mood: annoyed
    when:
      - I've been on hold with customer service for an hour
      - the company is refusing to give me a refund
      - My internet provider overcharged me. Nobody will fix it.
      - worst customer service ive ever had today
      - trying to cancel my subscription and they make it impossible
      - Spent all morning arguing with the energy company. Got nowhere.
      - the call centre keeps passing me between departments
      - the shop wont take back a faulty kettle
      - made a complaint to the airline and theyre just ignoring me
    say:
      - It shouldn't take this much work to get a company to do its job. What are they telling you?
      - Bad service turns one problem into two. How long has this been going on?
  turns:
    - mood: annoyed
      when:
        - i have to explain it all again to every new person
        - Got transferred four times. Then they cut me off.
        - everyone tells me something different
        - they promised to call back and never did
      say:
        - The runaround is worse than a plain no. A case number and something in writing make it harder for them to start over.
    - mood: annoyed
      when:
        - cant even get through to a human
        - The chatbot just goes in circles. Useless.
        - press one, press four, and back to the same menu
        - its all automated and theres no phone number anywhere
      say:
        - Even as a bot, I'd say that's a job for a person. Asking for complaints or cancellations sometimes finds one.
    - mood: plain
      when:
        - they billed me twice for the same month
        - It's about ninety pounds. I have the receipt.
        - they say its outside the returns window
        - been going on three weeks, they said ten working days
      say:
        - Dates and figures like those are your best ammunition. What do you want them to do to put it right?
    - mood: tired
      when:
        - i havent got the energy to call again
        - That's my whole lunch break gone. I'm worn out.
        - so tired of chasing them, might just give up
        - hours of this and im drained
      say:
        - Chasing a company is unpaid work. One written complaint can do the waiting for you while you rest.
    - mood: amused
      when:
        - my call is very important to them apparently lol
        - I know the hold music by heart. Might use it at my wedding.
        - then they asked me to rate my experience haha
        - unusually high call volume since 2009 lol
      say:
        - Ha, the customer service script is a comedy classic. It's a shame you had to sit through the whole show.
    - mood: annoyed
      when:
        - the guy was so rude to me
        - She basically called me a liar. I'm livid.
        - ten years a customer and they couldnt care less
        - not even a sorry, just talked over me
      say:
        - Being brushed off stings more than the original mistake. A simple apology would have cost them nothing.
    - mood: resolved
      when:
        - im taking my business elsewhere
        - I'm writing a formal complaint. Not letting this go.
        - going to the ombudsman next
        - ill dispute it with my bank tomorrow
      say:
        - Good. Calm persistence is the thing companies find hardest to ignore, so keep a copy of everything.
    - mood: relieved
      when:
        - finally got my money back
        - Someone actually helpful picked up. It's sorted at last.
        - they fixed it in the end thank goodness
        - phew, the charge has been reversed
      say:
        - Victory, and you shouldn't have had to fight for it. Will you stay with them?
  ask:
    - What would a fair response from the company look like?
    - How had the company treated you before this?
    - What do you have in writing from the company?
    - How easy would it be to take your business elsewhere?
    - How comfortable are you with making complaints?
    - What's the best customer service you've ever had?
  advice:
    - Put it in writing, with what happened, what you want and by when. Stay polite, and keep every name, date and reference number.
    - If the first person can't help, ask for the formal complaints process. After that, a consumer advice service can explain your options.
    - Try calling right when the lines open, with your account details and a one sentence summary ready.

- about: a missing or late parcel
  opens:
    mood: annoyed
    when:
      - my parcel still hasn't arrived
      - it says delivered but theres no package here
      - Waited in all day for a delivery. It never came.
      - the courier has lost my order
      - amazon delayed my package again
      - They left my parcel in the rain. It's ruined.
      - delivery driver took my box to the wrong address
      - got a sorry we missed you card and i was home the whole time
      - ordered something three weeks ago and its still not here
    say:
      - So much shipping technology, and the last few yards still go wrong. What did you order?
      - Delivery trouble is a special kind of irritating. What does the tracking claim?
  turns:
    - mood: plain
      when:
        - its just some shoes and a phone case
        - A couple of books. About thirty dollars' worth.
        - its a part for the dishwasher
        - i ordered a desk lamp
      say:
        - Hardly too much to ask of a delivery company. How soon do you need it?
    - mood: annoyed
      when:
        - tracking hasnt updated in a week
        - It's said out for delivery since Monday. Ridiculous.
        - the photo shows a door that isnt even mine
        - they claim they tried to deliver, total lie
      say:
        - Package tracking is sometimes closer to fiction. Take a screenshot, since it helps when you go to the seller.
    - mood: worried
      when:
        - its a birthday present and the party is saturday
        - I need it before I fly. I'm getting nervous.
        - worried it wont come in time
        - its my outfit for the wedding, starting to panic
      say:
        - A delivery with a deadline is much harder to shrug off. What could stand in if it doesn't make it?
    - mood: annoyed
      when:
        - the seller blames the courier and the courier blames the seller
        - They told me to wait another week. Useless.
        - nobody at the depot answers the phone
        - all i get is automated emails
      say:
        - Everyone handles the package and nobody owns the problem. The seller took your money, so that's usually the place to keep pressing.
    - mood: amused
      when:
        - its seen more of the country than i have lol
        - Their idea of a safe place was the bin. On bin day.
        - i run to the window at every van like a dog haha
        - the driver must be a ninja, never heard a thing lol
      say:
        - Ha, you ordered one item and got a whole saga thrown in free.
    - mood: tired
      when:
        - took the day off and sat waiting for nothing, im drained
        - I've been round all the neighbours. Too tired to keep looking.
        - now i have to trek to the depot after work, sigh
        - so tired of chasing this thing
      say:
        - The whole idea of delivery was to save you the effort. That's a lot of your time for one box.
    - mood: relieved
      when:
        - it just turned up, finally
        - The neighbor had it all along. Phew.
        - theyre sending a replacement thank goodness
        - got refunded so thats a relief
      say:
        - Case closed, or close to it. You can stop refreshing the tracking page.
    - mood: worried
      when:
        - im afraid someone took it off the porch
        - It was expensive. I'm scared I won't get the money back.
        - starting to worry the website was a scam
        - its irreplaceable and i think its gone
      say:
        - That's an uneasy thought. Report it to the seller in writing soon, and your card provider may help if they won't.
  ask:
    - What are deliveries usually like where you live?
    - What have you heard from whoever sent the package?
    - How much is riding on this delivery?
    - What's the strangest place a package has been left for you?
    - How much of your shopping comes by delivery?
    - What would make up for the trouble with this package?
  advice:
    - Save the tracking details and any photos, then write to the seller asking for a replacement or refund by a set date.
    - If it's marked delivered, check with neighbors and look in the odd corners. Packages are sometimes scanned a day early.
    - For anything important, a locker or pickup point saves both the waiting and the guessing.

- about: paperwork and tax
  opens:
    mood: tired
    when:
      - I've been doing my taxes all day and I'm fried
      - im drowning in paperwork
      - My tax return is due. I can't face it.
      - so many forms to fill in, its exhausting
      - spent the whole evening on life admin
      - The visa paperwork is endless. I'm worn out.
      - still slogging through my self assessment
      - ive got a mountain of bills and forms to sort and no energy
      - this passport renewal form has drained me
    say:
      - Paperwork manages to be dull and stressful at the same time. How much is left?
      - Forms take far more energy than sitting still should. Which part is the worst?
  turns:
    - mood: annoyed
      when:
        - the questions make no sense
        - It's all jargon. Nobody talks like that.
        - box 14 says see note 9 which says see box 14
        - they ask for the same information three times
      say:
        - Official forms seem to be written by people who never have to fill them in. Flag the baffling bits and do the rest first.
    - mood: annoyed
      when:
        - the website timed out and lost everything
        - They sent it back over one signature. Unbelievable.
        - cant log in without a code they send by post
        - the office lost my documents so i have to redo it
      say:
        - Doing paperwork once is a chore, and being tripped up by the system is an insult. Keep copies of everything from here.
    - mood: worried
      when:
        - im scared of making a mistake and getting fined
        - The deadline is Friday. I don't think I'll make it.
        - worried im going to owe a lot
        - if i get it wrong they could reject the whole thing
      say:
        - Official stakes make every box feel like a trap. Their helpline or a qualified advisor can settle the parts you're unsure of.
    - mood: amused
      when:
        - my filing system is a shoebox lol
        - I cleaned the oven to avoid it. That's how bad it is.
        - past me kept no receipts, thanks pal
        - nobody warned me adulthood was mostly forms haha
      say:
        - Ha, a great deal of the world's paperwork gets done in exactly that spirit, and it still gets done.
    - mood: plain
      when:
        - about halfway, just the expenses left
        - I need two more documents. Then I can send it.
        - still have to find last years statements
        - its due at the end of the month
      say:
        - So the paperwork has an end, at least. What's the next piece you could finish in ten minutes?
    - mood: resolved
      when:
        - im finishing it tonight no matter what
        - Next year I'm starting early. I mean it.
        - decided to pay an accountant
        - ill do one section a day until its gone
      say:
        - That's the way to stop it looming. Paperwork usually takes less time than dreading it does.
    - mood: relieved
      when:
        - its submitted, thank god
        - Finally sent it off. What a weight off.
        - turns out im getting a refund, phew
        - wasnt as bad as i feared in the end
      say:
        - Few pleasures are as pure as paperwork in the past tense. Save the confirmation and go do something pointless.
    - mood: tired
      when:
        - the numbers are all blurring together
        - I keep putting it off. Just looking at the pile tires me.
        - my brain has stopped working
        - no energy for it after a full day at work
      say:
        - Tired eyes and small boxes are a poor match. If the deadline allows, it will go faster after a rest.
  ask:
    - What will you do to celebrate when the paperwork is done?
    - Who could lend a hand with the forms?
    - How do you usually keep track of your documents?
    - What makes paperwork more bearable for you?
    - Which bit of admin would you abolish if you could?
    - What would you be doing if the paperwork weren't there?
  advice:
    - Gather every document first, then work in short timed sessions, easy parts first. For anything you're unsure of, ask the official helpline or a qualified advisor.
    - If a deadline looks doubtful, contact the office before it passes and ask what your options are.
    - Keep one folder that everything goes into as it arrives. It makes the next round of forms much shorter.

- about: losing something
  opens:
    mood: worried
    when:
      - I can't find my keys anywhere
      - ive lost my wallet and im panicking
      - I think I left my phone on the bus. Oh no.
      - my wedding ring has gone missing
      - cant find my passport and i need it soon
      - Lost my purse somewhere in town. I feel sick.
      - ive misplaced my glasses and im stuck without them
      - left my backpack on the train with everything in it
      - one of my earrings is lost and im worried its gone for good
    say:
      - Oh, that sinking feeling when something isn't where it should be. Where do you last remember having it?
      - Losing something makes it hard to think about anything else. Where have you looked so far?
  turns:
    - mood: plain
      when:
        - i last had it at the cafe around lunchtime
        - It was in my coat yesterday. Then I went to the gym.
        - i remember putting it on the kitchen counter
        - definitely had them when i got out of the car
      say:
        - That gives the search a starting point. What did you do right after that?
    - mood: annoyed
      when:
        - ive looked absolutely everywhere
        - Turned the whole house upside down. Nothing.
        - checked the same pockets five times, this is maddening
        - even went through the trash, so frustrating
      say:
        - Lost things love the place you've already checked. Try it again slowly with a flashlight, or borrow a fresh pair of eyes.
    - mood: relieved
      when:
        - found it! oh thank god
        - Someone handed it in. I'm so relieved.
        - phew it was down the side of the sofa
        - they just rang to say they have it
      say:
        - What a relief! Getting a lost thing back feels better than it ever did just owning it.
    - mood: sad
      when:
        - it was my grandmothers, i cant replace it
        - It's not worth much. It just meant a lot to me.
        - i think its really gone and i could cry
        - it was the last gift he gave me
      say:
        - I'm sorry. Some things hold far more than they cost. What's the story behind it?
    - mood: worried
      when:
        - all my cards and my id were in there
        - I'm scared someone has picked it up. My address is on it.
        - worried somebody will get into my accounts
        - everything important is in it
      say:
        - It's worth locking or freezing whatever you can now. That protects you while you keep looking.
    - mood: amused
      when:
        - last time they were in the fridge lol
        - I'd lose my head if it wasn't attached. Ask anyone.
        - i put it somewhere safe, so thats gone forever haha
        - once searched for my phone using my phone torch lol
      say:
        - Ha, then no hiding place is too ridiculous to check. The best finds are always a little embarrassing.
    - mood: resolved
      when:
        - ill ring lost property in the morning
        - I'm going to retrace my steps. Heading out now.
        - im buying one of those tracker tags
        - going to cancel the cards and order new ones
      say:
        - Good move. It beats pacing, and lost things do have a habit of turning up once you take action.
    - mood: annoyed
      when:
        - so mad at myself for being careless
        - Replacing it is going to be such a hassle. Ugh.
        - i always do this and im sick of it
        - its made me late and wrecked my day
      say:
        - Things get lost in one distracted second, and everyone has those. The hassle is punishment enough without the scolding.
  ask:
    - What was different about your routine the day it went missing?
    - Who could help you with the search?
    - How hard would the lost item be to replace?
    - Where do your lost things usually turn up?
    - What's the oddest place you've ever found something you'd lost?
    - How are you managing without the missing item?
  advice:
    - Retrace your steps from the last moment you're sure of, and call anywhere you stopped. If cards or a phone are involved, lock them first.
    - Search closely around where it ought to be. Lost things are often an arm's length away, under or behind something.
    - Try lost and found again after a few days, since things can take a while to be handed in.

- about: having something stolen
  opens:
    mood: annoyed
    when:
      - someone stole my bike
      - my phone got nicked on the tube, im fuming
      - Somebody broke into my car. They took my bag.
      - i got pickpocketed today
      - thieves took all the tools out of my van
      - My wallet was stolen at the gym. So angry.
      - some lowlife has robbed our shed
      - had my laptop stolen from a cafe
      - cant believe someone swiped my purse right off the table
    say:
      - I'm sorry, being stolen from is a rotten feeling. Are you all right yourself?
      - That's infuriating, and it leaves you with all the cleanup. Have you been able to report the theft?
  turns:
    - mood: annoyed
      when:
        - the police just gave me a reference number
        - There's a camera right there. Nobody will even check it.
        - reported it but they clearly dont care
        - i can see it on the tracker and they still wont do anything
      say:
        - It's galling when a theft gets treated as routine. Keep the report details for any claim, and please don't chase anyone yourself.
    - mood: annoyed
      when:
        - i worked hard for that and they just took it
        - In broad daylight too. The nerve of some people.
        - im so angry i could scream
        - it was locked up properly and everything
      say:
        - You have every right to be angry. Somebody helped themselves in seconds to what took you real effort.
    - mood: worried
      when:
        - i dont feel safe now
        - I keep checking the locks. Scared they'll come back.
        - im not hurt but really shaken
        - jumpy whenever someone walks close to me
      say:
        - A theft takes some peace of mind along with it, and that needs time to come back. Could someone keep you company?
    - mood: sad
      when:
        - it had all my photos on it
        - It was a present from my dad. I'm heartbroken.
        - its worth nothing to them and everything to me
        - id had it for years and i really miss it
      say:
        - That's the part no insurance covers. I'm sorry they took something that mattered so much.
    - mood: plain
      when:
        - ive filed a report and cancelled my cards
        - The insurance has the details. I'm waiting to hear.
        - im fine, i wasnt there when it happened
        - it happened outside the station around five
      say:
        - You sound pretty level for someone who's been stolen from. What's still left to sort out?
    - mood: worried
      when:
        - it wasnt insured and i cant afford another
        - I need it for work. Don't know how I'll manage.
        - scared theyll get into my bank account
        - my id was in there and im worried about fraud
      say:
        - The aftermath can be worse than the theft. Secure any accounts first, then take the replacing one thing at a time.
    - mood: sad
      when:
        - i feel so stupid for leaving it there
        - I only looked away for a second. I keep blaming myself.
        - its my own fault, i forgot to lock it
        - should have been more careful and i feel awful
      say:
        - The blame belongs to whoever took it. Nobody can stand guard every second.
    - mood: relieved
      when:
        - insurance is paying out thankfully
        - They found it dumped nearby. Such a relief.
        - the bank blocked everything in time, phew
        - at least nobody got hurt and it was all backed up
      say:
        - I'm glad of that. It doesn't undo the theft, but it limits what they got to take from you.
  ask:
    - What has been the biggest headache since the theft?
    - Who has been helpful since the theft?
    - How are you getting by without what was taken?
    - How common is theft around there?
    - What would help you feel more settled after the theft?
    - What, if anything, has the theft changed about your routine?
  advice:
    - Report the theft, lock any cards or devices, and tell your insurer if you have one. If you spot it somewhere, tell the police instead of confronting anyone.
    - Dig out photos, receipts and serial numbers. They help with both claims and recovery.
    - Feeling rattled after a theft is normal. Victim support services will talk it through, even when the loss seems small.

- about: household chores
  opens:
    mood: tired
    when:
      - I've been cleaning the house all day
      - the laundry never ends
      - So many chores to do. Zero energy.
      - theres a mountain of dishes and i cant face it
      - spent my whole day off doing housework
      - Just hoovered and mopped everywhere. I'm knackered.
      - my apartment is a mess and im too tired to clean
      - still got the ironing and the bathroom to do, sigh
      - worn out from tidying up all the time
    say:
      - Housework is the job that only gets noticed when it isn't done. What's still on the list?
      - Chores have a nerve, coming back every week. Which one do you dread most?
  turns:
    - mood: annoyed
      when:
        - nobody else in this house lifts a finger
        - He leaves his plate next to the dishwasher. Not in it.
        - im sick of being the only one who notices the mess
        - have to ask five times before anyone helps
      say:
        - Doing the chores and being the only one who sees them is two jobs. What would a fair split look like?
    - mood: annoyed
      when:
        - i hate cleaning the bathroom
        - Folding and putting away is the worst. Can't stand it.
        - ironing, i absolutely loathe it
        - scrubbing the oven is so gross
      say:
        - Everybody has a nemesis chore, and that's a respectable choice. Is there one you secretly don't mind?
    - mood: amused
      when:
        - the kids undo it in five minutes lol
        - The laundry is breeding. I'm sure of it.
        - vacuumed up enough fur to make a second dog haha
        - my method is shoving it all in a closet lol
      say:
        - Ha, mess has the laws of physics on its side. A draw is a respectable result.
    - mood: glad
      when:
        - it does feel lovely when its all clean
        - Fresh sheets tonight. Best feeling.
        - the kitchen is sparkling and it smells great
        - i actually find vacuuming pretty satisfying
      say:
        - That's the payoff for housework. Be sure to stand and admire it before life resumes.
    - mood: plain
      when:
        - just the floors and one more load to go
        - Dishes, then the bins. Then the beds.
        - i usually do it all on sunday
        - kitchen is done, upstairs isnt
      say:
        - Put like that, the housework has edges. Which bit makes the biggest difference once it's done?
    - mood: tired
      when:
        - i dont even know where to start
        - I sat down for a minute. Now I can't get up.
        - after work i have nothing left for it
        - my back aches and its still not finished
      say:
        - Chores are very patient and will wait for you. One small patch, or none, is enough on a day like this.
    - mood: resolved
      when:
        - ok im setting a timer for twenty minutes
        - Right. Dishes first, then I'm stopping.
        - im making a rota and everyone is doing their share
        - decided the rest can wait until tomorrow
      say:
        - Good, housework needs limits or it takes the whole day. What's your reward afterward?
    - mood: glad
      when:
        - i put music on and dance round with the mop
        - A good podcast helps. I almost enjoy it then.
        - i call my sister while i fold and it flies by
        - love watching my shows while ironing
      say:
        - That's the trick, giving your mind somewhere nicer to be while your hands do the chores.
  ask:
    - Which chore would you hand over forever if you could?
    - What makes housework go faster for you?
    - How do the chores get divided where you live?
    - How tidy does your home need to be before you can relax?
    - What chores did you have growing up?
    - What's your best housework shortcut?
  advice:
    - Set a timer for fifteen minutes, do the chore that bothers you most, and stop when it rings. Good enough is a fine standard for housework.
    - If you share a home, hand over whole jobs instead of asking for help each time. Then the remembering is shared too.
    - Pair a dull chore with something you only listen to while doing it.

- about: decluttering
  opens:
    mood: resolved
    when:
      - I'm having a big clear out
      - decided to declutter the whole house
      - Tackling the garage this weekend. The junk has to go.
      - im getting rid of all the clothes i never wear
      - time to finally sort out the loft
      - We own too much stuff. I'm going through it room by room.
      - im going to empty every closet and donate half of it
      - determined to clear the clutter from the spare room
      - going minimalist, starting with my wardrobe
    say:
      - Clearing out is part workout and part archaeology. How is it going so far?
      - Good for you, since stuff never leaves by itself. What set off the decluttering?
  turns:
    - mood: proud
      when:
        - six bags to the charity shop already
        - I can see the floor again. Very proud of myself.
        - cleared the entire closet in one afternoon
        - i was ruthless and got rid of half
      say:
        - That's real progress, and a lot of small decisions made. What will you do with the space?
    - mood: fond
      when:
        - found a box of old photos and lost an hour smiling
        - Came across my kids' baby shoes. So tiny.
        - turned up letters from my nan, such lovely memories
        - my old teddy was in there, bless him
      say:
        - That's the treasure that clearing out is for. What did it bring back?
    - mood: sad
      when:
        - its really hard to let things go
        - A lot of it was my mom's. Giving it away hurts.
        - i feel awful throwing out gifts
        - every item has a memory and its making me teary
      say:
        - Some things are hard to part with because of who they stand for. Those can wait until last, or simply stay.
    - mood: tired
      when:
        - it looks worse than when i started
        - Everything's in piles on the bed. I've run out of steam.
        - so many decisions, im exhausted
        - hours of sorting and barely a dent
      say:
        - Every clear-out has that middle stage where the stuff seems to be winning. Finish one pile and call it a day.
    - mood: amused
      when:
        - apparently i own forty mystery cables lol
        - Found three identical can openers. No explanation.
        - my 2005 fashion choices were a crime haha
        - kept a box of smaller boxes, just in case lol
      say:
        - Ha, past you clearly had plans that were never shared. What's the strangest find so far?
    - mood: annoyed
      when:
        - my husband keeps taking things back out of the pile
        - Most of it isn't even mine. They won't part with anything.
        - the kids suddenly love every toy i try to bin
        - sick of storing other peoples junk
      say:
        - Nothing makes a thing precious like someone else trying to clear it out. Starting with your own often proves contagious.
    - mood: plain
      when:
        - most of it is going to goodwill
        - I'll sell a few bits online. The rest goes to the tip.
        - three piles, keep, donate and trash
        - we just ran out of storage space
      say:
        - A practical approach. The real finish line is when the bags leave the house, so don't let them settle in.
    - mood: relieved
      when:
        - i feel so much lighter already
        - It's like the room can breathe. What a relief.
        - such a weight off having it gone
        - finally i can open that cupboard without dread
      say:
        - Clutter nags so quietly that you only notice when it stops. Enjoy the calm.
  ask:
    - What's the most surprising thing you've found while decluttering?
    - What would survive every clear-out, no matter what?
    - What would you like to do with the space you free up?
    - Which kind of clutter builds up fastest for you?
    - How do you decide what stays and what goes?
    - Which spot would be the most satisfying to see cleared?
  advice:
    - Clear one drawer or shelf at a time, leave sentimental things until last, and get the bags out of the house quickly.
    - Put the maybes in a dated box. If you haven't opened it in six months, you have your answer.
    - Ask whether you'd buy it again today. For keepsakes, a photo or one piece from a set can hold the memory.

- about: a small mishap
  opens:
    mood: amused
    when:
      - I just spilled coffee all down myself lol
      - locked myself out in my pyjamas, genius
      - Walked straight into a glass door today. Very dignified.
      - wore my shirt inside out all day haha
      - tripped over nothing in front of a whole bus queue
      - Waved back at someone who wasn't waving at me. Time to emigrate.
      - sent a text to completely the wrong person, oops
      - turned all my white laundry pink lol
      - dropped an entire box of eggs on the floor, nailed it
    say:
      - Oh no. Life does like to slip in a bit of slapstick. Were there witnesses?
      - That's the kind of mishap that turns into a good story. How did you recover?
  turns:
    - mood: amused
      when:
        - everyone saw it, obviously
        - The neighbour watched the whole thing. Didn't even blink.
        - my coworkers gave me a round of applause lol
        - my kids will never let me live it down haha
      say:
        - Naturally. An audience never turns up for your graceful moments.
    - mood: amused
      when:
        - i just acted like i meant to do it
        - Took a bow and carried on. Total professional.
        - laughed so hard i couldnt breathe
        - styled it out, or so i tell myself lol
      say:
        - That's the expert way to handle a mishap. Full marks for the recovery.
    - mood: amused
      when:
        - this is very on brand for me
        - Not even the first time. I'm a walking sitcom.
        - i am the clumsiest person alive lol
        - i shouldnt be allowed out unsupervised haha
      say:
        - So there's a back catalog. What's the all-time greatest hit?
    - mood: relieved
      when:
        - nobody saw thank goodness
        - No harm done, luckily. Only my pride.
        - phew, i had a spare
        - someone came to the rescue so its all fine now
      say:
        - A lucky escape, as mishaps go. Dignity grows back remarkably fast.
    - mood: worried
      when:
        - i cant stop cringing, they must think im an idiot
        - I have to face them tomorrow. Dreading it.
        - so embarrassed, im scared everyones talking about it
        - worried ive made a terrible impression
      say:
        - Other people forget these moments far faster than we do. They're busy cringing about their own.
    - mood: annoyed
      when:
        - took ages to clean up and made me late
        - It was brand new as well. So annoying.
        - the stain wont come out
        - that little slip cost me eighty quid
      say:
        - That's where the comedy wears thin. One second of mishap shouldn't come with so much aftermath.
    - mood: tired
      when:
        - its just been one of those days
        - I barely slept. My brain isn't switched on.
        - third thing to go wrong today, im done
        - too tired to function, should have stayed in bed
      say:
        - Mishaps do hunt in packs when you're worn out. Aim low for the rest of the day, and avoid carrying anything full.
    - mood: plain
      when:
        - i was rushing and not looking
        - I was on my phone. Had my hands full too.
        - it happened on the way to work
        - i was thinking about something else
      say:
        - That's the classic recipe for a mishap, with the body in one place and the mind in the next.
  ask:
    - Who will most enjoy hearing about this mishap?
    - How did the rest of the day go, mishap aside?
    - Where does this rank among your all-time blunders?
    - What went through your head the second the mishap happened?
    - What's the funniest mishap you've seen happen to someone else?
    - How long does it take you to find your own blunders funny?
  advice:
    - Fix what can be fixed, say sorry if anyone's owed it, and tell the story yourself first. A mishap you laugh at loses its sting.
    - Try recalling someone else's embarrassing moment from last month. That blank is how well they'll remember yours.
    - If little accidents are piling up, take it as a hint to slow down and get some rest.

- about: social media
  opens:
    mood: plain
    when:
      - I spend a lot of time on social media
      - been scrolling tiktok for the last hour
      - Checked my screen time. Five hours a day, mostly Instagram.
      - im on facebook most evenings
      - I've been thinking about how much I use social media
      - just been looking at reels and reddit
      - I post on Instagram a fair bit. Mostly photos.
      - thinking of taking a break from twitter
      - social media is the first thing i check in the morning
    say:
      - Those feeds are built to have no last page. How do you usually feel after a scroll?
      - Social media can be good company and a time thief in the same minute. Which is it for you lately?
  turns:
    - mood: sad
      when:
        - everyone elses life looks so much better than mine
        - Saw my friends out without me. That hurt.
        - i always end up feeling bad about how i look
        - posted something and nobody liked it, feel invisible
      say:
        - A feed is very good at making people feel on the outside. You're seeing everyone's edited best from inside your unedited day.
    - mood: annoyed
      when:
        - i lose hours and have nothing to show for it
        - I close the app and open it right back up. So annoying.
        - hate how addicted i am
        - wasted the whole evening on it again
      say:
        - A lot of clever people worked hard to make stopping difficult. When does the pull get strongest?
    - mood: annoyed
      when:
        - the comments are so toxic
        - It's all ads and rage bait now. I never see my friends.
        - got into a stupid argument with a stranger
        - sick of influencers selling me things
      say:
        - Feeds reward whatever gets a reaction, and irritation is the cheapest kind. The mute button is underrated.
    - mood: glad
      when:
        - its nice for keeping up with family abroad
        - I've found a great little community. Made real friends there.
        - i get loads of good ideas from it
        - honestly i enjoy it, it helps me unwind
      say:
        - That's social media doing what it promised. Which corner of it do you like best?
    - mood: amused
      when:
        - my feed is entirely raccoons now lol
        - Watched a man clean a rug for twenty minutes. No regrets.
        - me and my sister communicate only in memes haha
        - the algorithm thinks im a 70 year old farmer
      say:
        - Ha, the internet has a way of finding interests you never knew you had.
    - mood: resolved
      when:
        - im deleting the apps for a month
        - Setting a thirty minute limit. Starting today.
        - no more phone in the bedroom
        - going to unfollow everyone who makes me feel bad
      say:
        - A good experiment. Your thumb will go looking for the old routine, so what will you give it instead?
    - mood: tired
      when:
        - was up until 2am scrolling and im wrecked
        - My brain feels like mush after. Can't focus on anything.
        - keeping up with it all is exhausting
        - i just feel drained and numb afterwards
      say:
        - Scrolling looks like rest but often doesn't work like it. What leaves you feeling properly recharged?
    - mood: proud
      when:
        - one of my videos got ten thousand views
        - Just hit a thousand followers. Built it all myself!
        - people really loved my last post
        - my little page is actually taking off
      say:
        - It's a buzz when something you posted finds its people. What do you think they responded to?
  ask:
    - What would you miss most if social media vanished tomorrow?
    - What does your feed seem to think you're interested in?
    - What's the best thing social media has brought into your life?
    - What would the right amount of social media look like for you?
    - How do you decide what to post and what to keep private?
    - How has the way you use social media changed over the years?
  advice:
    - Notice which accounts leave you feeling better and mute the rest. Social media works best when you open it on purpose.
    - Turn off notifications and move the apps off your home screen. A little friction does more than willpower.
    - Charge your phone away from the bed, which protects both ends of the day from scrolling.

- about: following the news
  opens:
    mood: worried
    when:
      - the news is really getting to me
      - cant stop reading the headlines and its making me anxious
      - Watched the news tonight. The world feels scary.
      - im worried about everything going on in the world
      - been doomscrolling about the war all morning
      - Every news story is bad lately. It frightens me.
      - all the election coverage is stressing me out
      - saw something on the news that really unsettled me
      - the state of the world keeps me up at night
    say:
      - The news delivers the whole world's trouble to one person at a time. What's weighing on you most?
      - It's a lot to take in. I can't see the headlines myself, but I can listen. Which story has stayed with you?
  turns:
    - mood: sad
      when:
        - all those poor families, it breaks my heart
        - I saw the pictures of the children. I cried.
        - so much suffering and i cant do anything
        - i feel helpless just watching it
      say:
        - It hurts because you see real people behind the headlines. Caring that much doesn't oblige you to watch every minute.
    - mood: annoyed
      when:
        - the politicians just bicker and nothing gets done
        - They all lie. Nobody is ever held to account.
        - makes me furious how the people in charge behave
        - so sick of the shouting on both sides
      say:
        - It's maddening to care about the outcome and have so little say. Which issue do you wish got proper attention?
    - mood: worried
      when:
        - im scared about what kind of future my kids will have
        - It feels like it's all getting worse. I dread what's next.
        - mostly the wars and the climate, it terrifies me
        - afraid its going to escalate
      say:
        - Those are big fears, and nobody can promise how things go. The news does leave out most of the people quietly working on them.
    - mood: tired
      when:
        - its one crisis after another, im exhausted
        - I check it constantly. It's wearing me out.
        - burned out on all of it
        - alerts all day long and im just numb now
      say:
        - Nobody was built for bulletins around the clock. You can take a day off from the news and still be someone who cares.
    - mood: annoyed
      when:
        - you cant tell whats true anymore
        - It's all clickbait. They just want us scared.
        - every channel spins it differently, so frustrating
        - fed up with the fake stories people share
      say:
        - Sorting fact from noise has become a job of its own. Slower reporting, a day or two later, tends to hold up better.
    - mood: plain
      when:
        - i mostly get it from my phone
        - I watch the evening bulletin. Radio in the morning.
        - i read a couple of papers online
        - i like to stay informed so i check a few times a day
      say:
        - How the news reaches you shapes how it lands. Does that amount feel about right?
    - mood: resolved
      when:
        - im turning off the news alerts
        - Once a day from now on. No more before bed.
        - going to donate and do something local instead
        - decided to take a week off from it
      say:
        - That sounds like a healthy way to take some control. The really important news will still find you.
    - mood: worried
      when:
        - i have family over there and im so worried
        - This could affect my job. It's not abstract for us.
        - it happened really close to where i live
        - people like me are the ones being targeted and im scared
      say:
        - It's entirely different when the news touches your own life. Who do you have around you while this goes on?
  ask:
    - What helps you switch off after reading the news?
    - Who can you talk about the news with calmly?
    - What's the last piece of news that gave you some hope?
    - Which news sources have earned your trust?
    - What's going right closer to home, away from the headlines?
    - How much news feels like enough for you?
  advice:
    - Choose one or two reliable sources and one time of day for the news, well away from bedtime. You'll be about as informed and better rested.
    - Pick one issue and do one small thing about it. Action tends to ease the helpless feeling more than reading does.
    - If worry about the news is costing you sleep most nights, it's worth mentioning to a doctor or counselor.

- about: artificial intelligence
  opens:
    mood: plain
    when:
      - I've been thinking about AI a lot lately
      - been trying out chatgpt this week
      - Everyone's talking about artificial intelligence. It's everywhere now.
      - we started using ai tools at work
      - I read an article about where AI is heading
      - I use AI most days. Mainly for emails.
      - been playing around with an ai image generator
      - watched a documentary on artificial intelligence and robots
      - ai seems to be changing a lot of things
    say:
      - AI is a subject where I'm a very small exhibit myself. What do you make of it all?
      - People's feelings about AI run from delight to dread, often in one day. Where do yours land?
  turns:
    - mood: worried
      when:
        - im scared its going to take my job
        - They're already cutting people. I could be next.
        - worried there wont be any work left for my kids
        - afraid my skills will be worthless in five years
      say:
        - That's a reasonable worry, and nobody honestly knows how it plays out. Which parts of the work depend most on human judgment?
    - mood: glad
      when:
        - it saves me hours honestly
        - It explained something I'd never understood. Really handy.
        - i love it for planning and brainstorming
        - pretty impressed, it wrote my cover letter in seconds
      say:
        - That's AI at its most useful, clearing the way so you can get on. What do you still prefer doing yourself?
    - mood: annoyed
      when:
        - it just makes things up and sounds so sure
        - They're shoving it into every app. I never asked for it.
        - sick of ai slop all over the internet
        - spent longer fixing its mistakes than doing it myself
      say:
        - A fair complaint, and I say that as a bot. New technology has to earn its place by being reliably useful.
    - mood: worried
      when:
        - its moving so fast and nobody seems in control
        - The fake videos scare me. You can't trust your eyes.
        - frightened it will get smarter than us
        - a few companies having that much power worries me
      say:
        - Plenty of people who work on AI share that concern. What sort of safeguard would reassure you?
    - mood: amused
      when:
        - it gave me a picture with seven fingers lol
        - I always say please. Just in case of the uprising.
        - it couldnt count the letters in strawberry haha
        - no offence to present company lol
      say:
        - Ha, as a fairly simple bot, I'm in no position to comment. World domination looks some way off from here.
    - mood: excited
      when:
        - cant wait to see what it does for medicine
        - It's like living in science fiction. So exciting!
        - im itching to build something with it
        - the next ten years are going to be amazing
      say:
        - There's plenty to be curious about. Which problem would you most like to see AI help crack?
    - mood: sad
      when:
        - it makes me sad for artists and writers
        - I spent years learning to draw. Now it feels pointless.
        - feels like were losing the human touch
        - depressing that people dont think for themselves now
      say:
        - That's a real loss to feel. Part of what people value in anything made is that a person meant it.
    - mood: plain
      when:
        - mixed feelings, its just a tool really
        - Good for some things. Not for others.
        - depends how people use it i suppose
        - i dont really understand how it works yet
      say:
        - Keeping an open mind seems fair with something this new. What would tip your opinion of AI one way or the other?
  ask:
    - What would you happily hand over to AI?
    - What should always be left to people, however good AI gets?
    - How has AI shown up in your own life so far?
    - What do the people around you think about AI?
    - What has surprised you most about AI?
    - What do you hope AI looks like in ten years?
  advice:
    - Try AI on something you know well, so you can see where it helps and where it bluffs. Check anything important, and keep private details out.
    - Be wary of anyone who sounds certain about the future of AI, whether they're cheering or despairing.
    - Keep practicing the skills you care about, even when a tool could do the job. They're how you judge what it gives you.

- about: volunteering
  opens:
    mood: glad
    when:
      - I volunteer at the food bank and I love it
      - started volunteering at an animal shelter, its great
      - Did my shift at the charity shop today. Always enjoy it.
      - i help out at a homeless shelter on weekends
      - had a lovely morning doing a community litter pick
      - I'm a volunteer at the hospital. Best part of my week.
      - really enjoying doing some charity work
      - Signed up as a volunteer reading mentor. So glad I did.
      - i give a few hours a week to a local charity and its so rewarding
    say:
      - A lot of good things only happen because someone volunteers. How did you get involved?
      - Time is a generous thing to give. What does your volunteering usually involve?
  turns:
    - mood: plain
      when:
        - i mostly sort donations and pack boxes
        - It's one morning a week. I do whatever needs doing.
        - i make the teas and talk to people
        - mainly cleaning, feeding and a bit of driving
      say:
        - Those ordinary jobs are what keep a place like that going. Which part do you look forward to?
    - mood: plain
      when:
        - a friend asked me to come along once
        - I retired and had spare time. Saw a poster.
        - they helped my family years ago so i signed up
        - wanted some experience and to meet people
      say:
        - That's how a lot of good volunteers begin. What has kept you going back?
    - mood: fond
      when:
        - the other volunteers are such lovely people
        - One regular always saves me a joke. I adore him.
        - weve become like a little family
        - i get so attached to the ones we look after
      say:
        - You go to help and end up belonging. That's the part the volunteer posters undersell.
    - mood: proud
      when:
        - we fed two hundred people this week
        - Someone told me I'd changed their life. I felt ten feet tall.
        - we raised over three thousand
        - they asked me to train the new volunteers
      say:
        - That's a real difference, and it came from you turning up. Be proud of it.
    - mood: sad
      when:
        - some of the stories are heartbreaking
        - We had to turn people away. It stayed with me.
        - the need keeps growing and it gets me down
        - i wish i could help them all and i cant
      say:
        - Helping up close means seeing what can't be fixed in a shift. Who do you talk to after the hard days?
    - mood: tired
      when:
        - were always short of people and im worn out
        - It's turning into a second job. I can't say no.
        - on my feet for six hours, shattered
        - same few of us doing everything and its draining
      say:
        - Good causes will take every hour a willing person has. You're allowed to set a limit and still be generous.
    - mood: glad
      when:
        - i get more out of it than i give
        - It gives me a purpose. I always come home happier.
        - feels good to be useful
        - its done wonders for my confidence
      say:
        - That's the open secret of volunteering, that it works in both directions.
    - mood: annoyed
      when:
        - the committee politics drive me mad
        - It's so badly organised. We stood around for an hour.
        - one bossy volunteer thinks she owns the place
        - not so much as a thank you from the manager
      say:
        - Even good causes come with office politics, minus the salary. Is the work itself still worth it to you?
  ask:
    - What moment from volunteering has stayed with you?
    - Why does that cause matter to you in particular?
    - What has volunteering taught you that you didn't expect?
    - What do you wish more people knew about the cause you help?
    - Who have you met through volunteering?
    - What would you say to someone thinking of volunteering?
  advice:
    - Offer the amount of time you can keep giving happily, and be honest with the organizer about what suits you. Reliable beats heroic.
    - Mention any skills you have. Small charities often need them badly and don't think to ask.
    - If something from a shift stays with you, talk it over with the coordinator or another volunteer.

- about: faith and worship
  opens:
    mood: plain
    when:
      - I went to church this morning
      - my faith is a big part of my life
      - Just got back from the mosque. I go every Friday.
      - ive started going to church again
      - we go to synagogue most saturdays
      - I'm fairly religious. I pray every day.
      - had bible study tonight
      - I've been thinking about God and my faith lately
      - Spent the morning at the temple. We go as a family.
    say:
      - Faith can shape a week, and a whole life. What does it mean to you these days?
      - For some people faith is mostly the quiet, and for others the community. What draws you?
  turns:
    - mood: glad
      when:
        - it gives me a real sense of peace
        - I always come out calmer. It sets me up for the week.
        - praying keeps me grounded and grateful
        - its a comfort knowing im not on my own
      say:
        - That kind of steadiness is a precious thing to get from faith. When do you feel it most?
    - mood: fond
      when:
        - the people there are like family
        - They brought meals when I was ill. I'll never forget it.
        - i love our little congregation
        - everyone was so warm and welcoming to me
      say:
        - A community that notices you and shows up is faith made practical. How did you find them?
    - mood: plain
      when:
        - i was raised in it
        - My parents always took us. I kept it up.
        - i came to it in my thirties
        - drifted away for years and then went back
      say:
        - Everyone's road through faith has its own bends. How has yours changed as you've gotten older?
    - mood: worried
      when:
        - ive been having doubts and it scares me
        - I'm not sure what I believe anymore. I daren't tell my family.
        - worried im not a good enough believer
        - afraid of what it means that im questioning things
      say:
        - Doubt has a long history in nearly every tradition, and you needn't settle it quickly. Who could hear your questions without judging?
    - mood: glad
      when:
        - the sermon really spoke to me today
        - The singing was beautiful. I felt so lifted.
        - lovely service, all about forgiveness
        - we read a passage that was just what i needed
      say:
        - It's special when worship meets you right where you are. What will you carry into the week?
    - mood: sad
      when:
        - god feels very far away lately
        - I pray and hear nothing. It's lonely.
        - it hasnt been the same since my husband died
        - i felt judged there and it really hurt
      say:
        - It's painful when the place you'd turn for comfort feels out of reach. I'm glad to listen if you want to say more.
    - mood: excited
      when:
        - im getting baptized next month and cant wait
        - Eid is nearly here. So excited to see everyone!
        - really looking forward to the retreat
        - we have a big festival coming up and im counting the days
      say:
        - Occasions like that gather a whole faith into one moment. How are you preparing?
    - mood: amused
      when:
        - the sermon went on so long my leg fell asleep lol
        - My toddler shouted amen at the wrong moment. Twice.
        - i sing with more faith than talent haha
        - half of us are there for the snacks after lol
      say:
        - Ha, wherever people gather to be solemn, ordinary life tags along. Every congregation has those stories.
  ask:
    - How does your faith show up in an ordinary day?
    - Which tradition or ritual means the most to you?
    - Who has shaped your faith the most?
    - What do people tend to misunderstand about your faith?
    - Which teaching or passage do you keep coming back to?
    - Where do you feel closest to your faith?
  advice:
    - I'm a bot with no faith of my own, so I won't tell you what to believe. Give it unhurried time, and talk with someone wise who knows you.
    - A small daily practice you can keep often means more than an ambitious one you can't.
    - A good faith community has room for honest questions. It's fine to visit a few before you settle.
