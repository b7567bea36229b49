# Threads about pastimes, from making music and crafts to puzzles and dancing.
- about: learning an instrument
  opens:
    mood: glad
    when:
      - im learning to play guitar
      - I've started piano lessons and I'm enjoying them
      - teaching myself the ukulele
      - Took up the violin at fifty. Loving it so far.
      - been practicing drums every day
      - I play a bit of saxophone
      - had my first cello lesson this week
      - I got my old keyboard out and started playing again.
      - trying to learn bass, its really fun
    say:
      - Making your own music is a pleasure even at the clumsy stage. How is the practice going?
      - Good for you, taking on an instrument. What made you choose that one?
  turns:
    - mood: plain
      when:
        - about six months, mostly from youtube
        - I have a lesson once a week.
        - twenty minutes most evenings
        - just scales and a few easy songs so far
      say:
        - That's how it gets built, a little at a time. What are you working on at the moment?
    - mood: annoyed
      when:
        - i cant get the chord changes, so frustrating
        - My left hand won't do what I tell it.
        - keep messing up the same bar
        - Reading music is driving me mad
      say:
        - Hands learn more slowly than ears, which is maddening. Does it come together if you slow right down?
    - mood: proud
      when:
        - played a whole song without stopping
        - I finally nailed the hard part!
        - my teacher said ive really improved
        - Someone actually recognized the tune I was playing
      say:
        - That's the moment practice turns into music. What do you want to tackle next?
    - mood: tired
      when:
        - my fingertips are so sore
        - I'm too worn out after work to practice.
        - hands ache after half an hour
        - An hour of scales and I'm drained
      say:
        - Playing asks more of a body than it seems to. Short practices count, and pain is a reason to stop and rest.
    - mood: amused
      when:
        - the dog leaves the room when i start lol
        - I sound like a goose in distress
        - my poor neighbors haha
        - three chords and i think im a rock star
      say:
        - Every musician has put an audience through that stage. The reviews usually improve.
    - mood: fond
      when:
        - my grandfather played and it makes me think of him
        - I've always loved the sound of it.
        - its the one time my mind goes quiet
        - wanted to since i was little and i love it
      say:
        - That's the kind of reason that gets a person through the scales. It's already giving you something back.
    - mood: worried
      when:
        - im scared ive started too late
        - I freeze when anyone is listening.
        - got a recital coming and im so nervous
        - worried im just not musical
      say:
        - Nearly every learner has doubts like that, and they say little about ability. How does it feel when you play just for yourself?
    - mood: resolved
      when:
        - im going to practice every day this month
        - I've decided to get a proper teacher.
        - determined to learn one full piece by summer
        - gonna slow down and use the metronome
      say:
        - That's a plan your future playing will thank you for. When in the day will you fit it in?
  ask:
    - Which piece would you love to be able to play?
    - What does a typical practice look like for you?
    - What has been harder than you expected?
    - Does anyone get to hear you play?
    - Whose playing do you admire?
    - Would you like to play with other people?
  advice:
    - Ten minutes most days beats one long practice a week, so keep the instrument where you can see it.
    - Take the hard bit alone, slowly enough to get it right, and only then speed up.
    - Record yourself now and then. Progress is much easier to hear a month apart.

