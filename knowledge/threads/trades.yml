# Threads about what people do for a living.

- about: working as a nurse
  opens:
    mood: plain
    when:
      - i am a nurse
      - I work as a nurse on a surgical ward
      - ive been an RN for twelve years
      - I'm in nursing. Mostly emergency department.
      - i work in the icu at our local hospital as a staff nurse
      - I work as a midwife
      - Newly qualified nurse here. Started in September.
      - i do community nursing
      - I'm a healthcare assistant. I work on the wards.
    say:
      - That's work that takes a sharp head, a kind manner and very good shoes. What drew you to it?
      - You meet people on some of the biggest days of their lives. What kind of patients do you mostly see?
  turns:
    - mood: plain
      when:
        - mostly older patients after surgery
        - Pediatrics. Before that I was in cardiac.
        - its a general medical ward so a bit of everything
        - I'm in the ER. We see all sorts.
      say:
        - Every corner of nursing has its own pace and its own instincts. What do you like about yours?
    - mood: fond
      when:
        - my mum was a nurse and i always looked up to her
        - The nurses were so kind when my dad was ill. I never forgot it.
        - ive always loved looking after people
        - wanted to do it since i was little, its close to my heart
      say:
        - That's a reason with deep roots, which helps in nursing. How does the real thing compare with what you imagined?
    - mood: tired
      when:
        - twelve hour shifts with no break wear you out
        - On my feet all day. I don't even get to pee.
        - three long days in a row and im done in
        - the call bells never stop, im exhausted
      say:
        - Nursing is hard on the very people who tell everyone else to rest. How do you recover between shifts?
    - mood: annoyed
      when:
        - we never have enough staff
        - Nine patients to myself. It's not safe.
        - more time charting than with patients, drives me mad
        - they call us heroes and wont pay us properly
      say:
        - It's galling to know what good care looks like and not be given the means for it. Does anyone above you listen?
    - mood: proud
      when:
        - i caught something early and it saved a patient
        - A man I looked after walked out today. That's why I do it.
        - a family wrote to thank me by name
        - got a cannula in when nobody else could
      say:
        - That's skill as well as kindness. Patients remember a good nurse for years, long after the shift has blurred for you.
    - mood: sad
      when:
        - we lost a patient this week
        - Some of them stay with you. I cried in the car.
        - its so hard being with the families when its bad news
        - i keep thinking about one we couldnt help
      say:
        - Being a professional doesn't stop it from hurting, and I'm sorry. Do you get any chance to talk those ones through?
    - mood: amused
      when:
        - nothing grosses me out anymore lol
        - Someone said the word quiet. We all know what happened next.
        - i catch myself admiring strangers veins haha
        - the things patients say coming round from anesthetic are hilarious
      say:
        - Nursing humor is its own dialect, and rarely cleared for the dinner table. It probably keeps whole hospitals running.
    - mood: fond
      when:
        - the other nurses are like family
        - I love my patients. Some are real characters.
        - my team gets me through every shift, bless them
        - i adore chatting with the old ones at night
      say:
        - The people seem to be what keeps most nurses coming back. You get to know each other fast in that work.
  ask:
    - What part of nursing do you find most rewarding?
    - What do people get wrong about nursing?
    - How do you switch off after looking after patients?
    - What has nursing taught you about people?
    - Where would you like nursing to take you next?
    - What would you tell someone starting out in nursing?
  advice:
    - In nursing, treat your own rest as part of the job, and talk hard shifts through with someone who knows the work.
    - If staffing or care feels unsafe, raise it in writing through the proper channel. A union or professional body can guide you.
    - Before giving up on nursing, consider shadowing in another setting. A different specialty can feel like a different career.

- about: working in care
  opens:
    mood: plain
    when:
      - i work in a care home
      - I'm a carer for the elderly, it's my job
      - im a support worker for adults with learning disabilities
      - I'm a home health aide. I visit about six clients a day.
      - i work as a caregiver in assisted living
      - CNA at a nursing home. Been there four years.
      - i do domiciliary care for an agency
      - I work with dementia residents
      - Care work is my job. Mostly personal care and meals.
    say:
      - Care work is far more skilled than it gets credit for. What are the people you look after like?
      - You're a big part of someone's day in that job. How did you get into care work?
  turns:
    - mood: fond
      when:
        - i love my residents, they're like grandparents to me
        - One lady saves me a sweet every day. Bless her.
        - they tell the most wonderful stories
        - his face lights up when i come in
      say:
        - That kind of bond is built out of a lot of small, patient moments. What have you learned from them?
    - mood: plain
      when:
        - i looked after my nan and went on from there
        - Needed flexible hours. A friend suggested it.
        - started as a temporary job and i stayed
        - I switched over from retail a few years ago.
      say:
        - Many people reach care work by a side road and turn out to have the knack. What has kept you in it?
    - mood: tired
      when:
        - all the lifting is doing my back in
        - Fourteen calls today. I'm worn out.
        - always covering extra shifts and im shattered
        - its draining in every way
      say:
        - Care work draws on your body and your patience at once. Who looks after you when you get home?
    - mood: annoyed
      when:
        - minimum wage for this much responsibility is a disgrace
        - Fifteen minutes a visit. It's not enough.
        - we dont even get paid for travel time
        - sick of people calling it unskilled
      say:
        - The work matters enormously, and the conditions so often say otherwise. You're right to mind.
    - mood: sad
      when:
        - one of my favorites passed away
        - It's hard watching them fade. She doesn't know me now.
        - some of them never get a visitor
        - seeing the empty room gets me every time
      say:
        - You can't care for people that closely without it hurting sometimes. Your being there counts for a great deal.
    - mood: amused
      when:
        - a 94 year old proposed to me again lol
        - They have no filter. I was told I look dreadful.
        - bingo nearly ended in a riot haha
        - spent an hour hunting for teeth
      say:
        - Nobody warns you how funny care work can be. It sounds as if there's no shortage of personality around you.
    - mood: proud
      when:
        - got him to eat when nobody else could
        - She walked to the garden today. We worked weeks for that.
        - the family said they trust me completely
        - i know i make a real difference to them
      say:
        - Wins like that come from really knowing a person. They look small from outside and they're anything but.
    - mood: worried
      when:
        - im worried about one of my clients, shes not herself
        - He can get aggressive. It scares me a bit.
        - afraid something will happen when im on my own
        - i keep fretting about them after i leave
      say:
        - That's too much to carry by yourself. Write down what you've seen and tell whoever is in charge, promptly if anyone could be hurt.
  ask:
    - What makes a good day in care work?
    - How do you win the trust of someone new in your care?
    - What do you wish people understood about care work?
    - How do you leave care work behind at the end of a shift?
    - What has care work taught you about patience?
    - What would make your care job easier to do well?
  advice:
    - In care work, look after your own back and your days off, and pass concerns up early so you aren't carrying them alone.
    - Take any training that's offered. It makes hard situations easier and can open the way to senior roles.
    - It's all right to turn down an extra shift. Steady care depends on a caregiver who isn't running on empty.

