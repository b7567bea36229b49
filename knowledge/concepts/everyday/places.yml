# Places, from parks to countries.

place: {say: places, abstract: true}

country: {is: [place], aka: [nation], say: countries, about: a land with its own government, cues: [visit, travel, live, foreign, abroad, border], abstract: true}
city: {is: [place], say: cities, about: a large town, abstract: true}
US state: {is: [place], say: US states, abstract: true}
continent: {is: [place], say: continents, abstract: true}
nature: {is: [place], aka: [outdoors, great outdoors], about: "the world of plants, animals and landscapes"}
museum: {is: [place], aka: [art gallery], say: museums, about: a place that displays art or history}
library: {is: [place], say: libraries, about: a place that lends books}
bookstore: {is: [place], aka: [bookshop], say: bookstores, about: a shop that sells books}
zoo: {is: [place], say: zoos, about: a park where animals are kept}
aquarium: {is: [place], say: aquariums, about: a place where water life is on show}
park: {is: [place], say: parks, about: a public green space}
amusement park: {is: [place], aka: [theme park], say: amusement parks, about: a park with rides}
roller coaster: {is: [place], say: roller coasters, about: a fast ride on a steep track}
Disneyland: {is: [place], aka: [Disney World], about: a Disney theme park}
restaurant: {is: [place], say: restaurants, about: a place that serves meals}
coffee shop: {is: [place], aka: [cafe], say: coffee shops, about: a place to sit with a hot drink}
farmers market: {is: [place], say: farmers markets, about: a market where growers sell their produce}
mall: {is: [place], say: malls, about: a large indoor shopping center}
gym: {is: [place], say: the gym, about: a place to exercise}
movie theater: {is: [place], aka: [cinema], say: movie theaters, about: a place that shows movies}
nightclub: {is: [place], aka: [clubbing], say: nightclubs, about: a place to dance late at night}
farm: {is: [place], say: farms, about: land for growing crops or raising animals}
castle: {is: [place], say: castles, about: a fortified old residence}
lighthouse: {is: [place], say: lighthouses, about: a tower whose light guides ships}
airport: {is: [place], say: airports, about: a place where planes take off and land}
Caribbean: {is: [place], say: the Caribbean, about: a region of tropical islands}

beach: {is: [nature], aka: [seaside], say: the beach, about: a sandy or pebbly shore}
ocean: {is: [nature], aka: [sea], say: the ocean, about: the salt water that covers most of the Earth}
mountain: {is: [nature], say: the mountains, about: a very high piece of land}
lake: {is: [nature], say: lakes, about: a body of water surrounded by land}
river: {is: [nature], say: rivers, about: a large natural stream}
forest: {is: [nature], aka: [woods, rainforest], say: forests, about: land covered with trees}
desert: {is: [nature], say: the desert, about: a very dry landscape}
island: {is: [nature], say: islands, about: land surrounded by water}
waterfall: {is: [nature], say: waterfalls, about: a river falling over a ledge}
volcano: {is: [nature], say: volcanoes, about: a mountain that can erupt}
countryside: {is: [nature], say: the countryside, about: land outside towns and cities}
national park: {is: [nature], aka: [Yellowstone, Yosemite], say: national parks, about: protected wild land}
Grand Canyon: {is: [nature], say: the Grand Canyon, about: a vast gorge in Arizona}
sunset: {is: [nature], say: sunsets, about: the sun going down}
sunrise: {is: [nature], say: sunrises, about: the sun coming up}
northern lights: {is: [nature], aka: [aurora], say: the northern lights, about: a glow in the polar night sky}
outer space: {is: [nature], aka: [space], about: the universe beyond the Earth, cues: [planet, star, rocket, NASA, astronaut, universe]}
tree: {is: [nature], say: trees, about: a tall woody plant}
houseplant: {is: [nature], aka: [succulent, cactus, cacti], say: houseplants, about: a plant grown indoors}
flower: {is: [nature], say: flowers, about: the blossom of a plant}

rose (flower): {is: [flower], say: roses, about: a fragrant flower with thorns, cues: [flower, garden, bouquet, smell, grow]}
tulip: {is: [flower], say: tulips, about: a cup-shaped spring flower}
sunflower: {is: [flower], say: sunflowers, about: a tall plant with a big yellow head}
orchid: {is: [flower], say: orchids, about: a plant with intricate flowers}
daisy: {is: [flower], say: daisies, about: a simple white and yellow flower}