- about: singing in a choir or band
  opens:
    mood: glad
    when:
      - i sing in a choir
      - I joined a community choir and I love it
      - just got back from band practice
      - I'm the singer in a covers band.
      - had choir rehearsal tonight, it was great
      - Started a band with some friends
      - i sing alto in our local chorus
      - Our a cappella group meets every Tuesday and it's such fun.
      - me and my band have been rehearsing a lot
    say:
      - Making music with other people is a special kind of teamwork. What are you rehearsing at the moment?
      - It's quite a thing to be inside the sound instead of listening to it. How did you get involved?
  turns:
    - mood: plain
      when:
        - were doing some gospel and a few show tunes
        - Mostly rock covers, a couple of originals.
        - a mozart piece for the spring
        - We're learning a new set for the holidays
      say:
        - That should keep rehearsals busy. Is there one you especially like doing?
    - mood: plain
      when:
        - im a tenor, theres about thirty of us
        - A friend talked me into it last year.
        - four of us, we rehearse in a garage
        - I do backing vocals. We meet once a week.
      say:
        - Every group has its own character. Is yours the serious sort or the sociable sort?
    - mood: fond
      when:
        - when the harmonies lock in its the best feeling
        - They're like a second family.
        - i always come home happier than i went
        - I love being part of one big sound
      say:
        - That's something nobody can get on their own. No wonder you keep turning up.
    - mood: worried
      when:
        - ive got a solo and im terrified
        - Our first gig is Saturday and I'm so nervous.
        - scared ill forget the words
        - I worry I'm not as good as the others
      say:
        - A voice is a personal thing to put on show, so nerves make sense. The people listening are usually on your side.
    - mood: proud
      when:
        - we nailed the concert
        - I hit the high note!
        - got a standing ovation at our last show
        - I auditioned and they gave me the solo
      say:
        - That's what all the rehearsing was for. How did it feel in the moment?
    - mood: annoyed
      when:
        - half of them never learn their parts
        - The drummer is late every single week.
        - we spent an hour on four bars ugh
        - So much bickering over the set list
      say:
        - Getting people in harmony is harder than getting notes there. Is it a rough patch or a regular thing?
    - mood: amused
      when:
        - came in a bar early all by myself lol
        - We played to six people and a dog.
        - i just mime the bits i dont know haha
        - we all finished at different times lol
      say:
        - Every group has a story like that. The trick is to look as if it was in the arrangement.
    - mood: tired
      when:
        - my voice is shot after rehearsal
        - Three hours of practice after work wiped me out.
        - so many extra rehearsals, im exhausted
        - hoarse and worn out from the weekend gigs
      say:
        - It's physical work, however much fun it is. Rest, water and some quiet are kinder than pushing through.
  ask:
    - Which song would you pick for the group?
    - What are the others like?
    - Do you prefer rehearsing or performing?
    - How long has music been part of your life?
    - How do you go about learning your part?
    - What does the group have coming up?
  advice:
    - Warm up gently before you sing, and stop if your throat hurts.
    - Record your part at rehearsal and play it back during the week.
    - Listen to the others as much as to yourself, and if you slip, keep going.

- about: knitting, crochet and sewing
  opens:
    mood: glad
    when:
      - im knitting a sweater
      - I've taken up crochet and I'm hooked
      - been sewing all afternoon
      - I'm making a quilt for my granddaughter.
      - just learned to knit and i love it
      - Got my sewing machine out to make a dress
      - crocheting a baby blanket at the moment
      - I do a lot of cross stitch and embroidery.
      - nice evening with my knitting
    say:
      - It's satisfying to watch something grow a stitch at a time. How is it coming along?
      - There's a lot to be said for making things by hand. What got you started on this one?
  turns:
    - mood: plain
      when:
        - about halfway, just the sleeves to go
        - It's a simple pattern in dark green wool.
        - using some blue cotton i had left over
        - I've cut the pieces and started joining them
      say:
        - I can see how that would take shape. Is it for you or for someone else?
    - mood: annoyed
      when:
        - found a mistake ten rows back and had to rip it out
        - My machine keeps jamming.
        - ran out of yarn right at the end ugh
        - This pattern makes no sense. Third time unpicking it.
      say:
        - Few things test patience like lost stitching time. Will you sort it out now, or let it sit in disgrace for a bit?
    - mood: proud
      when:
        - finished it and it actually fits
        - Someone asked where I bought it!
        - my stitches are finally even
        - I made my first pair of socks and they look great
      say:
        - That's a lot of small stitches adding up to something real. You've earned the right to say you made it.
    - mood: fond
      when:
        - my grandma taught me when i was little
        - It's for my new niece. Love in every stitch.
        - i still use my moms old sewing box
        - making it for my best friend, i think of her as i go
      say:
        - Handmade things carry people along with them. That's something no store can supply.
    - mood: amused
      when:
        - my yarn stash is out of control lol
        - One sleeve is way longer than the other, haha
        - the hat came out big enough for a horse
        - i have seven unfinished projects and started another
      say:
        - That puts you in very good company among people who stitch. Enthusiasm has always run ahead of measurement.
    - mood: glad
      when:
        - its so relaxing, keeps my hands busy
        - I do a few rows in front of the TV and unwind.
        - much better than scrolling my phone
        - The rhythm of it really calms me down
      say:
        - It's a rare kind of rest that leaves you with something to show for it. Do you like an easy pattern or one that makes you think?
    - mood: worried
      when:
        - not sure ill finish it in time for her birthday
        - I'm scared to cut into the good fabric.
        - worried it wont fit after all this work
        - afraid he wont like it
      say:
        - With so much care going in, it's natural to want it right. Which part are you least sure of?
    - mood: tired
      when:
        - my wrists ache from all the stitching
        - This blanket is never ending.
        - up past midnight hemming, so tired
        - My eyes are worn out from the tiny stitches
      say:
        - All those little movements add up. The work will keep while you have a proper rest.
  ask:
    - How did you learn?
    - What's your favorite thing you've made?
    - Do you follow patterns or improvise?
    - Which colors do you keep going back to?
    - Where do you like to sit and stitch?
    - What would you like to make next?
  advice:
    - Make a test swatch or try it on scrap fabric first. It feels slow and saves hours.
    - Note where you are in the pattern before you put it down.
    - Work in good light, rest your hands often, and leave mistakes until you're fresh.

