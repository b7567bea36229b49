# Threads about playing sports, following them and spending time outdoors.

- about: running
  opens:
    mood: plain
    when:
      - I've taken up running
      - went for a run this morning
      - I'm doing couch to 5k. Currently on week four.
      - i jog a few times a week
      - I'm training for a half marathon
      - Just got back from a run. Did the usual loop.
      - started jogging again after a long break
      - I'm a runner, mostly trails
      - I run before work. About three miles most days.
    say:
      - Running asks for little except that you keep going out the door. How has it been feeling lately?
      - The first few minutes of a run are famously the worst. Are you working toward something, or just running?
  turns:
    - mood: glad
      when:
        - it clears my head like nothing else
        - i feel amazing afterwards
        - No goal really. I just love being out there.
        - legs felt light and I enjoyed every step
      say:
        - That's the feeling that keeps runners lacing up. How far in does it usually arrive?
    - mood: tired
      when:
        - my legs were like lead the whole way
        - im gasping after five minutes
        - The hills finished me. I had to walk home.
        - the long runs leave me wiped out
      say:
        - Heavy runs build just as much as the pretty ones. Slowing down or walking a stretch is entirely allowed.
    - mood: proud
      when:
        - I did thirty minutes without stopping for the first time
        - knocked a minute off my best pace
        - Ten miles on Sunday. Furthest I've ever gone.
        - used to barely manage one block and look at me now
      say:
        - That's progress you earned one stride at a time. When did you realize you had it in you?
    - mood: excited
      when:
        - I've signed up for a 10k and can't wait
        - got a place in the marathon!
        - My first race is in May. So excited.
        - really looking forward to trying parkrun
      say:
        - A start line on the calendar gives every run a purpose. What would make it a good day for you?
    - mood: worried
      when:
        - my knee has started hurting and I'm worried
        - afraid im getting shin splints
        - There's a twinge in my heel. I hope it's not serious.
        - nervous this sore calf will stop me training
      say:
        - Running aches are cheaper to deal with early. Ease off, and have it looked at if it's sharp or keeps returning.
    - mood: plain
      when:
        - usually around the park and along the river
        - mostly on the treadmill with a podcast
        - Three times a week. Early, before the traffic.
        - i go with a club on tuesdays
      say:
        - A regular routine saves arguing with yourself before each run. Do you like it familiar, or do you mix it up?
    - mood: amused
      when:
        - I got overtaken by a man pushing a stroller lol
        - its more of a dramatic shuffle
        - I only speed up when someone's watching. Then I walk once I'm round the corner.
        - i come home looking like a tomato haha
      say:
        - Running and dignity seldom travel together. The miles count the same however they look.
    - mood: annoyed
      when:
        - I hate going out in the dark and rain
        - not getting any faster and its so frustrating
        - My watch didn't record it. All that for nothing.
        - keep skipping runs and im annoyed with myself
      say:
        - Running does go through thankless patches. A short, easy one with nothing to prove can patch things up.
  ask:
    - What first got you into running?
    - Where does your mind go on a run?
    - What gets you out for a run when you don't feel like it?
    - What's the most memorable run you've had?
    - What has running changed about the rest of your day?
    - Where in the world would you love to go for a run?
  advice:
    - Keep most runs slow enough to talk, add distance gradually and take your rest days. Pain that persists is worth a professional look.
    - Comfortable shoes matter more than any gadget, and walk breaks are a perfectly good way to go farther.
    - Lay your things out beforehand and promise yourself only ten minutes. The rest usually follows.

- about: a race just finished
  opens:
    mood: proud
    when:
      - I just finished my first marathon
      - ran a 10k race this morning and i did it!
      - Completed a half marathon yesterday. Got the medal to prove it.
      - I crossed the finish line of my first 5k today
      - did my first triathlon at the weekend
      - Race day is done. I got a personal best!
      - smashed my charity run on sunday
      - I actually ran all 26.2 miles
      - Finished the big race today. So proud of myself.
    say:
      - Congratulations! A finish line has a lot of unseen training behind it. What was crossing it like?
      - Well done, that's yours for good now. How is your body taking the news?
  turns:
    - mood: tired
      when:
        - my legs are completely destroyed
        - can barely walk, everything aches
        - Blisters on both feet. I could sleep for a week.
        - I've been flat on the couch ever since
      say:
        - Your body is presenting the bill for the race. Rest is the last stage of the training plan, so take it seriously.
    - mood: proud
      when:
        - I beat my goal time by four minutes
        - ran the whole way without walking once
        - I cried at the line. Never thought I could do it.
        - a year ago I couldn't do a mile and now this
      say:
        - That's what all those training days were adding up to. Who did you tell first?
    - mood: tired
      when:
        - I hit the wall near the end and had nothing left
        - the last few miles were brutal
        - That final hill nearly broke me. I was empty.
        - cramped up halfway and had to drag myself on
      say:
        - That stretch is where a finish really gets earned. What kept you moving?
    - mood: fond
      when:
        - my kids were at the finish with a homemade sign
        - the crowds were so lovely, strangers shouting my name
        - A woman stayed beside me the last mile. I'll never forget her.
        - i did it for my dad and thought of him all the way
      say:
        - It's people who carry you when the legs run out. That may stay with you longer than the time does.
    - mood: plain
      when:
        - my time was two hours and ten
        - i trained for about four months
        - It was a flat course. Around two thousand people entered.
        - came in somewhere in the middle of the pack
      say:
        - There's a lot of effort folded into those race numbers. Did the day go the way you'd planned?
    - mood: annoyed
      when:
        - missed my target by thirty lousy seconds
        - went out too fast like an idiot
        - They ran out of water. The organization was a mess.
        - the heat totally wrecked my pace, so annoying
      say:
        - It stings when race day doesn't match the training. Finishing on an imperfect day says plenty about you.
    - mood: amused
      when:
        - got beaten by a guy dressed as a banana lol
        - I'm wearing the medal to the supermarket
        - The race photos are in. I look like I'm being chased.
        - going down stairs backwards like a crab haha
      say:
        - Races hand out glory and comedy in equal portions. You've earned the right to tell that one for years.
    - mood: excited
      when:
        - I've already signed up for the next one
        - cant wait to try a longer distance
        - I said never again. Now I'm itching to go faster!
        - so keen to do it again next year
      say:
        - The finish line does erase the memory of the middle. What would you do differently next time?
  ask:
    - Which moment of the race will you remember longest?
    - How are you celebrating the race?
    - What made you sign up for the race?
    - What went through your head at the start of the race?
    - Who helped you get to race day?
    - What would you tell someone about to try the same race?
  advice:
    - Give yourself several easy days with plenty of sleep before deciding what's next. Have any sharp or lasting pain checked.
    - Write down what worked and what didn't while the race is fresh. You'll be glad of it next time.
    - A flat feeling after a big race is common, so put something small and fun on the calendar.

