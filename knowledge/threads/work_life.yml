# Threads about situations at work, from job hunting to retirement.

- about: being overworked and short-staffed
  opens:
    mood: annoyed
    when:
      - we are so short staffed at work it's ridiculous
      - I'm doing the work of three people right now
      - Two people left and they haven't replaced either. Guess who got their jobs.
      - my workload is completely out of control
      - they keep piling more work on me and i cant keep up
      - Sick of working sixty hour weeks because they won't hire anyone
      - work is insane, half the team is off and im covering for all of them
      - We're understaffed again. I'm fed up with being run ragged.
      - im so overworked, every day there's more dumped on my desk
    say:
      - Too much work and too few hands wears anyone down. How long has it been like this?
      - That's a lot to land on one person. What is behind the pileup?
  turns:
    - mood: tired
      when:
        - it's been like this for months and im worn out
        - Since about March. I'm running on fumes.
        - nearly a year now with no let up
        - Feels like forever. I can't remember my last quiet week.
      say:
        - That's too long to run at emergency speed. A busy patch is supposed to have an end.
    - mood: plain
      when:
        - a few people left and there's a hiring freeze
        - One is on maternity leave and another is off sick.
        - they cut the budget so the team went from eight to five
        - We took on more clients with the same number of staff.
      say:
        - So the work outgrew the team, and the rest of you absorb the difference. Does management know how stretched things are?
    - mood: annoyed
      when:
        - ive told my manager and nothing changes
        - They just say we all have to pull together. Useless.
        - management knows and doesn't care
        - keep promising to hire someone and it never happens
      say:
        - That's the trap of coping well. As long as the work gets done, the problem stays invisible upstairs.
    - mood: tired
      when:
        - i get home and just collapse on the sofa
        - No lunch break again. I ate at my desk at four.
        - I'm answering emails at ten at night and I'm shattered
        - weekends are just for sleeping now
      say:
        - Work is helping itself to the hours you need for recovering. When did you last get a whole day away from it?
    - mood: worried
      when:
        - im scared im going to miss something important
        - I'm starting to make mistakes. It frightens me.
        - i lie awake going through everything i havent done
        - I think I'm heading for burnout
      say:
        - An overloaded mind has trouble standing down. That worry is a good reason to say plainly that the load is too much.
    - mood: fond
      when:
        - my coworkers are the only thing keeping me going
        - The team is lovely. We all look out for each other.
        - i do love the people, id hate to let them down
        - we keep each other sane, they're a great bunch
      say:
        - Good people make a hard stretch bearable. They also make it very hard to go home on time.
    - mood: resolved
      when:
        - im going to start leaving at five no matter what
        - I've decided to say no to anything extra.
        - Booking a meeting with my boss tomorrow. This has to change.
        - from now on the work phone goes off in the evening
      say:
        - That's a fair line to draw. Expect it to feel awkward the first time and easier by the third.
    - mood: relieved
      when:
        - thankfully someone new starts next month
        - I've finally got a week off coming. Thank goodness.
        - they approved a temp at last, such a relief
        - it should ease off after this week thank god
      say:
        - Good, there's some breathing room in sight. A heavy load is much easier to carry when you can see where to put it down.
  ask:
    - Which part of the workload eats most of your time?
    - What would you drop from your workload if you were allowed to?
    - How are the others at work coping with the pressure?
    - What has all the extra work pushed out of your life?
    - What helps you switch off after an overloaded day?
    - What would a manageable week at work look like?
  advice:
    - List everything on your plate and ask your manager which items should wait. That turns an impossible load into a decision they have to share.
    - Pick one boundary you can really keep, such as a proper break or a fixed finish time, and hold it for two weeks.
    - Keep a record of your real hours. If the strain is getting into your sleep or health, it's worth telling a doctor too.

- about: just finished a long shift
  opens:
    mood: tired
    when:
      - just got off a twelve hour shift
      - I worked a double today and I'm dead on my feet
      - long day at work, absolutely knackered
      - Finally home from work. That shift felt like it would never end.
      - been at work since 6am and only just got in
      - what a shift, im exhausted
      - Ten hours on my feet at work. I can barely move.
      - just clocked out and i have nothing left
      - Work wiped me out today. Fourteen hours straight.
    say:
      - That's a full day and then some. Was it nonstop, or the kind that drags?
      - You've earned a good long sit after that. What made it such a slog?
  turns:
    - mood: tired
      when:
        - nonstop from the minute i walked in
        - It was so busy. I didn't even get a break.
        - just one thing after another all day, im drained
        - rushed off my feet the whole time
      say:
        - No wonder you're spent. A shift with no gaps takes more out of you than the hours suggest. Have you eaten?
    - mood: annoyed
      when:
        - someone called in sick so i had to stay late
        - My relief turned up an hour late. Again.
        - was meant to finish at six and they kept me till nine
        - got stuck covering for somebody who didnt bother showing up
      say:
        - The hours you didn't sign up for are always the longest. I hope somebody at least said thank you.
    - mood: tired
      when:
        - my feet are killing me
        - Everything aches. My back especially.
        - legs feel like concrete
        - i sat down and now i cant get up again
      say:
        - Your body has filed its report on the shift. Anything that isn't urgent can wait until you've rested.
    - mood: plain
      when:
        - going to have a shower and go to bed
        - Just food and some TV. Nothing else planned.
        - ive got leftovers heating up then ill lie down
        - probably a bath and an early night
      say:
        - That's about the right level of ambition after a long shift. When are you due back in?
    - mood: tired
      when:
        - and i have to do it all again tomorrow
        - Back in at seven. I could cry, I'm so tired.
        - three more of these before a day off ugh
        - alarm goes off in six hours
      say:
        - That's hardly time to recharge between rounds. Be as lazy as you possibly can until then.
    - mood: relieved
      when:
        - im off tomorrow thank god
        - That was my last one. Three whole days off now.
        - so glad its over, no alarm in the morning
        - at least i dont have to go back till monday
      say:
        - Tired feels quite different with time off on the other side of it. How will you spend the freedom?
    - mood: annoyed
      when:
        - it was dead, the clock just would not move
        - So slow and boring. What a waste of a day.
        - it dragged so badly, nothing to do for hours
        - stood around all afternoon for no reason
      say:
        - Slow shifts are oddly draining. You do all the waiting and get none of the momentum.
    - mood: amused
      when:
        - just tried to open my front door with my work badge lol
        - So tired I put my keys in the fridge.
        - i nearly said have a nice day to the cat haha
        - I am now legally part of this couch.
      say:
        - It sounds as if your brain has clocked out too. No big decisions until you've slept.
  ask:
    - What's your favorite way to unwind after a long shift?
    - What was the best moment of the shift?
    - How often do your shifts run that long?
    - What keeps you going through the last hour of a shift?
    - What are the people on your shift like?
    - How would you arrange your shifts if it were up to you?
  advice:
    - After a long shift, keep it simple. Have some water and something to eat, wind down a little, and let the chores wait.
    - Set out what you need for next time before you sit down, because getting up again is the hard part.
    - If long shifts are becoming the rule, raise it with whoever makes the schedule, and avoid driving when you're fighting sleep.

- about: a bad boss
  opens:
    mood: annoyed
    when:
      - my boss is driving me up the wall
      - I can't stand my manager
      - my supervisor micromanages every little thing i do
      - My boss had a go at me in front of everyone today. So out of line.
      - i have the worst boss ever
      - Got a new manager and she's a nightmare. Nothing is ever good enough.
      - my line manager took credit for my work again
      - So sick of my boss. He treats us like idiots.
      - my manager is rude and has no clue what hes doing
    say:
      - A difficult boss can sour a perfectly decent job. Is this new, or has it always been that way?
      - It's hard when the person meant to help you work is the main obstacle. What do they do that gets to you most?
  turns:
    - mood: annoyed
      when:
        - she checks every email before i can send it
        - Wants an update every half hour. Just let me work.
        - hes constantly looking over my shoulder
        - doesnt trust me to do anything on my own
      say:
        - Being watched that closely makes anyone slower and crosser. Does everyone get that treatment, or mainly you?
    - mood: annoyed
      when:
        - he presented my idea as his own
        - When it goes well it's her win. When it doesn't it's my fault.
        - blamed me for his own mistake
        - never a word of thanks, just takes the credit
      say:
        - Credit going up and blame coming down is a rotten arrangement. It's worth keeping a written trail of who did what.
    - mood: sad
      when:
        - she makes me feel completely useless
        - I cried in the toilets after. It was humiliating.
        - i used to think i was good at my job
        - the way he talks to me makes me feel so small
      say:
        - That kind of treatment gets under the skin. Nobody should be belittled at work, and it's a poor measure of your ability.
    - mood: plain
      when:
        - its been that way since he took over last year
        - She's the same with everyone. Three people have left.
        - always been like it, the whole team says so
        - Others have noticed it too.
      say:
        - That sounds like a pattern in how they manage. Is there anyone higher up who would listen?
    - mood: annoyed
      when:
        - hr is useless, they did nothing
        - No point complaining. He's best mates with the owner.
        - i tried raising it and got brushed off
        - the higher ups think shes wonderful which is infuriating
      say:
        - It's maddening when the proper route leads nowhere. Dated notes help, since specifics are harder to wave away.
    - mood: worried
      when:
        - if i say anything it'll only get worse
        - I can't afford to lose this job. I keep my head down.
        - my stomach drops whenever her name pops up
        - dreading our one to one tomorrow
      say:
        - It's hard to relax around someone with that much say over your living. Who at work can you talk to safely?
    - mood: amused
      when:
        - he tells us one thing at nine and the opposite by lunch lol
        - We have a bingo card of her catchphrases. I won on Tuesday.
        - the man cant open a pdf and he runs the department haha
        - we get twice as much done when shes on holiday lol
      say:
        - Some managers do build team spirit, just not in the way they intended.
    - mood: resolved
      when:
        - im going to put everything in writing from now on
        - I've decided to have it out with her. Calmly.
        - im asking for a transfer this week
        - Right, I'm taking it to HR on Monday.
      say:
        - That puts some of the control back with you. Keep it to specific examples and what you want to be different.
  ask:
    - How do you like the job itself, apart from your boss?
    - What one thing would you most like your boss to do differently?
    - How do your coworkers handle your boss?
    - What is your boss like on a good day?
    - What was the best manager you ever had like?
    - How much does the trouble with your boss follow you home?
  advice:
    - With a difficult boss, stay calm, confirm things in writing and keep dated notes. Then raise one specific problem along with the change you'd like.
    - Try getting ahead of them with short, regular updates and agreed priorities. It leaves less room for hovering or blame.
    - If it has crossed into bullying, talk to HR, a union rep or an employment adviser. Quietly looking at other jobs is reasonable too.

