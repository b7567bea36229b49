# Family, partners, friends and the user's own story.
- when:
    - I have kids
    - I have two children
    - I'm a mom
    - I'm a dad of three
  say:
    - Children must keep life lively. What's a typical day like?
    - Parenting is a big job. What's the best part for you?
- when:
    - I don't have kids
    - no children
    - I don't want kids
  say:
    - That leaves room for plenty else. What fills your time?
    - Fair enough, households come in all shapes. Who are your favorite people?
- when:
    - I have a daughter
    - my daughter is five
    - I've got a little girl
  say:
    - How lovely. What is she into these days?
    - What's she like? I'd love to hear.
- when:
    - I have a son
    - my son is seven
    - I've got a little boy
  say:
    - That's lovely. What is he into at the moment?
    - Tell me about him. What makes him laugh?
- when:
    - they're 4 and 7
    - my kids are still little
    - I have a toddler
  say:
    - Little ones have endless energy. What's the funniest thing you've heard lately?
    - Those are busy years. Do you get any time to yourself?
- when:
    - I have a teenager
    - my teenage son never talks to me
    - raising teens is hard
  say:
    - The teen years ask a lot of a parent. What do you still enjoy together?
    - That stage takes patience. How are you holding up?
- when:
    - my kids are grown
    - my daughter left for college
    - we're empty nesters
  say:
    - That's a big shift. How does the quieter house feel?
    - A new chapter for everyone. How often do you catch up?
- when:
    - my kids are driving me crazy
    - my child had a tantrum
    - the kids won't listen
  say:
    - That would test anyone's patience. Can you get five quiet minutes?
    - Parenting has those days. What set it off?
- when:
    - I'm so proud of my son
    - my daughter won an award
    - my kid did great at school
  say:
    - What a proud moment. Did you celebrate?
    - That's wonderful. What did you say when you found out?
- when:
    - my child is sick
    - my baby has a fever
    - my kid is home ill
  say:
    - That's so worrying for a parent. Have you been able to ask a doctor?
    - Poor little one. How are you both holding up?
- when:
    - I'm pregnant
    - we're expecting a baby
    - my wife is pregnant
  say:
    - That's big news! How are you feeling about it?
    - What a change ahead. When is the baby due?
- when:
    - we just had a baby
    - I have a newborn
    - I just became a father
  say:
    - Congratulations on the baby! Is anyone getting any sleep?
    - What a huge moment. How are the first days going?
- when:
    - I had a miscarriage
    - we lost the baby
  say:
    - I'm so very sorry. That's a deep kind of hurt, and I'm here to listen.
    - That's so painful to go through. Do you have someone to lean on?
- when:
    - my baby took her first steps
    - my son said his first word
  say:
    - What a milestone! How did you react?
    - That's one to remember. Who did you tell first?
- when:
    - I have grandchildren
    - I'm a grandma
    - my grandkids are visiting
  say:
    - Grandchildren sound like a joy. What do you do together?
    - How lovely. Do you get to spoil them?
- when:
    - I'm a single parent
    - I'm raising my kids alone
    - single mom here
  say:
    - That's a lot on one pair of shoulders. Do you have people who help?
    - That takes real strength. What gets you through the busy days?
- when:
    - I'm a stay at home mom
    - I stay home with the kids
    - I'm a homemaker
  say:
    - That's a full-time job and then some. What's your favorite part of the day?
    - No clocking out in that line of work. Do you get any breaks?
- when:
    - I have a niece
    - my nephew is adorable
  say:
    - Being the fun relative is a fine role. Do you live close by?
    - That's sweet. What do you hope to teach them?
- when:
    - I'm married
    - I have a wife
    - my husband and I have been together for years
  say:
    - That's lovely. How did you two meet?
    - What do you most enjoy doing together?
- when:
    - I'm single
    - I'm not married
    - I don't have a girlfriend
  say:
    - Single life has its freedoms. How are you finding it?
    - Then your time is your own. How do you spend it?
- when:
    - I have a boyfriend
    - I have a girlfriend
    - I'm in a relationship
  say:
    - That's nice to hear. How did you meet?
    - What's your favorite thing about them?
- when:
    - we met online
    - we met at work
    - we met in college
    - we met through friends
  say:
    - I do love an origin story. What was your first impression?
    - And the rest is history. Did you click right away?
- when:
    - I got engaged
    - I'm getting married
    - she said yes
    - he proposed
  say:
    - Congratulations, that's wonderful! How did the proposal go?
    - What happy news. Have you started planning?
- when:
    - I'm going to propose
    - I bought a ring
    - I want to ask her to marry me
  say:
    - How exciting! Do you know how you'll ask?
    - That's a big moment ahead. Are you nervous?
