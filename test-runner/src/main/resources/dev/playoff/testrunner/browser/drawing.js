// Turns a canvas's calls into the marks that can still be seen.

const LARGEST_SPRITE_PIXEL = 8;
const LARGEST_SPRITE = 160;
const MOST_OLD_CALLS = 6000;
/** @type {WeakMap<object, number>} */
const imageNumbers = new WeakMap();

/** @param {any} image */
function numberOfImage(image) {
  let number = imageNumbers.get(image);
  if (number === undefined) {
    const drawn = surfaceOf(image)?.calls ?? [];
    const paints = drawn.slice(0, 8).map((call) => String(call.paint));
    number = hashOf(hashOfText(image.src?.slice(-400) ?? paints.join()), image.width, image.height);
    imageNumbers.set(image, number);
  }
  return number;
}

/**
 * @param {Call} call
 * @returns {Mark[]}
 */
function marksOfCall(call) {
  const { name, args, matrix, style } = call;
  if (name === "drawImage") return marksOfImage(call);
  if (call.squares) return marksOfSquares(call, call.squares);
  if (name === "putImageData") {
    const box = { x: +args[1], y: +args[2], w: args[0].width, h: args[0].height };
    return blobsOf(args[0], box);
  }
  const colour = colourOfPaint(call.paint);
  const alpha = colour.alpha * call.alpha;
  const erases = name === "clearRect" || style[STYLE.COMPOSITE].startsWith?.("destination-");
  if (erases && name !== "clearRect") return [];
  /** @type {Mark[]} */
  let marks;
  if (name.endsWith("Text")) {
    const text = args[0].trim().slice(0, 300);
    const kind = kindOfText(text);
    const shape = kind === KIND.TEXT ? 0 : hashOfText(text);
    return text ? [{ ...newMark(kind, boxOfText(call), shape, colour.rgb, alpha), text }] : [];
  } else if (name.endsWith("Rect")) {
    const box = boxUnder(matrix, +args[0], +args[1], +args[2], +args[3]);
    marks = [newMark(KIND.RECTANGLE, box, hashOf(args[2], args[3]), colour.rgb, erases ? 0 : alpha)];
    marks[0].angle = degreesOf(matrix.a, matrix.b);
  } else {
    marks = figuresOf(call).map(({ box, shape, angle, rectangular }) => {
      const mark = newMark(rectangular ? KIND.RECTANGLE : KIND.SHAPE, box, shape, colour.rgb, alpha);
      mark.angle = angle;
      return mark;
    });
  }
  for (const mark of marks) {
    if (name.startsWith("stroke")) {
      const width = (style[STYLE.LINE_WIDTH] || 1) * Math.hypot(matrix.a, matrix.b);
      extend(mark, { x: mark.x - width / 2, y: mark.y - width / 2, w: mark.w + width, h: mark.h + width });
      mark.flags = FLAG.OUTLINE;
    } else if (mark.kind === KIND.RECTANGLE && Math.abs(matrix.b) < 0.05) {
      const hides = style[STYLE.COMPOSITE] === "source-over";
      mark.veil = erases ? 1 : hides ? colour.leastAlpha * call.alpha : 0;
    }
  }
  return marks;
}

/**
 * The sprites, or the single specks, that a run of squares makes up.
 * @param {Call} call
 * @param {any[]} squares
 */
function marksOfSquares({ args, matrix, paint, alpha }, squares) {
  const all = [args[0], args[1], paint, 1].concat(squares);
  const origin = boxUnder(matrix, 0, 0, +args[2], +args[3]);
  const next = newMark(KIND.RECTANGLE, origin, hashOf(args[2], args[3]), 0, 1);
  const square = { ...next };
  const marks = [];
  for (let index = 0; index < all.length; index += 4) {
    next.x = origin.x + matrix.a * all[index];
    next.y = origin.y + matrix.d * all[index + 1];
    next.w = origin.w * all[index + 3];
    const sprite = marks[marks.length - 1];
    if (sprite && continuesSprite(sprite, square, next)) {
      extend(sprite, next);
      sprite.kind = KIND.IMAGE;
    } else {
      const colour = colourOfPaint(all[index + 2]);
      marks.push(newMark(KIND.RECTANGLE, next, next.shape, colour.rgb, colour.alpha * alpha));
    }
  }
  return marks;
}

/**
 * An image is one mark, unless it is a canvas that holds text or that the game keeps drawing on.
 * @param {Call} call
 * @returns {Mark[]}
 */
