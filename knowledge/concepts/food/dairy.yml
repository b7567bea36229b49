# Dairy, eggs and their plant-based stand-ins.
milk: {is: [dairy], aka: [cows milk, whole milk, skim milk]}
cheese: {is: [dairy]}
butter: {is: [dairy]}
cream: {is: [dairy], aka: [heavy cream, double cream, single cream, whipping cream, clotted cream, half and half]}
yogurt: {is: [dairy], aka: [yoghurt, yogourt]}
sour cream: {is: [dairy], aka: [soured cream], has: [cream]}
cheddar: {is: [cheese]}
mozzarella: {is: [cheese], aka: [bocconcini]}
parmesan: {is: [cheese], aka: [parmigiano, parmigiano reggiano, grana padano]}
feta: {is: [cheese], about: "a salty, crumbly Greek cheese"}
cream cheese: {is: [cheese], aka: [soft cheese, neufchatel]}
