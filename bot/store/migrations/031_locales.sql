-- The language of each player's Discord, so that a ping can speak it. It is NULL until they next tap.

ALTER TABLE players ADD COLUMN locale TEXT;
