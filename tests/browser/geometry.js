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
  const where = ({ left, top, width, height }) =>
    `${place(left - world.left, width)},${place(top - world.top, height)}`;
  const tiles = [...document.querySelectorAll(".tile")].map(
    (tile) => `${tile.firstChild.getAttribute("href").slice(1)} ${where(tile.getBoundingClientRect())}`,
  );

  // The head is the pixels of the snake's canvas that have its colour.
  const canvas = document.querySelector(".snake");
  if (!canvas) return tiles.sort();
  const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const [xs, ys] = [[], []];
  new Uint32Array(pixels.buffer).forEach((colour, index) => {
    if (colour !== 0xff5acf62) return;
    xs.push(index % canvas.width);
    ys.push(Math.floor(index / canvas.width));
  });
  const box = canvas.getBoundingClientRect();
  const scale = box.width / canvas.width;
  const span = (values) =>
    [Math.min(...values), Math.max(...values) + 1 - Math.min(...values)].map((px) => px * scale);
  const [[left, width], [top, height]] = [span(xs), span(ys)];
  const head = `head ${where({ left: box.left + left, top: box.top + top, width, height })}`;
  return [...tiles, ...(xs.length ? [head] : [])].sort();
}

/** The cell that the head is drawn on, as column and row. */
export async function head(page) {
  const found = (await page.evaluate(readBoard)).find((item) => item.startsWith("head "));
  return found?.slice("head ".length).split(",").map(Number);
}