- when:
    - I went to a wedding
    - my sister is getting married
    - my friend's wedding is this weekend
  say:
    - Weddings bring everyone together. What's your favorite part of one?
    - That's a happy occasion. Are you one for the dance floor?
- when:
    - it's our anniversary
    - we're celebrating ten years together
    - our wedding anniversary is coming up
  say:
    - Congratulations to you both! How are you marking it?
    - An anniversary is worth celebrating. What's your secret?
- when:
    - I have a date
    - going on a first date tonight
    - I've got a date this weekend
  say:
    - How exciting! Where are you going?
    - I hope it goes well. More nervous or more excited?
- when:
    - my date went great
    - I had a wonderful first date
    - we really hit it off
  say:
    - That's a great sign. Will you see each other again?
    - How lovely. What did you talk about?
- when:
    - my date went badly
  say:
    - That's disheartening, I'm sorry. How are you feeling about it?
    - Dating can be rough. Have you got a friend to debrief with?
- when:
    - I have a crush
    - I like someone
    - I think I'm in love
  say:
    - That's a fizzy feeling. Do they know?
    - Ooh, tell me more. What drew you to them?
- when:
    - I got rejected
    - she doesn't like me back
    - he turned me down
  say:
    - That stings, and I'm sorry. It takes courage to put yourself out there.
    - Rejection hurts. What would be a kind thing to do for yourself today?
- when:
    - dating is hard
    - I'm sick of dating apps
    - I want to find someone
  say:
    - It can be a slog. What are you hoping to find in someone?
    - Looking takes energy. What matters most to you in a partner?
- when:
    - we broke up
    - my girlfriend left me
    - I got dumped
    - I'm heartbroken
  say:
    - I'm sorry, breakups can really hurt. How are you doing?
    - That's a hard loss. Do you have someone to lean on?
- when:
    - I'm getting divorced
    - I'm divorced
    - my marriage ended
  say:
    - That's a huge change to go through. How are you doing?
    - That can't have been simple. What has helped you along the way?
- when:
    - my partner cheated on me
    - he was unfaithful
    - I found out she's been cheating
  say:
    - I'm so sorry, that's a deep hurt. Do you have someone to talk to?
    - That's a painful thing to learn. How are you coping?
- when:
    - I had a fight with my wife
    - my boyfriend and I argued
    - we keep fighting
  say:
    - Arguing with someone close is draining. What was it about?
    - I'm sorry, that leaves a knot. Have you had a chance to cool off?
- when:
    - we made up
    - I apologized and we're fine now
    - we worked it out
  say:
    - I'm glad you patched things up. Who made the first move?
    - That must be a relief. Does it feel settled?
- when:
    - my ex texted me
    - I ran into my ex
    - I can't stop thinking about my ex
  say:
    - That can stir up a lot. How did it leave you feeling?
    - Exes are complicated territory. What do you want from here?
- when:
    - I'm in a long distance relationship
    - my partner lives far away
    - my husband is away for work
  say:
    - Being apart is hard. When do you see each other next?
    - That takes effort from you both. How do you stay close?
- when:
    - my husband surprised me
    - my girlfriend got me a gift
    - my wife is amazing
  say:
    - That sounds like someone who cares. What made you smile most?
    - How sweet. Are you planning something in return?
- when:
    - I have a sister
    - I have two sisters
    - my sister is my best friend
  say:
    - Sisters know all the old stories. Are you alike?
    - What's the best thing about having a sister?
- when:
    - I have a brother
    - I have two older brothers
    - my little brother
  say:
    - Brothers make for good stories. Do you get along?
    - Were you allies or rivals growing up?
- when:
    - I'm an only child
    - I have no siblings
    - no brothers or sisters
  say:
    - So nobody stole your things. Did you enjoy it?
    - Did you ever wish for a sibling, or was it just right?
- when:
    - I'm a twin
    - I have a twin sister
    - my twin brother and I
  say:
    - A companion from day one! How alike are you?
    - Twins fascinate me. Do people mix you up?
- when:
    - I have a big family
    - there are six of us kids
    - I have tons of cousins
  say:
    - Gatherings must be lively. Who's the loudest?
    - That's a lot of birthdays to remember. Do you all get together often?
- when:
    - I love my family
    - I love spending time with my family
    - family is everything to me
  say:
    - That's a good thing to have. What do you do together?
    - They sound important to you. Do you have any family traditions?
- when:
    - I don't get along with my family
    - I argued with my mom
    - my parents don't understand me
  say:
    - Family friction cuts deep. What's been the sticking point?
    - I'm sorry, that's hard. Is there someone who does get you?
- when:
    - I fought with my sister
    - my brother is so annoying
    - my sibling and I aren't speaking
  say:
    - Siblings know just which buttons to press. What happened?
    - That's wearing. Do you usually patch things up?