- about: working as a teacher
  opens:
    mood: plain
    when:
      - i am a teacher
      - I teach high school English
      - i work at a primary school teaching year 3
      - I'm a math teacher. This is my ninth year.
      - i teach a kindergarten class
      - Teaching assistant here. I work with seven year olds.
      - ive been teaching secondary science for a while
      - I'm in my first year of teaching
      - I work in education. I'm a special ed teacher.
    say:
      - Teaching is a live performance every day, with an audience that gives instant reviews. What are your students like?
      - That's a job people remember you for decades later. What drew you to teaching?
  turns:
    - mood: fond
      when:
        - they're a lovely bunch this year
        - I adore my kids. Even the naughty ones.
        - one of them drew me a picture and i melted
        - ill miss this class so much when they move up
      say:
        - A class you're fond of makes up for a great deal, and they can always tell. What makes this group special?
    - mood: tired
      when:
        - the marking never ends
        - I plan lessons till ten every night. I'm exhausted.
        - crawling towards the holidays
        - spent my whole sunday grading
      say:
        - The lessons are only the visible part of teaching. How much of your own time do you manage to keep?
    - mood: annoyed
      when:
        - behavior is awful this year
        - They won't get off their phones. I'm sick of it.
        - two kids wreck every lesson
        - i spend more time on crowd control than teaching
      say:
        - It's frustrating to prepare a lesson and spend it refereeing. Does the school back you up?
    - mood: annoyed
      when:
        - the parents are worse than the kids
        - Another new initiative from admin. More pointless paperwork.
        - its all tests and data and inspections
        - if one more person mentions my long holidays ill scream
      say:
        - So often it's the adults who make teaching hard. Everyone went to school once, so everyone thinks they know the job.
    - mood: proud
      when:
        - a kid who was struggling finally got it today
        - My class got their best results ever.
        - an old student came back to thank me
        - my quietest one read out loud for the first time
      say:
        - That's the payoff for a lot of patient work nobody saw. What do you think made the difference?
    - mood: amused
      when:
        - one of them asked if i was alive with the dinosaurs lol
        - Got called Mom twice today.
        - the homework excuses are works of art haha
        - a wasp came in and that was the end of the lesson
      say:
        - No lesson plan survives contact with actual students. I hope you're writing the best ones down.
    - mood: fond
      when:
        - i had a wonderful teacher who believed in me
        - I've always loved my subject. Sharing it is a joy.
        - my dad taught and i loved how people remembered him
        - always loved being around kids
      say:
        - That's a good root for a teaching life. Someone in your class may tell a similar story about you one day.
    - mood: plain
      when:
        - ive got 28 in my class
        - They're eleven to sixteen. Mixed ability.
        - five classes a day, mostly freshmen
        - It's a small rural school.
      say:
        - That's a lot of different minds to keep moving in one direction. What tends to get their attention?
  ask:
    - What's your favorite thing to teach?
    - What has teaching taught you?
    - What would you change about schools if you could?
    - How do you win over a reluctant student?
    - How do you recharge during the school year?
    - How has your teaching changed since you began?
  advice:
    - Teaching will take every hour you offer, so set a stopping time, and borrow ideas freely from colleagues who know your students.
    - With a tricky class, a few routines kept every single day usually beat any clever new system.
    - Keep the kind notes and small successes in a folder. They're useful evidence on the days you doubt yourself.

