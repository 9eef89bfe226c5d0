\echo Use "ALTER EXTENSION wrangle UPDATE" to load this file. \quit
