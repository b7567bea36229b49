# Threads about school, university, exams and learning something new.

- about: being at school
  opens:
    mood: plain
    when:
      - I'm still in high school
      - just got home from school
      - im in year 11 at the moment
      - I'm a junior this year. Classes started back last week.
      - had double maths and then history at school today
      - got school in the morning and some homework to do first
      - I'm in sixth form. Doing three A levels.
      - school was pretty normal today, just lessons and stuff
      - im a student, 10th grade
    say:
      - School packs a lot of subjects and a lot of people into one day. How is it treating you lately?
      - School takes up a big slice of life. How are your classes going?
  turns:
    - mood: tired
      when:
        - so much homework, it never ends
        - Every teacher thinks theirs is the only class. I'm exhausted.
        - up at half six and then worksheets all evening, im drained
        - the days are so long i nearly fell asleep in last period
      say:
        - A full day of lessons with homework on top is a long shift by anyone's standards. What eats the most time?
    - mood: glad
      when:
        - i really like biology, its the one class i enjoy
        - Art is my favourite. The lesson just flies by.
        - going well actually, loving history this year
        - english is the best, we get to write our own stories
      say:
        - One class you really enjoy can carry a whole week. What makes that one click for you?
    - mood: worried
      when:
        - i dont get algebra at all and im scared of falling behind
        - My grades are slipping. I'm nervous about my report card.
        - everyone else understands chemistry and im panicking
        - im afraid to put my hand up in case i sound stupid
      say:
        - Struggling in a class often comes down to one missed step, and teachers like being asked. Where does it start getting foggy?
    - mood: annoyed
      when:
        - my teacher is so unfair, always picking on me
        - Got detention for talking. It wasn't even me.
        - the rules are stupid, you cant even wear a coat inside
        - he just reads off the slides and then yells at us
      say:
        - That grates, especially when school gives you so little room to argue back. Is it like that often?
    - mood: fond
      when:
        - my friends are the best part, i love them
        - We all sit together at lunch. They make it worth going.
        - theres one lovely teacher who always checks im ok
        - my best mate and i have sat together since we were seven, shes the best
      say:
        - The people are what most of us remember about school, long after the worksheets. It sounds like you found good ones.
    - mood: sad
      when:
        - i dont really have anyone to sit with
        - Some kids keep making fun of me. It hurts.
        - my group has started leaving me out of everything
        - i eat lunch alone most days and it gets me down
      say:
        - That makes a school day very long, and you deserve better. Is there an adult there or at home you could tell?
    - mood: plain
      when:
        - its ok i guess, same as always
        - Nothing much happened. Just regular classes.
        - we had science, french and then PE
        - grades are about average, mostly Bs
      say:
        - Plenty of school is just one bell after another. Which part of the day goes fastest?
    - mood: excited
      when:
        - cant wait for the holidays, only two weeks left
        - We've got a class trip coming up. I'm so excited!
        - really looking forward to the school play
        - prom is next month and im counting the days
      say:
        - Having that on the calendar makes the ordinary lessons much easier to sit through.
  ask:
    - If you could change one thing about your school, what would it be?
    - What would you like to do once you finish school?
    - Which teacher has made the biggest difference to you?
    - What do you wish school taught that it doesn't?
    - How do you like to unwind after school?
    - What are the people in your classes like?
  advice:
    - Most school problems shrink once somebody knows about them, so pick one teacher or adult you trust and tell them what's on your mind.
    - Start homework with the piece you least want to do, and give it just ten minutes. Starting is usually the worst part.
    - A club or team is often the easiest way to find your people at school, because there's already something to talk about.

- about: university life
  opens:
    mood: plain
    when:
      - I'm at university at the moment
      - im in my second year at uni doing psychology
      - I'm a college freshman. Living in the dorms.
      - started uni in september
      - just got back from a lecture on campus
      - I'm studying for a degree in engineering
      - Moved into halls last month. Still getting used to student life.
      - im a sophomore majoring in business
      - full time student, doing my masters
    say:
      - University is a subject and a whole way of living, both at once. How are you finding it?
      - Student life has a rhythm all its own. How is this semester going?
  turns:
    - mood: glad
      when:
        - loving it, the course is really interesting
        - The lectures are great. I finally get to study what I like.
        - my professors are brilliant this semester
        - really enjoying the modules this year
      say:
        - Studying something you chose is a different thing from school altogether. Which topic has grabbed you most?
    - mood: tired
      when:
        - the amount of reading is wearing me out
        - Three deadlines in one week. I'm running on no sleep.
        - juggling classes and a part time job, im shattered
        - 9am lectures and labs all afternoon, so drained
      say:
        - That's a heavy load, and college work never clearly ends for the day. When do you next get a breather?
    - mood: sad
      when:
        - honestly im really homesick
        - Everyone seems to have found their group. I haven't.
        - i spend most nights alone in my room
        - i miss my family and my old friends so much
      say:
        - A campus can be a lonely place, and far more students feel that than show it. Who do you find easiest to talk to?
    - mood: annoyed
      when:
        - my flatmates never wash up and its disgusting
        - My roommate is up until 3 every night. So inconsiderate.
        - someone keeps taking my milk from the shared fridge
        - sick of the noise in my dorm
      say:
        - Living with other students is the course nobody signed up for. Have you tried raising it with them?
    - mood: fond
      when:
        - ive met the loveliest people here
        - My housemates feel like family now. We cook together on Sundays.
        - i adore my friends from the drama society
        - the late night talks in the dorm are what ill always treasure
      say:
        - Friendships from those years have a way of lasting decades. How did you first fall in together?
    - mood: worried
      when:
        - im scared i picked the wrong degree
        - Everyone seems smarter than me. I'm afraid I can't keep up.
        - missed a few weeks of classes and now im panicking
        - keep worrying that ill end up dropping out
      say:
        - Lots of students hit that wobble, and advisors hear it every week. Is it the subject itself or the pace?
    - mood: amused
      when:
        - living on instant noodles like a proper student lol
        - My loan lasted about nine days. Budgeting legend.
        - mostly majoring in naps haha
        - turned up to a lecture in pajamas and nobody blinked lol
      say:
        - Ah, the unofficial curriculum. Generations of students would recognize your methods.
    - mood: plain
      when:
        - its a three year course, i have one more to go
        - I have classes four days a week. The rest is self study.
        - i live off campus and take the bus in
        - mostly lectures with a couple of seminars
      say:
        - A degree leaves a lot of the organizing to you. Where do you get your best work done?
  ask:
    - What has surprised you most about university?
    - What drew you to your subject in the first place?
    - What would you like to do with your degree?
    - What do you get up to outside of lectures?
    - How has being a student changed you so far?
    - What would you tell someone about to start at your university?
  advice:
    - Use the people who are there for you. Tutors, advisors and student services can solve a lot, especially if you go early.
    - Treating study like a job with set hours makes the evenings feel properly free.
    - Pick one club and keep turning up. Campus friendships mostly come from seeing the same faces every week.

