# Threads about animals, from new pets and lost ones to horses, hens and wildlife.
- about: a new puppy
  opens:
    mood: glad
    when:
      - we just got a puppy
      - We adopted a puppy on Saturday and the house is chaos
      - picked up our new pup yesterday, shes 9 weeks
      - I finally have a puppy! He's a little golden retriever.
      - brought home a cockapoo puppy last week and im so happy
      - There's a new member of the family. She's a ten week old beagle.
      - first week with our lab puppy and loving it
      - my partner surprised me with a puppy
      - Our rescue pup came home today. Best day in ages.
    say:
      - A new puppy changes the whole house. How is the settling in going?
      - Congratulations on the small, wriggly new boss. How have the first days been?
  turns:
    - mood: amused
      when:
        - she has already eaten two socks
        - chews absolutely everything lol
        - Total chaos. My slippers did not survive the first night.
        - he keeps stealing shoes and running off with them
      say:
        - Nothing is safe from puppy teeth. At least the culprit is cute.
    - mood: tired
      when:
        - he cries in the crate all night and im shattered
        - Up at two and again at five. I'm so tired.
        - its like having a newborn, i havent slept
        - The early morning trips to the yard are wearing me out
      say:
        - Puppy nights are brutal, though they usually ease within weeks. Do you get any rest during the daytime naps?
    - mood: annoyed
      when:
        - ugh she peed on the rug again
        - Twenty minutes outside and nothing. Then he goes on the kitchen floor.
        - so sick of cleaning up puddles
        - the toilet training is driving me up the wall
      say:
        - House training involves far more paper towels than anyone admits. Small bladders do catch up eventually.
    - mood: fond
      when:
        - she falls asleep on my feet and i melt
        - He follows me everywhere. I love him so much already.
        - those floppy ears and huge paws, i cant cope
        - The little wag when I walk in is the sweetest thing
      say:
        - That is how puppies get away with everything. It sounds as if the bond is well underway.
    - mood: proud
      when:
        - he already knows sit, clever boy
        - She slept right through last night! So proud of her.
        - three whole days with no accidents
        - Settled in brilliantly and he's learned his name already
      say:
        - That's real progress for someone so new to the world. What is next on the puppy syllabus?
    - mood: plain
      when:
        - hes a spaniel mix, about eleven weeks
        - She's a black lab. We got her from a local breeder.
        - we named him Biscuit
        - came from the shelter, they think part collie
      say:
        - That's the introductions done, then. What sort of personality is showing through so far?
    - mood: plain
      when:
        - second lot of jabs is on thursday
        - We have the vet next week. Just shots and a microchip.
        - no walks until the vaccinations are done
        - puppy class starts next month
      say:
        - A full calendar for someone so small. How does your puppy take to new people and places?
    - mood: worried
      when:
        - im scared im doing it all wrong
        - I go back to work soon. I'm nervous about leaving her.
        - starting to worry weve taken on too much
        - he wont stop nipping and im afraid he wont grow out of it
      say:
        - Plenty of new puppy owners have that wobble, and a good trainer can help. Who could share the load with you?
  ask:
    - What has surprised you most about life with a puppy?
    - How has the puppy changed your daily routine?
    - What made this the right time for a puppy?
    - What are you looking forward to doing once your puppy is grown?
    - Which games does your puppy like best?
    - What do your friends make of the puppy?
  advice:
    - With a puppy, a steady routine does most of the work, so keep meals, naps and walks at the same times.
    - A wild, bitey puppy is often an overtired one. Try a quiet nap before more play.
    - Go outside after every sleep, meal and game, and reward success on the spot.

- about: a pet on the way
  opens:
    mood: excited
    when:
      - we're getting a puppy on saturday
      - Picking up our kitten next week!
      - only five days until the puppy comes home
      - we don't have her yet, she arrives at the weekend
      - I'm getting a dog next month
    say:
      - The countdown to a new pet is half the fun. How are the preparations going?
  ask:
    - Have you settled on a name yet?
    - What are you most looking forward to once your pet is home?
  advice:
    - Start with a bed, bowls, the food they already know and something safe to chew, and book a first vet visit.
- about: life with a dog
  opens:
    mood: fond
    when:
      - my dog is my best friend
      - I have a border collie and I adore him
      - just got back from a lovely walk with the dog
      - We've got two dogs. They're the heart of the house.
      - my old labrador is snoring next to me, bless her
      - Took my dog to the park this morning. He's such a good boy.
      - im a dog person through and through, love my greyhound
      - nothing beats coming home to my dog
      - Our rescue dog is the sweetest thing
    say:
      - Dogs make excellent company and ask for very little. What is yours like as a character?
      - A dog improves even an ordinary day. How did you two find each other?
  turns:
    - mood: plain
      when:
        - shes a terrier cross, about six
        - We've had him four years. He came from a shelter.
        - his name is Murphy and hes a boxer
        - got her as a pup from a friend
      say:
        - That sounds like a proper member of the household. Who is really in charge, you or the dog?
    - mood: plain
      when:
        - we usually go round the woods before work
        - Two walks a day. A longer one on weekends.
        - mostly the park or along the river
        - I take him out for about an hour each evening
      say:
        - A dog gets you to know every yard of the neighborhood. Are you brisk walkers, or is it mostly sniffing?
    - mood: amused
      when:
        - he stole a whole sandwich off the counter lol
        - She can hear a wrapper from three rooms away. Deaf when I call, though.
        - total drama queen, acts like hes never been fed
        - the little thief ate my dinner and looked so innocent
      say:
        - Few creatures combine such devotion with so few scruples about food.
    - mood: amused
      when:
        - hes huge and thinks hes a lap dog haha
        - She takes the whole bed. I get about six inches.
        - barks at the mailman but is scared of a leaf lol
        - oh the dog is the boss, we just pay the bills
      say:
        - Dogs have a wonderfully inaccurate idea of their own size and rank. It seems to work out for them.
    - mood: fond
      when:
        - she always knows when im having a bad day
        - He waits by the window for me. Gets me every time.
        - so gentle and loyal, i dont deserve her
        - he rests his head on my knee and everything feels better
      say:
        - That steady canine loyalty is hard to match. It sounds as if you look after each other.
    - mood: glad
      when:
        - he loves the beach, its a joy watching him run
        - She had a great time. Chased her ball for an hour.
        - we met all his dog friends and he was so happy
        - Loves swimming, and I love seeing it
      say:
        - Nobody commits to a good time like a dog. Does it end in an enormous nap?
    - mood: annoyed
      when:
        - rolled in something disgusting again, ugh
        - There's hair on everything. I only vacuumed yesterday.
        - muddy paws all over my clean floor
        - im fed up with the whole car smelling of wet dog
      say:
        - Dogs and clean things rarely last long together. How does bath time go down?
    - mood: sad
      when:
        - hes slowing down now and it breaks my heart
        - Her muzzle has gone all gray. I hate seeing her get old.
        - cant manage the long walks any more, poor old boy
        - it makes me sad that she struggles with the stairs
      say:
        - It's hard watching a dog grow old. What little pleasures still get the tail going?
  ask:
    - What is your dog's funniest habit?
    - What would a perfect day look like for your dog?
    - How has having a dog changed you?
    - What is your favorite memory with your dog so far?
    - How does your dog get along with other animals?
    - What would your dog say if given one sentence?
  advice:
    - Most dogs do well on a steady routine, time to sniff and a little play with you. Run any sudden change past a vet.
    - For a bored dog, try hiding toys around the house or taking a new route. Nose work is surprisingly tiring.
    - Five minutes of trick training a day keeps a dog's mind busy at any age.

