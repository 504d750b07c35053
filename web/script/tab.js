// Carries inputs to the engine one at a time, and holds on to whatever a reload would need.
// src/page/tab.rs is the other end.

/**
 * @typedef {{id: string, input: {act?: string}, moment?: number}} Letter
 * @typedef {object} Receipt
 * @property {Parameters<typeof showFrame>[0] | null} frame
 * @property {{append: string} | {replace: string} | null} journal
 * @property {string | null} notice
 */

/** Text that no other call in any tab gives. Plain HTTP has no `randomUUID`. */
function uniqueId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join(".");
}

/** @param {unknown} error */
function isStorageFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

class Tab {
  /** Two copies of frax on one site keep apart. */
  #key = `frax/tab${location.pathname}`;
  #journal = "";
  /** @type {Letter[]} Those with no receipt yet, oldest first. */
  #outbox = [];
  /** @type {"offline" | "resuming" | "waiting" | "ready"} */
  #state = "offline";
  /** @type {(letter: string) => void} */
  #post;
  #hasDrawn = false;
  /** @type {string | null} What the engine said. It stands until the person's next step. */
  #remark = null;
  /** @type {string | null} */
  #lineTrouble = null;
  /** @type {string | null} */
  #storageTrouble = null;
  /** @type {string | null} */
  #notice = null;

  /** @param {(letter: string) => void} post Leads later to `received`, `lost` or `failed`. */
  constructor(post) {
    this.#post = post;
    this.#load();
    startPage((input) => this.#send(input));
  }

  /** The engine can be reached, and knows nothing of this tab. */
  connected() {
    this.#state = "resuming";
    const seed = Math.floor(Math.random() * 1e9);
    this.#post(JSON.stringify({ resume: { seed, journal: this.#journal } }));
  }

  /** @param {string} text */
  received(text) {
    const { frame, journal, notice } = /** @type {Receipt} */ (JSON.parse(text));
    const answered = this.#state === "waiting" ? this.#outbox.shift() : undefined;
    if (journal) this.#journal = "append" in journal ? this.#journal + journal.append : journal.replace;
    // A new journal numbers its questions afresh.
    if (journal && "replace" in journal) forgetWork();
    if (journal || (answered && Tab.#isDeed(answered))) this.#save();
    this.#state = "ready";
    this.#lineTrouble = null;
    this.#remark = notice ?? this.#remark;
    this.#showNotice();
    if (frame) showFrame(frame);
    if (!this.#hasDrawn) {
      this.#hasDrawn = true;
      Reflect.get(globalThis, "openShared")?.();
    }
    this.#postNext();
  }

  /**
   * The engine cannot be reached. Whatever has no receipt will be sent again.
   * @param {string} why
   */
  lost(why) {
    this.#state = "offline";
    this.#lineTrouble = why;
    this.#showNotice();
  }

  /**
   * The engine cannot take the last letter, so that must not be sent again.
   * @param {string} why
   */
  failed(why) {
    if (this.#state === "resuming") this.#journal = "";
    if (this.#state === "waiting") this.#outbox.shift();
    this.#state = "offline";
    this.#remark = why;
    this.#save();
    this.#showNotice();
  }

  /** @param {Letter["input"]} input */
  #send(input) {
    const letter = { id: uniqueId(), input, moment: shownFrame?.moment };
    const maxBytes = Number(document.body.dataset.maxLetterBytes);
    const isOnline = this.#state === "ready" || this.#state === "waiting";
    const last = this.#outbox.at(-1)?.input;
    if (new Blob([JSON.stringify({ do: letter })]).size > maxBytes) {
      this.#remark = `That is too big. frax takes up to ${maxBytes / 1e6} MB at a time.`;
    } else if (isOnline || (input.act !== "tick" && JSON.stringify(input) !== JSON.stringify(last))) {
      // Offline, computers do not think, and a tap that is repeated because nothing happened counts once.
      const isLastOnItsWay = this.#state === "waiting" && this.#outbox.length === 1;
      if (last?.act === "draft" && input.act === "draft" && !isLastOnItsWay) this.#outbox.pop();
      this.#outbox.push(letter);
      if (Tab.#isDeed(letter)) {
        // A notice that the page put up by itself goes at the next step too.
        this.#notice = document.getElementById("notice")?.textContent || null;
        this.#remark = null;
        this.#save();
      }
      this.#postNext();
    }
    this.#showNotice();
  }

  /** @param {Letter} letter */
  static #isDeed({ input }) {
    return !["tick", "draft", "look", "chore"].includes(input.act ?? "");
  }

  #postNext() {
    document.body.toggleAttribute("data-waiting", this.#outbox.some(Tab.#isDeed));
    if (this.#state !== "ready" || this.#outbox.length === 0) return;
    this.#state = "waiting";
    this.#post(JSON.stringify({ do: this.#outbox[0] }));
  }

  #showNotice() {
    const notice = [this.#lineTrouble, this.#remark, this.#storageTrouble].filter(Boolean).join(" ") || null;
    if (notice !== this.#notice) showNotice(notice);
    this.#notice = notice;
  }

  #load() {
    let text = null;
    try {
      text = sessionStorage.getItem(this.#key);
      const { journal, outbox } = JSON.parse(text ?? '{"journal": "", "outbox": []}');
      this.#outbox = outbox.filter(Tab.#isDeed);
      this.#journal = String(journal);
    } catch {
      // The engine will say that it is damaged. Blocked storage is reported by the first save.
      this.#journal = text ?? "";
    }
  }

  #save() {
    const outbox = this.#outbox.filter(Tab.#isDeed);
    try {
      // If the new text does not fit, the old must not stay: it would ask finished questions again.
      sessionStorage.removeItem(this.#key);
      sessionStorage.setItem(this.#key, JSON.stringify({ journal: this.#journal, outbox }));
      this.#storageTrouble = null;
    } catch (error) {
      const cause = isStorageFull(error) ? "storage is full" : "storage is blocked";
      this.#storageTrouble = `This browser's ${cause}. You can go on, but do not reload the page.`;
    }
  }
}