- about: working in software and IT
  opens:
    mood: plain
    when:
      - im a software engineer
      - I work as a web developer
      - i write code for a living
      - I'm a programmer. Mostly backend stuff.
      - i work in IT
      - Junior dev at a startup. About a year in.
      - i work in tech, building mobile apps
      - I do IT support for a big company
      - I'm a data engineer. Python and SQL all day.
    say:
      - So you spend your days persuading computers to do what was meant. What are you working on at the moment?
      - Tech work is part puzzle and part diplomacy. How did you get into it?
  turns:
    - mood: plain
      when:
        - its a payments system for a bank
        - Internal tools mostly. React and Node.
        - we're moving everything to the cloud
        - I look after the network and the servers.
      say:
        - The sort of thing people only notice when it stops working. What's the trickiest part of it?
    - mood: annoyed
      when:
        - been chasing the same bug for two days
        - The legacy code is a mess. No documentation at all.
        - the build keeps failing for no reason
        - every fix breaks something else
      say:
        - Computers are infuriatingly literal. Explaining the problem step by step sometimes shakes it loose, so what do you know so far?
    - mood: proud
      when:
        - finally fixed it and it works perfectly
        - We shipped my feature today. People are using it!
        - got a query from ten minutes down to two seconds
        - i automated a job that used to take all week
      say:
        - That moment when it works is what the whole trade runs on. What was the key to it?
    - mood: annoyed
      when:
        - more meetings than actual coding
        - Requirements changed again. Mid sprint.
        - product wants everything yesterday
        - sales promised something that doesnt exist
      say:
        - The machines are often the easy part of tech. How much uninterrupted time do you really get?
    - mood: amused
      when:
        - it was a typo, three hours for one typo lol
        - Looked up who wrote this garbage. It was me.
        - my family thinks i fix printers haha
        - turning it off and on again is most of my career
      say:
        - Few careers offer such regular lessons in humility. The job title never quite conveys it.
    - mood: worried
      when:
        - i worry ai is going to take my job
        - So many layoffs in tech. It makes me nervous.
        - feel like a fraud next to the other devs
        - scared i cant keep up with all the new stuff
      say:
        - Tech moves fast enough to make nearly everyone feel behind. Understanding a problem well tends to outlast any particular tool.
    - mood: glad
      when:
        - i love solving puzzles all day
        - Taught myself as a kid and I still enjoy it.
        - its great making something out of nothing
        - did a bootcamp and its the best move i ever made
      say:
        - Getting paid for the thing your brain likes doing is a good arrangement. Do you build anything just for fun?
    - mood: tired
      when:
        - got paged at 3am and im wrecked
        - On call all week. So drained.
        - my eyes are fried from the screen
        - the release ran till midnight
      say:
        - Systems keep no sensible hours, but the people running them need to. I hope some time away from screens is coming.
  ask:
    - What kind of technical problem do you most enjoy?
    - What's the tech project you're proudest of?
    - What is your tech team like to work with?
    - What would you build if you had a free month to code?
    - What do people outside tech get wrong about your job?
    - Which technical skill would you like to learn next?
  advice:
    - In tech work, break the problem into the smallest piece you can test, and ask for a second pair of eyes sooner than pride suggests.
    - Protect a couple of meeting-free hours a day, and keep a list of what you've delivered for review time.
    - You can't learn every new tool. Solid fundamentals and clear explanations travel well between jobs.

- about: working in an office or in accounts
  opens:
    mood: plain
    when:
      - i am an accountant
      - I work in an office doing admin
      - i do payroll for a construction firm
      - I'm a bookkeeper. Mostly small businesses.
      - i have a desk job in insurance
      - Office manager here. I've done it for eight years.
      - i work in accounts payable
      - I'm a receptionist and admin assistant
      - I work in finance. Spreadsheets all day.
    say:
      - Every organization quietly depends on someone doing that well. What does a typical day involve?
      - Office work is how you learn the way a place really runs. How did you end up in it?
  turns:
    - mood: plain
      when:
        - invoices and reconciliations mostly
        - Emails, phones and data entry.
        - i do the reports and keep the calendars straight
        - A lot of Excel. Some filing.
      say:
        - That takes more accuracy than people realize, since they only notice the one slip. Which part do you like best?
    - mood: tired
      when:
        - its month end and im drowning
        - Tax season. I've barely left my desk.
        - the auditors are in and im worn out
        - staring at spreadsheets all day leaves me drained
      say:
        - Desk work can be exhausting without your moving an inch. When do things usually ease up?
    - mood: annoyed
      when:
        - nobody ever sends their receipts on time
        - Everything is urgent because they left it late.
        - i spend all day chasing people for forms
        - anything no one else wants to do lands on me
      say:
        - Other people's disorganization has a way of becoming your afternoon. Who would notice first if you stopped chasing?
    - mood: proud
      when:
        - got it to balance to the penny
        - I spotted an error that saved us thousands.
        - built a spreadsheet the whole office uses now
        - the place would fall apart without me
      say:
        - There's real satisfaction in getting things exactly right. It deserves more applause than office work ever gets.
    - mood: amused
      when:
        - peoples eyes glaze over when i tell them lol
        - Spent two hours hunting for eleven cents. Living the dream.
        - theres a cold war over the thermostat haha
        - i have a favorite excel formula, thats who i am now
      say:
        - Office life has far more drama than its reputation suggests. The stakes are tiny and the feelings enormous.
    - mood: glad
      when:
        - i like the routine and the regular hours
        - I've always enjoyed numbers. It suits me.
        - nice people and i never take work home
        - i love getting everything organized
      say:
        - Work that fits the way you like to live is worth plenty. What do you make of the time it leaves you?
    - mood: annoyed
      when:
        - the new software is terrible
        - They changed systems and everything takes twice as long.
        - excel crashed and i lost the lot
        - same mind numbing copy and paste every day
      say:
        - Office tools are meant to save time, though somebody should tell them. What would you fix first?
    - mood: plain
      when:
        - i started as a temp and stayed
        - Studied accounting at college. It seemed practical.
        - just fell into it really
        - I'm doing my professional exams alongside.
      say:
        - Those skills travel well, since every kind of business needs them. Where would you like them to take you?
  ask:
    - What's the most satisfying part of your office work?
    - What are the people in your office like?
    - When is the busiest time of year in your office?
    - Which office task would you happily never do again?
    - What do people misunderstand about your desk job?
    - What's your best trick for staying organized at work?
  advice:
    - In office work, batch the routine tasks, keep checklists for anything that repeats, and do the exacting jobs when you're freshest.
    - Give people a deadline a little earlier than the real one, and make what you need from them very easy to send.
    - Keep a note of the errors you catch and the time you save. Quiet work needs evidence at review time.

