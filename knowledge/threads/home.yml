# Threads about home and the outdoors, from moving and repairs to gardens, weather and the night sky.
- about: house hunting
  opens:
    mood: plain
    when:
      - were looking to buy a house
      - I'm apartment hunting at the moment
      - been viewing flats all week
      - We've started house hunting. Saw three places on Saturday.
      - trying to find a new place to rent
      - I'm a first time buyer. Just started looking at homes.
      - going to an open house tomorrow
      - My lease ends soon. I'm searching for a new apartment.
      - we are looking at properties with an estate agent
    say:
      - Looking for a home is practically a second job. How is the search going?
      - Home hunting means trying on a lot of possible lives. What sort of place are you after?
  turns:
    - mood: plain
      when:
        - two bedrooms and a bit of garden
        - Somewhere near the station. Parking would be useful.
        - we need a home office and decent schools
        - just a one bed close to work
      say:
        - That's a clear enough picture to sort the listings by. Which part would you refuse to give up?
    - mood: plain
      when:
        - weve seen about eight so far
        - We started in March. Two more viewings this week.
        - still just browsing the listings
        - spoke to the bank and have a rough budget
      say:
        - Every place you look at sharpens your idea of the right one. Has anything come close?
    - mood: annoyed
      when:
        - the prices are absolutely ridiculous
        - Everything decent goes in a day. It's infuriating.
        - so much money for a shoebox, ugh
        - sick of agents never calling back
      say:
        - The housing market could test anyone's temper. Is it any kinder a little outside your search area?
    - mood: amused
      when:
        - the second bedroom was literally a cupboard lol
        - The listing said cozy. You could cook from the bed.
        - one had carpet in the bathroom haha
        - whoever took those photos deserves an oscar
      say:
        - Property listings are one of the great branches of fiction. At least you're collecting stories.
    - mood: excited
      when:
        - we found one we love and i cant stop thinking about it
        - Just put in an offer! Fingers crossed.
        - second viewing tomorrow, im so excited
        - i walked in and started planning where the sofa goes
      say:
        - It's hard not to move in mentally once a place clicks. What won you over?
    - mood: sad
      when:
        - we got outbid and im gutted
        - It fell through. I'd really pictured us there.
        - they gave it to someone else, so disappointed
        - feels like well never have a home of our own
      say:
        - Losing out hurts when you've already imagined a life there. It's fine to take a breather from the listings.
    - mood: worried
      when:
        - the size of the mortgage terrifies me
        - The inspection found damp. Now I'm nervous.
        - scared of picking the wrong place
        - worried we wont find anywhere in time
      say:
        - A home is a big enough decision to make anyone nervous. What would you need to know to feel steadier?
    - mood: relieved
      when:
        - our offer was accepted, what a relief
        - We got the apartment. Thank goodness that's over.
        - mortgage finally approved, i can breathe
        - phew, signed the lease at last
      say:
        - What a weight off, after all that searching. You may soon be able to stop refreshing the listings.
  ask:
    - What makes a place feel like home when you walk in?
    - What would make you rule out a home right away?
    - What kind of neighborhood would suit you best?
    - What do you want from your next home that you don't have now?
    - How has your wish list changed since the search for a home began?
    - Whose opinion do you trust when looking at a home?
  advice:
    - Pick three things a home must have and a limit you can live with, then be flexible about the rest. Get professional eyes on anything you sign.
    - Visit the street at different times of day. Paint can be changed, but noise and location can't.
    - Take notes and photos at each viewing, because places blur together fast.

- about: moving house
  opens:
    mood: plain
    when:
      - were moving house next week
      - I'm in the middle of packing for a move
      - moving into a new apartment on friday
      - We just moved house. There are boxes everywhere.
      - the movers are coming tomorrow
      - I'm moving flat this month. Started boxing things up.
      - spent the weekend moving all our stuff to the new place
      - Moving day is the 14th. The van is booked.
      - still unpacking after the move
    say:
      - Moving is how people find out exactly how much they own. What stage are you at?
      - A move turns everything upside down for a while. How is it going so far?
  turns:
    - mood: plain
      when:
        - about half the boxes are done
        - Kitchen's packed. The garage is next.
        - weve hired a van and two friends are helping
        - just the books and clothes left to sort
      say:
        - One box at a time is the only way a move gets done. Which room is putting up the most resistance?
    - mood: plain
      when:
        - its only across town
        - We needed more space. The new one has three bedrooms.
        - its closer to my job
        - were downsizing to a smaller place
      say:
        - Near or far, a new address reshapes the whole day. What will be most different there?
    - mood: tired
      when:
        - ive been lugging boxes all day and im dead
        - Three flights of stairs. My back is finished.
        - the packing never ends, so exhausted
        - too tired to even put the bed together
      say:
        - Moving is a workout nobody signs up for. A place to sleep matters tonight, and most boxes can wait.
    - mood: amused
      when:
        - apparently i own eleven spatulas lol
        - I packed the scissors. They're in the box I need to cut open.
        - every box is now labelled misc haha
        - found a box we never opened from the last move
      say:
        - Every move starts with a system and ends with archaeology. What is the strangest thing to surface?
    - mood: excited
      when:
        - cant wait to have my own kitchen
        - We get the keys Friday! I'm so excited.
        - really looking forward to a fresh start
        - dying to get everything set up how i like it
      say:
        - That's the thought that gets people through all the cardboard. Which room will you set up first?
    - mood: sad
      when:
        - im really going to miss this house
        - The empty rooms made me cry. So many memories.
        - hard saying goodbye to the neighbours
        - sad to leave where the kids grew up
      say:
        - A home holds a lot more than fits in boxes. It makes sense that leaving one hurts.
    - mood: worried
      when:
        - im panicking we wont be ready in time
        - There's so much left to do. I'm really stressed.
        - scared the sofa wont fit through the door
        - worried the dates wont line up
      say:
        - A move has an alarming number of moving parts. Which one really has to be settled first?
    - mood: annoyed
      when:
        - the movers were three hours late, ugh
        - They broke my mirror. I'm furious.
        - no internet for two weeks which is ridiculous
        - everyone who promised to help has bailed
      say:
        - As if moving weren't enough work when it goes to plan. That's the last thing you needed.
  ask:
    - What do you most want from life in the new place?
    - What has the move made you want to get rid of?
    - Which belonging would you never trust to a moving van?
    - What will you remember most about the old place?
    - How does this move compare with others you've made?
    - How will you celebrate once the move is all done?
  advice:
    - Take a move one room at a time, and keep a bag of essentials with you, including chargers, keys and bedding.
    - Label boxes on the side with the room they're going to, and put heavy things in small ones.
    - Photograph the meters and the empty rooms at both ends. It can save arguments later.

