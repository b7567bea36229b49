# Threads about health and feelings, from colds and grief to good moods and new habits.

- about: a cold or the flu
  opens:
    mood: tired
    when:
      - I've come down with a horrible cold
      - got the flu and i can barely lift my head
      - Woke up with a sore throat and a fever. I feel wiped out.
      - im off sick today, coughing and sneezing nonstop
      - Tested positive for covid and I have zero energy
      - feeling really under the weather, all bunged up
      - I caught the bug that's going around. Been in bed all day.
      - this chest infection has completely drained me
      - Home sick with a virus. Everything aches.
    say:
      - Being sick makes even lying down feel like work. How long has it had hold of you?
      - That sounds miserable, and a very good reason to do nothing. Are you able to rest?
  turns:
    - mood: plain
      when:
        - it started on Sunday with a scratchy throat
        - about three days now
        - Since the weekend. It came on overnight.
        - this is day four of it
      say:
        - Bugs make even a short stretch feel endless. Does it seem to be easing yet?
    - mood: tired
      when:
        - the cough keeps me up all night
        - cant breathe through my nose so i barely slept
        - My head is pounding. Even a shower wore me out.
        - just achy and shivery and exhausted
      say:
        - Fighting off a bug is heavy work, especially on poor rest. Dozing whenever you can is a fine plan.
    - mood: annoyed
      when:
        - I still have to work, nobody will cover for me
        - No chance of resting. The kids still need everything done.
        - of course it hits in my busiest week
        - had to cancel all my plans because of this stupid thing
      say:
        - Germs never check the calendar first. Is there anything that could wait until you're well?
    - mood: plain
      when:
        - I'm on the couch with a blanket and a box of tissues
        - just drinking tea and taking cold medicine
        - Called in sick. I'm staying in bed with the TV on.
        - mostly napping and drinking lots of water
      say:
        - Rest and patience are dull remedies, but they have a good record. What's keeping you entertained?
    - mood: amused
      when:
        - i sound like a frog lol
        - My nose is so red I could guide a sleigh
        - I'm being extremely dramatic about it. Already dictated my will.
        - there is a tissue mountain next to me haha
      say:
        - The sniffles do nothing for anyone's dignity. At least your sense of humor has escaped infection.
    - mood: annoyed
      when:
        - a guy at work came in coughing and gave it to everyone
        - The kids brought it home from school. Again.
        - this is my third cold this winter, so fed up
        - the whole house keeps passing it round and im sick of it
      say:
        - Germs are the one thing people share without being asked. You're overdue a healthy stretch.
    - mood: worried
      when:
        - the fever won't come down and it's worrying me
        - It's been two weeks. I'm scared it's getting worse.
        - my chest feels tight and im a bit concerned
        - starting to worry this is more than a cold
      say:
        - If it's lingering or worsening, please call a doctor. Chest pain or trouble breathing needs emergency care right away.
    - mood: relieved
      when:
        - the fever finally broke thank goodness
        - I think I'm over the worst of it at last
        - Feeling almost human today. Such a relief.
        - phew i can finally taste things again
      say:
        - Ordinary health feels like luxury after a bug. Ease back in gently, since energy tends to return last.
  ask:
    - What do you find most comforting when you're sick?
    - Who can you call on for a hand while you're sick?
    - What would you be doing if this bug hadn't turned up?
    - What kind of patient are you when you catch something?
    - What do you like to watch or listen to on a sick day?
    - What's first on the list once this bug clears off?
  advice:
    - Rest, keep drinking fluids and do less than you think you should. If it gets worse or drags on, check with a doctor.
    - A pharmacist can tell you what suits your symptoms and what is safe alongside anything else you take.
    - Stay home while you're feverish if you possibly can, and get urgent care for chest pain, confusion or trouble breathing.

- about: an injury
  opens:
    mood: annoyed
    when:
      - I sprained my stupid ankle yesterday
      - broke my wrist and now im stuck in a cast, ugh
      - I've done my back in. So annoying.
      - pulled a hamstring and im hobbling everywhere, great
      - Twisted my knee on the stairs. Just what I needed.
      - I fell and hurt my shoulder and it's a real nuisance
      - stuck on crutches with a broken foot and hating it
      - I'm injured again and fed up with it
      - Tore a ligament last week. It's so frustrating.
    say:
      - Ouch. An injury shows you how much that one part was quietly doing. Have you had it looked at?
      - That sounds painful and thoroughly inconvenient. How are you managing with everyday things?
  turns:
    - mood: plain
      when:
        - went to urgent care and they did an x-ray
        - The doctor saw it. She said about six weeks to heal.
        - they strapped it up and told me to rest it
        - I was seen at A&E and have a follow up next week
      say:
        - Good that someone qualified has seen it. How easy will it be to give it a real rest?
    - mood: plain
      when:
        - haven't seen anyone, just icing it
        - No doctor yet. I'm waiting to see how it is tomorrow.
        - keeping it propped up on a cushion for now
        - ive put a bandage on it myself
      say:
        - Resting it is a sensible start. If you can't use it normally or it isn't improving, do get it checked.
    - mood: amused
      when:
        - I did it putting on a sock, very heroic
        - tripped over absolutely nothing lol
        - I wish I had a cool story. I fell off a curb.
        - my pride is more bruised than the rest of me haha
      say:
        - Injuries so rarely come with a story worthy of them. You're entitled to improve it in the retelling.
    - mood: annoyed
      when:
        - I can't even shower or get dressed properly, it's maddening
        - everything takes three times as long ugh
        - Not allowed to drive. I hate asking for rides.
        - the stairs are a total nightmare
      say:
        - An injury turns every small job into a project. Who's around to take a few off your hands?
    - mood: tired
      when:
        - it throbs all night and I can't get comfortable
        - limping around all day is exhausting
        - The ache never lets up. I'm worn out.
        - wakes me up every time i roll over
      say:
        - Hurting all the time uses up real energy. If it's costing you sleep, that's worth telling a doctor or pharmacist.
    - mood: sad
      when:
        - I'm going to miss the whole season
        - gutted, i was finally getting fit
        - Everyone's out doing things. I'm just stuck here.
        - I really miss being able to move
      say:
        - Being sidelined can hurt as much as the injury. What do you miss doing most?
    - mood: worried
      when:
        - it's really swollen and purple and that scares me
        - I'm afraid I might need surgery
        - Worried it won't heal right. It still feels unstable.
        - its gone a bit numb and im nervous
      say:
        - That worry deserves a proper examination. Numbness, severe pain or fast swelling should be seen urgently.
    - mood: relieved
      when:
        - thankfully it's healing faster than expected
        - The swelling has finally gone down. Phew.
        - can put weight on it again at last
        - so relieved, it could have been much worse
      say:
        - That's welcome news. The hard part now is not overdoing it the moment it stops complaining.
  ask:
    - What has the injury made unexpectedly tricky?
    - How are you filling the time while the injury heals?
    - What workarounds have you invented since the injury?
    - How have people around you been about the injury?
    - What do you want to do first once the injury has healed?
    - How good are you at sitting still when an injury demands it?
  advice:
    - Give it more rest than feels necessary, and let a doctor or physical therapist say when it's ready for more.
    - If you can't bear weight on it, it looks misshapen, it goes numb or you hit your head, get seen right away.
    - Put what you use most within easy reach, and accept help. Coming back gradually beats getting hurt twice.

