// Makes the page match new HTML while keeping the nodes that are still there, so that focus,
// half-typed text and animations carry on.

/**
 * @param {Element} parent
 * @param {ParentNode} model
 */
function morphChildren(parent, model) {
  const keyed = new Map([...parent.children].filter((child) => child.id).map((child) => [child.id, child]));
  const wanted = new Set([...model.children].map((child) => child.id));
  for (const [id, child] of keyed) {
    if (!wanted.has(id)) child.remove();
  }
  let old = parent.firstChild;
  for (const fresh of [...model.childNodes]) {
    const known = idOf(fresh) ? keyed.get(idOf(fresh)) : old;
    if (!known || known.nodeName !== fresh.nodeName || idOf(known) !== idOf(fresh)) {
      parent.insertBefore(fresh, old);
      continue;
    }
    // Moving a node would take its focus away, so what stands before it goes instead.
    while (old && old !== known && !idOf(old)) {
      const next = old.nextSibling;
      old.remove();
      old = next;
    }
    if (known === old) old = old.nextSibling;
    else parent.insertBefore(known, old);
    morphNode(known, fresh);
  }
  while (old) {
    const next = old.nextSibling;
    old.remove();
    old = next;
  }
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/**
 * @param {Node} node
 * @param {Node} fresh
 */
function morphNode(node, fresh) {
  // The browser compares far faster than a walk here can.
  if (node.isEqualNode(fresh)) return;
  if (!(node instanceof Element && fresh instanceof Element)) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  // These two are set in the browser, and the HTML knows nothing of them.
  const isOwn = (/** @type {string} */ name) => name === "style" || name === "open";
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isOwn(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  // What has been tapped or dragged is known only to the browser.
  if (!node.hasAttribute("data-keep")) morphChildren(node, fresh);
}

/**
 * @param {Element} root
 * @param {string} html
 */
function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, template.content);
  // A box with a value in the HTML follows it, except while someone is typing there.
  for (const box of root.querySelectorAll("input[value]:not([data-keep] *)")) {
    if (box instanceof HTMLInputElement && box !== document.activeElement) box.value = box.defaultValue;
  }
  // So does a list that sends its choice at once.
  for (const option of root.querySelectorAll("select[data-send] option")) {
    if (option instanceof HTMLOptionElement) option.selected = option.defaultSelected;
  }
  // A style can be animated in every browser, and an SVG attribute cannot.
  for (const shape of root.querySelectorAll("[data-shift]")) {
    if (shape instanceof SVGElement) {
      const [x, y] = (shape.dataset.shift ?? "").split(" ");
      shape.style.transform = `translate(${x}px, ${y}px)`;
    }
  }
}
