# Pets and other animals.

animal: {aka: [creature], say: animals, about: a living thing that moves and feeds}

pet: {is: [animal], say: pets, about: an animal kept for company, abstract: true}
farm animal: {is: [animal], aka: [livestock], say: farm animals, abstract: true}
wild animal: {is: [animal], aka: [wildlife], say: wild animals, abstract: true}
sea creature: {is: [animal], aka: [sea life, marine life, sea animal], say: sea creatures, abstract: true}
bird: {is: [animal], aka: [birdie], say: birds, about: a feathered animal that lays eggs}
reptile: {is: [animal], say: reptiles, about: a cold-blooded animal with scales}
insect: {is: [animal], aka: [bug], say: insects, about: a small animal with six legs}
spider: {is: [animal], aka: [tarantula], say: spiders, about: an eight-legged animal that spins silk}
frog: {is: [animal], aka: [toad], say: frogs, about: a hopping amphibian}

dog: {is: [pet], aka: [puppy, puppies, doggy, doggo, pup, pooch], say: dogs, about: a loyal four-legged companion descended from wolves}
cat: {is: [pet], aka: [kitten, kitty, kitties], say: cats, about: "a small, independent pet that purrs"}
hamster: {is: [pet], say: hamsters, about: a small rodent with cheek pouches}
guinea pig: {is: [pet], say: guinea pigs, about: "a sociable, squeaking rodent from the Andes"}
rabbit: {is: [pet], aka: [bunny, bunnies], say: rabbits, about: "a long-eared, hopping animal", cues: [my, our, pet, cute, feed, wild, zoo]}
fish (pet): {is: [pet], aka: [tropical fish, betta, koi, guppy], say: pet fish, about: a fish kept in a tank or pond, cues: [pet, tank, aquarium, pond, named, feed]}
goldfish: {is: [pet], about: a small orange fish kept as a pet}
ferret: {is: [pet], say: ferrets, about: a playful relative of the weasel}
gerbil: {is: [pet], say: gerbils, about: a small burrowing rodent}
rat: {is: [pet], say: rats, about: "a clever, long-tailed rodent"}
mouse: {is: [pet], say: mice, about: a tiny rodent}
chinchilla: {is: [pet], say: chinchillas, about: "a rodent with very dense, soft fur"}
hedgehog: {is: [pet], say: hedgehogs, about: "a small, spiny mammal"}

Labrador: {is: [dog], aka: [Labrador retriever, black lab, chocolate lab, yellow lab], say: Labradors, about: a friendly retrieving dog}
golden retriever: {is: [dog], say: golden retrievers, about: a gentle dog with a golden coat}
German shepherd: {is: [dog], say: German shepherds, about: "a large, trainable working dog"}
poodle: {is: [dog], say: poodles, about: a clever dog with a curly coat}
beagle: {is: [dog], say: beagles, about: a small hound with a keen nose}
bulldog: {is: [dog], aka: [French bulldog], say: bulldogs, about: a stocky dog with a wrinkled face}
pug: {is: [dog], say: pugs, about: a small dog with a flat face}
husky: {is: [dog], say: huskies, about: a thick-coated sled dog}
corgi: {is: [dog], say: corgis, about: a short-legged Welsh herding dog}
dachshund: {is: [dog], aka: [wiener dog, sausage dog], say: dachshunds, about: a long dog with short legs}
chihuahua: {is: [dog], say: chihuahuas, about: a tiny dog from Mexico}
pit bull: {is: [dog], aka: [pitbull], say: pit bulls, about: "a muscular, short-haired dog"}
border collie: {is: [dog], aka: [collie], say: border collies, about: a tireless herding dog}
terrier: {is: [dog], aka: [yorkie], say: terriers, about: "a small, bold kind of dog"}

Siamese cat: {is: [cat], say: Siamese cats, about: "a talkative, blue-eyed cat"}
Maine Coon: {is: [cat], say: Maine Coons, about: "a very large, long-haired cat"}

parrot: {is: [bird], aka: [macaw, cockatoo], say: parrots, about: a colorful bird that can mimic speech}
parakeet: {is: [bird], aka: [budgie, cockatiel], say: parakeets, about: "a small, chatty parrot"}
owl: {is: [bird], say: owls, about: a bird that hunts at night}
eagle: {is: [bird], say: eagles, about: a large bird of prey}
penguin: {is: [bird], say: penguins, about: a flightless seabird that swims superbly}
hummingbird: {is: [bird], say: hummingbirds, about: a tiny bird that can hover}
flamingo: {is: [bird], say: flamingos, about: a tall pink wading bird}
crow: {is: [bird], aka: [raven], say: crows, about: a very clever black bird}
pigeon: {is: [bird], say: pigeons, about: a common city bird}
swan: {is: [bird], say: swans, about: "a large, long-necked water bird"}
peacock: {is: [bird], say: peacocks, about: a bird with a dazzling fan of feathers}
duck (bird): {is: [bird], say: ducks, about: a water bird that quacks, cues: [pond, feed, pet, lake, park, quack, animal]}

