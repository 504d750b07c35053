// Text boxes: the keypad, and keeping what is half typed through a reload.

const DRAFTS = "frax-drafts";

/** The box for mathematics that was used last. @type {HTMLInputElement | null} */
let lastBox = null;

/** These boxes belong to one question and one child. Any other is the same wherever it is shown. */
const WORK_BOXES = ["answer", "why"];
const MAX_DRAFTS = 40;

/** What each box holds, oldest first. @type {Map<string, string>} */
let drafts = new Map();
/** The key of the work that is on the screen. */
let work = "";

/** @param {string} id */
function draftKey(id) {
  return WORK_BOXES.includes(id) ? `${work}/${id}` : id;
}

function loadDrafts() {
  try {
    drafts = new Map(JSON.parse(sessionStorage.getItem(DRAFTS) ?? "[]"));
  } catch {
    // Without storage, boxes start empty.
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function noteDraft(id, text) {
  drafts.delete(draftKey(id));
  if (text) drafts.set(draftKey(id), text);
  drafts = new Map([...drafts].slice(-MAX_DRAFTS));
  try {
    // A secret bid is kept only for as long as the page is open.
    const kept = [...drafts].filter(([key]) => key !== "line" || !document.querySelector("#line.secret"));
    sessionStorage.setItem(DRAFTS, JSON.stringify(kept));
  } catch {
    // The host says when storage cannot be used.
  }
}

function forgetWork() {
  drafts = new Map([...drafts].filter(([key]) => !WORK_BOXES.some((id) => key.endsWith(`/${id}`))));
  noteDraft("why", "");
}

/** @param {string} id */
function clearBox(id) {
  const box = document.getElementById(id);
  if (box instanceof HTMLInputElement) box.value = "";
  noteDraft(id, "");
}

/** @param {string} id */
function selectBox(id) {
  const box = document.getElementById(id);
  if (box instanceof HTMLInputElement) box.setSelectionRange(0, box.value.length);
}

/**
 * Makes each box hold what was left in it for `key`, and says whether any for mathematics changed.
 * @param {string} key
 */
function restoreDrafts(key) {
  work = key;
  let hasMaths = false;
  for (const box of document.querySelectorAll("input[type=text][id]:not([value])")) {
    const text = String(drafts.get(draftKey(box.id)) ?? "");
    if (box instanceof HTMLInputElement && box.value !== text && (WORK_BOXES.includes(box.id) || !box.value)) {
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
  const box = lastBox && form?.contains(lastBox) ? lastBox : form?.querySelector("[data-maths], [data-keyed]");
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