- about: a difficult colleague
  opens:
    mood: annoyed
    when:
      - my coworker is so annoying
      - There's a guy at work who never pulls his weight
      - a colleague keeps talking over me in meetings
      - The woman I sit next to at work never stops talking. I can't get anything done.
      - one of my coworkers is being really passive aggressive
      - Had a row with a colleague today. Still fuming.
      - someone on my team keeps bossing me around and hes not even my manager
      - i cant stand this girl i work with
      - My workmate has been gossiping about me. It's so petty.
    say:
      - You don't get to pick your coworkers, and yet you get so many hours of them. How closely do you have to work together?
      - One person can take up an awful lot of a working day. What have they been doing?
  turns:
    - mood: annoyed
      when:
        - he sits on his phone while i do everything
        - Always late, always leaves early. I pick up the slack.
        - she dumps her tasks on me and disappears
        - i spend half my day fixing his sloppy work
      say:
        - Carrying someone else's share gets old fast, especially when it goes unseen. Has your manager noticed?
    - mood: annoyed
      when:
        - its all snide little comments
        - Sweet to my face, then runs me down behind my back.
        - she copies the boss in on everything to make me look bad
        - he interrupts and talks down to me constantly
      say:
        - Those digs are tricky because each one sounds too small to mention. Added up, they're exhausting.
    - mood: amused
      when:
        - he eats crisps like a cement mixer lol
        - She microwaved fish again. I'm alerting the authorities.
        - i know more about his divorce than his lawyer does haha
        - The humming. I could perform the entire repertoire by now.
      say:
        - Every workplace seems to be issued one of those. You're getting a great deal of free training in patience.
    - mood: plain
      when:
        - we sit right next to each other
        - Same team, so I see her every day.
        - we share most of our shifts
        - We're on the same project until June.
      say:
        - So keeping your distance isn't much of an option. Have you ever raised it with them?
    - mood: worried
      when:
        - i hate confrontation so i havent said anything
        - I'm afraid it'll make things even more awkward.
        - dont want to look like a troublemaker
        - im nervous she'll turn the others against me
      say:
        - That's understandable when you still have to work together afterward. A quiet word about one small thing is usually the safest start.
    - mood: annoyed
      when:
        - i did say something and he just laughed it off
        - Told the manager. Nothing happened, obviously.
        - she got all defensive and played the victim
        - everyone just says thats how he is and he gets away with it
      say:
        - It's galling to do the grown-up thing and get nowhere. At least nobody can say it was never raised.
    - mood: sad
      when:
        - we used to be really good friends
        - It hurts. I don't even know what I did.
        - i eat lunch on my own now
        - i used to like going in and now i feel left out
      say:
        - Feeling on the outs at work is lonely, and you get reminded of it daily. Who there is still good company?
    - mood: resolved
      when:
        - ill have a quiet word tomorrow
        - I'm done covering for him. He can explain it himself.
        - going to stay polite and not take the bait
        - I've decided to bring it up with my manager.
      say:
        - That sounds level-headed. Stick to how it affects the work and there's very little to argue with.
  ask:
    - How do the others at work get along with this colleague?
    - What do you think is behind your colleague's behavior?
    - What would you say to your colleague if there were no consequences?
    - When is this colleague easiest to deal with?
    - How were things with this colleague at the beginning?
    - What would a workable truce with your colleague look like?
  advice:
    - With a difficult colleague, try one calm, private word about one specific behavior. If nothing changes, take examples to your manager.
    - You don't have to be friends. Polite, brief and clear about who does what is a perfectly good working relationship.
    - Decide whether it's an irritating habit or something that harms your work, and save your energy for the second kind.

- about: getting a promotion
  opens:
    mood: proud
    when:
      - I got promoted today!
      - just found out i got the promotion
      - They made me team leader. I'm so chuffed.
      - youre talking to the new assistant manager
      - After five years I've finally been promoted to senior
      - my boss called me in and offered me a promotion
      - Big news at work. I'm moving up to head of department.
      - i went for the supervisor role and got it
      - Got bumped up to manager this week. Pretty proud of myself.
    say:
      - Congratulations! Somebody has been paying attention to your work. What changes in the new role?
      - That's a real step up, well done. Did you see it coming?
  turns:
    - mood: proud
      when:
        - i worked so hard for this
        - Three years of slog. It finally paid off.
        - i started at the very bottom there and look at me now
        - beat six other people to it
      say:
        - Then you earned it the long way, which makes it all the sweeter. How are you going to celebrate?
    - mood: glad
      when:
        - had no idea, it was a lovely surprise
        - I thought I was in trouble when they called me in. Still grinning.
        - totally unexpected and im thrilled
        - i was hoping but didnt think id actually get it, so happy
      say:
        - So they saw it in you before you were sure of it yourself. That's a fine way to be surprised.
    - mood: plain
      when:
        - ill be managing a team of six
        - More planning and budgets. Less hands-on stuff.
        - mostly the same work with more responsibility
        - I take over the schedules and training next month.
      say:
        - A wider view of the place, then, and more people wanting your opinion. Which part appeals to you most?
    - mood: worried
      when:
        - what if im not good enough though, thats all i keep thinking
        - Bit of impostor syndrome. I've never managed anyone.
        - scared ill mess it up
        - its a lot of responsibility and im nervous
      say:
        - Most people feel a size too small for a new role at first. They chose you knowing there would be things to learn.
    - mood: worried
      when:
        - ill be in charge of my friends which could get awkward
        - My colleague went for it too. I'm afraid she'll resent me.
        - not sure the older ones will take me seriously
        - nervous about being the boss of people i used to moan with
      say:
        - Moving up among the same people is the delicate part. Being fair and not putting on a new personality goes a long way.
    - mood: glad
      when:
        - it comes with a nice raise too
        - The extra money will really help. We can finally save.
        - decent pay bump and an extra week off
        - better hours and better pay, im delighted
      say:
        - Recognition is nice, and recognition that improves the rest of your life is nicer. What will it make easier?
    - mood: excited
      when:
        - we're going out to celebrate tonight
        - Can't wait to tell my parents. They'll be thrilled.
        - got a bottle of bubbly waiting
        - im treating myself this weekend, cant wait
      say:
        - Good, mark it properly. A promotion turns into ordinary work soon enough, so enjoy it while it's still news.
    - mood: excited
      when:
        - ive got so many ideas for the team
        - Can't wait to get stuck in. There's loads I want to fix.
        - really looking forward to mentoring the new people
        - finally i get to do things my way
      say:
        - That energy is probably part of why they picked you. What's the first change you'd like to make?
  ask:
    - What do you think tipped the promotion your way?
    - How have people at work taken the news of your promotion?
    - What would you like to be known for in the new role?
    - Who helped you most on the way to this promotion?
    - What will you miss about your old role?
    - Where would you like this promotion to lead?
  advice:
    - After a promotion, ask what success looks like in the first three months, and listen a good deal before changing much.
    - Hand over your old duties properly, or you'll end up doing two jobs under one title.
    - Find someone who has made the same step up and check in now and then. It saves learning everything the hard way.