- about: lasting pain or illness
  opens:
    mood: tired
    when:
      - I live with chronic pain and it wears me down
      - my arthritis is flaring up again and im drained
      - Another migraine today. I've had them for years.
      - fibromyalgia is really taking it out of me this week
      - I have a chronic illness and I'm so tired of it
      - My back has hurt every day for years. It's exhausting.
      - long covid has left me with no energy at all
      - managing my diabetes day in day out is wearing
      - Bad flare of my autoimmune condition. I'm running on empty.
    say:
      - A condition that never takes a day off asks a lot of you. How is today compared with usual?
      - Living with that takes work most people never see. What helps you through the harder days?
  turns:
    - mood: plain
      when:
        - I was diagnosed about eight years ago
        - ive had it since my twenties
        - It comes and goes. Today is about average.
        - some days are fine and some aren't, it varies
      say:
        - You've had to become an expert in something you never chose. Can you usually tell when a bad spell is coming?
    - mood: tired
      when:
        - today is a bad one, I could hardly get up
        - one errand and im wiped out for two days
        - Worse than usual. I've got nothing left.
        - I wake up already exhausted and hurting
      say:
        - On days like that, getting through is the whole job. Anything else can count as extra.
    - mood: annoyed
      when:
        - people say but you don't look sick and it infuriates me
        - if one more person tells me to try yoga
        - My boss thinks I'm exaggerating. It's so insulting.
        - sick of explaining it to everyone
      say:
        - Having to explain yourself on top of feeling unwell is a second burden. Who in your life does understand?
    - mood: annoyed
      when:
        - the doctors just don't listen to me
        - Four specialists and no answers. It's ridiculous.
        - nothing they prescribe works and im fed up
        - I'm forever fighting for referrals and prescriptions
      say:
        - Chasing decent care takes energy you can least spare. It's reasonable to keep asking, or to seek another opinion.
    - mood: plain
      when:
        - a heating pad and lying down help a bit
        - I take medication and try to pace myself
        - Gentle stretching mostly. Sometimes a warm bath.
        - i plan my week around rest days
      say:
        - Knowing what takes the edge off is hard won knowledge. Did it take much trial and error?
    - mood: sad
      when:
        - I miss the person I was before this
        - had to give up so many things i loved
        - I keep cancelling on friends. They've stopped asking.
        - it makes me feel like a burden
      say:
        - Illness takes things that deserve to be grieved, and none of that is your fault. I'm sorry it has cost so much.
    - mood: worried
      when:
        - I'm scared it will keep getting worse
        - worried i wont be able to keep working
        - There's a new symptom. It frightens me.
        - I dread what I'll be like in ten years
      say:
        - Not knowing what your body will do next is frightening. Have you been able to raise that with your doctor?
    - mood: glad
      when:
        - actually had a really good day yesterday
        - the new treatment seems to be helping, so pleased
        - Managed a walk with hardly any pain. It was lovely.
        - ive had a whole week without a flare
      say:
        - A kinder stretch means a great deal when you can't count on one. What do you like to spend good days on?
  ask:
    - What do you wish people understood about your condition?
    - What does a good day with your condition look like?
    - What can take your mind off the symptoms for a while?
    - What kind of help with your condition is actually helpful?
    - How do you decide where your energy goes when symptoms are bad?
    - What small change has made life with your condition easier?
  advice:
    - Pace yourself even on the good days, and tell your care team plainly what the condition stops you from doing.
    - A short symptom diary can make appointments more useful. Check with your doctor before changing any treatment.
    - A support group for your condition can offer practical tips, and people who need nothing explained.

- about: waiting for tests or an operation
  opens:
    mood: worried
    when:
      - I'm waiting for my test results and I'm scared
      - having surgery next week and im really nervous
      - They found a lump. I'm waiting on the biopsy.
      - got an MRI on Thursday and I'm dreading it
      - My blood work came back odd. The doctor wants more tests.
      - anxious about my knee operation coming up
      - still waiting to hear about my scan and its making me panic
      - I have a hospital procedure tomorrow and can't stop worrying
      - I've been referred to a specialist. I'm frightened of what they'll find.
    say:
      - Medical waiting is hard, with so much to imagine and so little to do. How long do you have to wait?
      - Anyone would be uneasy with that ahead of them. Which part is weighing on you most?
  turns:
    - mood: plain
      when:
        - they said about ten days
        - it's on Tuesday morning at the hospital
        - Should be next week. They're going to phone me.
        - the appointment is on the 14th
      say:
        - Days run slowly with something medical on the calendar. What do you have to fill them with?
    - mood: worried
      when:
        - I keep thinking it's cancer
        - my mind goes straight to the worst case
        - I made the mistake of googling. Now I'm terrified.
        - my stomach drops every time the phone rings
      say:
        - A frightened mind fills every blank with the worst answer. The fear is real, but it isn't a result.
    - mood: worried
      when:
        - it's the anesthetic that scares me
        - never been put under before and im petrified
        - I hate needles and hospitals. I'm afraid I'll panic.
        - frightened of how much it will hurt
      say:
        - Hospital staff meet that fear every day, so do tell them. They can often make things easier once they know.
    - mood: annoyed
      when:
        - they've pushed the date back again
        - Nobody calls back. I was on hold for an hour.
        - months on this waiting list, its a joke
        - no one at the clinic will tell me anything
      say:
        - Being left hanging about your own health is maddening. You're entitled to keep asking for a date and a contact.
    - mood: fond
      when:
        - my husband is coming with me, he's my rock
        - My sister checks on me every day. She's so sweet.
        - my best friend took the day off to take me, bless her
        - the family have been lovely about it all
      say:
        - Having someone beside you makes any waiting room smaller. I'm glad you aren't facing this alone.
    - mood: plain
      when:
        - I haven't told anyone yet
        - keeping it to myself until i know more
        - The kids don't know. I'll tell them afterward.
        - I'm going to the appointment on my own
      say:
        - It's your news to share when you choose. Is there one person who could keep you company through the wait?
    - mood: resolved
      when:
        - I'm going to keep busy and stay off the internet
        - Whatever it is, I'll deal with it.
        - ive decided to write down all my questions
        - One day at a time. That's my plan.
      say:
        - That puts your effort into the part you can control, which is about the best use of a wait.
    - mood: relieved
      when:
        - they just called and it's all clear
        - It came back benign. I cried with relief.
        - the doctor says its nothing serious, thank god
        - the consultant really put my mind at rest
      say:
        - What a weight to put down after all that worry. Who will you tell first?
  ask:
    - What helps the time pass while you wait on the doctors?
    - Who do you have to lean on during the wait?
    - What would you most like the doctors to explain?
    - How have you been sleeping during the wait?
    - How has the medical team treated you so far?
    - What would you like to do once the waiting is behind you?
  advice:
    - Write your questions down for the medical team, and take someone along if you can. They know your case in a way the internet can't.
    - Ask when and how you'll hear from them, and call if that day passes. If symptoms worsen meanwhile, don't wait.
    - Fill the days with small, absorbing things, and let one trusted person know what you're carrying.

- about: recovering from an operation or illness
  opens:
    mood: relieved
    when:
      - my operation went well and I'm finally home
      - just got out of hospital, so glad thats over
      - Had my hip replaced last week. Thankfully it all went fine.
      - I'm recovering from surgery and past the worst now
      - finally on the mend after pneumonia
      - They took my appendix out. Relieved to be recovering at home.
      - finished my treatment at last and getting my strength back
      - two weeks post op and thank goodness im healing
      - I was really ill for a month. I'm finally recuperating.
    say:
      - I'm glad that part is behind you. How is the recovery going so far?
      - Now comes the quiet work of mending. How is your energy holding up?
  turns:
    - mood: tired
      when:
        - I need a nap after walking to the kitchen
        - still sore and so weak
        - No energy at all. I sleep half the day.
        - overdid it yesterday and now im shattered
      say:
        - Healing spends your energy before you get any say in it. Rest is part of the work right now.
    - mood: plain
      when:
        - they said six weeks before I can lift or drive
        - stitches come out on friday
        - I'm off work for a month. Then there's a checkup.
        - I have physio twice a week and exercises at home
      say:
        - It helps when a recovery has some signposts. Which milestone matters most to you?
    - mood: proud
      when:
        - I walked to the end of the street by myself today
        - managed the stairs with no help!
        - First shower on my own. I felt like a champion.
        - my physical therapist says im ahead of schedule
      say:
        - In recovery that counts as a real victory, and you earned it. What's the next one you're aiming for?
    - mood: annoyed
      when:
        - it's so slow, I should be better by now
        - sick of lying around doing nothing
        - Everyone keeps fussing. I'm not allowed to do a thing.
        - I hate needing help with every little task
      say:
        - Patience usually runs out well before the healing is done. Wanting your life back is a healthy sort of grumble.
    - mood: fond
      when:
        - my wife has been looking after me beautifully
        - The neighbors keep bringing meals. People are so kind.
        - the nurses were absolute angels
        - my daughter came to stay and shes been wonderful
      say:
        - Being well looked after is something you remember long after you've mended. I'm glad you've had that.
    - mood: worried
      when:
        - the wound looks red and I'm worried
        - Pain is worse today. I'm afraid something's wrong.
        - scared it will all come back
        - nervous that im not healing like i should
      say:
        - Please run that past your care team today. Fever, breathlessness or worsening pain shouldn't wait at all.
    - mood: plain
      when:
        - mostly reading and watching old shows
        - I do puzzles in the recliner
        - Taking it slow. A little more each day.
        - just pottering about and resting in between
      say:
        - Gentle and uneventful is just how mending should look. Have you settled into a daily rhythm?
    - mood: excited
      when:
        - can't wait to get back in the garden
        - so looking forward to driving again
        - Only a week until I'm cleared. I'm counting the days!
        - im booking a trip as soon as the doctor says yes
      say:
        - Something to get well for makes the dull days easier. Ordinary life is going to feel rather grand.
  ask:
    - What has surprised you most about recovering?
    - What are you keenest to get back to after your recovery?
    - Who has been the most help during your recovery?
    - How do you pass the slow hours of recovery?
    - What small sign of recovery have you noticed lately?
    - What has this recovery made you appreciate?
  advice:
    - Follow your care team's instructions even when you feel ahead of them, and judge progress by the week. Call them if anything gets worse.
    - When people offer help, give them a specific job. Most are relieved to be told what would be useful.
    - On a good day, stop while you still have something left, so you don't pay for it tomorrow.

