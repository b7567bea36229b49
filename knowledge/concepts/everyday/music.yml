# Genres, instruments and artists.

music: {about: the art of arranging sound}

music genre: {is: [music], say: music genres, abstract: true}
musician: {is: [music], aka: [singer], say: musicians, abstract: true}
musical instrument: {is: [music], aka: [instrument], say: musical instruments, abstract: true}
concert: {is: [music], aka: [live music], say: concerts, about: a live performance of music}
music festival: {is: [music], say: music festivals, about: a gathering with many live acts}
vinyl record: {is: [music], aka: [vinyl], say: vinyl records, about: a grooved disc that stores music}

rock music: {is: [music genre], aka: [rock, rock and roll, rock n roll], about: guitar-driven music with a strong beat, cues: [music, band, listen, song, guitar]}
pop music: {is: [music genre], aka: [pop], about: catchy music made for a wide audience, cues: [music, listen, song, singer]}
country music: {is: [music genre], aka: [country, country and western], about: storytelling music from the American South, cues: [music, listen, song, singer, radio, rock, pop, rap, genre]}
jazz: {is: [music genre], about: music built on swing and improvisation}
blues: {is: [music genre], say: the blues, about: soulful music from the American South}
classical music: {is: [music genre], aka: [classical], about: music in the European concert tradition}
hip-hop: {is: [music genre], aka: [rap, hiphop], about: music of rhymed speech over beats}
R&B: {is: [music genre], aka: [rnb, rhythm and blues], about: "smooth, soulful popular music"}
soul music: {is: [music genre], aka: [Motown], about: music that blends gospel with rhythm and blues}
funk: {is: [music genre], about: dance music built on the bass line}
disco: {is: [music genre], about: dance music of the 1970s}
reggae: {is: [music genre], about: Jamaican music with an offbeat rhythm}
heavy metal: {is: [music genre], aka: [metal, death metal, metal music], about: loud rock with distorted guitars, cues: [music, band, listen, song]}
punk: {is: [music genre], aka: [punk rock], about: "fast, raw rock music"}
folk music: {is: [music genre], about: traditional or acoustic storytelling music}
bluegrass: {is: [music genre], about: quick string-band music with banjo and fiddle}
electronic music: {is: [music genre], aka: [EDM, techno, house music, dubstep, dance music], about: music made with synthesizers and computers}
indie music: {is: [music genre], aka: [indie, indie rock, alternative rock], about: music made outside the mainstream}
classic rock: {is: [music genre], about: rock of the 1960s to the 1980s}
grunge: {is: [music genre], about: "heavy, moody rock from Seattle"}
K-pop: {is: [music genre], aka: [kpop], about: pop music from South Korea}
opera: {is: [music genre], about: drama that is sung}
gospel music: {is: [music genre], aka: [gospel], about: Christian music with powerful singing}
Latin music: {is: [music genre], aka: [reggaeton], about: popular music of Latin America}
bossa nova: {is: [music genre], about: a gentle Brazilian blend of samba and jazz}
lo-fi music: {is: [music genre], aka: [lofi, lo-fi], about: "mellow, deliberately rough-edged music"}
oldies: {is: [music genre], about: popular songs of decades past}

guitar: {is: [musical instrument], say: the guitar, about: "a fretted instrument, usually with six strings"}
piano: {is: [musical instrument], say: the piano, about: a keyboard instrument with 88 keys}
violin: {is: [musical instrument], aka: [fiddle], say: the violin, about: a small bowed string instrument}
cello: {is: [musical instrument], say: the cello, about: "a large, mellow bowed instrument"}
drums: {is: [musical instrument], aka: [drumming, drum], say: the drums, about: a set of instruments struck to keep the beat}
bass guitar: {is: [musical instrument], say: the bass guitar, about: a low-pitched guitar}
ukulele: {is: [musical instrument], say: the ukulele, about: a small four-stringed instrument from Hawaii}
banjo: {is: [musical instrument], say: the banjo, about: "a twangy, round-bodied string instrument"}
flute: {is: [musical instrument], say: the flute, about: a high woodwind held sideways}
clarinet: {is: [musical instrument], say: the clarinet, about: a woodwind with a single reed}
saxophone: {is: [musical instrument], aka: [sax], say: the saxophone, about: a reed instrument made of brass}
trumpet: {is: [musical instrument], say: the trumpet, about: a bright brass instrument with three valves}
trombone: {is: [musical instrument], say: the trombone, about: a brass instrument with a slide}
harp: {is: [musical instrument], say: the harp, about: a tall frame of plucked strings}
harmonica: {is: [musical instrument], say: the harmonica, about: a pocket-sized reed instrument}
accordion: {is: [musical instrument], say: the accordion, about: a reed instrument with bellows}
bagpipes: {is: [musical instrument], say: the bagpipes, about: pipes fed by a bag of air}

