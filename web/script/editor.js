// The box in which a lesson is written: its line numbers, its marks and its caret.

/** Where templates go. Until the caret has been placed, that is the end. */
let hasCaret = false;

function lessonBox() {
  const box = document.getElementById("lesson");
  return box instanceof HTMLTextAreaElement ? box : null;
}

/** Shows the lesson in hand. Behind the box stands a copy of each line, which wraps as it does. */
function drawEditor() {
  const [box, lines] = [lessonBox(), document.getElementById("lines")];
  if (!box || !lines) return;
  const text = shelf.inHand?.text ?? "";
  if (box.value !== text) {
    box.value = text;
    hasCaret = false;
  }
  const texts = text.split("\n");
  while (lines.children.length > texts.length) lines.lastElementChild?.remove();
  while (lines.children.length < texts.length) lines.append(document.createElement("div"));
  const findings = [...document.querySelectorAll("#findings [data-line]")].reverse();
  const marks = new Map(findings.map((it) => [Number(it.getAttribute("data-line")), it.getAttribute("data-mark")]));
  [...lines.children].forEach((line, at) => {
    if (line.textContent !== texts[at]) line.textContent = texts[at];
    line.className = marks.get(at + 1) ?? "";
  });
}

/** Keeps the line with the caret in sight as faults come and go, and the preview beside it. */
function followCaret() {
  const [preview, caret] = [document.getElementById("preview"), caretLine()];
  if (!preview || document.activeElement !== lessonBox() || !hasCaret) return;
  const parts = [...preview.children].filter((part) => Number(part.getAttribute("data-from") ?? Number.NaN) <= caret);
  // A line of practice makes several parts, and the first of them is wanted.
  const from = parts.at(-1)?.getAttribute("data-from");
  bringIntoSight(preview, preview.querySelector(`[data-from="${from}"]`));
  bringIntoSight(document.getElementById("editor"), document.getElementById("lines")?.children[caret - 1]);
}

/**
 * Unlike `scrollIntoView`, it moves nothing but `panel`.
 * @param {Element | null} panel
 * @param {Element | null | undefined} part
 */
function bringIntoSight(panel, part) {
  if (!panel || !part) return;
  const [outer, inner, margin] = [panel.getBoundingClientRect(), part.getBoundingClientRect(), 8];
  const [above, below] = [inner.top - outer.top - margin, inner.bottom - outer.bottom + margin];
  if (above * below > 0) panel.scrollTop += Math.abs(above) < Math.abs(below) ? above : below;
}

/** The number of the line with the caret. */
function caretLine() {
  const box = lessonBox();
  return (box?.value ?? "").slice(0, hasCaret ? box?.selectionEnd : undefined).split("\n").length;
}

/** @param {number} number */
function goToLine(number) {
  const box = lessonBox();
  if (!box) return;
  const end = box.value.split("\n", number).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end, end);
  hasCaret = true;
  document.getElementById("lines")?.children[caretLine() - 1]?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} below
 * @param {string} text
 */
function insertLines(below, text) {
  goToLine(below);
  // Unlike setting the value, this can be undone.
  if (document.activeElement === lessonBox()) document.execCommand("insertText", false, `\n${text}`);
  goToLine(caretLine());
}

/** @param {HTMLTextAreaElement} box */
function lessonChanged(box) {
  // Word ends some lines with these. frax counts them as lines, and a text box does not.
  const strange = /[\v\u2028\u2029]/g;
  if (strange.test(box.value)) box.value = box.value.replace(strange, "\n");
  shelf.change(box.value);
  hasCaret = true;
  drawEditor();
}