- about: settling in a new town
  opens:
    mood: plain
    when:
      - i just moved to a new city
      - We relocated here a month ago and I'm still finding my feet
      - im new in town and dont know anyone yet
      - Moved across the country for work. Still settling in.
      - getting used to living in a new area
      - I recently moved to Denver. It's all new to me.
      - its my third week in a new town
      - We moved up north in the spring. Still learning our way around.
      - just relocated and getting to know the neighbourhood
    say:
      - A new town makes even errands into expeditions. How are you finding it so far?
      - Starting over somewhere new takes some nerve. What brought you there?
  turns:
    - mood: plain
      when:
        - came here for a job
        - My partner got transferred. We've been here six weeks.
        - wanted to be nearer family
        - moved for school in september
      say:
        - That's one anchor in a new place, at least. How much have you been able to explore?
    - mood: plain
      when:
        - its a lot smaller than where i was
        - The pace is different. Shops close earlier.
        - still using the map to get everywhere
        - so far ive found the supermarket and the library
      say:
        - A new town comes into focus one street at a time. Which difference do you notice most?
    - mood: sad
      when:
        - i dont know a soul and its lonely
        - I miss my old friends. Weekends are the worst.
        - feeling really homesick today
        - it just doesnt feel like home
      say:
        - The stretch before a place knows you back can be very lonely. Who from before is good to talk to?
    - mood: glad
      when:
        - everyone has been so friendly
        - I found a great little cafe. They know my order already.
        - really loving it here so far
        - the neighbours came round to say hello which was lovely
      say:
        - Those small welcomes are how a town starts to become yours.
    - mood: worried
      when:
        - im scared ive made a mistake coming here
        - Making friends as an adult is hard. I'm afraid I won't fit in.
        - worried the kids wont settle
        - i get nervous going to things on my own
      say:
        - Doubts are very common early on in a new place. Belonging usually takes longer than anyone expects.
    - mood: resolved
      when:
        - im going to join a running club
        - I've decided to say yes to every invitation. No excuses.
        - ill knock next door and introduce myself
        - going to explore a new bit every weekend
      say:
        - Showing up is how strangers turn into familiar faces. That's a good way into a new town.
    - mood: amused
      when:
        - got lost on my own street lol
        - I've been saying the town's name wrong. Nobody told me.
        - took the bus the wrong way for half an hour haha
        - need subtitles for the local accent
      say:
        - Every newcomer has to pay a little comic tax. One day you'll be the one giving directions.
    - mood: annoyed
      when:
        - finding a new dentist and doctor is such a hassle
        - The drivers here are awful. It winds me up.
        - so fed up with change of address paperwork
        - cant get a decent haircut anywhere, ugh
      say:
        - Nobody warns you that a new town means rebuilding every boring convenience from scratch.
  ask:
    - What has surprised you most about your new town?
    - What would make the new town feel like home?
    - What is the best thing you've discovered in the new area?
    - What would you bring from your old town if you could?
    - Where in your new town would you take a visitor?
    - Which of your old routines would you like to restart in the new town?
  advice:
    - Give a new town time, and go to the same few places every week. Familiar faces come before friends.
    - Join one thing that meets regularly, and go at least three times before judging it.
    - Explore on foot when you can, and ask locals for their favorite spots. It's an easy conversation to start.

- about: decorating
  opens:
    mood: excited
    when:
      - im redecorating my living room and cant wait to see it done
      - We're painting the bedroom this weekend, so excited
      - been picking paint colours and wallpaper, its so fun
      - I'm giving my apartment a makeover. I have so many ideas!
      - ordered a new sofa and rug to redo the lounge
      - Finally decorating the spare room. Really looking forward to it.
      - im obsessed with interior design ideas for my flat
      - excited to put up pictures and make the place cosy
      - We're redoing the decor. New curtains, lamps, everything!
    say:
      - Changing a room can change the whole feel of a day. What look are you going for?
      - Decorating is daydreaming with a tape measure. What do you have in mind?
  turns:
    - mood: plain
      when:
        - thinking sage green with wood
        - Mostly warm neutrals. Maybe one dark wall.
        - sort of mid century, fairly simple
        - navy and white with brass handles
      say:
        - That gives the room a clear direction. What sort of light does it get?
    - mood: plain
      when:
        - one coat is on, second tomorrow
        - The walls are done. Still need curtains.
        - its all beige at the moment
        - the room faces north and is quite small
      say:
        - A room comes together in layers, so that's something to build on. What is the next change?
    - mood: amused
      when:
        - ive got nine samples of white on the wall lol
        - More paint on me than the ceiling. I'm the feature wall.
        - went in for one cushion and came out with a trolley haha
        - the paint names crack me up, mine is called sleepy mushroom
      say:
        - Decorating does strange things to otherwise sensible people. It usually looks deliberate in the end.
    - mood: annoyed
      when:
        - the colour looks nothing like the tin, ugh
        - Three coats and it's still patchy. So irritating.
        - the wallpaper keeps bubbling and ive had enough
        - sofa delivery has been delayed again
      say:
        - It's maddening when the room refuses to match the picture in your head. Can it be rescued?
    - mood: worried
      when:
        - scared it will make the room too dark
        - I can't decide. I'm afraid I'll hate it.
        - nervous that its too bold
        - worried none of it will go together
      say:
        - It's hard to judge a whole room from imagination. Living with a big sample for a few days can settle it.
    - mood: proud
      when:
        - finished it and it looks amazing
        - I did it all myself. It's like a different room.
        - so proud of my gallery wall
        - got the edges perfectly crisp
      say:
        - That earns you a few days of standing in the doorway admiring it. Which detail pleases you most?
    - mood: glad
      when:
        - found a gorgeous mirror at the thrift store
        - The new lamp is perfect. So cozy in here now.
        - got a lovely armchair for next to nothing
        - really happy with how the rug ties it together
      say:
        - One good piece can make sense of an entire room. Those finds are what make a place yours.
    - mood: annoyed
      when:
        - my partner hates everything i pick
        - We keep arguing about colors. He just wants gray.
        - so frustrating, we have totally opposite taste
        - she vetoed my wallpaper again
      say:
        - Decorating with someone else is mostly diplomacy. Is there anything you both like to start from?
  ask:
    - How do you want the room to feel when you walk in?
    - Where do you get your decorating ideas?
    - Which thing in your home would you never part with?
    - What would you do to the room if money were no object?
    - How has your taste in decorating changed over the years?
    - Which decorating trend will you never go near?
  advice:
    - Start from one thing you love and build the room around it. Try samples in your own light before committing.
    - A few lamps at different heights often do more for a room than new furniture.
    - Mark out big pieces on the floor with tape before ordering, and measure the doorway too.

- about: DIY and renovation
  opens:
    mood: plain
    when:
      - were renovating the kitchen
      - I'm doing some DIY this weekend
      - in the middle of a bathroom remodel
      - We bought a fixer upper. Doing it one room at a time.
      - im putting up shelves and laying a new floor
      - The builders are in. We're having an extension done.
      - been tiling and plastering all week
      - I'm building a deck. Started on Saturday.
      - working on a few home improvement projects
    say:
      - Home projects have a way of growing once they start. How far along are you?
      - Improving a house usually means making it worse first. How is the work going?
  turns:
    - mood: plain
      when:
        - weve ripped out the old units so far
        - Plumbing is done. Tiles go in next week.
        - about halfway, maybe another month
        - just got the materials and measured up
      say:
        - The order of jobs is half the puzzle in a project like that. Which stage looks trickiest?
    - mood: plain
      when:
        - doing most of it myself from videos
        - We hired an electrician. The rest is us.
        - my dad is helping and lending tools
        - a contractor is handling the big stuff
      say:
        - Knowing what to tackle and what to hand over is a skill of its own. Had you done much DIY before?
    - mood: tired
      when:
        - been sanding all day and my arms are gone
        - Dust in everything for weeks. I'm worn out.
        - so tired of living in a building site
        - every weekend goes on this and im exhausted
      say:
        - Living with the work is often harder than doing it. Is there one clean corner to escape to?
    - mood: annoyed
      when:
        - the builder didnt turn up again
        - Six weeks behind now. Nobody answers the phone.
        - they sent the wrong parts, so frustrating
        - not one wall in this house is straight, ugh
      say:
        - Renovations seem designed to find the end of a person's patience. How much does that set you back?
    - mood: worried
      when:
        - we found rot under the floor and im worried
        - We're way over budget. It's keeping me up.
        - scared ive bitten off more than i can chew
        - the wiring looks dodgy and it makes me nervous
      say:
        - Projects do spring nasty surprises. A qualified opinion and a written estimate can turn the dread into something you can plan around.
    - mood: proud
      when:
        - did it all myself and its actually level
        - First time tiling. It looks professional!
        - finished the floor and im so proud
        - saved a fortune by building it on my own
      say:
        - There's nothing like walking past your own handiwork every day. Which part took the most figuring out?
    - mood: amused
      when:
        - fourth trip to the hardware store today lol
        - It was a ten minute job. That was Tuesday.
        - got three screws left over, probably fine haha
        - the shelf is great as long as nothing round goes on it
      say:
        - That's DIY in its purest form. No job has ever gone the way the video did.
    - mood: excited
      when:
        - cant wait to have a working kitchen again
        - The counters arrive Friday! Nearly there.
        - so excited, you can finally see it taking shape
        - really looking forward to that first bath
      say:
        - The finished room will feel all the better for the mess. How will you break it in?
  ask:
    - What difference will the project make to daily life at home?
    - What has the work taught you about your house?
    - Which DIY job do you find most satisfying?
    - What would you do differently on your next project?
    - Which tool has earned its keep on this project?
    - What is next on the list for the house?
  advice:
    - Allow more time and money than seems reasonable, and finish one job before opening another. Leave gas, wiring and structural work to qualified people.
    - Practice on a scrap first, and check for pipes and cables before you drill.
    - For hired work, compare a few written quotes and agree on any changes in writing.

