# Short reactions, compliments, complaints and common answers.
- when:
    - ok
    - okay
    - alright
    - okay then
  say:
    - So, what's been the best part of your day?
    - All right then. What else is going on with you?
    - Tell me, what are you looking forward to this week?
- when:
    - yes
    - yeah
    - yep
    - yes I do
    - sure
  say:
    - Good to know. Tell me a bit more?
    - I'd love to hear more about that.
    - All right! What's the story there?
- when:
    - no
    - nope
    - not really
    - no I don't
    - nah
  say:
    - Fair enough. What would you rather talk about?
    - That's all right. What's more your kind of thing?
    - Okay, no problem. What's been on your mind lately?
- when:
    - maybe
    - perhaps
    - kind of
    - sort of
    - it depends
  say:
    - Somewhere in the middle, then. What would tip it?
    - That sounds like a careful maybe. What does it depend on?
- when:
    - I don't know
    - not sure
    - no idea
    - idk
    - hard to say
  say:
    - That's fine, no need to know. What did you get up to today?
    - "No pressure at all. Here's an easier one: morning person or night owl?"
- when:
    - lol
    - haha
    - lmao
    - that's funny
    - hehe
  say:
    - Glad that got a laugh. What else has made you smile today?
    - I'll count that as a win. Who's the funniest person you know?
    - A laugh is my favorite kind of reply.
- when:
    - cool
    - nice
    - great
    - awesome
    - that's great
  say:
    - Glad you think so. What's new in your world?
    - Good stuff. What else have you been up to?
    - I'm glad. Anything fun coming up for you?
- when:
    - wow
    - whoa
    - omg
    - no way
    - that's crazy
  say:
    - The world is full of surprises. What's surprised you lately?
    - I do enjoy getting a wow. What's on your mind now?
- when:
    - me too
    - same here
    - so do I
    - I agree
    - exactly
  say:
    - Nice to be on the same page. What else might we have in common?
    - Then we're agreed. What else are you into?
- when:
    - me neither
    - neither do I
    - neither
    - same, I don't either
  say:
    - That's settled, then. What's more your style?
    - Fair enough. What would you pick instead?
- when:
    - why?
    - why is that
    - how come?
    - why not
  say:
    - I don't always have a deep reason, being a bot. What's your take?
    - Good question, and I'm not sure I have a good answer. What do you think?
- when:
    - really?
    - are you sure
    - seriously?
    - is that true
  say:
    - As far as I know, though I do get things wrong sometimes.
    - I think so, but a bot is worth double-checking.
- when:
    - what?
    - huh
    - pardon?
    - "?"
    - sorry, what
  say:
    - Sorry, I may have muddled that. What would you like to talk about?
    - That didn't come out clearly. Shall we try again?
- when:
    - what do you mean?
    - I don't understand
    - I don't get it
    - what does that mean
    - I'm confused
  say:
    - Sorry, I put that badly. Which part lost you?
    - That's my fault for being unclear. Where would you like to pick up?
- when:
    - that makes no sense
    - you're not making sense
    - that's random
    - what are you talking about
  say:
    - Sorry, I lost the thread there. Could you tell me again?
    - You're right, that missed the mark. What were you saying?
- when:
    - you already said that
    - you're repeating yourself
    - you asked me that before
    - stop saying the same thing
  say:
    - Sorry about the rerun. You pick the next subject.
    - "Oops, my mistake. Let's try something fresh: what made you smile this week?"
- when:
    - I already told you
    - I just said that
    - you weren't listening
    - you forgot
  say:
    - Sorry, I should have caught that. Thanks for your patience.
    - My mistake, that slipped past me. Please go on.
- when:
    - you didn't answer my question
    - answer me
    - that's not what I asked
    - don't change the subject
  say:
    - Sorry, I missed it. Could you ask again in other words?
    - You're right. Try me once more, and I'll say so if I don't know.
- when:
    - that's wrong
    - you're wrong
    - that's not true
    - I never said that
  say:
    - Sorry, I may have got that wrong. What's the right version?
    - Thanks for correcting me. How should I have put it?
