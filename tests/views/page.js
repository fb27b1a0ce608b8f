// Uses a page as a reader would, by events, and looks only at the document.
const one = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];
const text = selector => one(selector).textContent;

const type = (key, shiftKey = false) =>
  document.body.dispatchEvent(new KeyboardEvent('keydown', {key, shiftKey, bubbles: true}));

function hover(selector) {
  one(selector).dispatchEvent(new PointerEvent('pointermove', {bubbles: true}));
  return text('#tip');
}

function expect(actual, wanted) {
  if (!`${actual}`.includes(wanted)) throw new Error(`'${actual}' lacks '${wanted}'`);
}

const picture = () => all('#grid .current [data-lane]').map(cell => cell.className).join();
const arrows = () => all('#diagram .arrow').map(({dataset}) => `${dataset.from}:${dataset.to}`).join();

const checks = {
  short() {
    expect(document.title, 'marked');
    expect(text('#file'), '<img src=x onerror=alert(1)> "é".cl');
    expect(text('[data-line="1"]'), `<\/script><script>document.title = 'taken'`);
    expect(text('[data-line="1"]'), '<b id="taken"> &amp;');
    expect(all('img, #taken').length === 0, 'true');

    expect(text('#source .current'), 'int lane =');
    type('ArrowRight');
    expect(arrows(), '1:0,0:1,3:2,2:3,5:4,4:5,7:6,6:7');
    expect(hover('#grid .current [data-lane="2"]'), 'in = 20\narg2 = 1\nfrom = 3\nout = 30');
    type('s');
    expect(text('#caption'), 'split: 6 to line 7, 2 to line 8');
    type('o');
    expect(picture(), 'on,on,on,on,on,on,off,off');
    expect(arrows(), '0:0,0:1,1:1,1:2,2:2,2:3,3:3,3:4,4:4,4:5,5:5');
    expect(hover('#diagram [data-lane="7"]'), 'is off\nsince line 6\nwaits for line 8');
    type('O', true);
    expect(text('#position'), 'step 2 of');

    one('#findings a').click();
    expect(one('#strands').value, 'subgroup 1');
    expect(text('#caption'), 'Line 8: 2 + 6 lanes rejoin · out-of-bounds in 2 lanes');
    expect(picture(), 'on,on fault,on fault');
    expect(hover('[data-line="7"]'), '2 executions, 6 lanes');
    expect(one('[data-line="7"]').style.getPropertyValue('--waste'), '1');
  },

  long() {
    type('End');
    expect(text('#position'), 'step 68007 of 68007');
    type('ArrowLeft');
    type('ArrowLeft');
    expect(text('#caption'), 'iteration 34000');
    one('#slider').value = 1006;
    one('#slider').dispatchEvent(new Event('input'));
    expect(text('#grid .current'), 'iteration 501');
    expect(all('#grid .row').length < 100, 'true');
  },

  driver() {
    type('o');
    expect(text('#source .current'), 'sub_group_broadcast(round.z, 0)');
    expect(arrows(), '0:0,0:1,0:2,0:3');
    expect(hover('#diagram [data-lane="3"]'), 'out = 1');
  },
};

function report(check) {
  const verdict = Object.assign(document.createElement('p'), {id: 'verdict'});
  try {
    check();
    verdict.textContent = 'all is well';
  } catch (error) {
    verdict.textContent = error.message.replaceAll('\n', ' | ');
  }
  document.body.replaceChildren(verdict);
}
