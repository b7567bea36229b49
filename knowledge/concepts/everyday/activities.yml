# Hobbies, outings and chores.

activity: {say: activities, abstract: true}

hobby: {is: [activity], aka: [pastime], say: hobbies, abstract: true}
outdoor activity: {is: [activity], say: outdoor activities, abstract: true}
chore: {is: [activity], aka: [housework], say: chores, abstract: true}
traveling: {is: [activity], aka: [travel, travelling], about: going to other places}
shopping: {is: [activity], about: browsing and buying things}
sleeping: {is: [activity], aka: [napping, naps], about: resting with the mind switched off}
volunteering: {is: [activity], aka: [charity work], about: working unpaid for a cause}
meditation: {is: [activity], aka: [meditating, mindfulness], about: training attention and calm}
party: {is: [activity], aka: [partying], say: parties, about: a social gathering}
eating out: {is: [activity], aka: [dining out], about: having a meal at a restaurant}
driving: {is: [activity], about: operating a car}
commuting: {is: [activity], about: traveling to and from work}
studying: {is: [activity], about: spending time learning}
public speaking: {is: [activity], about: talking before an audience}
podcast: {is: [activity], say: podcasts, about: an audio show}
social media: {is: [activity], aka: [Instagram, Facebook, TikTok, Twitter, Reddit], about: sites where people share posts}
YouTube: {is: [activity], about: a site for sharing videos}
stand-up comedy: {is: [activity], aka: [standup], about: jokes told live on stage}
joke: {is: [activity], say: jokes, about: something said to get a laugh}
pun: {is: [activity], aka: [wordplay], say: puns, about: a joke that plays on words}

reading: {is: [hobby], about: enjoying written words}
writing: {is: [hobby], aka: [creative writing], about: putting ideas into words}
journaling: {is: [hobby], about: keeping a diary}
blogging: {is: [hobby], about: writing posts online}
cooking: {is: [hobby], about: making meals}
baking: {is: [hobby], about: "making bread, cakes and pastries in an oven"}
gardening: {is: [hobby], about: growing and tending plants}
photography: {is: [hobby], aka: [taking photos, taking pictures], about: the art of making pictures with a camera}
singing: {is: [hobby], about: making music with the voice}
karaoke: {is: [hobby], about: singing along to backing tracks}
dancing: {is: [hobby], about: moving to music}
ballet: {is: [hobby], about: a classical form of dance}
acting: {is: [hobby], about: playing a part on stage or screen}
theater: {is: [hobby], aka: [theatre], about: live drama on a stage}
art: {is: [hobby], about: "creative work, such as painting and sculpture"}
fashion: {is: [hobby], about: style in clothes}
makeup: {is: [hobby], about: cosmetics for the face}
tattoo: {is: [hobby], say: tattoos, about: a design inked into the skin}
collecting: {is: [hobby], aka: [stamp collecting, coin collecting], about: gathering things of one kind}
antique: {is: [hobby], aka: [antiquing], say: antiques, about: an old object valued for its age}
thrifting: {is: [hobby], aka: [thrift shopping], about: hunting for secondhand bargains}
programming: {is: [hobby], aka: [coding], about: writing instructions for computers}
magic trick: {is: [hobby], say: magic tricks, about: an illusion done to entertain}
juggling: {is: [hobby], about: keeping several things in the air}
cosplay: {is: [hobby], about: dressing up as a character}
Lego: {is: [hobby], about: interlocking toy bricks}
astrology: {is: [hobby], aka: [horoscope], about: reading meaning into the stars}
genealogy: {is: [hobby], about: tracing family history}
craft: {is: [hobby], aka: [crafting, arts and crafts], say: crafts, about: making things by hand}

painting: {is: [art], about: making pictures with paint}
drawing: {is: [art], aka: [sketching, doodling], about: making pictures with a pen or pencil}
sculpture: {is: [art], aka: [sculpting], about: art in three dimensions}
calligraphy: {is: [art], about: the art of beautiful handwriting}
architecture: {is: [art], about: the design of buildings}

knitting: {is: [craft], about: making fabric from yarn with needles}
crocheting: {is: [craft], aka: [crochet], about: making fabric from yarn with a hook}
sewing: {is: [craft], aka: [quilting], about: joining fabric with needle and thread}
embroidery: {is: [craft], aka: [cross-stitch], about: decorating fabric with stitches}
pottery: {is: [craft], aka: [ceramics], about: shaping and firing clay}
woodworking: {is: [craft], aka: [carpentry], about: making things from wood}
origami: {is: [craft], about: the art of folding paper}
scrapbooking: {is: [craft], about: arranging keepsakes in albums}
DIY: {is: [craft], aka: [home improvement], about: making and mending things yourself}

hiking: {is: [outdoor activity], aka: [trekking, hikes], about: taking long walks in nature}
camping: {is: [outdoor activity], about: sleeping outdoors in a tent or camper}
backpacking: {is: [outdoor activity], about: traveling with all you need on your back}
fishing: {is: [outdoor activity], about: catching fish}
hunting: {is: [outdoor activity], about: pursuing wild game}
birdwatching: {is: [outdoor activity], aka: [bird watching, birding], about: observing wild birds}
stargazing: {is: [outdoor activity], about: looking at the night sky}
picnic: {is: [outdoor activity], say: picnics, about: a meal eaten outdoors}
road trip: {is: [outdoor activity], say: road trips, about: a long journey by car}
skydiving: {is: [outdoor activity], about: jumping from a plane with a parachute}
sightseeing: {is: [outdoor activity], about: visiting places of interest}
sunbathing: {is: [outdoor activity], about: lying in the sun}
campfire: {is: [outdoor activity], aka: [bonfire], say: campfires, about: an outdoor fire to gather around}
cruise: {is: [outdoor activity], say: cruises, about: a vacation on a ship}

cleaning: {is: [chore], aka: [tidying], about: making a place clean}
laundry: {is: [chore], say: doing laundry, about: washing clothes}
washing dishes: {is: [chore], aka: [doing dishes, doing the dishes, washing the dishes, washing up], about: cleaning up after a meal}
ironing: {is: [chore], about: pressing the creases out of clothes}
vacuuming: {is: [chore], about: cleaning floors by suction}
yard work: {is: [chore], aka: [mowing, mowing the lawn], about: looking after a yard}
grocery shopping: {is: [chore], about: buying food and household supplies}
homework: {is: [chore], about: schoolwork done at home}
paperwork: {is: [chore], about: forms and records to fill in}
