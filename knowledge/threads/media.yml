# Threads about books, screens, music, games and going out to see things.
- about: reading a novel
  opens:
    mood: glad
    when:
      - im reading a really good book at the moment
      - I've just started a new novel and I'm loving it
      - halfway through a thriller and cant put it down
      - Finished a wonderful book last night.
      - been reading loads lately, mostly fantasy
      - I love reading. I always have a novel on the go.
      - rereading pride and prejudice and its even better this time
      - Got a great murder mystery out of the library
      - spent all evening curled up with my book
    say:
      - A good book is like having a second place to live. What is this one about?
      - It's a fine thing when a book gets hold of you. What drew you into it?
  turns:
    - mood: plain
      when:
        - its about a family over three generations
        - A detective goes back to her home town to solve an old murder.
        - historical fiction, set during the war
        - its a fantasy with rival kingdoms and a lot of politics
      say:
        - There's plenty for a writer to work with there. Is it the plot or the people that you read for?
    - mood: excited
      when:
        - the twist just happened and i did not see it coming
        - I'm near the end and I have to know who did it!
        - every chapter ends on a cliffhanger, im hooked
        - It's getting so good. I can't wait to get back to it.
      say:
        - That's the stage where the rest of life becomes an interruption. Do you have a theory about where it's heading?
    - mood: fond
      when:
        - i love the main character, she feels like a friend
        - The writing is so beautiful. I keep rereading sentences.
        - the characters just feel so real
        - I could live in that world forever
      say:
        - It's remarkable what somebody can do with ink and a bit of your attention. Books like that tend to stay with people.
    - mood: tired
      when:
        - stayed up till 2 reading and im wrecked
        - I manage three pages and fall asleep
        - one more chapter was a mistake, so sleepy today
        - Too worn out after work to read much
      say:
        - Books and sleep are always after the same hour. At least the story will wait where you left it.
    - mood: annoyed
      when:
        - the middle really drags
        - The narrator is getting on my nerves.
        - ugh fifty pages of description and nothing happens
        - too many characters, i keep losing track and its irritating
      say:
        - A book can ask a lot of patience. Are you a finisher on principle, or will you put one down?
    - mood: sad
      when:
        - the ending made me cry
        - My favorite character died and I'm heartbroken.
        - i feel a bit lost now its over
        - such a sad story, i had to put it down for a while
      say:
        - The people may be invented, but the ache is real. It's fine to leave a gap before the next book.
    - mood: plain
      when:
        - a friend lent it to me
        - I mostly read in bed, on my Kindle.
        - picked it up at the library because of the cover
        - Paperbacks usually. Audiobooks in the car.
      say:
        - Every reader has their own way of going about it. Do you stick to one book at a time?
    - mood: amused
      when:
        - my to read pile is taller than me lol
        - I missed my bus stop because I was reading, haha
        - keep buying books faster than i can read them
        - dropped it in the bath and now its twice as thick lol
      say:
        - That's one of the known hazards of being a reader. As habits go, it's an easy one to defend.
  ask:
    - What kind of story do you usually go for?
    - Which book do you recommend most often?
    - What got you into reading?
    - Where do you most like to read?
    - Is there an author you always come back to?
    - What would you like to read next?
  advice:
    - Give a book about fifty pages, then feel free to drop it. Reading time is too scarce for duty.
    - Keep your book where your phone usually sits, and the spare ten minutes will add up.
    - Tell a librarian or bookseller the last thing you loved. They're very good at finding the next one.

- about: a book club
  opens:
    mood: glad
    when:
      - i have book club tonight
      - I joined a book club and I'm really enjoying it
      - just got back from book group, lovely evening
      - Our book club meets once a month. I always look forward to it.
      - started a little book club with some friends
      - I'm in a reading group at the library
      - hosting book club this week, should be fun
      - We had a great discussion at book club yesterday.
      - went to my first book club meeting and liked it
    say:
      - A book club gets you the story and then everyone else's version of it. What is the group like?
      - Reading is solitary right up until there's someone to argue with. What has the club been reading?
  turns:
    - mood: plain
      when:
        - theres about eight of us, mostly neighbors
        - We meet monthly at each other's houses.
        - its a mix of ages, we meet in a cafe
        - been going about two years, a friend brought me along
      say:
        - That sounds like the makings of a good discussion. Do you tend to agree about the books?
    - mood: plain
      when:
        - we take turns choosing
        - This month it's a historical novel.
        - everyone suggests one and we vote
        - mostly literary fiction with the odd memoir
      say:
        - Reading by committee takes you to shelves you might walk past. Has any pick surprised you?
    - mood: amused
      when:
        - ten minutes on the book and two hours of gossip lol
        - It's really a wine club with a reading problem
        - half of them just watched the movie haha
        - we mostly eat cheese and forget about the book
      say:
        - That is in the finest tradition of book clubs. The book does its job by getting everyone into one room.
    - mood: worried
      when:
        - i havent finished it and we meet tomorrow
        - It's my turn to pick and I'm scared they'll hate it.
        - nervous ill have nothing clever to say
        - Still 200 pages to go. I don't think I'll make it.
      say:
        - It can start to feel like school, but nobody is grading you. Most groups are just glad you came.
    - mood: annoyed
      when:
        - one person talks over everybody
        - I hated this month's pick. What a slog.
        - so annoying when im the only one who read it
        - they always choose such depressing books, ugh
      say:
        - That takes some of the fun out of it. Is it the sort of group where you could say so?
    - mood: fond
      when:
        - theyve become some of my closest friends
        - Such a lovely bunch of people.
        - weve seen each other through so much
        - I love how kind and welcoming they all are
      say:
        - Talking about books has a way of turning into talking about life. It sounds as if you found good people.
    - mood: excited
      when:
        - we had a huge debate about the ending, it was brilliant
        - The author is joining our next meeting!
        - cant wait to hear what the others thought
        - I have so much to say about this one!
      say:
        - That's a book club at its liveliest. Where do you stand on the book yourself?
    - mood: glad
      when:
        - ive read things id never have picked myself
        - It got me reading again, which I'm so pleased about.
        - everyone loved my choice
        - the discussion made me like the book much more
      say:
        - That's the reward for reading in company. A book gets bigger when several people have been through it.
  ask:
    - How does the club choose its books?
    - What made you want to be in a book club?
    - What would you pick if it were all up to you?
    - What makes a good book for discussion, do you think?
    - Do you read differently when you know you'll discuss it?
    - What do you enjoy most about the meetings?
  advice:
    - Mark one passage you loved and one that bothered you, and you'll always have something to say.
    - Pick books that are fairly short, easy to borrow and likely to divide the room.
    - Go even if you haven't finished. Just accept that you'll hear the ending.

