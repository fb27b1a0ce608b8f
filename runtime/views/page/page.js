// The page itself. Only the rows of the grid that are in sight exist, so a long trace costs no
// more to show than a short one. The address ends in #STEP, or #SUBGROUP.STEP, both counted from 1.

const byId = id => document.getElementById(id);
const trace = readTrace(byId('records').textContent), width = trace.launch.width;
const view = {strand: -1, steps: [], index: 0, top: 0, file: null};

const plural = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const round = number => Math.round(number * 10) / 10;

// The source

function highlight(text) {
  const lines = [[]];
  const tokens = /(\/\/.*|\/\*[^]*?\*\/)|"(?:\\.|[^"\\\n])*"|\b(if|else|for|while|do|switch|case|default|break|continue|return|goto)\b|\w+|[^]/g;
  for (const [token, comment, keyword] of text.matchAll(tokens))
    token.split('\n').forEach((part, i) => {
      if (i > 0) lines.push([]);
      if (part) lines.at(-1).push(comment ? html('span', {class: 'comment'}, part) : keyword ? html('b', {}, part) : part);
    });
  return lines;
}

// A line that wraps goes on further in.
function codeOf(parts) {
  const indent = Math.max(0, parts.findIndex(part => part !== ' '));
  return html('code', {style: `--hang: ${Math.min(indent, 24) + 4}ch`}, ...parts);
}

const profileOf = line => trace.profile.lines.find(row => row.file === view.file && row.line === line);

function showFile(file) {
  view.file = byId('file').textContent = file;
  const lines = highlight((trace.sources.get(file) ?? '').replaceAll('\r\n', '\n').trimEnd());
  const rows = new Map(trace.profile.lines.filter(row => row.file === file).map(row => [row.line, row]));
  const worst = trace.profile.lines[0]?.waste || 1, page = document.createDocumentFragment();
  for (let line = 1, last = Math.max(lines.length, ...rows.keys()); line <= last; line++) {
    const row = rows.get(line);
    const isFaulty = trace.end.findings.some(finding => finding.file === file && finding.line === line);
    page.append(html('div',
      {class: isFaulty ? 'line faulty' : 'line', 'data-line': line, style: `--waste: ${(row?.waste ?? 0) / worst}`},
      html('span', {class: 'number'}, line), codeOf(lines[line - 1] ?? []),
      row ? html('span', {class: 'heat'}, `${row.executions} × ${round(row.mean_lanes)}`) : ''));
  }
  page.normalize();
  byId('source').replaceChildren(page);
}

function showLine(step) {
  const source = byId('source');
  if (view.file !== step.file) showFile(step.file);
  source.querySelector('.current')?.classList.remove('current');
  const line = source.children[step.line - 1];
  if (!line) return;
  line.classList.add('current');
  const above = line.offsetTop - source.scrollTop;
  if (above < 0 || above + line.offsetHeight > source.clientHeight)
    source.scrollTop = line.offsetTop - source.clientHeight / 2;
}

// The grid

function marksOf(step) {
  return [
    ...(step.findings ?? []).map(finding => `! ${finding.kind}`),
    step.rejoin && 'rejoin',
    step.iteration && `iteration ${step.iteration.iteration}`,
    step.operation?.name.replace(/^(intel_)?sub_group_(non_uniform_)?/, ''),
    step.barrier && 'barrier',
    step.split && 'split',
  ].filter(Boolean);
}

const isAtFault = (step, lane) => step.findings?.some(finding => lanesOf(finding.mask)[lane]);

function gridRow(attributes, line, cells, mask, marks) {
  return html('div', attributes, html('span', {class: 'number'}, line),
    html('span', {class: 'lanes'}, ...cells), html('span', {class: 'mask'}, mask),
    html('span', {class: 'marks'}, marks));
}

function stepRow(step, index) {
  const cells = lanesOf(step.mask).map((isOn, lane) => isAtFault(step, lane)
    ? html('span', {class: 'on fault', 'data-lane': lane}, '!')
    : html('span', {class: isOn ? 'on' : isPresent(step, lane) ? 'off' : '', 'data-lane': lane}));
  const kinds = ['row', index === view.index && 'current', step.iteration && 'iteration', step.barrier && 'barrier'];
  return gridRow({class: kinds.filter(Boolean).join(' '), 'data-step': index},
    step.line, cells, step.mask, marksOf(step).join(', '));
}

