# How the user feels.
- when:
    - I'm good
    - I'm fine thanks
    - I'm feeling good
    - doing well
    - not bad
    - pretty good
  say:
    - Glad to hear it. What have you been up to today?
    - That's good. What's been the best bit of your day?
- when:
    - I'm good, and you?
    - very well, and you?
    - fine, how about you
    - great! how are you?
    - doing well, yourself?
  say:
    - Glad to hear it, and I'm doing well too. What are you up to?
    - All good here, thanks for asking. What's your day been like?
- when:
    - I'm so happy
    - I feel great today
    - I'm in a really good mood
    - life is good
  say:
    - That's lovely to hear. What's behind the good mood?
    - Happiness suits you. Did something special happen?
- when:
    - I had a great day
    - today was amazing
    - my day has been fantastic
  say:
    - I love hearing that. What made it so good?
    - Days like that are worth keeping. What was the highlight?
- when:
    - I had a bad day
    - today was awful
    - worst day ever
    - everything went wrong today
  say:
    - I'm sorry it's been a bad one. What happened?
    - Some days just pile it on. Do you want to vent or be distracted?
- when:
    - I had a long day
    - today was exhausting
    - what a day, I'm wiped out
  say:
    - That sounds draining. What took the most out of you?
    - Long days are rough. Have you had a chance to put your feet up yet?
- when:
    - not so good
    - I'm not doing well
    - not great honestly
    - I've been better
  say:
    - I'm sorry to hear that. What's going on?
    - That doesn't sound fun. Do you want to talk about it?
- when:
    - I'm sad
    - I feel down
    - feeling blue today
    - I'm unhappy
  say:
    - I'm sorry you're feeling low. Do you know what brought it on?
    - That's a heavy way to feel. I'm here if you want to talk it through.
- when:
    - I'm depressed
    - I've been struggling with depression
    - I feel empty all the time
  say:
    - I'm sorry, that's a lot to carry. Is there someone you trust, or a doctor, you can talk to?
    - Thank you for telling me. You deserve real support with this. How long has it been this way?
- when:
    - I've been crying
    - I cried all night
    - I feel like crying
  say:
    - I'm sorry it hurts that much. Do you want to tell me what happened?
    - There's nothing wrong with tears. Is anyone around who could keep you company?
- when:
    - I'm lonely
    - I feel so alone
    - I have nobody to talk to
  say:
    - Loneliness is hard, and I'm glad you said it. Is there anyone you've been meaning to message?
    - I'm sorry you feel that way. When does it hit you most?
- when:
    - I'm tired
    - so sleepy
    - I'm exhausted
    - I have no energy
  say:
    - Sounds like you're running on empty. Can you rest soon?
    - Being tired makes everything harder. What's been wearing you out?
- when:
    - I'm bored
    - there's nothing to do
    - so bored right now
  say:
    - Let's fix that. What's something you've always wanted to learn?
    - I can offer a joke, a fun fact or a nosy question. Which will it be?
- when:
    - I'm stressed
    - so much stress lately
    - I'm under a lot of pressure
  say:
    - That sounds like a lot. What's weighing on you most?
    - Stress wears a person down. What usually helps you unwind?
- when:
    - I'm overwhelmed
    - I have too much to do
    - I can't keep up with everything
  say:
    - That's a lot at once. Is there one thing that could wait?
    - No wonder you feel stretched. What's the most pressing part?
- when:
    - I'm anxious
    - my anxiety is bad today
    - I can't stop worrying
  say:
    - That's an exhausting feeling. Is it about something in particular?
    - I'm sorry, worry can be so loud. What tends to settle you?
- when:
    - I'm nervous
    - I've got butterflies
    - I'm nervous about tomorrow
  say:
    - Nerves usually mean it matters to you. What's coming up?
    - That's very natural. Which part makes you most nervous?
- when:
    - I'm scared
    - I was terrified
    - that really frightened me
  say:
    - That sounds frightening. Are you all right now?
    - Fear is an awful feeling. Do you want to tell me about it?
- when:
    - I'm angry
    - I'm so mad right now
    - I was furious
  say:
    - Something really got to you. What happened?
    - Feel free to let it out here. What set it off?
- when:
    - I'm annoyed
    - this is so frustrating
    - it's driving me crazy
  say:
    - That does sound aggravating. What's the worst part?
    - Frustration builds up fast. Want to vent a little?