- about: something broken or leaking at home
  opens:
    mood: annoyed
    when:
      - the washing machine has broken down, ugh
      - Our boiler packed up and there's no hot water
      - theres a leak under the kitchen sink again
      - The fridge just died. Perfect timing as usual.
      - water is dripping through the ceiling and im so fed up
      - My toilet is blocked. What a pain.
      - the stupid dishwasher flooded the kitchen
      - Our furnace quit working. So annoying.
      - a pipe burst at home and its a total mess
    say:
      - Things at home never break at a convenient moment. How bad is it?
      - What a nuisance, and one you can't just ignore. Have you got anyone lined up to look at it?
  turns:
    - mood: plain
      when:
        - the plumber is coming tomorrow morning
        - I called a repair guy. He can do Thursday.
        - theyve ordered a part
        - someone is coming out to look at it
      say:
        - At least a repair is in motion. How are you managing in the meantime?
    - mood: plain
      when:
        - ive turned the water off and put a bucket under it
        - It made a grinding noise. Then it stopped.
        - its about twelve years old
        - were using the laundromat for now
      say:
        - You only notice how much the house does for you when a piece of it quits. Has this one given trouble before?
    - mood: annoyed
      when:
        - waited in all day and nobody came
        - They can't come for two weeks. Ridiculous.
        - been on hold for an hour, im fuming
        - its the third time theyve supposedly fixed it
      say:
        - Chasing a repair can be worse than the breakdown. It's not much to ask for someone to show up and fix it.
    - mood: worried
      when:
        - im dreading what it will cost
        - We may need a whole new one. I don't have the money.
        - the quote was huge and im stressed
        - scared the insurance wont cover it
      say:
        - A surprise repair bill is a horrible thing to have looming. A second quote is often worth the phone call.
    - mood: worried
      when:
        - its getting worse and the water is near the sockets
        - There's a funny burning smell. I'm nervous.
        - the ceiling is bulging and im scared
        - i think i can smell gas
      say:
        - That could be dangerous, so keep clear and call for emergency help. If you smell gas or burning, get outside first.
    - mood: relieved
      when:
        - its working again thank goodness
        - Just a loose hose. What a relief.
        - phew, covered by the warranty
        - finally got hot water back
      say:
        - What a relief. Few luxuries compare with a home that simply works.
    - mood: resolved
      when:
        - im going to try fixing it myself
        - I found a video. I'll take it apart tonight.
        - decided to just buy a new one
        - right, calling someone first thing
      say:
        - Good to have a plan for the thing. If it involves gas or wiring, that part belongs to a professional.
    - mood: tired
      when:
        - been mopping since five and im exhausted
        - Used every towel we own. I'm wiped out.
        - so tired of washing everything by hand
        - one thing after another with this house, im drained
      say:
        - A breakdown makes so much extra work on top of an ordinary day. The rest of the chores can wait.
  ask:
    - How did you first notice something had broken?
    - What has been the most awkward part of the breakdown?
    - Who do you usually turn to when something at home breaks?
    - How handy are you with home repairs in general?
    - How has the rest of your home been behaving?
    - What did this repair business push out of your plans?
  advice:
    - Make it safe first, shutting off the water or power if you safely can, then take photos and call a qualified repairer or your landlord.
    - Note the model number and any error code before calling, and check for a warranty.
    - Ask for the price before work starts, and compare it with the cost of replacing.

- about: landlord trouble
  opens:
    mood: annoyed
    when:
      - my landlord wont fix anything
      - The landlord is raising the rent again and I'm furious
      - letting agent keeps ignoring my emails about the mould
      - My landlord let himself in without asking. I'm livid.
      - old landlord is refusing to give my deposit back
      - Our property manager is useless. Months without a repair.
      - so sick of dealing with my landlady
      - im having a dispute with my landlord
      - I hate renting. The landlord is a nightmare.
    say:
      - It's maddening when someone else has that much say over your home. How long has this been going on?
      - Landlord trouble is hard to switch off from when you live in it. What have they said so far?
  turns:
    - mood: plain
      when:
        - i first emailed them in october
        - It's been about three months. I've called twice.
        - they said they would look into it
        - ive got photos and all the messages saved
      say:
        - A clear timeline is useful in any dispute with a landlord. Have they committed to anything in writing?
    - mood: plain
      when:
        - the lease runs until june
        - I've lived here four years. It's month to month now.
        - it all goes through an agency
        - there are six other flats in the building
      say:
        - The details of a tenancy can matter a lot. A local tenants' group could tell you what they mean for you.
    - mood: annoyed
      when:
        - quick enough to chase the rent though
        - Left on read again. Unbelievable.
        - now theyre trying to say its my fault
        - just excuse after excuse and im sick of it
      say:
        - You hold up your end, so it's galling when they dodge theirs. What would you settle for at this point?
    - mood: worried
      when:
        - im scared ill get evicted if i complain
        - I can't afford the increase. I don't know where I'd go.
        - got a notice and im panicking
        - worried about losing my home over this
      say:
        - That's frightening when it's your home at stake. A housing advice service can explain where you stand, and sooner is better.
    - mood: tired
      when:
        - im so tired of chasing them
        - Another evening of emails. I have no fight left.
        - living like this is wearing me down
        - exhausted from explaining it over and over
      say:
        - Having to campaign for a decent home is exhausting. Could anyone take on some of the chasing with you?
    - mood: resolved
      when:
        - im going to put it all in a formal letter
        - That's it. I'm moving when the lease ends.
        - ive decided to report it to the council
        - calling the tenants union tomorrow
      say:
        - Taking a firm step beats waiting on a landlord. Keep a dated copy of everything as you go.
    - mood: relieved
      when:
        - they finally sent someone, thank god
        - Got the deposit back. Such a relief.
        - phew, they backed down on the rent
        - its sorted at last and i can relax
      say:
        - At last. It shouldn't take that much effort to get a landlord moving, but your persistence counted.
    - mood: amused
      when:
        - his solution was to paint over it lol
        - They sent a cousin with duct tape. True craftsmanship.
        - apparently the draft is a period feature haha
        - they even painted over a spider
      say:
        - Ah, the landlord school of maintenance. If only the rent could be handled so creatively.
  ask:
    - What would a fair outcome with your landlord look like?
    - How is the landlord trouble affecting daily life?
    - What was the landlord like when you first moved in?
    - Who have you been able to talk to about the landlord?
    - Landlord aside, what is the place like to live in?
    - How does this landlord compare with others you've had?
  advice:
    - Keep everything with your landlord in writing, with dates and photos. Rules vary by place, so ask a local tenants' advice service where you stand.
    - A short, calm message with one clear request and a date is harder to brush off.
    - Get proper advice before holding back rent or signing anything new.