- about: a TV series binge
  opens:
    mood: glad
    when:
      - ive been binge watching a new show
      - We started a series on Netflix and we're hooked
      - watched a whole season this weekend
      - I'm rewatching The Office again and loving it.
      - found a really good tv show
      - Currently obsessed with a crime drama. Three episodes a night.
      - finally watching breaking bad and its so good
      - been glued to this series all week
      - I've got a new favorite TV show
    say:
      - The next episode button has a lot to answer for. What is the show about?
      - It's nice to have a series waiting at the end of the day. What got you hooked?
  turns:
    - mood: plain
      when:
        - its about a detective in a small town
        - A rich family fighting over the business, basically.
        - its a comedy set in an office
        - sci fi thing where nobody knows whats really going on
      say:
        - Plenty of episodes in a setup like that. Which character do you watch most closely?
    - mood: plain
      when:
        - im on season two
        - About six episodes in so far.
        - usually a couple of episodes after dinner
        - I watch it with my partner in the evenings
      say:
        - That's enough to get to know everybody on screen. How is it holding up as it goes along?
    - mood: excited
      when:
        - that cliffhanger!! i need the next episode
        - The new season drops Friday and I can't wait
        - the twist blew my mind
        - It keeps getting better. I'm dying to know what happens!
      say:
        - The writers have you exactly where they want you. What's your prediction?
    - mood: tired
      when:
        - stayed up till 3 watching and im exhausted
        - One more episode turned into four. So tired today.
        - my eyes hurt from all that tv
        - im running on no sleep because of this show
      say:
        - Autoplay has no respect for anyone's morning. The rest of it will keep if you need an early night.
    - mood: fond
      when:
        - i love the characters so much
        - It's my comfort show. It always makes me feel better.
        - the friendship between the two leads is the sweetest
        - they feel like family at this point
      say:
        - Spend enough hours with characters and they become company. That's something a long series does especially well.
    - mood: annoyed
      when:
        - someone spoiled it for me
        - My husband watched ahead without me. So annoyed.
        - ugh the next season is on a different service
        - way too many filler episodes
      say:
        - That's irritating when you've put the hours in. Has it put you off, or are you carrying on?
    - mood: amused
      when:
        - netflix asked if im still watching, rude lol
        - It's total trash and I can't stop, haha
        - ive started talking like the characters
        - i keep yelling at the tv like they can hear me lol
      say:
        - That's how you know a show has moved in. No judgment from this side of the screen.
    - mood: sad
      when:
        - only one episode left and i dont want it to end
        - That last episode had me in tears.
        - they killed off my favorite and im gutted
        - finished it and now my evenings feel empty
      say:
        - It's a real pang when you've spent so long with those people. The show must have done something right.
  ask:
    - What makes a show worth sticking with for you?
    - Do you like to ration episodes or race through them?
    - How did you come across the show?
    - Which character would you most like to meet?
    - Do you have anyone to talk it over with?
    - What else is on your watch list?
  advice:
    - Turn off autoplay, so that each new episode is something you chose.
    - If cliffhangers keep you up, stop in a quiet stretch in the middle of an episode.
    - Avoid looking up the cast or characters until you're caught up. Search suggestions are full of spoilers.

