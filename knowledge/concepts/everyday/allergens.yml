# What people are allergic to but do not eat.

pollen: {about: the fine dust that flowers and grasses spread}
dust mite: {aka: [house dust], say: dust mites, about: a tiny creature that lives in bedding and carpets}
latex: {about: natural rubber}
penicillin: {about: an antibiotic}
bee sting: {aka: [wasp sting], say: stings, about: the sting of a bee or wasp}