- about: the dentist
  opens:
    mood: worried
    when:
      - I have the dentist tomorrow and I'm dreading it
      - need a root canal and im terrified
      - My tooth has been aching all week. I'm afraid it needs a filling.
      - getting my wisdom teeth out and I'm so nervous
      - I'm really scared of the dentist
      - Chipped a tooth at lunch. Worried what the dentist will say.
      - anxious about my dental checkup, its been years
      - got a toothache and im scared theyll pull it
      - The dentist says I need a crown. I'm uneasy about it.
    say:
      - Teeth have a way of taking over your whole mind. What bothers you most about the dentist?
      - Hardly anyone strolls happily into the dentist's chair. Do you have an appointment lined up?
  turns:
    - mood: plain
      when:
        - it's at ten tomorrow morning
        - booked in for next thursday
        - They can fit me in Monday. It should take an hour.
        - I'm going after work this week
      say:
        - Booking is the step people put off longest, so that's done. Is it a dentist you already know?
    - mood: worried
      when:
        - the sound of the drill makes me panic
        - its the needle im scared of
        - I had a horrible one as a kid. I still shake in the chair.
        - I'm afraid the numbing won't work
      say:
        - That's a very common fear, and dentists know it well. Agreeing on a hand signal to pause can give you back some control.
    - mood: tired
      when:
        - it throbbed all night and I got no sleep
        - cant chew on that side and its wearing me down
        - My whole jaw aches. I'm exhausted.
        - days of this pain have drained me
      say:
        - Tooth pain is impossible to ignore. Ask to be seen soon, and urgently if there's swelling or fever.
    - mood: annoyed
      when:
        - it's going to cost an absolute fortune
        - insurance barely covers any of it ugh
        - Nine hundred for one tooth. Daylight robbery.
        - I can't believe what they charge for twenty minutes
      say:
        - The bill is the one part they never numb. It's worth asking for a written estimate and any payment options.
    - mood: worried
      when:
        - I'm afraid they'll judge me for leaving it so long
        - dreading the lecture about flossing
        - My teeth are a mess. I'm anxious about anyone seeing them.
        - scared theyll find loads more wrong
      say:
        - Dentists have seen every kind of mouth, and the good ones are simply pleased you came in.
    - mood: amused
      when:
        - they always ask questions with both hands in my mouth lol
        - currently doing six months of flossing in one night
        - Last time I dribbled water all down my shirt. Very elegant.
        - I talk like a cartoon duck when I'm numb haha
      say:
        - Nobody has ever got through a dental visit with their dignity whole. Laughing at it probably helps.
    - mood: plain
      when:
        - I've been going to the same one for years
        - its a new practice near my house
        - She's usually gentle. She explains things as she goes.
        - a coworker recommended this dentist
      say:
        - Who's holding the little mirror makes a big difference. Do they know you get nervous?
    - mood: relieved
      when:
        - all done and it wasn't nearly as bad as I feared
        - phew didnt feel a thing
        - Just got back. No cavities, thank goodness.
        - the pain is finally gone, what a relief
      say:
        - The dread so often outlasts the dentistry. Enjoy having that off your mind.
  ask:
    - What helps you stay calm in the dentist's chair?
    - How have your past visits to the dentist gone?
    - How do you like to reward yourself after the dentist?
    - What could a dentist do to put you more at ease?
    - How much do you like a dentist to explain as they go?
    - What do you remember of the dentist from childhood?
  advice:
    - Go sooner rather than later, and tell the dentist if you're nervous. Ask them to explain the options and costs before starting.
    - Headphones, slow breathing and an agreed signal to stop make the chair easier for many people.
    - Facial swelling or fever with a bad tooth needs care the same day, and trouble breathing or swallowing is an emergency.

- about: a loved one is ill
  opens:
    mood: worried
    when:
      - my mom is in the hospital and I'm so worried
      - My dad has been diagnosed with cancer. We're all frightened.
      - my husband is really ill and im scared
      - Grandma had a stroke on Tuesday. We don't know much yet.
      - worried sick about my sister, shes in intensive care
      - my best friend is seriously ill and starting chemo
      - My wife is having heart surgery. I'm terrified.
      - my mums dementia is getting worse and it frightens me
      - someone I love is very sick and I can't think straight
    say:
      - I'm so sorry. It's frightening when someone you love is ill. How are they doing at the moment?
      - That's a heavy worry to carry around all day. Are you able to be with them?
  turns:
    - mood: plain
      when:
        - she's stable and they're running more tests
        - he starts treatment next week
        - About the same today. The doctors come round tomorrow.
        - theyre keeping him in for a few more days
      say:
        - So much of illness is waiting for the next update. Are the doctors explaining things clearly?
    - mood: tired
      when:
        - I go straight from work to the hospital every day and I'm spent
        - slept in a chair by the bed again
        - I'm doing all the caring. I'm running on fumes.
        - the appointments and phone calls never end, so drained
      say:
        - Caring for someone takes far more than it shows. Is there anyone who could take a turn so you can rest?
    - mood: sad
      when:
        - it breaks my heart to see him so frail
        - she doesnt seem like herself anymore
        - He was always the strong one. I cried in the parking lot.
        - I feel so helpless watching her suffer
      say:
        - It hurts to watch and not be able to fix it. Your company matters, even when it feels like too little.
    - mood: worried
      when:
        - I'm so afraid of losing her
        - scared he wont pull through
        - The doctors don't sound hopeful. I'm not ready.
        - I dread every phone call in case it's the hospital
      say:
        - That's an awful fear to live with, and you needn't be brave about it here. Who can you say it to out loud?
    - mood: sad
      when:
        - I live so far away and can't be there
        - feel guilty that i cant visit more
        - We only have phone calls. I just want to hug her.
        - it hurts not being with him through this
      say:
        - Being apart is especially hard during an illness. A call or a short message still carries a lot of love.
    - mood: annoyed
      when:
        - nobody on the ward gives us a straight answer
        - my brother hasnt lifted a finger to help
        - He won't do what the doctors say. It's infuriating.
        - I'm sick of having to chase everybody for everything
      say:
        - It's hard enough without having to push people too. Frustration comes easily when you care this much.
    - mood: fond
      when:
        - she's still cracking jokes with the nurses, that's so her
        - we held hands and talked about old times
        - He's the kindest man. He keeps asking if I've eaten.
        - I brought photos in and we had a lovely hour
      say:
        - It's precious when the person shines through the illness. What do you most enjoy doing together?
    - mood: relieved
      when:
        - the doctors say he's out of danger, thank god
        - shes finally coming home tomorrow
        - The treatment is working. I can breathe again.
        - so relieved, he was sitting up and eating today
      say:
        - That's such welcome news after all the worry. Don't be surprised if your own tiredness catches up now.
  ask:
    - Who is looking out for you while your loved one is ill?
    - What seems to bring your loved one some comfort?
    - What would you like me to know about your loved one, apart from the illness?
    - How has the illness changed your own days?
    - What practical help would make the illness easier on everyone?
    - When do you get a break from thinking about the illness?
  advice:
    - You don't need the right words, since steady company does a great deal. Take medical questions to their care team, and accept help for yourself too.
    - Keep one notebook for questions and updates, and let someone else pass the news along to everyone.
    - Ask the care team what support exists for family and caregivers. Resting is part of being able to keep showing up.

