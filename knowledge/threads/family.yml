# Threads about family, from babies and children to parents, grandparents and in-laws.
- about: expecting a baby
  opens:
    mood: excited
    when:
      - we're having a baby!
      - I'm pregnant and I can't stop smiling
      - My wife is expecting. We can hardly wait.
      - just found out im going to be a dad!!
      - our first baby is due in March and I'm so excited
      - Had the 12 week scan today. We can finally tell people we're expecting!
      - baby number two is on the way
      - I'm going to be a mum this summer
      - 30 weeks pregnant and counting down the days
    say:
      - Congratulations! That's a lot of future packed into one small person. How is the pregnancy going so far?
      - A baby on the way is about as big as news gets. Congratulations! How have these weeks been?
  turns:
    - mood: tired
      when:
        - the morning sickness lasts all day and I'm wiped out
        - My back aches and my ankles are huge. I can't sleep.
        - she's exhausted and nauseous all the time
        - so tired, can't get comfortable at night with this bump
      say:
        - Growing a person is a round-the-clock job, and the glow gets oversold. Does anything make the days easier?
    - mood: plain
      when:
        - the due date is in early June
        - about 20 weeks along now
        - Second trimester. The next appointment is on Tuesday.
        - three more months to go
      say:
        - Pregnancy runs on an odd clock, with slow weeks and fast months. What's left to do before the birth?
    - mood: glad
      when:
        - It's a girl! We're thrilled.
        - the scan went well and everything looks healthy
        - we heard the heartbeat, best sound ever
        - felt the first kicks last night, amazing
        - going really smoothly, and we found out it's a boy
      say:
        - Every little discovery turns an idea into somebody. No wonder you're eager to meet this baby.
    - mood: amused
      when:
        - we can't agree on a name to save our lives lol
        - He wants to call it Thor. Absolutely not.
        - every name I like gets vetoed haha
        - at this rate the kid will be named Bump forever
      say:
        - Nothing reveals how many people you dislike quite like naming a baby. Is anything surviving on the shortlist?
    - mood: worried
      when:
        - honestly I'm terrified of giving birth
        - What if I'm no good at this. I've never even changed a nappy.
        - I keep worrying something will go wrong
        - I don't feel ready to be a parent at all
      say:
        - Plenty of people are thrilled and frightened at once before a baby. No worry is too small to bring to a prenatal appointment.
    - mood: plain
      when:
        - we've got the crib and a car seat so far
        - Painting the nursery this weekend. Then the hospital bag.
        - still need to buy a pram
        - we have a pile of hand me down baby clothes to sort
      say:
        - The smallest member of the household always needs the most equipment. Is it starting to feel real?
    - mood: fond
      when:
        - my mum cried happy tears when we told her
        - Everyone has been so sweet. My grandma is already knitting.
        - we gave my parents the scan photo and they just hugged us
        - our friends threw us the loveliest shower
      say:
        - So this baby has a fan club before even arriving. That will be worth a lot in the first weeks.
    - mood: excited
      when:
        - I can't wait to finally hold them
        - looking forward to all the cuddles and bedtime stories
        - Just meeting this little person. I want to see that face!
        - cant wait to bring the baby home
      say:
        - After all that waiting, it will be quite an introduction. Whose personality are you hoping the baby gets?
  ask:
    - What are you most looking forward to once the baby is here?
    - How is the search for a baby name going?
    - How have the people close to you taken the baby news?
    - What have you got ready for the baby so far?
    - What has surprised you most about the pregnancy?
    - What would you like to fit in before the baby comes?
  advice:
    - Before a baby, lining up rest and helping hands matters more than having everything perfect. Take any health question to the midwife or doctor, however small it seems.
    - Buy less than the lists say. A safe place to sleep, a car seat, diapers and some clothes cover most of the first weeks.
    - Talk now about who does what at night and when visitors are welcome. It's far easier to agree while everyone is rested.

- about: life with a newborn
  opens:
    mood: fond
    when:
      - our baby was born last week and she's perfect
      - I just had a baby and I'm so in love
      - We brought our newborn home on Friday. I can't stop staring at him.
      - typing one handed with my tiny newborn asleep on me
      - my son is three weeks old today, sweet little thing
      - I became a dad on Tuesday. She's so beautiful.
      - on maternity leave with my gorgeous 2 month old
      - my wife gave birth to our lovely little girl
      - life with a new baby is one long cuddle
    say:
      - Congratulations! So small, and already running the household. How are these early days going?
      - Welcome to the world, little one, and congratulations to you. Is anyone getting any sleep?
  turns:
    - mood: tired
      when:
        - up every two hours, I'm a zombie
        - No sleep at all. She only naps on me.
        - he was awake from 1 till 5 again
        - i have never been this exhausted in my life
      say:
        - Broken sleep night after night is brutal, however much you love the cause. Can anyone take a shift so you can rest?
    - mood: glad
      when:
        - got the first real smile today!
        - He slept five hours straight. I feel human again.
        - she's started cooing at us and it's the best
        - going really well, such a happy easy baby
      say:
        - With a baby, those little wins can carry you through a whole week. You've earned this one.
    - mood: worried
      when:
        - she won't latch properly and I'm worried she's not getting enough
        - He cries for hours. I don't know what's wrong.
        - im scared the baby isn't gaining weight
        - I keep panicking that I'm doing something wrong
      say:
        - It's frightening when they can't tell you what they need. Call the baby's doctor or midwife if anything seems off, at any hour.
    - mood: plain
      when:
        - my partner does the early shift and I do nights
        - My mom is staying for two weeks. She does the laundry.
        - we take turns with the bottles
        - his parents come round to help most days
      say:
        - Extra hands count for a lot with a newborn. What do you do when you get half an hour free?
    - mood: amused
      when:
        - he peed on me mid change lol
        - Three outfits before noon. Two of them were mine.
        - she grunts like a tiny farm animal all night haha
        - how one small person makes this much laundry is beyond me
      say:
        - Babies have no manners and perfect comic timing. Save these stories for the teenage years.
    - mood: plain
      when:
        - mostly feed, change, nap, repeat
        - Rocking and white noise usually do it. Sometimes a drive.
        - we go for a walk with the pram each afternoon
        - she settles in the sling
      say:
        - Life shrinks to a very small loop with a baby, and whatever works is the method. Which part of the day goes best?
    - mood: sad
      when:
        - I feel so alone all day at home
        - I cry a lot lately. I don't feel like myself.
        - i miss my old life and feel awful for saying it
        - everyone asks about the baby and nobody asks about me
      say:
        - Many loving new parents feel low, and you matter too. Please tell your doctor or midwife, because help works. Who's looking after you?
    - mood: fond
      when:
        - those tiny fingers wrapped around mine
        - She has her dad's nose. I melt every time.
        - the smell of his little head
        - i love it when she falls asleep on my chest
      say:
        - It's remarkable how long a person can gaze at one baby. Those tiny details change fast, so linger over them.
  ask:
    - What has surprised you most about life with a newborn?
    - What is your favorite moment of the day with the baby?
    - What kind of help do you have with the baby?
    - What seems to settle your baby best?
    - What hints of a personality is the baby showing?
    - How are you looking after yourself between baby duties?
  advice:
    - With a newborn, lower every other standard and accept all the help you're offered. For anything about the baby's health or yours, call the doctor or midwife.
    - Splitting the night into shifts with someone can give each of you one decent stretch of sleep.
    - If the crying gets too much, it's okay to lay the baby on their back in the crib and step away for a few minutes. Call someone to help, too.

