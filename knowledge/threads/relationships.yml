# Threads about dating, couples, breakups, friends, roommates and neighbors.
- about: a date coming up
  opens:
    mood: excited
    when:
      - I have a date tonight!
      - got a first date on Friday and I can't wait
      - She said yes. We're going out on Saturday!
      - going on a date with a guy from Hinge tomorrow
      - my first date in years is this weekend, eek
      - I've been set up on a blind date. Quite excited actually.
      - second date tomorrow and I'm buzzing
      - getting ready for my date, wish me luck
      - he finally asked me out to dinner!
    say:
      - A date on the calendar gives everything a bit of voltage. What's the plan?
      - Oh, that's promising. How did this date come about?
  turns:
    - mood: plain
      when:
        - we're meeting for drinks at seven
        - Just coffee. Maybe a walk after.
        - dinner at a little place downtown
        - mini golf and then the pub
      say:
        - That leaves room to talk, which is the whole point of a date. Whose idea was it?
    - mood: plain
      when:
        - we matched on an app two weeks ago
        - A friend introduced us. We've texted a bit.
        - we got talking at the gym
        - met at a party and swapped numbers
      say:
        - So there's a little to go on and plenty left to find out. What made you want the date?
    - mood: worried
      when:
        - I'm so nervous I feel sick
        - What if we have nothing to say. I dread awkward silences.
        - scared he won't like me in person
        - i'm really out of practice and overthinking it
      say:
        - Your date is probably rehearsing in a mirror too. You only need to be curious about them for an hour or two.
    - mood: amused
      when:
        - I've tried on everything I own lol
        - My bed is a clothes mountain. Still wearing a towel.
        - three hours of effort to look like I made none haha
        - the group chat is voting on my outfit
      say:
        - Looking effortless is famously hard work. The outfit you can forget you're wearing usually wins.
    - mood: glad
      when:
        - she's really funny over text
        - We like all the same music. It's so easy to chat.
        - he seems kind and has a great smile
        - we talked on the phone for hours and it was lovely
      say:
        - Liking the conversation before the date even starts is a real head start. What are you curious to ask?
    - mood: plain
      when:
        - probably jeans and a nice shirt
        - A black dress. Flat shoes.
        - going with smart casual
        - I'm wearing the green jumper and boots
      say:
        - That's one decision made, then. Feeling like yourself does more on a date than anything with a label.
    - mood: excited
      when:
        - I really hope there's a spark
        - I've got butterflies. I have a good feeling about this one!
        - hoping we laugh a lot and it leads to another
        - can't wait to see if we click
      say:
        - That hopeful stretch beforehand is half the fun of dating. What would tell you it's going well?
    - mood: resolved
      when:
        - I'm just going to be myself
        - No expectations this time. I'm going to enjoy it.
        - i've decided not to overthink it
        - I'll tell a friend where I am and make my own way home
      say:
        - That's a level-headed way to walk into a date. You're there to see what you think, too.
  ask:
    - What would make this date a success for you?
    - What draws you to the person you have the date with?
    - What are you thinking of wearing on the date?
    - What would you like to find out on the date?
    - How do you usually get in the mood for a date?
    - What's the best date you've ever been on?
  advice:
    - Go into the date wondering whether you like them, and worry less about the reverse. Keep it simple, ask real questions and wear something comfortable.
    - With someone new, meet somewhere public, arrange your own way home and tell a friend where you'll be.
    - If the talk stalls, follow up on something they said earlier. Being listened to is very charming.

- about: a date that went well
  opens:
    mood: glad
    when:
      - I had a great date last night
      - Just got back from a first date. It went so well!
      - my date was amazing
      - went on a date yesterday and we really clicked
      - best first date I've had in years
      - We had our second date today. I'm still smiling.
      - the blind date was actually lovely
      - finally met the girl from Bumble and it was brilliant
      - had such a nice time on my date with him
    say:
      - A good date can light up the whole next day. What was the best part?
      - That's the kind of date people keep hoping for. When did you know it was going well?
  turns:
    - mood: glad
      when:
        - we talked for four hours and it flew by
        - No awkward silences at all. They had to kick us out at closing.
        - it felt like I'd known her for ages
        - we laughed the entire time
      say:
        - Losing track of time is about the best review a date can get. What did you end up talking about?
    - mood: plain
      when:
        - we went to a wine bar and then walked by the river
        - Just coffee. Then we looked round a bookshop.
        - dinner and a movie
        - we went bowling and got food after
      say:
        - With the right company, a date doesn't need much scenery. Is another one in the cards?
    - mood: fond
      when:
        - he walked me home and kissed me goodnight
        - She held my hand. My heart just went.
        - he remembered a tiny thing I'd mentioned, so sweet
        - i keep thinking about her smile
      say:
        - That's the bit of the date that will be on replay all week. Enjoy every showing.
    - mood: excited
      when:
        - we're seeing each other again on Thursday!
        - Already planned the next one. Can't wait!
        - she texted straight after asking when I'm free!
        - he wants to take me to a gig next weekend!
      say:
        - No guessing games, then, which is a luxury in dating. What would you like to do differently next time, if anything?
    - mood: worried
      when:
        - he hasn't texted yet and I'm spiralling
        - I think she liked me. Now I'm not sure.
        - scared of seeming too keen if I message first
        - worried I'm getting my hopes up
      say:
        - The wait after a good date is its own small torment. A simple message saying you enjoyed it is rarely wrong.
    - mood: amused
      when:
        - I knocked my drink over in the first minute lol
        - We both went for different greetings. I shook his elbow.
        - had spinach in my teeth the whole time haha
        - i was so nervous I walked into the door
      say:
        - If a date survives that, it has good bones. You may also have your first shared joke.
    - mood: plain
      when:
        - we talked about travel and our families
        - She's a nurse. We both like hiking.
        - turns out we grew up near each other
        - mostly films, work and dogs
      say:
        - That's plenty of common ground for a next date to stand on. What do you still want to know?
    - mood: resolved
      when:
        - I'm going to text her tonight
        - I'll ask him out again. Life's short.
        - i've decided to take it slow and see
        - going to suggest a second date for Sunday
      say:
        - Knowing your own mind is a fine way to follow a good date. Clear and unhurried tends to go down well.
  ask:
    - What surprised you about your date?
    - How did you leave things at the end of the date?
    - What did you and your date turn out to have in common?
    - What would you like to do on the next date?
    - What was the funniest moment of the date?
    - What was your first impression when your date arrived?
  advice:
    - After a good date, say plainly that you enjoyed it and suggest a day for the next. Then let it unfold at an easy pace.
    - Skip the rules about waiting to text. Someone who likes you will be pleased to hear from you.
    - Try something different for the next date, like a walk or an activity, so you see another side of each other.