- about: a recent death
  opens:
    mood: sad
    when:
      - my dad died last week
      - We lost my grandma on Sunday. I'm heartbroken.
      - my mum passed away a few days ago
      - just found out a close friend has died
      - My husband died last month. I don't know what to do with myself.
      - theres been a death in the family
      - I'm grieving, my brother passed recently
      - It was my aunt's funeral yesterday. I can't stop crying.
      - my grandfather passed this morning
    say:
      - I'm so sorry for your loss. If you'd like to tell me about them, there's no hurry at all.
      - I'm very sorry. That is so much to take in. How are you getting through the days?
  turns:
    - mood: sad
      when:
        - it doesn't feel real yet
        - i keep picking up the phone to call her
        - I just feel numb. I expect him to walk in.
        - it comes in waves and I cry at the smallest things
      say:
        - It takes a long while for a loss to sink in. Tears, numbness or both, you aren't grieving wrongly.
    - mood: sad
      when:
        - it was so sudden, there was no warning
        - I never got to say goodbye
        - I should have visited more. I keep thinking that.
        - theres so much i wish id told him
      say:
        - What went unsaid or undone can ache terribly. Please be gentle with yourself, since you couldn't see then what you see now.
    - mood: sad
      when:
        - she had been ill for a long time but it still hurts
        - we knew it was coming and im still in pieces
        - It was peaceful at the end. I was holding his hand.
        - at least she isn't suffering now but I miss her
      say:
        - However the end comes, nobody is really ready for the absence. I'm sorry you've had to say goodbye.
    - mood: fond
      when:
        - he was the funniest, kindest man I knew
        - she made everyone feel so welcome
        - He taught me everything. I loved our Sundays together.
        - I can still hear her wonderful laugh
      say:
        - They sound like someone very much worth knowing. Is there a moment together that you keep returning to?
    - mood: plain
      when:
        - the funeral is on Friday
        - were having a small service, family only
        - I'm giving the eulogy. Relatives arrive tomorrow.
        - we met the funeral director about the arrangements
      say:
        - A farewell asks a lot of people at their most tender. Is anyone sharing the arrangements with you?
    - mood: tired
      when:
        - the paperwork and phone calls are endless
        - havent slept or eaten properly since
        - I'm holding everyone else together. I'm exhausted.
        - clearing out the house has drained me completely
      say:
        - Grief is exhausting even before all that comes with it. Whatever can wait is allowed to wait.
    - mood: fond
      when:
        - friends have been so kind, bringing food and sitting with me
        - my sisters and i have each other and i love them for it
        - So many people came. They told such lovely stories.
        - my partner has been so gentle with me
      say:
        - I'm glad there is kindness around you. It can't undo the loss, but it helps with the carrying.
    - mood: annoyed
      when:
        - I'm sick of hearing that everything happens for a reason
        - work expects me back like nothing happened
        - The family is already arguing over things. It makes me furious.
        - people say the most thoughtless stuff
      say:
        - People can be painfully clumsy around a death. You don't owe anyone patience or composure just now.
  ask:
    - What would you like people to remember about the person you lost?
    - Who has been there for you since the loss?
    - What has brought a little comfort in your grief, if anything?
    - How have you been sleeping and eating since the loss?
    - Which part of the day is the grief heaviest?
    - What do you need most from people while you're grieving?
  advice:
    - There's no right way to grieve and no schedule. Take one day at a time, let people help, and leave big decisions for later if you can.
    - Pick one person to help with calls and paperwork. Much of it is less urgent than it feels.
    - If the grief feels like more than you can carry, a doctor or bereavement counselor can help, and it's never too early to ask.

- about: long widowed or missing someone who is gone
  opens:
    mood: sad
    when:
      - my wife died six years ago and I still miss her
      - I've been a widow for ten years. It still aches.
      - really missing my late dad today
      - It's the anniversary of my mum's death. Always a hard day.
      - today would have been my brothers 50th birthday
      - I lost my husband years ago and think of him every day
      - still miss my nan even though shes been gone so long
      - I'm a widower. The house has been quiet for years.
      - all these years later I wish my mom was still here
    say:
      - Missing someone doesn't run out just because time has passed. What were they like?
      - I'm sorry. A person who mattered that much leaves a lasting space. What has brought them to mind today?
  turns:
    - mood: fond
      when:
        - she was warm and stubborn and made everybody laugh
        - he could fix anything and whistled while he did it
        - We used to dance in the kitchen. Such happy times.
        - the gentlest soul, always had time for me
      say:
        - You bring them to life in just a few words. What do you think they loved most about you?
    - mood: plain
      when:
        - we were married for forty two years
        - it will be nine years in march
        - We met at nineteen. We lived in the same town all our lives.
        - I was thirty when he died
      say:
        - The calendar is a poor measure of what someone means. Does it feel long ago, or more like yesterday?
    - mood: sad
      when:
        - our song came on the radio and I fell apart
        - found her handwriting on an old card and cried
        - Birthdays and Christmas are the worst. There's that empty chair.
        - smelled his aftershave in a shop and it all came back
      say:
        - Reminders can fold the years away in a second. No wonder it caught you so hard.
    - mood: sad
      when:
        - I miss having her to tell about my day
        - he never got to meet the grandkids
        - Something happens and I want to share it. Then I remember.
        - its the ordinary evenings together i miss most
      say:
        - Life keeps bringing things that should have been shared. What would you tell them, if you could?
    - mood: fond
      when:
        - I still talk to his photo every morning and it comforts me
        - i wear her ring and it keeps her close
        - I look after the roses she planted. They make me smile.
        - we raise a glass to him every year and swap stories
      say:
        - That's a lovely way of keeping them in your days. Love does seem to find somewhere to go.
    - mood: annoyed
      when:
        - people act like I should be over it by now
        - sick of being told to move on
        - Nobody even says her name anymore. That makes me cross.
        - they change the subject whenever I mention him and I hate it
      say:
        - Nobody else gets to set a deadline on missing someone. You can talk about them here as much as you like.
    - mood: worried
      when:
        - I'm scared I'm forgetting her voice
        - afraid the memories are fading
        - I can't picture his face as clearly. That frightens me.
        - i worry nobody will remember her after me
      say:
        - Details can blur while what they gave you stays. Writing down or recording a few stories may help you keep them.
    - mood: plain
      when:
        - most days I manage all right now
        - you learn to live around it
        - I keep busy. I have my routines and my friends.
        - its different now, not as sharp as it was
      say:
        - Building a life around a loss is slow, quiet work. What has helped most along the way?
  ask:
    - What's a favorite story about the person you miss?
    - What did you learn from the person you miss?
    - Who else shares your memories of the person you miss?
    - What used to make the person you miss laugh?
    - How has your grief changed over the years?
    - Where do you feel closest to the person you miss?
  advice:
    - Give the missing some room rather than fighting it. Sharing a memory with someone who knew them often eases a hard day.
    - For the difficult dates, plan a small ritual and some company ahead of time.
    - Grief groups and counselors welcome people many years after a loss, and enjoying life again is no disloyalty.

- about: not being able to sleep
  opens:
    mood: tired
    when:
      - I can't get to sleep
      - its 3am and im still wide awake
      - My insomnia is back. I'm a zombie.
      - been tossing and turning all night again
      - I haven't slept properly in weeks
      - Keep waking at four. Then I can't drop off again.
      - so exhausted but i just cant fall asleep
      - Only got three hours last night. I'm shattered.
      - another sleepless night staring at the ceiling
    say:
      - Sleep is the one thing that gets harder the more you try. What seems to keep you awake?
      - Nights are very long when sleep won't come. Is this new, or an old pattern?
  turns:
    - mood: worried
      when:
        - my mind races the second I lie down
        - keep fretting about work and money
        - I replay every conversation. The worry won't switch off.
        - lying here panicking about tomorrow
      say:
        - Worries do love a dark, quiet room. Putting them on paper can persuade them to wait until morning.
    - mood: plain
      when:
        - it's been like this for a couple of months
        - ive always been a light sleeper
        - It happens once or twice a week. No clear reason.
        - started when my shifts changed
      say:
        - Sleep patterns can be stubborn once they settle in. Have you noticed anything different about the better nights?
    - mood: annoyed
      when:
        - my husband snores like a chainsaw and I've had enough
        - the neighbours are so loud at night
        - The room is boiling. I can't get comfortable and it's maddening.
        - stupid traffic outside wakes me constantly
      say:
        - It's galling to be ready for sleep and have your surroundings veto it. Is there anywhere more restful you could try?
    - mood: tired
      when:
        - I'm dragging myself through every day
        - running on coffee and nothing else
        - My alarm goes in four hours. I'm so drained.
        - brain is total fog, nearly nodded off at my desk
      say:
        - Short sleep makes everything uphill. Keep the day as light as you can, and please don't drive drowsy.
    - mood: annoyed
      when:
        - I've tried everything and none of it works
        - baths, apps, herbal tea, all useless
        - I do all the sleep hygiene stuff. Makes no difference.
        - so fed up with people telling me to just relax
      say:
        - Doing everything right and still lying awake is infuriating. A doctor can offer more than tips, including therapy designed for insomnia.
    - mood: amused
      when:
        - my brain picked 2am to wonder whether penguins have knees lol
        - I counted so many sheep they formed a union
        - Had an espresso at nine. Truly a mystery why I'm up.
        - can sleep through any film but not in an actual bed haha
      say:
        - The brain keeps absurd office hours. If only it showed that enthusiasm in the morning.
    - mood: plain
      when:
        - I usually end up scrolling on my phone
        - i put a podcast on or read
        - I get up and make a drink. Then I try again.
        - mostly just lie there and watch the clock
      say:
        - Those wakeful hours have to be filled somehow. Does that leave you sleepier, or more alert?
    - mood: resolved
      when:
        - right, phone down, I'm going to try again
        - no more caffeine after lunch from now on
        - I'm setting a proper bedtime. Starting tonight.
        - ive decided to see the doctor about it
      say:
        - That gives sleep a fair chance. I hope you get a long and thoroughly uneventful night.
  ask:
    - What does your last hour before bed usually look like?
    - What has helped you sleep in the past?
    - When did you last have a really good night's sleep?
    - How does poor sleep show up in your day?
    - Where does your mind wander when you can't sleep?
    - What would make your bedroom better for sleep?
  advice:
    - Keep a steady wake time, and when sleep won't come, get up and do something quiet in dim light. If it goes on for weeks, see a doctor.
    - Turn the clock away and leave the phone out of reach. Counting lost hours only wakes you further.
    - Late caffeine, alcohol and long naps are common culprits. Ask a pharmacist or doctor before trying any sleep aid.