const rowsInSight = () =>
  Math.max(1, Math.floor(byId('grid').clientHeight / byId('lane-numbers').offsetHeight));

function showGrid(top) {
  const count = rowsInSight();
  view.top = Math.max(0, Math.min(top, view.steps.length - count));
  byId('grid').replaceChildren(
    ...view.steps.slice(view.top, view.top + count).map((step, i) => stepRow(step, view.top + i)));
}

// The current step

function captionOf(step) {
  const way = ({mask, line}) => `${countLanes(mask)} to ${line ? `line ${line}` : 'the end'}`;
  const place = step.callers.length ? ` in ${step.function}, called at line ${step.callers[0]}` : '';
  return `Line ${step.line}${place}: ` + [
    step.rejoin ? `${step.rejoin.ways.map(({mask}) => countLanes(mask)).join(' + ')} lanes rejoin`
                : plural(countLanes(step.mask), 'lane'),
    step.iteration && `iteration ${step.iteration.iteration}`,
    step.operation?.name,
    step.barrier && `${step.barrier.scope} barrier`,
    step.split && `split: ${step.split.ways.map(way).join(', ')}`,
    ...(step.findings ?? []).map(({kind, mask}) => `${kind} in ${plural(countLanes(mask), 'lane')}`),
  ].filter(Boolean).join(' · ');
}

function goTo(index, strand = view.strand) {
  if (strand !== view.strand) {
    Object.assign(view, {strand, steps: trace.strands[strand].steps, top: 0});
    byId('strands').selectedIndex = strand;
    byId('slider').style.setProperty('--steps', view.steps.length);
    byId('slider').max = view.steps.length - 1;
    drawOverview(byId('overview'), view.steps, width);
  }
  view.index = byId('slider').value = index = Math.max(0, Math.min(index, view.steps.length - 1));
  const step = view.steps[index], count = rowsInSight(), margin = Math.floor(count / 4);
  byId('caption').textContent = captionOf(step);
  byId('position').textContent = `step ${index + 1} of ${view.steps.length}` +
    (trace.end.left_out ? ` (${plural(trace.end.left_out, 'later event')} left out)` : '');
  showLine(step);
  showGrid(Math.max(index + margin + 1 - count, Math.min(view.top, index - margin)));
  drawStep(byId('diagram'), view.steps, index);
}

function goToNext(direction, test) {
  const index = seek(view.steps, view.index, direction, test);
  if (index >= 0) goTo(index);
}

function followAddress() {
  const [step, strand = 1] = location.hash.slice(1).split('.').map(Number).reverse();
  goTo(step > 0 ? step - 1 : 0, trace.strands[strand - 1] ? strand - 1 : 0);
}

// What the pointer is over

function describeLane(index, lane) {
  const step = view.steps[index], {operation} = step;
  const title = `lane ${lane} (local id ${trace.strands[view.strand].subgroup * width + lane})`;
  if (!isPresent(step, lane)) return [`lane ${lane} has no work-item`];
  if (!lanesOf(step.mask)[lane]) {
    const last = seekLane(view.steps, index, -1, lane), next = seekLane(view.steps, index, 1, lane);
    return [`${title} is off`, last && `since line ${last.line}`,
            next ? `waits for line ${next.line}` : 'does not run again'];
  }
  return [`${title} is on`, operation?.name,
    ...operation ? valueNames(operation).map(name => `${name} = ${valueOf(operation, name, lane)}`) : [],
    ...(step.findings ?? []).filter(({mask}) => lanesOf(mask)[lane]).map(({kind}) => `! ${kind}`)];
}

function describeLine(row) {
  return row ? [
    `line ${row.line}: ${plural(row.executions, 'execution')}, ${round(row.mean_lanes)} lanes`,
    row.divergent_branches > 0 && `${plural(row.divergent_branches, 'split')}`,
    row.global_accesses > 0 && `${round(row.segments / row.global_accesses)} segments an access`,
    row.local_accesses > 0 && plural(row.bank_conflicts, 'bank conflict'),
    `waste ${round(row.waste)}`,
  ] : [];
}