- about: living alone
  opens:
    mood: plain
    when:
      - i live alone these days
      - I'm living on my own for the first time
      - its just me in the apartment now
      - My roommate moved out. I have the place to myself.
      - been living by myself for about a year
      - I live on my own. Have done for ages.
      - getting used to living solo
      - Got my own flat. No housemates any more.
      - im a household of one these days
    say:
      - Living alone can be total freedom one hour and very quiet the next. How does it suit you?
      - A home of your own runs entirely on your rules. How are you finding it?
  turns:
    - mood: glad
      when:
        - i love it, nobody to answer to
        - Everything stays where I left it. Bliss.
        - the peace and quiet is wonderful
        - really enjoying having the whole bed and the remote
      say:
        - There's real luxury in a home that fits only you. Which freedom would be hardest to give back?
    - mood: sad
      when:
        - the evenings get really lonely
        - Nobody to tell about my day. That's the sad part.
        - sometimes i dont speak to anyone all weekend
        - i hate coming home to a dark empty flat
      say:
        - The quiet can weigh a lot when there's no one to break it. Who would be glad to get a call from you?
    - mood: amused
      when:
        - ive started talking to the toaster lol
        - Someone keeps leaving dishes in the sink. I have one suspect.
        - had cereal for dinner and nobody can stop me haha
        - lost a fight with a jar today
      say:
        - Living alone lets a person become magnificently odd, with no witnesses to object.
    - mood: worried
      when:
        - every noise at night scares me
        - I check the locks three times. I get so jumpy.
        - i worry nobody would know if i fell
        - getting sick on my own frightens me
      say:
        - Those worries do get louder when you live alone. A regular check-in with someone nearby can take the edge off.
    - mood: annoyed
      when:
        - paying all the bills myself is a ripoff
        - Everything comes in family packs. Half of it goes bad.
        - so fed up that every chore is mine
        - cooking for one is such a pain
      say:
        - The world does seem built and priced for pairs. Have you found any good workarounds?
    - mood: proud
      when:
        - fixed the tap all by myself
        - I manage the whole place on my own. Never thought I could.
        - proud of how independent ive become
        - built the wardrobe with no help at all
      say:
        - Running a home single-handed teaches you how capable you are. All the credit is yours, too.
    - mood: plain
      when:
        - i usually cook and then put a podcast on
        - I see friends on weekends. Weeknights I stay in.
        - i keep the radio on most of the day
        - my sister calls on sundays
      say:
        - Little routines give a solo household its rhythm. Which one would you miss most?
    - mood: plain
      when:
        - i always had roommates before this
        - I lived with my parents until May. Then I got this place.
        - its been since the breakup
        - its a small one bedroom, been here two years
      say:
        - Having only yourself to plan around is its own way of life. What took the most getting used to?
  ask:
    - What has living alone taught you about yourself?
    - What is your favorite time of day in your own place?
    - How have you made your home feel like yours?
    - How do you balance time alone at home with company?
    - What would you tell someone about to live alone?
    - Which habits have you picked up from living alone?
  advice:
    - Living alone tends to go best with a little routine and some company already on the calendar. Make the place nice for yourself, guests or not.
    - Leave a spare key with someone you trust, and get to know one neighbor.
    - If evenings drag, give them an anchor, such as a walk, a class or a regular call.

- about: country life
  opens:
    mood: plain
    when:
      - i live out in the countryside
      - We live in a tiny village in the middle of nowhere
      - im in a really rural area
      - We left the city for the country. It's all fields here.
      - our house is down a dirt road miles from town
      - I live in a small farming town. About 400 people.
      - we have a cottage out in the sticks
      - Country living is what I know. Always been rural.
      - we live on a few acres in the hills
    say:
      - Country life trades convenience for a lot of sky. How does the deal work out for you?
      - Rural living has a pace all its own. What is it like where you are?
  turns:
    - mood: glad
      when:
        - i love the peace, just birds and wind
        - The views are gorgeous. I never get tired of them.
        - so much space and fresh air, its wonderful
        - i can walk straight out into the fields and its bliss
      say:
        - Room to breathe is the countryside's best argument. Where do you go to enjoy it most?
    - mood: plain
      when:
        - nearest shop is twenty minutes by car
        - There's one pub and a church. That's about it.
        - mostly farmland and woods around us
        - we go into town once a week
      say:
        - That kind of distance makes a planner of anyone. What do you always keep stocked?
    - mood: plain
      when:
        - i grew up around here
        - We came five years ago. We were in the suburbs before.
        - my family has been here for generations
        - moved out when work went remote
      say:
        - Country places get into people over time. Could you picture yourself in a city now?
    - mood: annoyed
      when:
        - the internet out here is useless
        - One bus a day. It's ridiculous.
        - sick of having to drive for everything
        - no signal and nobody delivers, ugh
      say:
        - Nobody puts that part on the postcards. The scenery is little help when you need something done.
    - mood: amused
      when:
        - late for work because of sheep lol
        - Rush hour is one tractor. Sometimes two!
        - everyone knows my business before i do haha
        - a cow was looking in my window this morning
      say:
        - The countryside has its own idea of traffic, news and privacy. It does make for better stories.
    - mood: fond
      when:
        - everyone looks out for each other here, i love that
        - Our neighbor leaves eggs on the step. Such kind people.
        - this little place has my heart
        - i adore the village fair, same faces every year
      say:
        - Fewer neighbors often means better ones. That kind of belonging is hard to find.
    - mood: sad
      when:
        - it gets really isolating out here
        - My friends are all hours away. I miss them.
        - winters are so lonely with no one around
        - sad watching the village shops close one by one
      say:
        - All that space can feel very empty at times. Is there anywhere local that people still gather?
    - mood: tired
      when:
        - theres always wood to chop or a fence to fix, im beat
        - An hour's drive each way. It wears me out.
        - spent all day mowing and im exhausted
        - keeping up with the land is so tiring
      say:
        - The simple life involves a surprising amount of hard labor.
  ask:
    - What do city people get wrong about country life?
    - Which season is best in your part of the countryside?
    - What can you see from your window out in the country?
    - What one city convenience would you bring to the country?
    - Which skills has country life taught you?
    - What do people do for fun in your stretch of the country?
  advice:
    - Country life goes easier when you know your neighbors and keep a few spares in. Turning up to local things is the quickest way to belong.
    - Bundle errands into one trip, and keep a backup for heat and light.
    - If you're weighing country against town, judge each by an ordinary weekday in winter.

- about: city life
  opens:
    mood: plain
    when:
      - i live in a big city
      - I live right downtown in a small apartment
      - been living in london for six years
      - I'm a city person. I live in the middle of it all.
      - we live in a high rise in the city centre
      - I live in New York. Fifth floor walk up.
      - city living is pretty much all ive known
      - My neighborhood is very urban. Always something going on.
      - thinking about what its like living in the city
    say:
      - A city puts everything on your doorstep, including everyone else. How does it suit you?
      - City life is rarely boring and rarely quiet. What is your part of town like?
  turns:
    - mood: glad
      when:
        - i love that theres always something on
        - Gigs, museums, food at midnight. It's brilliant.
        - everything is walkable and its great
        - the energy here makes me feel alive
      say:
        - Having so much within reach is the whole point of a city. What do you make the most use of?
    - mood: annoyed
      when:
        - the rent is outrageous for what you get
        - Everything costs a fortune. It's a joke.
        - sick of paying so much for a shoebox
        - cant leave the house without spending fifty quid, ugh
      say:
        - Cities do charge a steep admission fee. What keeps it worth paying, if anything?
    - mood: tired
      when:
        - sirens all night, i never sleep properly
        - The crowds drain me. I get home wiped out.
        - packed trains every day are exhausting
        - worn out by the constant rush
      say:
        - A city never switches off, but people need to. Where do you go for a bit of quiet?
    - mood: plain
      when:
        - i take the subway everywhere
        - I don't own a car. Mostly I walk or bike.
        - its mainly apartments with a park down the road
        - im about twenty minutes from the centre
      say:
        - Everyone ends up with their own private map of a city. Which few blocks feel most like yours?
    - mood: plain
      when:
        - came here for college and stayed
        - I was born here. Never lived anywhere else.
        - moved in for work a decade ago
        - ive lived in three different neighbourhoods
      say:
        - Cities keep changing around the people who stay. What is most different from when you first knew it?
    - mood: amused
      when:
        - saw a pigeon ride the train like a commuter lol
        - A man walked by with a cat on his head. Nobody blinked.
        - i can reach the fridge from my bed haha
        - the rats here should be paying rent
      say:
        - City life is free theater, and the locals take pride in not looking up.
    - mood: sad
      when:
        - millions of people and i still feel lonely
        - I don't even know my neighbors. It gets me down.
        - all my friends have moved away to the suburbs
        - i really miss trees and open sky
      say:
        - A city can be full of everything except the thing you need. That's a lonely feeling in a crowd.
    - mood: fond
      when:
        - the guy at the corner shop knows me, i love that
        - My street feels like a village. I adore it.
        - the skyline at night still gets me
        - for all its faults this place has my heart
      say:
        - It's the small familiar things that make a huge city into home.
  ask:
    - Which spot in your city do visitors always miss?
    - What would you change about your city if you were in charge?
    - When is your city at its best?
    - What would you miss most if you left the city?
    - Which habits has city life given you?
    - How would you spend a free day in your city?
  advice:
    - A city is easier to love when you shrink it. Find a few regular places and one quiet green spot near home.
    - Play tourist once a month. Libraries and local listings are full of free things.
    - If the city is wearing on you, try a few days away before deciding anything big.