- about: exams coming up
  opens:
    mood: worried
    when:
      - I've got exams next week and I'm stressed
      - finals start monday and im not ready
      - Big chemistry test tomorrow. I'm so nervous.
      - revising for my GCSEs and starting to panic
      - my accounting exam is in ten days and im dreading it
      - Midterms are coming up. I'm really behind on studying.
      - freaking out about my a levels
      - i sit my nursing boards soon and im terrified
      - should be studying for my exam but im too anxious
    say:
      - The run-up to an exam is often worse than the exam itself. How is the studying going?
      - Exam nerves usually mean it matters to you. Which part worries you most?
  turns:
    - mood: worried
      when:
        - theres so much to cover and not enough time
        - I've barely started. There are twelve chapters left.
        - left it way too late and now im panicking
        - im scared i wont get through half the syllabus
      say:
        - You don't have to cover everything to do decently. Which topics are most likely to come up?
    - mood: annoyed
      when:
        - i keep picking up my phone instead of revising, ugh
        - Read the same page five times. Nothing goes in.
        - so mad at myself for procrastinating all day
        - cant focus for more than two minutes and its driving me nuts
      say:
        - Brains slide right off rereading. Shutting the book and quizzing yourself for ten minutes often gives them something to grip.
    - mood: tired
      when:
        - been in the library since eight, my brain is fried
        - Studied until 2am again. I can barely see.
        - so worn out from cramming
        - weeks of revision and ive got nothing left
      say:
        - That's a lot of hours at the books. Sleep is when it all gets filed, so resting counts as studying.
    - mood: worried
      when:
        - im scared my mind will go blank in the room
        - If I fail I lose my place. So much is riding on it.
        - terrified of letting my parents down
        - i always panic when i turn the paper over
      say:
        - That's a lot of pressure to carry into one room. What has helped you steady yourself before?
    - mood: plain
      when:
        - mostly flashcards and past papers
        - I make notes and then test myself. About three hours a day.
        - me and a classmate quiz each other
        - i watch videos and do practice questions
      say:
        - Anything that makes you pull the answer out of your own head is time well spent. How much is sticking?
    - mood: plain
      when:
        - maths is my weakest one
        - The statistics paper is the hardest. The others are okay.
        - mainly the essay questions and remembering dates
        - its the formulas i need to work on
      say:
        - Knowing your weak spot is useful, since that's where an hour of study buys the most points.
    - mood: resolved
      when:
        - right, im making a revision timetable tonight
        - Phone is going in a drawer. I'm doing two solid hours.
        - ill do one practice test every day until then
        - im going to get up early and tackle the hard topic first
      say:
        - That's a plan you can actually follow, which beats a perfect one. What will you study first?
    - mood: excited
      when:
        - cant wait until theyre over and im free
        - We're going to the beach after the last one. Bring it on!
        - so looking forward to a summer with no studying
        - counting down to pens down and a huge night out
      say:
        - Keep that in view. Walking out of a last exam is one of life's great feelings.
  ask:
    - What way of studying works best for you?
    - How will you reward yourself once the exam is behind you?
    - Which exam topic do you feel surest about?
    - What would a good exam result open up for you?
    - What do you do on your study breaks?
    - How do you like to spend the night before an exam?
  advice:
    - Test yourself instead of rereading, work in short blocks, and protect your sleep. Those three do most of the work before any exam.
    - Try a past paper against the clock. It shows you the gaps and makes the real thing feel familiar.
    - If you freeze in the exam, breathe out slowly and start with the easiest question. The rest tends to follow.

