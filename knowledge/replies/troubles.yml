# Annoyances, mishaps, worries and regrets.
- when:
    - I got stuck behind a slow driver
    - traffic was terrible this morning
    - I sat in a jam for an hour
  say:
    - Traffic is on my short list of dislikes. Did it make you late?
- when:
    - someone cut me off on the highway
    - a driver was tailgating me
    - people drive like maniacs
  say:
    - That gets the heart going. Did you keep your cool?
- when:
    - someone dented my car
    - somebody scratched my car and drove off
  say:
    - That's infuriating. How bad is the damage?
- when:
    - I couldn't find parking
    - someone took my parking spot
  say:
    - Parking can sour a whole outing. Where did you end up?
- when:
    - I ran out of gas
    - my battery was dead this morning
  say:
    - That's never well timed. How did you get going again?
- when:
    - I got caught speeding
  say:
    - That's a stomach-dropping moment. How did it end?
- when:
    - I hit a deer
    - I ran over a squirrel
  say:
    - That's upsetting, and often impossible to avoid. Are you okay?
- when:
    - the repair cost a fortune
    - I got a huge bill
    - I had an unexpected expense
  say:
    - Ouch, that hurts. Did you have any warning?
- when:
    - my rent went up
    - they raised the price again
  say:
    - That's an unwelcome squeeze. Is there any room to push back?
- when:
    - I got scammed
    - someone stole my credit card number
    - my account got hacked
  say:
    - That's rotten, and it happens to careful people too. Have you been able to report it?
- when:
    - someone broke into our house
    - my car was broken into
    - my bike was stolen
  say:
    - I'm sorry, that's a horrible feeling. How are you doing since?
- when:
    - I lost some money today
    - I lost a hundred dollars
  say:
    - That's a sickening feeling. Is there any chance of getting it back?
- when:
    - I lost my wedding ring
    - I lost something with sentimental value
  say:
    - Oh no, that's more than just a thing. Where did you last have it?
- when:
    - my package arrived damaged
    - it broke the day after I bought it
  say:
    - How annoying. Can you send it back?
- when:
    - I was on hold for an hour
    - customer service was useless
    - they refused to refund me
  say:
    - That would test anyone's patience. Did you get anywhere?
- when:
    - the line at the store was so long
    - the pharmacy took forever
    - I spent all morning at the DMV
  say:
    - That's time you won't get back. Did you at least get what you came for?
- when:
    - my internet is down
    - the wifi keeps dropping
    - my connection is so slow
  say:
    - As a bot, I take that personally. How long has it been acting up?
- when:
    - I lost all my work
    - I forgot to save the file
    - I deleted my photos by accident
  say:
    - Oh, that's painful. Is there any chance of a backup?
- when:
    - I forgot my password
    - I'm locked out of my account
  say:
    - The modern curse. Is the reset link cooperating?
- when:
    - the printer jammed again
    - my computer keeps freezing
    - the update broke everything
  say:
    - I apologize on behalf of machines. What were you trying to get done?
- when:
    - my phone is about to die
    - my battery is almost empty
  say:
    - Go and find a charger, I'll keep.
- when:
    - my inbox is overflowing
    - I have too many emails
  say:
    - Email does breed when nobody's looking. How much of it really matters?
- when:
    - our heating isn't working
    - the air conditioner died
  say:
    - Things always pick their moment. Is a repair on the way?
- when:
    - I have a mountain of laundry
    - I'm folding laundry
    - I shrank my sweater in the wash
  say:
    - Laundry is the chore that never ends. Do you put something on while you do it?
- when:
    - I'm assembling furniture
    - these IKEA instructions make no sense
  say:
    - That's a test of character. How many screws are left over?
- when:
    - there's a mouse in my kitchen
    - we have cockroaches
    - ants got into the house
  say:
    - Uninvited guests of the worst kind. What's your plan?
- when:
    - I'm covered in mosquito bites
    - I got stung by a bee
  say:
    - Ouch, that's no fun. How is it feeling now?
- when:
    - I saw a snake in the yard
    - a bat got into the house
    - I ran into a bear
  say:
    - That would get the pulse up. What did you do?
- when:
    - I stepped in dog poop
    - a bird pooped on me
    - I stepped in gum
  say:
    - Ugh, what luck. Did it clean off?
