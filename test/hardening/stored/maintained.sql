-- A maintained table over a partitioned source, with a change still pending.
CREATE SCHEMA kept;
CREATE TABLE kept.sales (id text, date date, amount int, PRIMARY KEY (id, date)) PARTITION BY RANGE (date);
CREATE TABLE kept.sales_2023 PARTITION OF kept.sales FOR VALUES FROM (MINVALUE) TO ('2024-01-01');
CREATE TABLE kept.sales_2024 PARTITION OF kept.sales FOR VALUES FROM ('2024-01-01') TO (MAXVALUE);
INSERT INTO kept.sales SELECT id, date '2023-12-20' + 2 * n, n * n FROM unnest('{a, it''s}'::text[]) id, generate_series(1, 10) n;
SELECT wrangle.maintain('kept.deltas', wrangle.delta_kpi('kept.sales'));
DELETE FROM kept.sales WHERE date = '2024-01-01';

CREATE PROCEDURE kept.check() LANGUAGE plpgsql AS $$
BEGIN
    ASSERT (SELECT pending_changes > 0 AND problem IS NULL FROM wrangle.maintained WHERE name = 'kept.deltas'::regclass);
    PERFORM wrangle.refresh('kept.deltas');
    COMMIT;
    INSERT INTO kept.sales_2023 VALUES ('a', '2023-12-31', 7);
    COMMIT;
    ASSERT wrangle.refresh('kept.deltas') = 2;
    ASSERT (SELECT array_agg(ROW(d.*)::text ORDER BY id, date) FROM kept.deltas d) = (
        SELECT array_agg(ROW(d.*)::text ORDER BY id, date)
        FROM (SELECT *, amount - lag(amount) OVER (PARTITION BY id ORDER BY date) FROM kept.sales) d);
END $$;