- about: a date that went badly
  opens:
    mood: annoyed
    when:
      - I just had the worst date ever
      - My date was a disaster. What a waste of an evening.
      - went on a first date and he was awful
      - ugh, another terrible Tinder date
      - my date stood me up last night
      - That date was so awkward. I couldn't wait to leave.
      - the blind date was a total flop
      - my date was rude and boring
      - just got home from a really bad date
    say:
      - A bad date is a lot of getting ready for very little. Where did it go wrong?
      - Oh no. Some dates only pay out as a story afterward. How soon did you know?
  turns:
    - mood: annoyed
      when:
        - he talked about himself for two hours
        - She didn't ask me one question. Not one.
        - went on and on about the ex
        - was on his phone the entire time
      say:
        - You signed up for a date and got a seat in the audience. Wanting a little attention back is hardly fussy.
    - mood: annoyed
      when:
        - he was rude to the waiter
        - Forty minutes late. No apology.
        - looked nothing like the photos and lied about his age
        - she ordered loads and left me with the bill
      say:
        - Bad manners on a date are at least efficient. You learned in one sitting what could have taken months.
    - mood: plain
      when:
        - there was just no spark
        - Nice enough person. Nothing in common.
        - we ran out of things to say after ten minutes
        - I knew pretty much as soon as we sat down
      say:
        - Chemistry can't be talked into showing up, however good things looked on paper. Do you think it was mutual?
    - mood: amused
      when:
        - I had my friend fake an emergency lol
        - I said I had to feed my cat. I have no cat.
        - considered climbing out the bathroom window haha
        - at least my friends got a hilarious story
      say:
        - Bad dates do bring out a person's creative side. This one should earn its keep as an anecdote.
    - mood: sad
      when:
        - I'd really got my hopes up
        - I sat there alone for an hour. Felt so stupid.
        - starting to think it's me
        - i got all dressed up and came home and cried
      say:
        - It stings when you show up hopeful and get that. One poor date is no verdict on you.
    - mood: worried
      when:
        - he wants to meet again and I don't know how to say no
        - She thinks it went great. I'm dreading replying.
        - nervous about letting him down
        - I'm worried I'll hurt her feelings
      say:
        - One kind, clear line saying you didn't feel a match is enough. You don't owe a second date or a debate.
    - mood: plain
      when:
        - I left after one drink
        - We split the bill. Said goodbye outside.
        - neither of us has texted since
        - it lasted about an hour and I got the bus home
      say:
        - Some dates need no closing ceremony. What did you do with your freedom afterward?
    - mood: resolved
      when:
        - definitely not seeing him again
        - Next time it's just coffee. Lesson learned.
        - i'm taking a break from dating for a bit
        - I'm going to trust my gut from now on
      say:
        - Then the date was good for something, since it sharpened your standards. What matters most to you next time?
  ask:
    - How did the date finally end?
    - What had you hoped the date would be like?
    - What was the one redeeming thing about the date?
    - What would you do differently before another date?
    - How do you like to recover from a bad date?
    - Where does this one rank among your worst dates?
  advice:
    - Treat a bad date as a mismatch and nothing more. If a message is needed, keep it short, kind and clear, then do something you enjoy.
    - Keep first dates brief and low-key, so a dud only costs you an hour.
    - You can leave a date whenever you like. If someone made you feel unsafe, block them, report them and tell a person you trust.

- about: dating apps and being single
  opens:
    mood: tired
    when:
      - I'm so tired of dating apps
      - Been single for three years. It's wearing me down.
      - swiping on Tinder is exhausting
      - online dating feels like a second job
      - back on Hinge again and already drained
      - Dating in your forties is hard work. I'm worn out.
      - sick and tired of being single
      - trying to meet someone is so draining
      - i've got total dating app burnout
    say:
      - Looking for love shouldn't feel so much like admin. What's the most wearing part?
      - Staying hopeful about dating takes more energy than people admit. How long have you been looking?
  turns:
    - mood: annoyed
      when:
        - we chat for days and then they vanish
        - Ghosted again. So rude.
        - all I get is hey and one word replies
        - nobody ever wants to actually meet up
      say:
        - It's hard to keep bringing your best to conversations that evaporate. That says more about modern dating than about you.
    - mood: sad
      when:
        - I hardly get any matches
        - All my friends are coupled up. I feel left behind.
        - starting to think I'll always be alone
        - i just want someone to come home to
      say:
        - Wanting someone and not finding them yet is a real loneliness. It isn't a measure of how lovable you are.
    - mood: amused
      when:
        - every man is holding a fish lol
        - Six people in every photo. It's like a police lineup.
        - apparently everyone loves hiking and sarcasm haha
        - the app matched me with my own ex, brilliant
      say:
        - Dating profiles may be the strangest literature of our age. What would actually make you stop and look?
    - mood: plain
      when:
        - about six months on and off
        - I use Bumble and Hinge. A few dates so far.
        - since my last relationship ended two years ago
        - I check them most evenings
      say:
        - That's enough experience to know how the dating game runs. Has anyone come close?
    - mood: plain
      when:
        - someone kind who makes me laugh
        - I'm after something serious. Ideally they want kids.
        - just a normal person who can hold a conversation
        - honest, has their own hobbies, lives nearby
      say:
        - That's hardly an outrageous order. Knowing what you want makes the search slower, but it improves the result.
    - mood: glad
      when:
        - I do love having my own space
        - Being single has its perks. Whole bed to myself!
        - honestly I'm pretty happy with my friends and my dog
        - nice to do whatever I want whenever I want
      say:
        - A single life you enjoy sets a healthy bar. Anyone new has to be better than your own good company.
    - mood: resolved
      when:
        - I'm deleting the apps for a while
        - I've decided to meet people in real life. Joining a run club.
        - going to redo my profile this weekend
        - i'm going to focus on myself for now
      say:
        - Changing the approach beats grinding on with one that drains you. What do you hope will feel different?
    - mood: excited
      when:
        - I did match with someone promising!
        - There's one I really like. We might meet next week!
        - this new guy actually asks questions, fingers crossed
        - can't wait to hear back from her
      say:
        - One good conversation can redeem a great deal of searching. What makes this person stand out?
  ask:
    - What are you hoping to find in a partner?
    - What do you enjoy about being single?
    - What's the strangest thing you've come across in dating?
    - How would you most like to meet someone to date?
    - What about you would never come across in a dating profile?
    - What has dating taught you about yourself?
  advice:
    - Date at a pace that leaves you liking your life, with fewer conversations, earlier meetings and breaks when it drags. Keep doing the things you'd enjoy anyway.
    - Specific details make a profile easier to answer than a list of adjectives. A friend will probably pick better photos than you would.
    - Meet in public, and never send money to someone you know only online, however good the story.

- about: having a crush
  opens:
    mood: fond
    when:
      - I have a huge crush on someone
      - I think I like my coworker. Like, really like.
      - there's this girl in my class I can't stop thinking about
      - i really fancy a guy at my gym
      - I've got feelings for my friend
      - My crush smiled at me today. I'm floating.
      - I'm a bit smitten with the barista
      - theres someone I like and they have no idea
      - I get butterflies whenever he walks in
    say:
      - A crush makes an ordinary day far more eventful. What is it about this person?
      - Ah, the full-time hobby of acting normal around someone. Do you think they have any idea?
  turns:
    - mood: fond
      when:
        - she has the most wonderful laugh
        - He's kind to everyone. And those eyes.
        - so smart and funny, I could listen all day
        - i love how he lights up talking about music
      say:
        - You've clearly been paying close attention, as people with crushes do. How much do you two get to talk?
    - mood: amused
      when:
        - I forget how words work around him lol
        - She said hi. I said you too.
        - went bright red and walked into a chair haha
        - i'm about as subtle as a fire alarm
      say:
        - Crushes cruelly switch off the charm just when it's needed. Luckily, flustered often comes across as endearing.
    - mood: worried
      when:
        - I can't tell if she likes me or is just friendly
        - He takes hours to reply. I overanalyze everything.
        - the mixed signals are making me anxious
        - worried I'm imagining the whole thing
      say:
        - A crush turns everyone into a detective with terrible evidence. Do they ever start the conversation?
    - mood: worried
      when:
        - I'm scared of ruining the friendship
        - What if he says no. I'd still see him every day.
        - too afraid of rejection to say anything
        - terrified it'll make things awkward
      say:
        - The risk is real, though awkwardness usually fades faster than wondering does. A small invitation puts less at stake than a confession.
    - mood: plain
      when:
        - we chat a bit most days
        - We've known each other a year. Same group of friends.
        - only said hello a few times
        - we sit near each other and sometimes text
      say:
        - So there's already a way into a conversation. What might you two have in common?
    - mood: excited
      when:
        - he asked for my number!
        - She texted me first. I think she might like me!
        - we keep catching each other's eye, something's happening
        - my friend says he's been asking about me!
      say:
        - That sounds encouraging, and it will do nothing to calm the crush. What's your next move?
    - mood: resolved
      when:
        - I'm going to ask her for coffee
        - That's it. I'm telling him on Friday.
        - i've decided to just go for it
        - next time I see them I'll start a conversation
      say:
        - That takes nerve, and you'll be glad of it whichever way it goes. Simple words work better than a speech.
    - mood: sad
      when:
        - turns out he's seeing someone
        - She only sees me as a friend. It hurts.
        - they don't even know I exist
        - i know it's never going to happen
      say:
        - It hurts to let go of something that mostly lived in hope. Liking someone that much is nothing to feel foolish about.
  ask:
    - When did you first notice you had this crush?
    - What are you like around your crush?
    - What signs have you had from your crush?
    - What would you like to happen with your crush?
    - What do you and your crush have in common?
    - What do your friends make of your crush?
  advice:
    - Get to know your crush in small, easy ways, and if you're both free, suggest something low-key. Take anything short of a yes gracefully.
    - Look at whether they make an effort to spend time with you. It tells you more than any single text or glance.
    - Keep the rest of your life busy. A crush grows to fill whatever space it's given.

