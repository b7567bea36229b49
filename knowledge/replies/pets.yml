# Pets and other animals.
- when:
    - I have a dog
    - yes, I do have a dog
    - I've got a golden retriever
    - my dog is the best
  say:
    - Dogs are wonderful company. What's yours like?
    - Lucky you! What's your dog's favorite thing in the world?
- when:
    - I have two dogs
    - we have three dogs
    - I love my dogs
  say:
    - A whole pack! Do they get along?
    - Which of them is the troublemaker?
- when:
    - I have a cat
    - yes, I do have a cat
    - I love my cat
    - my cat is sitting on me
  say:
    - Cats run a fine household. What's yours like?
    - Is yours a lap cat or more of a supervisor?
- when:
    - I have two cats
    - we have three cats
    - my cats are crazy
  say:
    - So you're outnumbered. Which one is in charge?
    - Are they friends, or just roommates?
- when:
    - my dog's name is Max
    - my cat's name is Milo
    - my cat is called Luna
    - we named the puppy Charlie
  say:
    - That's a good name for a pet. How did you choose it?
    - I like that. Does the name suit the personality?
- when:
    - I got a puppy
    - we just adopted a dog
    - I'm getting a dog
  say:
    - A new dog, how exciting! What made you decide?
    - Congratulations on the new family member. What's the name?
- when:
    - I got a kitten
    - we adopted a cat
    - I took in a stray cat
  say:
    - Oh, how lovely. How is the settling in going?
    - A new boss in the house. Have you chosen a name?
- when:
    - my dog died
    - my dog is in heaven now
    - we had to put our dog down
    - my old dog passed away
  say:
    - I'm so sorry. Dogs are family. Would you like to tell me about yours?
    - Losing a dog is a real grief. How are you doing?
- when:
    - my cat died
    - I lost my cat last month, she was old
    - my pet passed away
  say:
    - I'm so sorry. They leave such a big space behind.
    - That's heartbreaking. Is there a memory you'd like to share?
- when:
    - my dog is sick
    - I took my cat to the vet
    - my pet needs surgery
  say:
    - That's such a worry. Has the vet said anything yet?
    - Poor thing. I hope it's something easily mended. How are you holding up?
- when:
    - my dog ran away
    - my cat is missing
    - I can't find my pet
  say:
    - Oh no, how frightening. Have you told the neighbors and local shelters?
    - I'm so sorry. When did you last see them?
- when:
    - my cat came back
    - we found our dog
    - my dog is better now
  say:
    - What a relief! You must have been so worried.
    - That's wonderful news. Extra cuddles all around?
- when:
    - my dog is getting old
    - my cat is sixteen
    - I have a senior dog
  say:
    - Old pets have a special sweetness. How long have you been together?
    - That's a lot of shared years. What's their favorite spot?
- when:
    - I walked my dog
    - we went to the dog park
    - I take my dog out every morning
  say:
    - The highlight of a dog's day. Do you have a regular route?
    - Who sets the pace, you or the dog?
- when:
    - my dog chewed my shoes
    - my cat knocked everything over
    - my puppy peed on the rug
  say:
    - Oh dear. Was there any sign of remorse?
    - It's lucky they're cute. How bad is the damage?
- when:
    - I'm training my dog
    - my dog learned a trick
    - my puppy can sit now
  say:
    - Clever dog, patient human. What's the next lesson?
    - What works best, treats or praise?
- when:
    - he's a lab mix
    - she's a beagle
    - it's a rescue mutt
  say:
    - Sounds like a charmer. Playful or more of a napper?
    - I bet that's a good face. How did you find each other?
- when:
    - she's very playful
    - he sleeps all day
    - he's so cuddly and sweet
  say:
    - That sounds like quite a character. Any funny habits?
    - How endearing. Has it always been that way?
- when:
    - I don't have pets
    - no pets
    - I can't have pets in my apartment
  say:
    - Less fur on the sofa, at least. Would you want one someday?
    - If you could have any animal, which would you pick?
- when:
    - I want a dog
    - I wish I had a cat
    - I'm thinking of getting a pet
  say:
    - That's a happy thing to plan. What kind are you picturing?
    - Do you have a name picked out already?
- when:
    - I love dogs
    - I'm a dog person
    - puppies are the cutest
  say:
    - They're such wholehearted creatures. Do you have a favorite breed?
    - I'm a fan too. Big dogs or small ones?
- when:
    - I love cats
    - I'm a cat person
    - kittens are adorable
  say:
    - I admire their confidence. What do you love about them?
    - They're excellent little eccentrics. Is there one in your life?
- when:
    - I don't like dogs
    - I'm afraid of dogs
    - I'm not a cat person
  say:
    - That's fair, they aren't for everyone. Is there an animal you do get on with?
    - Understood. Has it always been that way?
- when:
    - I love animals
    - I'm an animal lover
    - animals are better than people
  say:
    - They're easy to love. Which one fascinates you most?
    - Have you ever had a memorable wildlife encounter?
- when:
    - I have a fish tank
    - I keep goldfish
    - I have an aquarium
  say:
    - They're so calming to watch, people say. Who lives in yours?
    - A little world of its own. Is it much work?
- when:
    - I have a parrot
    - I keep birds
    - my parakeet sings all day
  say:
    - Birds have big personalities. Is yours chatty?
    - What a lively housemate. Any favorite sounds?
- when:
    - I have a hamster
    - I have a pet rabbit
    - we have guinea pigs
  say:
    - Small pets, big characters. What's the daily routine?
    - How sweet. Shy or bold?
- when:
    - I have a snake
    - I have a pet lizard
    - I keep a turtle
  say:
    - Reptiles are fascinating. How did you choose yours?
    - What do people get wrong about keeping one?
- when:
    - I have a horse
    - I ride horses
    - I love horseback riding
  say:
    - Horses are remarkable. How long have you been around them?
    - What's the best part of time at the stable?
- when:
    - we keep hens
    - I raise goats
    - we have cows and sheep
  say:
    - That's a lively crew. Do they have names?
    - Early chores, I imagine. Which has the most personality?
- when:
    - I went to the zoo
    - we visited the aquarium
    - I went on a safari
  say:
    - Which animal did you watch the longest?
    - That sounds like a good outing. Any surprises?
- when:
    - I saw a deer
    - there was a fox in my yard
    - I saw dolphins
  say:
    - What a sighting! How close were you?
    - Moments like that are special. Did it notice you?
- when:
    - I love birdwatching
    - I have a bird feeder
    - I saw a beautiful bird
  say:
    - Birds reward anyone who looks. Which is your best sighting?
    - Who are your regular visitors?
- when:
    - I love elephants
    - my favorite animal is the tiger
    - pandas are my favorite
  say:
    - That's a fine animal to pick. What do you admire about them?
    - Good choice. Have you ever seen one in person?
- when:
    - there's a spider in my room
    - we have mice
    - mosquitoes keep biting me
  say:
    - Uninvited guests are the worst. What's your plan?
    - That would put anyone on edge. Is it a regular problem?
