// Carries inputs to the engine one at a time, and holds on to whatever a reload would need.
// src/page/tab.rs is the other end.

/**
 * @typedef {{id: string, input: {act?: string}, moment?: number}} TabRequest
 * @typedef {object} TabResponse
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
  /** @type {TabRequest[]} Those with no response yet, oldest first. */
  #outbox = [];
  /** @type {"offline" | "resuming" | "waiting" | "ready"} */
  #state = "offline";
  /** @type {(request: string) => void} */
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

  /** @param {(request: string) => void} post Leads later to `received`, `lost` or `failed`. */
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
    const { frame, journal, notice } = /** @type {TabResponse} */ (JSON.parse(text));
    const answered = this.#state === "waiting" ? this.#outbox.shift() : undefined;
    if (journal) this.#journal = "append" in journal ? this.#journal + journal.append : journal.replace;
    // A new journal numbers its questions afresh.
    if (journal && "replace" in journal) forgetWork();
    if (journal || (answered && Tab.#isStep(answered))) this.#save();
    this.#state = "ready";
    this.#lineTrouble = null;
    this.#remark = notice ?? this.#remark;
    this.#showNotice();
    if (frame) showFrame(frame);
    if (!this.#hasDrawn) {
      this.#hasDrawn = true;
      openShared();
    }
    this.#postNext();
  }

  /**
   * The engine cannot be reached. Whatever has no response will be sent again.
   * @param {string} why
   */
  lost(why) {
    this.#state = "offline";
    this.#lineTrouble = why;
    this.#showNotice();
  }

  /**
   * The engine cannot take the last request, so that must not be sent again.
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

  /** @param {TabRequest["input"]} input */
  #send(input) {
    const request = { id: uniqueId(), input, moment: shownFrame?.moment };
    const maxBytes = Number(document.body.dataset.maxRequestBytes);
    const isOnline = this.#state === "ready" || this.#state === "waiting";
    const last = this.#outbox.at(-1)?.input;
    if (new Blob([JSON.stringify({ do: request })]).size > maxBytes) {
      this.#remark = `That is too big. frax takes up to ${maxBytes / 1e6} MB at a time.`;
    } else if (isOnline || (input.act !== "tick" && JSON.stringify(input) !== JSON.stringify(last))) {
      // Offline, computers do not think, and a tap that is repeated because nothing happened counts once.
      const isLastOnItsWay = this.#state === "waiting" && this.#outbox.length === 1;
      if (last?.act === "draft" && input.act === "draft" && !isLastOnItsWay) this.#outbox.pop();
      this.#outbox.push(request);
      if (Tab.#isStep(request)) {
        // A notice that the page put up by itself goes at the next step too.
        this.#notice = document.getElementById("notice")?.textContent || null;
        this.#remark = null;
        this.#save();
      }
      this.#postNext();
    }
    this.#showNotice();
  }

  /** @param {TabRequest} request */
  static #isStep({ input }) {
    return !["tick", "draft", "look", "update"].includes(input.act ?? "");
  }

  #postNext() {
    document.body.toggleAttribute("data-waiting", this.#outbox.some(Tab.#isStep));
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
      this.#outbox = outbox.filter(Tab.#isStep);
      this.#journal = String(journal);
    } catch {
      // The engine will say that it is damaged. Blocked storage is reported by the first save.
      this.#journal = text ?? "";
    }
  }

  #save() {
    const outbox = this.#outbox.filter(Tab.#isStep);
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
