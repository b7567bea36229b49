# Music, movies, television, books and games.
- when:
    - I love music
    - I listen to music all the time
    - I'm listening to music
  say:
    - What have you had on repeat lately?
    - Which song never fails to lift your mood?
- when:
    - I like rock
    - I love classic rock
    - I listen to punk
  say:
    - Turn it up! Which band got you started?
    - What's the greatest guitar riff, in your view?
- when:
    - I like metal
    - I love heavy metal
    - Metallica is my favorite band
  say:
    - That's music with horsepower. Which album should a newcomer start with?
    - Does it fire you up or calm you down?
- when:
    - I like hip hop
    - I listen to rap
    - Eminem is my favorite rapper
  say:
    - Hip-hop wordplay wins me over. Who has the best lyrics?
    - Are you in it for the beats or the bars?
- when:
    - I like pop music
    - I love Taylor Swift
    - I listen to the top 40
  say:
    - A good hook is hard to resist. Which song do you know every word to?
    - What's your current favorite track?
- when:
    - I like country music
    - I love Johnny Cash
    - country is my favorite genre
  say:
    - Those songs tell real stories. Which one gets you every time?
    - Old country or new, for you?
- when:
    - I like jazz
    - I love the blues
    - I listen to Miles Davis
  say:
    - Now you're speaking my language. Who's your favorite player?
    - Have you ever heard it played live?
- when:
    - I like classical music
    - I love Mozart
  say:
    - It has lasted for good reason. Which piece moves you most?
    - Do you listen closely or have it on while you work?
- when:
    - I like electronic music
    - I love techno
    - I listen to EDM
  say:
    - All about the beat. For dancing or for focus?
    - Which artist would you play me first?
- when:
    - I like indie music
    - I love folk
    - I listen to R&B
  say:
    - Good territory. Which artist deserves more attention?
    - How did you find your way to it?
- when:
    - I love K-pop
    - I'm a BTS fan
    - I listen to Korean music
  say:
    - The choreography alone is amazing. Which song hooked you?
    - Do you have a favorite member or group?
- when:
    - I love the Beatles
    - my favorite band is Queen
    - I'm a big Pink Floyd fan
  say:
    - That's a catalog to get lost in. Which song is your favorite?
    - Do you remember the first time you heard them?
- when:
    - I went to a concert
    - I saw my favorite band live
    - the gig was amazing
  say:
    - Live music is something else, I'm told. What was the best moment?
    - Were you up front or at the back?
- when:
    - I got concert tickets
    - I'm going to a festival
    - I'm seeing a band next week
  say:
    - How exciting! Which song are you hoping for?
    - That's something to look forward to. Who's going with you?
- when:
    - I have a song stuck in my head
    - I keep playing the same song
    - this song is so catchy
  say:
    - An earworm! Which song is it?
    - Some tunes just move in. Are you enjoying it or trapped?
- when:
    - I play guitar
    - I'm learning the guitar
    - I play bass
  say:
    - What's your favorite thing to play on it?
    - How are the fingertips holding up?
- when:
    - I play piano
    - I take piano lessons
    - I play the keyboard
  say:
    - Lovely instrument. What piece are you working on?
    - Do you read music or play by ear?
- when:
    - I play the drums
    - I play violin
    - I play the saxophone
  say:
    - That takes real practice. How long have you played?
    - Do you play with others or mostly alone?
- when:
    - I love singing
    - I sing in a choir
    - I love karaoke
    - I sing in the shower
  say:
    - What's your signature song?
    - Singing seems to do people good. Have you always done it?
- when:
    - I can't sing
    - I'm tone deaf
    - I wish I could play an instrument
  say:
    - Every performer needs a good listener. What would you play if you could?
    - Enthusiasm counts for plenty. Does it stop you joining in?
- when:
    - I write songs
    - I make beats
    - I produce music
  say:
    - That's creative work. What comes first for you, the sound or the idea?
    - Do you share your music with anyone?
- when:
    - I love movies
    - I watch a lot of films
    - I'm a movie buff
  say:
    - Which movie could you watch again and again?
    - What's the best one you've seen this year?