- about: a disappointing finale
  opens:
    mood: annoyed
    when:
      - the finale was terrible
      - I just finished the series and I hated the ending
      - eight seasons and they end it like THAT
      - They completely ruined the last season of my favorite show.
      - still mad about the game of thrones ending
      - What a letdown that final episode was.
      - the show got canceled on a cliffhanger, im furious
      - worst series finale ive ever seen
      - watched the last episode and i feel cheated
    say:
      - A bad ending stings after all those hours. Where did it go wrong for you?
      - You give a show your evenings and expect it to land the plane. What bothered you most?
  turns:
    - mood: annoyed
      when:
        - it was so rushed
        - They crammed a whole season into one episode.
        - everything got wrapped up in ten minutes, so lazy
        - All that buildup and it was over in one scene
      say:
        - A long buildup needs room to pay off. Which part deserved more time?
    - mood: annoyed
      when:
        - she would never have done that, totally out of character
        - They threw away years of character development.
        - the wrong couple ended up together ugh
        - they made my favorite character an idiot
      say:
        - It's maddening when you seem to know the characters better than the writers do. What would have been true to them?
    - mood: annoyed
      when:
        - nothing got explained
        - So many plot holes and loose ends.
        - it was all a dream, seriously??
        - they just forgot about half the storylines
      say:
        - That's a poor reward for paying attention. Which question did you most want answered?
    - mood: sad
      when:
        - i watched it for ten years and i just feel empty
        - They killed him off for nothing. It really upset me.
        - i dont think i can even rewatch it now
        - That show meant a lot to me. Sad it ended this way.
      say:
        - It's a sorry way to say goodbye to something you loved. The good times you had with it still count.
    - mood: fond
      when:
        - the early seasons were so special
        - I still love the characters, whatever happened.
        - we used to watch it together every sunday, good times
        - at its best it was the loveliest thing on tv
      say:
        - No last episode can take that away. Which moment would you rather remember it by?
    - mood: amused
      when:
        - the memes are better than the episode lol
        - It was so bad we just started laughing.
        - my cat could have written a better ending haha
        - the group chat meltdown was hilarious
      say:
        - At least it provided some entertainment, if not the kind intended. Few things unite fans like a bad ending.
    - mood: plain
      when:
        - id have ended it a season earlier
        - I would have let them all go home. Something quiet.
        - it needed two or three more episodes
        - I think the sister should have taken over in the end
      say:
        - You've given it some real thought. Do you think the writers had a plan, or ran out of road?
    - mood: resolved
      when:
        - im going to pretend the last season never happened
        - I've decided to read the books instead.
        - from now on i only start shows that are finished
        - gonna write my own ending
      say:
        - That's a fair way to take back control. The writers had their turn.
  ask:
    - How would you have ended it?
    - What made you love the show in the first place?
    - What do other fans make of the ending?
    - Would you still recommend the series?
    - Which show do you think got its ending right?
    - When was the show at its best?
  advice:
    - Give it a few days, then rewatch a favorite episode so the ending isn't your last taste of it.
    - Talk it over with another fan. A shared rant is half the cure.
    - Try a short, finished series next. Those are more often written with the ending in mind.

- about: a film just seen
  opens:
    mood: glad
    when:
      - just saw a really good movie
      - We went to the cinema last night and loved the film
      - watched dune yesterday, it was amazing
      - I just got back from the movies.
      - saw a great film at the weekend
      - Finally watched Casablanca. I see what the fuss is about.
      - we had a movie night and picked a good one
      - went to see the new marvel film and really enjoyed it
      - I watched a lovely French film this evening
    say:
      - A good movie follows you around for a while afterward. What stood out?
      - That's a couple of hours well spent. What was the movie about?
  turns:
    - mood: plain
      when:
        - its about two brothers who rob a bank
        - A sci-fi about a crew stranded in space.
        - it was based on a true story
        - sort of a romantic comedy, set in italy
      say:
        - A lot rides on the telling with a story like that. Did it go where you expected?
    - mood: excited
      when:
        - the visuals were incredible on the big screen
        - That final scene! I was on the edge of my seat.
        - the action was insane, i want to see it again
        - The music gave me chills. Wow.
      say:
        - That's what movies are for. Which moment would you most like to see fresh again?
    - mood: glad
      when:
        - the acting was superb
        - The lead was so good. Completely believable.
        - great cast and a really smart script
        - it was much better than i expected
      say:
        - When it's done that well, you forget anyone is pretending. Would you seek out more from the same people?
    - mood: sad
      when:
        - i cried through the whole last half hour
        - The ending was heartbreaking.
        - it hit a bit close to home
        - left feeling really sad, cant stop thinking about it
      say:
        - Some movies get right past your guard. What was it that got to you?
    - mood: annoyed
      when:
        - it was about an hour too long
        - The people behind us talked the whole way through.
        - the trailer gave everything away ugh
        - Overhyped, honestly. The plot made no sense.
      say:
        - That's a shame when you've given up the time for it. Was there anything that made up for it?
    - mood: amused
      when:
        - i laughed so hard i spilled my popcorn
        - My dad was snoring ten minutes in, haha
        - so cheesy it was hilarious
        - we finished all the snacks before it even started lol
      say:
        - That sounds like entertainment, one way or another. Not every good movie memory is the director's doing.
    - mood: fond
      when:
        - it reminded me of the films i loved as a kid
        - Such a sweet, gentle story.
        - i adore our little old cinema
        - I love watching movies with my daughter. It's our thing.
      say:
        - Movies get tangled up with where you were and who you were with. That's often the part that lasts.
    - mood: plain
      when:
        - went with a couple of friends
        - We streamed it at home.
        - a coworker recommended it
        - saw the trailer and thought id give it a go
      say:
        - That's as good a way as any to end up in front of a movie. Do you like to read reviews, or make up your own mind?
  ask:
    - What made you choose that movie?
    - Which scene has stuck with you?
    - Who would you recommend it to?
    - What kind of movies do you usually like?
    - Do you prefer the theater or the couch?
    - Which movie could you watch over and over?
  advice:
    - If you liked a movie, follow the director or writer. It's often a better guide than the cast.
    - Keep a short watch list, so movie night doesn't turn into an hour of browsing.
    - Skip the trailer for anything you already mean to see, and leave your phone out of reach.

