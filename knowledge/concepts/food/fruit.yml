# Fruit.
apple: {is: [fruit], say: apples, cues: [eat, pie, juice, fruit, crisp]}
banana: {is: [fruit], say: bananas}
citrus: {is: [fruit]}
berry: {is: [fruit], say: berries}
grape: {is: [fruit], say: grapes}
mango: {is: [fruit], say: mangoes}
pineapple: {is: [fruit]}
peach: {is: [fruit], say: peaches}
pear: {is: [fruit], say: pears}
cherry: {is: [fruit], say: cherries}
melon: {is: [fruit]}
coconut: {is: [fruit]}
lemon: {is: [citrus], say: lemons}
lime: {is: [citrus], say: limes}
orange: {is: [citrus], say: oranges, cues: [eat, juice, fruit, peel]}
strawberry: {is: [berry], say: strawberries}
blueberry: {is: [berry], say: blueberries}
raspberry: {is: [berry], say: raspberries}
watermelon: {is: [melon]}