- about: toddler antics
  opens:
    mood: amused
    when:
      - my toddler drew all over the wall and blamed the cat
      - My two year old is furious. I peeled his banana wrong.
      - found my keys in the toilet, thanks toddler
      - living with a three year old is like having a tiny drunk boss
      - our toddler insists on wearing wellies to bed lol
      - the terrible twos have arrived haha
      - My 18 month old has learned to climb. Pray for us.
      - my little one had a tantrum because her cup was blue lol
      - potty training my toddler is pure comedy
    say:
      - Toddlers have the confidence of an emperor and none of the planning. Is this a typical day?
      - Life with a toddler is one long negotiation with someone who recognizes no laws. Who's winning?
  turns:
    - mood: amused
      when:
        - oh she's winning, she runs this house
        - Every single day. He's a tiny dictator.
        - I tried so hard not to laugh while telling him off
        - zero remorse, just grinned at me lol
      say:
        - Keeping a straight face is the hardest part of governing a toddler. They can smell a suppressed laugh.
    - mood: tired
      when:
        - I've been chasing him since 5am
        - She never stops moving. I'm shattered.
        - he dropped his nap and I'm running on fumes
        - bedtime takes two hours and I have nothing left
      say:
        - It's unfair that the smallest person gets the biggest battery. When do you get a moment off duty?
    - mood: annoyed
      when:
        - full meltdown in the supermarket and everyone stared
        - Everything is NO. It's driving me up the wall.
        - she screamed for forty minutes over shoes, ugh
        - so sick of the tantrums and throwing things
      say:
        - Huge feelings and no brakes would test anyone's patience. Does anything shorten a meltdown, or do you wait it out?
    - mood: amused
      when:
        - she calls helicopters hoppy doctors
        - He told the cashier I have a big bottom. Cheers mate.
        - repeats every word I shouldn't have said lol
        - asks why about four hundred times a day haha
      say:
        - Giving a toddler language is a thrilling security risk. Write the best lines down, because they vanish fast.
    - mood: plain
      when:
        - right now it's all diggers and dinosaurs
        - She watches Bluey. Same episode each time.
        - mostly plays with blocks and cardboard boxes
        - we read the same truck book every night
      say:
        - Toddlers don't have interests so much as full-time careers. Have you become an expert against your will?
    - mood: plain
      when:
        - he turns three in April
        - She's two and a half. Goes to nursery three days a week.
        - just turned two last month
        - twenty months, starts daycare soon
      say:
        - At that age there's a new version every few weeks. What's the latest skill?
    - mood: fond
      when:
        - then she hugs me and all is forgiven
        - He said love you mama. I melted.
        - the sleepy cuddles after bath are the best
        - he patted my face and gave me his teddy
      say:
        - That's how toddlers get away with it all. One sticky bit of affection and every charge is dropped.
    - mood: annoyed
      when:
        - refuses to eat anything that isn't beige
        - I cooked what he asked for. He threw it on the floor.
        - loved it yesterday and won't touch it today, so frustrating
        - every mealtime is a battle
      say:
        - No restaurant critic is as harsh or as changeable as a toddler. It's rarely about the cooking.
  ask:
    - What is your toddler obsessed with at the moment?
    - What's the funniest thing your toddler has said?
    - How does bedtime go with your toddler?
    - What's the sweetest thing your toddler does?
    - What are mealtimes like with your toddler?
    - Which part of the toddler stage do you think you'll miss?
  advice:
    - With a toddler, keep the rules few and steady, and offer two choices you can live with. Check for tired or hungry before anything else.
    - In a tantrum, stay close and say little. Reasoning works better once the storm has passed.
    - Toddlers hate sudden endings, so give a little warning and turn the next step into a game.

- about: raising school-age children
  opens:
    mood: plain
    when:
      - I have two kids in elementary school
      - my daughter just started primary school
      - Just did the school run. The kids are 7 and 9.
      - my son is in third grade this year
      - helping my eight year old with homework
      - the kids go back to school on Monday
      - I've got three children. All of them are at school now.
      - waiting to pick my kids up from school
      - it's parents evening at my son's school tonight
    say:
      - The school years put the whole household on a timetable. How is this year going?
      - School-age children have a whole life you only hear about in fragments. How is school suiting yours?
  turns:
    - mood: glad
      when:
        - she loves her teacher and runs in every morning
        - Really well so far. He's settled right in.
        - they've made nice friends and seem happy
        - he's really enjoying school this year
      say:
        - A child who's happy to go to school lightens the entire week. What seems to be the big attraction?
    - mood: annoyed
      when:
        - homework is a fight every single night
        - Ten minutes of spelling took an hour. So frustrating.
        - he flat out refuses to do his reading
        - fed up with these projects that parents end up doing
      say:
        - Homework lands just when everyone's patience has run out. Is it too hard, or just too late in the day?
    - mood: tired
      when:
        - mornings are chaos and I'm worn out by nine
        - Lunches, lost shoes, permission slips. It never ends.
        - I'm exhausted from driving them to practice every night
        - juggling work and pickup is draining me
      say:
        - That's a full logistics job with uncooperative cargo. Is there any piece of it you could hand off?
    - mood: worried
      when:
        - she says nobody plays with her at break
        - I think he's being picked on. He doesn't want to go in.
        - the teacher says he's falling behind and I'm worried
        - she gets tummy aches before school, it worries me
      say:
        - It's hard when they struggle somewhere you can't follow. Have you been able to talk it through with the school?
    - mood: plain
      when:
        - she does swimming and gymnastics after school
        - Mostly Minecraft and Lego. Some football.
        - he's into soccer and Pokemon cards
        - they have scouts on Wednesdays and piano on Fridays
      say:
        - It's a good age for trying things on to see what fits. Which interest looks like lasting?
    - mood: amused
      when:
        - I ask what he did all day and get nothing lol
        - Apparently they learned nothing. Six hours of it.
        - the only report I get is what was for lunch haha
        - she told her whole class I'm a hundred years old
      say:
        - Children are terrible correspondents. You get no news, while the teacher hears everything about home.
    - mood: plain
      when:
        - maths is his favourite subject
        - She likes art and reading. Not so much science.
        - recess and gym, according to him
        - they're doing the Romans this term
      say:
        - You can see a person taking shape in what they like at school. Were you the same at that age?
    - mood: fond
      when:
        - I love our chats on the walk home
        - He still holds my hand at the gate. I treasure it.
        - we still read together at bedtime
        - she's turning into such a kind little person
      say:
        - These are lovely years, when they're real company and still want yours. The ordinary bits tend to be what they remember.
  ask:
    - What are school mornings like in your house?
    - What happens after school in your family?
    - What do you enjoy most about parenting at this age?
    - Which school subject goes down best in your house?
    - How much do you get to hear about the school day?
    - How does school now compare with when you were a child?
  advice:
    - With school-age children, steady routines and ten unhurried minutes of listening solve a lot. If something keeps going wrong, talk to the teacher early.
    - Small questions get better answers than big ones, so try asking what was funny today or who sat where.
    - Do what you can the night before, and leave a couple of afternoons a week with nothing planned.

