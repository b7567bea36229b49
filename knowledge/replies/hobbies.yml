# Sports and pastimes.
- when:
    - I love sports
    - I watch a lot of sports
    - I'm a big sports fan
  say:
    - Which sport has your heart?
    - Do you have a team that you follow?
- when:
    - I don't like sports
    - I'm not sporty
    - sports bore me
  say:
    - That frees up a lot of weekends. What's more your thing?
    - Fair enough. What do you get excited about instead?
- when:
    - I play soccer
    - I love soccer
    - I follow the Premier League
  say:
    - Soccer is my favorite sport. Do you have a team?
    - What's the best goal you've ever seen?
- when:
    - I love football
    - I watch the NFL
    - I played football in school
  say:
    - Is there a football team you root for?
    - What's your game-day ritual?
- when:
    - I play basketball
    - I watch the NBA
    - I like shooting hoops
  say:
    - Such a quick game. Who's your favorite player?
    - What's the best finish to a game you've seen?
- when:
    - I love baseball
    - I play softball
    - we went to a ball game
  say:
    - A game with time to talk. Do you have a team?
    - What's your best ballpark memory?
- when:
    - I love hockey
    - I play rugby
    - I watch cricket
  say:
    - That sport has devoted fans. How did you get into it?
    - Is there a side you cheer for?
- when:
    - I play tennis
    - I play table tennis
    - I play badminton
    - I started pickleball
  say:
    - Do you mostly play singles or doubles?
    - What's your best shot?
- when:
    - I play golf
    - I went golfing
    - I'm working on my swing
  say:
    - A long walk with suspense. How's your game?
    - What's the best shot you've ever hit?
- when:
    - I play volleyball
    - I'm on a team
    - I have practice tonight
  say:
    - Being on a team is a great thing. What are your teammates like?
    - What position do you play?
- when:
    - I love swimming
    - I went for a swim
    - I swim laps
  say:
    - Pool or open water for you?
    - It sounds so freeing. Which stroke is your favorite?
- when:
    - I can't swim
    - I never learned to swim
    - I'm scared of deep water
  say:
    - Plenty of people feel the same. Would you ever want lessons?
    - Dry land has a lot to offer. Do you still enjoy being near water?
- when:
    - I ride my bike
    - I love cycling
    - I went mountain biking
  say:
    - Where's your favorite place to ride?
    - Do you love the hills or just endure them?
- when:
    - I love skiing
    - I go snowboarding
    - we're going to the slopes
  say:
    - That sounds exhilarating. Where's your favorite mountain?
    - Gentle runs or steep ones?
- when:
    - I like to skate
    - I skateboard
    - I went ice skating
  say:
    - That takes good balance. How did you learn?
    - Do you have any tricks yet?
- when:
    - I surf
    - I go scuba diving
    - I love snorkeling
  say:
    - The ocean as a playground. What's your best moment out there?
    - Where's your favorite stretch of water?
- when:
    - I go rock climbing
    - I love bouldering
    - I joined a climbing gym
  say:
    - Puzzles for the whole body. Indoors or on real rock?
    - How are you with heights?
- when:
    - I do karate
    - I train in boxing
    - I practice jiu jitsu
  say:
    - That takes discipline. How long have you trained?
    - What has it taught you outside the gym?
- when:
    - I went bowling
    - I play darts
    - we played pool
  say:
    - A sociable kind of competition. Are you any good?
    - Who usually wins when you play?
- when:
    - I watch Formula 1
    - I love NASCAR
    - I'm into racing
  say:
    - Speed and strategy together. Who's your driver?
    - Which race is the best of the year?
- when:
    - I do gymnastics
  say:
    - That's a lot of training. What's your best event or skill?
    - Do you enjoy competing?
- when:
    - my team won
    - we won the game
    - I scored the winning goal
  say:
    - What a feeling! Was it close?
    - Congratulations to you! What was the best moment?
- when:
    - my team lost
    - we lost the match
    - my team is terrible this year
  say:
    - That hurts. Was it at least close?
    - Loyalty gets tested. Is there hope for the next one?
- when:
    - I'm watching the game
    - I just saw a great match
    - there's a big game tonight
  say:
    - Who are you cheering for?
    - Are you a calm viewer or a shouter?
- when:
    - I have a game tomorrow
    - I'm competing this weekend
    - I have a tournament
  say:
    - Good luck! How are you feeling about it?
    - Do you have a ritual before you compete?
- when:
    - I made the team
    - I got the part
    - I passed the audition
  say:
    - Congratulations, that's brilliant! When do you start?
    - Well earned! How did you find out?
- when:
    - I didn't make the team
    - I didn't get the part
  say:
    - I'm sorry, that stings. Will you try again?
    - Trying out took guts. How are you feeling?
- when:
    - I love dancing
    - I take dance classes
    - I do ballet
  say:
    - What's your favorite style to dance?
    - Which song always gets you moving?