- about: horror films
  opens:
    mood: glad
    when:
      - i love horror movies
      - Watched a really scary film last night and it was great
      - were having a horror movie marathon
      - I'm a huge horror fan. The creepier the better.
      - just saw hereditary, so creepy and so good
      - Been working through the old slasher films
      - nothing better than a scary movie with the lights off
      - We saw the new Conjuring movie. Good scary fun.
      - im really into zombie and ghost films
    say:
      - Horror is a curious pleasure, all that fright from a safe seat. What kind scares you best?
      - It takes real craft to frighten someone who came prepared. What do you like about scary movies?
  turns:
    - mood: plain
      when:
        - psychological ones mostly, not gore
        - Ghost stories and haunted houses.
        - i prefer a slow burn to jump scares
        - slashers and creature features mainly
      say:
        - Everyone has their own flavor of dread. Is it scarier for you when you see the thing, or when you don't?
    - mood: amused
      when:
        - i screamed and threw the popcorn everywhere lol
        - I watched most of it from behind a cushion, haha
        - the cat jumped on me at the worst moment
        - my big tough boyfriend hid under the blanket lol
      say:
        - The audience is often the best part of a horror movie. Dignity is the first to go.
    - mood: amused
      when:
        - why do they always go in the basement lol
        - The monster was obviously a guy in a rubber suit.
        - so bad it was funny, the blood looked like ketchup
        - of course they split up haha
      say:
        - A little common sense or better lighting would finish off half the genre. The silliness is part of the charm.
    - mood: worried
      when:
        - now im too scared to go to sleep
        - Every creak in the house is making me jump.
        - that movie really freaked me out, im still on edge
        - I'm afraid I'll have nightmares
      say:
        - A good scare can outstay the credits. A lamp and something silly to watch usually help it wear off.
    - mood: excited
      when:
        - the tension was unreal, my heart was pounding
        - I love the adrenaline rush!
        - cant wait for the sequel
        - That twist at the end was incredible!
      say:
        - That's the roller coaster working as designed. What does a movie have to do to really get you?
    - mood: annoyed
      when:
        - just cheap jump scares and no story
        - It wasn't even scary. What a waste.
        - sick of all the remakes and sequels
        - so dark i couldnt see a thing, ugh
      say:
        - It's a letdown when you turn up willing to be terrified. Real dread takes more work than a loud noise.
    - mood: fond
      when:
        - my dad showed me the old ones when i was young
        - I have such a soft spot for eighties horror.
        - we watch the same one every halloween, i love it
        - weirdly theyre my comfort movies
      say:
        - It's funny how cozy a monster can become with time. Which one do you go back to most?
    - mood: plain
      when:
        - usually on my own with the lights off
        - My friends won't watch them, so I go alone.
        - with my sister, late at night
        - I started watching them as a teenager
      say:
        - The circumstances do half the work with horror. Do you still scare easily?
  ask:
    - What's the scariest movie you've seen?
    - How did you get into horror?
    - Do you like to watch alone or with company?
    - Is there anything you won't watch?
    - Which one would you show a nervous beginner?
    - How long do you think you'd last in a horror movie?
  advice:
    - If a movie gets too much, turn the sound down. Much of the fear is in the soundtrack.
    - Leave time for something light between the credits and bed.
    - Check a content guide first if there are things you'd rather not see, and ask whoever is watching with you.

- about: anime and comics
  opens:
    mood: glad
    when:
      - ive been watching a lot of anime
      - I'm really into manga at the moment
      - started one piece and im loving it
      - Just picked up this week's comics.
      - im a big batman comics fan
      - I've been reading a brilliant graphic novel
      - found a new anime and its so good
      - We watched a Studio Ghibli film. I love anime.
      - been reading webtoons every night
    say:
      - Drawn stories can go places no camera could. Which one has you at the moment?
      - There's a whole world to get lost in there. Is it the art or the story that pulls you in?
  turns:
    - mood: plain
      when:
        - its about a kid who trains to fight demons
        - Mostly slice of life and some fantasy.
        - superhero stuff and a few indie titles
        - its about a pirate crew looking for treasure
      say:
        - There's room for almost anything in a story like that. Which character do you root for?
    - mood: excited
      when:
        - the latest chapter was insane
        - Season two just got announced!
        - that fight scene was unbelievable
        - This arc is so good, I can't wait for the next issue
      say:
        - It's a great feeling when a series hits its stride. Where do you hope it goes next?
    - mood: fond
      when:
        - the art is so beautiful i just stare at it
        - I grew up with these characters. I love them.
        - its so gentle and cozy
        - My brother gave me my first comic and I still have it
      say:
        - Drawings can carry a surprising amount of feeling. It's easy to see why it has a place with you.
    - mood: annoyed
      when:
        - so much filler ugh
        - The adaptation butchered the manga.
        - they rebooted the whole thing again
        - its on hiatus again and im sick of waiting
      say:
        - Being a fan takes more patience than it should. What keeps you coming back?
    - mood: sad
      when:
        - that episode destroyed me, i sobbed
        - They killed my favorite character.
        - the series is ending and im really sad
        - The backstory was heartbreaking
      say:
        - Anyone who thinks drawings can't hurt hasn't been paying attention. Some stories need a quiet minute afterward.
    - mood: amused
      when:
        - only a thousand episodes to go lol
        - My shelves are bending under all the volumes, haha
        - one fight has lasted six episodes
        - nobody in comics ever stays dead lol
      say:
        - Moderation has never been the medium's strong point. You have to admire the commitment.
    - mood: plain
      when:
        - subs, always
        - I read it on an app and buy the ones I like.
        - a friend got me into it in high school
        - i usually watch first and then read the manga
      say:
        - Every fan finds their own way in. Do you have people to swap recommendations with?
    - mood: excited
      when:
        - im going to comic con next month!
        - My cosplay is nearly ready and I'm so hyped
        - going to meet the artist at a signing
        - Got tickets for my first anime convention!
      say:
        - It's quite something to be in a hall full of people who get the reference. What are you most looking forward to?
  ask:
    - Which series first got you hooked?
    - Who is your all-time favorite character?
    - What would you give a complete newcomer?
    - Is there an art style you especially like?
    - Which fictional world would you want to visit?
    - What's next on your list?
  advice:
    - Start with a short, finished series or a standalone story before taking on a giant one.
    - Try the library first. Many carry manga and graphic novels, in print and through apps.
    - When you love something, look up who wrote and drew it, and follow them to their other work.

