-- Quiet hours that are kept while switched off.

ALTER TABLE preferences ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0;
UPDATE preferences SET quiet = quiet_from != quiet_until;
UPDATE preferences SET quiet_from = 22, quiet_until = 8 WHERE NOT quiet;
