# The words of ingredient lines that are not concepts' names. docs/food-safety.md describes the format.

# What a word promises about the food after it, and what may take the place of what it lacks.
claims:
  vegan:
    words: [vegan, plant-based]
    lacks: [animal product]
    stand_ins:
      dairy: [soy, nut, coconut, oat]
      egg: [soy, chickpea]
      meat: [meat substitute]
      seafood: [meat substitute, seaweed]
  vegetarian:
    words: [vegetarian, veggie, meatless, meat-free]
    lacks: [meat, seafood, slaughter product]
    stand_ins: {meat: [meat substitute], seafood: [meat substitute, seaweed]}
  dairy-free:
    words: [dairy-free, non-dairy, nondairy, milk-free]
    lacks: [dairy, lactose, animal rennet]
    stand_ins: {dairy: [soy, nut, coconut, oat]}
  gluten-free:
    words: [gluten-free, GF]
    lacks: [gluten, wheat, barley, rye]
    stand_ins:
      wheat: [rice, corn, potato]
      bread: [egg, soy, milk, lupin]
      pasta: [egg, soy, lupin, lentil, chickpea]
      flour: [buckwheat, chickpea, lupin]
  wheat-free: {words: [wheat-free], lacks: [wheat], stand_ins: {wheat: [rice, corn, barley, rye, oat, egg, soy]}}
  lactose-free: {words: [lactose-free], lacks: [lactose]}
  egg-free: {words: [egg-free, eggless], lacks: [egg], stand_ins: {egg: [soy, chickpea]}}
  nut-free: {words: [nut-free], lacks: [nut], stand_ins: {nut: [seed, soy]}}
  peanut-free: {words: [peanut-free], lacks: [peanut], stand_ins: {peanut: [tree nut, seed, soy]}}
  soy-free: {words: [soy-free, soya-free], lacks: [soy], stand_ins: {soy: [coconut, chickpea]}}
  alcohol-free: {words: [alcohol-free, non-alcoholic], lacks: [alcohol]}
  sugar-free: {words: [sugar-free], lacks: [sugar], stand_ins: {sugar: [sweetener]}}