- about: dog training trouble
  opens:
    mood: annoyed
    when:
      - my dog wont stop barking and its driving me mad
      - Our dog pulls on the leash so badly I hate walking him
      - the dog ran off again and ignored me calling, so annoying
      - My dog lunges at other dogs. I'm fed up with it.
      - cant get my dog to listen to a single command
      - Dog training is going nowhere. She still jumps on every visitor.
      - my dog wrecked the sofa again while we were out
      - so frustrated with our reactive rescue dog
      - My dog behaves terribly and nothing I try works
    say:
      - Loving a dog and being exasperated by one often go together. When does the trouble tend to start?
      - That kind of dog behavior wears on anyone. What have you tried so far?
  turns:
    - mood: plain
      when:
        - its mostly when he sees another dog
        - Usually when the doorbell goes. Sometimes squirrels.
        - happens more outside than at home
        - She only does it when we leave the house
      say:
        - Knowing the trigger gives you something to train around. Is there a warning sign just before it starts?
    - mood: plain
      when:
        - weve tried treats and a harness
        - We did a six week class. I also watch training videos.
        - ive been using a clicker and a long line
        - we practice ten minutes every day
      say:
        - You've put some real training work in, then. Which part has made even a small difference?
    - mood: tired
      when:
        - every walk is a battle and im worn out
        - Months of this now. I have no energy left.
        - i go out at 5am to avoid people, its exhausting
        - so drained from being on alert all the time
      say:
        - It's draining when time with your dog feels like a shift. An easy day off won't undo the training.
    - mood: annoyed
      when:
        - the neighbors complained again, like i dont know
        - People glare at me in the park. It's infuriating.
        - sick of strangers telling me how to handle him
        - my husband lets her get away with it which undoes everything
      say:
        - Other people can be the hardest part of dog training. They rarely see the work you put in.
    - mood: worried
      when:
        - im scared hes going to bite someone
        - She growled at a child. That really frightened me.
        - i worry he will bolt into the road one day
        - afraid we might have to rehome her
      say:
        - That's a serious worry, and worth taking to a vet or qualified behaviorist. Keep some safe distance from the triggers meanwhile.
    - mood: proud
      when:
        - he actually came back when i called today
        - She walked past a dog without barking! Huge win for us.
        - managed a whole street on a loose lead, so proud
        - All that practice paid off and he held a stay
      say:
        - Those wins are built from a lot of patient repetition. What do you think made it click?
    - mood: resolved
      when:
        - im going to book a proper trainer
        - Right, back to basics. Daily practice from tomorrow.
        - ive decided to see a behaviourist
        - not giving up on her, we will crack this
      say:
        - Your dog is lucky to have someone who sticks with it. What will you work on first?
    - mood: fond
      when:
        - hes such a sweetheart at home though
        - She had a rough start. I love her to bits anyway.
        - one look at that face and i forgive him
        - really shes the most loving girl
      say:
        - A difficult habit is only one part of a dog. It's good that you still see the rest.
  ask:
    - What would good progress with your dog look like a month from now?
    - Which rewards does your dog care about most?
    - When is your dog at their calmest?
    - What does your dog already do well?
    - How has the training trouble changed your routine?
    - What help have you had with the dog training?
  advice:
    - Pick one behavior, practice somewhere easy and reward what you want to see. A qualified, reward-based trainer can spot what is hard to see yourself.
    - Keep sessions short, and have everyone use the same cues and rules.
    - If the behavior came on suddenly or involves biting, start with a vet, since pain or fear can be behind it.

- about: a new kitten
  opens:
    mood: glad
    when:
      - we just got a kitten
      - I adopted a tiny ginger kitten this week and I'm thrilled
      - brought home two kittens from the shelter yesterday
      - We have a new kitten! She's ten weeks old.
      - took in a stray kitten and im so happy i did
      - My first ever kitten arrived today. He's perfect.
      - got a little tabby kitten for my birthday
      - loving life with our new baby cat
      - Picked up the kitten on Sunday. Everyone's delighted.
    say:
      - A kitten is a great deal of personality in very little cat. How is the settling in going?
      - Congratulations on the new kitten. Have you got a bold explorer or a cautious one?
  turns:
    - mood: amused
      when:
        - she climbed the curtains and got stuck lol
        - Absolutely fearless. He just picked a fight with the mirror.
        - attacks my toes like a tiny ninja haha
        - bought all these toys and she wants the box
      say:
        - Kittens run on confidence and no planning whatsoever. At least the entertainment is included.
    - mood: worried
      when:
        - hes been hiding under the bed since we got him, im worried
        - She seems so scared. I'm afraid she doesn't like us.
        - really timid and i dont know if thats normal
        - im anxious because he runs whenever i come near
      say:
        - A new home is enormous to a kitten, and quiet patience helps. Call a vet if eating or drinking drops off.
    - mood: fond
      when:
        - she fell asleep purring on my chest
        - He fits in one hand. I'm completely in love.
        - those tiny squeaky meows melt me
        - curls up in my hood, the little darling
      say:
        - Being chosen by a kitten is quite an honor. It does make getting anything done impossible.
    - mood: tired
      when:
        - zoomies at 3am, im exhausted
        - He cried outside my door all night. I barely slept.
        - she wakes me at dawn every day and im wrecked
        - so tired, the thing never stops
      say:
        - Kittens keep dreadful hours. A good play session before bedtime sometimes buys a quieter night.
    - mood: plain
      when:
        - shes black and white, about three months
        - We called him Milo. He came from a rescue.
        - a friends cat had a litter
        - hes a gray shorthair, twelve weeks old
      say:
        - A fine start to a long career of running your home. What sort of character is emerging?
    - mood: plain
      when:
        - were keeping her in the spare room for now
        - Our older cat is watching from a distance. We're introducing them gradually.
        - he has his bed and tray in the kitchen
        - vet appointment for her shots is next week
      say:
        - One step at a time suits a kitten. Which corner of the house has been claimed so far?
    - mood: annoyed
      when:
        - ugh hes shredding the sofa
        - My hands are covered in scratches. It's getting old.
        - she keeps chewing my charger and im fed up
        - litter kicked all over the floor again
      say:
        - Such a small animal, and so much damage. Is there a toy that can draw the fire?
    - mood: proud
      when:
        - used the litter box first time, so clever
        - She came out and let me pet her! All that patience paid off.
        - he already comes when i call him
        - so proud, she was really brave at the vet
      say:
        - That's a big step for a small cat. You must be making the place feel safe.
  ask:
    - What has surprised you most about having a kitten?
    - Which games does your kitten go wild for?
    - What made you decide on a kitten?
    - Where does your kitten like to nap?
    - What kind of cat do you think your kitten will grow into?
    - How has the kitten changed your evenings?
  advice:
    - Give a kitten a quiet base, regular play and time to come to you. An early vet visit is a good place for questions.
    - Play with toys rather than hands, and put a scratching post beside whatever is being scratched.
    - Put string and hair ties out of reach, and keep lilies out of the house, as they are very poisonous to cats.

