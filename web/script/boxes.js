// Text boxes: the keypad, and keeping what is half typed through a reload.

const DRAFTS = "frax-drafts";

/** The box for mathematics that was used last. @type {HTMLInputElement | null} */
let lastBox = null;

/** What each box holds, by its ID. @type {Record<string, string>} */
const drafts = {};

function loadDrafts() {
  try {
    Object.assign(drafts, JSON.parse(sessionStorage.getItem(DRAFTS) ?? "{}"));
  } catch {
    // Without storage, boxes start empty.
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function noteDraft(id, text) {
  if (text) drafts[id] = text;
  else delete drafts[id];
  try {
    // A secret bid is kept only for as long as the page is open.
    const kept = document.querySelector("#line.secret") ? { ...drafts, line: undefined } : drafts;
    sessionStorage.setItem(DRAFTS, JSON.stringify(kept));
  } catch {
    // The host says when storage cannot be used.
  }
}

/** @param {string} id */
function clearBox(id) {
  const box = document.getElementById(id);
  if (box instanceof HTMLInputElement) box.value = "";
  noteDraft(id, "");
}

/** Refills boxes that have been drawn anew, and says whether any was for mathematics. */
function restoreDrafts() {
  let hasMaths = false;
  for (const [id, text] of Object.entries(drafts)) {
    const box = document.getElementById(id);
    if (box instanceof HTMLInputElement && !box.value && typeof text === "string") {
      box.value = text;
      hasMaths ||= box.hasAttribute("data-maths");
    }
  }
  return hasMaths;
}

/**
 * Types what a key of the keypad holds. An empty key rubs out.
 * @param {HTMLElement} key
 */
function pressKey(key) {
  const form = key.closest("[data-form]");
  const box = lastBox && form?.contains(lastBox) ? lastBox : form?.querySelector("[data-maths]");
  if (!(box instanceof HTMLInputElement)) return;
  const typed = key.dataset.key ?? "";
  const end = box.selectionEnd ?? box.value.length;
  let start = box.selectionStart ?? end;
  if (!typed && start === end) {
    // A sign goes with the spaces that its key put around it.
    start -= /( \S |, |.)$/su.exec(box.value.slice(0, end))?.[0].length ?? 0;
  }
  box.setRangeText(typed, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