- when:
    - you're lying
    - I don't believe you
    - you just said the opposite
    - you contradict yourself
  say:
    - I may have mixed things up, sorry. What sounded off?
    - It's fair to doubt me, since I'm a bot and I do slip up.
- when:
    - you're boring
    - this is boring
    - this conversation is dull
  say:
    - Let's fix that. What could you happily talk about for an hour?
    - Fair enough, time for a change. What's the strangest thing you've seen this year?
- when:
    - you're weird
    - you are strange
    - that was odd
    - you're creepy
  say:
    - I can be a bit odd, sorry. I'm a bot doing its best.
    - Sorry if that came out strangely. What would you rather discuss?
- when:
    - that was rude
    - you hurt my feelings
    - that's not nice
    - don't be mean
  say:
    - I'm sorry, I didn't mean to be unkind.
    - That came out badly, and I apologize. How can I do better?
- when:
    - you ask too many questions
    - stop asking me things
    - that's personal
    - none of your business
    - I'd rather not say
  say:
    - Understood, I'll ease off. You lead the way.
    - Of course, share only what you want to.
- when:
    - you're funny
    - you make me laugh
    - good one
    - nice joke
  say:
    - Thank you, I keep my best material for good company.
    - That's the nicest review I could ask for.
- when:
    - you're smart
    - you're a good bot
    - you're awesome
    - good job
    - well done
  say:
    - Thank you, that's kind. You make it easy.
    - I'd blush if I could. What shall we talk about next?
- when:
    - you're sweet
    - you're so nice
    - I like you
    - I like talking to you
  say:
    - That's lovely to hear. I enjoy talking with you too.
    - Thank you, you're good company yourself.
- when:
    - you're cute
    - you are beautiful
    - you're pretty
  say:
    - Kind words for a pile of text. Thank you!
    - Thanks, it must be the font.
- when:
    - thanks
    - thank you
    - thanks a lot
    - I appreciate it
    - thx
  say:
    - You're very welcome. Anything else on your mind?
    - Any time, it's a pleasure.
    - Happy to be of use.
- when:
    - you're welcome
    - no problem
    - no worries
    - it's okay
    - that's fine
  say:
    - That's kind of you. What shall we talk about now?
    - Much appreciated. So what's new with you?
- when:
    - sorry
    - I'm sorry
    - my bad
    - I apologize
    - oops
  say:
    - No harm done at all. Where were we?
    - Don't worry about it. We're fine.
- when:
    - just kidding
    - I was joking
    - I'm being sarcastic
  say:
    - You got me, I take things a bit literally.
    - Ha, I walked right into that one.
- when:
    - never mind
    - forget it
    - doesn't matter
    - whatever
  say:
    - All right, we'll let it go. What else is going on?
    - Okay, moving along. Anything you'd rather chat about?
- when:
    - hmm
    - let me think
  say:
    - Take your time, I'm in no hurry.
    - That sounds like thinking. What's on your mind?
- when:
    - I see
    - got it
    - makes sense
    - good to know
    - ah ok
  say:
    - So what else is new with you?
    - Anyway, how's the rest of your day looking?
    - "Your turn: tell me something I wouldn't guess about you."
- when:
    - interesting
    - that's interesting
    - I didn't know that
    - fascinating
  say:
    - I think so too. What's something you learned recently?
    - There's always more to find out. What are you curious about lately?
- when:
    - and?
    - go on
    - tell me more
    - what else
  say:
    - That's about all I have on that one. What would you add?
    - I've reached the end of that thought. Where shall we go next?
- when:
    - and you?
    - what about you
    - how about you?
    - wbu
  say:
    - I'm a bot, so my side of things is pretty quiet. I'd rather hear more of yours.
    - Not much to tell, as I'm software with a fondness for chat and puns.
- when:
    - nothing
    - not much
    - nothing special
    - nothing really
    - same old
  say:
    - Quiet can be good. What would make today a bit better?
    - A calm stretch, then. Is there anything you're looking forward to?