- about: life with a cat
  opens:
    mood: fond
    when:
      - i love my cat so much
      - My cat is curled up on my lap right now
      - I have two cats. They're my babies.
      - our old tabby is the sweetest grump
      - im a total cat person, mine is adorable
      - My cat is purring beside me. Best company there is.
      - ive got a big fluffy maine coon and i adore him
      - Our cat runs this house and we love her for it
      - spent the evening cuddling with the cat
    say:
      - Living with a cat is a privilege, as the cat would confirm. What is yours like?
      - Cats do make a place feel like home. How did you come to be chosen?
  turns:
    - mood: plain
      when:
        - shes a tortoiseshell, about eight
        - He turned up as a stray. That was five years ago.
        - her name is Luna, we got her from a shelter
        - just a regular black shorthair
      say:
        - That sounds like a well established resident. More of a lap cat, or a supervisor from a distance?
    - mood: plain
      when:
        - he sleeps on the windowsill most of the day
        - She's an indoor cat. Mostly she watches the birds.
        - goes out in the morning and comes back for dinner
        - usually sits near me but not on me
      say:
        - A cat's schedule looks empty but is very strictly kept. Where do you fit into it?
    - mood: amused
      when:
        - he knocked my glass off the table while staring at me lol
        - She sits on my keyboard in meetings. Apparently she's the manager.
        - ignores the fancy bed and sleeps in a box haha
        - im basically just staff at this point
      say:
        - Cats do like to remind everyone who owns the place. You seem to be taking your position well.
    - mood: annoyed
      when:
        - she suddenly refuses the food i bought in bulk, ugh
        - He threw up on the carpet again. Always the carpet.
        - so fed up with the scratched furniture
        - theres fur on every single thing i own
      say:
        - Cats are demanding housemates with no interest in feedback. Is this a new campaign or a long-running one?
    - mood: tired
      when:
        - he yowls for breakfast at five and im knackered
        - She ran laps all night. I got no sleep.
        - woken by a paw in the face again, so tired
        - im worn out from letting him in and out all night
      say:
        - Cats get to sleep it off all day, which hardly seems fair on you.
    - mood: fond
      when:
        - she comes and sits with me whenever im sad
        - He meets me at the door. Then I get a little headbutt.
        - sleeps by my pillow every night, bless her
        - the slow blinks and the purring just melt me
      say:
        - Affection from a cat is entirely voluntary, which is what makes it count. Did that trust take long to earn?
    - mood: amused
      when:
        - brought me a mouse as a present, how thoughtful lol
        - The mighty hunter caught a sock. He's very pleased with himself.
        - turns out shes been getting second dinners next door haha
        - he lost a fight with a moth
      say:
        - Every cat has a second career going on. You probably only hear about a fraction of it.
    - mood: worried
      when:
        - he hasnt been himself lately and im a bit worried
        - She's getting old and thin. It scares me.
        - i get anxious when hes out near the road
        - nervous about leaving her when we go away
      say:
        - It's easy to fret over an animal that gives so little away. A vet is worth asking about anything out of character.
  ask:
    - What is your cat's oddest habit?
    - How does your cat let you know what they want?
    - What does your cat make of visitors?
    - What is the best part of the day with your cat?
    - Which house rules has your cat overturned?
    - What has living with a cat taught you?
  advice:
    - Cats tend to like routine, somewhere high to sit and affection on their own terms. Mention any sudden change to a vet.
    - It's easier to offer a cat a better option than to forbid something. Put the approved spot right next to the forbidden one.
    - A few minutes of chasing a wand toy before the evening meal settles many restless cats.

- about: a sick pet
  opens:
    mood: worried
    when:
      - my dog is sick and im really worried
      - Our cat has stopped eating and I'm scared
      - had to rush the dog to the emergency vet
      - My cat is having surgery tomorrow. I'm so nervous.
      - the vet found a lump on my dog
      - My rabbit isn't well. He's hardly moving.
      - my dog has been throwing up all night and i dont know whats wrong
      - Our old cat has kidney disease and I'm frightened for her
      - my pet is poorly. really anxious about him
    say:
      - It's frightening when a pet is unwell and can't tell you what hurts. Have you been able to talk to a vet?
      - I'm sorry, a sick pet takes over every thought. How are things looking right now?
  turns:
    - mood: plain
      when:
        - we have an appointment at four
        - The vet took blood and did an x-ray. Results come tomorrow.
        - theyre keeping him in overnight
        - i rang the clinic and they said to bring her in
      say:
        - It's good that the vet is involved. How has your pet been in the meantime?
    - mood: plain
      when:
        - shes on antibiotics for a week
        - They said it's an infection. He has to rest.
        - tablets twice a day and a special diet
        - we go back for a recheck in ten days
      say:
        - At least there's a treatment plan to follow. How cooperative is the patient?
    - mood: worried
      when:
        - he just lies there and wont even drink, im scared
        - She seems worse today. Her breathing is strange.
        - still not eating and im starting to panic
        - I haven't called anyone yet but he's so weak
      say:
        - That sounds worth a call to a vet right now, even after hours. They can tell you how urgent it is.
    - mood: worried
      when:
        - the bill is huge and i dont know how ill pay
        - We have no insurance. The cost terrifies me.
        - surgery could be thousands and im panicking
        - worried i cant afford the treatment
      say:
        - Money fear on top of a sick pet is a lot. Vets can often discuss payment plans or point to charities.
    - mood: sad
      when:
        - the vet says theres nothing more they can do
        - We may have to put her to sleep. I can't stop crying.
        - its cancer and im heartbroken
        - it hurts so much seeing him suffer
      say:
        - I'm so sorry. Loving an animal makes this terribly hard. Is there someone who can be with you through it?
    - mood: relieved
      when:
        - she finally ate something, thank goodness
        - The tests came back clear. What a relief.
        - hes through the operation and i can breathe again
        - phew, nothing serious and shes perking up
      say:
        - What a relief. Good news about a pet lifts a weight off the whole house.
    - mood: tired
      when:
        - i was up all night checking on him
        - Slept on the floor beside her. I'm exhausted.
        - the round the clock nursing is wearing me out
        - so drained from all the vet trips
      say:
        - Nursing an animal takes a lot out of you. Could anyone take a turn while you rest?
    - mood: amused
      when:
        - he keeps walking into doors with the cone lol
        - She ate the treat and spat out the pill. Evil genius.
        - the shaved leg looks ridiculous haha
        - milking it for sympathy, the big drama queen
      say:
        - Pets rarely make dignified patients. It's good there is something to smile at in all this.
  ask:
    - What seems to comfort your pet most at the moment?
    - What is your pet like when feeling well?
    - Who is helping you look after your pet?
    - What would you most like to ask a vet?
    - How are you looking after yourself while your pet needs you?
    - How did you first notice your pet wasn't right?
  advice:
    - A vet is the best judge here, so call if you're unsure or anything gets worse. Notes on eating, drinking and behavior will help them.
    - Don't give human medicine unless a vet says to. Trouble breathing, collapse or possible poisoning needs an emergency vet at once.
    - Write your questions down before the appointment, including the options, the costs and what each means for your pet's comfort.

