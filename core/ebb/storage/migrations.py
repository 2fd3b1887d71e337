"""The schema, as numbered migrations. A released migration is never edited.

Times are seconds since 1970. Ids use AUTOINCREMENT because caches and links outlive their rows.
"""

import secrets

from sqlite_utils import Database, Migrations

APPLICATION_ID = 0x45626221  # "Ebb!"

migrations = Migrations("ebb")


@migrations()
def m001_create_tables(db: Database) -> None:
    db.executescript(
        f"""
        PRAGMA application_id = {APPLICATION_ID};

        CREATE TABLE meta (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
        CREATE TABLE settings (id INTEGER PRIMARY KEY, name TEXT UNIQUE, value TEXT NOT NULL);

        CREATE TABLE conversations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            digest INTEGER UNIQUE,
            title TEXT NOT NULL,
            origin TEXT NOT NULL
        );
        CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation_id INTEGER NOT NULL,
            digest INTEGER UNIQUE,
            speaker TEXT NOT NULL,
            text TEXT NOT NULL,
            at REAL,
            ref TEXT
        );
        CREATE INDEX turns_by_conversation ON turns (conversation_id);

        CREATE TABLE memories (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            text TEXT NOT NULL,
            terms TEXT NOT NULL,
            length INTEGER NOT NULL,
            digest INTEGER NOT NULL,
            kind TEXT NOT NULL,
            standing TEXT NOT NULL,
            speaker TEXT NOT NULL,
            at REAL,
            added_at REAL NOT NULL,
            ref TEXT,
            origin TEXT NOT NULL,
            source_digest INTEGER,
            conversation_id INTEGER,
            turn_id INTEGER,
            previous_id INTEGER,
            state TEXT NOT NULL,
            superseded_by INTEGER,
            forgiven_at REAL,
            erase_at REAL,
            pinned INTEGER NOT NULL,
            stability REAL NOT NULL,
            uses INTEGER NOT NULL,
            last_used REAL
        );
        CREATE INDEX memories_by_state ON memories (state);
        CREATE INDEX memories_by_digest ON memories (digest);
        CREATE INDEX memories_by_source ON memories (source_digest) WHERE source_digest NOT NULL;
        CREATE INDEX memories_by_conversation ON memories (conversation_id);

        CREATE TABLE versions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
            text TEXT NOT NULL,
            replaced_at REAL NOT NULL
        );
        CREATE INDEX versions_by_memory ON versions (memory_id);

        CREATE TABLE vectors (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
            model TEXT NOT NULL,
            pieces INTEGER NOT NULL,
            data BLOB NOT NULL,
            UNIQUE (memory_id, model)
        );
        CREATE INDEX vectors_by_model ON vectors (model);

        CREATE VIRTUAL TABLE words USING fts5 (
            terms, content = memories, content_rowid = id, detail = none, columnsize = 0,
            tokenize = "ascii tokenchars '+#'"
        );
        CREATE VIRTUAL TABLE vocabulary USING fts5vocab (words, row);
        CREATE TABLE word_counts (digest INTEGER PRIMARY KEY, count INTEGER NOT NULL);

        -- The latest change to each memory, by which every process keeps its arrays current.
        CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, memory_id INTEGER UNIQUE);

        CREATE TRIGGER memory_added AFTER INSERT ON memories BEGIN
            INSERT INTO words (rowid, terms) VALUES (new.id, new.terms);
            REPLACE INTO changes (memory_id) VALUES (new.id);
        END;
        CREATE TRIGGER memory_changed AFTER UPDATE ON memories BEGIN
            REPLACE INTO changes (memory_id) VALUES (new.id);
        END;
        CREATE TRIGGER memory_reworded AFTER UPDATE OF text, terms ON memories BEGIN
            INSERT INTO words (words, rowid, terms) VALUES ('delete', old.id, old.terms);
            INSERT INTO words (rowid, terms) VALUES (new.id, new.terms);
            DELETE FROM vectors WHERE memory_id = old.id;
        END;
        CREATE TRIGGER memory_removed AFTER DELETE ON memories BEGIN
            INSERT INTO words (words, rowid, terms) VALUES ('delete', old.id, old.terms);
            REPLACE INTO changes (memory_id) VALUES (old.id);
        END;
        CREATE TRIGGER vector_added AFTER INSERT ON vectors BEGIN
            REPLACE INTO changes (memory_id) VALUES (new.memory_id);
        END;

        CREATE TABLE questions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            text TEXT NOT NULL,
            at REAL NOT NULL,
            client TEXT NOT NULL,
            verdict TEXT NOT NULL,
            model TEXT,
            vector BLOB
        );
        CREATE TABLE question_hits (
            question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
            rank INTEGER NOT NULL,
            memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
            relevance REAL NOT NULL,
            PRIMARY KEY (question_id, rank)
        ) WITHOUT ROWID;
        CREATE INDEX question_hits_by_memory ON question_hits (memory_id);
        CREATE TABLE uses (
            id INTEGER PRIMARY KEY,
            memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
            at REAL NOT NULL,
            stability REAL NOT NULL
        );
        CREATE INDEX uses_by_memory ON uses (memory_id);

        -- The audit trail, and the row images that undo it.
        CREATE TABLE operations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            at REAL NOT NULL,
            actor TEXT NOT NULL,
            action TEXT NOT NULL,
            undone INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE steps (
            id INTEGER PRIMARY KEY,
            operation_id INTEGER NOT NULL,
            table_name TEXT NOT NULL,
            row_id INTEGER NOT NULL,
            image TEXT
        );
        CREATE INDEX steps_by_operation ON steps (operation_id);

        -- Keyed digests of what was erased, so that an import does not bring it back.
        CREATE TABLE tombstones (digest INTEGER PRIMARY KEY);
        """
    )
    db.execute(
        "INSERT INTO meta VALUES ('key', ?), ('revision', 0), ('counted', 0)",
        [secrets.token_bytes(32)],
    )


