// Views describe elements, and `paint` mends the page in place. Rebuilding it instead would lose
// the focus, and any tap that was under way when an answer arrived. Strings are only ever text.

const SVG = "http://www.w3.org/2000/svg";
const painted = new WeakMap();

/** An element, as in h("p.note.large", { id }, "text"). A false or null child leaves a gap. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = children[0]?.constructor === Object ? children.shift() : {};
  const marks = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  return new View(tag, { ...props, class: [...classes, ...marks].join(" ") || null }, children);
}

class View {
  constructor(tag, props, children) {
    Object.assign(this, { tag, props, children });
  }
}

export function paint(parent, children) {
  const views = [children].flat(Infinity);
  views.forEach((view, index) => {
    const old = parent.childNodes[index];
    const node = view instanceof View ? element(parent, old, view) : text(old, view);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > views.length) parent.lastChild.remove();
}

function text(old, value) {
  const data = value || value === 0 ? String(value) : "";
  if (old?.nodeType !== Node.TEXT_NODE) return document.createTextNode(data);
  if (old.data !== data) old.data = data;
  return old;
}

function element(parent, old, view) {
  const last = old && painted.get(old);
  const reused = last?.tag === view.tag && last.props.key === view.props.key;
  const node = reused ? old : create(parent, view.tag);
  const before = reused ? last.props : {};
  for (const name of Object.keys({ ...before, ...view.props })) {
    if (before[name] !== view.props[name]) assign(node, name, view.props[name]);
  }
  paint(node, view.children);
  // After the children, since a select needs its options; only on change, to keep the caret.
  if ("value" in view.props && node.value !== view.props.value) node.value = view.props.value;
  painted.set(node, view);
  return node;
}

function create(parent, tag) {
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function assign(node, name, value) {
  if (name === "key" || name === "value") return;
  // A handler that happened to return false would cancel its event.
  if (name.startsWith("on")) node[name] = value ? (event) => void value(event) : null;
  else if (value == null || (value === false && !name.startsWith("aria-")))
    node.removeAttribute(name);
  else node.setAttribute(name, value);
}