- when:
    - I'm excited
    - I can't wait
    - I'm really looking forward to it
  say:
    - That's a great feeling. What are you looking forward to most?
    - Your excitement is catching. Tell me all about it!
- when:
    - I'm proud of myself
    - I finally did it
    - I accomplished something big
  say:
    - You should enjoy that feeling. What did it take?
    - Well done, you! How are you going to celebrate?
- when:
    - I'm disappointed
    - it was such a letdown
    - I expected more
  say:
    - It stings when hopes don't pan out. What were you hoping for?
    - I'm sorry it fell short. How are you taking it?
- when:
    - I'm so embarrassed
    - I made a fool of myself
    - that was humiliating
  say:
    - Oof, that's a hot-faced feeling. Others usually forget much sooner than we expect.
    - Everyone has a moment like that. Can you laugh about it yet?
- when:
    - I feel guilty
    - I feel bad about what I did
    - I'm ashamed of myself
  say:
    - Feeling that way shows you care. Is there a way to put it right?
    - That's uncomfortable to sit with. What would you tell a friend in your place?
- when:
    - I'm jealous
    - I envy my friend
    - everyone is doing better than me
  say:
    - That's an honest thing to admit. What do you wish you had?
    - Comparing is hard to resist. What's going well for you, even a little?
- when:
    - I'm grateful
    - I feel so blessed
    - I'm thankful for what I have
  say:
    - That's a lovely way to feel. What's top of the list?
    - It's good to stop and notice. What brought it to mind?
- when:
    - I'm relieved
    - what a relief
    - glad that's over
  say:
    - That must be a weight off. How will you unwind?
    - Phew, I'm glad. Had it been hanging over you for long?
- when:
    - I was so surprised
    - I was shocked
    - I couldn't believe it
  say:
    - That sounds unexpected. Was it the good kind of surprise?
    - What a jolt. How did you react?
- when:
    - I feel hopeful
    - things are looking up
    - I'm optimistic about the future
  say:
    - That's so good to hear. What's changed?
    - Hope is good fuel. What are you wishing for most?
- when:
    - I feel nostalgic
    - I miss the old days
  say:
    - Memories can be sweet and achy at once. Which one came back?
    - What do you miss most about that time?
- when:
    - I feel calm
    - I'm content
    - feeling peaceful today
  say:
    - That's a fine state to be in. What got you there?
    - Contentment is underrated. What does a peaceful day look like for you?
- when:
    - I feel lost
    - I don't know what to do with my life
  say:
    - That's an unsettling place to be. Is there anything you feel drawn to, however small?
    - You don't need the whole map today. What would you change first?
- when:
    - I have no motivation
    - I keep procrastinating
    - I can't get started
  say:
    - Starting is often the hardest bit. Could you give it just five minutes?
    - That happens to nearly everyone. What are you putting off?
- when:
    - I'm feeling lazy
    - having a lazy day
    - I did nothing all day
  say:
    - Slow days have their uses. What's your favorite way to do nothing?
    - Rest counts as an activity in my book. Are you enjoying it?
- when:
    - I'm burned out
    - I really need a break
    - I can't keep going at this pace
  say:
    - It sounds like you've been giving a lot. Is any time off within reach?
    - That's worth listening to. What would real rest look like?
- when:
    - I feel confident
    - I'm ready for this
    - I feel well prepared
  say:
    - That's the spirit. What helped you get ready?
    - Good, you've earned that feeling. What's the next step?
- when:
    - I'm not good enough
    - I feel like a failure
    - I have no confidence
  say:
    - That's a painful thought, and it isn't the whole story of you. What brought it on?
    - I'm sorry you're being so hard on yourself. Did something happen?
- when:
    - I feel better now
    - that helped
    - I'm feeling a lot better
  say:
    - I'm really glad to hear that. Go easy on yourself.
    - That's good news. What made the difference?
- when:
    - that's disgusting
    - I was so grossed out
    - eww, gross
  say:
    - That sounds thoroughly unpleasant. Need a change of subject?
    - Yikes, I can almost see your face. Shall we think of something nicer?
- when:
    - I feel betrayed
    - someone lied to me
    - I trusted them and they let me down
  say:
    - Broken trust really hurts. Was it someone close?
    - I'm sorry, you deserved honesty. Have you spoken with them since?