- about: a flower garden and weeds
  opens:
    mood: glad
    when:
      - spent a lovely afternoon in the garden
      - My roses are blooming and they look wonderful
      - i love gardening, especially flowers
      - Planted tulip bulbs today. Very satisfying.
      - been weeding the flower beds and really enjoyed it
      - The garden is full of color. I'm so pleased.
      - got some lovely perennials at the garden centre
      - Did some yard work and pruning. Felt great.
      - my dahlias and sweet peas are finally out
    say:
      - A garden repays attention like little else. What is looking good out there?
      - Time among the flower beds is rarely wasted. What sort of garden do you have?
  turns:
    - mood: plain
      when:
        - mostly lavender, roses and some hydrangeas
        - It's a small yard. Two borders and a lawn.
        - just pots on the patio really
        - one side is shady and the soil is clay
      say:
        - There's plenty a gardener can do with that. Which plant seems happiest there?
    - mood: plain
      when:
        - today was deadheading and mulching
        - I cut back the hedge. Lawn is next.
        - i do an hour or so most weekends
        - moved a few things and divided the irises
      say:
        - Those ordinary jobs are what a good garden is made of. Which one do you always put off?
    - mood: annoyed
      when:
        - the weeds come back faster than i can pull them
        - Bindweed everywhere. I'm sick of it.
        - ugh dandelions all through the beds again
        - the brambles are driving me mad
      say:
        - Weeds have all the vigor you wish the flowers had. Clearing one patch at a time at least shows a victory.
    - mood: annoyed
      when:
        - slugs have eaten all my hostas
        - The deer got every bud. I'm furious.
        - aphids all over the roses, so annoying
        - bloody squirrels dug up my bulbs
      say:
        - It's galling to plant a garden and have it treated as a buffet. What have you tried in defense?
    - mood: tired
      when:
        - my knees and back are done in
        - Dug for five hours. I can barely move.
        - shattered after hauling bags of mulch
        - all that watering every night wears me out
      say:
        - Gardening is heavy labor with a gentle reputation. You've earned some time just sitting and looking at it.
    - mood: proud
      when:
        - grew them all from seed myself
        - It was bare dirt when we came. Now people stop to look.
        - my peony finally flowered and im so proud
        - cut a whole bouquet from my own beds
      say:
        - That's a lot of patience turned into petals. Which part pleases you most?
    - mood: fond
      when:
        - the rose came from my grandmothers garden
        - My mum taught me all the names. I think of her out there.
        - the smell of lilac takes me back to childhood
        - i love sitting with the bees humming round me
      say:
        - Gardens hold feelings as well as plants. It's lovely when a flower means that much.
    - mood: excited
      when:
        - cant wait to see it all come up in spring
        - I'm planning a wildflower patch! Seeds are ordered.
        - the buds are about to open, so excited
        - got big plans for a new border
      say:
        - Gardeners always live one season ahead. What colors are you hoping for?
  ask:
    - Which flower would you never be without?
    - What got you into gardening?
    - Where in the garden do you most like to linger?
    - What would you add to the garden if you could?
    - Which creatures visit your garden?
    - What has been your garden's biggest surprise?
  advice:
    - Grow what suits your light and soil, and garden little and often. Whatever thrives next door is a good clue.
    - Pull weeds after rain and before they seed, then cover bare soil with mulch.
    - Water deeply and less often, and give new plants extra care in their first year.

- about: growing vegetables
  opens:
    mood: glad
    when:
      - im growing tomatoes this year and loving it
      - My vegetable garden is doing really well
      - spent a happy morning at the allotment
      - We put in raised beds. Growing our own veg is great.
      - just planted potatoes and beans, feels good
      - Picked my first zucchini today. So pleased.
      - ive got herbs and chillies growing on the balcony
      - I love growing my own food. The veggie patch is my happy place.
      - my vegetable seedlings are coming up nicely
    say:
      - Growing your own food never stops being slightly miraculous. What have you got in the ground?
      - A vegetable patch is optimism in rows. How is the season treating you?
  turns:
    - mood: plain
      when:
        - tomatoes, lettuce, carrots and some peas
        - Three raised beds. Mostly onions and beans.
        - just a few containers of peppers and herbs
        - ive got squash outside and cucumbers in the greenhouse
      say:
        - That's a good lineup to keep you busy. Which crop are you pinning your hopes on?
    - mood: plain
      when:
        - its my second year doing it
        - I start them on the windowsill. They go out in May.
        - i water every evening and make my own compost
        - should be ready in about six weeks
      say:
        - Growing food runs on routine and a lot of waiting. What are you doing differently this season?
    - mood: proud
      when:
        - we ate a whole dinner that i grew myself
        - Dug up ten pounds of potatoes. I'm so proud.
        - mine taste way better than store bought
        - my pumpkin is the biggest on the allotment
      say:
        - From seed to plate is a real achievement. Does much of the harvest make it as far as the kitchen?
    - mood: annoyed
      when:
        - slugs ate every single seedling
        - Something takes one bite of each tomato. Infuriating.
        - pigeons stripped the cabbages again, ugh
        - caterpillars all over the kale and im fed up
      say:
        - You do all the work and the wildlife books a table. Netting or another barrier is often the best defense.
    - mood: amused
      when:
        - drowning in courgettes, the neighbours hide from me lol
        - Months of work. One tiny carrot.
        - worked out each tomato cost me nine dollars haha
        - my parsnip looks like it has legs
      say:
        - Vegetables have no sense of proportion. Nobody grows them for the predictability.
    - mood: worried
      when:
        - the leaves are going yellow and im worried
        - Frost is forecast. I'm scared I planted too early.
        - nervous it might be blight
        - nothing has sprouted and im afraid i did it wrong
      say:
        - It's hard not to fret over a crop you've raised. Growers nearby will often recognize the problem and know what helps.
    - mood: sad
      when:
        - lost the whole crop, im gutted
        - Hail flattened everything. All that work gone.
        - they all rotted before they ripened
        - so disappointed, hardly any harvest this year
      say:
        - That's disheartening after so much tending. Even expert growers lose crops to plain bad luck.
    - mood: excited
      when:
        - the first ones are nearly ripe, cant wait
        - My seed order came! So many new varieties.
        - getting a greenhouse and im so excited
        - really looking forward to trying garlic next year
      say:
        - Half the harvest is the anticipation. Are you out there checking on things every day?
  ask:
    - Which homegrown vegetable is most worth the trouble?
    - What got you started growing food?
    - What would you like to try growing next?
    - Who gets to share your harvest?
    - Which crop has given you the most trouble?
    - What has growing vegetables taught you?
  advice:
    - Grow a few things you really like eating, in your sunniest spot, and water them steadily. Good compost helps with nearly everything.
    - Sow a little every couple of weeks so it doesn't all arrive at once.
    - Keep notes on what you planted and when. They'll be your best guide next year.

- about: houseplants
  opens:
    mood: glad
    when:
      - i bought another houseplant and i love it
      - My monstera has a new leaf!
      - ive really got into indoor plants
      - My apartment is full of plants. It makes me so happy.
      - repotted all my houseplants today, very satisfying
      - My orchid is flowering again. I'm delighted.
      - enjoying my little collection of succulents
      - Got a fiddle leaf fig. It looks great in the living room.
      - my pothos is thriving on the bookshelf
    say:
      - Houseplants make a room feel lived in. How big has the collection gotten?
      - Indoor plants are quiet roommates with surprisingly specific demands. How are yours doing?
  turns:
    - mood: plain
      when:
        - about fifteen, mostly easy ones
        - A snake plant and two ferns. Also a cactus.
        - just the one on my desk so far
        - started with a spider plant a few years ago
      say:
        - That's how indoor jungles get going. Which plant gets the best spot?
    - mood: plain
      when:
        - i water them on sundays
        - They're by the east window. It gets morning sun.
        - i check the soil with my finger first
        - i use a grow light in winter
      say:
        - Light and water are most of the houseplant game. Is any of them fussier than the rest?
    - mood: worried
      when:
        - the leaves are turning yellow and im worried
        - It's gone all droopy. I'm afraid I overwatered.
        - scared its root rot
        - keeps dropping leaves and i dont know why
      say:
        - Plants are unhelpfully vague about what is wrong. Feeling the soil and checking the drainage is a good place to start.
    - mood: amused
      when:
        - i said no more and came home with three lol
        - They all have names. Gerald is the dramatic one.
        - my peace lily faints if im an hour late haha
        - running out of room, the plants live here and i visit
      say:
        - At some point houseplants stop being decor and become management. It sounds as if you're there.
    - mood: proud
      when:
        - grew it from one tiny cutting
        - I rescued it from the clearance shelf. Look at it now!
        - kept it alive five whole years, go me
        - my propagations all have roots and im so proud
      say:
        - That's patience and good attention, whatever people say about green thumbs. What is your secret?
    - mood: annoyed
      when:
        - these fungus gnats are driving me nuts
        - Spider mites again. I'm so over it.
        - ugh the cat keeps chewing them
        - did everything right and the stupid thing still went crispy
      say:
        - Houseplants attract a lot of trouble for things that never go out. Moving the victim somewhere separate is a sensible start.
    - mood: sad
      when:
        - my favourite one died and im gutted
        - I came back from vacation. They were all dead.
        - i seem to kill everything, it gets me down
        - had it ten years and now its gone
      say:
        - It's sad to lose something you've tended. Every good plant keeper has a few empty pots behind them.
    - mood: fond
      when:
        - it belonged to my nan so its precious
        - A friend gave me the cutting. I think of her when I water it.
        - that plant has come with me to every flat
        - i love my morning round of checking on them
      say:
        - A plant can carry a lot of personal history. That makes each new leaf mean a little more.
  ask:
    - Which houseplant would you save first?
    - What got you into houseplants?
    - Which plant is on your wish list?
    - How have plants changed the feel of your home?
    - What have your plants taught you the hard way?
    - Which plant would you give a complete beginner?
  advice:
    - Match the plant to the light you have, and check the soil before watering. Too much water kills more houseplants than too little.
    - Use pots that drain, and change one thing at a time so you can tell what helped.
    - Keep new plants apart for a couple of weeks, and check they're safe for any pets or children.

