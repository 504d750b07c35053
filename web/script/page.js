// Carries what a person does to frax, and shows the frames that come back. It knows no rule.

/**
 * @typedef {{effect: string} & Record<string, string>} Effect
 * @typedef {object} Frame
 * @property {string} html
 * @property {string} title
 * @property {string} screen
 * @property {string | null} way_here
 * @property {boolean} ticking
 * @property {number} moment
 * @property {string} work
 * @property {string | null} student
 * @property {boolean} is_unsaved
 * @property {Effect[]} effects
 */

const VOICES_AFTER_MS = 2000;
const LAST_NAME = "frax/last-name";
const TICK_MS = 1000;
const TYPESET_AFTER_MS = 120;
const MAX_UPLOAD_MEGABYTES = 5;
const MAX_BACKUP_MEGABYTES = 140;

/** @type {(input: object) => void} */
let sendInput = () => {};
/** @type {Frame | null} */
let shownFrame = null;
/** A finger brings up a keyboard that hides the page, so boxes take the focus only without one. */
let isTouched = matchMedia("(pointer: coarse)").matches;
let typesetTimer = 0;

/** @type {Record<string, (effect: Effect) => void>} */
const effects = {
  clear: ({ id }) => clearBox(id),
  select: ({ id }) => selectBox(id),
  forget: () => offerName(""),
  download: ({ name, base64 }) => download(name, bytesOf(base64)),
  teacher: (effect) => cornerTasks[effect.task]?.(effect),
};

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
  // With no type, a browser may add .txt to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * School devices are often too old for `Uint8Array.fromBase64`.
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function bytesOf(base64) {
  const decode = Reflect.get(Uint8Array, "fromBase64");
  return decode ? decode(base64) : Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** @param {string | null} text */
function showNotice(text) {
  const notice = document.getElementById("notice");
  if (notice) notice.textContent = text;
}

/** @param {Frame} frame */
function showFrame(frame) {
  const app = document.getElementById("app");
  if (!app) return;
  const focused = document.activeElement;
  const [log, latest] = [openLog()?.lastElementChild, latestSaid()];
  const opening = document.querySelector("main .sheet > *");
  morph(app, frame.html);
  // A new step or question is read from its top.
  if (opening && !opening.isConnected) document.querySelector("main")?.scrollTo(0, 0);
  document.title = frame.title;
  // A box is emptied for the work that it held, which may not be this frame's.
  for (const effect of frame.effects) effects[effect.effect]?.(effect);
  if (restoreDrafts(frame.work)) typeset();
  offerName(frame.student);
  showTouch();
  const way = frame.way_here ?? JSON.stringify({ act: "go", to: frame.screen });
  if (history.state?.way !== way) history[shownFrame ? "pushState" : "replaceState"]({ way }, "");
  if (frame.way_here !== shownFrame?.way_here) document.querySelector("main")?.scrollTo(0, 0);
  shownFrame = frame;
  tendCorner();
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) moveFocus();
  const entries = openLog();
  if (entries && entries.lastElementChild !== log) entries.scrollTop = entries.scrollHeight;
  if (latestSaid() !== latest) latestSaid()?.scrollIntoView({ block: "nearest" });
}

/**
 * Remembers who is signed in, and offers that name when nobody is. An empty name is forgotten.
 * @param {string | null} student
 */
function offerName(student) {
  try {
    if (student) localStorage.setItem(LAST_NAME, student);
    else if (student === "") localStorage.removeItem(LAST_NAME);
    const [text, offer] = [localStorage.getItem(LAST_NAME), document.getElementById("returning")];
    if (!text || !offer) return;
    Object.assign(offer, { hidden: false, textContent: `I am ${text}` });
    offer.dataset.send = JSON.stringify({ act: "sign-in", text });
  } catch {
    // Without storage, the name is typed again.
  }
}

/** Scrolling a closed log would lay the page out for nothing. */
function openLog() {
  return document.querySelector("#log-panel:not(.unseen) > #log");
}

/** The newest step of an explanation. */
function latestSaid() {
  return [...document.querySelectorAll(".desk .latest .steps > li")].at(-1);
}