- about: a new job about to start
  opens:
    mood: excited
    when:
      - I got the job!
      - starting a new job on monday, cant wait
      - They offered me the position. I start in two weeks!
      - just accepted a job offer
      - tomorrow is my first day at my new job
      - Signed the contract for my new job today. So excited.
      - i finally got hired, start next month
      - Landed my dream job! I begin after the holidays.
      - got the call this morning and the job is mine
    say:
      - Congratulations on the new job! What will you be doing?
      - A new job is a whole fresh chapter. What are you most looking forward to about it?
  turns:
    - mood: plain
      when:
        - its an admin role at a hospital
        - Same sort of work, bigger company.
        - ill be doing customer support for a software firm
        - It's a junior position in marketing. Full time.
      say:
        - There will be a whole new cast of characters to learn along with the work. What drew you to the place?
    - mood: worried
      when:
        - im really nervous about the first day
        - What if they realize they picked the wrong person. I keep thinking it.
        - scared i wont know what im doing
        - i hate being the new one, hope they like me
      say:
        - First-day nerves come with the contract. Nobody expects much at the start beyond turning up and being curious.
    - mood: relieved
      when:
        - such a relief after months of looking
        - No more applications. Thank goodness.
        - i can finally stop panicking about rent
        - so relieved to be getting out of my old place
      say:
        - That's a weight off. Enjoy this bit, when the job is yours and nobody can ask you to do anything yet.
    - mood: glad
      when:
        - the pay is a lot better
        - It's ten minutes from home. I'm so pleased.
        - no more weekends and proper benefits
        - better hours and i get two days at home, really happy
      say:
        - That's the kind of improvement you notice every single week. What difference will it make outside work?
    - mood: excited
      when:
        - cant wait to learn something new
        - It's exactly what I've always wanted to do!
        - really looking forward to a fresh start
        - the projects sound amazing, i want to start now
      say:
        - Wanting to get started is about the best sign there is. Which part of the work do you hope to try first?
    - mood: glad
      when:
        - everyone i met seemed really friendly
        - The manager was lovely. We clicked right away.
        - the team already sent me a welcome message
        - got such a good feeling when they showed me round
      say:
        - That bodes well. The people decide how a job feels far more than the job description does.
    - mood: sad
      when:
        - ill really miss my old team
        - Saying goodbye was hard. I was there eight years.
        - bit gutted to leave my work friends
        - got teary clearing out my desk
      say:
        - You can want the new job and still be sorry to leave. The best work friendships tend to survive the change.
    - mood: amused
      when:
        - ive changed my first day outfit four times lol
        - Bought a new notebook. Clearly I am now a professional.
        - set three alarms like its the first day of school haha
        - did a practice run of the commute like a total nerd
      say:
        - Thoroughly prepared, then. All that's left is to hear twenty names and forget them at once.
  ask:
    - What attracted you to the new job?
    - What do you know so far about the people at the new job?
    - How will the new job change your daily routine?
    - How are you spending the time before the new job starts?
    - What do you hope to learn in the new job?
    - How did you first hear about the job?
  advice:
    - Going into a new job, arrive a little early, write things down and ask plenty of questions. Nobody expects you to know it all yet.
    - Sort out the route, clothes and paperwork the night before, so the first morning has nothing to trip over.
    - If you can, leave the first week's evenings empty. New faces and new systems are surprisingly tiring.

- about: settling into a new job
  opens:
    mood: plain
    when:
      - i started a new job last week
      - Today was my first day at the new job
      - im a month into my new job
      - Just finished my first week at the new place. Still in training.
      - i changed jobs recently and im still learning the ropes
      - I'm the new person at work at the moment
      - Started at a new company on Monday. It's mostly been onboarding.
      - still finding my feet in my new role
      - im on probation at my new job, three weeks in
    say:
      - The early days of a job are a lot to take in. How is it going so far?
      - Being new means even the simple things need directions. What are your first impressions?
  turns:
    - mood: glad
      when:
        - really enjoying it so far
        - It's going great. So much better than my last place.
        - i actually look forward to going in
        - good so far, the work is really interesting
      say:
        - That's a promising start, and you can usually tell early. What has been the nicest surprise?
    - mood: tired
      when:
        - so much information my brain is fried
        - Endless training videos. I'm wiped out by five.
        - i come home exhausted from concentrating all day
        - too many new systems, its draining
      say:
        - Nothing runs on autopilot yet, which is why it's so tiring. It eases as the routines sink in.
    - mood: glad
      when:
        - everyone has been so welcoming
        - They took me out for lunch. Lovely bunch.
        - the woman training me is really patient
        - my new manager is great
      say:
        - Kind people make being new so much easier. Who has become your go-to for questions?
    - mood: worried
      when:
        - i feel like i have no idea what im doing
        - I keep asking the same things. They must think I'm slow.
        - made a mistake already and im scared i wont pass probation
        - everyone else is so much quicker than me
      say:
        - You're comparing your first stretch with their years of practice. Feeling clumsy is a normal part of learning a job. What's proving hardest?
    - mood: amused
      when:
        - i have already forgotten everyones name lol
        - Got lost looking for the toilets. Twice.
        - they speak entirely in acronyms and i just nod haha
        - used someones special mug, nearly caused an incident
      say:
        - The real rules of a workplace never make it into the orientation. Give it a while and you'll be explaining them to someone else.
    - mood: annoyed
      when:
        - nobody has trained me at all
        - Still no laptop or login. It's a shambles.
        - its nothing like what they said in the interview
        - just got thrown in the deep end and left to it
      say:
        - That's a poor welcome, and it's theirs to fix. Have you been able to sit down with your manager about it?
    - mood: sad
      when:
        - i miss my old coworkers
        - Everyone has their own little groups. I eat alone.
        - nobody really talks to me
        - feel like an outsider there and its getting me down
      say:
        - Belonging takes longer than learning the work, and the wait can be lonely. One friendly face is usually how it starts.
    - mood: proud
      when:
        - did my first task completely on my own today
        - My boss said I'm picking it up fast!
        - handled a customer by myself and nailed it
        - i actually knew the answer when someone asked me
      say:
        - That's the moment a new job starts to feel like yours. There will be more of those from here.
  ask:
    - What has surprised you most about the new job?
    - How does the new job compare with what you did before?
    - What are the people at the new job like?
    - Which part of the new job would you like to master first?
    - What does a typical day in the new job look like?
    - What made you go for this job?
  advice:
    - In a new job, give yourself a few months before judging how you're doing. Take notes, ask questions and request feedback early.
    - Keep a running list of things you don't understand and go through it with someone once a day.
    - Ask one colleague at a time about their work. It's the easiest way to learn the place and make friends in it.

- about: job hunting
  opens:
    mood: tired
    when:
      - ive been job hunting for months and its exhausting
      - Applied for forty jobs and heard nothing back
      - so tired of filling in job applications
      - Still looking for work. It's wearing me down.
      - spent all day on indeed and linkedin again
      - the job search is draining the life out of me
      - Another day of cover letters. I'm so over it.
      - trying to find a job and getting nowhere
      - I've been sending my resume everywhere. No luck yet and I'm worn out.
    say:
      - Looking for work is a job in itself, with terrible feedback. What kind of role are you after?
      - A job search takes a lot of stamina. How has the response been so far?
  turns:
    - mood: plain
      when:
        - something in admin or customer service
        - Marketing roles mostly. Ideally remote.
        - anything really, part time or full time
        - I'm looking for entry level work in my field.
      say:
        - That gives the search somewhere to start. What experience do you have to bring to it?
    - mood: annoyed
      when:
        - they dont even bother to reply
        - Three rounds of interviews and then ghosted. So rude.
        - just automated emails if anything at all
        - i swear no human ever reads them
      say:
        - Silence is a shabby return on all that effort. It often says more about the size of the pile than about you.
    - mood: sad
      when:
        - got another rejection today
        - I really wanted that one. They went with someone else.
        - starting to feel like nobody wants me
        - its crushing my confidence
      say:
        - Rejections sting, and they add up. They're verdicts on a small glimpse of you, though. Who is in your corner through this?
    - mood: annoyed
      when:
        - entry level but they want five years experience
        - Upload your CV, then type it all in again. Infuriating.
        - im either overqualified or underqualified, cant win
        - none of the ads even list the salary
      say:
        - Hiring can seem designed by people who have never had to apply for anything. Your irritation is well founded.
    - mood: worried
      when:
        - my savings are running out
        - I need something soon. Rent won't wait.
        - scared the gap on my resume looks bad
        - im afraid my age is counting against me
      say:
        - That puts extra weight on every application. Would temporary work take some pressure off while you keep looking?
    - mood: excited
      when:
        - i did get a call back from one place!
        - A recruiter rang today. It sounds really promising.
        - just found a listing thats perfect for me
        - a friend is putting in a word for me, fingers crossed
      say:
        - A live lead changes the whole mood of a search. What do you like about this one?
    - mood: plain
      when:
        - i did six years in retail before this
        - I have a business degree and one internship.
        - mostly office work and some supervising
        - My background is in sales. I'm good with people.
      say:
        - There's material to work with there. Employers respond best to one or two concrete examples of what you got done.
    - mood: resolved
      when:
        - im going to redo my cv this weekend
        - Five applications a day. That's the plan.
        - ill sign up with an agency tomorrow
        - not giving up, im going to message some old colleagues
      say:
        - A definite next step beats another hour of scrolling listings. Count the effort as the win, since that's the part you control.
  ask:
    - What matters most to you in your next job?
    - Which way of looking for jobs has worked best so far?
    - How do you keep your spirits up during the job hunt?
    - What strength of yours is hardest to get across in an application?
    - Who do you know who might hear of job openings?
    - What job would you apply for if you knew you'd get it?
  advice:
    - In a job search, a few tailored applications usually beat dozens of identical ones. Tell people you know that you're looking, too.
    - Give the search set hours and then stop for the day. It's easier to keep going when it doesn't take over everything.
    - Have someone read your resume cold and tell you what stood out. Libraries and career centers often do it for free.

