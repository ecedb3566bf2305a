CREATE TABLE IF NOT EXISTS characters (
    id           UUID PRIMARY KEY,
    name         VARCHAR(64) NOT NULL,
    class        VARCHAR(64) NOT NULL,
    level        INT NOT NULL,
    strength     BIGINT NOT NULL,
    agility      BIGINT NOT NULL,
    constitution BIGINT NOT NULL,
    intelligence BIGINT NOT NULL,
    wisdom       BIGINT NOT NULL,
    charisma     BIGINT NOT NULL,
    gold         NUMERIC(20) NOT NULL
);

ALTER TABLE characters ADD COLUMN IF NOT EXISTS unspent_dp INT NOT NULL DEFAULT 0;

CREATE TABLE IF NOT EXISTS character_skills (
    character_id      UUID NOT NULL REFERENCES characters(id),
    skill_name        VARCHAR(48) NOT NULL,
    category          VARCHAR(32) NOT NULL,
    practice_ranks    INT NOT NULL DEFAULT 0,
    development_ranks INT NOT NULL DEFAULT 0,
    experience        BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (character_id, skill_name)
);

CREATE TABLE IF NOT EXISTS spell_lists (
    id          VARCHAR(64) PRIMARY KEY,
    realm       VARCHAR(16) NOT NULL,
    list_class  VARCHAR(16) NOT NULL,
    name        VARCHAR(64) NOT NULL,
    description TEXT
);

CREATE TABLE IF NOT EXISTS spells (
    id           VARCHAR(64) PRIMARY KEY,
    list_id      VARCHAR(64) NOT NULL REFERENCES spell_lists(id),
    spell_number INT NOT NULL,
    name         VARCHAR(64) NOT NULL,
    spell_type   VARCHAR(16) NOT NULL,
    pp_cost      INT NOT NULL,
    effect_json  JSONB NOT NULL,
    description  TEXT,
    UNIQUE (list_id, spell_number)
);

CREATE TABLE IF NOT EXISTS character_spell_lists (
    character_id UUID NOT NULL REFERENCES characters(id),
    list_id      VARCHAR(64) NOT NULL REFERENCES spell_lists(id),
    rank         INT NOT NULL DEFAULT 0,
    experience   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (character_id, list_id)
);
