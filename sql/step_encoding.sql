-- The steps in a database that is not UTF-8.
SELECT current_database() AS home \gset
CREATE DATABASE regress_step_latin1 TEMPLATE template0 ENCODING LATIN1 LOCALE 'C';
\connect regress_step_latin1
SET client_encoding = UTF8;
SET DateStyle = ISO;
CREATE EXTENSION wrangle;

CREATE TABLE "Umsätze" ("Straße" text, "Tag" text, "Erlös" text);
INSERT INTO "Umsätze" VALUES ('Königsallee', '2024-01-01', '1'), ('Königsallee', '2024-01-03', '4');
SELECT wrangle.create_view('übersicht', wrangle.keep(wrangle.partition(wrangle.delta_kpi(
    wrangle.fill_gaps('Umsätze', 'straße', 'tag', fill => 'erlös = 0'), 'straße', 'tag', 'erlös'),
    'max(delta_erlös) as größte', 'straße'), 'straße = ''Königsallee'''));
SELECT * FROM übersicht ORDER BY "Tag";

SELECT wrangle.order_by('Umsätze', 'erlos');
SELECT wrangle.partition('Umsätze', 'count(*)', 'straße', 'tag', 'rows ä preceding');
UPDATE "Umsätze" SET "Erlös" = '5 £';
TABLE übersicht;
UPDATE "Umsätze" SET "Erlös" = 'fünf';
TABLE übersicht;

-- The limit on a name is in the database's bytes.
SELECT wrangle.partition('Umsätze', 'count(*) as ' || repeat('ä', 63)) IS NOT NULL AS fits;

\connect :home
DROP DATABASE regress_step_latin1 WITH (FORCE);
