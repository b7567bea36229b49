# Meat, poultry and what is made from them.
beef: {is: [red meat]}
pork: {is: [red meat], aka: [pig meat]}
lamb: {is: [red meat], aka: [mutton, hogget], cues: [eat, roast, chop, stew, grilled]}
chicken: {is: [poultry], cues: [eat, fried, roast, grilled, dinner]}
turkey: {is: [poultry], cues: [eat, roast, sandwich, Thanksgiving, gravy, dinner]}
duck: {is: [poultry], aka: [duckling], cues: [eat, roast, crispy, dinner]}
steak: {is: [beef], aka: [beefsteak, sirloin, ribeye, rib eye, filet mignon, t bone, porterhouse]}
ground beef: {is: [beef], aka: [minced beef, beef mince, hamburger meat, ground chuck, ground round, minced steak, steak mince]}
bacon: {is: [pork], aka: [lardon, streaky bacon, back bacon]}
ham: {is: [pork], aka: [gammon]}
pork chop: {is: [pork], say: pork chops}
sausage: {is: [meat], aka: [banger, chipolata, sausagemeat], may: [pork, beef, wheat, sulfite, milk, mustard]}