# What recipes call a concept, where the words would mean something else in conversation.
names:
  acorn squash: [squash acorn]
  adzuki bean: [adzuki]
  alcohol: [liquor, spirit]
  almond: [almondy, mandorle]
  anchovy: [boquerones, gentlemans relish, gentlemens relish]
  apple: [bramley, granny smith, braeburn, cox, pippin, golden delicious, honeycrisp, pink lady,
    coxs, russet apple, crab apple, crabapple, dessert apple]
  arrowroot: [arrowroot flour]
  arugula: [rocket, rucola, roquette]
  avocado: [avacado]
  bacon: [rasher]
  baking powder: [raising agent, leavening]
  baking soda: [soda bicarbonate, bicarbonate, bicarbonate soda]
  barley: [pot barley]
  batter: [battered]
  bean: [frijoles]
  beef: [chuck, topside, silverside, onglet, bavette, wagyu, ox, calf, boeuf, jacobs ladder, oxen,
    cote de boeuf, angus, aberdeen angus, chateaubriand, forerib, fore rib, striploin, tri-tip,
    bovine, wagu, dexter beef, entrecote]
  beer: [guinness, porter]
  beeswax: [white wax, shellac]
  beet: [bulls blood]
  bell pepper: [pimento, pimiento, piquillo, romero pepper, romano pepper, peppadew, red peppers,
    sweet red pepper, piquillo pepper, pimento pepper, roasted pepper, mixed peppers, red bell,
    green bell]
  berry: [tayberry, bramble, rowan, cloudberry, sea buckthorn, aronia]
  bison meat: [bison]
  black pepper: [ground pepper, peppered, green peppercorn, cracked pepper, white peppercorn,
    black peppercorn, peppermill, kampot, tellicherry, pepper mill]
  black vinegar: [chinkiang]
  blue cheese: [bleu, dolcelatte, stichelton, shropshire blue, cashel blue, danish blue, saint agur,
    st agur, cambozola, dorset blue vinny, bleu dauvergne, fourme dambert, maytag, cabrales,
    colston bassett]
  boar meat: [boar]
  bread: [loaf, bloomer, farl, plain bread, regular bread, pain, pain de campagne, fougasse, miche,
    granary, boule, pane, cottage loaf]
  breadcrumb: [crumb, breaded, crumbed]
  broccoli: [brocoli, brocolli]
  brown sugar: [muscavado, demerera, demarara]
  bun: [roll, hoagie roll, teacake, slider bun, kaiser roll, hawaiian roll, sub roll]
  butter: [buttered, buttering, beurre, beurre noisette, salted butter, unsalted butter,
    regular butter, dairy butter, lurpak, kerrygold, plugra]
  cabbage: [savoy, hispi, coleslaw mix, slaw mix, january king]
  cake: [sponge, sponge cake, madeira cake, cake mix]
  candy: [sweets, smarties, m and ms, popping candy, dragee]
  cantaloupe: [canteloupe]
  cardamom: [cardamon, cardomom]
  carmine: [natural red]
  cassava: [cassava flour]
  cauliflower: [cauliflower rice, riced cauliflower]
  caviar: [oscietra, avruga, lumpfish]
  cereal: [rice krispies, krispies, weetabix, cheerios, chex]
  cheddar: [red leicester, wensleydale, lancashire, cheshire, caerphilly, double gloucester,
    lincolnshire poacher]
  cheese: [cheesy, fromage, formaggio, ogleshield, berkswell, port salut, oaxaca, crottin, mont dor,
    stinking bishop, pont leveque, yarg, tunworth, crowdie, kefalotyri, graviera, epoisses, morbier,
    tomme, cantal, scamorza, caciocavallo, chaource, langres, munster, limburger, chihuahua cheese,
    panela, tilsit, mahon, idiazabal, leerdammer, boursin, string cheese, cheese curd, goats curd,
    curd cheese, appenzeller, mimolette, kasseri, mizithra, ricotta salata, caciotta, bel paese,
    chaumes, chabichou, valencay, saint nectaire, gjetost, brick cheese, cheez whiz]
  cheese sauce: [cheese soup]
  cherry: [cherry juice]
  chestnut: [chestnut flour]
  chia seed: [chia egg]
  chicken: [hen, broiler, fryer chicken]
  chicken bouillon: [caldo de pollo]
  chickpea: [chana, ceci]
  chili flakes: [pul biber, biber, urfa, espelette, espelette pepper, piment d'espelette,
    pepper flakes, gochugaru, crushed red pepper flakes, red chilli flakes, red chili flakes,
    red chile flakes, aleppo, marash]
  chili pepper: [chili, guajillo, pasilla, arbol, cascabel, anaheim, fresno, aji, amarillo,
    birds eye, serrano chile, serrano chili, serrano chilli, jalapeno pepper, chipotle pepper,
    poblano pepper, habanero pepper, scotch bonnet pepper, mirch, peperoncino, hot red pepper,
    hot green pepper, serrano, chilles, panca, nora, shishito, rocoto, chiltepin, mulato, morita,
    hatch chile, piri piri, peri peri, finger chilli, piripiri]
  chili sauce: [sweet chilli sauce, sweet chili sauce]
  chocolate: [chocolate chip, chocolate drop, chocolate button, couverture, bournville, valrhona,
    lindt, cadbury, ghirardelli, hershey, callebaut]
  chorizo: [chourico]
  cinnamon: [cassia, canela, canelle, cinammon, cinamon]
  citrus: [citron, calamansi, kalamansi, calamondin, sudachi]
  clam: [vongole, palourde, littleneck, quahog, clam juice]
  coconut: [coconut butter]
  cookie: [digestive, digestive biscuit, gingernut, ginger nut, speculoos, wafer, ratafia, oreo,
    hobnob, nilla wafer, florentine, tuile, biscoff]
  cooking spray: [non-stick spray, baking spray]
  corn: [niblets, corn cob, cob]
  cornmeal: [corn masa, masa flour, corn masa flour, masarepa, maseca]
  cornstarch: [starch]
  crab: [dungeness]
  cracker: [oyster cracker]
  cream: [creamed, creme]
  cream cheese: [philadelphia]
  cumin: [zeera, jeera]
  curry paste: [red curry paste, green curry paste, yellow curry paste, thai red curry paste,
    thai green curry paste, thai curry paste, massaman curry paste, panang curry paste]
  Dijon mustard: [grey poupon]
  dill: [dill weed]
  dough: [doughball, crescent roll]
  dripping: [drippings]
  duck: [mallard, teal]
  edible flower: [petal, violet, pansy, viola, primrose, marigold, cornflower, geranium,
    chrysanthemum, calendula, oxalis, lily bud]
  egg: [eggwash, egg wash, hens egg, duck egg, ducks egg, quail egg, quails egg, goose egg,
    chicken egg]
  egg white: [albumin]
  endive: [frissee]
  fat: [grease]
  fennel: [fennel pollen]
  fermented black bean: [dou chi]
  fig: [mission fig]
  fish: [pomfret, shad, dace, sablefish, wahoo, milkfish, garfish, sea trout, grayling]
  fish sauce: [nuoc nam, garum, patis]
  fish stick: [fishfinger]
  flatbread: [khobz, markook, piadina, pide, lavosh, saj]
  flaxseed: [flax milk, flax egg]
  flour: [floured, flouring, plain flour, white flour, all-purpose flour, self-raising flour,
    self-rising flour, bread flour, cake flour, pastry flour, pasta flour, regular flour,
    strong flour, atta, maida, roux, ap flour]
  focaccia: [foccacia, foccaccia]
  food coloring: [food colour, food color, gel colouring, food paint, lustre dust, luster dust,
    edible dust, lustre spray, dusting powder, colouring, coloring]
  fruit: [medlar, breadfruit, soursop, cherimoya, loquat, feijoa, sapote, jujube, kokum, granadilla,
    custard apple]
  fruit curd: [curd]
  fruit liqueur: [framboise, creme de mure, creme de framboise, eau de vie]
  game meat: [game]
  garlic: [garlicky, scapes]
  garlic powder: [granulated garlic]
  gelatin: [jellied, aspic, isinglass]
  ginger: [gingery]
  goat meat: [goat, kid goat]
  gold leaf: [glitter]
  goose meat: [goose]
  grain: [multigrain]
  grape: [muscat]
  grapeseed oil: [grapeseed]
  grits: [grit]
  ground meat: [mince]
  habanero: [habenero]
  haddock: [arbroath smokie, smokie]
  ham: [ham hock, tasso, bayonne, jambon, cotto]
  hazelnut: [hazelnut flour]
  herb: [herby, herbed, herbes, hyssop, meadowsweet, verbena, woodruff, sweet cicely, gremolata,
    fenugreek leaves]
  herbal tea: [camomile]
  hot sauce: [franks redhot, redhot, cholula, tapatio, texas pete]
  ice cream: [kulfi]
  jalapeño: [jalepeno, jalapeno pepper]
  jam: [preserves, membrillo]
  juice: [nectar]
  kale: [cavalo nero]
  lamb: [agneau]
  lamb chop: [barnsley chop]
  leafy green: [leafy vegetable, amaranth leaves, orach, chickweed, sea aster, sea purslane,
    monks beard, agretti]
  lemon: [lemony]
  lentil: [puy, urad, toor, masoor, urad dal, toor dal, masoor dal, moong dal, chana dal, masur]
  lettuce: [bibb, butterhead, butter lettuce, lambs lettuce, lamb lettuce, mache, oakleaf, oak leaf,
    lollo rosso, gem, batavia, webb, leaf lettuce]
  licorice: [liquorice]
  malt: [malted]
  maple syrup: [maple]
  maraschino cherry: [maraschino]
  margarine: [baking spread, buttery spread, vegetable spread, sunflower spread, olive oil spread,
    butter substitute, butter alternative]
  marinade: [marinated]
  Marsala: [madeira]
  masala: [chat masala, massala, vadouvan, balti]
  mascarpone: [marscarpone, marscapone]
  mashed potatoes: [creamy mash, champ]
  mayonnaise: [mayonaise, hellmanns, kewpie]
  milk: [regular milk, dairy milk, skimmed milk, cow milk, buffalo milk, leche]
  milk chocolate: [hersheys kisses]
  millet: [millet flour]
  mint: [minted]
  mixed nut butter: [hazelnut butter, pecan butter, walnut butter, pistachio butter]
  monkfish: [anglerfish]
  morel: [morelle]
  mozzarella: [fior di latte, buffalo mozzarella, mozarella, mozzarela]
  mushroom: [cremini, crimini, chestnut mushroom, maitake, shimeji, trompette, pied de mouton,
    champignon, hen of the woods, baby bella, wood ear, fungus, eryngii, nameko, boletus, cepe,
    mousseron, puffball, duxelles, matsutake, lions mane, portabellini, chicken of the woods,
    shrooms]
  mustard: [grain mustard, kasundi]
  nut milk: [hazelnut milk, macadamia milk, walnut milk, pistachio milk]
  oat: [oatmeal]
  oil: [salad oil]
  olive: [kalamata, nicoise olive, taggiasca, castelvetrano, arbequina]
  onion: [vidalia, silverskin, cipollini]
  orange: [blood orange, seville]
  oregano: [origan]
  organ meat: [tongue, innards, giblet, lung, intestine, brain, organs]
  papaya: [paw paw]
  parmesan: [parmesean, parm]
  parsley: [parsely]
  pasta: [conchiglie, conchiglioni, ditalini, cavatappi, cavatelli, gemelli, campanelle, paccheri,
    pennette, trofie, casarecce, manicotti, pastina, tubetti, mostaccioli, pizzoccheri,
    regular pasta, bowtie, trenette, gnocchetti, radiatori, mafaldine, strozzapreti, garganelli,
    acini di pepe, anelli, pici, rotelle, lumache, mafalde, malloreddus, reginette, stelline,
    anellini, spirali, trottole, casarecci, bigoli, fideo, fideos]
  pastry: [crust, pastry case, tart case, tart shell, flan case, vol au vent]
  pea: [pea milk]
  pear: [comice, bosc, anjou, bartlett, nashi, williams, rocha pear, poire, william]
  pecorino: [romano, locatelli]
  phyllo: [brik, kataifi, kadaifi]
  pigeon pea: [gungo pea]
  pinto bean: [pinto]
  plant milk: [milk alternative, milk substitute, dairy alternative, dairy substitute,
    cheese alternative, cheese substitute, cream substitute, cream alternative, yogurt alternative,
    vegan alternative, dairy-free alternative]
  plum: [umeboshi, pluot, mirabelle]
  poppy seed: [poppy]
  pork: [pig, hog, trotter, pata negra, boston butt, iberico pork, jowl, chashu, porchetta,
    picnic shoulder]
  pork chop: [porkchop]
  pork rind: [chicharrones]
  port wine: [port]
  potato: [maris piper, king edward, desiree, yukon gold, yukon, russet, jersey royal, charlotte,
    fingerling, ratte, anya, pink fir apple, pink fir, estima, bintje, salad potato, potatoe]
  powdered sugar: [confectioner sugar]
  prosciutto: [prosciuto, proscuitto, proscuito]
  quinoa: [quinoa flour]
  rabbit meat: [rabbit, hare]
  radicchio: [treviso, castelfranco, tardivo]
  red meat: [stew meat, stewing meat]
  refried beans: [frijoles refritos]
  rice: [calasparra, bomba, vialone nano, koji, shio koji, arroz, riso, calrose, pudding rice]
  rice wine: [shao hsing, shaohsing, shao xing, shaoshing, shoaxing]
  rose water: [rose, rose petal]
  rum: [malibu, cachaca]
  salad greens: [mixed leaves, mixed salad, leaf salad, green leaves, baby leaves, micro salad,
    micro leaves, garden leaves, salad leaf, micro greens, salad mix]
  salt: [kala namak, seasalt, sel gris, salt substitute]
  sausage: [cumberland sausage, luganega, frankfurter, wiener, casing, saveloy, linguica, boudin,
    kabanos, boerewors, saucisse, sobrasada, sujuk, longaniza, rookworst, salsiccia, falukorv]
  seafood: [fruits de mer, frutti di mare]
  seaweed: [gim, arame, sushi nori]
  sesame: [gingelly]
  shallot: [banana shallot, echalion, eschalot]
  shellfish: [sea squirt, barnacle]
  sherry: [fino, oloroso, amontillado, manzanilla, pedro ximenez, ximenez, jerez, px]
  shiitake: [shitake]
  shortening: [trex]
  shrimp: [crevette, gamba]
  skate wing: [skate]
  soda: [cream soda]
  sofrito: [sofritto, soffritto]
  sorghum: [sorghum flour]
  sourdough starter: [levain]
  soy: [yuba]
  soy sauce: [light soy, dark soy, soy, kikkoman]
  sparkling water: [tonic, perrier]
  spice: [spiced]
  spicy food: [spicy]
  sprinkles: [nonpareils]
  squab: [pigeon, wood pigeon]
  squash: [marrow, delicata, crown prince, buttercup squash]
  squid: [chipirones]
  sriracha: [siracha]
  star anise: [anis]
  stock: [cooking liquor]
  stock cube: [oxo, bovril, stock pot, stockpot, bouillion, boullion]
  sugar: [caster, sugared, cane sugar, fructose, dextrose, sucrose, isomalt, jam sugar, fruit sugar]
  summer savory: [dried savory, winter savory]
  sun-dried tomato: [sunblush, sunblushed, sunblush tomato]
  sunflower oil: [sunflower]
  syrup: [grenadine, gomme, stock syrup]
  tahini: [sesame seed paste, tehina]
  tea: [teabag, lapsang souchong, sencha, assam, darjeeling]
  teff: [teff flour]
  toast: [melba toast, melba]
  tofu: [aburaage]
  tomato: [san marzano, roma, plum tomato, beef tomato, beefsteak tomato, datterini, sungold,
    pomodoro, pomodorini, salad tomato, tomatoe]
  tortilla: [wrap, tlayuda]
  tortilla chip: [totopos]
  truffle: [truffled]
  turmeric: [curcuma, tumeric]
  vegetable: [mirepoix, crudites]
  venison: [deer, roe deer, elk]
  vermouth: [noilly prat, lillet]
  vinegar: [pickled]
  water: [ice, crushed ice, ice cubes, iced water]
  wheat: [wheatberry, feuilletine, rusk]
  whiskey: [jack daniels, scotch whisky]
  white bean: [navy, coco bean, alubias]
  white fish: [bass, mullet, ling, flatfish, pouting, megrim, daurade, wreckfish, tilefish, pompano,
    porgies, zander, grenadier, wolffish, pout, weever]
  wild greens: [dandelion, ramps, ramson]
  wine: [burgundy, bordeaux, sauternes, moscatel, muscatel, vin santo, sauvignon, pinot, vin,
    sangiovese, barbera, zinfandel, syrah, gewurztraminer, vinho, banyuls, beaujolais, muscadet,
    chablis, sancerre, viognier, tempranillo, grenache, dessert wine]
  wonton wrapper: [wrapper, wanton wrapper]
  Worcestershire sauce: [worcester, worchester, worchestershire, worchestershire sauce,
    worstershire]
  xanthan gum: [xantham, xantham gum]
  yeast: [brewers yeast]
  yogurt: [dahi, regular yogurt, natural yogurt, natural yoghurt, goats yoghurt, goats yogurt,
    goat yogurt, yoghourt]
  zucchini: [zucchini noodle, zoodle, courgetti, zuchini, zuccini]