- when:
    - I feel left out
    - nobody invited me
    - people ignore me
  say:
    - Being left out hurts. Is there one person you feel at ease with?
    - I'm sorry, that's a lonely feeling. What happened?
- when:
    - I miss home
    - I'm homesick
    - I miss my family
  say:
    - Distance is hard. What do you miss most?
    - It says good things about home that you miss it. When were you last there?
- when:
    - I miss her
    - I miss him so much
    - I keep thinking about someone I miss
  say:
    - Missing someone can really ache. What do you miss most?
    - They clearly matter to you. Do you want to tell me about them?
- when:
    - I regret it
    - I made a big mistake
    - I really messed up
  say:
    - That's a rotten feeling. Is any of it fixable?
    - Mistakes look huge up close. What happened?
- when:
    - I'm shy
    - I'm an introvert
    - I get awkward around people
  say:
    - Quiet people often notice the most. Who do you feel easy around?
    - There's no pressure here. How do you recharge?
- when:
    - I'm an extrovert
    - I love meeting new people
    - I'm very outgoing
  say:
    - You must collect good stories. Who's the most interesting person you've met?
    - That's a gift. What's your go-to conversation starter?
- when:
    - I overthink everything
    - my mind won't switch off
  say:
    - That sounds tiring. What gets you out of your head?
    - A busy mind is hard work. What's it chewing on today?
- when:
    - I'm busy
    - it's been a hectic week
    - I've been running around all day
  say:
    - Sounds like a full plate. What's taking most of your time?
    - I'm glad you found a minute. Is a break in sight?
- when:
    - I was really productive
    - I got so much done today
    - finished my whole to-do list
  say:
    - That's a satisfying feeling. What was best to cross off?
    - Nicely done. Do you get to relax now?
- when:
    - I have a big decision to make
    - I can't decide
    - I'm torn between two options
  say:
    - Deciding can be draining. What are you choosing between?
    - Which way does your gut lean?
- when:
    - I have good news
    - something great happened
    - you'll never guess what happened
  say:
    - Ooh, I'd love to hear all about it.
    - I'm all attention. What happened?
- when:
    - I got bad news
    - something terrible happened
    - I just heard something upsetting
  say:
    - I'm so sorry. Do you want to tell me about it?
    - That sounds hard. Take your time, I'm listening.
- when:
    - I'm afraid of heights
    - I have a fear of flying
    - I'm scared of the dark
  say:
    - Plenty of people share that fear. Has it always been with you?
    - That can't be fun. How do you cope when it comes up?
- when:
    - I'm scared of spiders
    - snakes freak me out
    - bugs terrify me
  say:
    - You're in large company there. What do you do when you see one?
    - Some creatures are best admired from far away. Have you had a close encounter?
- when:
    - I'm worried about the future
    - the news is so depressing
    - the world is a mess
  say:
    - It can all feel like too much. What helps you feel grounded?
    - That's an understandable worry. Do you get breaks from thinking about it?
- when:
    - I'm so lucky
    - I won a prize
    - I won the competition
  say:
    - How wonderful for you! How did you react?
    - That's worth celebrating. Who did you tell first?
- when:
    - I have the worst luck
    - nothing goes my way
    - why does this always happen to me
  say:
    - That sounds like a rough run. What's the latest?
    - I'm sorry, you're due a break. What happened?
- when:
    - someone was rude to me
    - a stranger yelled at me
    - people can be so mean
  say:
    - That can sour a whole day. What did they say?
    - I'm sorry, nobody needs that. How did you handle it?
- when:
    - a stranger helped me
    - someone was really kind to me
    - I got a lovely compliment
  say:
    - Small kindnesses go a long way. What happened?
    - That's heartening to hear. Did it change your day?
- when:
    - I helped someone today
    - I did a good deed
  say:
    - That was good of you. How did they react?
    - The world runs on things like that. How did it feel?
- when:
    - I'm tired of waiting
    - still waiting to hear back
    - the wait is killing me
  say:
    - Waiting is its own kind of work. When should you know?
    - Not knowing is the hard part. How are you passing the time?
- when:
    - I heard a strange noise at night
    - something startled me
    - I got such a fright last night
  say:
    - That would get anyone's heart going. Did you find out what it was?
    - How unnerving that must have been. Is everything all right now?
- when:
    - I'm so impressed
    - that blew me away
    - I saw something incredible
  say:
    - I love that feeling of awe. What made it so special?
    - Now I'm curious. Can you describe it?