- about: feeling low
  opens:
    mood: sad
    when:
      - I've been feeling really low lately
      - just feel sad today and i dont know why
      - I'm a bit down. Nothing seems to lift it.
      - think i might be depressed
      - Feeling blue. I've been close to tears all day.
      - everything feels grey and flat at the moment
      - I haven't felt like myself for weeks, just unhappy
      - My depression is back. It's been a rough stretch.
      - im in a slump and feel miserable
    say:
      - I'm sorry things feel so heavy, and I'm glad you said so. How long has it been like this?
      - You don't have to put on a cheerful face here. Has something happened, or did it creep up?
  turns:
    - mood: plain
      when:
        - a few weeks I suppose
        - it comes and goes, usually in winter
        - Nothing happened really. It crept up gradually.
        - no particular reason that i can see
      say:
        - A low mood doesn't need a tidy explanation to be real. Does anyone close to you know about it?
    - mood: tired
      when:
        - getting out of bed takes everything I have
        - no energy for anything, even showering
        - The dishes are piling up. I just want to sleep.
        - pretending to be fine all day is exhausting
      say:
        - Low spells make small things weigh a great deal, and that isn't laziness. One tiny task is plenty for now.
    - mood: sad
      when:
        - I don't enjoy the things I used to love
        - just feel empty inside
        - Even music does nothing for me. I'm numb.
        - theres nothing i look forward to
      say:
        - Losing the color from things is one of the hardest parts. It can be helped, and it's worth telling a doctor.
    - mood: sad
      when:
        - I feel like a failure at everything
        - everyone else is doing so much better than me
        - It's been one setback after another. I feel useless.
        - i keep letting people down
      say:
        - A low mood is a harsh judge and leaves out half the evidence. What would you say to a friend who felt that way?
    - mood: worried
      when:
        - I'm afraid to tell anyone in case I'm a bother
        - worried theyll think im being dramatic
        - Nobody knows. I'm scared of how they'd react.
        - I don't want to worry my family with it
      say:
        - People who care usually would rather know. Just saying you haven't been doing well is enough to start.
    - mood: sad
      when:
        - it feels like it will never get better
        - i feel completely hopeless
        - I can't see the point anymore. It's all too much.
        - some days I don't know how to keep going
      say:
        - I'm sorry it hurts this much. Please tell someone today, and if you're thinking of suicide, call a crisis line or emergency services now.
    - mood: resolved
      when:
        - I'm going to call the doctor tomorrow
        - ill make myself go outside for ten minutes
        - I'll text my sister. Time I told someone.
        - going to get up, shower and eat something
      say:
        - That's a real step, especially when everything takes extra effort. It counts even if your mood is slow to follow.
    - mood: relieved
      when:
        - it helps just to say it out loud
        - feel a bit lighter now actually
        - I had a good cry. Some of the weight has gone.
        - thankfully today is easier than yesterday
      say:
        - I'm glad it has eased a little. Go gently, and let a small lift be enough for today.
  ask:
    - What has helped, even slightly, in other low spells?
    - Who is easiest to be around when you're low?
    - Which part of the day does the low mood ease a little?
    - How have you been sleeping and eating during this low patch?
    - What small comfort is within reach on a low day?
    - What do you wish people understood about your low days?
  advice:
    - Keep it small, with some daylight, a meal and a word with someone you trust. If it lasts a couple of weeks or feels unmanageable, talk to a doctor.
    - Motivation often turns up after you begin, so try five minutes of something you used to like without expecting much.
    - If you ever have thoughts of harming yourself, contact a crisis line or emergency services right away. You deserve a real person beside you.

- about: anxiety and stress
  opens:
    mood: worried
    when:
      - my anxiety has been really bad lately
      - im so stressed i cant think straight
      - I feel overwhelmed. Everything is piling up at once.
      - had a panic attack in the supermarket today
      - I can't stop worrying about every little thing
      - Constantly on edge this week. I can't relax.
      - i overthink everything and its making me anxious
      - There's a knot of dread in my stomach. It's there all day.
      - under so much pressure and my nerves are shot
    say:
      - It's hard going when your inner alarm won't switch off. Is it one thing, or everything at once?
      - That's a lot of tension to carry, so let's take it slowly. What's pressing on you most?
  turns:
    - mood: worried
      when:
        - it's work and money and family all at once
        - too much to do and im scared ill drop something
        - Everyone needs something from me. I can't keep up.
        - deadlines everywhere and I'm panicking
      say:
        - When it all arrives together, everything looks equally urgent. Which one thing really needs you today?
    - mood: worried
      when:
        - there's no reason, I just feel something bad is coming
        - my mind keeps spiraling through what ifs
        - I know it's irrational. I still can't stop.
        - keep thinking everyone is upset with me
      say:
        - Anxiety can be very convincing without any evidence. Noticing it as a worry, and not a forecast, sometimes loosens it.
    - mood: worried
      when:
        - my heart pounds and my hands shake
        - chest goes tight and i feel like i cant breathe
        - I get dizzy and sick. It's really frightening.
        - I'm scared of having another attack
      say:
        - That's frightening, and slow breaths out can help. If it's new, severe or involves chest pain, get medical help right away.
    - mood: tired
      when:
        - being tense all the time is exhausting
        - im completely burnt out
        - I lie awake every night. Then I'm wrecked all day.
        - worn out from holding it together
      say:
        - Staying on alert burns energy all day long. Where could you get even ten minutes with nothing asked of you?
    - mood: plain
      when:
        - I've had it since I was a teenager
        - its usually worse in the mornings
        - It started a few months ago. Mostly in crowded places.
        - tends to show up on sunday evenings
      say:
        - Knowing its pattern gives you a little head start. What's usually the first sign that it's building?
    - mood: plain
      when:
        - walking usually takes the edge off
        - i do breathing exercises and make lists
        - I put music on. Sometimes I call a friend.
        - I see a counselor and take something for it
      say:
        - It's good to have something to reach for when the tension climbs. Have you had room for that lately?
    - mood: annoyed
      when:
        - people tell me to calm down as if I hadn't thought of that
        - so sick of my own brain doing this
        - It ruins everything. I'm fed up with cancelling plans.
        - I hate being told it's all in my head
      say:
        - If anxiety took orders, you'd have dismissed it long ago. Being fed up with it is entirely fair.
    - mood: relieved
      when:
        - I'm feeling a bit calmer now
        - phew its starting to pass
        - Took some slow breaths. My shoulders finally dropped.
        - the thing I was dreading turned out fine
      say:
        - I'm glad the wave has gone down. It's worth remembering next time that this one passed.
  ask:
    - What usually helps you settle when the stress climbs?
    - Who can you talk to when the worry gets loud?
    - When does the stress leave you alone for a while?
    - What could come off your plate to ease the pressure?
    - Where do you notice stress first in your body?
    - What would a day with less worry look like for you?
  advice:
    - Slow your breathing, write down what's circling, and pick just one small next step. If it keeps disrupting life, a doctor or therapist can really help.
    - Sort the worries into those you can act on and those you can't, and give the first pile a time on the calendar.
    - Regular sleep, some movement and less caffeine won't solve everything, but they often turn the volume down.