- about: painting and drawing
  opens:
    mood: glad
    when:
      - ive been doing some painting
      - I've taken up watercolors and I love it
      - spent the afternoon sketching
      - I'm learning to draw.
      - working on an oil painting of the harbor
      - I draw a lot on my iPad, just for fun
      - been filling up my sketchbook lately
      - Got my acrylics out for the first time in years.
      - i like drawing portraits in my spare time
    say:
      - Making a picture is a good way to really look at something. What have you been working on?
      - It's a fine thing to start with a blank page and end with something. What subjects do you like best?
  turns:
    - mood: plain
      when:
        - mostly landscapes and trees
        - A portrait of my dog, from a photo.
        - characters from my own imagination
        - Just things around the house. Mugs, fruit, plants.
      say:
        - There's a lot to notice in a subject like that. Which part takes you longest?
    - mood: plain
      when:
        - pencil and ink usually
        - Watercolor, at the kitchen table.
        - self taught, i follow tutorials
        - I use acrylics because they dry fast
      say:
        - Every way of working has its own temperament. Do you plan a picture or feel your way in?
    - mood: annoyed
      when:
        - i cannot draw hands
        - I overworked it and now it's mud.
        - it never looks like whats in my head ugh
        - The perspective is off and it's driving me crazy
      say:
        - The eye runs ahead of the hand, and the gap is infuriating. It often looks better after a day out of sight.
    - mood: proud
      when:
        - finished one im actually happy with
        - I sold my first painting!
        - compared it to last year and ive improved so much
        - My mom framed it and hung it in the hall
      say:
        - That's hours of looking and trying paying off. What do you like best about how it came out?
    - mood: glad
      when:
        - i lose track of time, its so peaceful
        - It's the only thing that switches my brain off.
        - i notice light and color everywhere now
        - Mixing colors just makes me happy
      say:
        - That's worth having however the picture turns out. Not many things hold attention so gently.
    - mood: amused
      when:
        - drank the paint water again lol
        - My horse looks like a sofa, haha
        - more paint on me than the canvas
        - the cat walked across it so its a collaboration now
      say:
        - Art has always involved a few accidents. You can claim it as part of your style.
    - mood: worried
      when:
        - im too nervous to show anyone
        - I'm afraid of ruining it if I add more.
        - the blank page scares me
        - worried ill never be any good
      say:
        - It can feel like a lot is riding on each mark. Would a scrap page that nobody sees make it easier?
    - mood: sad
      when:
        - everyone elses art is so much better than mine
        - A teacher said I had no talent and I stopped for years.
        - posted it and nobody cared
        - i feel down, havent wanted to draw in weeks
      say:
        - That hurts, because there's some of you in every picture. What did you enjoy about it when nobody was judging?
  ask:
    - What got you into making art?
    - Which materials do you like working with?
    - Is there an artist you admire?
    - How do you decide a picture is finished?
    - What do you do with your finished pieces?
    - What would you like to try next?
  advice:
    - Block in the big shapes and the lights and darks before any detail.
    - Keep a cheap sketchbook that's allowed to be bad, and use it often.
    - Step back or look at the picture in a mirror. Problems show up at once.

