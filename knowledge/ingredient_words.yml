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
  adzuki bean: [adzuki]
  alcohol: [liquor, spirit]
  anchovy: [boquerones, gentlemans relish, gentlemens relish]
  apple: [bramley, granny smith, braeburn, cox, pippin, golden delicious, honeycrisp, pink lady,
    coxs, russet apple]
  arugula: [rocket]
  bacon: [rasher]
  baking soda: [soda bicarbonate, bicarbonate, bicarbonate soda]
  barley: [pot barley]
  batter: [battered]
  bean: [frijoles]
  beef: [chuck, topside, silverside, onglet, bavette, wagyu, ox, calf, boeuf, jacobs ladder, oxen,
    cote de boeuf, angus, aberdeen angus, chateaubriand, forerib, fore rib, striploin, tri-tip,
    bovine, wagu, dexter beef, entrecote]
  beer: [guinness, porter]
  beet: [bulls blood]
  bell pepper: [pimento, pimiento, piquillo, romero pepper, romano pepper, peppadew, red peppers,
    sweet red pepper, piquillo pepper, pimento pepper, roasted pepper, mixed peppers, red bell,
    green bell]
  berry: [tayberry, bramble, rowan, cloudberry, sea buckthorn, aronia]
  bison meat: [bison]
  black pepper: [ground pepper, peppered, green peppercorn, cracked pepper, white peppercorn,
    black peppercorn, peppermill, kampot, tellicherry]
  black vinegar: [chinkiang]
  blue cheese: [bleu, dolcelatte, stichelton, shropshire blue, cashel blue, danish blue, saint agur,
    st agur, cambozola, dorset blue vinny, bleu dauvergne, fourme dambert, maytag, cabrales,
    colston bassett]
  boar meat: [boar]
  bread: [loaf, bloomer, farl, plain bread, regular bread, pain, pain de campagne, fougasse, miche,
    granary, boule, pane]
  breadcrumb: [crumb, breaded, crumbed]
  bun: [roll, hoagie roll, teacake, slider bun, kaiser roll, hawaiian roll, sub roll]
  butter: [buttered, buttering, beurre, beurre noisette, salted butter, unsalted butter,
    regular butter, dairy butter]
  cabbage: [savoy, hispi, coleslaw mix, slaw mix, january king]
  cake: [sponge, sponge cake, madeira cake, cake mix]
  candy: [sweets, smarties, m and ms, popping candy, dragee]
  caviar: [oscietra, avruga, lumpfish]
  cereal: [rice krispies, krispies, weetabix, cheerios, chex]
  cheddar: [red leicester, wensleydale, lancashire, cheshire, caerphilly, double gloucester,
    lincolnshire poacher]
  cheese: [cheesy, fromage, formaggio, ogleshield, berkswell, port salut, oaxaca, crottin, mont dor,
    stinking bishop, pont leveque, yarg, tunworth, crowdie, kefalotyri, graviera, epoisses, morbier,
    tomme, cantal, scamorza, caciocavallo, chaource, langres, munster, limburger, chihuahua cheese,
    panela, tilsit, mahon, idiazabal, leerdammer, boursin, string cheese]
  cheese sauce: [cheese soup]
  chicken: [hen, broiler, fryer chicken]
  chickpea: [chana]
  chili flakes: [pul biber, biber, urfa, espelette, espelette pepper, piment d'espelette,
    pepper flakes, gochugaru, crushed red pepper flakes, red chilli flakes, red chili flakes,
    red chile flakes, aleppo, marash]
  chili pepper: [chili, guajillo, pasilla, arbol, cascabel, anaheim, fresno, aji, amarillo,
    birds eye, serrano chile, serrano chili, serrano chilli, jalapeno pepper, chipotle pepper,
    poblano pepper, habanero pepper, scotch bonnet pepper, mirch, peperoncino, hot red pepper,
    hot green pepper, serrano, chilles, panca, nora, shishito, rocoto, chiltepin, mulato, morita,
    hatch chile, piri piri, peri peri, finger chilli]
  chocolate: [chocolate chip, chocolate drop, chocolate button, couverture, bournville, valrhona]
  cinnamon: [cassia, canela, canelle]
  citrus: [citron, calamansi, kalamansi, calamondin, sudachi]
  clam: [vongole, palourde, littleneck, quahog, clam juice]
  cookie: [digestive, digestive biscuit, gingernut, ginger nut, speculoos, wafer, ratafia, oreo,
    hobnob, nilla wafer, florentine, tuile, biscoff]
  cooking spray: [non-stick spray, baking spray]
  corn: [niblets, corn cob, cob]
  cornmeal: [corn masa, masa flour, corn masa flour, masarepa]
  cornstarch: [starch]
  cream: [creamed, creme]
  cumin: [zeera, jeera]
  dough: [doughball, crescent roll]
  dripping: [drippings]
  duck: [mallard, teal]
  edible flower: [petal, violet, pansy, viola, primrose, marigold, cornflower, geranium,
    chrysanthemum, calendula, oxalis, lily bud]
  egg: [eggwash, egg wash, hens egg, duck egg, ducks egg, quail egg, quails egg, goose egg,
    chicken egg]
  fat: [grease]
  fennel: [fennel pollen]
  fig: [mission fig]
  fish: [pomfret, shad, dace, sablefish, wahoo, milkfish]
  fish sauce: [nuoc nam, garum, patis]
  fish stick: [fishfinger]
  flour: [floured, flouring, plain flour, white flour, all-purpose flour, self-raising flour,
    self-rising flour, bread flour, cake flour, pastry flour, pasta flour, regular flour,
    strong flour, atta, maida, roux]
  food coloring: [food colour, food color, gel colouring, food paint, lustre dust, luster dust,
    edible dust, lustre spray, dusting powder, colouring, coloring]
  fruit: [medlar, breadfruit, soursop, cherimoya, loquat, feijoa, sapote, jujube, kokum, granadilla]
  fruit liqueur: [framboise, creme de mure, creme de framboise, eau de vie]
  game meat: [game]
  garlic: [garlicky, scapes]
  garlic powder: [granulated garlic]
  goat meat: [goat, kid goat]
  gold leaf: [glitter]
  goose meat: [goose]
  grain: [multigrain]
  grape: [muscat]
  grapeseed oil: [grapeseed]
  grits: [grit]
  ground meat: [mince]
  haddock: [arbroath smokie, smokie]
  ham: [ham hock, tasso, bayonne, jambon, cotto]
  herb: [herby, herbed, herbes, hyssop, meadowsweet, verbena, woodruff, sweet cicely, gremolata,
    fenugreek leaves]
  hot sauce: [franks redhot, redhot, cholula, tapatio, texas pete]
  ice cream: [kulfi]
  jam: [jelly, preserves, membrillo]
  juice: [nectar]
  kale: [cavalo nero]
  lamb chop: [barnsley chop]
  leafy green: [leafy vegetable, amaranth leaves, orach, chickweed, sea aster, sea purslane,
    monks beard, agretti]
  lentil: [puy, urad, toor, masoor, urad dal, toor dal, masoor dal, moong dal, chana dal]
  lettuce: [bibb, butterhead, butter lettuce, lambs lettuce, lamb lettuce, mache, oakleaf, oak leaf,
    lollo rosso, gem, batavia, webb, leaf lettuce]
  licorice: [liquorice]
  malt: [malted]
  maple syrup: [maple]
  maraschino cherry: [maraschino]
  margarine: [baking spread, buttery spread, vegetable spread, sunflower spread, olive oil spread]
  marinade: [marinated]
  Marsala: [madeira]
  masala: [chat masala, massala, vadouvan, balti]
  mashed potatoes: [creamy mash, champ]
  milk: [regular milk, dairy milk, skimmed milk, cow milk, buffalo milk, leche]
  mint: [minted]
  mozzarella: [fior di latte, buffalo mozzarella]
  mushroom: [cremini, crimini, chestnut mushroom, maitake, shimeji, trompette, pied de mouton,
    champignon, hen of the woods, baby bella, wood ear, fungus, eryngii, nameko, boletus, cepe,
    mousseron, puffball, duxelles, matsutake, lions mane, portabellini]
  olive: [kalamata, nicoise olive, taggiasca, castelvetrano, arbequina]
  onion: [vidalia, silverskin]
  orange: [blood orange, seville]
  organ meat: [tongue, innards, giblet, lung, intestine, brain]
  papaya: [paw paw]
  pasta: [conchiglie, conchiglioni, ditalini, cavatappi, cavatelli, gemelli, campanelle, paccheri,
    pennette, trofie, casarecce, manicotti, pastina, tubetti, mostaccioli, pizzoccheri,
    regular pasta, bowtie, trenette, gnocchetti, radiatori, mafaldine, strozzapreti, garganelli,
    acini di pepe, anelli, pici]
  pastry: [crust, pastry case, tart case, tart shell, flan case, vol au vent]
  pear: [comice, bosc, anjou, bartlett, nashi, williams, rocha pear, poire]
  pecorino: [romano, locatelli]
  phyllo: [brik, kataifi, kadaifi]
  pigeon pea: [gungo pea]
  pinto bean: [pinto]
  plum: [umeboshi, pluot, mirabelle]
  poppy seed: [poppy]
  pork: [pig, hog, trotter, pata negra, boston butt, iberico pork, jowl, chashu, porchetta]
  port wine: [port]
  potato: [maris piper, king edward, desiree, yukon gold, yukon, russet, jersey royal, charlotte,
    fingerling, ratte, anya, pink fir apple, pink fir, estima, bintje]
  powdered sugar: [confectioner sugar]
  rabbit meat: [rabbit, hare]
  radicchio: [treviso, castelfranco, tardivo]
  refried beans: [frijoles refritos]
  rice: [calasparra, bomba, vialone nano, koji, shio koji, arroz, riso, calrose]
  rice wine: [shao hsing, shaohsing, shao xing, shaoshing]
  rose water: [rose, rose petal]
  rum: [malibu]
  salad greens: [mixed leaves, mixed salad, leaf salad, green leaves, baby leaves, micro salad,
    micro leaves, garden leaves, salad leaf, micro greens, salad mix]
  salt: [kala namak, seasalt, sel gris]
  sausage: [cumberland sausage, luganega, frankfurter, wiener, casing, saveloy, linguica, boudin,
    kabanos, boerewors, saucisse, sobrasada, sujuk, longaniza]
  seaweed: [gim, arame]
  shallot: [banana shallot, echalion, eschalot]
  sherry: [fino, oloroso, amontillado, manzanilla, pedro ximenez, ximenez, jerez, px]
  shortening: [trex]
  skate wing: [skate]
  soy: [yuba]
  soy sauce: [light soy, dark soy, soy]
  sparkling water: [tonic]
  spice: [spiced]
  spicy food: [spicy]
  squab: [pigeon, wood pigeon]
  squash: [marrow, delicata, crown prince]
  star anise: [anis]
  stock: [cooking liquor]
  stock cube: [oxo, bovril, stock pot, stockpot]
  sugar: [caster, sugared, cane sugar, fructose, dextrose, sucrose, isomalt]
  summer savory: [dried savory, winter savory]
  sun-dried tomato: [sunblush, sunblushed, sunblush tomato]
  sunflower oil: [sunflower]
  syrup: [grenadine, gomme]
  tea: [teabag, lapsang souchong, sencha, assam, darjeeling]
  toast: [melba toast, melba]
  tofu: [aburaage]
  tomato: [san marzano, roma, plum tomato, beef tomato, beefsteak tomato, datterini, sungold,
    pomodoro, pomodorini]
  tortilla: [wrap, tlayuda]
  vegetable: [mirepoix, crudites]
  venison: [deer, roe deer, elk]
  vermouth: [noilly prat, lillet]
  vinegar: [pickled]
  water: [ice, crushed ice, ice cubes]
  wheat: [wheatberry, feuilletine, rusk]
  whiskey: [jack daniels, scotch whisky]
  white bean: [navy, coco bean, alubias]
  white fish: [bass, mullet, ling, flatfish, pouting, dab, megrim, daurade, wreckfish, tilefish,
    pompano, porgies, zander]
  wild greens: [dandelion, ramps, ramson]
  wine: [burgundy, bordeaux, sauternes, moscatel, muscatel, vin santo, sauvignon, pinot, vin,
    sangiovese, barbera, zinfandel, syrah, gewurztraminer, vinho, banyuls, beaujolais, muscadet,
    chablis, sancerre, viognier, tempranillo, grenache]
  wonton wrapper: [wrapper, wanton wrapper]
  Worcestershire sauce: [worcester]
  yogurt: [curd, dahi, regular yogurt, natural yogurt, natural yoghurt]