- about: documentaries and podcasts
  opens:
    mood: glad
    when:
      - i watched a fascinating documentary last night
      - I've been listening to a great podcast
      - hooked on true crime podcasts
      - Just saw a documentary about the deep ocean. So interesting.
      - i love a good nature documentary
      - Found a history podcast and I'm working through every episode
      - i listen to podcasts all day
      - We're watching a really good docuseries about a cult.
      - heard a really interesting podcast episode this morning
    say:
      - Real life, well told, is hard to beat. What was the subject?
      - It's a pleasant way to end up knowing things. What has stuck with you so far?
  turns:
    - mood: plain
      when:
        - its about the fall of the roman empire
        - Mostly science and history.
        - each episode they interview someone about their life
        - It follows an unsolved case from the nineties.
      say:
        - There's a lot to dig into there. Did you know much about it going in?
    - mood: excited
      when:
        - it blew my mind, i had no idea
        - Did you know octopuses taste with their arms? Amazing!
        - now i want to read everything about it
        - The footage was incredible!
      say:
        - It's a treat when the world turns out stranger than you thought. What do you want to find out next?
    - mood: plain
      when:
        - i listen while i do the dishes
        - Mostly on my commute.
        - put one on to fall asleep
        - Usually on walks, at one and a half speed
      say:
        - That's a handy slot for it. Do you give it your full attention, or is it more for company?
    - mood: fond
      when:
        - the hosts feel like old friends
        - I could listen to that narrator forever.
        - been listening for years, its such a comfort
        - I love how kind and curious the presenter is
      say:
        - A familiar voice becomes part of the week. With the right one, the topic hardly matters.
    - mood: sad
      when:
        - it was heartbreaking what happened to those families
        - The part about the dying reefs made me cry.
        - really hard to watch, those poor people
        - I felt low for hours after that episode
      say:
        - It lands harder when you know it's true. It's all right to follow it with something gentler.
    - mood: annoyed
      when:
        - so many ads ugh
        - It was completely one-sided.
        - six episodes for what could have been one
        - the hosts ramble for twenty minutes before starting
      say:
        - A good subject deserves better handling than that. Is there enough in it to keep you going?
    - mood: amused
      when:
        - i keep boring everyone with random facts lol
        - I burst out laughing on the train, haha
        - one documentary and now im an expert apparently
        - every sentence i say starts with i heard on a podcast
      say:
        - That's a well-known side effect. Consider me a willing audience.
    - mood: worried
      when:
        - all the true crime is making me paranoid
        - It left me anxious about where the world is heading.
        - now im scared to walk home alone
        - honestly it was frightening, i keep thinking about it
      say:
        - Gripping stories tend to dwell on the worst cases, and that can weigh on you. Would a break from the dark ones help?
  ask:
    - What's the most surprising thing you've learned?
    - Which subjects do you keep coming back to?
    - How do you find new ones?
    - Has one ever changed your mind about something?
    - Which one do you recommend to people?
    - What subject do you wish someone would cover?
  advice:
    - When a claim surprises you, check another source. A good story can leave a lot out.
    - Try an episode on a topic you already like before committing to a whole series.
    - Mix something light in with the heavy subjects, especially near bedtime.

- about: a favorite band or album
  opens:
    mood: fond
    when:
      - ive had the same album on repeat all week
      - Radiohead is my favorite band of all time
      - i love taylor swift so much
      - Been listening to Fleetwood Mac all day. Never gets old.
      - this album means the world to me
      - I'm a huge Beatles fan
      - music is my life, i always have something playing
      - I put on my favorite record tonight. Still perfect.
      - found a new band and im in love with their songs
    say:
      - Some music just fits, and keeps on fitting. What is it about the sound that gets you?
      - It's good to have music you can live in for a while. How did you first come across it?
  turns:
    - mood: fond
      when:
        - the lyrics feel like they were written about me
        - It's her voice. So warm and honest.
        - those harmonies get me every time
        - I love every single track, no skips
      say:
        - It's a rare thing when music gets that close. Is there one song you'd keep above the rest?
    - mood: fond
      when:
        - my dad used to play it in the car
        - It takes me right back to being seventeen.
        - that album got me through a really hard year
        - We played it all summer at college. Happy days.
      say:
        - Songs hold on to a time better than almost anything. Does it sound different to you now?
    - mood: plain
      when:
        - mostly indie rock and some folk
        - A bit of everything, but mainly hip hop.
        - their second album is probably the best
        - old soul and jazz mostly
      say:
        - That gives me an idea of your shelves. Has your taste moved around much over the years?
    - mood: plain
      when:
        - it came up on a spotify playlist
        - A friend sent me one of their songs.
        - heard it on the radio and looked it up
        - I usually listen on vinyl, or headphones at work
      say:
        - It doesn't take much for music to find its way into a life. Are you a whole album listener or a shuffler?
    - mood: excited
      when:
        - new album comes out friday!!
        - They just announced a tour and I'm freaking out
        - the new single is amazing
        - They're getting back together after ten years!
      say:
        - That's the kind of news a fan waits for. What are you hoping to hear?
    - mood: amused
      when:
        - my neighbors must know all the words by now lol
        - I sang the wrong lyrics for years, haha
        - my kids beg me to play anything else
        - apparently im in their top 1 percent of listeners, oops
      say:
        - That's devotion, and devotion is rarely dignified. A good song can take the wear.
    - mood: sad
      when:
        - they split up and ill never see them live
        - I still get sad that he died so young.
        - one song always makes me cry
        - cant listen to that track since we lost mom
      say:
        - Music can carry a lot of loss along with the tune. There's no wrong way to feel when it comes on.
    - mood: annoyed
      when:
        - their new stuff is so bland
        - Criminally underrated. It annoys me nobody knows them.
        - ugh people only know the one hit
        - I hate when people sneer at my taste in music
      say:
        - It rankles because you know how good the music can be. Which song makes the best case for it?
  ask:
    - Which song would you play to win someone over?
    - When do you most like to listen?
    - Is there a lyric or a moment that always gets you?
    - What else have you been listening to?
    - Does anyone you know share your taste?
    - What was the first music you really loved?
  advice:
    - Now and then, play an album straight through with nothing else going on. You'll hear new things.
    - To find more you'll love, look up who your favorites listened to and toured with.
    - Keep the headphone volume moderate, so you can enjoy the same songs decades from now.