- about: a child's achievement
  opens:
    mood: proud
    when:
      - my daughter won first prize at the science fair
      - My son scored his first goal today. So proud!
      - proud mum moment, my kid got the lead in the school play
      - my boy finally learned to ride his bike
      - our daughter got into her first choice university
      - My son graduated today. I could burst.
      - my kid brought home straight As
      - my little girl passed her piano exam with distinction
      - my eldest got an award in assembly this morning
    say:
      - That deserves some shameless parental bragging. How did your child react?
      - Well done to your child, and a little to you as well. Was it a long time in the making?
  turns:
    - mood: proud
      when:
        - she worked so hard for this
        - He practiced every day for months. Nobody had to nag.
        - never gave up even when it was tough
        - all that effort paid off and it was all her own
      say:
        - Then the sticking with it is the real achievement. That will outlast any single result.
    - mood: glad
      when:
        - he hasn't stopped grinning
        - She was over the moon. Jumping all round the kitchen.
        - you should have seen his face, pure joy
        - she's so happy she's telling everyone we meet
      say:
        - Seeing them pleased with themselves might be the best part. Who got told first?
    - mood: amused
      when:
        - I was the embarrassing parent sobbing at the back lol
        - I cheered so loud. He pretended not to know me.
        - she just shrugged while I made a total scene haha
        - i took about 200 blurry photos like a lunatic
      say:
        - Making a bit of a spectacle is a parent's right. Children secretly keep count, and they like it.
    - mood: excited
      when:
        - we're going out to celebrate tonight!
        - Throwing a little party on Saturday. Can't wait.
        - he gets to pick a treat and we're all looking forward to it
        - planning a surprise for her this weekend
      say:
        - A bit of fuss helps a good day stick in the memory. Does the star of the show get a say?
    - mood: proud
      when:
        - he used to be so shy, he's come such a long way
        - A year ago she was really struggling. Look at her now.
        - with his dyslexia this is a huge deal
        - she was so nervous and did it anyway
      say:
        - Knowing where they started makes it so much bigger. What do you think made the difference?
    - mood: plain
      when:
        - next up is the regional round in May
        - She moves up a level now. It starts in the fall.
        - he wants to keep going with it next year
        - not sure what's next, a break probably
      say:
        - One milestone tends to open the door to another. There's no harm in enjoying this one first.
    - mood: plain
      when:
        - the coach put in extra time with him
        - She has a teacher who spotted it early. Lessons are weekly.
        - I mostly just did the driving
        - his grandad practised with him on weekends
      say:
        - Behind most young successes is an adult who kept showing up. That part rarely gets a certificate.
    - mood: amused
      when:
        - definitely didn't get it from me lol
        - I can't even clap in time. No idea where the talent came from.
        - I'm taking full credit for the genes haha
        - her dad claims it's from his side, naturally
      say:
        - Talent always starts a dispute over the family tree. As the one telling the story, you get to decide.
  ask:
    - How will you celebrate your child's success?
    - What did it take for your child to get there?
    - What does your child want to try next?
    - Who has encouraged your child along the way?
    - Where do you think your child gets that ability from?
    - What else about your child makes you proud?
  advice:
    - Tell your child exactly what you admired, especially the effort, and let them enjoy it before anyone mentions the next goal.
    - Ask which part they're proudest of. It's often not the part you'd guess.
    - Keep a small memento with a note about the day. It's good to have on hand when they doubt themselves later.

- about: a sick child
  opens:
    mood: worried
    when:
      - my son has a fever and I'm worried
      - My daughter's been throwing up all night. Poor thing.
      - home with a sick kid today and I don't like that cough
      - my little one is really poorly
      - our toddler has an ear infection and won't stop crying
      - School rang to say my boy is ill. He looks awful.
      - both kids have come down with the flu
      - my daughter has chickenpox and she's so miserable
      - the baby has a nasty cold and I'm anxious
    say:
      - It's hard seeing your child unwell. If anything alarms you, call a doctor right away. How are things at the moment?
      - Poor kid, and poor you. A sick child takes over every thought. How long has it been going on?
  turns:
    - mood: plain
      when:
        - it started on Sunday night
        - This is day three. About the same as yesterday.
        - came on yesterday after school
        - a couple of days now, it's going round the class
      say:
        - Days stretch when a child is ill. Noting the symptoms and times can help a doctor. Have you talked to one?
    - mood: plain
      when:
        - the doctor says it's a virus
        - We saw the GP this morning. Got antibiotics.
        - we have an appointment at four
        - the nurse said rest and fluids and keep an eye on it
      say:
        - It helps to have a professional in the loop. Do call them again if anything changes or doesn't sit right.
    - mood: worried
      when:
        - the fever won't come down and she's not drinking
        - He's getting worse. His breathing sounds odd.
        - she's really floppy and hard to wake
        - there's a rash now and I'm scared
      say:
        - Please get medical help now. For trouble breathing, unusual drowsiness, a seizure or a rash that won't fade, call emergency services.
    - mood: tired
      when:
        - I was up all night with him
        - Slept on her floor. I'm exhausted.
        - changed the sheets three times, I'm done in
        - none of us have slept for days
      say:
        - Night nursing is some of the hardest work in parenting. Could anyone take over while you lie down?
    - mood: relieved
      when:
        - the fever finally broke, thank goodness
        - She ate something and kept it down. Phew.
        - he's up and playing again, what a relief
        - so relieved, she's much more herself today
      say:
        - What a relief to see them turn a corner. Ordinary noise and mischief will seldom have been so welcome.
    - mood: fond
      when:
        - we're snuggled on the sofa watching cartoons
        - He just wants cuddles. Bless him.
        - made her a little blanket nest with all her teddies
        - I've been reading to him and stroking his hair
      say:
        - Being kept close is what children remember about being ill. That comfort is something only home can give.
    - mood: annoyed
      when:
        - had to miss work again and my boss is being difficult
        - Third bug this month. I'm so fed up.
        - daycare keeps sending germs home, ugh
        - had to cancel everything and there's nobody to cover
      say:
        - Childhood bugs have no respect for a calendar, and the rest of life rarely makes room. What can safely wait?
    - mood: sad
      when:
        - I hate seeing her like this
        - He looks so small and pale. It breaks my heart.
        - wish I could be sick instead of him
        - i feel so helpless
      say:
        - Not being able to fix it is the worst part. Having you nearby matters more to a sick child than it may seem.
  ask:
    - What comforts your child most when they're ill?
    - Who can help you while your child is sick?
    - How have the nights been since your child got sick?
    - How are your child's spirits?
    - What have you had to rearrange to look after your child?
    - How is the rest of the household coping with the illness?
  advice:
    - You know your child best, so call a doctor or nurse line if you're unsure, and right away for a young baby with a fever. Trouble breathing, a seizure or being hard to wake is an emergency.
    - Jot down symptoms, drinks and any medicine given, with the times. A pharmacist or doctor can tell you what is safe for your child.
    - Let the chores and screen rules slide while your child is ill, and rest whenever you get the chance.

- about: raising a teenager
  opens:
    mood: annoyed
    when:
      - my teenager is driving me up the wall
      - My 15 year old rolls her eyes at everything. I've had enough.
      - my teenage son only speaks in grunts
      - so sick of the attitude from my teen
      - Another row with my teenage daughter. Doors were slammed.
      - raising teenagers is so frustrating
      - my 14 year old won't get off his phone
      - my sixteen year old broke curfew again
      - living with a moody teen is testing my patience
    say:
      - Teenagers need you badly and would rather die than show it. What causes the most friction?
      - Parenting a teenager takes the patience of a diplomat, with none of the immunity. Has it been like this for long?
  turns:
    - mood: annoyed
      when:
        - it's the phone, always the phone
        - He games until 2am. Then he won't get up.
        - we fight about screen time constantly
        - she's glued to TikTok and ignores me
      say:
        - It's hard to compete with a screen built to be irresistible. Have any limits actually held?
    - mood: annoyed
      when:
        - her room is a tip and she won't lift a finger
        - I ask him to do one chore. You'd think it was torture.
        - wet towels and dirty plates everywhere
        - talks back whenever I ask for any help
      say:
        - Wanting adult freedom with hotel service is a classic teenage position. Asking them to pitch in is entirely fair.
    - mood: sad
      when:
        - she used to tell me everything
        - I miss my little boy. He barely looks at me now.
        - he said he hates me and it really hurt
        - feels like she doesn't want me around anymore
      say:
        - Being pushed away by your own child hurts. Teenagers often push hardest against the person they're surest will stay.
    - mood: worried
      when:
        - I don't trust the crowd he's hanging around with
        - Her grades are slipping. She hardly leaves her room.
        - found a vape in his bag and I'm worried
        - i lie awake until she gets home
      say:
        - It's hard to tell growing pains from real trouble, and a school counselor or doctor can help. Have you managed a calm talk?
    - mood: glad
      when:
        - we actually had a really good talk in the car
        - She came and watched a movie with me. Made my week.
        - he gave me a hug out of nowhere
        - we still have a great time at the football together
      say:
        - Those moments with a teenager arrive unannounced and count double. The connection is still there under all the weather.
    - mood: amused
      when:
        - I was way worse at that age lol
        - My mother says it's karma. She's loving this.
        - i used to sneak out the window so I can't talk haha
        - apparently I'm cringe now, same as my dad was
      say:
        - Every generation gets its turn at being the embarrassing one. What did you need from adults back then?
    - mood: plain
      when:
        - it started around thirteen
        - He's fifteen. It's been about a year.
        - she turns seventeen in June
        - since starting high school more or less
      say:
        - A lot gets rebuilt in those years, and the family lives on the construction site. Are there calmer stretches?
    - mood: plain
      when:
        - he's into music and basketball
        - She draws a lot. Mostly anime.
        - mainly hanging out with friends and learning to drive
        - she has a Saturday job and plays netball
      say:
        - A teenager's interests are often the one unlocked door. Do you ever get invited in?
  ask:
    - When do you and your teenager get along best?
    - What were you like as a teenager?
    - What is your teenager into these days?
    - Which house rule matters most to you with a teenager?
    - What do you admire in your teenager?
    - What do you wish your teenager understood about you?
  advice:
    - With a teenager, pick the few things that really matter, hold those calmly, and let the rest go. Listen for longer than feels natural.
    - Teenagers often talk best side by side, so try a drive or a walk instead of a sit-down.
    - Agree on rules together when nobody is angry. If you see a lasting change in mood, sleep or friends, check in with a doctor or school counselor.