- about: passing an exam
  opens:
    mood: proud
    when:
      - I passed my exams!
      - got my results today and i smashed it
      - Got an A on my chemistry final. So proud of myself.
      - i passed the bar exam
      - Results day went brilliantly. Two As and a B!
      - aced my math test, 94 percent
      - just found out i passed my accountancy exam first time
      - got a distinction in my final exam
      - my grades came out and i passed every class
    say:
      - Congratulations! That's a lot of studying paid back in one moment. Did you see it coming?
      - Well done, that result is yours for good. How are you celebrating?
  turns:
    - mood: relieved
      when:
        - i was sure id failed, such a relief
        - Honestly it's a weight off. I can finally sleep.
        - phew, no resits for me
        - so relieved the waiting is over
      say:
        - Waiting for results is an exam all by itself. Enjoy having your head back.
    - mood: proud
      when:
        - i worked so hard for this
        - Studied every night for months. I earned it.
        - best mark ive ever had and i did it myself
        - they said id never manage it and i proved them wrong
      say:
        - Then luck gets none of the credit for that grade. What kept you going on the dull days?
    - mood: excited
      when:
        - going out tonight to celebrate, cant wait
        - We're having a big dinner on Saturday. I'm buzzing!
        - party with my classmates later, its going to be great
        - im treating myself to a weekend away, so excited
      say:
        - A celebration with no studying hanging over it is the best kind. Make it last.
    - mood: fond
      when:
        - my mum cried when i told her, bless her
        - Dad's been telling all the neighbors. It's so sweet.
        - my lovely tutor believed in me the whole way
        - my partner was so good to me through all the revision
      say:
        - It sounds like someone was sitting that exam with you in spirit. Good results are better shared.
    - mood: excited
      when:
        - it means i got into my first choice!
        - Now I can apply for the jobs I really want. Can't wait.
        - so excited to start the next level
        - i get to begin my training in september, bring it on
      say:
        - So it's a result that opens a door. What are you most eager to get started on?
    - mood: amused
      when:
        - checked three times in case they had the wrong person lol
        - I screamed on the bus. Sorry, fellow passengers.
        - already forgotten everything i learned haha
        - the examiner must have been in a very good mood lol
      say:
        - Ha, results do strange things to people. Happily, the pass stands regardless.
    - mood: plain
      when:
        - the results came by email this morning
        - It was about what I expected. The pass mark was sixty.
        - it was two papers, three hours each
        - theres one more module after this
      say:
        - Well, it's on the record now. Which part of the exam tested you most?
    - mood: tired
      when:
        - too exhausted to celebrate honestly
        - I thought I'd feel more. I'm just drained.
        - all i want to do now is sleep for a week
        - those months of studying wiped me out
      say:
        - The tiredness often lands the moment the pressure lifts. The good result will still be there after a long rest.
  ask:
    - What does passing open up for you?
    - Who did you most want to tell about your result?
    - What will you do with the time you used to spend studying?
    - What helped most when you were preparing for the exam?
    - What was the moment of seeing your result like?
    - What would you tell someone about to take the same exam?
  advice:
    - Let the pass sink in before you chase the next thing. Mark it somehow, rest, and then decide what follows.
    - Jot down what worked in your studying while it's fresh. Future you will be grateful.
    - If someone helped you get that result, tell them. Teachers especially keep those messages for years.

- about: failing an exam
  opens:
    mood: sad
    when:
      - I failed my exam
      - got my results and theyre really bad
      - Failed my stats final. I feel awful.
      - didnt get the grades i needed for uni
      - i flunked my chemistry test and im so down
      - Missed the pass mark by two points. Gutted.
      - bombed my midterm today
      - found out i have to resit two exams, feeling low
      - i didnt pass my licensing exam again
    say:
      - I'm sorry, a bad exam result really stings. Did it come as a shock?
      - That's a hard one to take, and it's only a measure of one exam. What do you think happened?
  turns:
    - mood: sad
      when:
        - i studied so hard and it wasnt enough
        - Months of revision for nothing. I'm crushed.
        - i really thought it had gone well
        - gave it everything and still fell short
      say:
        - It hurts most when you really tried. What you learned is still in there, even though the grade doesn't show it.
    - mood: sad
      when:
        - i just feel so stupid
        - All my friends passed. I'm the only one.
        - maybe im not cut out for this
        - i feel like a total failure
      say:
        - A bad grade feels like a verdict on you, but it's a snapshot of one day. Plenty of capable people have one.
    - mood: worried
      when:
        - i dont know how to tell my parents
        - My family paid for the course. I'm scared of what they'll say.
        - dreading everyone asking how it went
        - havent told anyone yet, too nervous
      say:
        - Breaking the news can feel worse than the result. Who would be the gentlest person to tell first?
    - mood: plain
      when:
        - theres a resit in august
        - I can take it again in three months. There's a fee.
        - it counts for thirty percent of the grade
        - i get one more attempt
      say:
        - So this result needn't be the last word. Can you find out where the points were lost?
    - mood: annoyed
      when:
        - half the questions were on stuff we never covered
        - The marking was so harsh. It's not fair.
        - our lecturer was useless all term
        - the wording was ridiculous, like they wanted to trick us
      say:
        - It's maddening when an exam doesn't feel like a fair test. Asking to go through it with someone could be worthwhile.
    - mood: plain
      when:
        - i ran out of time on the last section
        - I didn't study enough. That's basically it.
        - my mind went blank and i skipped a few questions
        - i revised the wrong topics
      say:
        - That's a clear cause, and quite a different thing from not being able. What would you change next time?
    - mood: resolved
      when:
        - im going to retake it and pass
        - I'll get a tutor this time. I'm not giving up.
        - emailing my professor tomorrow to go over it
        - next time im starting revision weeks earlier
      say:
        - Good for you. You've seen the real exam now, which is an advantage you didn't have before.
    - mood: worried
      when:
        - im scared ill get kicked off the course
        - My whole plan depended on this. I don't know what happens now.
        - worried ill lose my scholarship
        - afraid ill have to repeat the whole year
      say:
        - Not knowing what follows is frightening. There are often more routes than it seems, and an advisor can lay them out.
  ask:
    - What options do you have after this result?
    - Who has been good to talk to since the exam?
    - What else was going on for you around the exam?
    - Which parts of the subject do you feel solid on?
    - What would take your mind off the exam for a few hours?
    - What would you say to a friend who got the same result?
  advice:
    - Give yourself a day or two, then ask a teacher or advisor to go through the result and your options. Big decisions can wait until then.
    - If you retake it, change the method as well as the hours. Timed practice questions usually help more than rereading.
    - If illness or trouble at home affected the exam, tell the school soon. Many have a process for that, with a deadline.

