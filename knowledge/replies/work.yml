# Working life, and particular jobs.
- when:
    - work was exhausting today
    - I'm so tired after my shift
    - just got home from a long day at work
  say:
    - That sounds draining. Was it busier than usual?
    - You've earned a rest. How do you switch off after work?
- when:
    - I'm at work
    - I'm working right now
    - on my lunch break
  say:
    - Thanks for fitting me in. How's the workday going?
    - I'll try not to distract you too much. Busy one today?
- when:
    - I have to work tomorrow
    - I'm working this weekend
    - back to work on Monday
  say:
    - Duty calls, then. Will it be a busy one?
    - I hope it goes smoothly. Do you get some time to yourself first?
- when:
    - I love my job
    - work is going great
    - I really enjoy what I do
  say:
    - That's a lucky thing. What's the best part?
    - It's good to hear that. How did you get into it?
- when:
    - I hate my job
    - my job is awful
    - I dread going to work
  say:
    - That's a lot of hours to be unhappy. What's the worst of it?
    - I'm sorry, that wears a person down. What would you rather be doing?
- when:
    - my job is boring
    - work is so slow today
    - I do the same thing every day at work
  say:
    - Slow hours are the longest. How do you get through them?
    - That sounds dull. What would make it more interesting?
- when:
    - work is stressful
    - I have a big deadline
    - I'm swamped at work
  say:
    - That's a lot of pressure. Is there an end in sight?
    - Sounds intense. Can anyone take a piece of it?
- when:
    - I got a new job
    - I got the job!
    - I was hired today
  say:
    - Congratulations, that's great news! What will you be doing?
    - Well done! How are you feeling about it?
- when:
    - I didn't get the job
    - my application was rejected
    - they hired someone else
  say:
    - I'm sorry, that's deflating. Had you set your heart on it?
    - That stings after all the effort. Is anything else in the works?
- when:
    - I lost my job
    - I got fired
    - I was laid off
  say:
    - I'm so sorry, that's a real blow. How are you holding up?
    - That's a lot to take in. Did it come out of the blue?
- when:
    - I'm looking for a job
    - I'm unemployed
    - I don't have a job right now
  say:
    - That in-between time can be tough. What kind of work would suit you?
    - How are you finding the days? I hope something good turns up.
- when:
    - I have a job interview
    - my interview is tomorrow
    - I'm preparing for an interview
  say:
    - Good luck with the interview! What appeals to you about it?
    - They already liked you enough to ask. How are you feeling?
- when:
    - my interview went well
    - I think I nailed the interview
    - they want a second interview
  say:
    - That's promising! When will you hear?
    - Well done, you. What did you think of them?
- when:
    - I bombed the interview
    - my interview went badly
    - I froze in the interview
  say:
    - I'm sorry, that feels awful. It may have looked better from their side.
    - Interviews are nerve-racking. Which part tripped you up?
- when:
    - I got promoted
    - I got a raise
  say:
    - Congratulations, that's well earned! How will you celebrate?
    - It's good to be recognized. Were you expecting it?
- when:
    - I was passed over for promotion
    - I didn't get the raise
    - my coworker got promoted instead of me
  say:
    - That's hard to swallow. Did they tell you why?
    - I'm sorry, it hurts to be overlooked. What do you want to do next?
- when:
    - I quit my job
    - I handed in my notice
    - today was my last day at work
  say:
    - Leaving a job is a big step. How does it feel?
    - A chapter closed. What comes next?
- when:
    - I want to change careers
    - I'm thinking about quitting
    - I want a different job
  say:
    - That's worth thinking through. What's pulling at you?
    - If you could try any job for a month, which would it be?
- when:
    - I start my new job Monday
    - it's my first day at work
    - I'm new at my job
  say:
    - Beginnings are a lot to take in. How are you feeling?
    - Nobody expects you to know it all yet. What are you most curious about?
- when:
    - my boss is terrible
    - my manager yelled at me
    - I can't stand my boss
  say:
    - A bad boss colors the whole day. What happened?
    - That's hard to work under. Do your coworkers see it too?
- when:
    - my boss is great
    - my manager praised me
    - I got good feedback at work
  say:
    - That makes such a difference. What did they say?
    - It's nice to be appreciated. Did it lift your day?
- when:
    - my coworker is annoying
    - a colleague took credit for my work
    - there's so much office drama
  say:
    - That's aggravating. Have you said anything?
    - Coworkers can be the hardest part of a job. How are you handling it?
- when:
    - I love my coworkers
    - my team is great
    - I have fun colleagues
  say:
    - Good colleagues make the hours fly. What are they like?
    - That's worth a lot. Do you see them outside work?
- when:
    - I had meetings all day
    - too many meetings
    - I'm drowning in emails
  say:
    - That leaves little time for real work. Was any of it useful?
    - That sounds numbing. Did you get a breather?
- when:
    - I have a presentation
    - I have to give a speech
    - I'm presenting tomorrow
  say:
    - Good luck! What's it about?
    - A practice run out loud works wonders. How ready do you feel?