Beatles: {is: [musician, rock music], say: the Beatles, about: a band from Liverpool that reshaped pop music}
Rolling Stones: {is: [musician, rock music], say: the Rolling Stones, about: a long-running British rock band}
Queen (band): {is: [musician, rock music], about: the British rock band fronted by Freddie Mercury, cues: [band, music, listen, song, Freddie]}
Led Zeppelin: {is: [musician, rock music], about: a British hard rock band}
Pink Floyd: {is: [musician, rock music], about: a British progressive rock band}
Nirvana: {is: [musician, rock music], about: a grunge band led by Kurt Cobain}
Metallica: {is: [musician, rock music], about: an American heavy metal band}
AC/DC: {is: [musician, rock music], aka: [ACDC], about: an Australian hard rock band}
Fleetwood Mac: {is: [musician, rock music], about: the band behind the album Rumours}
Radiohead: {is: [musician, rock music], about: an experimental British rock band}
Coldplay: {is: [musician, rock music], about: a British pop rock band}
Green Day: {is: [musician, rock music], about: an American punk band}
Linkin Park: {is: [musician, rock music], about: an American band that mixes rock and rap}
Imagine Dragons: {is: [musician, rock music], about: a pop rock band from Las Vegas}
U2: {is: [musician, rock music], about: an Irish rock band}
David Bowie: {is: [musician, rock music], aka: [Bowie], about: an ever-changing British rock star}
Elvis Presley: {is: [musician, rock music], aka: [Elvis], about: the singer called the King of Rock and Roll}
Bruce Springsteen: {is: [musician, rock music], aka: [Springsteen], about: a rock singer from New Jersey}

Taylor Swift: {is: [musician, pop music], about: an American singer-songwriter}
Beyoncé: {is: [musician, pop music], about: an American singer and performer}
Adele: {is: [musician, pop music], about: a British singer of big ballads}
Ed Sheeran: {is: [musician, pop music], about: a British singer-songwriter}
Lady Gaga: {is: [musician, pop music], about: an American pop singer and actor}
Michael Jackson: {is: [musician, pop music], about: the singer called the King of Pop}
Madonna: {is: [musician, pop music], about: the singer called the Queen of Pop}
Rihanna: {is: [musician, pop music], about: a pop singer from Barbados}
Ariana Grande: {is: [musician, pop music], about: an American pop singer}
Billie Eilish: {is: [musician, pop music], about: an American singer-songwriter}
Bruno Mars: {is: [musician, pop music], about: an American pop and funk singer}
Justin Bieber: {is: [musician, pop music], aka: [Bieber], about: a Canadian pop singer}
Katy Perry: {is: [musician, pop music], about: an American pop singer}
Britney Spears: {is: [musician, pop music], about: an American pop singer}
Harry Styles: {is: [musician, pop music], about: a British pop singer}
Elton John: {is: [musician, pop music], about: a British singer and pianist}
ABBA: {is: [musician, pop music], about: a Swedish pop group}
BTS: {is: [musician, pop music], about: a South Korean pop group}
Shakira: {is: [musician, pop music], about: a Colombian pop singer}

Eminem: {is: [musician, hip-hop], about: a rapper from Detroit}
Drake: {is: [musician, hip-hop], about: a Canadian rapper and singer}
Kendrick Lamar: {is: [musician, hip-hop], about: a rapper from Compton}
Kanye West: {is: [musician, hip-hop], aka: [Kanye], about: an American rapper and producer}
Tupac: {is: [musician, hip-hop], aka: [2Pac], about: an American rapper of the 1990s}

Dolly Parton: {is: [musician, country music], about: a country singer and songwriter from Tennessee}
Johnny Cash: {is: [musician, country music], about: the country singer called the Man in Black}

Miles Davis: {is: [musician, jazz], about: an American jazz trumpeter}
Ella Fitzgerald: {is: [musician, jazz], about: an American jazz singer}
Louis Armstrong: {is: [musician, jazz], about: a jazz trumpeter and singer from New Orleans}
Frank Sinatra: {is: [musician, jazz], aka: [Sinatra], about: an American singer of standards}

Mozart: {is: [musician, classical music], about: an Austrian composer of the 1700s}
Beethoven: {is: [musician, classical music], about: the German composer of nine symphonies}
Bach: {is: [musician, classical music], about: a German composer of the Baroque era}
Chopin: {is: [musician, classical music], about: a Polish composer for the piano}

Bob Dylan: {is: [musician], about: an American folk and rock songwriter}
Bob Marley: {is: [musician], about: a Jamaican reggae singer}
Stevie Wonder: {is: [musician], about: an American soul singer and songwriter}
Daft Punk: {is: [musician], about: a French electronic duo who dressed as robots}