# A word for the first concept names only a part of any of the others: "lemon juice", "garlic cloves".
parts:
  bean: [coffee, cocoa, vanilla, soy]
  berry: [spice, grain]
  bun: [pastry, phyllo, cheese, marzipan, fondant]
  clove: [garlic]
  drumstick: [poultry]
  fat: [meat, dairy, seafood, coconut milk]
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

# These show that a part is only being handled: "1 chili, seeds removed".
handling: remove removed only discard discarded scraped scooped reserved into zest zested trimmed separated
  squeezed retained picked extracted rendered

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
  substitute: [salt, sugar]
  alternative: []
  meal: [grain, seed, nut, matzo]
  cutlet: [meat, fish]
  patty: [meat]
  bar: [chocolate, candy, cereal, butter]

optional: [optional, optionally, if desired, if you like, if liked, if you wish, if using, if wanted]

# Alone on a line, these head a list.
headings: [ingredients, topping, garnish, filling, to serve, to garnish, to finish, to decorate,
  for serving, for garnish, optional, optional toppings, equipment, special equipment,
  you will need, decoration, glaze, assembly, to assemble, base, coating, dry ingredients,
  wet ingredients, method, notes, extras]

equipment: [skewer, cocktail stick, toothpick, string, twine, foil, parchment, baking paper,
  greaseproof paper, wax paper, paper towel, kitchen paper, kitchen roll, cling film, clingfilm,
  plastic wrap, muslin, cheesecloth, ramekin, baking sheet, baking tray, baking dish, baking pan,
  baking tin, cake tin, cake pan, cake board, cake case, loaf tin, loaf pan, muffin tin, muffin pan,
  muffin case, muffin cup, paper case, cupcake case, tart tin, pie dish, pie plate, pie pan,
  flan tin, roasting tin, casserole dish, pudding basin, cookie cutter, cookie sheet, pastry cutter,
  pastry brush, piping bag, pastry bag, rolling pin, thermometer, blender, food processor, mortar,
  pestle, skillet, wok, saucepan, frying pan, Dutch oven, slow cooker, pressure cooker, rice cooker,
  steamer, mandoline, mandolin, blowtorch, baking beans, wood chips, charcoal, spice grinder,
  coffee grinder, pepper mill, vegetable peeler, potato peeler, potato ricer, potato masher,
  melon baller, cheese grater, garlic press, ice cream maker, ice cream machine, pasta machine,
  tea towel, lolly stick, popsicle stick, sushi mat, pizza stone, waffle iron, mould, mold, dowel,
  candle, mixer, banana leaf, corn husk, whisk, cutter, fryer, deep fat fryer, air fryer, tart ring,
  smoker box, hay, wood chippings, pressure canner, grill pan, sheet pan, roasting pan,
  springform pan, bundt pan, stand mixer, oven bag, kitchen string, butchers string, zip-top bag,
  pie weights, stick blender, immersion blender, sugar thermometer, meat thermometer,
  candy thermometer, spatula, colander]