- about: a new relationship
  opens:
    mood: glad
    when:
      - I've started seeing someone and I'm so happy
      - I have a new boyfriend!
      - We made it official. I have a girlfriend!
      - i think I'm falling in love
      - three months into a new relationship and it's wonderful
      - I met someone. It's going really well.
      - never thought I'd find love again at my age but I have
      - things are great with the new guy I'm dating
      - my new partner makes me so happy
    say:
      - New love improves everything, even the errands. How did you two find each other?
      - That's lovely news, and the early days are a fine place to be. What do you like most about this person?
  turns:
    - mood: plain
      when:
        - we met through friends in the spring
        - On an app. It's been about four months.
        - we used to work together
        - we got talking at a wedding
      say:
        - It's funny how ordinary the start of something big can look. Who made the first move?
    - mood: fond
      when:
        - I can completely be myself with him
        - She makes me laugh every day. It's just easy.
        - he's so thoughtful, leaves me little notes
        - i feel safe and calm with her
      say:
        - That everyday ease and kindness tends to outlast the fireworks. It sounds like this relationship is good for you.
    - mood: worried
      when:
        - it's so good I'm scared it'll go wrong
        - I've been hurt before. It's hard to trust it.
        - worried we're moving too fast
        - afraid I like him more than he likes me
      say:
        - Having something to lose is the scary side of new love. Could you say a little of that to them?
    - mood: excited
      when:
        - we're going away together for the first time!
        - I'm meeting her parents on Sunday. Can't wait!
        - he's coming to meet all my friends this weekend
        - we're already planning a summer trip
      say:
        - Each first makes a relationship a bit more real. What are you most curious to see?
    - mood: glad
      when:
        - he said I love you last night
        - I told her how I feel. She said it back!
        - she gave me a key to her place, so happy
        - he called me his girlfriend and I beamed
      say:
        - That's a moment you'll both be able to date things from. Did you see it coming?
    - mood: amused
      when:
        - we're disgustingly cute, my friends are sick of us
        - I keep grinning at my phone. Like an idiot.
        - found his first flaw, he claps when planes land lol
        - my dog already prefers her haha
      say:
        - New love is not a dignified condition, and nobody has ever wanted the cure. Enjoy being slightly ridiculous.
    - mood: plain
      when:
        - we mostly cook and watch films
        - We see each other twice a week. Usually weekends.
        - lots of walks and coffee
        - we go to gigs and the pub quiz
      say:
        - Ordinary time together is where you really learn a person. What has surprised you so far?
    - mood: glad
      when:
        - my friends all love him
        - My mum approves. That's a first!
        - everyone says I seem happier
        - she fit right in with my family
      say:
        - People who've known you a long time notice these things. It's a good sign when your worlds get along.
  ask:
    - When did you realize this relationship was something special?
    - What do you and your new partner like doing together?
    - What do your friends make of your new partner?
    - What feels different about this relationship?
    - What small habit of your new partner's have you discovered?
    - What are you looking forward to in this relationship?
  advice:
    - Enjoy a new relationship at a pace that suits you both, and say what you want instead of hinting. Keep up your own friends and interests too.
    - Notice how your first small disagreement goes. It tells you more than the best date does.
    - There's no timetable for the milestones. If you're wondering where things stand, a relaxed question beats weeks of guessing.

- about: a long marriage and how we met
  opens:
    mood: fond
    when:
      - my wife and I have been married for thirty years
      - it's our wedding anniversary today, 25 happy years
      - Forty years with my husband. I'd do it all again.
      - I still remember the day I met my wife
      - we've been together since high school and I still adore him
      - Celebrating our golden anniversary soon. She's still my sweetheart.
      - i married my best friend 18 years ago
      - after all these years my husband still makes me smile
      - I love telling the story of how my partner and I met
    say:
      - That's a lot of shared life, and you still sound glad of it. How did it all begin?
      - A love that lasts is built from a great many ordinary days. What do you think has kept you together?
  turns:
    - mood: fond
      when:
        - we met at a dance and I knew straight away
        - She sat next to me in college. I never looked back.
        - he came into the shop every day just to talk to me
        - friends set us up and we talked all night
      say:
        - Think how easily that day might have gone otherwise, and all that came of it. Who was smitten first?
    - mood: amused
      when:
        - I couldn't stand him at first lol
        - She turned me down twice. I wore her down with bad jokes.
        - he spilled a pint on me, very romantic
        - we still argue about who asked who haha
      say:
        - The best love stories have an unpromising first chapter. Do you both tell it the same way?
    - mood: plain
      when:
        - patience and compromise mostly
        - We talk things through. We give each other space.
        - having the same values and sense of humor
        - we each have our own hobbies
      say:
        - It sounds simple until you try doing it for years on end. How long did it take to learn?
    - mood: fond
      when:
        - he still brings me tea in bed every morning
        - We hold hands on our walks. Always have.
        - she leaves the porch light on for me
        - we dance in the kitchen when our song comes on
      say:
        - Small things done for years are what a long love is actually made of. That one is worth keeping.
    - mood: proud
      when:
        - we've been through hard times and came out stronger
        - Illness, layoffs, three kids. We got through it all together.
        - people said it wouldn't last and look at us
        - so proud of the life we built
      say:
        - Staying a team through all that life brings is a real achievement. The anniversaries only hint at the work.
    - mood: amused
      when:
        - the secret is separate duvets
        - Thirty years and he still can't load a dishwasher. I've given up.
        - selective hearing helps lol
        - she says she's too tired to train a new one
      say:
        - Every long marriage runs on a few treaties and one permanent dispute. Yours sounds in good working order.
    - mood: excited
      when:
        - we're going back to where we honeymooned!
        - Booked a special dinner. I can't wait.
        - I've got a surprise planned for her
        - looking forward to traveling together when we retire
      say:
        - Still making plans together is a very good sign. What would make it perfect for the two of you?
    - mood: plain
      when:
        - we got married in 1988 at the registry office
        - It was a small wedding. About thirty guests.
        - we dated two years before marrying
        - we were both 23 and rented a tiny flat
      say:
        - And neither of you could know what was ahead. What would you tell those two now?
  ask:
    - What little ritual do you and your partner keep up?
    - What first drew you to your partner?
    - What has been the happiest stretch of your years together?
    - What do you and your partner still playfully disagree about?
    - How has your relationship changed over the years?
    - What would you tell a newly married couple?
  advice:
    - In a long relationship, keep noticing out loud. A specific thank-you and something new to do together go further than grand gestures.
    - For an anniversary, try revisiting something from your early days, or write down a few favorite memories to hand over.
    - Record the two of you telling how you met. The interruptions will be the best part.