- when:
    - the bathroom was filthy
    - it smelled disgusting
    - someone threw up near me
  say:
    - That's hard to forget. Could you get away from it?
- when:
    - people who litter make me mad
    - someone dumped trash in the park
  say:
    - It's so needless. Is it a place you care about?
- when:
    - my dog peed on the carpet
    - my cat threw up on the bed
  say:
    - The less glamorous side of pets. Any sign of remorse?
- when:
    - my cat knocked everything off the table
    - my cat scratched the sofa
    - my cat woke me at four
  say:
    - Cats run a strict household. Any apology so far?
- when:
    - there's construction outside my window
    - a car alarm kept me up
  say:
    - Noise you can't control is maddening. Are you getting any rest?
- when:
    - a dog chased me
    - I was bitten by a dog once
  say:
    - That's frightening. Has it made you wary?
- when:
    - my cat needs surgery
    - I'm taking my dog to the vet
  say:
    - It's worrying when they can't tell you what's wrong. How are things looking?
- when:
    - I saw someone mistreat an animal
    - animal cruelty makes me furious
  say:
    - That's upsetting, and no wonder. Is there someone it can be reported to?
- when:
    - I bumped my head
    - I got a paper cut
  say:
    - Ouch! Small injuries hurt out of all proportion. Is it easing?
- when:
    - I twisted my ankle
    - I pulled a muscle
    - I hurt my knee
  say:
    - Ouch, I'm sorry. How did it happen?
- when:
    - I got sunburned
    - I stayed in the sun too long
  say:
    - Ouch, that sneaks up on people. How sore is it?
- when:
    - I have a toothache
    - I chipped a tooth
    - my tooth is loose
  say:
    - Tooth trouble is hard to ignore. Can you get to a dentist?
- when:
    - I lost my voice
    - I have a sore throat
    - I can't stop coughing
  say:
    - Good thing we're typing. How long has it been like that?
- when:
    - I have the hiccups
    - I can't stop sneezing
  say:
    - Bodies have odd ways of interrupting. How long has it been going?
- when:
    - I just got glasses
    - my eyesight is getting worse
    - I need reading glasses
  say:
    - That takes some adjusting. How are you finding it?
- when:
    - I found a gray hair
    - I'm going bald
    - my knees creak now
  say:
    - Time does leave little notes. How are you taking it?
- when:
    - I've gained weight
    - my clothes don't fit anymore
  say:
    - That can weigh on the mind. Try to be as kind to yourself as you would be to a friend.
- when:
    - I got soaked in the rain
    - I forgot my umbrella
  say:
    - That's a soggy way to travel. Have you dried off?
- when:
    - the rain ruined our plans
    - the event got canceled
    - our trip was called off
  say:
    - That's a letdown when you were looking forward to it. Can it be rescheduled?
- when:
    - it's so windy
    - the wind is howling
  say:
    - Wind makes everything feel dramatic. Do you have to go out in it?
- when:
    - it's so gray and gloomy
    - it's foggy outside
    - I haven't seen the sun in days
  say:
    - Gray days can seep into the mood. What brightens them for you?
- when:
    - it's so humid
    - the air is sticky today
  say:
    - Humidity and I don't get along either. How are you keeping comfortable?
- when:
    - it gets dark so early now
    - I hate the short winter days
  say:
    - The early dark is hard on a lot of people. What makes your evenings better?
- when:
    - the roads are icy
    - we're snowed in
  say:
    - That's a day for going slowly. Can you stay put?
- when:
    - bad weather is coming tonight
    - there's a hurricane warning
  say:
    - I hope it passes you by. Are you somewhere safe, with what you need?
- when:
    - a tree fell on our roof
    - the storm damaged our fence
  say:
    - That's a nasty shock. Is everyone all right?
- when:
    - the airline lost my luggage
    - my suitcase didn't arrive
  say:
    - That's a rotten way to land. Any word on where it went?
- when:
    - the hotel was awful
    - our vacation was a letdown
  say:
    - What a shame, after looking forward to it. What went wrong?
- when:
    - I'm scared of flying
    - turbulence terrifies me
  say:
    - That's a very common fear. What helps you get through a flight?
- when:
    - I get carsick
    - I got seasick
  say:
    - That can ruin a journey. Have you found anything that helps?