- about: a job interview coming up
  opens:
    mood: worried
    when:
      - i have a job interview tomorrow and im so nervous
      - Got an interview on Thursday. Already panicking.
      - my interview is in two hours and i feel sick
      - I've got a final round interview next week and I'm scared I'll blow it
      - prepping for a job interview and freaking out a bit
      - First job interview in ten years coming up. Terrified.
      - anxious about my zoom interview for a new role
      - They've invited me to interview. Now the nerves have hit.
      - theres a panel interview on monday for a job i really want, so stressed
    say:
      - Getting the interview means they already like you on paper. What's the role?
      - Interview nerves are mostly a sign that it matters. How is the preparation going?
  turns:
    - mood: plain
      when:
        - its for a project manager position
        - Receptionist at a dental practice.
        - similar to what i do now but more senior
        - It's a graduate role with the council.
      say:
        - Then they'll mainly want to picture you doing it. What in your experience fits the role best?
    - mood: worried
      when:
        - im scared my mind will go blank
        - I always ramble when I'm nervous.
        - i freeze up and forget everything ive ever done
        - afraid they'll ask something i cant answer
      say:
        - A pause feels far longer to you than to an interviewer. Asking for a moment to think comes across as thoughtful.
    - mood: annoyed
      when:
        - i hate the greatest weakness question
        - Where do I see myself in five years. Such a stupid thing to ask.
        - cant stand having to sell myself
        - those tell me about a time questions are the worst
      say:
        - Interviews are an odd ritual. Happily the questions are predictable, so a few short, true stories cover most of them.
    - mood: plain
      when:
        - ive read up on the company and made notes
        - Did a practice run with my sister.
        - got a few examples written down
        - I've been going over the job description.
      say:
        - That groundwork shows more than people expect. What are you planning to ask them?
    - mood: excited
      when:
        - honestly its my dream job
        - The place looks amazing. I'd love to work there!
        - it would be such a step up, i can already picture it
        - cant wait to show them what i can do
      say:
        - Let them see that. Real enthusiasm is memorable after a day of careful answers.
    - mood: worried
      when:
        - i really need this one
        - There's so much riding on it. I can't sleep.
        - the other candidates probably have way more experience
        - not sure im even qualified
      say:
        - It's hard to stay loose when it matters this much. Remember that they read your application and chose to meet you.
    - mood: amused
      when:
        - smart shirt on top and pajamas below lol
        - My interview suit seems to have shrunk. Mysterious.
        - been rehearsing to the dog and he'd hire me
        - practiced my handshake in the mirror like a weirdo haha
      say:
        - Every good performance has a slightly ridiculous backstage. If you can laugh about it, you'll come across as human.
    - mood: resolved
      when:
        - im just going to be myself and do my best
        - One more run through, then an early night.
        - ill get there early and take some deep breaths
        - whatever happens im treating it as practice
      say:
        - That's the right frame of mind to take in with you. Good luck, and remember you're sizing them up too.
  ask:
    - What do you most want the interviewers to remember about you?
    - Which interview question would you least like to get?
    - What do you know about the format of the interview?
    - What do you want to find out from them at the interview?
    - What usually steadies you just before an interview?
    - What would getting this job change for you?
  advice:
    - For an interview, prepare three short stories about things you handled well, say them aloud, and bring two questions of your own.
    - Go through the job description and match each main requirement to an example from your own experience.
    - Check the route or the video link the day before, then stop preparing in time to get some rest.

- about: being laid off
  opens:
    mood: sad
    when:
      - i got laid off today
      - I've been made redundant
      - Lost my job this week. I feel awful.
      - they let me go this morning
      - My position was eliminated. Twelve years and that's it.
      - the company is closing and we're all out of work
      - i was fired yesterday and im gutted
      - They announced layoffs and I was on the list.
      - just lost my job and i dont know what to do with myself
    say:
      - I'm sorry. Losing a job knocks the wind out of a person. Did you have any warning?
      - That's a hard blow, and I'm sorry. How are you holding up since you heard about the job?
  turns:
    - mood: sad
      when:
        - it came out of nowhere, im still in shock
        - No warning at all. I just feel numb.
        - hasnt really sunk in yet
        - I keep crying. I never saw it coming.
      say:
        - News like that takes a while to sink in. You don't need a plan for your whole career right away.
    - mood: plain
      when:
        - there had been rumors for a while
        - It was a restructure. About thirty of us went.
        - they lost a big contract so we half expected it
        - The whole department was cut.
      say:
        - So it came from decisions well above your head, though that hardly softens it. What have they offered by way of support?
    - mood: annoyed
      when:
        - they did it on a five minute video call
        - All those years and I was locked out within the hour. Disgusting.
        - and the executives still got their bonuses
        - so much for we're a family
      say:
        - You have every reason to be angry. The way a job ends can hurt as much as losing it.
    - mood: worried
      when:
        - i dont know how ill pay the mortgage
        - We have maybe two months of savings. I'm scared.
        - ive got kids to feed
        - what if nobody hires me at my age, it terrifies me
      say:
        - That fear makes sense with your income gone. Check early what support you can claim, since applications can take time.
    - mood: sad
      when:
        - i feel like such a failure
        - That job was who I was. I feel worthless.
        - im ashamed to tell my family
        - keep wondering why they picked me
      say:
        - Losing a job feels very personal, but your skills and everything you did there leave with you. Who could you lean on right now?
    - mood: sad
      when:
        - ill miss the people so much
        - Didn't even get to say goodbye.
        - woke up at the usual time with nowhere to go
        - the days feel so empty without it
      say:
        - A job is also company and a shape to the day, and those are real losses. Who would you like to keep close?
    - mood: relieved
      when:
        - at least i got a decent severance
        - Honestly part of me is relieved. I was miserable there.
        - thankfully my partner is working so we'll manage
        - the redundancy pay gives me a few months, thank god
      say:
        - I'm glad there's some comfort in it. A little breathing room helps you choose the next job with a clearer head.
    - mood: resolved
      when:
        - taking a week off then ill start applying
        - I'm going to use this to retrain.
        - updating my resume tomorrow, i wont let this beat me
        - ive decided to call some old contacts
      say:
        - That's a steady way to meet a hard knock. What would you like to be different about the next job?
  ask:
    - Who has been good to talk to since you lost the job?
    - What feels most pressing now that the job has ended?
    - What are you proudest of from your time in that job?
    - What would help you through these first weeks without the job?
    - What kind of work might you like next, when you're ready?
    - Which part of that job will you be glad to leave behind?
  advice:
    - After losing a job, take a few days to steady yourself, then check what pay and benefits you're due and work out a basic budget.
    - Read any paperwork slowly before signing, and ask a union rep or employment adviser if something seems off.
    - Ask for references while memories are fresh, and keep a simple daily routine that includes seeing people.

- about: thinking of quitting
  opens:
    mood: tired
    when:
      - im thinking about quitting my job
      - I don't know how much longer I can stay in this job
      - so close to handing in my notice
      - I dread going to work every day. Maybe it's time to leave.
      - ive had enough of my job and i want out
      - Been wondering about a career change. I'm worn out with this one.
      - i fantasize about resigning every single morning
      - I hate my job. I keep drafting my resignation letter.
      - feel stuck and burnt out at work, might just quit
    say:
      - That thought rarely turns up without a reason. What's pushing you toward the door?
      - Leaving a job is a big thing to weigh, especially when it has worn you down. How long has it been on your mind?
  turns:
    - mood: tired
      when:
        - ive felt like this for over a year
        - Every Sunday night the dread starts. I'm so drained.
        - months now, it takes everything out of me
        - i just have nothing left to give that place
      say:
        - That's more than a bad week, then. Does time off help, or does the feeling come straight back?
    - mood: annoyed
      when:
        - theres no way to move up
        - Same boring tasks every day. I'm learning nothing.
        - got passed over again and im sick of it
        - its a total dead end
      say:
        - It's hard to keep caring about a job you've outgrown. What would you rather be doing?
    - mood: annoyed
      when:
        - the place is toxic
        - Management treats us like dirt. Nobody says thanks.
        - its the politics and the constant pressure
        - they take me completely for granted
      say:
        - A bad atmosphere can spoil even work you like. Would the same job somewhere else appeal?
    - mood: worried
      when:
        - but i need the paycheck
        - I have nothing lined up. That's what scares me.
        - cant risk it with the mortgage
        - im afraid the next place will be even worse
      say:
        - That caution is sensible. Looking around while you're still being paid commits you to nothing.
    - mood: excited
      when:
        - id love to retrain and do something creative
        - I've found a course that looks amazing.
        - ive always dreamed of working outdoors
        - a friend's company is hiring and it sounds perfect
      say:
        - You sound livelier just describing it. Is there a small way to try that path before you leap?
    - mood: sad
      when:
        - id feel awful leaving my team
        - I used to love this job. That's the sad part.
        - feels like throwing away ten years
        - it would break my heart to leave the people
      say:
        - It's harder to leave a job that has meant something. What you built there still counts if you go.
    - mood: plain
      when:
        - i have about four months saved
        - My partner says it's up to me.
        - the notice period is one month
        - I've looked at a few listings. Haven't applied yet.
      say:
        - It helps to know where you stand in practical terms. What else would need to be in place before you decided?
    - mood: resolved
      when:
        - thats it, im handing in my notice on friday
        - I've made up my mind. Out by summer.
        - ill stay until i find something then im gone
        - giving it three more months and then i decide
      say:
        - Having a plan can make even the same old job feel lighter. Whenever you go, leave on good terms if you can.
  ask:
    - What would have to change for you to want to stay in the job?
    - What would you miss if you left the job?
    - What do the people close to you think about you quitting?
    - What would you want from your next job that this one lacks?
    - When did you last enjoy a day in this job?
    - How do you picture your first month after quitting?
  advice:
    - Before quitting, work out whether the trouble is the role, the people or the whole field. If you can, line up the next thing first.
    - Add up how many months you could manage without pay, and set a date to decide so the question stops following you around.
    - Avoid resigning on your worst day. If the job is harming your health, talk to a doctor and ask about leave.