- about: engagement and wedding plans
  opens:
    mood: excited
    when:
      - I just got engaged!
      - He proposed last night. I said yes!
      - we're getting married next summer
      - i asked my girlfriend to marry me and she said yes!!
      - busy planning our wedding and I can't wait
      - My wedding is in three weeks. So excited!
      - my fiancé and I have set a date
      - we just booked our wedding venue
      - I'm marrying the love of my life in June
    say:
      - Congratulations! That's a wonderful thing to have ahead of you. What kind of wedding do you picture?
      - Congratulations to you both! A wedding ahead makes everything feel bigger. How did the proposal happen?
  turns:
    - mood: fond
      when:
        - he got down on one knee on our favourite beach
        - It was just us at home. It was perfect.
        - I asked her at sunset and we both cried
        - she proposed with her grandmother's ring
      say:
        - You'll be telling that proposal story for the rest of your life. Was it a surprise?
    - mood: plain
      when:
        - something small, about forty guests
        - It's in a barn. Outdoor ceremony in September.
        - church service and then a hotel reception
        - city hall and dinner with family
      say:
        - The best weddings feel like the couple, whatever their size. Which part matters most to you two?
    - mood: worried
      when:
        - everything costs so much, it's scaring me
        - We're already over budget. I lie awake doing sums.
        - worried we can't afford the venue
        - the quotes from caterers are making me panic
      say:
        - Prices do leap at the word wedding. Guests mostly remember the mood, so it's safe to trim what you don't love.
    - mood: annoyed
      when:
        - my mother keeps adding people to the guest list
        - Everyone has an opinion. It's our wedding!
        - the seating chart is a nightmare of family feuds
        - people won't RSVP and it's driving me mad
      say:
        - A wedding is a party for two with a hundred stakeholders. Are you and your partner holding the same line?
    - mood: tired
      when:
        - the planning is like a second job
        - So many decisions. I can't look at another napkin.
        - I'm worn out by vendors and spreadsheets
        - honestly so drained I'd happily elope
      say:
        - Nobody mentions that getting engaged makes you an event manager. An evening with no wedding talk might do you both good.
    - mood: glad
      when:
        - I found the dress and I love it
        - We got the photographer we wanted. It's coming together!
        - the ring is gorgeous, I keep looking at it
        - our families are thrilled for us
      say:
        - Each happy piece makes the wedding a little more real. What's next on the list?
    - mood: excited
      when:
        - can't wait to see her walk down the aisle
        - Everyone I love in one room. And the dancing!
        - most excited for the honeymoon
        - i just want to be married already!
      say:
        - That's the thing to hold on to when the wedding logistics get loud. It will be here sooner than it feels.
    - mood: plain
      when:
        - we haven't planned anything yet
        - No date so far. Maybe next year.
        - still need to do invitations and flowers
        - we're viewing venues this weekend
      say:
        - Weddings get built one decision at a time, and few are as urgent as they look. How are you dividing the jobs?
  ask:
    - Which moment of the wedding are you most looking forward to?
    - When did you know this was the person you wanted to marry?
    - How have your families taken to the wedding plans?
    - What personal touch would you like at the wedding?
    - Which wedding tradition would you happily skip?
    - What do you have in mind for a honeymoon?
  advice:
    - Agree on the three things you both care about most for the wedding, and put your money and energy there. Everything else can be simple.
    - Settle the budget and a rough guest count first, since nearly every other choice follows from those.
    - On the day, put someone else in charge of problems, and take ten minutes alone together.

- about: a row with a partner
  opens:
    mood: annoyed
    when:
      - I had a big fight with my boyfriend
      - My wife and I argued all evening. I'm still cross.
      - had a row with my husband this morning
      - my girlfriend and I keep fighting over stupid things
      - so mad at my partner right now
      - We had a blazing argument. Now my husband's sulking.
      - me and my other half aren't speaking
      - my boyfriend is really getting on my nerves, we just had words
      - another argument with my wife ugh
    say:
      - A fight with your partner sours everything else in the day. What started it?
      - It's rough being at odds with the person you'd normally complain to. Where do things stand now?
  turns:
    - mood: annoyed
      when:
        - I do all the housework and he doesn't notice
        - It was about the dishes. Again.
        - she leaves everything for me to sort out
        - sick of having to ask for help with every chore
      say:
        - Fights about chores are usually about feeling taken for granted. What would fair look like to you?
    - mood: annoyed
      when:
        - he never actually listens to me
        - She said I was overreacting. That made it worse.
        - he just shuts down and walks off
        - forgot our plans and acted like it was nothing
      say:
        - Feeling brushed aside by your partner can sting more than the original problem. What did you most need to hear?
    - mood: plain
      when:
        - it was about money
        - We disagree about where to spend the holidays. It came up again.
        - it started over something small, a parking spot
        - mainly about how much time goes to work
      say:
        - Couples often argue about one thing while meaning another. Do you think something bigger sits underneath?
    - mood: sad
      when:
        - I said something cruel and I feel terrible
        - We went to bed without speaking. I cried.
        - what she said really hurt
        - i hate it when we fight
      say:
        - Sharp words land hardest between people who love each other. How you come back together counts for a lot, too.
    - mood: plain
      when:
        - we're giving each other space
        - He's in the other room. We haven't talked yet.
        - she went to work and we've only texted
        - we usually cool off for a day
      say:
        - A pause can help after a fight, as long as someone eventually ends it. Who tends to go first?
    - mood: resolved
      when:
        - I'm going to apologise tonight
        - We'll sit down and talk properly. I'll stay calm.
        - i've decided to tell him how I really feel
        - I'm going to suggest couples counseling
      say:
        - Going back to it calmly is the harder and better move. Starting with your own feelings makes you easier to hear.
    - mood: relieved
      when:
        - we made up, thank goodness
        - He said sorry and so did I. Such a relief.
        - we talked it through and we're okay now
        - ended up laughing about it, phew
      say:
        - The air feels so much lighter after making up. Did you learn anything useful about each other?
    - mood: worried
      when:
        - I'm scared of him when he gets angry
        - She threw things and threatened me. I'm frightened.
        - he grabbed me and wouldn't let me leave
        - i don't feel safe at home when we fight
      say:
        - Nobody should be afraid of a partner. If you're in danger, call emergency services. A domestic abuse helpline can also talk it through confidentially.
  ask:
    - What do you most want your partner to understand?
    - How do you and your partner usually make up?
    - How do you think your partner would describe the argument?
    - What would help you move on from this argument?
    - How often does this kind of argument come up?
    - What are you and your partner like on a good day?
  advice:
    - Once you've both cooled down, stick to the one issue, say how it felt and hear their side. If arguments ever leave you afraid, talk to someone you trust or an abuse helpline.
    - Ask for one specific change, and leave out the words always and never.
    - If the same fight keeps coming back, raise it on a good day, or take it to a couples counselor.

- about: a breakup
  opens:
    mood: sad
    when:
      - my girlfriend broke up with me
      - We split up last week. I'm heartbroken.
      - just got dumped and it really hurts
      - my boyfriend and I ended things and I can't stop crying
      - going through a really painful breakup
      - I broke up with my partner. It hurts more than I expected.
      - i can't get over my ex
      - he left me after four years together
      - my relationship just ended and I feel empty
    say:
      - I'm sorry. A breakup takes away a person and a whole daily life at once. Did you see it coming?
      - Heartbreak is miserable, whoever ended it. I'm sorry. How are you getting through the days?
  turns:
    - mood: sad
      when:
        - it came out of nowhere
        - I thought we were happy. I had no idea.
        - she just said she doesn't love me anymore
        - i keep going over what I did wrong
      say:
        - Your mind will keep hunting for the explanation that makes it hurt less. A relationship ending doesn't mean you weren't enough.
    - mood: plain
      when:
        - we wanted different things
        - We were together three years. It had been coming a while.
        - it was mostly mutual, we'd grown apart
        - it ended about two weeks ago
      say:
        - Even an ending you can explain takes time to absorb. What has been the biggest adjustment?
    - mood: sad
      when:
        - I keep reaching for my phone to text him
        - Everything reminds me of her. Nights are the worst.
        - i miss my best friend
        - the bed feels so empty
      say:
        - Habits are the last to hear about a breakup. Missing someone this much is normal, and it does loosen with time.
    - mood: annoyed
      when:
        - he was cheating the whole time
        - She did it by text. After everything!
        - already posting with someone new, unbelievable
        - so angry I wasted years on him
      say:
        - You deserved more care than that, and anger makes sense. Is there someone you can say the unedited version to?
    - mood: tired
      when:
        - I can't sleep and barely eat
        - Just dragging myself to work. No energy.
        - exhausted from all the crying
        - i've hardly left the bed all weekend
      say:
        - Heartbreak is physically draining, so keep today's goals small. If eating and sleeping stay hard, a doctor can help.
    - mood: fond
      when:
        - my friends have been amazing
        - My sister came straight over. I love her for it.
        - my best mate checks on me every day, bless him
        - the dog hasn't left my side, sweet thing
      say:
        - A breakup does show you how much other love is around. Let yourself lean on it for a while.
    - mood: resolved
      when:
        - I'm going no contact
        - Deleted the number. I'm not going back.
        - i'm going to focus on myself for a while
        - I've decided to box up all the photos
      say:
        - That's a hard step, and it gives the hurt room to heal. What would you like to fill the space with?
    - mood: plain
      when:
        - we still have to sort out the flat
        - Her stuff is still here. She's collecting it Saturday.
        - we have the same group of friends
        - we've texted a couple of times about practical things
      say:
        - The loose ends of a breakup keep tugging at it. Keeping those dealings short and simple usually helps.
  ask:
    - Who has been there for you since the breakup?
    - What has helped, even a little, since the breakup?
    - What time of day is hardest since the breakup?
    - How much contact do you have with your ex?
    - What would you like to get back to now that the relationship is over?
    - What would you want to be different in a future relationship?
  advice:
    - After a breakup, give yourself some distance, keep up sleep and meals, and stay near people who love you. Big decisions and late-night messages can wait.
    - When you want to text your ex, write it somewhere else and read it the next day. Muting their posts helps too.
    - Recovery comes in waves, so a bad day isn't a step backward. If it isn't easing at all, a counselor can help.