- about: a pet has died
  opens:
    mood: sad
    when:
      - my dog died yesterday
      - We had to put our cat to sleep this morning
      - my cat passed away and i cant stop crying
      - We lost our old lab last week. I'm heartbroken.
      - had to have my dog put down
      - My hamster died. I know he was small but I loved him.
      - still grieving my dog, its been a month
      - Our cat was hit by a car. She didn't make it.
      - said goodbye to our family pet today
    say:
      - I'm so sorry. Losing a pet is losing family. Would you like to tell me about them?
      - I'm sorry. An animal is woven into every part of the day, and that is a real loss.
  turns:
    - mood: sad
      when:
        - the house is so quiet without her
        - I keep listening for him at the door. Then I remember.
        - cant bring myself to move the bowl
        - i woke up to feed her and just cried
      say:
        - All those small routines had your pet in them. No wonder home feels so different.
    - mood: sad
      when:
        - i keep thinking i should have noticed sooner
        - I feel so guilty. Maybe we did it too early.
        - feel like i let him down
        - I wasn't there at the end and I can't forgive myself
      say:
        - Guilt so often follows losing a pet. You were acting on what you knew then, for an animal you loved.
    - mood: fond
      when:
        - she was the gentlest soul, always by my side
        - He got me through my worst years. Best friend I ever had.
        - used to sleep on my feet every night, sweet boy
        - i loved how she greeted everyone
      say:
        - That sounds like a wonderful companion, and a well loved one. Which memory would you most like to keep?
    - mood: amused
      when:
        - he once stole an entire birthday cake haha
        - She was a menace, honestly. No sock was safe.
        - still laugh about him falling in the pond
        - the daft thing was scared of his own tail lol
      say:
        - What a character. The mischief often turns out to be the part people treasure most.
    - mood: plain
      when:
        - we had her for fourteen years
        - His name was Max. I got him in college.
        - she was a tabby, nearly seventeen
        - had him since he was eight weeks old
      say:
        - That's a real piece of your life to have shared. What were the early days together like?
    - mood: plain
      when:
        - it was his kidneys in the end
        - The vet came to the house. We were all there.
        - she had been ill for a few months
        - it happened on tuesday, in his sleep
      say:
        - Thank you for telling me. However the end comes, it is only a small part of the life you shared.
    - mood: relieved
      when:
        - at least shes not in pain any more
        - It was peaceful. I'm thankful for that.
        - honestly relieved his suffering is over
        - its a comfort that i got to hold her
      say:
        - There is real comfort in that, and it can sit right alongside missing them.
    - mood: resolved
      when:
        - were going to plant a tree for him
        - I've decided to frame her collar. I'll put it by her photo.
        - ill scatter the ashes on our favourite walk
        - going to make an album of all his pictures
      say:
        - That's a loving way to remember a pet. There's no hurry, so do it when it feels right.
  ask:
    - What would you like people to know about your pet?
    - How did your pet first come into your life?
    - Who around you understands what your pet meant to you?
    - Where was your pet happiest?
    - Which picture of your pet means the most to you?
    - What has helped, even a little, since losing your pet?
  advice:
    - Let yourself grieve at your own pace, and talk to someone who knew your pet. Many vets can suggest a pet loss support line.
    - There's no deadline for putting things away or for deciding about another animal.
    - If questions about the end keep circling, a vet may be willing to talk them through with you.

- about: a missing pet
  opens:
    mood: worried
    when:
      - my cat has gone missing
      - Our dog got out of the yard and we can't find him
      - cat hasnt come home for three days and im so worried
      - My dog ran off on our walk. She's still not back.
      - i cant find my cat anywhere
      - Someone left the gate open. The dog is gone and I'm frantic.
      - our indoor cat escaped last night
      - my pet is lost and im going out of my mind
      - My parrot flew out the window and hasn't come back
    say:
      - That's an awful feeling. Many missing pets turn up close to home. Where have you been able to look?
      - I'm sorry, not knowing where a pet is must be agonizing. When was the last sighting?
  turns:
    - mood: plain
      when:
        - last saw him tuesday evening by the back door
        - She went out after breakfast. That was around eight.
        - it was near the woods yesterday afternoon
        - hes been gone about two days
      say:
        - That gives the search a starting point. What hiding places are there close to that spot?
    - mood: plain
      when:
        - weve put up posters and posted online
        - I called the shelters and vets. She's microchipped.
        - the neighbours are checking their sheds
        - ive been round the block and left his blanket outside
      say:
        - Those are sensible steps, and each adds more eyes to the search. Has anyone reported anything yet?
    - mood: worried
      when:
        - i keep imagining her hurt somewhere
        - It's so cold tonight. He must be terrified.
        - im scared someone has taken her
        - hes never done this before and theres a busy road
      say:
        - The mind goes to the worst places when a pet is missing. Frightened animals often hide quietly for quite a while.
    - mood: sad
      when:
        - its my fault, i left the door open
        - Still nothing. I'm starting to lose hope.
        - i cry every time i see her empty bed
        - i just miss him and want him home
      say:
        - I'm sorry, this is such a painful wait. Pets slip away from even the most loving homes.
    - mood: tired
      when:
        - walked the streets till 2am, im exhausted
        - I've been calling for hours. My voice is gone.
        - havent slept since she went
        - worn out from searching all day
      say:
        - Searching takes everything out of you. Could someone else do the next round while you rest?
    - mood: relieved
      when:
        - shes home, thank god
        - We found him! He was shut in a garage.
        - just strolled in like nothing happened, im so relieved
        - The vet scanned her chip and rang us. She's safe.
      say:
        - Oh, what a relief to have your pet safe. That must have been quite a reunion.
    - mood: excited
      when:
        - someone thinks they saw him two streets away!
        - We just got a call about a sighting. Heading there now!
        - she showed up on a doorbell camera, im so hopeful
        - theres one at the shelter that looks just like him, cant wait to check
      say:
        - That's a hopeful lead. Go calmly if you can, since even a friendly pet may bolt when frightened.
    - mood: resolved
      when:
        - im going out again tonight with a torch
        - I'll knock on every door tomorrow. I'm not giving up.
        - going to print more flyers in the morning
        - ive decided to ring every shelter in the county
      say:
        - Persistence brings a lot of pets home. Take a clear photo along, and some company if it's dark.
  ask:
    - What sort of places does your pet like to hide in?
    - Who has been helping you since your pet went missing?
    - Which sounds does your pet usually come running for?
    - How does your pet usually act around strangers?
    - What would help someone recognize your pet?
    - How have you been holding up since your pet disappeared?
  advice:
    - Search close to home first, and tell neighbors, local vets, shelters and any microchip company. A clear recent photo helps everyone.
    - Try looking at dawn or dusk when it's quiet, calling gently and stopping to listen.
    - Be wary of anyone who wants money before showing that they have your pet.