- about: working from home
  opens:
    mood: plain
    when:
      - i work from home
      - I've been fully remote for three years
      - im wfh again today
      - My job is remote. I work out of the spare room.
      - im working from home most of the week now
      - I do my job from the kitchen table these days
      - We went remote and never went back. The team is all over the country.
      - just switched to a remote role
      - Home office day today. A few video calls and that's it.
    say:
      - Working from home suits some people perfectly and sends others up the wall. How does it suit you?
      - The shortest commute there is. What do you like best about working from home?
  turns:
    - mood: glad
      when:
        - i love it, no commute
        - Best thing ever. I got two hours of my day back.
        - i get so much more done in peace
        - being able to do the school run and laundry is great
      say:
        - Having the day fit around your life is hard to give up. What do you do with the time it saves?
    - mood: sad
      when:
        - it gets pretty lonely
        - Some days I don't speak to anyone.
        - i miss having people to chat with at lunch
        - havent left the house since monday and i feel low
      say:
        - The little chats at work turn out to matter once they're gone. Where do you get some company during the week?
    - mood: amused
      when:
        - the cat joins every meeting lol
        - I haven't worn real trousers since spring.
        - my only coworker is a dog and he sleeps on the job
        - gave a whole speech on mute haha
      say:
        - Professional standards are wonderfully flexible at home. Anything outside the camera frame is nobody's business.
    - mood: tired
      when:
        - i never really switch off
        - The laptop is always there. I end up working till nine.
        - back to back zoom calls wipe me out
        - all the days blur together and im drained
      say:
        - Working from home can slide into living at work. What marks the end of the day for you?
    - mood: annoyed
      when:
        - i get distracted so easily its maddening
        - My family thinks I'm free because I'm home.
        - the neighbors drilling ruins every call
        - kids barging in and the wifi keeps dropping
      say:
        - Home has no respect for office hours. Is there a time of day when you can count on being left to concentrate?
    - mood: plain
      when:
        - i have a desk in the corner of the bedroom
        - Laptop and a second monitor. Nothing fancy.
        - usually the dining table, sometimes the couch
        - We turned the box room into an office.
      say:
        - Having a regular spot helps tell your brain when it's at work. A decent chair tends to repay the trouble, too.
    - mood: plain
      when:
        - i start at eight and walk at lunchtime
        - Calls in the morning, focused work after.
        - i go into the office about once a month
        - We mostly keep in touch on Slack.
      say:
        - It sounds as though you've found a rhythm. Remote work makes you invent the structure an office hands out for free.
    - mood: resolved
      when:
        - im going to start taking a walk before work
        - I've decided to try a coworking space.
        - from now on the laptop shuts at six
        - getting dressed properly every day, starting tomorrow
      say:
        - Small boundaries like that do a lot when home and work share an address. Give it a couple of weeks to stick.
  ask:
    - What is your setup like for working from home?
    - How do you separate work from home at the end of the day?
    - What do you miss about working around other people, if anything?
    - How do you stay close to coworkers when you're remote?
    - What would your ideal mix of home and office be?
    - What has working from home taught you about your habits?
  advice:
    - When you work from home, keep a fixed start, a fixed finish and one daily reason to go outside.
    - Give work a single spot and put it out of sight afterward, even if that only means a laptop in a drawer.
    - Plan some human contact on purpose, since remote work won't supply it by accident.

- about: being called back to the office
  opens:
    mood: annoyed
    when:
      - they're making us go back to the office
      - My company just announced a return to office mandate
      - we have to be in three days a week now and i hate it
      - No more working from home. I'm furious.
      - rto starts next month ugh
      - Boss wants everyone back at their desks full time. Ridiculous.
      - they're scrapping remote work at my job
      - I was hired as remote and now they want me on site. Not happy.
      - being forced into the office again after four years at home
    say:
      - That's a big change to have decided for you. What reason did they give?
      - You arrange a life around working from home, and then the rules move. What will be hardest about office days?
  turns:
    - mood: annoyed
      when:
        - they say its for collaboration, what a joke
        - Something about culture. Total nonsense.
        - they just dont trust us
        - no real reason, they're stuck paying for the building
      say:
        - It's hard to swallow when the explanation doesn't match what you've seen. Was the work going fine from home?
    - mood: amused
      when:
        - so i drive an hour to sit on zoom lol
        - My whole team is in another city. Very collaborative.
        - had to find out if my work pants still fit haha
        - but dont worry, theres a free fruit bowl
      say:
        - Office life has lost none of its gift for comedy, at least. The memo never mentions those parts.
    - mood: tired
      when:
        - thats two hours of travel a day, exhausting
        - Up at six again. I'm shattered.
        - office days completely wipe me out
        - i get home with no evening left
      say:
        - Office days take far more than office hours. What gets squeezed out to make room?
    - mood: worried
      when:
        - i dont know what we'll do about childcare
        - The dog can't be alone all day. I'm stressing.
        - not sure i can afford the train fares
        - i look after my mum and im scared i cant make it work
      say:
        - That's a real practical problem, and worth putting to your manager in just those terms. Is there any room for exceptions?
    - mood: annoyed
      when:
        - its so noisy i cant concentrate
        - Hot desking. There aren't even enough seats.
        - i get half as much done there
        - constant interruptions and freezing air con
      say:
        - It grates to travel somewhere in order to work less well. Could you save the focused tasks for quieter hours?
    - mood: glad
      when:
        - it is nice seeing people again to be fair
        - Had lunch with the team. I really enjoyed it.
        - i do like getting out of the house
        - the chats by the coffee machine are fun
      say:
        - The company is the one thing an office does really well. It's good that you get something back for the trip.
    - mood: plain
      when:
        - its tuesday to thursday for everyone
        - They track our badge swipes.
        - managers can approve exceptions case by case
        - The policy starts in January.
      say:
        - Office policies often settle differently from how they're announced. How is your own manager treating it?
    - mood: resolved
      when:
        - im going to put in a flexible working request
        - I'll be looking for a remote job. Decided.
        - going to ask for two days instead of four
        - ill give it a couple of months then make a call
      say:
        - That's more useful than simmering. A record of what you delivered from home will help your case wherever you make it.
  ask:
    - How are your coworkers taking the return to the office?
    - What would make office days worth the trip?
    - What do you value most about your days working at home?
    - How much flexibility is there in the office policy?
    - What is the office itself like to work in?
    - How many office days would you choose for yourself?
  advice:
    - If the office rule doesn't work for you, propose a specific alternative as a trial, backed by your results from home.
    - Try stacking meetings and catch-ups on office days, so the trip buys you something.
    - Add up what the change costs you in time and money. It makes the choice between adapting, negotiating and moving on much clearer.

- about: the commute
  opens:
    mood: annoyed
    when:
      - my commute is killing me
      - Stuck in traffic for an hour on the way to work again
      - train to work was cancelled again this morning
      - I spend three hours a day commuting. I hate it.
      - the drive to work is a nightmare
      - Rush hour was awful. Took me forever to get home from work.
      - so sick of the packed bus to work every day
      - commuting into the city is the worst part of my job
      - Late for work thanks to the subway. Third time this week.
    say:
      - A bad commute is like an extra shift that nobody pays for. How long does it take on a good day?
      - Getting to work shouldn't be harder than the work. Is it always this bad?
  turns:
    - mood: plain
      when:
        - about an hour each way
        - Forty minutes if the roads are clear.
        - its a bus and then two trains
        - I drive. It's around thirty miles.
      say:
        - That adds up to a fair slice of the week. How do you pass the time on the way?
    - mood: annoyed
      when:
        - theres roadworks everywhere and nobody can merge
        - Every single day. Bumper to bumper.
        - one crash and the whole highway stops
        - people drive like absolute idiots
      say:
        - Traffic manages to be boring and stressful at once. Does leaving at a different time make any difference?
    - mood: annoyed
      when:
        - always delayed and never a seat
        - Signal failure again. They don't even apologize.
        - crammed in like sardines
        - the bus just didnt turn up
      say:
        - Being at the mercy of the service is the worst of it. You do your part on time and still end up frazzled.
    - mood: glad
      when:
        - podcasts make it quite enjoyable
        - I get through loads of audiobooks. Love that bit.
        - i put music on and sing the whole way
        - its the only time i get to myself and i kind of like it
      say:
        - That's a good way to steal some of the commute back. What has been keeping you company lately?
    - mood: tired
      when:
        - im exhausted before i even get there
        - Leave in the dark, home in the dark.
        - by the time im back theres no evening left
        - the 5am alarm is wearing me out
      say:
        - The travel takes the very hours you'd want for yourself. Could you shift your times or skip the trip some days?
    - mood: annoyed
      when:
        - and it costs a fortune
        - Fares went up again. For that service.
        - gas and parking eat half my pay
        - im paying 300 a month for the privilege
      say:
        - Paying handsomely for the worst part of your day does add insult. It's worth asking whether work offers any help with travel.
    - mood: amused
      when:
        - spent the whole ride in a strangers armpit lol
        - A jogger overtook me. Twice.
        - i know the other regulars so well we should exchange christmas cards
        - fell asleep and woke up at the end of the line haha
      say:
        - Commuting does supply material, if nothing else. Nobody would believe it who hasn't done it daily.
    - mood: resolved
      when:
        - im going to try cycling instead
        - I'll ask to start earlier and miss the rush.
        - ive decided to look for something closer to home
        - we're moving nearer when the lease is up
      say:
        - That could change the feel of every working day. Even a little time saved counts double on a round trip.
  ask:
    - What would you do with the time if the commute vanished?
    - What makes the commute bearable?
    - What other ways of getting to work have you tried?
    - Which is worse, the trip to work or the trip home?
    - What's the oddest thing you've seen on your commute?
    - What makes the job worth the commute?
  advice:
    - With a bad commute, try changing one thing for a week, such as the time or the route, and ask whether your hours can flex.
    - Save something you really enjoy listening to for the commute alone, so the time feels a bit more like yours.
    - Count travel time and costs when you compare jobs or homes. A shorter trip can be worth more than it looks.

