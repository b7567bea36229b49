# Grains, flours, pasta and bread.
wheat: {is: [grain], has: [gluten]}
barley: {is: [grain], has: [gluten]}
rye: {is: [grain], has: [gluten]}
oat: {is: [grain], may: [gluten], say: oats}
rice: {is: [grain]}
quinoa: {is: [grain], about: a small seed that is cooked like a grain}
flour: {is: [grain], has: [wheat], staple: true}
bread: {is: [grain], has: [wheat]}
pasta: {is: [grain], has: [wheat]}
noodle: {is: [grain], say: noodles}
couscous: {is: [grain], has: [wheat], about: tiny steamed granules of wheat}
tortilla: {is: [grain], say: tortillas, about: a thin Mexican flatbread of corn or wheat}
spaghetti: {is: [pasta]}
macaroni: {is: [pasta]}