- about: writing an essay or thesis
  opens:
    mood: tired
    when:
      - I've been working on my dissertation all day and I'm drained
      - got an essay due friday and im so tired of it
      - My thesis is wearing me out. It never ends.
      - slogging through a 3000 word assignment for uni
      - up late again writing my term paper
      - Year four of my PhD. The write up is exhausting.
      - still grinding away at my history coursework essay
      - this research paper for class has eaten my whole weekend
      - my brain is mush from writing my masters thesis
    say:
      - Academic writing takes it out of you, one stubborn paragraph at a time. How far along are you?
      - A piece of writing like that follows you around even with the laptop shut. What's it about?
  turns:
    - mood: plain
      when:
        - its about the causes of the first world war
        - The topic is social media and teenage sleep. I ran a survey.
        - im comparing two victorian novels
        - its on microplastics in rivers
      say:
        - There's plenty to dig into there. If you had to put your argument in one sentence, what would it be?
    - mood: plain
      when:
        - about halfway, 1500 words so far
        - I've done the intro and methods. The discussion is next.
        - got an outline and a pile of notes
        - two chapters drafted, three to go
      say:
        - So there's something on the page to build on. Which section looks easiest to write next?
    - mood: annoyed
      when:
        - i keep writing one sentence and deleting it, argh
        - Been staring at a blank page for hours. So frustrating.
        - everything i write sounds like rubbish
        - ive done everything today except write and im mad at myself
      say:
        - Writing and judging at once jams most people. Try a deliberately bad paragraph, since bad ones can be fixed.
    - mood: worried
      when:
        - its due in two days and im nowhere near
        - I don't think I'll finish in time. Starting to panic.
        - the deadline is making me feel sick
        - scared ill have to ask for an extension
      say:
        - With a deadline that close, finished beats brilliant. What's the least it needs in order to be handed in?
    - mood: annoyed
      when:
        - my supervisor never answers emails
        - My advisor wants it all rewritten. Again.
        - the feedback just says unclear, really helpful
        - my tutor keeps changing what she wants and im fed up
      say:
        - It's hard to hit a target nobody will describe. One short, specific question sometimes gets more than a whole draft does.
    - mood: amused
      when:
        - the bibliography will be the death of me lol
        - I've used the word furthermore eleven times. Very scholarly.
        - the file is called final final v7 haha
        - checking the word count after every sentence like it might grow lol
      say:
        - Ha, behind every dignified piece of scholarship is somebody going through exactly that.
    - mood: glad
      when:
        - i do really enjoy the topic though
        - Found a great source today. It's starting to come together.
        - the research part is fascinating
        - had a good run this morning and wrote 800 words
      say:
        - That's the part that makes the footnotes bearable, and readers can tell when a writer is interested.
    - mood: relieved
      when:
        - finally submitted it, thank god
        - They gave me an extension. I can breathe again.
        - draft is sent off, what a weight off
        - got it in with ten minutes to spare, phew
      say:
        - That's the pressure off. Step away from the document for a while, and resist hunting for typos.
  ask:
    - What's the most interesting thing your research has turned up?
    - How did you land on the topic you're writing about?
    - When and where does the writing come easiest?
    - What will you do first once the writing is behind you?
    - Who could you trust to read a draft?
    - What do you hope a reader takes away from your argument?
  advice:
    - Pick the smallest next piece, write it roughly, and polish later. A messy draft is much easier to improve than an empty page.
    - Explain your argument out loud as if to a friend, then write down what you said. It's often clearer than the draft.
    - If the deadline looks impossible, tell your instructor before it passes. There are usually more options beforehand.

