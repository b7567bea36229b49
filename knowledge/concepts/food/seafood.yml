# Fish and shellfish.
salmon: {is: [fish]}
tuna: {is: [fish], aka: [ahi, albacore, tunafish]}
cod: {is: [fish], aka: [codfish]}
tilapia: {is: [fish]}
trout: {is: [fish]}
sardine: {is: [fish], aka: [pilchard], say: sardines}
anchovy: {is: [fish], say: anchovies}
shrimp: {is: [crustacean], aka: [prawn, king prawn, tiger prawn]}
crab: {is: [crustacean], aka: [crabmeat]}
lobster: {is: [crustacean]}
clam: {is: [mollusk], say: clams}
mussel: {is: [mollusk], say: mussels}
oyster: {is: [mollusk], say: oysters}
scallop: {is: [mollusk], say: scallops}
squid: {is: [mollusk], aka: [calamari]}