@migrations()
def m002_track_updates(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE memories ADD COLUMN superseded_at REAL;
        ALTER TABLE memories ADD COLUMN outdated_by INTEGER;
        ALTER TABLE memories ADD COLUMN marks INTEGER NOT NULL DEFAULT 0;
        """
    )


@migrations()
def m003_track_reviews(db: Database) -> None:
    db.executescript(
        """
        -- Pairs of memories that the user has ruled on.
        CREATE TABLE settled_pairs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            low_id INTEGER NOT NULL,
            high_id INTEGER NOT NULL,
            UNIQUE (low_id, high_id)
        );
        CREATE INDEX memories_by_successor ON memories (superseded_by) WHERE superseded_by NOT NULL;
        CREATE INDEX memories_by_doubt ON memories (outdated_by) WHERE outdated_by NOT NULL;
        ALTER TABLE question_hits ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0;
        """
    )


@migrations()
def m004_add_heat_and_budget(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE memories ADD COLUMN heat REAL NOT NULL DEFAULT 0;
        ALTER TABLE memories ADD COLUMN heated_at REAL;
        ALTER TABLE memories ADD COLUMN forgiven_until REAL;
        ALTER TABLE memories ADD COLUMN forgiven_reason TEXT NOT NULL DEFAULT '';
        ALTER TABLE memories ADD COLUMN dormant_at REAL;
        CREATE INDEX memories_forgiven_until ON memories (forgiven_until)
            WHERE forgiven_until NOT NULL;
        ALTER TABLE uses ADD COLUMN calming REAL NOT NULL DEFAULT 1;
        CREATE TABLE decisions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            memory_id INTEGER NOT NULL,
            at REAL NOT NULL,
            actor TEXT NOT NULL,
            action TEXT NOT NULL,
            reason TEXT NOT NULL
        );
        CREATE INDEX decisions_by_memory ON decisions (memory_id);
        """
    )


