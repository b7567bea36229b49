# Sports and exercise.

sport: {is: [activity], say: sports, about: physical games played for fun or competition}
exercise: {is: [activity], aka: [working out, workout, fitness], say: exercising, about: moving about to stay fit and well}

team sport: {is: [sport], say: team sports, abstract: true}
water sport: {is: [sport], say: water sports, abstract: true}
winter sport: {is: [sport], say: winter sports, abstract: true}
racket sport: {is: [sport], say: racket sports, abstract: true}
martial art: {is: [sport], say: martial arts, about: a system of fighting practiced as a discipline}
golf: {is: [sport], aka: [golfing], about: a game of hitting a ball into holes in few strokes}
bowling: {is: [sport], about: a game of rolling a ball at ten pins}
gymnastics: {is: [sport], about: "a sport of flips, balance and strength"}
track and field: {is: [sport], aka: [athletics], about: "a set of running, jumping and throwing contests"}
archery: {is: [sport], about: the sport of shooting arrows at a target}
fencing: {is: [sport], about: the sport of fighting with blunt swords}
boxing: {is: [sport], about: a sport of fighting with gloved fists}
wrestling: {is: [sport], aka: [WWE], about: a sport of grappling}
skateboarding: {is: [sport], aka: [skateboard], about: riding and doing tricks on a wheeled board}
roller skating: {is: [sport], aka: [rollerblading], about: gliding along on wheeled boots}
rock climbing: {is: [sport], aka: [climbing, bouldering], about: scaling rock faces or indoor walls}
horseback riding: {is: [sport], aka: [horse riding, riding horses], about: riding a horse for sport or pleasure}
car racing: {is: [sport], aka: [NASCAR, motorsport, auto racing], about: the sport of racing cars}
Formula One: {is: [sport], aka: [Formula 1, F1], about: the top class of single-seat car racing}
cheerleading: {is: [sport], about: "a sport of chants, dance and stunts"}
darts: {is: [sport], about: a game of throwing small arrows at a board}
billiards: {is: [sport], aka: [snooker, playing pool], about: a table game played with cues and balls}
frisbee: {is: [sport], aka: [disc golf], about: a game played with a flying disc}
triathlon: {is: [sport], say: triathlons, about: "a race of swimming, cycling and running"}
Olympics: {is: [sport], aka: [Olympic Games], say: the Olympics, about: a worldwide festival of sport}

soccer: {is: [team sport], about: a game in which two teams kick a ball toward goals}
football: {is: [team sport], aka: [American football, NFL], about: "a team game of touchdowns, or soccer in much of the world"}
basketball: {is: [team sport], aka: [NBA], about: a team game of shooting a ball through a hoop}
baseball: {is: [team sport], aka: [MLB], about: a bat-and-ball game of nine innings}
softball: {is: [team sport], about: a form of baseball with a larger ball}
volleyball: {is: [team sport], about: a team game of hitting a ball over a high net}
hockey: {is: [team sport], aka: [ice hockey, NHL, field hockey], about: a fast team game played with sticks}
rugby: {is: [team sport], about: a tackling game played with an oval ball}
cricket: {is: [team sport], about: a bat-and-ball game with wickets}
lacrosse: {is: [team sport], about: a team game played with netted sticks}
handball: {is: [team sport], about: a team game of throwing a ball into a goal}

tennis: {is: [racket sport], about: a racket game played across a net}
badminton: {is: [racket sport], about: a racket game played with a shuttlecock}
table tennis: {is: [racket sport], aka: [ping pong], about: a paddle game played on a table}
pickleball: {is: [racket sport], about: a paddle game played on a small court}

swimming: {is: [water sport], about: moving through water under your own power}
surfing: {is: [water sport], about: riding waves on a board}
sailing: {is: [water sport], aka: [boating], about: traveling by boat with the wind}
kayaking: {is: [water sport], aka: [canoeing, kayak], about: "paddling a small, narrow boat"}
rowing: {is: [water sport], about: driving a boat with oars}
scuba diving: {is: [water sport], aka: [diving, scuba], about: swimming underwater with an air tank}
snorkeling: {is: [water sport], about: swimming with a mask and a breathing tube}
paddleboarding: {is: [water sport], about: paddling while standing on a board}
rafting: {is: [water sport], about: riding river rapids in an inflatable boat}

skiing: {is: [winter sport], about: gliding over snow on skis}
snowboarding: {is: [winter sport], about: riding down snow on a board}
ice skating: {is: [winter sport], aka: [skating, figure skating], about: gliding over ice on blades}
sledding: {is: [winter sport], about: sliding down a snowy hill}

karate: {is: [martial art], about: a striking art from Okinawa}
judo: {is: [martial art], about: a Japanese art of throws and holds}
taekwondo: {is: [martial art], about: a Korean art known for its kicks}
jiu-jitsu: {is: [martial art], aka: [BJJ], about: a grappling art}
kickboxing: {is: [martial art], aka: [Muay Thai], about: a sport of punches and kicks}
kung fu: {is: [martial art], about: a family of Chinese martial arts}
mixed martial arts: {is: [martial art], aka: [MMA, UFC], about: a combat sport that blends many styles}

running: {is: [exercise], aka: [jogging], about: moving fast on foot for fitness or fun}
marathon: {is: [exercise], say: marathons, about: a race of 26.2 miles}
walking: {is: [exercise], aka: [long walks, going for walks], about: getting about on foot}
cycling: {is: [exercise], aka: [biking, bike riding, mountain biking], about: riding a bicycle}
yoga: {is: [exercise], about: a practice of postures and breathing}
Pilates: {is: [exercise], about: exercise that builds core strength}
weightlifting: {is: [exercise], aka: [lifting weights, weight lifting, bodybuilding, strength training], about: lifting weights to build strength}
CrossFit: {is: [exercise], about: a style of intense mixed workouts}
aerobics: {is: [exercise], aka: [Zumba, cardio], about: rhythmic exercise that raises the heart rate}
tai chi: {is: [exercise], about: "a slow, flowing Chinese exercise"}