- about: graduating
  opens:
    mood: proud
    when:
      - I just graduated from university!
      - finally finished my degree
      - Graduated from college this weekend. I did it!
      - had my graduation ceremony yesterday
      - im officially a graduate, got a 2.1
      - Got my masters today. Cap, gown, the lot.
      - i graduated high school
      - after six years of part time study i have my bachelors
      - walked the stage and got my diploma today
    say:
      - Congratulations, graduate! That's years of work in one piece of paper. Has it sunk in?
      - What a milestone, well done. What comes after graduation for you?
  turns:
    - mood: glad
      when:
        - the ceremony was lovely, such a happy day
        - We took loads of photos. Then everyone went for dinner.
        - my whole family came and cheered
        - throwing the caps was so much fun
      say:
        - That's how a graduation ought to go. Which moment do you most want to remember?
    - mood: proud
      when:
        - im the first in my family to do it
        - I nearly quit in second year. So proud I stuck with it.
        - did it all while working and raising kids
        - finished with honors, i really earned that
      say:
        - Then that diploma says more than what's printed on it. What got you through the hardest stretch?
    - mood: worried
      when:
        - no idea what to do next and its scary
        - Everyone else has a job lined up. I've got nothing.
        - nervous about the real world and paying back loans
        - people keep asking my plans and i just panic
      say:
        - After years with the next step laid out, open space is unnerving. A first move only has to be a start.
    - mood: excited
      when:
        - i start my first proper job next month, cant wait
        - Going travelling for the summer. So excited!
        - moving to the city and im buzzing
        - grad school in the fall, really looking forward to it
      say:
        - Straight from one milestone toward the next. What appeals to you most about that plan?
    - mood: sad
      when:
        - im going to miss everyone so much
        - We're all moving to different cities. It's the end of an era.
        - packing up my student room made me cry
        - feels a bit empty now its over
      say:
        - Graduation is a goodbye dressed up as a party. It makes sense to miss a life you spent years building.
    - mood: amused
      when:
        - nearly tripped on the stage lol
        - Three hours of clapping for four seconds of fame. Bargain.
        - the hat would not stay on my head haha
        - i looked like a budget wizard in that gown
      say:
        - All that learning, and the last test is crossing a stage in a costume. You still get to keep the qualification.
    - mood: relieved
      when:
        - just glad its over, no more essays ever
        - No more exams. What a relief.
        - can finally relax without feeling i should be studying
        - first weekend with no deadlines, phew
      say:
        - The phantom deadline feeling can linger a while. What are you doing with the free evenings?
    - mood: plain
      when:
        - my degree is in economics
        - I studied biology. It took four years.
        - majored in english with a minor in history
        - it was a computer science course
      say:
        - That's a good long time spent with one subject. Do you want to keep going in that direction?
  ask:
    - What will you miss most about being a student?
    - How have you changed since you began your studies?
    - Who helped you most on the way to graduating?
    - What would you like your first year after graduation to look like?
    - What's your favorite memory from your student days?
    - Now you've graduated, what would you tell yourself on day one?
  advice:
    - Enjoy having graduated, and think in terms of the next year instead of your whole life. Few people end up where they first guessed.
    - Ask a teacher or two for a reference now, while they remember you well.
    - Put a date in the calendar with the classmates you want to keep. Those friendships need planning from here on.

- about: choosing a course or college
  opens:
    mood: plain
    when:
      - I'm trying to decide what to study at university
      - need to pick a major soon
      - Looking at colleges at the moment. Applications are due in January.
      - choosing my a level subjects this month
      - im deciding between two uni courses
      - I'm thinking about going back to school for a degree
      - Been comparing masters programs. Haven't picked one yet.
      - weighing up uni or an apprenticeship
      - working out which universities to apply to
    say:
      - Choosing what and where to study is a big, interesting puzzle. Which way are you leaning?
      - It's tricky picking a course before you've had a chance to try it. What's on the shortlist?
  turns:
    - mood: plain
      when:
        - its between psychology and law
        - Probably nursing. Teaching is the other option.
        - leaning towards computer science
        - something with biology i think
      say:
        - That's somewhere to start from. What would you happily read about even if nobody were grading you?
    - mood: worried
      when:
        - im scared of picking the wrong thing
        - It feels like deciding my whole life. I keep going in circles.
        - worried ill get there and hate it
        - i have no idea what i want and the deadline is stressing me out
      say:
        - It feels more final than it is. Lots of people switch courses, or end up working in something else entirely.
    - mood: annoyed
      when:
        - my parents keep pushing me to do medicine
        - Everyone has an opinion. Nobody asks what I want.
        - sick of being told art isnt a real degree
        - my dad wont shut up about doing something practical
      say:
        - Other people's opinions get loud, but you're the one who has to sit in the classes. What would you pick in private?
    - mood: worried
      when:
        - the tuition fees really frighten me
        - I don't know if I can afford it. That's a lot of debt.
        - worried there wont be a job at the end
        - nervous about giving up my salary to study
      say:
        - The money side deserves a proper look. Admissions offices can tell you about funding and where their graduates end up.
    - mood: excited
      when:
        - went to the open day and i cant wait to apply
        - Toured the campus and fell in love. I can totally see myself there!
        - the modules look amazing, im itching to start
        - you get a year abroad which would be so exciting
      say:
        - That spark is good evidence when you're choosing a course. What won you over?
    - mood: worried
      when:
        - not sure my grades are good enough to get in
        - It's really competitive. I'm afraid they'll reject me.
        - the personal statement is making me so anxious
        - scared im too old and they wont take me
      say:
        - Applying means being judged, which is nerve-racking. Let admissions make that call, and keep a backup you'd really like.
    - mood: plain
      when:
        - one is close to home and the other is five hours away
        - I could commute to the local one. The other means moving.
        - theres an online option as well
        - one is a big city campus, the other is small
      say:
        - The setting shapes daily life as much as the syllabus does. Which ordinary Tuesday would you prefer?
    - mood: resolved
      when:
        - im going with the one i actually love
        - Decided. I'm sending the application this week.
        - ill book some campus visits and then choose
        - im going to email the department tomorrow
      say:
        - Good, that beats another week of comparing course pages. You'll learn a lot just from taking the step.
  ask:
    - What matters most to you in a course?
    - Which subjects have made you lose track of time?
    - Where would you like your studies to lead?
    - What would you study if jobs and money didn't come into it?
    - Whose opinion do you trust on choosing a course?
    - What kind of teaching brings out the best in you?
  advice:
    - Read the actual class lists and talk to someone taking the course now. Favor the one whose everyday work interests you.
    - Try a free introductory lecture or textbook chapter in each subject, and notice which one you finish.
    - Ask how easy it is to switch after you start. A flexible course makes the choice much less risky.