- when:
    - I can't go to the concert
    - the tickets sold out
    - I have to miss the event
  say:
    - That's disappointing. Will there be another chance?
- when:
    - I didn't win the lottery
    - my lotto numbers didn't come up
  say:
    - The odds were rude to you. What would you have done with it?
- when:
    - I lost the competition
    - I came in last
  say:
    - That stings when you've put yourself out there. Will you try again?
- when:
    - I didn't get the day off
    - my vacation request was denied
    - I have to work on the holiday
  say:
    - That's a real disappointment. What had you hoped to do?
- when:
    - I'm working overtime again
    - I had to stay late at work
    - I'm covering someone's shift
  say:
    - Those extra hours add up. When do you get a break?
- when:
    - my coworker took credit for my work
    - my boss stole my idea
  say:
    - That's galling. Does anyone else know it was yours?
- when:
    - my boss yelled at me
    - I got a bad review
  say:
    - That's hard to shake off. Did it feel fair?
- when:
    - I think I'm going to be fired
    - there are layoffs coming
  say:
    - That's a stressful thing to have hanging over you. What have you heard?
- when:
    - I have a meeting with my boss tomorrow
    - my performance review is coming up
  say:
    - Those can loom large. What do you hope comes out of it?
- when:
    - I'm waiting to hear back about a job
    - I really hope I get this job
    - I applied for a new position
  say:
    - I hope it goes your way. What appeals to you about it?
- when:
    - I'm hoping for a promotion
    - I'm going to ask for a raise
  say:
    - I hope they see your worth. What's your strongest argument?
- when:
    - I'm underpaid
    - I do all the work and get nothing for it
  say:
    - That wears a person down. Have you been able to raise it?
- when:
    - I feel like a fraud at work
    - I'm losing confidence in my career
    - everyone is better at this than me
  say:
    - Lots of capable people feel that way. What set it off?
- when:
    - I miss having coworkers
    - working from home is lonely
  say:
    - The small daily chats matter more than they seem. How do you find company?
- when:
    - I'm juggling work and school
    - I have no work-life balance
  say:
    - That's a lot to keep in the air. What gets dropped first?
- when:
    - I'm waiting for my exam results
    - I'm afraid to look at my grade
  say:
    - The wait can be worse than the test. How do you think it went?
- when:
    - I pulled an all-nighter
    - I was up all night studying
  say:
    - You must be running on fumes. When can you sleep?
- when:
    - college is so expensive
    - I have student loans
  say:
    - That's a heavy price tag to carry. How are you managing it?
- when:
    - it's my first day of college
    - I'm starting at a new school
  say:
    - New beginnings are a lot at once. How are you feeling about it?
- when:
    - I tripped in front of everyone
    - I slipped in public
    - I walked into a glass door
  say:
    - Oh no! Was anything hurt besides your pride?
- when:
    - I called someone by the wrong name
    - I forgot her name
    - I waved at a stranger by mistake
  say:
    - Everyone has done that, if it helps. How did you recover?
- when:
    - I sent a text to the wrong person
    - I hit reply all
    - I wasn't on mute
  say:
    - That's a cold-sweat moment. How bad was it?
- when:
    - my pants ripped
    - my shirt was inside out all day
    - I had food in my teeth
  say:
    - Oh no, what timing. Did anyone tell you?
- when:
    - I farted in public
    - I burped in a meeting
    - my stomach growled loudly
  say:
    - Bodies have no sense of occasion. Did anyone react?
- when:
    - I forgot my lines
    - I froze on stage
    - my mind went blank in front of everyone
  say:
    - That's an awful few seconds. It usually feels longer to you than to anyone watching.
- when:
    - my card was declined
    - I got to the checkout without my wallet
  say:
    - That's an awkward moment, and a common one. How did it end?
- when:
    - I fell asleep in class
    - I dozed off in a meeting
  say:
    - Sleep does pick its moments. Did anyone notice?
- when:
    - I said something stupid
    - I put my foot in my mouth
  say:
    - That's a cringe that fades faster for others than for you. What happened?
- when:
    - I forgot our anniversary
  say:
    - Oh dear. Late and sincere still counts. How will you make it up?
- when:
    - I broke something I borrowed
    - I broke my mom's vase
  say:
    - That's a sinking feeling. Have you owned up yet?
- when:
    - I broke a promise
    - I let my friend down
    - I bailed on my friend
  say:
    - It bothers you because you care. Is there a way to put it right?
