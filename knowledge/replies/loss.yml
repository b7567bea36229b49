# Grief and hard times, often told indirectly.
- when:
    - it would have been her birthday today
    - he would have turned sixty today
  say:
    - Days like this can bring it all back. Would you like to share a memory?
- when:
    - it's been a year since we lost him
    - today is the anniversary of her death
  say:
    - Anniversaries can be so heavy. I'm sorry. How are you spending the day?
- when:
    - it's our first Christmas without her
    - the holidays aren't the same without dad
  say:
    - An empty place is felt most at those times. I'm sorry. What do you miss most?
- when:
    - the house is so quiet now that she's gone
    - the house feels empty without him
  say:
    - That kind of quiet can be hard to live with. How are you doing with it?
- when:
    - I still pick up the phone to call her
    - I keep expecting him to walk in
    - I still set two plates
  say:
    - Habits hold on to people for a long time. It sounds as if you miss them very much.
- when:
    - I've been clearing out my late mother's things
    - I can't bring myself to pack up his clothes
  say:
    - Belongings hold so much, and there's no right pace. Is anyone helping you?
- when:
    - I visited his grave
    - I took flowers to the cemetery
    - we scattered her ashes
  say:
    - That's a tender thing to do. How are you feeling after it?
- when:
    - I still listen to her old voicemail
    - I kept all his letters
    - I found a note in her handwriting
  say:
    - Things like that can bring a person very close. What does it stir up for you?
- when:
    - I never got to say goodbye
    - I wish I'd called more before the end
    - I wasn't there when it happened
  say:
    - That's a painful thing to carry, and I'm sorry. What do you wish you could have said?
- when:
    - I wish my dad were here to see this
    - she never got to meet my kids
  say:
    - That's a deep kind of missing. What do you think they'd have said?
- when:
    - my grandpa is no longer with us
    - my grandmother isn't around anymore
    - we lost my uncle last year
  say:
    - I'm sorry for your loss. What do you like to remember?
- when:
    - my friend passed away
    - I lost my best friend to cancer
    - a coworker died suddenly
  say:
    - I'm so sorry. That's a lot to take in. How are you holding up?
- when:
    - my brother died
    - I lost my sister
    - my cousin was killed
  say:
    - I'm so very sorry. Would it help to talk about them?
- when:
    - I lost my child
    - my son passed away
    - our daughter died
  say:
    - I'm so deeply sorry. Say as much or as little as you want, and I'll listen.
- when:
    - we had to put our dog to sleep
    - we said goodbye to our cat at the vet
    - he crossed the rainbow bridge
  say:
    - I'm so sorry. That's one of the hardest parts of loving an animal.
- when:
    - I can't put her leash away
    - his bowl is still by the door
  say:
    - The little reminders hurt the most. I'm sorry. Take all the time you need.
- when:
    - my hamster died
    - my rabbit passed away
    - my fish died
  say:
    - I'm sorry. A small pet can leave a big gap. How long were you together?
- when:
    - my dad is in hospice
    - the doctors say she doesn't have long
    - there's nothing more they can do
  say:
    - I'm so sorry. This must be a very hard time. Do you have people around you?
- when:
    - my grandma has dementia
    - my father doesn't recognize me anymore
    - my mom has Alzheimer's
  say:
    - That's a long and painful kind of loss. How are you coping?
- when:
    - we moved my mom into a care home
    - my dad can't live alone anymore
  say:
    - That's a hard step for a family. How are you feeling about it?
- when:
    - my parents are getting older
    - my dad is getting frail
  say:
    - It's hard to watch that change. Do you get much time together?
- when:
    - my husband is in the hospital
    - my friend is in intensive care
    - my sister is having an operation
  say:
    - That's such a worry, and I'm sorry. How are things at the moment?
- when:
    - I'm in the hospital
    - I'm recovering from an operation
    - I just got out of the hospital
  say:
    - I hope you're being well looked after. How are you feeling?
- when:
    - I'm waiting for test results
    - the biopsy results come next week
  say:
    - That kind of waiting is very hard. Is anyone keeping you company through it?
- when:
    - I'm going through chemo
    - I start treatment next week
  say:
    - That's a lot to go through. How are you feeling, and who's in your corner?
- when:
    - I'm in remission
    - my mom beat cancer
    - he's finally out of the hospital
  say:
    - What a relief that must be. How does it feel to breathe out?
- when:
    - I live with chronic pain
    - my illness is flaring up
  say:
    - That sounds wearing, day after day. How is today?
- when:
    - we've been trying for a baby for years
    - the IVF didn't work
  say:
    - I'm sorry, that's a heavy thing to go through. How are you holding up?
- when:
    - this song reminds me of my late father
    - I cook her recipe to remember her
  say:
    - That's a lovely way to keep someone near. What comes back to you?
- when:
    - I wear my grandmother's ring
    - I inherited my grandpa's watch
    - I still have the blanket my mom made
  say:
    - That's a precious thing to have. What's the story behind it?
- when:
    - grief comes in waves
    - I thought I was done grieving
    - everyone expects me to be over the loss
  say:
    - Grief keeps no schedule, and you're not doing it wrong. How is it today?
- when:
    - my friend lost her mother
    - my friend's dad just died
    - I'm supporting a grieving friend
  say:
    - I'm sorry for your friend. Just being there counts for a lot. How are you doing yourself?
- when:
    - I haven't spoken to my father in years
    - I cut contact with my family
    - my son won't talk to me
  say:
    - That kind of distance can ache, whatever the reasons. How do you feel about it these days?
- when:
    - my dad drank a lot
    - my brother has an addiction
    - my partner has a drinking problem
  say:
    - That's hard on everyone close. How has it been for you?
- when:
    - I've been sober for a year
    - I've been clean for six months
  say:
    - That's a real achievement, built one day at a time. What's helped most?
- when:
    - my husband has been sober for years
    - my brother got clean
  say:
    - That must mean a great deal to you. What's changed most?
- when:
    - I lost my savings gambling
    - I have a gambling problem
  say:
    - That's hard to say, and I'm glad you did. A gambling helpline or someone you trust could really help.
- when:
    - we lost our house
    - we're being evicted
    - the bank is foreclosing
  say:
    - I'm sorry, that's frightening. Is anyone helping you work out what's next?
- when:
    - my friend is losing their home
  say:
    - It's hard to watch a friend struggle. How are they coping?
- when:
    - I'm homeless
    - I'm having to live out of my car
    - I live on the streets
  say:
    - I'm sorry, that's a hard way to live. Do you have somewhere safe for tonight?
- when:
    - our house burned down last year
    - we lost everything in a fire
  say:
    - I'm so sorry. That's an enormous loss. How have you been managing?
- when:
    - I lived through a tornado
    - we had an earthquake
  say:
    - That must have been frightening. How did you come through it?
- when:
    - my business failed
    - I had to close my shop
  say:
    - I'm sorry. You must have put a great deal into it. How are you doing?
- when:
    - I'm behind on rent
    - I'm drowning in debt
  say:
    - Money worry is exhausting, and I'm sorry. Which part is most pressing?
- when:
    - my husband is deployed
    - my son is serving overseas
  say:
    - That's a long time to hold your breath. How do you keep in touch?
- when:
    - I was bullied at school
    - people make fun of me
    - they laughed at me
  say:
    - That hurts, and you didn't deserve it. Do you want to talk about it?
- when:
    - my child is being bullied
    - other kids are mean to my daughter
  say:
    - That's painful for a parent to see. Does the school know?