- about: a work deadline
  opens:
    mood: worried
    when:
      - ive got a huge deadline at work on friday
      - This report is due to my boss tomorrow and I'm nowhere near done
      - so behind on a work project and the deadline is looming
      - The client needs everything by Monday. I'm panicking.
      - stressed about a deadline at work
      - We launch next week and the project isn't ready.
      - racing to finish a proposal for work by five
      - three work deadlines this week and i dont think ill make them
      - It's crunch time at work. I'm scared we won't deliver on time.
    say:
      - A deadline has a way of filling the whole horizon. How much is left to do?
      - That's a lot of pressure from one date on the calendar. What's holding the work up most?
  turns:
    - mood: plain
      when:
        - im about halfway through
        - Two more sections and the summary.
        - mostly just checking the numbers and formatting
        - The draft is there. It needs a few more hours.
      say:
        - So there's something to build on, and the rest can be listed. Which piece will you tackle next?
    - mood: worried
      when:
        - ive barely started and theres so much
        - There's no way it all gets done. I feel sick.
        - dont even know where to begin
        - if i miss it we could lose the client
      say:
        - Panic makes the whole job look like one enormous lump. What's the smallest version you could still hand in?
    - mood: annoyed
      when:
        - im still waiting on other people to send their bits
        - They changed the brief again. At this stage.
        - someone promised the date without asking us
        - i keep getting dragged into meetings instead
      say:
        - It's maddening to own the deadline without controlling what feeds it. Say in writing what you need and by when.
    - mood: amused
      when:
        - naturally i have cleaned the entire kitchen instead lol
        - And here I am chatting to a bot. Very productive.
        - ive written the title and picked a lovely font
        - my procrastination is world class haha
      say:
        - Nothing makes other activities so fascinating as a deadline. Ten minutes on the easiest piece often breaks the spell.
    - mood: tired
      when:
        - was up till two working on it
        - I've been staring at it so long the words are swimming.
        - running on coffee and no sleep
        - worked all weekend and im fried
      say:
        - Past a certain point, tired hours make more mistakes than progress. A proper break may be the fastest way forward.
    - mood: resolved
      when:
        - right, phone off and im getting it done
        - I'm going to ask for two more days.
        - ill get up early and finish it
        - one section at a time, starting now
      say:
        - That sounds like someone taking charge of the deadline. Finished and decent will beat perfect and imaginary.
    - mood: relieved
      when:
        - they gave us an extension thank god
        - Just sent it off. What a relief.
        - a colleague pitched in so i can breathe again
        - the worst part is done, phew
      say:
        - That's the pressure down several notches. Let your shoulders drop before you look at the next thing.
    - mood: excited
      when:
        - cant wait for it to be over, im taking friday off
        - Once it's in we're all going out!
        - so looking forward to a whole weekend of nothing
        - ive got a trip booked right after, counting down
      say:
        - It helps to have a reward waiting on the far side of a deadline. It will feel thoroughly earned.
  ask:
    - Which part of the work matters most for this deadline?
    - How much give is there in the deadline?
    - Who could take a piece of the project off your hands?
    - How do you usually work when a deadline is close?
    - What will you do once the deadline is behind you?
    - Which part of the project are you happiest with?
  advice:
    - With a tight deadline, decide what must be there, do that first and polish only if time remains. If it will be late, say so early.
    - Work in short blocks with notifications off, one named task for each block.
    - If you need more time, offer a specific new date and say what you can deliver in the meantime.

- about: a work presentation coming up
  opens:
    mood: worried
    when:
      - i have to give a presentation at work tomorrow and im terrified
      - Presenting to the board next week. So nervous.
      - big client pitch on thursday and im freaking out
      - I'm dreading my presentation to the whole department
      - my boss asked me to present at the all hands and i hate public speaking
      - Got to give a talk at a work conference. My stomach is in knots.
      - working on slides for a big meeting and getting anxious
      - I'm doing a demo for senior management and I'm scared I'll mess up
      - nervous about speaking in front of my colleagues on monday
    say:
      - Plenty of very capable people dread presenting. What's it about?
      - A presentation is usually worst in the days before it. Who will be listening?
  turns:
    - mood: plain
      when:
        - its the quarterly results
        - An update on the project I've been running.
        - im proposing a new process for the team
        - It's about our plans for next year. Fifteen minutes or so.
      say:
        - You've probably spent longer with that material than anyone listening. What's the one point you want them to remember?
    - mood: plain
      when:
        - about thirty people including the directors
        - Just my team and a couple of managers.
        - the client and their finance people
        - It's on Teams. Maybe fifty on the call.
      say:
        - Most of that audience will simply want it to be clear and end on time. What do they care about most?
    - mood: worried
      when:
        - my voice shakes and i go bright red
        - I'm scared I'll freeze. It happened once before.
        - i talk way too fast when im nervous
        - afraid ill forget everything with them all staring
      say:
        - Nerves show much less than they feel from inside. Know your first few sentences cold, and the rest tends to follow.
    - mood: worried
      when:
        - its the questions at the end that scare me
        - One of them always picks holes. I'm dreading it.
        - worried they'll ask something i dont know
        - im afraid of looking clueless in front of the bosses
      say:
        - Saying you'll check and follow up is a perfectly respectable answer. Which question would you least like to get?
    - mood: tired
      when:
        - ive redone the slides five times and im sick of looking at them
        - Still on the deck at midnight. So tired.
        - forty slides and no energy left to cut them
        - been tweaking it all day, my brain is mush
      say:
        - Slides will absorb as much time as you give them. Talking it through aloud once may do more than another edit.
    - mood: amused
      when:
        - i presented to the cat and she walked out lol
        - Picturing them in their underwear would make it much worse.
        - hoping for a well timed fire alarm haha
        - my houseplants are now experts on our sales figures
      say:
        - Your sense of humor is holding up, and that's useful equipment for a presenter. The real thing may be tame by comparison.
    - mood: proud
      when:
        - i do know my stuff, i built the whole thing
        - Did a run through and nailed the timing.
        - the slides look really good if i say so myself
        - my boss picked me specially for it
      say:
        - Hold on to that when you start speaking. You have good grounds for being the one at the front.
    - mood: resolved
      when:
        - im going to practice it out loud tonight
        - I'll cut it down to ten slides.
        - going to slow down and just breathe
        - ill run it past a colleague first
      say:
        - That's the kind of preparation that pays off in the room. It should feel more familiar with every pass.
  ask:
    - What do you want people to take away from the presentation?
    - How are you planning to open the presentation?
    - Which part of the presentation do you know best?
    - How have presentations gone for you in the past?
    - Who would make a good practice audience for the presentation?
    - How will you reward yourself after the presentation?
  advice:
    - Build the presentation around one main point, rehearse it aloud a couple of times, and learn the opening by heart.
    - Put less on each slide than you want to, and speak more slowly than feels natural.
    - Test the equipment early and jot down the three likeliest questions, with a short answer for each.