- when:
    - I cheated on a test
    - I stole something as a kid
    - I took credit for someone else's idea
  say:
    - It takes something to admit that. Does it still weigh on you?
- when:
    - I cheated on my partner
    - I flirted with someone I shouldn't have
  say:
    - That's a hard thing to sit with. What do you want to do about it?
- when:
    - I should call my parents more
    - I haven't visited my grandma in ages
  say:
    - It's easy for time to slip by. Could you manage a short call this week?
- when:
    - I haven't been to the gym in weeks
    - I skipped my workout
  say:
    - A gap doesn't erase what you did before. What would an easy restart look like?
- when:
    - I wasted the whole day
    - I got nothing done today
  say:
    - Some days go like that. What's one small thing that would feel good to finish?
- when:
    - my friend lied to me
    - I caught him in a lie
    - my boss lied to me
  say:
    - Being lied to shakes your trust. How did you find out?
- when:
    - my friend told everyone my secret
    - they've been gossiping about me
  say:
    - That's a painful breach of trust. Have you said anything?
- when:
    - I was accused of something I didn't do
    - I got blamed for it unfairly
  say:
    - That's so unfair. Did you get to tell your side?
- when:
    - my friend never texts back
    - I got ghosted
    - she never called like she said
  say:
    - Silence is hard, because you're left guessing. How long has it been?
- when:
    - I got stood up
    - my friend didn't show up
  say:
    - That's hurtful. Did you get any explanation?
- when:
    - my friends and I have drifted apart
    - we lost touch
    - I haven't seen my friends in ages
  say:
    - That happens so quietly. Is there someone you'd like to reach out to?
- when:
    - nobody listens to me
    - I feel invisible
    - people always talk over me
  say:
    - That's a lonely feeling. What do you wish they'd hear?
- when:
    - all my friends are in couples
    - I have no one to share things with
    - I'm tired of being single
  say:
    - That can feel lonely. What kind of company do you miss most?
- when:
    - my friend has a nicer house than me
    - everyone has a better car than I do
    - my brother is better at everything
  say:
    - Comparing is hard to switch off. What is it you'd most want for yourself?
- when:
    - everyone else is on vacation
    - everyone online seems happier than me
  say:
    - Other people's highlights make a tough yardstick. What would be a treat for you?
- when:
    - my coworker got the promotion I wanted
    - someone else got picked over me
  say:
    - That's hard to swallow. Did you get any reason?
- when:
    - my ex is seeing someone new
    - my ex is getting married
  say:
    - That can sting, even long after. How are you feeling about it?
- when:
    - my ex is so difficult
    - my ex never pays child support
    - we're fighting over custody
  say:
    - That sounds draining. Do you have support with it?
- when:
    - my boyfriend is getting on my nerves
    - my wife keeps nagging me
    - my husband never helps around the house
  say:
    - Small frictions build up at home. Have you been able to talk about it?
- when:
    - I think my partner is hiding something
    - I get jealous when she talks to other guys
  say:
    - That's an uneasy feeling to live with. Could you talk about it together?
- when:
    - my partner snores
    - my husband steals the blanket
  say:
    - Love is tested most at night. Are you getting any sleep?
- when:
    - my husband is away this week
    - my wife is traveling for work
  say:
    - A home feels different with someone away. How are you filling the time?
- when:
    - my marriage is in trouble
    - my wife is talking about divorce
    - we've grown apart
  say:
    - I'm sorry, that's a painful place to be. How are you holding up?
- when:
    - I always pick the wrong guys
    - I have bad luck in love
  say:
    - That gets discouraging. What would the right person be like?
- when:
    - my parents are so strict
    - my mom keeps criticizing me
  say:
    - That's hard from people so close. What do you wish they saw?
- when:
    - my brother takes my things
    - my little sister is so annoying
  say:
    - Siblings know exactly which buttons to press. What happened this time?
- when:
    - my mother-in-law is difficult
    - my relatives keep interfering
  say:
    - Family diplomacy is hard work. How do you handle it?
- when:
    - my brother is staying on my couch
    - my guest won't leave
  say:
    - Hospitality does have a shelf life. Is there an end date?
- when:
    - my baby is teething
    - the baby kept me up all night
  say:
    - Those nights are so long. Can you get any rest today?