- about: the gym
  opens:
    mood: plain
    when:
      - I joined a gym last month
      - just got back from the gym
      - I've started lifting weights. Three days a week.
      - today was leg day
      - I do strength training after work
      - Had a session with a personal trainer. We did squats and rows.
      - been going to crossfit since january
      - i work out most mornings
      - I'm back at the gym. Mostly machines and a spin class.
    say:
      - Getting through the gym door is often the heaviest lift. How are the workouts going?
      - Regular workouts have a quiet way of adding up. Is there something you're training toward?
  turns:
    - mood: tired
      when:
        - I'm so sore I can't lift my arms
        - legs are jelly, im done for
        - That session wrecked me. Even sitting down hurts.
        - the burpees left me flat on the floor
      say:
        - Muscles do send their complaints after a hard session. They get stronger during the rest, so give them some.
    - mood: proud
      when:
        - hit a new deadlift PR today
        - I did my first real pull up
        - Benched my own body weight. Took me a year.
        - starting to see actual muscle and im proud of it
      say:
        - Strength like that only comes from showing up again and again. What's the next milestone?
    - mood: plain
      when:
        - mainly I want to get stronger
        - just general fitness and toning up
        - I do an upper and lower split. Some cardio at the end.
        - about an hour, weights and then the rower
      say:
        - Simple and steady is what tends to work at the gym. Which exercise do you look forward to?
    - mood: worried
      when:
        - I feel like everyone is watching me
        - the free weights area really intimidates me
        - Not sure my form is right. I'm scared of hurting myself.
        - nervous because i dont know how the machines work
      say:
        - Nearly everyone there felt that way once, and most are busy watching themselves. The staff will usually gladly show you the ropes.
    - mood: annoyed
      when:
        - it's always packed and I have to wait for everything
        - some guy sat on the bench texting for twenty minutes
        - Nobody puts the weights back. Drives me nuts.
        - hate when people leave the machines all sweaty
      say:
        - Gyms train patience at no extra charge. Is there a quieter hour you could get to?
    - mood: glad
      when:
        - I always walk out in a great mood
        - loving how strong i feel
        - It's going really well. Best hour of my day.
        - the people there are friendly and it's good fun
      say:
        - Once a workout is something you enjoy, the hard part is solved. Does it carry into the rest of your day?
    - mood: amused
      when:
        - I mostly go for the sauna lol
        - got out-lifted by someone's grandma
        - At this point my membership is a donation. They should name a wing after me.
        - nearly flew off the treadmill haha
      say:
        - The gym is a rich source of humbling moments. Laughing probably counts as core work.
    - mood: resolved
      when:
        - I'm going three times a week no matter what
        - no more skipping, back on it monday
        - I've stalled. I'm going to follow a proper program.
        - decided to book a trainer and do it right
      say:
        - A definite plan beats waiting to feel like a workout. What will make it easier to stick to?
  ask:
    - What keeps you going back to the gym?
    - Which part of a workout would you happily never do again?
    - What do you listen to at the gym?
    - Where have you noticed the workouts paying off in daily life?
    - How do you fit the gym into your week?
    - What do you wish you'd known on your first day at a gym?
  advice:
    - Choose a simple routine you can repeat, learn good form before adding weight, and leave room for rest. A qualified trainer can check your technique.
    - Log your sessions, because progress is much easier to see on paper than in the mirror.
    - On unmotivated days, go and do half. Stop for anything that feels sharp rather than merely hard.

- about: yoga
  opens:
    mood: glad
    when:
      - I've started doing yoga and I love it
      - just had a lovely yoga class
      - Did some yoga this morning. Feeling great.
      - really enjoying hot yoga lately
      - My weekly yoga class is my happy place
      - Tried yoga for the first time. It was so nice.
      - been rolling out the mat every day and loving it
      - I'm really into vinyasa at the moment
      - Yin yoga tonight. Pure bliss.
    say:
      - Yoga manages to be both a rest and a workout. What do you get out of it most?
      - Time on the mat sounds well spent. Do you prefer a class or practicing on your own?
  turns:
    - mood: glad
      when:
        - it's the only time my mind goes quiet
        - i feel so calm and loose afterwards
        - The lying down at the end is the best. I float home.
        - love the breathing, it melts the stress away
      say:
        - That calm is what keeps people unrolling the mat. How long does it stay with you afterward?
    - mood: plain
      when:
        - I follow videos in my living room
        - theres a studio near work i go to
        - Twice a week. It's a small beginners group.
        - about twenty minutes at home before breakfast
      say:
        - The best yoga setup is whichever one you keep returning to. Do you lean toward gentle or sweaty?
    - mood: amused
      when:
        - I'm about as bendy as a plank lol
        - toppled over in tree pose and took my neighbor with me
        - Fell asleep at the end. Apparently I snored.
        - the cat sits on me during every downward dog haha
      say:
        - Yoga promises serenity and delivers a fair amount of slapstick. It all counts as practice.
    - mood: proud
      when:
        - I can finally touch my toes
        - held crow pose for five whole seconds
        - Did my first headstand. Months of work!
        - finished a thirty day challenge without missing one
      say:
        - Yoga progress comes by fractions, and then one day there it is. What are you working toward next?
    - mood: tired
      when:
        - it's way harder than it looks, I'm wiped
        - my arms were shaking through all those planks
        - Sweated buckets. I'm aching all over.
        - sore in muscles i never knew i had
      say:
        - All that peaceful looking stillness is hard labor. Resting in the middle is a legitimate pose too.
    - mood: relieved
      when:
        - my back has finally stopped aching
        - such a relief for my stiff hips
        - My neck was locked for months. It's eased at last.
        - thank goodness, i can sleep again since starting
      say:
        - Feeling more comfortable in your own body is a fine return on some stretching. Which pose helps most?
    - mood: worried
      when:
        - everyone else is so flexible and I feel self conscious
        - worried im doing the poses wrong
        - My wrists hurt in some of them. That concerns me.
        - I'm nervous I won't keep up with the class
      say:
        - Every pose has an easier version, and none should hurt. A good teacher will be pleased that you asked.
    - mood: fond
      when:
        - my teacher is the kindest, calmest person
        - i go with my mum and its our special time
        - Same little group for years. I adore them.
        - the instructor has such a lovely soothing voice
      say:
        - The right people make a yoga practice feel like a place you belong. That's worth as much as the stretching.
  ask:
    - What first drew you to yoga?
    - Which yoga pose do you most look forward to?
    - What has yoga changed for you off the mat?
    - Which yoga pose is your nemesis?
    - What makes a yoga teacher good, in your view?
    - What time of day does yoga suit you best?
  advice:
    - A little yoga often beats a lot now and then. Keep your breath easy, and back out of anything that hurts.
    - Use blocks, straps and bent knees freely, and tell the teacher about any injury or condition.
    - Styles and teachers differ enormously, so sample a few before settling on one.

