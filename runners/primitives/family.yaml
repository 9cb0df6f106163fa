title: Primitives
about: The field and group operations, kernels and pairings that schemes are made of, from several libraries.

axes:
  length:
    type: count
    default: 1000
    maximum: 30000000
    about: The elements in a batch. Every time is that of the whole batch.
  chosen:
    type: share
    of: length
    default: 10%
    about: How many of the points a sum takes. They are drawn anew for every sample.

# On a curve with no pairing, G1 is the curve's group.
operations:
  empty: {needs: [timer], about: "Do nothing, which shows what the timer adds to every time."}
  fp_mul: {needs: [base-field], about: "Multiply each element of the base field by one factor."}
  fp_inverse: {needs: [base-field], about: "Invert each element of the base field, sharing inversions."}
  scalar_mul: {needs: [pairing], about: "Multiply each scalar by one factor."}
  scalar_inverse: {needs: [pairing], about: "Invert each scalar, sharing inversions."}
  from_roots: {needs: [polynomials], about: "Expand the polynomial that has so many roots."}
  g1_add: {about: "Add pairs of normalised points of G1."}
  g1_normalise: {needs: [projective], about: "Normalise the results of g1_add, sharing inversions."}
  g1_mul: {about: "Multiply each point of G1 by its own scalar."}
  g1_common_mul: {about: "Multiply each point of G1 by one scalar."}
  g1_fixed_mul: {about: "Multiply the generator of G1 by each scalar, building any table first."}
  g1_sum: {needs: [pairing], about: "Sum the chosen points of G1."}
  g1_msm: {needs: [pairing], about: "Sum the multiples of the points of G1, each by its own scalar."}
  g2_add: {needs: [pairing], about: "Add pairs of normalised points of G2."}
  g2_mul: {needs: [pairing], about: "Multiply each point of G2 by its own scalar."}
  g2_common_mul: {needs: [pairing], about: "Multiply each point of G2 by one scalar."}
  g2_fixed_mul: {needs: [pairing], about: "Multiply the generator of G2 by each scalar, building any table first."}
  g2_sum: {needs: [pairing], about: "Sum the chosen points of G2."}
  g2_msm: {needs: [pairing], about: "Sum the multiples of the points of G2, each by its own scalar."}
  gt_mul: {needs: [pairing], about: "Multiply pairs of elements of GT."}
  gt_pow: {needs: [pairing], about: "Raise each element of GT to its own power."}
  gt_fixed_pow: {needs: [pairing], about: "Raise the generator of GT to each power, building any table first."}
  pair_product: {needs: [pairing], about: "Multiply so many pairings, with one final exponentiation."}
  prepare_lines: {needs: [pairing], about: "Compute the lines of the Miller loop for each point of G2."}
  pair_product_fixed: {needs: [pairing], about: "As pair_product, from prepared lines."}

quantities:
  peak_memory: {unit: B, about: "The most memory that the runner held so far, with its inputs and checks."}

abilities:
  pairing: It has the scalars, G2, GT and the pairing, and sums of points.
  base-field: It offers the field of the curve's coordinates.
  timer: It can time an empty call.
  polynomials: It has polynomials over the scalars.
  projective: Its times leave out normalising the results, whose cost g1_normalise shows.

check:
  length: [1, 2, 9, 17, 130]
  chosen: [50%]