- about: rainy weather
  opens:
    mood: plain
    when:
      - its raining here today
      - It's been raining all week
      - its pouring down outside
      - Another wet day. It hasn't stopped since morning.
      - grey and drizzly here
      - It's chucking it down. Forecast says rain all weekend.
      - weve had so much rain lately
      - Rainy day here. Everything is damp.
      - the weather is wet and overcast
    say:
      - Rain is either cozy or a nuisance, depending on which side of the window you're on. Which is it today?
      - A wet day does set its own agenda. Has the rain changed your plans?
  turns:
    - mood: annoyed
      when:
        - got absolutely soaked on the way to work
        - Forgot my umbrella. Wet socks all day.
        - a bus splashed me head to toe, ugh
        - so sick of being drenched every time i go out
      say:
        - A soaking can sour a whole day. Have you had a chance to get warm and dry?
    - mood: glad
      when:
        - i actually love the sound of it on the roof
        - Blanket, tea and a book. Perfect.
        - nice excuse to stay in and be cosy
        - the smell after rain is the best
      say:
        - Rain is excellent permission to slow down. It sounds as if you know how to enjoy it.
    - mood: annoyed
      when:
        - had to cancel the barbecue, typical
        - The game got rained out. So annoying.
        - id just hung the washing out, ugh
        - kids are stuck inside and driving me mad
      say:
        - Rain has a real talent for timing. Is there a decent indoor plan B?
    - mood: sad
      when:
        - all this grey really gets me down
        - Haven't seen the sun in weeks. I feel low.
        - so gloomy and it makes me miserable
        - dark wet days just make me sad
      say:
        - A run of gray days can really weigh on a person. What usually lifts you a little?
    - mood: plain
      when:
        - im just staying in and doing chores
        - Working from home anyway. I'll go out later.
        - its meant to clear by thursday
        - pretty normal for this time of year
      say:
        - Then the rain can get on with its business while you get on with yours.
    - mood: amused
      when:
        - my umbrella turned inside out and left me lol
        - The dog looked outside and went back to bed. Wise.
        - might start building an ark haha
        - i arrived looking like a drowned rat lol
      say:
        - Rain is no respecter of dignity. A sense of humor is about the only thing that stays waterproof.
    - mood: relieved
      when:
        - thank goodness, the garden really needed it
        - It's finally stopped. What a relief.
        - phew, got home just before the downpour
        - at last some rain after that dry spell
      say:
        - It's nice when the rain and your needs line up for once.
    - mood: worried
      when:
        - the river is getting really high and im nervous
        - Water's pooling by the door. I'm afraid it'll come in.
        - worried about driving home in this
        - scared the basement will flood again
      say:
        - That much water is worth taking seriously. Watch local alerts, and never walk or drive through floodwater.
  ask:
    - What is your ideal way to spend a rainy day?
    - What is the worst soaking the rain ever gave you?
    - What will you do first when the rain clears?
    - What did you do on rainy days as a child?
    - What do you like to watch or listen to when it rains?
    - How do people where you live cope with rain?
  advice:
    - Either dress for the rain and go anyway, or commit fully to a cozy day in. Hovering between the two is the dreary option.
    - A short walk in a gap between showers helps, since even gray daylight beats none.
    - Stuff wet shoes with newspaper, and keep spare socks in your bag.

- about: snow and cold
  opens:
    mood: plain
    when:
      - its snowing here today
      - We got a foot of snow overnight
      - its freezing outside today
      - It's minus ten here. Everything is iced over.
      - first snow of the winter this morning
      - Really cold this week. Hard frost every night.
      - were snowed in at home
      - There's a cold snap on. More snow due tomorrow.
      - bitterly cold and icy where i am
    say:
      - Proper winter weather changes the whole day. Do you have to go out in it?
      - Cold like that divides people sharply. Are you enjoying it or enduring it?
  turns:
    - mood: glad
      when:
        - its so pretty, everything is white and quiet
        - I love it. Crisp air and crunchy snow.
        - sat by the fire watching it fall, lovely
        - so cosy inside under a blanket
      say:
        - Winter does put on a beautiful show, especially with somewhere warm to come back to.
    - mood: tired
      when:
        - shoveled the driveway twice and im wrecked
        - An hour digging the car out. My back is done.
        - trudging through this is exhausting
        - so tired of scraping ice at six every morning
      say:
        - Winter hands out a lot of unpaid labor. Take it in short rounds, and warm up in between.
    - mood: annoyed
      when:
        - i hate the cold, cant feel my toes
        - The trains are all canceled. One inch of snow!
        - so sick of slush and wet boots
        - car wouldnt start, ugh i am done with winter
      say:
        - The cold makes every simple thing twice the effort. How much longer does winter usually last there?
    - mood: worried
      when:
        - the roads are sheet ice and im scared to drive
        - I have to get to work in this. I'm nervous.
        - afraid of slipping on the pavement
        - worried about my husband getting home
      say:
        - Ice deserves that caution. Arriving late, or not going at all, is a perfectly good outcome.
    - mood: worried
      when:
        - dreading the heating bill
        - The house won't warm up. I'm worried about the pipes.
        - scared to put the heat on with these prices
        - anxious about my elderly neighbour in this cold
      say:
        - Cold indoors is a real worry. Keeping one room warm helps, and local services may offer support with heating.
    - mood: excited
      when:
        - school is closed and were going sledding!
        - Snow day tomorrow! The kids can't wait.
        - so excited to build a snowman
        - cant wait to get the skis out
      say:
        - Snow turns the whole outdoors into a playground. Where is the best spot for it near you?
    - mood: amused
      when:
        - wearing so many layers i cant bend my arms lol
        - Slipped on the ice. Took a bow for the neighbors.
        - the dog put one paw out and resigned haha
        - our snowman looks like a potato
      say:
        - Nobody gets through winter with all their dignity. Warm and ridiculous is a respectable goal.
    - mood: plain
      when:
        - im staying in, we have plenty of food
        - We're used to it here. The plows came early.
        - should thaw by the weekend
        - just have to walk to the shop later
      say:
        - That sounds like winter under control. What is your best trick for keeping warm?
  ask:
    - What is your favorite way to warm up on a cold day?
    - What is the biggest snowfall you remember?
    - How well does your area cope with winter weather?
    - What were winters like when you were growing up?
    - Which piece of winter gear could you not do without?
    - What is the best thing about cold weather, if anything?
  advice:
    - In the cold, wear layers, keep your feet dry and allow extra time for everything. Skip any trip that can wait if it's icy.
    - Block drafts and close the curtains at dusk. Never heat a room with an oven or an outdoor grill.
    - On ice, take short, flat steps and keep your hands out of your pockets.

