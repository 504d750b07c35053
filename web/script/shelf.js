// Keeps the teacher's lessons in this browser. Each has a key of its own, so that opening one
// never replaces another, and tabs that show the same one follow each other.

/**
 * `changed` is in milliseconds since 1970, and 0 for a lesson that is as it was opened.
 * @typedef {{id: string, text: string, changed: number}} Shelved
 */

const LESSON_KEY = "frax/lesson/";
const IN_HAND_KEY = "frax/in-hand";

/**
 * @param {() => Storage} storage Even naming it may throw.
 * @param {string} key
 */
function recall(storage, key) {
  try {
    return JSON.parse(storage().getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {() => Storage} storage
 * @param {string} key
 * @param {unknown} value `null` removes it.
 */
function store(storage, key, value) {
  try {
    if (value === null) storage().removeItem(key);
    else storage().setItem(key, JSON.stringify(value));
    return "kept";
  } catch (error) {
    return isStorageFull(error) ? "full" : "blocked";
  }
}

const forGood = () => localStorage;
const forThisTab = () => sessionStorage;

/**
 * The values under the keys that start with `start`.
 * @param {string} start
 */
function recallAll(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => recall(forGood, key));
  } catch {
    return [];
  }
}

const shelf = {
  /** @type {Shelved | null} */
  inHand: null,
  /** @type {Map<string, Shelved>} Those that the storage refused. They last as long as the page. */
  refused: new Map(),
  keeping: "unchanged",

  /** @param {Shelved | null} value */
  isLesson: (value) => typeof value?.id === "string" && typeof value.text === "string" && value.changed >= 0,

  /** @returns {Shelved[]} The latest first. */
  all() {
    const stored = recallAll(LESSON_KEY).filter((lesson) => this.isLesson(lesson) && !this.refused.has(lesson.id));
    return [...stored, ...this.refused.values()].sort((a, b) => b.changed - a.changed);
  },

  /** Takes up what this tab had, or else the latest. */
  resume() {
    const own = recall(forThisTab, IN_HAND_KEY);
    if (!this.isLesson(own)) return this.take(this.all()[0] ?? null);
    const stored = this.all().find(({ id }) => id === own.id);
    this.take(stored && stored.changed >= own.changed ? stored : own);
    if (this.inHand === own && own.changed > 0) this.change(own.text);
  },

  /** @param {Shelved | null} lesson */
  take(lesson) {
    this.inHand = lesson;
    if (!this.refused.has(lesson?.id ?? "")) this.keeping = "unchanged";
    store(forThisTab, IN_HAND_KEY, lesson);
  },

  /** @param {string} text */
  change(text) {
    const lesson = { id: this.inHand?.id ?? uniqueId(), text, changed: Date.now() };
    this.take(lesson);
    this.keeping = store(forGood, LESSON_KEY + lesson.id, lesson);
    if (this.keeping === "kept") this.refused.delete(lesson.id);
    else this.refused.set(lesson.id, lesson);
  },

  /** @param {string} id */
  drop(id) {
    this.refused.delete(id);
    store(forGood, LESSON_KEY + id, null);
    if (this.inHand?.id === id) this.take(this.all()[0] ?? null);
  },
};