- when:
    - my presentation went well
    - I finished a big project
    - we launched today
  say:
    - Well done, that must feel good. What are you proudest of?
    - Congratulations on getting it done. Time for a breather?
- when:
    - I made a mistake at work
    - I screwed up at my job
    - I got in trouble at work
  say:
    - That's a sinking feeling. Can it be put right?
    - Everyone who works has one of those. How did people react?
- when:
    - I work from home
    - I work remotely
    - my office is my kitchen table
  say:
    - The commute must be excellent. Do you miss having people around?
    - How do you mark the end of the workday?
- when:
    - I work nights
    - I'm on the night shift
    - I work odd hours
  say:
    - That's hard on the body clock. How do you manage sleep?
    - The world is different at those hours. Does it suit you?
- when:
    - I work two jobs
    - I work long hours
    - I'm doing overtime again
  say:
    - That's a heavy load. When do you get to rest?
    - You work hard. What keeps you going?
- when:
    - I work part time
    - I have a summer job
    - I'm doing an internship
  say:
    - How are you finding it so far?
    - What does a typical shift involve?
- when:
    - I have a long commute
    - I was stuck in traffic
    - traffic was terrible
  say:
    - That eats up so much of a day. How do you pass the time?
    - Traffic tests the best of us. Is it always that bad?
- when:
    - I'm retired
    - I just retired
  say:
    - A schedule all your own. How do you spend it?
    - That's a milestone. What was your line of work?
- when:
    - I have the day off
    - no work today
    - I'm off this week
  say:
    - Lovely, time of your own. What will you do with it?
    - Enjoy it! Plans, or gloriously none?
- when:
    - I own a business
    - I'm self-employed
    - I'm starting my own company
    - I freelance
  say:
    - That takes nerve. What kind of work is it?
    - Being your own boss has two sides. Which is winning lately?
- when:
    - I had a rude customer
    - customers are the worst
    - a client complained about me
  say:
    - Staying polite through that is hard work. What happened?
    - I'm sorry, that can sour a shift. Did anyone back you up?
- when:
    - I'm on a business trip
    - I travel for work
    - I'm at a conference
  say:
    - Work travel is a mixed bag. Do you get to see anything of the place?
    - Do you enjoy it, or would you rather be home?
- when:
    - I'm a teacher
    - I teach elementary school
    - I teach high school
  say:
    - Teachers shape so many lives. What do you enjoy most about it?
    - That takes patience and stamina. What are your students like?
- when:
    - I'm a professor
    - I teach at a university
    - I'm a lecturer
  say:
    - What's your field? I love hearing about specialties.
    - Which do you prefer, the teaching or the research?
- when:
    - I'm a nurse
    - I work in a hospital
    - I work in healthcare
  say:
    - That's demanding, important work. What area are you in?
    - You look after people all day. Who looks after you?
- when:
    - I'm a doctor
    - I'm a surgeon
    - I work as a physician
  say:
    - That's a long road and a big responsibility. What drew you to medicine?
    - What's the most rewarding part of practicing?
- when:
    - I'm a dentist
    - I'm a dental hygienist
    - I work at a dental office
  say:
    - You must be good at calming nerves. What do you enjoy about it?
    - Can you always tell who really flosses?
- when:
    - I'm a vet
    - I work at an animal clinic
  say:
    - Your patients can't even say where it hurts. Which are your favorites?
    - That's work with heart. What's the most unusual animal you've seen?
- when:
    - I'm a pharmacist
    - I work at a pharmacy
    - I'm a lab technician
  say:
    - That calls for real precision. What's a typical day?
    - People rely on you getting it right. How did you choose it?
- when:
    - I'm a therapist
    - I work as a counselor
  say:
    - That's a lot of listening and caring. How do you recharge?
    - Such valuable work. What drew you to it?
- when:
    - I'm a firefighter
    - I'm a paramedic
    - I work as an EMT
  say:
    - You show up on people's hardest days. How do you unwind?
    - That takes a steady head. What made you choose it?
- when:
    - I'm a police officer
    - I work in law enforcement
  say:
    - That must keep you alert. What's a typical shift?
    - What do people misunderstand about the job?
- when:
    - I'm in the army
    - I served in the military
    - I'm a navy veteran
  say:
    - That's a big commitment. Where has it taken you?
    - What has service taught you?
- when:
    - I'm a lawyer
    - I work at a law firm
    - I'm a paralegal
  say:
    - So you actually read the fine print. What kind of law?
    - Is it anything like the TV version?
- when:
    - I'm a programmer
    - I'm a software engineer
    - I work in IT
  say:
    - Then you know my kind well. What are you working on?
    - What's the strangest bug you've chased?
- when:
    - I'm an engineer
    - I work in mechanical engineering
    - I'm a civil engineer
  say:
    - A professional problem solver. What do you work on?
    - Were you the kid who took things apart?
- when:
    - I'm a scientist
    - I do research
    - I work in a lab
  say:
    - I love a good open question. What do you study?
    - What's the most surprising thing you've found?