function moveFocus() {
  const next = document.querySelector(isTouched ? "main [data-focus]:not(input)" : "main [data-focus]");
  const target = next ?? document.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {string} id */
function textIn(id) {
  const box = document.getElementById(id);
  return box instanceof HTMLInputElement ? box.value : "";
}

function typeset() {
  clearTimeout(typesetTimer);
  typesetTimer = setTimeout(
    () => sendInput({ act: "draft", answer: textIn("answer"), why: textIn("why") }),
    TYPESET_AFTER_MS,
  );
}

/**
 * Sends the input that a control holds, with the boxes that belong to it.
 * @param {Element} control
 * @param {object} [more]
 */
function press(control, more) {
  const input = { ...JSON.parse(control.getAttribute("data-send") ?? "{}"), ...more };
  const form = control.hasAttribute("data-submit") ? control.closest("[data-form]") : null;
  for (const box of form?.querySelectorAll("[name]") ?? [control]) {
    const isBox =
      box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement || box instanceof HTMLSelectElement;
    // Nobody has been chosen from a list.
    if (isBox && box.hasAttribute("data-number") && box.value === "") return box.focus();
    if (isBox && box.name) input[box.name] = box.hasAttribute("data-number") ? Number(box.value) : box.value;
    if (box.hasAttribute("data-spent")) clearBox(box.id);
  }
  sendInput(input);
}

/** @param {File} file */
function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",").at(-1) });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/**
 * @param {Element} control
 * @param {File[]} files
 */
async function sendFiles(control, files) {
  const megabytes = control.id === "backup" ? MAX_BACKUP_MEGABYTES : MAX_UPLOAD_MEGABYTES;
  if (files.reduce((bytes, file) => bytes + file.size, 0) > megabytes * 2 ** 20) {
    return showNotice(`That is too big to open here. The limit is ${megabytes} MB.`);
  }
  try {
    press(control, { files: await Promise.all(files.map(upload)) });
    showNotice(null);
  } catch {
    showNotice("That file could not be read. Choose it again.");
  }
}

/** @param {string} text */
function speak(text) {
  // Some voices send their text away to be spoken, and nothing may leave this device.
  const voice = window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith("en"));
  if (!voice) return showNotice("This device has no English voice to read with.");
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 0.9 }));
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, detail } = event;
  const control = target instanceof Element ? target.closest("button") : null;
  if (control?.dataset.key !== undefined) pressKey(control);
  else if (control?.dataset.speak) speak(control.dataset.speak);
  else if (control?.dataset.send && !isRepeatedTap(control, event.timeStamp, detail ? event : undefined))
    press(control);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  isTouched = false;
  stepThroughMoves(event);
  if (event.key === "Enter" && event.repeat && !(event.target instanceof HTMLTextAreaElement)) {
    return event.preventDefault();
  }
  // Forms do not submit in a sandboxed frame, so Enter is taken here.
  if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
    const submit = event.target.closest("[data-form]")?.querySelector("[data-submit]");
    if (submit && event.target.type === "text") {
      // The reply may move the focus at once, and this Enter must not press what gets it.
      event.preventDefault();
      // A box that is emptied as it is sent can only have been typed in again.
      const isNew = event.target.hasAttribute("data-spent") && event.target.value !== "";
      if (!isRepeatedTap(submit, event.timeStamp) || isNew) press(submit);
    }
  }
}

/** @param {Event} event */
function onChange({ target }) {
  if (target instanceof HTMLSelectElement && target.dataset.send) return press(target);
  if (!(target instanceof HTMLInputElement && target.dataset.send)) return;
  if (!target.files) return press(target);
  sendFiles(target, [...target.files]).finally(() => (target.value = ""));
}

/** @param {Event} event */
function onInput({ target }) {
  if (!(target instanceof HTMLInputElement && target.id && target.type === "text")) return;
  noteDraft(target.id, target.value);
  if (target.hasAttribute("data-maths")) typeset();
}

/** @param {(input: object) => void} send */
function startPage(send) {
  sendInput = send;
  loadDrafts();
  startTouch();
  startCorner();
  // Some browsers list their voices only after the first asking, which is too slow for the start.
  setTimeout(() => window.speechSynthesis?.getVoices(), VOICES_AFTER_MS);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("change", onChange);
  document.addEventListener("input", onInput);
  document.addEventListener("pointerover", liftBeads);
  document.addEventListener("focusin", (event) => {
    liftBeads(event);
    if (event.target instanceof HTMLInputElement && event.target.hasAttribute("data-maths")) lastBox = event.target;
  });
  document.addEventListener("pointerdown", (event) => {
    isTouched = event.pointerType === "touch";
    dragBeads(event, press);
  });
  // The keypad leaves the caret in its box.
  document.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-key]")) event.preventDefault();
  });
  addEventListener("popstate", ({ state }) => state?.way && send(JSON.parse(state.way)));
  addEventListener("beforeunload", (event) => shownFrame?.is_unsaved && event.preventDefault());
  setInterval(() => {
    if (shownFrame?.ticking && !document.hidden) send({ act: "tick", milliseconds: TICK_MS });
  }, TICK_MS);
}