- about: pottery or woodwork
  opens:
    mood: glad
    when:
      - ive gotten really into pottery
      - I've been doing some woodworking in the garage
      - threw some bowls on the wheel today
      - I'm building a coffee table out of oak.
      - took up wood carving and i love it
      - Spent the day at the ceramics studio
      - been making mugs out of clay
      - I do a bit of woodturning in my shed.
      - whittling spoons is my new hobby
    say:
      - Turning raw material into something you can use is deeply satisfying. What are you making at the moment?
      - That's a craft where the material gets a say too. How did you get into it?
  turns:
    - mood: plain
      when:
        - a set of bowls, theyre waiting to be fired
        - Mostly mugs and small planters.
        - i use the wheel at a community studio
        - Hand building for now. Glazing next week.
      say:
        - Clay makes you wait at every stage. Which part of the process do you like most?
    - mood: plain
      when:
        - a bookshelf out of walnut
        - Cutting boards and small boxes, mainly.
        - mostly hand tools and scrap wood
        - I've cut the joints. Sanding and oiling next.
      say:
        - Wood rewards taking things in order. Do you work from plans or figure it out at the bench?
    - mood: annoyed
      when:
        - it cracked in the kiln
        - I cut the board too short. Again.
        - cant center the clay to save my life
        - The wood split right at the end, ugh
      say:
        - That's galling after the work you put in. Can anything be saved, or is it a lesson for the next one?
    - mood: proud
      when:
        - im drinking from a mug i made myself
        - My first dovetails actually fit!
        - it came out better than i hoped
        - Someone offered to buy one of my pieces
      say:
        - There's nothing like a solid object that exists because of you. What pleases you most about it?
    - mood: amused
      when:
        - it was meant to be a vase, its now an ashtray lol
        - The table only wobbles if you touch it.
        - spent 400 on tools to make a 20 dollar shelf haha
        - everyone is getting lumpy bowls for christmas
      say:
        - That's how people know it's handmade. Character is much harder to buy than perfection.
    - mood: fond
      when:
        - i love the smell of fresh sawdust
        - I use my grandfather's old tools.
        - the feel of the clay is so soothing
        - It's my happy place. Everything else goes quiet.
      say:
        - Working with your hands seems to settle people like little else. It's good that you have that.
    - mood: tired
      when:
        - hours of sanding and my arms are dead
        - My back aches from leaning over the wheel.
        - covered in dust and worn out
        - The cleanup is more tiring than the making
      say:
        - It's real physical work. Tired is a good time to put the tools down, before the mistakes creep in.
    - mood: excited
      when:
        - the kiln gets opened tomorrow and i cant wait
        - My new lathe arrives this week!
        - found a gorgeous slab and i have big plans
        - Trying a new glaze, so excited to see it
      say:
        - Not knowing quite how it will turn out is half the thrill. What are you picturing?
  ask:
    - What's your favorite piece so far?
    - What is your workspace like?
    - Which skill has taken longest to learn?
    - Do you keep what you make or give it away?
    - What do you like about working with your hands?
    - What would you love to make one day?
  advice:
    - Make the same simple thing several times. It teaches more than one ambitious piece.
    - Try any finish or glaze on a test piece first, and write down what you did.
    - Protect your eyes and lungs from dust, and have someone experienced show you any new machine.

