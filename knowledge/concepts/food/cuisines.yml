# Cuisines.
Asian food: {is: [cuisine], aka: [Asian], about: "the cooking of Asia, from stir-fries to curries"}
European food: {is: [cuisine], about: the cooking of Europe}
Latin American food: {is: [cuisine], aka: [Latin food, Latin American, South American food], about: the cooking of Central and South America}
African food: {is: [cuisine], about: "the cooking of Africa, rich in stews and grains"}
Mediterranean food: {is: [cuisine], aka: [Mediterranean], about: "cooking built on olive oil, vegetables, grains and fish"}
Middle Eastern food: {is: [cuisine], aka: [Middle Eastern, Arabic food, Arab food], about: "cooking known for hummus, kebabs and flatbread"}
American food: {is: [cuisine], aka: [American], about: "the cooking of the United States, such as burgers and barbecue"}
Italian food: {is: [cuisine, European food, Mediterranean food], aka: [Italian], about: "the cooking of Italy, known for pasta, pizza and risotto"}
French food: {is: [cuisine, European food], aka: [French], about: "the cooking of France, known for sauces, bread and cheese"}
Greek food: {is: [cuisine, European food, Mediterranean food], aka: [Greek], about: "the cooking of Greece, full of olive oil, lemon and feta"}
Spanish food: {is: [cuisine, European food, Mediterranean food], aka: [Spanish], about: "the cooking of Spain, known for tapas and paella"}
Mexican food: {is: [cuisine, Latin American food], aka: [Mexican], about: "the cooking of Mexico, built on corn, beans and chilies"}
Chinese food: {is: [cuisine, Asian food], aka: [Chinese], about: "the cooking of China, known for stir-fries, noodles and dumplings"}
Japanese food: {is: [cuisine, Asian food], aka: [Japanese], about: "the cooking of Japan, known for rice, fish and noodles"}
Thai food: {is: [cuisine, Asian food], aka: [Thai], about: "the cooking of Thailand, at once hot, sour, sweet and salty"}
Indian food: {is: [cuisine, Asian food], aka: [Indian], about: "the cooking of India, known for spices, curries and lentils"}
Korean food: {is: [cuisine, Asian food], aka: [Korean], about: "the cooking of Korea, known for kimchi, rice and grilled meat"}
Vietnamese food: {is: [cuisine, Asian food], aka: [Vietnamese], about: "the cooking of Vietnam, known for noodles and fresh herbs"}