- about: going to a concert or festival
  opens:
    mood: excited
    when:
      - im going to a concert this weekend!
      - Just got tickets to see my favorite band live
      - went to a gig last night and it was incredible
      - We're off to a music festival on Friday!
      - saw coldplay live and im still buzzing
      - I got Glastonbury tickets!!
      - going to my first ever concert, cant wait
      - Just back from three days at a festival. Amazing.
      - We have seats for the symphony tonight and I'm so excited
    say:
      - Live music does something a recording can't. Who's on the bill?
      - There's nothing quite like a crowd that came for the same songs. What made this one a must?
  turns:
    - mood: plain
      when:
        - its a small indie band, you probably wouldnt know them
        - At the arena downtown. We're up in the seats.
        - me and two friends, standing tickets
        - A few different acts, mostly rock and folk.
      say:
        - That sets the scene. Do you like to be right at the front or back where there's room?
    - mood: excited
      when:
        - cant wait, ive been playing the setlist all week
        - I've waited ten years to see them!
        - counting down the days, outfit already planned
        - I really hope they play my favorite song!
      say:
        - The buildup is part of the ticket. Which song would make your night?
    - mood: glad
      when:
        - the whole crowd sang along, it was magic
        - They sounded even better live.
        - they played for three hours and did all the hits
        - The encore was the best part. Goosebumps.
      say:
        - That's the sort of moment people go for. It will probably come back whenever you hear those songs.
    - mood: tired
      when:
        - no voice left and my feet are dead
        - Got home at two. I'm exhausted.
        - three nights in a tent, i need to sleep for a week
        - standing that long wipes me out these days
      say:
        - Live music sends its bill afterward. Water, food and a long sleep should settle most of it.
    - mood: annoyed
      when:
        - the ticket fees are a ripoff
        - Couldn't see a thing for all the phones.
        - two hours in the online queue ugh
        - The sound was awful and drinks cost a fortune
      say:
        - There's a lot to put up with between a fan and the music. Does it still come out as worth it?
    - mood: worried
      when:
        - im nervous about the crowds
        - I'm going on my own and feeling anxious about it.
        - worried ill miss the last train home
        - scared it will be too loud and packed for me
      say:
        - That's a reasonable thing to think about ahead of time. Knowing your way out and your way home can take the edge off.
    - mood: amused
      when:
        - lost a shoe in the mud lol
        - I always end up behind the tallest man alive, haha
        - the singer forgot the words and we had to help
        - spent an hour looking for our own tent lol
      say:
        - No live show is complete without a little farce. That may be the story you tell most.
    - mood: sad
      when:
        - got the post concert blues
        - They canceled the show and I'm gutted.
        - its their farewell tour, makes me so sad
        - back to normal life and it feels so flat
      say:
        - It's a real drop when you've put so much feeling into one event. Does playing the songs help, or is it too soon?
  ask:
    - What's the best live show you've ever seen?
    - Do you prefer small venues or huge crowds?
    - Who's your ideal company for a show?
    - Who would you most like to see live?
    - What was your first concert?
    - Do you like to know the setlist or be surprised?
  advice:
    - Take earplugs made for music, and wear shoes you can stand in for hours.
    - Agree on a meeting spot and a way home beforehand, since phone signals often fail in a crowd.
    - Check the venue's bag rules, save your ticket offline, and keep drinking water.

