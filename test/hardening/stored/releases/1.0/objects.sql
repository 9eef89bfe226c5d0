-- More that a user could have stored with 1.0, beside its dump.  The rows at
-- the end are 1.0's, which its own library confirms.
SET search_path = stored;

-- Grants on a function whose signature changes, as a dump words them
CREATE ROLE publisher;
REVOKE EXECUTE ON FUNCTION wrangle.create_view(text, text, boolean, boolean) FROM PUBLIC;
GRANT EXECUTE ON FUNCTION wrangle.create_view(text, text, boolean, boolean) TO publisher WITH GRANT OPTION;
CREATE VIEW step_grants AS SELECT proacl::text FROM pg_proc WHERE proname = 'create_view';

-- A function that is bound to steps, by position and by name
CREATE FUNCTION published() RETURNS text LANGUAGE sql BEGIN ATOMIC
    SELECT wrangle.create_view('public.published', wrangle.keep('stored.kpi', 'visits = 7'), false, true);
    SELECT wrangle.create_view(replace => true, query => 'public.published', name => 'public.republished');
    SELECT audit.rows_of('TABLE public.republished');
END;
CREATE VIEW bound_function AS SELECT published();

-- Results that 1.0 got wrong
CREATE VIEW month_ends AS
SELECT wrangle.rolling_sum_by(100, at, '3 months') OVER (ORDER BY at)
FROM unnest('{2024-01-31, 2024-02-29, 2024-03-31, 2024-04-30}'::date[]) AS at;
CREATE VIEW whole_months AS SELECT wrangle.date_difference(timestamp '2024-01-31', '2024-02-29', 'month');
CREATE VIEW tied_average AS
SELECT n, wrangle.ewma_by(value, at, '1 day') OVER (ORDER BY n)
FROM (VALUES (1, date '2024-01-01', 10), (2, '2024-01-02', 20), (3, '2024-01-02', 1000)) AS t (n, at, value);

INSERT INTO audit.recorded
SELECT name, columns, calls, given.rows FROM audit.observe() JOIN (VALUES
    ('step_grants', '("{postgres=X/postgres,publisher=X*/postgres}")'),
    ('bound_function', '("(south,2024-02-01,60.00,7)")'),
    ('month_ends', '(100) (200) (300) (400)'),
    ('whole_months', '(0)'),
    ('tied_average', '(1,10) (2,15) (3,15)')
) AS given (name, rows) USING (name);
