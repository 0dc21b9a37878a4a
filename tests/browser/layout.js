/** Finds text and controls that overlap, are cut off, cannot be reached or are too small. Evaluated in the page. */
(() => {
  const SLACK = 1.5;
  const CONTROLS = "button, a[href], select, input, textarea, summary";
  const LARGE_PRINT = { text: 18, target: 48 };
  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];
  const pen = document.createElement("canvas").getContext("2d");

  function remembered(read) {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, read(element)).get(element);
  }

  function inspect() {
    const faults = new Set();
    const styleOf = remembered((element) => getComputedStyle(element));
    const boxOf = remembered((element) => element.getBoundingClientRect().toJSON());
    const root = document.documentElement;
    const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;

    const isForScreenReaders = remembered(
      (element) =>
        element !== root && (styleOf(element).clipPath === "inset(50%)" || isForScreenReaders(element.parentElement)),
    );
    const isThere = (element, opacityProperty = false) =>
      (styleOf(element).display === "contents" ||
        element.checkVisibility({ opacityProperty, visibilityProperty: true })) &&
      !isForScreenReaders(element);
    const isShown = (element) => isThere(element, true);
    const least = root.dataset.print === "large" ? LARGE_PRINT : { text: 0, target: 0 };
    const isSticky = remembered(
      (element) => element !== root && (styleOf(element).position === "sticky" || isSticky(element.parentElement)),
    );
    const name = (element, text = element.ariaLabel || element.textContent) =>
      `"${text.trim().slice(0, 40)}" in .${element.closest("[class]")?.classList[0]}`;

    /** The element and those of its ancestors that can clip it. */
    const containers = remembered((element) => {
      const { position } = styleOf(element);
      if (element === document.body || position === "fixed") return [element];
      const parent = position === "absolute" ? element.offsetParent : element.parentElement;
      return [element, ...containers(parent ?? document.body)];
    });

    /** What is now in view of `box`, which lies within `chain`. Notes what no scrolling would bring into view. */
    function visiblePart(box, chain, label) {
      const part = { ...box };
      const isFixed = styleOf(chain.at(-1)).position === "fixed";
      const page = { left: 0, right: innerWidth, top: -scrollY, bottom: root.scrollHeight - scrollY };
      for (const [start, end, overflow] of AXES) {
        let scrolls = false;
        for (const container of chain) {
          const kind = styleOf(container)[overflow];
          if (kind === "visible") continue;
          const frame = boxOf(container);
          scrolls ||= kind === "auto" || kind === "scroll";
          if (!scrolls && (part[start] < frame[start] - SLACK || part[end] > frame[end] + SLACK)) {
            faults.add(`cut off: ${label()}`);
          }
          part[start] = Math.max(part[start], frame[start]);
          part[end] = Math.min(part[end], frame[end]);
        }
        const frame = isFixed ? { ...page, top: 0, bottom: innerHeight } : page;
        const isOutside = part[start] < frame[start] - SLACK || part[end] > frame[end] + SLACK;
        if (isOutside && part[end] > part[start]) faults.add(`off the screen: ${label()}`);
      }
      return part;
    }

    const isPanel = (element) =>
      styleOf(element).display !== "contents" &&
      (element.matches("button") || styleOf(element).backgroundColor !== "rgba(0, 0, 0, 0)");

    function checkTextSize(element, label) {
      if (parseFloat(styleOf(element).fontSize) < least.text - 0.01) faults.add(`small text: ${label()}`);
    }

    /** Also for a see-through control that lies over its picture. */
    function checkTargetSize(control) {
      const { width, height } = boxOf(control);
      if (Math.min(width, height) < least.target - 0.01) faults.add(`small target: ${name(control)}`);
    }

    function linesOf(node) {
      const element = node.parentElement;
      const label = () => name(element, node.data);
      checkTextSize(element, label);
      const range = new Range();
      range.selectNodeContents(node);
      // A line's box is taller than its letters, by an amount that depends on the font.
      const reach = parseFloat(styleOf(element).fontSize) * 0.38;
      const chain = containers(element);
      const panel = chain.find((each) => isPanel(each) || styleOf(each).position === "absolute");
      return [...range.getClientRects()].map(({ left, right, y, height }) => {
        const part = visiblePart({ left, right, top: y + height / 2 - reach, bottom: y + height / 2 + reach }, chain, label);
        if (panel && isPanel(panel) && panel !== document.body && depth(part, part) > 0) {
          const spills = ([start, end]) => part[start] < boxOf(panel)[start] - SLACK || part[end] > boxOf(panel)[end] + SLACK;
          if (AXES.some(spills)) faults.add(`spills out: ${label()}`);
        }
        return { ...part, node, label, isSticky: isSticky(element) };
      });
    }

    const depth = (a, b) =>
      Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );

    function checkTexts() {
      const lines = [];
      const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (node.data.trim() && isShown(node.parentElement)) lines.push(...linesOf(node));
      }
      lines.forEach((line, at) => {
        for (const other of lines.slice(0, at)) {
          // Text is meant to scroll away beneath a sticky bar.
          if (line.node !== other.node && line.isSticky === other.isSticky && depth(line, other) > SLACK) {
            faults.add(`overlap: ${other.label()} and ${line.label()}`);
          }
        }
      });
    }

    /** A drop-down must show its choice, and a field its first few letters. */
    function checkField(field) {
      const text = field.selectedOptions?.[0]?.text ?? field.value.slice(0, 8);
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = styleOf(field);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (pen.measureText(text).width > room + SLACK) faults.add(`cut off: ${name(field, text)}`);
    }

    function checkControl(control) {
      const [, ...chain] = containers(control);
      const box = control.getClientRects()[0].toJSON();
      const part = visiblePart(box, chain.length ? chain : [control], () => name(control));
      if (control.matches("select, input:not([type])")) checkField(control);
      if (control.matches("select, textarea, input:read-write")) checkTextSize(control, () => name(control));
      if (depth(part, part) <= SLACK) return;
      const hit = document.elementFromPoint((part.left + part.right) / 2, (part.top + part.bottom) / 2);
      // Tiles scroll away beneath the arrows that scroll them.
      if (hit?.closest(".scroll-keys") && control.closest("[data-scrolls]")) return;
      // A place to drop tiles may lie beneath them.
      if (!hit || control.contains(hit) || isSticky(hit) || control.matches("[data-new-set]")) return;
      if (!hit.closest("label")?.contains(control)) faults.add(`covered: ${name(control)} by ${name(hit)}`);
    }

    checkTexts();
    const controls = [...scope.querySelectorAll(CONTROLS)].filter((control) => isThere(control));
    controls.forEach(checkTargetSize);
    controls.filter(isShown).forEach(checkControl);
    for (const scroller of [root, scope]) {
      if (scroller.scrollWidth > scroller.clientWidth + SLACK) faults.add("scrolls sideways");
    }
    return [...faults];
  }

  const frame = () => new Promise(requestAnimationFrame);
  const pause = () => new Promise((resume) => setTimeout(resume));
  const boardHeights = () => [...document.querySelectorAll(".board, .notices-content")].map((each) => each.clientHeight).join();

  /** A board learns its new size in one frame, and has moved its tiles in the next. */
  async function settle() {
    await frame();
    await frame();
  }

  /** As if it had been chosen in another tab. */
  async function choose(key, value, isShown) {
    if (isShown()) return;
    localStorage[`rummikub.${key}`] = JSON.stringify({ version: 1, value });
    dispatchEvent(new StorageEvent("storage"));
    do await pause();
    while (!isShown());
  }

  /** The faults of the present screen in this print, for each of these languages. */
  return async ([print, languages]) => {
    const root = document.documentElement;
    const found = {};
    await choose("largePrint", print === "large", () => root.dataset.print === print);
    let heights;
    for (const language of languages) {
      await choose("language", language, () => root.lang === language);
      while (heights !== boardHeights()) {
        heights = boardHeights();
        await settle();
      }
      found[language] = inspect();
    }
    return found;
  };
})();