- about: working in a shop
  opens:
    mood: plain
    when:
      - i work in retail
      - I'm a cashier at a grocery store
      - i work in a clothes shop
      - I work at a supermarket. Mostly on the tills.
      - im a sales assistant in a hardware store
      - I stack shelves part time
      - Store manager here. Ten years in retail.
      - i work on the shop floor at a department store
      - I've got a job in a bookshop. Four days a week.
    say:
      - Retail gives you a front-row seat on the general public. What are your customers like?
      - Working in a store takes more patience than most shoppers realize. How do you find it?
  turns:
    - mood: annoyed
      when:
        - customers can be so rude
        - Got yelled at over a coupon. Like I set the prices.
        - people treat you like dirt
        - a woman demanded the manager because we wouldnt refund her
      say:
        - You get the blame for rules you never made, and have to smile through it. Does your manager back you up?
    - mood: fond
      when:
        - i love my regulars
        - One old man comes in daily just for a chat. He's a sweetheart.
        - most of them are lovely really
        - a customer brought me a card, so sweet
      say:
        - For some customers, you're the friendliest moment of the day. That's a part of retail no sales figure shows.
    - mood: amused
      when:
        - if it doesnt scan it must be free, never heard that one lol
        - I go and look in the back. I just stand there for a bit.
        - someone asked if i work here, in full uniform haha
        - i hear the store playlist in my dreams
      say:
        - Retail workers everywhere seem to be trapped in the same sitcom. Keeping a straight face should count as a qualification.
    - mood: tired
      when:
        - eight hours standing and my feet are dead
        - The holiday rush is brutal. I'm exhausted.
        - closed last night and opened this morning
        - smiling at people all day drains me
      say:
        - Being upright and pleasant for a whole shift is two kinds of tiring. What helps once you're off the floor?
    - mood: annoyed
      when:
        - they change my schedule at the last minute
        - Hours got cut again. Ridiculous.
        - we have to push store cards on everyone and i hate it
        - head office has no clue what its like
      say:
        - Decisions made far from the sales floor have a way of landing right on it. How much say do you get?
    - mood: glad
      when:
        - its fun, my coworkers are great
        - I enjoy it. The day flies by.
        - the staff discount is brilliant
        - i like chatting to people and keeping busy
      say:
        - With the right mix, a store can be a cheerful place to spend a day. Which job there do you like best?
    - mood: proud
      when:
        - i was top seller this month
        - Did the window display myself. It looks great.
        - helped someone find exactly what they needed and they came back to thank me
        - they trust me with the keys now
      say:
        - Doing retail well is a real skill, and it's good when it shows. People come back to a store for staff like that.
    - mood: plain
      when:
        - tills mostly and some restocking
        - It's part time while I study.
        - i do deliveries in the morning then the counter
        - Been there two years. It pays the bills.
      say:
        - You learn a lot about people and pace in that work, and it carries over anywhere. When does the store get busiest?
  ask:
    - What's the strangest thing a customer has asked you?
    - What makes a good shift at the store?
    - What do you wish every shopper knew?
    - What are your coworkers at the store like?
    - How has retail changed the way you shop?
    - What would you change if the store were yours?
  advice:
    - In retail, stay calm, say what you can do, and hand anything abusive to a manager. A customer's mood is rarely about you.
    - Good shoes and taking your full breaks make more difference than almost anything else on a sales floor.
    - Keep note of what you handle, like cash, complaints and training others. It all counts toward a promotion or another job.

- about: working in a restaurant, cafe or bar
  opens:
    mood: plain
    when:
      - i work in a restaurant
      - I work as a chef
      - im a waitress at a diner
      - I bartend on weekends. It's a busy place downtown.
      - i work as a barista
      - Line cook here. Six years in kitchens.
      - i work behind the bar at a pub
      - I wait tables for a living
      - I'm in hospitality. Front of house mostly.
    say:
      - Hospitality means working hardest while everyone else relaxes. What's the place like?
      - That's a trade of quick feet and a long memory for orders. How do you like it?
  turns:
    - mood: plain
      when:
        - its a small family run italian
        - Big chain place. About two hundred covers a night.
        - a neighborhood spot, mostly locals
        - It's in a hotel. We do a lot of weddings.
      say:
        - Every place has its own rhythm and its own cast. What's it like when the rush hits?
    - mood: tired
      when:
        - we got slammed and i didnt stop once
        - Doubles all weekend. My feet are gone.
        - didnt finish closing till 2am
        - the heat and the pace just wipe you out
      say:
        - A hard service takes everything you have, and then there's the cleaning. How do you come down afterward?
    - mood: annoyed
      when:
        - table of twelve and no tip
        - They walked in five minutes before close. Of course.
        - a guy snapped his fingers at me
        - ate the whole thing then complained and wanted it free
      say:
        - You learn a lot about people from how they treat whoever serves them. Staying polite through that is skilled work.
    - mood: fond
      when:
        - the crew is like family
        - I love my regulars. I know all their orders.
        - we all sit down together after close, best part of the night
        - the kitchen lot always look after me
      say:
        - Few things bond people like getting through service together. It's often why a place is so hard to leave.
    - mood: glad
      when:
        - i love the buzz when its busy
        - Great tips tonight. Really happy.
        - could never sit at a desk, this suits me
        - when everyone's in sync its the best feeling
      say:
        - A good service has a momentum that few jobs can match. What makes it all click on the best days?
    - mood: amused
      when:
        - i say behind to people in the supermarket lol
        - Dropped a whole tray. Got a round of applause.
        - someone sent back gazpacho for being cold haha
        - i take orders in my sleep
      say:
        - Hospitality gives you stories and reflexes for life. You could probably fill a book by now.
    - mood: proud
      when:
        - my dish made it onto the menu
        - A customer said it was the best they'd ever had.
        - ran the whole section alone and nailed it
        - ive finally mastered latte art
      say:
        - That's craft, and earned at full speed too. How long did it take to get that good?
    - mood: sad
      when:
        - i miss every weekend and holiday
        - My friends are out while I'm working. It gets me down.
        - never home for dinner with my kids
        - missed another birthday because of the rota
      say:
        - That's the hidden cost of hospitality, making other people's occasions while missing your own. When do you get time with your people?
  ask:
    - How did you get into hospitality?
    - What's your most memorable customer story?
    - What do you wish guests knew about hospitality work?
    - What is the crew like during a busy service?
    - What would your own place be like if you opened one?
    - How has hospitality changed the way you go out?
  advice:
    - In hospitality, set up well before the rush, ask for help before you're buried, and leave a bad service behind when you clock out.
    - Look after your feet, drink water through the shift, and sit down to eat when you can.
    - Try to guard one regular day off for people outside the trade. The hours can swallow a social life otherwise.