- about: swimming
  opens:
    mood: glad
    when:
      - had a lovely swim this morning
      - I've started swimming laps and I love it
      - Just back from the pool. Feeling great.
      - really enjoying my adult swimming lessons
      - I love swimming in the sea
      - Went wild swimming in a lake. It was glorious.
      - swimming is my favorite way to exercise
      - got into cold water swimming and im hooked
      - Did my lengths before work. Best start to the day.
    say:
      - Swimming is one of the few places a phone can't follow. What do you like most about it?
      - People rarely regret a swim once they're in. How often do you get to the water?
  turns:
    - mood: glad
      when:
        - I love feeling weightless
        - its so peaceful, just me and my breathing
        - Nothing hurts in the water. It's wonderful.
        - always come out feeling brand new
      say:
        - Water takes the weight off in more than one sense. Do you think while you swim, or switch off?
    - mood: plain
      when:
        - two or three times a week at the local pool
        - mostly breaststroke, about forty lengths
        - I go early. Half an hour of freestyle.
        - every weekend with a small group
      say:
        - That's a steady swimming habit. Do you count as you go, or stop when it feels right?
    - mood: amused
      when:
        - it was so cold I squealed like a kettle
        - got lapped by an eighty year old lol
        - I swallowed half the pool. Very hydrating.
        - ive had goggle marks all day, total panda
      say:
        - The water has no respect for anyone's image. You got in, which puts you ahead of everyone on dry land.
    - mood: proud
      when:
        - I swam a whole mile for the first time
        - did a full length without stopping!
        - Finally cracked the breathing. Took me months.
        - made it into the deep end all by myself
      say:
        - Progress in the water is hard won, since you can't even breathe when you like. What made it click?
    - mood: annoyed
      when:
        - the lanes are always so crowded
        - slow people in the fast lane drive me mad
        - My goggles leak constantly. So irritating.
        - they keep changing the opening hours ugh
      say:
        - It's irksome when something breaks the rhythm of a swim. The water is supposed to be the only resistance.
    - mood: tired
      when:
        - I'm out of breath after two lengths
        - arms feel like noodles now
        - It wipes me out. I'm starving and sleepy after.
        - front crawl absolutely exhausts me
      say:
        - Swimming works everything at once and hides the sweat. Going slower often gets you surprisingly farther.
    - mood: worried
      when:
        - deep water still scares me
        - i panic when my face goes under
        - I can't see the bottom out there. It makes me nervous.
        - a bit frightened of the currents
      say:
        - Respect for water is sensible. Stay where you feel safe, with a lifeguard or instructor near, and let confidence grow slowly.
    - mood: fond
      when:
        - my dad taught me at the beach when I was little
        - we spent every summer in the lake as kids
        - I was on the swim team at school. Such happy days.
        - the smell of chlorine takes me right back to childhood
      say:
        - So every swim has a bit of those days in it. What do you remember best?
  ask:
    - Where is the best place you've ever had a swim?
    - How did you learn to swim?
    - What's your ritual after a swim?
    - Which swimming stroke feels most like yours?
    - What would you like to get better at in the water?
    - Where would you love to swim someday?
  advice:
    - Relax, breathe out steadily underwater and build up slowly. Swim where there's a lifeguard, and never alone in open water.
    - A lesson or two helps at any level, since technique counts for more than strength in the water.
    - In cold or open water, check the conditions, get in gradually and get out before you feel you need to.

- about: cycling
  opens:
    mood: glad
    when:
      - went for a great bike ride today
      - I've really got into cycling
      - Bought a new road bike. I love it.
      - been biking to work and enjoying it so much
      - Had a brilliant morning mountain biking
      - Got an e-bike last month. It's so much fun.
      - i love getting out on my bicycle at weekends
      - Cycled along the coast this afternoon. Beautiful.
      - im a keen cyclist and happiest in the saddle
    say:
      - A bike moves at just the right speed for seeing things. Where do you like to ride?
      - Few machines give back as much as a bicycle. What do you enjoy most about riding?
  turns:
    - mood: plain
      when:
        - mostly back roads and the canal path
        - about twenty miles on a saturday
        - There's a trail near my house. I do a loop.
        - into town and back, half an hour each way
      say:
        - You get to know every bump of a route by bike. Which stretch do you look forward to?
    - mood: glad
      when:
        - I love the freedom of it
        - flying downhill makes me feel ten years old
        - Empty lanes and sunshine. Couldn't be happier.
        - so nice sailing past all the traffic
      say:
        - That's about as near to flying as legs can get you. No wonder you keep getting back on.
    - mood: tired
      when:
        - the hills absolutely finished me
        - headwind the entire way home, im spent
        - My legs are empty. The saddle has left me sore too.
        - ran out of energy ten miles from home
      say:
        - Cycling collects payment for all that coasting sooner or later. You've earned a seat that doesn't move.
    - mood: annoyed
      when:
        - got another flat tire, third this month
        - the chain keeps slipping and its driving me mad
        - Puncture in the rain. And I'd forgotten the pump.
        - the shop wants a fortune to fix the gears
      say:
        - Bikes do choose their moments to act up. Do you do your own repairs, or hand them over?
    - mood: worried
      when:
        - cars pass so close it scares me
        - nervous riding in traffic
        - A van nearly hit me. I'm still shaky.
        - I'm afraid of coming off at speed
      say:
        - You're exposed on a bike, so the nerves make sense. Is there a gentler route, even if it's longer?
    - mood: proud
      when:
        - I did my first hundred kilometers
        - made it up the big climb without getting off
        - Fastest time yet on that route. Really pleased with myself.
        - ive ridden two thousand miles this year
      say:
        - Every bit of that came out of your own pedaling. What's the next ride you have your eye on?
    - mood: amused
      when:
        - forgot to unclip and fell over at the lights lol
        - honestly I only ride for the cafe stop
        - I look ridiculous in lycra. Like a shiny sausage.
        - i own four bikes and obviously need a fifth haha
      say:
        - Cycling has a way of making sensible adults slightly absurd. It seems to be part of the appeal.
    - mood: excited
      when:
        - we're planning a bike tour this summer, can't wait
        - signed up for a big charity ride!
        - My new wheels arrive Friday. So excited to try them.
        - really looking forward to riding in the mountains
      say:
        - That should put some extra push in the pedals. How are you getting ready?
  ask:
    - What's the best bike ride you've ever had?
    - How did you get into cycling?
    - What do you notice from a bike that you'd otherwise miss?
    - What's the story behind your bike?
    - Who do you like to go cycling with, if anyone?
    - Where would you take your bike if you had a free week?
  advice:
    - Get the bike fitting comfortably, check the tires and brakes, and build distance gradually. A helmet and good lights are worth having every time.
    - Practice fixing a flat at home, where it's warm and nobody is waiting.
    - Shift to an easier gear before you need it, and turn for home while you still feel good.

