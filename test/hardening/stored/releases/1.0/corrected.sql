-- The relations for which 1.0 gave wrong rows, and the right ones.  Each has its
-- line in the changelog.  All others must give what 1.0 gave.
INSERT INTO audit.corrected VALUES
    -- Three months back from a month's last day is a last day.
    ('month_ends', '(100) (200) (300) (300)'),
    -- January 31 plus a month is February 29.
    ('whole_months', '(1)'),
    -- Values tied in time count as their mean.
    ('tied_average', '(1,10) (2,15) (3,260)');