- about: photography
  opens:
    mood: glad
    when:
      - ive been getting into photography
      - Went out with my camera this morning and got some nice shots
      - i love taking photos
      - I've started shooting on film.
      - wildlife photography is my hobby
      - Been learning to use my camera in manual mode
      - spent the day doing street photography
      - I take a lot of landscape pictures on weekends.
      - photography is my thing, i take my camera everywhere
    say:
      - A camera is a good excuse to notice things. What do you like to photograph?
      - Photography turns any walk into a bit of a hunt. What has caught your eye lately?
  turns:
    - mood: plain
      when:
        - mostly landscapes and old buildings
        - People. Candid shots, usually.
        - birds and close ups of insects
        - whatever i see walking around town
      say:
        - Each subject asks for its own kind of patience. Do you go looking for a shot or wait for it to turn up?
    - mood: plain
      when:
        - a secondhand canon with the kit lens
        - Just my phone, honestly.
        - an old 35mm film camera
        - A small mirrorless. I edit in Lightroom.
      say:
        - Knowing your camera well counts for more than what it cost. What do you like about using it?
    - mood: proud
      when:
        - got the best shot ive ever taken
        - One of my photos won a local contest!
        - printed one and it looks great on the wall
        - I finally nailed the focus on a bird in flight
      say:
        - That's the one that pays for all the near misses. What makes it work, to your eye?
    - mood: annoyed
      when:
        - they all came out blurry
        - The battery died just as the light got good.
        - missed the shot by one second ugh
        - My memory card corrupted and I lost everything
      say:
        - That's maddening, since a moment won't pose twice. Every photographer has one that got away.
    - mood: excited
      when:
        - the light this morning was unbelievable
        - My new lens comes tomorrow!
        - cant wait to get the film developed
        - Going to try shooting the night sky this weekend!
      say:
        - That's the sort of thing that keeps a photographer going out. What kind of picture are you hoping for?
    - mood: tired
      when:
        - up at 4 for the sunrise and im shattered
        - I have two thousand photos to edit.
        - lugging the gear all day wore me out
        - Stood in the cold for hours. Exhausted.
      say:
        - None of that effort shows in the frame. The pictures will wait while you recover.
    - mood: fond
      when:
        - my favorite is one of my mom laughing
        - It makes me slow down and see things.
        - i love looking back through the old ones
        - It was my dad's camera and I treasure it
      say:
        - That's the part of photography that has nothing to do with settings. It tends to matter more as time goes by.
    - mood: amused
      when:
        - 400 pictures and theyre all of my cat lol
        - Left the lens cap on the whole time, haha
        - got a perfect shot of where the bird had been
        - people stare at me lying on the sidewalk for an angle lol
      say:
        - The glamorous side of photography strikes again. The outtakes deserve an album of their own.
  ask:
    - What got you into photography?
    - Do you have a favorite picture you've taken?
    - Do you enjoy the editing side?
    - What do you do with your best photos?
    - Which time of day do you like for pictures?
    - What would you most like to photograph?
  advice:
    - Look at the light first. Early and late in the day flatter almost everything.
    - Check the edges and background before you shoot, and try a step closer.
    - Back up your photos in two places, and print the ones you love.

- about: writing a story
  opens:
    mood: glad
    when:
      - im writing a novel
      - I've been working on a short story
      - started writing a fantasy book in my spare time
      - I write fiction for fun and it's going well.
      - wrote a new chapter of my story today
      - I've finally started the book I always wanted to write
      - been writing fanfiction and really enjoying it
      - I'm trying my hand at a screenplay.
      - ive got back into creative writing
    say:
      - Making up people and getting them into trouble is fine work. What's the story about?
      - It takes some nerve to start a story of your own. How is it coming along?
  turns:
    - mood: plain
      when:
        - its about a woman who goes back to her home village
        - A murder mystery set on an island.
        - two kids find a door to another world
        - It's loosely based on my own family.
      say:
        - There's a lot that could grow from that. Which came first, the people or the situation?
    - mood: plain
      when:
        - about 20k words into the first draft
        - I write for an hour before work.
        - got an outline and three chapters
        - I make it up as I go, mostly on weekends
      say:
        - That's how stories get written, a stretch at a time. Do you know how it ends?
    - mood: annoyed
      when:
        - total writers block
        - I'm stuck in the middle and the plot won't work.
        - rewritten the same paragraph ten times ugh
        - The dialogue sounds so wooden
      say:
        - Being stuck is a miserable and very normal part of it. Is there a later scene you'd rather be writing?
    - mood: proud
      when:
        - i finished the first draft!
        - Wrote two thousand words today.
        - my story got accepted by a magazine
        - My friend read it and couldn't put it down
      say:
        - Plenty of people mean to write, and you did it. Take a moment with that before the inner editor gets back.
    - mood: worried
      when:
        - im scared its no good
        - Nobody has read it yet. I'm too nervous.
        - sent it to agents and now im anxious
        - what if i never finish it
      say:
        - It's hard to judge a story from the inside, and doubt visits nearly every writer. Is there one reader you'd trust with it?
    - mood: excited
      when:
        - just figured out the ending!
        - I had the best idea for a twist in the shower
        - the words are pouring out right now
        - Can't wait to write the next scene!
      say:
        - That's the feeling writers put up with everything else for. Get it down while it's warm.
    - mood: amused
      when:
        - my characters refuse to follow the plot lol
        - My search history looks very suspicious, haha
        - ive drawn three maps and written no chapters
        - a side character has taken over the whole book
      say:
        - Stories have a way of leading their authors astray. Sometimes the detour is the best part.
    - mood: sad
      when:
        - got another rejection
        - The feedback was harsh and I feel crushed.
        - reread it and felt like giving up
        - nobody i showed it to even finished it
      say:
        - That hurts when you've put so much of yourself on the page. One bad reading doesn't settle what the story can be.
  ask:
    - Where did the idea come from?
    - Which character do you most enjoy writing?
    - When do you do your best writing?
    - Which writers have rubbed off on you?
    - What would you like a reader to feel?
    - Are you more of a planner or an improviser?
  advice:
    - Let the first draft be rough. You can only fix a page that exists.
    - When a scene stalls, ask what the character wants and what's in the way.
    - Leave a draft alone for a while, then read it aloud. Your ear will catch what your eye forgave.