@migrations()
def m005_add_spaces_and_receipts(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE memories ADD COLUMN sensitive INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE memories ADD COLUMN space TEXT NOT NULL DEFAULT 'default';
        ALTER TABLE conversations ADD COLUMN space TEXT NOT NULL DEFAULT 'default';
        ALTER TABLE questions ADD COLUMN space TEXT NOT NULL DEFAULT 'default';
        ALTER TABLE operations ADD COLUMN space TEXT NOT NULL DEFAULT 'default';
        ALTER TABLE decisions ADD COLUMN space TEXT NOT NULL DEFAULT 'default';
        ALTER TABLE word_counts ADD COLUMN space TEXT NOT NULL DEFAULT 'default';
        UPDATE meta SET name = 'counted:default' WHERE name = 'counted';
        CREATE TRIGGER memory_moved AFTER UPDATE OF space ON memories BEGIN
            DELETE FROM vectors WHERE memory_id = old.id;
        END;
        DROP INDEX memories_by_state;
        CREATE INDEX memories_by_state ON memories (state, space);

        -- An erasure's ids and findings, never its content.
        CREATE TABLE receipts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            space TEXT NOT NULL,
            at REAL NOT NULL,
            memory_ids TEXT NOT NULL,
            complete INTEGER NOT NULL DEFAULT 0,
            findings TEXT NOT NULL DEFAULT '{}'
        );
        CREATE INDEX receipts_unfinished ON receipts (id) WHERE NOT complete;
        """
    )


@migrations()
def m006_add_privacy_ledger(db: Database) -> None:
    db.execute(
        "CREATE TABLE releases (id INTEGER PRIMARY KEY, at REAL NOT NULL, epsilon REAL NOT NULL)"
    )


@migrations()
def m007_add_rules(db: Database) -> None:
    db.executescript(
        """
        CREATE TABLE rules (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            value TEXT NOT NULL,
            action TEXT NOT NULL,
            builtin INTEGER NOT NULL DEFAULT 0,
            enabled INTEGER NOT NULL DEFAULT 1
        );
        INSERT INTO rules (kind, value, action, builtin) VALUES
            ('pattern', 'keys', 'redact', 1),
            ('pattern', 'passwords', 'redact', 1),
            ('pattern', 'cards', 'redact', 1),
            ('pattern', 'ids', 'redact', 1),
            ('topic', 'health', 'sensitive', 1),
            ('topic', 'money', 'sensitive', 1),
            ('topic', 'intimate', 'sensitive', 1);
        """
    )


@migrations()
def m008_save_scenarios(db: Database) -> None:
    db.executescript(
        """
        CREATE TABLE saved (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            space TEXT NOT NULL,
            content TEXT NOT NULL,
            UNIQUE (kind, space, name)
        );
        """
    )


@migrations()
def m009_add_clients(db: Database) -> None:
    db.executescript(
        """
        CREATE TABLE clients (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE COLLATE NOCASE,
            spaces TEXT NOT NULL,
            sensitive INTEGER NOT NULL DEFAULT 0,
            last_seen REAL
        );

        -- An entry outlives its question, which an erasure or a rule may remove.
        CREATE TABLE activity (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            space TEXT NOT NULL,
            at REAL NOT NULL,
            client TEXT NOT NULL COLLATE NOCASE,
            kind TEXT NOT NULL,
            question_id INTEGER,
            verdict TEXT NOT NULL
        );
        CREATE INDEX activity_by_time ON activity (at);
        CREATE TABLE activity_items (
            activity_id INTEGER NOT NULL REFERENCES activity ON DELETE CASCADE,
            memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
            place INTEGER NOT NULL,
            withheld TEXT,
            PRIMARY KEY (activity_id, memory_id)
        ) WITHOUT ROWID;
        CREATE INDEX activity_items_by_memory ON activity_items (memory_id);
        INSERT INTO activity SELECT id, space, at, client, 'recall', id, verdict FROM questions;
        INSERT INTO activity_items SELECT question_id, memory_id, rank, NULL FROM question_hits;

        -- A request is open while its memory stays forgiven since the time of the request.
        CREATE TABLE forget_requests (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            memory_id INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
            client TEXT NOT NULL,
            at REAL NOT NULL
        );
        CREATE INDEX forget_requests_by_memory ON forget_requests (memory_id);
        """
    )


@migrations()
def m010_add_links_and_categories(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE memories ADD COLUMN category TEXT NOT NULL DEFAULT '';
        CREATE INDEX turns_by_ref ON turns (ref) WHERE ref NOT NULL;

        -- Links that a source or the user states. Ebb's own are computed.
        CREATE TABLE links (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            from_id INTEGER NOT NULL,
            to_id INTEGER NOT NULL,
            kind TEXT NOT NULL DEFAULT 'stated',
            UNIQUE (from_id, to_id)
        );
        CREATE INDEX links_by_target ON links (to_id);
        """
    )


