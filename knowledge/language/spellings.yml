# How people type, and the words that the patterns know. Other typos are mended without a list.
spellings:
  # Contractions that are irregular, or typed without the apostrophe
  {can't: can not, cant: can not, cannot: can not, won't: will not, wont: will not,
  ain't: am not, aint: am not, shan't: shall not, dont: do not, dnt: do not, do'nt: do not,
  doesnt: does not, dosent: does not, doesent: does not, dosnt: does not, didnt: did not,
  isnt: is not, arent: are not, wasnt: was not, werent: were not, havent: have not,
  hasnt: has not, wouldnt: would not, couldnt: could not, shouldnt: should not, mustnt: must not,
  im: i am, iam: i am, ive: i have, id: i would, youre: you are, theyre: they are, weve: we have,
  it's: it is, its: it is, that's: that is, thats: that is, what's: what is, whats: what is,
  he's: he 's, hes: he 's, shes: she 's, there's: there is, theres: there is, who's: who is,
  let's: let us, lets: let us, mine's: mine is, mines: mine is,
  # Shorthand
  "&": and, "+": and, n: and, u: you, ur: your, r: are, em: them, w: with, rn: right now, luv: love, lov: love,
  luvs: loves, h8: hate, lik: like, lke: like, liek: like, loev: love, lvoe: love, hte: hate,
  haet: hate, favrite: favorite, rly: really, rlly: really, def: definitely, prob: probably,
  probs: probably, prolly: probably, pls: please, plz: please, thx: thanks, cuz: because,
  coz: because, cos: because, bc: because, bcs: because, tho: though, thou: though, altho: although,
  alot: a lot, kinda: kind of, sorta: sort of, gonna: going to, wanna: want to, gotta: have to,
  dunno: do not know, idk: i do not know, ofc: of course, tonite: tonight, anymore: any more,
  yr: year, yrs: years, abt: about, ppl: people,
  fav: favorite, fave: favorite, favs: favorites, faves: favorites, favourite: favorite,
  favourites: favorites, flavour: flavor, flavoured: flavored, coeliac: celiac, coeliacs: celiacs,
  diarrhoea: diarrhea, neighbour: neighbor, realised: realized}
