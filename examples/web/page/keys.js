// Keys as the C knows them: a place, as a USB usage code, and the character that is typed there.

/** @param {string} prefix @param {string} endings */
const each = (prefix, endings) => [...endings].map((ending) => prefix + ending);

/** @type {[firstUsage: number, codes: string[]][]} */
const RUNS = [
  [4, [...each('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'), ...each('Digit', '1234567890')]],
  [40, ['Enter', 'Escape', 'Backspace', 'Tab', 'Space', 'Minus', 'Equal']],
  [47, ['BracketLeft', 'BracketRight', 'Backslash']],
  [51, ['Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash']],
  [58, [...each('F', '123456789'), 'F10', 'F11', 'F12']],
  [74, ['Home', 'PageUp', 'Delete', 'End', 'PageDown']],
  [79, ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp']],
  [86, ['NumpadSubtract', 'NumpadAdd', 'NumpadEnter', ...each('Numpad', '1234567890')]],
  [99, ['NumpadDecimal']],
];
const USAGES = new Map(RUNS.flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])));
const CONTROLS = new Map([['Backspace', 8], ['Tab', 9], ['Enter', 13], ['Escape', 27]]);

/** What a US keyboard has printed on the keys that layouts move about. @type {string[][]} */
export const US_LABELS = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [`Key${letter}`, letter]),
  ...[...'1234567890'].map((digit) => [`Digit${digit}`, digit]),
  ...Object.entries({ Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']' }),
  ...Object.entries({ Backslash: '\\', Semicolon: ';', Quote: "'", Backquote: '`' }),
  ...Object.entries({ Comma: ',', Period: '.', Slash: '/', Space: 'Space' }),
];

/** @param {string} code */
export const usageOf = (code) => USAGES.get(code) ?? 0;

/** Digits keep their labels, as shortcuts take them without Shift on AZERTY too.
 * @param {string} code */
export const hasLayoutLabel = (code) =>
  !/^(Digit|Space)/.test(code) && US_LABELS.some(([labelled]) => labelled === code);

/** @param {KeyboardEvent} event */
export const isCharacter = (event) => [...event.key].length === 1;

/** @param {KeyboardEvent} event */
export const characterOf = (event) =>
  (isCharacter(event) ? event.key.toLowerCase().codePointAt(0) : CONTROLS.get(event.key)) ?? 0;

/** Command counts as Control. AltGr, which Windows reports as Control with Alt, does not.
 * @param {KeyboardEvent | MouseEvent} event */
export const holdsControl = (event) => (event.ctrlKey && !event.altKey) || event.metaKey;

/** The letter of a shortcut: by its place where the layout has no Latin letters.
 * @param {KeyboardEvent} event */
export const shortcutLetter = (event) =>
  (/^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
