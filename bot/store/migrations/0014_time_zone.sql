-- An IANA name. NULL until a manager has chosen one.
ALTER TABLE servers ADD COLUMN time_zone TEXT;