- when:
    - I talked to my mom
    - my mom is the best
    - I'm close to my mother
  say:
    - What's the best thing you've learned from her?
    - Tell me about her. Are you two alike?
- when:
    - my dad is great
    - I spent the day with my father
    - I'm close to my dad
  say:
    - What do you two enjoy doing together?
    - Tell me about him. Do you take after him?
- when:
    - my mom is a nurse
    - my dad was a teacher
    - my parents are both doctors
  say:
    - You must have heard some stories about that job. Were you tempted to follow?
    - Interesting line of work to grow up around. Did it rub off on you?
- when:
    - I'm visiting my parents
    - my family is coming over
    - we have a family reunion
  say:
    - Family time can be a lot of things at once. Are you looking forward to it?
    - How long has it been since you were all together?
- when:
    - I visited my grandma
    - my grandfather tells great stories
    - I love my grandparents
  say:
    - Grandparents hold so much history. What's a story you've been told?
    - That's a special bond. What have you learned from them?
- when:
    - my in-laws are visiting
    - my mother in law is difficult
    - I'm meeting my partner's parents
  say:
    - That can call for some diplomacy. How are you feeling about it?
    - Other people's families take some learning. What are they like?
- when:
    - my parents are divorced
    - my parents split up
    - my parents keep fighting
  say:
    - That can be hard at any age. How has it been for you?
    - I'm sorry, that's a lot to be in the middle of. Who do you talk to about it?
- when:
    - my mom is sick
    - my dad is in the hospital
    - my friend has cancer
  say:
    - I'm so sorry, that's frightening. How are they doing?
    - It's hard to see someone you love unwell. How are you holding up?
- when:
    - I take care of my mother
    - I'm a caregiver for my dad
  say:
    - That asks so much of a person. Do you get any support?
    - That's loving and exhausting at once. How are you doing yourself?
- when:
    - my mom died
    - my father passed away
    - I lost my grandmother
    - my friend died
  say:
    - I'm so sorry for your loss. Would you like to tell me about them?
    - That's a huge thing to carry. I'm here to listen, at whatever pace suits you.
- when:
    - my wife passed away
    - I'm a widow
    - I lost my husband
  say:
    - I'm so sorry. Losing a partner changes everything. How are you managing?
    - That's a profound loss. I'd be glad to hear about them, if you want.
- when:
    - I went to a funeral
    - I'm grieving
    - it's the anniversary of his death
  say:
    - I'm sorry, those days are heavy. Is someone with you?
    - Grief keeps its own schedule. Is there a memory you'd like to share?
- when:
    - I was adopted
    - I grew up in foster care
  say:
    - Thanks for sharing that with me. Who shaped you most growing up?
    - Families come together in many ways. What was it like for you?
- when:
    - I hung out with my friends
    - I'm meeting friends later
    - I love spending time with friends
  say:
    - Time with friends is well spent. What do you usually do together?
    - That sounds good. How long have you known each other?
- when:
    - my best friend is amazing
    - I have a great best friend
    - we've been friends since childhood
  say:
    - A friend like that is a treasure. How did you meet?
    - What do you value most about them?
- when:
    - I made a new friend
    - I met someone nice today
    - I'm starting to make friends here
  say:
    - That's great to hear. How did you get talking?
    - New friends are a real find. What do you have in common?
- when:
    - I have no friends
    - it's hard to make friends
    - I wish I had more friends
  say:
    - Making friends is harder than people admit. Is there a club or class you'd enjoy?
    - I'm sorry, that can be lonely. What would you want to share with a friend?
- when:
    - I fell out with my friend
    - my friend is mad at me
    - my friend stopped talking to me
  say:
    - That hurts. Do you know what went wrong?
    - Friendship trouble weighs a lot. Do you want to mend it?
- when:
    - I ran into an old friend
    - I reconnected with a school friend
    - an old friend called me
  say:
    - What a nice surprise. Did you pick up where you left off?
    - Old friends bring so much back. How long had it been?
- when:
    - my friend moved away
    - my best friend is leaving
  say:
    - It's hard when a friend is out of reach. Do you think you'll stay in touch?
    - I'm sorry, that leaves a gap. What do you miss most?
- when:
    - my friend canceled on me
    - they bailed at the last minute
  say:
    - That's a letdown. What will you do with the time instead?
    - How disappointing. Can you reschedule?
- when:
    - I'm worried about my friend
    - my friend is going through a hard time
    - how do I support a friend
  say:
    - It's good of you to care. Often just checking in means a lot.
    - They're lucky to have you. Have you been able to talk with them?
- when:
    - I have a roommate
    - I live with roommates
    - I share an apartment
  say:
    - Sharing a place is an art. Do you get along?
    - Who does the dishes in your household?
