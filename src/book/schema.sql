-- Format 2 of the class book. A `key` is a name or an answer in the form in which it is compared.
-- A `time` is in seconds since 1970. AUTOINCREMENT sees to it that no ID is used twice.

-- Turns put everything that students do in one order, which their clocks might not.
CREATE TABLE clock (turn INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

-- A name is only a label. Two students may have the same, though not in one class.
CREATE TABLE student (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    was_enrolled INTEGER NOT NULL DEFAULT FALSE,
    open_question TEXT -- how each lesson's open question has gone so far, as JSON
) STRICT;
CREATE INDEX student_named ON student (key);

-- Names that were mended or merged away.
CREATE TABLE alias (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (student, key)
) STRICT;

-- The progress files that have been brought in, and how long each was then.
CREATE TABLE old_file (
    name TEXT PRIMARY KEY,
    bytes INTEGER NOT NULL,
    student INTEGER REFERENCES student ON DELETE CASCADE
) STRICT;

CREATE TABLE class (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE,
    former_key TEXT -- set when it is archived, and takes the year into its name
) STRICT;

CREATE TABLE member (
    class INTEGER NOT NULL REFERENCES class,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    -- Someone who is unlisted only handed something in.
    standing TEXT NOT NULL CHECK (standing IN ('listed', 'unlisted', 'left')),
    called TEXT NOT NULL, -- the name, without what sets it apart from a classmate's
    school_id TEXT NOT NULL,
    email TEXT NOT NULL,
    PRIMARY KEY (class, student)
) STRICT;
CREATE INDEX member_of ON member (student);

CREATE TABLE assignment (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES class,
    kind TEXT NOT NULL,
    lesson_title TEXT NOT NULL,
    title TEXT NOT NULL, -- the same, numbered if another of the class's has it
    time INTEGER NOT NULL,
    lesson TEXT, -- its text. Practice has none, nor has homework from format 1
    task TEXT UNIQUE -- by which a live class knows it
) STRICT;

-- How each student signed a homework, so that marking it again finds the same child.
CREATE TABLE signature (
    assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
    key TEXT NOT NULL,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    is_given INTEGER NOT NULL DEFAULT FALSE, -- the teacher said whose it is
    PRIMARY KEY (assignment, key)
) STRICT;

CREATE TABLE question (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignment ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    asked TEXT NOT NULL,
    UNIQUE (assignment, exercise)
) STRICT;

-- One student at one question, with frax's own mark, which a ruling overrides and never changes.
-- Stored student by student, so that reading one class never touches another's pages.
CREATE TABLE attempt (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    time INTEGER NOT NULL,
    id TEXT, -- from a page, which sends it again if it hears no reply
    asked TEXT NOT NULL,
    verdict TEXT, -- of the answer that counts. NULL for none
    mistake TEXT, -- in that answer
    wrong_tries INTEGER NOT NULL DEFAULT 0, -- besides that answer
    mistakes TEXT NOT NULL DEFAULT '', -- in those, parted by commas
    helps INTEGER NOT NULL DEFAULT 0,
    -- The practice that it was, or that it is most like.
    topic TEXT,
    level INTEGER NOT NULL DEFAULT 0,
    is_drill INTEGER NOT NULL DEFAULT FALSE,
    review TEXT,
    standards TEXT NOT NULL DEFAULT '', -- parted by commas
    placing INTEGER, -- in a placement, how many questions came before
    is_skipped INTEGER NOT NULL DEFAULT FALSE,
    -- Its place in a lesson.
    lesson TEXT,
    place TEXT NOT NULL DEFAULT '',
    is_last INTEGER NOT NULL DEFAULT FALSE,
    -- The rest is only for set work.
    question INTEGER REFERENCES question ON DELETE CASCADE,
    answer TEXT,
    working TEXT,
    key TEXT,
    message TEXT,
    note TEXT,
    false_step TEXT,
    line TEXT,
    doubt TEXT,
    lacks_working INTEGER,
    submission INTEGER, -- a quiz's own count of the student's attempts
    ms_month_first INTEGER, -- when it was handed in, by each reading of a date like 5/10/26
    ms_day_first INTEGER,
    PRIMARY KEY (student, turn)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX attempt_at ON attempt (question, student) WHERE question NOTNULL;
CREATE UNIQUE INDEX attempt_once ON attempt (student, id) WHERE id NOTNULL;

-- Identical answers to one question, numbered for the teacher, and any ruling on them.
CREATE TABLE query (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    question INTEGER NOT NULL REFERENCES question ON DELETE CASCADE,
    key TEXT NOT NULL,
    ruling TEXT CHECK (ruling IN ('accept', 'reject')),
    UNIQUE (question, key)
) STRICT;

-- The teacher's latest changes, with each row as it was before and after, as a JSON array.
CREATE TABLE change (number INTEGER PRIMARY KEY AUTOINCREMENT, what TEXT NOT NULL) STRICT;
CREATE TABLE changed_row (
    id INTEGER PRIMARY KEY,
    change INTEGER NOT NULL REFERENCES change ON DELETE CASCADE,
    of_table TEXT NOT NULL,
    before TEXT,
    after TEXT
) STRICT;
CREATE INDEX rows_of_change ON changed_row (change);

-- A live class as it stands, so that it goes on after a restart. Its marks are in `attempt`.
CREATE TABLE room (
    class TEXT PRIMARY KEY, -- the class's key. A room may open before its class is made
    time INTEGER NOT NULL, -- of its latest change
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