@migrations()
def m011_erase_topic_names(db: Database) -> None:
    db.executescript(
        """
        -- A topic's name lists some of its memories, and goes with the last of them.
        CREATE TRIGGER topic_emptied AFTER DELETE ON memories BEGIN
            DELETE FROM saved WHERE kind = 'topic' AND NOT EXISTS (
                SELECT 1 FROM json_each(content) CROSS JOIN memories ON memories.id = value
            );
        END;
        """
    )


@migrations()
def m012_add_tags(db: Database) -> None:
    db.executescript("ALTER TABLE memories ADD COLUMN tags TEXT NOT NULL DEFAULT '';")


@migrations()
def m013_add_facts(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE memories ADD COLUMN findings TEXT NOT NULL DEFAULT '';
        ALTER TABLE memories ADD COLUMN read_by INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE memories ADD COLUMN corrections TEXT NOT NULL DEFAULT '';
        ALTER TABLE memories ADD COLUMN screened TEXT NOT NULL DEFAULT '';
        ALTER TABLE memories ADD COLUMN second_read INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE memories ADD COLUMN lasts REAL NOT NULL DEFAULT 1;
        CREATE INDEX memories_telling ON memories (id)
            WHERE (findings GLOB '[[][[][[]*' OR corrections != '');
        CREATE INDEX memories_by_reader ON memories (read_by, space);

        -- A fact's words have a vector of their own among their memory's.
        CREATE TRIGGER memory_read AFTER UPDATE OF findings ON memories
        WHEN new.findings GLOB '[[][[][[]*' OR old.findings GLOB '[[][[][[]*' BEGIN
            DELETE FROM vectors WHERE memory_id = old.id;
        END;

        -- Undoing an edit from before must not leave findings that belong to the later text.
        UPDATE steps SET image = json_insert(
            image, '$.findings', '', '$.read_by', 0, '$.corrections', ''
        ) WHERE table_name = 'memories' AND json_extract(image, '$.text') NOT NULL;
        """
    )


@migrations()
def m014_add_matters(db: Database) -> None:
    db.executescript(
        """
        -- The provider's id for a chat, from which a link to it is made.
        ALTER TABLE conversations ADD COLUMN source_key TEXT NOT NULL DEFAULT '';

        -- Salted digests of an erased matter's names and texts. They hold in every space.
        CREATE TABLE blocks (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            at REAL NOT NULL,
            salt TEXT NOT NULL UNIQUE,
            names TEXT NOT NULL,
            texts TEXT NOT NULL,
            kept_out INTEGER NOT NULL DEFAULT 0
        );
        """
    )


@migrations()
def m015_add_projects(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE memories ADD COLUMN project TEXT NOT NULL DEFAULT '';
        ALTER TABLE memories ADD COLUMN shown_to TEXT NOT NULL DEFAULT '';
        ALTER TABLE clients ADD COLUMN capture INTEGER NOT NULL DEFAULT 0;
        """
    )