snake: {is: [reptile], say: snakes, about: a reptile with no legs}
lizard: {is: [reptile], aka: [gecko, iguana, bearded dragon, chameleon], say: lizards, about: a four-legged reptile with a long tail}
turtle: {is: [reptile], aka: [tortoise], say: turtles, about: a reptile with a shell}
crocodile: {is: [reptile], aka: [alligator], say: crocodiles, about: a large river reptile with strong jaws}
dinosaur: {is: [reptile], say: dinosaurs, about: one of the ancient reptiles whose descendants are birds}

butterfly: {is: [insect], say: butterflies, about: "an insect with broad, colorful wings"}
bee: {is: [insect], aka: [honeybee, bumblebee], say: bees, about: a flying insect that pollinates flowers}
ant: {is: [insect], say: ants, about: a tiny insect that lives in colonies}
mosquito: {is: [insect], say: mosquitoes, about: a small biting fly}
wasp: {is: [insect], aka: [hornet], say: wasps, about: a slender stinging insect}
cockroach: {is: [insect], aka: [roach], say: cockroaches, about: "a hardy, scuttling insect"}
ladybug: {is: [insect], aka: [ladybird], say: ladybugs, about: a small spotted beetle}

horse: {is: [farm animal], aka: [pony, ponies], say: horses, about: a large hoofed animal that people ride}
cow: {is: [farm animal], aka: [cattle], say: cows, about: a large grazing farm animal, cues: [my, our, pet, cute, feed, wild, zoo]}
pig: {is: [farm animal], aka: [piglet], say: pigs, about: a clever farm animal with a snout, cues: [my, our, pet, cute, feed, wild, zoo]}
sheep: {is: [farm animal], about: a farm animal with a woolly coat}
donkey: {is: [farm animal], say: donkeys, about: a long-eared relative of the horse}
llama: {is: [farm animal], aka: [alpaca], say: llamas, about: a woolly South American relative of the camel}
goat: {is: [farm animal], say: goats, about: "a nimble, curious farm animal", cues: [my, our, pet, cute, feed, wild, zoo]}
hen: {is: [farm animal], aka: [rooster, backyard chickens], say: hens, about: a chicken kept for its eggs}

lion: {is: [wild animal], say: lions, about: a big cat that lives in prides}
tiger: {is: [wild animal], say: tigers, about: a big striped cat from Asia}
cheetah: {is: [wild animal], say: cheetahs, about: the fastest animal on land}
leopard: {is: [wild animal], aka: [jaguar, panther], say: leopards, about: a big spotted cat}
elephant: {is: [wild animal], say: elephants, about: the largest animal on land}
giraffe: {is: [wild animal], say: giraffes, about: the tallest animal on land}
zebra: {is: [wild animal], say: zebras, about: a striped African relative of the horse}
monkey: {is: [wild animal], say: monkeys, about: "an agile primate, usually with a tail"}
gorilla: {is: [wild animal], say: gorillas, about: the largest living ape}
chimpanzee: {is: [wild animal], aka: [chimp], say: chimpanzees, about: an ape closely related to humans}
bear: {is: [wild animal], aka: [grizzly], say: bears, about: "a large, heavy mammal with thick fur", cues: [animal, woods, wild, zoo, forest, cub]}
polar bear: {is: [wild animal], say: polar bears, about: a white bear of the Arctic}
panda: {is: [wild animal], say: pandas, about: a black and white bear that lives on bamboo}
koala: {is: [wild animal], say: koalas, about: a sleepy Australian marsupial}
kangaroo: {is: [wild animal], say: kangaroos, about: a large hopping marsupial, cues: [my, our, pet, cute, feed, wild, zoo]}
wolf: {is: [wild animal], say: wolves, about: a wild relative of the dog that lives in packs}
fox: {is: [wild animal], say: foxes, about: a small wild canine with a bushy tail}
deer: {is: [wild animal], about: a graceful grazing animal, cues: [my, our, pet, cute, feed, wild, zoo]}
moose: {is: [wild animal], about: the largest kind of deer}
squirrel: {is: [wild animal], aka: [chipmunk], say: squirrels, about: a bushy-tailed rodent}
raccoon: {is: [wild animal], say: raccoons, about: a masked mammal with nimble paws}
otter: {is: [wild animal], say: otters, about: a playful swimming mammal}
sloth: {is: [wild animal], say: sloths, about: a very slow mammal that hangs in trees}
capybara: {is: [wild animal], say: capybaras, about: the largest rodent in the world}
hippo: {is: [wild animal], aka: [hippopotamus], say: hippos, about: a huge African river mammal}
rhino: {is: [wild animal], aka: [rhinoceros], say: rhinos, about: "a heavy, horned mammal"}
camel: {is: [wild animal], say: camels, about: a humped desert animal}

dolphin: {is: [sea creature], say: dolphins, about: "a clever, sociable sea mammal"}
whale: {is: [sea creature], aka: [orca], say: whales, about: a huge sea mammal}
shark: {is: [sea creature], say: sharks, about: a fish with a skeleton of cartilage}
jellyfish: {is: [sea creature], about: a drifting sea animal with stinging tentacles}
seahorse: {is: [sea creature], say: seahorses, about: a small fish that swims upright}
sea lion: {is: [sea creature], say: sea lions, about: "a noisy, agile relative of the seal"}