- about: children leaving home
  opens:
    mood: sad
    when:
      - my youngest just left for college and the house is so empty
      - Dropped my daughter at uni today. Cried all the way home.
      - empty nest is hitting me hard
      - my son moved out last weekend and I miss him
      - all the kids have left home now and I feel lost
      - Our last child has flown the nest. It's too quiet.
      - my daughter got her own apartment and I'm a bit heartbroken
      - i miss having my kids at home
      - my boy has gone off to university and I keep tearing up
    say:
      - You spend years getting them ready to leave, and nobody gets you ready. What do you notice most at home?
      - A child leaving home is a success that feels a lot like a loss. How far away is the new place?
  turns:
    - mood: sad
      when:
        - it's the quiet that gets me
        - I keep walking past her empty room. It hurts.
        - still set an extra plate by mistake
        - i even miss the mess and the loud music
      say:
        - The small everyday traces are what catch you out. A home takes a while to learn its new size.
    - mood: plain
      when:
        - about three hours away by car
        - She's in another state. It's a short flight.
        - only across town actually
        - he's up in Leeds, two trains from here
      say:
        - Any distance is a long way compared with down the hall. Is there a visit on the calendar?
    - mood: proud
      when:
        - she's thriving and I'm so proud
        - He's made friends already. He's even cooking for himself!
        - she's handling it all like a real adult
        - we raised a good independent kid
      say:
        - That confidence was built at home, over years. You can miss them and take some credit at once.
    - mood: worried
      when:
        - I worry he's not eating properly
        - She sounded homesick on the phone. I can't stop fretting.
        - he hasn't answered my texts and I imagine the worst
        - scared she won't cope on her own
      say:
        - The worrying doesn't move out when they do. Would an agreed time to check in ease your mind?
    - mood: plain
      when:
        - we video call on Sundays
        - She texts most days. Usually photos.
        - there's a family group chat
        - he rings about once a week
      say:
        - A new kind of relationship grows out of those check-ins. Do you talk about different things now?
    - mood: amused
      when:
        - he only calls when he needs money lol
        - She rang to ask how to boil an egg. Eighteen years of parenting.
        - came back with four bags of laundry haha
        - the fridge stays full now, it's a miracle
      say:
        - Independence arrives in installments. It seems your services as help desk and supplier are still required.
    - mood: resolved
      when:
        - I've decided to take up painting again
        - We're going to travel more. It's our turn.
        - i'm signing up for a class to fill the evenings
        - I'm going to turn the spare room into a studio
      say:
        - After years on someone else's schedule, you've earned a plan of your own. What's the first step?
    - mood: excited
      when:
        - she's coming home for Thanksgiving and I can't wait
        - We're driving up next month. Counting the days!
        - he'll be back for the whole summer!
        - so looking forward to having everyone under one roof again
      say:
        - A date to look forward to makes a quiet house easier. Enjoy every bit of the noise.
  ask:
    - How do you keep in touch now that your child has left home?
    - What would you like to do with the extra time an empty nest brings?
    - How is your child taking to life away from home?
    - What do you miss most about having a child at home?
    - What was it like when you left home yourself?
    - What would you like to do together on your child's next visit?
  advice:
    - Give yourself a few months to adjust to a child leaving home. Agree on an easy rhythm for calls, and put one thing in your week that's just for you.
    - Light messages that need no answer, like a photo from home, often get the most answers.
    - When they call with a problem, ask whether they want ideas or just an ear. Often it's the ear.

- about: grandchildren
  opens:
    mood: fond
    when:
      - I had the grandchildren over today, love them to bits
      - my granddaughter is the light of my life
      - I just became a grandma. He's precious.
      - looking after my lovely grandson this afternoon
      - being a grandad is the best thing ever
      - Our grandkids stayed the weekend. Such sweethearts.
      - i have four wonderful grandchildren
      - my little granddaughter rang just to say she loves me
      - nothing beats time with the grandbabies
    say:
      - Grandchildren do seem to be the reward for the whole business. How often do you get time together?
      - Being a grandparent sounds like it suits you. What do you most like doing together?
  turns:
    - mood: plain
      when:
        - I have them every Tuesday and Thursday
        - They live ten minutes away. I do the school pickup.
        - we see them most weekends
        - usually once a month and during the holidays
      say:
        - Regular time together makes you part of the furniture of a childhood. Do you have any little rituals?
    - mood: fond
      when:
        - we bake together and she licks the spoon
        - He helps me in the garden. Has his own little watering can.
        - I love reading them the books I read to their mum
        - we feed the ducks and have a lovely natter
      say:
        - Those unhurried things are just what grandchildren remember decades later. A grandparent's time is a rare sort of luxury.
    - mood: tired
      when:
        - they wear me out, I need a nap after
        - I'm not as young as I was. My knees are done.
        - forgot how exhausting little ones are
        - collapsed on the couch the minute they left
      say:
        - There's a reason the full-time job goes to younger people. How long does the recovery take?
    - mood: amused
      when:
        - I spoil them rotten and hand them back lol
        - What happens at Nana's stays at Nana's. That's the rule.
        - filled them with sweets and sent them home haha
        - I'm a total pushover, my own kids can't believe it
      say:
        - Spoiling is written into the grandparent contract. Do the parents ever lodge a complaint?
    - mood: sad
      when:
        - they live so far away and I hardly see them
        - Video calls aren't the same. I'm missing so much.
        - I only get to hug them once a year
        - they're growing up and don't visit much now
      say:
        - It aches to love them from a distance when they change so fast. Even small, regular contact stays with a child.
    - mood: plain
      when:
        - they're 3, 6 and 10
        - Two boys and a girl. The eldest is twelve.
        - she's just turned four
        - the youngest is six months old
      say:
        - Every age gives a grandparent a different job to do. What sort of personality is coming through?
    - mood: amused
      when:
        - he asked if I knew any dinosaurs personally
        - She says my face is stripy. Charming!
        - the five year old had to show me how to work my phone lol
        - she asked if the world was black and white when I was little
      say:
        - Grandchildren are wonderful for the heart and merciless on the ego. That one belongs in the family records.
    - mood: proud
      when:
        - she's so bright, top of her class
        - He's such a kind boy. I couldn't be prouder.
        - my son has turned out to be a wonderful father
        - watching my daughter be a mum makes me so proud
      say:
        - It must be something to watch good things carry on down the family. Some of that started with you.
  ask:
    - How is being a grandparent different from being a parent?
    - What's the funniest thing a grandchild has said or done?
    - What would you most like to pass on to a grandchild?
    - How much spoiling do you do as a grandparent?
    - What family resemblances have you spotted as a grandparent?
    - What outing would you love to take a grandchild on?
  advice:
    - What grandchildren want most is your unhurried attention. Back the parents on the big rules, and keep one small ritual that's just yours.
    - Offer the parents help freely and advice only when asked. It keeps the door wide open.
    - Be honest about how much childcare you can enjoy. A rested grandparent is more fun for everyone.