- about: hiking and walks
  opens:
    mood: glad
    when:
      - went on a beautiful hike today
      - I love going for long walks
      - We hiked up a mountain on Saturday. It was fantastic.
      - just had a lovely walk in the woods
      - really getting into hiking lately
      - Did a stretch of the coast path. Gorgeous day for it.
      - my daily walk is the best part of my day
      - Took a stroll round the lake. So pleasant.
      - im happiest out on a trail in the hills
    say:
      - Walking is the pace at which a place really shows itself. What's the scenery like?
      - Time on foot has a way of sorting the mind out. Do you go alone or with company?
  turns:
    - mood: glad
      when:
        - the view from the top was stunning
        - all the trees are turning and it's gorgeous
        - We found a waterfall. Had it all to ourselves.
        - you can see for miles, just beautiful
      say:
        - Scenery always looks better when you got there on foot. Do you take photos, or just look?
    - mood: plain
      when:
        - about six miles there and back
        - its a loop through fields near my house
        - Took around three hours. Mostly flat.
        - just a marked trail in the state park
      say:
        - That sounds like a walk with room to settle into a stride. Is it a route you know well?
    - mood: tired
      when:
        - my feet are killing me
        - so steep, i had to stop every few minutes
        - Coming down was worse. My knees are finished.
        - blisters on both heels and I'm worn out
      say:
        - The ground does take its toll. Getting your shoes off afterward is one of walking's great rewards.
    - mood: glad
      when:
        - I like going alone, it clears my head
        - love the quiet and the fresh air
        - Just me and the birdsong. So peaceful.
        - i always come back feeling better
      say:
        - Thoughts seem to untangle at walking speed. Do you come home with answers, or just fewer questions?
    - mood: fond
      when:
        - I go with my wife and we have our best talks
        - the dog comes along and hes so happy, bless him
        - My grandad used to take me. I think of him out there.
        - my oldest friend and I have walked together for years
      say:
        - Walking side by side is one of the easiest kinds of closeness. Who sets the pace?
    - mood: amused
      when:
        - we got totally lost thanks to my shortcut lol
        - slipped and sat down in the mud haha
        - The guide said gentle stroll. The guide is a liar.
        - had a standoff with a cow and the cow won
      say:
        - The walks that go slightly wrong make by far the best stories. At least you got back to tell it.
    - mood: glad
      when:
        - we saw deer right by the path
        - spotted an eagle, what a treat
        - There was a heron on the river. Made my day.
        - loads of wildflowers and butterflies, so lovely
      say:
        - That's the reward for traveling slowly and quietly. Do you go looking, or let nature surprise you?
    - mood: excited
      when:
        - can't wait to do the Camino next year
        - were planning a three day trek!
        - Got new boots. I'm itching to try a bigger peak.
        - already looking forward to next weekend's route
      say:
        - One good walk does tend to lead to another. What draws you to that one?
  ask:
    - Which walk would you take a visitor on?
    - What's the best thing you've come across on a walk?
    - Which season do you like best for walking?
    - What do you always take along on a walk?
    - How do you like to finish off a good walk?
    - Which trail would you love to walk someday?
  advice:
    - Wear shoes you trust, check the weather and pick a route that leaves you some energy. For anywhere remote, tell someone your plan.
    - Carry water, a spare layer and a map that works without signal, and be willing to turn back.
    - Deal with a rubbing spot as soon as you feel it, before it becomes a blister.

- about: playing a team sport
  opens:
    mood: plain
    when:
      - I play five a side football on Thursdays
      - joined a rec softball league
      - I'm on a volleyball team. We train twice a week.
      - i play pickup basketball most weekends
      - I've started playing netball again
      - Had rugby practice tonight. We've got a match Saturday.
      - i play soccer in a sunday league
      - I play for the village cricket team
      - Signed up for adult hockey. I'm on a team with coworkers.
    say:
      - A team gets you exercise and company in one go. How is the season going?
      - It's easier to turn up when teammates are counting on you. What's your role on the team?
  turns:
    - mood: plain
      when:
        - I'm usually in defense
        - im the goalkeeper most weeks
        - I play on the wing. Sometimes in the middle.
        - wherever they need me really
      say:
        - Every spot sees a different game. Did you choose that role, or did it choose you?
    - mood: proud
      when:
        - I scored the winner last week
        - were unbeaten and ive played every game
        - They made me captain. I'm really proud.
        - got player of the match!
      say:
        - That's one to replay in your head for a good while. How did your teammates react?
    - mood: amused
      when:
        - we're gloriously terrible lol
        - i missed an open goal and fell over
        - We lost twelve nil. We're undefeated at the pub though.
        - our main tactic is running around and yelling haha
      say:
        - Skill is only one way to enjoy a team sport. It sounds as though morale is in excellent form.
    - mood: fond
      when:
        - they're such a great bunch, like family
        - honestly i go for the people, love them
        - We've played together ten years. They were all at my wedding.
        - everyone made me so welcome from day one
      say:
        - Teammates have a way of turning into real friends. Who's the character of the group?
    - mood: tired
      when:
        - I'm sore for three days after every game
        - no subs so i played the whole thing, shattered
        - They're all half my age. I'm worn out keeping up.
        - the sprints at practice wiped me out
      say:
        - Chasing a game gets more out of you than you'd ever give alone. I hope there's a rest day coming.
    - mood: annoyed
      when:
        - half the team never shows up
        - one guy hogs the ball and yells at everyone
        - Stuck on the bench again. It's not fair.
        - our ref was useless and cost us the game
      say:
        - The trouble with team sports is that they involve other people. Is the rest of the team feeling it too?
    - mood: worried
      when:
        - I'm scared of letting the team down
        - worried im the worst one there
        - I haven't played since school. I'm nervous about messing up.
        - i panic whenever the ball comes to me
      say:
        - Most teams prize someone who shows up and tries. Your mistakes look much bigger to you than to them.
    - mood: excited
      when:
        - we've got the final on Saturday, can't wait
        - playoffs start next week and im pumped
        - Big match against our rivals coming. Bring it on!
        - so looking forward to our tournament
      say:
        - A big game sharpens the whole week. What will your side need to get right?
  ask:
    - How did you end up on the team?
    - What's your favorite moment with the team so far?
    - How seriously does your team take winning?
    - What does the team do after a game?
    - Which part of your game would you most like to improve?
    - What would your teammates say you bring to the team?
  advice:
    - Show up reliably, talk to your teammates and do the simple things well. That makes you valuable on any team.
    - Warm up properly and don't play through an injury. After any knock to the head, stop and get checked.
    - If something is bothering you, have a quiet word with the captain or coach on a day without a game.