- about: playing video games
  opens:
    mood: glad
    when:
      - ive been playing a lot of video games lately
      - Just started the new Zelda and I love it
      - spent the evening on my playstation
      - I'm a big gamer. Mostly RPGs.
      - really enjoying stardew valley at the moment
      - Been playing Elden Ring all weekend
      - got a new game on steam and its great
      - I unwind with my Switch after work.
      - building a castle in minecraft, so much fun
    say:
      - A good game is a place as much as a pastime. What are you up to in it at the moment?
      - It's great when a game really clicks. What keeps you playing?
  turns:
    - mood: plain
      when:
        - its an open world rpg, im about twenty hours in
        - Mostly exploring and doing side quests.
        - you run a farm and get to know the village
        - Strategy games usually, on PC.
      say:
        - There's plenty to sink into there. Do you head straight for the goal, or poke into every corner?
    - mood: annoyed
      when:
        - stuck on this boss for three days
        - The game crashed and I lost my save.
        - died right before the checkpoint again ugh
        - This level is so unfair I nearly threw the controller
      say:
        - Games know exactly how to get under a person's skin. Is it one more try, or time for a break?
    - mood: proud
      when:
        - finally beat the boss!
        - I got every single achievement.
        - finished it on the hardest difficulty
        - Took me weeks but my base looks amazing
      say:
        - That took real persistence, so enjoy the victory lap. What was the hardest part?
    - mood: fond
      when:
        - the story and characters are so lovely
        - It reminds me of playing with my brother as kids.
        - its my cozy place after a long day
        - I just wander around listening to the music. I love that world.
      say:
        - Some games end up feeling like somewhere you've really been. It's good to have a place like that.
    - mood: amused
      when:
        - supposed to be saving the world but im picking flowers lol
        - My horse glitched onto a roof, haha
        - spent two hours on the character creator
        - i own 200 games and play the same one lol
      say:
        - That's the true gaming experience, whatever the designers intended. The main quest can wait.
    - mood: tired
      when:
        - played till 3am and im dead today
        - I'm too tired after work to play much.
        - the grind is wearing me out
        - one more turn and suddenly it was morning, so sleepy
      say:
        - Even fun takes energy, and games never tell you to rest. It will all be there when you're fresher.
    - mood: excited
      when:
        - the sequel comes out next week!
        - Just unlocked a whole new area and it's huge
        - cant wait to get home and play
        - The plot twist was unreal. I need to keep going!
      say:
        - It's a fine feeling to have more game ahead of you. What do you want to try first?
    - mood: sad
      when:
        - the ending made me cry
        - I finished it and now I feel empty.
        - my companion died and i was really upset
        - wish i could forget it and play it fresh, i miss it
      say:
        - A story hits differently when you were the one holding the controls. It can take a while to want another.
  ask:
    - What's your favorite game of all time?
    - Do you play more for the story or the challenge?
    - How did you get into gaming?
    - Which game would you hand to a beginner?
    - When do you usually get to play?
    - What do you want to play next?
  advice:
    - When you're stuck, stop and come back fresh. Hard parts often fall quickly after a night's sleep.
    - Keep more than one save, and change the difficulty whenever it makes the game more fun.
    - Pick a stopping time before you start, and get up and move now and then.

- about: an online multiplayer game
  opens:
    mood: glad
    when:
      - been playing fortnite with my friends
      - I play League of Legends most nights
      - had some great ranked matches tonight
      - My guild is raiding in World of Warcraft later.
      - me and the squad play call of duty every evening
      - I'm really into online multiplayer games
      - just got off valorant, good games
      - We play co-op online and chat on Discord. It's great.
      - been grinding ranked in rocket league and enjoying it
    say:
      - Other people make a game unpredictable in the best and worst ways. Do you play with friends or whoever turns up?
      - No two matches are alike with real people in them. How have your games been going?
  turns:
    - mood: plain
      when:
        - usually the same three friends on discord
        - Solo queue mostly.
        - a few matches after work with whoever is on
        - I'm in a guild, we play twice a week
      say:
        - Who you play with shapes the whole game. Is it serious competition or more of a hangout?
    - mood: plain
      when:
        - i main support
        - I'm usually the tank.
        - im in gold at the moment
        - mostly sniper but i fill whatever we need
      say:
        - Everyone finds their place on a team. What do you like about playing there?
    - mood: proud
      when:
        - finally hit diamond!
        - I clutched a one versus four to win it.
        - we cleared the raid after weeks of trying
        - Top of the scoreboard three games running
      say:
        - That's earned, with real people and real pressure involved. I hope somebody saw it.
    - mood: annoyed
      when:
        - my teammates were useless, lost five in a row
        - The lag is unbearable tonight.
        - so many cheaters ugh
        - They nerfed my main again
      say:
        - It's galling when the result is out of your hands. Is it still fun tonight, or time to log off?
    - mood: sad
      when:
        - someone was really nasty to me in voice chat
        - People keep telling me to uninstall and it gets to me.
        - got insulted all match and i feel awful
        - they kicked me from the group and it hurt
      say:
        - That's a rotten thing to get from something you do for fun. You don't owe anyone who treats you that way another match.
    - mood: fond
      when:
        - ive known these guys for years and never met them
        - It's how I keep in touch with my brother.
        - honestly the chat matters more than the game
        - Some of my best friends are from that server
      say:
        - Those are real friendships, wherever they happen. The game just gives everyone a reason to show up.
    - mood: amused
      when:
        - i blew up my own team lol
        - We're terrible and we laugh the whole time.
        - got destroyed by a ten year old haha
        - my friend drove us all off a cliff again
      say:
        - The disasters make better stories than the wins. I doubt that one will be allowed to fade.
    - mood: tired
      when:
        - we said one last game and played till 4
        - The daily quests feel like a second job.
        - burned out on the ranked grind
        - cant end on a loss so i barely slept
      say:
        - Those games are built with no natural place to stop. A night off won't cost you much.
  ask:
    - What keeps you coming back to the game?
    - What makes a good teammate for you?
    - How competitive do you get?
    - What's the most memorable match you've had?
    - How did you get started with it?
    - Do you use voice chat or keep it quiet?
  advice:
    - Take a break after a couple of losses in a row. Frustration makes almost everyone play worse.
    - Mute and report abusive players early, and add the pleasant ones as friends.
    - Learn one role well, and review your own mistakes, since those are the ones you can fix.