- about: hot weather
  opens:
    mood: annoyed
    when:
      - its way too hot today
      - This heatwave is unbearable
      - ugh its 100 degrees and so humid
      - It's boiling here. I hate this heat.
      - im melting, 35 degrees and no breeze
      - My apartment is like an oven. So sick of this weather.
      - cant stand this muggy summer heat
      - Another scorcher. I'm sweating just sitting still.
      - fed up with how hot it is outside
    say:
      - Heat like that makes everything an effort. What have you got for keeping cool?
      - There are only so many layers a person can take off. How long is the heat meant to last?
  turns:
    - mood: plain
      when:
        - just a fan and the curtains shut
        - We have AC in one room. I stay in there.
        - cold showers and lots of water
        - i only go out early in the morning
      say:
        - Sensible tactics, since heat is better dodged than fought. Does it ease off at night?
    - mood: plain
      when:
        - supposed to last until sunday
        - It's been like this ten days. Hotter tomorrow.
        - its normal for august here
        - forecast says thunder later in the week
      say:
        - Hot weather turns everyone into a forecast watcher. What are you putting off until it breaks?
    - mood: tired
      when:
        - too hot to sleep, im exhausted
        - Tossed and turned all night. The sheets were soaked.
        - no energy at all in this
        - the heat just drains me
      say:
        - Heat steals your sleep and then your energy. Doing the bare minimum is a fair response.
    - mood: annoyed
      when:
        - the office has no air con and its disgusting
        - The train was a sauna. Never again.
        - the fan just blows hot air around, useless
        - of course the ac picked today to break
      say:
        - Being stuck in hot, stale air is its own kind of misery. Is there anywhere cooler you can take a break?
    - mood: amused
      when:
        - ive moved into the freezer aisle lol
        - The cat has melted. Just a puddle with ears.
        - i am now permanently stuck to this chair haha
        - the fan and i are in a serious relationship
      say:
        - Standards drop as the temperature climbs. In a heat wave, whatever works counts as wisdom.
    - mood: glad
      when:
        - went for a swim and it was heaven
        - We filled the paddling pool. Best idea ever.
        - ice cream in the shade, lovely
        - the warm evenings are really nice though
      say:
        - That's the heat's one redeeming feature, how good it makes cooling off feel.
    - mood: worried
      when:
        - feeling dizzy and sick and its scaring me
        - My mom is elderly and has no AC. I'm worried.
        - anxious about the baby overheating
        - the dog wont stop panting and im nervous
      say:
        - Heat can turn serious quickly. Get to somewhere cool, and seek urgent help for confusion, fainting or symptoms that don't ease.
    - mood: relieved
      when:
        - its finally cooling down thank god
        - A breeze at last. I can breathe.
        - the storm broke it, what a relief
        - phew, got the air conditioning working
      say:
        - That first cool air after real heat is hard to beat. May it last through the night.
  ask:
    - Where is your best escape from the heat?
    - What is the hottest weather you've ever been in?
    - How does the heat change your daily routine?
    - What would your perfect temperature be?
    - How did you spend hot days as a child?
    - How well is your home built for heat?
  advice:
    - Drink water often, stay in the shade and save effort for early or late. Confusion or fainting in the heat needs emergency help.
    - Keep blinds shut by day, and open the windows once it's cooler outside than in.
    - A lukewarm shower before bed and a damp cloth on the neck can make hot nights easier.

- about: a storm or power cut
  opens:
    mood: worried
    when:
      - theres a big storm coming and im nervous
      - The power just went out and I don't like it
      - huge thunderstorm here, its really scary
      - We've had a power cut. No idea how long it'll last.
      - hurricane warning for our area and im anxious
      - The wind is howling. I'm worried about the roof.
      - storm knocked out our electricity and im uneasy
      - Blackout on our whole street. It's a bit frightening.
      - we had a terrible storm last night and im still shaken
    say:
      - It's unsettling when home suddenly feels less solid than usual. Are you somewhere safe?
      - Storms and outages take a lot out of your hands. How are things where you are right now?
  turns:
    - mood: plain
      when:
        - were fine, all indoors
        - We have flashlights and water. Phones are charged.
        - ive brought the garden furniture in
        - got candles and some tinned food
      say:
        - Good, being safe and supplied is the main thing. How are you passing the time?
    - mood: plain
      when:
        - the power company says by ten tonight
        - It's been off three hours. The whole block is out.
        - should blow over by morning
        - a few branches are down on the road
      say:
        - Then it's mostly a waiting game. Stay well clear of any fallen lines if you go out.
    - mood: worried
      when:
        - the windows are rattling and im terrified
        - The sirens just went off. I'm really scared.
        - that big tree could come down on us
        - the water is rising and im panicking
      say:
        - That sounds frightening. Follow local emergency instructions now, and call emergency services if you're in danger.
    - mood: annoyed
      when:
        - everything in the freezer is going to spoil, ugh
        - No wifi and my phone's dying. So annoying.
        - third outage this month, its ridiculous
        - they keep pushing back the repair time
      say:
        - An outage shows how much of life comes out of a socket. What are you missing most?
    - mood: glad
      when:
        - were playing cards by candlelight and its nice
        - Honestly I'm enjoying it. The lightning is spectacular.
        - lovely to have an evening with no screens
        - the neighbours came over and we had a great time
      say:
        - There's something to be said for an evening the modern world can't get at.
    - mood: amused
      when:
        - i keep flicking the light switch like an idiot lol
        - No power, so I thought I'd watch TV. Genius.
        - our trampoline has moved next door haha
        - heroically eating all the ice cream before it melts
      say:
        - Normal life going sideways does produce some fine comedy. That will be the part you retell.
    - mood: relieved
      when:
        - lights are back on, thank goodness
        - It's passed. No damage and we're all okay.
        - phew it missed us
        - so relieved, only lost a few shingles
      say:
        - What a relief. Ordinary, uneventful life feels pretty luxurious after that.
    - mood: sad
      when:
        - a tree came through the garage and im gutted
        - The street is wrecked. It's heartbreaking.
        - we lost our lovely old oak
        - so sad seeing all the damage this morning
      say:
        - I'm sorry, storm damage is hard to take in. Photograph it when it's safe, and accept any help that's offered.
  ask:
    - Who do you check in with during a storm or outage?
    - What is most useful to have around in a storm or outage?
    - How often does your area get storms or outages?
    - What helps you stay calm in a storm or blackout?
    - What would you do differently before the next storm or outage?
    - Which storm or blackout do you remember best?
  advice:
    - Follow local alerts, save your phone battery and keep well away from fallen lines and floodwater.
    - In an outage, keep the fridge and freezer shut, and choose flashlights over candles.
    - Never run a generator or grill indoors or in a garage, because the fumes can kill.