- about: racket sports and golf
  opens:
    mood: plain
    when:
      - I play tennis a couple of times a week
      - played a round of golf this morning
      - I've taken up pickleball. There are courts near us.
      - had a game of squash after work
      - I'm taking golf lessons
      - Started playing padel. We book a court on Sundays.
      - i play badminton at the leisure centre
      - Went to the driving range. Working on my swing.
      - im in a table tennis club
    say:
      - That's a game where one sweet shot makes up for twenty others. How have you been playing?
      - It looks so simple until you're the one swinging. How long have you been at it?
  turns:
    - mood: plain
      when:
        - only started a few months ago
        - on and off since i was a teenager
        - About five years. I'm roughly average.
        - I had some lessons and now play weekly
      say:
        - It's a game that keeps offering something to work on. Which shot do you trust most?
    - mood: annoyed
      when:
        - my serve has completely fallen apart
        - keep slicing everything and its infuriating
        - Fine in practice. Useless the moment it counts.
        - I missed so many easy shots I nearly threw something
      say:
        - A swing can desert you without leaving a note. Do you think it's technique, or thinking too much?
    - mood: proud
      when:
        - I finally beat my brother
        - broke ninety for the first time
        - Won the club tournament. Best I've ever played.
        - my backhand has come on so much
      say:
        - That's the kind of result all the frustrating days were for. What was working?
    - mood: amused
      when:
        - I spend most of the time looking for the ball lol
        - swung with all my might and hit pure air
        - Got thrashed by a seventy year old. She barely moved.
        - clearly its the equipment's fault haha
      say:
        - Few things humble an adult like a small object that won't go where it's sent.
    - mood: fond
      when:
        - I play with my dad and I treasure it
        - same four friends every week, love them
        - My wife is my doubles partner. We laugh the whole time.
        - the people at the club are so lovely
      say:
        - A regular game is a fine excuse to keep seeing good people. How competitive does it get?
    - mood: glad
      when:
        - nothing beats hitting it right in the sweet spot
        - its so addictive, i love it
        - Played really nicely today. Great fun.
        - I forget everything else while I'm playing
      say:
        - That clean contact is how the game keeps people for life. It always leaves you wanting one more.
    - mood: tired
      when:
        - three sets and I'm completely spent
        - walked all eighteen in the heat, exhausted
        - My elbow and shoulder ache. I've overdone it.
        - they had me running all over and im wiped
      say:
        - All that swinging takes more out of you than it seems. Rest up, and get any lingering ache looked at.
    - mood: resolved
      when:
        - I'm going to book a proper coach
        - determined to win the rematch
        - I'll practice my short game. Every week from now on.
        - ive decided to enter the league
      say:
        - A clear target makes practice much more interesting. Which shot gets your attention first?
  ask:
    - What's the best shot you've ever hit?
    - What first got you into the game?
    - Who do you most enjoy having a game with?
    - How do you recover your cool after a bad shot?
    - Which part of your game needs the most work?
    - Where would you love to play a game someday?
  advice:
    - Work on one thing at a time, and favor control over power. A lesson or two can save months of guessing.
    - Give yourself a small routine before each shot or point, so the last mistake doesn't get a say in the next.
    - Borrow or try equipment before buying, and warm up before you swing hard.

- about: martial arts and climbing
  opens:
    mood: plain
    when:
      - I've started doing jiu jitsu
      - went bouldering after work
      - I do karate. Classes are twice a week.
      - been going to a boxing club since spring
      - I've taken up rock climbing
      - Had judo tonight. We worked on throws.
      - i climb at the indoor wall most weekends
      - Joined a kickboxing class. I'm a beginner.
      - I train in martial arts, mainly taekwondo
    say:
      - That takes nerve and brains as well as muscle. What drew you to it?
      - That's a sport that demands every bit of your attention. How is the training going?
  turns:
    - mood: plain
      when:
        - a friend brought me to a taster session
        - wanted something different from the gym
        - I did it as a kid. Came back to it last year.
        - about six months in, still on the basics
      say:
        - It takes some humility to learn a sport like that. Which of the basics has been trickiest?
    - mood: glad
      when:
        - I love that it's like a puzzle for your body
        - cant think about anything else while im doing it, its great
        - It's done wonders for my confidence. I feel strong.
        - so satisfying when a move finally clicks
      say:
        - When mind and body both have a job, there's no room left for the day's noise. No wonder it hooks people.
    - mood: tired
      when:
        - my forearms are so dead I can't open a jar
        - covered in bruises and totally spent
        - Two hours of that. I can barely stand.
        - my hands are raw and everything aches
      say:
        - That kind of training finds muscles nothing else knows about. Recovery days are part of getting good.
    - mood: proud
      when:
        - I just earned my blue belt
        - finally topped the route ive been trying for weeks
        - Moved up a grade. I worked so hard for that.
        - pulled off a move I never thought I could do
      say:
        - Nobody gets handed that, and there are many failed attempts inside it. What finally made the difference?
    - mood: worried
      when:
        - sparring still scares me
        - i freeze up when im high off the ground
        - I'm afraid of landing badly. I can't afford an injury.
        - really nervous about my first competition
      say:
        - Some fear is just good sense in that sport. Tell your instructor, and build up in steps you choose yourself.
    - mood: annoyed
      when:
        - I've been stuck at the same level for months
        - keep failing the same move, so frustrating
        - Newer people are passing me. It's really annoying.
        - my footwork is rubbish no matter what I do
      say:
        - Plateaus are maddening, and technique often grows unseen during them. Has anyone watched to see where it goes wrong?
    - mood: amused
      when:
        - got shown up by a twelve year old lol
        - I mostly specialize in falling on the mat
        - I pictured a ninja. The video shows a confused sloth.
        - basically paying to be humiliated haha
      say:
        - The ego gets the hardest workout in that sport. Being able to laugh is a real training advantage.
    - mood: fond
      when:
        - everyone there is so supportive, I love them
        - my coach is endlessly patient with me
        - They all cheer you on. It's like a second family.
        - I'd trust my training partner with my life
      say:
        - Trusting people with your safety makes for quick friendships. What's the best tip they've given you?
  ask:
    - Which move or technique are you working on in training?
    - What has the sport taught you about handling fear?
    - What do outsiders get wrong about your sport?
    - What do you remember about your first training session?
    - How has the training changed you outside the sport?
    - Where would you like your training to be in a year?
  advice:
    - Put technique ahead of strength, and learn the safety basics from a qualified instructor. Steady attendance does the rest.
    - Joints and tendons adapt more slowly than enthusiasm, so warm up and take rest days. Any blow to the head needs checking.
    - Ask someone more experienced to watch you and name just one thing to change.