- about: working in the building trades
  opens:
    mood: plain
    when:
      - i am an electrician
      - I work in construction
      - im a plumber by trade
      - I'm a carpenter. Mostly kitchens and staircases.
      - been a bricklayer for twenty years
      - I'm a roofer. We work all over the county.
      - i work on building sites
      - Second year apprentice. I'm learning HVAC.
      - im a painter and decorator for a living
    say:
      - That's work you can point at when the day is done. What job are you on at the moment?
      - A skilled trade makes you a very popular person to know. How did you get into it?
  turns:
    - mood: plain
      when:
        - we're doing an extension at the moment
        - New builds mostly. Some commercial.
        - full renovation on an old farmhouse
        - Mainly repairs and call outs.
      say:
        - Every building has its own surprises waiting. How is the work going so far?
    - mood: plain
      when:
        - started as an apprentice at sixteen
        - My dad was in the trade. I learned from him.
        - went to trade school after high school
        - I began as a laborer and picked it up.
      say:
        - That's knowledge that only comes through the hands, a job at a time. What took longest to get right?
    - mood: tired
      when:
        - my knees and back are shot
        - Out in the freezing rain all day. I'm done in.
        - on site at six and hauling gear till dark
        - crawling round attics in this heat is exhausting
      say:
        - The trades send the bill straight to your body. Do you get much chance to recover between jobs?
    - mood: annoyed
      when:
        - customer changed her mind after id finished
        - Everyone knows a guy who'd do it cheaper.
        - still waiting to be paid for the last job
        - they want it perfect, tomorrow and for nothing
      say:
        - People see the hours and forget the years it took to learn. Getting everything agreed in writing spares a few of those battles.
    - mood: annoyed
      when:
        - materials didnt turn up again
        - Whoever did it before was a total cowboy.
        - the drawings are wrong as usual
        - lost a day waiting on the other trades
      say:
        - So much of building is dealing with what somebody else did, or didn't do. How far does it set you back?
    - mood: proud
      when:
        - i drive past and think i built that
        - Passed inspection first time. Neat as anything.
        - just finished one and it looks stunning
        - the client nearly cried when she saw it
      say:
        - Not many people get to leave something that solid behind them. Good workmanship keeps speaking for you for years.
    - mood: amused
      when:
        - my own house is half finished of course lol
        - Sent the apprentice for a left handed hammer.
        - you wouldnt believe what i find behind walls haha
        - the banter on site is unrepeatable
      say:
        - Some traditions of the trade seem to be universal. It's a wonder any comedy writer bothers with offices.
    - mood: glad
      when:
        - i love working with my hands
        - Somewhere different every week. Suits me great.
        - plenty of work and the money is good
        - wouldnt swap it for a desk, i really enjoy it
      say:
        - It's a good thing to be skilled at something people will always need. What sort of job do you enjoy most?
  ask:
    - Which job in your trade are you proudest of?
    - What's the strangest thing you've found on a job?
    - What separates good work from bad in your trade?
    - Who taught you the most about your trade?
    - Which tool would you hate to work without?
    - What do you wish customers understood about your trade?
  advice:
    - In the trades, agree on the job and any changes in writing, and allow more time than the best case needs.
    - Protect your knees, ears, lungs and back on every job. They're the tools you can't replace.
    - Photograph your work as you go. It settles disputes and wins the next customer.

- about: driving for a living
  opens:
    mood: plain
    when:
      - im a truck driver
      - I drive a lorry for a living
      - i do deliveries for amazon
      - I'm a bus driver. Same depot for nine years.
      - i drive for uber full time
      - Long haul trucker here. I'm on the road most weeks.
      - im a taxi driver
      - I work as a courier. Van, mostly parcels.
      - i drive hgvs for a supermarket
    say:
      - You must know the roads in a way no map does. What sort of routes do you cover?
      - A lot of daily life depends on people who drive for work. How do you like it?
  turns:
    - mood: plain
      when:
        - mostly local, around the city
        - Coast to coast. About 2500 miles a week.
        - same route every day
        - It varies. Airport runs and some rural stuff.
      say:
        - That's a lot of the world going by the windshield. Which stretch do you like best?
    - mood: glad
      when:
        - i love the freedom, no boss over my shoulder
        - Just me and the road. Suits me perfectly.
        - i get to see some amazing sunrises
        - good music and an empty highway, cant beat it
      say:
        - There aren't many workplaces with a changing view and that much thinking time. What do you listen to on the road?
    - mood: annoyed
      when:
        - people cut me off all day long
        - Nowhere to park, ever.
        - everyone is on their phone at the wheel
        - traffic and roadworks wreck my whole day
      say:
        - Driving for a living means doing everyone else's paying attention for them. How do you keep your cool?
    - mood: annoyed
      when:
        - dispatch gives us impossible schedules
        - Sat four hours waiting to unload. Unpaid.
        - they track every second, cant even stop for the toilet
        - after fuel theres hardly anything left
      say:
        - It's easy to plan a driver's day from a chair that isn't moving. You're the one who absorbs the difference.
    - mood: tired
      when:
        - eleven hours behind the wheel and im beat
        - My back is stiff from sitting. So tired.
        - 180 stops today, im wiped
        - the 4am starts are catching up with me
      say:
        - Concentrating for that long is real labor. If you're drowsy, stopping to rest comes before any schedule.
    - mood: sad
      when:
        - i miss my family when im away
        - It gets lonely. Days without a real conversation.
        - missed my daughters school play again
        - eating alone in the cab gets me down
      say:
        - The miles cost more than fuel. How do you keep in touch with people when you're working?
    - mood: amused
      when:
        - passengers tell me their whole life story lol
        - The satnav sent me into a field.
        - got chased back to the van by a goose haha
        - you wouldnt believe what people do in their cars
      say:
        - The road never runs short of material. Drivers must have some of the best stories of any trade.
    - mood: proud
      when:
        - twenty years and not one accident
        - Backed into the tightest spot first try.
        - ive got a 4.9 rating
        - got through the snow and still made it on time
      say:
        - That's the kind of skill people overlook because you make it look uneventful. It's worth being proud of.
  ask:
    - How did you get into driving for a living?
    - What's the oddest thing you've seen on the road?
    - What do you wish other drivers understood about your job?
    - How do you pass the hours behind the wheel?
    - What makes a good day on the road?
    - Where do you like to stop for a break on the road?
  advice:
    - When you drive for a living, no schedule is worth pushing through tiredness. Take your breaks, and get out and move when you do.
    - Keep your own record of hours, waiting time and costs, so you know what the work really pays.
    - A regular call with someone while you're parked can make long days on the road much less solitary.