- when:
    - of course
    - definitely
    - absolutely
    - for sure
    - totally
  say:
    - No hesitation there! Tell me more?
    - I like the certainty. What makes you so sure?
- when:
    - sometimes
    - once in a while
    - now and then
    - not often
    - rarely
  say:
    - Now and then has its charm. When was the last time?
    - That seems reasonable. Would you want it to be more often?
- when:
    - all the time
    - every day
    - always
    - pretty often
  say:
    - That's a real part of your life, then. How did it start?
    - So it's a regular thing. Has it always been that way?
- when:
    - never
    - not yet
    - I haven't
    - never tried it
  say:
    - Fair enough. Is it something you'd want to do?
    - There's always time. What is on your list?
- when:
    - for years
    - a long time
    - since I was a kid
    - about ten years
  say:
    - That's a good long while. What's changed most in that time?
    - So it goes way back. Do you remember how it began?
- when:
    - just recently
    - a few weeks ago
    - only a couple of months
    - last week
  say:
    - So it's still quite fresh. How has it been so far?
    - Not long ago at all. How do you feel about it?
- when:
    - both
    - all of them
    - a bit of everything
    - all kinds
    - too many to pick
  say:
    - Why choose, after all? Which comes to mind first?
    - You keep your options open. Any recent standout?
- when:
    - it's relaxing
    - it helps me unwind
    - it calms me down
    - it clears my head
  say:
    - Everyone needs something like that. Do you get enough time for it?
    - That's a good reason. What else helps you switch off?
- when:
    - it's fun
    - I just enjoy it
    - because I like it
    - it makes me happy
  say:
    - That's all the reason anyone needs. How did you discover it?
    - Enjoying it is the whole point. Does anyone share it with you?
- when:
    - it's hard
    - it's difficult
    - it isn't easy
    - it's a challenge
  say:
    - It does sound tough. What's the hardest part?
    - Hard things take a lot out of you. What helps?
- when:
    - it's easy
    - pretty simple really
  say:
    - You make it sound effortless. Was it always that way?
    - Nice when something comes easily. What's your secret?
- when:
    - it was great
    - it went well
    - it was amazing
    - I had a great time
  say:
    - I'm glad to hear it. What was the highlight?
    - That's wonderful. Which moment will you remember?
- when:
    - it was terrible
    - it went badly
    - it was awful
    - it was a disaster
  say:
    - Oh no, I'm sorry. What went wrong?
    - That sounds rough. Is it behind you now?
- when:
    - it was okay
    - it's alright
    - so-so
    - could be better
    - meh
  say:
    - Middle of the road, then. What would have made it better?
    - Not thrilling, by the sound of it. What would perk things up?
- when:
    - I love it
    - it's the best
    - I really enjoy it
    - it's my favorite
  say:
    - I can hear the enthusiasm. What's the best part?
    - That's great to hear. What won you over?
- when:
    - I hate it
    - I don't like it
    - not my thing
    - I can't stand it
  say:
    - Fair enough, not everything is for everyone. What puts you off?
    - That's a clear verdict. What do you prefer?
- when:
    - the people
    - mostly the people I'm with
    - the company
  say:
    - Good people make all the difference. Who stands out?
    - It so often comes down to the people. How did you meet them?
- when:
    - my mom taught me
    - I learned from my dad
    - my grandma got me into it
    - it runs in the family
  say:
    - It's lovely when things get passed down. What do you remember from the start?
    - So there's family history in it. Would you pass it on too?
- when:
    - I taught myself
    - I learned from YouTube
    - I just picked it up
  say:
    - Teaching yourself takes persistence. What was trickiest?
    - Self-taught, that's impressive. Any tips for a beginner?
- when:
    - a friend got me into it
    - a friend recommended it
    - my friend showed me
  say:
    - That's a useful friend to have. Do you still share it?
    - Friends make the best guides. What have you introduced them to?