# A word for the first concept names only a part of any of the others: "lemon juice", "garlic cloves".
parts:
  bean: [coffee, cocoa, vanilla, soy]
  berry: [spice, grain]
  bun: [pastry, phyllo, cheese, marzipan, fondant]
  clove: [garlic]
  drumstick: [poultry]
  fat: [meat, dairy, seafood, coconut milk, vegetable]
  fruit: [citrus]
  ground meat: [meat, garlic, onion]
  juice: [fruit, vegetable, meat, seafood, ginger]
  leafy green: [vegetable]
  meat: [meat, seafood, coconut]
  paste: [garlic, ginger, tamarind, anchovy, nut, fruit, lemongrass, wasabi, chipotle, food coloring, tahini, herb, vanilla]
  pastry: [bread]
  potato chip: [vegetable, fruit]
  ribs: [beef, pork, lamb, venison, vegetable]
  seed: [vegetable, fruit, spice, herb, seed]
  steak: [meat, seafood, vegetable, tofu]
  vegetable: [fat, stock]

# These show that a part is only being handled: "1 chili, seeds removed".
handling: remove removed only discard discarded scraped scooped reserved into zest zested trimmed separated
  peeled squeezed retained picked extracted rendered

# These could hold anything, and leave a line unidentified unless they go with one of the kinds listed.
vague:
  mix: [herb, spice, seasoning, leafy green, nut, seed, berry, flour, dessert, soup, stuffing, gravy]
  mixture: [herb, spice]
  blend: [herb, spice, seasoning, cheese, leafy green, flour, oil, rice, coffee, tea]
  powder: [herb, spice, seasoning, vegetable, fruit, ingredient, drink, dessert, dairy, egg, nut, gravy]
  filling: [dessert]
  topping: []
  coating: []
  glaze: [vinegar]
  glazed: []
  spread: [dairy, margarine, jam]
  rub: [spice, herb, seasoning]
  stuffed: []
  filled: []
  coated: []
  dressed: [crab, lobster]
  base: [pizza, dessert, pastry, stock, soup, vegetable, fruit]
  starter: [bread]
  meal: [grain, seed, nut, matzo]
  bar: [chocolate, candy, cereal, butter]