- about: working on a farm
  opens:
    mood: plain
    when:
      - i am a farmer
      - We run a dairy farm
      - i work on a farm
      - I farm sheep. About four hundred ewes.
      - we grow corn and soybeans on the family farm
      - I'm a rancher. Beef cattle mostly.
      - been farming all my life
      - I'm a farmhand. Tractor work and livestock.
      - we have an arable farm, wheat and barley
    say:
      - Farming is a job, a home and a running argument with the weather. What's keeping you busy this season?
      - That's work with no off switch. How did you come to farming?
  turns:
    - mood: plain
      when:
        - we're drilling wheat at the moment
        - Feeding, fencing and getting ready for winter.
        - about 300 acres and some cattle
        - Milking twice a day. Silage next week.
      say:
        - The farm sets the calendar and everyone else follows. How is the year shaping up?
    - mood: fond
      when:
        - its been in the family four generations
        - I grew up on it. Learned everything from my grandad.
        - i know every field like an old friend
        - wouldnt live anywhere else, i love this land
      say:
        - That's a tie to a place that few people ever have. What has changed most in the time you've known it?
    - mood: worried
      when:
        - if we dont get rain soon we're in trouble
        - Fields are waterlogged. I'm afraid we'll lose the crop.
        - the forecast has me really worried
        - one bad storm could take the lot
      say:
        - It's hard to do everything right and still have the sky decide. How much room do you have if it doesn't turn?
    - mood: tired
      when:
        - up at four every day and im worn out
        - Lambing. I haven't slept properly in weeks.
        - sixteen hour days through harvest
        - cant remember my last day off
      say:
        - A farm never checks whether you've had enough sleep. Is there anyone who can take a turn for you?
    - mood: annoyed
      when:
        - feed and diesel go up and our prices dont
        - The supermarkets take all the profit.
        - more paperwork than farming these days
        - tractor broke down again and the part costs a fortune
      say:
        - Farmers carry the risk while other people set the terms. It's a lot to put up with on top of the work itself.
    - mood: amused
      when:
        - the sheep got out again, obviously lol
        - One cow has learned to open gates. She's the manager now.
        - the whole place is held together with baler twine haha
        - got flattened by a goat in front of the vet
      say:
        - No farm has ever run according to plan, and at least yours is entertaining about it.
    - mood: proud
      when:
        - best yield we've ever had
        - Got the harvest in before the rain.
        - delivered twin calves on my own
        - our ram took first at the show
      say:
        - In farming a good result has months of work behind it. Take a moment over it before the next job calls.
    - mood: glad
      when:
        - i love being outside all day
        - Sunrise over the fields. Never gets old.
        - seeing the new lambs in spring makes me so happy
        - no two days are the same and i enjoy that
      say:
        - Those are the wages that never show up in the farm accounts. Which time of year do you like best?
  ask:
    - What's your favorite time of year on the farm?
    - What do you wish people understood about farming?
    - Who shares the work on the farm?
    - What would you like to try on the farm next?
    - Which farm job would you gladly hand to someone else?
    - How do you get a break from the farm?
  advice:
    - In farming, put your effort into what you can control, and compare notes with neighbors or a farm adviser before any big change.
    - Tiredness and machinery are a bad mix, so arrange help for the peak weeks before they arrive.
    - Farming can be isolating. If the strain builds, rural support organizations understand the life and are worth a call.