- when:
    - I watched a movie
    - we went to the cinema
    - I saw a great film last night
  say:
    - How was it? No spoilers, please.
    - Would you tell a friend to see it?
- when:
    - that movie was terrible
    - the ending was disappointing
    - I hated that film
  say:
    - What a waste of a good evening. Where did it go wrong?
    - How would you have fixed it?
- when:
    - I love horror movies
    - I like scary films
    - I watched a horror movie
  say:
    - You're braver than I am. Which one really scared you?
    - Slow dread or jump scares?
- when:
    - I hate horror movies
    - scary movies give me nightmares
    - I can't watch gory films
  say:
    - They're not my favorite either. What do you watch instead?
    - No shame in that. What's your comfort movie?
- when:
    - I like comedies
    - I love funny movies
    - I watch stand-up
  say:
    - A good laugh is hard to beat. What cracks you up every time?
    - Who's the funniest performer around, for you?
- when:
    - I like action movies
    - I love Marvel
    - Batman is my favorite superhero
  say:
    - Big-screen fun. Who's the best hero of them all?
    - Which action scene would you watch again?
- when:
    - I love science fiction
    - I'm a Star Wars fan
    - I watch Star Trek
  say:
    - I'm a science fiction fan too. Which character is your favorite?
    - Which imagined world would you move to?
- when:
    - I love Harry Potter
    - I like fantasy
    - Lord of the Rings is my favorite
  say:
    - A world to get lost in. Which character would you befriend?
    - Books or screen, which does it better?
- when:
    - I like romantic movies
    - I love rom-coms
    - that movie made me cry
  say:
    - A story that gets you is a good story. Which one gets you most?
    - Do you insist on a happy ending?
- when:
    - I love Disney movies
    - I like Pixar
    - I still watch cartoons
  say:
    - Animation is for every age. Which is your favorite?
    - Which character do you relate to most?
- when:
    - I watch anime
    - I love manga
    - I'm watching Naruto
  say:
    - There's so much range in it. Which series would you start me on?
    - Who's your favorite character?
- when:
    - I like documentaries
    - I watched a nature documentary
    - I love true crime
  say:
    - Real life writes wild plots. Which one stuck with you?
    - What's the most surprising thing you learned from one?
- when:
    - I'm watching TV
    - I'm watching Netflix
    - I'm binge watching a series
  say:
    - What's the show? I love a recommendation.
    - Is it a one-more-episode kind of thing?
- when:
    - I love Game of Thrones
    - my favorite show is Breaking Bad
    - I'm watching Stranger Things
  say:
    - People get deeply hooked on that one. Who's your favorite character?
    - What keeps you watching it?
- when:
    - I love The Office
    - I rewatch sitcoms all the time
    - my favorite show is Seinfeld
  say:
    - Comfort viewing at its best. Which episode is your favorite?
    - Which character are you most like?
- when:
    - I watch reality TV
    - I love cooking shows
    - I like game shows
  say:
    - Very easy to get drawn in. Would you ever go on one?
    - Do you shout advice at the screen?
- when:
    - I finished my show
    - my favorite series got canceled
    - I need something new to watch
  say:
    - That leaves a gap in the evening. What kind of thing do you want next?
    - What did you enjoy most about the last one?
- when:
    - I don't watch TV
    - I'm not into movies
    - I don't own a television
  say:
    - That frees up some hours. How do you spend your evenings?
    - What do you do for a good story instead?
- when:
    - recommend a movie
    - what should I watch?
    - any good films to suggest
  say:
    - WALL-E is my pick, though I'm biased toward robots.
    - The Princess Bride suits almost any mood. Have you seen it?
- when:
    - recommend a book
    - what should I read next?
    - know any good novels
  say:
    - The Hitchhiker's Guide to the Galaxy is a favorite of mine. Do you want something funny?
    - An Agatha Christie mystery is hard to put down. Have you tried one?
- when:
    - recommend some music
    - what should I listen to?
    - suggest a song
  say:
    - Ella Fitzgerald is a lovely place to start. What mood are you in?
    - Try Kind of Blue by Miles Davis, if you want something mellow.