function point({target, clientX, clientY}) {
  const [lane, step, line] = ['lane', 'step', 'line'].map(name => target.closest?.(`[data-${name}]`)?.dataset[name]);
  const lines = lane ? describeLane(Number(step ?? view.index), Number(lane))
    : line ? describeLine(profileOf(Number(line))) : [];
  const tip = byId('tip'), gap = 14;
  tip.textContent = lines.filter(Boolean).join('\n');
  tip.hidden = lines.length === 0;
  tip.style.left = `${Math.min(clientX + gap, innerWidth - tip.offsetWidth)}px`;
  tip.style.top = `${clientY > innerHeight / 2 ? clientY - gap - tip.offsetHeight : clientY + gap}px`;

  const pointed = step ? undefined : lane;
  byId('diagram').classList.toggle('pointing', pointed !== undefined);
  for (const arrow of byId('diagram').querySelectorAll('.arrow'))
    arrow.classList.toggle('pointed', arrow.dataset.from === pointed || arrow.dataset.to === pointed);
}

// Set-up

function findingItem(finding) {
  const moment = momentOf(trace, finding), title = `${finding.kind}, line ${finding.line}`;
  if (!moment)
    return html('li', {}, html('b', {}, title), ` ${finding.message} (in group ${finding.group}, ` +
      `subgroup ${finding.subgroup}; not in the steps shown)`);
  const link = html('a', {href: `#${moment.strand + 1}.${moment.step + 1}`}, title);
  link.addEventListener('click', () => goTo(moment.step, moment.strand));
  return html('li', {}, link, ` ${finding.message}`);
}

function press(event) {
  const far = Math.max(rowsInSight(), event.shiftKey ? Math.ceil(view.steps.length / 20) : 0);
  const distance = {ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, PageDown: far, PageUp: -far,
                    End: Infinity, Home: -Infinity}[event.key];
  const sought = {s: 'split', o: 'operation', f: 'findings'}[event.key.toLowerCase()];
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === byId('strands')) return;
  if (distance) goTo(view.index + distance);
  else if (sought) goToNext(event.shiftKey ? -1 : 1, step => step[sought]);
  else return;
  event.preventDefault();
}

function listen() {
  addEventListener('keydown', press);
  addEventListener('pointermove', point);
  addEventListener('hashchange', followAddress);
  addEventListener('resize', () => {
    drawOverview(byId('overview'), view.steps, width);
    goTo(view.index);
  });
  byId('slider').addEventListener('input', ({target}) => goTo(target.valueAsNumber));
  byId('strands').addEventListener('change', ({target}) => {
    goTo(0, target.selectedIndex);
    target.blur();
  });
  byId('grid').addEventListener('wheel', ({deltaY}) =>
    showGrid(view.top + Math.sign(deltaY) * Math.ceil(Math.abs(deltaY) / 40)), {passive: true});
  byId('grid').addEventListener('click', ({target}) =>
    goTo(Number(target.closest('.row')?.dataset.step ?? view.index)));
  byId('source').addEventListener('click', ({target, shiftKey}) => {
    const line = Number(target.closest('.line')?.dataset.line);
    const isThere = step => step.line === line && step.file === view.file;
    const next = seek(view.steps, view.index, shiftKey ? -1 : 1, isThere);
    const index = next >= 0 ? next : seek(view.steps, -1, 1, isThere);
    if (index >= 0) goTo(index);
  });
}

function start() {
  const {kernel, global, local} = trace.launch;
  document.title = `${kernel} – Lanewise`;
  byId('kernel').textContent = kernel;
  byId('shape').textContent = `global ${global.join('×')}, local ${local.join('×')}`;
  for (const {name} of trace.strands) byId('strands').append(html('option', {}, name));
  byId('strands').disabled = trace.strands.length < 2;
  byId('findings').append(...trace.end.findings.map(findingItem));
  byId('timeline').style.setProperty('--width', width);
  const numbers = Array.from({length: width}, (_, lane) => html('span', {}, lane % 8 ? '' : lane));
  byId('lane-numbers').append(...gridRow({}, 'line', numbers, 'mask', '').children);
  if (trace.strands.length === 0) {
    byId('caption').textContent = 'The launch ended before this subgroup ran.';
    return;
  }
  listen();
  followAddress();
}

start();