function marksOfImage({ args, matrix, source, alpha }) {
  const [x, y, w, h] = destinationOf(args).map(Number);
  const part = args.length === 9 ? args.slice(1, 5).map(Number) : [0, 0, args[0].width, args[0].height];
  const box = boxUnder(matrix, x, y, w, h);
  if (webGlCanvases.has(args[0])) return blobsOfCanvas(args[0], box);
  const writes = source && source.count < 8 && source.calls.some((call) => call.name === "fillText");
  if (source && (writes || (source.surface.turns > 2 && part[2] * part[3] > 128 * 128))) {
    const [a, d] = [w / part[2], h / part[3]];
    const inner = multiply(matrix, { a, b: 0, c: 0, d, e: x - part[0] * a, f: y - part[1] * d });
    return marksOfSource(source).flatMap((mark) => placeMark(mark, inner, box, alpha) ?? []);
  }
  const shape = hashOf(numberOfImage(args[0]), part[2], part[3]);
  const mark = newMark(KIND.IMAGE, box, shape, hashOf(part[0], part[1]), alpha);
  mark.angle = degreesOf(matrix.a, matrix.b);
  mark.text = args.length < 9 ? wordsOfImage(args[0].src ?? "") : "";
  return [mark];
}

/**
 * The marks of a canvas, in its own pixels and in the order of painting.
 * @param {Source} source
 * @returns {Mark[]}
 */
function marksOfSource({ calls, count, from, width, height }) {
  const whole = { x: 0, y: 0, w: width, h: height };
  const latest = calls[count - 1]?.turn;
  /** @type {Mark[]} */
  const seen = [];
  /** @type {Mark[]} */
  const covers = [];
  /** @type {Set<number>} */
  const places = new Set();
  let pierced = false;
  const mixed = calls[from]?.turn !== latest;
  for (let index = count - 1, old = 0; index >= from && old < MOST_OLD_CALLS; index--) {
    const call = calls[index];
    // A darkness with holes cut into it is lighting, and no veil.
    pierced ||= call.style[STYLE.COMPOSITE] === "destination-out";
    const marks = (call.marks ??= marksOfCall(call));
    if (call.turn !== latest) old++;
    for (let part = marks.length - 1; part >= 0; part--) {
      const mark = marks[part];
      if (mixed) {
        const place = scramble(hashOf(mark.x, mark.y, mark.kind)) ^ hashOf(mark.w, mark.h, mark.flags);
        const hidden = () => covers.some((cover) => coversPart(cover, overlap(mark, whole), 0.9));
        if (old > 0 && (places.has(place) || hidden())) continue;
        places.add(place);
        if (mark.veil > 0.9 && covers.length < 400) covers.push(mark);
      }
      const placed = placeMark(mark, IDENTITY, boxOfClip(call.clip, whole), 1);
      if (placed && pierced) placed.veil = 0;
      if (placed) seen.push(placed);
    }
  }
  return joinSprites(seen.reverse());
}

/**
 * Joins the squares of pixel art, which are drawn one after another on one grid, into sprites.
 * @param {Mark[]} marks
 */
function joinSprites(marks) {
  /** @type {Mark[]} */
  const joined = [];
  /** @type {Mark | null} */
  let first = null;
  for (const mark of marks) {
    const sprite = joined[joined.length - 1];
    if (first && continuesSprite(sprite, first, mark)) {
      extend(sprite, mark);
      sprite.kind = KIND.IMAGE;
      sprite.veil = 0;
    } else {
      const small = mark.kind === KIND.RECTANGLE && Math.max(mark.w, mark.h) <= LARGEST_SPRITE_PIXEL;
      first = small ? { ...mark } : null;
      joined.push(mark);
    }
  }
  return joined;
}

/**
 * @param {Mark} sprite
 * @param {Mark} first
 * @param {Mark} next
 */
function continuesSprite(sprite, first, next) {
  if (next.shape !== first.shape || next.kind !== KIND.RECTANGLE) return false;
  const across = Math.max(sprite.x - next.x - next.w, next.x - sprite.x - sprite.w);
  const down = Math.max(sprite.y - next.y - next.h, next.y - sprite.y - sprite.h);
  const backUp = next.y < sprite.y + sprite.h - 2.5 * first.h;
  const near = down <= 1.5 * first.h && across <= (backUp ? 0.5 : 12) * first.w;
  return near && Math.max(sprite.w, sprite.h) < LARGEST_SPRITE;
}
