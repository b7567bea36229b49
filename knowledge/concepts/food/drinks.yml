# Drinks.
water: {is: [drink], staple: true}
coffee: {is: [drink], has: [caffeine]}
tea: {is: [drink], may: [caffeine]}
juice: {is: [drink]}
soda: {is: [drink], aka: [soda pop, soft drink, fizzy drink]}
wine: {is: [alcohol], has: [grape, sulfite]}
beer: {is: [alcohol], aka: [lager, ale, stout, IPA, pilsner], has: [barley], may: [wheat]}