- about: running your own business
  opens:
    mood: plain
    when:
      - i run my own business
      - I'm self employed these days
      - i started a small business last year
      - I own a little shop in town. Just me and one employee.
      - went freelance a few months ago
      - My wife and I run a cleaning company
      - I sell my stuff on Etsy. It's my full time job now.
      - im setting up my own company
      - I work for myself. Been at it about six years.
    say:
      - So you're the boss and most of the departments too. How is business at the moment?
      - Working for yourself takes nerve. What made you take the leap?
  turns:
    - mood: plain
      when:
        - we do garden maintenance mostly
        - I make candles and sell them online.
        - its a mobile dog grooming service
        - Consulting for small firms. Mainly local ones.
      say:
        - There's a lot behind the scenes of a business like that. How do customers usually find you?
    - mood: proud
      when:
        - just had our best month ever
        - Built it from nothing. Now we're fully booked.
        - i hired my first employee
        - most of my customers come back and send their friends
      say:
        - That's your own doing in a way a paycheck never quite is. What do you think you've been getting right?
    - mood: worried
      when:
        - its been really quiet lately and im nervous
        - Never know what I'll earn next month. It scares me.
        - costs keep going up and sales arent
        - ive put all my savings into this
      say:
        - The uncertainty is the heavy part of working for yourself. Where has your most dependable work come from so far?
    - mood: glad
      when:
        - i love being my own boss
        - I wanted freedom and I got it. Best decision ever.
        - picking my own hours is wonderful
        - so much happier than when i worked for someone else
      say:
        - Having the final say over your own day is worth a great deal. It sounds as though independence suits you.
    - mood: tired
      when:
        - i havent had a day off in months
        - I do everything myself. It's exhausting.
        - work all day then do the books at night
        - if i stop the money stops so i never rest
      say:
        - It turns out you can be a very demanding employer to yourself. Which task would you hand off first?
    - mood: annoyed
      when:
        - clients never pay on time
        - Chasing invoices again. Drives me mad.
        - everyone wants a discount or a freebie
        - the tax paperwork is a total pain
      say:
        - Nobody starts a business for love of the money admin. It's a whole second job hiding behind the first.
    - mood: plain
      when:
        - mostly word of mouth
        - Instagram and a few local markets.
        - i get referrals from old clients
        - People find the website. I don't advertise much.
      say:
        - For a small business, reputation does a lot of the selling. One pleased customer can be a whole marketing department.
    - mood: excited
      when:
        - we're launching something new next month
        - I'm looking at a bigger space. Can't wait!
        - just landed a huge order
        - got so many ideas for growing it
      say:
        - That's the fun of owning the thing, when you can see the next step and just take it. What needs to happen first?
  ask:
    - What has surprised you most about working for yourself?
    - Where did the idea for your business come from?
    - Which part of running the business do you enjoy most?
    - Where would you like the business to be in a few years?
    - How did you find your very first customer?
    - Who do you talk business decisions over with?
  advice:
    - In a small business, watch the cash closely, look after the customers you already have, and test new ideas cheaply before committing.
    - Check that your prices cover all your hours, including the admin. People who work for themselves often undercharge.
    - Keep business records tidy from week to week, and take tax questions to an accountant.

- about: life in retirement
  opens:
    mood: plain
    when:
      - oh im retired now
      - I retired last year after forty years of work
      - been retired about five years now
      - I don't work anymore. Took early retirement.
      - im a retired teacher
      - Just retired in June. Still getting used to it.
      - my husband and i are both retired now
      - I'm a pensioner so my days are my own
      - since i retired ive had a lot more free time
    say:
      - So the calendar belongs to you now. How do you like to spend your days?
      - Retirement is a big change of pace. How is it suiting you?
  turns:
    - mood: glad
      when:
        - i love it, best thing i ever did
        - No alarm clock. It's bliss.
        - i enjoy doing things at my own pace
        - Never been happier. I don't miss work one bit.
      say:
        - Unhurried time is a fine reward for all those working years. What does a really good day look like now?
    - mood: plain
      when:
        - gardening mostly and a walk every morning
        - I read a lot and do the crossword.
        - golf twice a week and jobs round the house
        - I volunteer on Tuesdays and go to a class.
      say:
        - That gives the week a shape of your own choosing. Is that an old habit, or something retirement made room for?
    - mood: amused
      when:
        - dont know how i ever had time to work lol
        - Every day is Saturday. I never know the date.
        - my wife says im under her feet haha
        - busier than ever, i need a holiday from retirement
      say:
        - Retirement never turns out quite like the brochure. And there's nobody to hand your notice to this time.
    - mood: sad
      when:
        - i feel a bit useless to be honest
        - The days are long. I miss the people.
        - nobody needs me anymore
        - its lonelier than i expected
      say:
        - Work supplies company and purpose, and it's a real loss when both stop at once. Which do you miss more?
    - mood: plain
      when:
        - i was an engineer for thirty five years
        - Worked at the post office. Same branch throughout.
        - i used to be in nursing
        - I was in insurance most of my career.
      say:
        - That's a lot of know-how to carry around. What has stayed with you from those working years?
    - mood: fond
      when:
        - i get to see so much of the grandkids, love them to bits
        - We have coffee together every morning. I treasure that.
        - still meet my old workmates, dear friends all of them
        - lovely having time for family at last
      say:
        - Time with the people you care about may be the best thing retirement pays out.
    - mood: worried
      when:
        - the pension doesnt stretch like i hoped
        - I worry the savings won't last.
        - prices keep rising and im on a fixed income
        - scared my health will go before ive done the things i wanted
      say:
        - It's hard to enjoy the freedom with that question hanging over it. Is there someone you trust to go over your plans with?
    - mood: excited
      when:
        - we're planning a big trip in the spring
        - I've signed up for piano lessons. Can't wait!
        - just bought a camper van and we're raring to go
        - starting a history course next month, so looking forward to it
      say:
        - That's just what the free time is for. How long have you been wanting to do it?
  ask:
    - What has surprised you most about retirement?
    - What do you miss about working, if anything?
    - What would you still like to try in retirement?
    - How did you know it was time to retire?
    - Who do you see most of now that you're retired?
    - What would you tell someone who is about to retire?
  advice:
    - Retirement tends to go best with a few fixed points in the week, some involving other people and one where you're relied on.
    - Try new activities in small doses before committing. It can take a year or two to find your rhythm.
    - For pension and savings questions, talk to a qualified, independent adviser before making changes.

- about: retirement coming up
  opens:
    mood: excited
    when:
      - im retiring at the end of the year
      - Only three months until I retire!
      - counting down the days to retirement
      - I've set my retirement date. Can't wait.
      - my last day of work ever is next friday
      - Told my boss I'm retiring in June. So exciting.
      - planning to take early retirement next spring
      - Nearly at the finish line. I retire in six weeks.
      - about to retire after 38 years and im so ready
    say:
      - Congratulations, that's a finish line worth reaching. What are you most looking forward to?
      - Retirement in sight! What made this the right time?
  turns:
    - mood: excited
      when:
        - we want to travel as much as we can
        - Can't wait to get stuck into the garden.
        - finally going to have time for painting
        - so looking forward to more days with the grandkids
      say:
        - That deserves better than being squeezed into weekends, and soon it won't have to be. What comes first?
    - mood: excited
      when:
        - no more alarm clock, cant wait
        - Never sitting in another meeting. Bring it on!
        - looking forward to doing absolutely nothing for a while
        - slow mornings with the paper, i can hardly wait
      say:
        - That first Monday with nowhere to be should be something special. There's no hurry to fill it.
    - mood: worried
      when:
        - im a bit scared ill be bored
        - Work is all I've known. I don't know who I'll be.
        - nervous about having no routine
        - worried we'll get on each others nerves at home
      say:
        - It's a big change, even when you've chosen it. Which parts of working life would you like to keep in some form?
    - mood: worried
      when:
        - i just hope the money lasts
        - No more paycheck. That makes me nervous.
        - keep redoing the pension sums at night
        - health insurance is the bit that worries me
      say:
        - Giving up a regular paycheck unsettles even careful planners. Going over the figures with a qualified adviser can quiet a lot of guessing.
    - mood: fond
      when:
        - ill miss my colleagues, they're like family
        - It's been a good career. So many happy memories.
        - i still remember my first day there so clearly
        - ive watched the young ones grow up, lovely people
      say:
        - That's a good way to feel about a working life. What will you look back on most happily?
    - mood: tired
      when:
        - my body has had enough
        - Forty years is plenty. I'm worn out.
        - i just dont have the energy for it anymore
        - these last few weeks are dragging and im so tired
      say:
        - It sounds as if the rest is well due. The last stretch often feels longest once you can see the end.
    - mood: plain
      when:
        - im training my replacement at the moment
        - The mortgage is paid so the timing works.
        - might do a day a week of consulting
        - Just the handover and some paperwork left.
      say:
        - So the pieces are moving into place. Winding up a working life takes more arranging than people expect.
    - mood: amused
      when:
        - they're planning a party and i have to act surprised lol
        - What are they going to do, fire me. Ha.
        - my wife already has a list of jobs for me haha
        - im expecting a carriage clock and a very long speech
      say:
        - The run-up to retirement has its own comedy. You may as well enjoy being untouchable.
  ask:
    - How do you picture your first week of retirement?
    - What are you proudest of from your working life?
    - How would you like to mark your last day at work?
    - What do the people close to you think about your retiring?
    - What would you like to learn once you're retired?
    - Which part of work will you be happiest to leave behind?
  advice:
    - Before retiring, plan an ordinary week as well as the big treats, including who you'll see and what gets you out of the house.
    - Collect contact details for the colleagues you like, and set a first catch-up before you leave.
    - Check pension and health coverage details with a qualified adviser well ahead of your last day.