- about: going through a divorce
  opens:
    mood: sad
    when:
      - I'm getting divorced and it hurts
      - My wife wants a divorce. I'm devastated.
      - my husband and I are separating after 20 years
      - signed the divorce papers today and felt hollow
      - going through a divorce and it's awful
      - My marriage is over. He moved out on Sunday.
      - recently divorced and struggling
      - we've decided to end our marriage and I'm so sad
      - i never thought I'd be filing for divorce
    say:
      - I'm sorry. Divorce asks you to grieve and do paperwork at the same time. Where are you in the process?
      - The end of a marriage shakes nearly everything else. I'm sorry. What's weighing on you most?
  turns:
    - mood: plain
      when:
        - we filed last month
        - We're in mediation. It should be final by spring.
        - separated since January, living apart now
        - it was finalised a few weeks ago
      say:
        - The official timetable of a divorce rarely matches the one inside you. How are you managing day to day?
    - mood: worried
      when:
        - I'm so worried about the kids
        - We haven't told the children. I'm dreading it.
        - scared I'll lose time with my daughter
        - afraid this will damage them
      say:
        - That worry shows where your heart is. Children generally cope best when they feel loved and are kept out of the conflict.
    - mood: worried
      when:
        - I don't know if I can afford to keep the house
        - One income scares me. The legal bills keep coming.
        - anxious about money and where I'll live
        - starting over at fifty is terrifying
      say:
        - Having the ground under your future move is frightening. Qualified advice can turn some of that fog into a list.
    - mood: annoyed
      when:
        - he's fighting me over every little thing
        - She only talks through lawyers now. It's so petty.
        - my ex keeps changing the schedule
        - furious about the lies he's telling people
      say:
        - It's galling to negotiate with someone who knows just where to press. Short, businesslike replies can save some of your strength.
    - mood: sad
      when:
        - I feel like such a failure
        - The house is so quiet. I miss being a family.
        - i thought we'd grow old together
        - even our friends have stopped calling
      say:
        - You're mourning the life you expected as well as the marriage. Its ending doesn't make those years, or you, a failure.
    - mood: relieved
      when:
        - honestly part of me is relieved
        - No more walking on eggshells. I can breathe.
        - it's a weight off after years of arguing
        - thank goodness we're keeping it civil
      say:
        - Relief and sadness often arrive together in a divorce, and neither cancels the other. What feels lighter now?
    - mood: tired
      when:
        - the paperwork never ends
        - Forms, solicitors, valuations. I'm drained.
        - so tired of holding it together at work
        - worn out from dividing up a whole life
      say:
        - Divorce piles on the most decisions when you have the least strength. Is there anything that can wait a week?
    - mood: plain
      when:
        - I talk to my sister and see a therapist
        - A friend went through it too. We speak weekly.
        - I'm staying with my parents for now
        - there's a support group I go to on Mondays
      say:
        - It matters to have somewhere you needn't be fine. A divorce is too much to carry alone.
  ask:
    - Who can you lean on through the divorce?
    - What has the divorce changed most in your daily life?
    - What would you like life to look like after the divorce?
    - How is communication between you and your ex?
    - What gives you a break from thinking about the divorce?
    - What have you learned about yourself through the divorce?
  advice:
    - Take a divorce one decision at a time, and get a family lawyer's advice before agreeing to anything big. Keep a friend or counselor close for the rest.
    - Keep messages to your ex brief and polite, and sleep on any you wrote while angry.
    - If there are children, tell them it isn't their fault, keep their routines steady and never make them messengers.

- about: a long distance relationship
  opens:
    mood: sad
    when:
      - my boyfriend lives in another country and I miss him
      - long distance is so hard
      - My girlfriend moved away for work. We're doing long distance and it hurts.
      - i'm in a long distance relationship and feeling low
      - my husband is deployed and I miss him terribly
      - My partner and I live 3000 miles apart. It gets lonely.
      - just said goodbye to my girlfriend at the airport again
      - I hate being so far from my fiancé
      - my wife works abroad and I only see her every few months
    say:
      - Loving someone far away means missing them in the middle of ordinary things. When do you next see each other?
      - Distance makes a couple work for what others get for free. How long have you been apart?
  turns:
    - mood: excited
      when:
        - only 12 days until I see him!
        - She's flying in next month. I can't wait!
        - just booked my tickets, counting down
        - we get two whole weeks together at Christmas!
      say:
        - A countdown changes the whole feel of long distance. What's the first thing you'll do together?
    - mood: plain
      when:
        - it's been about a year like this
        - Eight months so far. It's a five hour flight.
        - we see each other every six weeks or so
        - we met online so it's always been distance
      say:
        - Keeping that going takes steady effort from both ends. What have you gotten better at?
    - mood: plain
      when:
        - we video call every night
        - Mostly texts and voice notes. A long call on Sundays.
        - we watch shows together online
        - we play games and leave the call running
      say:
        - Sharing the unremarkable bits of a day is what keeps a faraway partner close. Does that rhythm suit you both?
    - mood: tired
      when:
        - the time difference is wearing me out
        - I stay up till 2 to talk. I'm always exhausted.
        - one of us is always half asleep
        - all the travelling back and forth is draining
      say:
        - Long distance charges a lot of its fees in sleep. A shorter call when you're both awake still counts.
    - mood: sad
      when:
        - I just want a hug
        - The goodbyes get worse every time. I cried all day.
        - i miss the boring stuff like grocery shopping together
        - no idea when we'll see each other next
      say:
        - A screen can carry the words but not the company. Of course you miss simply being in the same room.
    - mood: worried
      when:
        - I'm scared we're drifting apart
        - He's been calling less. It makes me anxious.
        - she has a whole life there without me
        - worried it won't survive another year
      say:
        - Distance leaves gaps, and worry is quick to fill them. Have you been able to say this to your partner?
    - mood: fond
      when:
        - she sends me handwritten letters
        - I sleep in his hoodie. It still smells like him.
        - he had flowers delivered just because
        - hearing her voice makes it all worth it
      say:
        - Little things carry a lot of freight across that many miles. That sounds like a love being looked after.
    - mood: resolved
      when:
        - I'm moving there next summer
        - We've made a plan. One more year and that's it.
        - i've decided to look for jobs in her city
        - we're going to make this work whatever it takes
      say:
        - Distance is much easier to bear when you're both heading somewhere. What has to happen first?
  ask:
    - How do you and your partner stay close across the distance?
    - What ordinary thing do you miss doing with your partner?
    - What are your hopes for closing the distance?
    - What makes your partner worth the distance?
    - How do you fill your time while your partner is far away?
    - What has long distance taught you two?
  advice:
    - Long distance goes best with a next visit to aim for and an honest talk about how it ends. Keep a full life where you are, too.
    - Do things together on calls, like a movie or a game, so it isn't always a report on the day.
    - Save tricky subjects for a voice or video call. Texts lose the tone just when you need it.