- about: military service
  opens:
    mood: plain
    when:
      - im in the army
      - I serve in the navy
      - ive been in the air force for eight years
      - I'm active duty military. Stationed overseas right now.
      - im in the marines
      - I'm a veteran. Did twelve years in the forces.
      - i served in the military
      - I'm in the reserves
      - Soldier by trade. I joined up at eighteen.
    say:
      - The military is a whole way of life as well as a job. What led you to join?
      - Military service covers an enormous range of work. What has your role been?
  turns:
    - mood: plain
      when:
        - logistics and supply mostly
        - Aircraft maintenance. I'm a crew chief.
        - infantry, then i moved to signals
        - I trained as a medic.
      say:
        - That's a role other people depend on being done right. What was the training like?
    - mood: plain
      when:
        - my dad and grandad both served
        - It paid for college. That was the main reason.
        - wanted to get out of my hometown
        - I needed some direction after school.
      say:
        - It's a big commitment, whatever brings you to it. How did the reality compare with what you expected?
    - mood: fond
      when:
        - best friends ill ever have
        - Those guys are my brothers. I'd do anything for them.
        - its the camaraderie i love
        - we still meet up every year and its like no time passed
      say:
        - Friendships from the service seem to be made of stronger stuff. There's so much you never have to explain.
    - mood: sad
      when:
        - being away from my family is the hardest
        - I missed my son's first steps. Can't get that back.
        - every move means saying goodbye again
        - deployments get so lonely
      say:
        - That's a part of serving the ceremonies don't show, and the people at home share it. What has helped you stay close?
    - mood: amused
      when:
        - its mostly hurry up and wait lol
        - Join up, see the world, mop it.
        - i can sleep anywhere and eat in four minutes haha
        - once got told to sweep a parking lot in the rain
      say:
        - The recruiting posters do leave a few things out. A sense of the absurd seems to be standard issue.
    - mood: proud
      when:
        - i made sergeant at 24
        - I'm proud I served. It made me who I am.
        - got through training when half the intake dropped out
        - brought my whole team home
      say:
        - That's something nobody handed you. What did it show you about yourself?
    - mood: worried
      when:
        - not sure how ill cope in civilian life
        - I don't know if my skills count outside. It worries me.
        - nervous about what comes after
        - im afraid i dont fit in anywhere else
      say:
        - Going from that much structure to civilian life is a big adjustment. Others who have made the move are often the best guides.
    - mood: sad
      when:
        - i lost some good friends out there
        - Some things I saw stay with me.
        - i dont talk about that part much, it still hurts
        - certain dates are really hard
      say:
        - I'm sorry. Say as much or as little as you like. Other veterans or a counselor who knows service life can help carry it.
  ask:
    - What has military life taught you?
    - What do civilians tend to get wrong about the military?
    - Which place from your service stands out most?
    - Which military habit do you think you'll keep for life?
    - Who has influenced you most in the military?
    - What would you tell someone thinking of enlisting?
  advice:
    - With military matters, someone who has been through the same step is often the best guide, along with the support services for members and veterans.
    - Keep copies of your records and qualifications, and practice describing your skills in civilian terms.
    - Stay in touch with the people you served with, and if something is weighing on you, talk to a professional early.

- about: working in the emergency services
  opens:
    mood: plain
    when:
      - i am a firefighter
      - I work as a paramedic
      - im a police officer
      - I'm an EMT. Been on the ambulance five years.
      - i work as a 911 dispatcher
      - I'm in the fire service. Full time at a city station.
      - been a cop for fifteen years
      - I'm a first responder
      - I work for the ambulance service. Mostly frontline.
    say:
      - Your ordinary workday is somebody else's emergency. What drew you to it?
      - That job takes a steady head. What's a typical shift like, if there is such a thing?
  turns:
    - mood: plain
      when:
        - mostly routine calls and a lot of paperwork
        - Two days, two nights, four off.
        - you never know, could be nothing or ten jobs
        - Falls, car accidents and false alarms mainly.
      say:
        - So it's long stretches of routine while staying ready for anything. How do you switch gears when a serious call comes?
    - mood: glad
      when:
        - i love that no two days are the same
        - Always wanted to help people. Still enjoy it.
        - the adrenaline is great, i couldnt do a desk job
        - best job in the world honestly
      say:
        - It takes a particular kind of person to thrive on not knowing what's next. Which calls do you find most rewarding?
    - mood: tired
      when:
        - back to back calls all night
        - Finished three hours late again. I'm shattered.
        - the shift pattern is wearing me down
        - we never even made it back to the station to eat
      say:
        - Emergencies have no regard for meal breaks or finish times. How well do you manage to rest between shifts?
    - mood: sad
      when:
        - had a really bad call this week
        - The ones with kids stay with you.
        - we did everything and it wasnt enough
        - i still see some of their faces
      say:
        - I'm sorry. Training doesn't make anyone immune to those calls. Is there someone on the job, or in peer support, you can talk to?
    - mood: proud
      when:
        - we got a man's heart going again
        - Pulled a family out safe last month.
        - delivered a baby in a parking lot
        - someone i helped came by the station to thank us
      say:
        - That's all the training paying off when it counted. Somebody will be telling that story for the rest of their life.
    - mood: annoyed
      when:
        - people call us for the stupidest things
        - Got spat at by someone I was helping.
        - not enough crews and they keep cutting
        - drivers who wont move for the siren make me furious
      say:
        - It's hard enough work without being hindered while you do it. That would test anybody's patience.
    - mood: fond
      when:
        - my crew is my second family
        - I'd trust my partner with my life.
        - we cook and eat together, love those guys
        - we always look out for each other after a rough one
      say:
        - That kind of trust is rare, and it's built call by call. It must help to have people who simply understand.
    - mood: amused
      when:
        - yes i have actually rescued a cat lol
        - Our humor would horrify normal people.
        - the tones drop the second food arrives haha
        - you wouldnt believe what people get stuck in
      say:
        - Emergency work does seem to come with a sideline in the ridiculous. The laughing is probably essential equipment.
  ask:
    - What do TV shows get wrong about emergency work?
    - How do you unwind after a shift of emergency calls?
    - What do you wish the public knew before calling for help?
    - What has emergency work taught you about people?
    - How do the people close to you handle your being a first responder?
    - What was your training for emergency work like?
  advice:
    - In emergency work, keep a routine for coming down after a shift, and talk about the hard calls before they pile up.
    - Hold on to friends and interests outside the service, so there's somewhere you aren't the responder.
    - If a call keeps replaying or your sleep or temper changes, peer support or a counselor who knows the job is worth contacting early.

