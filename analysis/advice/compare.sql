-- Run by `castbench compare` on copies of two runs' tables, which end in _a and _b.

-- A case pairs with the same case on the same machine and back end, or failing that with those that differ least.
CREATE TABLE pairs AS
SELECT a, b
FROM results_a AS a
JOIN results_b AS b
    ON (a.scheme, a.curve, a.users, a.recipients, a.parameters, a.threads)
    IS NOT DISTINCT FROM (b.scheme, b.curve, b.users, b.recipients, b.parameters, b.threads)
WHERE a.status = 'ok' AND b.status = 'ok'
QUALIFY rank() OVER (
    PARTITION BY a.scheme, a.curve, a.users, a.recipients, a.parameters, a.threads
    ORDER BY a.arithmetic <> b.arithmetic, a.machine <> b.machine
) = 1;

CREATE VIEW unpaired AS
SELECT
    (SELECT count(*) FROM results_a WHERE status = 'ok') - count(DISTINCT a.case_id),
    (SELECT count(*) FROM results_b WHERE status = 'ok') - count(DISTINCT b.case_id)
FROM pairs;

-- A time has changed if one side wins. On one type of machine it must also win in muls, or the clock may be the cause.
CREATE MACRO is_faster(x, y, same_machine) AS
    wins(x.median, x.high, x.samples, y.median, y.low, y.samples)
    AND (NOT same_machine OR wins(
        x.median / x.yardstick_s, x.high / x.yardstick_s, x.samples,
        y.median / y.yardstick_s, y.low / y.yardstick_s, y.samples
    ));

-- The ratio's interval runs between the extremes of the two intervals. `ratio_in_muls` divides each time by its yardstick.
CREATE VIEW ratios AS
SELECT
    a.scheme AS scheme, a.curve AS curve, a.users AS users, a.recipients AS recipients, a.parameters AS parameters,
    a.threads AS threads, a.arithmetic AS arithmetic_a, b.arithmetic AS arithmetic_b,
    a.machine AS machine_a, b.machine AS machine_b,
    x.metric, x.unit, x.median AS median_a, y.median AS median_b,
    y.median / nullif(x.median, 0) AS ratio, y.low / nullif(x.high, 0) AS ratio_low, y.high / nullif(x.low, 0) AS ratio_high,
    if(x.unit = 's', ratio * x.yardstick_s / y.yardstick_s, NULL) AS ratio_in_muls,
    CASE
        WHEN x.unit <> 's' THEN CASE WHEN y.high < x.low THEN 'smaller' WHEN x.high < y.low THEN 'larger' ELSE 'same' END
        WHEN is_faster(y, x, a.machine = b.machine) THEN 'faster'
        WHEN is_faster(x, y, a.machine = b.machine) THEN 'slower'
        ELSE 'no clear change'
    END AS b_is
FROM pairs
JOIN statistics_a AS x ON x.case_id = a.case_id
JOIN statistics_b AS y ON (y.case_id, y.metric, y.unit) = (b.case_id, x.metric, x.unit)
WHERE x.primitive IS NULL AND y.primitive IS NULL
ORDER BY ALL;

-- Sizes that are the same are left out.
CREATE VIEW readable_ratios AS
SELECT
    scheme, curve, users, recipients, nullif(parameters::VARCHAR, '{}') AS parameters,
    if(arithmetic_a = arithmetic_b, arithmetic_a, arithmetic_a || ' > ' || arithmetic_b)
        || if(threads > 1, format(', {} threads', threads), '')
        || if((SELECT count(DISTINCT (a.machine, b.machine)) FROM pairs) > 1, format(', {} > {}', machine_a, machine_b), '')
        AS "on",
    metric, figure_text(median_a, unit) AS "A", figure_text(median_b, unit) AS "B",
    number_text(ratio) AS ratio, number_text(ratio_low) || ' to ' || number_text(ratio_high) AS "interval", b_is AS "B is"
FROM ratios
WHERE b_is <> 'same';

CREATE VIEW provenance_differences AS
WITH sides AS (
    SELECT 'A' AS side, a AS r, m FROM pairs JOIN machines_a AS m ON m.id = a.machine
    UNION ALL
    SELECT 'B', b, m FROM pairs JOIN machines_b AS m ON m.id = b.machine
),
facts AS (
    SELECT DISTINCT side, unnest(
        [
            {what: 'machine', value: m.id}, {what: 'CPU', value: m.cpu}, {what: 'architecture', value: m.architecture},
            {what: 'cores', value: m.cores::VARCHAR}, {what: 'memory', value: figure_text(m.memory_bytes, 'B')},
            {what: 'kernel', value: r.kernel}, {what: 'runtime', value: r.runtime}, {what: 'castbench', value: r.castbench},
            {what: 'compiler', value: r.compiler}, {what: 'compiler flags', value: r.compiler_flags},
            {what: 'arithmetic', value: r.arithmetic}, {what: 'seed', value: r.seed::VARCHAR},
            {what: 'oversubscribed', value: r.oversubscribed::VARCHAR},
            {what: 'source of ' || r.scheme, value: r.source_hash}
        ]
        || [{what: 'CPU flags', value: flag} FOR flag IN m.cpu_flags]
        || [{what: 'library ' || e.key, value: e.value} FOR e IN map_entries(r.libraries::MAP(VARCHAR, VARCHAR))],
        recursive := true
    )
    FROM sides
),
listed AS (
    SELECT
        what,
        coalesce(list(value ORDER BY value) FILTER (side = 'A'), []) AS a,
        coalesce(list(value ORDER BY value) FILTER (side = 'B'), []) AS b
    FROM facts
    GROUP BY what
)
SELECT
    what,
    array_to_string([value FOR value IN a IF NOT list_contains(b, value)], ', ') AS "only in A",
    array_to_string([value FOR value IN b IF NOT list_contains(a, value)], ', ') AS "only in B"
FROM listed
WHERE a <> b
ORDER BY lower(what);
