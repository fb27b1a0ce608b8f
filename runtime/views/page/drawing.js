// The pictures: the lanes of the current step, with what flows between them, and the overview of
// all steps. Text goes into the page only as text nodes.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

// Three rows of boxes, a column for each lane. Lengths are in pixels.
class Diagram {
  constructor(node, width) {
    const em = parseFloat(getComputedStyle(node).fontSize), bounds = node.getBoundingClientRect();
    Object.assign(this, {node, width, em, left: 3.6 * em, box: 1.6 * em});
    this.pitch = Math.min((bounds.width - this.left - 1) / width, 6 * em);
    this.rows = {lane: 1.1 * em, top: 3 * em, bottom: bounds.height - this.box / 2 - 1};
    const head = {id: 'head', viewBox: '0 0 8 8', refX: 7, refY: 4, orient: 'auto',
                  markerUnits: 'userSpaceOnUse', markerWidth: .6 * em, markerHeight: .6 * em};
    node.replaceChildren(svg('marker', head, svg('path', {d: 'M0 0L8 4L0 8z'})));
  }

  x(lane) { return this.left + (lane + .5) * this.pitch; }

  label(y, text) {
    this.node.append(svg('text', {class: 'label', x: this.left - .4 * this.em, y}, text));
  }

  // A box over some lanes. Text shrinks to fit, then is rounded, then cut; the tip has it all.
  cell(first, last, y, text, kind = '') {
    const width = (last - first + 1) * this.pitch - 3, x = (this.x(first) + this.x(last)) / 2;
    const glyph = .62, room = Math.max(2, Math.floor(width / (glyph * .62 * this.em)));
    const brief = text.length > room ? text.replace(/\d+\.\d+/g, real => Number(Number(real).toPrecision(3))) : text;
    const shown = brief.length > room ? brief.slice(0, room - 1) + '…' : brief;
    const size = Math.min(this.em, (width - 1) / (glyph * shown.length));
    this.node.append(svg('g', {class: kind, 'data-lane': first},
      svg('rect', {x: x - width / 2, y: y - this.box / 2, width, height: this.box, rx: 3}),
      svg('text', {x, y, 'font-size': size}, shown)));
  }

  // Lanes with no text have no box. With `merges`, neighbours that agree share one.
  row(y, label, texts, merges) {
    this.label(y, label);
    for (let first = 0, last; first < this.width; first = last + 1) {
      for (last = first; merges && last + 1 < this.width && texts[last + 1] === texts[first];) last++;
      if (texts[first]) this.cell(first, last, y, texts[first]);
    }
  }

  path(kind, d, from, to) {
    this.node.append(svg('path', {class: kind, d, 'data-from': from, 'data-to': to}));
  }

  get start() { return this.rows.top + this.box / 2; }
  get end() { return this.rows.bottom - this.box / 2; }
  get middle() { return (this.start + this.end) / 2; }

  arrow(from, to, kind = '') {
    const a = this.x(Math.max(-.5, Math.min(from, this.width - .5))), b = this.x(to);
    const bend = this.end - .6 * this.em;
    this.path(`arrow ${kind}`, `M${a} ${this.start}C${a} ${this.middle} ${b} ${this.middle - this.em}` +
      ` ${b} ${bend}V${this.end}`, from, to);
  }

  // Everything goes into one line, and comes out of it.
  bus(lanes) {
    this.path('wire', `M${this.x(lanes[0])} ${this.middle}H${this.x(lanes.at(-1))}`);
    for (const lane of lanes) {
      this.path('arrow', `M${this.x(lane)} ${this.start}V${this.middle}`, lane, lane);
      this.path('arrow', `M${this.x(lane)} ${this.middle}V${this.end}`, lane, lane);
    }
  }

  // A running total passes from each lane to the next, before or after the lane takes it.
  chain(lanes, isInclusive) {
    const shift = isInclusive ? 0 : this.pitch / 5;
    lanes.forEach((lane, i) => {
      const x = this.x(lane), next = lanes[i + 1];
      if (isInclusive || next !== undefined) this.path('wire', `M${x + shift} ${this.start}V${this.middle}`);
      if (isInclusive || i > 0) this.path('arrow', `M${x - shift} ${this.middle}V${this.end}`, lane, lane);
      if (next !== undefined)
        this.path('arrow', `M${x - (i ? shift : -shift)} ${this.middle}H${this.x(next) - shift}`, lane, next);
    });
  }
}

function drawOperation(diagram, operation) {
  const lanes = lanesOf(operation.mask);
  for (const [name, y] of [['in', diagram.rows.top], ['out', diagram.rows.bottom]]) {
    const texts = lanes.map((isOn, lane) => isOn ? valueOf(operation, name, lane) : undefined);
    const distinct = [...new Set(texts.filter(Boolean))];
    const isOneLong = distinct.length === 1 && distinct[0].length * .45 * diagram.em > diagram.pitch;
    if (isOneLong) texts.fill(distinct[0], lanes.indexOf(true), lanes.lastIndexOf(true));
    if (distinct.length) diagram.row(y, name, texts, isOneLong);
  }
  for (const cluster of clustersOf(operation)) {
    if (operation.flow === 'all') {
      diagram.bus(cluster);
    } else if (operation.flow === 'inclusive' || operation.flow === 'exclusive') {
      diagram.chain(cluster, operation.flow === 'inclusive');
    } else {
      for (const lane of cluster) {
        const from = operation.values.from?.[lane] ?? lane;
        diagram.arrow(from, lane, lanes[from] ? '' : 'void');
      }
    }
  }
}

// Where each lane is now, or last was, and where it comes next.
function drawProgress(diagram, steps, index) {
  const lanes = lanesOf(steps[index].mask);
  const lines = (from, direction, otherwise) => lanes.map((_, lane) =>
    isPresent(steps[index], lane) && `${seekLane(steps, from, direction, lane)?.line ?? otherwise}`);
  diagram.row(diagram.rows.top, 'line', lines(index + 1, -1, '–'), true);
  diagram.row(diagram.rows.bottom, 'next', lines(index, 1, 'end'), true);
  lanes.forEach((isOn, lane) => isOn && diagram.arrow(lane, lane));
}

function drawStep(node, steps, index) {
  const step = steps[index], lanes = lanesOf(step.mask), diagram = new Diagram(node, lanes.length);
  diagram.label(diagram.rows.lane, 'lane');
  lanes.forEach((isOn, lane) => {
    if (isPresent(step, lane))
      diagram.cell(lane, lane, diagram.rows.lane, `${lane}`, isOn ? 'on' : 'off');
  });
  if (step.operation) drawOperation(diagram, step.operation);
  else drawProgress(diagram, steps, index);
}

// The share of lanes that are active, over the whole strand. A finding is a notch at the top.
function drawOverview(canvas, steps, width) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext('2d'), columns = Math.min(steps.length, canvas.width);
  const edge = (column, total) => Math.floor(column * total / columns);
  for (let column = 0; column < columns; column++) {
    const some = steps.slice(edge(column, steps.length), edge(column + 1, steps.length));
    const share = some.reduce((sum, step) => sum + countLanes(step.mask), 0) / some.length / width;
    const x = edge(column, canvas.width), across = edge(column + 1, canvas.width) - x;
    pen.fillStyle = '#a9bfe0';
    pen.fillRect(x, canvas.height * (1 - share), across, canvas.height * share);
    pen.fillStyle = '#b3131b';
    if (some.some(step => step.findings)) pen.fillRect(x, 0, Math.max(across, 3), canvas.height / 4);
  }
}
