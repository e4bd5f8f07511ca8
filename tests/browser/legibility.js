// Lists the words on a page that are cut off, broken across lines, or printed over others.
() => {
  const SLACK = 1.5; // pixels
  const ARROW = 20; // of a select, in pixels
  const LONGEST_WORD = 24; // a longer one may break
  // These float over the rest on purpose, so their words are compared only with each other.
  const LAYERS = ".theatre, [data-folds], #toasts, #faceoff-offers, .menu > :not(summary), #map_bar, .map-tools, #composer, #knocks, #waiting, dialog";
  // A map is panned, a campaign's name may be of any length, and news is only a glimpse of the log.
  const MAY_BE_CUT = "#world, .brand, .toast:not(.refusal), .tv-news";
  const faults = [], words = [];

  function* ancestors(element) {
    for (; element !== document.documentElement; element = element.parentElement) yield element;
  }

  const isForScreenReaders = (element) => [...ancestors(element)].some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !isForScreenReaders(element);
  const place = (element) => `#${element.closest("[id]")?.id} ${element.localName}.${element.getAttribute("class") ?? ""}`;

  // A line's box is taller than its letters.
  function ink({ left, right, top, bottom, height }) {
    return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  }

  // Returns the part that is on screen, and whether something cuts it off for good. What can be scrolled to is not cut.
  function visiblePart(element, box) {
    let [isCut, canScroll] = [false, false];
    const part = { ...box };
    for (const each of ancestors(element)) {
      const [{ overflowX, overflowY, position }, edge] = [getComputedStyle(each), each.getBoundingClientRect()];
      if (each instanceof SVGElement) continue;
      const holdsIt = each.matches("button, .button, .chip, .tag") && position !== "absolute";
      if (overflowX !== "visible" || holdsIt) isCut ||= box.left < edge.left - SLACK || box.right > edge.right + SLACK;
      canScroll ||= overflowY === "auto" || overflowY === "scroll";
      if (overflowY === "visible") continue;
      if (!canScroll) isCut ||= box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
      [part.top, part.bottom] = [Math.max(part.top, edge.top), Math.min(part.bottom, edge.bottom)];
    }
    return { part, isCut: isCut || box.right > innerWidth + SLACK };
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, element] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || element.closest("select, textarea, template") || !isShown(element)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[^\s/–—-]+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width);
      if (!boxes.length) continue;
      if (boxes.at(-1).top - boxes[0].top > boxes[0].height / 2 && word.length <= LONGEST_WORD) faults.push(`broken: “${word}” in ${place(element)}`);
      const { part, isCut } = visiblePart(element, ink(boxes[0]));
      if (isCut && !element.closest(MAY_BE_CUT)) faults.push(`cut: “${word}” in ${place(element)}`);
      words.push({ word, text, element, layer: element.closest(LAYERS) ?? element.closest("#world"), ...part });
    }
  }

  for (const field of document.querySelectorAll("input[data-live]")) {
    if (isShown(field) && field.scrollWidth > field.clientWidth + 1) faults.push(`cut: “${field.value}” in ${place(field)}`);
  }

  // What is chosen in a short list must fit. A long choice, such as a name, can be read by opening the list.
  const pen = document.createElement("canvas").getContext("2d");
  for (const list of document.querySelectorAll("select")) {
    const [chosen, { font, paddingLeft }] = [list.selectedOptions[0]?.text ?? "", getComputedStyle(list)];
    const width = Object.assign(pen, { font }).measureText(chosen).width + parseFloat(paddingLeft) + ARROW;
    if (isShown(list) && !chosen.includes(" ") && width > list.clientWidth) faults.push(`cut: “${chosen}” in ${place(list)}`);
  }

  const overlap = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
  words.forEach((one, index) => {
    for (const other of words.slice(index + 1)) {
      if (one.text === other.text || one.layer !== other.layer) continue;
      if (overlap(one, other, "left", "right") <= SLACK || overlap(one, other, "top", "bottom") <= SLACK) continue;
      faults.push(`overlap: “${one.word}” in ${place(one.element)} and “${other.word}” in ${place(other.element)}`);
    }
  });
  return [...new Set(faults)];
}