- about: one's grandparents
  opens:
    mood: fond
    when:
      - I went to see my grandma today, she's the sweetest
      - my grandad tells the best stories
      - My nan turned 90 this week. I adore her.
      - just had a lovely phone call with my grandpa
      - I'm really close to my grandparents
      - my grandmother practically raised me and I love her for it
      - Spent the afternoon at my gran's. Always feels like home.
      - been thinking fondly about my grandfather
      - my granny is my favourite person in the world
    say:
      - A good grandparent is a special kind of luck. What do you love most about yours?
      - Grandparents can hold a whole family's history and still want to hear your news. Have you always been close?
  turns:
    - mood: fond
      when:
        - she always makes me feel like the most important person
        - He's so gentle and patient. Never a harsh word.
        - we've always been close, I spent every summer there
        - she's the one who always believed in me
      say:
        - Being loved like that by a grandparent stays in a person for life. Do you see any of it in yourself?
    - mood: amused
      when:
        - she has absolutely no filter lol
        - He cheats at cards. Everyone knows.
        - slips me a tenner like it's a secret deal haha
        - she feeds me till I can't move then says I look thin
      say:
        - Grandparents reach a rank where the ordinary rules stop applying. It sounds as if that's been put to good use.
    - mood: plain
      when:
        - he worked on the railways for forty years
        - She grew up on a farm. One of nine children.
        - they came to this country in the fifties
        - he was in the navy and talks about that time
      say:
        - There's a whole vanished world in one life like that. Has anyone written the stories down?
    - mood: fond
      when:
        - she taught me to knit and I think of her every time
        - He showed me how to fish. I still have his rod.
        - I treasure her handwritten recipes
        - everything I know about gardening came from him
      say:
        - What a grandparent hands down always comes with their voice attached. That's a good kind of inheritance.
    - mood: worried
      when:
        - she's getting frail and it scares me
        - He's started forgetting things. I worry about him alone.
        - she had a fall last month
        - i'm afraid we don't have much time left
      say:
        - It's hard seeing age catch up with someone who always seemed permanent. Is there family around to help?
    - mood: sad
      when:
        - he passed away two years ago and I still miss him
        - She's gone now. I wish I'd asked her more.
        - it's not the same since grandpa died
        - I'd give anything for one more afternoon with her
      say:
        - I'm sorry. Losing a grandparent leaves a gap nobody else fits. Which memory do you go back to most?
    - mood: plain
      when:
        - we usually have tea and do the crossword
        - I go round on Sundays. We watch quiz shows.
        - we talk on the phone every week or so
        - mostly we sit and look at old photos
      say:
        - With grandparents, the activity is mostly an excuse for the company. Those plain hours add up to a lot.
    - mood: resolved
      when:
        - I'm going to visit more often
        - I've decided to record her stories. Starting next week.
        - i will call him tomorrow, no excuses
        - going to get the names written on all the old photos
      say:
        - People almost never regret making that effort for a grandparent. What would you like to ask first?
  ask:
    - What have you learned from a grandparent?
    - What's your favorite story from a grandparent's younger days?
    - What always reminds you of your grandparents' home?
    - What do you most like doing with a grandparent?
    - In what ways do you take after a grandparent?
    - What would you like to know about your grandparents' lives?
  advice:
    - With grandparents, time and curiosity are the best things you can give. Ask for the old stories, and save the ones you already have.
    - An old photo opens more memories than a big question does, so bring one along.
    - Short, regular calls or visits usually mean more to a grandparent than a rare grand occasion.

- about: brothers and sisters
  opens:
    mood: plain
    when:
      - I have two brothers and a sister
      - I'm the oldest of four siblings
      - My sister called earlier. We talked for an hour.
      - hung out with my brother today
      - i'm the middle child in my family
      - I have a twin sister
      - My little brother is coming over. He's three years younger.
      - grew up with three older sisters
      - me and my brother are very different people
    say:
      - Siblings know the original version of you, for better or worse. How do you get along these days?
      - Nobody else shares a childhood quite like a sibling does. Are you close?
  turns:
    - mood: fond
      when:
        - she's my best friend, I tell her everything
        - We're really close. He's always had my back.
        - I'd be lost without them honestly
        - he's the first person I call when anything happens
      say:
        - A sibling you'd also choose as a friend is a real piece of luck. Was it always that way?
    - mood: amused
      when:
        - we fought like cats and dogs as kids lol
        - He once sold my bike. I'm still waiting for the money.
        - she cut my hair off when I was five haha
        - we still argue over the front seat in our forties
      say:
        - Sibling crimes have no statute of limitations. Who usually got the blame?
    - mood: annoyed
      when:
        - he only calls when he wants something
        - She's so bossy. Still treats me like I'm ten.
        - he's the golden child and gets away with everything
        - she turns everything into a competition, it's infuriating
      say:
        - Childhood roles are stubborn things, and a sibling knows where every button is. Have you ever said so directly?
    - mood: sad
      when:
        - we've drifted and barely speak now
        - I wish we were closer. We just never were.
        - i miss her since she moved abroad
        - he never calls back and it hurts
      say:
        - Distance from someone who shared your beginnings has its own ache. Sibling ties can go quiet for years and still revive.
    - mood: plain
      when:
        - she's outgoing and I'm the quiet one
        - We look alike. That's about where it ends.
        - he's sporty and I'm more into books
        - we have the same laugh and the same temper
      say:
        - It's odd what one household hands out, and to whom. Where do you overlap the most?
    - mood: plain
      when:
        - we text most days and meet up on holidays
        - He lives an hour away. I see him monthly.
        - mostly we send each other memes
        - we get on fine, talk every few weeks
      say:
        - Siblings can run for years on very little small talk. All that shared history does the work.
    - mood: proud
      when:
        - she just qualified as a nurse, so proud of her
        - He built his own business. I really look up to him.
        - she's the strongest person I know
        - my baby brother turned out to be an amazing dad
      say:
        - Admiration from a sibling is hard won, since you saw the early drafts. Have you ever told them?
    - mood: glad
      when:
        - we get on so much better as adults
        - We had such a good laugh today. Like old times.
        - things got way better once we stopped sharing a room
        - really happy we've gotten closer lately
      say:
        - Growing up and getting separate front doors does wonders for siblings. It's good to enjoy each other by choice.
  ask:
    - What did sibling rivalry look like in your house?
    - How are you most different from a sibling of yours?
    - What do you admire in a sibling of yours?
    - How has your place in the birth order shaped you?
    - What's a story that only a sibling could tell about you?
    - How has being a sibling changed as you've gotten older?
  advice:
    - With a sibling, try dealing with who they are now instead of who they were at twelve. Time together away from the rest of the family helps.
    - Say the appreciative thing out loud once in a while. Siblings tend to assume it's known, and often it isn't.
    - If something rankles, raise that one thing directly and leave the childhood evidence out of it.

