# The primitives family's section. docs/report.md explains the fields.
topics:
  - title: Primitives
    supporting: true
    about: >-
      The operations that schemes are made of, on the algebra layer and in the libraries' own calls. Every time is that of
      a whole batch.
    charts:
      - title: Time of a batch
        along: length
        metrics: [g1_sum, g1_fixed_mul, g1_common_mul, g1_msm, g2_msm, pair_product]
    tables:
      - title: Fields and G1
        metrics: [empty, fp_mul, fp_inverse, scalar_mul, scalar_inverse, from_roots,
                  g1_add, g1_normalise, g1_mul, g1_common_mul, g1_fixed_mul, g1_sum, g1_msm]
      - title: G2, GT and pairings
        metrics: [g2_add, g2_mul, g2_common_mul, g2_fixed_mul, g2_sum, g2_msm,
                  gt_mul, gt_pow, gt_fixed_pow, pair_product, prepare_lines, pair_product_fixed]
