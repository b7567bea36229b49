# Herbs, spices and blends.
basil: {is: [herb]}
cilantro: {is: [herb], aka: [coriander, coriander leaf, coriander leaves]}
parsley: {is: [herb]}
mint: {is: [herb]}
dill: {is: [herb]}
rosemary: {is: [herb]}
thyme: {is: [herb]}
oregano: {is: [herb]}
black pepper: {is: [spice], aka: [pepper, peppercorn, white pepper], cues: [salt, ground, grinder, black], staple: true}
ginger: {is: [spice], aka: [gingerroot]}
cumin: {is: [spice]}
cinnamon: {is: [spice]}
paprika: {is: [spice], aka: [pimenton]}
nutmeg: {is: [spice]}
mustard: {is: [spice, condiment]}
salt: {is: [ingredient], aka: [sea salt, kosher salt, fleur de sel], staple: true}