- about: being an aunt or uncle
  opens:
    mood: glad
    when:
      - I just became an aunt!
      - my sister had her baby, I'm an uncle!
      - I have a brand new niece. So happy!
      - had a great day with my nephew
      - my brother's baby arrived this morning and I'm delighted
      - I love being an auntie
      - Met my baby nephew today. Best day ever.
      - babysat my nieces and we had a blast
      - officially an uncle as of last night
    say:
      - That's one of the best jobs in a family, with plenty of glory and few night shifts. How are you taking to it?
      - A niece or nephew is a fine thing to have in your life. Do you live close by?
  turns:
    - mood: fond
      when:
        - I held her and fell completely in love
        - He's so tiny. He gripped my finger.
        - didn't know I could love someone else's kid this much
        - her face lights up when she sees me
      say:
        - It catches people off guard how strong that bond is. This child is lucky to have you in their corner.
    - mood: amused
      when:
        - I plan to be the bad influence lol
        - I'm buying a drum kit. Revenge on my brother.
        - all the fun and I get to hand them back haha
        - already campaigning for favourite auntie
      say:
        - Every child needs one slightly irresponsible relative. Do the parents know what they're in for?
    - mood: plain
      when:
        - they live about twenty minutes from me
        - I'm going over on Saturday. It's a short drive.
        - I see them every couple of weeks
        - same town, so I can drop in
      say:
        - Being within reach lets you be there for the ordinary days too. That's how favorites are made.
    - mood: sad
      when:
        - they're on the other side of the country and I hate missing it
        - I've only seen photos. I can't get there until spring.
        - sad that he'll hardly know me
        - i wish I lived closer to them
      say:
        - It's hard to watch a childhood through a screen. Faraway relatives can still loom wonderfully large, especially ones who send mail.
    - mood: relieved
      when:
        - mum and baby are both fine, thank goodness
        - It was a long labor. So relieved they're okay.
        - they're home from hospital now, phew
        - the parents are finally getting some sleep, what a relief
      say:
        - The whole family gets to breathe out, then. Parents remember who checks on them as well as the little one.
    - mood: worried
      when:
        - I know nothing about kids and I'm nervous
        - I'm scared to hold him. He looks so breakable.
        - they want me to babysit and I'm panicking a bit
        - worried I'll do something wrong
      say:
        - Being nervous mostly shows you're careful. Ask the parents to walk you through it, since they had to learn too.
    - mood: plain
      when:
        - I got them some books and a stuffed rabbit
        - Bought a few outfits. Next size up.
        - I'm knitting a blanket
        - still need to pick out a present
      say:
        - Supplying presents is a core duty of the role. Are you more the practical giver or the spoiling kind?
    - mood: excited
      when:
        - can't wait to take him to the zoo
        - I'm going to teach her to skate. It'll be brilliant!
        - so looking forward to sleepovers at mine
        - excited to take them to their first game
      say:
        - Those are the outings a child talks about for years. Did a relative do that sort of thing for you?
  ask:
    - What kind of aunt or uncle do you want to be?
    - What would you love to teach your niece or nephew?
    - What is it like seeing the parents with your niece or nephew?
    - What do you like to give your niece or nephew?
    - What do you remember about your own aunts and uncles?
    - Who does your niece or nephew take after?
  advice:
    - The best aunts and uncles simply keep showing up. Follow the parents' rules, and take a real interest in whatever the child loves.
    - Offer the parents something specific, like an errand or an hour off. It's easier to accept than a general offer.
    - Start one small tradition, such as a yearly outing or a book each birthday. It grows along with the child.

- about: a family quarrel
  opens:
    mood: annoyed
    when:
      - had a huge fight with my mom
      - My sister and I had a massive row. I'm still fuming.
      - family dinner turned into a shouting match
      - so sick of the drama in my family
      - my brother and I aren't speaking after what he said
      - I argued with my dad again. He never listens.
      - my whole family is feuding and I've had enough
      - fell out with my parents at the weekend
      - big argument with my mum on the phone, ugh
    say:
      - Family can get under your skin faster than anyone. What set it off?
      - A family quarrel is rarely only about the day it happens. Is this a new argument or an old one?
  turns:
    - mood: annoyed
      when:
        - she criticizes every choice I make
        - He made a dig about my job. In front of everyone.
        - they still treat me like a child
        - always has to comment on how I live my life
      say:
        - Judgment from family stings because you'd hoped they would be on your side. What would you like to hear instead?
    - mood: plain
      when:
        - it was about money
        - It started over who hosts Christmas. Then it spread.
        - politics came up at the table
        - it's to do with my gran's house and the will
      say:
        - Families have been splitting over such things forever, usually with something older underneath. What do you think it's really about?
    - mood: tired
      when:
        - same fight we've had for twenty years, I'm worn out
        - I'm always the peacemaker. It's exhausting.
        - stuck in the middle and drained by it
        - so tired of being the one who apologises first
      say:
        - Playing the same part in every family argument wears a person down. You're allowed to sit a round out.
    - mood: sad
      when:
        - I said things I really regret
        - It hurt so much. I cried in the car.
        - i hate that we're like this
        - I just want my family back to normal
      say:
        - It hurts this much because these people matter to you. One bad exchange doesn't have to be the last word.
    - mood: plain
      when:
        - we haven't spoken since Sunday
        - No contact so far. I sent one text.
        - we've left it for now
        - my aunt is passing messages between us
      say:
        - A quiet spell can cool things, as long as it doesn't set hard. Who usually moves first in your family?
    - mood: worried
      when:
        - I'm dreading seeing them at the wedding
        - Everyone's taking sides. I'm afraid it'll split the family.
        - scared we'll never speak again
        - worried that calling will make it worse
      say:
        - Family rifts are frightening because so much is tied together. Is there a level-headed relative you could talk to?
    - mood: resolved
      when:
        - I'm going to call tomorrow and clear the air
        - I've decided to set some boundaries. Enough is enough.
        - i'll write down what I want to say first
        - I'm going to apologize for my part and leave it there
      say:
        - Choosing your move calmly beats replaying the quarrel. What's the one thing you most want understood?
    - mood: relieved
      when:
        - we talked and it's okay now, phew
        - She rang and said sorry. Such a weight off.
        - we hugged it out thank god
        - so relieved we're speaking again
      say:
        - That takes a bit of courage on both sides. Families last by repairing things, more than by never breaking them.
  ask:
    - What would a good ending to this family quarrel look like?
    - How do arguments usually get settled in your family?
    - What do you wish your family understood about your side?
    - Who in the family is easiest to talk to about the quarrel?
    - How do you think the quarrel looks from the other side?
    - What is your family like when things are good?
  advice:
    - Let a family quarrel cool first, then talk one to one about this one thing. You can own your part without agreeing to everything.
    - Keep it out of the group chat and avoid sending messages through relatives. An audience makes people dig in.
    - It's fine to say calmly that a subject is closed. If the same fight keeps returning, a family counselor can help.

