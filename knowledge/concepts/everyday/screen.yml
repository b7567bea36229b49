# Movies and television.

movie: {aka: [film, watching movies], say: movies, about: a story told in moving pictures}
TV show: {aka: [TV, television, TV series, watching TV], say: TV shows, about: a program made for television}

horror movie: {is: [movie], aka: [horror, scary movie, horror film], say: horror movies, about: a movie made to frighten}
comedy: {is: [movie], aka: [comedy movie, funny movie], say: comedies, about: a story made to get laughs}
action movie: {is: [movie], aka: [action film], say: action movies, about: a movie full of chases and stunts}
romantic comedy: {is: [movie], aka: [rom-com, romcom], say: romantic comedies, about: a lighthearted love story}
romance movie: {is: [movie], aka: [romantic movie], say: romance movies, about: a movie about love}
thriller: {is: [movie], say: thrillers, about: a story built on suspense}
drama movie: {is: [movie], say: dramas, about: a serious movie about people's lives}
documentary: {is: [movie], say: documentaries, about: a film about real events}
animated movie: {is: [movie], aka: [animation], say: animated movies, about: a movie made from drawings or computer images}
western movie: {is: [movie], say: westerns, about: a movie set in the American frontier}
superhero movie: {is: [movie], aka: [superhero, superheroes], say: superhero movies, about: a movie about heroes with special powers}
musical: {is: [movie], aka: [Broadway], say: musicals, about: a story told with songs}
war movie: {is: [movie], say: war movies, about: a movie about armed conflict}
classic movie: {is: [movie], aka: [old movie], say: classic movies, about: a movie that has stood the test of time}
Bollywood: {is: [movie], about: the Hindi-language film industry}
Titanic: {is: [movie], about: a 1997 love story set on the doomed ship}
Godfather: {is: [movie], say: the Godfather, about: a 1972 film about a Mafia family}
Forrest Gump: {is: [movie], about: a 1994 film about a kind man who wanders through history}
Shawshank Redemption: {is: [movie], say: the Shawshank Redemption, about: a 1994 film about hope in prison}
Pulp Fiction: {is: [movie], about: a 1994 crime film by Quentin Tarantino}
Princess Bride: {is: [movie], say: the Princess Bride, about: a 1987 fairy-tale comedy}
Wizard of Oz: {is: [movie], say: the Wizard of Oz, about: a 1939 musical about a girl swept far from Kansas}
Casablanca: {is: [movie], about: a 1942 wartime romance}

science fiction: {is: [movie, book], aka: [sci-fi, scifi], about: stories about imagined science and futures}
fantasy: {is: [movie, book], about: stories of magic and invented worlds}

Star Wars: {is: [science fiction], about: a space saga of Jedi and empires}
Star Trek: {is: [science fiction], about: a saga of starship crews exploring space}
Matrix: {is: [science fiction], say: the Matrix, about: a 1999 film about a simulated world}
Jurassic Park: {is: [science fiction], about: a story of cloned dinosaurs on the loose}
Back to the Future: {is: [science fiction], about: a 1985 time-travel comedy}
Interstellar: {is: [science fiction], about: a 2014 film about a voyage through a wormhole}
Inception: {is: [science fiction], about: a 2010 film about a heist inside dreams}
Terminator: {is: [science fiction], say: the Terminator, about: a film series about time-traveling killer machines}
Dune: {is: [science fiction], about: a saga set on a desert planet}
Hunger Games: {is: [science fiction], say: the Hunger Games, about: a story of a televised fight for survival}

Harry Potter: {is: [fantasy], about: a series about a boy at a school for wizards}
Lord of the Rings: {is: [fantasy], aka: [LOTR], say: the Lord of the Rings, about: Tolkien's tale of a quest to destroy a ring}
Hobbit: {is: [fantasy], say: the Hobbit, about: Tolkien's tale of Bilbo Baggins and a dragon}
Narnia: {is: [fantasy], about: C. S. Lewis's land beyond the wardrobe}

Marvel: {is: [superhero movie], aka: [Avengers], say: Marvel movies, about: a universe of comic-book heroes}
Batman: {is: [superhero movie], about: the caped hero of Gotham City}
Spider-Man: {is: [superhero movie], aka: [Spiderman], about: a web-slinging hero from New York}
Superman: {is: [superhero movie], about: a hero from the planet Krypton}
Wonder Woman: {is: [superhero movie], about: an Amazon warrior hero}

James Bond: {is: [action movie], about: a British spy of books and films}
Indiana Jones: {is: [action movie], about: a film series about an adventuring archaeologist}

Disney: {is: [animated movie], say: Disney movies, about: a studio known for animated fairy tales}
Pixar: {is: [animated movie], say: Pixar movies, about: the studio that made Toy Story}
Studio Ghibli: {is: [animated movie], aka: [Ghibli], about: a Japanese animation studio}
Toy Story: {is: [animated movie], about: a film about toys that come to life}
WALL-E: {is: [animated movie], about: a film about a lonely trash-collecting robot}
Lion King: {is: [animated movie], say: the Lion King, about: a film about a lion cub who must become king}
Finding Nemo: {is: [animated movie], about: a film about a clownfish searching for his son}
Shrek: {is: [animated movie], about: a comedy about a grumpy ogre}
Spirited Away: {is: [animated movie], about: a film about a girl in a bathhouse for spirits}

sitcom: {is: [TV show], say: sitcoms, about: a comedy series with a regular cast}
reality TV: {is: [TV show], aka: [reality show], about: television that follows real people}
cooking show: {is: [TV show], say: cooking shows, about: a program about making food}
game show: {is: [TV show], aka: [quiz show], say: game shows, about: a program in which people compete for prizes}
crime show: {is: [TV show], aka: [crime drama], say: crime shows, about: a series about solving crimes}
soap opera: {is: [TV show], say: soap operas, about: a long-running serial drama}
cartoon: {is: [TV show], say: cartoons, about: an animated show}
anime: {is: [TV show], about: Japanese animation}
nature documentary: {is: [TV show], say: nature documentaries, about: a film about wildlife}
true crime: {is: [TV show], about: accounts of real crimes}
Netflix: {is: [TV show], about: a streaming service}
Game of Thrones: {is: [TV show], about: a fantasy series about a war for a throne}
Breaking Bad: {is: [TV show], about: a series about a chemistry teacher turned criminal}
Stranger Things: {is: [TV show], about: a series about kids facing the supernatural}
Walking Dead: {is: [TV show], say: the Walking Dead, about: a series about surviving among zombies}
Doctor Who: {is: [TV show], about: a British series about a time traveler}
Grey's Anatomy: {is: [TV show], about: a hospital drama set in Seattle}
Great British Bake Off: {is: [TV show], aka: [Bake Off, Great British Baking Show], say: the Great British Bake Off, about: a gentle baking contest held in a tent}
Jeopardy: {is: [TV show], about: a quiz show answered in questions}
Simpsons: {is: [TV show], say: the Simpsons, about: a cartoon about a family in Springfield}
SpongeBob: {is: [TV show], aka: [SpongeBob SquarePants], about: a cartoon about a cheerful sea sponge}
Rick and Morty: {is: [TV show], about: a cartoon about a scientist and his grandson}
Naruto: {is: [TV show], about: an anime about a young ninja}

Seinfeld: {is: [sitcom], about: a sitcom famously about nothing}
Big Bang Theory: {is: [sitcom], say: the Big Bang Theory, about: a sitcom about a group of scientists}
Parks and Recreation: {is: [sitcom], aka: [Parks and Rec], about: a sitcom about local government}
Ted Lasso: {is: [sitcom], about: a comedy about an American coaching English soccer}
