// widget.py joins these scripts into one module, with this one first and board.js last.

// Make an element from "tag.class.class". Strings become text nodes, so names are never markup.
function h(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean).map(name => "ct-" + name));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    // The room's content security policy forbids a style attribute, but not this.
    if (name == "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
}

// `options` are [value, label] pairs.
function fillMenu(menu, options, chosen) {
  fill(menu, options.map(([value, label]) => h("option", { value }, label))).value = chosen;
  return menu;
}

const flags = named => Object.keys(named).map(name => (named[name] ? "." + name : "")).join("");
const count = (number, noun) => `${number} ${noun}${number == 1 ? "" : "s"}`;