# These leave a line unidentified unless it says somewhere what they are pieces of.
pieces:
  - of: [meat, seafood, stock, fat, meat substitute, tofu, organ meat, dish]
    words: >-
      belly bone bones breast breasts carcase carcass carcasses cheek cheeks chops claws cutlet
      cutlets drumettes escalope escalopes filet filets fillet fillets flank goujons hock hocks
      knuckle leg legs loin loins medallions neck necks patties patty rump rumps shank shanks shin
      shoulder shoulders tenderloin tenderloins tentacles thigh thighs wing winglets
  - of: [pasta, seafood, egg, nut, legume, pastry, tortilla, coconut, spice, dessert]
    words: elbows shells
  - of: [cheese, salt, sugar]
    words: alternative

optional: [optional, optionally, if desired, if you like, if liked, if you wish, if using, if wanted]

# Alone on a line, these head a list.
headings: [ingredients, topping, garnish, filling, to serve, to garnish, to finish, to decorate,
  for serving, for garnish, optional, optional toppings, equipment, special equipment,
  you will need, decoration, glaze, assembly, to assemble, base, coating, dry ingredients,
  wet ingredients, method, notes, extras, toppings, mix-ins]

equipment: [skewer, cocktail stick, toothpick, string, twine, foil, parchment, baking paper,
  greaseproof paper, wax paper, paper towel, kitchen paper, kitchen roll, cling film, clingfilm,
  plastic wrap, muslin, cheesecloth, ramekin, baking sheet, baking tray, baking dish, baking pan,
  baking tin, cake tin, cake pan, cake board, cake case, loaf tin, loaf pan, muffin tin, muffin pan,
  muffin case, muffin cup, paper case, cupcake case, tart tin, pie dish, pie plate, pie pan,
  flan tin, roasting tin, casserole dish, pudding basin, cookie cutter, cookie sheet, pastry cutter,
  pastry brush, piping bag, pastry bag, rolling pin, thermometer, blender, food processor, mortar,
  pestle, skillet, wok, saucepan, frying pan, Dutch oven, slow cooker, pressure cooker, rice cooker,
  steamer, mandoline, mandolin, blowtorch, baking beans, wood chips, charcoal, spice grinder,
  coffee grinder, vegetable peeler, potato peeler, potato ricer, potato masher, melon baller,
  cheese grater, garlic press, ice cream maker, ice cream machine, pasta machine, tea towel,
  lolly stick, popsicle stick, sushi mat, pizza stone, waffle iron, mould, mold, dowel, candle,
  mixer, banana leaf, corn husk, whisk, cutter, fryer, deep fat fryer, air fryer, tart ring,
  smoker box, hay, wood chippings, pressure canner, grill pan, sheet pan, roasting pan,
  springform pan, bundt pan, stand mixer, oven bag, kitchen string, butchers string, zip-top bag,
  pie weights, stick blender, immersion blender, sugar thermometer, meat thermometer,
  candy thermometer, spatula, colander, meat mallet, thermos, oven-safe pan]

