-- Format 1 of the class book. A `key` is a name or an answer in the form in which it is compared.

-- Turns put everything that students do in one order, which their clocks might not.
CREATE TABLE clock (turn INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

CREATE TABLE student (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
) STRICT;

-- Stored student by student, so that reading one class never touches another's pages.
CREATE TABLE attempt (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    time INTEGER NOT NULL, -- seconds since 1970
    question TEXT NOT NULL,
    solved INTEGER NOT NULL,
    wrong_tries INTEGER NOT NULL,
    helps INTEGER NOT NULL,
    mistakes TEXT NOT NULL, -- their names, parted by commas
    topic TEXT,
    level INTEGER NOT NULL,
    review TEXT,
    lesson TEXT,
    place TEXT NOT NULL,
    is_last INTEGER NOT NULL,
    PRIMARY KEY (student, turn)
) STRICT, WITHOUT ROWID;

-- The progress files that have been brought in, and how long each was then.
CREATE TABLE old_file (
    name TEXT PRIMARY KEY,
    bytes INTEGER NOT NULL,
    student INTEGER REFERENCES student ON DELETE CASCADE
) STRICT;

CREATE TABLE class (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE member (
    class INTEGER NOT NULL REFERENCES class,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    is_listed INTEGER NOT NULL, -- otherwise they only handed something in
    called TEXT NOT NULL, -- the name, without what sets it apart from a namesake's
    school_id TEXT NOT NULL,
    email TEXT NOT NULL,
    PRIMARY KEY (class, student)
) STRICT;

-- Names that were mended or merged away.
CREATE TABLE alias (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (student, key)
) STRICT;

CREATE TABLE homework (
    id INTEGER PRIMARY KEY,
    class INTEGER NOT NULL REFERENCES class,
    lesson TEXT NOT NULL, -- the lesson's title
    title TEXT NOT NULL -- the same, numbered if another of the class's has it
) STRICT;

-- How each student signed a homework, so that marking it again finds the same child.
CREATE TABLE signature (
    homework INTEGER NOT NULL REFERENCES homework,
    key TEXT NOT NULL,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    PRIMARY KEY (homework, key)
) STRICT;

CREATE TABLE question (
    id INTEGER PRIMARY KEY,
    homework INTEGER NOT NULL REFERENCES homework,
    exercise TEXT NOT NULL,
    asked TEXT NOT NULL,
    UNIQUE (homework, exercise)
) STRICT;

-- With frax's own mark, which a ruling overrides and never changes.
CREATE TABLE answer (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    question INTEGER NOT NULL REFERENCES question,
    turn INTEGER NOT NULL,
    attempt INTEGER,
    time_month_first INTEGER, -- milliseconds since 1970
    time_day_first INTEGER,
    text TEXT NOT NULL,
    working TEXT NOT NULL,
    key TEXT NOT NULL,
    verdict TEXT NOT NULL,
    mistake TEXT,
    message TEXT NOT NULL,
    doubt TEXT,
    line TEXT,
    PRIMARY KEY (student, question)
) STRICT;
CREATE INDEX identical_answers ON answer (question, key);

-- A teacher types these numbers, so none is used twice.
CREATE TABLE query (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL REFERENCES question,
    key TEXT NOT NULL,
    ruling TEXT CHECK (ruling IN ('accept', 'reject')),
    UNIQUE (question, key)
) STRICT;

-- Answers with the marks that count.
CREATE VIEW marked AS
SELECT
    answer.student, answer.turn, answer.question, question.homework,
    CASE query.ruling WHEN 'accept' THEN 'correct' WHEN 'reject' THEN 'wrong' ELSE answer.verdict END AS verdict,
    CASE query.ruling WHEN 'accept' THEN NULL ELSE answer.mistake END AS mistake
FROM answer
JOIN question ON question.id = answer.question
LEFT JOIN query ON query.question = answer.question AND query.key = answer.key;

-- A live class as it stands, so that it goes on after a restart. Its marks are in `attempt`.
CREATE TABLE room (
    class TEXT PRIMARY KEY, -- the class's key. A room may open before its class is made
    time INTEGER NOT NULL, -- of its latest change, in seconds since 1970
    plan TEXT NOT NULL
) STRICT;

-- The steps that make each child's screen, and each table's game, again.
CREATE TABLE room_step (
    id INTEGER PRIMARY KEY,
    class TEXT NOT NULL,
    journal TEXT NOT NULL,
    step TEXT NOT NULL
) STRICT;
CREATE INDEX room_journal ON room_step (class, journal);
