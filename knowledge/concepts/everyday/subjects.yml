# School subjects, vehicles, technology and nuisances.

school subject: {say: school subjects, abstract: true}
vehicle: {say: vehicles, abstract: true}
technology: {aka: [tech, gadget], about: tools made by applying science}
nuisance: {say: nuisances, abstract: true}

math: {is: [school subject], aka: [maths, mathematics, algebra, calculus, geometry], about: "the study of numbers, shapes and patterns"}
science: {is: [school subject], about: the study of the world by observation and experiment}
history: {is: [school subject], about: the study of the past}
geography: {is: [school subject], about: the study of places}
philosophy: {is: [school subject], about: "the study of knowledge, existence and right action"}
psychology: {is: [school subject], about: the study of the mind}
economics: {is: [school subject], about: the study of how resources are used}
politics: {is: [school subject], about: the business of government}
engineering: {is: [school subject], about: the design of machines and structures}
computer science: {is: [school subject], about: the study of computation}
foreign language: {is: [school subject], aka: [languages, learning languages], say: foreign languages, about: a language other than your own}
linguistics: {is: [school subject], about: the study of language}
etymology: {is: [school subject], aka: [word origins], about: the study of where words come from}
archaeology: {is: [school subject], about: the study of the past through what it left behind}
statistics: {is: [school subject], about: the study of data}

biology: {is: [science], about: the study of living things}
chemistry: {is: [science], about: the study of substances and their reactions}
physics: {is: [science], about: the study of matter and energy}
astronomy: {is: [science], about: the study of stars and planets}
geology: {is: [science], about: the study of rocks and the Earth}

car: {is: [vehicle], aka: [automobile], say: cars, about: a road vehicle with four wheels}
truck: {is: [vehicle], aka: [pickup truck], say: trucks, about: a vehicle for carrying loads}
motorcycle: {is: [vehicle], aka: [motorbike, Harley], say: motorcycles, about: a two-wheeled motor vehicle}
bicycle: {is: [vehicle], aka: [bike], say: bicycles, about: a two-wheeled vehicle with pedals}
train: {is: [vehicle], aka: [railway], say: trains, about: a line of cars that runs on rails, cues: [ride, station, travel, ticket, rail]}
airplane: {is: [vehicle], aka: [plane, aeroplane], say: airplanes, about: a flying vehicle with wings}
boat: {is: [vehicle], aka: [yacht, sailboat], say: boats, about: a vessel for traveling on water}
bus: {is: [vehicle], say: buses, about: a large road vehicle for passengers}
scooter: {is: [vehicle], say: scooters, about: a light two-wheeled vehicle}
helicopter: {is: [vehicle], say: helicopters, about: an aircraft lifted by rotors}
hot air balloon: {is: [vehicle], say: hot air balloons, about: a craft lifted by heated air}

sports car: {is: [car], say: sports cars, about: "a low, fast car"}
classic car: {is: [car], aka: [vintage car], say: classic cars, about: an old car kept by enthusiasts}
electric car: {is: [car], say: electric cars, about: a car that runs on batteries}
Toyota: {is: [car], about: a Japanese carmaker}
Honda: {is: [car], about: a Japanese carmaker}
Nissan: {is: [car], about: a Japanese carmaker}
Subaru: {is: [car], about: a Japanese carmaker}
Ford: {is: [car], about: an American carmaker}
Chevrolet: {is: [car], about: an American carmaker}
Jeep: {is: [car], about: an American carmaker}
Tesla: {is: [car], about: an American carmaker}
BMW: {is: [car], about: a German carmaker}
Porsche: {is: [car], about: a German carmaker}
Volkswagen: {is: [car], about: a German carmaker}
Audi: {is: [car], about: a German carmaker}
Ferrari: {is: [car], about: an Italian maker of sports cars}

computer: {is: [technology], aka: [laptop], say: computers, about: a machine that runs programs}
robot: {is: [technology], say: robots, about: a machine that carries out tasks by itself}
artificial intelligence: {is: [technology], aka: [AI], about: software that does tasks that call for thinking}
smartphone: {is: [technology], aka: [iPhone], say: smartphones, about: a phone that runs apps}
virtual reality: {is: [technology], aka: [VR], about: a simulated world seen through a headset}
Apple (company): {is: [technology], about: the maker of the iPhone and the Mac, cues: [iPhone, Mac, laptop, phone, company, computer, stock, products]}
Google: {is: [technology], about: a company known for its search engine}
Microsoft: {is: [technology], about: the maker of Windows}

traffic: {is: [nuisance], aka: [traffic jam], about: vehicles crowding a road}
spoiler: {is: [nuisance], say: spoilers, about: a detail that gives away a plot}
junk mail: {is: [nuisance], aka: [spam email], about: messages that nobody asked for}
crowd: {is: [nuisance], say: crowds, about: a large number of people in one place}
loud noise: {is: [nuisance], say: loud noises, about: sound at an unpleasant volume}
alarm clock: {is: [nuisance], say: alarm clocks, about: a clock that wakes you up}
food waste: {is: [nuisance], about: good food that gets thrown away}
