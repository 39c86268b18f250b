export const byId = (id) => document.getElementById(id);

/** Children that are strings become text, never markup. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const drawn = new WeakMap();

/**
 * Makes `parent` hold these parts: `{key, data, draw, update}`. A part keeps its element, and so
 * its focus, until its data changes. One with `update` keeps it for good.
 */
export function show(parent, parts) {
  const before = drawn.get(parent) ?? new Map();
  const after = new Map();
  for (const { key, data, draw, update } of parts.filter(Boolean)) {
    const look = JSON.stringify(data);
    const old = before.get(key);
    const element = old && old.look === look ? old.element : draw();
    update?.(element);
    after.set(key, { look, element });
  }
  for (const [key, { element }] of before) {
    if (after.get(key)?.element !== element) element.remove();
  }
  let next = parent.firstChild;
  for (const { element } of after.values()) {
    if (element === next) next = next.nextSibling;
    else parent.insertBefore(element, next);
  }
  drawn.set(parent, after);
}
