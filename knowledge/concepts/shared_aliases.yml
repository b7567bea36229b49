# A shared alias means the concept that is read first, so these must sort after food/.
microchip: {is: [technology], aka: [computer chip, chip], say: computer chips, about: a tiny circuit on silicon, cues: [computer, laptop, memory, processor, silicon, phone, Intel]}