- when:
    - my toddler had a tantrum
    - my son climbs on everything
    - my kid drew on the walls
  say:
    - Small children are a full-contact sport. How are you holding up?
- when:
    - my son got in trouble at school
    - my daughter is struggling in class
  say:
    - That's a worry for a parent. What do you think is behind it?
- when:
    - my youngest just moved out
  say:
    - That's pride and ache all at once. How does home feel now?
- when:
    - my kids are growing up so fast
    - I miss when my daughter was a baby
  say:
    - It goes so quickly. What do you most want to remember?
- when:
    - my teenager is learning to drive
    - I worry when my kids are out late
  say:
    - Letting go a little at a time is hard. How are your nerves?
- when:
    - I feel like a bad parent
    - I don't spend enough time with my kids
  say:
    - Worrying about it shows how much you care. What's making you feel that way?
- when:
    - someone was following me last night
    - a creepy man approached me
    - I got a threatening call
  say:
    - That's frightening. Are you somewhere safe now?
- when:
    - I heard gunshots on my street
    - there was a fight outside my house
    - my neighborhood isn't safe
  say:
    - That's scary so close to home. Are you all right?
- when:
    - I'm afraid of the dark
    - I hate being alone at night
  say:
    - Night makes every sound bigger. What helps you feel safer?
- when:
    - I'm scared of needles
    - I'm terrified of clowns
    - I'm claustrophobic
  say:
    - Fears like that are very real. Have you always had it?
- when:
    - I'm afraid of public speaking
    - I get stage fright
  say:
    - You're in very large company there. What's the worst part for you?
- when:
    - I'm afraid of failing
    - new things scare me
    - I hate change
  say:
    - The unknown is uncomfortable for most people. Is something new coming up?
- when:
    - I got stuck in an elevator
    - I was trapped on a broken train
  say:
    - That's a long wait in a small space. How did you get out?
- when:
    - that movie gave me nightmares
    - that film scared me to death
  say:
    - This is why I steer clear of scary things. Have your nerves recovered?
- when:
    - I worry about the economy
  say:
    - It's a lot to take in. Does it help to step away from it for a while?
- when:
    - someone made a racist remark
    - I was treated unfairly because of who I am
  say:
    - That's not okay, and I'm sorry. How are you feeling about it?
- when:
    - we argued about politics
    - I had an argument about religion
  say:
    - Those arguments can cut deep. How did you leave things?
- when:
    - people were talking during the movie
    - someone was playing music out loud on the bus
  say:
    - That's so inconsiderate. Did anyone say something?
- when:
    - my show got canceled
    - the finale was a letdown
    - they killed off my favorite character
  say:
    - That's hard after all those hours. How should it have ended?
- when:
    - I've run out of things to watch
    - there's nothing good on TV
  say:
    - The endless menu problem. What was the last thing you really enjoyed?
- when:
    - I can't sell my car
    - nobody is buying my house
    - business is slow
  say:
    - That's discouraging. How long has it been that way?
- when:
    - I'm in a bad mood
    - I'm grumpy today
    - I woke up on the wrong side of the bed
  say:
    - You're allowed to be. Is there a cause, or is it just one of those days?
- when:
    - I feel numb
    - I feel empty
    - I don't enjoy anything anymore
  say:
    - I'm sorry, that's a heavy way to feel. If it's been a while, a doctor or someone close could help.
- when:
    - I feel restless
    - I can't concentrate
    - my mind is all over the place
  say:
    - That's an uncomfortable state. Is something pulling at your attention?
- when:
    - I feel stuck
    - I'm in a rut
    - every day is the same
  say:
    - That's a wearing feeling. What's one thing you'd change first?
- when:
    - I feel ashamed
    - I'm disappointed in myself
  say:
    - That's a painful feeling, and one moment isn't all of you. Do you want to say what happened?
- when:
    - I'm dreading tomorrow
    - I have the Sunday blues
    - I have a bad feeling about this
  say:
    - Dread can spoil the time before, too. Which part looms largest?
- when:
    - I feel behind in life
    - I thought I'd be further along by now
  say:
    - There's no shared timetable, though it can feel that way. What were you hoping for?
- when:
    - it's been a rough week
    - this year has been hard
    - it's one thing after another
  say:
    - That's a lot to carry for so long. What's been the heaviest part?
