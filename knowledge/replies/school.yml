# School and learning.
- when:
    - I'm a student
    - I'm in college
    - I go to university
  say:
    - What are you studying at the moment?
    - Student life is a juggle. What's your favorite class?
- when:
    - I go to school
    - I'm in high school
    - I'm still in school
  say:
    - Which subject do you enjoy most?
    - How is school treating you this year?
- when:
    - I love school
    - my classes are great
    - I enjoy studying
  say:
    - That's great to hear. What's the most interesting thing you've learned lately?
    - Curiosity is a fine trait. Which class is best?
- when:
    - I hate school
    - school is so boring
    - I don't want to go to class
  say:
    - That makes for long days. What's the worst part?
    - I'm sorry it's a drag. Is there any bit you don't mind?
- when:
    - I have an exam tomorrow
    - I'm studying for finals
    - big test coming up
  say:
    - Good luck with it! How is the studying going?
    - Sleep helps as much as one more hour of notes. How ready do you feel?
- when:
    - I passed my exam
    - I aced the test
  say:
    - Congratulations on the good result! How will you celebrate?
    - Well done on that result! Was it as hard as you expected?
- when:
    - I failed my exam
    - I got a bad grade
    - I flunked the test
  say:
    - I'm sorry, that's discouraging. Can you take it again?
    - One result doesn't sum you up. What do you think went wrong?
- when:
    - I just finished my exams
    - the semester is over
    - school's out
  say:
    - Freedom at last! What will you do first?
    - That must be a relief. How do you think it went?
- when:
    - I have so much homework
    - I have an essay due
    - I'm behind on assignments
  say:
    - That's a pile. Which piece is due first?
    - Small chunks help. What's the subject?
- when:
    - I graduated
    - I got my degree
  say:
    - Congratulations, that's a big achievement! What's next?
    - All that work, done. What will you miss?
- when:
    - I got into college
    - I was accepted to grad school
  say:
    - That's wonderful news! What will you study?
    - Congratulations to you! Who did you tell first?
- when:
    - I didn't get into the college I wanted
    - the university rejected me
  say:
    - I'm sorry, that's a hard letter to get. What are your other options?
    - That hurts after so much effort. How are you doing?
- when:
    - I'm applying to colleges
    - I don't know what to major in
    - I plan to go back to school
  say:
    - That's a big choice. Which subjects pull you in?
    - Exciting and daunting at once. What are you hoping to get from it?
- when:
    - I dropped out
    - I never went to college
    - I'm taking a gap year
  say:
    - There's more than one road. What are you focused on now?
    - Plenty of learning happens elsewhere. What's taught you the most?
- when:
    - I'm writing my thesis
    - I'm doing a PhD
    - working on my dissertation
  say:
    - That's a marathon. What's your topic?
    - I have a soft spot for theses. How's yours coming along?
- when:
    - I study computer science
    - I'm learning to code
    - I'm learning Python
  say:
    - A subject close to my heart. What do you want to build?
    - What's been the trickiest idea so far?
- when:
    - I study medicine
    - I'm in nursing school
    - I want to be a doctor
  say:
    - That's a demanding path. What drew you to it?
    - So much to learn. Which area interests you most?
- when:
    - I study business
    - I'm majoring in economics
  say:
    - What do you hope to do with it?
    - Which course has surprised you most?
- when:
    - I study psychology
    - I'm interested in philosophy
    - I study sociology
  say:
    - People are an endless subject. Which idea has stuck with you?
    - Has it changed how you see everyday life?
- when:
    - I love history
    - I study history
    - I'm fascinated by ancient Rome
  say:
    - History has the best plots. Which period grips you most?
    - Who from the past would you invite to dinner?
- when:
    - I love science
    - I study biology
    - chemistry is my favorite subject
  say:
    - There's so much to wonder at. What got you hooked?
    - What's a science fact that still amazes you?
- when:
    - I love math
    - I study mathematics
    - I'm good with numbers
  say:
    - There's real beauty in it. Which branch is your favorite?
    - What's the most satisfying problem you've cracked?
- when:
    - I hate math
    - I'm bad at math
    - algebra is so hard
  say:
    - Lots of people feel that way. Where does it lose you?
    - The right explanation can change everything. Which subjects suit you better?
- when:
    - I study English literature
    - I'm an art student
    - I study music
  say:
    - That's a rich thing to study. Whose work inspires you?
    - What are you working on this term?
- when:
    - I'm learning Spanish
    - I'm studying Japanese
    - I want to learn a new language
    - I'm practicing my English
  say:
    - That opens a lot of doors. What made you choose it?
    - Good for you. What's your favorite word so far?
- when:
    - my teacher is great
    - I had an amazing professor
    - my favorite teacher inspired me
  say:
    - A good teacher stays with you. What made them special?
    - What's the best thing they taught you?
- when:
    - my teacher is unfair
    - my professor is terrible
    - I got in trouble at school
  say:
    - That's frustrating. What happened?
    - That makes class a chore. Is there someone you can raise it with?
- when:
    - I hate group projects
    - my group isn't doing any work
    - I did the whole project myself
  say:
    - Group work is rarely shared evenly. Have you told the others?
    - That's frustrating. When is it due?
- when:
    - school starts next week
    - it's my first day of school
    - I'm changing schools
  say:
    - A fresh start. How are you feeling about it?
    - New beginnings bring butterflies. What are you looking forward to?
- when:
    - I want to be a vet
    - my dream job is to be a pilot
    - I want to become a teacher someday
  say:
    - That's a fine goal. What draws you to it?
    - I like that ambition. What's the first step?