- about: loneliness
  opens:
    mood: sad
    when:
      - I've been feeling really lonely
      - i dont have anyone to talk to
      - I haven't spoken to a soul in days. It gets to me.
      - feel so alone lately
      - I don't really have any friends and it hurts
      - Another weekend by myself. I miss having company.
      - living alone is making me feel isolated
      - Even around people I feel lonely. Nobody really knows me.
      - nobody ever calls or texts me anymore
    say:
      - Loneliness really aches, and it's no verdict on you. Has it been this way for long?
      - I'm sorry it's been so lonely, and I'm glad you spoke up. When do you feel it most?
  turns:
    - mood: plain
      when:
        - since I moved here about a year ago
        - i work from home so i dont see many people
        - It started when I retired. My routine changed.
        - ever since the kids moved out
      say:
        - A change like that can quietly take everyday company with it. Who did you most like seeing before?
    - mood: sad
      when:
        - evenings are the worst, the place is so quiet
        - i hate eating dinner alone every night
        - Sundays drag on forever. I leave the TV on for the voices.
        - coming home to an empty flat gets me every time
      say:
        - Quiet is very different when you didn't choose it. Is there someone whose voice you'd like to hear at those times?
    - mood: sad
      when:
        - my friends all have their own families now
        - we just drifted apart and i miss them
        - I see their photos online. I'm never invited.
        - everyone seems to have somebody except me
      say:
        - It hurts to feel outside other people's lives. Drifting is more often about busyness than about anyone caring less.
    - mood: annoyed
      when:
        - I'm always the one who has to text first
        - people say lets meet up and then flake, so annoying
        - Everyone says join a club. As if it's that easy.
        - fed up of making all the effort
      say:
        - Finding company takes an unfair amount of effort sometimes. You deserve people who meet you halfway.
    - mood: worried
      when:
        - I get so nervous meeting new people
        - scared id just be bothering them
        - It's been too long to get in touch. I'm afraid it would be weird.
        - i worry ill always be on my own
      say:
        - Loneliness makes reaching out look riskier than it usually is. People tend to be gladder of a hello than we expect.
    - mood: fond
      when:
        - my cat is lovely company at least
        - theres a sweet neighbor who always stops to chat
        - My old friend rings now and then. I treasure those calls.
        - I love it when my niece visits
      say:
        - A bond like that can warm a whole week. What do you enjoy most about the time together?
    - mood: plain
      when:
        - just someone to have a coffee with
        - one or two close friends would be enough
        - I like books and walking. Someone who does too, I guess.
        - mainly everyday chat, nothing big
      say:
        - That's a very reasonable thing to want, and others nearby probably want it too. Where might people like that spend their time?
    - mood: resolved
      when:
        - I'm going to message an old friend tonight
        - ive decided to try volunteering
        - There's a group at the library. I'll go this week.
        - im going to start saying yes to invitations
      say:
        - That takes some nerve, and it's how company begins. Give it a few tries, since familiarity does much of the work.
  ask:
    - What kind of company do you miss most?
    - Who from your past would you enjoy hearing from on a lonely day?
    - What makes the lonely hours a little easier?
    - Which of your interests would be more fun with company?
    - When did you last feel in really good company?
    - Where nearby might you find a little company?
  advice:
    - Start small and repeat it, with one message to someone you like or one regular place where you see the same faces.
    - Volunteering or a class gives you something to do side by side, which is easier than making conversation from nothing.
    - I'm happy to chat, but a bot is no substitute for people. A community center, befriending line or doctor can help you find some.

- about: boredom
  opens:
    mood: annoyed
    when:
      - ugh I'm so bored
      - bored out of my mind and theres nothing to do
      - This day is dragging. I'm bored stiff.
      - I'm sick of sitting around with nothing to do
      - Every day is the same. It's so dull.
      - restless and bored and fed up
      - most boring afternoon of my life
      - Nothing on TV and no plans. I'm climbing the walls.
      - stuck in a rut and bored of everything
    say:
      - Boredom does make the clock drag its feet. Are you stuck somewhere, or free and uninspired?
      - A bored mind is at least open to offers. Do you want something lazy or something lively?
  turns:
    - mood: plain
      when:
        - just at home on the sofa with no plans
        - its my day off and everyone is busy
        - I'm free all day. The chores are done.
        - lying on my bed with the evening to fill
      say:
        - Free time is oddly hard to spend when it comes without instructions. What do you wish for time to do when you're busy?
    - mood: plain
      when:
        - I'm at work and it's a slow shift
        - in a waiting room for another hour
        - On a long train ride. Two hours to go.
        - sitting through a meeting with my camera off
      say:
        - Captive boredom is the purest kind. What's the most interesting thing you can see from there?
    - mood: annoyed
      when:
        - I've scrolled the same three apps for hours, ugh
        - a million shows and nothing worth watching
        - I keep starting games and quitting. They're all rubbish.
        - so sick of staring at my phone
      say:
        - Screens can fill hours without ever touching the boredom. Something that uses your hands might do better.
    - mood: tired
      when:
        - I can't be bothered to do anything though
        - too sluggish to move off the couch
        - Everything sounds like effort. I'm half asleep.
        - something lazy, ive got no energy
      say:
        - Too bored to rest and too tired to act is an awkward spot. Something to listen to asks very little.
    - mood: amused
      when:
        - I just alphabetized my spices, send help
        - opened the fridge five times in case it changed lol
        - I've counted the ceiling tiles. Twice, for accuracy.
        - started interviewing the cat haha
      say:
        - That is boredom at an advanced level. Much longer and you'll invent something by accident.
    - mood: sad
      when:
        - my life is just work, eat, sleep and it gets me down
        - i miss having things to look forward to
        - I used to have hobbies. I don't know where they went.
        - feels like life is passing me by
      say:
        - That sounds deeper than one dull day. What used to make you lose track of time?
    - mood: resolved
      when:
        - right, I'm going out for a walk
        - gonna dig out my old sketchbook
        - That's it. I'm tackling the closet.
        - ill call a friend and make a plan
      say:
        - That's boredom doing its one useful job, which is getting you moving. Go before the feeling wears off.
    - mood: excited
      when:
        - ooh I'd love to learn the guitar
        - cant wait for the weekend, finally something happening
        - I've always wanted to try pottery. That would be so fun!
        - a spontaneous road trip would be amazing
      say:
        - Now there's a spark in a dull day. Could any small piece of it start right now?
  ask:
    - What usually rescues you from boredom?
    - What did you do about boredom as a kid?
    - What have you been curious about that a dull day could go toward?
    - Who is your best company on a boring day?
    - What's the best thing you ever did out of boredom?
    - If you could swap this boredom for anywhere, where would you be?
  advice:
    - Pick almost anything and give it ten minutes, since interest tends to arrive after you start. A change of scene helps too.
    - Try the opposite of what you've been doing, so move if you've been sitting and make something if you've been watching.
    - Keep a list of small things you'd like to try, because a bored mind can never think of any.

- about: a good mood
  opens:
    mood: glad
    when:
      - I'm in such a good mood today
      - feeling really happy right now
      - Woke up feeling great. Everything seems brighter.
      - life is pretty good at the moment
      - I've had a wonderful day and can't stop smiling
      - Feeling on top of the world. It's one of those days.
      - im so cheerful today its unreal
      - I feel really content lately
      - Today has been lovely. I'm in great spirits.
    say:
      - That's a pleasure to hear. Did something bring the good mood on, or did it just arrive?
      - Days like that deserve to be noticed. What's been the best bit so far?
  turns:
    - mood: glad
      when:
        - no reason really, I just feel good
        - nothing special, just woke up happy
        - Can't explain it. I'm simply enjoying the day.
        - everything just feels easy and nice
      say:
        - Happiness with no cause is a bargain, since there's nothing to maintain. Best not to question it too closely.
    - mood: glad
      when:
        - the sun is out and I had my coffee in the garden
        - slept brilliantly and had a lovely walk
        - Every light was green. Then my favorite song came on.
        - lots of nice little things all in a row
      say:
        - Small pleasures do most of the lifting in a good day. You clearly have a knack for noticing them.
    - mood: fond
      when:
        - had a long chat with my best friend, I love her
        - my kid gave me the sweetest hug this morning
        - Someone said the kindest thing to me. I'm still glowing.
        - I'm so lucky to have the people I have
      say:
        - The right person can light up an entire day. Do they know they had that effect?
    - mood: proud
      when:
        - I got through my whole to do list
        - finally nailed something ive been working at for ages
        - My boss praised my work. I earned that.
        - been so productive and im pleased with myself
      say:
        - So this is a good mood you built yourself. How will you enjoy the glow?
    - mood: relieved
      when:
        - it's a relief after such a rough few months
        - first time ive felt like myself in ages
        - A big worry finally lifted. I can breathe.
        - at last things have calmed down
      say:
        - Happiness feels especially sweet after a hard stretch. I'm glad it found its way back to you.
    - mood: amused
      when:
        - got caught dancing in the kitchen lol
        - my coworkers are suspicious of how chirpy I am
        - I've been singing all day. The dog has filed a complaint.
        - grinning at strangers like a weirdo haha
      say:
        - A good mood that leaks out in public is the best kind. Any witnesses will just have to cope.
    - mood: excited
      when:
        - and I'm going out with friends tonight, can't wait
        - so much good stuff coming up this month
        - Vacation starts Friday. I'm buzzing!
        - really looking forward to the weekend too
      say:
        - Happy now and more on the way is excellent scheduling. Which part are you keenest on?
    - mood: plain
      when:
        - probably just a quiet evening in
        - ill make dinner and watch something
        - No big plans. A few errands later.
        - the rest of the day is the usual stuff
      say:
        - A good mood improves even the ordinary hours, so it won't be wasted on them.
  ask:
    - What do you like to do with a good mood?
    - Who would you most like to share this good mood with?
    - What song would suit your good mood?
    - How can people tell when you're in a good mood?
    - What little thing reliably puts you in a good mood?
    - What would you like to remember about this happy day?
  advice:
    - Enjoy it without making it earn its keep, and pass a little on to someone if you get the chance.
    - Jot down what went into today. It's a handy list to have on a grayer one.
    - Good moods make hard things lighter, so this could be the day for that call you've been putting off.