- about: learning a language
  opens:
    mood: glad
    when:
      - I'm learning Spanish and really enjoying it
      - been doing french on duolingo every day, its fun
      - Started Japanese lessons. I love it so far.
      - im teaching myself italian
      - having a good time picking up some german
      - I'm practicing my English. It's nice to chat in it.
      - learning a new language has become my favourite hobby
      - Took up Korean this year. Really glad I did.
      - happy to be getting back into my welsh lessons
    say:
      - A new language is a whole extra set of people to talk to. What got you started?
      - Learning a language pays out in lots of small victories. How is it coming along?
  turns:
    - mood: plain
      when:
        - i use an app for about fifteen minutes a day
        - I have a tutor once a week. Podcasts in between.
        - been at it six months, still a beginner
        - mostly watching shows with subtitles
      say:
        - Regular contact is what makes a language stick. What can you understand now that you couldn't at first?
    - mood: annoyed
      when:
        - the grammar is driving me mad
        - So many verb endings. And every rule has exceptions.
        - i learn a word and forget it the next day, so frustrating
        - i hate that every noun needs a gender
      say:
        - Languages were clearly not designed with learners in mind. Luckily, people will understand you long before you get it all right.
    - mood: worried
      when:
        - i freeze whenever i have to actually speak
        - I can read okay. Talking to real people terrifies me.
        - nervous that my accent sounds awful
        - natives talk so fast that i panic
      say:
        - Live conversation is the scary part for nearly every learner. Is there anyone patient you could practice with?
    - mood: excited
      when:
        - im going there in the summer and cant wait to use it
        - We're moving to Portugal next year. So excited to chat with locals!
        - really looking forward to trying it out on my trip
        - cant wait to order dinner in it on holiday
      say:
        - Using it on real people is where a language comes alive. What's the first conversation you want to manage?
    - mood: fond
      when:
        - its my grandmas language and it reminds me of her
        - My partner's family speak it. They're so sweet when I try.
        - ive always loved the way it sounds
        - i lost my heart to the country years ago
      say:
        - Affection is the best reason to learn a language, and it outlasts willpower by years.
    - mood: proud
      when:
        - had my first real conversation in it today
        - I understood a whole episode. No subtitles!
        - just hit a 300 day streak
        - read an entire short story without the dictionary
      say:
        - That's a real milestone, built out of a great many small practice sessions. What's the next target?
    - mood: amused
      when:
        - told someone i was pregnant instead of embarrassed lol
        - I can say the owl drinks milk. Very useful.
        - i sound like a very polite toddler haha
        - tried to order bread and apparently said something filthy
      say:
        - Every fluent speaker went through a comedy phase. The ridiculous sentences are the ones you never forget.
    - mood: tired
      when:
        - feels like ive plateaued and im running out of steam
        - Too tired to practise after work. I keep skipping days.
        - the daily lessons have become a slog
        - translating in my head all the time is exhausting
      say:
        - Languages have long flat stretches where progress hides. Swapping drills for a song or a show still counts.
  ask:
    - What's your favorite word in the language so far?
    - What would you most love to be able to do in the language?
    - What has the language taught you about the people who speak it?
    - Who do you get to practice the language with?
    - What has learning it made you notice about your own language?
    - Which language would tempt you after this one?
  advice:
    - A little of the language every day beats a weekly marathon, and it pays to start speaking before you feel ready.
    - Learn whole phrases you'd really use instead of lone words. The grammar sneaks in with them.
    - Rewatch something you know well in the new language, so the plot does half the translating.