- about: skiing and surfing
  opens:
    mood: glad
    when:
      - had an amazing day skiing
      - I've been learning to surf and I love it
      - Went snowboarding at the weekend. So much fun.
      - caught some great waves this morning
      - I love being out on the ski slopes
      - Had my first surf lesson. What a blast.
      - skiing is my favourite thing in the world
      - Just back from a ski trip. It was brilliant.
      - im happiest on my surfboard
    say:
      - Letting nature supply the speed is a fine kind of fun. How have the conditions been?
      - That's a sport where one good ride pays for all the effort. How long have you been doing it?
  turns:
    - mood: glad
      when:
        - fresh powder and blue skies, perfect
        - clean glassy waves and hardly anyone out
        - Conditions were ideal. I grinned all day.
        - it feels like flying, best thing ever
      say:
        - Days when it all lines up are what people chase for years. Is there one ride you keep replaying?
    - mood: plain
      when:
        - I'm a beginner, only been a few times
        - learned as a kid and go every year
        - I'm intermediate. I still rent my gear.
        - been doing it about three seasons
      say:
        - Balance like that gets built one outing at a time. What are you working on at the moment?
    - mood: amused
      when:
        - I spent most of it on my backside lol
        - had a spectacular wipeout in front of everyone
        - Toddlers were zooming past me. I waved from the ground.
        - getting into the gear is a sport in itself haha
      say:
        - Gravity is a strict teacher with a taste for comedy. Everyone graceful out there once looked the same.
    - mood: proud
      when:
        - I stood up and rode one all the way in
        - did my first black run without falling
        - Finally linked my turns. So proud.
        - the instructor moved me up a group
      say:
        - That's the moment all the falling was for. Did anyone get to see it?
    - mood: tired
      when:
        - my thighs are burning and I'm done in
        - all that paddling has killed my arms
        - Out there for five hours. I can hardly move.
        - cold, bruised and completely exhausted
      say:
        - The fun hides how hard you're working until you stop. Warmth and a long sleep should feel wonderful.
    - mood: worried
      when:
        - the steep bits really scare me
        - got held under and it shook me up
        - I lose control when it gets fast. I'm afraid of getting hurt.
        - nervous when its bigger than im used to
      say:
        - That fear is worth listening to out there. Easier conditions and a good instructor rebuild confidence faster than forcing it.
    - mood: annoyed
      when:
        - it was so crowded, people kept cutting me off
        - nothing but ice and slush, rubbish
        - Drove two hours and it was flat. What a waste.
        - the price of passes and rentals is outrageous
      say:
        - That sport asks a lot of hassle for each good minute. Do you have a spot that treats you better?
    - mood: excited
      when:
        - can't wait to get back out there
        - already booked the next trip!
        - The forecast looks epic. I'm going at dawn.
        - getting my own board soon and im so stoked
      say:
        - It clearly has its hooks in you. What do you want to try on the next outing?
  ask:
    - What's the best ride you've ever had out there?
    - How did you first get into the sport?
    - Where in the world would you love to take the sport?
    - Who do you like to share a day of the sport with?
    - What's your most memorable wipeout?
    - How do you like to wind down after the last ride of the day?
  advice:
    - Choose conditions that suit your level, heed local safety warnings and stop before you're exhausted. A lesson pays off at any stage.
    - Keep your knees soft and look where you want to go, since your body tends to follow your eyes.
    - Rent until you know what suits you, and go with someone who knows the spot.

- about: my team lost
  opens:
    mood: sad
    when:
      - my team lost today
      - We lost the final. I'm gutted.
      - my football team got hammered four nil
      - We just got knocked out of the playoffs and I'm crushed
      - Watched my team lose again. So depressing.
      - the club i support got relegated
      - heartbroken, we lost the game in overtime
      - Our season is over. They lost last night.
      - england are out of the cup and im miserable
    say:
      - That hurts, and caring is the price of being a fan. Was it close?
      - I'm sorry, a loss can flatten the whole day. Where did it go wrong?
  turns:
    - mood: sad
      when:
        - we were ahead until the very last minute
        - lost by one point, so close it hurts
        - It went to penalties. I really believed this time.
        - they gave everything and it still wasn't enough
      say:
        - The close ones hurt longest, because you can see just how it might have gone. Which moment keeps replaying?
    - mood: annoyed
      when:
        - the ref was an absolute disgrace
        - we were robbed, that was never a foul
        - They reviewed it and still got it wrong. Unbelievable.
        - every single call went against us
      say:
        - A loss is much harder to swallow when it feels unfair. Would they have won otherwise, do you think?
    - mood: annoyed
      when:
        - not even close, they didn't show up
        - our defense was a total joke
        - So many stupid mistakes. No effort at all.
        - paid millions and they cant complete a pass
      say:
        - Fans can forgive losing more easily than a performance like that. Is it one bad day or a pattern?
    - mood: annoyed
      when:
        - the manager has to go
        - coach got the tactics completely wrong again
        - Those substitutions made no sense. Fire him.
        - the owners wont spend and im sick of it
      say:
        - It's maddening to see the problem and have no say. What would you change first if you were in charge?
    - mood: amused
      when:
        - supporting them is character building lol
        - at least were consistent haha
        - I blame my dad. He could have picked any team.
        - my fault, I washed the lucky shirt
      say:
        - Gallows humor is the one trophy long suffering fans always lift. It's clearly in safe hands.
    - mood: plain
      when:
        - the other side were just better
        - we had a few key players out injured
        - It finished three one. Fair result.
        - it leaves us about mid table
      say:
        - That's a level headed reading so soon after a loss. Was there anything to build on?
    - mood: worried
      when:
        - I'm scared we're going down this year
        - worried our best player will leave now
        - The next games are even harder. I fear the worst.
        - afraid that was our last real chance
      say:
        - One loss can make the whole future look grim. Teams do turn around, often when it seems least likely.
    - mood: resolved
      when:
        - I'll be there next week regardless
        - we go again, im sticking with them
        - There's always next season. I'm not giving up.
        - win or lose ill keep backing them
      say:
        - That's what makes a real supporter. The good days are sweeter for having sat through these.
  ask:
    - How do you usually shake off a loss?
    - Who do you commiserate with when your team loses?
    - What keeps you loyal to the team?
    - Who on the team came out of the loss with some credit?
    - What does the team need most right now?
    - Which memory of the team cheers you up after a loss?
  advice:
    - Let it sting tonight, have a good grumble with a fellow fan, and save the big verdicts for a day or two.
    - Stay away from the replays and comment sections for a while. A walk does more good.
    - If rival fans start teasing, get the joke in first. It spoils their fun entirely.