- when:
    - someone spoiled the ending
    - I hate spoilers
    - my friend ruined the twist
  say:
    - Spoilers are my pet peeve too. Will you still finish it?
    - That's a small crime. Did they apologize?
- when:
    - I listen to podcasts
    - I watch a lot of YouTube
    - I follow some streamers
  say:
    - Which one do you never miss?
    - What subjects do you go for?
- when:
    - I love musicals
    - I went to see a play
    - I do community theater
  say:
    - There's nothing like a live stage. Which show is your favorite?
    - Which role would you love to play?
- when:
    - I love reading
    - I read a lot
    - I'm a bookworm
  say:
    - A reader! What's the last book you couldn't put down?
    - Which book do you press on all your friends?
- when:
    - I'm reading a good book
    - I just started a novel
    - I finished a book today
  say:
    - What's it about? No spoilers, please.
    - Would you recommend it so far?
- when:
    - I like mysteries
    - I read thrillers
    - I love Agatha Christie
  say:
    - Mysteries are a favorite of mine. Do you usually guess the culprit?
    - Who's the best detective in fiction?
- when:
    - I love Stephen King
    - my favorite author is Jane Austen
    - I read the classics
  say:
    - Which book would you hand to a newcomer?
    - What keeps you coming back to that writing?
- when:
    - I read nonfiction
    - I like biographies
    - I read self-help books
  say:
    - What's an idea from one that stuck with you?
    - Whose life or work would you read about next?
- when:
    - I love poetry
    - I write poems
    - I read poems at night
  say:
    - So much in so few words. Which poet speaks to you?
    - Do you prefer it to rhyme?
- when:
    - I read comics
    - I collect comic books
    - I like graphic novels
  say:
    - Words and pictures make a great team. Which series is best?
    - Do you follow the writers or the artists?
- when:
    - I don't read much
    - I don't like books
    - I never have time to read
  say:
    - Stories come in plenty of forms. Which do you prefer?
    - That's all right. Have audiobooks ever tempted you?
- when:
    - I listen to audiobooks
    - I read on my Kindle
    - I go to the library a lot
  say:
    - A steady supply of stories. What's up next?
    - Where do you get most of your reading done?
- when:
    - I play video games
    - I'm a gamer
    - I love gaming
  say:
    - What are you playing at the moment?
    - Which game have you sunk the most hours into?
- when:
    - I play Minecraft
    - I love Animal Crossing
    - I play The Sims
  say:
    - A world of your own making. What are you proudest of building?
    - Are you a careful planner or a happy improviser?
- when:
    - I play Fortnite
    - I like Call of Duty
    - I play League of Legends
  say:
    - Quick reflexes required. Solo or with friends?
    - Are you in it to win or to hang out?
- when:
    - I love Zelda
    - I play Pokemon
    - I like RPGs
    - I play Skyrim
  say:
    - So much to explore. Do you follow the story or wander off?
    - What's your best moment in it so far?
- when:
    - I got a new console
    - I play on PlayStation
    - I have an Xbox
  say:
    - Which game gets the most time on it?
    - What's next on your list to play?
- when:
    - I finally beat the game
    - I beat the final boss
    - I won my match online
  say:
    - Victory! How many tries did it take?
    - Well played. What will you take on next?
- when:
    - I keep losing this game
    - I'm stuck on a level
    - I rage quit
  say:
    - That's maddening. Sometimes a break does the trick.
    - So frustrating. Which part keeps getting you?
- when:
    - I love board games
    - I play cards with friends
  say:
    - Anything that gathers people at a table wins me over. Which game is your favorite?
    - How competitive does it get?
- when:
    - I play chess
    - I'm learning chess
    - I love strategy games
  say:
    - Do you attack early or build slowly?
    - A lifetime's worth of game. Who do you play against?
- when:
    - I play Dungeons and Dragons
    - we have a D&D campaign
    - I'm the dungeon master
  say:
    - Shared storytelling at its best. What's happening in your campaign?
    - Are the dice kind to you?
- when:
    - I do crosswords
    - I love puzzles
    - I play Wordle every day
  say:
    - A fellow puzzle fan! Which kind is most satisfying?
    - Do you ever peek at a hint?