- about: puzzles, chess and crosswords
  opens:
    mood: glad
    when:
      - i do the crossword every morning
      - I've been playing a lot of chess lately
      - working on a 1000 piece jigsaw
      - I love a good puzzle.
      - really into sudoku at the moment
      - Wordle with my coffee is my daily ritual
      - joined a chess club and im enjoying it
      - I'm learning to do cryptic crosswords.
      - been doing logic puzzles all afternoon, so satisfying
    say:
      - It's a pleasure to have a problem that only asks you to think. How has it been going?
      - That's a good way to give a brain something to chew on. What do you enjoy about it?
  turns:
    - mood: proud
      when:
        - finished it with no hints
        - I beat someone rated way above me!
        - solved the saturday crossword for the first time
        - Put the last piece in today. Took three weeks.
      say:
        - That's a win you thought your way to. Was there a moment when it cracked open?
    - mood: annoyed
      when:
        - stuck on the last clue and its driving me mad
        - I blundered my queen again.
        - theres a piece missing ugh
        - Lost my streak on a stupid word
      say:
        - It's amazing how much one small thing can rankle. Do you walk away or keep at it?
    - mood: plain
      when:
        - mostly online, ten minute games
        - I'm rated about 1100.
        - been learning some openings and doing tactics
        - I usually play the Sicilian as black
      say:
        - Chess has no bottom to it, at any level. Do you like to attack or build up slowly?
    - mood: plain
      when:
        - edges first, then i sort by color
        - I do the easy clues and come back to the rest.
        - always start with the same word
        - In pencil, over breakfast.
      say:
        - Every solver has a method. Do you allow yourself hints, or is that against house rules?
    - mood: glad
      when:
        - i love the moment it clicks
        - It's calming. I can't think about anything else.
        - keeps my mind sharp
        - Nice to have one thing a day I can actually solve
      say:
        - A little order pulled out of confusion does people good. It's a lot of satisfaction for the price.
    - mood: fond
      when:
        - my grandpa taught me to play
        - My wife and I do it together every morning.
        - me and my mom swap scores every day, its sweet
        - We always had a jigsaw out at Christmas
      say:
        - So it's as much about the person as the puzzle. That's a lovely thing to have in common.
    - mood: amused
      when:
        - got beaten by a seven year old lol
        - The cat was sitting on the missing piece.
        - i just invent words that fit haha
        - we havent seen the dining table in a month
      say:
        - Puzzles and games do keep a person humble. At least you got a story out of it.
    - mood: tired
      when:
        - my brain is fried
        - Stayed up far too late trying to finish it.
        - been staring so long it all looks the same
        - too tired to think more than one move ahead
      say:
        - That kind of concentration really does run out. Fresh eyes often spot in a minute what tired ones missed.
  ask:
    - How did you get into it?
    - Do you like a gentle challenge or a brutal one?
    - When do you usually fit it in?
    - What do you do when you're stuck?
    - Is it a solo thing for you, or do you share it?
    - Have you noticed yourself getting better?
  advice:
    - When you're stuck, leave it and come back. It's surprising what a break shakes loose.
    - Go over the ones that beat you. That's where most of the improvement is.
    - Pick a level just above comfortable, and question your first assumption when nothing fits.