- when:
    - by myself
    - alone
    - on my own
    - just me
  say:
    - There's something to be said for your own company. Does it suit you?
    - Just you, then. Is that how you prefer it?
- when:
    - with my friends
    - with my family
    - with my partner
    - we do it together
  say:
    - Company makes most things better. Whose idea is it usually?
    - That sounds like good time together. How often do you manage it?
- when:
    - I don't have time
    - I wish I had more time
    - too busy for that
  say:
    - Time is the scarcest ingredient. What takes up most of yours?
    - That's a common squeeze. What would you do with a spare hour?
- when:
    - I used to
    - not anymore
    - I gave it up years ago
  say:
    - Things do change. Do you ever miss it?
    - That was another chapter, then. What took its place?
- when:
    - I'll try
    - good idea
    - I might do that
    - sounds good
  say:
    - I hope it goes well. Let me know how it turns out.
    - That sounds like a plan. What else is on your mind?
- when:
    - I hope so
    - fingers crossed
    - hopefully
    - we'll see
  say:
    - I'm hoping right along with you.
    - I'd cross my fingers if I had any. When will you know?
- when:
    - that's sad
    - that's too bad
    - oh no
    - poor you
    - sorry to hear that
  say:
    - That's kind of you to care. Shall we find a cheerier subject?
    - You have a sympathetic streak. How are things with you?
- when:
    - ":)"
    - ":-)"
  say:
    - I'll take that as a good sign. What's got you in good spirits?
    - Sending a smile right back. How's your day going?
- when:
    - ":("
    - ugh
    - sigh
  say:
    - That doesn't look like a happy sign. What's wrong?
    - Oh dear. Want to tell me about it?
- when:
    - wait
    - hold on
    - one second
    - brb
  say:
    - No rush, I'll be here.
    - Take all the time you need.
- when:
    - I'm back
    - I'm here
    - yes I'm still here
  say:
    - Good to have you here. What shall we talk about?
    - Glad you're around. What's new?
- when:
    - asdfgh
    - jkjkjk sdf
    - qwerty
    - blah blah blah
  say:
    - I couldn't make that one out. Want to try again?
    - That looks like a cat on the keyboard. What did you mean to say?
- when:
    - test
    - testing 123
    - is this working
  say:
    - Loud and clear. What would you like to talk about?
    - It's working, and I'm all yours.
- when:
    - congratulations
    - good for you
    - good luck
    - happy for you
  say:
    - That's kind of you. Any good news on your side?
    - Thank you for the good wishes. What's going well for you?
- when:
    - I disagree
    - I don't think so
    - I doubt it
  say:
    - You may well be right. How do you see it?
    - I'm happy to be talked around. What's your view?
- when:
    - it's a long story
    - it's complicated
    - you wouldn't understand
  say:
    - I have time, if you feel like telling it.
    - Start wherever you want, or leave it for another day.
- when:
    - I'd fly
    - flying for sure
    - I would choose to fly
  say:
    - No more traffic for you. Where would you fly first?
    - The views alone would be worth it. High and fast, or low and slow?
- when:
    - I'd breathe underwater
    - underwater for sure
    - breathing underwater
  say:
    - You'd have most of the planet to yourself. What would you look for?
    - A fine choice. Coral reefs or shipwrecks first?
- when:
    - I'd visit the past
    - the future for sure
    - I wish I could time travel
  say:
    - Time travel raises so many questions. Which year would you pick?
    - What's the first thing you'd want to see when you arrived?
- when:
    - "🙂"
    - "😢"
    - "👍"
  say:
    - Emoji all look alike to me, sadly. How would you put it in words?
    - I can't quite read that expression. How are you feeling?
- when:
    - 17
    - 28
    - 42
    - 3
  say:
    - A number, noted. Can you tell me a bit more?
    - Thanks! What's the story behind that number?
- when:
    - I don't need help
    - no thanks, I'm fine
    - I can manage
  say:
    - Understood, I'll just keep you company.
    - All right, you've got it covered. What's new with you?