- about: seeing an old friend
  opens:
    mood: glad
    when:
      - I met up with an old friend today
      - Caught up with my college roommate. It was so good!
      - ran into a school friend I hadn't seen in twenty years
      - had lunch with my oldest mate, lovely time
      - an old friend called out of the blue and made my day
      - Saw my childhood best friend yesterday. What a treat.
      - reconnected with a friend after years and I'm so glad
      - had a great reunion with my uni friends
      - spent the evening catching up with an old buddy
    say:
      - Old friends carry around parts of you that nobody else has. What was it like to catch up?
      - Time with an old friend does a person good. How far back do you go?
  turns:
    - mood: glad
      when:
        - it was like no time had passed
        - We picked up right where we left off. Talked for hours.
        - not awkward for a second, so nice
        - laughed till my face hurt
      say:
        - That's the mark of the real thing. Some friendships keep for years without any refrigeration.
    - mood: plain
      when:
        - we met in first grade
        - We shared a flat at uni. That was 1998.
        - we worked together at my first job
        - known each other about thirty years
      say:
        - Then you've known several versions of each other. What made you friends in the first place?
    - mood: amused
      when:
        - we went over all the stupid stuff we did lol
        - She still has the photos. I may have to pay her off.
        - he remembers every embarrassing thing I ever said
        - we used to talk about parties and now it's our knees haha
      say:
        - Old friends know far too much, which is one good reason to keep them. Which story always comes up?
    - mood: plain
      when:
        - she's got three kids and lives in Denver now
        - He's a teacher these days. Recently remarried.
        - we talked about work and family mostly
        - he's gone grey but is otherwise the same
      say:
        - It's odd getting whole chapters of a friend's life in one sitting. Is it the life you'd have predicted?
    - mood: plain
      when:
        - it had been about ten years
        - We just lost touch. Jobs and moves.
        - last saw each other at a wedding
        - she found me on Facebook
      say:
        - Friendships mostly go quiet by accident, a busy month at a time. It only takes one person to restart the clock.
    - mood: sad
      when:
        - it made me realise how much I've missed her
        - We've lost so many years. That got to me.
        - we don't have much in common anymore, bit sad
        - saying goodbye again was hard
      say:
        - Seeing an old friend shows you the time that has passed, and that can ache. What you shared still counts.
    - mood: resolved
      when:
        - we're not leaving it so long next time
        - We put a date in the diary. I'm sticking to it.
        - i'm going to call him every month
        - we've decided to make it a yearly trip
      say:
        - A real plan does what years of good intentions can't. What would you like to do together next?
    - mood: fond
      when:
        - she knows me better than anyone
        - He was there when my dad died. I'll never forget it.
        - still the same big heart
        - i feel like my old self around her
      say:
        - A friend like that can't be made in a hurry. Do they know what they mean to you?
  ask:
    - What's your favorite memory with your old friend?
    - How has your friend changed over the years?
    - What news from your friend surprised you most?
    - What side of you does your old friend bring out?
    - How would you like to keep in touch with your friend?
    - Which other old friend would you love to hear from?
  advice:
    - Tell your old friend how good it was to catch up, and fix the next time while it's fresh. Small, regular contact keeps a friendship going.
    - Don't wait until you have news. A photo or a quick note that something reminded you of them is plenty.
    - Be curious about who your friend is now, as well as who they were. It gives the friendship somewhere to go.

- about: a friend moved away
  opens:
    mood: sad
    when:
      - my best friend moved away
      - My closest friend just moved to Australia. I'm gutted.
      - i miss my friend since she left town
      - helped my best mate pack for his move and now I feel empty
      - my friend moved across the country and it's not the same
      - Said goodbye to my best friend today. She's emigrating.
      - all my friends have moved to other cities
      - my only friend here has relocated
      - my good friend got a job far away and I miss him
    say:
      - A friend moving away leaves a hole in the week, and nobody sends a card for it. What do you miss most?
      - It's hard being the one who stays, with all the same places and no friend in them. How far is the move?
  turns:
    - mood: sad
      when:
        - I miss just dropping by for no reason
        - We had coffee every Saturday. Now I don't know what to do with myself.
        - i keep seeing things I want to show her
        - walking past his old place hurts
      say:
        - The easy, unplanned time is the part that doesn't travel well. It makes sense that the ordinary days feel emptier.
    - mood: plain
      when:
        - it's about six hours away
        - She's in Canada now. Moved for her husband's job.
        - he went to Seattle last month
        - other end of the country, near her parents
      say:
        - That turns dropping by into something that needs a calendar. How have you been keeping in touch?
    - mood: plain
      when:
        - we send voice notes most days
        - We video call on Sundays. Texts in between.
        - mostly memes and the odd phone call
        - we play online once a week
      say:
        - Plenty of great friendships live on exactly that. The trivial messages do more work than the big updates.
    - mood: worried
      when:
        - I'm afraid we'll drift apart
        - She's already got new friends. I worry I'll be replaced.
        - the replies are getting slower and it makes me anxious
        - scared he'll forget about me
      say:
        - A new place swallows a person's attention for a while, but shared history is hard to replace. Have you said you miss them?
    - mood: excited
      when:
        - I'm going to visit in the spring!
        - Flights are booked. I can't wait to see her new place.
        - he's coming back for my birthday!
        - we're planning to meet halfway for a weekend
      say:
        - There's the consolation prize, a friendship that now comes with trips. What's first on the list?
    - mood: proud
      when:
        - it's her dream job and I'm so proud
        - He was brave to go. He's doing brilliantly.
        - she worked so hard for this chance
        - really proud of him for taking the leap
      say:
        - Cheering for the very thing that took your friend away is generous. You can mean it and still miss them.
    - mood: sad
      when:
        - I don't really have anyone else here
        - Weekends are so lonely now. She was my person.
        - nobody else gets me like he does
        - this town feels empty
      say:
        - When one friend was most of your company, the quiet is loud. Is there anyone nearby you'd like to know better?
    - mood: fond
      when:
        - we've been inseparable since we were twelve
        - Our last night was perfect. We laughed until we cried.
        - she left me the sweetest letter
        - he could always cheer me up
      say:
        - A friendship with that much in it has good odds against a map. It sounds well worth the effort.
  ask:
    - What did you and your friend do together before the move?
    - How is your friend settling into the new place?
    - What would you do on a visit to your friend?
    - How did you and your friend first get close?
    - Who else do you enjoy spending time with since your friend moved?
    - What have you been saving up to tell your friend?
  advice:
    - Tell your friend you miss them, and set up one easy habit, like a regular call. Give yourself some company close to home as well.
    - Send the small, silly updates without waiting for a proper catch-up. They keep you in each other's daily life.
    - Pencil in a visit, even a distant one, and try not to keep score of who writes first.

