// What is wrong with the layout on screen, in words. Measures the open panel if there is one, or else the table.
({ mayScroll, mayShortenOnly }) => {
  const SLACK = 1.5;
  const LETTER = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Arabic}\\d_]"; // of scripts that break only between words
  const SHORT_WORDS = new RegExp(`(?<!${LETTER})${LETTER}{2,15}(?!${LETTER})`, "gu");
  const app = document.getElementById("app");
  const root = document.querySelector("dialog[open]") ?? app;
  const faults = new Set();
  const seen = (element) => element.checkVisibility() && !element.closest(".visually-hidden, .spoken, [inert], option");
  const name = (element) => element.dataset.control ?? `"${element.textContent.trim().slice(0, 30)}"`;

  for (const area of [document.documentElement, app, ...root.querySelectorAll(".scrolls")]) {
    const mayGoDown = area.matches(".scrolls") || (mayScroll && area === app);
    if (area.scrollWidth > area.clientWidth + 1) faults.add("it scrolls sideways");
    if (area.scrollHeight > area.clientHeight + 1 && !mayGoDown) faults.add("it scrolls down");
  }

  const things = [...root.querySelectorAll("button, input, select, textarea, [role=img]")]
    .filter(seen)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  for (const { element, box } of things.filter(({ element }) => element.matches("button"))) {
    const main = /^(die-|box-|roll$)/.test(element.dataset.control) && !root.querySelector(".result");
    // On the shortest full-size phone, a room's strip and eight rows of boxes leave each a little less.
    const isSqueezed = innerHeight <= 700 && element.matches(".rail[data-room] + .felt .stack .box");
    const finger = innerHeight < 667 ? 32 : isSqueezed ? 38 : 44;
    const isRow = element.closest(".side-by-side"); // fifteen of them, each as wide as all the cards together
    const isOnScorepad = element.closest(".pad"); // its whole row opens it, and a wrong tap writes nothing
    const least = main && !isOnScorepad ? (isRow ? 28 : finger) : 24;
    if (Math.min(box.width, box.height) < least - 0.05) faults.add(`${name(element)} is under ${least} px`);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !seen(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const shortened = getComputedStyle(element).textOverflow === "ellipsis";
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const runsDown = getComputedStyle(element).writingMode.startsWith("vertical");
    const shown = runsDown ? element.clientHeight : element.clientWidth;
    const whole = runsDown ? element.scrollHeight : element.scrollWidth;
    if (shortened && shown < Math.min(3 * size, whole)) {
      faults.add(`${name(element)} is too short to read`);
    }
    if (shortened && mayShortenOnly && shown < whole && !element.textContent.match(mayShortenOnly)) {
      faults.add(`${name(element)} is shortened`);
    }
    for (const { x, y, width, height } of shortened ? [element.getBoundingClientRect()] : range.getClientRects()) {
      const ink = size * 0.75; // a line's box is taller than its letters
      things.push({ element, text: true, box: new DOMRect(x, y + (height - ink) / 2, width, ink) });
    }
    const mayBreak = shortened || element.matches(".address");
    for (const { 0: word, index } of mayBreak ? [] : texts.currentNode.data.matchAll(SHORT_WORDS)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > size / 2) faults.add(`"${word}" is broken across lines`);
    }
  }

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const across = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const down = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const card = mayScroll && root.querySelector(".card");
  const scrollingCard = card && getComputedStyle(card).overflowY === "auto" ? ", .card" : "";
  const layer = (element) =>
    element.closest(`.notice, .grid, .scorepad :is(thead, tfoot), .pad :is(.heads, .totals), .scrolls${scrollingCard}`);
  things.forEach(({ element, box, text }, index) => {
    const scrolled = layer(element) || (mayScroll && root === app);
    if ((across(box, screen) && !element.closest(".grid")) || (down(box, screen) && !scrolled)) {
      faults.add(`${name(element)} is cut off`);
    }
    const holder = text && element.closest("button");
    if (holder && (across(box, holder.getBoundingClientRect()) || down(box, holder.getBoundingClientRect()))) {
      faults.add(`${name(element)} spills out of its button`);
    }
    for (const other of things.slice(0, index)) {
      const wide = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const tall = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (Math.min(wide, tall) <= SLACK || layer(element) !== layer(other.element)) continue;
      if (element.contains(other.element) || other.element.contains(element)) continue;
      faults.add(`${name(element)} overlaps ${name(other.element)}`);
    }
  });
  const notice = document.querySelector(".notice")?.getBoundingClientRect();
  for (const { element, box } of notice ? things : []) {
    const wide = Math.min(box.right, notice.right) - Math.max(box.left, notice.left);
    const tall = Math.min(box.bottom, notice.bottom) - Math.max(box.top, notice.top);
    const isTitle = element.closest(".rail, .sheet-top, h1, h2") && !element.closest(".scrolls");
    if (isTitle && Math.min(wide, tall) > SLACK) faults.add(`the notice covers ${name(element)}`);
  }
  return [...faults];
};