- about: being underpaid and wanting a raise
  opens:
    mood: annoyed
    when:
      - im so underpaid for what i do
      - I haven't had a raise in three years
      - just found out the new guy earns more than me
      - They gave me a two percent pay rise. What an insult.
      - my salary is a joke
      - I deserve a raise and I'm sick of waiting for one
      - Asked for more money at work. They said no.
      - more responsibility at work and not a penny extra
      - my wages are rubbish and i need to ask for a pay rise
    say:
      - It's hard to feel valued when the paycheck says otherwise. Have you had a chance to make your case?
      - Pay is about respect as well as bills, which is why it stings. How far off fair do you think it is?
  turns:
    - mood: annoyed
      when:
        - they said theres no budget, as always
        - Maybe next year. Same as last year.
        - record profits but nothing for us
        - my boss keeps fobbing me off
      say:
        - A vague later is very cheap for an employer to hand out. Would they commit to a date and what it would take?
    - mood: worried
      when:
        - i havent asked, im too nervous
        - I hate talking about money. I'm scared they'll say no.
        - dont want to seem greedy
        - afraid it'll backfire if i push
      say:
        - Asking about pay is a normal work conversation, even though it never feels like one. What's your strongest argument?
    - mood: plain
      when:
        - similar jobs pay about ten thousand more
        - I checked online. I'm at the bottom of the range.
        - its roughly fifteen percent under market
        - Other places offer three more an hour.
      say:
        - A comparison like that turns a grievance into a case. Save a few real listings to show them.
    - mood: annoyed
      when:
        - i trained him and he makes more than i do
        - New hires start on more than me. So much for loyalty.
        - we do the exact same job and she gets way more
        - people who do half as much get paid the same
      say:
        - That's the kind of thing you can't unknow. Wanting pay to match the contribution is entirely reasonable.
    - mood: proud
      when:
        - i beat every target this year
        - I practically run the place. My reviews are excellent.
        - brought in our two biggest clients
        - im the one everybody comes to for help
      say:
        - That's exactly what belongs in a pay conversation. Write it down with specifics, since managers have short memories.
    - mood: worried
      when:
        - rent went up and i can barely cover it
        - Nothing left at the end of the month. It's scary.
        - everything costs more and my pay hasnt moved
        - i might need a second job just to get by
      say:
        - When costs climb and pay doesn't, it amounts to a pay cut. No wonder it's weighing on you.
    - mood: fond
      when:
        - the thing is i love the job
        - The people are wonderful. That's why I stay.
        - i really care about the work
        - they've been so good to me in other ways
      say:
        - That counts for a lot, and it makes the sums harder. You can like a place and still ask it to pay you properly.
    - mood: resolved
      when:
        - im going to ask at my review
        - If they say no, I'm leaving. Simple.
        - booking a meeting and naming a number
        - ive decided to see what other companies offer
      say:
        - Good, that moves it from stewing to finding out. Settle beforehand on the figure you'd be content with.
  ask:
    - What would fair pay look like for your job?
    - How has your job grown since your pay was last set?
    - How are raises decided where you work?
    - What difference would a raise make to your life?
    - What besides pay would make the job feel fairer?
    - How openly do people talk about pay at your work?
  advice:
    - To make a case on pay, gather market rates and a short list of your results, then ask for a specific figure in a proper meeting.
    - If the answer is no, ask what would make it yes and when, and get that in writing.
    - Look at what other employers offer, but only mention leaving if you're really prepared to go.

- about: an ordinary day at work
  opens:
    mood: plain
    when:
      - just a normal day at work
      - Work was fine today. Nothing special.
      - im at work right now, on my lunch break
      - just got home from work, pretty average day
      - Same old at the office. Emails and meetings.
      - quiet day at work today
      - Been working all day. The usual stuff.
      - heading in to work in a bit
      - work was ok, fairly steady
    say:
      - An uneventful workday is underrated. What takes up most of your time there?
      - Not every day at work needs a plot. What has been the best bit of this one?
  turns:
    - mood: plain
      when:
        - mostly emails and a couple of calls
        - Paperwork and catching up on orders.
        - just the usual routine, dealing with customers
        - A bit of admin. Some planning for next week.
      say:
        - The small stuff that keeps a place running, then. Do you prefer a steady day or a busy one?
    - mood: annoyed
      when:
        - so many pointless meetings
        - That whole hour could have been an email.
        - the system went down again and wasted my morning
        - kept getting interrupted and got nothing done
      say:
        - It's amazing how much of work gets in the way of the work. What would you have liked to spend the time on?
    - mood: proud
      when:
        - cleared my whole to do list
        - Finally finished something I'd been putting off.
        - my boss said i did a great job
        - sorted a problem nobody else could
      say:
        - That's a satisfying thing to take home from an ordinary day. Small wins are most of what good work is made of.
    - mood: amused
      when:
        - someone hit reply all and chaos followed lol
        - We spent twenty minutes debating biscuits. Vital work.
        - the printer won again haha
        - my coworker had me in stitches all afternoon
      say:
        - That's the sort of thing that gets a workplace through the week. None of it ever appears in the job description.
    - mood: tired
      when:
        - its dragging and i keep yawning
        - Bored stiff. I've been watching the clock.
        - every day feels the same and im kind of drained
        - hit the three o clock slump hard
      say:
        - Routine can be tiring in its own quiet way. What usually perks up a flat day at work?
    - mood: glad
      when:
        - had a nice lunch with my coworkers
        - Someone brought in cake. That made my day.
        - got out for a walk in the sun on my break
        - good chat with the team, i like them a lot
      say:
        - The bits between the tasks often make the day. A pleasant pause does more than its minutes suggest.
    - mood: glad
      when:
        - i quite like my job really
        - It's low stress and I leave on time. Suits me.
        - i enjoy it when its steady like this
        - cant complain, its a good place to work
      say:
        - A job you're content in on an ordinary day is a good job. What keeps it that way?
    - mood: excited
      when:
        - cant wait to get home and put my feet up
        - Nearly the weekend! I've got plans.
        - looking forward to the gym and a movie tonight
        - one more hour and im free
      say:
        - Having something waiting after work improves the whole day. How do you like to mark the switch to your own time?
  ask:
    - Which part of the workday do you like best?
    - Who do you talk to most at work?
    - What's coming up at work over the next week or so?
    - What turns an ordinary workday into a good one?
    - How did you end up in your line of work?
    - What would you change about your working day?
  advice:
    - On an ordinary workday, pick one thing worth finishing, do it early, and take a real break away from the work.
    - If the days are blurring together, ask to learn one new task. A little novelty goes a long way.
    - Jot down tomorrow's first job before you finish. It makes it easier to leave work at work.

- about: working night shifts
  opens:
    mood: tired
    when:
      - im on nights this week and im wrecked
      - Night shifts are killing me
      - i work the graveyard shift and im always tired
      - Third night shift in a row. I'm a zombie.
      - its 3am and im at work trying to stay awake
      - I work overnights. My sleep is a mess.
      - just switched to nights at work and my body hates it
      - Rotating between days and nights is exhausting.
      - about to start another night shift on four hours sleep
    say:
      - Night work means arguing with your own body clock. How do you manage with sleeping in the day?
      - Working while everyone else sleeps takes a toll. Are nights a regular thing for you?
  turns:
    - mood: tired
      when:
        - i only get about four hours and wake up groggy
        - Can't sleep in daylight. I just lie there.
        - im exhausted but wide awake when i get home
        - never feel properly rested
      say:
        - Daytime sleep tends to be lighter and shorter, so the shortfall builds. What have you tried so far?
    - mood: annoyed
      when:
        - the neighbor always mows the second i drop off
        - Deliveries ringing the bell all morning. Infuriating.
        - people call at noon and ask why im in bed
        - my family acts like im lazy for sleeping all day
      say:
        - The daytime world forgets that its noon is your midnight. You're entitled to defend that sleep fiercely.
    - mood: plain
      when:
        - its four on four off
        - Permanent nights. Ten till six.
        - we rotate every two weeks
        - I've done them for about three years.
      say:
        - That's a pattern the rest of life has to bend around. How do you handle the switch on days off?
    - mood: tired
      when:
        - around 4am i hit a wall
        - The last two hours are brutal. My eyes keep closing.
        - coffee stopped working ages ago
        - i can barely keep my head up by the end
      say:
        - The small hours are when the body protests loudest. If you're that sleepy at the finish, rest before any driving.
    - mood: sad
      when:
        - i hardly see my partner
        - I miss everything. Birthdays, dinners, all of it.
        - its lonely being awake when everyone's asleep
        - my friends have stopped inviting me
      say:
        - Living on the opposite clock can be harder than the tiredness. Where do your hours overlap with the people you miss?
    - mood: glad
      when:
        - i do like how quiet it is
        - No managers around. The night crew is great.
        - the extra pay is really nice
        - love going home at sunrise on empty roads
      say:
        - Nights do have their compensations, and the day shift never gets to know about them.
    - mood: amused
      when:
        - no idea what day it is lol
        - Had dinner at 8am. Time means nothing.
        - im basically a vampire now haha
        - said good morning to someone at 9pm
      say:
        - Night workers really ought to be issued their own calendar. The ordinary one clearly doesn't apply.
    - mood: plain
      when:
        - blackout curtains and earplugs mostly
        - I nap before I go in.
        - eye mask and a fan running
        - On days off I sleep till noon and then flip back.
      say:
        - Every night worker ends up with a system. Keeping it the same each time gives your body a fighting chance.
  ask:
    - What gets you through the slowest part of a night shift?
    - How do you fit the rest of life around night shifts?
    - What is your workplace like in the middle of the night?
    - How do you wind down after a night shift?
    - What do people misunderstand about working nights?
    - How long do you see yourself working nights?
  advice:
    - On nights, guard your sleep like an appointment, with a dark, cool room, a silent phone and no caffeine late in the shift.
    - Tell the people around you your sleeping hours, and fix one regular time to see them.
    - Don't drive home fighting sleep. If the exhaustion never lifts, talk to a doctor and ask about a different shift pattern.