- about: learning to drive
  opens:
    mood: plain
    when:
      - I'm learning to drive
      - had a driving lesson this morning
      - Got my learner's permit. First lesson is on Tuesday.
      - my driving test is next month
      - started driving lessons at 34
      - I'm taking drivers ed this summer
      - Been practising with L plates on. About ten hours so far.
      - working on getting my drivers license
      - passed my theory so now its just the practical driving test
    say:
      - Learning to drive means doing about six things at once until they become one. How is it going?
      - There's a lot of freedom waiting at the end of that. How do you feel behind the wheel?
  turns:
    - mood: worried
      when:
        - i get so nervous with other cars around
        - Roundabouts terrify me. My hands shake.
        - scared im going to hit something
        - merging onto the highway makes me panic
      say:
        - Nerves make sense while none of it is automatic yet. Would your instructor let you build up on quieter roads?
    - mood: amused
      when:
        - stalled three times at the same lights lol
        - My parallel parking is modern art. The curb and I are close.
        - put the wipers on instead of the indicator haha
        - i kangaroo hopped down the whole street lol
      say:
        - Every smooth driver out there once did the same, however superior they look now.
    - mood: glad
      when:
        - going well, its starting to click
        - Really enjoyed today. I got up to sixty!
        - my instructor is so calm, it makes it fun
        - the gears finally feel natural
      say:
        - That's how driving confidence gets built, one good lesson at a time. What's the next thing to master?
    - mood: annoyed
      when:
        - my instructor keeps snapping at me
        - Dad yells and grabs the door handle. It doesn't help.
        - people tailgate and honk even though im clearly a learner
        - so sick of impatient drivers overtaking me
      say:
        - Nobody ever drove better for being hassled. Everyone who's impatient with you was a learner once.
    - mood: worried
      when:
        - im dreading the test
        - I'm fine in lessons. With an examiner watching I'll fall apart.
        - so anxious about failing on something tiny
        - cant sleep thinking about test day
      say:
        - Examiners are looking for safe, and they don't expect perfect. A mock test can take some of the strangeness out of it.
    - mood: sad
      when:
        - i failed the test last time and im gutted
        - Second fail. Feels like I'll never get there.
        - all my friends can drive and i feel left behind
        - had such a bad lesson i cried after
      say:
        - That's disheartening. Plenty of good drivers took the long way to a license, and it doesn't show on the card.
    - mood: excited
      when:
        - cant wait to never take the bus again
        - First thing I'm doing is a road trip. So excited!
        - really looking forward to going wherever i want
        - itll be amazing not having to beg for lifts
      say:
        - That freedom is what all the mirror checking is for. Who gets to be your first passenger?
    - mood: annoyed
      when:
        - lessons cost an absolute fortune
        - No test slots for five months. It's a joke.
        - forty quid an hour and he cancels half the time
        - the dmv keeps moving my appointment
      say:
        - Getting a license can test your patience and your wallet more than your driving. Can you get any practice in between?
  ask:
    - Where will you drive first once you have your license?
    - Which part of driving has come most naturally?
    - What made now the time to learn to drive?
    - What is the person teaching you to drive like?
    - What would being able to drive change about your week?
    - What do you notice about other drivers now that you're learning?
  advice:
    - Frequent, calm practice is what makes driving automatic. Tell your instructor what feels shakiest and spend a whole lesson on it.
    - Try saying what you see and plan out loud as you drive. It keeps your eyes ahead and leaves less room for nerves.
    - If you dread lessons because of the teacher, it's fine to switch. A calm instructor makes a big difference.

- about: passing the driving test
  opens:
    mood: proud
    when:
      - I passed my driving test!
      - got my drivers license today
      - Passed my road test first try. So proud.
      - third time lucky, i can finally drive
      - passed my practical driving test with only two minors
      - The L plates are off. I passed!
      - im officially a licensed driver
      - nailed my driving test this morning
      - Finally got my full driving licence. Only took me until 40.
    say:
      - Congratulations, driver! The map just got a lot bigger. How did the test go?
      - Well done, that license is hard earned. Where are you driving first?
  turns:
    - mood: relieved
      when:
        - i was sure id failed, so relieved
        - My legs were shaking the whole time. Thank goodness it's over.
        - phew, no more paying for lessons
        - such a relief when the examiner said pass
      say:
        - Those last seconds before the examiner speaks must be endless. You can unclench your hands now.
    - mood: proud
      when:
        - my parallel park was perfect
        - The examiner said it was a really good drive. I'm chuffed.
        - kept my cool the whole way round
        - failed before but i stuck at it and did it
      say:
        - Driving well with a clipboard beside you is harder than almost any ordinary trip. Take full credit.
    - mood: worried
      when:
        - kind of scared to drive on my own
        - Nobody has a second brake now. That's terrifying.
        - nervous about my first time on the motorway
        - i dont feel ready to go out alone at night
      say:
        - The empty passenger seat feels strange to most new drivers. Short, familiar trips are a good way in.
    - mood: excited
      when:
        - driving to the coast this weekend, cant wait
        - Road trip with my friends! The playlist is ready.
        - so excited to just go wherever i like
        - first stop is the drive thru and im buzzing
      say:
        - Even a short trip feels like an expedition when you're newly in charge of it. Who's coming along?
    - mood: plain
      when:
        - ill be borrowing my mums car for now
        - No car yet. I'm looking at small used ones.
        - im on my partners insurance
        - ill mostly use it to get to work
      say:
        - The license is the hard part, and the rest can be arranged as you go. Regular driving will keep it fresh.
    - mood: annoyed
      when:
        - the insurance quotes are outrageous
        - They want two grand to insure me. Ridiculous.
        - passed and now i cant afford anything to drive, typical
        - new drivers get totally ripped off
      say:
        - A rude welcome to the road. Costs for new drivers vary a lot, so it's worth shopping around.
    - mood: amused
      when:
        - im already the family taxi lol
        - Suddenly everyone needs a lift. Funny, that.
        - stay off the sidewalks everyone haha
        - my license photo looks like a mugshot lol
      say:
        - Ha, the side effects of a license that no instructor warns you about.
    - mood: glad
      when:
        - did my first solo drive and loved it
        - Drove to the shops with the radio on. Felt wonderful.
        - its so nice not waiting for buses
        - took my gran out for a spin, really enjoyed it
      say:
        - That's what all the lessons were for. Ordinary errands get to feel like freedom for a while.
  ask:
    - What will having a license change most for you?
    - Which moment of the driving test will you remember?
    - What's the drive you've always wanted to do?
    - Who did you tell first about passing your test?
    - What was the hardest part of learning to drive?
    - What would you tell someone with a driving test tomorrow?
  advice:
    - Drive little and often at first, on roads you know, and add one new challenge at a time.
    - Keep early trips quiet, with your phone out of reach and not too many passengers.
    - An extra lesson for highways or night driving is common after passing, and good for confidence.