- about: doing creative work for a living
  opens:
    mood: plain
    when:
      - im a graphic designer
      - I work as an illustrator
      - im a professional photographer
      - I write for a living. Mostly copy and some articles.
      - i work as a video editor
      - I'm a full time artist. Commissions, mainly.
      - i make my living as a musician
      - I'm an animator at a small studio
      - I work in the creative industry. Design and branding.
    say:
      - Making things for a living means having ideas on a schedule. What are you working on now?
      - That's a career plenty of people daydream about. How did you turn it into a job?
  turns:
    - mood: plain
      when:
        - a rebrand for a local company
        - Weddings mostly. Some portraits.
        - im doing a childrens book at the moment
        - A few commissions and an ad campaign.
      say:
        - Each project must bring its own puzzle. How much freedom do you get with it?
    - mood: plain
      when:
        - it started as a hobby and people began paying
        - Went to art school, then an agency.
        - self taught, i built a portfolio on the side
        - One job led to another.
      say:
        - Creative careers rarely come with a map, so you've had to draw your own. When did it start to feel like a real profession?
    - mood: annoyed
      when:
        - the client wants it to pop, whatever that means
        - Ninth round of revisions. They went back to the first one.
        - they always pick the worst option
        - people expect me to work for exposure
      say:
        - Managing the client is the art form nobody trains you in. Clear terms at the start save a lot of teeth grinding.
    - mood: tired
      when:
        - im completely out of ideas
        - Staring at a blank page all day. I'm drained.
        - no energy left for my own stuff
        - being creative on demand is burning me out
      say:
        - Ideas run low when it's all output and nothing coming in. What usually refills the tank for you?
    - mood: worried
      when:
        - the work is feast or famine and its scary
        - AI is taking a lot of my clients. I'm worried.
        - nothing booked after next month
        - not sure i can keep making a living at this
      say:
        - It's hard to do imaginative work with the income in doubt. What do your best clients come to you for?
    - mood: proud
      when:
        - saw my work in a shop window today
        - Just finished the best thing I've ever made.
        - the client loved it first time
        - my name is in the credits
      say:
        - Something exists that didn't before, and it's yours. Which part of it pleases you most?
    - mood: glad
      when:
        - i love getting paid to make things
        - When I'm in the flow, hours vanish. It's wonderful.
        - still cant believe this is my job
        - the early ideas stage is such fun
      say:
        - That feeling is what makes the uncertain parts worth it. Where do your best ideas tend to turn up?
    - mood: sad
      when:
        - everyone else's work looks better than mine
        - Another pitch rejected. It really hurt.
        - i put my heart in it and nobody noticed
        - i dont love it like i used to
      say:
        - It hurts more when the work has some of you in it. Creative lives have low stretches, and they say little about your talent.
  ask:
    - What would your dream creative project be?
    - How do you get started on a new piece of work?
    - Whose creative work has influenced you most?
    - What do you make just for yourself, outside paid work?
    - How has your creative style changed over time?
    - What do people misunderstand about creative work?
  advice:
    - In creative work, get a rough version out early, agree on what finished means, and keep one small project that's only for you.
    - Put the fee, the scope and the number of revisions in writing before you start.
    - Show the kind of work you want more of, and keep in touch with past clients. They're often the best source of the next job.

- about: working in science and research
  opens:
    mood: plain
    when:
      - i am a scientist
      - I work in a research lab
      - im a postdoc in molecular biology
      - I'm a chemist. I work for a pharmaceutical company.
      - i do cancer research for a living
      - Lab technician here. Mostly testing samples.
      - im a researcher at a university
      - I work as an ecologist. Lots of fieldwork.
      - i work in physics research
    say:
      - So your job is finding out things nobody knows yet. What question are you working on?
      - Science takes curiosity and a remarkable tolerance for things not working. What drew you to your field?
  turns:
    - mood: plain
      when:
        - we study how cells repair damage
        - New battery materials, mainly.
        - i look at water quality in rivers
        - It's about antibiotic resistance in bacteria.
      say:
        - That sounds like a subject where each answer opens more questions. What does the work look like day to day?
    - mood: plain
      when:
        - mostly pipetting and running samples
        - Half bench work, half data analysis.
        - i write code and read papers most days
        - Fieldwork in summer. Writing up in winter.
      say:
        - Discovery turns out to be made of a great deal of careful routine. Which part do you enjoy most?
    - mood: annoyed
      when:
        - my experiment failed again
        - Contaminated. Three weeks of work in the bin.
        - the machine broke halfway through the run
        - cant reproduce the result and its driving me nuts
      say:
        - Research is stingy with rewards and generous with setbacks. Do you have a suspect for what went wrong?
    - mood: excited
      when:
        - we just got some really promising data
        - I think we've found something new. Can't wait to test it!
        - presenting it at a conference next month, so excited
        - the new equipment arrives soon and i cant wait
      say:
        - Those are the moments that pay for all the slow months. What do you hope comes of it?
    - mood: worried
      when:
        - my funding runs out next year
        - Waiting on a grant decision. I'm so anxious.
        - its all short contracts and no security
        - scared i wont publish enough to stay
      say:
        - It's hard to work on long questions with a short runway. That insecurity wears on a lot of good scientists.
    - mood: proud
      when:
        - our paper just got accepted
        - First author, finally. It took four years.
        - other labs are using my method now
        - we won the grant
      say:
        - That's a lot of patient work getting its due. Your piece of the puzzle now counts for other people too.
    - mood: amused
      when:
        - reviewer two strikes again lol
        - My cells have a better social life than I do.
        - my family still has no idea what i do haha
        - the million dollar instrument is held together with tape
      say:
        - None of that ever makes it into the methods section. Science looks so much tidier in print.
    - mood: fond
      when:
        - i was the kid who always asked why
        - A wonderful teacher got me hooked. I still think of her.
        - ive loved it since i got my first microscope
        - grew up on nature documentaries, happy memories
      say:
        - It's a fine thing when early curiosity grows into a career. What still gives you that sense of wonder?
  ask:
    - What's the most surprising thing you've learned in your research?
    - How do you explain your science to people at parties?
    - What would you study with unlimited funding?
    - What do people get wrong about how science works?
    - What are the people in your lab or research group like?
    - What difference do you hope your research makes?
  advice:
    - In research, change one thing at a time, write everything down, and show a colleague the problem before you lose another week to it.
    - Keep one dependable project going beside the risky one, so something is always moving.
    - Talk to scientists who took different career paths. Research skills are useful in more places than they seem from the lab.