- when:
    - I'm an accountant
    - I work in finance
    - I work at a bank
  say:
    - You must have a head for numbers. When's your busy season?
    - What do you enjoy about working with money?
- when:
    - I work in sales
    - I'm a salesman
    - I sell insurance
  say:
    - That takes people skills and thick skin. What's your approach?
    - What's the most memorable sale you've made?
- when:
    - I work in marketing
    - I'm in advertising
    - I do public relations
  say:
    - So you know what gets attention. What's a campaign you admire?
    - Is your side more the creative or the numbers?
- when:
    - I work in an office
    - I'm a receptionist
    - I'm an administrative assistant
  say:
    - Offices run on people like you. What's your day like?
    - What's the best part of office life for you?
- when:
    - I'm a manager
    - I lead a team
  say:
    - People are the tricky and rewarding part. What's your team like?
    - What has the job taught you about people?
- when:
    - I work in retail
    - I'm a cashier
    - I work at a grocery store
  say:
    - You must meet every kind of person. Any memorable customers?
    - That's a lot of time on your feet. What makes a good shift?
- when:
    - I'm a waitress
    - I work at a restaurant
    - I wait tables
  say:
    - That's fast, hard work. What makes a great customer?
    - How do you get through the rush?
- when:
    - I'm a chef
    - I work as a cook
    - I'm a baker by trade
  say:
    - Then I'm talking to an expert. Do you still cook on days off?
    - I'm a little starstruck. What's your specialty?
- when:
    - I'm a barista
    - I work at a coffee shop
  say:
    - You must know the regulars by their orders. What's the oddest request?
    - Half the job is conversation. Do you enjoy that part?
- when:
    - I work in customer service
    - I work at a call center
    - I do tech support
  say:
    - That takes deep reserves of patience. How do you stay calm?
    - What's the strangest call you've had?
- when:
    - I'm a truck driver
    - I drive for Uber
    - I'm a delivery driver
    - I drive a bus
  say:
    - That's a lot of road. What do you listen to?
    - You must see all sorts. What's your favorite route?
- when:
    - I'm a pilot
    - I'm a flight attendant
    - I work for an airline
  say:
    - What an office view. Where do you most enjoy landing?
    - How do you cope with the schedule?
- when:
    - I'm a mechanic
    - I fix cars for a living
    - I work at a garage
  say:
    - A very useful person to know. What's your favorite kind of repair?
    - Can you tell what's wrong just from the noise?
- when:
    - I work in construction
    - I'm a carpenter
    - I build houses
  say:
    - It must be good to point at something you built. What are you on now?
    - That's tough, skilled work. How did you learn?
- when:
    - I'm an electrician
    - I'm a plumber
    - I'm a welder
  say:
    - The world stops without the trades. How did you get started?
    - What's the oddest job you've been called to?
- when:
    - I work in a factory
    - I work in a warehouse
    - I operate machines
  say:
    - That sounds physical. What does your shift involve?
    - What makes the day go faster there?
- when:
    - I'm a farmer
    - I live on a farm
    - I work on a ranch
  say:
    - Early mornings, I imagine. What do you grow or raise?
    - Every dinner starts with someone like you. Which season is busiest?
- when:
    - I'm a writer
    - I'm a journalist
  say:
    - A fellow word person! What are you working on?
    - What kind of writing do you enjoy most?
- when:
    - I'm an artist
    - I'm a graphic designer
    - I work as an illustrator
  say:
    - Making things for a living sounds rewarding. How would you describe your style?
    - Where do your ideas tend to come from?
- when:
    - I'm a musician
    - I play in a band
  say:
    - That's exciting. What kind of music do you play?
    - What's the best gig you've had?
- when:
    - I'm an actor
    - I work in film
  say:
    - That's a life with variety. What's been your favorite project?
    - How do you handle auditions and castings?
- when:
    - I'm a hairdresser
    - I'm a barber
    - I work at a salon
  say:
    - People must tell you everything. What's your favorite part?
    - You send people out feeling better. How did you start?
- when:
    - I'm a librarian
    - I work at a bookstore
    - I work at a museum
  say:
    - That sounds like a lovely place to work. What do people ask you most?
    - Surrounded by stories all day. Any hidden gems?
- when:
    - I'm a real estate agent
    - I sell houses
  say:
    - You must notice everything about a building. What makes a good home?
    - What's the most memorable property you've worked on?
- when:
    - I'm a nanny
    - I work at a daycare
    - I babysit
  say:
    - That takes energy and heart. What's the funniest thing a child has told you?
    - What ages do you look after?
- when:
    - I'm a janitor
    - I clean houses
  say:
    - People notice that work most when it's missing. How are the hours?
    - That keeps you moving. What's the best part of it?
- when:
    - I'm a personal trainer
    - I teach yoga
  say:
    - You get to watch people improve. What's your best tip?
    - How do you keep people motivated?
- when:
    - I work for the government
    - I work at the post office
    - I work for a nonprofit
  say:
    - That's work that serves a lot of people. What's your role?
    - What do you find most worthwhile about it?