- about: wanting a pet
  opens:
    mood: excited
    when:
      - were thinking about getting a dog
      - I really want a cat and I think it might finally happen
      - been looking at rescue dogs online all evening, so excited
      - I'd love a pet. Maybe this is the year!
      - cant wait to get a puppy one day
      - The kids want a pet. I'm getting excited about it too.
      - im hoping to adopt a cat soon
      - ive always dreamed of having a dog of my own
      - Going to the shelter this weekend to look for a pet!
    say:
      - Imagining the pet is half the fun. What sort of companion are you picturing?
      - A pet is a lovely thing to be considering. What has put the idea in your head?
  turns:
    - mood: plain
      when:
        - probably something small and calm
        - We're leaning toward a rescue. An adult rather than a baby.
        - maybe a whippet or a spaniel
        - not fussed about breed, just friendly
      say:
        - Temperament matters more than looks once you live together. Have you met any likely candidates?
    - mood: plain
      when:
        - i work from home three days a week
        - We live in an apartment. There's a park nearby.
        - we have a small fenced garden
        - it would be after the summer, once weve moved
      say:
        - Those practical details are what make a good match. Shelters are often good at fitting the animal to the life.
    - mood: worried
      when:
        - im worried it would be alone too much
        - Vet bills scare me. I'm not sure I can afford it.
        - nervous about the commitment, its fifteen years
        - afraid i wouldnt be a good owner
      say:
        - Worrying about that beforehand is what a good owner does. Would fostering or pet sitting be a useful trial?
    - mood: annoyed
      when:
        - my landlord wont allow pets which is so unfair
        - My partner keeps saying no. It's really frustrating.
        - stupid allergies ruin everything
        - the rescue turned us down for a ridiculous reason
      say:
        - It's frustrating to be ready for a pet and have something in the way. Is there any room for a compromise?
    - mood: fond
      when:
        - we always had dogs when i was little and i loved it
        - I adored my childhood cat. She slept on my bed.
        - i looked after my friends spaniel and fell in love
        - theres something so lovely about being greeted at the door
      say:
        - Once you've known that kind of company, it's easy to see why you'd want a pet of your own.
    - mood: excited
      when:
        - were meeting one on saturday, cant wait
        - Our application got approved! I'm buzzing.
        - saw one on the website and i think hes the one
        - ive already picked out a name and a bed
      say:
        - This pet is starting to sound less hypothetical. What is left to get ready?
    - mood: amused
      when:
        - id come home with all of them lol
        - The kids swear they'll do the walks. Sure they will.
        - my daughter made a slideshow to convince us haha
        - i say im only looking, famous last words
      say:
        - Plenty of pets have arrived on the strength of just looking. Sensible plans rarely survive a small furry face.
    - mood: resolved
      when:
        - ive decided to foster first
        - We're doing it. I'll send the form tonight.
        - going to save up and then adopt
        - ill do proper research before we commit
      say:
        - That's a solid step toward having a pet. Some animal may be about to get lucky.
  ask:
    - What would you look forward to most about having a pet?
    - How would a pet fit into your usual day?
    - Which animals have you spent the most time around?
    - What kind of personality would suit you in a pet?
    - What names would be on the list for a pet?
    - Who could help with a pet when you're away?
  advice:
    - Choose a pet for the life you have on a busy weekday, and think through time, cost and housing. Fostering is a good trial.
    - Meet an animal more than once before deciding, and ask plenty about health and temperament.
    - Consider an adult animal, since you can already see the personality you'd be living with.

- about: small pets
  opens:
    mood: fond
    when:
      - i have two guinea pigs and theyre adorable
      - My rabbit is the sweetest little thing
      - we got a hamster and i love him
      - I keep pet rats. They're so affectionate.
      - my bunny is flopped next to me, bless her
      - Our gerbils are such darlings
      - My daughter has a hamster. We've all fallen for it.
      - love my ferrets to bits
      - Ive got a chinchilla. Softest, sweetest creature ever.
    say:
      - Small pets have far bigger personalities than people expect. What is life with yours like?
      - There's a lot of character in a little furry package. How did you come to have yours?
  turns:
    - mood: plain
      when:
        - theyre sisters, about a year old
        - We got him from a rescue. He's called Peanut.
        - had her since last spring
        - a friend was rehoming them
      say:
        - It sounds as if you've had a chance to get acquainted. Are we talking bold and nosy, or on the shy side?
    - mood: plain
      when:
        - they have a big pen in the living room
        - The hutch is in the garden. There's a run attached.
        - he comes out for an hour every evening
        - shes got deep bedding and a few tunnels
      say:
        - Little animals take their real estate seriously. Which spot gets the most use?
    - mood: amused
      when:
        - they scream whenever the fridge opens lol
        - He stuffs his cheeks until he can't fit in the tube. No regrets.
        - she stamps at me if dinner is late haha
        - tiny body, enormous appetite, zero manners
      say:
        - For such small creatures, they run a very demanding catering contract.
    - mood: annoyed
      when:
        - chewed through another cable, ugh
        - There's hay everywhere. I'm sick of sweeping.
        - cleaning the cage is such a pain
        - she has wrecked the baseboards and im not happy
      say:
        - Whoever called small pets low maintenance never cleaned up after one.
    - mood: fond
      when:
        - he licks my hand and falls asleep on me
        - She does little happy jumps. My heart can't take it.
        - love that twitchy nose so much
        - they snuggle up in a pile and its precious
      say:
        - A small animal has to feel very safe to relax like that. It says good things about your care.
    - mood: worried
      when:
        - shes gone quiet and isnt eating much
        - He's hunched in the corner. I'm getting worried.
        - im scared his teeth are overgrown
        - theres a bald patch and im anxious about it
      say:
        - Small pets hide illness and can go downhill fast, so call a vet promptly, and right away if eating has stopped.
    - mood: proud
      when:
        - taught her to spin for a treat, so proud
        - He finally took food from my hand! Weeks of patience.
        - i built the whole enclosure myself
        - got them fully litter trained
      say:
        - Patient work really pays off with little animals. What would you like to try next?
    - mood: tired
      when:
        - the wheel goes all night and i cant sleep
        - He escaped at midnight. Two hours of searching and I'm beat.
        - so tired, they start rattling around at dawn
        - kept awake by digging again
      say:
        - Tiny pets do seem to save their biggest projects for when you need to sleep.
  ask:
    - What do people get wrong about small pets like yours?
    - What is your little pet's funniest habit?
    - How can you tell when your pet is happy?
    - What drew you to small pets?
    - What would be in your pet's dream enclosure?
    - How does your pet react when you walk in?
  advice:
    - Most small pets want more room, more hiding places and gentler handling than people expect. A vet who knows the species is worth finding early.
    - Sit nearby and let a shy pet come to you. Being picked up can be frightening at that size.
    - Check what company the species needs, as some pine alone and others fight when housed together.

