// The one way in which anything gets onto the page. A string always becomes text, and never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children */
const present = children => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} properties Or the class alone.
 * @param {...Child} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  if (properties) Object.assign(element, typeof properties == 'string' ? {className: properties} : properties);
  element.append(...present(children));
  return element;
}

/** @param {HTMLElement} element @param {...Child} children */
export const fill = (element, ...children) => element.replaceChildren(...present(children));

/** @param {string} className @param {() => void} act @param {...Child} children */
export function button(className, act, ...children) {
  const element = make('button', {className, type: 'button'}, ...children);
  element.onclick = () => {
    element.blur(); // Or Enter would press it again.
    act();
  };
  return element;
}

/** @param {number} number */
export const pointsText = number => String(Math.round(number * 100) / 100);

/**
 * With a decimal point or a decimal comma. Null if it is no number.
 * @param {string} text
 */
export const pointsIn = text => (/^(\d+[.,]?\d{0,2}|[.,]\d{1,2})$/.test(text.trim()) ? Number(text.replace(',', '.')) : null);

/** @param {number} count @param {string} noun */
export const countOf = (count, noun) => `${count} ${noun}${count == 1 ? '' : 's'}`;

export const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(6)), byte => (256 + byte).toString(16).slice(1)).join('');

/**
 * Says something until the next key.
 * @param {string} text
 */
export function notify(text) {
  byId('notice').textContent = text;
}