- about: taking an evening class or online course
  opens:
    mood: glad
    when:
      - I've started an evening class and I'm enjoying it
      - signed up for a night class at the community college, its great
      - Doing an online course in my spare time. Really liking it.
      - i go to an adult education class on tuesdays and love it
      - had my first pottery class last night, so much fun
      - Taking a bookkeeping course after work. It's nice to learn again.
      - im enjoying this ten week history course at the library
      - joined a class for retired people and its lovely
      - really pleased i enrolled on a part time course
    say:
      - Learning because you chose to is a different pleasure from school. What made you sign up?
      - Good for you, making room for a class. What have you covered so far?
  turns:
    - mood: plain
      when:
        - its two hours a week for ten weeks
        - We're still on the basics. There are about twelve of us.
        - its mostly videos with an assignment each week
        - so far just an introduction and some exercises
      say:
        - That sounds like a class that can fit around a life. Which bit are you most curious to get to?
    - mood: glad
      when:
        - its so nice doing something just for me
        - I'd always wanted to try it. It's the highlight of my week.
        - feels good to use my brain again
        - gets me out of the house and i come home happy
      say:
        - A regular slot that belongs to your own curiosity is worth guarding. It tends to brighten the other days too.
    - mood: fond
      when:
        - the others in the class are such a lovely bunch
        - Our tutor is a gem. So patient with everyone.
        - i sit next to the sweetest man in his eighties
        - we all go for a drink after, ive grown really fond of them
      say:
        - People sign up for the subject and keep coming for the company. Being beginners together breaks a lot of ice.
    - mood: worried
      when:
        - everyone seems way ahead of me and im nervous
        - I haven't studied in twenty years. I'm afraid I won't keep up.
        - anxious about the first assignment
        - worried im too old to take it all in
      say:
        - Most adults in a class privately think they're the slow one. The rust comes off faster than you'd expect.
    - mood: tired
      when:
        - its hard to drag myself there after work
        - I don't get home until ten. Wiped out the next day.
        - doing the homework once the kids are asleep is exhausting
        - too tired lately and im two modules behind
      say:
        - Studying on leftover energy is hard going. Is there anything you could drop on class days?
    - mood: proud
      when:
        - finished my first project and its actually good
        - The teacher used mine as an example. I was so proud.
        - got top marks on the first assignment
        - i can already do things i couldnt a month ago
      say:
        - There's the proof that the class is working. What would you like to attempt next?
    - mood: resolved
      when:
        - im going to use it to change careers
        - I'm getting that certificate. No dropping out this time.
        - decided to sign up for the next level too
        - i will practise every day between classes
      say:
        - Plenty of big changes have started with one class and that attitude. Where do you hope it leads?
    - mood: amused
      when:
        - im comfortably the worst in the room lol
        - Bought all new stationery. That's half the learning, surely.
        - fifty years old and still doing homework on the bus haha
        - my first attempt made the tutor go very quiet lol
      say:
        - Ha, becoming a student again brings it all back. At least nobody sends a report card home now.
  ask:
    - What's the best thing you've picked up from the class so far?
    - What would you like to be able to do by the end of the course?
    - How does learning now compare with your school days?
    - How do you fit the class around everything else?
    - What is the teaching like on your course?
    - What other class would tempt you after this one?
  advice:
    - Treat the class as a fixed appointment and ask your questions freely. Turning up on the low-energy days is most of it.
    - Use what you learned within a day or two, even for ten minutes. It sticks far better that way.
    - If you fall behind, rejoin where the class is now and ask what's essential to catch up on.
- about: failing the driving test
  opens:
    mood: sad
    when:
      - I failed my driving test
      - just failed my road test lol
      - Didn't pass my driving test today. Gutted.
      - flunked my drivers test again
      - third go at the driving test and still no license
    say:
      - Oh no, I'm sorry. Plenty of good drivers needed another go at the test. What tripped you up?
  turns:
    - mood: annoyed
      when:
        - messed up the parallel parking
        - I hit the curb
        - forgot to check my mirror at one junction
        - stalled twice and rolled through a stop sign
      say:
        - One slip, and the whole test goes with it. At least you know exactly what to practice.
    - mood: resolved
      when:
        - ive already rebooked for next month
        - I'll get a few more lessons and try again
      say:
        - That's the spirit. The test is less strange when you've seen it once.
  ask:
    - When could you take the driving test again?
    - Which parts of the driving test went well?
  advice:
    - Ask for the examiner's notes, drill just those things, and rebook while the driving is fresh.
