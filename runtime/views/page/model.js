// The records of docs/trace.md, arranged as steps. A step is a line under one mask, with what
// happened there; a strand is the steps of one subgroup.
'use strict';

const knownLanes = new Map();

// A mask as a flag for each lane.
function lanesOf(mask) {
  if (!knownLanes.has(mask)) {
    const bits = BigInt(mask), length = (mask.length - '0x'.length) * 4;
    knownLanes.set(mask, Array.from({length}, (_, lane) => (bits >> BigInt(lane) & 1n) === 1n));
  }
  return knownLanes.get(mask);
}

const countLanes = mask => lanesOf(mask).filter(Boolean).length;

function addToStrand(strand, record) {
  const last = strand.steps.at(-1);
  if (record.event === 'rejoin' || record.event === 'iteration') {
    strand.coming[record.event] = record;
  } else if (record.event === 'line') {
    strand.steps.push(Object.assign(record, strand.coming));
    strand.coming = {};
  } else if (record.event === 'finding') {
    if (last) (last.findings ??= []).push(record);
  } else if (record.event === 'operation' && last.operation) {
    strand.steps.push({...last, rejoin: null, iteration: null, findings: null, operation: record});
  } else {
    last[record.event] = record;
  }
}

function readTrace(text) {
  const trace = {sources: new Map()}, strands = new Map();
  for (const line of text.trim().split('\n')) {
    const record = JSON.parse(line);
    if (record.event === 'source') {
      trace.sources.set(record.file, record.text);
    } else if (!record.mask) {
      trace[record.event] = record;
    } else {
      const name = `group ${record.group}, subgroup ${record.subgroup}`;
      if (!strands.has(name))
        strands.set(name, {name, subgroup: record.subgroup, steps: [], coming: {}});
      addToStrand(strands.get(name), record);
    }
  }
  trace.strands = [...strands.values()];
  return trace;
}

// The index of the nearest step after `from`, or before it, that passes the test; or -1.
function seek(steps, from, direction, test) {
  for (let i = from + direction; steps[i]; i += direction)
    if (test(steps[i])) return i;
  return -1;
}

const seekLane = (steps, from, direction, lane) =>
  steps[seek(steps, from, direction, step => lanesOf(step.mask)[lane])];

const isPresent = (step, lane) => !step.present || lanesOf(step.present)[lane];

// Where a finding of the launch first shows in the strands, or null.
function momentOf(trace, finding) {
  const isSame = f => f.kind === finding.kind && f.line === finding.line && f.file === finding.file;
  for (const [strand, {steps}] of trace.strands.entries()) {
    const step = seek(steps, -1, 1, step => step.findings?.some(isSame));
    if (step >= 0) return {strand, step};
  }
  return null;
}

// The active lanes of an operation, in the sets that are combined.
function clustersOf(operation) {
  const clusters = new Map();
  lanesOf(operation.mask).forEach((isOn, lane) => {
    const key = Math.floor(lane / (operation.values.cluster?.[lane] || Infinity));
    if (isOn) clusters.set(key, [...clusters.get(key) ?? [], lane]);
  });
  return [...clusters.values()];
}

// One lane of an operation's argument or result, with a vector's components put together.
function valueOf(operation, name, lane) {
  const parts = Object.keys(operation.values).filter(key => key.split('.')[0] === name);
  const values = parts.map(key => operation.values[key][lane]);
  return values.length > 1 ? `(${values.join(', ')})` : values[0]?.toString();
}

const valueNames = operation =>
  [...new Set(Object.keys(operation.values).map(key => key.split('.')[0]))]
    .filter(name => name !== 'cluster');