- about: falling out with a friend
  opens:
    mood: sad
    when:
      - I fell out with my best friend
      - My friend and I had a fight. We haven't spoken since.
      - my closest friend has stopped talking to me
      - i think I've lost a good friend
      - my friend really hurt me
      - A friendship of fifteen years just ended. I feel awful.
      - my best mate has been ignoring me for weeks
      - had an argument with a friend and I'm so upset
      - my friends have cut me out of the group
    say:
      - Trouble with a friend can hurt as much as any breakup. What happened between you?
      - I'm sorry. It's especially lonely when a friend is the very person you'd usually tell. Did it build up or come suddenly?
  turns:
    - mood: annoyed
      when:
        - she told everyone something I said in confidence
        - He's been talking behind my back. I'm furious.
        - she lied to my face
        - made fun of me in front of everybody
      say:
        - Trust is most of what a friendship is, so that cuts deep. Has there been any sign of an apology?
    - mood: annoyed
      when:
        - I'm always the one making the effort
        - She cancelled on me again. I finally snapped.
        - he only shows up when he needs something
        - wasn't there the one time I needed her
      say:
        - A friendship gets heavy when one person does the carrying. Has it always been lopsided?
    - mood: sad
      when:
        - it was my fault and I feel terrible
        - I said something thoughtless. I wish I could take it back.
        - i let her down when it mattered
        - I apologised but he won't forgive me
      say:
        - Owning your part takes honesty. A plain apology is the piece you control, and a hurt friend may need time with it.
    - mood: sad
      when:
        - I don't even know what I did
        - She just went cold. No explanation.
        - they all went out without me and I saw the photos
        - he leaves me on read and it hurts
      say:
        - Being shut out leaves you inventing reasons, usually unkind ones about yourself. Could you ask once, gently and directly?
    - mood: plain
      when:
        - it started over money I lent him
        - It was a misunderstanding about a trip. That was three weeks ago.
        - we disagreed about her boyfriend
        - it had been building for a few months
      say:
        - Friends often stumble over one thing and find others underneath. Have you heard their side of it?
    - mood: plain
      when:
        - we have a lot of mutual friends
        - I'll see her at a party next week. We also work together.
        - the others are staying out of it
        - we're still in the same group chat
      say:
        - A shared circle makes a falling out harder to step away from. Being civil is enough for now.
    - mood: resolved
      when:
        - I'm going to reach out and ask to talk
        - I've decided to step back. I deserve better.
        - i'll send one message and leave it with her
        - I'm done chasing this friendship
      say:
        - Deciding what you'll do is a relief after all the replaying. You can be kind to a friend and to yourself at once.
    - mood: relieved
      when:
        - she texted back and we're okay
        - We met up and cleared the air. Such a relief.
        - turns out it was all a mix up, phew
        - we both said sorry, thank god
      say:
        - That's a weight off. A friendship that has survived an honest talk is often sturdier for it.
  ask:
    - What would you like to happen with this friendship?
    - What would you say to your friend if you knew they'd listen?
    - What was the friendship like at its best?
    - How do you think your friend sees what happened?
    - How have you and your friend handled disagreements before?
    - Who else can you talk to about this friendship?
  advice:
    - If you want the friendship, reach out once, say what hurt, own your part and leave room for an answer. If you don't, it's okay to let it rest.
    - Talk by voice or in person if you can, and don't ask mutual friends to pick a side.
    - Weigh this against the whole friendship. One bad moment and a long pattern deserve different answers.

- about: making new friends
  opens:
    mood: resolved
    when:
      - I'm going to try to make some new friends
      - I've decided I need more friends. Time to put myself out there.
      - making friends as an adult is hard but I'm determined
      - i'm new in town and I'm going to meet people
      - my goal this year is to build a social circle
      - I'm joining a club to make friends. No more excuses.
      - I want to make friends and I'm finally doing something about it
      - going to a meetup to find some mates
      - I'm set on finding a few friends outside work
    say:
      - Good for you. Making friends as an adult takes intent, since nobody provides recess. Where are you thinking of looking?
      - Plenty of people nearby are wishing for a new friend too. What have you tried so far?
  turns:
    - mood: plain
      when:
        - there's a book club at the library
        - Maybe a climbing gym. Or volunteering.
        - I've tried Meetup and a pottery class
        - there's a board game night on Tuesdays
      say:
        - Having something to do takes the pressure off the talking. Turning up regularly is most of the trick.
    - mood: worried
      when:
        - I'm really shy around new people
        - Walking in alone terrifies me. I never know what to say.
        - afraid I'll come across as desperate
        - i worry they won't like me
      say:
        - People generally like us more after a first chat than we think they do. Is one-on-one easier for you than a group?
    - mood: sad
      when:
        - everyone already has their own group
        - We chat and it goes nowhere. It's lonely.
        - i haven't had a close friend in years
        - I invited someone and they never replied
      say:
        - It's discouraging to reach out and stay on the edge. Friendship takes many more hours than anyone admits, so slow isn't failing.
    - mood: glad
      when:
        - I met someone nice and we swapped numbers
        - Went along last night. Everyone was so welcoming!
        - had coffee with a woman from my class and we clicked
        - they added me to the group chat!
      say:
        - That's just how friendships start, with one small yes. What would be an easy next thing to suggest?
    - mood: plain
      when:
        - just one or two people to get coffee with
        - Someone with the same humor. Ideally into hiking.
        - people who are up for last minute plans
        - a small group for weekends
      say:
        - That's a very findable kind of friendship. Where might people like that already be spending their time?
    - mood: amused
      when:
        - it's like dating but more awkward lol
        - I miss being five. You just shared a crayon.
        - rehearsed asking a guy for a beer like a proposal haha
        - so far I've befriended three dogs and no owners
      say:
        - Adults really do lack a form for applying to be friends. Admitting the awkwardness often breaks the ice by itself.
    - mood: plain
      when:
        - I work from home so I don't meet many people
        - Moved here six months ago. I know a few coworkers.
        - my old friends are busy with kids now
        - my friends always came from school or work before
      say:
        - When life stops supplying the same faces each week, friends stop happening by accident. That's circumstance, and it can be changed.
    - mood: tired
      when:
        - all the small talk drains me
        - After work I have no energy to go out. I just crash.
        - it's exhausting always being the one to organize
        - trying to find a date everyone's free wears me out
      say:
        - The early stage of friendship is the most effort for the least comfort. One outing you can keep up is plenty.
  ask:
    - What kind of friend are you hoping to find?
    - What would you most enjoy doing with a new friend?
    - How did you meet the best friend you've ever had?
    - What's the hardest step in making friends for you?
    - Which acquaintance could you imagine becoming a friend?
    - What do you bring to a friendship?
  advice:
    - To make friends, pick one thing that meets regularly and keep going for a couple of months. Then be the one who suggests a coffee.
    - Make invitations specific, with a day and a place. A vague plan to meet sometime rarely survives.
    - Remember one thing a person told you and ask about it next time. It's a quick way from acquaintance to friend.

- about: worry for a friend
  opens:
    mood: worried
    when:
      - I'm really worried about my friend
      - My best friend is going through a rough time. I don't know how to help.
      - i think my friend is depressed
      - my mate hasn't been himself lately and I'm concerned
      - a close friend is seriously ill and I'm scared for her
      - My friend is drinking a lot. It's worrying me.
      - I'm afraid my friend is in a bad relationship
      - my friend is struggling and I can't stop thinking about it
      - concerned about a friend who's gone very quiet
    say:
      - It's hard to watch a friend struggle, and it matters that you've noticed. What worries you most?
      - Caring about a friend in trouble can feel so helpless. Have you been able to talk with them?
  turns:
    - mood: worried
      when:
        - she's stopped answering messages
        - He cancels everything. Barely leaves the house.
        - she's lost weight and looks so flat
        - he says he's fine but he clearly isn't
      say:
        - People often pull away when they most need company. A message that asks for nothing back can still get through.
    - mood: plain
      when:
        - he lost his job a couple of months ago
        - Her mum died in the spring. Then the breakup.
        - she's waiting on test results
        - it started after his divorce
      say:
        - That's a lot for your friend to carry. Who else do they have around them?
    - mood: worried
      when:
        - he said he doesn't want to be here anymore
        - She talked about hurting herself. I'm terrified.
        - i'm scared he might be suicidal
        - she said everyone would be better off without her
      say:
        - Take that seriously. Ask your friend directly about suicide, stay close and call a crisis line together. If danger is immediate, call emergency services.
    - mood: worried
      when:
        - I'm afraid of saying the wrong thing
        - I don't want to overstep. She might push me away.
        - no idea how to bring it up
        - worried I'll make it worse
      say:
        - Your friend needs your company more than perfect words. Saying what you've noticed, then listening, is a good start.
    - mood: annoyed
      when:
        - she won't listen to any advice
        - He refuses to see a doctor. It's so frustrating.
        - keeps going back to the same awful guy
        - gets defensive every time I try
      say:
        - It's maddening to see a way out that a friend won't take. Staying within reach matters for when they're ready.
    - mood: tired
      when:
        - I'm the only one she talks to and I'm drained
        - Calls at 2am most nights. I'm exhausted.
        - it's wearing me down too
        - i've got nothing left to give
      say:
        - You can love a friend and still not be their whole support system. Who could share some of this?
    - mood: plain
      when:
        - I text every day and drop off groceries
        - We talked on Sunday. I mostly listened.
        - I've offered to go to the appointment with him
        - I'm seeing her tomorrow for a walk
      say:
        - Steady, practical things like that are what people remember from a hard time. It may be helping more than it shows.
    - mood: relieved
      when:
        - she finally opened up, such a relief
        - He's agreed to get help. Thank goodness.
        - she sounded more like herself today, phew
        - he texted back and he's safe
      say:
        - That's a real relief, and your sticking around may have helped. Friends often need the check-ins after things improve, too.
  ask:
    - Who else does your friend have to lean on?
    - What kind of help does your friend find easiest to accept?
    - How are you looking after yourself while you support your friend?
    - What is your friend like in better times?
    - What would you most like your friend to know?
    - When did you first start worrying about your friend?
  advice:
    - Tell your friend what you've noticed, listen without fixing, and encourage professional help if it's serious. If they may be in danger, call a crisis line or emergency services.
    - Offer something specific, like a walk, a ride or company at an appointment. It's easier to accept than a general offer.
    - Bring in other people your friend trusts, and keep some limits of your own. You'll be able to help for longer.

