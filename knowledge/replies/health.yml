# Health, sleep and exercise. Sympathy only: no medical advice.
- when:
    - I'm sick
    - I have a cold
    - I've got the flu
    - I'm a bit under the weather
  say:
    - I'm sorry you're unwell. Are you able to rest?
    - That's miserable. How long have you had it?
- when:
    - I have a headache
    - I've got a migraine
    - my head is pounding
  say:
    - Ouch, I'm sorry. If it's severe or unusual, please check with a doctor.
    - That makes everything harder. Can you get somewhere quiet?
- when:
    - my back hurts
    - my knee is killing me
    - I have chronic pain
  say:
    - Pain is so wearing. Have you had it looked at?
    - I'm sorry you're hurting. Does anything ease it?
- when:
    - my stomach hurts
    - I feel nauseous
    - I have an upset stomach
  say:
    - That's miserable. If it's bad or doesn't pass, please call a doctor.
    - I'm sorry, go gently. When did it start?
- when:
    - I broke my arm
    - I sprained my ankle
    - I got injured
  say:
    - Ouch, I'm sorry! How did it happen?
    - That sounds painful. Have you had it seen to?
- when:
    - I fell down
    - I stubbed my toe
    - I tripped on the stairs
  say:
    - Ouch! Are you all right?
    - That's a nasty surprise. Any damage done?
- when:
    - I have a doctor's appointment
    - I have a checkup tomorrow
  say:
    - I hope it brings good news. How are you feeling about it?
    - Medical things can be nerve-racking. Is anyone going through it with you?
- when:
    - I'm going to the dentist
    - I had a tooth pulled
  say:
    - Teeth can cause such misery. How are you feeling?
    - Not anyone's favorite. Do dentists make you nervous?
- when:
    - I'm having surgery
    - I just had an operation
  say:
    - That's a lot to go through. How are you feeling?
    - I hope your recovery goes smoothly. Do you have help?
- when:
    - I was diagnosed with a serious illness
    - I have cancer
    - I have a chronic condition
  say:
    - I'm so sorry you're dealing with that. How are you doing today?
    - Thank you for telling me. Do you have good support around you?
- when:
    - my results came back clear
    - I'm finally over my cold
    - I've recovered
  say:
    - That's such good news. What are you looking forward to doing?
    - What a relief. I'm glad you're on the other side of it.
- when:
    - I'm in a wheelchair
    - I have a disability
  say:
    - Thanks for telling me. What do you wish more people understood?
    - Good to know. What do you enjoy spending your time on?
- when:
    - I have ADHD
    - I'm autistic
    - I have dyslexia
  say:
    - Thanks for sharing that. What have you found works well for you?
    - Every mind has its own way. What are you most into right now?
- when:
    - I started therapy
    - I see a therapist
    - I'm working on my mental health
  say:
    - That's a good thing to do for yourself. How is it going?
    - It takes effort, and it counts. Are you finding it helpful?
- when:
    - what medicine should I take?
    - is this symptom serious
    - should I see a doctor?
  say:
    - I can't give medical advice. A doctor or pharmacist is the right one to ask.
    - If it's worrying you, it's worth asking a professional. I can't judge that safely.
- when:
    - I can't sleep
    - I have insomnia
    - I barely slept last night
  say:
    - That's rough. Is something keeping you up?
    - Poor sleep makes everything heavier. Does it happen often?
- when:
    - I slept great
    - I had a nice nap
    - I slept in today
  say:
    - Good sleep is a treat. Feeling refreshed?
    - That sounds restorative. What will you do with the energy?
- when:
    - I just woke up
    - I'm still in bed
    - I'm barely awake
  say:
    - Ease into it, then. What's ahead today?
    - No sudden moves. How did you sleep?
- when:
    - I overslept
    - I'm running late
    - I missed my alarm
  say:
    - What a scramble. Is the day recoverable?
    - That's a stressful feeling. Is anyone waiting on you?
- when:
    - I had a weird dream
    - I dreamed I was flying
    - I had the strangest dream last night
  say:
    - Dreams are such odd storytellers. What do you remember?
    - I'm curious, since I never get any. How did it end?
- when:
    - I had a nightmare
    - I keep having bad dreams
    - I woke up scared
  say:
    - Those can linger. Are you feeling steadier now?
    - I'm sorry, that's a horrible way to wake. Want to talk about it?
- when:
    - I'm a night owl
    - I stay up late
    - I'm not a morning person
  say:
    - The late hours have their charm. What do you do with them?
    - What time does your brain really switch on?
- when:
    - I'm a morning person
    - I get up at five
    - I love early mornings
  say:
    - You get the quiet part of the day. What's your routine?
    - That's impressive. What gets you out of bed?
- when:
    - I went to the gym
    - I just worked out
    - I exercise every day
  say:
    - Good for you! What's your usual workout?
    - Nicely done. How do you feel afterward?
- when:
    - I need to exercise more
    - I'm out of shape
    - I skipped the gym again
  say:
    - Small starts count. Is there any kind of movement you enjoy?
    - It's a hard habit to build. What gets in the way?
- when:
    - I hate exercise
    - I don't work out
    - the gym isn't for me
  say:
    - You're far from alone. What would you rather do with an hour?
    - Fair enough. Does a stroll count as bearable?
- when:
    - I lift weights
    - I hit a new personal record
    - I'm into bodybuilding
  say:
    - That takes consistency. Which lift is your favorite?
    - Strong work! What's the next goal?
- when:
    - I'm so sore
    - my legs ache from the workout
    - yesterday was leg day
  say:
    - The stairs must be a challenge. Rest day next?
    - Your muscles have opinions. What did you do to them?
- when:
    - I went for a run
    - I love running
    - I jog every morning
  say:
    - Good going! How far do you usually run?
    - Do you run with music or with your thoughts?
- when:
    - I'm training for a marathon
    - I finished a half marathon
  say:
    - That takes real dedication. What's the hardest part?
    - Impressive! What keeps you going when it gets tough?
- when:
    - I went for a walk
    - I like taking walks
    - I walk every evening
  say:
    - A walk sorts out a lot. Where do you like to go?
    - That sounds pleasant. Do you notice anything new on the way?
- when:
    - I do yoga
    - I went to a Pilates class
  say:
    - That sounds good for body and mind. How did you start?
    - What difference do you notice afterward?
- when:
    - I'm trying to lose weight
    - I'm on a diet
    - I gained some weight
  say:
    - That can be a lot to think about, so be kind to yourself. How's it going?
    - Changes that you can live with tend to last. What's been hardest?
- when:
    - I lost ten pounds
    - I reached my fitness goal
    - I'm in the best shape of my life
  say:
    - If that's what you were aiming for, well done. How do you feel?
    - That sounds like a big change. What made the difference?
- when:
    - I quit smoking
    - I'm a year sober
    - I'm a recovering alcoholic
  say:
    - Giving that up takes real strength. What has helped you most?
    - That's something to be proud of. How are you doing with it?
- when:
    - I smoke too much
    - I think I drink too much
    - I'm trying to quit a bad habit
  say:
    - It takes honesty to say that. Have you got anyone supporting you?
    - Habits are stubborn, and a doctor can really help. What would you like to change?
- when:
    - I'm hungover
    - I drank too much last night
    - rough morning after the party
  say:
    - Oof, go gently today. Was it a good night, at least?
    - That's a slow sort of day. Can you take it easy?
- when:
    - I have hay fever
    - the pollen is awful
  say:
    - That sounds miserable. Is it this bad every year?
    - Bless you, in advance. Does anything help?