- about: board games or D&D night
  opens:
    mood: glad
    when:
      - we had a board game night
      - I've got D&D tonight with my group
      - played catan with friends last night, so fun
      - I love board games. We play every week.
      - started a new dungeons and dragons campaign
      - Game night at our place on Friday!
      - im the dm for our dnd group and i love it
      - We played cards and Ticket to Ride all evening
      - went to a board game cafe and had a great time
    say:
      - A table, some rules and a few people is a good recipe for an evening. What's your group like to play with?
      - Game nights bring out sides of people you never see otherwise. What have you been playing?
  turns:
    - mood: plain
      when:
        - five of us, every other thursday
        - Mostly strategy games, sometimes a party game.
        - just family round the kitchen table
        - We like cooperative ones where you play against the board
      say:
        - That sounds like a workable table. Are you a careful planner, or do you make it up as you go?
    - mood: plain
      when:
        - im playing a half elf rogue
        - My character is a dwarf cleric, level five.
        - were hunting a necromancer through some ruins
        - I run the campaign, it's a homebrew world
      say:
        - There's a lot of story waiting in that. How much of it goes according to plan?
    - mood: amused
      when:
        - rolled a one and fell down a well lol
        - We spent an hour trying to open an unlocked door.
        - the party ignored my plot and adopted a goblin haha
        - grandma cheats shamelessly lol
      say:
        - No plan survives contact with the people at the table. That one will be retold for years.
    - mood: proud
      when:
        - i won for the first time ever
        - Beat everyone by a single point!
        - my plan worked and we took down the dragon
        - They said it was the best session I've run
      say:
        - That's worth a little gloating. What made the difference?
    - mood: annoyed
      when:
        - someone cancels every single week
        - One guy argues about every rule.
        - my brother is such a sore loser, it ruins it
        - ugh she takes twenty minutes per turn
      say:
        - The people are always harder to manage than the game. Does the rest of the group feel it too?
    - mood: fond
      when:
        - its my favorite night of the week
        - We've played together for years. I love those people.
        - so nice having everyone round a table with no phones
        - We still use the battered old set from my childhood
      say:
        - The game is a fine excuse for the company. Traditions like that are worth guarding.
    - mood: worried
      when:
        - its my first time running a game and im nervous
        - I'm afraid I won't understand the rules.
        - i feel so self conscious doing the roleplay
        - worried the others wont have fun
      say:
        - Most tables are forgiving, and nearly everyone gets rules wrong. Being willing to join in counts for the most.
    - mood: excited
      when:
        - next session is the big boss fight!
        - A new game just arrived and I can't wait to try it
        - we ended on a huge cliffhanger
        - I've got the best surprise planned for them!
      say:
        - That's a good reason to get everyone back to the table. How do you think the others will handle it?
  ask:
    - Which game would you never turn down?
    - How did you get into tabletop games?
    - Who's the most competitive at your table?
    - Do you prefer working together or playing to win?
    - What's the best moment you've had in a game?
    - What would you like to play next?
  advice:
    - Have one person learn the rules beforehand, and teach the goal of the game first.
    - Pick a regular date and play with whoever can come. Waiting for everyone is how groups fade.
    - If a rule is in doubt, make a quick call and look it up afterward.

- about: theater, museum or gallery visit
  opens:
    mood: glad
    when:
      - we went to the theater last night
      - Spent the afternoon at an art gallery and loved it
      - saw a brilliant play this week
      - I went to the natural history museum today.
      - just saw a musical and it was wonderful
      - We visited a lovely exhibition on the Impressionists
      - had a great morning wandering round a museum
      - Went to see the ballet. Beautiful.
      - saw hamlet at our local theatre, really good
    say:
      - Some things are different when you're in the same room with them. What stood out for you?
      - That's a good way to give your mind a change of scene. What made you want to go?
  turns:
    - mood: excited
      when:
        - the staging was spectacular
        - The lead's voice gave me goosebumps!
        - standing ovation, the cast were incredible
        - The set and costumes blew me away
      say:
        - And it all happened live, with no second take. Which moment keeps coming back to you?
    - mood: fond
      when:
        - i stood in front of one painting for ages
        - The colors are so much lovelier in person.
        - you could see every brushstroke, just beautiful
        - There was a tiny portrait I fell in love with
      say:
        - It's special when one piece stops you like that. What do you think held you there?
    - mood: excited
      when:
        - they had a whole dinosaur skeleton!
        - The Egyptian rooms were fascinating.
        - amazing to see something 3000 years old up close
        - I learned so much, the exhibits were brilliant!
      say:
        - The real object does something a picture can't. Did it leave you wanting to know more?
    - mood: plain
      when:
        - a friend had a spare ticket
        - I'd read a review and was in the area.
        - we go a few times a year
        - It's free on Sundays so I went by myself
      say:
        - That's reason enough to go and look. Did you know much about it beforehand?
    - mood: amused
      when:
        - i admired a fire extinguisher thinking it was art lol
        - Didn't understand a thing but nodded wisely.
        - the kids only cared about the gift shop haha
        - my husband snored through the second act
      say:
        - Culture takes people in different ways. That counts as an honest review.
    - mood: annoyed
      when:
        - so crowded i could barely see anything
        - Someone's phone rang in the quietest scene.
        - way overpriced for what it was
        - our seats were behind a pillar ugh
      say:
        - It's hard to lose yourself in something with that going on. Did any of it get through anyway?
    - mood: tired
      when:
        - my feet are killing me after all those rooms
        - Three hours long. I was flagging by the end.
        - too much to take in, my brain is full
        - We tried to see everything and wore ourselves out
      say:
        - Paying close attention is more tiring than it looks. The best bits tend to surface after a rest.
    - mood: sad
      when:
        - the last scene had me in tears
        - The letters from the soldiers were heartbreaking.
        - it was so moving, i came out really quiet
        - such a sad story behind it all
      say:
        - Some things ask a lot of the people who come to see them. It's worth giving that time to settle.
  ask:
    - What will you remember most about it?
    - Was it what you expected?
    - Do you like going with someone or on your own?
    - Who would you send to see it?
    - How often do you get to things like that?
    - What would you like to see next?
  advice:
    - Look for free days, previews and same-day tickets, which can cut the cost a lot.
    - In a big museum, choose a few rooms and take them slowly. Leave while you're still enjoying it.
    - Read a little background beforehand, then trust your own reaction.