- about: pet birds
  opens:
    mood: fond
    when:
      - i have a budgie and hes lovely
      - My cockatiel is sitting on my shoulder, the sweetheart
      - we have an african grey parrot and adore her
      - I keep canaries. I love their singing.
      - my parakeets are the best little companions
      - Got a conure last year. He's my baby.
      - my pet bird is such a darling
      - love my pair of lovebirds
      - Our parrot is like one of the family
    say:
      - A pet bird makes sure a home is never dull, or quiet. What is yours like?
      - Birds are clever company with plenty of opinions. How did you end up living with yours?
  turns:
    - mood: plain
      when:
        - hes green and yellow, about four
        - We took her on from a relative. She's twenty.
        - his name is Kiwi, had him two years
        - got them from a breeder as chicks
      say:
        - Birds tend to become quite a fixture in a family. Is yours a talker, a whistler or the quiet type?
    - mood: plain
      when:
        - shes out of the cage most of the day
        - The cage is by the window. I cover it at eight.
        - they fly around the living room after work
        - he gets pellets in the morning and then a bath
      say:
        - Birds do like a dependable routine, and tend to notice when the staff run late.
    - mood: amused
      when:
        - he does the microwave beep and fools me every time lol
        - She learned to swear. Naturally she saves it for guests.
        - copies my laugh at the worst moments haha
        - he tells the dog off in my voice
      say:
        - Living with a mimic means anything may be quoted later. Which sound do you wish had never been picked up?
    - mood: annoyed
      when:
        - the screeching is doing my head in
        - Seed husks all over the floor. I just swept.
        - she screams through every work call, so irritating
        - ugh he pulled the keys off my laptop
      say:
        - The amount of disruption per ounce of bird is remarkable. Is there a time of day when peace breaks out?
    - mood: fond
      when:
        - she puts her head down for scratches and i melt
        - He preens my hair. It's the sweetest thing.
        - fluffs up and dozes against my neck, bless him
        - i love the little song she does when i get home
      say:
        - That sounds like full membership of the flock. Birds don't hand that out lightly.
    - mood: worried
      when:
        - hes started plucking his feathers and im worried
        - She's puffed up on the cage floor. I'm scared.
        - gone really quiet which isnt like him
        - im anxious because she isnt eating
      say:
        - Birds hide illness well, so a change like that deserves a call to an avian vet right away.
    - mood: proud
      when:
        - she finally stepped onto my finger!
        - He said his first word. I've been teaching him for months.
        - taught him a whole tune, so proud
        - got her flying to me on cue
      say:
        - That takes real patience and a bird who trusts you. What is the next lesson?
    - mood: amused
      when:
        - loves me and hates my husband lol
        - He's in love with the mirror. It's getting serious.
        - she dances like a maniac to the radio haha
        - thirty grams of pure attitude
      say:
        - Birds hold strong views and see no reason to be subtle about any of them.
  ask:
    - What is the cleverest thing your bird has done?
    - How does your bird react to music?
    - What surprised you most about keeping birds?
    - What does your bird make of visitors?
    - How can you tell what mood your bird is in?
    - Which toys keep your bird busy?
  advice:
    - Pet birds generally need company, things to chew and forage in, and a long quiet night. An avian vet is best for anything unusual.
    - Reward the sounds you like and stay boring about the rest, since even a scolding counts as attention.
    - Keep birds well away from smoke, aerosols and fumes from nonstick pans.

- about: keeping fish
  opens:
    mood: glad
    when:
      - i just set up a fish tank and i love it
      - My aquarium is looking great at the moment
      - got a new betta fish and hes gorgeous
      - I keep tropical fish. It's such a nice hobby.
      - we bought the kids two goldfish and theyre delighted
      - Really enjoying my reef tank. The corals are doing well.
      - added some neon tetras to my aquarium today
      - The koi in our pond are thriving
      - i have pet fish and they make me so happy
    say:
      - Keeping fish is like running a very small planet. What is your setup like?
      - Fish make a fine thing to stare at. How did you get into keeping them?
  turns:
    - mood: plain
      when:
        - its a twenty gallon with live plants
        - Mostly guppies and a few shrimp. There's one snail.
        - freshwater, about a hundred litres
        - just gravel, a filter and some driftwood
      say:
        - That's a whole little neighborhood under water. Who is the main character in there?
    - mood: plain
      when:
        - i change some of the water every sunday
        - It's still cycling. I test it daily.
        - they get fed once in the morning
        - been keeping them about three years
      say:
        - Much of keeping fish is really keeping water. Do you enjoy the chemistry side, or just put up with it?
    - mood: glad
      when:
        - its so relaxing watching them after work
        - I could stare at it for hours. Better than TV.
        - the colours look amazing with the lights on
        - love the sound of the water in the evening
      say:
        - Fish are very good at slowing a person down. That's a decent return on all those water changes.
    - mood: annoyed
      when:
        - the algae keeps coming back and im sick of it
        - Water's cloudy again. I only just cleaned it.
        - stupid filter has packed up
        - ugh snails have taken over everything
      say:
        - A little body of water can find endless ways to misbehave. Had anything changed just before it started?
    - mood: worried
      when:
        - one has white spots and im worried
        - He's just lying on the bottom. I don't know what's wrong.
        - the ammonia is up and im panicking
        - scared the big one is bullying the others
      say:
        - That's unsettling to watch. A water test is a good first step, then a fish vet or a knowledgeable aquarium shop.
    - mood: sad
      when:
        - found one floating this morning
        - I lost three this week. I feel awful.
        - my favourite died and im gutted
        - so sad, none of the babies made it
      say:
        - I'm sorry. You get attached to fish when you tend them every day, and losses happen to careful keepers too.
    - mood: excited
      when:
        - im getting a bigger tank next month, cant wait
        - We've got babies! I spotted tiny fry today.
        - so excited to pick up some new corys
        - planning a whole new aquascape and im buzzing
      say:
        - Fishkeeping has a way of expanding. Where is everything going to fit?
    - mood: amused
      when:
        - they beg like they have never been fed lol
        - He rearranges the gravel daily. Everyone's a designer.
        - paid good money for a fish that hides all day haha
        - the snail keeps plotting his escape
      say:
        - Anyone who thinks aquarium life has no personality hasn't watched for long enough.
  ask:
    - Which of your fish do you most like watching?
    - What would your dream aquarium have in it?
    - What has keeping fish taught you the hard way?
    - How do your fish act at feeding time?
    - What do visitors say about your fish?
    - How do you go about choosing new fish?
  advice:
    - With fish, go slowly and look after the water. Regular testing and partial water changes prevent a lot of trouble.
    - Feed lightly, since leftovers foul the water and encourage algae.
    - Check adult size and temperament before buying any fish, and add only a few at a time.