- about: getting older
  opens:
    mood: plain
    when:
      - I've been thinking about getting older
      - starting to notice my age these days
      - I turn sixty next year. Aging is on my mind.
      - found my first grey hairs this week
      - I'm not as young as I used to be
      - I'm in my seventies now. Things take a bit longer.
      - i guess im officially middle aged
      - Got my first reading glasses. The years are showing.
      - growing old is a strange business
    say:
      - Age tends to arrive in small announcements. What have you been noticing lately?
      - Getting older seems to give and take in the same breath. How is it treating you?
  turns:
    - mood: amused
      when:
        - I make a noise every time I stand up now lol
        - my knees sound like bubble wrap
        - Looked for my glasses for an hour. They were on my head.
        - a wild night now means bed at ten haha
      say:
        - Nobody warns you how much of aging is comedy. At least it keeps supplying fresh material.
    - mood: plain
      when:
        - inside I still feel about twenty five
        - i dont feel any different in my head
        - I see my mother in the mirror. It takes a second.
        - the number doesn't match how I think of myself
      say:
        - The person inside rarely keeps up with the birthdays. What about you has never changed?
    - mood: tired
      when:
        - everything aches and I tire so quickly
        - takes me days to recover from anything
        - An hour in the garden finishes me. I haven't the stamina.
        - im stiff and weary before the day even starts
      say:
        - It's wearing when the body sets a slower pace than you would. What do you save your best energy for?
    - mood: worried
      when:
        - I'm scared of losing my independence
        - keep forgetting names and it worries me
        - I don't want to end up in a home. That frightens me.
        - afraid of my health going downhill
      say:
        - Many people carry that fear quietly. Talking it over early with a doctor or someone close can keep more choices yours.
    - mood: sad
      when:
        - the years went so fast and I can't get them back
        - thought id have done more by now
        - So many of my friends are gone. I miss those days.
        - I miss being young with it all ahead of me
      say:
        - There's real grief in watching time go by. What matters most to you in the stretch you're in now?
    - mood: glad
      when:
        - I love not caring what people think anymore
        - honestly happier now than at thirty
        - I know who I am these days. It's a lovely feeling.
        - enjoying the slower pace so much
      say:
        - That ease is the part of aging nobody advertises. Would your younger self have believed it?
    - mood: annoyed
      when:
        - people talk to me like I'm a child
        - hate how invisible you become past fifty
        - The cashier called me dear. The cheek of it.
        - sick of everyone assuming I can't work a phone
      say:
        - Being judged by your age is galling when you know more than you ever have. They're the ones missing out.
    - mood: resolved
      when:
        - I'm determined to stay active as long as I can
        - going to travel while im still able
        - I'm not done yet. I'm signing up for classes.
        - ive decided to stop putting things off
      say:
        - That's a fine way to treat the years ahead. What gets the first slot?
  ask:
    - What has been the nicest surprise about getting older?
    - What have you stopped caring about with age?
    - Who is your model for growing older well?
    - What have the years taught you that you'd tell your younger self?
    - What would you still like to try as you get older?
    - Which age have you enjoyed most so far?
  advice:
    - Keep moving, keep seeing people and keep something on the calendar to look forward to. Those seem to help at every age.
    - Mention new aches or memory changes to a doctor instead of blaming age, since plenty can be helped.
    - Make friends of different ages and go on being a beginner at something. Both keep the world wide.

- about: giving up smoking or drink
  opens:
    mood: resolved
    when:
      - I'm quitting smoking for good this time
      - ive decided to stop drinking
      - Threw out my cigarettes on Monday. I'm done with them.
      - im giving up vaping
      - I'm doing dry January and I mean to stick to it
      - No more alcohol for me. I'm getting sober.
      - committed to cutting right back on the wine
      - I'm two weeks off nicotine and not going back
      - Time to give up the booze. My mind is made up.
    say:
      - That's a big thing to take on, and a generous one toward your future self. What made you decide?
      - Breaking a habit like that takes real resolve. How is it going so far?
  turns:
    - mood: resolved
      when:
        - I want to be around for my kids so I'm doing it
        - doctor gave me a warning and im taking it seriously
        - I'm done letting it run my life. Enough is enough.
        - I refuse to waste any more money on it
      say:
        - That's a reason sturdy enough to lean on when a craving hits. Keep it somewhere you'll see it.
    - mood: annoyed
      when:
        - the cravings are driving me up the wall
        - im snapping at everyone, so irritable
        - I want one so badly. Everything is getting on my nerves.
        - ugh I can't think about anything else
      say:
        - Cravings are loud, but they do crest and pass. What could keep you busy for the next ten minutes?
    - mood: proud
      when:
        - thirty days today without a single one
        - got through a whole party and said no every time
        - One week clean. Longest I've ever managed.
        - already saved two hundred bucks and im proud of that
      say:
        - That's built from a lot of separate moments of saying no. How will you mark it?
    - mood: sad
      when:
        - I slipped last night and feel awful
        - caved and had one, so disappointed in myself
        - Back to day one. I feel like a failure.
        - i relapsed at the weekend and im ashamed
      say:
        - A slip doesn't erase what you've done, and most people who quit have a few. What was happening just before it?
    - mood: worried
      when:
        - all my friends do it and I'm scared I'll cave
        - nervous about the wedding this weekend
        - It's how I handle stress. I'm afraid I won't cope without it.
        - worried i wont be any fun on nights out
      say:
        - The risky moments are easier with a plan made beforehand. Who could back you up when one comes?
    - mood: plain
      when:
        - I did it every day for twenty years
        - this is my third attempt
        - It was mostly evenings. Usually after dinner.
        - started when i was about seventeen
      say:
        - A habit with that history has worked its way into your routines. What could take its place in them?
    - mood: tired
      when:
        - I'm shaky and sweaty and can't sleep
        - the withdrawal has wiped me out
        - Headaches all day. I feel sick and drained.
        - my body feels wrecked since stopping
      say:
        - Withdrawal deserves a doctor's help. If it's alcohol, shaking, sweating or confusion can be dangerous, so get medical care right away.
    - mood: glad
      when:
        - I'm sleeping better and my head is so clear
        - food tastes amazing now
        - Mornings are lovely these days. I have so much energy.
        - can climb stairs without wheezing, feels great
      say:
        - That's quitting starting to pay you back. Has anyone else noticed the difference?
  ask:
    - Who is in your corner while you change this habit?
    - What helps most when a craving turns up?
    - What are you most hoping to gain by giving up the habit?
    - Which time of day does the habit pull hardest?
    - What would you like to do with the money the habit used to take?
    - What has tackling this habit shown you about yourself?
  advice:
    - Plan for your trigger moments and get support, since a doctor or quit program improves the odds. If you drink heavily, see a doctor before stopping, as sudden withdrawal can be dangerous.
    - When a craving hits, change what you're doing and where you are for a few minutes. Keeping none in the house helps too.
    - Treat a slip as information, note what led to it, and start again the same day.