# These hold a food's name but are not that food.
idioms: [free range, fat free, low fat, full fat, reduced fat, non fat, half fat, lower fat,
  high fat, no salt added, low salt, reduced salt, salt free, low sugar, reduced sugar,
  no sugar added, no added sugar, long grain, short grain, medium grain, whole grain, the grain,
  fine grain, coarse grain, for seasoning, for dressing, to dip, walnut sized, walnut size,
  pea sized, pea size, egg sized, size of a walnut, size of a pea, deep fat, health food, food shop,
  food store, food grade, fish counter, meat counter, side dish, serving dish, the dish, this dish,
  a dish, dessert spoon, soup spoon, stir fry, stir fried, stir frying, cocoa solids, for stuffing,
  to toast, pin bone, back bone, butter knife, white meat, brown meat, dark meat, kidney shaped,
  heart shaped, eye of round, mixed with, can substitute, or substitute, a substitute,
  for vegetarians, for vegans, corn fed, grass fed, milk fed, grain fed, ice cold, dolphin friendly,
  at a pinch, pine needles, douglas fir, douglas fir pine, the seasoning, ice bath, fat end,
  tea cup, coffee cup, egg cup]

# Words that name no food. Regular endings (-s, -ed, -ing, -ly, -est) are implied.
plain:
  amounts: >-
    additional amount approx approximate bag ball barrel batch bit block bottle bowl bowlful box
    brick bucket bulb bulk bunch bundle c can cap capful carton cent chunk cl cluster cm cms cmx
    container count couple ct ctn cube cup cupful dab dash day degree depth dessertspoon diameter dl
    dollop double doz dozen drizzle drop dsp ea ear eight eighteen eighth eleven enough envelope
    exactly extra f few fifteen fifth fifty finger fist fistful five fl floz fluid fluidounce foot
    forty four fourteen fourth ft g gal gallon generous glass glassful glug gm gr gram gramme grind
    h half handful head heap height hint hour hr hundred ib in inch increment jar jigger jug jugful
    k kg kgs kilo kilogram knob l ladle ladleful lb lbs least length less level lg link liter litre
    log lot m majority matchbox maximum md measure measurement med mg milliliter millilitre min
    minimum minus minute ml mls mm month more most mug mugful multiple nearly nest nine ninety ninth
    no number once one ounce overnight oz ozfl ozs pack package packet pair part pat pencil percent
    percentage piece pinch pint pk pkg pkt plenty portion postage pot potful pouch pound pt pts
    punnet qt qty quantity quart quarter ratio remaining ring round sachet sack scant scatter scoop
    scoopful second serving seven seventh several sheet shot single six sixteen sixth sixty size
    slab sleeve slice sm smidge smidgen splash spoon spoonful sprig sprinkle square squeeze squirt
    stalk stamp stem stick strip t tablespoon tablespoonful tablet tbl tblsp tbs tbsp tbsps teaspoon
    teaspoonful ten tenth third thirteen thirty thousand three thumb thumbnail tin tinful total
    touch tray triple tsbp tsp tsps tub tube twelve twenty twice twist two unit volume wedge week
    weigh weight width wineglass x year yield zero
  grammar: >-
    a about above absolutely across after again against ahead aka al all alla almost along already
    also alternatively although always am among amongst an and another any anyone anything anyway
    anywhere apart are arent around as aside at au aux away b basically be because been before
    behind being below beneath beside besides best better between beyond both but by cannot cant con
    could couldnt d da de definitely del des despite di did didnt do does doesnt done dont down du
    during e each earlier early eg either el else en et etc even ever every everyone everything
    except extremely fairly far finally fine first for from fully further furthermore generally
    gently good great had has hasnt have havent having he hence her here his honestly hopefully how
    however i id ideal ie if il ill im inside instead into is ish isnt it its itself ive just kind
    la last later le les let lets like ll lo mainly many may maybe me mid might mostly much multi
    must my n nb near nearby needn neither never next nice nobody non none nor not nothing now o
    obviously occasionally of off often ok okay on only onto onward optional or other otherwise our
    out outside over overall own p particularly per perhaps please plus possibly pre prior probably
    q quite rather re really regardless right s same semi shall she should shouldnt simply since so
    some someone something sometimes somewhat somewhere soon sort specifically st still style such
    super than that thats the their them then there therefore theres these they theyre this those
    though through throughout thus till to today together tomorrow tonight too toward towards type
    ultra un under underneath unless until unto up upon us usually variety ve very via vs was wasnt
    way we well were weve what whatever whats when whenever where whereas wherever whether which
    whichever while whilst who whom whose why will with within without wont would wouldnt wrong yes
    yet you youd youll your youre yourself youve z
  size and state: >-
    accurate acting action active additive age airtight anejo aroma aromatic artificial artisan
    assort assorted authentic average baby bad balance basic big bigger bite bitter bitterness
    bittersweet bland bleach blemish bodied bold boneless brine broad brut bulbous bushy buttery
    cage calorie candied cheap cheaper chewy chill choice chunky circular classic clean clear close
    cloudy coarse coarser cold colder colossal commercial common concentrate condense confit
    convenient conventional cookable cool cooler country creamy crisp crispy critical crumbly
    crunchy crustless crusty crystal crystalised crystallise crystallize culinary culture cure curly
    curlyleaf damage damp decaf decaffeinated decent deep deeper dehydrate delicate delicious dense
    desiccate dessicated diet different dirty discolored discoloured disposable distil distill dried
    drier drinkable dry dulce dusky dwarf dyed easier easy edible empty enrich entire equal
    equivalent essential ethnic evaporate excess exotic expensive fairtrade family famous fancy farm
    farmer farmhouse fashion fast fattier fatty favorite favourite feathery ferment fibrous field
    filter finer firm firmer fizzy flakey flaky flat flatleaf flavorful flavorless flavourful
    flavourless fleshy floral floury fluffy foamy fortify fragrant free fresco fresh fresher
    freshness freshwater frosted frothy frozen fruity full fun garden genuine giant glace grade
    grained grainy granulate granule grass halal halves handy hard headless healthy hearty heatproof
    heavier heavy heirloom heritage high higher hollow home homemade homogenized hot hotter huge
    imitation imperfect important individual industrial inexpensive instant intact intense iodised
    iodized juicy jumbo king kosher large larger largish leafy lean left leftover light lighter
    liquid lite little live local long longer longgrain longish loose low lower lowfat lukewarm
    lumpy main maincrop marsh mature meaty medium mellow melty messy micro mild milder mini
    miniature misshapen mixed moderate modern moist moisture monounsaturated mushy narrow native
    natural neat neutral new nonfat nonreactive nonstick normal nutritious oily old open ordinary
    organic organically ovenproof overripe par pasteurise pasteurize pasture peppery perfect
    personal petite picante piccante piquant plain pliable plump point pointy polyunsaturated poor
    popular potent pourable powdered prebaked precut preheat premade premium prepackaged prepacked
    preservative preserve preshredded presliced pretty prewashed prime probiotic proper pungent pure
    purpose quality queen quick raise range rapid raw reactive ready readymade real reconstitute
    reduce refine regular rehydrate reposado responsible reusable rich richer richness rindless ripe
    riper rise robust room rough runny rustic safe salted saltwater salty saturated savory savoury
    season seasonal sec seedless select self semisoft semisweet separate serrated shallow sharp
    sharpness shelf short shorter shortgrain silken similar simple skinless skinny slender slim slow
    small smaller smallish smoke smoky smooth sodium soft softer solid sour source spare sparkle
    special specialist speciality specialty speedy spiciness spreadable squishy stable stale
    standard starchy stewing sticky stiff stoneground stoneless straight strength strong stronger
    sturdier sturdy subtle superfine sustainable sweet sweeten sweeter sweetness syrupy tall tangy
    tart tasty tawny temperature tender tepid thick thicker thickish thickness thin thinner thinnish
    tight tiny tough tougher traditional translucent transparent triangular tropical true typical
    unavailable unbaked unbeaten unblanched unbleached unblemished unblended unbroken uncolored
    uncoloured uncooked uncured uncut underripe undiluted undisturbed undrained undyed unfiltered
    unflavored unflavoured unfrozen ungreased unheated unhomogenized unhulled uniform unique unlined
    unopened unpacked unpasteurised unpasteurized unpeeled unpitted unpodded unpopped unprepared
    unrefined unripe unripened unroasted unrolled unsalted unscented unseasoned unshelled unsifted
    unskinned unsliced unsmoked unsoaked unsprayed unstrained unsulfured unsulphured unsweet
    unsweetened unthawed untoasted untreated untrimmed unused unwashed unwaxed unwrap useful vacuum
    various vintage virgin visible vital warm warmer waterproof wax waxy weak wet whipping whole
    wholegrain wholesome wide wider wild woody worth wrinkly young
  colors: >-
    amber bianco black blanc blanco blond blonde blue blush bright bronze brown color colorful
    colour colourful crimson dark darker gold golden gray green grey ivory marble multicolored
    multicoloured negro nero noir pale pink purple rainbow red rojo rosso rouge ruby scarlet shiro
    silver speckle stripe stripy tricolor verde white yellow
  cuts and parts: >-
    angle back backbone bark baton beak beard belly bias blade blossom boat body bone bottom branch
    breast bud butt button carcase carcass cartilage case cavity center centre cheek chiffonade
    choke chop chump circle claw clump coin collar content coral core corner crescent criss crop
    cross crossways crosswise crown curl cylinder darne debris diagonal diamond dirt disc disk
    drumette dust edge elbow end escalope essence extract eye eyeball feet filet fillet fin flake
    flank flanken flap flatiron flavor flavour flesh floret flower fore forequarter frond gel gill
    globe goujon gristle gut guts hair halfway hanger haunch heart heel hindquarter hock hole
    horizontal hull husk incision ink inner joint julienne kernel knot knuckle lateral layer leaf
    leaved leaves leg lengthways lengthwise loin lump matchstick medallion membrane middle moon
    muscle neck needle nib outer oval pattern pearl peel pin pinbone pinboned pip pit pith plant
    pocket pod pulp puree quill rack rectangle rectangular refuse rhizome ribbon ridge rim rind root
    rump saddle sand scale scent section segment semicircle shank shard shaving shell shin shoot
    shoulder shred side sideways silt sinew skeleton skin skirt slant slither sliver spear spike
    spine spiral spot spray stamen stone strand streaky stringed strings supreme surface tag tail
    taste tenderloin tendon tendril tentacle thigh thread throat tip top tract tranche triangle tuft
    underside upper vein vertebrae vertical vine waste wheel widthways widthwise wing winglet
    wishbone zest
  preparation: >-
    able accompany accord according achieve acidulate activate actual add addition adjust adult
    advance aerate agitate allow appear appropriate area arrange article ask assemble attach
    attention available avoid bake baked barbecued bash baste beat beaten become begin bend bent
    bind blacken blanch blended blender blending blind blister blitz blog bloom blot blow boil book
    boost bought bound boy braise brand break brew brief brighten bring broil broke broken brought
    bruise brush build built burnt butterfly buy buzz call caramelise caramelize carbonate care
    careful carry carve catch caught caution change char chargrill check child children chine choose
    churn clarify cleanse clip coat coddle collect combination combine come compare complement
    complete compress condition connect consider consistency contain continue control cook cost
    course cover crack create crimp crisscross crumble crush cut dad darken debeard debone decide
    decorate decoration decorative decorticate decrease defrost deglaze degrease dehull dente depend
    descale describe deseed deshell desire destalk destem destone detach determine devein develop
    dice difference dilute dilution dipped dipping direction dissolve dive diver divide dot douse
    drain dredge drench drip drive dunk ease eat effect emulsify enhance enjoy ensure especial
    example exclude expand expect experiment explain extend fact fall fan fed feed feel fell fetch
    find finish fit flambe flambeed flame flatten flip fold follow forage force forget form found
    freeze freshen friend frizzle fry garnish gather gentle get girl give given glazing go goes got
    grandmother grate greased greasing griddle grill ground grow grown guest guide guideline halve
    hand handle hang hardboiled harden harvest heat held help hit hold hope hung idea immerse
    improve include incorporate increase infuse infusion ingredient insert instruction interval
    invert item juiced juicing keep kept kibble knead know known label laid lay learn leave lengthen
    lie lift lighten line liquidise liquidize list look loosen lose love macerate made make mark
    mash massage match matter mean melt men mention method microwavable microwave microwaveable mill
    mince minced mist mixing model moisten mold mom mother mould mound move muddle mum name
    necessary need nestle notch note notice offer oiled oiling omit online option order overcook
    overlap overmix page paint parboil pare pass pay peak people person photo pick pickling picture
    pierce pile pipe place pluck plunge poach pop popped position possible post pour preboiled
    precooked prefer preferable preferably preference preparation prepare present presentation press
    prevent previous prick print problem process produce product proof prove provide puff puffed
    pull pulse pulverise pulverize purchase purge push put reach read ream rear reason recent recipe
    recommend refer refresh refrigerate region reheat relate release remain remainder remember
    render repeat replace replacement require resemble reserve rest result retain return rewarm rid
    rinse rip ripen roast rolled rolling rubbed rubbing ruffle run safety sandwiched saute sauteed
    save say scald scissor scorch score scrape scratch scrub scrunch seal sear secure see seeded
    seem selection sell send serve set shake shaken shape shave shear shorten show shown shrink
    shuck shut sieve sift simmer sink sit site skewered skim skip slacken slake slash slather slight
    slit slosh smash smear smother snap snip snug soak soften sold solution space spatchcock spell
    spend spill spin spiralise spiraliser spiralize spiralizer split spreading spritz sprouted
    sprouting spun squashed squidge squish stack stage stand start stay steam steep stemmed step
    sterilise sterilize stewed stiffen stir stop store strain stretch stuck stud stuff submerge
    suggest suit suitable sure swap sweat swell swipe swirl take taken tamp tap tear tease technique
    tell temper tend tenderise tenderised tenderize test texture thaw thicken thing think thoroughly
    tie time toasted toasting told topped torch torn toss toughen transfer travel trick trickle trim
    trouble truss try tuck tumble turn tying uncover undercook undo unmold unroll untie use vary
    version video wait want wash watch wear website whip whirl whisk whiz whizz wilt wipe wish
    wither women word work world wrapped wrapping wring write writing wrung
  kitchen: >-
    air aisle alder aluminium aluminum applewood autumn bain baker bakery baller bamboo basket bath
    beech bell birch bird birthday bistro board breakfast burner butcher cafe cafetiere cane cast
    cedar ceramic chef chemist chipping christmas cloth cocktail colander copper counter cupboard
    cutter deli delicatessen dinner dish easter electric enamel equipment fire fishmonger food
    forest fork freezer fridge gas glove grater greengrocer grinder grocer grocery halloween hammer
    hay hickory hob holiday hook house iron kettle kiln kitchen knife knives lake lid lunch machine
    mallet marie market meal mesquite metal microplane mineral morning mountain night oak ocean oven
    pan pantry paper party peeler picnic plastic plate platter processor pub refrigerator restaurant
    retailer ricer river rock royal rubber running scissors sea shaker sharpen shop silicone slicer
    smoker spatula spring stainless star steel stove strainer summer sun supermarket supper supplier
    table thanksgiving tiger timer toaster tongs tool towel tweezers twig utensil vessel winter wood
    wooden woodfire zester
  origins: >-
    afghan africa african alaska alaskan algerian amalfi america american argentine argentinian
    armenian asia asian atlantic australian austrian ayrshire balkan baltic basque bavarian belgian
    bengal bombay boston brazilian britain british bulgarian burmese cajun calabrian california
    californian cambodian canada canadian cantonese caribbean carolina catalan central ceylon
    chicago chilean china chinese city coast colombian continental cornish cornwall county creole
    croatian cuban cumberland cumbrian cyprus czech danish delhi devon dominican dorset dutch east
    eastern egyptian england english essex ethiopian europe european filipino finnish florida france
    french genoa genovese georgia georgian german ghanaian gloucestershire goan greece greek
    guernsey gujarati gulf haitian hawaiian himalayan holland holy hong hunan hungarian iceland
    icelandic idaho india indian indonesian iranian iraqi ireland irish island israeli italian italy
    jamaican japan japanese jersey kashmiri kent kenyan kerala kong korea korean lankan laotian
    latin lebanese leicestershire lincolnshire london louisiana madagascan madagascar madras maine
    malaysian mediterranean memphis mexican mexico milan modena morecambe moroccan naples neapolitan
    nepalese nigerian nordic norfolk normandy north northern northumberland norwegian oaxacan
    okinawan oregon oriental pacific pakistani paris parisian parma perigord persian peruvian polish
    portuguese provencal provence puerto punjabi rican roman russian salvadoran sardinian
    scandinavian scotch scotland scottish senegalese shanghai shetland sichuan sichuanese sicilian
    sicily singapore somerset south southern spain spanish sri suffolk sussex swedish swiss syrian
    szechuan tahitian taiwanese texas thai thailand tibetan toulouse tunisian turkish tuscan tuscany
    uk ukrainian usa valley venezuelan venice vermont vietnam vietnamese virginia wales welsh west
    western wisconsin york yorkshire yucatan zealand
  varieties and brands: >-
    acacia alphonso arthur barbary barilla bay beluga bertolli bing blackstrap bob bragg brandywine
    buffalo burford butterball cadbury camp campbell chantenay charentais cherokee chioggia clover
    coho colman concord conference cow dinosaur dover duke eagle ewe fuji gala galia ghirardelli
    gordal goya gressingham hass heather heinz hellmanns hershey hunt jasmine joe kaffir kee
    kerrygold kewpie key kikkoman kipfler kirby knorr kraft kum lacinato lady lawry lee libby
    lilliput lindt lurpak lyle maldon manila manuka marcona marmande marrowfat mccormick meyer
    morello morton mutti navel nonpareil nonpareille palm philadelphia picholine pillsbury pinhead
    plugra pomace pullman rao razor rigate rooster roscoff sainsbury schwartz sebago sheep skipjack
    sockeye swanson tesco tipo trader valencia victoria waitrose wildflower yellowfin zebra