- about: pet reptiles
  opens:
    mood: fond
    when:
      - i have a bearded dragon and i adore him
      - My leopard gecko is the cutest thing
      - ive got a pet snake, shes a sweetheart
      - We have a tortoise. He's a dear old thing.
      - my ball python is curled round my arm, love her
      - I keep reptiles. They're lovely animals.
      - my pet lizard is my little buddy
      - Got a corn snake last year. I'm so attached to him.
      - love my pet turtle so much
    say:
      - Reptiles are underrated company, and very good at keeping calm. What is yours like?
      - A small dinosaur of your own is a fine thing. What drew you to reptiles?
  turns:
    - mood: plain
      when:
        - hes about three and two feet long
        - I got her at an expo. She was a hatchling then.
        - had him since i was a teenager
        - her name is Noodle and shes mostly orange
      say:
        - Reptiles can be companions for a very long time. How does yours take to being handled?
    - mood: plain
      when:
        - the vivarium has a heat lamp and a uv tube
        - It's a four foot enclosure. Warm end and cool end.
        - she eats once a week, frozen and thawed
        - he gets crickets and some greens
      say:
        - There's real know-how in keeping a reptile comfortable. Did that take long to learn?
    - mood: amused
      when:
        - he sits under the lamp judging me all day lol
        - She missed her dinner and bit the branch. Apex predator.
        - not one thought in that head haha
        - makes a very slow break for the door every day
      say:
        - Millions of years of evolution, and it all led to this. Reptiles are excellent deadpan comedians.
    - mood: fond
      when:
        - she falls asleep on my chest for the warmth
        - He's so gentle. He just sits with me while I read.
        - i love that little smiley face
        - comes to the glass when he sees me, bless him
      say:
        - Trust from a reptile is a quiet thing, which makes it all the nicer to have.
    - mood: worried
      when:
        - hasnt eaten in weeks and im getting worried
        - The shed is stuck on her toes. I'm nervous about it.
        - hes barely moving and im scared hes ill
        - anxious that ive got the humidity wrong
      say:
        - Reptiles are hard to read. Check the temperatures and humidity, and ask a reptile vet about anything out of character.
    - mood: annoyed
      when:
        - sick of people saying shes gross
        - My mother won't even visit now. It's so silly.
        - everyone assumes hes dangerous and it bugs me
        - fed up hearing its not a real pet
      say:
        - Reptiles get terrible press, mostly from people who have never met one. Have you won anyone over?
    - mood: proud
      when:
        - built the whole enclosure myself and it looks amazing
        - She shed in one perfect piece. Proud keeper here.
        - finally got him eating from my hand
        - nursed her back to a healthy weight
      say:
        - That's the reward for paying close attention. A reptile won't say thanks, but thriving comes close.
    - mood: excited
      when:
        - cant wait to upgrade to a bigger viv
        - I'm getting a second one! Picking her up Friday.
        - so excited to try a bioactive setup
        - were building an outdoor pen this summer and im thrilled
      say:
        - Reptile keepers always seem to have a next project. What do you have in mind for the layout?
  ask:
    - What do people misunderstand about your reptile?
    - How does your reptile show some personality?
    - What has surprised you most about keeping a reptile?
    - What does a typical day look like for your reptile?
    - Which other reptiles fascinate you?
    - What would you tell someone getting their first reptile?
  advice:
    - With reptiles, a lot comes down to the right heat, light and humidity for the species. Measure them, and take health questions to a reptile vet.
    - Keep a simple log of weight, meals and sheds, since changes can be slow and easy to miss.
    - Keep handling short and calm, and wash your hands afterward.

- about: horses and riding
  opens:
    mood: glad
    when:
      - went horse riding today and loved it
      - I have a horse and she makes me so happy
      - had a great riding lesson this morning
      - Spent all day at the stables. Bliss.
      - ive started horseback riding again and its wonderful
      - Lovely hack with my pony today
      - My daughter rides. We both enjoy being around the horses.
      - i love horses, been riding for years
      - Took my gelding on a trail ride. It was perfect.
    say:
      - Time around horses has a way of pushing everything else aside. How did you get into it?
      - Horses ask a lot and give a lot back. What kind of riding do you enjoy?
  turns:
    - mood: plain
      when:
        - ive been riding since i was seven
        - I take a lesson once a week. It's a local school.
        - mostly trails and a bit of dressage
        - started last year as an adult
      say:
        - Riding is one of those things nobody ever finishes learning. What are you working on these days?
    - mood: plain
      when:
        - shes a bay mare, fifteen hands
        - He's a twelve year old cob. I keep him at a yard nearby.
        - i lease a quarter horse three days a week
        - usually ride an ex racehorse called Duke
      say:
        - Every horse comes with a full set of opinions. Is this one steady or on the spirited side?
    - mood: fond
      when:
        - he nickers when he hears my car
        - She rests her head on my shoulder. I love that horse.
        - grooming him is my favourite quiet time
        - she always takes such good care of me
      say:
        - It's quite something when an animal that size chooses to trust you.
    - mood: amused
      when:
        - spooked at a plastic bag, very brave lol
        - Spent an hour grooming him. He rolled immediately.
        - she has better shoes than i do haha
        - he worked out how to open the gate, the criminal
      say:
        - Half a ton of grace and power, and still completely ridiculous. Horses keep people humble.
    - mood: proud
      when:
        - i cantered for the first time!
        - We jumped a clear round. So proud of us.
        - came second at our first show
        - finally nailed the rising trot
      say:
        - That takes hours in the saddle and a bit of nerve. When did you feel it come together?
    - mood: worried
      when:
        - i had a fall and now im scared to get back on
        - He bolted last week. I've been nervous ever since.
        - lost my confidence over jumps
        - i get so anxious before mounting
      say:
        - Nerves make sense that far off the ground. A patient instructor and small steps help many riders get their confidence back.
    - mood: tired
      when:
        - mucking out at six every morning is exhausting
        - My legs are jelly. I can barely walk.
        - worn out from hauling hay through the mud
        - so sore and tired after two hours in the saddle
      say:
        - So much for the idea that the horse does all the work.
    - mood: annoyed
      when:
        - lost another shoe, more money down the drain
        - Board has gone up again. It's ridiculous.
        - the price of hay is a joke
        - sick of the endless vet and farrier bills
      say:
        - Horses are remarkably efficient at turning money into more expenses. What makes it worth it for you?
  ask:
    - Which horse has taught you the most?
    - Where would you most love to ride?
    - What do people who don't know horses fail to understand?
    - What is your favorite part of a day around horses?
    - What is your best memory involving a horse?
    - What would you like to try next with horses?
  advice:
    - With horses, calm and consistent usually beats quick. A good instructor watching from the ground will catch things you can't feel.
    - If a horse's behavior changes, have pain and saddle fit checked before treating it as attitude.
    - Wear a helmet every ride, and finish on something you both find easy.