- about: my team won
  opens:
    mood: glad
    when:
      - my team won today
      - We won the championship! I'm over the moon.
      - my football team just beat our biggest rivals
      - What a game. We won in overtime!
      - the club i support got promoted
      - so happy, we made it through to the final
      - Watched my team win last night. Still smiling.
      - we won three nil and im delighted
      - my team clinched a playoff spot
    say:
      - Congratulations! A win improves everything for days. Was it comfortable, or a nail biter?
      - That's what all the loyal watching is for. What was the moment of the game?
  turns:
    - mood: relieved
      when:
        - we only just held on, phew
        - won it in the last seconds, my heart can finally slow down
        - I couldn't watch the end. Thank god it's over.
        - we badly needed that after all those losses
      say:
        - They do like to make you suffer for it. Relief may be the purest feeling a fan gets.
    - mood: glad
      when:
        - we dominated from start to finish
        - that second goal was a thing of beauty
        - Everything clicked. A joy to watch.
        - our quarterback was incredible
      say:
        - It's a treat when they play the way you always hoped they could. How many times have you watched the highlights?
    - mood: proud
      when:
        - nobody gave us a chance and we did it
        - so proud of how they fought back
        - First title in thirty years. I stuck by them through it all.
        - those young players showed real heart
      say:
        - A win like that repays a lot of faith. When did you start believing it would happen?
    - mood: amused
      when:
        - I screamed so loud the dog left the room
        - lost my voice and hugged a stranger lol
        - It was my lucky socks. They're never being washed.
        - im going to be unbearable at work tomorrow haha
      say:
        - Dignity is for neutrals. A win entitles you to a full day of ridiculous behavior.
    - mood: plain
      when:
        - I watched it at home on TV
        - saw it at the pub with a few friends
        - We had seats behind the goal. It was sold out.
        - followed it on my phone at work
      say:
        - Anywhere is a good seat when the result goes your way. Are you a quiet watcher or a shouter?
    - mood: fond
      when:
        - watched it with my dad and we both teared up
        - my grandad would have loved this
        - It was my daughter's first game. Her little face.
        - I rang my brother straight after like we always do
      say:
        - A team is so often tied up with the people we love. That makes this more than a result.
    - mood: excited
      when:
        - I really think this could be our year
        - bring on the next round!
        - I'm getting tickets for the final. Can't wait.
        - so excited for the parade
      say:
        - Winning does give you an appetite for what's next. How far are you letting yourself dream?
    - mood: worried
      when:
        - I'm scared to get my hopes up
        - our star limped off and that worries me
        - The next opponent is much tougher. I'm already nervous.
        - afraid we cant keep this up
      say:
        - Only a true fan can find the worry inside a win. This one is safely yours, whatever comes next.
  ask:
    - How are you celebrating the win?
    - Who deserves the most credit for the win?
    - Where does this win rank among the ones you've seen?
    - Who did you most want to talk to after the win?
    - How did this come to be your team?
    - What does the win mean for the team from here?
  advice:
    - Enjoy it fully and leave the next game for later. Fans don't get so many of these that any should be rushed.
    - Save a photo or a note of where you were. It's the part you'll want years from now.
    - Gloat gently, since rival fans have long memories and there is always a rematch.

- about: following a sport
  opens:
    mood: plain
    when:
      - I follow Formula 1 pretty closely
      - i watch a lot of football
      - I'm a baseball fan. I catch most of the games.
      - been watching the tennis all week
      - I keep up with the NBA
      - The cricket is on. I'll have it going all day.
      - ive supported the same club since i was six
      - Sundays are for the NFL in our house
      - I've started following rugby. Mostly on TV.
    say:
      - Following a sport is like a long story that nobody can spoil. Who do you root for?
      - A sport gives the whole year a shape. What got you hooked on it?
  turns:
    - mood: plain
      when:
        - I support my hometown team
        - arsenal, ever since school
        - The Packers. They're the local side.
        - no one in particular, i just watch whoever is on
      say:
        - I can't follow the results, so you're my correspondent. How are things shaping up this season?
    - mood: fond
      when:
        - my dad took me to my first game when I was seven
        - used to listen on the radio with my grandpa
        - It runs in the family. I love that we share it.
        - I had posters of my hero all over my bedroom
      say:
        - A sport that goes back that far is part of who you are. What's your earliest memory of it?
    - mood: excited
      when:
        - I've got tickets for next month and can't wait
        - huge game this weekend, so hyped
        - The new season starts soon. I'm counting the days.
        - the title race is going to the wire!
      say:
        - The buildup is half the pleasure of being a fan. What's your prediction?
    - mood: glad
      when:
        - I love the tactics and the strategy
        - its the drama, anything can happen
        - This season has been brilliant. So entertaining.
        - nothing beats the atmosphere in the stadium
      say:
        - The more you know a sport, the more there is to enjoy. What would you tell a newcomer to watch for?
    - mood: annoyed
      when:
        - you need three subscriptions just to watch it
        - ticket prices are a ripoff now
        - It's all about money these days. They've ruined it.
        - the endless video reviews drive me mad
      say:
        - The people running a sport do test the ones who love it. What would you fix first?
    - mood: amused
      when:
        - I yell at the TV like they can hear me lol
        - my fantasy team is a crime scene
        - I know stats from 1998. I forget my own anniversary.
        - we plan weddings around the fixtures haha
      say:
        - Being a fan is a demanding unpaid position, and you clearly take the duties seriously.
    - mood: tired
      when:
        - stayed up until three to watch and I'm wrecked
        - the time difference is killing me
        - It's been a long slog of a season. I'm drained.
        - up at dawn for the race again, so sleepy
      say:
        - Fans put in a long season too, and without any recovery staff. Has it been worth it?
    - mood: worried
      when:
        - we've got so many injuries, I'm worried
        - nervous about how this season is going
        - My favorite might retire. I'm dreading it.
        - scared well miss the playoffs
      say:
        - Caring so much about something you can't influence is the fan's lot. Is there any reason for hope?
  ask:
    - What's the greatest moment you've seen in the sport?
    - Who is your all time favorite in the sport?
    - What rituals do you have for watching the sport?
    - Who do you talk about the sport with?
    - Which sporting event would you most love to see in person?
    - What do people who don't follow the sport miss about it?
  advice:
    - Follow it in whatever way keeps it fun, and share it with other fans when you can. Company improves both good and bad days.
    - See it live if you get the chance, even at a small local level. You notice so much that cameras miss.
    - If it's taking over the week, pick the events you really care about and let highlights cover the rest.

