# The people whom a speaker may talk about.
words:
  speakers: [both of us, all of us, none of us, neither of us, one of us, we all, we both, my stomach,
    my body, my tummy, my gut, my system, my whole family, my entire family, our family, our household,
    our house, my household, everyone in my family, everyone in our house, everyone here]
  one of: [one of, both of, all of, two of, some of, neither of, none of, both]
  relatives: [sister, brother, son, daughter, wife, husband, partner, spouse, mother, father, mom, mum,
    dad, mommy, mummy, daddy, mama, papa, parent, kid, child, children, baby, toddler, boy, girl, twin,
    sibling, aunt, auntie, uncle, cousin, niece, nephew, grandma, grandpa, granny, gran, nan, nana,
    grandad, granddad, grandmother, grandfather, grandparent, grandson, granddaughter, grandchild,
    grandchildren, grandkid, stepson, stepdaughter, stepmother, stepfather, stepmom, stepdad,
    mother in law, father in law, sister in law, brother in law, son in law, daughter in law, in law,
    girlfriend, boyfriend, fiance, fiancee, hubby, hubs, dh, missus, wifey, kiddo, sis, teenager]
  companions: [friend, best friend, roommate, flatmate, housemate, neighbor, colleague, coworker, boss,
    guest, date, family, ex, buddy, mate, gf, bf, other half, little one, youngest, eldest, oldest,
    teacher, doctor, client, visitor, someone, somebody, co worker, room mate]
  friends: [friend, best friend, roommate, room mate, flatmate, housemate, neighbor, colleague, coworker,
    co worker, boss, guest, buddy, mate, other half, little one, youngest, eldest, oldest, boy, girl,
    auntie, granny, gran, nan, nana, grandad, granddad, stepmom, stepdad, stepmother, stepfather]
  # A rule of one of these is nobody's own restriction
  premises: [school, preschool, daycare, nursery, class, classroom, office, workplace, work, camp, gym,
    restaurant, cafe, bakery, shop, store]
  # What one of these thinks of a person is taken as so
  advisers: [doctor, doc, gp, dietitian, nutritionist, allergist]
  days: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter]
  # An unknown word whose vector is near one of these is taken for a name, even in lower case
  first names: [dave, michael, jake, tom, sarah, emma, jessica, katie, priya, rahul, anjali, mohammed,
    fatima, ahmed, carlos, maria, juan, wei, hiroshi, yuki, olga, dmitri, giovanni, pierre, hans,
    tyrone, keisha, kwame, siobhan, johnson, patel, garcia, nguyen]
  # One of the people named earlier in the sentence
  members: [one, one of them, the other, the other one, another, another one]
  visiting: [coming, coming over, coming round, coming for dinner, coming to dinner, visiting, staying, over]
  strangers: [someone, somebody]
  pets: [dog, cat, puppy, pup, kitten, kitty, hamster, rabbit, bunny, parrot, bird, budgie, parakeet,
    goldfish, guinea pig, gerbil, ferret, turtle, tortoise, snake, lizard, gecko, iguana, horse, pony,
    rat, chinchilla, hedgehog, labrador, lab, poodle, beagle, pug, terrier, retriever, bulldog, husky,
    chihuahua, dachshund, corgi, collie, spaniel, german shepherd, pitbull, pit bull, doggy, doggie]
  naming: [named, called, is named, is called, "'s name is", name is, whose name is, who is called,
    his name is, her name is, and his name is, and her name is]