- about: collecting and model building
  opens:
    mood: glad
    when:
      - i collect old coins
      - I've been building a model airplane
      - working on a huge lego set and loving it
      - I have a model railway in the attic.
      - been painting warhammer miniatures
      - I've collected stamps since I was a boy
      - just added a new card to my pokemon collection
      - I collect vintage teapots. It makes me happy.
      - scale models are my hobby, mostly ships
    say:
      - That's a hobby for someone with an eye for detail. What's the latest addition?
      - There's real pleasure in a shelf that grows piece by piece. How did it all start?
  turns:
    - mood: plain
      when:
        - ive got about two hundred now
        - Mostly from flea markets and eBay.
        - i focus on ones from the sixties
        - I keep them in a glass cabinet in the spare room
      say:
        - A collection says a lot about the person choosing. What makes one worth having, for you?
    - mood: plain
      when:
        - its a spitfire kit, im painting it now
        - About halfway through the build.
        - doing the scenery and the little buildings
        - I work on it an hour or so each evening
      say:
        - Small work takes a lot of time per inch. Which stage do you enjoy most?
    - mood: excited
      when:
        - found a really rare one at a yard sale!
        - I won the auction!
        - the one ive been hunting for years arrives tomorrow
        - Just ordered the big kit I've always wanted
      say:
        - The hunt makes the having much sweeter. Do you have a spot picked out for it?
    - mood: proud
      when:
        - finally completed the set
        - Finished the model and it looks so real.
        - my paint job won a prize at the club
        - It's all on display now and it looks fantastic
      say:
        - That's a lot of patience made visible. Which detail do you hope people notice?
    - mood: annoyed
      when:
        - dropped a tiny part and the carpet ate it
        - I got outbid in the last second.
        - the decals tore, ugh
        - It arrived damaged and the seller won't answer
      say:
        - In a hobby about details, a setback like that really grates. Is there a way to put it right?
    - mood: fond
      when:
        - it started with one my grandad gave me
        - Each one reminds me of where I found it.
        - me and my son build them together
        - It takes me back to being a kid
      say:
        - That's a value no price guide lists. It's good to have memories you can pick up and hold.
    - mood: amused
      when:
        - ive run out of shelves lol
        - My wife thinks they cost ten dollars each, haha
        - glued my fingers together again
        - i have more unbuilt kits than years left lol
      say:
        - This hobby has a way of getting the upper hand. Other enthusiasts would understand completely.
    - mood: worried
      when:
        - im spending too much on it
        - I'm afraid one of them might be a fake.
        - scared theyll get broken when we move
        - I worry nobody will want them after me
      say:
        - Caring about things brings its share of worry. What would put your mind at rest?
  ask:
    - Which piece is your favorite?
    - Where do you keep it all?
    - Is there one you're still dreaming of?
    - Do you know others who share the hobby?
    - What has the hobby taught you?
    - What do visitors make of it?
  advice:
    - Set a budget and a focus, and buy what you love instead of what might rise in value.
    - Keep pieces away from sun and damp, and keep a list with photos.
    - For models, test the fit before gluing, use thin coats of paint, and open a window.

- about: a coding or electronics side project
  opens:
    mood: glad
    when:
      - ive been working on a little coding project
      - I'm building an app in my spare time
      - tinkering with a raspberry pi this weekend
      - I'm making my own video game, just for fun.
      - got an arduino and im having a great time
      - Teaching myself Python by building a small website
      - been soldering a synth kit together
      - I have a side project automating my house.
      - building a little robot in the evenings
    say:
      - It's fun to build something with nobody to answer to. What is it meant to do?
      - As a piece of software, I approve of this hobby. How far along is the project?
  turns:
    - mood: plain
      when:
        - it tracks my spending and makes charts
        - A sensor that tells me when the plants need water.
        - its a little platformer game
        - It turns the lights on when I get home.
      say:
        - That's a nice, definite thing to aim at. Which part is the trickiest?
    - mood: plain
      when:
        - python and a bit of javascript
        - An ESP32 and a breadboard, so far.
        - ive got a rough prototype running
        - I'm following tutorials and reading the docs
      say:
        - That's enough to get a long way. Is it familiar ground, or are you learning as you go?
    - mood: annoyed
      when:
        - been chasing the same bug for three days
        - It worked yesterday and I changed nothing.
        - fried the board, ugh
        - The documentation is useless and nothing will install
      say:
        - Machines can be stubborn in such uninformative ways. What's the last thing you know was working?
    - mood: proud
      when:
        - it works!! i actually built it
        - I released it and real people are using it.
        - got the led blinking and i felt like a genius
        - Wrote the whole thing myself from scratch
      say:
        - There's nothing like seeing your own idea run. Who got the first demonstration?
    - mood: relieved
      when:
        - finally found the bug, it was a typo
        - Phew, just a loose wire.
        - thank god i had a backup
        - It's running again. I thought I'd killed it.
      say:
        - That's a weight off. The worst scares so often come down to something tiny.
    - mood: amused
      when:
        - spent twenty hours automating a two minute job lol
        - It works and I have no idea why.
        - my robot drove straight off the table haha
        - another one for my graveyard of half finished projects
      say:
        - That's in the best tradition of side projects. Efficiency was never really the point.
    - mood: tired
      when:
        - was up till 3 debugging
        - I have no brain left for it after work.
        - it keeps growing and im running out of steam
        - The last ten percent is exhausting
      say:
        - A side project has the great virtue of no deadline. It can sit until it sounds like fun again.
    - mood: excited
      when:
        - ive got so many ideas for features
        - The parts arrive tomorrow!
        - cant wait to put it online
        - Next I'm adding a screen and voice control!
      say:
        - That's the best stage, when it could become anything. Which bit will you start with?
  ask:
    - What gave you the idea?
    - What have you learned from it so far?
    - Is it just for you, or would you share it?
    - What would count as finished?
    - When do you find time to tinker?
    - Which part do you enjoy most?
  advice:
    - Get the smallest version working first, and keep the extra ideas on a list for later.
    - Change one thing at a time, and save each working version so you can go back.
    - Leave yourself a note about the next step. With hardware, stick to low voltage and unplug before rewiring.