# These hold a food's name but are not that food.
idioms: [free range, fat free, low fat, full fat, reduced fat, non fat, half fat, lower fat,
  high fat, no salt added, low salt, reduced salt, salt free, low sugar, reduced sugar,
  no sugar added, no added sugar, long grain, short grain, medium grain, whole grain, the grain,
  fine grain, coarse grain, for seasoning, for dressing, to dip, walnut sized, walnut size,
  pea sized, pea size, egg sized, size of a walnut, size of a pea, deep fat, health food, food shop,
  food store, food grade, fish counter, meat counter, side dish, serving dish, the dish, this dish,
  a dish, dessert spoon, soup spoon, stir fry, stir fried, stir frying, cocoa solids, for stuffing,
  to toast, pin bone, back bone, butter knife, white meat, brown meat, dark meat, kidney shaped,
  heart shaped, eye of round, mixed with, for vegetarians, for vegans, corn fed, grass fed,
  milk fed, grain fed, ice cold, dolphin friendly, at a pinch, pine needles, douglas fir,
  douglas fir pine, the seasoning, ice bath, fat end, tea cup, coffee cup, egg cup, to grease,
  a paste, smooth paste, fine paste, thick paste, wafer thin, to roll, into fries, into chips,
  middle eastern, into rings]

# Words that name no food. Regular endings (-s, -ed, -ing, -ly, -est) are implied.
plain:
  amounts: >-
    abv additional amount amp ample approx approximate bag ball barrel batch bit block bottle bowl
    bowlful box brick bucket bulb bulk bunch bundle c can cap capful carton cent chunk cl cluster cm
    cms cmx container count couple ct ctn cube cup cupful dash day degree depth dessertspoon
    diameter dl dollop double doz dozen drizzle drop dsp ea ear eight eighteen eighth eleven enough
    envelope ex exactly extra f few fifteen fifth fifty finger fist fistful five fl floz fluid
    fluidounce foot forty four fourteen fourth ft g gal gallon generous glass glassful glug gm gr
    gram gramm gramme grind h half handful head heap height hint hour hr hundred ib in inch
    increment jar jigger jug jugful k kg kgs kilo kilogram knob l ladle ladleful lb lbs least length
    less level lg link liter litre log lot lt m majority matchbox maximum md measure measurement med
    metric mg milliliter millilitre min minimum minus minute ml mls mm month more most mug mugful
    multiple nearly nest nine ninety ninth no number once one ounce overnight oz ozfl ozs pack
    package packet pair part pat pc pck pcs pencil percent percentage piece pinch pint pk pkg pkt
    plenty portion postage pot potful pouch pound pt pts punnet qt qts qty quantity quart quarter
    ratio remaining ring round sachet sack scant scatter scoop scoopful second serving seven seventh
    several sheet shot single six sixteen sixth sixty size slab sleeve slice sm smidge smidgen
    splash spoon spoonful sprig sprinkle square squeeze squirt stalk stamp stem stick strip t
    tablespoon tablespoonful tablet tb tbl tblsp tbs tbsp tbsps teaspoon teaspoonful teensy ten
    tenth third thirteen thirty thousand three thumb thumbnail tin tinful total touch tray triple ts
    tsbp tsp tsps tub tube twelve twenty twice twist two unit v volume wedge week weigh weight width
    wineglass x year yield zero
  grammar: >-
    a about above absolutely across after again against ahead aka al all alla almost alone along
    already also alternatively although always am among amongst an and another any anyone anything
    anyway anywhere apart are arent around as aside at au aux avaliable away b basically be because
    been before behind being below beneath beside besides best better between beyond both but by
    cannot cant con could couldnt d da de definitely del des despite di did didnt do does doesnt
    done dont down du during e each earlier early eg either el else en et etc even ever every
    everyone everything except extremely fairly far finally fine first for from fully further
    furthermore generally gently good great had has hasnt have havent having he hence her here his
    honestly hopefully how however i id ideal ie if il ill im inside instead into is ish isnt it its
    itself ive just kind la last later le les let lets like ll lo mainly many may maybe me mid might
    mostly much multi must my myself n nb near nearby needn neither never next nice nobody non none
    nor not nothing now o obviously occasionally of off often ok okay on only onto onward optional
    or other otherwise our out outside over overall own p partially particularly per perhaps please
    plus possibly practically pre prefereably prior probably q quite rather re really regardless
    right s same semi seperate seperated shall she should shouldnt significantly simply since so
    some someone something sometimes somewhat somewhere soon sort specifically st still style
    subsitute substitute such super than that thats the their them then there therefore theres these
    they theyre this those though through throughout throw thru thus till to today together tomorrow
    tonight too took toward towards trust type ultra un under underneath unless until unto up upon
    us usually variety ve vegans vegetarians very via vs was wasnt way we well were weve what
    whatever whats when whenever where whereas wherever whether which whichever while whilst who
    whom whose why will with within without wont worse would wouldnt wrong yes yet you youd youll
    your youre yourself youve z
  size and state: >-
    accurate acting action active additive age airtight anejo appearance aroma aromatic artificial
    artisan assort assorted authentic average baby bad balance basic big bigger bite bitter
    bitterness bittersweet bland bleach blemish bodied bold boneless brine broad brut bubbly bulbous
    bushy buttery cage calorie candied cheap cheaper chewy chill choice chunky circular classic
    classico clean clear close cloudy coarse coarser coarsley cold colder colossal commercial common
    concentrate condense confit convenient conventional cookable cool cooler country creamy crisp
    crispy critical crumbly crunchiness crunchy crustless crusty crystal crystalised crystallise
    crystallize culinary culture cure curly curlyleaf damage damp decaf decaffeinated decent deep
    deeper dehydrate delicate delicious dense desiccate dessicated diet different dirty discolored
    discoloured disposable distil distill dried drier drinkable dry dulce dusky dwarf dyed easier
    easy edible empty enjoyable enrich entire equal equivalent essential ethnic evaporate excess
    exotic expensive fairtrade family famous fancy farm farmer farmhouse fashion fast fattier fatty
    favorite favourite feather feathery ferment fibrous field filter finer firm firmer fizzy flakey
    flaky flat flatleaf flavorful flavorless flavourful flavourless fleshy floral floury fluffy
    foamy fortify fragrant free fresco fresh fresher freshness freshwater frosted frothy frozen
    fruity full fun garden genuine giant glace grade grained grainy granulate granule grass greasy
    halal halves handy hard headless healthy hearty heatproof heavier heavy heirloom heritage high
    higher hollow home homemade homogenized hot hotter huge hydration iced imitation imperfect
    important individual industrial inexpensive instant intact intense intensity iodised iodized
    jacket juicy jumbo kick king kosher large larger largish leafy lean left leftover light lighter
    liquid lite little live local long longer longgrain longish loose low lower lowfat lukewarm
    lumpy main maincrop marsh mature mealy meaty medium mellow melty messy micro mild milder mini
    miniature misshapen mixed moderate modern moist moisture monounsaturated mushy narrow native
    natural nature neat neutral new nonfat nonreactive nonstick normal nutritious oily old open
    ordinary organic organically ovenproof overripe par pasteurise pasteurize pasture peppery
    perfect personal petite picante piccante piquant plain pliable plump point pointy
    polyunsaturated poor popular potent pourable powdered prebaked precut preheat premade premium
    prepackaged prepacked preservative preshredded presliced pretty prewashed prime probiotic proper
    pungent pure purpose quality queen quick raise range rapid raw reactive ready readymade real
    reconstitute reduce refine regular rehydrate reposado responsible reusable rich richer richness
    rindless ripe riper rise robust room rough runny rustic safe salted saltwater salty saturated
    savory savoury season seasonal sec seedless select self semisoft semisweet separate serrated
    shallow sharp sharpness shelf short shorter shortgrain silken similar simple skinless skinny
    slender slim slow small smaller smallish smoke smokey smoky smooth sodium soft softer solid sour
    source spare sparkle special specialist speciality specialty speedy spicier spiciness spreadable
    squishy stable stale standard starchy stemless stewing sticky stiff stinging stoneground
    stoneless straight strength stringy strong stronger sturdier sturdy subtle suckling superfine
    superfino sustainable sweet sweeten sweeter sweetness syrupy tall tangy tart tasty tawny
    temperature tender tepid thick thicker thickish thickness thin thinner thinnish tight tiny tough
    tougher traditional translucent transparent triangular tropical true typical uht unavailable
    unbaked unbeaten unblanched unbleached unblemished unblended unbroken uncolored uncoloured
    uncooked uncured uncut underripe undiluted undisturbed undrained undyed unfiltered unflavored
    unflavoured unfrozen ungreased unhealthy unheated unhomogenized unhulled uniform unique unlined
    unopened unpacked unpasteurised unpasteurized unpeeled unpitted unpodded unpopped unprepared
    unprocessed unrefined unripe unripened unroasted unrolled unsalted unscented unseasoned
    unshelled unsifted unskinned unsliced unsmoked unsoaked unsprayed unstrained unsulfured
    unsulphured unsweet unsweetened unthawed untoasted untreated untrimmed unused unwashed unwaxed
    unwrap useful vacuum various vintage virgin visible vital warm warmer waterproof wax waxy weak
    wet whipping whole wholegrain wholesome wide wider wild woody worth wrinkly yolked young yummy
  colors: >-
    amber bianco black blanc blanco blond blonde blue blush bright bronze brown color colorful
    colour colourful crimson dark darker gold golden gray green grey ivory marble multicolored
    multicoloured negro nero noir pale pink purple rainbow red rojo rosso rouge ruby scarlet shiro
    silver speckle stripe stripy tricolor verde white yellow
  cuts and parts: >-
    angle back backbone bark baton beak beard bias blade blossom boat body bottom branch bud butt
    button cartilage case cavity center centre chiffonade choke chop chump circle claw clump coin
    collar content coral core corner crescent criss crop cross crossways crosswise crown curl
    cylinder darne debris diagonal diamond dirt disc disk dust edge elbow end essence extract eye
    eyeball feet fin flake flanken flap flatiron flavor flavour flesh floret flower fore forequarter
    frond gel gill globe gristle gut guts hair halfway hanger haunch heart heel hindquarter hole
    horizontal hull husk incision ink inner joint julienne kernel knot lateral layer leaf leaved
    leaves lengthways lengthwise lump matchstick membrane middle moon muscle needle nib outer oval
    pattern pearl peel pin pinbone pinboned pip pit pith plant pocket pod pulp puree quill rack
    rectangle rectangular refuse rhizome ribbon ridge rim rind root saddle sand scale scent section
    segment semicircle shard shaving shell shoot shred side sideways silt sinew skeleton skin skirt
    slant slither sliver spear spike spine spiral spot spray stamen stone strand streaky stringed
    strings supreme surface tag tail taste tendon tendril thread throat tip top tract tranche
    triangle tuft underside upper vein vertebrae vertical vine waste wheel widthways widthwise
    wishbone zest
  preparation: >-
    able accompany accord according achieve acidulate activate actual add addition adjust adult
    advance aerate agitate allow analysis appear appropriate area arrange article ask assemble
    attach attention available avoid bake baked barbecued bash baste beat beaten become begin bend
    bent bind blacken blanch blended blender blending blind blister blitz blog bloom blot blow boil
    boned book boost bought bound boy braise brand break brew brief brighten bring broil broke
    broken brought bruise brush build built burnt butterfly buy buzz call caramelise caramelize
    carbonate care careful carry carve catch caught caution change char chargrill check child
    children chine choose churn clarify cleanse clip coat coddle collect combination combine come
    compare complement complete compress condition connect consider consistency contain continue
    control cook cost course cover crack create crimp crisscross crumble crush cut dabbed dad darken
    debeard debone decide decorate decoration decorative decorticate decrease defrost deglaze
    degrease dehull dente depend descale describe deseed deshell desire destalk destem destone
    detach determine devein develop dice difference dilute dilution dipped dipping direct direction
    dissolve dive diver divide dot douse drain dredge drench drip drive dunk ease eat effect
    emulsify enhance enjoy ensure especial example exclude expand expect experiment explain extend
    fact fall fan fed feed feel fell fetch filleted filleting find finish fit flambe flambeed flame
    flatten flip fold follow forage force forget form found freeze freshen friend frizzle fry
    garnish gather gentle get girl give given glazing go goes got grandmother grate greased greasing
    griddle grill ground grow grown guest guide guideline halve hand handle hang hardboiled harden
    harvest heat held help hit hold hope hung idea immerse improve include incorporate increase
    infuse infusion ingredient insert instruction interval invert item juiced juicing keep kept
    kibble knead know known label laid lay learn leave legged lenghtways lengthen lie lift lighten
    line liquidise liquidize list look loosen lose love macerate made make mark mash massage match
    matter mean melt men mention method microwavable microwave microwaveable mill minced mist mixing
    model moisten mold mom mother mould mound move muddle mum name necessary necked need nestle
    notch note notice offer oiled oiling omit online option order originate overcook overfill
    overlap overmix overpower page paint parboil pare pass pay peak people person photo pick
    pickling picture pierce pile pipe place pluck plunge poach pop popped position possible post
    pour preboiled precooked prefer preferable preferably preference preparation prepare present
    presentation preserved preserving press prevent previous prick print problem process produce
    product proof prove provide puff puffed pull pulsed pulverise pulverize purchase purge push put
    reach read ream rear reason recent recipe recommend recommendation refer refresh refrigerate
    region reheat relate release remain remainder remember render repeat replace replacement require
    resemble reserve rest result retain return rewarm rid rinse rip ripen roast rolled rolling
    rubbed rubbing ruffle run safety sandwiched saute sauteed save say scald scissor scorch score
    scrape scrapped scratch scrub scrunch seal sear secure see seeded seem selection sell send serve
    set shake shaken shape shave shear shorten show shown shrink shuck shut sieve sift simmer sink
    sit site skewered skim skip slacken slake slash slather slight slit slosh smash smear smother
    snap snip snug soak soften sold solution space spatchcock spell spend spill spin spiralise
    spiraliser spiralize spiralizer split spreading spritz sprouted sprouting spun squashed squidge
    squish stack stage stand start stay steam steep stemmed step sterilise sterilize stewed stiffen
    stir stop store strain stretch stuck stud stuff submerge suffice suggest suit suitable sure swap
    sweat swell swipe swirl take taken tamp tap tear tease technique tell temper tend tenderise
    tenderised tenderize test texture thaw thicken thing think thoroughly tie time toasted toasting
    told topped torch torn toss toughen transfer travel trick trickle trim trouble truss try tuck
    tumble turn tying uncover undercook undo unmold unroll untie use vary version video wait want
    wash watch wear website whip whirl whisk whiz whizz wilt wipe wish wither women word work world
    wrapped wrapping wring write writing wrung
  kitchen: >-
    air aisle alder aluminium aluminum applewood autumn bain baker bakery baller bamboo basket bath
    beech bell birch bird birthday bistro board breakfast brewery burner butcher cafe cafetiere cane
    cast cedar ceramic chef chemist chipping christmas cloth colander copper counter cupboard cutter
    deli delicatessen dinner dish easter electric enamel equipment fire fishmonger food forest fork
    freezer fridge gas glove grater greengrocer grinder grocer grocery halloween hammer hay hickory
    hob holiday hook house iron kettle kiln kitchen knife knives lake lid liquidiser liquidizer
    lunch machine mallet marie market meal mesquite metal microplane mineral morning mountain night
    oak ocean oven pan pantry paper party peeler picnic plastic plate platter processor pub
    refrigerator restaurant retailer ricer river rock royal rubber running scissors sea shaker
    sharpen shop silicone slicer smoker spatula spring stainless star steel stove strainer summer
    sun supermarket supper supplier table thanksgiving tiger timer toaster tongs tool towel tweezers
    twig utensil vessel winter wood wooden woodfire zester
  origins: >-
    afghan africa african alaska alaskan algerian amalfi america american argentine argentinean
    argentinian armenian asia asian atlantic australian austrian ayrshire balkan baltic basque
    bavarian belgian bengal bombay boston brazilian britain british bulgarian burmese cajun
    calabrian california californian cambodian canada canadian cantonese caribbean carolina catalan
    central ceylon chicago chilean china chinese city coast colombian continental cornish cornwall
    county creole croatian cuban cumberland cumbrian cyprus czech danish delhi devon dominican
    dorset dutch east eastern egyptian england english essex ethiopian europe european filipino
    finnish florida france french genoa genovese georgia georgian german ghanaian gloucestershire
    goan greece greek guernsey gujarati gulf haitian hawaiian himalayan holland holy hong hunan
    hungarian iceland icelandic idaho india indian indonesian iranian iraqi ireland irish island
    israeli italian italy jamaican japan japanese jersey kashmiri kent kenyan kerala kong korea
    korean lankan laotian latin lebanese leicestershire lincolnshire london louisiana madagascan
    madagascar madras maine malaysian mediterranean memphis mexican mexico milan modena morecambe
    moroccan naples neapolitan nepalese nigerian nordic norfolk normandy north northern
    northumberland norwegian oaxacan okinawan oregon oriental pacific pakistani paris parisian parma
    perigord persian peruvian polish portuguese provencal provence puerto punjabi rican roman
    russian salvadoran sardinian scandinavian scotch scotland scottish senegalese shanghai shetland
    sichuan sichuanese sicilian sicily singapore somerset south southern spain spanish sri suffolk
    sussex swedish swiss syrian szechuan tahitian taiwanese texas thai thailand tibetan toulouse
    tunisian turkish tuscan tuscany uk ukrainian usa valley venezuelan venice vermont vietnam
    vietnamese virginia wales welsh west western wisconsin york yorkshire yucatan zealand
  varieties and brands: >-
    acacia alphonso arthur barbary bay beluga bertolli bing blackstrap bob bragg brandywine buffalo
    burford butterball camp chantenay charentais cherokee chioggia clover coho colman concord
    conference cow dinosaur dover duke eagle ewe fuji gala galia gordal goya gressingham hass
    heather heinz hunt jasmine joe kaffir kee key kipfler kirby kum lacinato lady lawry lee libby
    lilliput lyle maldon manila manuka marcona marmande marrowfat mccormick meyer morello morton
    mutti navel nonpareil nonpareille palm picholine pinhead pomace pullman rao razor rigate rooster
    roscoff sainsbury schwartz sebago sheep skipjack sockeye swanson tesco tipo trader valencia
    victoria waitrose wildflower yellowfin zebra