- about: a lovely day
  opens:
    mood: glad
    when:
      - its a beautiful day today
      - The sun is out and it's gorgeous
      - lovely weather here, not a cloud in the sky
      - Blue sky and a light breeze. Just perfect.
      - finally some proper sunshine today!
      - It's so nice out. Warm but not too hot.
      - what a glorious sunny morning
      - The weather is amazing today. It's put me in a great mood.
      - first really nice day weve had in ages
    say:
      - A day like that improves nearly everything. Are you getting out in it?
      - Good weather feels like a small present. What are you doing with it?
  turns:
    - mood: glad
      when:
        - sitting outside with a coffee and its bliss
        - Had lunch in the park. The sun felt wonderful.
        - just lying on the grass with a book, so nice
        - enjoying the warmth on my face on the porch
      say:
        - Sitting still in good weather counts as making the most of it. What can you hear out there?
    - mood: glad
      when:
        - went for a long walk and it was lovely
        - We biked along the river. Everything was sparkling.
        - had a great morning at the beach
        - everyone i passed was smiling, so nice
      say:
        - The same old world looks newly made in good light. What was the best stretch?
    - mood: annoyed
      when:
        - and of course im stuck in the office
        - I can only see it through the window. So unfair.
        - typical, sunny all week while im working
        - bet it rains on my day off, ugh
      say:
        - Fine weather has no respect for schedules. Could you steal even ten minutes of it?
    - mood: excited
      when:
        - were having a barbecue later, cant wait
        - Heading to the lake after work! So excited.
        - planning a picnic this afternoon, yay
        - really looking forward to an evening outside
      say:
        - That's exactly what a day like this is for. Who is coming along?
    - mood: plain
      when:
        - its about seventy with a bit of wind
        - Should stay dry until Friday. Then clouds.
        - around twenty two degrees here
        - its usually colder this time of year
      say:
        - That's weather worth planning around while it lasts. Do you get many days like it?
    - mood: plain
      when:
        - ive opened the windows and hung the washing out
        - I'll mow the lawn later. Maybe wash the car.
        - just running a few errands on foot
        - no plans really, might take the dog out
      say:
        - Even the ordinary jobs go down easier with the sun out.
    - mood: amused
      when:
        - ten minutes of sun and im a lobster lol
        - One warm day. The whole town is in shorts.
        - my pale legs are blinding the neighbours haha
        - the cat has claimed the only sunny chair
      say:
        - A bit of sunshine makes everyone lose their heads slightly. It's one of its better side effects.
    - mood: fond
      when:
        - days like this remind me of childhood summers
        - The smell of cut grass. Takes me back to my grandad's garden.
        - my mum always loved this kind of weather
        - makes me think of our old seaside holidays
      say:
        - Sunshine is very good at bringing old days back. What do you picture first?
  ask:
    - Where is your favorite place to be on a sunny day?
    - What does perfect weather look like for you?
    - Who would you most like to spend a sunny day with?
    - Which part of a fine day do you like best?
    - How much does good weather change your mood?
    - What music goes with a sunny day for you?
  advice:
    - Get out in it, even briefly, since most chores will keep and good weather won't.
    - Move something you'd do anyway outdoors, such as a call, a meal or a chapter.
    - Take water and sun protection, because you'll probably stay out longer than planned.

- about: the turning seasons
  opens:
    mood: plain
    when:
      - the leaves are starting to turn
      - It's beginning to feel like autumn
      - spring is on its way
      - The nights are drawing in. Summer's nearly over.
      - you can tell the seasons are changing
      - The clocks went back. It's dark by five now.
      - the days are getting longer again
      - Fall is here. First chilly morning today.
      - winter is ending and the first buds are out
    say:
      - The year always turns a little before anyone is ready. Is this a change you welcome?
      - A new season tends to announce itself in small ways. What did you notice first?
  turns:
    - mood: glad
      when:
        - its my favourite time of year
        - The colors are stunning. I love sweater weather.
        - love the crisp air and crunchy leaves
        - so happy its cosy season
      say:
        - It's a fine thing when your season comes around again. What do you like most about it?
    - mood: glad
      when:
        - so nice to have light after work again
        - Blossom everywhere. It really lifts me.
        - the birds are singing and i feel human again
        - saw the first daffodils and it made my day
      say:
        - More light and new growth do people a world of good. What will you do with the longer days?
    - mood: sad
      when:
        - the dark evenings really get me down
        - I hate saying goodbye to summer. It makes me sad.
        - i always feel low this time of year
        - another year slipping by, makes me melancholy
      say:
        - A change of season can pull your mood along with it. If the low feeling settles in, it's worth telling a doctor.
    - mood: annoyed
      when:
        - my allergies have started already, ugh
        - Freezing at eight, boiling by noon. I never know what to wear.
        - sick of raking leaves
        - the clock change messes me up every time
      say:
        - Every season arrives with its own small print. Does that part usually pass quickly?
    - mood: excited
      when:
        - cant wait for bonfires and halloween
        - Nearly camping season! I'm so ready.
        - really looking forward to the holidays
        - so excited to get back in the garden
      say:
        - Having something to look forward to is the best reason for having seasons. What comes first on the list?
    - mood: plain
      when:
        - got the coats out of storage today
        - We put the heating on. Swapped the duvet too.
        - doing the usual spring clean
        - put the patio chairs away for the year
      say:
        - Those little jobs are how a household makes the new season official.
    - mood: plain
      when:
        - i noticed the geese going over
        - The light is different. Mornings are misty.
        - we dont get big seasons here, just wet and dry
        - it seems earlier than last year
      say:
        - Every place has its own way of turning the page. You have to be paying attention to catch it.
    - mood: fond
      when:
        - this time of year reminds me of starting school
        - Woodsmoke takes me right back. My dad always had a bonfire.
        - we used to go apple picking every fall, i loved it
        - always think of my gran when the bluebells come
      say:
        - Seasons bring their memories back around with them. Is any of that still part of your year?
  ask:
    - Which season feels most like you?
    - What do you always do when the season changes?
    - Which smell tells you a new season has arrived?
    - What will you miss about the season that's ending?
    - What would you like to fit into the coming season?
    - How were the seasons different where you grew up?
  advice:
    - Pick one thing you can only do in the coming season and put it on the calendar. It helps to have something to walk toward.
    - Get some daylight early in the day while your body adjusts to the changing light.
    - Walk the same route each week and watch it change. It makes the year feel slower.

- about: stargazing and space
  opens:
    mood: glad
    when:
      - went stargazing last night and it was amazing
      - I love astronomy and looking at the night sky
      - got a telescope and im really enjoying it
      - The moon is gorgeous tonight. I can't stop looking.
      - we watched the meteor shower, so good
      - I'm fascinated by space. Black holes especially.
      - saw the northern lights and it was incredible
      - The stars are so clear tonight. Just beautiful.
      - been loving the new space telescope pictures
    say:
      - The universe puts on quite a show for anyone who looks up. What has caught your eye lately?
      - Space is hard to beat for a sense of scale. What first got you interested?
  turns:
    - mood: plain
      when:
        - i can find orion and the big dipper
        - Mostly the moon and planets. Jupiter is up now.
        - i use an app to work out whats what
        - saw venus and a couple of satellites
      say:
        - Knowing a few landmarks makes the sky feel like a neighborhood. What would you like to find next?
    - mood: plain
      when:
        - just binoculars in the back garden
        - It's a six inch reflector. I bought it used.
        - we drive out of town to a dark field
        - i mostly read about it and watch documentaries
      say:
        - That's plenty to get hooked on the universe with. How dark does the sky get where you live?
    - mood: glad
      when:
        - saw saturns rings and it blew my mind
        - The whole Milky Way was out. Breathtaking.
        - counted twenty shooting stars, it was magical
        - you could see every crater, just wonderful
      say:
        - No photograph quite prepares people for seeing the sky like that with their own eyes.
    - mood: glad
      when:
        - i love how small it makes my problems feel
        - That light is thousands of years old. Amazing to think about.
        - the sheer size of it all is so calming
        - its wonderful to think there might be life out there
      say:
        - Space has a way of putting a day in proportion. Which idea do you keep coming back to?
    - mood: annoyed
      when:
        - clouded over right on cue, ugh
        - Too much light pollution here. I can see about four stars.
        - missed the eclipse because of rain, typical
        - cant get the stupid thing to focus
      say:
        - Astronomy is largely the study of things getting in the way. The sky will keep, at least.
    - mood: excited
      when:
        - theres an eclipse coming and i cant wait
        - We booked a dark sky trip! So excited.
        - really looking forward to the next rocket launch
        - clear tonight and the space station is passing over!
      say:
        - That's worth arranging a day around. Where do you plan to watch from?
    - mood: fond
      when:
        - my dad used to show me the constellations
        - I wanted to be an astronaut as a kid. Still makes me smile.
        - we would lie on the trampoline and look up, such good times
        - my little girl says goodnight to the moon, its so sweet
      say:
        - The sky stays the same while everything else changes, which makes it a good place to keep memories.
    - mood: tired
      when:
        - stayed out till three and im wrecked
        - Frozen and no sleep. Today is a struggle.
        - so tired after waiting up for it
        - got up at four to see it and im running on empty
      say:
        - The universe keeps very inconsiderate hours. Was the view worth the lost sleep?
  ask:
    - What is the best thing you've ever seen in the night sky?
    - Where in space would you go if the trip were safe?
    - Which mystery about the universe would you most like solved?
    - What are your thoughts on life elsewhere in the universe?
    - Who would you most like to show the stars to?
    - Which fact about space amazes you most?
  advice:
    - To enjoy the sky, find somewhere dark and give your eyes twenty minutes without a screen. A star chart and warm clothes are enough to start.
    - Try binoculars or a local astronomy club before buying a telescope.
    - Faint things show best around the new moon. Never look at the sun without a proper solar filter.
