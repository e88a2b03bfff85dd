// What the room's pages share.

// The card table's elements.js and felt.js are plain scripts, which leave these on the window.
export const { h, fill, fillMenu, drawFelt, actOut } = /** @type {any} */ (window);

/** @param {string} id @returns {any} */
export const part = id => document.getElementById(id);

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draw only if `data` has changed, so that focus stays put and nothing is read out twice.
 * @param {Element} element @param {unknown} data @param {() => unknown} draw
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data);
  if (drawn.get(element) != text) fill(element, draw());
  drawn.set(element, text);
}

/** @param {Element} element @param {string | undefined} text */
export const write = (element, text) => redraw(element, text ?? "", () => text);

/**
 * The course's own words, as the server set them. Never give it anything that a student typed.
 * @param {string} html
 */
export function lessonText(html) {
  const element = h("div");
  // The page's policy forbids a style attribute, and a tall square root is drawn with one.
  element.innerHTML = html.replaceAll(' style="', ' data-style="');
  for (const styled of element.querySelectorAll("[data-style]")) {
    styled.style.cssText = styled.dataset.style;
  }
  return element;
}

/**
 * The browser's storage, which may be full or forbidden. With no `value`, this only reads.
 * @param {string} name @param {string | null} [value]
 */
export function stored(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    if (value) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}
