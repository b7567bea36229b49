# Seasons, weather, colors and holidays.

season: {say: seasons, abstract: true}
weather: {say: the weather, abstract: true}
color: {aka: [colour], say: colors, abstract: true}
holiday: {say: holidays, abstract: true}
time of day: {say: times of day, abstract: true}

spring: {is: [season], aka: [springtime], about: the season when plants start to grow}
summer: {is: [season], aka: [summertime], about: the warmest season}
autumn: {is: [season], aka: [fall], about: the season when leaves turn, cues: [season, leaves, weather, summer, winter, spring, favorite]}
winter: {is: [season], aka: [wintertime], about: the coldest season}

rain: {is: [weather], aka: [rainy day, rainy weather], about: water falling from clouds}
snow: {is: [weather], aka: [snowy weather], about: ice crystals falling from clouds}
sunshine: {is: [weather], aka: [sunny day, sunny weather], about: direct light from the sun}
thunderstorm: {is: [weather], aka: [storm, thunder, lightning], say: thunderstorms, about: a storm with thunder and lightning}
fog: {is: [weather], about: cloud at ground level}
wind: {is: [weather], say: windy weather, about: moving air}
hot weather: {is: [weather], aka: [heat wave, heatwave], about: weather with high temperatures}
cold weather: {is: [weather], about: weather with low temperatures}
warm weather: {is: [weather], about: pleasantly mild weather}
humidity: {is: [weather], about: moisture in the air}
rainbow: {is: [weather], say: rainbows, about: an arc of color made by sunlight and rain}

red: {is: [color], about: a primary color}
blue: {is: [color], about: a primary color}
yellow: {is: [color], about: a primary color}
green: {is: [color], about: the color of grass}
purple: {is: [color], aka: [violet], about: a mix of red and blue}
pink: {is: [color], about: a pale red}
black: {is: [color], about: the darkest color}
white: {is: [color], about: the lightest color}
gray: {is: [color], aka: [grey], about: a mix of black and white}
brown: {is: [color], about: the color of wood and earth}
teal: {is: [color], about: a deep blue-green}
turquoise: {is: [color], about: a bright blue-green}
beige: {is: [color], about: a pale sandy color}
maroon: {is: [color], about: a dark brownish red}
orange (color): {is: [color], say: the color orange, about: a mix of red and yellow, cues: [color, colour, wear, paint, shade, bright]}

Christmas: {is: [holiday], aka: [Xmas], about: a holiday on December 25}
Thanksgiving: {is: [holiday], about: a North American harvest holiday}
Halloween: {is: [holiday], about: a night of costumes on October 31}
Easter: {is: [holiday], about: a Christian spring holiday}
New Year's Eve: {is: [holiday], aka: [New Year's], about: the last night of the year}
Valentine's Day: {is: [holiday], about: a day for love on February 14}
Fourth of July: {is: [holiday], aka: [Independence Day, 4th of July], say: the Fourth of July, about: the national day of the United States}
Hanukkah: {is: [holiday], about: an eight-day Jewish festival of lights}
Passover: {is: [holiday], about: a Jewish spring festival}
Diwali: {is: [holiday], about: a South Asian festival of lights}
Eid: {is: [holiday], about: either of two major Muslim festivals}
Lunar New Year: {is: [holiday], aka: [Chinese New Year], about: the start of the lunisolar year in much of Asia}
birthday: {is: [holiday], say: birthdays, about: the anniversary of a birth}
vacation: {is: [holiday], say: vacations, about: time away from work or school}

early morning: {is: [time of day], say: early mornings, about: the first hours of the day}
late night: {is: [time of day], say: late nights, about: the hours when most people sleep}