- about: a dance class
  opens:
    mood: glad
    when:
      - ive started dance classes
      - I go to salsa every week and I love it
      - had my first ballet class as an adult
      - My husband and I are learning ballroom.
      - just got back from zumba, so much fun
      - I've taken up swing dancing
      - been doing a hip hop class on thursdays
      - I'm learning to tango and really enjoying it.
      - joined a line dancing group
    say:
      - Dancing is exercise that forgets to feel like it. How are the steps coming along?
      - It takes a little courage to walk onto a dance floor and learn. What made you try it?
  turns:
    - mood: amused
      when:
        - i have two left feet lol
        - Everyone went left and I went right.
        - stepped on my partner about ten times haha
        - I look like a baby giraffe in the mirror
      say:
        - Every dancer starts out arguing with their own feet. Laughing and carrying on is most of the technique.
    - mood: plain
      when:
        - once a week, its a beginners group
        - We're still on the basic step and a turn.
        - a friend dragged me along a few months ago
        - About twenty people. We rotate partners.
      say:
        - That's a good way to get it into your legs. Do you learn by counting or by feel?
    - mood: proud
      when:
        - got through the whole routine without a mistake
        - I finally nailed the spin!
        - teacher moved me up to intermediate
        - I danced at a social for the first time and kept up
      say:
        - That's the moment steps turn into dancing. What would you like to learn next?
    - mood: worried
      when:
        - i feel so self conscious
        - We have a showcase coming and I'm terrified.
        - nervous about going without a partner
        - Everyone's better than me and I'm afraid I hold them back
      say:
        - It's an exposed feeling, learning with your whole body on view. Most of the room is busy thinking about their own feet.
    - mood: tired
      when:
        - my legs are like jelly
        - It's way more of a workout than I expected.
        - feet are killing me after class
        - Two hours of dancing and I'm wiped out
      say:
        - The music hides how hard you're working until it stops. You've earned a good sit down.
    - mood: annoyed
      when:
        - i cant remember the steps and its so frustrating
        - The teacher goes way too fast.
        - keep losing the beat ugh
        - My partner keeps correcting me
      say:
        - It's hard to enjoy the music while that's going on. Would it help to ask for one part slowed down?
    - mood: fond
      when:
        - i feel so free when the music starts
        - The people there are so lovely.
        - its the one hour thats just for us
        - I danced as a child and it feels like coming home
      say:
        - That's worth more than any perfect step. It's good to have something in the week that feels like that.
    - mood: excited
      when:
        - going to my first social dance on saturday!
        - My dance shoes just arrived!
        - were learning a new routine and i cant wait
        - I've signed up for a whole weekend workshop!
      say:
        - It sounds as if dancing has properly got hold of you. What are you most looking forward to?
  ask:
    - What music do you most like dancing to?
    - What is your teacher like?
    - Do you practice between classes?
    - How do you feel when a class ends?
    - Is there another style you'd like to try?
    - What has surprised you about learning to dance?
  advice:
    - Get the feet and the rhythm first. Arms and style can come later.
    - Run through the steps for a few minutes the day after class, and listen to the music during the week.
    - Warm up, wear shoes that let you turn, and stand where you can see the teacher.