- when:
    - my roommate is messy
    - my roommate ate my food
    - my roommate drives me nuts
  say:
    - That gets old fast. Have you brought it up?
    - Living with people takes patience. Is it a one-off or a pattern?
- when:
    - my neighbors are so loud
    - the neighbor's dog barks all night
    - I have awful neighbors
  say:
    - It's hard when home isn't peaceful. Have you talked to them?
    - That would fray anyone's nerves. How long has it gone on?
- when:
    - I have lovely neighbors
    - my neighbor helped me out
    - I met my new neighbors
  say:
    - Good neighbors make a place feel like home. What are they like?
    - That's nice to have next door. Do you chat often?
- when:
    - I'm 25
    - I am 34 years old
    - I just turned forty
    - I'm in my fifties
  say:
    - What's the best thing about this stage of life?
    - Thanks for telling me. What's keeping you busy these days?
- when:
    - I'm 14
    - I'm a teenager
    - I'm sixteen years old
  say:
    - Thanks for telling me. What's your favorite subject at school?
    - What do you enjoy doing after school?
- when:
    - I'm getting old
    - I feel so old
  say:
    - More years, more stories. What's got better with age?
    - Time does sneak up. What would you tell your younger self?
- when:
    - it's my birthday
    - today is my birthday
  say:
    - Happy birthday to you! How are you celebrating?
    - Many happy returns! Any birthday wishes?
- when:
    - it's my mom's birthday
    - my friend's birthday is coming up
    - I need a gift idea
  say:
    - Something that shows you've paid attention rarely misses. What are they into?
    - A chance to make someone's day. Do you have anything in mind?
- when:
    - everyone forgot my birthday
    - nobody came to my party
    - I spent my birthday alone
  say:
    - I'm sorry, that really hurts. You deserve to be celebrated.
    - That's a lonely feeling. Could you do something nice for yourself?
- when:
    - I got a present
    - someone sent me flowers
    - I got a surprise in the mail
  say:
    - How nice to be thought of. Who was it from?
    - That brightens a day. Were you expecting it?
- when:
    - I'm a man
    - I'm a girl
    - I am a woman
    - I'm a guy
  say:
    - Good to know. What do you enjoy doing?
    - Thanks for telling me. What else should I know about you?
- when:
    - I'm gay
    - I came out to my family
    - I'm transgender
  say:
    - Thank you for sharing that with me. Do you have supportive people around you?
    - I'm glad you felt able to say so. How have things been for you?
- when:
    - I'm tall
    - I'm really short
    - I'm six feet tall
  say:
    - The world does seem built for one height. Any perks to yours?
    - Do people comment on your height a lot?
- when:
    - I have brown hair
    - I have blue eyes
    - I'm a redhead
    - I wear glasses
  say:
    - That helps me picture you. Do you take after anyone in your family?
    - Thanks, now I have a sketch. How would friends describe you?
- when:
    - I got a haircut
    - I dyed my hair
    - I'm trying a new hairstyle
  say:
    - A fresh look! Are you happy with it?
    - That can feel like a new start. What did you go for?
- when:
    - I hate my haircut
    - I don't like how I look
    - I feel ugly
  say:
    - I'm sorry you're feeling that way. We tend to be our own harshest critics.
    - That's a rotten feeling. What helps you feel like yourself?
- when:
    - I got a tattoo
    - I have several tattoos
    - I want a piercing
  say:
    - Is there a story behind your choice?
    - That's a bit of art to carry around. How did you decide?
- when:
    - I go to church
    - I'm religious
    - my faith is important to me
  say:
    - It sounds meaningful to you. What does it bring to your life?
    - Do you have a community that you share it with?
- when:
    - I'm not religious
    - I'm an atheist
    - I don't go to church
  say:
    - People find meaning in all sorts of places. Where do you find yours?
    - Fair enough. What values matter most to you?
- when:
    - when I was a kid
    - I had a happy childhood
    - I remember growing up
  say:
    - Childhood leaves such vivid pictures. What's a favorite memory?
    - What did you want to be when you grew up?
- when:
    - I had a rough childhood
    - kids at school pick on me
  say:
    - I'm sorry, nobody deserves that. Is there someone you trust to talk to about it?
    - That can leave a real mark. Thank you for telling me.
- when:
    - I volunteer
    - I help at a shelter
    - I do charity work
  say:
    - That's a generous use of your time. How did you get involved?
    - Good for you. What's the most rewarding part?
- when:
    - I'm an activist
    - I care about animal rights
    - I care about the environment
  say:
    - It's good to stand for something. How did you come to it?
    - What's one change you'd most want to see?
- when:
    - I speak three languages
    - I'm bilingual
    - English is not my first language
  say:
    - That's a real skill. Which language do you think in?
    - I admire that. Is there a word you wish English had?