Europe: {is: [continent], about: the continent north of the Mediterranean}
Asia: {is: [continent], about: the largest continent}
Africa: {is: [continent], about: the continent south of the Mediterranean}
South America: {is: [continent], about: the continent of the Andes and the Amazon}
Antarctica: {is: [continent], about: the frozen continent at the South Pole}

United States: {is: [country], aka: [USA, America], say: the United States, about: a country of fifty states in North America}
United Kingdom: {is: [country], aka: [UK, Britain, Great Britain], say: the United Kingdom, about: an island country in northwestern Europe}
Netherlands: {is: [country], aka: [Holland], say: the Netherlands, about: a low-lying country in western Europe}
Philippines: {is: [country], say: the Philippines, about: an island country in Southeast Asia}
Turkey (country): {is: [country], aka: [Türkiye], about: a country that spans Europe and Asia, cues: [visit, travel, trip, Istanbul, live, vacation, country, went, born]}
South Korea: {is: [country], aka: [Korea], about: a country in East Asia}
Czechia: {is: [country], aka: [Czech Republic], about: a country in central Europe}
Canada: {is: [country], about: a country in North America}
Mexico: {is: [country], about: a country in North America}
Costa Rica: {is: [country], about: a country in Central America}
Guatemala: {is: [country], about: a country in Central America}
Panama: {is: [country], about: a country in Central America}
Cuba: {is: [country], about: an island country in the Caribbean}
Jamaica: {is: [country], about: an island country in the Caribbean}
Brazil: {is: [country], about: a country in South America}
Argentina: {is: [country], about: a country in South America}
Peru: {is: [country], about: a country in South America}
Colombia: {is: [country], about: a country in South America}
Ecuador: {is: [country], about: a country in South America}
Venezuela: {is: [country], about: a country in South America}
England: {is: [country], about: a country of the United Kingdom}
Scotland: {is: [country], about: a country of the United Kingdom}
Wales: {is: [country], about: a country of the United Kingdom}
France: {is: [country], about: a country in western Europe}
Ireland: {is: [country], about: a country in western Europe}
Belgium: {is: [country], about: a country in western Europe}
Italy: {is: [country], about: a country in southern Europe}
Spain: {is: [country], about: a country in southern Europe}
Portugal: {is: [country], about: a country in southern Europe}
Greece: {is: [country], about: a country in southern Europe}
Croatia: {is: [country], about: a country in southern Europe}
Germany: {is: [country], about: a country in central Europe}
Austria: {is: [country], about: a country in central Europe}
Switzerland: {is: [country], about: a country in central Europe}
Poland: {is: [country], about: a country in central Europe}
Hungary: {is: [country], about: a country in central Europe}
Sweden: {is: [country], about: a Nordic country}
Norway: {is: [country], about: a Nordic country}
Denmark: {is: [country], about: a Nordic country}
Finland: {is: [country], about: a Nordic country}
Iceland: {is: [country], about: a Nordic country}
Ukraine: {is: [country], about: a country in eastern Europe}
Romania: {is: [country], about: a country in eastern Europe}
Russia: {is: [country], about: the largest country in the world}
Japan: {is: [country], about: a country in East Asia}
China: {is: [country], about: a country in East Asia}
India: {is: [country], about: a country in South Asia}
Pakistan: {is: [country], about: a country in South Asia}
Nepal: {is: [country], about: a country in South Asia}
Bangladesh: {is: [country], about: a country in South Asia}
Sri Lanka: {is: [country], about: a country in South Asia}
Thailand: {is: [country], about: a country in Southeast Asia}
Vietnam: {is: [country], about: a country in Southeast Asia}
Indonesia: {is: [country], about: a country in Southeast Asia}
Malaysia: {is: [country], about: a country in Southeast Asia}
Singapore: {is: [country], about: a country in Southeast Asia}
Israel: {is: [country], about: a country in the Middle East}
Lebanon: {is: [country], about: a country in the Middle East}
Iran: {is: [country], about: a country in the Middle East}
Saudi Arabia: {is: [country], about: a country in the Middle East}
Egypt: {is: [country], about: a country in Africa}
Morocco: {is: [country], about: a country in Africa}
Kenya: {is: [country], about: a country in Africa}
Nigeria: {is: [country], about: a country in Africa}
Ethiopia: {is: [country], about: a country in Africa}
Ghana: {is: [country], about: a country in Africa}
South Africa: {is: [country], about: a country in Africa}
Australia: {is: [country], about: a country in Oceania}
New Zealand: {is: [country], about: a country in Oceania}
Fiji: {is: [country], about: a country in Oceania}