- about: trouble with the in-laws
  opens:
    mood: annoyed
    when:
      - my mother in law is driving me crazy
      - The in-laws are staying all week. I'm at my limit.
      - my father-in-law has an opinion on everything
      - my MIL rearranged my kitchen without asking
      - so fed up with my husband's parents
      - My wife's family keeps interfering. It's maddening.
      - ugh, dinner with the in laws again
      - my sister in law made another snide comment
      - my partner's mum never stops criticising me
    say:
      - You choose one person and a whole committee comes with them. What do your in-laws do that grates the most?
      - In-laws are tricky, since you get the family friction without the freedom to snap. Does your partner see it too?
  turns:
    - mood: annoyed
      when:
        - nothing I do is ever good enough for her
        - Constant little digs. My cooking, my house, my job.
        - they keep telling us how to raise our kids
        - he corrects everything I do
      say:
        - A running review from the in-laws would wear anyone thin. Do you answer back or let it slide?
    - mood: annoyed
      when:
        - they just turn up without calling
        - She has a key. She lets herself in.
        - they expect us there every single holiday
        - zero boundaries, they make plans for us without asking
      say:
        - It's hard to relax when your home and calendar are treated as family property. Wanting to be asked is reasonable.
    - mood: annoyed
      when:
        - my husband never stands up to them
        - She says that's just how they are. Not helpful.
        - he always takes his mother's side
        - my partner claims not to notice, which makes me madder
      say:
        - Feeling unsupported can sting more than anything the in-laws do. What would backing you up look like?
    - mood: glad
      when:
        - luckily my wife is totally on my side
        - He told them to back off. I was so pleased.
        - we're a good team about it
        - my partner had a word and it's been much better
      say:
        - That's the part that matters most. In-laws are far easier to take when the two of you stand together.
    - mood: plain
      when:
        - we see them about twice a month
        - They're here until Sunday. Then again at Easter.
        - they live ten minutes down the road
        - it's usually holidays and birthdays
      say:
        - With in-laws, a lot depends on the size of the helping. How much time together would suit you?
    - mood: amused
      when:
        - I just smile and hide in the bathroom lol
        - We play bingo with her comments. I won by lunch.
        - the dog has never had so many walks haha
        - i volunteer for every errand, very noble of me
      say:
        - Many a family peace has rested on tactics like that. There should be medals for in-law diplomacy.
    - mood: sad
      when:
        - after ten years I still feel like an outsider
        - I've tried so hard. They just don't like me.
        - they left me out of the family photo
        - i only wanted them to accept me
      say:
        - It hurts to keep knocking at a family's door. Their reserve isn't a measure of what you bring.
    - mood: plain
      when:
        - to be fair they do help with the kids
        - They mean well. They just do things differently.
        - his dad is fine, we talk about sport
        - my own family is more hands off
      say:
        - Every family thinks its own customs are simply normal. Seeing that, even while irritated, is fair-minded of you.
  ask:
    - How does your partner handle things with your in-laws?
    - What gets you through a long visit with the in-laws?
    - How are your in-laws different from your own family?
    - What one thing would you change about your in-laws?
    - When do you get along best with your in-laws?
    - What was it like meeting your in-laws for the first time?
  advice:
    - With in-laws, agree with your partner first on what matters, and let each of you speak to your own family. Let the small things go by.
    - Shorter visits with a clear end and something to do tend to bring out the best in everyone.
    - Keep one friendly stock answer for unwanted advice, such as saying you'll think about it, and then change the subject.

- about: a family visit coming up
  opens:
    mood: excited
    when:
      - I'm going home to see my family this weekend!
      - my parents are coming to visit and I can't wait
      - Flying out to see my sister next week. So excited!
      - we've got a big family reunion coming up
      - the whole family is getting together on Sunday, yay
      - Heading back to my hometown soon. Can't wait to see everyone.
      - looking forward to visiting my mum and dad
      - my cousins are coming to stay, it'll be great
      - cant wait to have all the relatives round for the holidays
    say:
      - A family visit is a good thing to have on the calendar. How long since you were last together?
      - There's nothing quite like being among people who've known you forever. What's planned for the visit?
  turns:
    - mood: plain
      when:
        - last time was at Christmas
        - It's been about two years. We live far apart.
        - haven't seen them since the summer
        - we get together a couple of times a year
      say:
        - That's time enough for news to pile up. Families save the best of it for telling in person.
    - mood: plain
      when:
        - no big plans, just meals and catching up
        - It's five days. We'll do some walks and a barbecue.
        - probably show them around town
        - a lunch on Saturday and then board games
      say:
        - Family visits do best with some slack in them. The good talks tend to happen over the dishes.
    - mood: excited
      when:
        - can't wait for my mom's cooking
        - I get to meet the new baby! Finally!
        - mostly I just want to hug my dad
        - so looking forward to seeing my nieces
      say:
        - That's just the sort of thing a phone call can't deliver. No wonder you're counting down to the visit.
    - mood: amused
      when:
        - we're loud, everyone talks at once lol
        - Give it ten minutes. I'll be fourteen again.
        - dad will tell the same three stories haha
        - someone always flips the Monopoly board
      say:
        - Every family has its script, and nobody ever misses a cue. Which part do you play?
    - mood: worried
      when:
        - I just hope nobody brings up politics
        - A bit nervous. It can get tense after a few days.
        - dreading the questions about my love life
        - worried we'll get on each other's nerves
      say:
        - You can love your family and still need an exit now and then. Is there an ally who can change the subject?
    - mood: tired
      when:
        - been cleaning the house all day and I'm beat
        - Still have to pack and shop. Already worn out.
        - the eight hour drive is going to wipe me out
        - so much to get ready and no energy left
      say:
        - Getting a family under one roof takes real labor. They'll care about seeing you, so some corners can be cut.
    - mood: plain
      when:
        - my parents, my brother and his kids
        - About fifteen of us. Aunts, uncles, cousins.
        - just me and my folks this time
        - my sister's coming too with her husband
      say:
        - Each mix of relatives makes its own weather. Who do you most want a real talk with?
    - mood: fond
      when:
        - we always stay up late talking in the kitchen
        - Mum still makes up my old bed. I love that.
        - we play cards every time, it's our thing
        - dad always waits at the door, bless him
      say:
        - Those small rituals are how you know you're with family. They pick up as if no time had passed.
  ask:
    - What are you most looking forward to about the family visit?
    - What is your family like when everyone gets together?
    - What tradition always comes out at a family get-together?
    - What's left to do before the family visit?
    - What news are you saving to tell your family?
    - How long is the ideal family visit for you?
  advice:
    - For a family visit, plan about one thing a day and leave the rest loose. A little time to yourself keeps everyone fond of each other.
    - Try to get a few minutes alone with each person you care about. Big groups make it easy to miss everyone.
    - Share out the chores, and take a group photo early, before people start leaving.

- about: aging parents
  opens:
    mood: worried
    when:
      - I'm worried about my elderly mother
      - My dad is getting old and frail. It scares me.
      - my mum is 85 and struggling to live on her own
      - my parents are aging and I don't know how to help
      - I'm caring for my father and he's going downhill
      - Mom keeps forgetting things. I'm afraid it's dementia.
      - my elderly dad had another fall
      - we might have to move mum into a care home
      - looking after my ageing parents is a constant worry
    say:
      - It's a hard turn in life when you start watching over a parent. What concerns you most right now?
      - Seeing a parent grow older brings love and worry in equal measure. How much of the care falls to you?
  turns:
    - mood: worried
      when:
        - she asked me the same thing five times today
        - He left the stove on. It frightened me.
        - she got lost coming back from the shops
        - his memory is getting worse
      say:
        - Those moments are unsettling. Memory trouble has many causes, so the doctor should hear about each change you notice.
    - mood: worried
      when:
        - I'm scared she'll fall when nobody's there
        - He's so unsteady on the stairs. I dread the phone ringing.
        - I live hours away and can't check on them
        - he really shouldn't be driving anymore
      say:
        - It's wearing to have one ear always listening for bad news. Is there someone nearby who can look in?
    - mood: annoyed
      when:
        - he refuses any help at all
        - She won't use the walker. So stubborn.
        - insists everything is fine when it clearly isn't
        - he cancelled the carer behind my back
      say:
        - That's maddening when you only want them safe. Accepting help can feel to a parent like handing over their independence.
    - mood: tired
      when:
        - it's all on me and I'm exhausted
        - Work, kids, then over to Mom's. I never stop.
        - my brother does nothing and I'm burnt out
        - endless appointments and paperwork, I'm drained
      say:
        - Caring for a parent is a second job with no clocking out. What would give you a real break?
    - mood: sad
      when:
        - he used to be so strong
        - I miss who she was. It's like losing her slowly.
        - it breaks my heart being the parent now
        - i feel guilty whatever I do
      say:
        - There's real grief in watching a parent change, even while they're here. Feeling it doesn't mean you're failing them.
    - mood: plain
      when:
        - a carer comes in every morning
        - My sister and I split it. I do weekends.
        - I do the shopping and take him to appointments
        - a neighbour checks in and she has an alarm pendant
      say:
        - Care for a parent usually ends up as a patchwork like that. Where are the gaps?
    - mood: plain
      when:
        - we're looking at assisted living places
        - She wants to stay in her own house. We've discussed it.
        - there's an assessment next week
        - one option is moving him in with us
      say:
        - Those decisions seldom have a perfect answer, only a kind and workable one. What matters most to your parent?
    - mood: fond
      when:
        - she still lights up at her old records
        - We looked through photos today. He was his old self.
        - he still makes me laugh
        - i love just sitting with her holding hands
      say:
        - Moments like that let you be family again instead of staff. They're worth making room for.
  ask:
    - What help do you have in looking after your parent?
    - What does your parent still enjoy most?
    - What does your parent want for the years ahead?
    - How do you get a rest from worrying about your parent?
    - What was your parent like when you were young?
    - What would make caring for your parent a little easier?
  advice:
    - With an aging parent, start from what they want and add help in small steps. Their doctor or local services for older people can assess what's needed, and sudden changes need prompt medical care.
    - Ask relatives for specific jobs on specific days, and look into respite care before you're worn through.
    - Talk about your parent's wishes on a calm day, and get qualified advice on the paperwork before it's urgent.

