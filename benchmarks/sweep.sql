-- Sets each time of sweep.yaml beside its floor, and beside the same case on `plain`.
WITH serves (kernel, primitive) AS (
    VALUES
        ('g1_add', 'g1_add'), ('g1_sum', 'g1_add'), ('g1_mul', 'g1_mul'), ('g1_common_mul', 'g1_mul'),
        ('g1_fixed_mul', 'g1_fixed_mul'), ('g1_msm', 'g1_msm_term'),
        ('g2_add', 'g2_add'), ('g2_sum', 'g2_add'), ('g2_mul', 'g2_mul'), ('g2_common_mul', 'g2_mul'),
        ('g2_fixed_mul', 'g2_fixed_mul'), ('g2_msm', 'g2_msm_term'),
        ('gt_mul', 'gt_mul'), ('gt_pow', 'gt_pow'), ('gt_fixed_pow', 'gt_fixed_pow'),
        ('pair_product', 'miller_loop'), ('from_roots', 'polynomial_root')
),
batches AS (
    SELECT
        curve, primitive, (parameters ->> 'length')::BIGINT AS length,
        median_s / if(kernel LIKE '%sum', nullif((parameters ->> 'chosen')::BIGINT - 1, 0), length) AS each_s
    FROM timings JOIN serves ON operation = kernel
    WHERE family = 'primitives'
),
best AS (
    SELECT curve, primitive, length, length * min(each_s) AS seconds FROM batches GROUP BY curve, primitive, length
),
-- A line joins the measured lengths. Past the longest, its rate holds.
kernels AS (
    SELECT
        *,
        coalesce((lead(seconds) OVER lengths - seconds) / (lead(length) OVER lengths - length), seconds / length) AS slope
    FROM best
    WINDOW lengths AS (PARTITION BY curve, primitive ORDER BY length)
),
times AS (
    -- Tables count no operations, and `plain` prepares none.
    SELECT *, hash(scheme, curve, users, recipients, parameters, operation) AS cell
    FROM timings
    WHERE family <> 'primitives' AND operation NOT LIKE 'prepare%'
),
-- A product of pairings has one final exponentiation, so these count its batches. No kernel stands for a logarithm.
work AS (
    SELECT
        *, hash(scheme, curve, users, recipients, parameters, operation) AS cell,
        if(primitive = 'miller_loop', max(count) FILTER (primitive = 'final_exponentiation') OVER one, 1) AS batches,
        count / batches AS length
    FROM operation_counts
    WHERE arithmetic <> 'plain'
    WINDOW one AS (PARTITION BY cell)
    QUALIFY NOT bool_or(primitive = 'logarithm') OVER one
),
floors AS (
    SELECT cell, sum(batches * (seconds + slope * (work.length - kernels.length))) AS floor_s
    FROM work ASOF JOIN kernels USING (curve, primitive, length)
    GROUP BY cell
),
plain AS (
    SELECT cell, median_s AS plain_s FROM times WHERE arithmetic = 'plain'
)
SELECT scheme, curve, users, recipients, operation, median_s, floor_s, plain_s
FROM times
LEFT JOIN floors USING (cell)
LEFT JOIN plain USING (cell)
WHERE arithmetic <> 'plain'
ORDER BY ALL