New York: {is: [city], aka: [NYC, New York City], about: the largest city in the United States}
Los Angeles: {is: [city], about: the California city that is home to Hollywood}
Las Vegas: {is: [city], aka: [Vegas], about: a Nevada city known for casinos}
Washington DC: {is: [city], about: the capital of the United States}
Rio de Janeiro: {is: [city], aka: [Rio], about: a seaside city in Brazil}
San Francisco: {is: [city], about: a city in California}
San Diego: {is: [city], about: a city in California}
Houston: {is: [city], about: a city in Texas}
Dallas: {is: [city], about: a city in Texas}
Miami: {is: [city], about: a city in Florida}
Orlando: {is: [city], about: a city in Florida}
Chicago: {is: [city], about: a city in the United States}
Boston: {is: [city], about: a city in the United States}
Seattle: {is: [city], about: a city in the United States}
New Orleans: {is: [city], about: a city in the United States}
Nashville: {is: [city], about: a city in the United States}
Denver: {is: [city], about: a city in the United States}
Atlanta: {is: [city], about: a city in the United States}
Philadelphia: {is: [city], about: a city in the United States}
Portland: {is: [city], about: a city in the United States}
Detroit: {is: [city], about: a city in the United States}
Toronto: {is: [city], about: a city in Canada}
Vancouver: {is: [city], about: a city in Canada}
Montreal: {is: [city], about: a city in Canada}
Venice: {is: [city], about: a city in Italy}
Milan: {is: [city], about: a city in Italy}
Naples: {is: [city], about: a city in Italy}
Sydney: {is: [city], about: a city in Australia}
Melbourne: {is: [city], about: a city in Australia}
Paris: {is: [city], about: the capital of France}
London: {is: [city], about: the capital of the United Kingdom}
Rome: {is: [city], about: the capital of Italy}
Tokyo: {is: [city], about: the capital of Japan}
Kyoto: {is: [city], about: the former imperial capital of Japan}
Berlin: {is: [city], about: the capital of Germany}
Madrid: {is: [city], about: the capital of Spain}
Barcelona: {is: [city], about: a seaside city in Spain}
Lisbon: {is: [city], about: the capital of Portugal}
Amsterdam: {is: [city], about: a Dutch city of canals}
Prague: {is: [city], about: the capital of Czechia}
Vienna: {is: [city], about: the capital of Austria}
Dublin: {is: [city], about: the capital of Ireland}
Edinburgh: {is: [city], about: the capital of Scotland}
Moscow: {is: [city], about: the capital of Russia}
Istanbul: {is: [city], about: the largest city in Turkey}
Dubai: {is: [city], about: a city in the United Arab Emirates}
Bangkok: {is: [city], about: the capital of Thailand}
Seoul: {is: [city], about: the capital of South Korea}
Beijing: {is: [city], about: a city in China}
Shanghai: {is: [city], about: a city in China}
Hong Kong: {is: [city], about: a city in China}
Mumbai: {is: [city], about: a city in India}
Delhi: {is: [city], about: a city in India}
Mexico City: {is: [city], about: the capital of Mexico}

California: {is: [US state], about: a state on the US West Coast}
Oregon: {is: [US state], about: a state on the US West Coast}
Texas: {is: [US state], about: a state in the southern US}
Florida: {is: [US state], about: a state in the southern US}
Tennessee: {is: [US state], about: a state in the southern US}
Louisiana: {is: [US state], about: a state in the southern US}
Alabama: {is: [US state], about: a state in the southern US}
Kentucky: {is: [US state], about: a state in the southern US}
North Carolina: {is: [US state], about: a state in the southern US}
Colorado: {is: [US state], about: a state in the western US}
Arizona: {is: [US state], about: a state in the western US}
Utah: {is: [US state], about: a state in the western US}
Nevada: {is: [US state], about: a state in the western US}
Montana: {is: [US state], about: a state in the western US}
Ohio: {is: [US state], about: a state in the US Midwest}
Michigan: {is: [US state], about: a state in the US Midwest}
Minnesota: {is: [US state], about: a state in the US Midwest}
Wisconsin: {is: [US state], about: a state in the US Midwest}
Illinois: {is: [US state], about: a state in the US Midwest}
Maine: {is: [US state], about: a state in the northeastern US}
Vermont: {is: [US state], about: a state in the northeastern US}
New Jersey: {is: [US state], about: a state in the northeastern US}
Pennsylvania: {is: [US state], about: a state in the northeastern US}
Massachusetts: {is: [US state], about: a state in the northeastern US}
Hawaii: {is: [US state], about: a US state of Pacific islands}
Alaska: {is: [US state], about: the largest US state}
