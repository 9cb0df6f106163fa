# Sizes that nobody tuned for, and the kernels that their floors are made of.
name: sweep
budget: {time: 20 min}
studies:
  - &small
    name: small
    schemes:
      [elgamal, bgw05-special, bgw05-general, dgs12-special, dgs12-general, gw09-semistatic, waters09, gksw10-abbe,
       zhandry20, zhandry20-risky, gw09-ibbe-adaptive, gw09-ibbe-semistatic, gewei19, delerablee07, lsw10]
    curves: &curves [BN254, BN_SNARK1, BLS12-381, BN382, BN462]
    users: [137]
    recipients: [0.1%, 93%]
  - {<<: *small, name: small-plain, arithmetic: plain}
  - &directory {<<: *small, name: directory, schemes: [kmw23], users: [37]}
  - {<<: *directory, name: directory-plain, arithmetic: plain}
  - &everyone {<<: *small, name: everyone, schemes: [gksw09-plbe], recipients: [100%]}
  - {<<: *everyone, name: everyone-plain, arithmetic: plain}
  - {<<: *small, name: medium, curves: [BN254, BLS12-381], users: [54321]}
  - {<<: *small, name: large, curves: [BN254], users: [777777]}
  - {<<: *everyone, name: everyone-large, curves: [BN254, BLS12-381], users: [54321, 777777]}

  - &identity {name: identity, schemes: [bf01, lynn02, gs02], curves: *curves, message: [137 B]}
  - {<<: *identity, name: identity-plain, arithmetic: plain}
  - &homomorphic
    name: homomorphic
    schemes: [ahm18, freeman10]
    curves: *curves
    table_bits: [11]
    message_bits: [17]
    length: [13]
  - {<<: *homomorphic, name: homomorphic-plain, arithmetic: plain}
  - &threshold
    name: threshold
    schemes: [dise-ddh, dise-ddh-strong, dise-ddh-public]
    curves: [BN254, BLS12-381]
    parties: [13]
    threshold: [7]
    operations: [setup, keygen, eval, verify, combine]
  - {<<: *threshold, name: threshold-plain, arithmetic: plain}

  - name: kernels
    schemes: [algebra, mcl]
    curves: *curves
    length: [1, 4, 32, 256]
    chosen: [50%]
    operations:
      [g1_add, g1_sum, g1_mul, g1_common_mul, g1_fixed_mul, g1_msm, g2_add, g2_sum, g2_mul, g2_common_mul, g2_fixed_mul,
       g2_msm, gt_mul, gt_pow, gt_fixed_pow, pair_product]
  - {name: roots, schemes: [algebra], curves: *curves, length: [1, 4, 32, 256], operations: [from_roots]}
  - name: long-kernels
    schemes: [algebra]
    curves: [BN254, BLS12-381]
    length: [4K, 64K]
    chosen: [50%]
    operations: [g1_sum, g1_fixed_mul, g1_msm, g2_sum, g2_fixed_mul, g2_msm, from_roots]
  - {name: longest-kernels, schemes: [algebra], curves: [BN254], length: [512K], operations: [g1_msm, from_roots]}