- about: roommate trouble
  opens:
    mood: annoyed
    when:
      - my roommate is driving me crazy
      - My flatmate never washes up. I'm sick of it.
      - my housemates are so messy
      - my roommate keeps eating my food
      - living with roommates is the worst
      - Had a row with my housemate. She's so inconsiderate.
      - my roomie was up making noise until 3 again
      - fed up with sharing a flat
      - my roommate is late with the rent again ugh
    say:
      - It's hard to unwind when the annoyance has its own key. Have you brought it up with them?
      - Sharing a home teaches you far too much about a person. Is this a one-off or a pattern?
  turns:
    - mood: annoyed
      when:
        - dishes sit in the sink for a week
        - I'm the only one who cleans. It's disgusting.
        - never once taken the bins out
        - hair in the drain and stuff all over the living room
      say:
        - Whoever minds the mess first ends up as unpaid staff. Did you ever agree on who does what?
    - mood: annoyed
      when:
        - her boyfriend basically lives here now
        - He has people over till 2. On weeknights!
        - loud music and slamming doors at all hours
        - i can't get any peace in my own home
      say:
        - You pay for that home too, and peace is part of the deal. What would a fair limit be?
    - mood: annoyed
      when:
        - he uses my stuff and never replaces it
        - She owes me for three months of bills. Always an excuse.
        - my groceries keep disappearing
        - I'm always the one buying toilet paper
      say:
        - Subsidizing a roommate gets old fast. A shared written tally makes it about numbers instead of nerves.
    - mood: annoyed
      when:
        - I've asked so many times and nothing changes
        - He says sorry. Then does it again.
        - we made a chore chart and she ignores it
        - it's every single week and he just gets defensive
      say:
        - Having to keep asking becomes a chore of its own. It may be time for one sit-down talk instead of more reminders.
    - mood: worried
      when:
        - I hate confrontation so I haven't said anything
        - We're friends too. I don't want to wreck that.
        - nervous it'll make the flat really tense
        - scared I'll sound like a nag
      say:
        - One awkward talk with a roommate usually costs less than months of seething. Which single thing would you raise first?
    - mood: plain
      when:
        - the lease runs until August
        - There are four of us. We share one bathroom.
        - we've lived together about a year
        - found the room online, didn't know them before
      say:
        - The terms of a shared home shape what's worth a battle. Would you stay if things improved?
    - mood: amused
      when:
        - we're in a cold war over one saucepan lol
        - I've named the mold. He's on the lease now.
        - we communicate purely by sticky note haha
        - i hide snacks in my sock drawer like a squirrel
      say:
        - Shared homes produce some of the great unrecorded standoffs of history. At least you're getting material out of it.
    - mood: resolved
      when:
        - I'm calling a house meeting
        - That's it. I'm moving out when the lease ends.
        - i'm going to talk to her tonight
        - I've decided to stop cleaning up after him
      say:
        - A clear move beats simmering in your room. What would you like home to be like a few months from now?
  ask:
    - What one house rule would you most like a roommate to follow?
    - How did you end up in this roommate situation?
    - How do chores and bills get split in your home?
    - What's the good side of having a roommate?
    - Where do you go when you need a break from sharing a home?
    - What would your ideal living arrangement be?
  advice:
    - Raise one thing with your roommate at a calm moment, face to face, and ask for something specific. Ask what bugs them, too.
    - Put chores, bills and guests into a short agreement everyone can see. It saves having the argument each time.
    - Before making plans to move out, read your lease, and ask a tenant advice service if anything is unclear.

- about: trouble with the neighbors
  opens:
    mood: annoyed
    when:
      - my neighbors are so loud
      - The neighbour's dog barks all day. I'm sick of it.
      - next door had a party until 3am again
      - my neighbor keeps parking in my spot
      - we're in a dispute with the neighbours over the fence
      - The people upstairs stomp around all night. So annoying.
      - i have the neighbor from hell
      - my nosy neighbour complains about everything
      - fed up with the people next door
    say:
      - Neighbor trouble is special, because going home doesn't get you away from it. Have you spoken to them?
      - You pick the home and the neighbors come as a surprise. How long has this been going on?
  turns:
    - mood: annoyed
      when:
        - I asked nicely and nothing changed
        - He was so rude. Shut the door in my face.
        - left a note and they ignored it
        - they apologise and then do it again
      say:
        - It's galling to be polite and get nothing for it. Are other neighbors bothered too?
    - mood: tired
      when:
        - I haven't slept properly in weeks
        - Woken at 2 again. I'm shattered.
        - even earplugs don't help, I'm exhausted
        - the constant noise is wearing me down
      say:
        - Losing your rest at home makes everything else harder. Is there any corner where you get some peace?
    - mood: plain
      when:
        - since they moved in last spring
        - About six months. Mostly on weekends.
        - we share a wall, it's a semi
        - it's an apartment and they're right above me
      say:
        - At close quarters, small things add up over time. What were relations like at the start?
    - mood: worried
      when:
        - I'm nervous about knocking on their door
        - He's a bit intimidating. I don't want it to escalate.
        - scared they'll retaliate if I complain
        - i get anxious just going outside now
      say:
        - It's reasonable to be careful when you have to keep living there. If a neighbor feels unsafe to approach, use official channels instead.
    - mood: plain
      when:
        - I emailed the landlord about it
        - The council said to keep a log. I've started one.
        - it's gone to the HOA
        - a few others on the street have reported it too
      say:
        - The official route is slow, but dates and details give it something to work with. Have you heard anything back?
    - mood: amused
      when:
        - I swear they go bowling up there
        - She watches from behind the curtain. Better than CCTV.
        - I know his whole karaoke set by heart lol
        - we're now at war over a wheelie bin haha
      say:
        - Neighbors are a long-running show you never subscribed to. Seeing the comedy in it is probably your best defense.
    - mood: resolved
      when:
        - I'm going round to talk to them tomorrow
        - I've had enough. I'm filing a complaint.
        - i'm going to write down every incident
        - we've decided to look for somewhere else
      say:
        - A calm, definite step beats fuming through the wall. What outcome would be good enough?
    - mood: glad
      when:
        - the ones on the other side are lovely
        - We had a chat and they were really nice about it. Much better now.
        - the lady across the road takes in my parcels, she's great
        - apart from that I love living here
      say:
        - A bit of goodwill on a street makes up for a lot. It's worth tending wherever you find it.
  ask:
    - What would you most like your neighbors to do differently?
    - What are the rest of your neighbors like?
    - How does the neighbor trouble affect your day?
    - What do you like about where you live, neighbors aside?
    - How aware do you think your neighbors are of the problem?
    - Who could help you sort things out with the neighbors?
  advice:
    - If it feels safe, start with a friendly word to your neighbor at a calm time and one specific request. If that fails, keep a dated record and go to the landlord or local authority.
    - Resist getting even, however tempting. You'll still be living next to each other afterward.
    - Many areas have community mediation for neighbor disputes, and it's usually cheaper and calmer than a legal fight.