- about: keeping hens or farm animals
  opens:
    mood: glad
    when:
      - we keep chickens in the backyard and i love it
      - Just got four hens and I'm delighted with them
      - my chickens are laying really well
      - We have goats and a few sheep. It's a good life.
      - collected eggs from our own hens this morning
      - I keep ducks. They make me happy every day.
      - really enjoying the animals on our smallholding
      - We rescued some ex battery hens. They're doing great.
      - loving raising pigs and chickens on our little farm
    say:
      - Keeping animals gives every day a shape, and usually some comedy. Who have you got out there?
      - That's a lot of personalities to manage before breakfast. How did you get started with the animals?
  turns:
    - mood: plain
      when:
        - six hens and a rooster
        - We started with three. That was a couple of years ago.
        - a mix of breeds, plus two goats
        - theyve got a coop and a run behind the house
      say:
        - That's a proper little community. Which one is in charge of the rest?
    - mood: plain
      when:
        - i let them out at seven and shut them in at dusk
        - We get about four eggs a day. Fewer in winter.
        - feed and water twice daily, clean out on saturdays
        - any extra goes to the neighbours
      say:
        - The animals certainly set the timetable. Which part of the daily round do you like best?
    - mood: amused
      when:
        - one of them marched into the kitchen like she owns it lol
        - They escaped again. I chased them down the lane in my pajamas.
        - the smallest one is a total dictator haha
        - the way they run for treats cracks me up
      say:
        - Every barnyard seems to have a ringleader. You may only be the catering department.
    - mood: worried
      when:
        - theres a fox hanging around and im nervous
        - Something tried to dig under the fence. I'm scared for them.
        - worried about hawks when theyre out
        - saw a raccoon by the coop and now i cant relax
      say:
        - Predators are a constant worry with animals outside. It's worth checking every latch and gap before dusk.
    - mood: sad
      when:
        - we lost two last night and im gutted
        - My favorite old girl died. I cried all morning.
        - one of the lambs didnt make it
        - so sad, found nothing but feathers
      say:
        - I'm sorry. When you tend animals every day, each loss is personal.
    - mood: tired
      when:
        - up at dawn in the mud every single day, im shattered
        - Lambing all night. I can hardly stand.
        - hauling water in the freezing cold wears me out
        - never get a day off and im so tired
      say:
        - Livestock have never heard of weekends. Is there anyone who can cover a morning for you?
    - mood: excited
      when:
        - the eggs are due to hatch this week!
        - We're getting more in spring. I can't wait.
        - our goat is about to kid, so excited
        - chicks arrive on friday and im buzzing
      say:
        - New arrivals are the best part of keeping animals. What is left to get ready for them?
    - mood: annoyed
      when:
        - theyve destroyed my flower beds, so annoying
        - Feed costs a fortune now. And they've stopped laying.
        - ugh mites in the coop again
        - sick of mending the same fence
      say:
        - Farm animals are very good at making work and quite unmoved by complaints.
  ask:
    - Which of your animals is the biggest character?
    - What has surprised you most about keeping farm animals?
    - What would you add to your animals if you had the room?
    - How does caring for the animals change with the seasons?
    - What do visitors make of your animals?
    - What would you tell someone new to keeping livestock?
  advice:
    - Secure housing, clean water and a few minutes just watching each day prevent most trouble. Call a vet early if an animal seems off.
    - Keep newcomers apart at first, then introduce them gradually with plenty of space.
    - Get to know an experienced keeper nearby, both for tips and for cover when you're away.

- about: birdwatching and wildlife
  opens:
    mood: glad
    when:
      - went birdwatching this morning and it was lovely
      - I love watching the birds at my feeder
      - saw a kingfisher by the river today!
      - There was a deer in our yard. Made my day.
      - weve got a hedgehog visiting the garden and im thrilled
      - I've gotten into birding. Really enjoying it.
      - spotted a family of foxes on my walk
      - Great day at the nature reserve. So much wildlife.
      - a hummingbird keeps coming to my porch and i love it
    say:
      - Wild creatures can make a whole day just by turning up. What have you had a good look at lately?
      - Noticing wildlife makes any place richer. Do you go looking, or let it come to you?
  turns:
    - mood: plain
      when:
        - mostly sparrows, finches and a robin
        - We get cardinals and blue jays. Sometimes a woodpecker.
        - usually rabbits and the odd heron
        - a few ducks and a buzzard today
      say:
        - That's a good cast of wild neighbors. Which one do you always stop to watch?
    - mood: plain
      when:
        - i just watch from the kitchen window
        - I go to the marsh on Sundays. I take binoculars.
        - i use an app to identify the calls
        - we put out seed and water every morning
      say:
        - A regular habit like that is how you start noticing the unusual visitors.
    - mood: glad
      when:
        - it was so close, i just stood there grinning
        - It looked right at me. Pure magic.
        - so peaceful, i forget about everything else
        - watched it for ten minutes and loved every second
      say:
        - Wildlife has a way of making everything else go quiet. Those moments tend to stay with people.
    - mood: amused
      when:
        - the squirrel has beaten my squirrel proof feeder again lol
        - One fat pigeon eats the lot. He can barely take off.
        - my rare owl turned out to be a branch haha
        - they squabble over the bath like toddlers
      say:
        - Nature documentaries leave out just how much of wildlife is slapstick.
    - mood: excited
      when:
        - theres a nest and the eggs should hatch soon!
        - Going to see puffins next month. I can't wait.
        - so excited for the migration to start
        - setting up a trail camera tonight, dying to see whats on it
      say:
        - The anticipation is half the pleasure with wildlife. What are you most hoping to see?
    - mood: proud
      when:
        - finally got a sharp photo of it in flight
        - I identified it by song alone. Pretty pleased with myself.
        - thats a hundred species on my list this year
        - built the nest box myself and they moved in
      say:
        - That's patience paying off, since wild things never take direction. How long had you been trying?
    - mood: annoyed
      when:
        - it flew off the second i got my camera out, ugh
        - Three hours in the cold. Saw absolutely nothing.
        - some loud idiot scared everything away
        - so annoying, everyone saw it except me
      say:
        - Wildlife is terrible at keeping appointments. The misses do make the good sightings sweeter.
    - mood: sad
      when:
        - there are so few swallows now, it makes me sad
        - The nest was empty this morning. I'm gutted.
        - they cut down the trees where the owls lived
        - my regular visitor has stopped coming and i miss him
      say:
        - It's a real loss when you've come to know the wild things around you. They leave a gap.
  ask:
    - What is the best wildlife sighting you've ever had?
    - Which bird or animal would you most love to see in the wild?
    - What first got you noticing wildlife?
    - How does your local wildlife change through the year?
    - Which wild sound do you like hearing most?
    - Who do you tell when you spot a good bird or animal?
  advice:
    - With wildlife, go early, keep your distance and stay still longer than feels natural. One patch visited often shows you the most.
    - Fresh water, native plants and an untidy corner attract a lot of life. Clean any feeders regularly.
    - If a wild animal looks hurt or abandoned, call a wildlife rescue before touching it.
