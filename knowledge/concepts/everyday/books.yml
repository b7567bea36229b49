# Books and games.

book: {aka: [literature], say: books, about: a long written work}
game: {say: games, about: "something played for fun, with rules"}

novel: {is: [book], aka: [fiction], say: novels, about: a book-length story}
mystery novel: {is: [book], aka: [mysteries, detective story, whodunit, mystery book, crime novel], say: mystery novels, about: a story about solving a crime}
romance novel: {is: [book], say: romance novels, about: a book about falling in love}
historical fiction: {is: [book], about: stories set in the past}
nonfiction: {is: [book], aka: [non-fiction], about: writing about real things}
biography: {is: [book], aka: [memoir, autobiography], say: biographies, about: the story of a real life}
poetry: {is: [book], aka: [poem], about: writing shaped by rhythm and image}
comic book: {is: [book], aka: [comics, graphic novel], say: comic books, about: a story told in drawn panels}
manga: {is: [book], about: Japanese comics}
cookbook: {is: [book], say: cookbooks, about: a book of recipes}
audiobook: {is: [book], say: audiobooks, about: a book read aloud}
self-help book: {is: [book], say: self-help books, about: a book of advice for living}
fairy tale: {is: [book], say: fairy tales, about: a traditional story with magic in it}
mythology: {is: [book], about: a culture's stories of gods and heroes}
short story: {is: [book], say: short stories, about: fiction to be read in one sitting}
Sherlock Holmes: {is: [book], aka: [Sherlock], about: Arthur Conan Doyle's detective}
Pride and Prejudice: {is: [book], about: Jane Austen's novel about Elizabeth Bennet}
Great Gatsby: {is: [book], say: the Great Gatsby, about: Fitzgerald's novel of the Jazz Age}
To Kill a Mockingbird: {is: [book], about: Harper Lee's novel about justice in Alabama}
Hitchhiker's Guide to the Galaxy: {is: [book], aka: [Hitchhiker's Guide], say: the Hitchhiker's Guide to the Galaxy, about: Douglas Adams's comic space adventure}
Alice in Wonderland: {is: [book], about: Lewis Carroll's tale of a girl down a rabbit hole}
author: {is: [book], aka: [novelist], say: authors, abstract: true}

Shakespeare: {is: [author], about: the English playwright who wrote Hamlet}
Jane Austen: {is: [author], about: an English novelist of manners and marriage}
Stephen King: {is: [author], about: an American writer of horror}
Agatha Christie: {is: [author], about: an English writer of mysteries}
Tolkien: {is: [author], about: the author of The Lord of the Rings}
Terry Pratchett: {is: [author], about: the author of the Discworld novels}
Charles Dickens: {is: [author], aka: [Dickens], about: a Victorian novelist}

video game: {is: [game], aka: [gaming, videogame, computer game], say: video games, about: a game played on a screen}
board game: {is: [game], say: board games, about: a game played with pieces on a board}
card game: {is: [game], aka: [playing cards], say: card games, about: a game played with a deck of cards}
puzzle: {is: [game], say: puzzles, about: a problem solved for fun}
trivia: {is: [game], aka: [pub quiz], about: a game of general knowledge}
bingo: {is: [game], about: a game of matching called numbers}
Dungeons and Dragons: {is: [game], aka: [D&D, DnD], about: a tabletop game of shared storytelling}
paintball: {is: [game], about: a game of tag with paint pellets}

Minecraft: {is: [video game], about: a game of building with blocks}
Fortnite: {is: [video game], about: a last-one-standing shooting game}
Mario: {is: [video game], aka: [Super Mario, Mario Kart], about: Nintendo's jumping plumber}
Zelda: {is: [video game], aka: [Legend of Zelda], about: Nintendo's fantasy adventure series}
Pokémon: {is: [video game], about: a series about catching and training creatures}
Tetris: {is: [video game], about: a game of fitting falling blocks}
Call of Duty: {is: [video game], about: a series of military shooting games}
World of Warcraft: {is: [video game], about: an online fantasy world}
League of Legends: {is: [video game], about: a team battle game}
Grand Theft Auto: {is: [video game], aka: [GTA], about: an open-world crime series}
Sims: {is: [video game], say: the Sims, about: a game of running virtual lives}
Animal Crossing: {is: [video game], about: a gentle game of village life}
Stardew Valley: {is: [video game], about: a cozy farming game}
Skyrim: {is: [video game], about: an open-world fantasy game}
Overwatch: {is: [video game], about: a team shooting game}
Counter-Strike: {is: [video game], about: a tactical shooting game}
Roblox: {is: [video game], about: a platform of player-made games}
role-playing game: {is: [video game], aka: [RPG], say: role-playing games, about: a game in which you grow a character}
PlayStation: {is: [video game], aka: [PS4, PS5], about: Sony's game console}
Xbox: {is: [video game], about: Microsoft's game console}
Nintendo: {is: [video game], about: a Japanese maker of games and consoles}

chess: {is: [board game], about: a strategy game played on 64 squares}
checkers: {is: [board game], about: a game of jumping and capturing discs}
Monopoly: {is: [board game], about: a game of buying property}
Scrabble: {is: [board game], about: a word game played with letter tiles}
Catan: {is: [board game], about: a game of trading and settling an island}
backgammon: {is: [board game], about: an ancient race game played with dice}
mahjong: {is: [board game], about: a Chinese game played with tiles}

poker: {is: [card game], about: a card game of betting and bluffing}
solitaire: {is: [card game], about: a card game for one}
Uno: {is: [card game], about: a card game of matching colors and numbers}
blackjack: {is: [card game], about: a card game of getting close to 21}

crossword: {is: [puzzle], aka: [crossword puzzle], say: crosswords, about: a grid of words solved from clues}
jigsaw puzzle: {is: [puzzle], aka: [jigsaw], say: jigsaw puzzles, about: a picture cut into interlocking pieces}
sudoku: {is: [puzzle], about: a logic puzzle with a grid of digits}
Wordle: {is: [puzzle], about: a daily five-letter word puzzle}
riddle: {is: [puzzle], say: riddles, about: a question with a tricky answer}
escape room: {is: [puzzle], say: escape rooms, about: a room that you solve your way out of}