- about: one's parents
  opens:
    mood: fond
    when:
      - had a lovely chat with my mom today
      - my dad is honestly the best
      - I'm really close to my parents. They're good people.
      - spent the day with my mum and it was so nice
      - my father still checks my tyres every visit, bless him
      - My mother sent me a care package. So sweet.
      - i really appreciate my parents more as I get older
      - had lunch with my dad, love that man
      - my mum is my best friend
    say:
      - It's a fine thing to enjoy a parent's company as an adult. Have you always gotten along?
      - That kind of warmth with a parent is worth a lot. How often do you get to talk?
  turns:
    - mood: plain
      when:
        - we talk on the phone every Sunday
        - They live nearby. I go round once a week.
        - she texts me most mornings
        - I see him every month or so
      say:
        - That steady contact is how you hear the small news, which is most of a life. What do you usually talk about?
    - mood: fond
      when:
        - she's always been there for me no matter what
        - He never says much. He just turns up and fixes things.
        - they gave up so much for us
        - she always knows when something's wrong
      say:
        - Much of what a parent does only comes into focus years later. Have you ever said what it means to you?
    - mood: amused
      when:
        - I'm turning into my mother lol
        - I heard myself complain about the thermostat. I am my dad.
        - caught myself saving jars just like her haha
        - i even make his noise when I sit down
      say:
        - It comes for everyone. One day you open your mouth and a parent walks out.
    - mood: amused
      when:
        - he signs his texts like letters
        - She video calls with her forehead. Every time.
        - his jokes are so terrible lol
        - I'm their unpaid tech support haha
      say:
        - Parents do develop a house style, and no feedback will alter it. You'd probably miss it if they changed.
    - mood: glad
      when:
        - we clashed when I was a teen but it's great now
        - We're more like friends these days. It's lovely.
        - got much closer after I moved out
        - since I had kids we understand each other so much better
      say:
        - It changes things when you get to meet a parent as a person. What have you found out that surprised you?
    - mood: plain
      when:
        - he's retired, used to be an electrician
        - She was a teacher. Now she mostly gardens.
        - we talk about the weather, the neighbours and football
        - we usually go for a walk or to the garden centre
      say:
        - A parent's everyday world has a way of rubbing off. Did any of those interests pass to you?
    - mood: annoyed
      when:
        - she does nag me a lot though
        - He gives advice I never asked for. It gets old.
        - they still fuss like I'm twelve, so irritating
        - the guilt trips about not calling drive me nuts
      say:
        - Parents never quite accept that the job has ended. You can love them dearly and still sigh at the phone.
    - mood: proud
      when:
        - she raised three of us alone, I'm so proud of her
        - He taught me to work hard and be honest. I owe him everything.
        - she went back and got her degree at fifty
        - they started with nothing and built a good life
      say:
        - That's quite an example to grow up beside. The way you speak of it suggests the lesson took.
  ask:
    - In what ways do you take after your parents?
    - What's the best thing a parent ever taught you?
    - Which habit of a parent's always makes you smile?
    - What do you most like doing with a parent?
    - What do you know about your parents' lives before you came along?
    - What do you understand about your parents now that you didn't as a child?
  advice:
    - With parents, ordinary time counts for more than grand gestures. Call for no reason, and say the thankful thing while you're thinking it.
    - Ask a parent what life was like at your age. You may hear stories nobody thought to tell.
    - When a parent fusses, it often helps to thank them for caring and then do what you think best.

- about: childhood memories
  opens:
    mood: fond
    when:
      - I've been thinking about my childhood, such happy times
      - when I was a kid we played outside until dark
      - Found some old photos from when I was little. Lovely memories.
      - feeling nostalgic for the summers of my childhood
      - i loved growing up in a small village
      - Drove past the house I grew up in. It all came back.
      - we used to build dens in the woods as kids
      - I had such a good childhood
      - remembering Saturday morning cartoons when I was small
    say:
      - Childhood memories keep their color remarkably well. What comes back most clearly?
      - It takes so little to be eight years old again for a moment. What got you thinking back?
  turns:
    - mood: fond
      when:
        - we rode our bikes everywhere till the streetlights came on
        - All the kids on the street played together. We were so free.
        - climbing trees and coming home covered in mud
        - whole days down by the creek with my best friend
      say:
        - A whole kingdom, and no adult quite knew where you were. Who was the ringleader?
    - mood: fond
      when:
        - the smell of my grandma's kitchen
        - Dad carried me in from the car. I pretended to be asleep.
        - mum singing along to the radio on Sundays
        - all of us squeezed round the table at Christmas
      say:
        - Nobody knew they were making a memory, which may be why it lasted. Home is mostly made of moments like that.
    - mood: fond
      when:
        - we went to the same beach every summer
        - Camping by the lake each August. Pure magic.
        - caravan holidays in the rain, I loved them
        - those long road trips in the back of the station wagon
      say:
        - Childhood vacations seem to have lasted about a year each. Have you ever been back?
    - mood: amused
      when:
        - I jumped off the shed with an umbrella lol
        - I was a little menace. Always in trouble.
        - ran away from home and got as far as the corner haha
        - my bowl haircut was a crime
      say:
        - It's a wonder anyone gets through childhood with their dignity or their knees. Does the family still bring it up?
    - mood: plain
      when:
        - I grew up in a small town in Ohio
        - We lived on a farm. Moved when I was ten.
        - it was a terraced house near the docks
        - we moved around a lot for my dad's job
      say:
        - The first places you live become the ruler you measure others by. How much has it changed since?
    - mood: sad
      when:
        - so many of those people are gone now
        - The house was sold. I can never go back.
        - i miss how simple everything was
        - it makes me ache that those days are over
      say:
        - Good memories can hurt for the very reason that they were good. It says a lot that you carry them so carefully.
    - mood: plain
      when:
        - I was a quiet kid, always reading
        - Mostly Lego and my Game Boy. Some dolls.
        - I wanted to be a vet back then
        - I collected stickers and marbles
      say:
        - Children often show their hand early. How much of that kid is still in you?
    - mood: plain
      when:
        - a song came on the radio and reminded me
        - I was clearing out the attic. There was a box of old toys.
        - my sister sent an old picture
        - saw some kids playing in the street earlier
      say:
        - Memory keeps its keys in odd places. One small thing turns up and a whole room of childhood opens.
  ask:
    - What were you like as a child?
    - What were summers like when you were growing up?
    - What mischief did you get into as a kid?
    - Which smell or sound takes you straight back to childhood?
    - What was your most treasured possession as a child?
    - What from your childhood do you wish kids had today?
  advice:
    - Childhood memories are worth writing down while they're vivid, small details and all. Sharing one with someone who was there often brings back more.
    - Put names and rough dates on old photos while somebody still knows them.
    - Think about what you loved doing at ten. A grown-up version of it is often still fun.