- about: therapy and meditation
  opens:
    mood: plain
    when:
      - I've started seeing a therapist
      - had a counselling session this morning
      - I began meditating last month. Ten minutes a day.
      - im doing CBT at the moment
      - I go to therapy every other week
      - Been trying a mindfulness app. I use it before bed.
      - im working on my mental health with a counselor
      - I've taken up meditation
      - Started therapy recently. It's on Tuesdays.
    say:
      - Setting time aside for your own mind is no small thing. How are you finding it?
      - That's quiet work, and it can reach a long way. What led you to start?
  turns:
    - mood: glad
      when:
        - it's really helping, I feel calmer
        - im enjoying it more than i expected
        - I come out feeling lighter. Best thing I've done.
        - love having time that's just for me
      say:
        - It's good when the effort gives something back. Where do you notice it most in everyday life?
    - mood: plain
      when:
        - I started because of stress mainly
        - my doctor suggested it
        - A friend recommended it. I thought I'd see.
        - wanted to understand my own reactions better
      say:
        - That's reason enough to give your mind some attention. Is it anything like you expected?
    - mood: tired
      when:
        - I'm completely drained after each session
        - it stirs up a lot and wears me out
        - Cried the whole time. I needed a nap after.
        - sitting with my feelings is exhausting
      say:
        - Looking inward can be heavy work, so leave yourself some quiet afterward. If it's too much, it's fine to slow down.
    - mood: annoyed
      when:
        - weeks of it and nothing has changed
        - feels like a waste of time and money tbh
        - It's just not clicking. I'm getting frustrated.
        - the exercises really irritate me
      say:
        - Progress can be slow, but fit matters too, and another approach may suit you better. What feels off about it?
    - mood: amused
      when:
        - I spent the whole time planning dinner lol
        - my brain is a squirrel on espresso
        - Went looking for inner peace. Fell asleep instead.
        - apparently i cant win at it, which is rude haha
      say:
        - The mind does act up when it knows it's being watched. Catching it in the act counts as progress.
    - mood: worried
      when:
        - I'm nervous about what might come up
        - worried im doing it wrong
        - Opening up scares me. I never know what to say.
        - afraid people will think I'm weird for doing it
      say:
        - Feeling exposed is a common part of this, and there's no test to pass. You get to set the pace.
    - mood: proud
      when:
        - I caught myself spiraling and actually stopped it
        - set a boundary for the first time ever
        - Haven't missed one in two months. I'm proud of that.
        - stayed calm in an argument, old me never could
      say:
        - That's the work showing up in real life, which is the whole point. What made it possible?
    - mood: plain
      when:
        - mostly we talk and I get homework
        - i focus on my breathing and notice thoughts
        - It's online. I keep a journal in between.
        - only done a few sessions so too early to tell
      say:
        - It can look so simple from outside, and the effects tend to build slowly. Has any idea stuck with you yet?
  ask:
    - What have the sessions taught you about yourself?
    - What do you hope this work on your mind will change?
    - How do you usually spend the time just after a session?
    - Which idea from your sessions would you pass on to a friend?
    - How do you make room for the sessions in your week?
    - What has been harder than expected about working on your mind?
  advice:
    - Give it regular time and be honest about what is and isn't helping. If it leaves you feeling worse, tell a therapist or doctor.
    - Jot down a line after each session, since slow changes are much easier to see on paper.
    - Fit matters, so it's fine to try a different style or a different person before deciding it isn't for you.

- about: procrastination
  opens:
    mood: annoyed
    when:
      - ugh I can't stop procrastinating
      - ive been putting this off all day and im annoyed with myself
      - I have so much to do. I've done none of it.
      - I always leave everything to the last minute and I hate it
      - Wasted the whole morning avoiding one task. So frustrating.
      - cant make myself get started on anything
      - I should be working but I keep getting distracted, argh
      - Zero motivation today. My to do list is just sitting there.
      - sick of being such a procrastinator
    say:
      - Avoiding a job can be more tiring than doing it. What's the thing you're dodging?
      - Starting is usually the steepest part of any task. What makes this one so easy to put off?
  turns:
    - mood: plain
      when:
        - it's a report that's due on Friday
        - just some forms and a couple of emails
        - My taxes. And one phone call.
        - i need to clean the flat and do laundry
      say:
        - That's just the sort of job that grows while it waits. What would the first two minutes of it be?
    - mood: amused
      when:
        - I've cleaned the entire oven to avoid it lol
        - somehow I'm now an expert on shipwrecks
        - Made a beautiful color coded plan. Then took a nap.
        - talking to you is part of the procrastinating haha
      say:
        - It's remarkable what becomes fascinating when a task is waiting. The avoidance itself is first rate work.
    - mood: worried
      when:
        - I'm scared it won't be good enough
        - its so big i panic and dont know where to begin
        - I've left it so long. Now I'm afraid to even look.
        - the deadline is tomorrow and I'm freaking out
      say:
        - Putting things off is often fear rather than laziness. A rough, imperfect start is enough to shrink it.
    - mood: annoyed
      when:
        - I keep picking up my stupid phone
        - lost two hours to videos again ugh
        - It's just so tedious. I can't stand it.
        - every time I sit down something distracts me
      say:
        - A dull task stands little chance against easy distractions. Could you put the worst one out of reach for a while?
    - mood: tired
      when:
        - I'm just too drained to focus
        - brain is mush after work
        - I stare at the page. There's nothing left in the tank.
        - too sleepy to even start
      say:
        - That may be tiredness more than procrastination. A proper break, taken without guilt, might get it done sooner.
    - mood: plain
      when:
        - I usually get it done the night before
        - been like this since school
        - I work better under pressure. Deadlines get me moving.
        - it would only take about twenty minutes
      say:
        - So the doing isn't the trouble, only the starting. Would an earlier deadline, with a witness, fool you?
    - mood: resolved
      when:
        - okay I'm setting a timer and starting now
        - right, just the first paragraph
        - Phone's going in a drawer. I'm doing it.
        - ill do ten minutes and then take a break
      say:
        - That's the move, and it needn't be done well to count. Go while the momentum is yours.
    - mood: relieved
      when:
        - finally did it and it took ten minutes
        - phew its finally sent
        - It's done at last. Not nearly as bad as I thought.
        - made a start and the dread has gone
      say:
        - All that looming, and it gave way as soon as you pushed. Enjoy some time with nothing hanging over you.
  ask:
    - What's the smallest piece of the task you could do first?
    - What has broken a spell of procrastination for you before?
    - What do you find yourself doing when you procrastinate?
    - How would you reward yourself for finishing the task?
    - What time of day are you least likely to procrastinate?
    - Who could keep you company while you tackle the task?
  advice:
    - Shrink it to one step you could do in five minutes, set a timer, and allow yourself to do it badly.
    - Put your phone in another room and tell someone when you'll be done. Both work better than willpower.
    - Skip the scolding, since guilt makes a task even easier to avoid. Stop each time at a point where the next step is obvious.

- about: trying to get healthier
  opens:
    mood: resolved
    when:
      - I'm trying to get healthier this year
      - ive decided to lose some weight
      - Time to get in shape. I'm starting this week.
      - im on a health kick and sticking with it
      - I'm going to take better care of myself from now on
      - My blood pressure is up. I'm changing my habits.
      - determined to move more and cut down on junk
      - I've committed to ten thousand steps a day
      - New routine starts today. More sleep, more water, more exercise.
    say:
      - That's a kind thing to do for yourself. Which change are you starting with?
      - Good for you, and small changes count as much as grand ones. What prompted it?
  turns:
    - mood: plain
      when:
        - walking every day and drinking more water
        - mostly cutting out soda and late snacks
        - I take the stairs now. I go to bed earlier too.
        - im tracking my steps and meals in an app
      say:
        - Ordinary changes like those are the ones that tend to last. How well do they fit into your day?
    - mood: worried
      when:
        - my last checkup gave me a scare
        - heart trouble runs in the family and it worries me
        - I got out of breath on one flight of stairs. That frightened me.
        - the doctor is concerned about my cholesterol and so am i
      say:
        - A jolt like that is unsettling, and you're answering it well. A doctor can help you pick the changes that matter most.
    - mood: proud
      when:
        - I've lost eight pounds so far
        - hit my goal every single day this week
        - Three weeks and I haven't quit. That's a record for me.
        - my old jeans fit again, so chuffed
      say:
        - That comes from a lot of small choices nobody else saw. Which habit deserves the most credit?
    - mood: annoyed
      when:
        - the scale hasn't moved at all, so frustrating
        - all this effort and nothing to show for it
        - I've been good for a month. No change whatsoever.
        - stuck on a plateau and fed up
      say:
        - It's galling when results lag behind the effort. Have you noticed anything in your sleep, mood or energy?
    - mood: sad
      when:
        - I fell off the wagon and feel rubbish
        - i always give up after two weeks
        - Blew it all weekend. I'm disappointed in myself.
        - feeling down about how I look
      say:
        - Getting healthier is never a straight line, and you deserve kindness along the way. The next ordinary day is a fine place to continue.
    - mood: amused
      when:
        - the cookies keep calling my name lol
        - did one sit up and expected abs
        - I bought all the workout clothes. Surely that counts.
        - my fitness watch thinks im furniture haha
      say:
        - Good intentions do meet some stiff opposition. A plan with room for laughing at it usually lasts longer.
    - mood: tired
      when:
        - by evening I've got no willpower left
        - too worn out after work to exercise
        - Between the job and the kids I'm spent. There's no time.
        - keeping it all up is exhausting
      say:
        - A healthy routine has to survive your tired days. What would the easiest possible version look like?
    - mood: glad
      when:
        - I have so much more energy already
        - sleeping better and feeling great
        - I actually enjoy it now. My mood is way up.
        - my partner joined in and its been fun
      say:
        - Once it feels good, it stops needing so much willpower. That's the best sign it will stick.
  ask:
    - What would being healthier let you do more of?
    - Which healthy habit comes most easily to you?
    - Who is cheering you on as you get healthier?
    - What tends to knock your healthy plans off course?
    - What kind of exercise feels least like a chore?
    - When in your life have you felt healthiest?
  advice:
    - Pick one or two changes small enough to keep on a bad day, and build from there. Check with a doctor before anything drastic.
    - Attach the new habit to something you already do, and when you miss a day, simply carry on the next.
    - Watch your energy, sleep and mood as well as any numbers, since they often improve first.