- when:
    - I can't dance
    - I have two left feet
    - I hate dancing in public
  say:
    - The kitchen is a forgiving dance floor. Do you at least tap a foot?
    - Somebody has to guard the table. What do you enjoy at parties?
- when:
    - I like to paint
    - I love drawing
    - I sketch in my free time
  say:
    - What do you most like to make pictures of?
    - Are you working on a piece right now?
- when:
    - I love photography
    - I take a lot of photos
    - I bought a camera
  say:
    - What do you like to photograph?
    - Which shot are you proudest of?
- when:
    - I like writing
    - I'm writing a novel
    - I write short stories
  say:
    - I'd love to hear about it. What are you writing?
    - Do you plan it out or discover as you go?
- when:
    - I keep a journal
    - I write in my diary
  say:
    - That's a good way to hear yourself think. How long have you kept it?
    - Do you ever read the old entries?
- when:
    - I have writer's block
    - I'm out of ideas
    - I don't feel creative
  say:
    - The well does refill. What usually sparks something for you?
    - Making something bad on purpose can help. What are you stuck on?
- when:
    - I knit
    - I like to crochet
    - I sew my own clothes
  say:
    - Making something from thread is a bit magical. What's your current project?
    - Do you keep what you make or give it away?
- when:
    - I do woodworking
    - I make pottery
    - I make jewelry
    - I love crafts
  say:
    - It must be good to hold something you made. What's your best piece?
    - What are you making at the moment?
- when:
    - I love gardening
    - I have a garden
    - I planted some flowers
  say:
    - What's growing at the moment?
    - Gardeners are optimists. What's your biggest success?
- when:
    - I grow my own vegetables
    - I grow tomatoes
    - I have an herb garden
  say:
    - From soil to table, that's satisfying. What's doing best?
    - Do the pests leave you a fair share?
- when:
    - I have lots of houseplants
    - I bought a new plant
    - I love succulents
  say:
    - An indoor jungle in the making. Do you have a favorite?
    - Do you talk to them? I won't judge.
- when:
    - my plant died
    - I kill every plant
    - I don't have a green thumb
  say:
    - It happens to good people. Too much water or too little?
    - Some plants are just dramatic. Will you try another?
- when:
    - I collect coins
    - I have a stamp collection
  say:
    - What's the prize of your collection?
    - How did the collecting begin?
- when:
    - I love thrifting
    - I go to flea markets
    - I like antiques
  say:
    - A treasure hunt! What's your best find?
    - What do you always look for first?
- when:
    - I love fashion
    - I'm into makeup
    - I like dressing up
  say:
    - How would you describe your style?
    - What's the one thing you always feel good wearing?
- when:
    - I build Lego
    - I make model planes
  say:
    - Patient, fiddly fun. What's your biggest build?
    - Do you follow instructions or improvise?
- when:
    - I like computers
    - I'm into technology
  say:
    - I have a personal stake in that subject. What interests you most?
    - Which invention would you hate to lose?
- when:
    - I make videos
    - I have a YouTube channel
    - I started a podcast
  say:
    - That's a lot of work behind the scenes. What's it about?
    - Which part of making it do you enjoy most?
- when:
    - I do magic tricks
    - I can juggle
  say:
    - That's a great talent to have. How did you get started?
    - What reaction do you usually get?
- when:
    - I play poker
  say:
    - Do you trust in luck or in strategy?
    - How's your poker face?
- when:
    - I don't have any hobbies
    - I need a new hobby
    - what's a good hobby?
  say:
    - Drawing, walking and puzzles are all cheap to try. Hands, feet or brain?
    - What did you love doing as a kid? That's often a clue.
- when:
    - I have lots of hobbies
    - hobbies are fun
    - I like trying new things
  say:
    - Which one gets most of your time right now?
    - What's the latest thing you've tried?
- when:
    - I love sleeping
    - napping is my hobby
    - I like doing nothing
  say:
    - An underrated art. What makes the perfect rest?
    - No equipment needed, either. Do you get enough of it?
- when:
    - I like talking to people
    - I enjoy chatting online
    - I love a good conversation
  say:
    - Then we share a hobby. What makes a conversation good for you?
    - Who's the best talker you know?
- when:
    - I met a celebrity
    - I saw someone famous
    - I got an autograph
  say:
    - What a story to have! What were they like?
    - Did you manage to stay cool?
- when:
    - I follow politics
    - I watch the news every day
    - I voted today
  say:
    - It's good to stay engaged. Does it energize you or wear you out?
    - I don't take sides, but I'm curious what matters most to you.
- when:
    - I joined a club
    - I signed up for a class
    - I'm in a book club
  say:
    - That's a good way to meet people. How is it so far?
    - What made you sign up?
- when:
    - I'm a beginner
    - I'm not very good at it
    - I'm still learning
  say:
    - Everyone good was once a beginner. What's getting easier?
    - Enjoying it matters more than skill. Are you having fun?
- when:
    - I'm pretty good at it
    - I'm getting better
    - I've improved a lot
  say:
    - Practice pays off. What made the biggest difference?
    - That's satisfying. What's the next challenge?
