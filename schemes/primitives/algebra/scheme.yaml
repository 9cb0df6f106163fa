title: castbench's algebra layer
summary: The batch kernels that every pairing scheme here runs on. Batches come back normalised, inside the timer.
abilities: [pairing, polynomials, timer]
curves: [BN254, BN_SNARK1, BLS12-381, BN382, BN462]
starter: true
