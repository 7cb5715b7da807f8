// Text assertions pass on a board that is drawn wrong, so these say where things are on the screen.

const SPRITES = { $: "coin", "!": "trap", T: "drill", o: "start", _: "exit" };

/** What `readBoard` should find for a map. The head is on the start unless it is given, or null. */
export function itemsOf(map, head) {
  const cells = map
    .split("\n")
    .flatMap((row, y) => [...row].map((symbol, x) => [SPRITES[symbol], `${x},${y}`]));
  const items = cells.filter(([sprite]) => sprite);
  const at = head === undefined ? items.find(([sprite]) => sprite === "start")[1] : head;
  return [...items, ...(at ? [["head", at]] : [])].map((item) => item.join(" ")).sort();
}

/** Runs in the page: each item and the head, with the cell that its drawing lies in. */
export function readBoard() {
  const world = document.querySelector(".world")?.getBoundingClientRect();
  if (!world) return [];
  const side = world.width / document.querySelector(".board").getAttribute("aria-label").match(/\d+/);
  const place = (start, length) => {
    const middle = (start + length / 2) / side;
    const fits = length > 0.25 * side && length < 1.5 * side && Math.abs((middle % 1) - 0.5) < 0.3;
    return fits ? Math.floor(middle) : `astray at ${middle.toFixed(2)}, ${(length / side).toFixed(2)} long`;
  };
  const describe = (use) => {
    // Firefox misreports the box of a <use> that shows a symbol.
    const { left, top, width, height } = (use.closest(".tile") ?? use).getBoundingClientRect();
    const name = use.getAttribute("href").slice(1).replace("-hurt", "");
    return `${name} ${place(left - world.left, width)},${place(top - world.top, height)}`;
  };
  return [...document.querySelectorAll(".tile use, .snake use")].map(describe).sort();
}