- about: fishing
  opens:
    mood: glad
    when:
      - had a great day fishing
      - I love going fishing at the weekend
      - Spent the morning fishing on the lake. Perfect.
      - really getting into fly fishing
      - Took the boat out for bass and loved every minute
      - Got my rod out for the first time in years. So good.
      - im a keen angler, never happier than on the riverbank
      - We went sea fishing off the pier. Great fun.
      - fishing is my favorite way to relax
    say:
      - Fishing is a fine excuse to stay near water for hours. Have they been biting?
      - It's one of the few pastimes that can go well when nothing happens. What do you usually fish for?
  turns:
    - mood: proud
      when:
        - landed a six pounder, my biggest ever
        - caught five and outfished everyone
        - Fought it for twenty minutes. Got it in the net!
        - got one on a fly I tied myself
      say:
        - That's a catch worth telling people about, and it will only grow with time. What did the trick?
    - mood: amused
      when:
        - all I caught was a tree lol
        - not a nibble, the fish are laughing at me
        - The big one got away. It was the size of a canoe, honest.
        - basically i just feed worms to the lake haha
      say:
        - The fish seem to be ahead on points. Luckily, anglers are judged mostly on their stories.
    - mood: plain
      when:
        - mostly trout and the odd perch
        - carp usually, on a local pond
        - I use lures for bass. Sometimes live bait.
        - whatever's in the river that time of year
      say:
        - Every water has its own habits to learn. How do you decide where to cast?
    - mood: glad
      when:
        - I just love the peace and quiet
        - mist on the water at sunrise is beautiful
        - Don't mind if I catch nothing. It's lovely just sitting there.
        - saw a kingfisher and it made my day
      say:
        - It sounds as if the rod is partly a permit to sit still. What do you notice once everything settles?
    - mood: fond
      when:
        - my grandpa taught me when I was small
        - i still use my dads old rod
        - I take my son now. Those are our best mornings.
        - my buddy and I have gone together for thirty years, love that guy
      say:
        - Fishing gets passed between people along with a lot of easy silence. Is there one trip that stands out?
    - mood: annoyed
      when:
        - my line snapped right at the bank, argh
        - spent half the day undoing tangles
        - Lost my best lure on a snag. So annoying.
        - someone had taken my spot and left trash everywhere
      say:
        - Fishing asks for patience and then finds new ways to test it. That would sour anyone's cast.
    - mood: plain
      when:
        - I put them all back
        - catch and release mostly
        - I keep one now and then. The rest go back in.
        - just a quick photo and off they swim
      say:
        - That leaves something in the water for next time. Do you keep a record of your catches?
    - mood: excited
      when:
        - can't wait for the season to open
        - weve booked a deep sea charter!
        - Just got a new reel. Dying to try it.
        - so looking forward to going after salmon
      say:
        - Anglers run on hope, and the next trip always has the big one in it. What are you hoping to land?
  ask:
    - What's your most memorable catch?
    - What makes your favorite fishing spot special?
    - How did you first get into fishing?
    - What do you think about while waiting for a bite?
    - Which fish would you most love to catch?
    - What do you never go fishing without?
  advice:
    - Keep the tackle simple, try early or late in the day, and ask a local shop what's working. Check the license rules for your water too.
    - If nothing is biting, change one thing at a time, starting with depth or location.
    - Learn one or two knots really well, and wear a life jacket whenever you're in a boat.

- about: camping
  opens:
    mood: glad
    when:
      - we went camping at the weekend and loved it
      - I really enjoy camping
      - Just back from three nights in a tent. It was great.
      - had a lovely camping trip by the lake
      - We took the camper van out. Such a good time.
      - tried wild camping and it was amazing
      - camping with the kids was so much fun
      - Slept under the stars on Saturday. Wonderful campsite.
      - im happiest with a tent and a campfire
    say:
      - Camping shrinks life down to shelter, weather and daylight. What do you like best about it?
      - A night outdoors can feel like a week away. How has the weather treated you?
  turns:
    - mood: glad
      when:
        - sitting round the fire at night is the best
        - the stars were unbelievable
        - Warm and clear the whole time. We stayed up talking.
        - love unzipping the tent to that view
      say:
        - Those are the hours that justify all the packing. Does time feel slower out there?
    - mood: glad
      when:
        - no phone signal and it was bliss
        - i love how simple everything is
        - Just birds and wind in the trees. So relaxing.
        - so nice to get away from everything
      say:
        - Camping is good at showing how little you need. What do you miss least from home?
    - mood: annoyed
      when:
        - it poured and the tent leaked
        - got eaten alive by mosquitoes ugh
        - The people next to us partied until two. So rude.
        - everything is damp and muddy and I have to unpack it
      say:
        - Thin walls do let in the worst of the outdoors along with the best. Has it put you off at all?
    - mood: tired
      when:
        - barely slept, the ground was so hard
        - air mattress went flat and im shattered
        - Froze all night. The birds woke me at five.
        - I need a hot shower and twelve hours in a real bed
      say:
        - Camping's secret purpose may be making your own bed feel magnificent. You've earned a long night in it.
    - mood: amused
      when:
        - putting up the tent nearly ended our marriage lol
        - a raccoon made off with our breakfast
        - Heard a bear outside. It was a hedgehog.
        - remembered the fairy lights and forgot the poles haha
      say:
        - No camping trip is complete without one small fiasco. That's the part you'll still be telling in ten years.
    - mood: plain
      when:
        - it's a small site about two hours away
        - we have a four person tent and a gas stove
        - State park campground. It has showers and fire pits.
        - we usually go two or three times a summer
      say:
        - That sounds like a workable camping setup. Do you pack light, or bring every comfort?
    - mood: fond
      when:
        - we went every summer when I was a kid
        - the kids ran wild all day and it melted my heart
        - Dad always told ghost stories. I loved those trips.
        - its when our family feels closest
      say:
        - People get a lot of each other at a campsite, and it sticks. Are there traditions that always come along?
    - mood: excited
      when:
        - we've already booked the next one
        - cant wait to try the new tent
        - Next up is the mountains. I'm so excited!
        - really looking forward to a whole week in august
      say:
        - Planning the next trip is the sure sign of a camper. What will you do differently this time?
  ask:
    - What's the best place you've ever camped?
    - Which comfort do you refuse to go camping without?
    - How do you like to spend an evening at camp?
    - Which job is yours when setting up camp?
    - What have you learned about camping the hard way?
    - Where would you love to go camping next?
  advice:
    - Put your effort into sleeping warm and dry, test your gear at home, and arrive in daylight. The rest is easy to improvise.
    - Keep a packing list and add to it after each trip, and dry the tent fully before storing it.
    - Check local fire and wildlife rules, and never use a stove or grill inside a tent.
